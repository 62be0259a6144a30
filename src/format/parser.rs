//! The streaming front of the text reader: it tells the kind of input from its first bytes.

use std::fmt;

use super::lines::{Splitter, Wide};
use super::reader::Reader;
use super::{ParseError, Problem};
use crate::Puzzle;

const SIGNATURE_BYTES: usize = 4;

/// Reads puzzles from bytes that come in pieces of any size, in bounded memory.
///
/// ```
/// let mut parser = sudokulens::format::Parser::new();
/// parser.push(b"00040009200105908000060700003000067000680450");
/// assert!(parser.take().is_none());
/// parser.push(b"0094000010000102000050980300210005000\n");
/// assert!(parser.take().is_some_and(|puzzle| puzzle.is_ok()));
/// parser.finish();
/// assert!(parser.take().is_none());
/// ```
#[derive(Default)]
pub struct Parser {
    input: Input,
    splitter: Splitter,
    reader: Reader,
    has_met_zero: bool,
}

enum Input {
    /// Too few bytes have come to tell.
    Unknown(Vec<u8>),
    Narrow,
    Wide(Wide),
    #[cfg(feature = "spreadsheets")]
    Workbook(Vec<u8>),
    Stopped,
}

impl Default for Input {
    fn default() -> Self {
        Self::Unknown(Vec::new())
    }
}

impl Parser {
    /// A parser at the start of its input.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the next bytes. The puzzles that they complete wait for [`take`](Self::take).
    pub fn push(&mut self, bytes: &[u8]) {
        match &mut self.input {
            Input::Unknown(start) => {
                let (head, rest) = bytes.split_at(bytes.len().min(SIGNATURE_BYTES - start.len()));
                start.extend_from_slice(head);
                if start.len() == SIGNATURE_BYTES {
                    self.begin();
                    self.push(rest);
                }
            }
            Input::Narrow => self.push_text(bytes),
            Input::Wide(wide) => {
                let text = wide.narrow(bytes);
                self.push_text(text.as_bytes());
            }
            #[cfg(feature = "spreadsheets")]
            Input::Workbook(file) if file.len() + bytes.len() > super::workbook::MAX_BYTES => {
                self.stop(Problem::WorkbookTooLarge(super::workbook::MAX_BYTES));
            }
            #[cfg(feature = "spreadsheets")]
            Input::Workbook(file) => file.extend_from_slice(bytes),
            Input::Stopped => {}
        }
    }

    /// The next puzzle or error, in input order.
    pub fn take(&mut self) -> Option<Result<Puzzle, ParseError>> {
        self.reader.take()
    }

    /// Says that nothing more has come for now, as when someone types into a pipe.
    ///
    /// A grid of nine rows otherwise waits for the next line, which could be a tenth row.
    pub fn pause(&mut self) {
        if self.splitter.is_at_line_start() {
            self.reader.pause();
        }
    }

    /// Ends the input. If it held no puzzle at all, that is an error.
    pub fn finish(&mut self) {
        if matches!(self.input, Input::Unknown(_)) {
            self.begin();
        }
        match std::mem::replace(&mut self.input, Input::Stopped) {
            Input::Stopped => return,
            #[cfg(feature = "spreadsheets")]
            Input::Workbook(file) => {
                if let Err(problem) = super::workbook::read(&file, &mut self.reader) {
                    self.reader.refuse(problem);
                }
            }
            _ => self.splitter.finish(|piece| self.reader.read_piece(piece)),
        }
        self.reader.finish();
    }

    /// Whether more bytes would be ignored: the input is finished, or was refused as a whole.
    pub fn has_stopped(&self) -> bool {
        matches!(self.input, Input::Stopped)
    }

    /// Whether the next byte starts a line of ASCII text, with no puzzle under way.
    ///
    /// The caller may then read lines of exactly 81 digits and dots itself, and [`skip_lines`](Self::skip_lines).
    pub(crate) fn is_between_lines(&self) -> bool {
        let narrow = match &self.input {
            Input::Unknown(start) => start.is_empty(),
            input => matches!(input, Input::Narrow),
        };
        narrow && self.splitter.is_at_line_start() && !self.splitter.is_after_return() && self.reader.is_idle()
    }

    /// Counts lines that the caller read itself, each a puzzle.
    pub(crate) fn skip_lines(&mut self, count: u64) {
        if count > 0 {
            self.input = Input::Narrow;
            self.reader.skip_puzzles(count);
        }
    }

    fn begin(&mut self) {
        let Input::Unknown(start) = std::mem::replace(&mut self.input, Input::Narrow) else { return };
        match &start[..] {
            #[cfg(feature = "spreadsheets")]
            b"PK\x03\x04" => self.input = Input::Workbook(Vec::new()),
            #[cfg(not(feature = "spreadsheets"))]
            b"PK\x03\x04" => self.stop(Problem::UnsupportedWorkbook),
            b"\xD0\xCF\x11\xE0" => self.stop(Problem::UnsupportedWorkbook),
            _ => self.input = Wide::detect(&start).map_or(Input::Narrow, Input::Wide),
        }
        self.push(&start);
    }

    /// A zero byte before any puzzle shows a binary file, which gets one error rather than one a line.
    fn push_text(&mut self, bytes: &[u8]) {
        let mut rest = bytes;
        if !self.has_met_zero
            && let Some(zero) = bytes.iter().position(|&byte| byte == 0)
        {
            self.splitter.push(&bytes[..zero], |piece| self.reader.read_piece(piece));
            if !self.reader.has_found_puzzle() {
                return self.stop(Problem::NotText);
            }
            (rest, self.has_met_zero) = (&bytes[zero..], true);
        }
        self.splitter.push(rest, |piece| self.reader.read_piece(piece));
    }

    fn stop(&mut self, problem: Problem) {
        self.input = Input::Stopped;
        self.reader.refuse(problem);
    }
}

impl fmt::Debug for Parser {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Parser").field("stopped", &self.has_stopped()).finish_non_exhaustive()
    }
}
