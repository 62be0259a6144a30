//! SudokuWiki's links: the page names the rules, and `bd=` holds the board.

use super::cells::{self, Stored, malformed};
use crate::format::{Dialect, ParseError, Problem, regions};
use crate::rules::{Cage, Puzzle, Rules};

const FORMAT: Dialect = Dialect::SudokuWiki;
const PREFIX: &str = "S9B";
// In that form a cell is a given, or this much above an entry, or this much above its marks.
const ENTRY_OFFSET: u32 = 9;
const MARKS_OFFSET: u32 = 18;
/// What a cell without notes gets.
const ALL_MARKS: u32 = 0x1FF;

/// The puzzle of a link, from what follows its host. A plain line of 81 cells is left to the guesser.
pub(super) fn read_link(path: &str) -> Option<Result<Puzzle, ParseError>> {
    let (page, query) = path.split_once('?')?;
    let parameter = |name: &str| {
        let value =
            query.split('&').find_map(|pair| pair.trim_start_matches("amp;").strip_prefix(name)?.strip_prefix('='))?;
        value.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, ',' | '.')).next()
    };
    let (board, page) = (parameter("bd")?, page.to_lowercase());
    let rules = || match parameter("jigmap") {
        Some(labels) => Ok(Rules::jigsaw(labels.bytes().take_while(u8::is_ascii_alphanumeric))?),
        None if page.contains("jigsaw") && !board.get(1..).is_some_and(|rest| rest.starts_with("9B")) => {
            Err(Problem::UnsupportedVersion.naming(&format!("shape={}", parameter("shape").unwrap_or_default())))
        }
        None if page.contains("windoku") => Ok(Rules::classic().with_windows()?),
        None if page.contains("sudokux") => Ok(Rules::classic().with_diagonals()),
        None => match ["colour", "kenken", "kendoku", "str8ts"].into_iter().find(|rule| page.contains(rule)) {
            Some(rule) => Err(Problem::UnsupportedRule.naming(rule)),
            None => Ok(Rules::classic().clone()),
        },
    };
    let board = if board.len() == 81 { board } else { board.trim_end_matches(['.', ',']) };
    match rules() {
        Ok(rules) if rules.is_classic() && board.len() < 2 * 81 && !is_packed(board) => None,
        rules => Some(rules.and_then(|rules| read_board(board, rules))),
    }
}

/// The puzzle of a word that is the value of `bd=` alone.
pub(super) fn read_bare(word: &str) -> Option<Result<Puzzle, ParseError>> {
    let is_base_32 = word.len() == 2 * 81 && word.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'v'));
    // A jigsaw's givens and regions are as long, but its givens are digits.
    let is_position = is_base_32 && word.bytes().take(81).any(|byte| byte.is_ascii_lowercase());
    let is_killer = word.split_once(',').is_some_and(|(colours, sums)| {
        colours.len() == 81 && colours.bytes().all(|colour| matches!(colour, b'1'..=b'4')) && sums.len() == 2 * 81
    });
    ((is_packed(word) && word.len() > 81) || is_position || is_killer)
        .then(|| read_board(word, Rules::classic().clone()))
}

fn is_packed(board: &str) -> bool {
    matches!(board.as_bytes(), [b'A'..=b'Z', b'9', b'B', ..]) && board.contains(|c: char| c.is_ascii_lowercase())
        || board.starts_with(PREFIX)
}

/// The 81 numbers of a text that has two characters for each.
fn pairs(text: &str, radix: u32) -> Result<Vec<u32>, ParseError> {
    let digits: Option<Vec<u32>> = text.chars().map(|c| c.to_digit(radix)).collect();
    let digits = digits.filter(|digits| digits.len() == 2 * 81).ok_or_else(|| malformed(FORMAT))?;
    Ok(digits.chunks(2).map(|pair| pair[0] * radix + pair[1]).collect())
}

fn read_board(board: &str, rules: Rules) -> Result<Puzzle, ParseError> {
    if let Some(packed) = board.strip_prefix(PREFIX) {
        let stored = |number: u32| match number.checked_sub(MARKS_OFFSET) {
            Some(ALL_MARKS) => Stored::Marks(0),
            Some(marks @ 1..) => Stored::Marks(marks),
            _ if number > ENTRY_OFFSET => Stored::Entry(number - ENTRY_OFFSET),
            _ => Stored::Given(number),
        };
        return cells::puzzle(rules, &Vec::from_iter(pairs(packed, 36)?.into_iter().map(stored)));
    }
    match board.split_once(',') {
        _ if is_packed(board) => Err(Problem::UnsupportedVersion.naming(&board[..PREFIX.len()])),
        Some((colours, sums)) if colours.len() == 81 => {
            let colours = cells::digits(colours).ok_or_else(|| malformed(FORMAT))?;
            Ok(Puzzle::empty(caged(&rules, &colours, &pairs(sums, 10)?)?))
        }
        Some((clues, position)) => {
            let (sums, colours): (Vec<u32>, Vec<u32>) =
                pairs(clues, 32)?.iter().map(|clue| (clue / 8, clue % 8)).unzip();
            read_position(position, caged(&rules, &colours, &sums)?)
        }
        None if board.len() == 81 => {
            let givens = cells::digits(board).ok_or_else(|| malformed(FORMAT))?;
            cells::puzzle(rules, &Vec::from_iter(givens.into_iter().map(Stored::Given)))
        }
        None => read_position(board, rules),
    }
}

/// In base 32, a cell is twice its marks, plus 1 for a given.
fn read_position(text: &str, rules: Rules) -> Result<Puzzle, ParseError> {
    let stored = |number: u32| match (number >> 1, number & 1 == 1) {
        (mask, true) if mask.is_power_of_two() => Ok(Stored::Given(mask.ilog2() + 1)),
        (mask, false) if mask.is_power_of_two() => Ok(Stored::Entry(mask.ilog2() + 1)),
        (mask, false) => Ok(Stored::Marks(if mask == ALL_MARKS { 0 } else { mask })),
        _ => Err(malformed(FORMAT)),
    };
    let stored: Vec<Stored> = pairs(text, 32)?.into_iter().map(stored).collect::<Result<_, _>>()?;
    cells::puzzle(rules, &stored).map(cells::with_lone_marks)
}

/// Touching cells of one colour are a cage, and one of them holds its sum.
fn caged(rules: &Rules, colours: &[u32], sums: &[u32]) -> Result<Rules, ParseError> {
    let cage = |group: &Vec<usize>| match Vec::from_iter(group.iter().map(|&at| sums[at]).filter(|&sum| sum > 0))[..] {
        [sum] => Ok(Cage::new(regions::cells(9, group), Some(sum as u16))),
        _ => Err(malformed(FORMAT)),
    };
    let groups = regions::groups(9, |cell, next| colours[cell] == colours[next]);
    Ok(rules.with_cages(groups.iter().map(cage).collect::<Result<Vec<_>, _>>()?)?)
}

/// The value of `bd=` for a classic position.
pub(super) fn write(puzzle: &Puzzle) -> Option<String> {
    let rules = Some(puzzle.rules()).filter(|rules| rules.plays_as_classic())?;
    if !puzzle.has_marks() && puzzle.entries().digits().next().is_none() {
        return Some(puzzle.givens().to_string());
    }
    let number = |cell| match Stored::of(puzzle, cell) {
        Stored::Given(value) => value,
        Stored::Entry(value) => value + ENTRY_OFFSET,
        Stored::Marks(0) => ALL_MARKS + MARKS_OFFSET,
        Stored::Marks(marks) => marks + MARKS_OFFSET,
    };
    let digits = rules.cells().iter().map(number).flat_map(|number| [number / 36, number % 36]);
    Some(PREFIX.chars().chain(digits.filter_map(|digit| char::from_digit(digit, 36))).collect())
}
