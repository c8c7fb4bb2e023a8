//! Shorthand for messages, errors and named choices.

/// `msg!("key", name = value, …)` makes a `Msg`.
macro_rules! msg {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Msg::new($key)$(.with(stringify!($name), $value))*
    };
}

/// Like `msg!`, but put into words at once.
macro_rules! tr {
    ($($message:tt)+) => { msg!($($message)+).to_string() };
}

/// Like `msg!`, but makes an [`Error`](crate::Error) of the kind that comes first.
macro_rules! error {
    ($kind:ident, $($message:tt)+) => { $crate::Error::new($crate::ErrorKind::$kind, msg!($($message)+)) };
}

/// Declares an enum with its names, and derives `Choice`, `Display` and `FromStr` from them.
macro_rules! choices {
    ($(#[$meta:meta])* $vis:vis enum $name:ident in $group:literal {
        $($(#[$variant_meta:meta])* $variant:ident = $text:literal,)+
    }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        $(#[$meta])*
        $vis enum $name { $($(#[$variant_meta])* $variant,)+ }

        impl $crate::choice::Choice for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const GROUP: &'static str = $group;

            fn name(self) -> &'static str {
                match self { $(Self::$variant => $text,)+ }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad($crate::choice::Choice::name(*self))
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::Error;

            fn from_str(name: &str) -> $crate::Result<Self> {
                $crate::choice::Choice::named(name)
            }
        }
    };
}
