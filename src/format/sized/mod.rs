//! Plain lines and grids that are not classic: other sizes, samurai, and the regions of a jigsaw.
//!
//! Rows are held until their run ends. If they then make no such grid, they go on to the guesser.

mod puzzle;
mod signs;

use std::sync::Arc;

pub(super) use puzzle::word_puzzle;
use puzzle::{SAMURAI_CELLS, SAMURAI_SIDE};
use signs::{Sign, Signs, WIDEST};

use super::line::{Line, Spot};
use super::stage::{Flow, Stage, Surroundings};
use super::{ParseError, Problem, Settings, guess, regions};
use crate::rules::{Puzzle, Rules};

/// Room for the widest grid on one line, as numbers.
const MAX_LINE_BYTES: usize = 4 * WIDEST * WIDEST;
/// An unbroken run is cut after this many grids, so that memory stays bounded.
const MAX_GRIDS: usize = 20;
/// The cells in a row of a samurai that leaves its gaps empty.
const SAMURAI_ROWS: [usize; 3] = [9, 18, SAMURAI_SIDE];

#[derive(Default)]
pub(super) struct SizedGrids {
    /// The rows, with the rules and blank lines between them.
    lines: Vec<Arc<Line>>,
    rows: Vec<(Arc<Line>, Vec<Sign>)>,
}

/// The puzzle in the cells of a sheet, if they make a square of another size than nine.
#[cfg(feature = "spreadsheets")]
pub(super) fn of_cells(cells: &[&str], settings: &Settings) -> Option<Result<Puzzle, ParseError>> {
    puzzle::of_signs(&signs::of_fields(cells.iter().copied())?, settings)
}

fn start(line: &Arc<Line>) -> Spot {
    line.spot(line.text.trim_start())
}

fn item(line: &Arc<Line>, puzzle: Result<Puzzle, ParseError>) -> Flow {
    Flow::Item(puzzle.map_err(|error| start(line).locate(error)).into())
}

fn regions_flow<L: PartialEq>(line: &Arc<Line>, labels: &[L]) -> Option<Flow> {
    (labels.len() == 81 && regions::is_map(labels)).then(|| match Rules::jigsaw(labels) {
        Ok(rules) => Flow::Regions(start(line), rules),
        Err(error) => item(line, Err(error.into())),
    })
}

/// What a line holds by itself, other than a 4×4 puzzle, which may be a row of a 16×16.
fn whole_line(line: &Arc<Line>, signs: Option<&Signs>, settings: &Settings) -> Option<Flow> {
    let text = line.text.trim();
    if let Some(regions) =
        regions_flow(line, text.as_bytes()).filter(|_| text.bytes().all(|byte| byte.is_ascii_alphanumeric()))
    {
        return Some(regions);
    }
    let words = || text.split_whitespace().map(|word| word.trim_matches(['"', '\'', '`', ',', ';']));
    if words().any(|word| word.len() == 81 && word.contains(|c: char| matches!(c, '1'..='9'))) {
        return None;
    }
    let in_word = words().filter(|word| word.len() >= 36).find_map(|word| word_puzzle(word, settings));
    let spread = || {
        // Four classic grids in one list would make a square too.
        let Signs { signs, group } = signs.filter(|Signs { signs, .. }| signs.len() >= 36 && signs.len() != 4 * 81)?;
        let side = signs.len().isqrt();
        group.filter(|&group| side.is_multiple_of(group)).and_then(|_| puzzle::of_line(signs, settings))
    };
    in_word.or_else(spread).map(|puzzle| item(line, puzzle))
}

/// Nine cells are a classic row, unless they are written in letters.
fn is_classic_row(signs: &[Sign]) -> bool {
    signs.len() == 9 && signs.iter().any(|sign| matches!(sign, Sign::Number(1..)))
}

impl SizedGrids {
    fn first_width(&self) -> usize {
        self.rows.first().map_or(0, |(_, signs)| signs.len())
    }

    fn may_be_samurai(&self) -> bool {
        SAMURAI_ROWS[1..].contains(&self.first_width())
    }

    fn starts_run(Signs { signs, group }: &Signs) -> bool {
        let in_letters = || !is_classic_row(signs) && signs.iter().any(|sign| sign.is_beyond_nine());
        (4..=WIDEST).contains(&signs.len()) && group.is_some() && (signs.len() != 9 || in_letters())
    }

    fn continues_run(&self, signs: &[Sign]) -> bool {
        let width = self.first_width();
        let slips = if width >= 12 { 2 } else { 1 };
        (self.may_be_samurai() && SAMURAI_ROWS.contains(&signs.len()))
            || (width > 0
                && signs.len().abs_diff(width) <= slips
                && !is_classic_row(signs)
                && (signs.len() == 9) == (width == 9))
    }

    /// The width that most rows have.
    fn width(&self) -> usize {
        let mut widths: Vec<usize> = self.rows.iter().map(|(_, signs)| signs.len()).collect();
        widths.sort_unstable();
        widths.get(widths.len() / 2).copied().unwrap_or(0)
    }

    /// How many rows make one grid.
    fn height(&self) -> usize {
        if self.may_be_samurai() { SAMURAI_SIDE } else { self.width() }
    }

    fn has_whole_grids(&self) -> bool {
        !self.rows.is_empty() && self.rows.len().is_multiple_of(self.height())
    }

    fn signs_of(rows: &[(Arc<Line>, Vec<Sign>)]) -> Vec<Sign> {
        rows.iter().flat_map(|(_, signs)| signs).copied().collect()
    }

    fn is_list_of_4x4(&self) -> bool {
        let small = self.rows.iter().filter(|(_, signs)| signs.len() == 16 && puzzle::suits(signs, 4));
        small.count() * 4 > self.rows.len() * 3
    }

    fn list_of_4x4(&self, settings: &Settings) -> Vec<Flow> {
        let flow = |(line, signs): &(Arc<Line>, Vec<Sign>)| {
            let puzzle = puzzle::of_signs(signs, settings);
            item(line, puzzle.unwrap_or(Err(Problem::NotAPuzzle.into())))
        };
        self.rows.iter().map(flow).collect()
    }

    /// The grids that the rows make, with an error for each that has a slip.
    fn grids(&self, settings: &Settings) -> Option<Vec<Flow>> {
        let (size, all) = (self.width(), Self::signs_of(&self.rows));
        if self.may_be_samurai() && self.rows.len().is_multiple_of(SAMURAI_SIDE) && puzzle::suits(&all, 9) {
            let samurai = |rows: &[(Arc<Line>, Vec<Sign>)]| {
                let signs = Self::signs_of(rows);
                let expected = if self.first_width() == SAMURAI_SIDE { SAMURAI_SIDE.pow(2) } else { SAMURAI_CELLS };
                let length = crate::rules::GridError::Length { expected, found: signs.len() };
                item(&rows[0].0, puzzle::of_signs(&signs, settings).unwrap_or(Err(length.into())))
            };
            return Some(self.rows.chunks(SAMURAI_SIDE).map(samurai).collect());
        }
        if let Some(regions) = regions_flow(&self.rows.first()?.0, &all) {
            return Some(vec![regions]);
        }
        let count = self.rows.len();
        if count + 1 < size || !puzzle::suits(&all, size) || (size < 12 && settings.plain_rules(size).is_err()) {
            return None;
        }
        if !count.is_multiple_of(size) {
            let last = &self.rows[count.min(size + 1) - 1].0;
            let error = start(last).error(Problem::SizedRowCount { size, found: count });
            return (size != 9).then(|| vec![Flow::Item(error.into())]);
        }
        let grid = |rows: &[(Arc<Line>, Vec<Sign>)]| match rows.iter().find(|(_, signs)| signs.len() != size) {
            Some((line, signs)) => Some(item(line, Err(Problem::SizedRowLength { size, found: signs.len() }.into()))),
            None => Some(item(&rows[0].0, puzzle::of_signs(&Self::signs_of(rows), settings)?)),
        };
        self.rows.chunks(size).map(grid).collect()
    }
}

impl Stage for SizedGrids {
    fn read(&mut self, line: Arc<Line>, around: Surroundings, out: &mut Vec<Flow>) {
        let (settings, text) = (around.settings, line.text.trim());
        let is_text = !around.in_brackets && text.len() <= MAX_LINE_BYTES && !guess::is_comment(text);
        let signs = is_text.then(|| signs::of_line(&line.text)).flatten();
        let is_row =
            signs.as_ref().is_some_and(|signs| signs.signs.len() == self.first_width() && !text.contains(['-', '=']));
        if !self.rows.is_empty() && is_text && !is_row && (text.is_empty() || guess::is_rule(text)) {
            self.lines.push(line);
            let is_over =
                self.lines[self.lines.len() - 1].text.trim().is_empty() && self.rows.len() + 1 >= self.height();
            let parts_bands = self.rows.len() + 1 == self.height() && self.lines.len() > 2 * self.rows.len() - 1;
            if (is_over && !parts_bands) || self.lines.len() > 4 * MAX_GRIDS * WIDEST {
                self.flush(settings, out);
            }
            return;
        }
        let whole = is_text.then(|| whole_line(&line, signs.as_ref(), settings)).flatten();
        let continues = signs.as_ref().is_some_and(|signs| self.continues_run(&signs.signs));
        if whole.is_some()
            || !continues
            || self.rows.len() == MAX_GRIDS * self.first_width().max(SAMURAI_SIDE * usize::from(self.may_be_samurai()))
        {
            self.flush(settings, out);
        }
        match (whole, signs) {
            (Some(flow), _) => out.push(flow),
            (_, Some(signs)) if !self.rows.is_empty() || (Self::starts_run(&signs) && !guess::is_rule(text)) => {
                self.lines.push(Arc::clone(&line));
                self.rows.push((line, signs.signs));
            }
            _ => out.push(Flow::Line(line)),
        }
    }

    fn flush(&mut self, settings: &Settings, out: &mut Vec<Flow>) {
        if self.is_idle() {
            return;
        }
        let run = std::mem::take(self);
        match run.is_list_of_4x4().then(|| run.list_of_4x4(settings)).or_else(|| run.grids(settings)) {
            Some(flows) => {
                let gap = run.lines.last().filter(|last| last.text.trim().is_empty());
                out.extend(flows.into_iter().chain(gap.cloned().map(Flow::Line)));
            }
            None => out.extend(run.lines.into_iter().map(Flow::Line)),
        }
    }

    fn is_idle(&self) -> bool {
        self.rows.is_empty()
    }

    fn is_complete(&self) -> bool {
        let is_labelled_classic = matches!(self.first_width(), 10 | 11) && self.rows.len() >= 9;
        self.has_whole_grids() || is_labelled_classic || self.is_list_of_4x4()
    }
}
