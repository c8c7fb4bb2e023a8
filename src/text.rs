//! Messages as data, put into words by the Fluent files in `assets/locales` only when shown.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    English,
    Simplified,
    Traditional,
}

thread_local! {
    // Per thread, so that the window's language never leaks into a library user's errors.
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
}

impl Language {
    pub(crate) const ALL: [Self; 3] = [Self::English, Self::Simplified, Self::Traditional];

    /// The name by which the settings know it.
    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Simplified => "zh-Hans",
            Self::Traditional => "zh-Hant",
        }
    }

    pub(crate) fn tagged(tag: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(tag))
    }

    pub(crate) fn label(self) -> Msg {
        match self {
            Self::English => msg!("language-en"),
            Self::Simplified => msg!("language-zh-Hans"),
            Self::Traditional => msg!("language-zh-Hant"),
        }
    }

    /// The language for a system locale such as `zh_TW.UTF-8` or `zh-Hans-HK`.
    fn of_locale(locale: &str) -> Self {
        let locale = locale.to_ascii_lowercase();
        let parts: Vec<_> = locale.split(['-', '_', '.', '@']).collect();
        let has = |names: &[&str]| parts.iter().any(|part| names.contains(part));
        match parts[0] {
            "zh" if has(&["hans"]) => Self::Simplified,
            "zh" if has(&["hant", "tw", "hk", "mo"]) => Self::Traditional,
            "zh" => Self::Simplified,
            _ => Self::English,
        }
    }

    pub(crate) fn of_system() -> Self {
        sys_locale::get_locale().map_or(Self::English, |locale| Self::of_locale(&locale))
    }

    pub(crate) fn use_on_this_thread(self) {
        CURRENT.set(self);
    }

    /// Does some work whose words are in this language.
    pub(crate) fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self);
        let done = work();
        CURRENT.set(before);
        done
    }

    pub(crate) fn current() -> Self {
        CURRENT.get()
    }

    fn source(self) -> &'static str {
        match self {
            Self::English => include_str!("../assets/locales/en.ftl"),
            Self::Simplified => include_str!("../assets/locales/zh-Hans.ftl"),
            Self::Traditional => include_str!("../assets/locales/zh-Hant.ftl"),
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 3] = [const { OnceLock::new() }; 3];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.tag().parse().into_iter().collect());
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(
                FluentResource::try_new(self.source().to_owned()).unwrap_or_else(|(resource, _)| resource),
            );
            bundle
        })
    }
}

/// A value that fills a gap in a message.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Arg {
    Text(String),
    Count(i64),
    Message(Msg),
}

macro_rules! counts_are_args {
    ($($number:ty),+) => {$(
        impl From<$number> for Arg {
            fn from(count: $number) -> Self {
                Self::Count(count.try_into().unwrap_or(i64::MAX))
            }
        }
    )+};
}
counts_are_args!(u32, u64, usize);

impl From<i32> for Arg {
    fn from(count: i32) -> Self {
        Self::Count(count.into())
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Msg> for Arg {
    fn from(message: Msg) -> Self {
        Self::Message(message)
    }
}

/// A message key with its arguments. `Display` gives it in this thread's language.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Msg {
    key: Cow<'static, str>,
    args: Vec<(&'static str, Arg)>,
}

impl Msg {
    pub(crate) fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self { key: key.into(), args: Vec::new() }
    }

    pub(crate) fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.push((name, value.into()));
        self
    }

    pub(crate) fn key(&self) -> &str {
        &self.key
    }

    /// The longer explanation that goes with this message, if it has one.
    pub(crate) fn tip(&self) -> Option<String> {
        self.format(Some("tip"))
    }

    fn format(&self, attribute: Option<&str>) -> Option<String> {
        let bundle = CURRENT.get().bundle();
        let message = bundle.get_message(&self.key)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let mut args = FluentArgs::new();
        for (name, value) in &self.args {
            match value {
                Arg::Text(text) => args.set(*name, text.as_str()),
                Arg::Count(count) => args.set(*name, *count),
                Arg::Message(inner) => args.set(*name, inner.to_string()),
            }
        }
        let mut faults = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&args), &mut faults).into_owned();
        debug_assert!(faults.is_empty(), "{}: {faults:?}", self.key);
        Some(text)
    }
}

impl fmt::Display for Msg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.format(None).as_deref().unwrap_or(&self.key))
    }
}

#[cfg(test)]
mod tests;
