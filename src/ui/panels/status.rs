//! The status line, and the passing remarks above it.

use std::sync::Arc;

use egui::{Align, Align2, Area, Context, Frame, Id, Label, Layout, Order, ProgressBar, Rect, RichText, Ui, vec2};

use crate::app::action::AppAction;
use crate::app::jobs::Progress;
use crate::app::scene::Scene;
use crate::app::services::Toast;
use crate::app::tabs::Tabs;
use crate::text::Msg;
use crate::ui::board::{self, Canvas};
use crate::ui::desk::Desk;
use crate::ui::{theme, widgets};

fn advice(tabs: &Tabs) -> Option<Msg> {
    Some(match tabs.scene() {
        Scene::Lobby => return None,
        Scene::Predicting => msg!("advice-predict"),
        Scene::Watching | Scene::Replaying => msg!("advice-watch"),
        Scene::Editing | Scene::Walking | Scene::Playing | Scene::Arranging => tabs.shown().advice(),
    })
}

fn progress(ui: &mut Ui, job: &Progress, desk: Desk) {
    if widgets::tipped(ui.small_button(tr!("cancel")), &msg!("cancel")).clicked() {
        desk.send(AppAction::CancelJob);
    }
    ui.add(ProgressBar::new(job.share()).desired_width(120.0).desired_height(6.0).fill(theme::ACCENT));
    ui.label(job.task().label().to_string());
}

fn cell_and_advice(ui: &mut Ui, tabs: &Tabs, canvas: &Canvas, desk: Desk) {
    let is_by_keyboard = tabs.scene() == Scene::Editing && tabs.editor().is_some_and(|editor| editor.hand.shows_cursor);
    let point = if is_by_keyboard { Some(tabs.shown().cursor()) } else { canvas.pointed };
    if let Some(cell) = point.and_then(|point| board::describe(tabs, point, desk)) {
        let width = ui.label(cell.to_string()).rect.width();
        ui.add_space((190.0 - width).max(0.0));
    }
    if let Some(advice) = advice(tabs) {
        ui.add(Label::new(RichText::new(advice.to_string()).weak()).truncate());
    }
}

pub(super) fn line(ui: &mut Ui, tabs: &Tabs, job: Option<Arc<Progress>>, canvas: &Canvas, desk: Desk) {
    ui.style_mut().override_font_id = Some(egui::FontId::proportional(12.0));
    let height = if theme::is_low(ui.ctx()) { 18.0 } else { 24.0 };
    ui.spacing_mut().interact_size.y = height - 4.0;
    ui.allocate_ui_with_layout(vec2(ui.available_width(), height), Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 14.0;
        if let Some(job) = job.filter(|job| job.is_slow() && !job.is_blocking()) {
            progress(ui, &job, desk);
        } else if let Some((zoom, editor)) = canvas.zoom().zip(tabs.editor()) {
            ui.weak(tr!("status-zoom", zoom = if zoom < 10.0 { format!("{zoom:.2}") } else { format!("{zoom:.0}") }));
            ui.weak(editor.size.to_string());
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| cell_and_advice(ui, tabs, canvas, desk));
    });
}

/// A remark in a bubble, which clicks pass through.
fn bubble(ui: &mut Ui, text: &Msg, is_warning: bool, scale: f32) {
    let color = if is_warning { ui.visuals().warn_fg_color } else { ui.visuals().text_color() };
    Frame::popup(ui.style()).inner_margin(vec2(14.0, 8.0)).show(ui, |ui| {
        let label = ui.add(Label::new(RichText::new(text.to_string()).size(13.5 * scale * scale).color(color)).wrap());
        ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(egui::accesskit::Live::Polite));
    });
}

/// The round's `remark` comes lowest.
pub(super) fn toasts<'a>(
    ctx: &Context,
    canvas: Rect,
    toasts: impl DoubleEndedIterator<Item = &'a Toast>,
    remark: Option<&'a Msg>,
    scale: f32,
) {
    let toasts = toasts.map(|toast| (&toast.text, toast.is_warning)).chain(remark.map(|text| (text, false)));
    let mut foot = canvas.center_bottom() - vec2(0.0, 10.0);
    for (text, is_warning) in toasts.rev() {
        let area = Area::new(Id::unique(("toast", text.to_string())))
            .order(Order::Tooltip)
            .interactable(false)
            .pivot(Align2::CENTER_BOTTOM);
        let shown = area
            .fixed_pos(foot)
            .default_width((canvas.width() - 60.0).clamp(360.0, 560.0 * scale * scale))
            .show(ctx, |ui| bubble(ui, text, is_warning, scale));
        foot.y -= shown.response.rect.height() + 6.0;
    }
}
