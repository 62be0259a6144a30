//! Walks the Sudoku Explainer's path: always the first technique of its order that yields a step.

use super::chains::{self, BRANCHES};
use super::patterns::{Aligned, Move, PATTERNS};
use super::rating::{RateError, Rating};
use crate::logic::Technique;
use crate::logic::find::templates;
use crate::logic::forcing::{Graph, Search};
use crate::logic::geometry::Classic;
use crate::logic::position::Position;
use crate::solve::{Outcome, solve};
use crate::{Control, Grid, Stopped};

const BEYOND_THE_SCALE: u8 = 200;

/// Rates a puzzle on the Sudoku Explainer scale.
///
/// Most puzzles take well under a millisecond, but the hardest known take some seconds.
pub fn rate(givens: &Grid, control: &Control) -> Result<Rating, RateError> {
    match solve(givens) {
        Outcome::Unsolvable => Err(RateError::Unsolvable),
        Outcome::Multiple(_) => Err(RateError::Multiple),
        Outcome::Unique(_) => Path::new(Position::new(Classic, *givens), u8::MAX).rate(control),
    }
}

/// Rates a position that only its candidates settle, as a Sukaku. Uniqueness proves nothing there.
#[cfg(feature = "report")]
pub(crate) fn rate_within(position: Position<Classic>, control: &Control) -> Result<Rating, RateError> {
    Path { may_assume_uniqueness: false, ..Path::new(position, u8::MAX) }.rate(control)
}

/// Rates a puzzle known to have one solution, and gives up as soon as it proves harder than `ceiling` tenths.
pub(crate) fn rate_up_to(givens: &Grid, ceiling: u8, control: &Control) -> Result<Option<Rating>, Stopped> {
    let mut path = Path::new(Position::new(Classic, *givens), ceiling);
    Ok(path.finish(control)?.then(|| path.rating()))
}

struct Path {
    position: Position<Classic>,
    /// The highest rating so far, and the technique that first reached it.
    tenths: u8,
    hardest: Option<Technique>,
    /// What that rating was when the first digit was placed, and after the first step.
    pearl: Option<u8>,
    diamond: Option<u8>,
    ceiling: u8,
    may_assume_uniqueness: bool,
    moves: Vec<Move>,
    pairs: Aligned,
    triplets: Aligned,
}

impl Path {
    fn new(position: Position<Classic>, ceiling: u8) -> Self {
        Self {
            position,
            may_assume_uniqueness: true,
            tenths: 0,
            hardest: None,
            pearl: None,
            diamond: None,
            ceiling,
            moves: Vec::new(),
            pairs: Aligned::PAIRS,
            triplets: Aligned::TRIPLETS,
        }
    }

    fn rate(mut self, control: &Control) -> Result<Rating, RateError> {
        match self.finish(control) {
            Ok(true) => {}
            Ok(false) => self.reach(BEYOND_THE_SCALE, Technique::NestedForcingChain),
            Err(_) => return Err(RateError::Stopped { at_least: self.hardest.map(|_| self.rating()) }),
        }
        Ok(self.rating())
    }

    fn rating(&self) -> Rating {
        Rating::new([None, self.pearl, self.diamond].map(|early| early.unwrap_or(self.tenths)), self.hardest)
    }

    /// Returns whether the grid was filled within the ceiling.
    fn finish(&mut self, control: &Control) -> Result<bool, Stopped> {
        while !self.position.is_solved() {
            self.find_pattern();
            if self.moves.is_empty() && self.ceiling >= chains::LOWEST {
                self.find_chain(control)?;
            }
            if self.moves.is_empty() {
                return Ok(false);
            }
            // Of equal steps, the first found gives its name to the rating.
            self.reach(self.moves[0].tenths, self.moves[0].technique);
            self.diamond.get_or_insert(self.tenths);
            if self.pearl.is_none() && self.moves.iter().any(|found| found.place.is_some()) {
                self.pearl = Some(self.tenths);
            }
            for found in self.moves.drain(..) {
                found.place.into_iter().for_each(|candidate| self.position.place(candidate));
                found.eliminate.into_iter().for_each(|candidate| self.position.eliminate(candidate));
            }
            if self.tenths > self.ceiling {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn reach(&mut self, tenths: u8, technique: Technique) {
        if tenths > self.tenths {
            (self.tenths, self.hardest) = (tenths, Some(technique));
        }
    }

    fn find_pattern(&mut self) {
        for rung in PATTERNS.iter().filter(|rung| self.tenths < rung.needless_from && rung.tenths <= self.ceiling) {
            let _ = (rung.find)(&self.position, rung.tenths, &mut self.moves);
            if !self.may_assume_uniqueness {
                self.moves.retain(|found| !found.technique.assumes_uniqueness());
            }
            if !self.moves.is_empty() {
                return;
            }
        }
        if self.pairs.tenths <= self.ceiling {
            self.pairs.find(&self.position, &mut self.moves);
        }
    }

    fn find_chain(&mut self, control: &Control) -> Result<(), Stopped> {
        let graph = Graph::new(Classic, &self.position);
        self.moves.extend(Search::Paths.easiest(&graph, control)?.map(chains::path_move));
        if self.moves.is_empty() {
            self.triplets.find(&self.position, &mut self.moves);
        }
        for (plan, technique) in BRANCHES {
            if !self.moves.is_empty() {
                break;
            }
            // A Nishio can refute only a place that no layout of its digit uses.
            if technique == Technique::Nishio && templates::unused(&self.position).iter().all(|cells| cells.is_empty())
            {
                continue;
            }
            // A search that is stopped still shows that the step rates at least its base.
            let found =
                Search::Branches(plan).easiest(&graph, control).inspect_err(|_| self.reach(plan.base, technique))?;
            self.moves.extend(found.map(|chain| chains::to_move(chain, technique)));
        }
        Ok(())
    }
}
