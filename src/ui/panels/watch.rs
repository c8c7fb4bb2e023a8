//! The timeline, the panel that explains one run, and the table that compares several.

use egui::{Align, Button, Frame, Grid, Label, Layout, RichText, Sense, Slider, Ui, vec2};

use super::maze::{marked, search_marks};
use crate::app::App;
use crate::app::command::Command;
use crate::app::watch::{Lane, SPEEDS, Subject};
use crate::grid::Pos;
use crate::maze::Algorithm;
use crate::observe::Mark;
use crate::ui::theme;
use crate::ui::widgets::{self, count};

const ENTRY_HEIGHT: f32 = 20.0;

pub(super) fn timeline(ui: &mut Ui, app: &mut App) {
    let base = app.settings.base();
    let sentence = match (app.playback().map(|playback| &playback.lanes[..]), app.replay()) {
        (Some([lane]), _) => lane.record.step_shown().map(|step| lane.subject.sentence(step.note, base)),
        (_, Some(replay)) => Some(replay.sentence(base)),
        _ => None,
    };
    if let Some(sentence) = sentence {
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 24.0), Layout::left_to_right(Align::Center), |ui| {
            ui.add_space(6.0);
            ui.add(Label::new(RichText::new(sentence.to_string()).size(15.5)).truncate());
        });
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for command in [Command::ToStart, Command::StepBack, Command::PlayPause, Command::StepForward, Command::ToEnd] {
            widgets::icon_button(ui, app, command, 32.0, command == Command::PlayPause);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 10.0;
            widgets::commanding(ui, app, Command::Back, widgets::accented(msg!("done"), vec2(72.0, 30.0)));
            let Some(timeline) = app.timeline() else { return };
            let speed = SPEEDS[timeline.gear];
            let speed = if speed.is_finite() {
                tr!("speed-steps", steps = count(speed as usize))
            } else {
                tr!("speed-instant")
            };
            ui.add_sized([80.0, 20.0], Label::new(speed).extend());
            ui.spacing_mut().slider_width = 90.0;
            let gear = ui.add(Slider::new(&mut timeline.gear, 0..=SPEEDS.len() - 1).show_value(false));
            widgets::tipped(gear, &msg!("speed")).accessible_name(tr!("speed"));
            let place = format!("{} / {}", count(timeline.step()), count(timeline.last));
            ui.add_sized([16.0 * count(timeline.last).len() as f32 + 24.0, 20.0], Label::new(place).extend());
            ui.spacing_mut().slider_width = (ui.available_width() - 12.0).max(40.0);
            let mut step = timeline.step();
            let scrubber =
                ui.add(Slider::new(&mut step, timeline.first..=timeline.last).smart_aim(false).show_value(false));
            if widgets::tipped(scrubber, &msg!("timeline")).accessible_name(tr!("timeline")).changed() {
                timeline.seek(step);
                ui.ctx().request_repaint();
            }
        });
    });
}

fn legend(ui: &mut Ui, app: &App, lanes: &[Lane]) {
    let (palette, mut marks) = (app.settings.style.palette(), Vec::new());
    for lane in lanes {
        let own = match &lane.subject {
            Subject::Search { algorithm, .. } => search_marks(*algorithm),
            Subject::Link { .. } => {
                search_marks(if lane.subject.is_depth_first() { Algorithm::Dfs } else { Algorithm::Bfs })
            }
            Subject::Generate { .. } => {
                vec![(Mark::VISITED, msg!("legend-walk")), (Mark::FRONTIER, msg!("legend-frontier"))]
            }
        };
        marks.extend(own.into_iter().filter(|entry| !marks.contains(entry)).collect::<Vec<_>>());
    }
    widgets::legend(ui, [(palette.focus, msg!("legend-current"))].into_iter().chain(marked(palette, marks)));
}

fn code(ui: &mut Ui, lane: &Lane) {
    let lit = lane.record.step_shown().map(|step| lane.subject.code_line(step.note));
    ui.spacing_mut().item_spacing.y = 0.0;
    for (index, line) in lane.subject.code().to_string().lines().enumerate() {
        let (text, selection) = (line.trim_start_matches('>'), ui.visuals().selection);
        let margin = egui::Margin { left: 6 + 13 * (line.len() - text.len()) as i8, right: 4, top: 2, bottom: 2 };
        let (fill, ink) = if lit == Some(index) {
            (selection.bg_fill, selection.stroke.color)
        } else {
            (egui::Color32::TRANSPARENT, ui.visuals().text_color())
        };
        Frame::new().fill(fill).corner_radius(4).inner_margin(margin).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.label(RichText::new(text).size(12.5).color(ink));
        });
    }
}

/// Lists the stack, queue or heap, and gives the cell of the entry that is pointed at.
fn entries(ui: &mut Ui, lane: &Lane, base: i32) -> Option<Pos> {
    const MOST: usize = 2000;
    let (waiting, entries) = (lane.record.step_shown().map_or(0, |step| step.waiting), &lane.record.frame.entries);
    if lane.record.peak == 0 {
        return None;
    }
    widgets::section(ui, lane.subject.container(waiting));
    let (listed, height, mut lit) =
        (entries.len().min(MOST), (ui.clip_rect().bottom() - ui.cursor().top() - 30.0).max(100.0), None);
    widgets::card(ui, |ui| {
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().button_padding.y, ui.spacing_mut().interact_size.y) =
            (0.0, 0.0, ENTRY_HEIGHT);
        let rows = listed + usize::from(listed < waiting as usize);
        egui::ScrollArea::vertical().id_salt("entries").max_height(height).auto_shrink(false).show_rows(
            ui,
            ENTRY_HEIGHT,
            rows,
            |ui, shown| {
                for (index, entry) in entries.values().take(listed).enumerate().skip(shown.start).take(shown.len()) {
                    let row = Button::selectable(index == 0, RichText::new(entry.text(base)).size(12.5))
                        .sense(Sense::click());
                    let row = ui.add(row.truncate().min_size(vec2(ui.available_width(), ENTRY_HEIGHT)));
                    lit = lit.or((row.hovered() || row.has_focus()).then_some(entry.pos));
                }
                if shown.end > listed {
                    widgets::note(ui, msg!("entries-more", count = (waiting as usize).saturating_sub(listed)));
                }
            },
        );
    });
    lit
}

pub(super) fn run(ui: &mut Ui, app: &mut App) -> Option<Pos> {
    ui.heading(app.playback()?.lanes[0].subject.name().to_string());
    widgets::button_row(ui, app, &[Command::ExportSteps, Command::ExportGif]);
    let lanes = &app.playback()?.lanes;
    widgets::card(ui, |ui| code(ui, &lanes[0]));
    legend(ui, app, lanes);
    match &lanes[0].subject {
        Subject::Search {
            algorithm:
                Algorithm::AStar | Algorithm::Jps | Algorithm::Shortest | Algorithm::Straightest | Algorithm::Greedy,
            ..
        } => {
            widgets::note(ui, msg!("numbers-scores"));
        }
        Subject::Link { .. } => widgets::note(ui, msg!("numbers-turns")),
        _ => {}
    }
    entries(ui, &lanes[0], app.settings.base())
}

pub(super) fn comparison(ui: &mut Ui, app: &App) {
    let Some(playback) = app.playback() else { return };
    let heads = [
        msg!("field-algorithm"),
        msg!("figure-cost"),
        msg!("figure-steps"),
        msg!("figure-turns"),
        msg!("figure-expanded"),
        msg!("figure-peak"),
        msg!("figure-time"),
    ];
    let values = |lane: &Lane| {
        let path =
            lane.summary.path.map_or([None; 3], |(cost, steps, turns)| [cost, steps as f64, turns as f64].map(Some));
        [path, [lane.summary.expanded as f64, lane.record.peak.into(), lane.time.as_secs_f64()].map(Some)].concat()
    };
    ui.spacing_mut().interact_size.y = 18.0;
    Grid::new("comparison").min_col_width(((ui.available_width() - 230.0) / 7.0).min(130.0)).spacing([14.0, 3.0]).show(
        ui,
        |ui| {
            for head in &heads {
                widgets::tipped(ui.weak(head.to_string()), head);
            }
            ui.end_row();
            for lane in &playback.lanes {
                ui.label(lane.subject.name().to_string());
                for (column, value) in values(lane).into_iter().enumerate() {
                    let text = RichText::new(match (column, value) {
                        (_, None) => "—".to_owned(),
                        (0, Some(cost)) => widgets::cost(cost),
                        (5, _) => widgets::brief(lane.time),
                        (_, Some(number)) => count(number as usize),
                    });
                    let is_best = value.is_some_and(|own| {
                        playback.lanes.iter().filter_map(|other| values(other)[column]).all(|other| own <= other + 1e-9)
                    });
                    ui.label(if is_best { text.font(theme::strong(13.5)).color(theme::good(ui)) } else { text });
                }
                ui.end_row();
            }
        },
    );
    legend(ui, app, &playback.lanes);
}
