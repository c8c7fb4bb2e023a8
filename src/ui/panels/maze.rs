//! The maze's options and results.

use egui::{Button, ScrollArea, TextEdit, Ui, vec2};

use crate::app::App;
use crate::app::command::Command;
use crate::app::jobs::Task;
use crate::app::maze_mode::{Finding, Study};
use crate::choice::Choice;
use crate::formats::Mode;
use crate::grid::Pos;
use crate::maze::{Algorithm, Route};
use crate::observe::Mark;
use crate::picture::Palette;
use crate::text::Msg;
use crate::ui::theme;
use crate::ui::widgets::{self, count, figure};

/// The legend's entries for some marks.
pub(super) fn marked(
    palette: &Palette,
    marks: impl IntoIterator<Item = (Mark, Msg)>,
) -> impl Iterator<Item = (crate::picture::Color, Msg)> {
    marks.into_iter().filter_map(|(mark, name)| Some((palette.mark(mark)?, name)))
}

pub(super) fn search_marks(algorithm: Algorithm) -> Vec<(Mark, Msg)> {
    let mut marks = vec![(Mark::arrow(crate::grid::Dir::Right), msg!("legend-path"))];
    match algorithm {
        Algorithm::Dfs => marks.push((Mark::DEAD_END, msg!("legend-dead-end"))),
        _ => marks.extend([(Mark::VISITED, msg!("legend-visited")), (Mark::FRONTIER, msg!("legend-frontier"))]),
    }
    marks.extend((algorithm == Algorithm::Bidirectional).then(|| (Mark::VISITED_BACK, msg!("legend-visited-back"))));
    marks
}

fn coordinates(ui: &mut Ui, app: &App, path: &[Pos]) {
    let per_row = if app.maze.editor.size().longest_side() > 999 {
        2
    } else {
        5 - app.maze.editor.size().longest_side().saturating_sub(1).max(1).ilog10() as usize
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ScrollArea::vertical().id_salt("path").max_height(68.0).auto_shrink([false, true]).show_rows(
            ui,
            15.0,
            path.len().div_ceil(per_row),
            |ui, rows| {
                for cells in path.chunks(per_row).skip(rows.start).take(rows.len()) {
                    let text: Vec<String> = cells.iter().map(|&pos| app.settings.shown(pos).to_string()).collect();
                    ui.add(egui::Label::new(egui::RichText::new(text.join("  ")).size(12.0)).truncate());
                }
            },
        );
    });
}

fn route_figures(ui: &mut Ui, route: &Route) {
    figure(ui, msg!("figure-steps"), count(route.steps()));
    if route.cost() != route.steps() as f64 {
        figure(ui, msg!("figure-cost"), widgets::cost(route.cost()));
    }
    figure(ui, msg!("figure-turns"), count(route.turns()));
}

/// Gives the index of another path to show, if one was asked for.
fn result(ui: &mut Ui, app: &App, finding: &Finding) -> Option<usize> {
    let (palette, mut wanted) = (app.settings.style.palette(), None);
    match finding {
        Finding::Searched { algorithm, route: Some(route), expanded, time, .. } => {
            widgets::headline(ui, msg!("result-found"), theme::good(ui));
            route_figures(ui, route);
            figure(ui, msg!("figure-visited"), count(*expanded));
            figure(ui, msg!("figure-time"), widgets::brief(*time));
            widgets::legend(ui, marked(palette, search_marks(*algorithm)));
        }
        Finding::Searched { walls, expanded, .. } => {
            widgets::headline(ui, msg!("result-no-path"), ui.visuals().error_fg_color);
            ui.label(tr!("result-walls", walls = walls.len()));
            figure(ui, msg!("figure-visited"), count(*expanded));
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
            route_figures(ui, &Route::new(app.maze.board(), paths[*shown].clone()));
            ui.horizontal(|ui| {
                for (name, step) in [(msg!("path-previous"), paths.len() - 1), (msg!("path-next"), 1)] {
                    if widgets::tipped(ui.add(widgets::centred(name.to_string(), vec2(114.0, 26.0))), &name).clicked() {
                        wanted = Some((shown + step) % paths.len());
                    }
                }
            });
        }
    }
    if let Some(path) = app.maze.path() {
        coordinates(ui, app, path);
    }
    wanted
}

/// A position to type. Gives the text once it has been entered.
fn position(ui: &mut Ui, name: &Msg, shown: Pos, has_own_row: bool) -> Option<String> {
    let (id, usual) = (egui::Id::unique(("position", name.key())), format!("{}, {}", shown.row, shown.col));
    let mut text = ui.data(|data| data.get_temp::<String>(id)).unwrap_or(usual.clone());
    let label = ui.label(name.to_string());
    if has_own_row {
        ui.add_space((widgets::LABEL_WIDTH - label.rect.width()).max(0.0));
    }
    let field = ui
        .add(TextEdit::singleline(&mut text).id(id).margin(5).desired_width(if has_own_row {
            f32::INFINITY
        } else {
            76.0
        }))
        .labelled_by(label.id);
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
fn ends(ui: &mut Ui, app: &mut App) {
    let (maze, is_large) = (app.maze.board(), app.maze.editor.size().longest_side() > 999);
    let fields = [(true, msg!("field-start"), maze.start()), (false, msg!("field-goal"), maze.goals()[0])];
    for row in fields.chunks(if is_large { 1 } else { 2 }) {
        ui.horizontal(|ui| {
            for (is_start, name, pos) in row {
                if let Some(text) = position(ui, name, app.settings.shown(*pos), is_large) {
                    app.type_end(*is_start, &text);
                }
            }
        });
    }
}

pub(super) fn options(ui: &mut Ui, app: &mut App) {
    widgets::primary(ui, app, Command::Solve, Command::Solve.label());
    widgets::button_row(ui, app, &[Command::Watch, Command::Compare, Command::Walk]);
    ui.add_space(4.0);
    let (had_result, mut moves) = (
        matches!(&app.maze.overlay, Some(overlay) if matches!(overlay.finding, Finding::Searched { .. })),
        app.maze.board().moves,
    );
    let mut has_changed = widgets::choice(ui, msg!("field-algorithm"), &mut app.settings.algorithm);
    widgets::note(ui, app.settings.algorithm.label().tip().unwrap_or_default());
    if widgets::choice(ui, msg!("field-moves"), &mut moves) {
        app.maze.editor.document.amend(|maze| maze.moves = moves);
        has_changed = true;
    }
    if matches!(app.settings.algorithm, Algorithm::Dfs | Algorithm::Bfs | Algorithm::Bidirectional) {
        has_changed |= widgets::order(ui, &mut app.settings.order);
    }
    if has_changed && (had_result || app.jobs.is_running(Task::Search(Mode::Maze))) {
        app.send(Command::Solve);
    }
    ends(ui, app);
    widgets::check(ui, &mut app.settings.solves_live, msg!("option-live"));

    let wanted = widgets::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let wanted = match &app.maze.overlay {
            Some(overlay) => result(ui, app, &overlay.finding),
            None => {
                let search = Task::Search(Mode::Maze);
                widgets::note(ui, if app.jobs.is_running(search) { search.label() } else { msg!("result-none") });
                None
            }
        };
        for command in [Command::RemoveWalls, Command::CopyPath] {
            if app.can(command) {
                widgets::button_row(ui, app, &[command]);
            }
        }
        wanted
    });
    if let Some(index) = wanted {
        app.maze.show_path(index);
    }

    widgets::section(ui, msg!("section-study"));
    widgets::button_row(ui, app, &[Command::HeatMap, Command::AllPaths]);
    widgets::button_row(ui, app, &[Command::ShortestCells]);
    if let Some((recipe, _)) = app.maze.recipe.filter(|&(_, state)| state == app.maze.editor.document.state()) {
        widgets::section(ui, msg!("field-maze-id"));
        copyable(ui, app, recipe.to_string());
    }
}

/// An ID that is copied when clicked.
pub(super) fn copyable(ui: &mut Ui, app: &mut App, id: String) {
    if widgets::tipped(ui.add(Button::new(&id).truncate()), &msg!("copy-id")).clicked() {
        ui.ctx().copy_text(id);
        app.say(msg!("copied"));
    }
}

pub(super) fn walk(ui: &mut Ui, app: &mut App) {
    let Some(walk) = &app.maze.walk else { return };
    let (own, has_arrived) = (Route::new(app.maze.board(), walk.cells.clone()), app.maze.has_arrived());
    ui.heading(Command::Walk.label().to_string());
    widgets::note(ui, msg!("advice-walk"));
    widgets::card(ui, |ui| {
        match &walk.best {
            None => widgets::headline(ui, msg!("result-no-path"), ui.visuals().error_fg_color),
            Some(best) if has_arrived && own.cost() <= best.cost() => {
                widgets::headline(ui, msg!("walk-perfect"), theme::good(ui))
            }
            Some(best) if has_arrived => widgets::headline(
                ui,
                msg!("walk-longer", extra = widgets::cost(own.cost() - best.cost())),
                ui.visuals().text_color(),
            ),
            Some(_) => {}
        }
        route_figures(ui, &own);
        if let Some(best) = walk.best.as_ref().filter(|_| has_arrived) {
            let palette = app.settings.style.palette();
            figure(ui, msg!("walk-best"), widgets::cost(best.cost()));
            widgets::legend(
                ui,
                [(palette.focus, msg!("walk-yours"))]
                    .into_iter()
                    .chain(marked(palette, [(Mark::ON_SHORTEST, msg!("walk-best"))])),
            );
        }
    });
    widgets::commanding(ui, app, Command::Walk, widgets::centred(tr!("walk-again"), vec2(ui.available_width(), 28.0)));
    widgets::primary(ui, app, Command::Back, msg!("back-to-editing"));
}
