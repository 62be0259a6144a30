//! The likeliest givens and sums that pass the checks: the sums' total, no clash, and exactly one solution.
//!
//! Costs are in nats: the logarithm of how many times less likely a reading is than the first impression.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::atomic::{AtomicU32, Ordering};

use super::cages::Cages;
use super::layout::index_of;
use super::symbols::SeenDigit;
use crate::rules::{Cage, Cell, CellSet, Digit, Grid, Rules};
use crate::solve::variant::{Outcome, solve};
use crate::{Control, Stopped};

/// A digit this much likelier than any alternative is clear, and is never changed.
const CLEAR_DIGIT: f32 = 6.0;
/// The same for a blank. A clue that is not there would make any loose puzzle unique.
const CLEAR_BLANK: f32 = 3.0;
/// The same for a sum. The total leaves it one other value, so a change is seldom luck.
const CLEAR_SUM: f32 = 8.0;
/// The most that all changes may cost together.
const DEAREST: f32 = 14.0;
/// Another solution that costs no more than this above the best is a rival.
const RIVALRY: f32 = 3.5;
const MOST_READINGS: usize = 4_000;
const MOST_SOLVES: usize = 30;

/// One idea of a grid: its houses, its cages and which cells may hold givens.
#[derive(Clone, Copy)]
pub(super) struct Draft<'a> {
    pub houses: &'a Rules,
    pub cages: &'a Cages,
    pub digits: &'a [SeenDigit],
    pub givens: CellSet,
}

/// Another value for one thing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Change {
    Given(Cell, Option<Digit>),
    /// The cage's number, and its sum.
    Sum(usize, u16),
}

/// Changes that lead to exactly one solution.
pub(super) struct Repair {
    pub changes: Vec<Change>,
    pub cost: f32,
    pub solution: Grid,
    /// The changes of the rivals that lead to another.
    pub rivals: Vec<Change>,
}

/// Runs the solver within one allowance for the whole grid, as a misread killer can take minutes to refute.
pub(super) struct Checker<'a> {
    control: &'a Control<'a>,
    polls: AtomicU32,
}

impl<'a> Checker<'a> {
    /// The solver polls its control about every millisecond.
    const MOST_POLLS: u32 = 600;

    pub fn new(control: &'a Control<'a>) -> Self {
        Self { control, polls: AtomicU32::new(0) }
    }

    /// `None` once the allowance is spent.
    fn solve(&self, rules: &Rules, givens: &Grid) -> Result<Option<Outcome>, Stopped> {
        let spent = || self.polls.fetch_add(1, Ordering::Relaxed) >= Self::MOST_POLLS || self.control.check().is_err();
        let outcome = if spent() { None } else { solve(rules, givens, &Control::new().with_cancel(&spent)).ok() };
        self.control.check().map(|()| outcome)
    }
}

impl Draft<'_> {
    /// Each cage's sum after some changes.
    pub fn sums(&self, changes: &[Change]) -> Vec<Option<u16>> {
        let first_sight = |costs: &[f32]| costs.iter().position(|&cost| cost == 0.0).map(|sum| sum as u16);
        let mut sums: Vec<Option<u16>> = self.cages.cages.iter().map(|cage| first_sight(&cage.costs)).collect();
        for change in changes {
            if let Change::Sum(cage, sum) = *change {
                sums[cage] = Some(sum);
            }
        }
        sums
    }

    pub fn rules(&self, changes: &[Change]) -> Rules {
        let cages = self.cages.cages.iter().zip(self.sums(changes)).map(|(cage, sum)| Cage::new(cage.cells, sum));
        self.houses.with_cages(cages).unwrap_or_else(|_| self.houses.clone())
    }

    pub fn givens(&self, changes: &[Change]) -> Grid {
        let mut givens = Grid::empty(self.houses);
        self.cells().for_each(|(cell, digit)| givens.set(cell, Digit::new(digit.seen())));
        for change in changes {
            if let Change::Given(cell, digit) = *change {
                givens.set(cell, digit);
            }
        }
        givens
    }

    /// Whether the sums reach the total of all digits. `None` unless every cell counts towards a sum.
    pub fn adds_up(&self, changes: &[Change]) -> Option<bool> {
        let size = usize::from(self.houses.size());
        let total: u16 = self.sums(changes).into_iter().sum::<Option<u16>>()?;
        let caged: usize = self.cages.cages.iter().map(|cage| cage.cells.len()).sum();
        (caged == size * size).then_some(usize::from(total) == size * size * (size + 1) / 2)
    }

    /// What the solver makes of it at first sight, unless that takes too long.
    pub fn outcome(&self, checker: &Checker) -> Result<Option<Outcome>, Stopped> {
        if self.adds_up(&[]) == Some(false) {
            return Ok(Some(Outcome::Unsolvable));
        }
        checker.solve(&self.rules(&[]), &self.givens(&[]))
    }

    /// Tries sets of changes in order of cost, the empty one first.
    pub fn repair(&self, checker: &Checker) -> Result<Option<Repair>, Stopped> {
        let (possible, peers) = (self.possible_changes(), self.rules(&[]));
        // The bits of a float that is not negative sort as it does.
        let mut queue = BinaryHeap::from([Reverse((0f32.to_bits(), Vec::<usize>::new()))]);
        let (mut best, mut bound, mut solves) = (None::<Repair>, DEAREST, 0);
        for _ in 0..MOST_READINGS {
            let Some(Reverse((cost, chosen))) = queue.pop() else { break };
            let cost = f32::from_bits(cost);
            if cost > bound || solves == MOST_SOLVES {
                break;
            }
            // Every set is reached once, by adding the next change or by taking it in place of the last.
            let next = chosen.last().map_or(0, |last| last + 1);
            for kept in (chosen.len().saturating_sub(1)..=chosen.len()).filter(|_| next < possible.len()) {
                let set = [&chosen[..kept], &[next]].concat();
                queue.push(Reverse((set.iter().map(|&i| possible[i].1).sum::<f32>().to_bits(), set)));
            }
            let changes: Vec<Change> = chosen.iter().map(|&index| possible[index].0).collect();
            if changes_one_thing_twice(&changes) || self.adds_up(&changes) == Some(false) {
                continue;
            }
            let givens = self.givens(&changes);
            if !givens.clashes(&peers).is_empty() {
                continue;
            }
            solves += 1;
            match (checker.solve(&self.rules(&changes), &givens)?, &mut best) {
                (None, _) => break,
                (Some(Outcome::Unique(solution)), None) => {
                    (best, bound) = (Some(Repair { changes, cost, solution, rivals: Vec::new() }), cost + RIVALRY);
                }
                (Some(Outcome::Unique(other)), Some(best)) if other != best.solution => best.rivals.extend(changes),
                _ => {}
            }
        }
        Ok(best)
    }

    fn cells(&self) -> impl Iterator<Item = (Cell, &SeenDigit)> {
        let side = self.houses.side().into();
        (self.givens & self.houses.cells()).iter().map(move |cell| (cell, &self.digits[index_of(cell, side)]))
    }

    /// Cheapest first.
    fn possible_changes(&self) -> Vec<(Change, f32)> {
        let unclear = |costs: &[f32], clear: f32| -> Vec<(usize, f32)> {
            costs.iter().copied().enumerate().filter(|&(_, cost)| cost > 0.0 && cost < clear).collect()
        };
        let mut changes = Vec::new();
        for (cell, digit) in self.cells() {
            let others = unclear(&digit.costs, if digit.seen() == 0 { CLEAR_BLANK } else { CLEAR_DIGIT });
            changes
                .extend(others.into_iter().map(|(value, cost)| (Change::Given(cell, Digit::new(value as u8)), cost)));
        }
        for (number, cage) in self.cages.cages.iter().enumerate() {
            let (cells, size) = (cage.cells.len(), usize::from(self.houses.size()));
            let makeable = cells * (cells + 1) / 2..=cells * (2 * size + 1 - cells) / 2;
            let others = unclear(&cage.costs, CLEAR_SUM).into_iter().filter(|(sum, _)| makeable.contains(sum));
            changes.extend(others.map(|(sum, cost)| (Change::Sum(number, sum as u16), cost)));
        }
        changes.sort_by(|a, b| a.1.total_cmp(&b.1));
        changes
    }
}

fn changes_one_thing_twice(changes: &[Change]) -> bool {
    let same_thing = |a: &Change, b: &Change| match (a, b) {
        (Change::Given(a, _), Change::Given(b, _)) => a == b,
        (Change::Sum(a, _), Change::Sum(b, _)) => a == b,
        _ => false,
    };
    changes.iter().enumerate().any(|(index, a)| changes[..index].iter().any(|b| same_thing(a, b)))
}
