//! Choosing among guesses. Whoever guesses proposes several readings, each simple and possibly wrong, and gives each a
//! score by the evidence for it. The best is trusted only if no other reading comes close.

use crate::sorting::Arrange;

pub(crate) struct Ranked<T> {
    pub(crate) best: T,
    /// Those that score nearly as well, and say something other than the best and one another. The likeliest is first.
    pub(crate) rivals: Vec<T>,
    /// How many others say the same as the best.
    pub(crate) supporters: usize,
}

/// A rival scores within `margin` of the best. Of two equal scores, the one proposed first wins.
pub(crate) fn rank<T>(mut scored: Vec<(f32, T)>, margin: f32, agree: impl Fn(&T, &T) -> bool) -> Option<Ranked<T>> {
    scored.arrange_by(|a, b| b.0.total_cmp(&a.0));
    let mut scored = scored.into_iter();
    let (best_score, best) = scored.next()?;
    let mut ranked = Ranked { best, rivals: Vec::new(), supporters: 0 };
    for (score, reading) in scored {
        if agree(&ranked.best, &reading) {
            ranked.supporters += 1;
        } else if score > best_score - margin && !ranked.rivals.iter().any(|rival| agree(rival, &reading)) {
            ranked.rivals.push(reading);
        }
    }
    Some(ranked)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_rival_is_close_and_says_something_else() {
        let scored = vec![(1.0, "far"), (4.5, "b"), (5.0, "a"), (5.0, "A"), (4.2, "B")];
        let ranked = super::rank(scored, 1.0, |a, b| a.eq_ignore_ascii_case(b)).unwrap();
        assert_eq!((ranked.best, ranked.rivals, ranked.supporters), ("a", vec!["b"], 1));
    }
}
