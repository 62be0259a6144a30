//! Four cells in two rows, two columns and two boxes, which must not be left with two digits that could swap.
//!
//! Unlike [`super::loops`], these allow a corner to have lost one of the two digits already.

use super::deadly::Threat;
use super::{Flow, GO_ON, Sink};
use crate::logic::Technique;
use crate::logic::geometry::{CellBits, CellIndex, Geometry, is_line};
use crate::logic::pattern::Escape;
use crate::logic::position::Position;
use crate::rules::{Cell, Digit, DigitSet, House, HouseKind};

/// Unique rectangles of types 1 to 6.
pub(crate) fn unique<G: Geometry>(position: &Position<G>, found: Sink) -> Flow {
    for (rectangle, digits) in open_rectangles(position) {
        let Some(threat) = rectangle.threat(Technique::UniqueRectangle, digits) else { continue };
        threat.escapes(found)?;
        if !rectangle.diagonals().contains(&threat.roof()) {
            continue;
        }
        for digit in digits {
            let mut parallels = [[(0, 1), (2, 3)], [(0, 3), (1, 2)]].into_iter();
            if let Some(lines) = parallels.find_map(|sides| rectangle.confining(digit, sides)) {
                let eliminate = position.select(threat.roof(), DigitSet::of(digit));
                threat.report(Escape::Diagonal { lines, digit }, eliminate, found)?;
            }
        }
    }
    GO_ON
}

/// Hidden rectangles.
pub(crate) fn hidden<G: Geometry>(position: &Position<G>, found: Sink) -> Flow {
    for (rectangle, digits) in open_rectangles(position) {
        let Some(threat) = rectangle.threat(Technique::HiddenRectangle, digits) else { continue };
        for (i, corner) in rectangle.corners.into_iter().enumerate() {
            if threat.roof().contains(rectangle.corners[(i + 2) % 4]) {
                continue;
            }
            for digit in digits {
                let Some(lines) = rectangle.confining(digit, [(i, i ^ 1), (i, 3 - i)]) else { continue };
                let eliminate = position.select(G::Cells::of(corner), digits - DigitSet::of(digit));
                threat.report(Escape::Corner { corner: corner.into(), lines, digit }, eliminate, found)?;
            }
        }
    }
    GO_ON
}

/// Rectangles in which the player has already filled some corners.
pub(crate) fn avoidable<G: Geometry>(position: &Position<G>, found: Sink) -> Flow {
    for rectangle in Rectangle::within(position, position.geometry.board() - position.given_cells()) {
        if !matches!((rectangle.cells() & position.empty_cells()).len(), 1 | 2) {
            continue;
        }
        let [firsts, seconds] = rectangle.common_digits();
        for first in firsts {
            for second in seconds - DigitSet::of(first) {
                let digits = [first, second].into_iter().collect();
                rectangle
                    .threat(Technique::AvoidableRectangle, digits)
                    .map_or(GO_ON, |threat| threat.escapes(found))?;
            }
        }
    }
    GO_ON
}

/// Empty rectangles with the two digits of a corner, where those could still fill the diagonals.
fn open_rectangles<G: Geometry>(position: &Position<G>) -> impl Iterator<Item = (Rectangle<'_, G>, DigitSet)> {
    let bivalue = position.cells_with(2);
    Rectangle::within(position, position.empty_cells()).flat_map(move |rectangle| {
        let mut pairs: Vec<_> = (rectangle.cells() & bivalue).iter().map(|cell| position.candidates(cell)).collect();
        pairs.sort();
        pairs.dedup();
        pairs.retain(|&pair| {
            let [firsts, seconds] = rectangle.common_digits().map(|digits| digits & pair);
            !firsts.is_empty() && !seconds.is_empty() && firsts | seconds == pair
        });
        pairs.into_iter().map(move |pair| (rectangle.clone(), pair))
    })
}

#[derive(Clone)]
struct Rectangle<'a, G: Geometry> {
    position: &'a Position<G>,
    /// Clockwise from the top left.
    corners: [G::Cell; 4],
}

impl<'a, G: Geometry> Rectangle<'a, G> {
    fn within(position: &'a Position<G>, cells: G::Cells) -> impl Iterator<Item = Self> {
        let mut rectangles = Vec::new();
        let mut later = cells;
        for first in cells {
            later.remove(first);
            let along = |kinds: &[HouseKind]| {
                let houses = position.houses_of(first).filter(|house| kinds.contains(&house.kind()));
                houses.fold(G::Cells::EMPTY, |cells, house| cells | position.cells_of(house)) & later
            };
            let (column, block) = (along(&[HouseKind::Column]), along(&[HouseKind::Box, HouseKind::Region]));
            for right in along(&[HouseKind::Row]) {
                // Just one of the two sides that meet at a corner stays in its box.
                for below in if block.contains(right) { column - block } else { column & block } {
                    let last = G::Cell::narrow(Cell::at(below.row_index(), right.column_index()));
                    if cells.contains(last) {
                        rectangles.push(Self { position, corners: [first, right, last, below] });
                    }
                }
            }
        }
        rectangles.into_iter()
    }

    fn cells(&self) -> G::Cells {
        self.corners.into_iter().collect()
    }

    fn diagonals(&self) -> [G::Cells; 2] {
        [0, 1].map(|i| G::Cells::of(self.corners[i]) | G::Cells::of(self.corners[i + 2]))
    }

    fn threat(&self, technique: Technique, digits: DigitSet) -> Option<Threat<'a, G>> {
        Threat::of_loop(self.position, technique, self.diagonals(), digits)
    }

    /// For each diagonal, the digits that both its cells hold or could hold.
    fn common_digits(&self) -> [DigitSet; 2] {
        let digits = |cell| self.position.digit_in(cell).map_or(self.position.candidates(cell), DigitSet::of);
        [0, 1].map(|i| digits(self.corners[i]) & digits(self.corners[i + 2]))
    }

    /// The lines along two sides, each given by its corners, if on both the digit must be in a corner.
    fn confining(&self, digit: Digit, sides: [(usize, usize); 2]) -> Option<[House; 2]> {
        let line = |(from, to): (usize, usize)| {
            let side = G::Cells::of(self.corners[from]) | G::Cells::of(self.corners[to]);
            self.position.houses_holding(side).filter(|&house| is_line(house)).find(|&line| {
                let places = self.position.places_in(digit, line);
                !places.is_empty() && places.is_subset(side)
            })
        };
        Some([line(sides[0])?, line(sides[1])?])
    }
}
