//! Every command in one list, to be found by typing.

use super::command::Command;
use crate::choice::Choice;
use crate::sorting::Arrange;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CommandList {
    pub(crate) typed: String,
    /// The row that Enter runs.
    pub(crate) chosen: usize,
    /// Those that could be given when the list opened. A round pauses under it, which would hide some.
    available: Vec<Command>,
}

/// How well a command answers to some words, the lower the better. English names work in every language.
fn rank(command: Command, typed: &str) -> Option<u8> {
    let name = format!("{} {}", command.label(), command.name().replace('-', " ")).to_lowercase();
    let with_tip = format!("{name} {}", command.label().tip().unwrap_or_default().to_lowercase());
    let has_all = |text: &str| typed.split_whitespace().all(|word| text.contains(word));
    match typed {
        _ if name.starts_with(typed) => Some(0),
        _ if has_all(&name) => Some(1),
        _ if has_all(&with_tip) => Some(2),
        _ => None,
    }
}

impl CommandList {
    pub(super) fn new(can: impl Fn(Command) -> bool) -> Self {
        Self {
            typed: String::new(),
            chosen: 0,
            available: Command::ALL.iter().copied().filter(|&own| can(own)).collect(),
        }
    }

    pub(crate) fn is_available(&self, command: Command) -> bool {
        self.available.contains(&command)
    }

    /// Those that can be given come first.
    pub(crate) fn matches(&self) -> Vec<Command> {
        let typed = self.typed.trim().to_lowercase();
        let is_only_a_key =
            |own: Command| own.side().is_some() || [Command::Act, Command::Back, Command::Commands].contains(&own);
        let listed = Command::ALL.iter().copied().filter(|&command| !is_only_a_key(command));
        let mut ranked: Vec<(Command, u8)> =
            listed.filter_map(|command| Some((command, rank(command, &typed)?))).collect();
        ranked.arrange_by_key(|&(command, rank)| (!self.is_available(command), rank));
        ranked.into_iter().map(|(command, _)| command).collect()
    }
}
