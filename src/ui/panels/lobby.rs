//! The ways to play, shown when no round is under way.

use egui::{Align2, Button, Color32, FontId, Rect, Ui, Vec2, vec2};

use crate::app::App;
use crate::app::command::Command;
use crate::grid::{Grid, Size};
use crate::link::campaign::Level;
use crate::link::{Board, Piece, Rules};
use crate::picture::Point;
use crate::picture::link::Look;
use crate::ui::board::Brush;
use crate::ui::{theme, widgets};

pub(super) fn show(ui: &mut Ui, app: &mut App) {
    let (rect, palette) = (ui.available_rect_before_wrap(), app.settings.style.palette());
    ui.painter().rect_filled(rect, 0, theme::color(palette.felt));
    let progress =
        msg!("lobby-progress", won = app.scores.campaign.min(Level::all().count()), levels = Level::all().count());
    let ways = [
        (Command::NewRound, msg!("round-classic"), msg!("lobby-classic"), 1),
        (Command::Campaign, msg!("lobby-campaign"), progress, 10),
        (Command::Daily, msg!("lobby-daily"), msg!("lobby-daily-about"), 9),
        (Command::ShowDesign, msg!("round-own"), msg!("lobby-own"), 14),
    ];
    let card = vec2(((rect.width() - 110.0) / 4.0).min(226.0), 244.0);
    let first = rect.center() - vec2(2.0 * card.x + 24.0, card.y / 2.0 - 40.0);
    ui.painter().text(
        rect.center() - vec2(0.0, 172.0),
        Align2::CENTER_CENTER,
        tr!("mode-link"),
        theme::strong(36.0),
        Color32::WHITE,
    );
    ui.painter().text(
        rect.center() - vec2(0.0, 128.0),
        Align2::CENTER_CENTER,
        tr!("lobby-rule"),
        FontId::proportional(15.5),
        Color32::from_white_alpha(220),
    );
    let board = Board::of(Grid::filled(Size::known(1, 1), Piece::EMPTY), Rules::default());
    for (index, (command, name, about, kind)) in ways.into_iter().enumerate() {
        let place = Rect::from_min_size(first + vec2((card.x + 16.0) * index as f32, 0.0), card);
        let mut inside = ui.new_child(egui::UiBuilder::new().max_rect(place));
        inside.visuals_mut().widgets.inactive.weak_bg_fill = ui.visuals().window_fill;
        widgets::commanding(&mut inside, app, command, Button::new("").min_size(card).corner_radius(14))
            .accessible_name(name.to_string());
        let mut shapes = Vec::new();
        for x in [-0.52, 0.52] {
            Look { board: &board, set: app.settings.tiles, palette }.piece(
                Piece(kind),
                Point { x, y: 0.0 },
                1.0,
                None,
                &mut shapes,
            );
        }
        let (painter, top) = (ui.painter(), place.center_top());
        Brush::in_square(painter, Rect::from_center_size(top + vec2(0.0, 66.0), Vec2::splat(68.0)), &shapes);
        painter.text(
            top + vec2(0.0, 134.0),
            Align2::CENTER_CENTER,
            name,
            theme::strong(19.0),
            ui.visuals().text_color(),
        );
        let mut job = egui::text::LayoutJob::simple(
            about.to_string(),
            FontId::proportional(13.0),
            ui.visuals().weak_text_color(),
            card.x - 32.0,
        );
        job.halign = egui::Align::Center;
        painter.galley(top + vec2(0.0, 158.0), painter.layout_job(job), Color32::PLACEHOLDER);
    }
}
