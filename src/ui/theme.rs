//! The look of the controls, in light and dark.

use egui::{
    Color32, Context, CornerRadius, FontFamily, FontId, Margin, Shadow, Stroke, TextStyle, ThemePreference, Ui,
    Visuals, vec2,
};

use crate::app::store::settings::Theme;
use crate::picture::{Color, Style};

pub(super) const ACCENT: Color32 = Color32::from_rgb(0x25, 0x5F, 0xE6);

/// The sizes of text and controls that the View menu offers, in percent.
pub(super) const TEXT_SIZES: [u8; 5] = [80, 100, 125, 150, 200];

pub(super) fn color(Color([red, green, blue, alpha]): Color) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

pub(super) fn strong(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("strong".into()))
}

/// Green that reads as text on a panel.
pub(super) fn good(ui: &Ui) -> Color32 {
    color(Color::hex(if ui.visuals().dark_mode { 0x4AD6A0 } else { 0x087A52 }))
}

fn visuals(is_dark: bool) -> Visuals {
    let pick = |light: u32, dark: u32| color(Color::hex(if is_dark { dark } else { light }));
    let (text, border, panel) = (pick(0x1F2738, 0xDFE4EE), pick(0xD9DEE8, 0x2E3545), pick(0xFAFBFD, 0x1A1E28));
    let mut visuals = if is_dark { Visuals::dark() } else { Visuals::light() };
    let widgets = &mut visuals.widgets;
    let states = [
        (&mut widgets.noninteractive, panel, border),
        (&mut widgets.inactive, pick(0xE5E9F2, 0x2F3648), Color32::TRANSPARENT),
        (&mut widgets.hovered, pick(0xD8DFED, 0x3A435A), Color32::TRANSPARENT),
        (&mut widgets.active, pick(0xCFD9EE, 0x404B66), pick(0x255FE6, 0x7FA8FF)),
        (&mut widgets.open, pick(0xD8DFED, 0x3A435A), Color32::TRANSPARENT),
    ];
    for (state, fill, stroke) in states {
        (state.bg_fill, state.weak_bg_fill, state.bg_stroke) = (fill, fill, Stroke::new(1.0, stroke));
        (state.fg_stroke, state.corner_radius, state.expansion) = (Stroke::new(1.3, text), CornerRadius::same(6), 0.0);
    }
    widgets.inactive.bg_fill = pick(0xDCE1EB, 0x343C50);
    visuals.selection.bg_fill = pick(0xD5E3FF, 0x24428A);
    visuals.selection.stroke = Stroke::new(1.3, pick(0x1747C9, 0xE3ECFF));
    let shadow = Shadow {
        offset: [0, 6],
        blur: 22,
        spread: 0,
        color: Color32::from_black_alpha(if is_dark { 110 } else { 38 }),
    };
    Visuals {
        panel_fill: panel,
        window_fill: pick(0xFFFFFF, 0x202532),
        window_stroke: Stroke::new(1.0, border),
        window_corner_radius: CornerRadius::same(12),
        menu_corner_radius: CornerRadius::same(8),
        window_shadow: shadow,
        popup_shadow: shadow,
        faint_bg_color: pick(0xF1F3F8, 0x232937),
        extreme_bg_color: pick(0xEDF0F6, 0x12151D),
        weak_text_color: Some(pick(0x5F6A80, 0x97A1B7)),
        hyperlink_color: pick(0x1747C9, 0x8FB4FF),
        warn_fg_color: pick(0x9A5200, 0xFFC163),
        error_fg_color: pick(0xC22A1E, 0xFF8578),
        slider_trailing_fill: true,
        ..visuals
    }
}

pub(super) fn install(ctx: &Context) {
    ctx.set_visuals_of(egui::Theme::Light, visuals(false));
    ctx.set_visuals_of(egui::Theme::Dark, visuals(true));
    ctx.options_mut(|options| options.fallback_theme = egui::Theme::Light);
    ctx.all_styles_mut(|style| {
        let sizes = [(TextStyle::Small, 11.5), (TextStyle::Body, 13.5), (TextStyle::Button, 13.5)];
        style.text_styles.extend(sizes.map(|(name, size)| (name, FontId::proportional(size))));
        style.text_styles.insert(TextStyle::Heading, strong(18.0));
        style.spacing.item_spacing = vec2(6.0, 6.0);
        style.spacing.button_padding = vec2(10.0, 4.0);
        style.spacing.interact_size = vec2(44.0, 26.0);
        style.spacing.icon_width = 17.0;
        style.spacing.icon_width_inner = 10.0;
        style.spacing.menu_margin = Margin::same(6);
        style.spacing.tooltip_width = 320.0;
        style.spacing.combo_height = 420.0;
        // A bar that shows at rest tells that there is more to see.
        style.spacing.scroll.dormant_handle_opacity = 0.5;
        style.spacing.scroll.floating_width = 4.0;
        style.interaction.selectable_labels = false;
    });
}

/// Applies the chosen theme, and gives the look that boards have in it.
pub(super) fn follow(ctx: &Context, theme: Theme) -> Style {
    let wanted = match theme {
        Theme::System => ThemePreference::System,
        Theme::Light => ThemePreference::Light,
        Theme::Dark => ThemePreference::Dark,
    };
    if ctx.options(|options| options.theme_preference) != wanted {
        ctx.set_theme(wanted);
        ctx.request_repaint();
    }
    if ctx.theme() == egui::Theme::Dark { Style::Dark } else { Style::Light }
}

/// Whether the window is so low, for its size of text, that margins have to give way.
pub(super) fn is_low(ctx: &Context) -> bool {
    ctx.content_rect().height() < 480.0
}
