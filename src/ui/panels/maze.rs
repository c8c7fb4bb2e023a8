//! The maze's options and results.

use egui::{Label, RichText, ScrollArea, TextEdit, Ui, vec2};

use super::{guide, picture};
use crate::app::command::Command;
use crate::app::edit::EndMarker;
use crate::app::jobs::Task;
use crate::app::maze::{Finding, MazeAction, MazeTab, Overlay, Study, Walk};
use crate::app::store::settings::Setting;
use crate::choice::Choice;
use crate::grid::Pos;
use crate::maze::{Maze, Route};
use crate::observe::Mark;
use crate::text::Msg;
use crate::ui::desk::Desk;
use crate::ui::widgets::{self, count, figure, marked, search_marks};
use crate::ui::{searches, theme};
use crate::vision::route::traced_length;

fn coordinates(ui: &mut Ui, maze: &Maze, path: &[Pos], desk: Desk) {
    let per_row = match maze.size().longest_side() {
        0..=10 => 5,
        11..=100 => 4,
        101..=999 => 3,
        _ => 2,
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        let list = ScrollArea::vertical().id_salt("path").max_height(68.0).auto_shrink([false, true]);
        list.show_rows(ui, 15.0, path.len().div_ceil(per_row), |ui, rows| {
            for cells in path.chunks(per_row).skip(rows.start).take(rows.len()) {
                let text: Vec<String> = cells.iter().map(|&pos| desk.settings().shown(pos).to_string()).collect();
                ui.add(Label::new(RichText::new(text.join("  ")).size(12.0)).truncate());
            }
        });
    });
}

fn route_figures(ui: &mut Ui, route: &Route) {
    figure(ui, msg!("figure-steps"), count(route.steps()));
    if route.cost() != route.steps() as f64 {
        figure(ui, msg!("figure-cost"), widgets::cost(route.cost()));
    }
    figure(ui, msg!("figure-turns"), count(route.turns()));
}

fn result(ui: &mut Ui, maze: &Maze, overlay: &Overlay, desk: Desk) {
    let (finding, palette) = (&*overlay.finding, desk.result_palette());
    let traced_length = overlay.course.as_ref().and_then(|course| traced_length(maze, course));
    match finding {
        Finding::Searched { tinted, route: Some(route), .. } => {
            widgets::headline(ui, msg!("result-found"), theme::good(ui));
            if let Some(length) = traced_length {
                return figure(ui, msg!("figure-route-length"), msg!("pixels-long", count = count(length).to_string()));
            }
            route_figures(ui, route);
            let Some(search) = tinted else { return };
            widgets::legend(ui, marked(palette, search_marks(&search.script())));
            desk.send_changed(
                widgets::check(ui, desk.settings().shows_tints, msg!("option-tints")),
                Setting::ShowsTints,
            );
        }
        Finding::Searched { walls, .. } => {
            widgets::headline(ui, msg!("result-no-path"), ui.visuals().error_fg_color);
            ui.label(tr!("result-walls", walls = walls.len()));
            widgets::legend(
                ui,
                marked(palette, [(Mark::VISITED, msg!("legend-reachable")), (Mark::BREACH, msg!("legend-breach"))]),
            );
        }
        Finding::Studied { study, figures, paths, distances } => {
            let (title, marks) = match study {
                Study::Heat => (
                    Command::HeatMap,
                    vec![
                        (Mark::heat(0.0), msg!("legend-near")),
                        (Mark::heat(1.0), msg!("legend-far", cost = widgets::cost(distances.farthest()))),
                    ],
                ),
                Study::ShortestCells => (Command::ShortestCells, vec![(Mark::ON_SHORTEST, msg!("legend-on-shortest"))]),
            };
            widgets::headline(ui, title.label(), ui.visuals().text_color());
            figure(ui, msg!("figure-shortest-paths"), paths);
            figure(ui, msg!("figure-dead-ends"), count(figures.dead_ends));
            figure(ui, msg!("figure-junctions"), count(figures.junctions));
            figure(ui, msg!("figure-loops"), count(figures.loops));
            figure(ui, msg!("figure-floor"), count(figures.floor));
            figure(ui, msg!("figure-unreachable"), count(figures.unreachable));
            widgets::legend(ui, marked(palette, marks));
        }
        Finding::Paths { paths, .. } if paths.is_empty() => {
            widgets::headline(ui, msg!("result-no-path"), ui.visuals().error_fg_color)
        }
        Finding::Paths { paths, are_all, shown } => {
            let title = if *are_all { msg!("result-path-of") } else { msg!("result-path-of-many") };
            widgets::headline(
                ui,
                title.with("number", shown + 1).with("count", paths.len()),
                ui.visuals().text_color(),
            );
            route_figures(ui, &Route::new(maze, paths[*shown].clone()));
            ui.horizontal(|ui| {
                for (name, step) in [(msg!("path-previous"), paths.len() - 1), (msg!("path-next"), 1)] {
                    if widgets::tipped(ui.add(widgets::centred(name.to_string(), vec2(114.0, 26.0))), &name).clicked() {
                        desk.send(MazeAction::ShowPath((shown + step) % paths.len()));
                    }
                }
            });
        }
    }
    if let Some(path) = finding.path() {
        coordinates(ui, maze, path, desk);
    }
}

/// A position to type. Gives the text once it has been entered.
fn position(ui: &mut Ui, name: &Msg, shown: Pos, has_own_row: bool) -> Option<String> {
    let (id, usual) = (egui::Id::unique(("position", name.key())), format!("{}, {}", shown.row, shown.col));
    let mut text = ui.data(|data| data.get_temp::<String>(id)).unwrap_or(usual.clone());
    let label = ui.label(name.to_string());
    if has_own_row {
        ui.add_space((widgets::LABEL_WIDTH - label.rect.width()).max(0.0));
    }
    let width = if has_own_row { f32::INFINITY } else { 76.0 };
    let field = ui.add(TextEdit::singleline(&mut text).id(id).margin(5).desired_width(width)).labelled_by(label.id);
    let is_entered = field.lost_focus() && text != usual && !ui.input(|input| input.key_pressed(egui::Key::Escape));
    let has_focus = widgets::tipped(field, name).has_focus();
    ui.data_mut(|data| {
        if has_focus {
            data.insert_temp(id, text.clone());
        } else {
            data.remove::<String>(id);
        }
    });
    is_entered.then_some(text)
}

/// Side by side while their numbers are short enough.
fn ends(ui: &mut Ui, maze: &Maze, desk: Desk) {
    let is_large = maze.size().longest_side() > 999;
    let fields = [
        (EndMarker::Start, msg!("field-start"), maze.start()),
        (EndMarker::Goal(0), msg!("field-goal"), maze.goals()[0]),
    ];
    for row in fields.chunks(if is_large { 1 } else { 2 }) {
        ui.horizontal(|ui| {
            for (end, name, pos) in row {
                let typed = position(ui, name, desk.settings().shown(*pos), is_large);
                desk.send_changed(typed, |text| MazeAction::TypeEnd(*end, text));
            }
        });
    }
}

fn result_card(ui: &mut Ui, tab: &MazeTab, desk: Desk) {
    ui.spacing_mut().item_spacing.y = 4.0;
    match tab.overlay() {
        Some(overlay) => result(ui, tab.board(), overlay, desk),
        None if tab.is_searching() => widgets::note(ui, Task::Search.label()),
        None => widgets::note(ui, msg!("result-none")),
    }
    for command in [Command::RemoveWalls, Command::CopyPath] {
        if desk.can(command) {
            widgets::button_row(ui, desk, &[command]);
        }
    }
}

pub(super) fn options(ui: &mut Ui, tab: &MazeTab, desk: Desk) {
    let (maze, settings) = (tab.board(), desk.settings());
    widgets::primary(ui, desk, Command::Solve, Command::Solve.label());
    widgets::button_row(ui, desk, &[Command::Watch, Command::Compare, Command::Walk]);
    ui.add_space(4.0);
    picture::controls(ui, tab.editor().status(), desk);
    // In a low window the result would be out of sight below the options.
    let is_result_first = theme::is_low(ui.ctx());
    if is_result_first {
        widgets::card(ui, |ui| result_card(ui, tab, desk));
    }
    desk.send_changed(
        searches::combo(ui, msg!("field-algorithm"), settings.algorithm, |_| true),
        MazeAction::SetAlgorithm,
    );
    widgets::note(ui, settings.algorithm.label().tip().unwrap_or_default());
    desk.send_changed(widgets::choice(ui, msg!("field-moves"), maze.moves), MazeAction::SetMoves);
    if settings.algorithm.follows_order() {
        desk.send_changed(widgets::order(ui, settings.order, maze.moves.dirs()), MazeAction::SetOrder);
    }
    if settings.algorithm.takes_guide() {
        let own = settings.lesson().guide;
        desk.send_changed(guide::fields(ui, own, own.warning(maze.moves)), MazeAction::SetGuide);
    }
    ends(ui, maze, desk);
    desk.send_changed(widgets::check(ui, settings.solves_live, msg!("option-live")), Setting::SolvesLive);
    if !is_result_first {
        widgets::card(ui, |ui| result_card(ui, tab, desk));
    }

    widgets::section(ui, msg!("section-study"));
    widgets::button_row(ui, desk, &[Command::HeatMap, Command::AllPaths]);
    widgets::button_row(ui, desk, &[Command::ShortestCells]);
    if let Some(recipe) = tab.recipe() {
        widgets::section(ui, msg!("field-maze-id"));
        widgets::copyable(ui, desk, recipe.to_string());
    }
}

fn walk_card(ui: &mut Ui, maze: &Maze, walk: &Walk, desk: Desk) {
    let own = Route::new(maze, walk.cells().to_vec());
    let best = if walk.has_arrived(maze) { walk.best() } else { None };
    if walk.best().is_none() {
        widgets::headline(ui, msg!("result-no-path"), ui.visuals().error_fg_color);
    }
    route_figures(ui, &own);
    if let Some(best) = best {
        let palette = desk.palette();
        figure(ui, msg!("walk-best"), widgets::cost(best.cost()));
        let best_entry = marked(palette, [(Mark::ON_SHORTEST, msg!("walk-best"))]);
        widgets::legend(ui, [(palette.focus, msg!("walk-yours"))].into_iter().chain(best_entry));
    }
}

pub(super) fn walk(ui: &mut Ui, maze: &Maze, walk: &Walk, desk: Desk) {
    super::stroll::panel(ui, msg!("advice-walk"), desk, |ui| walk_card(ui, maze, walk, desk));
}
