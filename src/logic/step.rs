use super::pattern::Pattern;
use super::technique::Technique;
use crate::rules::{Candidate, CellSet};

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

    pub(crate) fn is_colouring(&self) -> bool {
        matches!(self.technique, Technique::SimpleColouring | Technique::MultiColouring | Technique::Medusa)
    }

    /// The cells of a colouring's colours A, B, C and D.
    pub(crate) fn colours(&self) -> Vec<CellSet> {
        let Pattern::Colouring(colouring) = &self.pattern else { return Vec::new() };
        colouring.clusters.iter().flat_map(|cluster| cluster.colours).collect()
    }
}
