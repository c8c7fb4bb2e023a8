//! The timeline, the panel that explains one run, and the table that compares several.

use egui::{Align, Button, Frame, Grid, Label, Layout, RichText, Sense, Slider, Ui, vec2};

use crate::app::command::Command;
use crate::app::watch::{Chart, Lane, Prediction, SPEEDS, Timeline, TimelineAction, WatchedRun, words};
use crate::choice::Choice;
use crate::grid::Notation;
use crate::observe::{Mark, Place};
use crate::sorting::Arrange;
use crate::text::Msg;
use crate::ui::desk::Desk;
use crate::ui::widgets::{self, count, marked, search_marks};
use crate::ui::{icons, theme};

const ENTRY_HEIGHT: f32 = 20.0;

fn speed(ui: &mut Ui, timeline: &Timeline, desk: Desk) {
    let steps = SPEEDS[timeline.gear];
    let name = if steps.is_finite() { tr!("speed-steps", steps = count(steps as usize)) } else { tr!("speed-instant") };
    ui.add_sized([80.0, 20.0], Label::new(name).extend());
    ui.spacing_mut().slider_width = 90.0;
    let mut gear = timeline.gear;
    let slider = ui.add(Slider::new(&mut gear, 0..=SPEEDS.len() - 1).show_value(false));
    if widgets::tipped(slider, &msg!("speed")).accessible_name(tr!("speed")).changed() {
        desk.send(TimelineAction::SetGear(gear));
    }
}

fn scrubber(ui: &mut Ui, timeline: &Timeline, desk: Desk) {
    let (mut step, last) = (timeline.step(), count(timeline.last));
    ui.add_sized([16.0 * last.len() as f32 + 24.0, 20.0], Label::new(format!("{} / {last}", count(step))).extend());
    ui.spacing_mut().slider_width = (ui.available_width() - 12.0).max(40.0);
    let slider = ui.add(Slider::new(&mut step, timeline.first..=timeline.last).smart_aim(false).show_value(false));
    if widgets::tipped(slider, &msg!("timeline")).accessible_name(tr!("timeline")).changed() {
        desk.send(TimelineAction::Seek(step));
    }
}

pub(super) fn timeline(ui: &mut Ui, timeline: &Timeline, sentence: Option<Msg>, desk: Desk) {
    if let Some(sentence) = sentence {
        let size = if theme::is_low(ui.ctx()) { 13.5 } else { 15.5 };
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 1.5 * size),
            Layout::left_to_right(Align::Center),
            |ui| {
                ui.add_space(6.0);
                ui.add(Label::new(RichText::new(sentence.to_string()).size(size)).truncate());
            },
        );
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for command in [Command::ToStart, Command::StepBack, Command::PlayPause, Command::StepForward, Command::ToEnd] {
            if command == Command::PlayPause && timeline.is_playing {
                widgets::drawn_button(ui, desk, command, icons::PAUSE, 32.0, true);
            } else {
                widgets::icon_button(ui, desk, command, 32.0, command == Command::PlayPause);
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 10.0;
            widgets::commanding(ui, desk, Command::Back, widgets::accented(msg!("done"), vec2(72.0, 30.0)));
            speed(ui, timeline, desk);
            scrubber(ui, timeline, desk);
        });
    });
}

fn legend(ui: &mut Ui, lanes: &[Lane], desk: Desk) {
    let marks_of = |lane: &Lane| match lane.subject {
        WatchedRun::Generate { .. } => {
            vec![(Mark::VISITED, msg!("legend-walk")), (Mark::FRONTIER, msg!("legend-frontier"))]
        }
        WatchedRun::Search { .. } | WatchedRun::Link { .. } => search_marks(&lane.script),
    };
    let (palette, mut marks) = (desk.palette(), Vec::<(Mark, Msg)>::new());
    for entry in lanes.iter().flat_map(marks_of) {
        if !marks.contains(&entry) {
            marks.push(entry);
        }
    }
    let mut entries = vec![(palette.focus, msg!("legend-current"))];
    if let Chart::Rooms(_) = lanes[0].subject.chart() {
        // A path through rooms is a line.
        let path = marks.extract_if(.., |(mark, _)| mark.as_exit().is_some());
        entries.extend(path.map(|(_, name)| (palette.trail, name)));
    }
    widgets::legend(ui, entries.into_iter().chain(marked(palette, marks)));
}

pub(super) fn code(ui: &mut Ui, lane: &Lane, scale: f32) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let (event, selection) = (lane.record.step_shown().map(|step| step.note.event()), ui.visuals().selection);
    for line in lane.script.lines() {
        let margin = egui::Margin { left: 6 + (13.0 * scale) as i8 * line.depth as i8, right: 4, top: 2, bottom: 2 };
        let (fill, ink) = if event.is_some_and(|event| line.carries_out(event)) {
            (selection.bg_fill, selection.stroke.color)
        } else {
            (egui::Color32::TRANSPARENT, ui.visuals().text_color())
        };
        Frame::new().fill(fill).corner_radius(4).inner_margin(margin).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.label(RichText::new(line.text).size(12.5 * scale).color(ink));
        });
    }
}

/// Lists the stack, queue or heap, and gives the place of the entry that is pointed at.
/// While the next one is being predicted, they stand in the order of their positions, which gives nothing away.
pub(super) fn entries(ui: &mut Ui, lane: &Lane, is_predicted: bool, notation: Notation, scale: f32) -> Option<Place> {
    const MOST: usize = 2000;
    let row_height = ENTRY_HEIGHT * scale;
    let (waiting, entries) = (lane.record.step_shown().map_or(0, |step| step.waiting), &lane.record.frame.entries);
    if lane.record.peak == 0 {
        return None;
    }
    ui.add_space(8.0);
    let (is_hidden, mut in_order) =
        (is_predicted && !lane.script.holds_path, Vec::from_iter(entries.values().take(MOST)));
    if is_hidden {
        in_order.arrange_by_key(|entry| entry.place.index());
    }
    let title = if is_hidden {
        msg!("held-unordered", count = waiting)
    } else {
        words::held_in(lane.script.container, waiting)
    };
    let title = RichText::new(title.to_string());
    ui.label(title.font(theme::strong(12.0 * scale)).color(ui.visuals().weak_text_color()));
    let used = ui.cursor().top() - ui.max_rect().top();
    let (listed, height, mut lit) = (entries.len().min(MOST), (ui.clip_rect().height() - used - 40.0).max(100.0), None);
    widgets::card(ui, |ui| {
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().button_padding.y, ui.spacing_mut().interact_size.y) =
            (0.0, 0.0, row_height);
        let rows = listed + usize::from(listed < waiting as usize);
        widgets::scrolling_past(height).id_salt("entries").auto_shrink(false).show_rows(
            ui,
            row_height,
            rows,
            |ui, shown| {
                for (index, entry) in in_order.iter().enumerate().skip(shown.start).take(shown.len()) {
                    let row = Button::selectable(
                        index == 0 && !is_hidden,
                        RichText::new(entry.text(lane.subject.chart(), notation)).size(12.5 * scale),
                    )
                    .sense(Sense::click());
                    let row = ui.add(row.truncate().min_size(vec2(ui.available_width(), row_height)));
                    lit = lit.or((row.hovered() || row.has_focus()).then_some(entry.place));
                }
                if shown.end > listed {
                    widgets::note(ui, msg!("entries-more", count = (waiting as usize).saturating_sub(listed)));
                }
            },
        );
    });
    lit
}

/// What the book's `di` stands for, where the run is.
pub(super) fn numbered_directions(lane: &Lane, notation: Notation) -> String {
    let place = lane.focus().unwrap_or_default();
    let dirs = lane.subject.exits(place).into_iter().map(|exit| lane.subject.chart().heading(place, exit));
    let numbered = (u8::from(notation.counts_directions_from_one)..).zip(dirs);
    numbered.fold("di:".to_owned(), |text, (number, dir)| format!("{text}  {number}\u{A0}{}", dir.arrow()))
}

/// The question, how the last guess went, and the score.
pub(super) fn prediction(ui: &mut Ui, prediction: &Prediction, lane: &Lane, scale: f32, desk: Desk) {
    let line = |ui: &mut Ui, text: String, color| {
        ui.add(Label::new(RichText::new(text).size(14.0 * scale).color(color)).truncate())
    };
    match (&prediction.mistake, &prediction.last_step) {
        (Some((why, _)), _) => line(ui, tr!("predict-wrong", why = why.clone()), ui.visuals().error_fg_color),
        (None, Some(_)) => line(ui, tr!("predict-right"), theme::good(ui)),
        (None, None) => line(ui, String::new(), theme::good(ui)),
    };
    line(ui, prediction.last_step.as_ref().map(Msg::to_string).unwrap_or_default(), ui.visuals().text_color());
    ui.horizontal(|ui| {
        let question = match lane.script.holds_path {
            _ if prediction.is_over => msg!("predict-over"),
            true => msg!("predict-step"),
            false if lane.script.is_walk => msg!("predict-walk"),
            false => msg!("predict-take"),
        };
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            widgets::commanding(ui, desk, Command::Back, widgets::accented(msg!("done"), vec2(72.0, 30.0)));
            if prediction.is_over {
                widgets::commanding(ui, desk, Command::Predict, widgets::centred(tr!("try-again"), vec2(72.0, 30.0)));
            } else if lane.script.holds_path {
                widgets::commanding(
                    ui,
                    desk,
                    Command::Pop,
                    widgets::centred(Command::Pop.label().to_string(), vec2(72.0, 30.0)),
                );
            }
            ui.label(
                RichText::new(tr!("predict-score", right = prediction.right, asked = prediction.asked))
                    .font(theme::strong(14.0 * scale)),
            );
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(RichText::new(question.to_string()).font(theme::strong(14.5 * scale))).truncate());
            });
        });
    });
}

pub(super) fn run(ui: &mut Ui, lane: &Lane, is_predicted: bool, desk: Desk) -> Option<Place> {
    let modes = |ui: &mut Ui| widgets::button_row(ui, desk, &[Command::Present, Command::Predict, Command::Tree]);
    // In a low window the pseudocode needs all the room above the fold.
    let is_low = theme::is_low(ui.ctx());
    ui.heading(lane.name().to_string());
    if !is_low {
        modes(ui);
    }
    widgets::card(ui, |ui| code(ui, lane, 1.0));
    legend(ui, std::slice::from_ref(lane), desk);
    if lane.script.holds_path && matches!(lane.subject, WatchedRun::Search { .. }) {
        widgets::note(ui, numbered_directions(lane, desk.settings().notation()));
    } else if matches!(lane.subject, WatchedRun::Search { .. }) && !lane.script.is_walk {
        widgets::note(ui, msg!("numbers-parents"));
    }
    if lane.script.has_estimates {
        widgets::note(ui, msg!("numbers-scores"));
    } else if matches!(lane.subject, WatchedRun::Link { .. }) {
        widgets::note(ui, msg!("numbers-turns"));
    }
    if matches!(lane.subject, WatchedRun::Search { .. }) && !is_low {
        widgets::note(ui, msg!("run-work", count = count(lane.summary.expanded), time = widgets::brief(lane.time)));
    }
    // The stack needs the room more, and the File menu has both.
    if ui.clip_rect().height() > 600.0 {
        widgets::button_row(ui, desk, &[Command::Export, Command::ExportSteps, Command::ExportGif]);
    }
    let lit = entries(ui, lane, is_predicted, desk.settings().notation(), 1.0);
    if is_low {
        modes(ui);
    }
    lit
}

/// A run shows its results once it is over at `step`, and the best are picked out once all are.
pub(super) fn comparison(ui: &mut Ui, lanes: &[Lane], step: usize, scale: f32, desk: Desk) {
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
        let path = lane
            .summary
            .path
            .map_or([None; 3], |path| [Some(path.cost), Some(path.steps as f64), path.turns.map(|turns| turns as f64)]);
        [path, [lane.summary.expanded as f64, lane.record.peak.into(), lane.time.as_secs_f64()].map(Some)].concat()
    };
    ui.spacing_mut().interact_size.y = 18.0;
    let (are_all_over, size) = (lanes.iter().all(|lane| lane.is_over_at(step)), 13.5 * scale);
    Grid::new("comparison")
        .min_col_width(((ui.available_width() - 230.0 * scale) / 7.0).min(130.0 * scale))
        .spacing([14.0, 3.0])
        .show(ui, |ui| {
            for head in &heads {
                widgets::tipped(ui.label(RichText::new(head.to_string()).size(size).weak()), head);
            }
            ui.end_row();
            for lane in lanes {
                ui.label(RichText::new(lane.name().to_string()).size(size));
                for (column, value) in values(lane).into_iter().enumerate() {
                    let text = RichText::new(match (column, value) {
                        _ if !lane.is_over_at(step) => "…".to_owned(),
                        (_, None) => "—".to_owned(),
                        (0, Some(cost)) => widgets::cost(cost),
                        (5, _) => widgets::brief(lane.time),
                        (_, Some(number)) => count(number as usize),
                    });
                    let is_best = are_all_over
                        && value.is_some_and(|own| {
                            lanes.iter().filter_map(|other| values(other)[column]).all(|other| own <= other + 1e-9)
                        });
                    ui.label(if is_best {
                        text.font(theme::strong(size)).color(theme::good(ui))
                    } else {
                        text.size(size)
                    });
                }
                ui.end_row();
            }
        });
    legend(ui, lanes, desk);
}
