//! The likeliest givens and sums that pass the checks: the sums' total, no clash, and exactly one solution.
//!
//! Costs are in nats: the logarithm of how many times less likely a reading is than the first impression.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashSet};
use std::sync::atomic::{AtomicU32, Ordering};

use super::cages::{CLEAR_SUM, Cages};
use super::layout::index_of;
use super::symbols::SeenDigit;
use crate::rules::{Cage, Cell, CellSet, Digit, Grid, Rules};
use crate::solve::variant::{Outcome, solve};
use crate::{Control, Stopped};

/// A digit this much likelier than any alternative is clear, and is never changed.
const CLEAR_DIGIT: f32 = 6.0;
/// The same for a blank. A clue that is not there would make any loose puzzle unique.
const CLEAR_BLANK: f32 = 3.0;
/// The most that all changes may cost together.
const DEAREST: f32 = 14.0;
/// Another solution that costs no more than this above the best is a rival.
const RIVALRY: f32 = 3.5;
/// Readings of the givens that are tested for clashes, and whole readings that are solved, in one repair.
const MOST_READINGS: usize = 2_000;
const MOST_SOLVES: usize = 80;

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

/// Some changes, and what they cost together.
type Alternative = (Vec<Change>, f32);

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
    /// A poll is one solve begun, or a few dozen guesses.
    const MOST_POLLS: u32 = 400;

    pub fn new(control: &'a Control<'a>) -> Self {
        Self { control, polls: AtomicU32::new(0) }
    }

    fn is_spent(&self) -> bool {
        self.polls.load(Ordering::Relaxed) >= Self::MOST_POLLS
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

    /// What all the sums must add up to. `None` unless every cell counts towards a sum.
    pub fn total(&self) -> Option<usize> {
        let size = usize::from(self.houses.size());
        let summed = self.cages.cages.iter().filter(|cage| !cage.costs.is_empty());
        let cells: usize = summed.map(|cage| cage.cells.len()).sum();
        (cells == size * size).then_some(cells * (size + 1) / 2)
    }

    /// What the solver makes of it at first sight, unless that takes too long.
    pub fn outcome(&self, checker: &Checker) -> Result<Option<Outcome>, Stopped> {
        let seen: u16 = self.sums(&[]).into_iter().flatten().sum();
        if self.total().is_some_and(|total| total != usize::from(seen)) {
            return Ok(Some(Outcome::Unsolvable));
        }
        checker.solve(&self.rules(&[]), &self.givens(&[]))
    }

    /// Solves the readings that pass the quick checks, in order of cost.
    pub fn repair(&self, checker: &Checker) -> Result<Option<Repair>, Stopped> {
        if checker.is_spent() {
            return Ok(None);
        }
        let (of_sums, mut readings) = (self.sum_readings(), Vec::<Alternative>::new());
        for (givens, cost) in if of_sums.is_empty() { Vec::new() } else { self.given_readings() } {
            readings.extend(of_sums.iter().map(|(sums, more)| ([&givens[..], sums].concat(), cost + more)));
        }
        let (mut best, mut bound) = (None::<Repair>, DEAREST);
        for (changes, cost) in cheapest(readings, MOST_SOLVES) {
            if cost > bound {
                break;
            }
            match (checker.solve(&self.rules(&changes), &self.givens(&changes))?, &mut best) {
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

    /// The cheapest readings of the sums that their cages can make and that reach the total: a knapsack, which keeps a
    /// few readings for each running total.
    fn sum_readings(&self) -> Vec<Alternative> {
        let size = usize::from(self.houses.size());
        let mut by_total = BTreeMap::from([(0, vec![Alternative::default()])]);
        for (number, cage) in self.cages.cages.iter().enumerate().filter(|(_, cage)| !cage.costs.is_empty()) {
            let makeable = cage.makeable(size);
            let mut next = BTreeMap::<usize, Vec<Alternative>>::new();
            for (sum, more) in plausible(&cage.costs, CLEAR_SUM).filter(|(sum, _)| makeable.contains(sum)) {
                let change = (more > 0.0).then_some(Change::Sum(number, sum as u16));
                for (total, readings) in &by_total {
                    let affordable = readings.iter().filter(|(_, cost)| cost + more <= DEAREST);
                    let longer = affordable.map(|(changes, cost)| ([changes, change.as_slice()].concat(), cost + more));
                    next.entry(total + sum).or_default().extend(longer);
                }
            }
            by_total = next.into_iter().map(|(total, readings)| (total, cheapest(readings, MOST_SOLVES / 2))).collect();
        }
        by_total.retain(|&total, _| self.total().is_none_or(|needed| total == needed));
        by_total.into_values().flatten().collect()
    }

    /// The cheapest readings of the givens that do not clash. While some clash, only those are changed.
    fn given_readings(&self) -> Vec<Alternative> {
        let mut possible: Vec<(Cell, Option<Digit>, f32)> = Vec::new();
        for (cell, digit) in self.cells() {
            let others = plausible(&digit.costs, if digit.seen() == 0 { CLEAR_BLANK } else { CLEAR_DIGIT });
            possible.extend(
                others.filter(|other| other.1 > 0.0).map(|(value, cost)| (cell, Digit::new(value as u8), cost)),
            );
        }
        let (rules, mut readings, mut queued) = (self.rules(&[]), Vec::new(), HashSet::new());
        // The bits of a float that is not negative sort as it does.
        let mut queue = BinaryHeap::from([Reverse((0f32.to_bits(), Vec::<usize>::new()))]);
        for _ in 0..MOST_READINGS {
            let Some(Reverse((cost, chosen))) = queue.pop().filter(|_| readings.len() < MOST_SOLVES) else { break };
            let changes: Vec<Change> = chosen.iter().map(|&i| Change::Given(possible[i].0, possible[i].1)).collect();
            let (cost, givens) = (f32::from_bits(cost), self.givens(&changes));
            let clashes = givens.clashes(&rules);
            let suspects = match clashes.first() {
                Some(first) => clashes.iter().filter(|&cell| givens.get(cell) == givens.get(first)).collect(),
                None => rules.cells(),
            };
            let unchanged = suspects - chosen.iter().map(|&index| possible[index].0).collect();
            for (index, &(cell, _, more)) in possible.iter().enumerate() {
                if unchanged.contains(cell) && cost + more <= DEAREST {
                    let mut set = [&chosen[..], &[index]].concat();
                    set.sort_unstable();
                    queue.extend(queued.insert(set.clone()).then_some(Reverse(((cost + more).to_bits(), set))));
                }
            }
            readings.extend(clashes.is_empty().then_some((changes, cost)));
        }
        readings
    }
}

/// The values that cost less than `clear`, with their costs.
fn plausible(costs: &[f32], clear: f32) -> impl Iterator<Item = (usize, f32)> {
    costs.iter().copied().enumerate().filter(move |&(_, cost)| cost < clear)
}

fn cheapest(mut readings: Vec<Alternative>, count: usize) -> Vec<Alternative> {
    readings.sort_by(|a, b| a.1.total_cmp(&b.1));
    readings.truncate(count);
    readings
}
