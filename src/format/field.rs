//! The puzzle in one field of a table's row.

use std::sync::Arc;

use super::line::{Line, Spot};
#[cfg(feature = "exchange")]
use super::strict;
use super::{AnyPuzzle, Item, ParseError, Problem, Settings, guess, sized};
use crate::rules::{Grid, Rules};

/// The cells of a 4×4 grid.
pub(super) const SHORTEST_PUZZLE: usize = 16;

/// The puzzles that a field holds as words: lines of cells, and links.
pub(super) fn puzzles(
    line: &Arc<Line>,
    fields: &[&str],
    column: usize,
    settings: &Settings,
) -> Vec<Result<AnyPuzzle, ParseError>> {
    let text = fields.get(column).map_or("", |field| field.trim());
    if let Ok(grid) = text.parse::<crate::Grid>() {
        return vec![Ok(AnyPuzzle::Classic(grid.into()))];
    }
    if text.len() < SHORTEST_PUZZLE && !text.contains("E+") {
        return Vec::new();
    }
    let own = alone(line, text);
    #[cfg(feature = "exchange")]
    if let Some(puzzle) = strict::link(&own.text, &Settings { from: None, ..*settings })
        && !puzzle.as_ref().is_err_and(|error| error.problem == Problem::NeedsServer)
    {
        return vec![puzzle.map(Into::into).map_err(|error| spot(line, fields, column).locate(error))];
    }
    let items: Vec<Item> = match sized::word_puzzle(&own.text, settings) {
        Some(puzzle) => vec![puzzle.into()],
        None => guess::word_puzzles(&own).into_iter().map(Item::from).collect(),
    };
    items.into_iter().map(|item| item.puzzle.map_err(|error| moved(error, line, fields, column))).collect()
}

/// The puzzle that a field holds in any form that people type, such as nine lists.
pub(super) fn typed_puzzle(line: &Arc<Line>, fields: &[&str], column: usize) -> Option<Result<AnyPuzzle, ParseError>> {
    let puzzle = guess::first_puzzle(fields.get(column).filter(|field| field.len() >= SHORTEST_PUZZLE)?)?;
    Some(puzzle.map_err(|error| spot(line, fields, column).locate(error)))
}

/// A field as the answer to `puzzle`, unless it is empty.
pub(super) fn answer(
    line: &Arc<Line>,
    fields: &[&str],
    column: usize,
    puzzle: &AnyPuzzle,
    settings: &Settings,
) -> Option<Result<Grid, ParseError>> {
    let text = fields.get(column).map(|field| field.trim()).filter(|text| !text.is_empty())?;
    let rules = match puzzle {
        AnyPuzzle::Classic(_) => Rules::classic(),
        AnyPuzzle::Variant(puzzle) => puzzle.rules(),
    };
    match (text.parse::<crate::Grid>(), rules.symbols()) {
        (Ok(grid), None) if rules.side() == 9 => return Some(Ok(grid.into())),
        (_, None) if let Ok(grid) = Grid::parse(rules, text) => return Some(Ok(grid)),
        _ => {}
    }
    let refusal = || spot(line, fields, column).error(Problem::BadAnswer);
    let other = puzzles(line, fields, column, settings).pop().or_else(|| typed_puzzle(line, fields, column));
    Some(other.unwrap_or_else(|| Err(refusal())).and_then(|other| {
        Some(other.into_variant().position()).filter(|grid| grid.fit(rules).is_ok()).ok_or_else(refusal)
    }))
}

pub(super) fn is_full(puzzle: &AnyPuzzle) -> bool {
    match puzzle {
        AnyPuzzle::Classic(puzzle) => !puzzle.givens().values().contains(&0),
        AnyPuzzle::Variant(puzzle) => puzzle.givens().filled() == puzzle.rules().cells(),
    }
}

/// Whether `later` holds all the givens of `puzzle`.
pub(super) fn continues(later: &AnyPuzzle, puzzle: &AnyPuzzle) -> bool {
    let [later, puzzle] = [later, puzzle].map(|puzzle| puzzle.clone().into_variant());
    let mut givens = puzzle.givens().digits().peekable();
    givens.peek().is_some() && givens.all(|given| later.givens().get(given.cell) == Some(given.digit))
}

/// Whether a field that gave this error beside a sound puzzle was meant as one too.
pub(super) fn is_near_miss(text: &str, error: &ParseError) -> bool {
    error.problem == Problem::UnsupportedRule || guess::NEAR_MISSES.contains(&text.trim().chars().count())
}

/// Where a field starts, as nearly as its text tells once its quotes are gone.
pub(super) fn spot(line: &Arc<Line>, fields: &[&str], column: usize) -> Spot {
    let mut rest = &line.text[..];
    for (index, field) in fields.iter().enumerate().take(column + 1) {
        let Some(start) = rest.find(field) else { break };
        let end = if index < column { start + field.len() } else { start };
        let after = &rest[end..];
        rest = if index < column {
            after.trim_start_matches('"').strip_prefix([',', ';', '\t']).unwrap_or(after)
        } else {
            after
        };
    }
    line.spot(rest)
}

fn alone(line: &Line, text: &str) -> Arc<Line> {
    Line::new(line.number, text, None)
}

/// An error in a field read alone, at its place in the row.
fn moved(error: ParseError, line: &Arc<Line>, fields: &[&str], column: usize) -> ParseError {
    let within = error.place.as_ref().map_or(0, |place| place.column - 1);
    spot(line, fields, column).advanced(within).locate(error)
}
