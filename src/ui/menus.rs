//! The menu bar, and under it the mode tabs.

use std::path::{Path, PathBuf};

use egui::{Align, Button, Frame, Layout, Margin, MenuBar, Panel, RichText, Ui, vec2};

use super::desk::Desk;
use super::{icons, keys, theme, widgets};
use crate::app::command::Command::{self, *};
use crate::app::examples::Example;
use crate::app::files::{FileAction, NewBoard};
use crate::app::maze::MazeAction;
use crate::app::new_form::BoardKind;
use crate::app::scene::Scene;
use crate::app::store::file_name;
use crate::app::store::settings::Setting;
use crate::app::tabs::{Tab, Tabs};
use crate::choice::Choice;
use crate::formats::{FORMATS, Mode};
use crate::grid::Notation;
use crate::maze::Textbook;
use crate::text::{Language, Msg};

/// Those of the commands that apply to what is showing, under a line if anything stands above them.
fn group(ui: &mut Ui, desk: Desk, commands: &[Command]) {
    if commands.iter().any(|&command| desk.applies(command)) {
        divide(ui);
        items(ui, desk, commands);
    }
}

fn divide(ui: &mut Ui) {
    if ui.cursor().top() > ui.min_rect().top() {
        ui.separator();
    }
}

fn items(ui: &mut Ui, desk: Desk, commands: &[Command]) {
    // These mean nothing to someone who has not just met the need for them.
    let is_rare =
        |command| matches!(command, ReadAgain | RemovePicture | RemoveWalls | CopyPath | CopyId | ReturnToBook);
    for &command in commands {
        if desk.applies(command) && (desk.can(command) || !is_rare(command)) {
            let keys = keys::shortcut_text(ui.ctx(), command).unwrap_or_default();
            widgets::commanding(ui, desk, command, Button::new(command.label().to_string()).shortcut_text(keys));
        }
    }
}

/// A menu of commands in groups, unless none of them applies.
fn commands_menu(ui: &mut Ui, title: Msg, desk: Desk, groups: &[&[Command]]) {
    if groups.concat().into_iter().any(|command| desk.applies(command)) {
        menu(ui, title, |ui| groups.iter().for_each(|commands| group(ui, desk, commands)));
    }
}

fn menu(ui: &mut Ui, title: Msg, add: impl FnOnce(&mut Ui)) {
    boxed_menu(ui, title, Box::new(add));
}

fn boxed_menu(ui: &mut Ui, title: Msg, add: widgets::Contents) {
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

fn recent_menu(ui: &mut Ui, desk: Desk) {
    for path in &desk.settings().recent {
        if ui.button(file_name(Path::new(path))).on_hover_text(path).clicked() {
            desk.send(FileAction::Open(PathBuf::from(path)));
        }
    }
}

fn file_menu(ui: &mut Ui, desk: Desk) {
    items(ui, desk, &[New, Open]);
    if !desk.settings().recent.is_empty() {
        menu(ui, msg!("menu-recent"), |ui| recent_menu(ui, desk));
    }
    items(ui, desk, &[ReadAgain]);
    group(ui, desk, &[Save, SaveAs]);
    group(ui, desk, &[Export, ExportSteps, ExportCover, ExportGif, ExportSolution]);
    if matches!(desk.tabs().active(), Tab::Maze | Tab::Rooms) {
        commands_menu(ui, msg!("tab-book"), desk, &[&[MakeBook, AddToBook, ReturnToBook]]);
    }
    group(ui, desk, &[Quit]);
}

fn copy_as_menu(ui: &mut Ui, desk: Desk) {
    for format in FORMATS.iter().filter(|format| format.is_for_clipboard) {
        if item(ui, &format.label()) {
            desk.send(FileAction::CopyAs(*format));
        }
    }
}

fn edit_menu(ui: &mut Ui, desk: Desk) {
    group(ui, desk, &[Undo, Redo]);
    group(ui, desk, &[Cut, Copy, Paste]);
    if desk.can(Copy) {
        menu(ui, msg!("menu-copy-as"), |ui| copy_as_menu(ui, desk));
    }
    items(ui, desk, &[CopyId]);
    group(ui, desk, &[SelectAll, Erase]);
    if desk.applies(AddMazes) {
        return group(ui, desk, &[AddMazes, EditMaze, RollAgain, MoveEarlier, MoveLater, SortByLevel, RemoveMaze]);
    }
    if desk.applies(Resize) || desk.applies(RollAgain) {
        divide(ui);
    }
    commands_menu(
        ui,
        msg!("menu-board"),
        desk,
        &[
            &[Resize, Crop, Border],
            &[FlipAcross, FlipDown, Rotate],
            &[Clear, Invert, RemovePicture],
            &[RollAgain, FillAround, ClearRoute, MakePerfect],
            &[Lock, RemoveRooms, RestoreRooms],
            &[Dress, ToThinWalls, ToBlocks],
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

fn scale_menu(ui: &mut Ui, desk: Desk) {
    for percent in theme::TEXT_SIZES {
        let zoom = f32::from(percent) / 100.0;
        if ui.radio((desk.settings().zoom - zoom).abs() < 0.01, format!("{percent}%")).clicked() {
            ui.ctx().set_zoom_factor(zoom);
        }
    }
}

fn board_options(ui: &mut Ui, desk: Desk) {
    let notation = desk.settings().notation();
    let from_one = widgets::check(ui, notation.counts_from_one, msg!("option-from-one"));
    desk.send_changed(from_one, |counts_from_one| Setting::Notation(Notation { counts_from_one, ..notation }));
    let xy = widgets::check(ui, notation.is_xy, msg!("option-xy"));
    desk.send_changed(xy, |is_xy| Setting::Notation(Notation { is_xy, ..notation }));
    desk.send_changed(widgets::check(ui, desk.settings().shows_tints, msg!("option-tints")), Setting::ShowsTints);
}

fn round_options(ui: &mut Ui, desk: Desk) {
    let settings = desk.settings();
    desk.send_changed(widgets::check(ui, settings.reduces_motion, msg!("option-less-motion")), Setting::ReducesMotion);
    desk.send_changed(widgets::check(ui, settings.shows_outlook, msg!("option-outlook")), Setting::ShowsOutlook);
    desk.send_changed(widgets::check(ui, settings.shows_ghost, msg!("option-ghost")), Setting::ShowsGhost);
    desk.send_changed(widgets::check(ui, settings.is_muted, msg!("do-mute")), Setting::Muted);
}

fn view_menu(ui: &mut Ui, can_show_chinese: bool, desk: Desk) {
    commands_menu(ui, msg!("menu-go-to"), desk, &[&[ShowMaze, ShowRooms, ShowBook], &[ShowPlay, ShowDesign]]);
    group(ui, desk, &[ZoomIn, ZoomOut, Fit, FullScreen]);
    divide(ui);
    desk.send_changed(options(ui, msg!("menu-theme"), desk.settings().theme), Setting::Theme);
    menu(ui, msg!("menu-language"), |ui| language_menu(ui, can_show_chinese, desk));
    menu(ui, msg!("menu-scale"), |ui| scale_menu(ui, desk));
    if desk.tabs().active().mode() == Mode::Link {
        items(ui, desk, &[Looks]);
    }
    let is_for_rounds = desk.tabs().shown().offers(Pause);
    menu(ui, msg!("menu-options"), |ui| if is_for_rounds { round_options(ui, desk) } else { board_options(ui, desk) });
}

fn textbook_menu(ui: &mut Ui, desk: Desk) {
    for &textbook in Textbook::ALL {
        let is_followed =
            (textbook.lesson(), textbook.moves()) == (desk.settings().lesson(), desk.tabs().maze().board().moves);
        if widgets::tipped(ui.radio(is_followed, textbook.label().to_string()), &textbook.label()).clicked() {
            desk.send(MazeAction::Follow(textbook));
        }
    }
}

fn class_menu(ui: &mut Ui, desk: Desk) {
    if desk.tabs().active() == Tab::Maze {
        menu(ui, msg!("menu-textbook"), |ui| textbook_menu(ui, desk));
    }
    items(ui, desk, &[Present, Lecture]);
    group(ui, desk, &[Predict, LinkQuiz, Worksheet, Exam]);
    group(ui, desk, &[SetAssignment, Grade]);
}

fn examples_menu(ui: &mut Ui, desk: Desk) {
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
}

fn menus(ui: &mut Ui, can_show_chinese: bool, desk: Desk) {
    let shown = desk.tabs().shown();
    ui.spacing_mut().button_padding.x = 8.0;
    ui.spacing_mut().item_spacing.x = 0.0;
    menu(ui, msg!("menu-file"), |ui| file_menu(ui, desk));
    menu(ui, msg!("menu-edit"), |ui| edit_menu(ui, desk));
    menu(ui, msg!("menu-view"), |ui| view_menu(ui, can_show_chinese, desk));
    if shown.offers(Solve) {
        let groups: &[&[Command]] = &[
            &[Solve, Hint, Watch, Compare, Walk, NextMaze, RemoveWalls, CopyPath],
            &[HeatMap, ShortestCells, AllPaths],
        ];
        commands_menu(ui, msg!("menu-search"), desk, groups);
        menu(ui, msg!("menu-class"), |ui| class_menu(ui, desk));
    }
    if shown.offers(DealHere) {
        let groups: &[&[Command]] = &[
            &[PlayBoard, DealOnShape],
            &[DealHere, WallsToStones],
            &[PlayWords],
            &[AddToPack, ReturnToPack, MakePack],
        ];
        commands_menu(ui, msg!("menu-level"), desk, groups);
    }
    if shown.offers(Pause) {
        let groups: &[&[Command]] =
            &[&[Lobby, NewRound, Campaign, Daily, Calendar], &[PlayWords, PlayPack, MakePack], &[Statistics, Scores]];
        commands_menu(ui, msg!("menu-game"), desk, groups);
        commands_menu(
            ui,
            msg!("menu-round"),
            desk,
            &[&[Hint, Shuffle, Rewind, LightKind], &[Pause, Restart], &[Present]],
        );
    }
    menu(ui, msg!("menu-examples"), |ui| examples_menu(ui, desk));
    commands_menu(ui, msg!("menu-help"), desk, &[&[Commands], &[HowTo, Lesson, Shortcuts], &[About]]);
}

fn tab_group(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    Frame::new().fill(ui.visuals().extreme_bg_color).corner_radius(9).inner_margin(3).show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 12.0;
        add(ui);
    });
}

pub(super) fn command_showing(tab: Tab) -> Command {
    match tab {
        Tab::Maze => ShowMaze,
        Tab::Rooms => ShowRooms,
        Tab::Book => ShowBook,
        Tab::Play => ShowPlay,
        Tab::Design => ShowDesign,
    }
}

fn tab_bar(ui: &mut Ui, tabs: &Tabs, desk: Desk) {
    let (active, height) = (tabs.active(), ui.available_height() - 6.0);
    tab_group(ui, |ui| {
        for (mode, icon) in [(Mode::Maze, ShowMaze), (Mode::Link, ShowPlay)] {
            let command = command_showing(tabs.last_shown(mode));
            let name = RichText::new(mode.label().to_string()).font(theme::strong(14.0));
            let icon = widgets::drawing(ui, icons::of(icon).unwrap_or(icons::FILE), 18.0);
            let tab = Button::selectable(active.mode() == mode, (icon, name));
            let tab = tab.image_tint_follows_text_color(true).min_size(vec2(0.0, height));
            widgets::commanding(ui, desk, command, tab).accessible_name(mode.label().to_string());
        }
    });
    let mut sides = match active.mode() {
        Mode::Maze => vec![(Tab::Maze, BoardKind::Blocks.label()), (Tab::Rooms, BoardKind::ThinWalls.label())],
        Mode::Link => vec![(Tab::Play, msg!("tab-play")), (Tab::Design, msg!("tab-design"))],
    };
    // The first screen does not speak of books.
    if active == Tab::Book || active.mode() == Mode::Maze && tabs.book().selected().is_some() {
        sides.push((Tab::Book, msg!("tab-book")));
    }
    tab_group(ui, |ui| {
        for (side, name) in sides {
            let command = command_showing(side);
            let tab = Button::selectable(active == side, name.to_string()).min_size(vec2(0.0, height));
            widgets::commanding(ui, desk, command, tab);
        }
    });
}

fn toolbar(ui: &mut Ui, tabs: &Tabs, desk: Desk) {
    ui.spacing_mut().item_spacing.x = 2.0;
    let groups: &[&[Command]] = match tabs.scene() {
        Scene::Lobby => &[&[Commands], &[Scores, Statistics, Looks], &[Open]],
        Scene::Arranging => &[&[Commands], &[Redo, Undo], &[Save, Open, New]],
        _ if tabs.table().is_some() => {
            &[&[Commands], &[FullScreen, Mute, Looks], &[Statistics, Calendar, Campaign, NewRound], &[Save, Open]]
        }
        _ => &[&[Commands], &[Fit, ZoomIn, ZoomOut], &[Redo, Undo], &[Save, Open, New]],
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
        MenuBar::new().ui(ui, |ui| menus(ui, can_show_chinese, desk));
        ui.allocate_ui_with_layout(vec2(ui.available_width(), height), Layout::left_to_right(Align::Center), |ui| {
            tab_bar(ui, tabs, desk);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| toolbar(ui, tabs, desk));
        });
    });
}
