//! A table with a puzzle in each row, whether its fields come from CSV or from a sheet.

use std::ops::Range;
use std::sync::Arc;

use super::line::Line;
use super::{AnyPuzzle, Item, ParseError, Problem, Settings, TableRow, field, guess, names};
use crate::rules::Grid;

/// What the rows so far have shown of the columns.
#[derive(Default)]
pub(super) struct Table {
    names: Arc<[String]>,
    /// For each name, its [rank](names::answer_rank) as an answer's.
    answer_ranks: Vec<Option<usize>>,
    puzzle: Option<usize>,
    answer: Option<usize>,
    /// The columns of a puzzle that has one for each cell, then those of its answer.
    spans: Vec<Range<usize>>,
    /// The most fields in a row that held a puzzle, or 0 before the first.
    width: usize,
    after_gap: bool,
}

impl Table {
    /// The table under what may be its header.
    pub(super) fn headed(fields: &[&str]) -> Self {
        let best = |rank: fn(&str) -> Option<usize>| {
            fields.iter().enumerate().filter_map(|(column, name)| Some((rank(name)?, column))).min().map(|best| best.1)
        };
        Self {
            names: fields.iter().map(|&name| name.to_owned()).collect(),
            answer_ranks: fields.iter().map(|name| names::answer_rank(name)).collect(),
            puzzle: best(names::puzzle_rank),
            answer: best(names::answer_rank),
            spans: cell_columns(fields),
            ..Self::default()
        }
    }

    fn has_rows(&self) -> bool {
        self.width > 0
    }

    pub(super) fn name_count(&self) -> usize {
        self.names.len()
    }

    pub(super) fn has_cell_columns(&self) -> bool {
        !self.spans.is_empty()
    }

    pub(super) fn names_its_puzzles(&self) -> bool {
        self.puzzle.is_some() || self.has_cell_columns()
    }

    /// Notes an empty line. What follows one need not be a row.
    pub(super) fn gap(&mut self) {
        self.after_gap = true;
    }

    /// The puzzles in a row's fields, which come from `line`; or nothing if it is no row of such a table.
    pub(super) fn read(&mut self, line: &Arc<Line>, fields: &[&str], settings: &Settings) -> Option<Vec<Item>> {
        if self.has_rows() && fields.iter().eq(self.names.iter()) {
            return Some(Vec::new());
        }
        let mut items = match self.has_cell_columns() {
            true => vec![self.read_cells(line, fields)?],
            false => self.read_grids(line, fields, settings)?,
        };
        (self.width, self.after_gap) = (self.width.max(fields.len()), false);
        for item in items.iter_mut().filter(|_| settings.keeps_rows) {
            let fields = fields.iter().map(|&field| field.to_owned()).collect();
            item.row = Some(TableRow { names: Arc::clone(&self.names), fields });
        }
        Some(items)
    }

    fn read_cells(&self, line: &Arc<Line>, fields: &[&str]) -> Option<Item> {
        let grid = |span: &Range<usize>| {
            // A row that is short or long may have lost or gained its field anywhere.
            let last = fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1);
            if fields.len() < self.names.len() || last > self.names.len() {
                let count =
                    (81 + if last > self.names.len() { last } else { fields.len() }).saturating_sub(self.names.len());
                return Err(line.spot_after(&line.text).error(Problem::CellCount(count)));
            }
            guess::grid_of_cells(&fields[span.clone()])
                .map_err(|cell| field::spot(line, fields, span.start + cell).error(Problem::BadCell))
        };
        (fields.len() * 2 > self.names.len()).then(|| Item {
            answer: self.spans.get(1).map(|span| grid(span).map(Grid::from)),
            ..grid(&self.spans[0]).map(crate::Puzzle::new).into()
        })
    }

    fn read_grids(&mut self, line: &Arc<Line>, fields: &[&str], settings: &Settings) -> Option<Vec<Item>> {
        let is_answer = |column: usize| self.answer_ranks.get(column).is_some_and(Option::is_some);
        let is_reference =
            |column: usize| self.answer_ranks.get(column).copied().flatten().is_some_and(names::is_reference);
        let in_column =
            |column| field::puzzles(line, fields, column, settings).into_iter().map(move |one| (column, one));
        let mut found: Vec<_> = (0..fields.len()).filter(|&column| !is_answer(column)).flat_map(in_column).collect();
        // Beside a classic puzzle, a number that would do for a small grid is only a number.
        if found.iter().any(|(_, one)| matches!(one, Ok(AnyPuzzle::Classic(_)))) {
            found.retain(|(_, one)| !matches!(one, Ok(AnyPuzzle::Variant(puzzle)) if puzzle.rules().size() < 9));
        }
        let is_open = |one: &Result<AnyPuzzle, ParseError>| one.as_ref().is_ok_and(|puzzle| !field::is_full(puzzle));
        let open = found.iter().find(|(column, one)| is_open(one) && self.puzzle.is_none_or(|known| known == *column));
        let named = self.puzzle.filter(|&column| fields.get(column).is_some_and(|text| text.trim().is_empty()));
        let elsewhere =
            || found.iter().find(|(_, one)| is_open(one)).filter(|_| named.is_none() || self.names.is_empty());
        let Some(column) = open.or_else(elsewhere).map(|(column, _)| *column) else {
            return self.read_closed(line, fields, found, settings).map(|item| vec![item]);
        };
        self.puzzle = self.puzzle.or(Some(column));

        let first = found.iter().position(|(at, one)| *at == column && is_open(one))?;
        let puzzle = found.remove(first).1.ok()?;
        let mut items = Vec::new();
        let mut answer = self.answer.filter(|&answer| answer != column);
        for (at, other) in found {
            match other {
                Ok(other) if other == puzzle => {}
                Ok(other) if field::is_full(&other) || field::continues(&other, &puzzle) => {
                    answer = answer.filter(|&named| !is_reference(named)).or(Some(at))
                }
                Err(_) if answer == Some(at) => {}
                Err(error) if !field::is_near_miss(fields[at], &error) => {}
                other => items.push((at, Item::from(other))),
            }
        }
        self.answer = answer.or(self.answer);
        let answer = answer.and_then(|answer| field::answer(line, fields, answer, &puzzle, settings));
        items.insert(
            items.partition_point(|(at, _)| *at < column),
            (column, Item { puzzle: Ok(puzzle), answer, row: None }),
        );
        Some(items.into_iter().map(|(_, item)| item).collect())
    }

    /// A row with no plain puzzle to solve. Its solution must not pass for one.
    fn read_closed(
        &self,
        line: &Arc<Line>,
        fields: &[&str],
        found: Vec<(usize, Result<AnyPuzzle, ParseError>)>,
        settings: &Settings,
    ) -> Option<Item> {
        let column = self.puzzle?;
        let answers = || self.answer.is_some_and(|answer| !field::puzzles(line, fields, answer, settings).is_empty());
        let is_row = self.has_rows() && !self.after_gap && fields.len() <= self.width;
        let is_meant = is_row || !found.is_empty() || answers();
        let own = found.into_iter().find(|(at, _)| *at == column).map(|(_, one)| one);
        let puzzle = match own.or_else(|| field::typed_puzzle(line, fields, column)) {
            Some(puzzle) if is_meant || puzzle.is_ok() => puzzle,
            _ if is_meant => Err(field::spot(line, fields, column).error(Problem::MissingPuzzle)),
            _ => return None,
        };
        let answer = self.answer.zip(puzzle.as_ref().ok());
        let answer = answer.and_then(|(answer, puzzle)| field::answer(line, fields, answer, puzzle, settings));
        Some(Item { puzzle, answer, row: None })
    }
}

/// The runs of 81 names that count the cells: from 0, from 1, or by row and column as `r1c1` does.
fn cell_columns(names: &[&str]) -> Vec<Range<usize>> {
    let number = |name: &&str| name.matches(|c: char| c.is_ascii_digit()).collect::<String>().parse().ok();
    let numbers: Vec<Option<usize>> = names.iter().map(number).collect();
    let counts = |run: &[Option<usize>]| {
        let is =
            |number: &dyn Fn(usize) -> usize| run.iter().enumerate().all(|(cell, &seen)| seen == Some(number(cell)));
        let first = run[0].unwrap_or(0).min(81);
        is(&|cell| first + cell) || (matches!(first, 0 | 11) && is(&|cell| first + cell / 9 * 10 + cell % 9))
    };
    let (mut spans, mut start) = (Vec::new(), 0);
    while let Some(offset) = numbers[start..].windows(81).position(counts) {
        start += offset + 81;
        spans.push(start - 81..start);
    }
    spans
}
