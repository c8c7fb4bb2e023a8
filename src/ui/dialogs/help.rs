//! How to play, the sheet of shortcuts, and About.

use egui::{Context, RichText, Ui, vec2};

use super::{Buttons, DialogState, modal};
use crate::app::command::Command;
use crate::app::files::QuestionAnswer;
use crate::app::scene::Scene;
use crate::app::tabs::{Tab, Tabs};
use crate::choice::Choice;
use crate::formats::Mode;
use crate::link::Gravity;
use crate::link::primer::Rule;
use crate::text::Msg;
use crate::ui::board::thumbnail;
use crate::ui::desk::Desk;
use crate::ui::{icons, keys, widgets};

fn paragraphs(ui: &mut Ui, text: Msg) {
    text.to_string().lines().for_each(|paragraph| _ = ui.label(paragraph));
}

fn rules_in_pictures(ui: &mut Ui, desk: Desk) {
    widgets::headline(ui, msg!("lobby-rule"), ui.visuals().text_color());
    for row in Rule::ALL.chunks(4) {
        ui.columns(4, |columns| {
            for (column, &rule) in columns.iter_mut().zip(row) {
                column.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 3.0;
                    thumbnail::rule(ui, vec2(ui.available_width(), 122.0), rule, Gravity::Down, desk);
                    widgets::headline(ui, rule.label(), ui.visuals().hyperlink_color);
                    ui.label(RichText::new(rule.label().tip().unwrap_or_default()).size(12.5));
                });
            }
        });
    }
    paragraphs(ui, msg!("help-link"));
}

fn maze_topics(ui: &mut Ui) {
    let topics = [
        (msg!("mode-maze"), msg!("help-maze")),
        (msg!("help-files-title"), msg!("help-files")),
        (msg!("help-keys-title"), msg!("help-keys")),
    ];
    for (title, text) in topics {
        ui.add_space(4.0);
        widgets::headline(ui, title, ui.visuals().hyperlink_color);
        paragraphs(ui, text);
    }
}

pub(super) fn how_to(ctx: &Context, mode: &mut Mode, desk: Desk) -> DialogState {
    let answer = modal(ctx, msg!("do-how-to"), 860.0, |ui| {
        widgets::revise(mode, |mode| widgets::segments(ui, mode, widgets::labelled()));
        if *mode == Mode::Maze {
            maze_topics(ui);
            return Buttons::close();
        }
        rules_in_pictures(ui, desk);
        Buttons::of([(QuestionAnswer::No, msg!("close")), (QuestionAnswer::Other, Command::Lesson.label())])
    });
    DialogState::of(answer, |_| Some(Command::Lesson))
}

fn key_group(ui: &mut Ui, title: Msg, belongs: impl Fn(Command) -> bool) {
    widgets::section(ui, title);
    ui.spacing_mut().item_spacing.y = 1.0;
    for &command in Command::ALL.iter().filter(|&&command| belongs(command)) {
        if let Some(keys) = keys::shortcut_text(ui.ctx(), command) {
            widgets::figure(ui, command.label(), keys);
        }
    }
}

pub(super) fn shortcuts(ui: &mut Ui, tabs: &Tabs) {
    let applies = |command: Command, tab: Tab, scene: Scene| tabs.document(tab).applies(command, scene);
    let in_editor =
        |command: Command| [Tab::Maze, Tab::Design].iter().any(|&tab| applies(command, tab, Scene::Editing));
    let in_round = |command: Command| applies(command, Tab::Play, Scene::Playing);
    let is_general = |command: Command| applies(command, Tab::Maze, Scene::Editing) && in_round(command);
    let count = if ui.available_width() < 760.0 { 2 } else { 3 };
    ui.spacing_mut().item_spacing.x = 28.0;
    ui.columns(count, |columns| {
        key_group(&mut columns[0], msg!("keys-general"), is_general);
        key_group(&mut columns[1], msg!("keys-editing"), |command| in_editor(command) && !is_general(command));
        let last = &mut columns[count - 1];
        key_group(last, msg!("keys-playing"), |command| in_round(command) && !in_editor(command));
        key_group(last, msg!("keys-watching"), |command| {
            applies(command, Tab::Maze, Scene::Watching) && !in_editor(command)
        });
        key_group(&mut columns[1], msg!("board-kind-thin-walls"), |command| {
            applies(command, Tab::Rooms, Scene::Editing) && !in_editor(command)
        });
        key_group(&mut columns[0], msg!("tab-book"), |command| {
            applies(command, Tab::Book, Scene::Arranging) && !in_editor(command)
        });
        let roomiest = &mut columns[if count == 2 { 0 } else { 2 }];
        widgets::section(roomiest, msg!("help-keys-title"));
        tr!("help-keys").lines().for_each(|line| widgets::note(roomiest, line));
    });
}

pub(super) fn about(ui: &mut Ui) {
    ui.horizontal(|ui| {
        ui.add(widgets::drawing(ui, icons::LOGO, 64.0).alt_text("Mazelink"));
        ui.vertical(|ui| {
            widgets::headline(ui, concat!("Mazelink ", env!("CARGO_PKG_VERSION")), ui.visuals().text_color());
            ui.label(tr!("about-what"));
        });
    });
    tr!("about-credits").lines().for_each(|line| widgets::note(ui, line));
}
