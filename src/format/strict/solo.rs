//! The game ids of Solo, in Simon Tatham's puzzle collection: `PARAMS:GRID[,REGIONS][,CAGES,SUMS]`.

use super::cells::{self, Stored, malformed};
use crate::format::{Dialect, ParseError, Problem, regions};
use crate::rules::{Cage, MAX_SIZE, Puzzle, Rules, RulesError};

const FORMAT: Dialect = Dialect::Solo;

struct Parameters<'a> {
    rows: usize,
    columns: usize,
    /// `j` for a jigsaw, `x` for diagonals and `k` for a killer, among letters that only guide the generator.
    letters: &'a str,
}

/// The puzzle of a word that is a game id.
pub(super) fn read(word: &str) -> Option<Result<Puzzle, ParseError>> {
    let (parameters, game) = word.split_once([':', '#'])?;
    let parameters = Parameters::parse(parameters)?;
    let is_solo = game.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'_' | b','));
    if word.contains('#') {
        return (is_solo && !game.is_empty()).then(|| Err(Problem::UnsupportedVersion.naming("#seed")));
    }
    // Otherwise it is a size before a plain line, or before words.
    let has_runs = game.contains(|c: char| c.is_ascii_lowercase() && c != 'x') || game.contains(',');
    (is_solo && has_runs && game.contains(|c: char| c.is_ascii_digit()))
        .then(|| parameters.puzzle(game.trim_end_matches(',')))
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse::<u16>().ok()?.into(), rest))
}

impl<'a> Parameters<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let (rows, rest) = leading_number(text)?;
        let (columns, letters) =
            rest.strip_prefix('x').and_then(leading_number).or(rest.starts_with('j').then_some((1, rest)))?;
        letters.bytes().all(|byte| byte.is_ascii_alphanumeric()).then_some(Self { rows, columns, letters })
    }

    fn puzzle(&self, game: &str) -> Result<Puzzle, ParseError> {
        let size = self.rows * self.columns;
        if !(4..=MAX_SIZE.into()).contains(&size) {
            return Err(RulesError::Size { size }.into());
        }
        let mut parts = game.split(',');
        let mut next = |read: &dyn Fn(&str) -> Option<Vec<Vec<usize>>>| {
            parts.next().and_then(read).ok_or_else(|| malformed(FORMAT))
        };
        let values = |text: &str| Some(vec![numbers(text, size)?]);
        let givens = next(&values)?.concat();
        let mut rules = if self.letters.contains('j') || self.columns == 1 {
            let groups = next(&|text| walled(text, size))?;
            Rules::jigsaw((0..size * size).map(|at| groups.iter().position(|group| group.contains(&at))))?
        } else {
            Rules::boxed(self.rows, self.columns)?
        };
        if self.letters.contains('k') {
            let (groups, sums) = (next(&|text| walled(text, size))?, next(&values)?.concat());
            let sum = |group: &[usize]| group.iter().map(|&at| sums[at] as u16).find(|&sum| sum > 0);
            rules = rules.with_cages(groups.iter().map(|group| Cage::new(regions::cells(size, group), sum(group))))?;
        }
        if parts.next().is_some() {
            return Err(malformed(FORMAT));
        }
        let rules = if self.letters.contains('x') { rules.with_diagonals() } else { rules };
        cells::puzzle(rules, &Vec::from_iter(givens.into_iter().map(|value| Stored::Given(value as u32))))
    }
}

/// A number for each cell, where the letters stand for 1 to 26 blanks.
fn numbers(mut text: &str, size: usize) -> Option<Vec<usize>> {
    let mut values = Vec::new();
    while let Some(first) = text.bytes().next().filter(|_| values.len() <= size * size) {
        let (number, rest) = leading_number(text).map_or((None, &text[1..]), |(number, rest)| (Some(number), rest));
        match first {
            b'a'..=b'z' => values.resize(values.len() + usize::from(first - b'a') + 1, 0),
            b'_' => {}
            _ => values.push(number?),
        }
        text = rest;
    }
    (values.len() == size * size).then_some(values)
}

/// The groups between walls. The upright edges come row by row, the level ones column by column, then a last wall.
fn walled(text: &str, size: usize) -> Option<Vec<Vec<usize>>> {
    let half = size * (size - 1);
    let edges = |longest_run: usize| {
        let mut open = Vec::new();
        for byte in text.bytes().take(2 * half + 2) {
            match byte {
                b'_' => {}
                b'a'..=b'y' => open.resize(open.len() + usize::from(byte - b'a') + 1, true),
                b'z' => open.resize(open.len() + longest_run, true),
                _ => return None,
            }
            open.extend((byte != b'z').then_some(false));
        }
        (open.len() == 2 * half + 1).then_some(open)
    };
    // Solo's own writer and reader disagree on `z`.
    let open = edges(25).or_else(|| edges(26))?;
    Some(regions::groups(size, |cell, next| {
        let (row, column) = (cell / size, cell % size);
        open[if next == cell + 1 { row * (size - 1) + column } else { half + column * (size - 1) + row }]
    }))
}
