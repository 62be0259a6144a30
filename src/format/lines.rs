//! Bytes to lines, whatever their encoding and line ends.

use std::borrow::Cow;

/// Room for some 200,000 puzzles in one line of JSON.
pub(super) const MAX_LINE_BYTES: usize = 16 << 20;

pub(super) enum Piece<'a> {
    Line(Cow<'a, str>),
    /// The line under way has passed the limit. The rest of it is dropped.
    Overflow,
}

/// Splits UTF-8 or Latin-1 at any line end.
#[derive(Default)]
pub(super) struct Splitter {
    partial: Vec<u8>,
    overflowed: bool,
    after_return: bool,
}

impl Splitter {
    pub(super) fn is_at_line_start(&self) -> bool {
        self.partial.is_empty() && !self.overflowed
    }

    /// Whether a line feed that came next would belong to the line before.
    pub(super) fn is_after_return(&self) -> bool {
        self.after_return
    }

    pub(super) fn push(&mut self, bytes: &[u8], mut receive: impl FnMut(Piece)) {
        for piece in bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
            if std::mem::replace(&mut self.after_return, piece.ends_with(b"\r")) && piece == b"\n" {
                continue;
            }
            let (text, ended) = match piece {
                [text @ .., b'\n' | b'\r'] => (text, true),
                _ => (piece, false),
            };
            if !self.overflowed && self.partial.len() + text.len() > MAX_LINE_BYTES {
                (self.partial, self.overflowed) = (Vec::new(), true);
                receive(Piece::Overflow);
            }
            if self.overflowed {
                self.overflowed = !ended;
            } else if ended && self.partial.is_empty() {
                receive(Piece::Line(decoded(text)));
            } else {
                self.partial.extend_from_slice(text);
                if ended {
                    self.finish(&mut receive);
                }
            }
        }
    }

    pub(super) fn finish(&mut self, mut receive: impl FnMut(Piece)) {
        if !self.partial.is_empty() {
            receive(Piece::Line(decoded(&self.partial)));
            self.partial.clear();
        }
    }
}

/// UTF-8 if it is valid, or else Latin-1 with the punctuation that Windows adds to it.
fn decoded(bytes: &[u8]) -> Cow<'_, str> {
    let latin = |&byte: &u8| match byte {
        0x85 => '…',
        0x91 | 0x92 => '\'',
        0x93 | 0x94 => '"',
        0x95 => '•',
        0x96 | 0x97 => '-',
        _ => char::from(byte),
    };
    str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(latin).collect(), Cow::Borrowed)
}

/// Turns UTF-16 or UTF-32 into UTF-8. Characters beyond the basic plane are never part of a puzzle, and are replaced.
pub(super) struct Wide {
    unit_bytes: usize,
    little_endian: bool,
    unit: Vec<u8>,
}

impl Wide {
    /// Tells the encoding from a byte-order mark, or from the zeros in the first four bytes.
    pub(super) fn detect(start: &[u8]) -> Option<Self> {
        let (unit_bytes, little_endian) = match start {
            [0xFF, 0xFE, 0, 0, ..] => (4, true),
            [0, 0, 0xFE, 0xFF, ..] => (4, false),
            // 0x25 starts the box-drawing characters.
            [0xFF, 0xFE, ..] | [1..=255, 0, 1..=255, 0, ..] | [0x0C | 0x54, 0x25, 0 | 0x50, 0x25, ..] => (2, true),
            [0xFE, 0xFF, ..] | [0, 1..=255, 0, 1..=255, ..] | [0x25, 0x0C | 0x54, 0x25, 0 | 0x50, ..] => (2, false),
            _ => return None,
        };
        Some(Self { unit_bytes, little_endian, unit: Vec::new() })
    }

    pub(super) fn narrow(&mut self, bytes: &[u8]) -> String {
        let mut text = String::with_capacity(bytes.len() / 2);
        for &byte in bytes {
            self.unit.push(byte);
            if self.unit.len() == self.unit_bytes {
                if self.little_endian {
                    self.unit.reverse();
                }
                let code = self.unit.drain(..).fold(0, |code, byte| code << 8 | u32::from(byte));
                text.push(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER));
            }
        }
        text
    }
}
