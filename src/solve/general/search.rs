//! The guesses, depth first.

use std::ops::ControlFlow;

use super::implied::Reach;
use super::model::Model;
use super::state::{Saved, State};
use super::weights::Weights;
use crate::rules::Rules;
use crate::{Control, Stopped};

/// Guesses between two looks at the [`Control`].
const CHECK_EVERY: u64 = 1 << 7;
/// Until a solution is found, the search starts afresh after this many guesses, and then each time they have trebled. It keeps its
/// weights, so an early guess that led nowhere is not made again.
const FIRST_RESTART: u64 = 1 << 9;

/// Most killers are solved sooner than their implied sums are found. So a search goes up these rungs, each with more of
/// them, whenever it has made the number of guesses beside it.
const LADDER: [(Reach, u64); 3] = [
    (Reach { cells: 0, lines: 0, blocks: 0 }, 8),
    (Reach { cells: 4, lines: 2, blocks: 1 }, 40),
    (Reach { cells: 8, lines: 16, blocks: 4 }, u64::MAX),
];

/// Takes each solution, as the bit of each cell's digit.
pub(crate) type VisitBits<'a> = &'a mut dyn FnMut(&[u16]) -> ControlFlow<()>;

/// What to search.
#[derive(Clone, Copy)]
pub(crate) struct Query<'a> {
    /// The digits allowed at each place of a grid's text. A place off the board has any one digit.
    pub candidates: &'a [u16],
    /// The bit of the digit to try first in each cell, or nothing.
    pub preferred: &'a [u16],
    pub most_guesses: u64,
}

impl<'a> Query<'a> {
    pub fn new(candidates: &'a [u16]) -> Self {
        Self { candidates, preferred: &[], most_guesses: u64::MAX }
    }
}

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// Every solution was visited, or the visitor wanted no more.
    Finished,
    OutOfGuesses,
}

/// A solver for one set of rules.
pub(crate) struct GeneralSearch {
    rules: Rules,
    /// One for each rung of the [`LADDER`] that has been reached.
    models: Vec<Model>,
}

impl GeneralSearch {
    pub fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), models: Vec::new() }
    }

    /// Visits each solution once, in an order that depends on nothing but the rules and the query.
    pub fn run(&mut self, query: Query, control: &Control, visit: VisitBits) -> Result<Ending, Stopped> {
        let mut visited: Vec<Vec<u16>> = Vec::new();
        for (rung, (reach, patience)) in LADDER.into_iter().enumerate() {
            if rung == self.models.len() {
                self.models.push(Model::new(&self.rules, reach));
            }
            let model = &self.models[rung];
            let is_last = !model.has_sums || patience >= query.most_guesses;
            let most_guesses = if is_last { query.most_guesses } else { patience };
            let ending = search(model, Query { most_guesses, ..query }, control, &mut |solution| {
                if visited.iter().any(|earlier| earlier == solution) {
                    return ControlFlow::Continue(());
                } else if !is_last {
                    visited.push(solution.to_vec());
                }
                visit(solution)
            })?;
            if is_last || ending == Ending::Finished {
                return Ok(ending);
            }
        }
        Ok(Ending::OutOfGuesses)
    }
}

fn search(model: &Model, query: Query, control: &Control, visit: VisitBits) -> Result<Ending, Stopped> {
    let Some(mut state) = State::new(model, query.candidates) else { return Ok(Ending::Finished) };
    let (mut weights, mut saved, mut path) = (None, Saved::default(), Vec::new());
    let (mut guesses, mut restart) = (0_u64, FIRST_RESTART);
    let (mut latest, mut step) = (None, Ok(()));
    loop {
        match step.and_then(|()| state.propagate()) {
            Ok(()) if state.is_solved() => {
                if visit(&state.cells).is_break() {
                    return Ok(Ending::Finished);
                }
                restart = u64::MAX;
            }
            Ok(()) => {
                guesses += 1;
                if guesses > query.most_guesses {
                    return Ok(Ending::OutOfGuesses);
                } else if guesses.is_multiple_of(CHECK_EVERY) {
                    control.check()?;
                }
                if guesses >= restart && !path.is_empty() {
                    restart = guesses.saturating_mul(3);
                    path.clear();
                    state.restore(&mut saved, 0);
                }
                let guess = weights.get_or_insert_with(|| Weights::new(model)).choose(model, &state, query.preferred);
                state.save(&mut saved);
                path.push(guess);
                (latest, step) = (Some(guess), state.narrow(guess.cell, 1 << guess.digit));
                continue;
            }
            Err(conflict) => {
                if let Some((weights, guess)) = weights.as_mut().zip(latest) {
                    weights.blame(model, conflict, guess);
                }
            }
        }
        let Some(guess) = path.pop() else { return Ok(Ending::Finished) };
        state.restore(&mut saved, path.len());
        (latest, step) = (Some(guess), state.narrow(guess.cell, !(1 << guess.digit)));
    }
}
