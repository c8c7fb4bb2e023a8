//! The fields that say how a book is set, for its dialog and for its panel.

use egui::Ui;

use super::widgets::{self, revise};
use crate::book::Setup;
use crate::picture::Finish;
use crate::text::Language;

/// Those that decide how large its mazes are made, and its title.
pub(super) fn main(ui: &mut Ui, setup: &mut Setup) {
    widgets::text_field(ui, msg!("field-title"), &mut setup.title, Finish::LONGEST_HEADING);
    revise(&mut setup.size, |size| widgets::choice(ui, msg!("field-page-size"), size));
    let had_usual_keys = setup.keys_per_page == Setup::usual_keys(setup.per_page);
    let per_page = |count| widgets::number(ui, msg!("field-per-page"), count, 1..=Setup::MOST_PER_PAGE);
    if revise(&mut setup.per_page, per_page) && had_usual_keys {
        setup.keys_per_page = Setup::usual_keys(setup.per_page);
    }
}

pub(super) fn more(ui: &mut Ui, setup: &mut Setup) {
    revise(&mut setup.keys_per_page, |count| widgets::number(ui, msg!("field-keys"), count, 0..=Setup::MOST_PER_PAGE));
    widgets::text_field(ui, msg!("field-byline"), &mut setup.byline, Finish::LONGEST_HEADING);
    revise(&mut setup.language, |own| widgets::combo(ui, msg!("menu-language"), own, &Language::ALL, Language::label));
    revise(&mut setup.is_one_sided, |is_on| widgets::check(ui, is_on, msg!("field-one-sided")));
    revise(&mut setup.has_title_page, |is_on| widgets::check(ui, is_on, msg!("field-title-page")));
}
