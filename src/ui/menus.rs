//! The menu bar, and under it the mode tabs.

use std::path::{Path, PathBuf};

use egui::{Align, Button, Frame, Layout, Margin, MenuBar, Panel, RichText, Ui, vec2};

use super::{icons, keys, theme, widgets};
use crate::app::command::Command::{self, *};
use crate::app::examples::Example;
use crate::app::opening::file_name;
use crate::app::{App, Input, Scene};
use crate::choice::Choice;
use crate::formats::Mode;
use crate::formats::write::Format;
use crate::text::{Language, Msg};

fn items(ui: &mut Ui, app: &mut App, groups: &[&[Command]]) {
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for &command in *group {
            let keys = keys::shortcut_text(ui.ctx(), command).unwrap_or_default();
            widgets::commanding(ui, app, command, Button::new(command.label().to_string()).shortcut_text(keys));
        }
    }
}

fn menu(ui: &mut Ui, title: Msg, add: impl FnOnce(&mut Ui)) {
    ui.menu_button(title.to_string(), |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (1.0, 23.0);
        ui.spacing_mut().button_padding.x = 8.0;
        ui.set_min_width(190.0);
        add(ui);
    });
}

fn item(ui: &mut Ui, label: &Msg) -> bool {
    widgets::tipped(ui.button(label.to_string()), label).clicked()
}

fn options<T: Choice>(ui: &mut Ui, title: Msg, value: &mut T) {
    menu(ui, title, |ui| {
        for &option in T::ALL {
            ui.radio_value(value, option, option.label().to_string());
        }
    });
}

fn file_menu(ui: &mut Ui, app: &mut App) {
    items(ui, app, &[&[New, Generate, Open]]);
    ui.add_enabled_ui(!app.settings.recent.is_empty(), |ui| {
        menu(ui, msg!("menu-recent"), |ui| {
            for path in app.settings.recent.clone() {
                if ui.button(file_name(Path::new(&path))).on_hover_text(&path).clicked() {
                    app.send(Input::Open(PathBuf::from(path)));
                }
            }
        });
    });
    items(ui, app, &[&[ReadAgain], &[Save, SaveAs], &[Export, ExportSteps, ExportGif], &[Quit]]);
}

fn edit_menu(ui: &mut Ui, app: &mut App) {
    items(ui, app, &[&[Undo, Redo], &[Cut, Copy]]);
    ui.add_enabled_ui(app.can(Copy), |ui| {
        menu(ui, msg!("menu-copy-as"), |ui| {
            Format::CLIPBOARD
                .into_iter()
                .filter(|format| item(ui, &format.label()))
                .for_each(|format| app.copy_as(format));
        });
    });
    items(ui, app, &[&[Paste, SelectAll, Erase], &[Resize, Clear, Invert, Border], &[FlipAcross, FlipDown, Rotate]]);
}

fn view_menu(ui: &mut Ui, app: &mut App) {
    items(ui, app, &[&[ShowMaze, ShowPlay, ShowDesign], &[ZoomIn, ZoomOut, Fit, FullScreen], &[]]);
    let (settings, can_show_chinese) = (&mut app.settings, app.can_show_chinese);
    options(ui, msg!("menu-theme"), &mut settings.theme);
    menu(ui, msg!("menu-language"), |ui| {
        ui.radio_value(&mut settings.language, None, tr!("theme-system"));
        for &language in Language::ALL {
            // With no font for its own name, a language goes by its English one.
            let name = if can_show_chinese {
                language.label().to_string()
            } else {
                language.label().tip().unwrap_or_default()
            };
            ui.radio_value(&mut settings.language, Some(language.to_string()), name);
        }
    });
    menu(ui, msg!("menu-scale"), |ui| {
        for percent in [80u8, 100, 125, 150, 200] {
            let zoom = f32::from(percent) / 100.0;
            if ui.radio((settings.zoom - zoom).abs() < 0.01, format!("{percent}%")).clicked() {
                ui.ctx().set_zoom_factor(zoom);
            }
        }
    });
    options(ui, msg!("menu-tiles"), &mut settings.tiles);
    ui.separator();
    widgets::check(ui, &mut settings.counts_from_one, msg!("option-from-one"));
    widgets::check(ui, &mut settings.reduces_motion, msg!("option-less-motion"));
    widgets::check(ui, &mut settings.shows_outlook, msg!("option-outlook"));
    widgets::check(ui, &mut settings.is_muted, msg!("do-mute"));
}

fn menus(ui: &mut Ui, app: &mut App) {
    ui.spacing_mut().button_padding.x = 8.0;
    ui.spacing_mut().item_spacing.x = 0.0;
    menu(ui, msg!("menu-file"), |ui| file_menu(ui, app));
    menu(ui, msg!("menu-edit"), |ui| edit_menu(ui, app));
    menu(ui, msg!("menu-view"), |ui| view_menu(ui, app));
    menu(ui, msg!("menu-search"), |ui| {
        items(
            ui,
            app,
            &[&[Solve, Watch, Compare, Walk], &[HeatMap, ShortestCells, AllPaths], &[RemoveWalls, CopyPath]],
        );
    });
    menu(ui, msg!("menu-game"), |ui| {
        items(
            ui,
            app,
            &[
                &[NewRound, Campaign, Daily],
                &[PlayBoard, DealOnShape, WallsToStones],
                &[Hint, Shuffle, Rewind, Pause, Restart],
                &[Scores],
            ],
        );
    });
    menu(ui, msg!("menu-examples"), |ui| {
        for (mode, examples) in [(Mode::Maze, Example::MAZES), (Mode::Link, Example::BOARDS)] {
            ui.horizontal(|ui| {
                ui.add_space(8.0);
                ui.weak(mode.label().to_string());
            });
            examples
                .into_iter()
                .filter(|example| item(ui, &example.label()))
                .for_each(|example| app.open_example(example));
        }
    });
    menu(ui, msg!("menu-help"), |ui| items(ui, app, &[&[HowTo, Shortcuts], &[About]]));
}

fn tab_group(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    Frame::new().fill(ui.visuals().extreme_bg_color).corner_radius(9).inner_margin(3).show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 12.0;
        add(ui);
    });
}

fn tabs(ui: &mut Ui, app: &mut App) {
    tab_group(ui, |ui| {
        let last_link = if app.is_designing { ShowDesign } else { ShowPlay };
        for (mode, command, icon) in [(Mode::Maze, ShowMaze, ShowMaze), (Mode::Link, last_link, ShowPlay)] {
            let name = RichText::new(mode.label().to_string()).font(theme::strong(14.0));
            let tab = Button::selectable(
                app.mode == mode,
                (widgets::drawing(ui, icons::of(icon).unwrap_or(icons::FILE), 18.0), name),
            );
            let tab = tab.image_tint_follows_text_color(true).min_size(vec2(0.0, 30.0));
            widgets::commanding(ui, app, command, tab).accessible_name(mode.label().to_string());
        }
    });
    if app.mode == Mode::Link {
        tab_group(ui, |ui| {
            for (command, name) in [(ShowPlay, msg!("tab-play")), (ShowDesign, msg!("tab-design"))] {
                let tab = Button::selectable(app.is_designing == (command == ShowDesign), name.to_string())
                    .min_size(vec2(0.0, 30.0));
                widgets::commanding(ui, app, command, tab);
            }
        });
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let groups: &[&[Command]] = match app.scene() {
            Scene::Lobby => &[&[Scores, Open]],
            _ if app.mode == Mode::Maze => &[&[Fit, ZoomIn, ZoomOut], &[Redo, Undo], &[Save, Open, Generate]],
            _ if app.is_designing => &[&[Fit, ZoomIn, ZoomOut], &[Redo, Undo], &[Save, Open]],
            _ => &[&[FullScreen, Mute], &[Scores, Daily, Campaign, NewRound], &[Save, Open]],
        };
        for group in groups {
            // With very large controls some do not fit. The menus have them all.
            if ui.available_width() < 34.0 * group.len() as f32 {
                break;
            }
            for &command in *group {
                widgets::icon_button(ui, app, command, 32.0, false);
            }
            ui.add_space(14.0);
        }
    });
}

pub(super) fn show(ui: &mut Ui, app: &mut App) {
    let frame =
        Frame::new().fill(ui.visuals().panel_fill).inner_margin(Margin { left: 8, right: 8, top: 2, bottom: 7 });
    Panel::top("menus").frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        MenuBar::new().ui(ui, |ui| menus(ui, app));
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 36.0), Layout::left_to_right(Align::Center), |ui| {
            tabs(ui, app)
        });
    });
}
