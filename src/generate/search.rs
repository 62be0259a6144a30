//! Finds one puzzle that meets a request.

use std::collections::{BinaryHeap, HashSet};

use super::bounded::BoundedWalk;
use super::descent::{descendant, origin};
use super::draft::Draft;
use super::lesson::Lesson;
use super::need::{Closeness, closeness, opening};
use super::{Generated, Request, Symmetry};
use crate::logic::Technique;
use crate::logic::geometry::Classic;
use crate::logic::position::Position;
use crate::random::Random;
use crate::rate::{self, Label, rate_up_to};
use crate::{Control, Stopped};

/// An easy puzzle keeps this many givens, so that there is always somewhere to start.
pub(super) const EASY_GIVENS: usize = 34;
/// How many changes are tried on each puzzle of a walk.
const TRIES: usize = 24;
/// A walk ends when the neighbours of this many puzzles in a row come no closer.
const PATIENCE: usize = 100;

/// The request's puzzle with this index.
pub(super) fn find_puzzle(
    request: &Request,
    lesson: Option<Lesson>,
    index: usize,
    control: &Control,
) -> Result<Generated, Stopped> {
    let (orbits, random) = (request.symmetry.orbits(), &mut request.random(index));
    loop {
        control.check()?;
        let full = Draft::full(orbits, random);
        let search = PuzzleSearch { request, control };
        let found = match lesson {
            _ if request.is_bounded() => {
                BoundedWalk { request, lesson, orbits, control }.run(full, random, |draft| search.rated(draft))?
            }
            Some(lesson) => search.teaching(lesson, full, random)?,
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

    fn teaching(&self, lesson: Lesson, full: Draft, random: &mut Random) -> Result<Option<Generated>, Stopped> {
        // A walk takes the singles for granted. Without them the puzzle is nearly full, and digging finds it.
        let Some(technique) = lesson.beyond_singles() else {
            return self.dig_for(lesson, full, random);
        };
        let orbits = self.request.symmetry.orbits();
        let start = if origin(technique).is_some() && self.request.symmetry == Symmetry::None {
            descendant(technique, orbits, random, self.control)?
        } else {
            Some(full.minimal(random))
        };
        let Some(start) = start else { return Ok(None) };
        match self.walk_to(technique, lesson, start, random)? {
            Some(found) if self.request.chooses_techniques() => {
                Draft::of(&found.givens, orbits).map_or(Ok(None), |draft| self.dig_for(lesson, draft, random))
            }
            found => Ok(found),
        }
    }

    /// Blanks cells for as long as the lesson's techniques still finish.
    fn dig_for(&self, lesson: Lesson, start: Draft, random: &mut Random) -> Result<Option<Generated>, Stopped> {
        let draft = start.dug(random, |draft| lesson.finishes(draft.givens(), self.control));
        self.control.check()?;
        if lesson.suits(&Position::new(Classic, draft.givens()), self.control)? { self.rated(&draft) } else { Ok(None) }
    }

    /// Tries the neighbours of the closest puzzle not yet tried, again and again, until that leads no closer.
    ///
    /// It prefers a puzzle whose rating names the same technique, and settles for another when it finds none.
    fn walk_to(
        &self,
        technique: Technique,
        lesson: Lesson,
        start: Draft,
        random: &mut Random,
    ) -> Result<Option<Generated>, Stopped> {
        let (mut drafts, mut seen, mut closest) = (Vec::new(), HashSet::new(), BinaryHeap::new());
        let (mut best, mut idle, mut second_best) = (None, 0, None);
        let mut fresh = vec![start];
        while idle < PATIENCE {
            for draft in fresh.drain(..) {
                self.control.check()?;
                let position = opening(&draft.givens());
                // Puzzles that open on the same position differ only in their singles.
                if !seen.insert(*position.grid()) {
                    continue;
                }
                let reached = closeness(position, technique, lesson.allowed, self.control)?;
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
