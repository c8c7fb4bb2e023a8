//! The fonts, and the language that they allow.

use std::sync::Arc;

use egui::epaint::text::{FallbackRequest, FontProvider, VariationCoords};
use egui::{Context, FontData, FontDefinitions, FontFamily, FontTweak};
use egui_system_font_provider::SystemFontProvider;

use crate::Result;
use crate::text::Language;

pub(super) struct Fonts {
    uses_system: bool,
    system_language: Language,
    /// The language that was last asked for, whether or not it could be had.
    asked: Option<Language>,
    can_show_chinese: bool,
}

/// The system's face for Chinese, in the forms of the language's own region.
fn chinese_face(language: Language) -> Option<FontData> {
    let (locale, sample) = if language == Language::Traditional { ("zh-TW", "連") } else { ("zh-SG", "连") };
    let request = FallbackRequest { cluster: sample, family: &FontFamily::Proportional };
    SystemFontProvider::new().with_locale(Some(locale)).font_for(&request).map(|font| font.data)
}

fn definitions(chinese: Option<FontData>) -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let inter = |weight: f32| {
        let tweak = FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        Arc::new(FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak))
    };
    let mut fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    if let Some(chinese) = chinese {
        fonts.font_data.insert("chinese".to_owned(), Arc::new(chinese));
        fallbacks.insert(0, "chinese".to_owned());
    }
    for (name, weight, family) in
        [("regular", 420.0, FontFamily::Proportional), ("strong", 640.0, super::theme::strong(1.0).family)]
    {
        fonts.font_data.insert(name.to_owned(), inter(weight));
        fonts.families.insert(family, [&[name.to_owned()], fallbacks.as_slice()].concat());
    }
    fonts
}

impl Fonts {
    pub(super) fn new(uses_system: bool) -> Self {
        Self {
            uses_system,
            system_language: if uses_system { Language::of_system() } else { Language::English },
            asked: None,
            can_show_chinese: false,
        }
    }

    pub(super) fn can_show_chinese(&self) -> bool {
        self.can_show_chinese
    }

    /// Switches to the chosen language or the system's. It fails, and stays in English, if no font can show it.
    pub(super) fn follow(&mut self, ctx: &Context, chosen: Option<Language>) -> Result<()> {
        let wanted = chosen.unwrap_or(self.system_language);
        if self.asked.replace(wanted) == Some(wanted) {
            return Ok(());
        }
        let chinese = self.uses_system.then(|| chinese_face(wanted)).flatten();
        self.can_show_chinese = chinese.is_some();
        let language = if self.can_show_chinese { wanted } else { Language::English };
        language.use_on_this_thread();
        ctx.set_fonts(definitions(chinese));
        ctx.request_repaint();
        if language == wanted { Ok(()) } else { Err(error!(Desktop, "no-chinese-font")) }
    }
}
