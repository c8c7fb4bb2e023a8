//! The scenery behind a round, drawn on a canvas of 1,600 × 1,000.

use std::sync::LazyLock;

use super::Color;
use crate::link::campaign::Chapter;
use crate::rng::Rng;

choices! {
    pub(crate) enum Backdrop in "backdrop" {
        Mountains = "mountains",
        Grove = "grove",
        Lanterns = "lanterns",
        Glacier = "glacier",
        Waves = "waves",
        Felt = "felt",
    }
}

struct Scenery {
    svg: String,
    rng: Rng,
}

impl Scenery {
    /// A sky that runs through these colours from the top down.
    fn under(colors: &[&str]) -> Self {
        let mut scenery = Self { svg: String::new(), rng: Rng::new(11) };
        let sky = scenery.gradient(colors);
        scenery.add(format!(r#"<rect width="1600" height="1000" fill="{sky}"/>"#));
        scenery
    }

    fn add(&mut self, element: String) {
        self.svg += &element;
    }

    fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.rng.below(1000) as f32 / 1000.0
    }

    fn gradient(&mut self, colors: &[&str]) -> String {
        let (id, last) = (self.svg.len(), colors.len() - 1);
        let stop = |(index, color)| format!(r#"<stop offset="{}%" stop-color="{color}"/>"#, 100 * index / last);
        let stops: String = colors.iter().enumerate().map(stop).collect();
        self.add(format!(r#"<linearGradient id="g{id}" x2="0" y2="1">{stops}</linearGradient>"#));
        format!("url(#g{id})")
    }

    fn glow(&mut self, (x, y): (f32, f32), radius: f32, color: &str, opacity: f32) {
        let id = self.svg.len();
        self.add(format!(
            r#"<radialGradient id="g{id}"><stop stop-color="{color}" stop-opacity="{opacity}"/><stop offset="1" stop-color="{color}" stop-opacity="0"/></radialGradient><circle cx="{x}" cy="{y}" r="{radius}" fill="url(#g{id})"/>"#
        ));
    }

    fn sun(&mut self, (x, y): (f32, f32), radius: f32, color: &str) {
        self.glow((x, y), 4.5 * radius, color, 0.45);
        self.add(format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{color}"/>"#));
    }

    /// Stars or snow, down to `bottom`.
    fn specks(&mut self, count: usize, bottom: f32, largest: f32) {
        for _ in 0..count {
            let (x, y) = (self.between(0.0, 1600.0), self.between(0.0, bottom));
            let (radius, opacity) = (self.between(0.8, largest), self.between(0.25, 0.9));
            self.add(format!(r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="#fff" opacity="{opacity}"/>"##));
        }
    }

    /// Round hills that stand on `foot`, and fade into mist below.
    fn hills(&mut self, foot: f32, height: f32, colors: &[&str]) {
        let (mut x, mut path) = (-self.between(20.0, 150.0), format!("M-200 1000V{foot}"));
        while x < 1600.0 {
            let (width, rise, end) = (self.between(260.0, 560.0), self.between(0.5, 1.0), self.between(0.15, 0.45));
            let (top, next, side) = (foot - height * rise.max(end + 0.15), foot - height * end, width / 7.0);
            let (peak, right) = (x + width / 2.0, x + width);
            path += &format!("S{} {top} {peak} {top}S{} {next} {right} {next}", peak - side, right - side);
            x = right;
        }
        let fill = self.gradient(colors);
        self.add(format!(r#"<path d="{path}V1000Z" fill="{fill}"/>"#));
    }

    /// Sharp peaks, each lit from the left.
    fn peaks(&mut self, foot: f32, height: f32, lit: &[&str], shaded: &[&str]) {
        let (lit, shaded, mut x) = (self.gradient(lit), self.gradient(shaded), -self.between(0.0, 120.0));
        while x < 1750.0 {
            let (top, kink) = (foot - height * self.between(0.55, 1.1), self.between(20.0, 60.0));
            let (reach, third) = (1.15 * (1000.0 - top), (foot - top) / 2.5);
            let spine = format!("l{} {third}l{} {third}L{x} 1000", -kink / 2.0, 1.5 * kink);
            self.add(format!(r#"<path d="M{x} {top}L{} 1000H{}Z" fill="{lit}"/>"#, x - reach, x + reach));
            self.add(format!(r#"<path d="M{x} {top}{spine}H{}Z" fill="{shaded}"/>"#, x + reach));
            x += self.between(230.0, 400.0);
        }
    }

    fn bamboo(&mut self, x: f32, width: f32, color: &str, opacity: f32) {
        let (lean, joint) = (self.between(-3.5, 3.5), 5.0 * width + 40.0);
        self.add(format!(r#"<g transform="translate({x} 0) rotate({lean})" fill="{color}" opacity="{opacity}">"#));
        let mut y = -self.between(20.0, joint);
        while y < 1020.0 {
            self.add(format!(r#"<rect y="{y}" width="{width}" height="{}" rx="5"/>"#, joint - 4.0));
            let (turn, size) = (self.between(-30.0, 170.0), 0.5 + width / 40.0);
            for leaf in 0..if self.rng.chance(2, 5) { 3u8 } else { 0 } {
                let place =
                    format!("translate({} {y}) rotate({}) scale({size})", width / 2.0, turn + 27.0 * f32::from(leaf));
                self.add(format!(r#"<path transform="{place}" d="M0 0H22Q60 -17 135 0Q60 13 22 2Z"/>"#));
            }
            y += joint;
        }
        self.add("</g>".to_owned());
    }

    fn lantern(&mut self, (x, y): (f32, f32), size: f32) {
        self.glow((x, y), 110.0 * size, "#ff9a3c", 0.45);
        let paper = self.gradient(&["#e8452c", "#ff9d42", "#ffe29a"]);
        let body = "M-17 34Q-34 -6 -28 -22Q0 -48 28 -22Q34 -6 17 34Z";
        self.add(format!(
            r##"<g transform="translate({x} {y}) scale({size})"><path d="{body}" fill="{paper}"/><ellipse cy="34" rx="17" ry="5" fill="#fff3c9"/></g>"##
        ));
    }

    fn finish(self) -> String {
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1600 1000">{}</svg>"#, self.svg)
    }
}

fn mountains() -> Scenery {
    let mut scenery = Scenery::under(&["#35708f", "#e9b894", "#f6d9ae"]);
    scenery.sun((1260.0, 215.0), 62.0, "#fff0cf");
    scenery.hills(520.0, 260.0, &["#7f9fae", "#e3cdb0", "#e3cdb0"]);
    scenery.hills(680.0, 280.0, &["#4c8294", "#b5c3b5", "#b5c3b5"]);
    scenery.hills(850.0, 270.0, &["#27606f", "#76a19f"]);
    scenery.hills(1010.0, 200.0, &["#123f4b", "#1f5560"]);
    scenery
}

fn grove() -> Scenery {
    let mut scenery = Scenery::under(&["#8cc08a", "#3f8f68", "#17543f"]);
    scenery.glow((800.0, 60.0), 760.0, "#f6f7c4", 0.75);
    for (count, width, color, opacity) in [(24u8, 12.0, "#d5ecb0", 0.25), (13, 20.0, "#2f7d55", 0.5)] {
        for stalk in 0..count {
            let x = 1600.0 * (f32::from(stalk) + scenery.between(0.0, 0.8)) / f32::from(count);
            scenery.bamboo(x, width, color, opacity);
        }
    }
    for x in [20.0, 130.0, 1450.0, 1550.0] {
        scenery.bamboo(x, 36.0, "#12472f", 0.92);
    }
    scenery
}

fn lanterns() -> Scenery {
    let mut scenery = Scenery::under(&["#10143a", "#35265e", "#a04a62"]);
    scenery.specks(170, 700.0, 2.0);
    scenery.sun((230.0, 190.0), 54.0, "#fdf3d4");
    scenery.hills(900.0, 170.0, &["#33224f", "#4d2a55"]);
    scenery.hills(1000.0, 130.0, &["#161230", "#161230"]);
    for step in 0..30u8 {
        let place = (f32::from(step) * 54.0 + 20.0, scenery.between(50.0, 900.0));
        let size = scenery.between(0.4, 1.0).powi(2) + 0.1;
        scenery.lantern(place, size);
    }
    scenery
}

fn glacier() -> Scenery {
    let mut scenery = Scenery::under(&["#0b2447", "#1d5c8c", "#86c5dd"]);
    for (x, color) in [(300.0, "#3df0b0"), (760.0, "#43d9d0"), (1300.0, "#9a7bff")] {
        scenery.glow((x, 170.0), 430.0, color, 0.4);
    }
    scenery.specks(110, 500.0, 1.8);
    scenery.peaks(760.0, 380.0, &["#d6ecf8", "#5f9fc8"], &["#7fb0d6", "#3a78a8"]);
    scenery.peaks(1000.0, 270.0, &["#b9dcf2", "#4f8cba"], &["#4e86b8", "#23527f"]);
    scenery.specks(90, 1000.0, 3.4);
    scenery
}

fn waves() -> Scenery {
    let mut scenery = Scenery::under(&["#16406b", "#16406b"]);
    for row in 0..36u8 {
        let [red, green, blue] = Color::hex(0x2C7BA6).mix(Color::hex(0x112F57), f32::from(row) / 35.0).rgb();
        let rings = [60, 46, 32, 18].map(|radius| format!(r#"<circle r="{radius}"/>"#)).concat();
        for col in 0..15u8 {
            let (x, y) = (120.0 * f32::from(col) - 60.0 * f32::from(row % 2), 30.0 * f32::from(row));
            scenery.add(format!(
                r##"<g transform="translate({x} {y})" fill="rgb({red},{green},{blue})" stroke="#bfe3f5" stroke-opacity=".22" stroke-width="3">{rings}</g>"##
            ));
        }
    }
    scenery
}

fn felt() -> Scenery {
    let mut scenery = Scenery::under(&["#17564f", "#10413c"]);
    scenery.glow((800.0, 440.0), 950.0, "#2f9486", 0.9);
    scenery
}

impl Backdrop {
    /// Width over height.
    pub(crate) const SHAPE: f32 = 1.6;

    pub(crate) fn svg(self) -> &'static str {
        static DRAWN: [LazyLock<String>; 6] = [
            LazyLock::new(|| mountains().finish()),
            LazyLock::new(|| grove().finish()),
            LazyLock::new(|| lanterns().finish()),
            LazyLock::new(|| glacier().finish()),
            LazyLock::new(|| waves().finish()),
            LazyLock::new(|| felt().finish()),
        ];
        &DRAWN[self as usize]
    }

    /// What shows until the scenery has been drawn.
    pub(crate) fn color(self) -> Color {
        Color::hex([0x4C8294, 0x3F8F68, 0x35265E, 0x1D5C8C, 0x1E557E, 0x23736A][self as usize])
    }

    pub(crate) fn of(chapter: Chapter) -> Self {
        match chapter {
            Chapter::Grove => Self::Grove,
            Chapter::Mountains => Self::Mountains,
            Chapter::Lanterns => Self::Lanterns,
            Chapter::Glacier | Chapter::Summit => Self::Glacier,
            Chapter::Shore => Self::Waves,
        }
    }
}
