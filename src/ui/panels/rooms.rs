//! The panels of a maze of rooms.

use egui::{Label, RichText, Ui, vec2};

use super::watch;
use crate::app::command::Command;
use crate::app::rooms::{RoomsAction, RoomsTab};
use crate::app::watch::words;
use crate::choice::Choice;
use crate::grid::Pos;
use crate::maze::Algorithm;
use crate::observe::{Container, Mark};
use crate::rooms::Room;
use crate::rooms::search::{Event, Run, SEARCHES};
use crate::text::Msg;
use crate::ui::desk::Desk;
use crate::ui::theme;
use crate::ui::widgets::{self, count, figure, marked};

fn search_choice(ui: &mut Ui, tab: &RoomsTab, desk: Desk) {
    let chosen = widgets::combo(ui, msg!("field-watched"), tab.search(), &SEARCHES, Algorithm::label);
    desk.send_changed(chosen, RoomsAction::SetSearch);
}

fn measures(ui: &mut Ui, tab: &RoomsTab) {
    let Some(survey) = tab.survey() else { return widgets::note(ui, msg!("busy-searching")) };
    figure(ui, msg!("figure-rooms"), count(survey.rooms));
    let Some(route) = &survey.route else {
        return widgets::headline(ui, msg!("result-no-path"), ui.visuals().error_fg_color);
    };
    figure(ui, msg!("figure-route-rooms"), count(route.len()));
    figure(ui, msg!("figure-decisions"), count(survey.decisions));
    figure(ui, msg!("field-difficulty"), survey.grade().label());
}

pub(super) fn options(ui: &mut Ui, tab: &RoomsTab, desk: Desk) {
    widgets::primary(ui, desk, Command::Solve, Command::Solve.label());
    widgets::button_row(ui, desk, &[Command::Watch, Command::Walk]);
    search_choice(ui, tab, desk);
    widgets::card(ui, |ui| measures(ui, tab));
    widgets::section(ui, msg!("section-tools"));
    let tools = [
        (Command::Pencil, msg!("tool-walls")),
        (Command::PlaceStart, msg!("tool-entrance")),
        (Command::PlaceGoal, msg!("tool-exit")),
    ];
    let held =
        tools.iter().map(|own| own.0).find(|command| command.tool() == Some(tab.tool())).unwrap_or(Command::Pencil);
    desk.send_changed(widgets::segments(ui, held, tools), |command| command);
    ui.add_space(8.0);
    widgets::button_row(ui, desk, &[Command::NewRooms]);
    widgets::button_row(ui, desk, &[Command::Export, Command::MakeBook]);
    if let Some(id) = &tab.maze().id {
        widgets::section(ui, msg!("field-maze-id"));
        widgets::copyable(ui, desk, id.clone());
    }
}

pub(super) fn walk(ui: &mut Ui, tab: &RoomsTab, (way, steps): (&[Room], usize), desk: Desk) {
    ui.heading(Command::Walk.label().to_string());
    widgets::note(ui, msg!("advice-rooms-walk"));
    widgets::card(ui, |ui| {
        let best = tab.survey().map(|survey| survey.route.as_ref().map(|route| route.len() - 1));
        match best {
            Some(None) => widgets::headline(ui, msg!("result-no-path"), ui.visuals().error_fg_color),
            Some(Some(best)) if way.last() == Some(&tab.maze().ends[1].room()) => {
                let verdict =
                    if steps <= best { msg!("walk-perfect") } else { msg!("walk-longer", extra = steps - best) };
                widgets::headline(ui, verdict, theme::good(ui));
            }
            _ => {}
        }
        figure(ui, msg!("figure-steps"), count(steps));
    });
    widgets::commanding(ui, desk, Command::Walk, widgets::centred(tr!("walk-again"), vec2(ui.available_width(), 28.0)));
    widgets::primary(ui, desk, Command::Back, msg!("back-to-editing"));
}

fn name(tab: &RoomsTab, room: Room, desk: Desk) -> Pos {
    desk.settings().shown(tab.maze().lattice.pos(room))
}

pub(super) fn sentence(tab: &RoomsTab, (event, room): (Event, Room), desk: Desk) -> Msg {
    let sentence = match event {
        Event::Begin => msg!("rooms-begin"),
        Event::Advance => msg!("rooms-advance"),
        Event::Retreat => msg!("rooms-retreat"),
        Event::Expand(count) => msg!("rooms-expand", count = count),
        Event::Found => msg!("rooms-found"),
        Event::Exhausted => msg!("rooms-exhausted"),
    };
    sentence.with("room", name(tab, room, desk))
}

pub(super) fn run(ui: &mut Ui, tab: &RoomsTab, run: &Run, step: usize, desk: Desk) {
    const ROW: f32 = 18.0;
    search_choice(ui, tab, desk);
    let (code, container, marks) = match run.algorithm {
        Algorithm::Dfs => (msg!("rooms-code-dfs"), Container::Stack, vec![(Mark::DEAD_END, msg!("legend-dead-end"))]),
        algorithm => {
            let marks = vec![(Mark::VISITED, msg!("legend-visited")), (Mark::FRONTIER, msg!("legend-frontier"))];
            if algorithm == Algorithm::AStar {
                (msg!("rooms-code-astar"), Container::Heap, marks)
            } else {
                (msg!("rooms-code-bfs"), Container::Queue, marks)
            }
        }
    };
    let lit = match run.steps[step].0 {
        Event::Begin => 0,
        Event::Found => 2,
        Event::Advance | Event::Expand(_) => 3,
        Event::Retreat => 4,
        Event::Exhausted => code.to_string().lines().count() - 1,
    };
    widgets::card(ui, |ui| watch::listing(ui, &code, Some(lit), 1.0));
    widgets::legend(
        ui,
        [(desk.palette().focus, msg!("legend-current"))].into_iter().chain(marked(desk.palette(), marks)),
    );
    let waiting = run.waiting(step);
    widgets::section(ui, words::held_in(container, waiting.len() as u32));
    let height = (ui.clip_rect().bottom() - ui.cursor().top() - 36.0).max(90.0);
    widgets::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        widgets::scrolling_past(height).id_salt("waiting").auto_shrink(false).show_rows(
            ui,
            ROW,
            waiting.len(),
            |ui, shown| {
                for entry in &waiting[shown] {
                    let (room, g, h) = (name(tab, entry.room, desk), entry.cost, entry.estimate);
                    let text = if container == Container::Heap {
                        format!("{room}   f = {g} + {h} = {}", g + h)
                    } else {
                        room.to_string()
                    };
                    ui.allocate_ui(vec2(ui.available_width(), ROW), |ui| {
                        ui.set_min_height(ROW);
                        ui.add(Label::new(RichText::new(text).size(12.5)).truncate())
                    });
                }
            },
        );
    });
}
