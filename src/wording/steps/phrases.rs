//! The small parts that sentences are made of.

use fluent_bundle::FluentValue;

use crate::logic::pattern::Node;
use crate::logic::wide::Position;
use crate::rules::{Cage, Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::wording::Messages;

/// Speaks of one position in one language.
pub(super) struct Voice<'a> {
    pub(super) messages: &'a Messages,
    pub(super) position: &'a Position,
}

/// What can fill a message's variable. A set is a list joined by "and".
pub(super) trait Spoken {
    fn spoken(&self, voice: &Voice) -> FluentValue<'static>;
}

/// A set as a list joined by "or".
pub(super) struct Either<T>(pub(super) T);

/// A small number as a word.
pub(super) struct Count(pub(super) usize);

macro_rules! spoken {
    ($($type:ty: |$value:pat_param, $voice:pat_param| $words:expr;)*) => {
        $(impl Spoken for $type {
            fn spoken(&self, $voice: &Voice) -> FluentValue<'static> {
                let $value = self;
                $words.into()
            }
        })*
    };
}

spoken! {
    usize: |&number, _| number;
    String: |text, _| text.clone();
    Digit: |&digit, voice| voice.symbol(digit);
    Cell: |&cell, voice| voice.messages.cell(cell);
    House: |&house, voice| voice.houses(&[house]);
    &[House]: |houses, voice| voice.houses(houses);
    Cage: |&cage, voice| voice.cage(cage);
    CellSet: |&cells, voice| voice.messages.cells(cells);
    DigitSet: |&digits, voice| voice.messages.and(voice.symbols(digits));
    Either<CellSet>: |Either(cells), voice| voice.messages.or(cells.iter().map(|cell| voice.messages.cell(cell)));
    Either<DigitSet>: |&Either(digits), voice| voice.messages.or(voice.symbols(digits));
    Count: |&Count(count), voice| say!(voice, "step-number", count = count);
}

impl Voice<'_> {
    /// A digit as the puzzle prints it.
    fn symbol(&self, digit: Digit) -> String {
        self.position.rules().symbol(digit).into()
    }

    fn symbols(&self, digits: DigitSet) -> impl Iterator<Item = String> {
        digits.iter().map(|digit| self.symbol(digit))
    }

    /// "r1c1 is 5", "r1c1 is not 5", or the same of a group of cells.
    pub(super) fn claim(&self, Node { digit, cells }: Node, holds: bool) -> String {
        if holds {
            say!(self, "step-is", count = cells.len(), cells = Either(cells), digit = digit)
        } else if cells.len() == 2 {
            let cells = self.nor(cells.iter().map(|cell| self.messages.cell(cell)));
            say!(self, "step-neither-is", cells = cells, digit = digit)
        } else {
            say!(self, "step-is-not", count = cells.len(), cells = cells, digit = digit)
        }
    }

    /// "r1c1 is neither 5 nor 7".
    pub(super) fn is_neither(&self, cell: Cell, digits: DigitSet) -> String {
        say!(self, "step-is-neither", cell = cell, digits = self.nor(self.symbols(digits)))
    }

    fn nor(&self, items: impl Iterator<Item = String>) -> String {
        items.reduce(|first, second| say!(self, "step-nor", first = first, second = second)).unwrap_or_default()
    }

    pub(super) fn claim_of(&self, Candidate { cell, digit }: Candidate, holds: bool) -> String {
        self.claim(Node { digit, cells: CellSet::of(cell) }, holds)
    }

    /// "r1c1 is 5 or 7, or r1c2 is 5".
    pub(super) fn any_of(&self, candidates: &[Candidate]) -> String {
        let claims = candidates.chunk_by(|a, b| a.cell == b.cell).map(|same_cell| {
            let digits: DigitSet = same_cell.iter().map(|candidate| candidate.digit).collect();
            say!(self, "step-is", count = 1, cells = same_cell[0].cell, digit = Either(digits))
        });
        claims.reduce(|first, second| say!(self, "step-or", first = first, second = second)).unwrap_or_default()
    }

    /// "In row 3, 7 can go only in r3c1 or r3c5."
    pub(super) fn places(&self, digit: Digit, house: House) -> String {
        say!(self, "step-places", house = house, digit = digit, cells = Either(self.position.places_in(digit, house)))
    }

    /// "r1c1 can only be 2 or 5."
    pub(super) fn options(&self, cell: Cell) -> String {
        say!(self, "step-options", cell = cell, digits = Either(self.position.candidates(cell)))
    }

    /// No cell that sees all these cells, which the sentence before has named, holds the digit.
    pub(super) fn seeing_all(&self, cells: CellSet, digit: Digit) -> String {
        say!(self, "step-seeing-all", count = cells.len(), digit = digit, unit = self.unit())
    }

    /// The end of many arguments: one of these cells holds the digit, so no cell that sees them all does.
    pub(super) fn one_of(&self, cells: CellSet, digit: Digit) -> String {
        let id = if cells.len() == 1 && self.is_plain() { "step-one-cell" } else { "step-one-of" };
        say!(self, id, count = cells.len(), cells = Either(cells), digit = digit, unit = self.unit())
    }
}

/// Sentences run together.
pub(super) fn paragraph(sentences: impl IntoIterator<Item = String>) -> String {
    sentences.into_iter().map(capitalised).collect::<Vec<_>>().join(" ")
}

/// A sentence that opens with a house takes a capital; one that opens with a cell, such as `r1c1`, does not.
fn capitalised(mut sentence: String) -> String {
    if !sentence.as_bytes().get(1).is_some_and(u8::is_ascii_digit)
        && let Some(initial) = sentence.get_mut(..1)
    {
        initial.make_ascii_uppercase();
    }
    sentence
}
