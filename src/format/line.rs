//! A line of input, and places in it that errors can point to.

use std::ops::Range;
use std::sync::Arc;

use super::{ParseError, Place, Problem};

/// The characters that an excerpt shows on each side of the place. A whole 81-character line fits before it.
const EXCERPT: [usize; 2] = [90, 30];
const CHECKPOINT_BYTES: usize = 1024;

pub(super) struct Line {
    pub(super) number: u64,
    pub(super) text: String,
    /// The text before it was tidied, if that changed it. Curly quotes within JSON or CSV are no quotes.
    untidy: Option<String>,
    /// The columns before it, if it is a part of a line.
    indent: usize,
    /// In a workbook, a line is a row with tabs between its cells.
    sheet: Option<Arc<str>>,
    /// The columns before each kilobyte, so that many errors in one huge line cost no more than its length.
    checkpoints: Vec<usize>,
}

#[derive(Clone)]
pub(super) struct Spot {
    line: Arc<Line>,
    byte: usize,
}

impl Line {
    pub(super) fn new(number: u64, text: &str, sheet: Option<Arc<str>>) -> Arc<Self> {
        Self::indented(number, text, sheet, 0)
    }

    fn indented(number: u64, raw: &str, sheet: Option<Arc<str>>, indent: usize) -> Arc<Self> {
        let text = tidied(raw);
        let untidy = (text != raw).then(|| raw.to_owned());
        let mut line = Self { number, text, untidy, indent, sheet, checkpoints: Vec::new() };
        let mut columns = 0;
        for kilobyte in line.text.as_bytes().chunks_exact(CHECKPOINT_BYTES) {
            columns += line.columns_in(kilobyte);
            line.checkpoints.push(columns);
        }
        Arc::new(line)
    }

    pub(super) fn raw(&self) -> &str {
        self.untidy.as_deref().unwrap_or(&self.text)
    }

    /// Some bytes of the raw text, as a line of their own.
    pub(super) fn part(self: &Arc<Self>, bytes: Range<usize>) -> Arc<Self> {
        Self::indented(self.number, &self.raw()[bytes.clone()], None, self.spot_at(bytes.start).column() - 1)
    }

    /// A slice of this line's text, as a line of its own.
    pub(super) fn tidy_part(self: &Arc<Self>, part: &str) -> Arc<Self> {
        Self::indented(self.number, part, self.sheet.clone(), self.spot(part).column() - 1)
    }

    /// Where a byte of the raw text stands, or near it if tidying moved it.
    pub(super) fn spot_at(self: &Arc<Self>, byte: usize) -> Spot {
        let mark = if self.raw().starts_with('\u{FEFF}') { '\u{FEFF}'.len_utf8() } else { 0 };
        Spot { line: Arc::clone(self), byte: self.text.floor_char_boundary(byte.saturating_sub(mark)) }
    }

    /// Where `part`, a slice of this line's text, starts.
    pub(super) fn spot(self: &Arc<Self>, part: &str) -> Spot {
        let byte = part.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        debug_assert!(byte <= self.text.len());
        Spot { line: Arc::clone(self), byte: self.text.floor_char_boundary(byte) }
    }

    /// Just past the end of `part`, a slice of this line's text.
    pub(super) fn spot_after(self: &Arc<Self>, part: &str) -> Spot {
        self.spot(&part[part.len()..])
    }

    fn columns_in(&self, bytes: &[u8]) -> usize {
        let starts_column = |&&byte: &&u8| if self.sheet.is_some() { byte == b'\t' } else { byte & 0xC0 != 0x80 };
        bytes.iter().filter(starts_column).count()
    }
}

impl Spot {
    pub(super) fn line_number(&self) -> u64 {
        self.line.number
    }

    /// The place so many characters further on.
    pub(super) fn advanced(self, characters: usize) -> Self {
        let bytes: usize = self.line.text[self.byte..].chars().take(characters).map(char::len_utf8).sum();
        Self { byte: self.byte + bytes, ..self }
    }

    fn column(&self) -> usize {
        let line = &self.line;
        let kilobytes = self.byte / CHECKPOINT_BYTES;
        let counted = kilobytes.checked_sub(1).map_or(0, |last| line.checkpoints[last]);
        1 + line.indent + counted + line.columns_in(&line.text.as_bytes()[kilobytes * CHECKPOINT_BYTES..self.byte])
    }

    pub(super) fn error(&self, problem: Problem) -> ParseError {
        self.locate(problem.into())
    }

    /// The error, placed here.
    pub(super) fn locate(&self, error: ParseError) -> ParseError {
        let (line, column) = (&self.line, self.column());
        let (before, after) = line.text.split_at(self.byte);
        let shown = |c: char| match c {
            '\t' if line.sheet.is_some() => '|',
            '\t' => ' ',
            _ if c.is_control() => char::REPLACEMENT_CHARACTER,
            _ => c,
        };
        let mut excerpt: Vec<char> = shortened(before.chars().rev(), EXCERPT[0]).collect();
        excerpt.reverse();
        let offset = excerpt.len();
        excerpt.extend(shortened(after.chars(), (EXCERPT[0] + EXCERPT[1]).saturating_sub(offset).max(EXCERPT[1])));
        let excerpt = excerpt.into_iter().map(shown).collect();
        let sheet = line.sheet.as_deref().map(str::to_owned);
        ParseError { place: Some(Place { sheet, line: line.number, column, excerpt, offset }), ..error }
    }
}

fn shortened(characters: impl Iterator<Item = char>, length: usize) -> impl Iterator<Item = char> {
    characters.take(length + 1).enumerate().map(move |(index, c)| if index == length { '…' } else { c })
}

/// Undoes what word processors, web pages and terminals do to text.
fn tidied(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t')) {
        return text.to_owned();
    }
    let mut tidy = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(c) = characters.next() {
        match c {
            '\x1b' if characters.next_if_eq(&'[').is_some() => _ = characters.find(char::is_ascii_alphabetic),
            '\x1a' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' => {}
            '\u{FEFF}' => {}
            '…' => tidy.push_str("..."),
            '‘' | '’' => tidy.push('\''),
            '“' | '”' => tidy.push('"'),
            '\u{2010}'..='\u{2015}' | '−' => tidy.push('-'),
            '\u{FF01}'..='\u{FF5E}' => tidy.push(char::from((u32::from(c) - 0xFEE0) as u8)),
            _ => tidy.push(if c.is_whitespace() && c != '\t' { ' ' } else { c }),
        }
    }
    tidy
}
