//! The colours of boards. Search marks differ in lightness as well as along blue and orange, so that they
//! survive colour blindness.

use crate::maze::Cell;
use crate::observe::Mark;

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Color(pub(crate) [u8; 4]);

impl Color {
    pub(crate) const WHITE: Self = Self::hex(0xFFFFFF);
    pub(crate) const BLACK: Self = Self::hex(0);

    pub(crate) fn rgb(self) -> [u8; 3] {
        [self.0[0], self.0[1], self.0[2]]
    }

    pub(crate) const fn hex(rgb: u32) -> Self {
        Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8, 255])
    }

    pub(crate) fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|i| {
            (f32::from(self.0[i]) * (1.0 - share) + f32::from(other.0[i]) * share).round() as u8
        }))
    }

    pub(crate) fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * opacity) as u8])
    }

    /// Black or white, whichever shows on this colour.
    pub(crate) fn ink(self) -> Self {
        let [red, green, blue, _] = self.0.map(u32::from);
        if 77 * red + 150 * green + 29 * blue > 128 * 256 { Self::hex(0x1B2230) } else { Self::WHITE }
    }
}

/// Reads `#1b2230`, `1b2230` or `#123`.
impl std::str::FromStr for Color {
    type Err = crate::Error;

    fn from_str(text: &str) -> crate::Result<Self> {
        let digits = text.trim().trim_start_matches('#');
        let digits: String =
            if digits.len() == 3 { digits.chars().flat_map(|digit| [digit; 2]).collect() } else { digits.into() };
        let rgb =
            if digits.len() == 6 && !digits.starts_with('+') { u32::from_str_radix(&digits, 16).ok() } else { None };
        rgb.map(Self::hex).ok_or_else(|| error!(BadArgument, "bad-color", text = text))
    }
}

choices! {
    /// How an exported picture looks.
    #[derive(Default)]
    pub(crate) enum Style in "style" {
        #[default]
        Light = "light",
        Dark = "dark",
        /// Black on white, with thin walls.
        Print = "print",
        /// The picture that the board was read from, with the answer drawn on it.
        Original = "original",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Palette {
    pub(crate) style: Style,
    /// Whether the cells that a search has passed are coloured, beside those of its path.
    pub(crate) has_tints: bool,
    /// Around the board.
    pub(crate) ground: Color,
    pub(crate) floor: Color,
    pub(crate) wall: Color,
    pub(crate) grid: Color,
    pub(crate) text: Color,
    costly: Color,
    pub(crate) arrow: Color,
    pub(super) path: Color,
    /// The path, from too far away for arrows.
    pub(crate) trail: Color,
    visited: Color,
    visited_back: Color,
    dead_end: Color,
    frontier: Color,
    on_shortest: Color,
    pub(crate) alarm: Color,
    pub(crate) start: Color,
    pub(crate) goal: Color,
    /// The cell that a search is at, and the tile that is picked.
    pub(crate) focus: Color,
    pub(crate) table: Color,
    pub(crate) line: Color,
    zones: [Color; 4],
}

const fn hex(rgb: u32) -> Color {
    Color::hex(rgb)
}

const LIGHT: Palette = Palette {
    style: Style::Light,
    has_tints: true,
    ground: hex(0xE9ECF2),
    floor: hex(0xFFFFFF),
    wall: hex(0x2B3550),
    grid: Color([0x7C, 0x88, 0xA6, 52]),
    text: hex(0x2B3550),
    costly: hex(0x9A7B4F),
    arrow: hex(0x1747C9),
    path: hex(0xA9C8FF),
    trail: hex(0x0B5CFF),
    visited: hex(0xDDEAF7),
    visited_back: hex(0xE6DAF5),
    dead_end: hex(0xF8CFB4),
    frontier: hex(0xFFE468),
    on_shortest: hex(0x8FDCC4),
    alarm: hex(0xDC3A2C),
    start: hex(0x0B9464),
    goal: hex(0xD9364F),
    focus: hex(0xE8590C),
    table: hex(0xD3E3DF),
    line: hex(0xE8590C),
    zones: [hex(0x5E9BEA), hex(0x9DC5F5), hex(0xF7E28A), hex(0xEFE6E2)],
};

const DARK: Palette = Palette {
    style: Style::Dark,
    has_tints: true,
    ground: hex(0x11141B),
    floor: hex(0x1D2330),
    wall: hex(0x6F7A98),
    grid: Color([0x5A, 0x66, 0x85, 70]),
    text: hex(0xDDE3F0),
    costly: hex(0x8A6A36),
    arrow: hex(0x04222B),
    path: hex(0x3FF0FF),
    trail: hex(0x3FF0FF),
    visited: hex(0x283B55),
    visited_back: hex(0x43345C),
    dead_end: hex(0x6B4029),
    frontier: hex(0xD8B62E),
    on_shortest: hex(0x1D7A62),
    alarm: hex(0xFF6655),
    start: hex(0x16B07B),
    goal: hex(0xF0516A),
    focus: hex(0xFFA53D),
    table: hex(0x1A2C2E),
    line: hex(0xFFC247),
    zones: [hex(0x3F7FE0), hex(0x2C4F86), hex(0x8A7624), hex(0x3A3538)],
};

const PRINT: Palette = Palette {
    style: Style::Print,
    ground: Color::WHITE,
    wall: Color::BLACK,
    text: Color::BLACK,
    costly: hex(0x909090),
    arrow: Color::BLACK,
    path: hex(0xC8C8C8),
    trail: hex(0x909090),
    start: Color::BLACK,
    goal: Color::BLACK,
    table: Color::WHITE,
    line: Color::BLACK,
    ..LIGHT
};

impl Style {
    pub(crate) fn palette(self) -> &'static Palette {
        match self {
            Self::Light | Self::Original => &LIGHT,
            Self::Dark => &DARK,
            Self::Print => &PRINT,
        }
    }
}

impl Palette {
    #[cfg(feature = "gui")]
    pub(crate) fn untinted(&self) -> &'static Self {
        static UNTINTED: [Palette; 2] = [Palette { has_tints: false, ..LIGHT }, Palette { has_tints: false, ..DARK }];
        &UNTINTED[usize::from(self.style == Style::Dark)]
    }

    /// The colour of a mark, if it has one.
    pub(crate) fn mark(&self, mark: Mark) -> Option<Color> {
        // Lightness falls all the way, so the ramp reads in greyscale too.
        const HEAT: [Color; 5] = [hex(0xFFF3B0), hex(0x9BDB9E), hex(0x45B0B8), hex(0x4A78C4), hex(0x6B4BA8)];
        let heat = |share: f32| {
            let at = (share * 4.0).min(3.999);
            HEAT[at as usize].mix(HEAT[at as usize + 1], at.fract())
        };
        match mark {
            Mark::VISITED | Mark::VISITED_BACK | Mark::DEAD_END | Mark::FRONTIER if !self.has_tints => None,
            Mark::VISITED => Some(self.visited),
            Mark::VISITED_BACK => Some(self.visited_back),
            Mark::DEAD_END => Some(self.dead_end),
            Mark::FRONTIER => Some(self.frontier),
            Mark::ON_SHORTEST => Some(self.on_shortest),
            Mark::BREACH => Some(self.alarm),
            Mark::WALL => Some(self.wall),
            Mark::UNSEEN => Some(self.floor.mix(self.wall, 0.2)),
            _ if mark.as_arrow().is_some() => Some(self.path),
            _ => mark.as_zone().map(|zone| self.zones[zone]).or(mark.as_heat().map(heat)),
        }
    }

    pub(crate) fn cell(&self, cell: Cell, mark: Mark) -> Color {
        let weight = f32::from(cell.code().saturating_sub(1)) / 8.0;
        let plain = if cell.is_floor() { self.floor.mix(self.costly, weight.powf(0.8)) } else { self.wall };
        self.mark(mark).map_or(plain, |color| color.mix(plain, if weight > 0.0 { 0.35 } else { 0.0 }))
    }
}
