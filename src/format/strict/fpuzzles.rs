//! f-puzzles' JSON, by itself or packed into a link. SudokuPad opens it too.

use serde_json::{Value, json};

use super::cells::{self, Stored, malformed};
use super::json::{is_set, list, number};
use super::lz;
use super::rules::read_cage;
use crate::format::{Dialect, ParseError, Problem};
use crate::rules::{Cage, Cell, CellSet, HouseKind, MAX_SIZE, Puzzle, Rules, RulesError};

const FORMAT: Dialect = Dialect::FPuzzles;
/// The members that are played, and those that add no rule. Text is never taken for a rule's member.
const KNOWN: [&str; 11] = [
    "size",
    "grid",
    "killercage",
    "extraregion",
    "diagonal+",
    "diagonal-",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "metadata",
];
/// These are only drawn. They stand for a rule that the file may name better.
const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];
/// Rules that need no drawing, and so may be stated in words alone.
const WORDED: [(&str, &str); 5] = [
    ("knight", "anti-knight"),
    ("king's move", "anti-king"),
    ("anti-king", "anti-king"),
    ("antiking", "anti-king"),
    ("consecutive", "non-consecutive"),
];

pub(super) fn is_one(value: &Value) -> bool {
    value["size"].is_number() && value["grid"][0][0].is_object()
}

/// The puzzle whose payload `text` starts with.
pub(super) fn read_payload(text: &str, format: Dialect) -> Result<Puzzle, ParseError> {
    read(&lz::unpack(text, format, |json| serde_json::from_str(json).ok().filter(is_one))?)
}

pub(super) fn read(file: &Value) -> Result<Puzzle, ParseError> {
    let size = number(&file["size"]).ok_or_else(|| malformed(FORMAT))? as usize;
    if !(4..=MAX_SIZE.into()).contains(&size) {
        return Err(RulesError::Size { size }.into());
    }
    refuse_other_rules(file)?;
    let rows = list(file, "grid");
    if rows.len() != size || rows.iter().any(|row| row.as_array().map(Vec::len) != Some(size)) {
        return Err(Problem::BadMember.naming("grid"));
    }
    let grid: Vec<&Value> = rows.iter().filter_map(Value::as_array).flatten().collect();
    let stored: Vec<Stored> = grid.iter().map(|cell| stored(cell)).collect::<Result<_, _>>()?;
    cells::puzzle(with_groups(file, divided(&grid, size)?)?, &stored)
}

fn refuse_other_rules(file: &Value) -> Result<(), ParseError> {
    let members = file.as_object().into_iter().flatten();
    let others = members.filter(|(name, value)| {
        !KNOWN.contains(&name.as_str()) && !value.is_string() && !value.is_number() && is_set(value)
    });
    match others.min_by_key(|(name, _)| DRAWINGS.contains(&name.as_str())) {
        Some((name, value)) => {
            Err(Problem::UnsupportedRule.naming(value[0]["fromConstraint"].as_str().unwrap_or(name)))
        }
        None => refuse_worded_rules(file["ruleset"].as_str().unwrap_or_default()),
    }
}

pub(super) fn refuse_worded_rules(text: &str) -> Result<(), ParseError> {
    let text = text.to_lowercase().replace('’', "'");
    WORDED
        .iter()
        .find(|(words, _)| text.contains(words))
        .map_or(Ok(()), |(_, rule)| Err(Problem::UnsupportedRule.naming(rule)))
}

fn stored(cell: &Value) -> Result<Stored, ParseError> {
    if is_set(&cell["givenPencilMarks"]) {
        return Err(Problem::UnsupportedRule.naming("givenPencilMarks"));
    }
    let value = if is_set(&cell["value"]) {
        number(&cell["value"]).ok_or_else(|| Problem::BadMember.naming("value"))?
    } else {
        0
    };
    let marks = cells::mask(list(cell, "centerPencilMarks").iter().map(|mark| number(mark).unwrap_or(0)));
    Ok(if is_set(&cell["given"]) { Stored::first(value, 0, marks) } else { Stored::first(0, value, marks) })
}

/// The box that a cell is in unless it names a region. For a prime size that is its row.
fn usual_region(index: usize, size: usize) -> u32 {
    let rows = (1..=size.isqrt()).rfind(|&rows| size.is_multiple_of(rows)).unwrap_or(1);
    (index / size / rows * rows + index % size / (size / rows)) as u32
}

fn divided(grid: &[&Value], size: usize) -> Result<Rules, ParseError> {
    let label = |(index, cell): (usize, &&Value)| cell.get("region").map_or(Some(usual_region(index, size)), number);
    let labels: Option<Vec<u32>> = grid.iter().enumerate().map(label).collect();
    Ok(Rules::jigsaw(labels.ok_or_else(|| Problem::UnsupportedRule.naming("region: null"))?)?)
}

/// A lone diagonal, and an extra region that is no window, are cages with no sum.
fn with_groups(file: &Value, mut rules: Rules) -> Result<Rules, ParseError> {
    let cage = |group: &Value| {
        read_cage(list(group, "cells").iter().map(|name| name.as_str().unwrap_or("?")), cage_sum(&group["value"])?)
    };
    let groups = |name| list(file, name).iter().take(Rules::MAX_CAGES + 1).map(cage).collect::<Result<Vec<Cage>, _>>();
    let (mut cages, mut extra) = (groups("killercage")?, groups("extraregion")?);
    if let Ok(windoku) = rules.with_windows() {
        let windows = houses(&windoku, HouseKind::Window);
        if windows.iter().all(|&window| extra.iter().any(|region| region.cells() == window)) {
            extra.retain(|region| !windows.contains(&region.cells()));
            rules = windoku;
        }
    }
    let size = usize::from(rules.size());
    match ["diagonal+", "diagonal-"].map(|name| is_set(&file[name])) {
        [true, true] => rules = rules.with_diagonals(),
        [true, _] => extra.push(Cage::new((0..size).map(|row| Cell::at(row, size - 1 - row)), None)),
        [_, true] => extra.push(Cage::new((0..size).map(|row| Cell::at(row, row)), None)),
        _ => {}
    }
    cages.extend(extra);
    Ok(rules.with_cages(cages)?)
}

/// A cage's clue, which is a rule of its own unless it is a number or nothing.
pub(super) fn cage_sum(clue: &Value) -> Result<Option<u16>, ParseError> {
    let sum = number(clue).and_then(|sum| u16::try_from(sum).ok());
    if is_set(clue) && sum.is_none() { Err(Problem::UnsupportedRule.naming(&format!("cage {clue}"))) } else { Ok(sum) }
}

fn houses(rules: &Rules, kind: HouseKind) -> Vec<CellSet> {
    rules.houses().filter(|house| house.kind() == kind).map(|house| rules.cells_of(house)).collect()
}

/// The payload of a link. The format has no samurai.
pub(super) fn payload(puzzle: &Puzzle) -> Option<String> {
    let rules = Some(puzzle.rules()).filter(|rules| !rules.is_samurai())?;
    let size = usize::from(rules.size());
    let cell = |(index, cell): (usize, Cell)| {
        let mut members = match Stored::of(puzzle, cell) {
            Stored::Given(value) => json!({"value": value, "given": true}),
            Stored::Entry(value) => json!({"value": value}),
            Stored::Marks(0) => json!({}),
            Stored::Marks(_) => {
                json!({"centerPencilMarks": Vec::from_iter(puzzle.marks(cell).iter().map(|mark| mark.get()))})
            }
        };
        let region = rules.block_of(cell).map_or(0, |block| u32::from(block.number()) - 1);
        if region != usual_region(index, size) {
            members["region"] = region.into();
        }
        members
    };
    let grid: Vec<Value> = rules.cells().iter().enumerate().map(cell).collect();
    let group =
        |cells: CellSet| json!({"cells": Vec::from_iter(cells.iter().map(|cell| cell.to_string().to_uppercase()))});
    let cage = |cage: &Cage| {
        let mut members = group(cage.cells());
        cage.sum().into_iter().for_each(|sum| members["value"] = sum.to_string().into());
        members
    };
    let optional = [
        ("diagonal+", rules.has_diagonals().into()),
        ("diagonal-", rules.has_diagonals().into()),
        ("killercage", rules.cages().iter().map(cage).collect()),
        ("extraregion", houses(rules, HouseKind::Window).into_iter().map(group).collect::<Value>()),
    ];
    // With the size first, the payload starts as the site's own do.
    let optional: String = optional
        .iter()
        .filter(|(_, value)| is_set(value))
        .map(|(name, value)| format!(",\"{name}\":{value}"))
        .collect();
    Some(lz::pack(&format!("{{\"size\":{size},\"grid\":{}{optional}}}", json!(Vec::from_iter(grid.chunks(size))))))
}
