//! Records as the command line shows them: on the terminal, one to a line, or in a file.

mod book;
mod export;
mod line;
pub(super) mod steps;
mod table;
mod text;
mod trace;

pub(crate) use book::{Answers, BookLayout, MOST_IN_A_BOOK, PER_PAGE};
pub(crate) use export::Export;
pub(super) use line::refusal_line;
pub use table::Columns;
pub(crate) use table::{Row, Table};

use super::collecting::Collected;
use super::record::Report;
use crate::render::board::{Board, Flag};
use crate::solve::variant::Diagnosis;

impl Report {
    /// The puzzle as read, with whatever is doubtful or at fault flagged.
    fn puzzle_board(&self) -> Board {
        let at_fault = self.culprits() | self.mistakes();
        Board::of(&self.puzzle).flagged(self.doubtful(), Flag::Doubtful).flagged(at_fault, Flag::Wrong)
    }

    fn solution_board(&self) -> Option<Board> {
        let board = self.puzzle_board().filled_from(self.solution()?);
        Some(match self.diagnosis {
            Diagnosis::Several { differing, .. } => board.flagged(differing - self.doubtful(), Flag::Differs),
            _ => board,
        })
    }

    /// The one board that a file shows.
    pub(super) fn board(&self) -> Board {
        let derived = self.collected().and_then(Collected::puzzle).map(Board::of);
        derived.or_else(|| self.solution_board()).unwrap_or_else(|| self.puzzle_board())
    }
}
