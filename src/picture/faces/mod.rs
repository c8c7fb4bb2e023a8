//! The sets of faces that numbered kinds can wear. No two faces of a set are alike, even small and in grey.

mod mahjong;
mod strokes;

use std::sync::LazyLock;

use twemoji_assets::svg::SvgTwemojiAsset;

use super::Color;

choices! {
    #[derive(Default)]
    pub(crate) enum TileSet in "tiles" {
        #[default]
        Pictures = "pictures",
        Mahjong = "mahjong",
        Animals = "animals",
        Characters = "characters",
        Food = "food",
        Symbols = "symbols",
    }
}

const PICTURES: &str =
    "🍎🐳🍊🍇🐸🦊🍉🐼🌻🚀🍄🐙🥕💎🐝🌵🍩⚽🦋🍒🐧🌈🍍🐷🎈🥑🦀⭐🍆🐢🍔☂🦉🍀🎸🎩🐞🚗🌙🎁🦈🧲🌹⚓🔥🎲🍕🦄";
const ANIMALS: &str = "🐼🦊🐸🐳🐯🐷🐧🐙🦋🐢🦉🐰🦀🐝🐘🦒🐵🐬🦜🐞🦩🐊🐌🦓🐥🐍🦔🦨🦚🐿🐪🦈🐓🦁🦌🦆🐨🦞🐎🦇🐲🦭";
const FOOD: &str = "🍓🍌🍇🥝🍉🍍🍒🥕🌽🥦🍆🌶🍄🥑🍋🍅🌮🍜🍣🍙🍱🍡🍕🍔🍟🌭🥨🥐🫐🍳🍷🍩🍬🥫🍭🍫🧋☕🥥🍗🥜🍿";
/// These stand for mahjong's flowers and seasons.
const FLOWERS: &str = "🌸🌷🌻🎋🍁❄🌺🏮";
const CHARACTERS: &str = "山水日月火木人口天田雨花心米羊石川女子中上下小竹白王力文生立回弓夕古牛土北西九五三七";
const CHARACTER_INKS: [&str; 5] = ["#1b2230", "#17509f", "#b3261e", "#0a6b47", "#6d2a9c"];

/// Marks a drawing as Mazelink's own, which needs no credit.
pub(super) const OWN_VIEW_BOX: &str = "0 0 48 48";

pub(crate) fn emoji(text: &str) -> Option<&'static str> {
    let bare = text.trim_end_matches('\u{FE0F}');
    [text, bare, &format!("{bare}\u{FE0F}")].into_iter().find_map(SvgTwemojiAsset::from_emoji).map(|asset| **asset)
}

/// Every emoji that some set of tiles has.
#[cfg(feature = "gui")]
pub(crate) fn signs() -> impl Iterator<Item = char> {
    [ANIMALS, FOOD, PICTURES, FLOWERS].into_iter().flat_map(str::chars)
}

fn emojis(signs: &str) -> Vec<String> {
    signs.chars().filter_map(|sign| emoji(&sign.to_string())).map(str::to_owned).collect()
}

fn own(drawing: String) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{OWN_VIEW_BOX}">{drawing}</svg>"#)
}

fn characters() -> Vec<String> {
    let inked = CHARACTERS.chars().zip(CHARACTER_INKS.into_iter().cycle());
    inked.map(|(sign, ink)| own(strokes::character(sign, (24.0, 24.0), (45.0, 45.0), 2.4, ink))).collect()
}

/// The colours of a tile's top and of its edge.
pub(super) struct Body {
    pub(super) top: Color,
    pub(super) edge: Color,
}

impl TileSet {
    /// The face of kind 1, kind 2 and so on, as SVG. Later kinds get a shape with their number.
    pub(crate) fn faces(self) -> &'static [String] {
        static FACES: [LazyLock<Vec<String>>; 5] = [
            LazyLock::new(|| emojis(PICTURES)),
            LazyLock::new(|| mahjong::drawings().into_iter().map(own).chain(emojis(FLOWERS)).collect()),
            LazyLock::new(|| emojis(ANIMALS)),
            LazyLock::new(characters),
            LazyLock::new(|| emojis(FOOD)),
        ];
        FACES.get(self as usize).map_or(&[], |faces| faces)
    }

    pub(super) fn body(self) -> Body {
        let (top, edge) = match self {
            Self::Pictures | Self::Symbols => (0xFCF7EA, 0xCDB88E),
            Self::Mahjong => (0xFDFBF3, 0x1F9A68),
            Self::Animals => (0xFBFDF6, 0xE3A83B),
            Self::Characters => (0xF8E9C8, 0xB07A3F),
            Self::Food => (0xFFFAF7, 0xE5858A),
        };
        Body { top: Color::hex(top), edge: Color::hex(edge) }
    }
}
