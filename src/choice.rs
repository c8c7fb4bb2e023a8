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
        let mut names = Self::ALL.iter().map(|choice| choice.name());
        Ok(Self::ALL[place_of(name, &mut names)?])
    }

    fn label(self) -> Msg {
        Msg::new(format!("{}-{}", Self::GROUP, self.name().replace('.', "-")))
    }
}

fn place_of(name: &str, names: &mut dyn Iterator<Item = &'static str>) -> crate::Result<usize> {
    let names: Vec<&str> = names.collect();
    let place = names.iter().position(|own| own.eq_ignore_ascii_case(name));
    place.ok_or_else(|| error!(BadArgument, "unknown-choice", name = name, names = names.join(", ")))
}
