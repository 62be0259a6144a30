//! Keeps the puzzles that come of the `lines` in order, each with what belongs to it.

mod lines;

use std::collections::VecDeque;

use super::abreast::Abreast;
use super::block::Block;
use super::code::Code;
use super::held::{self, FEWEST_GIVENS, Held};
use super::row::TextRow;
use super::symbol::Symbols;
use super::{Parsed, layout};
use crate::format::line::Spot;
use crate::format::{AnyPuzzle, Item, ParseError, Problem, progress};
use crate::{Grid, Puzzle, rules};

/// After this many one-line puzzles with nothing after them, the next are not held to see what follows.
const PLAIN_RUN: usize = 8;

#[derive(Default)]
pub(in crate::format) struct Guesser {
    previous: Previous,
    block: Block,
    code: Code,
    abreast: Abreast,
    held: Option<Held>,
    /// Whether the file is of a kind that has a player's progress, so that a pause must not release the grid.
    expects_progress: bool,
    /// Whether a puzzle was followed by its regions, so that a pause must not release the next.
    expects_regions: bool,
    section: Option<(SadManSection, Spot)>,
    /// Words in a list of one-line puzzles: a bad line, unless what follows shows them to be a title.
    suspect: Option<Suspect>,
    /// The error for a link that cannot be followed, unless a grid comes next.
    reference: Option<ParseError>,
    /// The one-line puzzles since the last that had a solution or regions after it.
    run: usize,
    last_givens: Option<Grid>,
    first_words: Option<Spot>,
    has_reported: bool,
    ready: VecDeque<Item>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Previous {
    #[default]
    Other,
    Title,
    OneLine {
        titled: bool,
    },
}

struct Suspect {
    spot: Spot,
    /// The puzzle before it had a title of its own, so the next may have one too.
    may_be_title: bool,
}

/// The parts that follow `[Puzzle]` in SadMan Sudoku's files.
enum SadManSection {
    State,
    PencilMarks,
}

impl Guesser {
    pub(in crate::format) fn take(&mut self) -> Option<Item> {
        self.ready.pop_front()
    }

    pub(in crate::format) fn has_found_puzzle(&self) -> bool {
        self.last_givens.is_some() || self.block.is_whole()
    }

    pub(in crate::format) fn is_in_brackets(&self) -> bool {
        self.code.is_open()
    }

    pub(in crate::format) fn is_in_plain_list(&self) -> bool {
        self.run >= PLAIN_RUN && self.is_idle() && self.abreast.is_empty() && self.reference.is_none()
    }

    fn is_idle(&self) -> bool {
        self.block.is_empty() && !self.code.is_open() && self.held.is_none() && self.suspect.is_none()
    }

    /// Notes that more puzzles of a plain list were read elsewhere.
    pub(in crate::format) fn skip_puzzles(&mut self, count: u64) {
        self.block.take();
        self.previous = Previous::OneLine { titled: count == 1 && self.previous == Previous::Title };
    }

    /// Stops waiting for what may follow a puzzle of one line.
    pub(in crate::format) fn release_line(&mut self) {
        if !self.expects_regions && self.held.as_ref().is_some_and(|held| held.is_one_line) {
            self.release();
        }
    }

    pub(in crate::format) fn pause(&mut self) {
        if self.block.is_whole() {
            self.close_block();
        }
        if !self.expects_progress && !self.expects_regions {
            self.release();
        }
        self.release_line();
        if self.suspect.as_ref().is_some_and(|suspect| !suspect.may_be_title) {
            self.report_suspect();
        }
        self.report_reference();
    }

    /// Ends the input, or a sheet of it.
    pub(in crate::format) fn end_part(&mut self) {
        let mut found = Vec::new();
        self.code.finish(&mut found);
        self.accept_contents(found);
        self.settle();
        self.previous = Previous::Other;
    }

    /// Ends the input. If nothing came of it, that is an error: `otherwise`, if there was text.
    pub(in crate::format) fn finish(&mut self, otherwise: Option<ParseError>) {
        self.end_part();
        if !self.has_reported {
            let no_puzzle = self.first_words.take().map(|spot| spot.error(Problem::NoPuzzle));
            self.report(otherwise.or(no_puzzle).unwrap_or(Problem::Empty.into()).into());
        }
    }

    /// Takes an item that another reader made, in its turn.
    pub(in crate::format) fn accept(&mut self, item: Item) {
        self.end_line();
        self.report(item);
    }

    pub(in crate::format) fn accept_regions(&mut self, spot: &Spot, rules: rules::Rules) {
        self.close_block();
        self.suspect = None;
        let held = self.held.take_if(|held| held.is_alone()).ok_or_else(|| spot.error(Problem::StrayRegions));
        let jigsaw = held.and_then(|held| Ok(rules::Puzzle::from(&held.puzzle).with_rules(rules)?));
        (self.run, self.expects_regions) = (0, true);
        self.accept(jigsaw.into());
    }

    pub(in crate::format) fn accept_reference(&mut self, error: ParseError) {
        self.close_block();
        if self.held.as_ref().is_none_or(|held| held.is_one_line) {
            self.settle();
            self.reference = Some(error);
        }
    }

    /// Reads a line of 81 digits and dots.
    pub(in crate::format) fn read_plain(&mut self, grid: Grid) {
        self.one_line(vec![Ok(grid.into())], None);
    }

    /// Takes the puzzles of one line. A lone one waits, unless the list has shown that nothing will follow it.
    fn one_line(&mut self, mut puzzles: Vec<Parsed>, answer: Option<Grid>) {
        self.close_block();
        if self.run < PLAIN_RUN
            && answer.is_none()
            && let Some(Ok(puzzle)) = puzzles.pop_if({
                let is_alone = puzzles.len() == 1;
                move |puzzle| is_alone && puzzle.is_ok()
            })
        {
            if !self.takes_solution(&puzzle) {
                self.end_line();
                self.run += 1;
                self.keep(Held::new(puzzle, true));
            }
            return;
        }
        self.end_line();
        for puzzle in puzzles {
            self.report(Item { answer: answer.map(|grid| Ok(grid.into())), ..puzzle.into() });
        }
    }

    /// Makes way for what a single line holds.
    fn end_line(&mut self) {
        let titled = self.suspect.take_if(|suspect| suspect.may_be_title).is_some() || self.previous == Previous::Title;
        self.settle();
        self.previous = Previous::OneLine { titled };
    }

    /// Reports all that is waiting, in order.
    fn settle(&mut self) {
        self.close_block();
        self.release();
        self.report_suspect();
        self.report_reference();
    }

    /// Whether a grid is the solution of the puzzle just before it, as qqwing prints them.
    fn takes_solution(&mut self, puzzle: &Puzzle) -> bool {
        let grid = puzzle.givens();
        let follows =
            grid.filled().len() == 81 && self.last_givens.is_some_and(|givens| held::continues(grid, &givens));
        match self.held.as_mut() {
            Some(held) if follows && held.answer.is_none_or(|answer| answer == *grid) => held.answer = Some(*grid),
            // A pause has released the puzzle.
            None if follows && grid.clashes().is_empty() => {}
            _ => return false,
        }
        (self.run, self.suspect) = (0, None);
        true
    }

    fn keep(&mut self, held: Held) {
        self.last_givens = Some(*held.puzzle.givens());
        self.held = Some(held);
    }

    fn close_block(&mut self) {
        let rows = self.block.take();
        self.lay_out(rows);
    }

    fn lay_out(&mut self, rows: Vec<TextRow>) {
        if rows.is_empty() {
            return;
        }
        for grid in layout::grids(rows) {
            match grid {
                Ok(symbols) => self.hold(&symbols),
                Err(error) => {
                    if self.section.take().is_some() {
                        self.held = None;
                    }
                    self.release();
                    self.report(error.into());
                }
            }
        }
    }

    fn hold(&mut self, symbols: &Symbols) {
        let puzzle = symbols.puzzle();
        (self.reference, self.run) = (None, 0);
        match (self.section.take(), &mut self.held) {
            (Some((SadManSection::PencilMarks, _)), Some(held)) => symbols.mark(&mut held.puzzle),
            (Some((SadManSection::State, spot)), Some(held)) => {
                if progress::enter_all(&mut held.puzzle, puzzle.givens()).is_none() {
                    self.held = None;
                    self.report(spot.error(Problem::BadProgress).into());
                }
            }
            (Some(_), None) => {}
            // A narrow terminal shows the solution under the puzzle.
            _ if symbols.is_shown_solution() && self.last_givens.as_ref() == Some(puzzle.givens()) => {}
            // The last diagram of a path is a full grid too, but its brackets hold a few digits to write.
            _ if symbols.is_shown_solution() && puzzle.givens().filled().len() < FEWEST_GIVENS => {}
            _ => {
                if !self.takes_solution(&puzzle) && !self.held.as_mut().is_some_and(|held| held.joins(&puzzle, symbols))
                {
                    self.release();
                    self.keep(Held::new(puzzle, false));
                }
            }
        }
    }

    fn release(&mut self) {
        if let Some(held) = self.held.take() {
            held.items().for_each(|item| self.report(item));
        }
        self.abreast.take().into_iter().for_each(|puzzle| self.report(Ok(puzzle).into()));
    }

    fn report_suspect(&mut self) {
        if let Some(suspect) = self.suspect.take() {
            self.release();
            self.report(suspect.spot.error(Problem::NotAPuzzle).into());
        }
    }

    fn report_reference(&mut self) {
        self.reference.take().into_iter().for_each(|error| self.report(error.into()));
    }

    fn report(&mut self, item: Item) {
        match &item.puzzle {
            Ok(AnyPuzzle::Classic(puzzle)) => self.last_givens = Some(*puzzle.givens()),
            Ok(AnyPuzzle::Variant(_)) => self.last_givens = Some(Grid::EMPTY),
            Err(_) => self.last_givens = self.last_givens.and(Some(Grid::EMPTY)),
        }
        self.has_reported = true;
        self.ready.push_back(item);
    }
}
