//! Finds the JSON objects of a known format in a text, at any depth, and hands on what lies around them.
//!
//! Only quotes and braces are followed here. So a list of a million records streams, whatever wraps it.

use std::sync::Arc;

use serde_json::Value;

use super::{cells, coach, fpuzzles, libresudoku, record, sudokupad};
use crate::format::line::{Line, Spot};
use crate::format::lines::MAX_LINE_BYTES;
use crate::format::stage::{Flow, Stage, Surroundings};
use crate::format::{Dialect, Item, ParseError, Settings, guess};
use crate::rules::Puzzle;

/// An object with one of these members is worth parsing.
const ANNOUNCING: [&str; 6] = ["givens", "rules", "grid", "cellSize", "givenDigits", "boards"];
/// How much of an object is held while it shows no such member.
const MAX_UNANNOUNCED_BYTES: usize = 64 << 10;
const MAX_DEPTH: usize = 64;

#[derive(Default)]
pub(in crate::format) struct Objects {
    /// The lines that are not yet handed on in full.
    lines: Vec<Arc<Line>>,
    /// The bytes of the first that are.
    handed_on: usize,
    bytes: usize,
    /// The objects that are open, outermost first.
    open: Vec<Opening>,
}

struct Opening {
    /// An index into the lines held, and a byte of that line.
    at: (usize, usize),
    is_announced: bool,
}

/// The puzzles of an object, unless it is of no known format.
fn puzzles(value: &Value, settings: &Settings) -> Option<Vec<Result<Puzzle, ParseError>>> {
    let object = value.as_object()?;
    let one =
        |format, read: &dyn Fn() -> Option<_>| settings.allows(format).then(read).flatten().map(|puzzle| vec![puzzle]);
    one(Dialect::Json, &|| record::read(object, settings))
        .or_else(|| one(Dialect::FPuzzles, &|| fpuzzles::is_one(value).then(|| fpuzzles::read(value))))
        .or_else(|| one(Dialect::SudokuPad, &|| value["cells"][0].is_array().then(|| sudokupad::read_own(value))))
        .or_else(|| one(Dialect::SudokuCoach, &|| value["givenDigits"].is_string().then(|| coach::read_state(value))))
        .or_else(|| settings.allows(Dialect::LibreSudoku).then(|| libresudoku::read(value)).flatten())
}

/// The length of the string that `text` starts with, quotes included. One left open ends with its line.
fn string_length(text: &[u8]) -> usize {
    let mut at = 1;
    while let Some(&byte) = text.get(at) {
        at += if byte == b'\\' { 2 } else { 1 };
        if byte == b'"' {
            break;
        }
    }
    at.min(text.len())
}

impl Objects {
    fn scan(&mut self, line: &Arc<Line>, settings: &Settings, out: &mut Vec<Flow>) {
        let text = line.raw().as_bytes();
        let mut at = 0;
        while let Some(skipped) = text[at..].iter().position(|byte| matches!(byte, b'"' | b'{' | b'}')) {
            at += skipped;
            let (sign, rest) = (text[at], &text[at + 1..]);
            match (sign, self.open.last_mut()) {
                (b'"', Some(object)) => {
                    let (string, after) = text[at..].split_at(string_length(&text[at..]));
                    let is_named = |name: &&str| {
                        string.get(1..string.len() - 1).is_some_and(|key| key.eq_ignore_ascii_case(name.as_bytes()))
                    };
                    if let Some(value) = after.trim_ascii_start().strip_prefix(b":") {
                        // A `puzzle` that is an object announces itself.
                        let is_plain = !matches!(value.trim_ascii_start(), [] | [b'{', ..] | [b'[', b'{', ..]);
                        object.is_announced |= ANNOUNCING.iter().any(is_named)
                            || (is_plain && record::PUZZLE_MEMBERS.iter().any(is_named));
                    }
                    at += string.len() - 1;
                }
                (b'{', object) if object.is_some() || matches!(rest.trim_ascii_start(), [] | [b'"', ..]) => {
                    if self.open.len() == MAX_DEPTH {
                        return self.open.clear();
                    }
                    self.open.push(Opening { at: (self.lines.len() - 1, at), is_announced: false });
                }
                (b'}', _) => {
                    let closed = self.open.pop().filter(|closed| closed.is_announced);
                    if let Some(closed) = closed.filter(|_| !self.open.iter().any(|outer| outer.is_announced)) {
                        self.read_object(closed.at, at + 1, settings, out);
                    }
                }
                _ => {}
            }
            at += 1;
        }
    }

    /// Reads the object from `start` to the byte `end` of the last line, if it is of a known format.
    fn read_object(&mut self, start: (usize, usize), end: usize, settings: &Settings, out: &mut Vec<Flow>) {
        let parts = self.parts(start, (self.lines.len() - 1, end));
        let text = parts.map(|(line, bytes)| &line.raw()[bytes]).collect::<Vec<_>>().join("\n");
        let found = match serde_json::from_str(&text) {
            Ok(value) => puzzles(&value, settings).map(|puzzles| {
                let name_at = |error: &ParseError| text.find(&format!("\"{}\"", error.name.as_ref()?));
                let locate = |error| self.spot(start, &text[..name_at(&error).unwrap_or(0)]).locate(error);
                let item = |puzzle: Result<Puzzle, _>| Item {
                    answer: value
                        .as_object()
                        .zip(puzzle.as_ref().ok())
                        .and_then(|(object, puzzle)| Some(record::attempt(object, puzzle)?.map_err(locate))),
                    ..puzzle.map_err(locate).into()
                };
                puzzles.into_iter().map(item).collect()
            }),
            // The guesser forgives a classic puzzle its stray commas.
            Err(error) => (text.contains("\"rules\"") || settings.from.is_some()).then(|| {
                let above: usize =
                    text.split('\n').take(error.line().saturating_sub(1)).map(|line| line.len() + 1).sum();
                let before = &text[..text.floor_char_boundary(above + error.column().saturating_sub(1))];
                vec![Item::from(self.spot(start, before).locate(cells::malformed(Dialect::Json)))]
            }),
        };
        let Some(found): Option<Vec<_>> = found else { return };
        self.hand_on(start, out);
        out.extend(found.into_iter().map(Flow::Item));
        self.lines.drain(..self.lines.len() - 1);
        (self.handed_on, self.bytes) = (end, 0);
        self.open.clear();
    }

    /// The place that comes after the text `before`, which begins at `start`.
    fn spot(&self, start: (usize, usize), before: &str) -> Spot {
        let byte = before.rfind('\n').map_or(start.1 + before.len(), |end| before.len() - end - 1);
        self.lines[start.0 + before.matches('\n').count()].spot_at(byte)
    }

    /// Each line between two places, with its bytes that lie there.
    fn parts(
        &self,
        start: (usize, usize),
        end: (usize, usize),
    ) -> impl Iterator<Item = (&Arc<Line>, std::ops::Range<usize>)> {
        (start.0..=end.0).map(move |index| {
            let line = &self.lines[index];
            (line, if index == start.0 { start.1 } else { 0 }..if index == end.0 { end.1 } else { line.raw().len() })
        })
    }

    fn hand_on(&self, end: (usize, usize), out: &mut Vec<Flow>) {
        for (line, bytes) in self.parts((0, self.handed_on), end) {
            if bytes.len() == line.raw().len() {
                out.push(Flow::Line(Arc::clone(line)));
            } else if line.raw()[bytes.clone()].contains(|c: char| !c.is_whitespace() && !",\u{FEFF}".contains(c)) {
                out.push(Flow::Line(line.part(bytes)));
            }
        }
    }

    /// In JSON Lines, a record that was cut short must not swallow the next.
    fn is_cut_before(&self, line: &Line) -> bool {
        let is_record =
            |first: &Arc<Line>| first.raw().starts_with("{\"") && !first.raw().trim_end().ends_with(['[', ':']);
        matches!(&self.lines[..], [only] if is_record(only)) && line.raw().starts_with("{\"")
    }
}

impl Stage for Objects {
    fn read(&mut self, line: Arc<Line>, around: Surroundings, out: &mut Vec<Flow>) {
        if self.is_idle() && (!line.text.contains('{') || guess::is_comment(line.text.trim())) {
            return out.push(Flow::Line(line));
        }
        if self.is_cut_before(&line) {
            self.flush(around.settings, out);
            out.push(Flow::End);
        }
        self.bytes += line.raw().len() + 1;
        self.lines.push(Arc::clone(&line));
        self.scan(&line, around.settings, out);
        let is_announced = self.open.iter().any(|object| object.is_announced);
        if self.open.is_empty() || self.bytes > if is_announced { MAX_LINE_BYTES } else { MAX_UNANNOUNCED_BYTES } {
            self.flush(around.settings, out);
        }
    }

    fn flush(&mut self, _: &Settings, out: &mut Vec<Flow>) {
        if let Some(last) = self.lines.last() {
            self.hand_on((self.lines.len() - 1, last.raw().len()), out);
            *self = Self::default();
        }
    }

    fn is_idle(&self) -> bool {
        self.lines.is_empty()
    }
}
