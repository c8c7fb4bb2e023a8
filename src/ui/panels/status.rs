//! The status line, and the passing remarks above it.

use egui::{Align, Align2, Area, Context, Frame, Id, Label, Layout, Order, ProgressBar, Rect, RichText, Ui, vec2};

use crate::app::edit::Tool;
use crate::app::{App, Scene};
use crate::formats::Mode;
use crate::text::Msg;
use crate::ui::board::{self, Canvas};
use crate::ui::{dialogs, theme, widgets};

fn advice(app: &App) -> Option<Msg> {
    Some(match (app.scene(), with_editor!(&app, editor => editor.tool)) {
        (Scene::Lobby, _) => return None,
        (Scene::Playing, _) => msg!("advice-play"),
        (Scene::Walking, _) => msg!("advice-walk"),
        (Scene::Watching | Scene::Replaying, _) => msg!("advice-watch"),
        (_, Tool::Check) => msg!("advice-check"),
        (_, Tool::Select) => msg!("advice-select"),
        _ => msg!("advice-draw"),
    })
}

pub(super) fn line(ui: &mut Ui, app: &mut App, canvas: &Canvas) {
    ui.style_mut().override_font_id = Some(egui::FontId::proportional(12.0));
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 24.0), Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 14.0;
        ui.spacing_mut().interact_size.y = 20.0;
        if let Some(job) = app.jobs.shown().filter(|job| dialogs::is_slow(job) && app.jobs.blocking().is_none()) {
            let (task, share) = (job.task, job.control.progress());
            if widgets::tipped(ui.small_button(tr!("cancel")), &msg!("cancel")).clicked() {
                app.cancel(task);
            }
            ui.add(ProgressBar::new(share).desired_width(120.0).desired_height(6.0).fill(theme::ACCENT));
            ui.label(task.label().to_string());
        } else if let Some(zoom) = canvas.zoom().filter(|_| app.mode == Mode::Maze || app.is_designing) {
            ui.weak(tr!("status-zoom", zoom = if zoom < 10.0 { format!("{zoom:.2}") } else { format!("{zoom:.0}") }));
            ui.weak(with_editor!(&app, editor => editor.size().to_string()));
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let keyboard = with_editor!(&app, editor => Some(editor.cursor).filter(|_| editor.shows_cursor && app.scene() == Scene::Editing));
            if let Some(cell) = keyboard.or(canvas.pointed).and_then(|pos| board::describe(app, pos)) {
                let width = ui.label(cell.to_string()).rect.width();
                ui.add_space((190.0 - width).max(0.0));
            }
            if let Some(advice) = advice(app) { ui.add(Label::new(RichText::new(advice.to_string()).weak()).truncate()); }
        });
    });
}

/// A remark in a bubble, which clicks pass through.
pub(super) fn bubble(ui: &mut Ui, text: &Msg, is_warning: bool) {
    let color = if is_warning { ui.visuals().warn_fg_color } else { ui.visuals().text_color() };
    Frame::popup(ui.style()).inner_margin(vec2(14.0, 8.0)).show(ui, |ui| {
        let label = ui.add(Label::new(RichText::new(text.to_string()).color(color)).wrap());
        ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(egui::accesskit::Live::Polite));
    });
}

pub(super) fn toasts(ctx: &Context, canvas: Rect, app: &App) {
    let remark = app.play.as_ref().filter(|_| app.scene() == Scene::Playing).and_then(|play| play.remark.as_ref());
    let toasts =
        app.toasts.iter().map(|toast| (&toast.text, toast.is_warning)).chain(remark.map(|(_, text)| (text, false)));
    let mut foot = canvas.center_bottom() - vec2(0.0, 10.0);
    for (text, is_warning) in toasts.rev() {
        let area = Area::new(Id::unique(("toast", text.to_string())))
            .order(Order::Tooltip)
            .interactable(false)
            .pivot(Align2::CENTER_BOTTOM);
        let shown = area
            .fixed_pos(foot)
            .default_width((canvas.width() - 60.0).min(560.0))
            .show(ctx, |ui| bubble(ui, text, is_warning));
        foot.y -= shown.response.rect.height() + 6.0;
    }
}
