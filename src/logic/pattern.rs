//! What a step rests on: enough to prove it, draw it and word it, given the position before it.
//!
//! Parts that finders build up in their own sets of cells, `S`, are widened as they go into a [`Pattern`].

use super::exotic::Exotic;
use super::forcing;
use super::geometry::Overlap;
use super::sums::Sum;
use crate::rules::{Candidate, Cell, CellSet, Digit, DigitSet, House};

/// The pattern behind a step, one variant for each family of techniques.
#[derive(Clone, Debug)]
pub(crate) enum Pattern {
    /// The placed cell is the only empty one of the house.
    LastCell(House),
    /// The placed digit has no other place in the house.
    HiddenSingle(House),
    /// The digits in the placed cell's row and column leave it one.
    Intersection,
    /// The placed cell has no other candidate.
    NakedSingle,
    /// The digit's places in `base` all lie in `cover`.
    Locked {
        digit: Digit,
        base: House,
        cover: House,
    },
    /// The eliminated cells see all the digit's places in the house.
    CommonPeers {
        digit: Digit,
        house: House,
    },
    Addition(Box<Addition>),
    Leftovers(Box<Leftovers>),
    /// The cells can hold no other digits.
    NakedSubset(Subset),
    /// The digits have no other places in the house.
    HiddenSubset(Subset),
    Fish(Fish),
    /// Whatever the pivot holds, it or one of the pincers, which have two candidates each, holds `digit`.
    Wing {
        pivot: Cell,
        pincers: [Cell; 2],
        digit: Digit,
    },
    /// An even number of cells, each with just these two candidates and each seeing the next.
    RemotePair {
        digits: DigitSet,
        cells: Vec<Cell>,
    },
    Deadly(Deadly),
    Colouring(Colouring),
    Chain(Chain),
    SueDeCoq(Box<SueDeCoq>),
    /// Every way to fill `cells` that uses an eliminated candidate, and why it fails.
    AlignedExclusion {
        cells: Vec<Cell>,
        combinations: Vec<Combination>,
    },
    /// Each candidate of the stem takes that digit from its petal, which must then hold `digit`.
    DeathBlossom {
        stem: Cell,
        digit: Digit,
        petals: Vec<(Digit, Als)>,
    },
    /// The digit can be laid out over the grid in this many ways, which all agree with the step.
    ///
    /// Layouts avoid the cells `reserved` for other digits. Each entry holds cells that all the layouts of its digit
    /// use, given the entries before it.
    Template {
        digit: Digit,
        layouts: usize,
        reserved: Vec<(Digit, CellSet)>,
    },
    Exotic(Box<Exotic>),
    Forcing(forcing::Proof),
}

/// Every way to make a sum agrees with the step, but for the combinations that meet an obstacle.
#[derive(Clone, Debug)]
pub(crate) struct Addition {
    pub(crate) sum: Sum,
    pub(crate) conflicts: Vec<(DigitSet, Obstacle)>,
    /// A digit that they all use, if the step removes it from other cells and not candidates from the sum's own.
    pub(crate) held: Option<Digit>,
}

/// What a combination would leave with no way to be filled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Cell(Cell),
    House(House, Digit),
    Sum(Sum),
}

/// What is known of the leftovers of one `side` of an overlap holds for those of the other.
#[derive(Clone, Debug)]
pub(crate) struct Leftovers {
    pub(crate) overlap: Overlap,
    pub(crate) side: usize,
    /// A digit that this side has and the other still lacks. With none, this side can take none of those eliminated.
    pub(crate) owed: Option<Digit>,
}

/// Some cells of a house, and the digits that go with them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Subset<S = CellSet> {
    pub(crate) house: House,
    pub(crate) cells: S,
    pub(crate) digits: DigitSet,
}

impl<S: Into<CellSet>> Subset<S> {
    pub(crate) fn widened(self) -> Subset {
        Subset { house: self.house, cells: self.cells.into(), digits: self.digits }
    }
}

/// An almost locked set: cells of a house with one more candidate digit than there are cells.
pub(crate) type Als<S = CellSet> = Subset<S>;

/// Unless a fin holds the digit, the base houses hold separate copies of it, which fill as many cover houses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fish {
    pub(crate) digit: Digit,
    pub(crate) base: Vec<House>,
    pub(crate) cover: Vec<House>,
    /// The places in the base that no cover holds, or that two base houses share.
    pub(crate) fins: CellSet,
}

/// Cells whose digits could be swapped to give a second solution, unless one of the `extras` is true.
#[derive(Clone, Debug)]
pub(crate) struct Deadly {
    pub(crate) shape: Shape,
    pub(crate) extras: Vec<Candidate>,
    pub(crate) escape: Escape,
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    /// A rectangle or a longer loop. One digit would fill the cells at even places, the other the rest. None is given.
    Loop { cells: Vec<Cell>, digits: DigitSet },
    /// A bivalue universal grave: without the extras, each cell has two candidates and each digit two places a house.
    Bug,
}

/// What follows from one of the extras being true. The types are those of unique rectangles.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Escape {
    /// Type 1: the extras are all in one cell.
    OneCell,
    /// Types 2 and 5: the extras are all this digit.
    OneDigit(Digit),
    /// Type 3: the extras act as one more cell of this naked subset, which has one digit more than it has cells.
    Naked(Subset),
    /// Type 3: these digits, the loop's among them, fit only in these cells (one fewer) and the two with extras.
    Hidden(Subset),
    /// Type 4: in the house, the digit fits only in the two cells with extras.
    Locked { house: House, digit: Digit },
    /// Type 6: in two parallel lines the digit fits only in the rectangle, whose extras are on one diagonal.
    Diagonal { lines: [House; 2], digit: Digit },
    /// Hidden rectangle: in the corner's row and column the digit fits only in the rectangle, and the opposite corner
    /// has no extra.
    Corner { corner: Cell, lines: [House; 2], digit: Digit },
}

/// One or two clusters of a digit's places.
#[derive(Clone, Debug)]
pub(crate) struct Colouring {
    pub(crate) digit: Digit,
    pub(crate) clusters: Vec<Cluster>,
    pub(crate) verdict: Verdict,
}

/// Places joined by houses that have only two: one colour holds the digit throughout, and the other nowhere.
#[derive(Clone, Debug)]
pub(crate) struct Cluster {
    pub(crate) colours: [CellSet; 2],
    /// In the order of colouring: a cell already coloured, the next one, and the house with just those two places.
    pub(crate) pairs: Vec<(Cell, Cell, House)>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Verdict {
    /// The eliminated cells see both colours.
    Trap,
    /// These two cells of the first colour see each other, so that colour is false.
    Wrap([Cell; 2]),
    /// These cells, of each cluster's first colour, see each other. The eliminated cells see both second colours.
    Bridge([Cell; 2]),
    /// In each pair a cell of the first cluster's first colour sees a colour of the second, so it is false.
    Pincer([[Cell; 2]; 2]),
}

/// An alternating inference chain: if its first node is false, its last is true.
///
/// Its links are strong and weak in turn, and the first is strong. `links[i]` leads from `nodes[i]` to the next node;
/// a loop has one more, a weak link from the last node back to the first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Chain<S = CellSet> {
    pub(crate) nodes: Vec<Node<S>>,
    pub(crate) links: Vec<Bond<S>>,
}

impl<S: Copy + Into<CellSet>> Chain<S> {
    pub(crate) fn widened(&self) -> Chain {
        let nodes = self.nodes.iter().map(|node| Node { digit: node.digit, cells: node.cells.into() });
        let links = self.links.iter().map(|&bond| match bond {
            Bond::Cell(cell) => Bond::Cell(cell),
            Bond::House(house) => Bond::House(house),
            Bond::Als(als) => Bond::Als(als.widened()),
            Bond::Peers => Bond::Peers,
            Bond::Cage(index) => Bond::Cage(index),
        });
        Chain { nodes: nodes.collect(), links: links.collect() }
    }

    pub(crate) fn is_loop(&self) -> bool {
        self.links.len() == self.nodes.len()
    }

    /// Each link with its two nodes. Those at even places are strong.
    pub(crate) fn joints(&self) -> impl Iterator<Item = (Node<S>, Bond<S>, Node<S>)> + '_ {
        self.links.iter().enumerate().map(|(i, &bond)| (self.nodes[i], bond, self.nodes[(i + 1) % self.nodes.len()]))
    }
}

/// The statement that one of these cells holds the digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Node<S = CellSet> {
    pub(crate) digit: Digit,
    pub(crate) cells: S,
}

impl Node {
    pub(crate) fn candidates(self) -> impl Iterator<Item = Candidate> {
        self.cells.iter().map(move |cell| Candidate::new(cell, self.digit))
    }
}

/// Why two nodes cannot both be false (a strong link) or both be true (a weak link).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bond<S = CellSet> {
    /// They are digits of one cell; for a strong link, its only two.
    Cell(Cell),
    /// They are places of one digit in a house; for a strong link, all its places.
    House(House),
    /// They are two digits of an almost locked set, which can do without only one. Always strong.
    Als(Als<S>),
    /// They are places of one digit that see each other, though no one house holds them all. Always weak.
    Peers,
    /// The sum of the cage at this place in the rules needs one of them; for a weak link, it cannot take both.
    Cage(usize),
}

/// The `crossing` cells of a line and a box, with more cells from each, have just room for their digits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SueDeCoq {
    pub(crate) crossing: CellSet,
    /// The line's other cells, and the digits that the pattern must hold on the line.
    pub(crate) line: Subset,
    /// The same for the box.
    pub(crate) block: Subset,
}

/// A digit for each cell of an aligned exclusion.
#[derive(Clone, Debug)]
pub(crate) struct Combination {
    pub(crate) digits: Vec<Digit>,
    /// The cell that it leaves with no candidate. With none, it repeats a digit in a house.
    pub(crate) empties: Option<Cell>,
}
