//! The icons, as strokes on a 24 × 24 grid, and textures made from SVG.

use std::collections::HashMap;

use egui::{ColorImage, Context, Id, TextureHandle, TextureId, TextureOptions};

use crate::app::command::Command;
use crate::picture::svg;

pub(super) const LOGO: &str = include_str!("../../assets/mazelink.svg");

macro_rules! icon {
    ($strokes:literal $(, $filled:literal)?) => {
        concat!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="#fff" stroke-width="1.8" "##,
            r#"stroke-linecap="round" stroke-linejoin="round"><path d=""#, $strokes, r#""/>"#,
            $(r##"<path fill="#fff" d=""##, $filled, r#""/>"#,)?
            "</svg>"
        )
    };
}

pub(super) const BLANK: &str = icon!("M4 4h16v16H4z");
pub(super) const GENERATED: &str = icon!("M4 20L15 9M13 7l4 4M18 3v3M16.5 4.5h3M8 4v3M6.5 5.5h3M19 14v3M17.5 15.5h3");
pub(super) const BLOCKS: &str = icon!("M4 4h16v16H4z", "M4 9.3h5.3v5.4H4zM14.7 4H20v5.3h-5.3zM9.3 14.7h5.4V20H9.3z");
pub(super) const THIN_WALLS: &str = icon!("M10 3.7a8.5 8.5 0 1 0 4 0M13.5 16.2a4.5 4.5 0 1 0-3 0M12 7.5V3.5M16.5 12h4");
pub(super) const TILES: &str = icon!("M3.5 6h7v12h-7zM13.5 6h7v12h-7zM7 12h.01M17 12h.01");
pub(super) const PAUSE: &str = icon!("", "M7 5h2.5v14H7zM14.5 5H17v14h-2.5z");
pub(super) const MUTED: &str = icon!("M4 10h3l5-4v12l-5-4H4zM16 9.5l5 5M21 9.5l-5 5");
pub(super) const GHOST: &str = icon!(
    "",
    "M5.5 20v-9a6.5 6.5 0 0 1 13 0v9l-3.25-2.5L12 20l-3.25-2.5zM9.4 8.4a2.2 2.2 0 1 0 .01 0zM14.6 8.4a2.2 2.2 0 1 0 .01 0z"
);
pub(super) const FOLDER: &str = icon!("M3.5 6h6l2 2.5h9V19h-17z");
pub(super) const FILE: &str = icon!("M6 3.5h8l4 4v13H6zM14 3.5v4h4");

/// White, so that it can be tinted.
pub(super) fn of(command: Command) -> Option<&'static str> {
    Some(match command {
        Command::Pencil => icon!("M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5"),
        Command::Eraser => icon!("M8.5 19.5L4 15 14 5l6 6-8.5 8.5M8.5 19.5H20M9 10l6 6"),
        Command::Line => icon!("M6 18L18 6", "M4 17h3v3H4zM17 4h3v3h-3z"),
        Command::DrawRoute => icon!("M5 19v-5h7V7h7", "M3.5 17.5h3v3h-3zM18 4.5l3.5 2.5L18 9.5z"),
        Command::Rectangle => icon!("M4 6h16v12H4z"),
        Command::Ellipse => icon!("M12 5.5a8.5 6.5 0 1 0 .01 0z"),
        Command::Commands => icon!("M3.5 5h17v14h-17zM7.5 9.5l3 2.5-3 2.5M12.5 15h4"),
        Command::Fill => icon!("M8 3.5l9 9-6.5 6.5-7-7L10 5.5M4 12.5h13", "M19.5 16l1.3 2.6a1.4 1.4 0 1 1-2.6 0z"),
        Command::Select => icon!("M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M11 4h2M11 20h2M4 11v2M20 11v2"),
        Command::PlaceStart => icon!("M12 4a8 8 0 1 0 .01 0z", "M12 9.5a2.5 2.5 0 1 0 .01 0z"),
        Command::PlaceGoal => icon!("M6.5 21V4l12 4.5-12 4.5"),
        Command::Check | Command::ShowPlay => icon!("M3.5 14.5h6v6h-6zM14.5 3.5h6v6h-6zM6.5 14.5v-8h8"),
        Command::ShowMaze => icon!("M8 4h12v16h-1M15 20H4V4M4 12h4V8h4M12 20v-8h4V8M8 16h4M16 16h4"),
        Command::FlipAcross => icon!("M12 3v18M8.5 7L3.5 17h5zM15.5 7l5 10h-5z"),
        Command::FlipDown => icon!("M3 12h18M7 8.5l10-5v5zM7 15.5l10 5v-5z"),
        Command::Undo => icon!("M9 5L4 10l5 5M4 10h10.5a4.5 4.5 0 0 1 0 9H11"),
        Command::Redo => icon!("M15 5l5 5-5 5M20 10H9.5a4.5 4.5 0 0 0 0 9H13"),
        Command::ZoomIn => icon!("M10.5 4a6.5 6.5 0 1 0 .01 0zM15.5 15.5L20 20M8 10.5h5M10.5 8v5"),
        Command::ZoomOut => icon!("M10.5 4a6.5 6.5 0 1 0 .01 0zM15.5 15.5L20 20M8 10.5h5"),
        Command::Fit => icon!("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M9.5 9.5h5v5h-5z"),
        Command::FullScreen => icon!("M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6"),
        Command::Open => FOLDER,
        Command::Save => icon!("M4.5 4.5h12l3 3v12h-15zM8 4.5V9h7V4.5M8 19.5V14h8v5.5"),
        Command::New => icon!("M6 3h8l5 5v13H6zM12.5 11v6M9.5 14h6"),
        Command::PlayPause | Command::Solve => icon!("", "M8 5.5v13l10-6.5z"),
        Command::StepBack => icon!("M14.5 6l-6 6 6 6"),
        Command::StepForward => icon!("M9.5 6l6 6-6 6"),
        Command::ToStart => icon!("M7 6v12M17 6l-6 6 6 6"),
        Command::ToEnd => icon!("M17 6v12M7 6l6 6-6 6"),
        Command::Back => icon!("M6 6l12 12M18 6L6 18"),
        Command::Hint => icon!("M9 17v-2a6 6 0 1 1 6 0v2zM10 20.5h4"),
        Command::Shuffle => icon!("M3.5 7H7l8 10h5M3.5 17H7l2-2.5M13 9.5L15 7h5M17.5 4l3 3-3 3M17.5 14l3 3-3 3"),
        Command::Rewind => icon!("M11.5 6.5L5 12l6.5 5.5zM19.5 6.5L13 12l6.5 5.5z"),
        Command::Pause => PAUSE,
        Command::Restart => icon!("M5 12a7 7 0 1 0 2.5-5.4L5 9M5 4.5V9h4.5"),
        Command::NewRound => icon!("M12 5v14M5 12h14"),
        Command::Campaign => icon!("M3 19l6-11 4 7 2-3 6 7zM9 8V3.5l4 1.5-4 1.5"),
        Command::Lobby => icon!("M3.5 11.5L12 4l8.5 7.5M6 10v10h4v-6h4v6h4V10"),
        Command::Looks => {
            icon!("M12 4a8 8 0 0 0 0 16c2.5 0 .5-4 3-4.5s5 0 5-3.5a8 8 0 0 0-8-8zM8 12h.01M10 8.5h.01M14.5 8.5h.01")
        }
        Command::Statistics => icon!("M4 20h16M7 16.5v-5M12 16.5V5M17 16.5V9"),
        Command::CopyId => icon!("M9 9h11v11H9zM15 5.5V4H4v11h1.5"),
        Command::Daily | Command::Calendar => icon!("M4 6h16v14H4zM4 10.5h16M8 3.5V7M16 3.5V7"),
        Command::Scores => icon!(
            "M8 4h8v6a4 4 0 0 1-8 0zM8 6H4.5v1A3.5 3.5 0 0 0 8 10.5M16 6h3.5v1a3.5 3.5 0 0 1-3.5 3.5M12 14v5.5M8.5 20h7"
        ),
        Command::Mute => icon!("M4 10h3l5-4v12l-5-4H4zM15.5 9.5a4 4 0 0 1 0 5M18 7a7.5 7.5 0 0 1 0 10"),
        _ => return None,
    })
}

/// A drawing rendered at exactly `side` pixels, so that it is crisp at any scale.
pub(super) fn texture(ctx: &Context, drawing: &'static str, side: u32) -> TextureId {
    const MOST: usize = 900;
    type Cache = HashMap<(usize, u32), (TextureHandle, u64)>;
    let (id, key, pass) =
        (Id::unique("drawings"), (drawing.as_ptr() as usize, side.clamp(4, 512)), ctx.cumulative_pass_nr());
    let touch = |(texture, used): &mut (TextureHandle, u64)| {
        *used = pass;
        texture.id()
    };
    ctx.data_mut(|data| data.get_temp_mut_or_default::<Cache>(id).get_mut(&key).map(touch)).unwrap_or_else(|| {
        let image = svg::pixels(drawing, Some(key.1)).map_or(
            ColorImage::filled([1, 1], egui::Color32::TRANSPARENT),
            |pixels| {
                ColorImage::from_rgba_premultiplied([pixels.width() as usize, pixels.height() as usize], pixels.data())
            },
        );
        let texture = ctx.load_texture("drawing", image, TextureOptions::LINEAR);
        // The old handles are dropped outside the lock on egui's data.
        let mut cache = ctx.data_mut(|data| std::mem::take(data.get_temp_mut_or_default::<Cache>(id)));
        if cache.len() > MOST {
            cache.retain(|_, (_, used)| *used + 1 >= pass);
        }
        let made = touch(cache.entry(key).or_insert((texture, pass)));
        ctx.data_mut(|data| data.insert_temp(id, cache));
        made
    })
}

pub(super) fn window_icon() -> Option<egui::IconData> {
    let pixels = svg::pixels(LOGO, Some(128)).ok()?;
    Some(egui::IconData { width: pixels.width(), height: pixels.height(), rgba: pixels.take_demultiplied() })
}
