//! A command at work on one input: which puzzles it takes, and a record for each.

use super::failure::Failure;
use super::reading::ReadingNotes;
use super::record::Report;
use super::{Command, ErrorKind, Options, Record, admission, answer};
use crate::Control;
use crate::format::Item;
use crate::rules::{Grid, Puzzle};

#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub(crate) command: Command,
    pub(crate) source: &'a str,
    pub(crate) options: &'a Options,
    pub(crate) control: &'a Control<'a>,
}

impl Task<'_> {
    /// The record of the puzzle that comes `index`th in a text, unless `--puzzle` chose another.
    pub(crate) fn on_item(&self, index: usize, item: Item) -> Option<Record> {
        let attempt = item.answer.filter(|_| self.command == Command::Check).transpose();
        let record = self.wants(index).then(|| match (item.puzzle, attempt) {
            (Ok(puzzle), Ok(None)) => self.on_puzzle(index, puzzle.into_variant(), None),
            (Ok(puzzle), Ok(Some(attempt))) => self.on_attempt(index, puzzle.into_variant(), &attempt),
            (Err(error), _) | (_, Err(error)) => {
                self.record(index, Err(Failure::unparsed(&error, &self.options.messages())))
            }
        })?;
        Some(Record { row: item.row, ..record })
    }

    /// Checks a second grid, whose digits are the entries.
    pub(super) fn on_attempt(&self, index: usize, mut puzzle: Puzzle, attempt: &Grid) -> Record {
        let givens = puzzle.givens().filled();
        for written in attempt.digits().filter(|written| !givens.contains(written.cell)) {
            puzzle.set_entry(written.cell, written.digit);
        }
        let mut record = self.on_puzzle(index, puzzle, None);
        if let Ok(report) = &mut record.outcome {
            report.note_changed_givens(attempt);
        }
        record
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

    pub(super) fn on_puzzle(&self, index: usize, puzzle: Puzzle, mut reading: Option<ReadingNotes>) -> Record {
        let Self { command, options, control, .. } = *self;
        let report = admission::admit(puzzle, reading.is_some(), options).and_then(|mut puzzle| {
            // The cells that the user names are those of one puzzle in a picture, and not of its neighbours.
            if reading.is_none() || index == options.puzzle.unwrap_or(1) {
                admission::overrule(&mut puzzle, reading.as_mut(), command, options, control)?;
            }
            answer::report(command, puzzle, reading, options, control)
        });
        self.record(index, report.map(Box::new))
    }

    pub(super) fn record(&self, index: usize, outcome: Result<Box<Report>, Failure>) -> Record {
        Record { source: self.source.to_owned(), index, messages: self.options.messages(), row: None, outcome }
    }
}
