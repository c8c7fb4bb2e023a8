//! What is chosen for a book as a whole.

use crate::Result;
use crate::picture::{Finish, Paper};
use crate::text::Language;

/// In points.
pub(super) const INCH: f32 = 72.0;

choices! {
    pub(crate) enum PageSize in "paper" {
        A4 = "a4",
        Letter = "letter",
        SixByNine = "6x9",
        EightByTen = "8x10",
        LetterTrim = "8.5x11",
    }
}

impl PageSize {
    /// Width and height.
    pub(crate) fn points(self) -> (f32, f32) {
        match self {
            Self::A4 => Paper::A4.size(),
            Self::Letter | Self::LetterTrim => Paper::Letter.size(),
            Self::SixByNine => (6.0 * INCH, 9.0 * INCH),
            Self::EightByTen => (8.0 * INCH, 10.0 * INCH),
        }
    }

    /// Whether a printer binds it and cuts it to this size. The others are loose sheets.
    pub(crate) fn is_trim(self) -> bool {
        !matches!(self, Self::A4 | Self::Letter)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setup {
    pub(crate) title: String,
    /// An author or a dedication, under the title.
    pub(crate) byline: String,
    pub(crate) size: PageSize,
    pub(crate) per_page: usize,
    /// With 0, the book has no keys.
    pub(crate) keys_per_page: usize,
    /// Whether the back of each page of puzzles stays empty, since a felt pen shows through.
    pub(crate) is_one_sided: bool,
    pub(crate) has_title_page: bool,
    pub(crate) language: Language,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            title: String::new(),
            byline: String::new(),
            size: PageSize::A4,
            per_page: 1,
            keys_per_page: 4,
            is_one_sided: false,
            has_title_page: true,
            language: Language::current(),
        }
    }
}

impl Setup {
    pub(crate) const MOST_PER_PAGE: usize = 12;

    pub(crate) fn usual_keys(per_page: usize) -> usize {
        if per_page == 1 { 4 } else { per_page.max(6) }
    }

    pub(crate) fn language_tagged(tag: &str) -> Result<Language> {
        Language::tagged(tag).ok_or_else(|| error!(BadArgument, "bad-language", tag = tag))
    }

    pub(crate) fn check(&self) -> Result<()> {
        if self.per_page == 0 || self.per_page.max(self.keys_per_page) > Self::MOST_PER_PAGE {
            return Err(error!(BadArgument, "book-per-page", most = Self::MOST_PER_PAGE));
        } else if [&self.title, &self.byline].iter().any(|text| text.chars().count() > Finish::LONGEST_HEADING) {
            return Err(error!(TooLarge, "title-limit", most = Finish::LONGEST_HEADING));
        }
        Ok(())
    }

    pub(crate) fn shown_title(&self) -> String {
        match self.title.trim() {
            "" => self.language.during(|| tr!("book-title")),
            title => title.to_owned(),
        }
    }
}
