//! Chooses the givens of a puzzle without cages.
//!
//! The exact solver is far quicker than the techniques, so it does the digging, with few guesses where the puzzle is to
//! be easy. The techniques then have one try, and are given a cell each time they get stuck.

use std::ops::ControlFlow;

use super::aim::Aim;
use super::solution::part_of;
use crate::generate::lesson::advance;
use crate::generate::search::EASY_GIVENS;
use crate::logic::Technique;
use crate::logic::geometry::General;
use crate::logic::position::Position;
use crate::random::Random;
use crate::rate::Label;
use crate::rules::{Candidate, CellSet, Grid, Rules};
use crate::solve::general::{Ending, GeneralSearch, Query};
use crate::solve::variant::bits_of;
use crate::{Control, Stopped};

/// A puzzle that takes the solver more guesses than this is not worth putting to a lesson's techniques.
const GUESSES_FOR_A_LESSON: u64 = 16;

pub(super) struct Digger<'a> {
    pub rules: &'a Rules,
    pub solution: &'a Grid,
    /// The cells that are given, or left blank, together.
    pub orbits: &'a [CellSet],
    pub aim: Aim,
    pub control: &'a Control<'a>,
}

impl Digger<'_> {
    /// Givens that the aim's techniques finish, unless they were plainly too easy.
    pub fn givens(&self, random: &mut Random) -> Result<Option<Grid>, Stopped> {
        let mut given = self.dig_by_search(random)?;
        let geometry = General::new(self.rules);
        let start = |given: CellSet| Position::new(geometry.clone(), part_of(self.rules, self.solution, given));
        let mut position = start(given);
        let mut hardest = advance(&mut position, self.aim.allowed, self.control)?;
        loop {
            let open = position.empty_cells();
            let Some(cell) = open.iter().nth(random.below(open.len())) else { break };
            let orbit = self.orbits.iter().copied().find(|orbit| orbit.contains(cell)).unwrap_or(CellSet::of(cell));
            given |= orbit;
            let revealed =
                (orbit & open).iter().filter_map(|cell| Some(Candidate::new(cell, self.solution.get(cell)?)));
            revealed.for_each(|candidate| position.place(candidate));
            // Only this technique tells a given from a digit that was found.
            if self.aim.allowed.contains(Technique::AvoidableRectangle) {
                position = start(given);
            }
            hardest = hardest.max(advance(&mut position, self.aim.allowed, self.control)?);
        }
        Ok(self.aim.is_met_by(hardest).then(|| part_of(self.rules, self.solution, given)))
    }

    /// Blanks each orbit without which the aim's techniques still finish.
    pub fn sparsest(&self, givens: &Grid, random: &mut Random) -> Result<Grid, Stopped> {
        let (geometry, mut search) = (General::new(self.rules), GeneralSearch::new(self.rules));
        let given = self.dig(givens.filled(), random, |given| {
            let givens = part_of(self.rules, self.solution, given);
            if !self.is_settled(&mut search, &bits_of(self.rules, &givens), GUESSES_FOR_A_LESSON)? {
                return Ok(false);
            }
            let mut position = Position::new(geometry.clone(), givens);
            advance(&mut position, self.aim.allowed, self.control)?;
            Ok(position.is_solved())
        })?;
        Ok(part_of(self.rules, self.solution, given))
    }

    fn dig_by_search(&self, random: &mut Random) -> Result<CellSet, Stopped> {
        // Without a guess the solver finds singles and locked candidates, which make a medium puzzle,
        // unless it must need more.
        let (most_guesses, fewest_givens) = match self.aim.label {
            Label::Easy => (0, self.rules.cells().len() * EASY_GIVENS / 81),
            Label::Medium => (self.aim.easier.contains(Technique::Claiming).into(), 0),
            Label::Hard => (1, 0),
            Label::Diabolical => (3, 0),
        };
        let (mut search, solved) = (GeneralSearch::new(self.rules), bits_of(self.rules, self.solution));
        self.dig(self.rules.cells(), random, |given| {
            let mut candidates = solved.clone();
            let blanks = (self.rules.cells() - given).iter().filter_map(|cell| self.rules.index(cell));
            blanks.for_each(|index| candidates[index] = self.rules.digits().bits());
            Ok(given.len() >= fewest_givens && self.is_settled(&mut search, &candidates, most_guesses)?)
        })
    }

    fn dig(
        &self,
        mut given: CellSet,
        random: &mut Random,
        mut is_enough: impl FnMut(CellSet) -> Result<bool, Stopped>,
    ) -> Result<CellSet, Stopped> {
        let mut orbits: Vec<CellSet> = self.orbits.iter().copied().filter(|orbit| orbit.is_subset(given)).collect();
        random.shuffle(&mut orbits);
        for orbit in orbits {
            self.control.check()?;
            if is_enough(given - orbit)? {
                given -= orbit;
            }
        }
        Ok(given)
    }

    /// Whether so many guesses show that there is just one solution.
    fn is_settled(&self, search: &mut GeneralSearch, candidates: &[u16], most_guesses: u64) -> Result<bool, Stopped> {
        let mut solutions = 0;
        let ending = search.run(Query { most_guesses, ..Query::new(candidates) }, self.control, &mut |_| {
            solutions += 1;
            if solutions > 1 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        Ok(ending == Ending::Finished && solutions == 1)
    }
}
