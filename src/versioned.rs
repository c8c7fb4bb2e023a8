//! RON files that begin with their version. Boards, settings and scores each count their own.

use serde::de::{self, DeserializeOwned, Deserializer, IgnoredAny, MapAccess};
use serde::{Deserialize, Serialize};

use crate::Result;

/// A struct that is stored whole, with a `version` field.
pub(crate) trait Versioned: Serialize + DeserializeOwned {
    /// The name that the file begins with, which must be the struct's name for serde too.
    const NAME: &'static str;
    /// The highest version that this release reads.
    const VERSION: u32;

    /// The version is looked at first, as a newer file may not even parse.
    fn from_ron(text: &str) -> Result<Self> {
        match head::<Self>(text).version {
            Some(0) => return Err(error!(Malformed, "bad-ron", detail = "version: 0")),
            Some(version) if version > Self::VERSION.into() => {
                let version = version.to_string();
                return Err(error!(NewerVersion, "newer-version", version = version, known = Self::VERSION));
            }
            _ => {}
        }
        ron::from_str(text).map_err(|error| {
            let detail: String = error.code.to_string().chars().take(200).collect();
            error!(Malformed, "bad-ron", detail = detail).at(error.span.start.line, error.span.start.col)
        })
    }

    fn to_ron(&self) -> String {
        let style = ron::ser::PrettyConfig::new().new_line("\n");
        let fields = ron::ser::to_string_pretty(self, style).expect("strings, numbers and lists can always be written");
        format!("{}{fields}\n", Self::NAME)
    }
}

/// What a file says up to its version.
#[derive(Default)]
pub(crate) struct Head {
    pub(crate) first_field: Option<String>,
    version: Option<u64>,
}

/// Reads no further than the version, and keeps what it found even if the text then breaks off.
pub(crate) fn head<T: Versioned>(text: &str) -> Head {
    let mut head = Head::default();
    if let Ok(mut fields) = ron::Deserializer::from_str(text) {
        let _ = fields.deserialize_struct(T::NAME, &[], &mut head);
    }
    head
}

#[derive(Deserialize)]
#[serde(field_identifier)]
enum FieldName {
    #[serde(rename = "version")]
    Version,
    Other(String),
}

impl<'de> de::Visitor<'de> for &mut Head {
    type Value = ();

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a struct with a version")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> std::result::Result<(), A::Error> {
        while let Some(field) = fields.next_key()? {
            let FieldName::Other(name) = field else {
                self.first_field.get_or_insert_with(|| "version".to_owned());
                self.version = Some(fields.next_value()?);
                break;
            };
            self.first_field.get_or_insert(name);
            fields.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}
