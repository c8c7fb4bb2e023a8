//! The three suits and the honours, on a 48 × 48 grid.

use super::strokes::character;

const BLUE: &str = "#17408f";
const GREEN: &str = "#0b7a48";
const RED: &str = "#c5221f";
const BLACK: &str = "#1b2230";

/// The middle of each pip, and its colour.
type Pips = &'static [(u8, u8, &'static str)];

#[rustfmt::skip]
const DOTS: [(f32, Pips); 9] = [
    (21.0, &[(24, 24, GREEN)]),
    (11.0, &[(24, 12, GREEN), (24, 36, BLUE)]),
    (9.0, &[(10, 10, BLUE), (24, 24, RED), (38, 38, GREEN)]),
    (10.0, &[(12, 12, BLUE), (36, 12, GREEN), (12, 36, GREEN), (36, 36, BLUE)]),
    (8.3, &[(9, 9, BLUE), (39, 9, GREEN), (24, 24, RED), (9, 39, GREEN), (39, 39, BLUE)]),
    (7.0, &[(16, 7, GREEN), (32, 7, GREEN), (16, 26, RED), (32, 26, RED), (16, 41, RED), (32, 41, RED)]),
    (6.2, &[(8, 7, GREEN), (24, 11, GREEN), (40, 15, GREEN), (16, 28, RED), (32, 28, RED), (16, 41, RED), (32, 41, RED)]),
    (5.8, &[(14, 6, BLUE), (34, 6, BLUE), (14, 18, BLUE), (34, 18, BLUE), (14, 30, BLUE), (34, 30, BLUE), (14, 42, BLUE), (34, 42, BLUE)]),
    (7.2, &[(8, 8, BLUE), (24, 8, BLUE), (40, 8, BLUE), (8, 24, RED), (24, 24, RED), (40, 24, RED), (8, 40, GREEN), (24, 40, GREEN), (40, 40, GREEN)]),
];

/// From two up, each with the length of its sticks.
#[rustfmt::skip]
const BAMBOOS: [(f32, Pips); 8] = [
    (21.0, &[(24, 12, GREEN), (24, 36, BLUE)]),
    (21.0, &[(24, 12, BLUE), (12, 36, GREEN), (36, 36, GREEN)]),
    (21.0, &[(14, 12, BLUE), (34, 12, GREEN), (14, 36, GREEN), (34, 36, BLUE)]),
    (21.0, &[(7, 12, GREEN), (41, 12, BLUE), (24, 24, RED), (7, 36, BLUE), (41, 36, GREEN)]),
    (21.0, &[(10, 12, GREEN), (24, 12, GREEN), (38, 12, GREEN), (10, 36, BLUE), (24, 36, BLUE), (38, 36, BLUE)]),
    (13.5, &[(24, 8, RED), (10, 24, GREEN), (24, 24, BLUE), (38, 24, GREEN), (10, 40, GREEN), (24, 40, BLUE), (38, 40, GREEN)]),
    (21.0, &[(6, 12, GREEN), (18, 12, GREEN), (30, 12, GREEN), (42, 12, GREEN), (6, 36, BLUE), (18, 36, BLUE), (30, 36, BLUE), (42, 36, BLUE)]),
    (13.5, &[(7, 8, GREEN), (24, 8, RED), (41, 8, BLUE), (7, 24, GREEN), (24, 24, RED), (41, 24, BLUE), (7, 40, GREEN), (24, 40, RED), (41, 40, BLUE)]),
];

/// The one of bamboo is a bird.
const BIRD: &str = concat!(
    r##"<path d="M22 27Q6 30 2 44Q12 42 17 36Q14 44 15 47Q24 42 27 31Z" fill="#17408f"/>"##,
    r##"<path d="M28 33V43M33 31V43M22 44H42" stroke="#c5221f" stroke-width="2.2" stroke-linecap="round"/>"##,
    r##"<path d="M27 13Q12 19 13 32Q38 40 40 18A8 8 0 1 0 27 13Z" fill="#0b7a48"/>"##,
    r##"<path d="M30 20Q20 20 17 30Q30 31 30 20Z" fill="#8fd6a8"/><path d="M41 9L48 12L41 15ZM31 6L29 0L36 4Z" fill="#c5221f"/>"##,
    r##"<circle cx="36.5" cy="11" r="1.8" fill="#fff"/>"##,
);

fn dots((radius, pips): (f32, Pips)) -> String {
    let dot = |&(x, y, ink): &(u8, u8, &str)| {
        let rings = [(1.0, ink), (0.68, "#fff"), (0.52, if pips.len() == 1 { RED } else { ink }), (0.17, "#fff")];
        rings
            .map(|(share, fill)| format!(r#"<circle cx="{x}" cy="{y}" r="{}" fill="{fill}"/>"#, share * radius))
            .concat()
    };
    pips.iter().map(dot).collect()
}

fn bamboos((length, pips): (f32, Pips)) -> String {
    let stick = |&(x, y, ink): &(u8, u8, &str)| {
        let (x, top, half) = (f32::from(x), f32::from(y) - length / 2.0 + 1.4, length / 2.0 - 1.4);
        let joints = format!("M{} {top}h6m-6 {half}h6m-6 {half}h6", x - 3.0);
        let stem = format!("M{x} {top}v{}", 2.0 * half);
        format!(
            r##"<path d="{stem}" stroke="{ink}" stroke-width="6"/><path d="{stem}" stroke="#fff" stroke-opacity=".75"/><path d="{joints}" stroke="{ink}" stroke-width="2.8" stroke-linecap="round"/>"##
        )
    };
    pips.iter().map(stick).collect()
}

/// The suits take turns, so that a small deal has some of each.
pub(super) fn drawings() -> Vec<String> {
    let honour =
        |sign: char, ink: &str| character(sign, (24.0, 24.0), (46.0, 47.0), if sign == '發' { 1.9 } else { 2.3 }, ink);
    let blank = format!(
        r#"<g fill="none" stroke="{BLUE}"><rect x="8" y="3" width="32" height="42" rx="3" stroke-width="3.6"/><path d="M17 8H31L35 12V36L31 40H17L13 36V12Z" stroke-width="1.5"/></g>"#
    );
    let mut honours = vec![honour('中', RED), honour('發', GREEN), blank];
    honours.extend("東南西北".chars().map(|sign| honour(sign, BLACK)));
    let mut drawings = Vec::new();
    for (rank, numeral) in "一二三四五六七八九".chars().enumerate() {
        let myriad = character('万', (24.0, 38.0), (27.0, 19.0), 2.9, RED);
        // As in Japanese sets, the five is red.
        let ink = if numeral == '五' { "#e8452c" } else { BLACK };
        drawings.push(dots(DOTS[rank]));
        drawings.push(rank.checked_sub(1).map_or(BIRD.to_owned(), |index| bamboos(BAMBOOS[index])));
        // The strokes inside 四 run together under the usual pen.
        let pen = if numeral == '四' { 2.8 } else { 3.2 };
        drawings.push(character(numeral, (24.0, 14.0), (42.0, 29.0), pen, ink) + &myriad);
        drawings.extend(honours.get(rank).cloned());
    }
    drawings
}
