//! Tile sets and backgrounds, chosen from previews.

use egui::{Align2, Color32, Context, Rect, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::{DialogState, page};
use crate::app::action::AppAction;
use crate::app::store::settings::Setting;
use crate::choice::Choice;
use crate::grid::{Grid, Size};
use crate::link::{Board, Piece, Rules};
use crate::picture::Point;
use crate::picture::backdrop::Backdrop;
use crate::picture::link::{TilePainter, TileSet};
use crate::text::Msg;
use crate::ui::board::Brush;
use crate::ui::desk::Desk;
use crate::ui::{backdrop, theme, widgets};

const CARD: Vec2 = vec2(176.0, 92.0);
const CAPTION: f32 = 24.0;

/// Tells whether it was clicked.
fn card(ui: &mut Ui, name: Msg, is_chosen: bool, paint: impl FnOnce(&Ui, Rect)) -> bool {
    let (rect, response) = ui.allocate_exact_size(CARD, Sense::click());
    response.widget_info(|| WidgetInfo::selected(egui::Role::RadioButton, true, is_chosen, &name));
    let picture = rect.with_max_y(rect.bottom() - CAPTION).shrink(4.0);
    paint(ui, picture);
    let ring = match response.hovered() || response.has_focus() {
        true if response.has_focus() || !is_chosen => ui.visuals().text_color(),
        _ if is_chosen => theme::ACCENT,
        _ => Color32::TRANSPARENT,
    };
    ui.painter().rect_stroke(picture.expand(4.0), 12, (2.5, ring), StrokeKind::Inside);
    let font = if is_chosen { theme::strong(13.0) } else { egui::FontId::proportional(13.0) };
    ui.painter().text(
        rect.center_bottom() - vec2(0.0, CAPTION / 2.0),
        Align2::CENTER_CENTER,
        &name,
        font,
        ui.visuals().text_color(),
    );
    widgets::tipped(response, &name).clicked()
}

fn sample(ui: &Ui, rect: Rect, look: TilePainter, desk: Desk) {
    backdrop::paint(ui, rect, 8, backdrop::chosen(None, desk), desk);
    let mut shapes = Vec::new();
    for (kind, x) in (1..).zip([-1.5, -0.5, 0.5, 1.5]) {
        look.piece(
            Piece(if look.own_faces.is_empty() { kind + 4 } else { kind }),
            Point { x, y: 0.0 },
            1.0,
            None,
            &mut shapes,
        );
    }
    Brush::in_cell(ui.painter(), Rect::from_center_size(rect.center(), Vec2::splat(40.0)), &shapes);
}

fn tile_sets(ui: &mut Ui, desk: Desk) {
    let board = Board::of(Grid::filled(Size::known(1, 1), Piece::EMPTY), Rules::default());
    let (settings, worn) = (desk.settings(), desk.look(&board));
    for &set in TileSet::ALL {
        let look = TilePainter::new(&board, set, desk.palette());
        if card(ui, set.label(), set == settings.tiles && settings.own_tiles.is_none(), |ui, rect| {
            sample(ui, rect, look, desk)
        }) {
            desk.send(Setting::Tiles(set));
            desk.send(Setting::OwnTiles(None));
        }
    }
    let paint_own = |ui: &Ui, rect: Rect| match worn.own_faces {
        [] => {
            ui.painter().rect_filled(rect, 8, ui.visuals().extreme_bg_color);
            let folder = widgets::drawing(ui, crate::ui::icons::FOLDER, 30.0).tint(ui.visuals().weak_text_color());
            folder.paint_at(ui, Rect::from_center_size(rect.center(), Vec2::splat(30.0)));
        }
        _ => sample(ui, rect, worn, desk),
    };
    if card(ui, msg!("looks-own"), settings.own_tiles.is_some(), paint_own) {
        desk.send(AppAction::Browse);
    }
}

fn backdrops(ui: &mut Ui, desk: Desk) {
    let chosen = desk.settings().backdrop();
    let paint_all = |ui: &Ui, rect: Rect| {
        let each = [Backdrop::Grove, Backdrop::Mountains, Backdrop::Lanterns, Backdrop::Glacier];
        for (place, own) in (0u8..).zip(each) {
            let size = vec2(rect.width() / 4.0, rect.height());
            backdrop::paint(
                ui,
                Rect::from_min_size(rect.min + vec2(size.x * f32::from(place), 0.0), size).shrink2(vec2(1.0, 0.0)),
                6,
                own,
                desk,
            );
        }
    };
    if card(ui, msg!("looks-follow"), chosen.is_none(), paint_all) {
        desk.send(Setting::Backdrop(None));
    }
    for &own in Backdrop::ALL {
        if card(ui, own.label(), chosen == Some(own), |ui, rect| backdrop::paint(ui, rect, 8, own, desk)) {
            desk.send(Setting::Backdrop(Some(own)));
        }
    }
}

pub(super) fn show(ctx: &Context, desk: Desk) -> DialogState {
    page(ctx, msg!("title-looks"), 4.0 * CARD.x + 20.0, |ui| {
        widgets::section(ui, msg!("section-tile-sets"));
        ui.horizontal_wrapped(|ui| tile_sets(ui, desk));
        widgets::section(ui, msg!("section-backdrops"));
        ui.horizontal_wrapped(|ui| backdrops(ui, desk));
    })
}
