//! What the text says of one cell, and how 81 of those make a puzzle.

use crate::format::line::Spot;
use crate::format::{ParseError, Problem, progress};
use crate::{Cell, Digit, DigitSet, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    /// An empty field or a dash: a blank, or else padding or a rule.
    Empty,
    /// A sign that can only mean a blank.
    Blank,
    Digit(Digit),
    Entry(Digit),
    /// A given as our own solutions show it. The plain digits beside it were found by the solver.
    Bracketed(Digit),
    /// `x` or `( )` in a frame like ours: a sign of a step's diagram, or else someone's own blank.
    Crossed,
    Marks(DigitSet),
    Foreign,
}

/// A symbol and where it stands.
#[derive(Clone)]
pub(super) struct Token {
    pub(super) symbol: Symbol,
    pub(super) spot: Spot,
}

/// A whole grid, with no foreign symbol.
pub(super) struct Symbols(pub(super) [Symbol; 81]);

impl Symbol {
    pub(super) fn of_char(c: char) -> Self {
        match c {
            '-' => Self::Empty,
            '0' | '.' | '_' | 'x' | 'X' | '*' | '?' | '·' | '•' | '∙' | '⋅' | '・' | '×' | '□' | '☐' => {
                Self::Blank
            }
            _ => digit(c).map_or(Self::Foreign, Self::Digit),
        }
    }

    /// A cell written as a word of its own, or as a field.
    pub(super) fn of_word(word: &str) -> Self {
        const BLANK_WORDS: [&str; 11] =
            ["none", "null", "nil", "nan", "np.nan", "na", "<na>", "n/a", "undefined", "-1", "\\n"];
        let mut characters = word.chars();
        let Some(first) = characters.next() else { return Self::Empty };
        let rest = characters.as_str();
        if rest.is_empty() || (first.is_ascii_digit() && is_zero_fraction(rest)) {
            Self::of_char(first)
        } else if BLANK_WORDS.iter().any(|blank| blank.eq_ignore_ascii_case(word)) {
            Self::Blank
        } else if let ('u', Some(marks)) = (first, marks(rest)) {
            marks.only().map_or(Self::Foreign, Self::Entry)
        } else {
            marks(word).map_or(Self::Foreign, Self::Marks)
        }
    }

    /// Whether it is certainly a cell.
    pub(super) fn is_cell(self) -> bool {
        !matches!(self, Self::Empty | Self::Foreign)
    }

    pub(super) fn is_blank(self) -> bool {
        matches!(self, Self::Empty | Self::Blank)
    }
}

pub(super) fn digit(c: char) -> Option<Digit> {
    Digit::new(c.to_digit(10)? as u8)
}

/// Digits run together, each at most once.
pub(super) fn marks(word: &str) -> Option<DigitSet> {
    let marks: DigitSet = word.chars().map(digit).collect::<Option<_>>()?;
    (marks.len() == word.len()).then_some(marks)
}

/// What follows the digit when a program writes it as a float: `4.0`, `4,00` or `4.000e+00`.
fn is_zero_fraction(text: &str) -> bool {
    let fraction = text.strip_suffix("e+00").or(text.strip_suffix("E+00")).unwrap_or(text);
    let zeros = fraction.strip_prefix(['.', ',']);
    fraction.is_empty() || zeros.is_some_and(|zeros| !zeros.is_empty() && zeros.bytes().all(|byte| byte == b'0'))
}

impl Symbols {
    /// Checks a whole puzzle's tokens. `end` is where a missing one would stand.
    pub(super) fn new(tokens: &[Token], end: &Spot) -> Result<Self, ParseError> {
        if let Some(foreign) = tokens.iter().find(|token| token.symbol == Symbol::Foreign) {
            return Err(foreign.spot.error(Problem::BadCell));
        }
        if tokens.len() != 81 {
            return Err(tokens.get(81).map_or(end, |extra| &extra.spot).error(Problem::CellCount(tokens.len())));
        }
        let sign = tokens.iter().find(|token| matches!(token.symbol, Symbol::Bracketed(_) | Symbol::Crossed));
        let is_open = |token: &Token| token.symbol.is_blank() || matches!(token.symbol, Symbol::Marks(_));
        if let Some(step) = sign.filter(|_| tokens.iter().any(is_open)) {
            return Err(step.spot.error(Problem::Diagram));
        }
        // Among many blanks, a lone `12` is a slip of the finger rather than two pencil marks.
        let marked = || tokens.iter().filter(|token| matches!(token.symbol, Symbol::Marks(_)));
        let blanks = tokens.iter().filter(|token| token.symbol.is_blank()).count();
        match marked().next() {
            Some(first) if marked().count() * 4 < blanks => Err(first.spot.error(Problem::BadCell)),
            _ => Ok(Self(std::array::from_fn(|index| tokens[index].symbol))),
        }
    }

    pub(super) fn is_shown_solution(&self) -> bool {
        self.0.iter().any(|symbol| matches!(symbol, Symbol::Bracketed(_)))
    }

    /// The digits that stand alone in their cells.
    pub(super) fn digits(&self) -> crate::Grid {
        let value = |symbol| if let Symbol::Digit(digit) | Symbol::Entry(digit) = symbol { digit.get() } else { 0 };
        crate::Grid::from_valid_values(self.0.map(value))
    }

    /// Takes each symbol as the marks of its cell, where that is still open.
    pub(super) fn mark(&self, puzzle: &mut Puzzle) {
        for cell in !puzzle.position().filled() {
            match self.0[cell.index()] {
                Symbol::Digit(digit) => puzzle.set_marks(cell, DigitSet::of(digit)),
                Symbol::Marks(marks) => puzzle.set_marks(cell, marks),
                _ => {}
            }
        }
    }

    pub(super) fn puzzle(&self) -> Puzzle {
        let mut puzzle = Puzzle::from(crate::Grid::EMPTY);
        let solved = self.is_shown_solution();
        for (cell, symbol) in Cell::all().zip(self.0) {
            match symbol {
                Symbol::Digit(digit) if !solved => puzzle.set_given(cell, digit),
                Symbol::Bracketed(digit) => puzzle.set_given(cell, digit),
                Symbol::Entry(digit) => puzzle.set_entry(cell, digit),
                Symbol::Marks(marks) if marks != DigitSet::ALL => puzzle.set_marks(cell, marks),
                _ => {}
            }
        }
        let givens = puzzle.givens().filled();
        progress::restore_lone_marks(&mut puzzle, givens);
        puzzle
    }
}
