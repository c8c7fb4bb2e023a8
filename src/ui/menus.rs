//! The menu bar, and under it the mode tabs.

use std::path::{Path, PathBuf};

use egui::{Align, Button, Frame, Layout, Margin, MenuBar, Panel, RichText, Ui, vec2};

use super::desk::Desk;
use super::{icons, keys, theme, widgets};
use crate::app::command::Command::{self, *};
use crate::app::examples::Example;
use crate::app::files::{FileAction, NewBoard};
use crate::app::maze::MazeAction;
use crate::app::scene::Scene;
use crate::app::store::file_name;
use crate::app::store::settings::Setting;
use crate::app::tabs::{Tab, Tabs};
use crate::choice::Choice;
use crate::formats::{FORMATS, Mode};
use crate::grid::Notation;
use crate::maze::Textbook;
use crate::text::{Language, Msg};

fn items(ui: &mut Ui, desk: Desk, groups: &[&[Command]]) {
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for &command in *group {
            let keys = keys::shortcut_text(ui.ctx(), command).unwrap_or_default();
            widgets::commanding(ui, desk, command, Button::new(command.label().to_string()).shortcut_text(keys));
        }
    }
}

fn menu(ui: &mut Ui, title: Msg, add: impl FnOnce(&mut Ui)) {
    ui.menu_button(title.to_string(), |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (1.0, 23.0);
        ui.spacing_mut().button_padding.x = 8.0;
        let height = ui.ctx().content_rect().height() - 56.0;
        widgets::scrolled(ui, widgets::scrolling_past(height), |ui| {
            ui.set_min_width(190.0);
            add(ui);
        });
    });
}

fn item(ui: &mut Ui, label: &Msg) -> bool {
    widgets::tipped(ui.button(label.to_string()), label).clicked()
}

fn options<T: Choice>(ui: &mut Ui, title: Msg, value: T) -> Option<T> {
    let mut chosen = value;
    menu(ui, title, |ui| {
        for &option in T::ALL {
            ui.radio_value(&mut chosen, option, option.label().to_string());
        }
    });
    (chosen != value).then_some(chosen)
}

fn file_menu(ui: &mut Ui, desk: Desk) {
    items(ui, desk, &[&[New, Generate, NewRooms, Open]]);
    let recent = &desk.settings().recent;
    ui.add_enabled_ui(!recent.is_empty(), |ui| {
        menu(ui, msg!("menu-recent"), |ui| {
            for path in recent {
                if ui.button(file_name(Path::new(path))).on_hover_text(path).clicked() {
                    desk.send(FileAction::Open(PathBuf::from(path)));
                }
            }
        });
    });
    items(
        ui,
        desk,
        &[&[ReadAgain], &[Save, SaveAs], &[Export, ExportSteps, ExportGif, ExportSolution, MakeBook], &[Quit]],
    );
}

fn edit_menu(ui: &mut Ui, desk: Desk) {
    items(ui, desk, &[&[Undo, Redo], &[Cut, Copy]]);
    ui.add_enabled_ui(desk.can(Copy), |ui| {
        menu(ui, msg!("menu-copy-as"), |ui| {
            for format in FORMATS.iter().filter(|format| format.is_for_clipboard) {
                if item(ui, &format.label()) {
                    desk.send(FileAction::CopyAs(*format));
                }
            }
        });
    });
    items(
        ui,
        desk,
        &[
            &[Paste, SelectAll, Erase],
            &[Resize, Crop, Clear, Invert, Border],
            &[FlipAcross, FlipDown, Rotate],
            &[RemovePicture],
        ],
    );
}

fn language_menu(ui: &mut Ui, can_show_chinese: bool, desk: Desk) {
    // With no font for its own name, a language goes by its English one.
    let name = |language: Language| match language.label() {
        label if can_show_chinese => label.to_string(),
        label => label.tip().unwrap_or_default(),
    };
    let languages = Language::ALL.map(|language| (Some(language), name(language)));
    for (language, name) in [(None, tr!("theme-system"))].into_iter().chain(languages) {
        if ui.radio(desk.settings().language() == language, name).clicked() {
            desk.send(Setting::Language(language));
        }
    }
}

fn view_menu(ui: &mut Ui, can_show_chinese: bool, desk: Desk) {
    items(ui, desk, &[&[ShowMaze, ShowRooms, ShowPlay, ShowDesign], &[ZoomIn, ZoomOut, Fit, FullScreen], &[]]);
    let settings = desk.settings();
    desk.send_changed(options(ui, msg!("menu-theme"), settings.theme), Setting::Theme);
    menu(ui, msg!("menu-language"), |ui| language_menu(ui, can_show_chinese, desk));
    menu(ui, msg!("menu-scale"), |ui| {
        for percent in theme::TEXT_SIZES {
            let zoom = f32::from(percent) / 100.0;
            if ui.radio((settings.zoom - zoom).abs() < 0.01, format!("{percent}%")).clicked() {
                ui.ctx().set_zoom_factor(zoom);
            }
        }
    });
    items(ui, desk, &[&[Looks]]);
    ui.separator();
    let notation = settings.notation();
    let from_one = widgets::check(ui, notation.counts_from_one, msg!("option-from-one"));
    desk.send_changed(from_one, |counts_from_one| Setting::Notation(Notation { counts_from_one, ..notation }));
    let xy = widgets::check(ui, notation.is_xy, msg!("option-xy"));
    desk.send_changed(xy, |is_xy| Setting::Notation(Notation { is_xy, ..notation }));
    desk.send_changed(widgets::check(ui, settings.shows_tints, msg!("option-tints")), Setting::ShowsTints);
    desk.send_changed(widgets::check(ui, settings.reduces_motion, msg!("option-less-motion")), Setting::ReducesMotion);
    desk.send_changed(widgets::check(ui, settings.shows_outlook, msg!("option-outlook")), Setting::ShowsOutlook);
    desk.send_changed(widgets::check(ui, settings.shows_ghost, msg!("option-ghost")), Setting::ShowsGhost);
    desk.send_changed(widgets::check(ui, settings.is_muted, msg!("do-mute")), Setting::Muted);
}

fn class_menu(ui: &mut Ui, tabs: &Tabs, desk: Desk) {
    ui.add_enabled_ui(tabs.active() == Tab::Maze, |ui| {
        menu(ui, msg!("menu-textbook"), |ui| {
            for &textbook in Textbook::ALL {
                let is_followed =
                    (textbook.lesson(), textbook.moves()) == (desk.settings().lesson(), tabs.maze().board().moves);
                if widgets::tipped(ui.radio(is_followed, textbook.label().to_string()), &textbook.label()).clicked() {
                    desk.send(MazeAction::Follow(textbook));
                }
            }
        });
    });
    items(ui, desk, &[&[Present], &[Predict, LinkQuiz, Worksheet], &[MarkAnswers, TestProgram]]);
}

fn menus(ui: &mut Ui, tabs: &Tabs, can_show_chinese: bool, desk: Desk) {
    ui.spacing_mut().button_padding.x = 8.0;
    ui.spacing_mut().item_spacing.x = 0.0;
    menu(ui, msg!("menu-file"), |ui| file_menu(ui, desk));
    menu(ui, msg!("menu-edit"), |ui| edit_menu(ui, desk));
    menu(ui, msg!("menu-view"), |ui| view_menu(ui, can_show_chinese, desk));
    menu(ui, msg!("menu-search"), |ui| {
        items(
            ui,
            desk,
            &[&[Solve, Watch, Compare, Walk], &[HeatMap, ShortestCells, AllPaths], &[RemoveWalls, CopyPath]],
        );
    });
    menu(ui, msg!("menu-class"), |ui| class_menu(ui, tabs, desk));
    menu(ui, msg!("menu-game"), |ui| {
        items(
            ui,
            desk,
            &[
                &[Lobby, NewRound, Campaign, Daily, Calendar],
                &[PlayWords, PlayPack, MakePack],
                &[PlayBoard, DealOnShape, DealHere, WallsToStones],
                &[Hint, Shuffle, Rewind, Pause, Restart, CopyId],
                &[Statistics, Scores],
            ],
        );
    });
    menu(ui, msg!("menu-examples"), |ui| {
        for (mode, examples) in [(Mode::Maze, Example::MAZES), (Mode::Link, Example::BOARDS)] {
            ui.horizontal(|ui| {
                ui.add_space(8.0);
                ui.weak(mode.label().to_string());
            });
            for example in examples {
                if item(ui, &example.label()) {
                    desk.send(FileAction::NewBoard(NewBoard::Example(example)));
                }
            }
        }
    });
    menu(ui, msg!("menu-help"), |ui| items(ui, desk, &[&[HowTo, Shortcuts], &[About]]));
}

fn tab_group(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    Frame::new().fill(ui.visuals().extreme_bg_color).corner_radius(9).inner_margin(3).show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 12.0;
        add(ui);
    });
}

/// The command that shows a tab, and the name on its switch.
fn switch_to(tab: Tab) -> (Command, Msg) {
    match tab {
        Tab::Maze => (ShowMaze, msg!("tab-cells")),
        Tab::Rooms => (ShowRooms, msg!("tab-rooms")),
        Tab::Play => (ShowPlay, msg!("tab-play")),
        Tab::Design => (ShowDesign, msg!("tab-design")),
    }
}

fn tab_bar(ui: &mut Ui, tabs: &Tabs, desk: Desk) {
    let (active, height) = (tabs.active(), ui.available_height() - 6.0);
    tab_group(ui, |ui| {
        for (mode, icon) in [(Mode::Maze, ShowMaze), (Mode::Link, ShowPlay)] {
            let (command, _) = switch_to(tabs.last_shown(mode));
            let name = RichText::new(mode.label().to_string()).font(theme::strong(14.0));
            let icon = widgets::drawing(ui, icons::of(icon).unwrap_or(icons::FILE), 18.0);
            let tab = Button::selectable(active.mode() == mode, (icon, name));
            let tab = tab.image_tint_follows_text_color(true).min_size(vec2(0.0, height));
            widgets::commanding(ui, desk, command, tab).accessible_name(mode.label().to_string());
        }
    });
    let sides = if active.mode() == Mode::Maze { [Tab::Maze, Tab::Rooms] } else { [Tab::Play, Tab::Design] };
    tab_group(ui, |ui| {
        for side in sides {
            let (command, name) = switch_to(side);
            let tab = Button::selectable(active == side, name.to_string()).min_size(vec2(0.0, height));
            widgets::commanding(ui, desk, command, tab);
        }
    });
}

fn toolbar(ui: &mut Ui, tabs: &Tabs, desk: Desk) {
    ui.spacing_mut().item_spacing.x = 2.0;
    let groups: &[&[Command]] = match tabs.active() {
        Tab::Maze => &[&[Fit, ZoomIn, ZoomOut], &[Redo, Undo], &[Save, Open, Generate]],
        Tab::Rooms => &[&[Fit, ZoomIn, ZoomOut], &[Redo, Undo], &[Save, Open, NewRooms]],
        Tab::Design => &[&[Fit, ZoomIn, ZoomOut], &[Redo, Undo], &[Save, Open]],
        Tab::Play if tabs.scene() == Scene::Lobby => &[&[Scores, Statistics, Looks], &[Open]],
        Tab::Play => &[&[FullScreen, Mute, Looks], &[Statistics, Calendar, Campaign, NewRound], &[Save, Open]],
    };
    for group in groups {
        // With very large controls some do not fit. The menus have them all.
        if ui.available_width() < 34.0 * group.len() as f32 {
            break;
        }
        for &command in *group {
            widgets::icon_button(ui, desk, command, 32.0, false);
        }
        ui.add_space(14.0);
    }
}

pub(super) fn show(ui: &mut Ui, tabs: &Tabs, can_show_chinese: bool, desk: Desk) {
    let (top, gap, height, bottom) = if theme::is_low(ui.ctx()) { (0, 0.0, 32.0, 2) } else { (2, 2.0, 36.0, 7) };
    let frame = Frame::new().fill(ui.visuals().panel_fill).inner_margin(Margin { left: 8, right: 8, top, bottom });
    Panel::top("menus").frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = gap;
        MenuBar::new().ui(ui, |ui| menus(ui, tabs, can_show_chinese, desk));
        ui.allocate_ui_with_layout(vec2(ui.available_width(), height), Layout::left_to_right(Align::Center), |ui| {
            tab_bar(ui, tabs, desk);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| toolbar(ui, tabs, desk));
        });
    });
}
