//! Puzzles written as one word: alone on a line, among a list's columns, in a link or in XML.

use std::sync::Arc;

use super::symbol::{Symbol, Symbols, Token, digit};
use super::{Parsed, slips};
use crate::format::line::Line;
use crate::format::{Problem, progress};
use crate::{Candidate, Cell, DigitSet, Grid, Puzzle};

/// A shorter word may be a row, or three.
const SHORTEST_BROKEN_PUZZLE: usize = 40;
/// The lengths of a puzzle with a slip in it, as opposed to a hash or a serial number beside it.
pub(in crate::format) const NEAR_MISSES: std::ops::RangeInclusive<usize> = 70..=100;

/// The puzzles in `text`, a slice of `line`. There are none if it has no word that is meant as a puzzle.
///
/// A full grid beside one is given apart, as its answer.
pub(super) fn puzzles(line: &Arc<Line>, text: &str) -> (Vec<Parsed>, Option<Grid>) {
    if let Some(outcome) = library_case(line, text).or_else(|| short_link(line, text)).or_else(|| spaced(text)) {
        return (vec![outcome], None);
    }
    if text.contains("<game") {
        let values = text.split(" data=").skip(1).filter_map(|rest| rest.split(['"', '\'']).nth(1));
        return (values.map(|value| word_puzzle(line, value)).collect(), None);
    }
    let link = text.contains("://");
    let hash_separates = !slips::has_hashes_for_blanks(text);
    let separates = |c: char| {
        c.is_whitespace() || ",;:|\"'`=/&<>()[]{}".contains(c) || (link && c == '?') || (hash_separates && c == '#')
    };
    let words: Vec<&str> =
        text.split(separates).filter(|word| looks_like_cells(word) || slips::is_mistyped_line(word)).collect();
    let rounded = text.split(separates).find(|word| is_rounded(word));
    let rounded = rounded.map(|word| (word.len(), Err(line.spot(word).error(Problem::Rounded))));
    if words.iter().all(|word| word.chars().count() < SHORTEST_BROKEN_PUZZLE) {
        return (rounded.into_iter().map(|(_, error)| error).collect(), None);
    }
    let mut found: Vec<_> = words.iter().map(|word| (word.chars().count(), word_puzzle(line, word))).collect();
    found.extend(rounded);
    if found.iter().any(|(_, outcome)| outcome.as_ref().is_ok_and(|puzzle| !is_full(puzzle))) {
        found.retain(|(length, outcome)| outcome.is_ok() || NEAR_MISSES.contains(length));
    }
    without_solutions(found.into_iter().map(|(_, outcome)| outcome).collect())
}

/// Of the grids in one record, sets apart the solutions that stand beside a puzzle, sound or broken.
pub(super) fn without_solutions(mut grids: Vec<Parsed>) -> (Vec<Parsed>, Option<Grid>) {
    if grids.len() < 2 {
        return (grids, None);
    }
    let solved = |outcome: &Parsed| outcome.as_ref().is_ok_and(is_full);
    let mut answer = None;
    if !grids.iter().all(solved) {
        answer = grids.iter().flatten().find(|puzzle| is_full(puzzle)).map(Puzzle::position);
        grids.retain(|outcome| !solved(outcome));
    }
    grids.dedup();
    (grids, answer)
}

fn is_full(puzzle: &Puzzle) -> bool {
    !puzzle.givens().values().contains(&0)
}

fn looks_like_cells(word: &str) -> bool {
    let cells = || word.chars().filter(|&c| Symbol::of_char(c) != Symbol::Foreign || c == '+').count();
    word.len() >= 20
        && cells() * 8 >= word.chars().count() * 7
        && (word.contains(|c: char| c.is_ascii_digit()) || (word.chars().count() == 81 && !word.contains(['-', '+'])))
}

/// `4.00092E+77`, or what follows its decimal comma.
fn is_rounded(word: &str) -> bool {
    word.split_once(['E', 'e']).is_some_and(|(mantissa, exponent)| {
        mantissa.parse::<f64>().is_ok() && exponent.starts_with('+') && matches!(exponent.parse(), Ok(50..=80u8))
    })
}

/// 81 cells, where `+` comes before a player's digit; or 729 characters, nine for each cell's candidates.
pub(super) fn word_puzzle(line: &Arc<Line>, word: &str) -> Parsed {
    // A program that takes the digits for a number may add a fraction.
    let word = word.strip_suffix(".0").filter(|whole| whole.len() == 81 && !whole.contains('.')).unwrap_or(word);
    let length = word.chars().count();
    if length == 729 {
        return candidate_word(line, word);
    }
    if length > 2 * 81 {
        let extra = word.char_indices().nth(81).map_or(0, |(at, _)| at);
        return Err(line.spot(&word[extra..]).error(Problem::CellCount(length)));
    }
    let mut tokens = Vec::with_capacity(81);
    let mut characters = word.char_indices();
    while let Some((at, c)) = characters.next() {
        let symbol = match c {
            '+' => characters.next().and_then(|(_, c)| digit(c)).map_or(Symbol::Foreign, Symbol::Entry),
            _ => Symbol::of_char(c),
        };
        tokens.push(Token { symbol, spot: line.spot(&word[at..]) });
    }
    Ok(Symbols::new(&tokens, &line.spot_after(word))?.puzzle())
}

fn candidate_word(line: &Arc<Line>, word: &str) -> Parsed {
    let mut marks = [DigitSet::EMPTY; 81];
    for (index, (at, c)) in word.char_indices().enumerate() {
        match Symbol::of_char(c) {
            Symbol::Digit(digit) if digit.index() == index % 9 => marks[index / 9].insert(digit),
            Symbol::Blank | Symbol::Empty => {}
            _ => return Err(line.spot(&word[at..]).error(Problem::BadCell)),
        }
    }
    Ok(Symbols(marks.map(|marks| marks.only().map_or(Symbol::Marks(marks), Symbol::Digit))).puzzle())
}

/// Exactly 81 characters, with spaces for the blanks.
fn spaced(text: &str) -> Option<Parsed> {
    let fits = text.len() == 81 && text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
    // Nine words would be a row of candidates, and fewer than 17 digits a row with padding.
    let plausible = || text.split_whitespace().count() != 9 && text.bytes().filter(u8::is_ascii_digit).count() >= 17;
    (fits && plausible()).then(|| text.replace(' ', "0").parse::<Grid>().ok().map(|grid| Ok(grid.into())))?
}

/// HoDoKu's `:technique:digits:grid:struck candidates:...`, where `436` is digit 4 in r3c6.
fn library_case(line: &Arc<Line>, text: &str) -> Option<Parsed> {
    let mut fields = text.trim_start().strip_prefix(':')?.split(':').skip(2);
    let grid = fields.next().filter(|grid| looks_like_cells(grid))?;
    Some(word_puzzle(line, grid).and_then(|mut puzzle| {
        for word in fields.next().unwrap_or_default().split_whitespace() {
            let struck = library_candidate(word).ok_or_else(|| line.spot(word).error(Problem::BadProgress))?;
            progress::strike(&mut puzzle, struck);
        }
        Ok(puzzle)
    }))
}

fn library_candidate(word: &str) -> Option<Candidate> {
    let [value, row, column] = <[u8; 3]>::try_from(word.as_bytes()).ok()?.map(|byte| byte.wrapping_sub(b'0'));
    Some(Candidate::new(Cell::new(row, column)?, crate::Digit::new(value)?))
}

/// Sudoku Exchange's short links.
fn short_link(line: &Arc<Line>, text: &str) -> Option<Parsed> {
    let (_, address) = text.split_once("sudokuexchange.com/")?;
    let code = address.split(['?', '&']).find_map(|parameter| parameter.strip_prefix("s="))?;
    let code = code.split(|c: char| !c.is_ascii_alphanumeric()).next().filter(|code| (1..=81).contains(&code.len()))?;
    if code.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let values = short_form(code);
    let grid = <[u8; 81]>::try_from(&values[..]).ok().and_then(Grid::from_values);
    Some(grid.map(Puzzle::new).ok_or_else(|| line.spot_after(code).error(Problem::CellCount(values.len()))))
}

/// Letters and digits as cells: a character of base-62 value n is the digit n mod 10, then n div 10 blanks.
pub(in crate::format) fn short_form(code: &str) -> Vec<u8> {
    let mut values = Vec::new();
    for byte in code.bytes() {
        let number = match byte {
            b'0'..=b'9' => byte - b'0',
            b'A'..=b'Z' => byte - b'A' + 10,
            _ => byte - b'a' + 36,
        };
        values.push(number % 10);
        values.resize(values.len() + usize::from(number / 10), 0);
    }
    values
}
