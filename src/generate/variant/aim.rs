//! What a request asks of a puzzle that is not classic, in techniques.

use crate::generate::Request;
use crate::generate::lesson::Lesson;
use crate::logic::{Technique, TechniqueSet};
use crate::rate::Label;

/// Unless a harder technique is asked for by name, puzzles need none beyond this. People can follow such chains, and
/// the search for longer ones is slow on a large board.
const HARDEST_UNASKED: Technique = Technique::CageChain;

#[derive(Clone, Copy)]
pub(super) struct Aim {
    /// These must finish the puzzle.
    pub allowed: TechniqueSet,
    /// It must need a technique outside these.
    pub easier: TechniqueSet,
    /// One of these must be the hardest that `rate` needs, which may take another path.
    pub graded_with: TechniqueSet,
    /// The label of the hardest technique allowed.
    pub label: Label,
}

impl Aim {
    pub fn of(request: &Request, lesson: Option<Lesson>) -> Self {
        let (ceiling, floor) = (request.difficulty.unwrap_or(Label::Diabolical), request.difficulty);
        let (offered, easier) = match lesson {
            Some(lesson) => (lesson.allowed, lesson.easier),
            None => (
                TechniqueSet::ALL.without_uniqueness(),
                TechniqueSet::ALL.iter().filter(|one| Some(one.label()) < floor).collect(),
            ),
        };
        let hardest = lesson.and_then(|lesson| lesson.hardest).map_or(HARDEST_UNASKED, |one| one.max(HARDEST_UNASKED));
        let is_in_reach = |&one: &Technique| one <= hardest && one.label() <= ceiling;
        let [allowed, graded_with]: [TechniqueSet; 2] =
            [offered, TechniqueSet::ALL].map(|set| set.iter().filter(is_in_reach).collect());
        Self { allowed, easier, graded_with, label: allowed.iter().last().map_or(Label::Easy, Technique::label) }
    }

    /// Whether a path whose hardest step is of this technique asks enough.
    pub fn is_met_by(&self, hardest: Option<Technique>) -> bool {
        hardest.is_some_and(|hardest| !self.easier.contains(hardest))
    }
}
