//! What a search may assume and infer.

/// One kind of search for chains.
#[derive(Clone, Copy)]
pub(crate) enum Search {
    /// Single paths of alternating links: cycles, and candidates that imply their own negation.
    Paths,
    /// Everything that an assumption implies.
    Branches(&'static Plan),
}

/// The rules of a search by branches.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    /// The rating of its shortest chains, in tenths.
    pub(crate) base: u8,
    pub(crate) inferences: Inferences,
    /// Searches to run inside a branch, in turn, when its inferences run dry.
    pub(crate) nested: &'static [Search],
    pub(crate) arguments: Arguments,
}

/// What a branch may infer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Inferences {
    /// Hidden singles of the assumed digit, counting the branch's own eliminations.
    OneDigit,
    /// Only the links of the starting position.
    Static,
    /// All singles and sums, counting the branch's own eliminations.
    Singles,
    /// The same, then locked candidates, pairs and X-wings.
    Patterns,
}

impl Inferences {
    pub(super) fn include_sums(self) -> bool {
        matches!(self, Self::Singles | Self::Patterns)
    }
}

/// How branches may lead to a conclusion.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Arguments {
    /// A candidate, supposed true, contradicts itself.
    Refutation,
    /// The same, or supposed false.
    Contradiction,
    /// All candidates of a group agree, where the first lies in a cell that has three or more.
    WideCases,
    /// Any contradiction, and any cases that agree.
    All,
}
