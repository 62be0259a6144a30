//! Puzzles within a range of ratings or of clue counts, or on a pattern: a walk that never moves away from them.

use std::cmp::Reverse;

use super::descent::descendant;
use super::draft::Draft;
use super::lesson::Lesson;
use super::need::{Closeness, closeness, opening};
use super::{Generated, Request, Symmetry, pattern};
use crate::collect::{ClueRange, RatingRange};
use crate::logic::Technique;
use crate::logic::geometry::Classic;
use crate::logic::position::Position;
use crate::random::Random;
use crate::rate::{Label, rate_up_to};
use crate::{CellSet, Control, Stopped};

/// No classic puzzle with one solution has fewer givens.
const FEWEST_CLUES: usize = 17;
/// The highest rating of any known puzzle, in tenths.
const HIGHEST_RATING: u8 = 119;
/// From this rating on, puzzles need nested chains, and are not met near a random one.
const NESTED_RATING: u8 = 95;
/// A walk ends when this many changes in a row come no closer.
const PATIENCE: usize = 20_000;
/// A rating costs as much as many changes, and a fresh puzzle is as likely to have the right one.
const RATING_PATIENCE: usize = 300;

/// How far a puzzle is from the request. Each part is measured only once those before it are met.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    None,
    Technique(Reverse<Closeness>),
    TooEasy(u8),
    TooHard,
    Clues(usize),
}

impl Request {
    pub(super) fn is_bounded(&self) -> bool {
        self.rating.is_some() || self.clues.is_some() || self.pattern.is_some()
    }

    /// Whether the bounds are sure to leave no puzzle.
    pub(super) fn is_out_of_bounds(&self) -> bool {
        let (ratings, orbits) = (self.ratings(), self.symmetry.orbits());
        // A bit for each number of givens that can be had.
        let counts = match self.pattern {
            Some(cells) if leaves_lines_free(cells) => 0,
            Some(cells) if orbits.iter().any(|orbit| orbit.intersects(cells) && !orbit.is_subset(cells)) => 0,
            Some(cells) => 1 << cells.len(),
            None => orbits.iter().fold(1u128, |counts, orbit| counts | counts << orbit.len()),
        };
        ratings.least > ratings.most.min(HIGHEST_RATING)
            || !(FEWEST_CLUES..81).any(|count| counts >> count & 1 == 1 && self.clue_counts().contains(count))
    }

    fn clue_counts(&self) -> ClueRange {
        self.clues.unwrap_or(ClueRange::new(0, 81))
    }

    /// Those of the range that have the label.
    fn ratings(&self) -> RatingRange {
        let RatingRange { least, most } = self.rating.unwrap_or(RatingRange { least: 0, most: u8::MAX });
        let easier = Label::ALL.iter().rfind(|&&label| Some(label) < self.difficulty);
        RatingRange {
            least: least.max(easier.map_or(10, |label| label.highest_tenths() + 1)),
            most: most.min(self.difficulty.map_or(u8::MAX, Label::highest_tenths)),
        }
    }
}

/// Whether two lines of a band or a stack have no given, so that they could trade places in any solution.
fn leaves_lines_free(cells: CellSet) -> bool {
    let used = cells.iter().fold(0u32, |used, cell| used | 1 << cell.row_index() | 1 << (9 + cell.column_index()));
    (0..6).any(|band| (used >> (3 * band) & 0b111).count_ones() < 2)
}

pub(super) struct BoundedWalk<'a> {
    pub(super) request: &'a Request,
    pub(super) lesson: Option<Lesson>,
    pub(super) orbits: &'a [CellSet],
    pub(super) control: &'a Control<'a>,
}

impl<'a> BoundedWalk<'a> {
    /// Walks from a full grid to the first draft within the bounds that `finish` takes, unless it gets stuck.
    pub(super) fn run(
        &self,
        full: Draft<'a>,
        random: &mut Random,
        finish: impl Fn(&Draft) -> Result<Option<Generated>, Stopped>,
    ) -> Result<Option<Generated>, Stopped> {
        let Some(mut draft) = self.start(full, random)? else { return Ok(None) };
        let (mut gap, mut idle) = (self.gap(&draft)?, 0);
        while gap != Gap::None {
            self.control.check()?;
            idle += 1;
            if idle > if matches!(gap, Gap::Clues(_)) { PATIENCE } else { RATING_PATIENCE } {
                return Ok(None);
            }
            let Some(next) = self.neighbour(&draft, random)? else { continue };
            let next_gap = self.gap(&next)?;
            if next_gap <= gap {
                (draft, gap, idle) = (next, next_gap, if next_gap < gap { 0 } else { idle });
            }
        }
        finish(&draft)
    }

    fn start(&self, mut full: Draft<'a>, random: &mut Random) -> Result<Option<Draft<'a>>, Stopped> {
        let Request { pattern, clues, symmetry, .. } = *self.request;
        if let Some(cells) = pattern {
            full.given = cells;
            return self.neighbour(&full, random);
        }
        if self.request.ratings().least >= NESTED_RATING && clues.is_none() && symmetry == Symmetry::None {
            return descendant(Technique::NestedForcingChain, self.orbits, random, self.control);
        }
        Ok(Some(self.thinned(full, random)))
    }

    fn neighbour(&self, draft: &Draft<'a>, random: &mut Random) -> Result<Option<Draft<'a>>, Stopped> {
        Ok(match self.request.pattern {
            Some(_) => pattern::unique_on(draft.givens(), random, self.control)?
                .and_then(|givens| Draft::of(&givens, self.orbits)),
            None => draft.neighbour(random).map(|next| self.thinned(next, random)),
        })
    }

    /// With as few givens as the bounds allow. An easy puzzle needs some that the solver does not.
    fn thinned(&self, draft: Draft<'a>, random: &mut Random) -> Draft<'a> {
        let (fewest, ceiling) = (self.request.clue_counts().least, self.request.ratings().most);
        let stays_easy = |draft: &Draft| matches!(rate_up_to(&draft.givens(), ceiling, self.control), Ok(Some(_)));
        let is_easy = ceiling <= Label::Easy.highest_tenths();
        let lesson = self.lesson.filter(|lesson| lesson.beyond_singles().is_none());
        draft.dug(random, |sparser| {
            sparser.given.len() >= fewest
                && (!is_easy || stays_easy(sparser))
                && lesson.is_none_or(|lesson| lesson.finishes(sparser.givens(), self.control))
        })
    }

    fn gap(&self, draft: &Draft) -> Result<Gap, Stopped> {
        let (givens, ratings) = (draft.givens(), self.request.ratings());
        if let excess @ 1.. = self.request.clue_counts().distance(draft.given.len()) {
            return Ok(Gap::Clues(excess));
        }
        match rate_up_to(&givens, ratings.most, self.control)?.map(|rating| ratings.distance(&rating)) {
            None => return Ok(Gap::TooHard),
            Some(tenths @ 1..) => return Ok(Gap::TooEasy(tenths)),
            Some(0) => {}
        }
        let Some(lesson) = self.lesson else { return Ok(Gap::None) };
        let reached = match lesson.beyond_singles() {
            Some(technique) => closeness(opening(&givens), technique, lesson.allowed, self.control)?,
            None if lesson.suits(&Position::new(Classic, givens), self.control)? => Closeness::Needed,
            None => Closeness::Stuck,
        };
        Ok(match reached {
            Closeness::Needed => Gap::None,
            other => Gap::Technique(Reverse(other)),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::super::{GenerateError, generate_one};
    use super::*;
    use crate::logic::Technique;
    use crate::solve::solve;
    use crate::{Cell, Grid};

    fn made(request: &Request) -> Generated {
        let puzzle = generate_one(request, &Control::new()).unwrap();
        assert_eq!(solve(&puzzle.givens).unique(), Some(puzzle.solution));
        puzzle
    }

    fn pattern() -> CellSet {
        let sample = "000400092001059080000607000030000670006804500094000010000102000050980300210005000";
        sample.parse::<Grid>().unwrap().filled()
    }

    #[test]
    fn a_puzzle_has_the_rating_and_the_givens_asked_for() {
        for (ratings, clues) in [("1.0", "17-"), ("4.2", "17-"), ("2-3", "22"), ("1.2-", "45"), ("6.5-7", "30-31")] {
            let (ratings, clues) = (ratings.parse().unwrap(), clues.parse().unwrap());
            let puzzle = made(&Request { rating: Some(ratings), clues: Some(clues), ..Request::new(1) });
            assert!(ratings.contains(&puzzle.rating) && clues.contains(puzzle.givens.filled().len()), "{puzzle:?}");
        }
    }

    #[test]
    fn a_puzzle_keeps_to_its_pattern() {
        let request = Request { pattern: Some(pattern()), needs: Some(Technique::NakedPair), ..Request::new(2) };
        let givens = made(&request).givens;
        let filter = crate::collect::Filter { needs: request.needs, ..Default::default() };
        assert_eq!(givens.filled(), pattern());
        assert_eq!(filter.accepts(&(&crate::Puzzle::new(givens)).into(), &Control::new()), Ok(true));
    }

    #[test]
    fn what_cannot_be_is_refused_at_once() {
        let any = Request::new(0);
        for request in [
            Request { clues: Some(ClueRange::new(0, 16)), ..any },
            Request { rating: Some(RatingRange::new(12.5, 13.0)), ..any },
            Request { rating: Some(RatingRange::new(7.0, 8.0)), difficulty: Some(Label::Easy), ..any },
            Request { pattern: Some(Cell::all().skip(18).collect()), ..any },
            Request { pattern: Some(pattern()), clues: Some(ClueRange::new(24, 24)), ..any },
        ] {
            assert_eq!(generate_one(&request, &Control::new()), Err(GenerateError::OutOfBounds), "{request:?}");
        }
    }
}
