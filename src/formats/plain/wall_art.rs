//! Mazes drawn with posts and bars, as in `+--+` or `o---o`.

use super::line;
use crate::Result;
use crate::control::Control;
use crate::formats::format::ReadContext;
use crate::formats::sheet::{BAR, Builder, Dialect, Sheet};
use crate::formats::{Doubt, Mode};
use crate::grid::gcd;

const POSTS: [char; 4] = ['+', 'o', 'O', '.'];

/// A line's number and its text.
type NumberedLine<'a> = (usize, &'a str);

/// Where the posts stand in a line.
#[derive(Clone, Copy)]
struct PostColumns {
    indent: usize,
    /// From one post to the next.
    pitch: usize,
    /// From the first post to the last.
    span: usize,
    post: char,
}

impl PostColumns {
    fn of(line: &str) -> Option<Self> {
        let art = line.trim();
        let post = art.chars().next().filter(|c| POSTS.contains(c) && art.is_ascii())?;
        let pitch = art.match_indices(post).fold(art.len() - 1, |pitch, (at, _)| gcd(pitch, at));
        let has_bar = art.split(post).any(|bar| !bar.is_empty() && bar.bytes().all(|byte| byte == b'-'));
        let indent = line.chars().take_while(|c| c.is_whitespace()).count();
        (pitch > 1 && has_bar && art.ends_with(post)).then_some(Self { indent, pitch, span: art.len() - 1, post })
    }

    /// A top line with no posts along it says nothing of the rooms, so the other lines have their say.
    fn refined(self, lines: &[NumberedLine]) -> Self {
        let marks = lines.iter().flat_map(|(_, line)| line.chars().skip(self.indent).enumerate());
        let pitch = marks.filter(|&(_, c)| c == '+' || c == '|').fold(self.pitch, |pitch, (at, _)| gcd(pitch, at));
        Self { pitch: if pitch > 1 { pitch } else { self.pitch }, ..self }
    }

    fn width(self) -> usize {
        self.indent + self.span + 1
    }

    fn is_posts(self, line: &str) -> bool {
        let posts = || line.chars().skip(self.indent).step_by(self.pitch);
        posts().any(|c| c == self.post) && posts().all(|c| POSTS.contains(&c) || matches!(c, ' ' | '-' | '|'))
    }

    /// Adds one row of cells, from a line of posts or from all the lines of a row of rooms.
    fn add(self, builder: &mut Builder, lines: &[NumberedLine], is_posts: bool) -> Result<()> {
        let number = lines.first().map_or(0, |line| line.0);
        let misplaced = |number: usize, at: usize| error!(Malformed, "art-misaligned").at(number, at + 1);
        let mut chars = vec![' '; self.width()];
        for &(number, line) in lines {
            for (at, c) in line.chars().enumerate().filter(|(_, c)| !c.is_whitespace()) {
                if !(self.indent..chars.len()).contains(&at) {
                    return Err(misplaced(number, at));
                }
                chars[at] = c;
            }
        }
        // An opening may take the last post with it, but no more.
        if let Some(last) = chars.iter().rposition(|&c| c != ' ').filter(|&last| is_posts && last + 1 < self.width())
            && (last + 1 + self.pitch != self.width() || chars[last] != self.post)
        {
            return Err(misplaced(number, last + 1));
        }
        let mut text = String::new();
        for cell in 0..=2 * self.span / self.pitch {
            let post = self.indent + cell / 2 * self.pitch;
            let span = if cell % 2 == 0 { post..post + 1 } else { post + 1..post + self.pitch };
            let first = span.start;
            text.clear();
            text.extend(chars[span].iter().filter(|&&c| c != ' '));
            let symbol = match (is_posts, cell % 2 == 0) {
                (true, true) => BAR,
                (_, false) if text.contains(['|', '+']) => return Err(misplaced(number, first)),
                (true, false) if text.contains('-') => BAR,
                _ => &text,
            };
            builder.push(symbol, || (number, first + 1))?;
        }
        builder.end_row(number);
        Ok(())
    }

    /// `lines` begins and ends with posts, and has no blank line.
    fn sheet(self, lines: &[NumberedLine], control: &Control) -> Result<Sheet> {
        let posts: Vec<usize> = (0..lines.len()).filter(|&index| self.is_posts(lines[index].1)).collect();
        let gaps = || posts.windows(2).map(|pair| (pair[0], pair[1]));
        let (is_even, spacing) = (gaps().all(|(above, below)| below - above == posts[1]), lines[1].0 - lines[0].0);
        Mode::Maze.size(2 * posts.len() - 1, 2 * self.span / self.pitch + 1)?;
        let mut builder = Builder::new();
        for (above, below) in gaps() {
            control.report(above, lines.len())?;
            self.add(&mut builder, &lines[above..=above], true)?;
            let between = &lines[above + 1..below];
            let is_shut = |index: usize| !lines[index].1.trim().contains(' ');
            if between.is_empty()
                && (is_shut(above) && is_shut(below) && posts.len() > 2
                    || lines[below].0 - lines[above].0 > 2 * spacing)
            {
                return Err(error!(Malformed, "art-several").at_line(lines[below].0));
            } else if is_even || between.len() <= 1 {
                self.add(&mut builder, between, false)?;
            } else if between.len() % 2 == 1 && !between.iter().step_by(2).any(|(_, line)| line.contains('-')) {
                // A line of posts that meet no bar across may be drawn as plain bars.
                between
                    .chunks(1)
                    .enumerate()
                    .try_for_each(|(index, line)| self.add(&mut builder, line, index % 2 == 1))?;
            } else {
                return Err(error!(Malformed, "art-misaligned").at_line(between[1].0));
            }
        }
        self.add(&mut builder, &lines[lines.len() - 1..], true)?;
        builder.finish(if self.post == '+' { Dialect::WallArt } else { Dialect::Micromouse }, Mode::Maze, None)
    }
}

pub(super) fn read(lines: &[line::Line], reading: &mut ReadContext) -> Option<Result<Sheet>> {
    let lines: Vec<NumberedLine> =
        lines.iter().filter(|line| !line.is_blank()).map(|line| (line.number, &*line.text)).collect();
    let (first, frame) =
        lines.iter().take(50).enumerate().find_map(|(at, (_, line))| Some((at, PostColumns::of(line)?)))?;
    let last =
        lines.iter().rposition(|(_, line)| line.contains('-') && frame.is_posts(line)).filter(|&last| last > first)?;
    let (frame, mut notes) = (frame.refined(&lines[first..=last]), Vec::new());
    for &(number, line) in lines[..first].iter().chain(&lines[last + 1..]) {
        if line.trim_start().starts_with(['|', '+']) || line.contains("--o") {
            return Some(Err(error!(Malformed, "art-misaligned").at_line(number)));
        }
        notes.push(Doubt::left_out(number, line));
    }
    let art = &lines[first..=last];
    if let Some(&(number, _)) = [art[0], art[art.len() - 1]].iter().find(|(_, line)| !frame.is_posts(line)) {
        return Some(Err(error!(Malformed, "art-misaligned").at_line(number)));
    }
    reading.doubts.append(&mut notes);
    Some(frame.sheet(art, reading.control))
}
