//! The catalogue of techniques, their levels, and sets of them.

use std::fmt;

/// How advanced a technique is. As a choice of techniques, a level includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// The last empty cell of a house.
    Beginner,
    /// Singles, locked candidates and subsets.
    Expert,
    /// Fish, wings, colouring and uniqueness.
    Master,
    /// Chains and beyond.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Expert, Self::Master, Self::Extreme];

    /// The name used in options and records, such as `expert`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Expert => "expert",
            Self::Master => "master",
            Self::Extreme => "extreme",
        }
    }

    /// The level with this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|level| level.id() == id)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

macro_rules! techniques {
    ($($(#[$doc:meta])* $name:ident $id:literal $level:ident,)*) => {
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

            /// The name used in options and records, such as `x-wing`.
            pub const fn id(self) -> &'static str {
                match self {
                    $(Self::$name => $id,)*
                }
            }

            /// The first level that includes it.
            pub const fn level(self) -> Level {
                match self {
                    $(Self::$name => Level::$level,)*
                }
            }
        }
    };
}

techniques! {
    /// A row with one empty cell takes its missing digit.
    LastInRow "last-in-row" Beginner,
    /// A column with one empty cell takes its missing digit.
    LastInColumn "last-in-column" Beginner,
    /// A box with one empty cell takes its missing digit.
    LastInBox "last-in-box" Beginner,
    /// A digit has one place left in a house.
    HiddenSingle "hidden-single" Expert,
    /// The digits placed in a cell's row and column leave it one digit.
    Intersection "intersection" Expert,
    /// A cell has one candidate left.
    NakedSingle "naked-single" Expert,
    /// A digit's places in a box all lie on one line.
    Pointing "pointing" Expert,
    /// A digit's places on a line all lie in one box.
    Claiming "claiming" Expert,
    /// Two cells of a house can hold only two digits.
    NakedPair "naked-pair" Expert,
    /// Two digits fit in only two cells of a house.
    HiddenPair "hidden-pair" Expert,
    /// Three cells of a house can hold only three digits.
    NakedTriple "naked-triple" Expert,
    /// Three digits fit in only three cells of a house.
    HiddenTriple "hidden-triple" Expert,
    /// Four cells of a house can hold only four digits.
    NakedQuad "naked-quad" Expert,
    /// Four digits fit in only four cells of a house.
    HiddenQuad "hidden-quad" Expert,
    /// A digit's places on two lines lie on two crossing lines.
    XWing "x-wing" Master,
    /// A digit's places on three lines lie on three crossing lines.
    Swordfish "swordfish" Master,
    /// A digit's places on four lines lie on four crossing lines.
    Jellyfish "jellyfish" Master,
    /// Two parallel lines have two places each for a digit, and one pair is level.
    Skyscraper "skyscraper" Master,
    /// A row and a column have two places each for a digit, and meet in a box.
    TwoStringKite "two-string-kite" Master,
    /// Any two linked houses with two places each for a digit.
    TurbotFish "turbot-fish" Master,
    /// A digit's places in a box form a cross, which a line with two places points at.
    EmptyRectangle "empty-rectangle" Master,
    /// Either digit of a cell forces the same third digit into one of two others.
    XyWing "xy-wing" Master,
    /// An XY-Wing whose pivot may hold the third digit too.
    XyzWing "xyz-wing" Master,
    /// Two cells with the same two candidates cannot both take one of them.
    WWing "w-wing" Master,
    /// The same two digits alternate along a chain of cells.
    RemotePair "remote-pair" Master,
    /// Four cells must not be left with two digits that could swap.
    UniqueRectangle "unique-rectangle" Master,
    /// A unique rectangle found from one digit's places.
    HiddenRectangle "hidden-rectangle" Master,
    /// A unique rectangle with some corners already solved.
    AvoidableRectangle "avoidable-rectangle" Master,
    /// Six or more cells must not be left with two digits that could swap.
    UniqueLoop "unique-loop" Master,
    /// One candidate keeps the grid from having two of everything.
    BugPlusOne "bug-plus-one" Master,
    /// A few candidates keep the grid from having two of everything.
    BugPlusN "bug-plus-n" Master,
    /// An X-Wing but for a few places in one box.
    FinnedXWing "finned-x-wing" Master,
    /// A Swordfish but for a few places in one box.
    FinnedSwordfish "finned-swordfish" Master,
    /// A Jellyfish but for a few places in one box.
    FinnedJellyfish "finned-jellyfish" Master,
    /// A digit's linked places fall into two colours, one of them true.
    SimpleColouring "simple-colouring" Master,
    /// Two colourings of one digit bear on each other.
    MultiColouring "multi-colouring" Master,
    /// A chain on one digit.
    XChain "x-chain" Extreme,
    /// A chain through cells with two candidates.
    XyChain "xy-chain" Extreme,
    /// An alternating inference chain: one of its two ends is true.
    Aic "aic" Extreme,
    /// A chain that treats neighbouring places of a digit as one.
    GroupedAic "grouped-aic" Extreme,
    /// Cells of a crossing box and line hold as many digits as they have room for.
    SueDeCoq "sue-de-coq" Extreme,
    /// Every way to fill two or three cells with some candidate empties another cell.
    AlignedExclusion "aligned-exclusion" Extreme,
    /// Two linked almost locked sets.
    AlsXz "als-xz" Extreme,
    /// Three linked almost locked sets.
    AlsXyWing "als-xy-wing" Extreme,
    /// A longer chain of almost locked sets.
    AlsChain "als-chain" Extreme,
    /// Each candidate of a cell locks an almost locked set.
    DeathBlossom "death-blossom" Extreme,
    /// A chain with almost locked sets among its links.
    AlsAic "als-aic" Extreme,
    /// A fish with boxes among its houses.
    FrankenFish "franken-fish" Extreme,
    /// A fish that mixes rows and columns on one side.
    MutantFish "mutant-fish" Extreme,
    /// A candidate leaves its own digit no place in some house.
    Nishio "nishio" Extreme,
    /// Every way to lay out all nine copies of a digit agrees.
    Template "template" Extreme,
    /// Every case of a cell or house leads to the same conclusion.
    ForcingChain "forcing-chain" Extreme,
    /// A forcing chain whose earlier deductions combine.
    DynamicForcingChain "dynamic-forcing-chain" Extreme,
    /// A forcing chain that uses other techniques along the way.
    NestedForcingChain "nested-forcing-chain" Extreme,
}

impl Technique {
    /// The technique with this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|technique| technique.id() == id)
    }

    /// Whether it relies on the puzzle having only one solution.
    pub fn assumes_uniqueness(self) -> bool {
        (Self::UniqueRectangle..=Self::BugPlusN).contains(&self)
    }

    /// Whether it fills one cell from a glance at that cell or one house.
    pub fn is_single(self) -> bool {
        self <= Self::NakedSingle
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// A choice of techniques. Collect any [`Technique`]s into one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TechniqueSet(u64);

impl TechniqueSet {
    /// No technique.
    pub const EMPTY: Self = Self(0);
    /// Every technique.
    pub const ALL: Self = Self((1 << Technique::ALL.len()) - 1);

    /// The techniques of this level and of those before it.
    pub fn up_to(level: Level) -> Self {
        Self::ALL.iter().filter(|technique| technique.level() <= level).collect()
    }

    /// The same, less those that rely on the puzzle having only one solution.
    #[must_use]
    pub fn without_uniqueness(self) -> Self {
        self.iter().filter(|technique| !technique.assumes_uniqueness()).collect()
    }

    /// The same, with `technique` too.
    #[must_use]
    pub const fn with(self, technique: Technique) -> Self {
        Self(self.0 | 1 << technique as u8)
    }

    /// The same, less `technique`.
    #[must_use]
    pub const fn without(self, technique: Technique) -> Self {
        Self(self.0 & !(1 << technique as u8))
    }

    /// Whether `technique` is chosen.
    pub const fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u8 & 1 != 0
    }

    /// The chosen techniques, easiest first.
    pub fn iter(self) -> impl Iterator<Item = Technique> {
        Technique::ALL.iter().copied().filter(move |&technique| self.contains(technique))
    }
}

impl FromIterator<Technique> for TechniqueSet {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        techniques.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl fmt::Debug for TechniqueSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
