//! Ranks chains as they are found, so that a search can skip whatever cannot beat those in hand.

use super::graph::{Graph, Literal};
use super::plan::Plan;
use super::proof::Fact;
use super::seating::{GroupId, Seating};

/// The kinds of chain, in the order that breaks ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    EitherWay,
    OneDigitPath,
    BivaluePath,
    MixedPath,
    CellCases,
    HouseCases,
    Contradiction,
}

/// Lower is easier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank {
    /// The Sudoku Explainer rating, in tenths.
    pub(crate) tenths: u8,
    /// The inferences needed, counted branch by branch.
    pub(crate) complexity: u32,
    pub(crate) shape: Shape,
    /// The place in reading order.
    order: u32,
}

impl Rank {
    const WORST: Self = Self { tenths: u8::MAX, complexity: u32::MAX, shape: Shape::Contradiction, order: u32::MAX };

    pub(super) fn new(base: u8, complexity: u32, shape: Shape, order: u32) -> Self {
        Self { tenths: base + length_bonus(complexity), complexity, shape, order }
    }
}

/// A tenth for each of 4, 6, 8, 12, 16, 24... that the complexity, less two, exceeds.
fn length_bonus(complexity: u32) -> u8 {
    let Some(passed @ 4..) = complexity.checked_sub(3) else { return 0 };
    let octave = passed.ilog2();
    (2 * (octave - 2) + 1 + (passed >> (octave - 1) & 1)) as u8
}

/// A chain, reduced to what is needed to apply it, to nest it, and to find its links again.
#[derive(Clone)]
pub(crate) struct Finding {
    pub(crate) rank: Rank,
    /// Only a cycle has more than one.
    pub(crate) conclusions: Vec<Fact>,
    pub(super) support: Support,
    /// The rules and the assumptions of its branches. A single path has none.
    pub(super) branches: Option<(&'static Plan, Split)>,
}

/// What the branches of a chain assume.
#[derive(Clone, Copy)]
pub(super) enum Split {
    /// The opposite of the conclusion.
    Contradiction,
    EitherWay(Literal),
    EachOf(GroupId),
}

/// What a chain rests on, which matters when it is nested in another.
#[derive(Clone, Default)]
pub(super) struct Support {
    /// The groups that it relies on having no further candidates.
    pub(super) groups: Vec<GroupId>,
    /// A hash of its links, so that a chain met in several branches is counted once.
    pub(super) signature: u64,
}

impl Support {
    pub(super) fn sign<S: Seating>(&mut self, graph: &Graph<S>, literal: Literal) {
        let link = 2 * u64::from(graph.slot(literal.vertex())) + u64::from(literal.holds()) + 1;
        self.signature = (self.signature.rotate_left(23) ^ link).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    }
}

/// Which chains a search should return.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Keep {
    Easiest,
    /// The easiest for each conclusion.
    Each,
}

pub(super) struct Findings<'a, S: Seating> {
    graph: &'a Graph<S>,
    keep: Keep,
    /// The rank to beat: one for all, or one for each literal.
    bars: Vec<Rank>,
    found: Vec<Finding>,
}

impl<'a, S: Seating> Findings<'a, S> {
    pub(super) fn new(graph: &'a Graph<S>, keep: Keep) -> Self {
        let bars = vec![Rank::WORST; if keep == Keep::Each { 2 * graph.len() } else { 1 }];
        Self { graph, keep, bars, found: Vec::new() }
    }

    /// The rank that any chain must beat, whatever it concludes.
    #[inline]
    pub(super) fn bar(&self) -> Rank {
        if self.keep == Keep::Each { Rank::WORST } else { self.bars[0] }
    }

    /// The rank that a chain with this conclusion must beat.
    #[inline]
    pub(super) fn bar_for(&self, conclusion: Literal) -> Rank {
        self.bars[self.bar_index(conclusion)]
    }

    #[inline]
    fn bar_index(&self, conclusion: Literal) -> usize {
        if self.keep == Keep::Each { conclusion.index() } else { 0 }
    }

    pub(super) fn add(&mut self, finding: Finding) {
        for &conclusion in &finding.conclusions {
            let index = self.bar_index(self.graph.literal(conclusion));
            self.bars[index] = self.bars[index].min(finding.rank);
        }
        self.found.push(finding);
    }

    /// The chains that were never beaten, easiest first.
    pub(super) fn into_sorted(mut self) -> Vec<Finding> {
        let mut found = std::mem::take(&mut self.found);
        found.retain(|finding| {
            finding.conclusions.iter().any(|&conclusion| self.bar_for(self.graph.literal(conclusion)) == finding.rank)
        });
        found.sort_by_key(|finding| finding.rank);
        found
    }
}

#[cfg(test)]
mod tests {
    use super::length_bonus;

    #[test]
    fn the_length_bonus_counts_the_thresholds_passed() {
        let thresholds = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024];
        for complexity in 0..1500 {
            let passed = thresholds.iter().filter(|&&threshold| complexity > threshold + 2).count();
            assert_eq!(usize::from(length_bonus(complexity)), passed, "complexity {complexity}");
        }
    }
}
