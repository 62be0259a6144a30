//! The links that a cage's sum makes between its digits.

use crate::logic::geometry::{CellBits, CellIndex, Geometry};
use crate::logic::pattern::{Bond, Node};
use crate::logic::position::Position;
use crate::logic::sums::{self, Terms};
use crate::rules::{Digit, DigitSet};

/// The empty cells of a cage with a sum, and the combinations that are left to them.
pub(super) struct OpenCage<S> {
    pub(super) bond: Bond<S>,
    pub(super) cells: S,
    combinations: Vec<DigitSet>,
}

pub(super) fn open_cages<G: Geometry>(position: &Position<G>) -> Vec<OpenCage<G::Cells>> {
    let Some(position) = position.general() else { return Vec::new() };
    let rules = position.geometry.rules();
    let open = |index| {
        let terms = Terms::new(&sums::of_cage(position, index)?, rules);
        let combinations = terms.combinations(&terms.options(|cell| position.candidates(cell)));
        let cells = terms.cells().iter().map(|&cell| G::Cell::narrow(cell)).collect();
        Some(OpenCage {
            bond: Bond::Cage(index),
            cells,
            combinations: combinations.iter().map(|one| one.digits).collect(),
        })
    };
    (0..rules.cages().len()).filter_map(open).collect()
}

impl<S: CellBits> OpenCage<S> {
    /// The two places of a digit that the cage must hold, and two digits of which it must hold one.
    pub(super) fn strong_links(&self, places: impl Fn(Digit) -> S) -> Vec<[Node<S>; 2]> {
        let node = |digit| Node { digit, cells: self.cells & places(digit) };
        let needs_one_of = |digits| self.combinations.iter().all(|combination| combination.intersects(digits));
        let used = self.combinations.iter().fold(DigitSet::EMPTY, |used, &digits| used | digits);
        let (held, optional): (Vec<Digit>, _) = used.iter().partition(|&digit| needs_one_of(DigitSet::of(digit)));
        let mut links = Vec::new();
        for Node { digit, cells } in held.into_iter().map(node).filter(|node| node.cells.len() == 2) {
            let first = cells.iter().take(1).collect();
            links.push([first, cells - first].map(|cells| Node { digit, cells }));
        }
        for (at, &digit) in optional.iter().enumerate() {
            let partners = optional[..at].iter().filter(|&&other| needs_one_of([digit, other].into_iter().collect()));
            links.extend(partners.map(|&other| [node(other), node(digit)]));
        }
        links
    }

    /// Whether both nodes lie in the cage, and no combination has both their digits.
    pub(super) fn parts(&self, a: Node<S>, b: Node<S>) -> bool {
        let both: DigitSet = [a.digit, b.digit].into_iter().collect();
        a.digit != b.digit
            && (a.cells | b.cells).is_subset(self.cells)
            && !self.combinations.iter().any(|&combination| both.is_subset(combination))
    }
}
