//! Our own JSON: a position, or a record that holds one.

use serde::Serialize;
use serde_json::Value;

use super::cells::{self, Stored};
use super::json::{self, Object};
use super::rules::{self, RulesRecord};
use crate::format::{ParseError, Problem, Settings, guess, names};
use crate::rules::{Digit, Grid, GridError, Puzzle};

const MEMBERS: [&str; 4] = ["givens", "entries", "marks", "rules"];
/// What data sets call the givens.
pub(super) const PUZZLE_MEMBERS: [&str; 3] = ["puzzle", "quiz", "question"];

/// The puzzle of an object with `givens` or `rules`. Classic givens in a form that only people write are left alone.
pub(super) fn read(object: &Object, settings: &Settings) -> Option<Result<Puzzle, ParseError>> {
    let [givens, rules] = ["givens", "rules"].map(|name| json::member(object, name));
    let Some(givens) = givens.or_else(|| named_puzzle(object)) else {
        return rules.filter(|rules| rules.is_object()).map(|_| Err(Problem::MissingMember.naming("givens")));
    };
    if let Some(error) = object.iter().find_map(|(name, value)| stray(name, value)) {
        return Some(Err(error));
    }
    let puzzle = position(object, givens, rules, settings);
    let is_missing = json::member(object, "givens").is_none() && !json::is_set(givens);
    let is_clear = rules.is_some() || settings.from.is_some() || is_missing;
    let is_too_large = |error: &ParseError| {
        matches!(error.problem, Problem::BadRules(_)) && places(givens).is_some_and(|places| places.len() == 625)
    };
    (is_clear || puzzle.as_ref().map_or_else(is_too_large, |_| true)).then_some(puzzle)
}

/// The `puzzle` of a data set's record, if an answer or a rule stands beside it that must not be lost.
fn named_puzzle(object: &Object) -> Option<&Value> {
    let (_, puzzle) = object.iter().find(|(name, _)| PUZZLE_MEMBERS.iter().any(|it| name.eq_ignore_ascii_case(it)))?;
    let goes_with_it =
        |(name, value): (&String, &Value)| json::is_set(value) && (is_answer(name, value) || names::is_rule(name));
    (!puzzle.is_object() && object.iter().any(goes_with_it)).then_some(puzzle)
}

fn is_answer(name: &str, value: &Value) -> bool {
    names::answer_rank(name).is_some() && (value.is_string() || value.is_array())
}

/// Someone's attempt at the puzzle, such as a `prediction`. Our own records have a `solution`, which is none.
pub(super) fn attempt(object: &Object, puzzle: &Puzzle) -> Option<Result<Grid, ParseError>> {
    let ours =
        if json::member(object, "givens").is_some() { &["entries", "solution", "solutions"][..] } else { &["entries"] };
    let is_ours = |name: &str| ours.iter().any(|ours| name.eq_ignore_ascii_case(ours));
    let named = object.iter().filter(|(name, value)| !is_ours(name) && is_answer(name, value));
    let (_, name, value) =
        named.filter_map(|(name, value)| Some((names::answer_rank(name)?, name, value))).min_by_key(|named| named.0)?;
    let values = places(value).and_then(|values| values.into_iter().map(|value| u8::try_from(value).ok()).collect());
    let grid = values.and_then(|values: Vec<u8>| Grid::from_values(puzzle.rules(), &values).ok());
    Some(grid.ok_or_else(|| Problem::BadMember.naming(name)))
}

/// The error for a member that must not be passed over: a rule outside `rules`, or one of ours misspelt.
fn stray(name: &str, value: &Value) -> Option<ParseError> {
    if MEMBERS.contains(&name) || !json::is_set(value) {
        return None;
    }
    if names::is_rule(name) {
        return Some(Problem::StrayRule.naming(name));
    }
    let name_in_lower_case = name.to_lowercase();
    let is_like = |ours: &str, slips| (1..=slips).contains(&strsim::damerau_levenshtein(&name_in_lower_case, ours));
    let is_misspelt = match value {
        _ if name.len() > "entries".len() + 2 => false,
        Value::Object(_) => is_like("rules", 1),
        Value::Array(list) => list.len() >= 4 && (is_like("entries", 3) || is_like("marks", 1)),
        Value::String(_) => is_like("entries", 3) && places(value).is_some_and(|places| places.len() >= 16),
        _ => false,
    };
    is_misspelt.then(|| Problem::UnknownMember.naming(name))
}

fn position(object: &Object, givens: &Value, rules: Option<&Value>, settings: &Settings) -> Result<Puzzle, ParseError> {
    let bad = |name| Problem::BadMember.naming(name);
    let givens = places(givens).ok_or_else(|| bad("givens"))?;
    let side = givens.len().isqrt();
    let rules = match rules {
        Some(rules) => rules::read(rules, side, settings)?,
        None if side * side == givens.len() => settings.plain_rules(side)?,
        None => return Err(GridError::Length { expected: 81, found: givens.len() }.into()),
    };
    let per_place = |name, read: fn(&Value) -> Option<Vec<u32>>| match json::member(object, name) {
        Some(value) if json::is_set(value) => {
            read(value).filter(|list| list.len() == givens.len()).ok_or_else(|| bad(name))
        }
        _ => Ok(vec![0; givens.len()]),
    };
    let (entries, marks) = (per_place("entries", places)?, per_place("marks", masks)?);
    if givens.iter().zip(&entries).any(|(&given, &entry)| given != 0 && entry != 0 && given != entry) {
        return Err(Problem::BadProgress.naming("entries"));
    }
    let stored: Vec<Stored> = (0..givens.len()).map(|at| Stored::first(givens[at], entries[at], marks[at])).collect();
    cells::puzzle(rules, &stored)
}

/// A grid's values: from its text, from a list of cells, or from a list of even rows.
fn places(grid: &Value) -> Option<Vec<u32>> {
    let of_char = |c: char| match Digit::from_char(c) {
        Some(digit) => Some(digit.get().into()),
        None => (c == '0' || guess::is_blank(c.encode_utf8(&mut [0; 4]))).then_some(0),
    };
    let part = |part: &Value| match part {
        Value::Null => Some(vec![0]),
        Value::String(text) if text.len() <= 2 => {
            Some(vec![json::number(part).or(text.chars().next().map_or(Some(0), of_char))?])
        }
        Value::Number(_) => Some(vec![json::number(part)?]),
        _ => places(part),
    };
    match grid {
        Value::String(text) if text.trim().len().isqrt().pow(2) == text.trim().len() && !text.contains('\n') => {
            text.trim().chars().map(of_char).collect()
        }
        Value::String(text) => text.chars().filter(|c| !c.is_whitespace()).map(of_char).collect(),
        Value::Array(list) => {
            let parts: Vec<Vec<u32>> = list.iter().map(part).collect::<Option<_>>()?;
            parts.iter().all(|part| part.len() == parts[0].len()).then(|| parts.concat())
        }
        _ => None,
    }
}

/// Each cell's marks, from a string or a list of its digits.
fn masks(marks: &Value) -> Option<Vec<u32>> {
    let digits = |cell: &Value| match cell {
        Value::Null => Some(Vec::new()),
        Value::String(text) => text.chars().map(|c| Some(Digit::from_char(c)?.get().into())).collect(),
        Value::Array(list) => list.iter().map(json::number).collect(),
        _ => None,
    };
    marks.as_array()?.iter().map(|cell| digits(cell).map(cells::mask)).collect()
}

#[derive(Serialize)]
struct PositionRecord {
    givens: String,
    entries: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<RulesRecord>,
}

/// A position as one line of JSON.
pub(in crate::format) fn write(puzzle: &Puzzle) -> String {
    let rules = puzzle.rules();
    let marks = |index| rules.cell(index).into_iter().flat_map(|cell| puzzle.marks(cell)).map(Digit::to_char).collect();
    let record = PositionRecord {
        givens: puzzle.givens().to_string(),
        entries: puzzle.entries().to_string(),
        marks: puzzle.has_marks().then(|| (0..usize::from(rules.side()).pow(2)).map(marks).collect()),
        rules: (!rules.is_classic()).then(|| rules.into()),
    };
    serde_json::to_string(&record).unwrap_or_default() + "\n"
}
