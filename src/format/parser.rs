//! The streaming front of the text reader: it tells the kind of input from its first bytes.

use std::fmt;

#[cfg(feature = "exchange")]
use super::gzip::Gzip;
use super::lines::{Splitter, Wide};
use super::reader::Reader;
use super::{AnyPuzzle, Item, ParseError, Problem, Settings};
use crate::{Puzzle, rules};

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
pub struct Parser {
    input: Input,
    splitter: Splitter,
    reader: Reader,
    has_met_zero: bool,
    /// What the bytes go through first, if they are packed.
    #[cfg(feature = "exchange")]
    gzip: Option<Box<Gzip>>,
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

impl Default for Parser {
    fn default() -> Self {
        Self::with(Settings::default())
    }
}

impl Parser {
    /// A parser at the start of its input.
    pub fn new() -> Self {
        Self::default()
    }

    pub(crate) fn with(settings: Settings) -> Self {
        Self {
            input: Input::Unknown(Vec::new()),
            splitter: Splitter::default(),
            reader: Reader::new(settings),
            has_met_zero: false,
            #[cfg(feature = "exchange")]
            gzip: None,
        }
    }

    /// Reads the next bytes. The puzzles that they complete wait for [`take`](Self::take).
    pub fn push(&mut self, bytes: &[u8]) {
        #[cfg(feature = "exchange")]
        if let Some(gzip) = &mut self.gzip {
            return gzip.push(bytes);
        } else if let Input::Unknown(start) = &mut self.input
            && start.iter().chain(bytes).take(2).eq(b"\x1F\x8B")
        {
            let gzip = self.gzip.insert(Box::new(Gzip::new()));
            gzip.push(&std::mem::take(start));
            return gzip.push(bytes);
        }
        self.push_unpacked(bytes);
    }

    fn push_unpacked(&mut self, bytes: &[u8]) {
        match &mut self.input {
            Input::Unknown(start) => {
                let (head, rest) = bytes.split_at(bytes.len().min(SIGNATURE_BYTES - start.len()));
                start.extend_from_slice(head);
                if start.len() == SIGNATURE_BYTES {
                    self.begin();
                    self.push_unpacked(rest);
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

    /// The next classic puzzle or error, in input order. A puzzle of another kind is an error.
    pub fn take(&mut self) -> Option<Result<Puzzle, ParseError>> {
        let item = self.take_item().or_else(|| {
            self.reader.guesser.release_line();
            self.take_item()
        });
        item.map(|item| item.puzzle.and_then(AnyPuzzle::into_classic))
    }

    /// The next puzzle of any kind or error, in input order.
    ///
    /// One of 81 characters may wait for the next line or a [`pause`](Self::pause), since its regions could follow.
    pub fn take_variant(&mut self) -> Option<Result<rules::Puzzle, ParseError>> {
        self.take_item().map(|item| item.puzzle.map(AnyPuzzle::into_variant))
    }

    pub(crate) fn take_item(&mut self) -> Option<Item> {
        let item = self.reader.guesser.take();
        #[cfg(feature = "exchange")]
        let item = item.or_else(|| self.unpack_item());
        item
    }

    /// Unpacks no more than the next item takes.
    #[cfg(feature = "exchange")]
    fn unpack_item(&mut self) -> Option<Item> {
        loop {
            let gzip = self.gzip.as_mut()?;
            let unpacked = match gzip.unpack() {
                Some(unpacked) => unpacked.map(|bytes| self.push_unpacked(&bytes)),
                None if gzip.has_ended => self.gzip.take()?.finish().map(|()| self.finish()),
                None => return None,
            };
            if let Err(error) = unpacked {
                (self.input, self.gzip) = (Input::Stopped, None);
                self.reader.accept(error.into());
            }
            if let Some(item) = self.reader.guesser.take() {
                return Some(item);
            }
        }
    }

    /// Says that nothing more has come for now, as when someone types into a pipe.
    ///
    /// A grid of nine rows otherwise waits for the next line, which could be a tenth row.
    pub fn pause(&mut self) {
        if self.splitter.is_at_line_start() {
            self.reader.pause();
        } else {
            self.reader.guesser.release_line();
        }
    }

    /// Ends the input. If it held no puzzle at all, that is an error.
    pub fn finish(&mut self) {
        #[cfg(feature = "exchange")]
        if let Some(gzip) = &mut self.gzip {
            return gzip.has_ended = true;
        }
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
        #[cfg(feature = "exchange")]
        if self.gzip.as_ref().is_some_and(|gzip| gzip.has_ended) {
            return true;
        }
        matches!(self.input, Input::Stopped)
    }

    /// Whether the next byte starts a line of ASCII text, in a list of plain lines.
    ///
    /// The caller may then read lines of exactly 81 digits and dots itself, and [`skip_lines`](Self::skip_lines).
    pub(crate) fn is_between_lines(&self) -> bool {
        #[cfg(feature = "exchange")]
        if self.gzip.is_some() {
            return false;
        }
        let is_at_start = self.splitter.is_at_line_start() && !self.splitter.is_after_return();
        matches!(self.input, Input::Narrow) && is_at_start && self.reader.is_in_plain_list()
    }

    /// Counts lines that the caller read itself, each a puzzle.
    pub(crate) fn skip_lines(&mut self, count: u64) {
        if count > 0 {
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
        self.push_unpacked(&start);
    }

    /// A zero byte before any puzzle shows a binary file, which gets one error rather than one a line.
    fn push_text(&mut self, bytes: &[u8]) {
        let mut rest = bytes;
        if !self.has_met_zero
            && let Some(zero) = bytes.iter().position(|&byte| byte == 0)
        {
            self.splitter.push(&bytes[..zero], |piece| self.reader.read_piece(piece));
            if !self.reader.guesser.has_found_puzzle() {
                return self.stop(Problem::NotText);
            }
            (rest, self.has_met_zero) = (&bytes[zero..], true);
        }
        self.splitter.push(rest, |piece| self.reader.read_piece(piece));
    }

    fn stop(&mut self, problem: Problem) {
        self.input = Input::Stopped;
        #[cfg(feature = "exchange")]
        self.gzip.take();
        self.reader.refuse(problem);
    }
}

impl fmt::Debug for Parser {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Parser").field("stopped", &self.has_stopped()).finish_non_exhaustive()
    }
}
