//! The ways to make a sum from its cells' candidates.

use std::ops::ControlFlow::{self, Break, Continue};

use super::sum::Sum;
use crate::rules::{Cell, CellSet, Digit, DigitSet, MAX_SIZE, Rules};

const MOST: usize = MAX_SIZE as usize;

/// Some digits for each cell of a sum, in the order of [`Terms::cells`].
pub(crate) type Options = [DigitSet; MOST];

/// A sum made ready for searching. It may have as many cells as a house.
#[derive(Clone)]
pub(crate) struct Terms {
    cells: [Cell; MOST],
    len: usize,
    /// The cells before this place are added, and the others subtracted.
    added: usize,
    total: i32,
    /// For each cell, a bit for each earlier one that it sees.
    seen: [u16; MOST],
    /// Whether the cells are all added and all see each other, as in a cage.
    distinct: bool,
}

/// Different digits that make a sum, with those that each cell can take when they do.
#[derive(Clone, Copy)]
pub(crate) struct Combination {
    pub(crate) digits: DigitSet,
    pub(crate) options: Options,
}

impl Terms {
    pub(crate) fn new(sum: &Sum, rules: &Rules) -> Self {
        let (mut cells, mut seen, mut len) = ([Cell::at(0, 0); MOST], [0; MOST], 0);
        for cell in sum.added.iter().chain(sum.subtracted) {
            let peers = rules.peers(cell);
            seen[len] = (0..len).map(|earlier| u16::from(peers.contains(cells[earlier])) << earlier).sum();
            cells[len] = cell;
            len += 1;
        }
        let distinct = !sum.is_difference() && (0..len).all(|at| seen[at] == (1 << at) - 1);
        Self { cells, len, added: sum.added.len(), total: sum.total, seen, distinct }
    }

    pub(crate) fn cells(&self) -> &[Cell] {
        &self.cells[..self.len]
    }

    pub(crate) fn options(&self, candidates: impl Fn(Cell) -> DigitSet) -> Options {
        let mut options = [DigitSet::EMPTY; MOST];
        options.iter_mut().zip(self.cells()).for_each(|(digits, &cell)| *digits = candidates(cell));
        options
    }

    /// The cells that have a digit among their options.
    pub(crate) fn places(&self, options: &Options, digit: Digit) -> CellSet {
        self.cells().iter().zip(options).filter(|(_, digits)| digits.contains(digit)).map(|(&cell, _)| cell).collect()
    }

    pub(crate) fn is_possible(&self, options: &Options) -> bool {
        match self.distinct {
            true => self.each_combination(options, &mut |_| Break(())).is_break(),
            false => self.filling(options).is_some(),
        }
    }

    /// The options that some way to make the sum uses.
    pub(crate) fn used(&self, options: &Options) -> Options {
        let mut used = [DigitSet::EMPTY; MOST];
        if self.distinct {
            let _ = self.each_combination(options, &mut |combination| {
                used = union(&used, &combination.options);
                if used == *options { Break(()) } else { Continue(()) }
            });
            return used;
        }
        let mut options = *options;
        for at in 0..self.len {
            for digit in options[at] - used[at] {
                let mut supposed = options;
                supposed[at] = DigitSet::of(digit);
                match self.filling(&supposed) {
                    Some(filling) => used = union(&used, &filling),
                    None => options[at].remove(digit),
                }
            }
        }
        used
    }

    /// In ascending order. There is none unless the cells must all differ.
    pub(crate) fn combinations(&self, options: &Options) -> Vec<Combination> {
        let mut combinations = Vec::new();
        if self.distinct {
            let _ = self.each_combination(options, &mut |combination| {
                combinations.push(combination);
                Continue(())
            });
        }
        combinations
    }

    fn each_combination(
        &self,
        options: &Options,
        visit: &mut impl FnMut(Combination) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let available = options.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits);
        choose(available, DigitSet::EMPTY, self.len as i32, self.total, &mut |digits| {
            let arranged = arrangements(options.map(|options| options & digits), self.len);
            arranged.map_or(Continue(()), |options| visit(Combination { digits, options }))
        })
    }

    /// One way to make the sum, as a digit for each cell.
    fn filling(&self, options: &Options) -> Option<Options> {
        let mut reach = [(0, 0); MOST + 1];
        for at in (0..self.len).rev() {
            let (low, high) = (value(options[at].first()?), options[at].bits().ilog2() as i32 + 1);
            let (low, high) = if at < self.added { (low, high) } else { (-high, -low) };
            reach[at] = (reach[at + 1].0 + low, reach[at + 1].1 + high);
        }
        let mut filling = [DigitSet::EMPTY; MOST];
        self.fill(0, self.total, options, &reach, &mut filling).then_some(filling)
    }

    /// `reach` has the least and the most that the cells from each place on can make.
    fn fill(&self, at: usize, left: i32, options: &Options, reach: &[(i32, i32)], filling: &mut Options) -> bool {
        if at == self.len {
            return left == 0;
        }
        let earlier = (0..at).filter(|earlier| self.seen[at] >> earlier & 1 != 0);
        let free = earlier.fold(options[at], |free, earlier| free - filling[earlier]);
        let (least, most) = reach[at + 1];
        free.iter().any(|digit| {
            let left = if at < self.added { left - value(digit) } else { left + value(digit) };
            filling[at] = DigitSet::of(digit);
            (least..=most).contains(&left) && self.fill(at + 1, left, options, reach, filling)
        })
    }
}

impl Combination {
    /// The options of any of these.
    pub(crate) fn merged<'a>(combinations: impl IntoIterator<Item = &'a Self>) -> Options {
        combinations.into_iter().fold([DigitSet::EMPTY; MOST], |all, one| union(&all, &one.options))
    }
}

fn value(digit: Digit) -> i32 {
    digit.get().into()
}

fn union(some: &Options, others: &Options) -> Options {
    std::array::from_fn(|at| some[at] | others[at])
}

/// Visits each way to add `count` of the `open` digits, which make `total`, to those `chosen`.
fn choose(
    mut open: DigitSet,
    chosen: DigitSet,
    count: i32,
    total: i32,
    visit: &mut impl FnMut(DigitSet) -> ControlFlow<()>,
) -> ControlFlow<()> {
    if count == 1 {
        let last = u8::try_from(total).ok().and_then(Digit::new).filter(|&last| open.contains(last));
        return last.map_or(Continue(()), |last| visit(chosen | DigitSet::of(last)));
    }
    let Some(highest) = open.bits().checked_ilog2() else { return Continue(()) };
    let most_of_rest = (count - 1) * (highest as i32 + 1) - (count - 1) * (count - 2) / 2;
    for digit in open {
        open.remove(digit);
        if count * value(digit) + count * (count - 1) / 2 > total {
            break;
        }
        if value(digit) + most_of_rest >= total {
            choose(open, chosen | DigitSet::of(digit), count - 1, total - value(digit), visit)?;
        }
    }
    Continue(())
}

/// The options that remain when `len` cells must share out `len` digits, if they can.
///
/// From one arrangement, a cell can take another's digit just when a cycle of such moves leads back to its own.
fn arrangements(mut options: Options, len: usize) -> Option<Options> {
    if options[..len].contains(&DigitSet::EMPTY) {
        return None;
    }
    let (mut holders, mut held) = ([None; MOST], [Digit::at(0); MOST]);
    for at in 0..len {
        seat(at, &options, &mut DigitSet::default(), &mut holders, &mut held).then_some(())?;
    }
    let mut reach = options;
    for through in 0..len {
        for at in 0..len {
            if reach[at].contains(held[through]) {
                let further = reach[through];
                reach[at] |= further;
            }
        }
    }
    for at in 0..len {
        options[at] &= (0..len).filter(|&other| reach[other].contains(held[at])).map(|other| held[other]).collect();
    }
    Some(options)
}

/// Gives a cell a digit, moving others on to make room.
fn seat(
    at: usize,
    options: &Options,
    tried: &mut DigitSet,
    holders: &mut [Option<u8>; MOST],
    held: &mut [Digit; MOST],
) -> bool {
    while let Some(digit) = (options[at] - *tried).first() {
        tried.insert(digit);
        if holders[digit.index()].is_none_or(|holder| seat(holder.into(), options, tried, holders, held)) {
            (holders[digit.index()], held[at]) = (Some(at as u8), digit);
            return true;
        }
    }
    false
}
