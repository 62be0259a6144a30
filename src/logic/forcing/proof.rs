//! The evidence of a forcing chain: every inference, with its reason and its premises.

use crate::logic::sums::Sum;
use crate::rules::{Candidate, Cell, Digit, House};

/// A candidate, said to be true or false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fact {
    pub(crate) candidate: Candidate,
    pub(crate) holds: bool,
}

/// Candidates of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Group {
    /// The digits of a cell.
    Cell(Cell),
    /// The places of a digit in a house.
    House(House, Digit),
}

/// A pattern that appears part-way along a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Pattern {
    Pointing,
    Claiming,
    HiddenPair,
    NakedPair,
    XWing,
}

/// Why an inference follows from its premises.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Reason {
    /// It is what the branch supposes.
    Assumed,
    /// False, since the one premise is a true candidate of the same group.
    Excluded(Group),
    /// False, since the one premise puts the same digit in a cage that holds both.
    Caged,
    /// True, since the premises rule out the rest of the group. The one that came last is listed first.
    Last(Group),
    /// False: the premises leave the `base` groups no candidate outside as many `cover` groups, and it lies in the
    /// cover only.
    Confined { pattern: Pattern, base: Vec<Group>, cover: Vec<Group> },
    /// False: with it and the premises, there is no way to make the sum.
    Sum(Box<Sum>),
    /// Proved by a chain of its own, in the position without the candidates that the premises rule out.
    Nested(Box<Proof>),
}

/// One link of a branch.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Inference {
    pub(crate) fact: Fact,
    pub(crate) reason: Reason,
    /// Indices of earlier inferences of the same branch.
    pub(crate) premises: Vec<usize>,
}

/// An assumption, then just the inferences that its last one needs.
pub(crate) type Branch = Vec<Inference>;

/// How the branches add up to the conclusion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Argument {
    /// One branch assumes the opposite of the conclusion. Its last inference denies the one at this index.
    Contradiction(usize),
    /// Two branches assume a candidate true, then false. Both end on the conclusion.
    EitherWay(Candidate),
    /// A branch assumes each candidate of the group in turn. All end on the conclusion.
    EachOf(Group),
}

/// A whole forcing chain.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Proof {
    pub(crate) conclusion: Fact,
    pub(crate) argument: Argument,
    pub(crate) branches: Vec<Branch>,
}
