//! Templates: the ways to lay out all the missing copies of one digit.

use super::{Flow, GO_ON, Sink, houses};
use crate::logic::pattern::Pattern;
use crate::logic::{Position, Step, Technique};
use crate::{CellSet, Digit, DigitSet, HouseKind};

/// For each digit, the cells that all its layouts use, and then those that none does.
pub(crate) fn find(position: &Position, found: Sink) -> Flow {
    for digit in Digit::all() {
        let places = position.places(digit);
        let (mut always, mut never, mut layouts) = (places, places, 0);
        lay_out(&rows(places), places, CellSet::EMPTY, &mut |layout| {
            always &= layout;
            never -= layout;
            layouts += 1;
            GO_ON
        })?;
        let [place, eliminate] = [always, never].map(|cells| position.select(cells, DigitSet::of(digit)));
        let pattern = Pattern::Template { digit, layouts };
        if !place.is_empty() {
            found(Step { technique: Technique::Template, place, eliminate: Vec::new(), pattern: pattern.clone() })?;
        }
        if !eliminate.is_empty() {
            found(Step::eliminating(Technique::Template, eliminate, pattern))?;
        }
    }
    GO_ON
}

/// The places that no layout uses. No technique that looks at one digit alone can eliminate any other.
pub(crate) fn unused(position: &Position, digit: Digit) -> CellSet {
    let places = position.places(digit);
    let rows = rows(places);
    let mut unused = places;
    for cell in places {
        if unused.contains(cell) {
            let _ = lay_out(&rows, places - cell.peers(), CellSet::EMPTY, &mut |layout| {
                unused -= layout;
                Flow::Break(())
            });
        }
    }
    unused
}

/// The places on each row that still lacks the digit, the tightest rows first.
fn rows(places: CellSet) -> Vec<CellSet> {
    let mut rows: Vec<_> = houses(&[HouseKind::Row]).map(|row| row.cells() & places).filter(|row| !row.is_empty()).collect();
    rows.sort_by_key(|row| row.len());
    rows
}

fn lay_out(rows: &[CellSet], open: CellSet, layout: CellSet, visit: &mut impl FnMut(CellSet) -> Flow) -> Flow {
    let Some((&row, rest)) = rows.split_first() else { return visit(layout) };
    (row & open).iter().try_for_each(|cell| lay_out(rest, open - cell.peers(), layout | CellSet::of(cell), visit))
}
