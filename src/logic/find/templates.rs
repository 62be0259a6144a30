//! Templates: the ways to lay out all the missing copies of one digit.

use super::{Flow, GO_ON, Sink, houses};
use crate::logic::pattern::Pattern;
use crate::logic::{Position, Step, Technique};
use crate::{CellSet, Digit, DigitSet, HouseKind};

/// For each digit, the cells that all its layouts use, and those that none does.
///
/// Each digit is first taken alone. Then the cells that one digit always uses are kept from the others, for as long as
/// that shows more.
pub(crate) fn find(position: &Position, found: Sink) -> Flow {
    let mut reserved: Vec<(Digit, CellSet)> = Vec::new();
    let mut decided = [CellSet::EMPTY; 9];
    loop {
        let known = reserved.clone();
        for digit in Digit::all() {
            let places = position.places(digit);
            let others = known.iter().filter(|(other, _)| *other != digit);
            let open = others.fold(places, |open, &(_, cells)| open - cells);
            let (mut always, mut never, mut layouts) = (places, places, 0);
            lay_out(&rows(places), open, CellSet::EMPTY, &mut |layout| {
                always &= layout;
                never -= layout;
                layouts += 1;
                GO_ON
            })?;
            let [always, never] = [always, never].map(|cells| cells - decided[digit.index()]);
            decided[digit.index()] |= always | never;
            let pattern = || Pattern::Template { digit, layouts, reserved: known.clone() };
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
    let mut rows: Vec<_> =
        houses(&[HouseKind::Row]).map(|row| row.cells() & places).filter(|row| !row.is_empty()).collect();
    rows.sort_by_key(|row| row.len());
    rows
}

fn lay_out(rows: &[CellSet], open: CellSet, layout: CellSet, visit: &mut impl FnMut(CellSet) -> Flow) -> Flow {
    let Some((&row, rest)) = rows.split_first() else { return visit(layout) };
    (row & open).iter().try_for_each(|cell| lay_out(rest, open - cell.peers(), layout | CellSet::of(cell), visit))
}
