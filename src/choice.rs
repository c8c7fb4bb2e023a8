//! Enums that people choose from by name, on the command line, in files and in the window.

use crate::text::Msg;

/// A closed list of named options.
pub(crate) trait Choice: Copy + PartialEq + 'static {
    const ALL: &'static [Self];
    /// The start of each option's message key.
    const GROUP: &'static str;

    /// The stable name used by flags and files.
    fn name(self) -> &'static str;

    fn named(name: &str) -> crate::Result<Self> {
        let found = Self::ALL.iter().copied().find(|choice| choice.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| not_among(name, &mut Self::ALL.iter().map(|choice| choice.name())))
    }

    fn label(self) -> Msg {
        Msg::new(format!("{}-{}", Self::GROUP, self.name().replace('.', "-")))
    }
}

fn not_among(name: &str, names: &mut dyn Iterator<Item = &'static str>) -> crate::Error {
    let names: Vec<&str> = names.collect();
    error!(BadArgument, "unknown-choice", name = name, names = names.join(", "))
}
