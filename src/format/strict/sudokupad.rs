//! SudokuPad's links, and its own format in them.

use serde_json::Value;

use super::cells::{self, Stored, malformed};
use super::json::{is_set, list, number};
use super::{fpuzzles, lz};
use crate::format::{Dialect, ParseError, Problem, guess};
use crate::rules::{Cage, Cell, MAX_SIZE, Puzzle, Rules, RulesError};

const FORMAT: Dialect = Dialect::SudokuPad;
/// Every rule but regions and cages is only drawn, as one of these.
const DRAWINGS: [&str; 4] = ["arrows", "lines", "overlays", "underlays"];
/// The short names that matter here.
const SHORT_NAMES: [(&str, &str); 8] = [
    ("ce", "cells"),
    ("v", "value"),
    ("re", "regions"),
    ("ca", "cages"),
    ("l", "lines"),
    ("a", "arrows"),
    ("u", "underlays"),
    ("o", "overlays"),
];
/// No id that the server keeps is this long.
const SHORTEST_PAYLOAD: usize = 24;

/// The puzzle whose id `text` starts with, unless the id is one that only the server knows.
pub(super) fn read_id(text: &str) -> Option<Result<Puzzle, ParseError>> {
    let after = |prefixes: [&str; 2]| {
        prefixes
            .iter()
            .find_map(|prefix| text.strip_prefix(prefix))
            .filter(|rest| rest.starts_with('N') && rest.len() >= SHORTEST_PAYLOAD)
    };
    if let Some(payload) = after(["fpuzzles", "fpuz"]) {
        return Some(fpuzzles::read_payload(payload, FORMAT));
    }
    if let Some(payload) = after(["scl", "ctc"]) {
        let parse = |text: &str| serde_json::from_str(text).or_else(|_| serde_json::from_str(&unzipped(text))).ok();
        return Some(lz::unpack(payload, FORMAT, parse).and_then(|file| read_own(&file)));
    }
    let code = text.strip_prefix("scf")?.split(|c: char| !c.is_ascii_alphanumeric()).next()?;
    let values = (code.len() >= 14).then(|| guess::short_form(code))?;
    let givens: Vec<Stored> = values.into_iter().map(|value| Stored::Given(value.into())).collect();
    Some(cells::puzzle(Rules::classic().clone(), &givens))
}

pub(super) fn read_own(file: &Value) -> Result<Puzzle, ParseError> {
    let rows = list(file, "cells");
    let size = rows.len();
    if let Some(name) = DRAWINGS.iter().find(|&&name| is_set(&file[name])) {
        return Err(Problem::UnsupportedRule.naming(name));
    }
    if size > MAX_SIZE.into() {
        return Err(RulesError::Size { size }.into());
    }
    if rows.iter().any(|row| row.as_array().map(Vec::len) != Some(size)) {
        return Err(malformed(FORMAT));
    }
    let (cages, notes): (Vec<&Value>, Vec<&Value>) =
        list(file, "cages").iter().partition(|cage| is_set(&cage["cells"]));
    let notes = notes
        .iter()
        .filter_map(|note| note["value"].as_str()?.split_once(':'))
        .map(|(name, text)| (name, text.trim().into()));
    let metadata =
        file["metadata"].as_object().into_iter().flatten().map(|(name, value)| (name.as_str(), value.clone()));
    for (name, value) in notes.chain(metadata) {
        match name {
            "rules" => fpuzzles::refuse_worded_rules(&value.to_string())?,
            _ if crate::format::names::is_rule(name) && is_set(&value) => {
                return Err(Problem::UnsupportedRule.naming(name));
            }
            _ => {}
        }
    }
    let cages = cages
        .into_iter()
        .take(Rules::MAX_CAGES + 1)
        .map(|cage| read_cage(cage, size))
        .collect::<Result<Vec<_>, _>>()?;
    let stored = |cell: &Value| match &cell["value"] {
        value if is_set(value) => number(value).map(Stored::Given).ok_or_else(|| Problem::BadMember.naming("value")),
        _ => Ok(Stored::Given(0)),
    };
    let stored: Vec<Stored> =
        rows.iter().filter_map(Value::as_array).flatten().map(stored).collect::<Result<_, _>>()?;
    cells::puzzle(divided(file, size)?.with_cages(cages)?, &stored)
}

fn cells_of(pairs: &Value, size: usize) -> Result<Vec<Cell>, ParseError> {
    let index = |value: &Value| number(value).map(|index| index as usize).filter(|&index| index < size);
    let cell = |pair: &Value| Some(Cell::at(index(&pair[0])?, index(&pair[1])?));
    pairs.as_array().and_then(|pairs| pairs.iter().map(cell).collect()).ok_or_else(|| malformed(FORMAT))
}

fn divided(file: &Value, size: usize) -> Result<Rules, ParseError> {
    let mut labels = vec![None; size * size];
    for (label, region) in list(file, "regions").iter().enumerate() {
        cells_of(region, size)?
            .iter()
            .for_each(|cell| labels[cell.row_index() * size + cell.column_index()] = Some(label));
    }
    if labels.contains(&None) {
        return Err(Problem::UnsupportedRule.naming("region: null"));
    }
    Ok(Rules::jigsaw(labels)?)
}

fn read_cage(cage: &Value, size: usize) -> Result<Cage, ParseError> {
    if cage["unique"] == false {
        return Err(Problem::UnsupportedRule.naming("unique: false"));
    }
    let sum = fpuzzles::cage_sum(&cage["value"])?.or(fpuzzles::cage_sum(&cage["sum"])?);
    Ok(Cage::new(cells_of(&cage["cells"], size)?, sum))
}

/// The JSON of the "zipped" form: names are short and bare, quotes are single, and `{}` is left out of lists.
fn unzipped(text: &str) -> String {
    let (mut json, mut rest) = (String::new(), text);
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '\'' | '"' => {
                let (string, after) = guess::split_string(rest);
                json += &Value::from(string.replace("\\'", "'")).to_string();
                rest.len() - after.len()
            }
            '[' | ']' | '{' | '}' | ',' | ':' => {
                let is_left_out = (json.ends_with(['[', ',']) && first == ',') || (json.ends_with(',') && first == ']');
                json += if is_left_out { "{}" } else { "" };
                json.push(first);
                1
            }
            _ => {
                let word = rest.split(['[', ']', '{', '}', ',', ':']).next().unwrap_or(rest);
                let long = SHORT_NAMES.iter().find(|(short, _)| *short == word).map_or(word, |(_, long)| long);
                let value = match word {
                    _ if rest[word.len()..].starts_with(':') => long.into(),
                    "t" | "f" => Value::from(word == "t"),
                    _ => serde_json::from_str(word).unwrap_or(word.into()),
                };
                json += &value.to_string();
                word.len()
            }
        };
        rest = &rest[length..];
    }
    json
}
