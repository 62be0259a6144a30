//! The scale's orders 1 to 24 and 26: the catalogue's finders, under the scale's order and restrictions.
//!
//! The scale takes one step at a time. Up to XYZ-Wings, though, no step can spoil another, so that any order ends in
//! the same position with the same highest rating. Those rungs take all their steps at once.

use crate::logic::Technique;
use crate::logic::find::{self, Flow, GO_ON, Sink, aligned, bug, fish, locked, loops, singles, subsets, wings};
use crate::logic::geometry::{CellIndex, Classic};
use crate::logic::pattern::{Deadly, Escape, Pattern, Shape, Subset};
use crate::logic::position;
use crate::logic::step::Step;
use crate::rules::HouseKind::{Box, Column, Row};
use crate::rules::{Candidate, DigitSet, House, HouseKind};
use crate::{Cell, CellSet};

type Position = position::Position<Classic>;

/// A step as the scale sees it.
pub(super) struct Move {
    pub(super) tenths: u8,
    pub(super) technique: Technique,
    pub(super) place: Option<Candidate>,
    pub(super) eliminate: Vec<Candidate>,
}

impl Move {
    fn new(tenths: u8, step: Step) -> Self {
        Self { tenths, technique: step.technique, place: step.place.first().copied(), eliminate: step.eliminate }
    }
}

type Finder = fn(&Position, u8, &mut Vec<Move>) -> Flow;

/// One order of the scale.
pub(super) struct Rung {
    /// Its lowest rating.
    pub(super) tenths: u8,
    /// The rating from which a later rung does the same work without raising it.
    pub(super) needless_from: u8,
    pub(super) find: Finder,
}

const fn rung(tenths: u8, find: Finder) -> Rung {
    shortcut(tenths, u8::MAX, find)
}

const fn shortcut(tenths: u8, needless_from: u8, find: Finder) -> Rung {
    Rung { tenths, needless_from, find }
}

const HOUSES: &[HouseKind] = &[Box, Column, Row];

pub(super) static PATTERNS: [Rung; 23] = [
    shortcut(10, 15, |position, tenths, moves| singles::last_cells(position, HOUSES, &mut all(tenths, moves))),
    rung(12, |position, tenths, moves| singles::hidden(position, &[Box], &mut all(tenths, moves))),
    rung(15, |position, tenths, moves| singles::hidden(position, &[Column, Row], &mut all(tenths, moves))),
    shortcut(17, 26, |position, tenths, moves| pointing(position, &mut direct(position, tenths, moves))),
    shortcut(19, 28, |position, tenths, moves| claiming(position, &mut direct(position, tenths, moves))),
    shortcut(20, 34, direct_hidden::<2>),
    rung(23, |position, tenths, moves| singles::naked(position, &mut all(tenths, moves))),
    shortcut(25, 40, direct_hidden::<3>),
    rung(26, |position, tenths, moves| pointing(position, &mut all(tenths, moves))),
    rung(28, |position, tenths, moves| claiming(position, &mut all(tenths, moves))),
    rung(30, |position, tenths, moves| naked(position, 2, &mut all(tenths, moves))),
    rung(32, |position, tenths, moves| plain_fish(position, 2, &mut all(tenths, moves))),
    rung(34, |position, tenths, moves| hidden(position, 2, &mut all(tenths, moves))),
    rung(36, |position, tenths, moves| naked(position, 3, &mut all(tenths, moves))),
    rung(38, |position, tenths, moves| plain_fish(position, 3, &mut all(tenths, moves))),
    rung(40, |position, tenths, moves| hidden(position, 3, &mut all(tenths, moves))),
    rung(42, |position, tenths, moves| wings::find(position, 2, &mut all(tenths, moves))),
    rung(44, |position, tenths, moves| wings::find(position, 3, &mut all(tenths, moves))),
    rung(45, easiest_loop),
    rung(50, |position, tenths, moves| naked(position, 4, &mut first(tenths, moves))),
    rung(52, |position, tenths, moves| plain_fish(position, 4, &mut first(tenths, moves))),
    rung(54, |position, tenths, moves| hidden(position, 4, &mut first(tenths, moves))),
    rung(56, first_bug),
];

/// Whether one of the scale's patterns goes by this technique's name.
pub(crate) fn has_pattern(technique: Technique) -> bool {
    use Technique as T;
    matches!(
        technique,
        T::Pointing
            | T::Claiming
            | T::NakedPair
            | T::HiddenPair
            | T::NakedTriple
            | T::HiddenTriple
            | T::NakedQuad
            | T::HiddenQuad
            | T::XWing
            | T::Swordfish
            | T::Jellyfish
            | T::HiddenSingle
            | T::NakedSingle
            | T::XyWing
            | T::XyzWing
            | T::UniqueRectangle
            | T::UniqueLoop
            | T::BugPlusOne
            | T::BugPlusN
    )
}

/// Orders 24 and 26, which come just before two kinds of chain. A chain changes few cells, so they look only at what
/// has changed since they last found nothing.
pub(super) struct Aligned {
    size: usize,
    pub(super) tenths: u8,
    fruitless: Option<Position>,
}

impl Aligned {
    pub(super) const PAIRS: Self = Self { size: 2, tenths: 62, fruitless: None };
    pub(super) const TRIPLETS: Self = Self { size: 3, tenths: 75, fruitless: None };

    pub(super) fn find(&mut self, position: &Position, moves: &mut Vec<Move>) {
        let is_changed =
            |&cell: &Cell| self.fruitless.as_ref().is_none_or(|old| old.candidates(cell) != position.candidates(cell));
        let changed = position.empty_cells().iter().filter(is_changed).collect();
        if aligned::find(position, self.size, changed, &mut first(self.tenths, moves)).is_continue() {
            self.fruitless = Some(*position);
        }
    }
}

fn all(tenths: u8, moves: &mut Vec<Move>) -> impl FnMut(Step) -> Flow {
    move |step| {
        moves.push(Move::new(tenths, step));
        GO_ON
    }
}

fn first(tenths: u8, moves: &mut Vec<Move>) -> impl FnMut(Step) -> Flow {
    move |step| {
        moves.push(Move::new(tenths, step));
        Flow::Break(())
    }
}

fn pointing(position: &Position, found: Sink) -> Flow {
    [Column, Row].into_iter().try_for_each(|line| locked::find(position, Box, line, found))
}

fn claiming(position: &Position, found: Sink) -> Flow {
    [Column, Row].into_iter().try_for_each(|line| locked::find(position, line, Box, found))
}

fn empty_cells(position: &Position, house: House) -> usize {
    position.empty_in(house).len()
}

fn houses_with_room(position: &Position, cells: usize) -> impl Iterator<Item = House> {
    position.houses(HOUSES).filter(move |&house| empty_cells(position, house) >= cells)
}

fn naked(position: &Position, size: usize, found: Sink) -> Flow {
    subsets::naked(position, size, houses_with_room(position, 2 * size), found)
}

fn hidden(position: &Position, size: usize, found: Sink) -> Flow {
    subsets::hidden(position, size, houses_with_room(position, 2 * size + 1), found)
}

fn plain_fish(position: &Position, size: usize, found: Sink) -> Flow {
    let unplaced =
        |places: CellSet| position.houses(&[Row]).filter(|&row| position.cells_of(row).intersects(places)).count();
    let digits: DigitSet =
        position.digits().iter().filter(|&digit| unplaced(position.places(digit)) >= 2 * size).collect();
    [Column, Row].into_iter().try_for_each(|base| fish::plain(position, size, base, digits, found))
}

fn direct_hidden<const SIZE: usize>(position: &Position, tenths: u8, moves: &mut Vec<Move>) -> Flow {
    subsets::hidden(position, SIZE, houses_with_room(position, SIZE + 1), &mut direct(position, tenths, moves))
}

/// Takes only the hidden single that a step uncovers, and forgets its eliminations.
fn direct(position: &Position, tenths: u8, moves: &mut Vec<Move>) -> impl FnMut(Step) -> Flow {
    move |step| {
        let uncovered = step.eliminate.iter().find_map(|&Candidate { cell, digit }| {
            let (house, cleared) = match step.pattern {
                Pattern::Locked { base, cover, .. } => {
                    (position.houses_of(Cell::narrow(cell)).nth(base.kind() as usize)?, position.cells_of(cover))
                }
                Pattern::HiddenSubset(subset) => (subset.house, subset.cells.classic()),
                _ => return None,
            };
            Some(Candidate::new((position.places_in(digit, house) - cleared).only()?.into(), digit))
        });
        if uncovered.is_some() {
            moves.push(Move { tenths, technique: step.technique, place: uncovered, eliminate: Vec::new() });
        }
        GO_ON
    }
}

fn easiest_loop(position: &Position, tenths: u8, moves: &mut Vec<Move>) -> Flow {
    let steps = find::all(|found| loops::unique(position, found));
    let ranked = steps.into_iter().filter_map(|step| Some((rank_loop(position, &step)?, step)));
    moves.extend(ranked.min_by_key(|(rank, _)| *rank).map(|((added, _), step)| Move::new(tenths + added, step)));
    GO_ON
}

/// The tenths that a loop adds to a plain rectangle's rating, and its type, if the scale knows it.
fn rank_loop(position: &Position, step: &Step) -> Option<(u8, u8)> {
    let Pattern::Deadly(Deadly { shape: Shape::Loop { cells, .. }, escape, extras }) = &step.pattern else {
        return None;
    };
    let extra_digits: DigitSet = extras.iter().map(|extra| extra.digit).collect();
    let fits = |set: Subset, spare| {
        set.digits.len() >= extra_digits.len() && empty_cells(position, set.house) >= 2 * set.digits.len() + spare
    };
    let (kind, for_subset) = match *escape {
        Escape::OneCell => (1, 0),
        Escape::OneDigit(_) => (2, 0),
        Escape::Naked(set) if fits(set, 0) => (3, set.digits.len() - 1),
        Escape::Hidden(set) if fits(set, 1) => (3, set.digits.len() - 2),
        Escape::Locked { .. } => (4, 0),
        _ => return None,
    };
    let for_length = if cells.len() < 10 { cells.len() / 2 - 2 } else { 5 };
    Some(((for_length + for_subset) as u8, kind))
}

fn first_bug(position: &Position, tenths: u8, moves: &mut Vec<Move>) -> Flow {
    bug::find(position, &mut |step| {
        let added = match step.pattern {
            Pattern::Deadly(Deadly { escape: Escape::OneCell, .. }) => 0,
            Pattern::Deadly(Deadly { escape: Escape::Naked(subset), .. }) => subset.digits.len() as u8,
            _ => 1,
        };
        first(tenths + added, moves)(step)
    })
}
