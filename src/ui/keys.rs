//! Keys to actions, and chords to the text that menus show.

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use super::photos::photo_of;
use crate::app::action::{Action, AppAction, Input};
use crate::app::command::{Chord, Command};
use crate::app::files::FileAction;

/// The board's canvas, which has the keyboard unless a control has.
pub(super) fn canvas_id() -> egui::Id {
    egui::Id::unique("board")
}

/// What a key or clipboard event means to the app, unless a dialog or a focused control has a claim on it.
pub(super) fn action_for(ctx: &Context, event: &Event, is_covered: bool) -> Option<Action> {
    let is_typing = ctx.text_edit_focused();
    match event {
        Event::Key { key: Key::Q, pressed: true, modifiers, .. } if modifiers.command_only() => {
            Some(FileAction::Quit.into())
        }
        _ if is_covered => None,
        Event::Copy if !is_typing => Some(Command::Copy.into()),
        Event::Cut if !is_typing => Some(Command::Cut.into()),
        Event::Paste(text) if !is_typing => Some(Input::Paste(text.clone()).into()),
        Event::PasteImage(image) if !is_typing => Some(match photo_of(image) {
            Ok(photo) => FileAction::PastePicture(photo).into(),
            Err(error) => AppAction::Fail(error).into(),
        }),
        Event::Key { key, pressed: true, modifiers, repeat, .. } if !modifiers.alt => {
            let is_function = key.name().len() > 1 && key.name().starts_with('F');
            let is_for_control =
                matches!(key, Key::Space | Key::Enter | Key::Escape | Key::Home | Key::End) || is_arrow(*key);
            let control_has_focus = ctx.memory(|memory| memory.focused()).is_some_and(|id| id != canvas_id());
            let is_taken = if is_typing {
                !(is_function || modifiers.command && matches!(key, Key::S | Key::O | Key::N | Key::K))
            } else {
                control_has_focus && is_for_control
            };
            let may_repeat = is_arrow(*key) || matches!(key, Key::Z | Key::Y | Key::Plus | Key::Equals | Key::Minus);
            (!is_taken && (may_repeat || !repeat))
                .then(|| Input::Key(Chord { ctrl: modifiers.command, shift: modifiers.shift, key: key.name() }).into())
        }
        _ => None,
    }
}

/// Whether a dialog would act on it too.
pub(super) fn could_answer(event: &Event) -> bool {
    matches!(event, Event::Key { key: Key::Enter | Key::Space | Key::Escape, .. } | Event::Paste(_))
}

fn is_arrow(key: Key) -> bool {
    matches!(key, Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown)
}

pub(super) fn shortcut_text(ctx: &Context, command: Command) -> Option<String> {
    let chord = command.chords().next()?;
    let key = Key::from_name(chord.key)?;
    let modifiers = Modifiers { command: chord.ctrl, shift: chord.shift, ..Modifiers::NONE };
    Some(match key {
        Key::ArrowLeft => "←".to_owned(),
        Key::ArrowRight => "→".to_owned(),
        Key::ArrowUp => "↑".to_owned(),
        Key::ArrowDown => "↓".to_owned(),
        Key::Plus => "+".to_owned(),
        Key::Minus => "−".to_owned(),
        Key::Escape => "Esc".to_owned(),
        _ => ctx.format_shortcut(&KeyboardShortcut::new(modifiers, key)),
    })
}
