//! Aligned exclusion: try every way to fill two or three cells against the small cells that see them all.

use super::pairs::Pairs;
use super::{Flow, GO_ON, Sink};
use crate::logic::Technique;
use crate::logic::geometry::Classic;
use crate::logic::pattern::{Combination, Pattern};
use crate::logic::position::Position;
use crate::logic::step::Step;
use crate::rules::{Candidate, Digit, DigitSet};
use crate::{Cell, CellSet};

/// Exclusions on `size` cells (2 or 3) that all see at least two cells with 2 to `size` candidates.
///
/// Of three cells, one must be such a small cell itself, and see one of the others.
/// Only exclusions that involve a cell of `changed` are sought.
pub(crate) fn find(position: &Position<Classic>, size: usize, changed: CellSet, found: Sink) -> Flow {
    let small = position.cells_with(2) | position.cells_with(size);
    let bases = (position.empty_cells() - position.cells_with(1)) & seeing_two(small);
    let joins = |third: Cell, [a, b]: [Cell; 2]| (small & (a.peers() | b.peers())).contains(third);
    for second in bases {
        for first in (bases & seeing_two(small & second.peers())).iter().take_while(|&first| first < second) {
            let excluders = small & first.peers() & second.peers();
            let is_new = changed.contains(first) || changed.contains(second);
            if size == 2 {
                if is_new || excluders.intersects(changed) {
                    exclude(position, [first, second], excluders, found)?;
                }
                continue;
            }
            let thirds = small & (first.peers() | second.peers());
            let thirds = match is_new {
                true => thirds,
                false => thirds & (excluders & changed).iter().fold(changed, |cells, cell| cells | cell.peers()),
            };
            if thirds.is_empty() {
                continue;
            }
            for third in seeing_two(excluders) & thirds {
                let met_before = (third < second && joins(second, [first, third]))
                    || (third < first && joins(first, [second, third]));
                if third != first && third != second && !met_before {
                    exclude(position, [first, second, third], excluders & third.peers(), found)?;
                }
            }
        }
    }
    GO_ON
}

/// The cells that see at least two of these.
fn seeing_two(cells: CellSet) -> CellSet {
    let (mut sees_one, mut sees_two) = (CellSet::EMPTY, CellSet::EMPTY);
    for cell in cells {
        sees_two |= sees_one & cell.peers();
        sees_one |= cell.peers();
    }
    sees_two
}

fn exclude<const N: usize>(position: &Position<Classic>, cells: [Cell; N], excluders: CellSet, found: Sink) -> Flow {
    let options = cells.map(|cell| position.candidates(cell));
    let doomed = doomed(position, cells, excluders);
    if doomed == [DigitSet::EMPTY; N] {
        return GO_ON;
    }
    let repeats = |digits: &[Digit; N]| {
        (1..N).any(|i| (0..i).any(|j| digits[i] == digits[j] && cells[i].peers().contains(cells[j])))
    };
    let emptied = |digits: &[Digit; N]| {
        let used = digits.iter().copied().collect();
        excluders.iter().find(|&cell| position.candidates(cell).is_subset(used))
    };
    let mut combinations = Vec::new();
    fillings(&options, 0, &mut [Digit::at(0); N], &mut |digits| {
        if (0..N).any(|i| doomed[i].contains(digits[i])) {
            let empties = emptied(digits).filter(|_| !repeats(digits)).map(Cell::into);
            combinations.push(Combination { digits: digits.to_vec(), empties });
        }
        GO_ON
    })?;
    let eliminate =
        (0..N).flat_map(|i| doomed[i].iter().map(move |digit| Candidate::new(cells[i].into(), digit))).collect();
    let pattern = Pattern::AlignedExclusion { cells: cells.map(Cell::into).to_vec(), combinations };
    found(Step::eliminating(Technique::AlignedExclusion, eliminate, pattern))
}

/// For each cell, the digits that no sound filling uses.
fn doomed<const N: usize>(position: &Position<Classic>, cells: [Cell; N], excluders: CellSet) -> [DigitSet; N] {
    let mut doomed = [DigitSet::EMPTY; N];
    let mut reach = DigitSet::EMPTY;
    for i in 0..N {
        doomed[i] = position.candidates(cells[i]);
        reach |= doomed[i];
    }
    let (mut threats, mut count) = ([DigitSet::EMPTY; 20], 0);
    for cell in excluders {
        threats[count] = position.candidates(cell);
        count += usize::from(threats[count].is_subset(reach));
    }
    if count == 0 {
        return [DigitSet::EMPTY; N];
    }
    let harmless = |pairs: Pairs, third: DigitSet| {
        threats[..count].iter().fold(pairs, |pairs, &threat| pairs.without(Pairs::covering(threat - third)))
    };
    let if_peers = |i: usize, j: usize, pairs| if cells[i].peers().contains(cells[j]) { pairs } else { Pairs::NONE };
    let possible = Pairs::of(doomed[0], doomed[1]).without(if_peers(0, 1, Pairs::EQUAL));
    let mut sound = Pairs::NONE;
    if let Some(thirds) = doomed.get_mut(2) {
        for third in thirds.iter().map(DigitSet::of) {
            let repeats = if_peers(0, 2, Pairs::of(third, position.digits())).with(if_peers(
                1,
                2,
                Pairs::of(position.digits(), third),
            ));
            let open = harmless(possible.without(repeats), third);
            *thirds -= if open == Pairs::NONE { DigitSet::EMPTY } else { third };
            sound = sound.with(open);
        }
    } else {
        sound = harmless(possible, DigitSet::EMPTY);
    }
    doomed[0] -= sound.firsts();
    doomed[1] -= sound.seconds();
    doomed
}

/// Visits each way to take one digit from each set, those before `next` being chosen already.
fn fillings<const N: usize>(
    options: &[DigitSet; N],
    next: usize,
    digits: &mut [Digit; N],
    visit: &mut impl FnMut(&[Digit; N]) -> Flow,
) -> Flow {
    options[next].iter().try_for_each(|digit| {
        digits[next] = digit;
        if next + 1 == N { visit(digits) } else { fillings(options, next + 1, digits, visit) }
    })
}
