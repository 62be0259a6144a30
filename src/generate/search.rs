//! Finds one puzzle that meets a request.

use std::collections::{BinaryHeap, HashSet};

use super::bounded::BoundedWalk;
use super::descent::very_hard;
use super::draft::Draft;
use super::need::{Closeness, closeness, opening};
use super::{Generated, Request, Symmetry};
use crate::logic::{Level, Technique, next_step};
use crate::random::Random;
use crate::rate::{self, Label, rate_up_to};
use crate::{Control, Stopped};

/// An easy puzzle keeps this many givens, so that there is always somewhere to start.
const EASY_GIVENS: usize = 34;
/// How many changes are tried on each puzzle of a walk.
const TRIES: usize = 24;
/// A walk ends when the neighbours of this many puzzles in a row come no closer.
const PATIENCE: usize = 100;

pub(super) fn find_puzzle(request: &Request, random: &mut Random, control: &Control) -> Result<Generated, Stopped> {
    let orbits = request.symmetry.orbits();
    loop {
        control.check()?;
        let full = Draft::full(&orbits, random);
        let search = PuzzleSearch { request, control };
        let found = match request.needs {
            _ if request.is_bounded() => {
                BoundedWalk { request, orbits: &orbits, control }.run(full, random, |draft| search.rated(draft))?
            }
            Some(technique) if technique.level() == Level::Beginner => search.dig_for(technique, full, random)?,
            Some(technique @ Technique::NestedForcingChain) if request.symmetry == Symmetry::None => {
                let Some(start) = very_hard(&orbits, random, control)? else { continue };
                search.walk_to(technique, start, random)?
            }
            Some(technique) => search.walk_to(technique, full.minimal(random), random)?,
            None if request.difficulty == Some(Label::Easy) => {
                search.rated(&full.dug(random, |draft| draft.given.len() >= EASY_GIVENS))?
            }
            None => search.rated(&full.minimal(random))?,
        };
        if let Some(puzzle) = found {
            return Ok(puzzle);
        }
    }
}

struct PuzzleSearch<'a> {
    request: &'a Request,
    control: &'a Control<'a>,
}

impl PuzzleSearch<'_> {
    /// The finished puzzle, if it has the difficulty asked for.
    fn rated(&self, draft: &Draft) -> Result<Option<Generated>, Stopped> {
        let (givens, difficulty) = (draft.givens(), self.request.difficulty);
        let rating = rate_up_to(&givens, difficulty.map_or(u8::MAX, Label::highest_tenths), self.control)?;
        let rating = rating.filter(|rating| difficulty.is_none_or(|label| label == rating.label));
        Ok(rating.map(|rating| Generated { givens, solution: draft.solution, rating }))
    }

    /// The first lessons finish only nearly full grids, so cells are blanked for as long as they still do.
    fn dig_for(&self, technique: Technique, full: Draft, random: &mut Random) -> Result<Option<Generated>, Stopped> {
        let allowed = Technique::ALL.iter().copied().filter(|&other| other <= technique).collect();
        let finishes = |draft: &Draft| {
            let mut position = opening(&draft.givens(), technique);
            while let Ok(Some(step)) = next_step(&position, allowed, self.control) {
                position.apply(&step);
            }
            position.is_solved()
        };
        let draft = full.dug(random, finishes);
        match closeness(opening(&draft.givens(), technique), technique, self.control)? {
            Closeness::Needed => self.rated(&draft),
            _ => Ok(None),
        }
    }

    /// Tries the neighbours of the closest puzzle not yet tried, again and again, until that leads no closer.
    ///
    /// It prefers a puzzle whose rating names the same technique, and settles for another when it finds none.
    fn walk_to(&self, technique: Technique, start: Draft, random: &mut Random) -> Result<Option<Generated>, Stopped> {
        let (mut drafts, mut seen, mut closest) = (Vec::new(), HashSet::new(), BinaryHeap::new());
        let (mut best, mut idle, mut second_best) = (None, 0, None);
        let mut fresh = vec![start];
        while idle < PATIENCE {
            for draft in fresh.drain(..) {
                self.control.check()?;
                let position = opening(&draft.givens(), technique);
                // Puzzles that open on the same position differ only in their singles.
                if !seen.insert(*position.grid()) {
                    continue;
                }
                let reached = closeness(position, technique, self.control)?;
                if reached == Closeness::Needed
                    && let Some(puzzle) = self.rated(&draft)?
                {
                    let named = puzzle.rating.hardest == Some(technique);
                    if named || self.request.difficulty.is_some() || !rate::has_pattern(technique) {
                        return Ok(Some(puzzle));
                    }
                    second_best = second_best.or(Some(puzzle));
                }
                if Some(reached) > best {
                    (best, idle) = (Some(reached), 0);
                }
                closest.push((reached, drafts.len()));
                drafts.push(draft);
            }
            let Some((_, index)) = closest.pop() else { break };
            fresh.extend((0..TRIES).filter_map(|_| drafts[index].neighbour(random)));
            idle += 1;
        }
        Ok(second_best)
    }
}
