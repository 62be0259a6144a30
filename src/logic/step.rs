use super::pattern::Pattern;
use super::{Position, Technique};
use crate::Candidate;

/// One deduction, with the pattern that proves it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step {
    /// The technique that found it.
    pub technique: Technique,
    /// The digits that it places.
    pub place: Vec<Candidate>,
    /// The candidates that it removes. Those that a placement clears need not be listed.
    pub eliminate: Vec<Candidate>,
    pub(crate) pattern: Pattern,
}

impl Step {
    #[inline]
    pub(crate) fn placing(technique: Technique, candidate: Candidate, pattern: Pattern) -> Self {
        Self { technique, place: vec![candidate], eliminate: Vec::new(), pattern }
    }

    #[inline]
    pub(crate) fn eliminating(technique: Technique, eliminate: Vec<Candidate>, pattern: Pattern) -> Self {
        Self { technique, place: Vec::new(), eliminate, pattern }
    }

    /// Whether it takes pencil marks to see the step. Only a single may show in the placed digits alone.
    pub(crate) fn needs_marks(&self, position: &Position) -> bool {
        match (&self.pattern, self.place.first()) {
            (Pattern::LastCell(_) | Pattern::Intersection, _) => false,
            (&Pattern::HiddenSingle(house), Some(placed)) => {
                position.unmarked().places_in(placed.digit, house).len() > 1
            }
            (Pattern::NakedSingle, Some(placed)) => position.unmarked().candidates(placed.cell).len() > 1,
            _ => true,
        }
    }
}
