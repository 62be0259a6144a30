//! A command at work on one input: which puzzles it takes, and a record for each.

use super::failure::Failure;
use super::reading::ReadingNotes;
use super::record::Report;
use super::{Command, ErrorKind, Options, Record, answer};
use crate::format::ParseError;
use crate::{Control, Puzzle};

#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub(crate) command: Command,
    pub(crate) source: &'a str,
    pub(crate) options: &'a Options,
    pub(crate) control: &'a Control<'a>,
}

impl Task<'_> {
    /// The record of the puzzle that comes `index`th in a text, unless `--puzzle` chose another.
    pub(crate) fn on_parsed(&self, index: usize, parsed: Result<Puzzle, ParseError>) -> Option<Record> {
        self.wants(index).then(|| match parsed {
            Ok(puzzle) => self.on_puzzle(index, puzzle, None),
            Err(error) => self.failure(index, error.kind(), self.options.messages().parse_error(&error)),
        })
    }

    /// The failure of an input that ended, with `count` puzzles, before the one that `--puzzle` chose.
    pub(crate) fn missing_puzzle(&self, count: usize) -> Option<Record> {
        let wanted = self.options.puzzle.filter(|&wanted| wanted > count)?;
        let messages = self.options.messages();
        Some(self.failure(
            wanted,
            ErrorKind::NoPuzzle,
            messages.say("no-such-puzzle", &[("wanted", wanted.into()), ("count", count.into())]),
        ))
    }

    pub(crate) fn failure(&self, index: usize, kind: ErrorKind, message: String) -> Record {
        self.record(index, Err(Failure { kind, message }))
    }

    pub(super) fn wants(&self, index: usize) -> bool {
        self.options.puzzle.is_none_or(|wanted| wanted == index)
    }

    /// The failure that ends an input early: past the limit on puzzles, or stopped.
    pub(super) fn refuse_more(&self, index: usize, answered: usize) -> Option<Record> {
        if answered >= self.options.max_puzzles {
            return Some(self.too_many(index));
        }
        self.control.check().err().map(|_| self.stopped(index))
    }

    pub(super) fn too_many(&self, index: usize) -> Record {
        let messages = self.options.messages();
        self.failure(
            index,
            ErrorKind::TooManyPuzzles,
            messages.say("too-many-puzzles", &[("most", self.options.max_puzzles.into())]),
        )
    }

    pub(super) fn stopped(&self, index: usize) -> Record {
        self.record(index, Err(Failure::stopped(&self.options.messages())))
    }

    pub(super) fn on_puzzle(&self, index: usize, mut puzzle: Puzzle, mut reading: Option<ReadingNotes>) -> Record {
        // The cells that the user names are those of one puzzle in a picture, and not of its neighbours.
        if reading.is_none() || index == self.options.puzzle.unwrap_or(1) {
            for overrule in &self.options.overrules {
                overrule.apply(&mut puzzle, self.command == Command::Check);
                reading.iter_mut().for_each(|reading| reading.settle(overrule.cell));
            }
        }
        match answer::report(self.command, puzzle, reading, self.options, self.control) {
            Ok(report) => self.record(index, Ok(Box::new(report))),
            Err(failure) => self.record(index, Err(failure)),
        }
    }

    pub(super) fn record(&self, index: usize, outcome: Result<Box<Report>, Failure>) -> Record {
        Record { source: self.source.to_owned(), index, messages: self.options.messages(), outcome }
    }
}
