//! All the cells of a grid that is not classic, as a puzzle.

use super::signs::{self, Sign, WIDEST};
use crate::format::{ParseError, Settings, regions};
use crate::rules::{Grid, GridError, MAX_SIZE, Puzzle, Rules};

/// The side of a samurai's board, and the cells on it.
pub(super) const SAMURAI_SIDE: usize = 21;
pub(super) const SAMURAI_CELLS: usize = 369;

/// Whether the signs could be the digits of a grid of this size, and could not be those of a smaller one.
pub(super) fn suits(signs: &[Sign], size: usize) -> bool {
    let (values, _) = signs::values(signs, size);
    let beyond = values.iter().filter(|&&value| usize::from(value) > size).count();
    match size {
        // Here a slip is told from other text by how rare it is.
        12.. => signs.iter().any(|sign| sign.is_beyond_nine()) && beyond * 20 <= signs.len(),
        // With no digit beyond 9, it is a classic grid between its labels.
        10 | 11 => beyond == 0 && signs.iter().any(|sign| sign.is_beyond_nine()),
        _ => beyond == 0,
    }
}

/// The puzzle of a square of signs, or of a samurai's, unless they are something else.
pub(super) fn of_signs(signs: &[Sign], settings: &Settings) -> Option<Result<Puzzle, ParseError>> {
    if [SAMURAI_CELLS, SAMURAI_SIDE.pow(2)].contains(&signs.len()) && suits(signs, 9) {
        return Some(samurai(signs));
    }
    let size = signs.len().isqrt();
    let is_classic = size == 9 && !signs.iter().any(|sign| sign.is_beyond_nine());
    if size * size != signs.len() || !(4..=WIDEST).contains(&size) || is_classic || !suits(signs, size) {
        return None;
    }
    match settings.plain_rules(size) {
        Ok(rules) => Some(under(rules, signs)),
        Err(error) => (size > MAX_SIZE.into()).then(|| Err(error.into())),
    }
}

fn samurai(signs: &[Sign]) -> Result<Puzzle, ParseError> {
    let rules = Rules::samurai();
    let mut on_board = signs.iter().copied();
    let place = |index| rules.cell(index).and_then(|_| on_board.next()).unwrap_or(Sign::Blank);
    let spread: Vec<Sign> = (0..SAMURAI_SIDE.pow(2)).map(place).collect();
    under(rules, if signs.len() == SAMURAI_CELLS { &spread } else { signs })
}

fn under(rules: Rules, signs: &[Sign]) -> Result<Puzzle, ParseError> {
    let (values, symbols) = signs::values(signs, rules.size().into());
    let rules = symbols.map_or(Ok(rules.clone()), |symbols| rules.with_symbols(symbols))?;
    let givens = Grid::from_values(&rules, &values)?;
    Ok(Puzzle::new(rules, &givens)?)
}

/// The same for cells on one line. Nothing frames them, so a hash or a serial number must not pass for a grid.
pub(super) fn of_line(signs: &[Sign], settings: &Settings) -> Option<Result<Puzzle, ParseError>> {
    let blanks = signs.iter().filter(|sign| matches!(sign, Sign::Blank | Sign::Number(0))).count();
    let is_sound = |puzzle: &Puzzle| puzzle.givens().clashes(puzzle.rules()).is_empty();
    of_signs(signs, settings).filter(|puzzle| blanks * 5 >= signs.len() || puzzle.as_ref().is_ok_and(is_sound))
}

/// A word that is a whole puzzle: its cells, or a jigsaw's cells and regions.
pub(in crate::format) fn word_puzzle(word: &str, settings: &Settings) -> Option<Result<Puzzle, ParseError>> {
    jigsaw(word).or_else(|| {
        let signs = signs::of_word(word)?;
        of_line(&signs, settings).or_else(|| near_miss(&signs))
    })
}

/// The givens, then the regions, run together or after a bar. Andoku adds `|H` for a windoku and `|X` for diagonals.
fn jigsaw(word: &str) -> Option<Result<Puzzle, ParseError>> {
    let (givens, rest) = word.split_once('|').or_else(|| word.split_at_checked(word.len() / 2))?;
    let (labels, extra) = rest.split_once('|').unwrap_or((rest, ""));
    let signs =
        signs::of_word(givens).filter(|signs| signs.len() == labels.len() && regions::is_map(labels.as_bytes()))?;
    let read = || {
        let rules = Rules::jigsaw(labels.bytes())?;
        let rules = match extra {
            "" => rules,
            "H" => rules.with_windows()?,
            "X" => rules.with_diagonals(),
            other => return Err(crate::format::Problem::UnsupportedRule.naming(other)),
        };
        under(rules, &signs)
    };
    Some(read())
}

/// A large grid with a few cells too many or too few.
fn near_miss(signs: &[Sign]) -> Option<Result<Puzzle, ParseError>> {
    const SLIPS: usize = 4;
    let blanks = signs.iter().filter(|sign| matches!(sign, Sign::Blank | Sign::Number(0))).count();
    let near = |&(side, size): &(usize, usize)| signs.len().abs_diff(side * side) <= SLIPS && suits(signs, size);
    let (side, _) =
        [(12, 12), (16, 16), (SAMURAI_SIDE, 9)].into_iter().find(near).filter(|_| blanks * 5 >= signs.len())?;
    Some(Err(GridError::Length { expected: side * side, found: signs.len() }.into()))
}
