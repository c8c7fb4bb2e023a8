//! Mazes drawn with posts and bars, as in `+--+` or `o---o`.

use super::sheet::{BAR, Builder, Dialect, Sheet};
use super::{Mode, Notices, decode};
use crate::Result;
use crate::control::Control;

const POSTS: [char; 4] = ['+', 'o', 'O', '.'];

/// Where the posts stand in a line.
#[derive(Clone, Copy)]
struct Frame {
    indent: usize,
    /// From one post to the next.
    pitch: usize,
    rooms: usize,
    post: char,
}

impl Frame {
    fn of(line: &str) -> Option<Self> {
        let art = line.trim();
        let post = art.chars().next().filter(|c| POSTS.contains(c) && art.contains('-') && art.is_ascii())?;
        let pitch = art[1..].find(post)? + 1;
        let indent = line.chars().take_while(|c| c.is_whitespace()).count();
        let frame = Self { indent, pitch, rooms: (art.len() - 1) / pitch, post };
        let is_bar = |at: usize| art.as_bytes()[at * pitch + 1..(at + 1) * pitch].iter().all(|&byte| byte == b'-');
        (pitch > 1 && frame.has_posts(line) && (0..frame.rooms).any(is_bar)).then_some(frame)
    }

    fn width(self) -> usize {
        self.indent + self.rooms * self.pitch + 1
    }

    /// Posts with no wall at them are often left out, or drawn as part of a longer bar.
    fn has_posts(self, line: &str) -> bool {
        let mut posts = line.chars().skip(self.indent).step_by(self.pitch).peekable();
        line.trim_end().chars().count() == self.width()
            && posts.peek().is_some_and(|c| POSTS.contains(c))
            && posts.all(|c| POSTS.contains(&c) || matches!(c, ' ' | '-' | '|'))
    }

    fn add(self, builder: &mut Builder, (number, line): (usize, &str), is_posts: bool) -> Result<()> {
        let mut chars: Vec<char> = line.trim_end().chars().collect();
        let misplaced = |at: usize| error!("art-misaligned").at(number, at + 1);
        if chars.len() > self.width() {
            return Err(misplaced(self.width()));
        } else if let Some(at) = chars.iter().take(self.indent).position(|c| !c.is_whitespace()) {
            return Err(misplaced(at));
        }
        chars.resize(self.width(), ' ');
        let mut text = String::new();
        for cell in 0..=2 * self.rooms {
            let post = self.indent + cell / 2 * self.pitch;
            let span = if cell % 2 == 0 { post..post + 1 } else { post + 1..post + self.pitch };
            let first = span.start;
            text.clear();
            text.extend(chars[span].iter().filter(|c| !c.is_whitespace()));
            let symbol = match (is_posts, cell % 2 == 0) {
                (true, true) => BAR,
                (true, false) if text.contains('-') => BAR,
                (_, false) if text.contains('|') => return Err(misplaced(first)),
                _ => &text,
            };
            builder.push(symbol, || (number, first + 1))?;
        }
        builder.end_row(number);
        Ok(())
    }
}

pub(super) fn read(text: &str, notices: &mut Notices, control: &Control) -> Option<Result<Sheet>> {
    let (top, frame) = decode::lines(text).take(50).find_map(|(number, line)| Some((number, Frame::of(line)?)))?;
    let lines: Vec<(usize, &str)> = decode::lines(text).filter(|(_, line)| !line.trim().is_empty()).collect();
    let first = lines.iter().position(|&(number, _)| number == top)?;
    let last = lines.iter().rposition(|(_, line)| frame.has_posts(line)).filter(|&last| last > first)?;
    let mut build = || {
        Mode::Maze.size(last - first + 1, 2 * frame.rooms + 1)?;
        for &(number, line) in lines[..first].iter().chain(&lines[last + 1..]) {
            if line.trim_start().starts_with(['|', '+']) || line.contains("--o") {
                return Err(error!("art-misaligned").at_line(number));
            }
            notices.push(msg!("notice-title", line = number, text = line.trim().chars().take(40).collect::<String>()));
        }
        let mut builder = Builder::new();
        for (index, &line) in lines[first..=last].iter().enumerate() {
            control.report(index, last - first)?;
            let is_posts = frame.has_posts(line.1);
            if is_posts && builder.rows() % 2 == 1 {
                // A row of rooms with no bar at all is a blank line.
                frame.add(&mut builder, (line.0 - 1, ""), false)?;
            } else if !is_posts && builder.rows().is_multiple_of(2) {
                return Err(error!("art-misaligned").at_line(line.0));
            }
            frame.add(&mut builder, line, is_posts)?;
        }
        builder.finish(if frame.post == '+' { Dialect::WallArt } else { Dialect::Micromouse }, Mode::Maze, None)
    };
    Some(build())
}
