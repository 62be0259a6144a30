//! Templates: the ways to lay out all the missing copies of one digit.

use super::{Flow, GO_ON, Sink};
use crate::CellSet;
use crate::logic::Technique;
use crate::logic::geometry::{CellBits, Classic, Geometry};
use crate::logic::pattern::Pattern;
use crate::logic::position::Position;
use crate::logic::step::Step;
use crate::rules::{Digit, DigitSet, HouseKind};

/// For each digit, the cells that all its layouts use, and those that none does.
///
/// Each digit is first taken alone. Then the cells that one digit always uses are kept from the others, for as long as
/// that shows more.
pub(crate) fn find(position: &Position<Classic>, found: Sink) -> Flow {
    let mut reserved: Vec<(Digit, CellSet)> = Vec::new();
    let mut decided = [CellSet::EMPTY; 9];
    loop {
        let known = reserved.clone();
        for digit in position.digits() {
            let places = position.places(digit);
            let others = known.iter().filter(|(other, _)| *other != digit);
            let open = others.fold(places, |open, &(_, cells)| open - cells);
            let (mut always, mut never, mut layouts) = (places, places, 0);
            lay_out(position, &rows(position, places), open, CellSet::EMPTY, &mut |layout| {
                always &= layout;
                never -= layout;
                layouts += 1;
                GO_ON
            })?;
            let [always, never] = [always, never].map(|cells| cells - decided[digit.index()]);
            decided[digit.index()] |= always | never;
            let pattern = || Pattern::Template {
                digit,
                layouts,
                reserved: known.iter().map(|&(digit, cells)| (digit, cells.into())).collect(),
            };
            let [place, eliminate] = [always, never].map(|cells| position.select(cells, DigitSet::of(digit)));
            if !place.is_empty() {
                reserved.push((digit, always));
                found(Step { technique: Technique::Template, place, eliminate: Vec::new(), pattern: pattern() })?;
            }
            if !eliminate.is_empty() {
                found(Step::eliminating(Technique::Template, eliminate, pattern()))?;
            }
        }
        if reserved.len() == known.len() {
            return GO_ON;
        }
    }
}

/// On a wider board, laying a digit out costs more than the searches that it would spare.
const WIDEST_LAID_OUT: u8 = 9;

/// For each digit, the places that no layout uses, or on a wide board all its places.
///
/// No technique that looks at one digit alone can eliminate any other.
pub(crate) fn unused<G: Geometry>(position: &Position<G>) -> G::PerDigit<G::Cells> {
    let mut unused = G::per_digit(G::Cells::EMPTY);
    for digit in position.digits() {
        let (places, unused) = (position.places(digit), &mut unused[digit.index()]);
        *unused = places;
        if position.geometry.rules().side() > WIDEST_LAID_OUT {
            continue;
        }
        let rows = rows(position, places);
        for cell in places {
            if unused.contains(cell) {
                let _ = lay_out(position, &rows, places - position.peers(cell), G::Cells::EMPTY, &mut |layout| {
                    *unused -= layout;
                    Flow::Break(())
                });
            }
        }
    }
    unused
}

/// The places on each row that still lacks the digit, the tightest rows first.
fn rows<G: Geometry>(position: &Position<G>, places: G::Cells) -> Vec<G::Cells> {
    let mut rows: Vec<_> = position
        .houses(&[HouseKind::Row])
        .map(|row| position.cells_of(row) & places)
        .filter(|row| !row.is_empty())
        .collect();
    rows.sort_by_key(|row| row.len());
    rows
}

fn lay_out<G: Geometry>(
    position: &Position<G>,
    rows: &[G::Cells],
    open: G::Cells,
    layout: G::Cells,
    visit: &mut impl FnMut(G::Cells) -> Flow,
) -> Flow {
    let Some((&row, rest)) = rows.split_first() else { return visit(layout) };
    (row & open)
        .iter()
        .try_for_each(|cell| lay_out(position, rest, open - position.peers(cell), layout | G::Cells::of(cell), visit))
}
