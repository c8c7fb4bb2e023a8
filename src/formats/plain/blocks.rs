//! Several boards in one text, parted by blank lines or headings.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::line::Line;
use super::separator::Separator;
use crate::formats::sheet::commonest;

/// How the lines fall into boards.
pub(super) struct Blocks {
    /// The lines of each. There are none if the text is all one.
    pub(super) parts: Vec<Range<usize>>,
    /// Whether they are more likely one board with stray blank lines in it.
    pub(super) are_one: bool,
}

/// Some lines that stand together.
struct Group<'a> {
    lines: Range<usize>,
    /// Those that are no heading.
    rows: Vec<&'a Line<'a>>,
    width: usize,
    has_heading: bool,
}

impl Group<'_> {
    /// A start and a goal, or the cells of a path.
    fn is_list_of_places(&self, widest: usize) -> bool {
        widest > 3 && self.rows.iter().all(|row| row.numbers().is_some_and(|numbers| numbers.len() == 2))
    }
}

/// Whether two lines are the same wall, but for an opening or two.
fn is_same_wall(a: &Line, b: &Line) -> bool {
    let is_corner = |c: char| ('\u{2500}'..='\u{257F}').contains(&c);
    let signs = |line: &Line| {
        line.text
            .trim_end()
            .chars()
            .filter(|c| !",;\t".contains(*c))
            .map(|c| if is_corner(c) { '+' } else { c })
            .collect::<Vec<_>>()
    };
    let (a, b) = (signs(a), signs(b));
    let differences = a.iter().zip(&b).filter(|(a, b)| a != b).count();
    a.len() == b.len() && 4 * differences <= a.iter().filter(|&&c| c != ' ').count()
}

fn groups<'a>(lines: &'a [Line<'a>]) -> Vec<Group<'a>> {
    let filled = || lines.iter().filter(|line| !line.is_blank()).take(200);
    // On a board of small letters or Chinese characters every row reads as words.
    let has_wordy_rows = 2 * filled().filter(|line| line.is_prose()).count() > filled().count();
    let has_open_sign = filled().any(|line| line.text.contains(['0', '.']));
    let is_heading = |line: &Line| line.is_prose() && !has_wordy_rows;
    let is_gap = |line: &Line| {
        line.text.is_empty() || has_open_sign && line.text.chars().all(|c| c.is_whitespace() || ",;".contains(c))
    };

    let mut ranges: Vec<Range<usize>> = Vec::new();
    for (at, line) in lines.iter().enumerate().filter(|(_, line)| !is_gap(line)) {
        let begins_anew = |before: &Line| {
            is_gap(before)
                || is_heading(line)
                    && !is_heading(before)
                    && before.text.graphemes(true).count() != line.text.graphemes(true).count()
        };
        match ranges.last_mut() {
            Some(range) if !begins_anew(&lines[at - 1]) => range.end = at + 1,
            _ => ranges.push(at..at + 1),
        }
    }
    if ranges.len() < 2 {
        return Vec::new();
    }
    let group = |range: Range<usize>| {
        let rows: Vec<&Line> = lines[range.clone()]
            .iter()
            .filter(|line| !is_heading(line) && !line.is_rule() && !line.is_blank())
            .collect();
        let separator = Separator::of(rows.iter().copied());
        let width = commonest(rows.iter().take(50).map(|row| separator.width(row)));
        Group { has_heading: is_heading(&lines[range.start]), lines: range, rows, width }
    };
    let mut groups: Vec<Group> = ranges.into_iter().map(group).collect();
    // Where rows read as words, a heading is a line that stands alone.
    let has_boards = groups.iter().any(|group| group.rows.len() > 1);
    let is_lone_heading =
        |group: &Group, width| has_boards && has_wordy_rows && group.rows.len() == 1 && group.width != width;
    let width = commonest(groups.iter().filter(|group| group.rows.len() > 1).map(|group| group.width));
    groups.retain(|group| !group.rows.is_empty() && !is_lone_heading(group, width));
    groups
}

/// Whether boards of one width are likely a single board. Walls along their seams, or none there, tell best.
fn are_one(boards: &[Group]) -> bool {
    let (first, second, last) = (&boards[0], &boards[1], &boards[boards.len() - 1]);
    let (top, bottom) = (first.rows[0], last.rows[last.rows.len() - 1]);
    let has_walled_seam = is_same_wall(top, first.rows[first.rows.len() - 1]) && is_same_wall(top, second.rows[0]);
    let has_own_start = |board: &Group| board.rows.iter().filter(|row| row.text.contains('S')).count() == 1;
    let are_apart = has_walled_seam || second.has_heading || boards.iter().all(has_own_start);
    let has_equal_heights = boards.iter().all(|board| board.rows.len() == first.rows.len());
    !are_apart
        && boards.iter().all(|board| board.width == first.width)
        && (is_same_wall(top, bottom) || !has_equal_heights)
}

pub(super) fn split(lines: &[Line]) -> Blocks {
    let mut boards = groups(lines);
    let widest = boards.iter().map(|group| group.width).max().unwrap_or(0);
    boards.retain(|group| !group.is_list_of_places(widest));
    // A single row between blank lines is a sign of double spacing, or a slip to be reported.
    if boards.len() < 2 || boards.iter().any(|group| group.rows.len() < 2) {
        return Blocks { parts: Vec::new(), are_one: true };
    }
    Blocks { are_one: are_one(&boards), parts: boards.into_iter().map(|board| board.lines).collect() }
}
