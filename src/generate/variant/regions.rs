//! A jigsaw's regions, with a solution.
//!
//! Regions drawn freely seldom have a solution on a large board or with extra houses, and it is slow to tell. So they
//! start compact, and trade only cells that hold the same digit, which keeps the solution. Now and then the solution is
//! redrawn, which opens new trades.

use super::solution::{part_of, random_solution};
use crate::random::Random;
use crate::rules::{Grid, Rules, RulesError};
use crate::{Control, Stopped};

/// Rounds of trading after which no trace of the start shows.
const ROUNDS: usize = 6;
/// Regions that are still plain after this many are stuck.
const MOST_ROUNDS: usize = 24;
/// The trades tried in a round, for each cell.
const TRADES_PER_CELL: usize = 3;
/// The trades tried before there is a solution to keep. Beyond 9×9, many would leave one too hard to find.
const FREE_TRADES_WHEN_SMALL: usize = 4000;
const FREE_TRADES_WHEN_LARGE: usize = 300;
/// The digits whose cells are filled anew between rounds.
const REDRAWN_DIGITS: usize = 7;

/// Random regions under the extra houses of `like`, and a solution.
pub(super) fn random_jigsaw(like: &Rules, random: &mut Random, control: &Control) -> Result<(Rules, Grid), Stopped> {
    // The bands show through unless they are first shaken, which is done less each time that leaves no solution.
    let hardest_shake = if like.size() <= 9 { FREE_TRADES_WHEN_SMALL } else { FREE_TRADES_WHEN_LARGE };
    let mut free_trades = 0;
    loop {
        control.check()?;
        free_trades = if free_trades == 0 { hardest_shake } else { free_trades / 3 };
        let mut regions = Regions::banded(like.size().into(), random);
        (0..free_trades).for_each(|_| regions.trade(None, random));
        if let Some(jigsaw) = regions.varied(like, random, control)? {
            return Ok(jigsaw);
        }
    }
}

struct Regions {
    size: usize,
    /// The region of each place, row by row.
    labels: Vec<u8>,
}

impl Regions {
    /// Bands of rows, each cut into regions along a path that winds down and up. Where it can be, they are boxes.
    fn banded(size: usize, random: &mut Random) -> Self {
        let bands = (size / size.isqrt()).min(size / 2);
        let mut heights: Vec<usize> = (0..bands).map(|band| (size + band) / bands).collect();
        random.shuffle(&mut heights);
        let (down, across) = if random.below(2) == 0 { (size, 1) } else { (1, size) };
        let (mut labels, mut top) = (vec![0; size * size], 0);
        for height in heights {
            let winding = random.below(2);
            for step in 0..height * size {
                let (column, depth) = (step / height, step % height);
                let row = top + if column % 2 == winding { depth } else { height - 1 - depth };
                labels[down * row + across * column] = (top + step / size) as u8;
            }
            top += height;
        }
        Self { size, labels }
    }

    fn varied(
        mut self,
        like: &Rules,
        random: &mut Random,
        control: &Control,
    ) -> Result<Option<(Rules, Grid)>, Stopped> {
        let Ok(rules) = self.rules(like) else { return Ok(None) };
        let Some(mut solution) = random_solution(&rules, &Grid::empty(&rules), random, control)? else {
            return Ok(None);
        };
        for round in 1..=MOST_ROUNDS {
            let values: Vec<u8> = solution.values().collect();
            (0..TRADES_PER_CELL * values.len()).for_each(|_| self.trade(Some(&values), random));
            let Ok(rules) = self.rules(like) else { break };
            if round >= ROUNDS && !self.is_plain() {
                return Ok(Some((rules, solution)));
            }
            // With the cells of all but a few digits kept, another solution is quickly found.
            let mut digits: Vec<_> = rules.digits().iter().collect();
            random.shuffle(&mut digits);
            let kept =
                solution.digits().filter(|placed| digits[self.size.min(REDRAWN_DIGITS)..].contains(&placed.digit));
            let start = part_of(&rules, &solution, kept.map(|placed| placed.cell));
            solution = random_solution(&rules, &start, random, control)?.unwrap_or(solution);
        }
        Ok(None)
    }

    fn rules(&self, like: &Rules) -> Result<Rules, RulesError> {
        let rules = Rules::jigsaw(&self.labels)?;
        let rules = if like.has_diagonals() { rules.with_diagonals() } else { rules };
        if like.has_windows() { rules.with_windows() } else { Ok(rules) }
    }

    /// Tries to give a random cell to a neighbouring region, in exchange for one with the same value if there are any.
    fn trade(&mut self, values: Option<&[u8]>, random: &mut Random) {
        let given = random.below(self.labels.len());
        let Some(beside) = self.neighbours(given).nth(random.below(4)) else { return };
        let (giver, taker) = (self.labels[given], self.labels[beside]);
        if giver == taker {
            return;
        }
        let taken = match values {
            Some(values) => self.places(taker).find(|&place| values[place] == values[given]),
            None => self.places(taker).nth(random.below(self.size)),
        };
        if let Some(taken) = taken.filter(|&taken| self.neighbours(taken).any(|place| self.labels[place] == giver)) {
            self.labels.swap(given, taken);
            if !self.is_shapely(taken) || !self.is_shapely(given) {
                self.labels.swap(given, taken);
            }
        }
    }

    /// Whether the region of a place is in one piece, and stout enough for the eye to follow.
    fn is_shapely(&self, start: usize) -> bool {
        let (mut piece, mut next, mut contacts) = (Vec::with_capacity(self.size), 0, 0);
        piece.push(start);
        while let Some(&place) = piece.get(next) {
            for beside in self.neighbours(place).filter(|&beside| self.labels[beside] == self.labels[start]) {
                contacts += 1;
                if !piece.contains(&beside) {
                    piece.push(beside);
                }
            }
            next += 1;
        }
        // Each contact beyond those that hold it together closes a 2×2 square: one is asked of 9 cells, four of 16.
        piece.len() == self.size && contacts / 2 >= self.size - 1 + (self.size - 4) / 3
    }

    /// Whether too many regions are rectangles. A 4×4 has few other shapes.
    fn is_plain(&self) -> bool {
        let is_rectangle = |&label: &u8| {
            let (rows, columns) = (self.places(label)).fold((0_u32, 0_u32), |(rows, columns), at| {
                (rows | 1 << (at / self.size), columns | 1 << (at % self.size))
            });
            (rows.count_ones() * columns.count_ones()) as usize == self.size
        };
        (0..self.size as u8).filter(is_rectangle).count() > if self.size == 4 { 2 } else { 1 }
    }

    fn places(&self, label: u8) -> impl Iterator<Item = usize> {
        (0..self.labels.len()).filter(move |&place| self.labels[place] == label)
    }

    fn neighbours(&self, place: usize) -> impl Iterator<Item = usize> + use<> {
        let (size, column) = (self.size, place % self.size);
        let above = place.checked_sub(size);
        let below = Some(place + size).filter(|&below| below < size * size);
        [above, below, (column > 0).then(|| place - 1), (column + 1 < size).then_some(place + 1)].into_iter().flatten()
    }
}
