//! Four cells in two rows, two columns and two boxes, which must not be left with two digits that could swap.
//!
//! Unlike [`super::loops`], these allow a corner to have lost one of the two digits already.

use super::escapes::Threat;
use super::{Flow, GO_ON, Sink};
use crate::logic::pattern::Escape;
use crate::logic::{Position, Technique};
use crate::{Cell, CellSet, Digit, DigitSet, House};

/// Unique rectangles of types 1 to 6.
pub(crate) fn unique(position: &Position, found: Sink) -> Flow {
    for (rectangle, digits) in open_rectangles(position) {
        let threat = Threat::of_loop(position, Technique::UniqueRectangle, rectangle.diagonals(), digits);
        threat.escapes(found)?;
        if !rectangle.diagonals().contains(&threat.roof()) {
            continue;
        }
        for digit in digits {
            let mut parallels = [0, 1].into_iter().map(|kind| [0, 2].map(|corner| rectangle.0[corner].houses()[kind]));
            if let Some(lines) = parallels.find(|lines| rectangle.confines(position, digit, lines)) {
                let eliminate = position.select(threat.roof(), DigitSet::of(digit));
                threat.report(Escape::Diagonal { lines, digit }, eliminate, found)?;
            }
        }
    }
    GO_ON
}

/// Hidden rectangles.
pub(crate) fn hidden(position: &Position, found: Sink) -> Flow {
    for (rectangle, digits) in open_rectangles(position) {
        let threat = Threat::of_loop(position, Technique::HiddenRectangle, rectangle.diagonals(), digits);
        for (i, corner) in rectangle.0.into_iter().enumerate() {
            if threat.roof().contains(rectangle.0[(i + 2) % 4]) {
                continue;
            }
            for digit in digits.iter().filter(|&digit| rectangle.confines(position, digit, &corner.houses()[..2])) {
                let eliminate = position.select(CellSet::of(corner), digits - DigitSet::of(digit));
                threat.report(Escape::Corner { corner, digit }, eliminate, found)?;
            }
        }
    }
    GO_ON
}

/// Rectangles in which the player has already filled some corners.
pub(crate) fn avoidable(position: &Position, found: Sink) -> Flow {
    for rectangle in Rectangle::within(!position.given_cells()) {
        if !matches!((rectangle.cells() & position.empty_cells()).len(), 1 | 2) {
            continue;
        }
        let [firsts, seconds] = rectangle.common_digits(position);
        for first in firsts {
            for second in seconds - DigitSet::of(first) {
                let digits = [first, second].into_iter().collect();
                Threat::of_loop(position, Technique::AvoidableRectangle, rectangle.diagonals(), digits)
                    .escapes(found)?;
            }
        }
    }
    GO_ON
}

/// Empty rectangles with the two digits of a corner, where those could still fill the diagonals.
fn open_rectangles(position: &Position) -> impl Iterator<Item = (Rectangle, DigitSet)> {
    let bivalue = position.cells_with(2);
    Rectangle::within(position.empty_cells()).flat_map(move |rectangle| {
        let mut pairs: Vec<_> = (rectangle.cells() & bivalue).iter().map(|cell| position.candidates(cell)).collect();
        pairs.sort();
        pairs.dedup();
        pairs.retain(|&pair| {
            let [firsts, seconds] = rectangle.common_digits(position).map(|digits| digits & pair);
            !firsts.is_empty() && !seconds.is_empty() && firsts | seconds == pair
        });
        pairs.into_iter().map(move |pair| (rectangle, pair))
    })
}

/// The corners, clockwise from the top left.
#[derive(Clone, Copy)]
struct Rectangle([Cell; 4]);

impl Rectangle {
    fn within(cells: CellSet) -> impl Iterator<Item = Self> {
        let after = move |cell: Cell, kind: usize| {
            (cells & cell.houses()[kind].cells()).iter().filter(move |&other| other > cell)
        };
        let from = move |first: Cell, right: Cell, below: Cell| {
            let last = Cell::at(right.index() + below.index() - first.index());
            let two_boxes = (first.box_index() == right.box_index()) != (first.box_index() == below.box_index());
            (two_boxes && cells.contains(last)).then_some(Self([first, right, last, below]))
        };
        cells.iter().flat_map(move |first| {
            after(first, 0).flat_map(move |right| after(first, 1).filter_map(move |below| from(first, right, below)))
        })
    }

    fn cells(self) -> CellSet {
        self.0.into_iter().collect()
    }

    fn diagonals(self) -> [CellSet; 2] {
        [0, 1].map(|i| CellSet::of(self.0[i]) | CellSet::of(self.0[i + 2]))
    }

    /// For each diagonal, the digits that both its cells hold or could hold.
    fn common_digits(self, position: &Position) -> [DigitSet; 2] {
        let digits = |cell| position.grid().get(cell).map_or(position.candidates(cell), DigitSet::of);
        [0, 1].map(|i| digits(self.0[i]) & digits(self.0[i + 2]))
    }

    /// Whether the digit must be in a corner on each of these lines.
    fn confines(self, position: &Position, digit: Digit, lines: &[House]) -> bool {
        lines
            .iter()
            .map(|&line| position.places_in(digit, line))
            .all(|places| !places.is_empty() && places.is_subset(self.cells()))
    }
}
