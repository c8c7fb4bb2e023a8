//! The preview in which a person checks, and mends, what was found in a picture.

use egui::{Button, Context, Image, RichText, Slider, Ui, Vec2, vec2};

use super::{Buttons, body_height, modal, readings};
use crate::app::files::{self, FileAction, MendAction, MendTool, Previewing, QuestionAnswer};
use crate::choice::Choice;
use crate::formats::{Content, Doubt, Mode, Options};
use crate::link::{Board, Piece};
use crate::ui::board::{FOUND_WALL, PreviewCanvas};
use crate::ui::desk::Desk;
use crate::ui::widgets::{self, revise};
use crate::ui::{photos, theme};
use crate::vision::Hints;

const FORM_WIDTH: f32 = 290.0;

fn tools(ui: &mut Ui, previewing: &Previewing, desk: Desk) {
    let mending = previewing.mending();
    ui.horizontal_wrapped(|ui| {
        for &tool in MendTool::all_for(previewing.options().mode) {
            let button = Button::selectable(tool == mending.tool(), tool.label().to_string()).frame_when_inactive(true);
            if widgets::tipped(ui.add(button), &tool.label()).clicked() {
                desk.send(FileAction::Mend(MendAction::TakeUp(tool)));
            }
        }
        ui.add_space(8.0);
        if widgets::tipped(ui.add_enabled(mending.can_undo(), Button::new(tr!("do-undo"))), &msg!("do-undo")).clicked()
        {
            desk.send(FileAction::Mend(MendAction::Undo));
        }
        if previewing.is_reading() {
            ui.spinner();
        }
    });
}

fn maze_fields(ui: &mut Ui, hints: &mut Hints, doubts: &[Doubt]) {
    let found = doubts.iter().find_map(|doubt| if let Doubt::Threshold(level) = doubt { Some(*level) } else { None });
    let mut threshold = hints.threshold.or(found).unwrap_or(128);
    if widgets::field(ui, msg!("field-threshold"), |ui| ui.add(Slider::new(&mut threshold, 1..=254))).changed() {
        hints.threshold = Some(threshold);
    }
    if widgets::check(ui, hints.threshold.is_none(), msg!("field-own-threshold")).is_some() {
        hints.threshold = hints.threshold.xor(Some(threshold));
    }
    revise(&mut hints.invert, |is_on| widgets::check(ui, is_on, msg!("field-invert")));
    revise(&mut hints.is_per_pixel, |is_on| widgets::check(ui, is_on, msg!("field-per-pixel")));
}

/// Each kind's face and count. Gives the one that was clicked.
fn kinds(ui: &mut Ui, board: &Board) -> Option<Piece> {
    let (census, mut chosen) = (board.census(), None);
    ui.horizontal_wrapped(|ui| {
        (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding) = (Vec2::splat(3.0), Vec2::splat(2.0));
        for (&piece, &count) in &census {
            let Some(face) = board.faces.get(&piece) else { continue };
            let (image, text) =
                (Image::new((photos::texture(ui.ctx(), face), Vec2::splat(28.0))), RichText::new(count.to_string()));
            let alarm = ui.visuals().error_fg_color;
            let button = match count % 2 {
                0 => Button::new((image, text)),
                _ => Button::new((image, text.color(alarm).font(theme::strong(14.0)))).stroke((2.0, alarm)),
            };
            let name = msg!("kind-count", kind = board.name(piece), count = count);
            let response = widgets::tipped(ui.add(button.gap(3.0).min_size(vec2(54.0, 32.0))), &name);
            if response.accessible_name(name.to_string()).clicked() {
                chosen = Some(piece);
            }
        }
    });
    let unused = Piece(census.keys().last().map_or(1, |last| last.0 + 1));
    ui.horizontal_wrapped(|ui| {
        for (piece, name) in
            [(unused, msg!("mend-new-kind")), (Piece::EMPTY, msg!("cell-empty")), (Piece::STONE, msg!("cell-stone"))]
        {
            if widgets::tipped(ui.button(name.to_string()), &name).clicked() {
                chosen = Some(piece);
            }
        }
    });
    chosen
}

fn verdict(ui: &mut Ui, preview: &files::Preview, hints: &Hints) {
    let (warning, has_course) =
        (ui.visuals().warn_fg_color, preview.tracing.as_ref().map(|tracing| tracing.course.is_some()));
    match (preview.content(), has_course) {
        (Err(error), _) => drop(ui.colored_label(warning, error.to_string())),
        (Ok(Content::Rooms(maze)), _) => {
            widgets::headline(ui, msg!("picture-rooms", size = maze.lattice.size()), theme::good(ui))
        }
        _ if preview.wants_clicks() && hints.start.is_none() => {
            widgets::headline(ui, msg!("picture-click-start"), warning)
        }
        _ if preview.wants_clicks() && hints.goal.is_none() => {
            widgets::headline(ui, msg!("picture-click-goal"), warning)
        }
        _ if preview.doubts.contains(&Doubt::NotAMaze) => widgets::headline(ui, msg!("picture-no-maze"), warning),
        (_, Some(true)) if preview.wants_clicks() => widgets::headline(ui, msg!("picture-check-route"), warning),
        (_, Some(true)) => widgets::headline(ui, msg!("result-found"), theme::good(ui)),
        (_, Some(false)) => widgets::headline(ui, msg!("result-no-path"), ui.visuals().error_fg_color),
        (Ok(Content::Link(board)), _) if board.odd_kinds().is_some() => {
            widgets::headline(ui, msg!("picture-unpaired"), warning)
        }
        _ => widgets::headline(ui, msg!("picture-paired"), theme::good(ui)),
    }
    preview.notices().iter().take(7).for_each(|notice| widgets::note(ui, notice));
    if has_course.is_some() {
        widgets::legend(ui, [(FOUND_WALL, msg!("legend-found-walls"))]);
    }
}

fn form(ui: &mut Ui, options: &mut Options, previewing: &Previewing, preview: &files::Preview, desk: Desk) {
    revise(&mut options.mode, |mode| widgets::segments(ui, mode, widgets::labelled()));
    if options.mode == Mode::Maze {
        let before = (options.picture.clone(), options.costs);
        maze_fields(ui, &mut options.picture, &preview.doubts);
        revise(&mut options.costs, |is_on| widgets::check(ui, is_on, msg!("field-shades")));
        if before != (options.picture.clone(), options.costs) {
            options.picture.reading = None;
        }
        revise(&mut options.picture.wants_thin_walls, |is_on| widgets::check(ui, is_on, msg!("field-thin-walls")));
    } else if let Ok(Content::Link(board)) = preview.content() {
        let is_picked = previewing.mending().picked().is_some();
        widgets::note(ui, if is_picked { msg!("mend-give") } else { msg!("mend-pick-first") });
        desk.send_changed(kinds(ui, board), |piece| FileAction::Mend(MendAction::Give(piece)));
    }
    widgets::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        verdict(ui, preview, &options.picture);
    });
    readings::show(ui, preview, 126.0, options);
}

pub(super) fn show(
    ctx: &Context,
    previewing: &Previewing,
    canvas: &mut PreviewCanvas,
    desk: Desk,
) -> Option<QuestionAnswer> {
    let mut options = previewing.options().clone();
    let Some((preview, photo)) = previewing.preview().and_then(|preview| Some((preview, preview.picture.as_ref()?)))
    else {
        return modal(ctx, msg!("busy-reading"), 320.0, |ui| {
            ui.spinner();
            Buttons::of([(QuestionAnswer::No, msg!("cancel"))]).without_usual()
        });
    };
    let height = body_height(ctx).min(860.0) - 4.0;
    let answer = modal(ctx, previewing.title(), 1240.0, |ui| {
        ui.horizontal_top(|ui| {
            let width = FORM_WIDTH.min(0.42 * ui.available_width());
            ui.vertical(|ui| {
                ui.set_width(width);
                let area = widgets::scrolling_past(height).id_salt("form").auto_shrink([false, true]);
                widgets::scrolled(ui, area, |ui| form(ui, &mut options, previewing, preview, desk));
            });
            ui.add_space(6.0);
            ui.vertical(|ui| {
                tools(ui, previewing, desk);
                ui.add(
                    egui::Label::new(
                        RichText::new(previewing.mending().tool().label().tip().unwrap_or_default()).size(12.5).weak(),
                    )
                    .truncate(),
                );
                let size = vec2(ui.available_width(), height - ui.min_rect().height() - ui.spacing().item_spacing.y);
                match &preview.redrawn {
                    Some(rooms) => {
                        let whole = vec2(rooms.size().cols() as f32, rooms.size().rows() as f32);
                        ui.add_sized(
                            size,
                            Image::new((photos::texture(ui.ctx(), rooms), whole * (size / whole).min_elem())),
                        );
                    }
                    None => canvas.light_table.show(ui, size, photo, previewing, desk),
                }
            });
        });
        Buttons::confirm(msg!("picker-choose")).enabled_if(previewing.is_ready() && options == *previewing.options())
    });
    if options != *previewing.options() {
        desk.send(FileAction::Reread(options));
    }
    answer
}
