//! Where in its output a program prints numbers.

use super::length::{Role, loose_numbers};
use super::lines::OutputLine;

/// Where a program prints a number: in a line of this wording with so many numbers, at this place among them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::classroom) struct Slot {
    pub(in crate::classroom) role: Role,
    pub(in crate::classroom) wording: String,
    count: usize,
    place: usize,
}

/// The whole numbers that could be an answer, in the order in which they are printed. Lists and tables hold none.
pub(in crate::classroom) fn stated(lines: &[OutputLine]) -> Vec<(Slot, f64)> {
    const MOST_IN_A_SENTENCE: usize = 7;
    let mut found = Vec::new();
    for line in lines.iter().filter(|line| !line.is_trace() && (line.wording.is_empty() || !line.is_repeated)) {
        let numbers = loose_numbers(line.text);
        let (count, most) = (numbers.len(), if line.wording.is_empty() { 1 } else { MOST_IN_A_SENTENCE });
        if count <= most {
            for (place, (role, number)) in numbers.into_iter().enumerate() {
                if number.fract() == 0.0 {
                    found.push((Slot { role, wording: line.wording.to_string(), count, place }, number));
                }
            }
        }
    }
    found
}
