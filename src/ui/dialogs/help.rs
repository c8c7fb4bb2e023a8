//! How to play, the sheet of shortcuts, and About.

use egui::Ui;

use super::{Answer, close, scrolled};
use crate::app::Scene;
use crate::app::command::Command;
use crate::choice::Choice;
use crate::formats::Mode;
use crate::text::Msg;
use crate::ui::{icons, keys, widgets};

pub(super) fn how_to(ui: &mut Ui) -> Option<Answer> {
    let topics = [
        (msg!("mode-maze"), msg!("help-maze")),
        (msg!("mode-link"), msg!("help-link")),
        (msg!("help-files-title"), msg!("help-files")),
        (msg!("help-keys-title"), msg!("help-keys")),
    ];
    scrolled(ui, |ui| {
        for (title, text) in topics {
            ui.add_space(4.0);
            widgets::headline(ui, title, ui.visuals().hyperlink_color);
            for paragraph in text.to_string().lines() {
                ui.label(paragraph);
            }
        }
    });
    close(ui)
}

pub(super) fn shortcuts(ui: &mut Ui) -> Option<Answer> {
    let in_scene = |scene: Scene| move |command: Command| Mode::ALL.iter().any(|&mode| command.applies(mode, scene));
    let is_general =
        |command: Command| command.applies(Mode::Maze, Scene::Editing) && command.applies(Mode::Link, Scene::Playing);
    let group = |ui: &mut Ui, title: Msg, belongs: &dyn Fn(Command) -> bool| {
        widgets::section(ui, title);
        ui.spacing_mut().item_spacing.y = 1.0;
        for &command in Command::ALL.iter().filter(|&&command| belongs(command)) {
            if let Some(keys) = keys::shortcut_text(ui.ctx(), command) {
                widgets::figure(ui, command.label(), keys);
            }
        }
    };
    scrolled(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 28.0;
        ui.columns(3, |columns| {
            let only_in = |scene: Scene| move |command: Command| in_scene(scene)(command) && !is_general(command);
            group(&mut columns[0], msg!("keys-general"), &is_general);
            group(&mut columns[1], msg!("keys-editing"), &only_in(Scene::Editing));
            group(&mut columns[2], msg!("keys-playing"), &|command| {
                only_in(Scene::Playing)(command) && !in_scene(Scene::Editing)(command)
            });
            group(&mut columns[2], msg!("keys-watching"), &|command| {
                only_in(Scene::Watching)(command) && !in_scene(Scene::Editing)(command)
            });
            widgets::section(&mut columns[2], msg!("help-keys-title"));
            tr!("help-keys").lines().for_each(|line| widgets::note(&mut columns[2], line));
        });
    });
    close(ui)
}

pub(super) fn about(ui: &mut Ui) -> Option<Answer> {
    ui.horizontal(|ui| {
        ui.add(widgets::drawing(ui, icons::LOGO, 64.0).alt_text("Mazelink"));
        ui.vertical(|ui| {
            widgets::headline(ui, concat!("Mazelink ", env!("CARGO_PKG_VERSION")), ui.visuals().text_color());
            ui.label(tr!("about-what"));
        });
    });
    tr!("about-credits").lines().for_each(|line| widgets::note(ui, line));
    close(ui)
}
