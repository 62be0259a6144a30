//! The member `rules`, in records and as input.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::format::{ParseError, Problem, Settings};
use crate::rules::{Cage, Cell, MAX_SIZE, MIN_SIZE, Rules, RulesError};

const MEMBERS: [&str; 8] = ["size", "box", "regions", "diagonal", "windoku", "samurai", "cages", "symbols"];
const CAGE_MEMBERS: [&str; 2] = ["sum", "cells"];

/// The rules of a puzzle that is not classic.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Rules"))]
#[serde(default)]
pub(crate) struct RulesRecord {
    /// The number of digits, 4 to 16.
    size: usize,
    /// A box's rows and columns.
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    box_shape: Option<[usize; 2]>,
    /// In place of `box`: a character a cell, naming its region.
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<String>,
    /// Both long diagonals are houses.
    #[serde(skip_serializing_if = "Option::is_none")]
    diagonal: Option<bool>,
    /// The four inner 3×3 windows are houses.
    #[serde(skip_serializing_if = "Option::is_none")]
    windoku: Option<bool>,
    /// Five 9×9 grids share their corner boxes, on a 21×21 board.
    #[serde(skip_serializing_if = "Option::is_none")]
    samurai: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cages: Option<Vec<CageRecord>>,
    /// How the puzzle prints its digits, if not as 1 to 9 and A to G. For showing only.
    #[serde(skip_serializing_if = "Option::is_none")]
    symbols: Option<String>,
}

/// Cells in which no digit repeats.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Cage"))]
struct CageRecord {
    #[serde(skip_serializing_if = "Option::is_none")]
    sum: Option<u16>,
    cells: Vec<String>,
}

impl From<&Rules> for RulesRecord {
    fn from(rules: &Rules) -> Self {
        let cage = |cage: &Cage| CageRecord {
            sum: cage.sum(),
            cells: cage.cells().iter().map(|cell| cell.to_string()).collect(),
        };
        Self {
            size: rules.size().into(),
            box_shape: rules.box_shape().map(|(rows, columns)| [rows.into(), columns.into()]),
            regions: rules.regions(),
            diagonal: rules.has_diagonals().then_some(true),
            windoku: rules.has_windows().then_some(true),
            samurai: rules.is_samurai().then_some(true),
            cages: (!rules.cages().is_empty()).then(|| rules.cages().iter().map(cage).collect()),
            symbols: rules.symbols(),
        }
    }
}

/// The rules in a value, for a grid of this side if they state no size.
pub(super) fn read(value: &Value, side: usize, settings: &Settings) -> Result<Rules, ParseError> {
    let members = value.as_object().ok_or_else(|| bad("rules"))?;
    let cages = value["cages"].as_array().map_or(&[][..], Vec::as_slice);
    let in_cages = cages.iter().filter_map(Value::as_object).flat_map(|cage| cage.keys());
    let unknown = members.keys().find(|name| !MEMBERS.contains(&name.as_str()));
    if let Some(name) = unknown.or(in_cages.into_iter().find(|name| !CAGE_MEMBERS.contains(&name.as_str()))) {
        return Err(Problem::UnsupportedRule.naming(name));
    }
    if cages.len() > Rules::MAX_CAGES {
        return Err(RulesError::TooManyCages.into());
    }
    let record = RulesRecord::deserialize(value).map_err(|_| {
        let alone = |name: &String| Value::from_iter([(name.clone(), value[name].clone())]);
        bad(members.keys().find(|name| RulesRecord::deserialize(&alone(name)).is_err()).map_or("rules", String::as_str))
    })?;
    if members.contains_key("size") && !(MIN_SIZE.into()..=MAX_SIZE.into()).contains(&record.size) {
        return Err(RulesError::Size { size: record.size }.into());
    }
    record.rules(side, settings)
}

fn bad(member: &str) -> ParseError {
    Problem::BadMember.naming(member)
}

impl RulesRecord {
    fn rules(&self, side: usize, settings: &Settings) -> Result<Rules, ParseError> {
        let mut rules = match (self.samurai == Some(true), &self.regions, self.box_shape) {
            (true, None, None | Some([3, 3])) => Rules::samurai(),
            (true, _, _) => return Err(bad("samurai")),
            (_, Some(labels), _) => Rules::jigsaw(labels.chars().filter(|label| !label.is_whitespace()))?,
            (_, _, Some([rows, columns])) => Rules::boxed(rows, columns)?,
            _ => settings.plain_rules(if self.size == 0 { side } else { self.size })?,
        };
        if ![0, rules.size().into()].contains(&self.size) {
            return Err(bad("size"));
        }
        if self.diagonal == Some(true) {
            rules = rules.with_diagonals();
        }
        if self.windoku == Some(true) {
            rules = rules.with_windows()?;
        }
        if let Some(cages) = &self.cages {
            let cages = cages.iter().map(|cage| read_cage(cage.cells.iter().map(String::as_str), cage.sum));
            rules = rules.with_cages(cages.collect::<Result<Vec<_>, _>>()?)?;
        }
        Ok(self.symbols.as_ref().map_or(Ok(rules.clone()), |symbols| rules.with_symbols(symbols))?)
    }
}

/// A cage from the names of its cells. One that is named twice stands where another was meant.
pub(super) fn read_cage<'a>(names: impl Iterator<Item = &'a str>, sum: Option<u16>) -> Result<Cage, ParseError> {
    let mut cells = crate::rules::CellSet::EMPTY;
    for name in names {
        let cell = name.trim().parse::<Cell>().ok().filter(|&cell| !cells.contains(cell));
        cells.insert(cell.ok_or_else(|| Problem::BadCageCell.naming(name))?);
    }
    Ok(Cage::new(cells, sum))
}
