//! Everything around the canvas.

mod book;
mod cards;
mod design;
mod guide;
mod level_card;
mod lobby;
mod maze;
mod pack;
mod picture;
mod rooms;
mod round;
mod status;
mod stroll;
mod tools;
mod tree;
mod watch;

use egui::{CentralPanel, Frame, Margin, Panel, RichText, ScrollArea, Ui};

use super::board::Canvas;
use super::desk::Desk;
use super::{theme, widgets};
use crate::app::App;
use crate::app::command::Command;
use crate::app::design::{DesignTab, DesignView};
use crate::app::maze::{MazeTab, MazeView};
use crate::app::play::{PlayTab, PlayView};
use crate::app::rooms::{RoomsTab, RoomsView};
use crate::app::scene::Scene;
use crate::app::tabs::Tab;
use crate::app::watch::{Lane, Playback, Replay, WatchedRun};
use crate::link::occasion::Occasion;
use crate::link::round::Phase;
use crate::observe::Place;
use crate::text::Msg;

const TOOLS_WIDTH: f32 = 138.0;
const OPTIONS_WIDTH: f32 = 284.0;

fn padded(ui: &Ui, x: i8, y: i8) -> Frame {
    Frame::new().fill(ui.visuals().panel_fill).inner_margin(Margin::symmetric(x, y))
}

fn side(ui: &mut Ui, panel: Panel, width: f32, margin: i8, add: impl FnOnce(&mut Ui)) {
    panel.resizable(false).exact_size(width).frame(padded(ui, 0, 0)).show(ui, |ui| {
        widgets::scrolled(ui, ScrollArea::vertical().auto_shrink(false), |ui| padded(ui, margin, 10).show(ui, add));
    });
}

fn bar(ui: &mut Ui, panel: Panel, margin: i8, add: impl FnOnce(&mut Ui)) {
    let frame = padded(ui, margin, if theme::is_low(ui.ctx()) { 3 } else { 7 });
    panel.frame(frame).show(ui, add);
}

fn options(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    side(ui, Panel::right("options"), OPTIONS_WIDTH, 14, add);
}

fn tree_beside(ui: &mut Ui, lane: &Lane, scale: f32, desk: Desk) -> Option<Place> {
    if !desk.settings().shows_tree || !lane.has_tree() {
        return None;
    }
    let panel =
        Panel::right("tree").resizable(false).exact_size(if scale > 1.0 { 0.28 } else { 0.4 } * ui.available_width());
    panel.frame(padded(ui, 8, 10)).show(ui, |ui| tree::show(ui, lane, scale, desk)).inner
}

/// Gives the place of the stack or queue entry that is pointed at.
fn watching(ui: &mut Ui, playback: &Playback, desk: Desk) -> Option<Place> {
    let notation = desk.settings().notation();
    let mut lit = None;
    if let [lane] = &playback.lanes[..] {
        let sentence = lane.record.step_shown().map(|step| lane.subject.sentence(step.note, step.bearing, notation));
        match &playback.prediction {
            Some(prediction) => {
                bar(ui, Panel::bottom("prediction"), 12, |ui| watch::prediction(ui, prediction, lane, 1.0, desk))
            }
            None => {
                bar(ui, Panel::bottom("timeline"), 12, |ui| watch::timeline(ui, &playback.timeline, sentence, desk))
            }
        }
        side(ui, Panel::right("run"), OPTIONS_WIDTH + 46.0, 14, |ui| {
            lit = watch::run(ui, lane, playback.prediction.is_some(), desk)
        });
        lit = tree_beside(ui, lane, 1.0, desk).or(lit);
    } else {
        bar(ui, Panel::bottom("timeline"), 12, |ui| watch::timeline(ui, &playback.timeline, None, desk));
        // The boards keep the larger part of a low window.
        let area = widgets::scrolling_past(ui.available_height() * 0.38).auto_shrink([false, true]);
        bar(ui, Panel::bottom("table"), 16, |ui| {
            widgets::scrolled(ui, area, |ui| watch::comparison(ui, &playback.lanes, usize::MAX, 1.0, desk))
        });
    }
    lit
}

/// The board, the pseudocode and the stack side by side, with text at 150% or more.
fn presenting(ui: &mut Ui, playback: &Playback, in_lecture: Option<Msg>, desk: Desk) -> Option<Place> {
    let (scale, notation, width) =
        ((1.5 / ui.ctx().zoom_factor()).max(1.0), desk.settings().notation(), ui.available_width());
    let place = msg!("present-place", step = playback.timeline.step(), last = playback.timeline.last);
    let [lane] = &playback.lanes[..] else {
        bar(ui, Panel::bottom("table"), 16, |ui| {
            watch::comparison(ui, &playback.lanes, playback.timeline.step(), scale, desk);
            ui.label(RichText::new(place.to_string()).size(11.0 * scale).weak());
        });
        return None;
    };
    if let Some(prediction) = &playback.prediction {
        bar(ui, Panel::bottom("prediction"), 12, |ui| watch::prediction(ui, prediction, lane, scale, desk));
    } else {
        let sentence =
            lane.record.step_shown().map(|step| lane.subject.sentence(step.note, step.bearing, notation).to_string());
        Panel::bottom("sentence").resizable(false).exact_size(54.0 * scale).frame(padded(ui, 16, 6)).show(ui, |ui| {
            ui.label(RichText::new(sentence.unwrap_or_default()).size(15.5 * scale));
        });
    }
    let mut lit = None;
    // The tree takes the place of the list.
    if desk.settings().shows_tree && lane.has_tree() {
        lit = tree_beside(ui, lane, scale, desk);
    } else if lane.record.peak > 0 {
        let is_predicted = playback.prediction.is_some();
        side(ui, Panel::right("held"), 0.22 * width, 8, |ui| {
            lit = watch::entries(ui, lane, is_predicted, notation, scale)
        });
    }
    side(ui, Panel::right("code"), 0.3 * width, 8, |ui| {
        ui.label(RichText::new(lane.name().to_string()).font(theme::strong(16.0 * scale)));
        widgets::card(ui, |ui| watch::code(ui, lane, scale));
        if lane.script.holds_path && !matches!(lane.subject, WatchedRun::Link { .. } | WatchedRun::Generate { .. }) {
            ui.label(RichText::new(watch::numbered_directions(lane, notation)).size(12.5 * scale));
        }
        for line in in_lecture.iter().chain([&place]) {
            ui.label(RichText::new(line.to_string()).size(11.0 * scale).weak());
        }
    });
    lit
}

fn replaying(ui: &mut Ui, replay: &Replay, desk: Desk) {
    let sentence = replay.sentence(desk.settings().notation());
    bar(ui, Panel::bottom("timeline"), 12, |ui| watch::timeline(ui, &replay.timeline, Some(sentence), desk));
}

fn maze_tab(ui: &mut Ui, tab: &MazeTab, desk: Desk) -> Option<Place> {
    match tab.view() {
        MazeView::Editing(_) => {
            side(ui, Panel::left("tools"), TOOLS_WIDTH, 11, |ui| tools::for_maze(ui, tab, desk));
            options(ui, |ui| maze::options(ui, tab, desk));
        }
        MazeView::Walking(walk) => options(ui, |ui| maze::walk(ui, tab.board(), walk, desk)),
        MazeView::Watching(playback) => return watching(ui, playback, desk),
    }
    None
}

fn rooms_tab(ui: &mut Ui, tab: &RoomsTab, desk: Desk) -> Option<Place> {
    match tab.view() {
        RoomsView::Editing { .. } => {
            side(ui, Panel::left("tools"), TOOLS_WIDTH, 11, |ui| rooms::tools(ui, tab, desk));
            options(ui, |ui| rooms::options(ui, tab, desk));
        }
        RoomsView::Walking(_, steps) => options(ui, |ui| rooms::walk(ui, tab, *steps, desk)),
        RoomsView::Watching(playback) => return watching(ui, playback, desk),
    }
    None
}

fn design_tab(ui: &mut Ui, tab: &DesignTab, desk: Desk) -> Option<Place> {
    match tab.view() {
        DesignView::Editing => {
            side(ui, Panel::left("tools"), TOOLS_WIDTH, 11, |ui| tools::for_tiles(ui, tab, desk));
            options(ui, |ui| design::options(ui, tab, desk));
        }
        DesignView::Replaying(replay) => {
            replaying(ui, replay, desk);
            bar(ui, Panel::top("solution"), 12, |ui| {
                ui.horizontal(|ui| {
                    widgets::headline(ui, msg!("verdict-solvable", moves = replay.timeline.last), theme::good(ui));
                    widgets::button(ui, desk, Command::ExportSolution);
                    widgets::button(ui, desk, Command::Export);
                });
            });
        }
        DesignView::Watching(playback) => return watching(ui, playback, desk),
    }
    None
}

fn play_tab(ui: &mut Ui, tab: &PlayTab, desk: Desk) -> Option<Place> {
    match tab.view() {
        PlayView::Playing(table) => {
            if !desk.is_presenting() {
                side(ui, Panel::left("moves"), 78.0, 5, |ui| round::actions(ui, table.round(), desk));
            }
            Panel::top("figures").frame(padded(ui, 16, 1)).show(ui, |ui| match table.round().occasion {
                Occasion::Lesson(exercise) => round::instruction(ui, exercise, desk),
                _ => round::figures(ui, table, desk),
            });
        }
        PlayView::Replaying(_, replay) => replaying(ui, replay, desk),
        PlayView::Lobby(_) | PlayView::Pack(_) => {}
    }
    None
}

pub(super) fn show(ui: &mut Ui, app: &App, canvas: &mut Canvas, desk: Desk) {
    let tabs = app.tabs();
    // A round needs the room more than the status line does, and so does a run in a low window.
    let job = app.progress();
    let presented = if app.is_presenting() { tabs.playback() } else { None };
    let needs_room = presented.is_some() || theme::is_low(ui.ctx()) && tabs.playback().is_some();
    let has_slow_job = job.as_ref().is_some_and(|job| job.is_slow());
    if tabs.scene() != Scene::Playing && (!needs_room || has_slow_job) {
        Panel::bottom("status").frame(padded(ui, 12, 1)).show(ui, |ui| status::line(ui, tabs, job, canvas, desk));
    }
    canvas.lit = match (presented, tabs.active()) {
        (Some(playback), _) => presenting(ui, playback, app.place_in_lecture(), desk),
        (None, Tab::Maze) => maze_tab(ui, tabs.maze(), desk),
        (None, Tab::Rooms) => rooms_tab(ui, tabs.rooms(), desk),
        (None, Tab::Book) => {
            options(ui, |ui| book::options(ui, tabs.book(), desk));
            None
        }
        (None, Tab::Design) => design_tab(ui, tabs.design(), desk),
        (None, Tab::Play) => play_tab(ui, tabs.play(), desk),
    };
    CentralPanel::no_frame().show(ui, |ui| {
        let rect = ui.available_rect_before_wrap();
        canvas.show(ui, tabs, desk);
        match (tabs.scene(), tabs.play().view(), tabs.play().pack()) {
            (Scene::Lobby, PlayView::Pack(_), Some(pack)) => pack::show(ui, pack, desk),
            (Scene::Lobby, ..) => lobby::show(ui, tabs.play(), desk),
            (Scene::Arranging, ..) => book::pages(ui, tabs.book(), desk),
            _ => {}
        }
        let table = if tabs.scene() == Scene::Playing { tabs.table() } else { None };
        if let Some(table) = table
            && app.modal().is_none()
        {
            cards::announcement(ui.ctx(), rect, table, desk);
        }
        if let Some(stroll) = tabs.shown().stroll()
            && app.modal().is_none()
        {
            stroll::finish(ui.ctx(), rect, stroll, desk);
        }
        // What the card of a won round says already is not laid over its buttons as well.
        let on_card =
            if table.is_some_and(|table| table.round().phase() == Phase::Won) { desk.unstored_scores() } else { None };
        let toasts = app.toasts().iter().filter(|toast| Some(&toast.text) != on_card.as_ref());
        status::toasts(ui.ctx(), rect, toasts, table.and_then(|table| table.remark()), cards::scale(ui.ctx(), desk));
    });
}
