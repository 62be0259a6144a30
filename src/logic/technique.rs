//! The table of techniques: a row for each, with all its properties.

use std::fmt;

use super::difficulty::{Label, Level};
use crate::rules::Rules;

/// The rules under which a technique is used.
#[derive(Clone, Copy)]
enum Scope {
    Any,
    /// Its search is built for 81 cells and nine digits.
    Classic,
    /// A cage makes it unsound.
    Uncaged,
    Caged,
    Jigsaw,
    /// There are regions, diagonals or windows.
    OtherHouses,
    /// There are those, or cages.
    OtherPeers,
}

/// It fills one cell from a glance at that cell or one house.
const SINGLE: u8 = 1;
/// It relies on the puzzle having only one solution.
const UNIQUENESS: u8 = 2;
/// Its steps differ in effort, which its finder takes no account of.
const RANKED: u8 = 4;
/// Its search may be long enough to stop.
const SLOW: u8 = 8;

/// A technique's row.
struct Properties {
    id: &'static str,
    level: Level,
    /// The label of a puzzle that needs nothing harder, unless it is classic. Labels rise down the table.
    label: Label,
    scope: Scope,
    flags: u8,
}

macro_rules! techniques {
    ($($(#[$doc:meta])* $name:ident $id:literal $level:ident $label:ident $scope:ident [$($flag:ident)*],)*) => {
        /// A named way to make progress. Techniques are ordered from the easiest to the hardest.
        ///
        /// A later release may add techniques anywhere in that order, so store the [`id`](Self::id) and not the place.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])* $name,)*
        }

        impl Technique {
            /// Every technique, easiest first.
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }

        static TABLE: &[Properties] = &[$(Properties {
            id: $id,
            level: Level::$level,
            label: Label::$label,
            scope: Scope::$scope,
            flags: 0 $(| $flag)*,
        }),*];
    };
}

techniques! {
    /// A row with one empty cell takes its missing digit.
    LastInRow "last-in-row" Beginner Easy Any [SINGLE],
    /// A column with one empty cell takes its missing digit.
    LastInColumn "last-in-column" Beginner Easy Any [SINGLE],
    /// A box with one empty cell takes its missing digit.
    LastInBox "last-in-box" Beginner Easy Any [SINGLE],
    /// A region, diagonal or window with one empty cell takes its missing digit.
    LastInRegion "last-in-region" Beginner Easy OtherHouses [SINGLE],
    /// A cage with one empty cell takes what its sum lacks.
    LastInCage "last-in-cage" Beginner Easy Caged [SINGLE],
    /// A digit has one place left in a house.
    HiddenSingle "hidden-single" Expert Easy Any [SINGLE RANKED],
    /// The digits placed in a cell's row and column leave it one digit.
    Intersection "intersection" Expert Easy Any [SINGLE RANKED],
    /// A cell has one candidate left.
    NakedSingle "naked-single" Expert Easy Any [SINGLE RANKED],
    /// The sum of some houses, less that of their cages, gives one cell.
    InnieOutie "innie-outie" Expert Easy Caged [],
    /// No way to make a cage's sum uses some candidates.
    CageCombination "cage-combination" Expert Easy Caged [RANKED],
    /// A digit's places in a box all lie on one line.
    Pointing "pointing" Expert Medium Any [],
    /// A digit's places on a line all lie in one box.
    Claiming "claiming" Expert Medium Any [],
    /// Every way to make a cage's sum uses some digit.
    CageDigit "cage-digit" Expert Medium Caged [],
    /// Two cells of a house can hold only two digits.
    NakedPair "naked-pair" Expert Medium Any [],
    /// Two digits fit in only two cells of a house.
    HiddenPair "hidden-pair" Expert Medium Any [],
    /// A cell sees all of a digit's places in a house, through several houses or a cage.
    CommonPeers "common-peers" Expert Medium OtherPeers [],
    /// The sum of some houses, less that of their cages, gives the sum of a few cells.
    InniesOuties "innies-outies" Expert Medium Caged [RANKED],
    /// The cells that some lines do not share with as many regions hold the same digits as the regions' own.
    Leftovers "law-of-leftovers" Expert Hard Jigsaw [],
    /// Three cells of a house can hold only three digits.
    NakedTriple "naked-triple" Expert Hard Any [],
    /// Three digits fit in only three cells of a house.
    HiddenTriple "hidden-triple" Expert Hard Any [],
    /// The sum of a part of a cage is known, and so gives another sum.
    SplitCage "split-cage" Expert Hard Caged [RANKED],
    /// Four cells of a house can hold only four digits.
    NakedQuad "naked-quad" Expert Hard Any [],
    /// Four digits fit in only four cells of a house.
    HiddenQuad "hidden-quad" Expert Hard Any [],
    /// The rule of 45 gives the difference between cells inside some houses and cells outside.
    InniesMinusOuties "innies-minus-outies" Master Hard Caged [RANKED],
    /// A way to make a sum would leave a cell, a house or another sum with no way to be filled.
    CageConflict "cage-conflict" Master Hard Caged [RANKED],
    /// A digit's places on two lines lie on two crossing lines.
    XWing "x-wing" Master Hard Any [],
    /// A digit's places on three lines lie on three crossing lines.
    Swordfish "swordfish" Master Hard Any [],
    /// A digit's places on four lines lie on four crossing lines.
    Jellyfish "jellyfish" Master Hard Any [],
    /// Two parallel lines have two places each for a digit, and one pair is level.
    Skyscraper "skyscraper" Master Hard Any [],
    /// A row and a column have two places each for a digit, and meet in a box.
    TwoStringKite "two-string-kite" Master Hard Any [],
    /// Any two linked houses with two places each for a digit.
    TurbotFish "turbot-fish" Master Hard Any [],
    /// A digit's places in a box form a cross, which a line with two places points at.
    EmptyRectangle "empty-rectangle" Master Hard Any [],
    /// Either digit of a cell forces the same third digit into one of two others.
    XyWing "xy-wing" Master Hard Any [],
    /// An XY-Wing whose pivot may hold the third digit too.
    XyzWing "xyz-wing" Master Hard Any [],
    /// Two cells with the same two candidates cannot both take one of them.
    WWing "w-wing" Master Hard Any [],
    /// The same two digits alternate along a chain of cells.
    RemotePair "remote-pair" Master Hard Any [],
    /// Four cells must not be left with two digits that could swap.
    UniqueRectangle "unique-rectangle" Master Hard Any [UNIQUENESS RANKED],
    /// A unique rectangle found from one digit's places.
    HiddenRectangle "hidden-rectangle" Master Hard Any [UNIQUENESS RANKED],
    /// A unique rectangle with some corners already solved.
    AvoidableRectangle "avoidable-rectangle" Master Hard Any [UNIQUENESS RANKED],
    /// Six or more cells must not be left with two digits that could swap.
    UniqueLoop "unique-loop" Master Hard Any [UNIQUENESS RANKED],
    /// One candidate keeps the grid from having two of everything.
    BugPlusOne "bug-plus-one" Master Hard Uncaged [UNIQUENESS RANKED],
    /// A few candidates keep the grid from having two of everything.
    BugPlusN "bug-plus-n" Master Hard Uncaged [UNIQUENESS RANKED],
    /// An X-Wing but for a few places in one box.
    FinnedXWing "finned-x-wing" Master Hard Any [SLOW],
    /// A Swordfish but for a few places in one box.
    FinnedSwordfish "finned-swordfish" Master Hard Any [SLOW],
    /// A Jellyfish but for a few places in one box.
    FinnedJellyfish "finned-jellyfish" Master Hard Any [SLOW],
    /// A digit's linked places fall into two colours, one of them true.
    SimpleColouring "simple-colouring" Master Hard Any [RANKED SLOW],
    /// Two colourings of one digit bear on each other.
    MultiColouring "multi-colouring" Master Hard Any [RANKED SLOW],
    /// A chain on one digit.
    XChain "x-chain" Extreme Diabolical Any [SLOW],
    /// A chain through cells with two candidates.
    XyChain "xy-chain" Extreme Diabolical Any [SLOW],
    /// An alternating inference chain: one of its two ends is true.
    Aic "aic" Extreme Diabolical Any [SLOW],
    /// Linked candidates of any digits fall into two colours, one of them true.
    Medusa "3d-medusa" Extreme Diabolical Any [RANKED SLOW],
    /// A chain that treats neighbouring places of a digit as one.
    GroupedAic "grouped-aic" Extreme Diabolical Any [SLOW],
    /// A chain with links that a cage's sum makes.
    CageChain "cage-chain" Extreme Diabolical Caged [SLOW],
    /// Cells of a crossing box and line hold as many digits as they have room for.
    SueDeCoq "sue-de-coq" Extreme Diabolical Any [SLOW],
    /// Every way to fill two or three cells with some candidate empties another cell.
    AlignedExclusion "aligned-exclusion" Extreme Diabolical Classic [SLOW],
    /// Two linked almost locked sets.
    AlsXz "als-xz" Extreme Diabolical Any [SLOW],
    /// Three linked almost locked sets.
    AlsXyWing "als-xy-wing" Extreme Diabolical Any [SLOW],
    /// A longer chain of almost locked sets.
    AlsChain "als-chain" Extreme Diabolical Any [SLOW],
    /// Each candidate of a cell locks an almost locked set.
    DeathBlossom "death-blossom" Extreme Diabolical Any [SLOW],
    /// A chain with almost locked sets among its links.
    AlsAic "als-aic" Extreme Diabolical Any [SLOW],
    /// A fish with boxes among its houses.
    FrankenFish "franken-fish" Extreme Diabolical Any [SLOW],
    /// A fish that mixes rows and columns on one side.
    MutantFish "mutant-fish" Extreme Diabolical Classic [SLOW],
    /// A candidate leaves its own digit no place in some house.
    Nishio "nishio" Extreme Diabolical Any [SLOW],
    /// Every way to lay out all nine copies of a digit agrees.
    Template "template" Extreme Diabolical Classic [SLOW],
    /// A row and a column leave a few digits only their crossing and one cell each outside its box.
    Fireworks "fireworks" Extreme Diabolical Classic [SLOW],
    /// Eight pairs of cells in a ring through four boxes use up the digits that link them.
    SkLoop "sk-loop" Extreme Diabolical Classic [SLOW],
    /// Two cells must take the same digits as two others in their band.
    Exocet "exocet" Extreme Diabolical Classic [SLOW],
    /// Cells where several rows and columns cross use up the digits that link them.
    MultiSectorLockedSet "multi-sector-locked-set" Extreme Diabolical Classic [SLOW],
    /// Three digits cannot fill twelve cells on the diagonals of four boxes.
    Tridagon "tridagon" Extreme Diabolical Classic [SLOW],
    /// Every case of a cell or house leads to the same conclusion.
    ForcingChain "forcing-chain" Extreme Diabolical Any [SLOW],
    /// A forcing chain whose earlier deductions combine.
    DynamicForcingChain "dynamic-forcing-chain" Extreme Diabolical Any [SLOW],
    /// A forcing chain that uses other techniques along the way.
    NestedForcingChain "nested-forcing-chain" Extreme Diabolical Any [SLOW],
}

impl Technique {
    /// The name used in options and records, such as `x-wing`.
    pub const fn id(self) -> &'static str {
        self.row().id
    }

    /// The technique with this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|technique| technique.id() == id)
    }

    /// The first level that includes it.
    pub const fn level(self) -> Level {
        self.row().level
    }

    /// Whether it relies on the puzzle having only one solution.
    pub fn assumes_uniqueness(self) -> bool {
        self.has(UNIQUENESS)
    }

    /// Whether it fills one cell from a glance at that cell or one house.
    pub fn is_single(self) -> bool {
        self.has(SINGLE)
    }

    /// Whether it is ever used under these rules.
    pub fn applies_to(self, rules: &Rules) -> bool {
        let has_other_houses = || rules.box_shape().is_none() || rules.has_diagonals() || rules.has_windows();
        match self.row().scope {
            Scope::Any => true,
            Scope::Classic => rules.plays_as_classic(),
            Scope::Uncaged => rules.cages().is_empty(),
            Scope::Caged => !rules.cages().is_empty(),
            Scope::Jigsaw => rules.box_shape().is_none(),
            Scope::OtherHouses => has_other_houses(),
            Scope::OtherPeers => has_other_houses() || !rules.cages().is_empty(),
        }
    }

    /// The same for the classic rules, without a look at any.
    pub(crate) const fn is_classic(self) -> bool {
        matches!(self.row().scope, Scope::Any | Scope::Classic | Scope::Uncaged)
    }

    pub(crate) const fn label(self) -> Label {
        self.row().label
    }

    pub(super) const fn is_ranked(self) -> bool {
        self.has(RANKED)
    }

    pub(super) const fn is_slow(self) -> bool {
        self.has(SLOW)
    }

    const fn has(self, flag: u8) -> bool {
        self.row().flags & flag != 0
    }

    const fn row(self) -> &'static Properties {
        &TABLE[self as usize]
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
