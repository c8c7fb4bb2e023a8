//! How to play, the sheet of shortcuts, and About.

use egui::Ui;

use crate::app::command::Command;
use crate::app::scene::Scene;
use crate::app::tabs::{Tab, Tabs};
use crate::choice::Choice;
use crate::text::Msg;
use crate::ui::{icons, keys, widgets};

pub(super) fn how_to(ui: &mut Ui) {
    let topics = [
        (msg!("mode-maze"), msg!("help-maze")),
        (msg!("mode-link"), msg!("help-link")),
        (msg!("help-files-title"), msg!("help-files")),
        (msg!("help-keys-title"), msg!("help-keys")),
    ];
    for (title, text) in topics {
        ui.add_space(4.0);
        widgets::headline(ui, title, ui.visuals().hyperlink_color);
        for paragraph in text.to_string().lines() {
            ui.label(paragraph);
        }
    }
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
