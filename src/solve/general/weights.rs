//! Where to guess: among few choices, where contradictions have lately shown.
//!
//! Each cell has a weight, and so has each digit of each unit, since either can run out of options.

use super::bits::{count, each, lowest};
use super::model::Model;
use super::state::{Conflict, State};

/// What a broken sum adds to its cells together, where anything else that fails adds 1. Filling the cells of the sums
/// that break is what keeps a killer's search small.
const BROKEN_SUM: f32 = 10.0;
/// The weights are halved after this many conflicts, so that they follow the search.
const HALF_LIFE: u32 = 1 << 13;

/// A digit to try in a cell, and then to rule out.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub cell: usize,
    pub digit: usize,
}

pub(super) struct Weights {
    cells: Vec<f32>,
    places: Vec<[f32; 16]>,
    /// The greatest of `places`, which often spares a look at them.
    heaviest_place: f32,
    /// What a weight counts for, by the number of options.
    shares: [f32; 17],
    conflicts: u32,
}

impl Weights {
    pub fn new(model: &Model) -> Self {
        // Sums bite only once their cells are filled, so there it pays to take a troublesome cell with more digits.
        let share = |options: f32| if model.has_sums { 1.0 / options } else { 1.0 / (options * options * options) };
        Self {
            cells: vec![1.0; model.cell_count()],
            places: vec![[1.0; 16]; model.units.len()],
            heaviest_place: 1.0,
            shares: std::array::from_fn(|options| if options < 2 { 0.0 } else { share(options as f32) }),
            conflicts: 0,
        }
    }

    /// Notes a conflict, and the guess that it followed.
    pub fn blame(&mut self, model: &Model, conflict: Conflict, guess: Guess) {
        if !model.has_sums {
            self.cells[guess.cell] += 1.0;
            model.links(guess.cell).iter().for_each(|link| self.blame_place(link.unit, guess.digit));
        }
        match conflict {
            Conflict::Cell(cell) => self.cells[usize::from(cell)] += 1.0,
            Conflict::Place { unit, digit } => self.blame_place(unit, digit.into()),
            Conflict::Sum(unit) => self.blame_sum(model.units[usize::from(unit)].cells().iter().copied(), BROKEN_SUM),
            Conflict::Balance(number) => {
                self.blame_sum(model.balances[usize::from(number)].terms.iter().map(|&(cell, _)| cell), BROKEN_SUM);
            }
        }
        self.conflicts += 1;
        if self.conflicts == HALF_LIFE {
            self.conflicts = 0;
            let all = self.cells.iter_mut().chain(self.places.as_flattened_mut()).chain([&mut self.heaviest_place]);
            all.for_each(|weight| *weight = 0.5 * *weight + 0.5);
        }
    }

    fn blame_place(&mut self, unit: u16, digit: usize) {
        let weight = &mut self.places[usize::from(unit)][digit];
        *weight += 1.0;
        self.heaviest_place = self.heaviest_place.max(*weight);
    }

    fn blame_sum(&mut self, cells: impl ExactSizeIterator<Item = u16>, weight: f32) {
        let share = weight / cells.len() as f32;
        cells.for_each(|cell| self.cells[usize::from(cell)] += share);
    }

    /// The next guess, in a state that is not solved. A cell's digits are tried upwards from its `preferred` one.
    pub fn choose(&self, model: &Model, state: &State, preferred: &[u16]) -> Guess {
        // The bits of positive floats sort as the floats do, and the last nine make room for the cell.
        let scored =
            |(cell, (&digits, &weight))| f32::to_bits(weight * self.shares[count(digits)]) & !511 | cell as u32;
        let best = state.cells.iter().zip(&self.cells).enumerate().map(scored).fold(0, u32::max);
        let (cell, score) = ((best & 511) as usize, f32::from_bits(best | 511));
        let digits = state.cells[cell];
        let from_preferred = preferred.get(cell).map_or(0, |bit| digits & bit.wrapping_neg());
        let digit = lowest(if from_preferred == 0 { digits } else { from_preferred });
        self.better_place(model, state, score).unwrap_or(Guess { cell, digit })
    }

    /// The heaviest place of the best needed digit, if that beats `score`.
    fn better_place(&self, model: &Model, state: &State, mut score: f32) -> Option<Guess> {
        if self.heaviest_place * self.shares[2] <= score {
            return None;
        }
        let mut best = None;
        for (number, (weights, unit)) in self.places.iter().zip(&state.units).enumerate() {
            for digit in each(unit.needed) {
                let own = weights[digit] * self.shares[count(unit.places[digit])];
                if own > score {
                    (score, best) = (own, Some((number, digit)));
                }
            }
        }
        let (unit, digit) = best?;
        let cells = each(state.units[unit].places[digit]).map(|place| usize::from(model.units[unit].cells[place]));
        Some(Guess { cell: cells.max_by_key(|&cell| self.cells[cell].to_bits())?, digit })
    }
}
