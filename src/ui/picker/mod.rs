//! Choosing a file: in the system's dialog, or in a built-in one where the system has none.

mod browser;
mod system;

use std::sync::Weak;
use std::sync::mpsc::{Receiver, TryRecvError};

use egui::Context;
use winit::window::Window;

use super::desk::Desk;
use super::dialogs::{self, Buttons};
use crate::app::action::AppAction;
use crate::app::files::{FileAction, Picked, Picking, QuestionAnswer};
use crate::text::Msg;
use browser::{Browser, Purpose};
use system::Reply;

fn title(picking: &Picking) -> Msg {
    match picking.output {
        _ if picking.wants_folder => msg!("picker-folder"),
        Some(_) => msg!("picker-save"),
        None => msg!("picker-open"),
    }
}

enum PickerState {
    Idle,
    System(Receiver<Reply>),
    BuiltIn(Browser),
}

pub(super) struct Picker {
    /// The real window. Without one, the system is not asked.
    parent: Weak<Window>,
    state: PickerState,
    /// System dialogs that are no longer waited for, but cannot be closed from here.
    abandoned: Vec<Receiver<Reply>>,
}

/// Stands in the window while the system's dialog is up, as a way out if that never shows.
fn wait_for_system(ctx: &Context, picking: &Picking) -> Option<Reply> {
    let answer = dialogs::modal(ctx, title(picking), 400.0, |ui| {
        ui.label(tr!("picker-waiting"));
        Buttons::of([(QuestionAnswer::No, msg!("cancel"))]).without_usual()
    });
    answer.map(|_| Reply::Cancelled)
}

impl Picker {
    pub(super) fn new(parent: Weak<Window>) -> Self {
        Self { parent, state: PickerState::Idle, abandoned: Vec::new() }
    }

    fn change_to(&mut self, state: PickerState) {
        if let PickerState::System(replied) = std::mem::replace(&mut self.state, state) {
            self.abandoned.push(replied);
        }
    }

    fn report_late_replies(&mut self, desk: Desk) {
        self.abandoned.retain(|replied| {
            let reply = replied.try_recv();
            if matches!(reply, Ok(Reply::Chosen(_))) {
                desk.send(AppAction::Fail(error!(Desktop, "picker-too-late")));
            }
            reply == Err(TryRecvError::Empty)
        });
    }

    pub(super) fn show(&mut self, ctx: &Context, picking: Option<&Picking>, desk: Desk) {
        self.report_late_replies(desk);
        let Some(picking) = picking else { return self.change_to(PickerState::Idle) };
        let reply = match &mut self.state {
            PickerState::Idle if let Some(parent) = self.parent.upgrade() => {
                self.state = PickerState::System(system::ask(ctx, &parent, title(picking).to_string(), picking));
                return ctx.request_repaint();
            }
            PickerState::Idle => Some(Reply::Missing),
            PickerState::System(replied) => match replied.try_recv() {
                Ok(reply) => Some(reply),
                Err(TryRecvError::Empty) => wait_for_system(ctx, picking),
                Err(TryRecvError::Disconnected) => Some(Reply::Missing),
            },
            PickerState::BuiltIn(browser) => browser.show(ctx, title(picking)),
        };
        let picked = match reply {
            None => return,
            Some(Reply::Missing) => {
                let folder = picking.folder.clone().unwrap_or_default();
                self.change_to(PickerState::BuiltIn(Browser::new(folder, picking.name.clone(), Purpose::of(picking))));
                return ctx.request_repaint();
            }
            Some(Reply::Cancelled) => None,
            Some(Reply::Chosen(path)) => Some(Picked { path, has_asked: matches!(self.state, PickerState::System(_)) }),
        };
        self.change_to(PickerState::Idle);
        desk.send(FileAction::Picked(picked));
    }
}
