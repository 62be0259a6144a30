//! The commands as functions: input and options in, records out.
//!
//! The command line, the HTTP API and the WebAssembly module are shells over [`run`].
//!
//! ```
//! use sudokulens::Control;
//! use sudokulens::report::{self, Command, Options, Status};
//!
//! let puzzle = b"000400092001059080000607000030000670006804500094000010000102000050980300210005000";
//! let mut options = Options::default();
//! options.set("lang", "fr")?;
//! let records = report::run(Command::Hint, "puzzle.txt", puzzle, &options, &Control::new());
//! assert_eq!(records[0].status(), Status::Unique);
//! assert!(records[0].to_json().contains(r#""technique":"hidden-single""#));
//! # Ok::<(), report::OptionError>(())
//! ```

mod answer;
mod command;
mod difficulty;
#[cfg(feature = "pictures")]
mod document;
mod json;
mod lesson;
#[cfg(feature = "vision")]
#[doc(hidden)]
pub mod live;
mod new_puzzles;
mod option_error;
mod options;
mod overrule;
#[cfg(feature = "vision")]
mod photo;
mod record;
#[cfg(feature = "cli")]
mod show;
mod verdict;

pub use command::Command;
#[cfg(all(feature = "cli", feature = "pictures"))]
pub(crate) use document::run_document;
pub use option_error::OptionError;
pub use options::Options;
#[cfg(feature = "vision")]
pub use photo::run_picture;
#[cfg(feature = "vision")]
pub(crate) use photo::run_reading;
pub use record::{Record, Status};
#[cfg(feature = "cli")]
pub(crate) use {
    new_puzzles::generate,
    option_error::closest,
    options::choices,
    show::{Export, Layout, refusal_line},
};

use crate::format::{self, ParseError};
pub use crate::wording::Lang;
use crate::{Control, Puzzle};

/// Runs a command on each puzzle in the bytes of a file: a picture, a PDF, a workbook or text.
///
/// There is a record for each puzzle and for each failure. `source` is the name that they give for the input.
pub fn run(command: Command, source: &str, bytes: &[u8], options: &Options, control: &Control) -> Vec<Record> {
    let task = Task { command, source, options, control };
    if command == Command::Generate {
        let mut records = Vec::new();
        new_puzzles::generate(options, control, &mut |record| {
            records.push(record);
            std::ops::ControlFlow::Continue(())
        });
        return records;
    }
    #[cfg(feature = "pictures")]
    if crate::vision::Document::recognises(bytes) {
        return document::run_document(&task, crate::vision::Document::open(bytes), None);
    }
    let mut records = Vec::new();
    let mut parser = format::Parser::new();
    let mut index = 0;
    // In pieces, so that a long list is not parsed beyond the limit on puzzles.
    for piece in bytes.chunks(1 << 16).map(Some).chain([None]) {
        match piece {
            Some(piece) => parser.push(piece),
            None => parser.finish(),
        }
        while let Some(parsed) = parser.take() {
            index += 1;
            if let Some(refusal) = task.refuse_more(index, records.len()) {
                records.push(refusal);
                return records;
            }
            records.extend(task.on_parsed(index, parsed));
        }
    }
    records.extend(task.missing_puzzle(index));
    records
}

/// A command at work on one input.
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
            "no-puzzle",
            messages.say("no-such-puzzle", &[("wanted", wanted.into()), ("count", count.into())]),
        ))
    }

    pub(crate) fn failure(&self, index: usize, kind: &'static str, message: String) -> Record {
        self.record(index, Err(record::Failure { kind, message }))
    }

    fn wants(&self, index: usize) -> bool {
        self.options.puzzle.is_none_or(|wanted| wanted == index)
    }

    /// The failure that ends an input early: past the limit on puzzles, or stopped.
    fn refuse_more(&self, index: usize, answered: usize) -> Option<Record> {
        if answered >= self.options.max_puzzles {
            return Some(self.too_many(index));
        }
        self.control.check().err().map(|_| self.stopped(index))
    }

    fn too_many(&self, index: usize) -> Record {
        let messages = self.options.messages();
        self.failure(
            index,
            "too-many-puzzles",
            messages.say("too-many-puzzles", &[("most", self.options.max_puzzles.into())]),
        )
    }

    fn stopped(&self, index: usize) -> Record {
        self.record(index, Err(record::Failure::stopped(&self.options.messages())))
    }

    fn on_puzzle(&self, index: usize, mut puzzle: Puzzle, mut scan: Option<record::Scan>) -> Record {
        // The cells that the user names are those of one puzzle in a picture, and not of its neighbours.
        if scan.is_none() || index == self.options.puzzle.unwrap_or(1) {
            for overrule in &self.options.overrules {
                overrule.apply(&mut puzzle, self.command == Command::Check);
                scan.iter_mut().for_each(|scan| scan.settle(overrule.cell));
            }
        }
        match answer::report(self, puzzle, scan) {
            Ok(report) => self.record(index, Ok(Box::new(report))),
            Err(failure) => self.record(index, Err(failure)),
        }
    }

    fn record(&self, index: usize, outcome: Result<Box<record::Report>, record::Failure>) -> Record {
        Record { source: self.source.to_owned(), index, messages: self.options.messages(), outcome }
    }
}
