//! The list of all commands, narrowed by typing.

use egui::{Button, Context, Key, Modifiers, RichText, TextEdit, Ui, vec2};

use super::{Buttons, DialogState, body_height, modal};
use crate::app::command::Command;
use crate::app::command_list::CommandList;
use crate::app::tabs::Tab;
use crate::choice::Choice;
use crate::ui::desk::Desk;
use crate::ui::{keys, menus, widgets};

/// Where a command can be had, if it is not one of those of what is showing.
fn home(command: Command, desk: Desk) -> Option<String> {
    let offers = |tab: Tab| desk.tabs().document(tab).offers(command);
    if offers(desk.tabs().active()) {
        return None;
    }
    Tab::ALL.into_iter().find(|&tab| offers(tab)).map(|tab| menus::command_showing(tab).label().to_string())
}

/// Tells whether it was clicked.
fn row(ui: &mut Ui, command: Command, (is_chosen, is_available): (bool, bool), follows: bool, desk: Desk) -> bool {
    let aside = home(command, desk).or_else(|| keys::shortcut_text(ui.ctx(), command)).unwrap_or_default();
    let button = Button::selectable(is_chosen, command.label().to_string()).right_text(RichText::new(aside).weak());
    let response = ui.add_enabled(is_available, button.min_size(vec2(ui.available_width(), 26.0)));
    if is_chosen && follows {
        response.scroll_to_me(None);
    }
    response.clicked()
}

pub(super) fn show(ctx: &Context, list: &mut CommandList, desk: Desk) -> DialogState {
    let mut run = None;
    let answer = modal(ctx, msg!("title-commands"), 480.0, |ui| {
        let presses = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
        let [ups, downs, enters] = [Key::ArrowUp, Key::ArrowDown, Key::Enter].map(presses);
        let field = TextEdit::singleline(&mut list.typed).hint_text(tr!("commands-hint"));
        let field = ui.add(field.margin(7).desired_width(f32::INFINITY)).accessible_name(tr!("commands-hint"));
        if !field.has_focus() {
            field.request_focus();
        }
        let matches = list.matches();
        let before = if field.changed() { 0 } else { list.chosen };
        list.chosen = (before + downs).saturating_sub(ups).min(matches.len().saturating_sub(1));
        let chosen = matches.get(list.chosen).copied();
        if enters > 0 {
            run = chosen.filter(|&command| list.is_available(command));
        }

        let area = widgets::scrolling_past((body_height(ctx) - 90.0).clamp(60.0, 340.0)).auto_shrink(false);
        area.id_salt("commands").show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for &command in &matches {
                let state = (chosen == Some(command), list.is_available(command));
                if row(ui, command, state, field.changed() || ups + downs > 0, desk) {
                    run = Some(command);
                }
            }
        });
        let about = chosen.map_or(Some(tr!("commands-none")), |command| command.label().tip());
        ui.add(egui::Label::new(RichText::new(about.unwrap_or_default()).size(12.5).weak()).truncate());
        Buttons::close().without_usual()
    });
    match run {
        Some(command) => DialogState::chosen(command),
        None if answer.is_some() => DialogState::Closed,
        None => DialogState::Open,
    }
}
