//! The frame of every dialog: a title, a body that scrolls, and a row of buttons that stays in view.

use egui::{Align, Context, Event, Frame, Id, Key, Layout, Modal, Modifiers, Ui, vec2};

use crate::app::files::QuestionAnswer;
use crate::text::Msg;
use crate::ui::keys::canvas_id;
use crate::ui::{theme, widgets};

/// A dialog's buttons, from the right.
pub(in crate::ui) struct Buttons {
    choices: Vec<(QuestionAnswer, Msg)>,
    /// Whether the first is the one that Enter presses.
    has_usual: bool,
    /// Whether the dialog can be answered with more than No.
    is_enabled: bool,
}

impl Buttons {
    pub(in crate::ui) fn of(choices: impl Into<Vec<(QuestionAnswer, Msg)>>) -> Self {
        Self { choices: choices.into(), has_usual: true, is_enabled: true }
    }

    pub(in crate::ui) fn confirm(yes: Msg) -> Self {
        Self::of([(QuestionAnswer::Yes, yes), (QuestionAnswer::No, msg!("cancel"))])
    }

    pub(super) fn close() -> Self {
        Self::of([(QuestionAnswer::No, msg!("close"))])
    }

    pub(in crate::ui) fn enabled_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// For a dialog that Enter must not answer.
    pub(in crate::ui) fn without_usual(self) -> Self {
        Self { has_usual: false, ..self }
    }

    fn show(&self, ui: &mut Ui) -> Option<QuestionAnswer> {
        let mut answer = None;
        let is_entered = is_entered(ui);
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 30.0), Layout::right_to_left(Align::Center), |ui| {
            for (index, (choice, name)) in self.choices.iter().enumerate() {
                let (size, is_usual) = (vec2(88.0, 30.0), self.has_usual && index == 0);
                let (button, keys) = match choice {
                    _ if is_usual => (widgets::accented(name, size), "  (Enter)"),
                    QuestionAnswer::No => (widgets::centred(name.to_string(), size), "  (Esc)"),
                    _ => (widgets::centred(name.to_string(), size), ""),
                };
                let is_enabled = self.is_enabled || *choice == QuestionAnswer::No;
                let is_clicked = ui.add_enabled(is_enabled, button).on_hover_text(format!("{name}{keys}")).clicked();
                if is_clicked || is_usual && is_enabled && is_entered {
                    answer = Some(*choice);
                }
            }
        });
        answer
    }
}

/// Whether Enter was pressed for the dialog as a whole. A held key repeats, and must not answer the next dialog too.
fn is_entered(ui: &Ui) -> bool {
    let is_fresh_enter =
        |event: &Event| matches!(event, Event::Key { key: Key::Enter, pressed: true, repeat: false, .. });
    let has_no_control = ui.memory(|memory| memory.focused().is_none_or(|id| id == canvas_id()));
    ui.input(|input| input.events.iter().any(is_fresh_enter))
        && has_no_control
        && !egui::Popup::is_any_open(ui.ctx())
        && !ui.is_sizing_pass()
}

/// The margin inside a dialog, and the gap between its parts.
fn spacing(ctx: &Context) -> (i8, f32) {
    if theme::is_low(ctx) { (12, 6.0) } else { (20, 8.0) }
}

/// The height that a dialog's body has before it scrolls.
pub(in crate::ui) fn body_height(ctx: &Context) -> f32 {
    let around = if theme::is_low(ctx) { 112.0 } else { 160.0 };
    ctx.content_rect().height() - around
}

/// Shows a dialog, and gives its answer once there is one. Escape answers No.
pub(in crate::ui) fn modal(
    ctx: &Context,
    title: Msg,
    width: f32,
    body: impl FnOnce(&mut Ui) -> Buttons,
) -> Option<QuestionAnswer> {
    modal_contents(ctx, title, width, Box::new(body))
}

fn modal_contents(ctx: &Context, title: Msg, width: f32, body: widgets::Contents<Buttons>) -> Option<QuestionAnswer> {
    /// Keeps the body clear of its scroll bar.
    const GUTTER: f32 = 10.0;
    let (had_popup, (margin, gap)) = (egui::Popup::is_any_open(ctx), spacing(ctx));
    let frame = Frame::window(&ctx.global_style()).inner_margin(margin);
    let shown = Modal::new(Id::unique(("dialog", title.key()))).frame(frame).show(ctx, |ui| {
        let width = (width + GUTTER).min(ctx.content_rect().width() - 2.0 * f32::from(margin) - 20.0);
        ui.set_width(width);
        ui.spacing_mut().item_spacing.y = gap;
        ui.add(egui::Label::new(egui::RichText::new(title.to_string()).heading()).truncate());
        let buttons =
            widgets::scrolled(ui, widgets::scrolling_past(body_height(ctx)).auto_shrink([false, true]), |ui| {
                ui.set_width(width - GUTTER);
                body(ui)
            });
        ui.add_space(gap - 2.0);
        buttons.show(ui)
    });
    let is_dismissed = !had_popup && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
    shown.inner.or(is_dismissed.then_some(QuestionAnswer::No))
}
