//! Grids and paragraphs as lines of text.

use super::board::{Board, Flag, Ink, Square};
use crate::Cell;

/// The columns that a grid takes.
pub(crate) const GRID_WIDTH: usize = 31;
pub(crate) const GUTTER: usize = 3;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Style {
    Strong,
    Faint,
    Found,
    Entry,
    Warning,
    Wrong,
    Evidence,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Terminal {
    pub(crate) colour: bool,
    pub(crate) width: usize,
}

impl Terminal {
    pub(crate) fn paint(&self, style: Style, text: &str) -> String {
        // The terminal's own palette, so that light and dark themes both stay readable.
        let code = match style {
            Style::Strong => "1",
            Style::Faint => "2",
            Style::Found => "1;32",
            Style::Entry => "36",
            Style::Warning => "1;33",
            Style::Wrong => "1;31",
            Style::Evidence => "1;36",
        };
        if self.colour { format!("\x1b[{code}m{text}\x1b[0m") } else { text.to_owned() }
    }

    /// A grid with its boxes ruled. The texts of one column's cells must be equally wide.
    pub(crate) fn ruled(&self, cell: impl Fn(Cell) -> String) -> Vec<String> {
        let stacks = |row: usize| {
            [0, 3, 6].map(|first| [0, 1, 2].map(|offset| cell(Cell::at(9 * row + first + offset))).concat())
        };
        let dashes = stacks(0).map(|stack| "─".repeat(visible_width(&stack)));
        let rule = |[left, middle, right]: [&str; 3]| {
            self.paint(Style::Faint, &format!("{left}{}{right}", dashes.join(middle)))
        };
        let bar = self.paint(Style::Faint, "│");
        let mut lines = vec![rule(["┌", "┬", "┐"])];
        for row in 0..9 {
            lines.push(format!("{bar}{}{bar}", stacks(row).join(&bar)));
            match row {
                2 | 5 => lines.push(rule(["├", "┼", "┤"])),
                8 => lines.push(rule(["└", "┴", "┘"])),
                _ => {}
            }
        }
        lines
    }

    pub(crate) fn board(&self, board: &Board) -> Vec<String> {
        let bracket_givens = self.brackets_givens(board);
        self.ruled(|cell| self.square(board.square(cell), bracket_givens))
    }

    /// A grid of candidates as players exchange them: each cell's digit, or else its pencil marks.
    pub(crate) fn marks(&self, board: &Board) -> Vec<String> {
        self.ruled(|cell| {
            let [_, column, _] = cell.houses();
            let width = column.cells().iter().map(|other| board.square(other).marks.len()).fold(1, usize::max);
            let Square { digit, marks, .. } = board.square(cell);
            match digit {
                Some((digit, _)) => self.paint(Style::Strong, &format!(" {:width$} ", digit.to_string())),
                None => format!(" {:width$} ", marks.iter().map(|digit| digit.to_string()).collect::<String>()),
            }
        })
    }

    /// Without colour, only brackets can tell the givens from the digits found.
    pub(crate) fn brackets_givens(&self, board: &Board) -> bool {
        !self.colour && board.has_ink(Ink::Found)
    }

    pub(crate) fn square(&self, square: Square, bracket_givens: bool) -> String {
        let (open, close, style) = match square.digit {
            Some((_, Ink::Given)) if bracket_givens => ('[', ']', None),
            Some((_, Ink::Given)) => (' ', ' ', None),
            Some((_, Ink::Entry)) => ('(', ')', Some(Style::Entry)),
            Some((_, Ink::Found)) => (' ', ' ', Some(Style::Found)),
            None => (' ', ' ', Some(Style::Faint)),
        };
        let face = square.digit.map_or("·".to_owned(), |(digit, _)| digit.to_string());
        let text = format!("{open}{face}{}", square.flag.map_or(close, Flag::symbol));
        match square.flag.map(flag_style).or(style) {
            Some(style) => self.paint(style, &text),
            None => text,
        }
    }

    /// `right` beside a grid, or under it where the terminal is too narrow for both.
    pub(crate) fn beside(&self, grid: &[String], right: &[String]) -> Vec<String> {
        if !self.has_two_columns() {
            return [grid, right].concat();
        }
        let line = |index: usize| {
            let left = grid.get(index).map_or("", String::as_str);
            let padding = (GRID_WIDTH + GUTTER).saturating_sub(visible_width(left));
            format!("{left}{:padding$}{}", "", right.get(index).map_or("", String::as_str)).trim_end().to_owned()
        };
        (0..grid.len().max(right.len())).map(line).collect()
    }

    /// The columns left for what [`Self::beside`] puts on the right.
    pub(crate) fn width_beside(&self) -> usize {
        if self.has_two_columns() { self.width - GRID_WIDTH - GUTTER } else { self.width }
    }

    fn has_two_columns(&self) -> bool {
        self.width >= 2 * GRID_WIDTH + GUTTER
    }
}

pub(crate) fn flag_style(flag: Flag) -> Style {
    if flag == Flag::Wrong { Style::Wrong } else { Style::Warning }
}

fn visible_width(line: &str) -> usize {
    let mut pieces = line.split('\x1b');
    let first = pieces.next();
    first
        .into_iter()
        .chain(pieces.filter_map(|piece| Some(piece.split_once('m')?.1)))
        .map(|text| text.chars().count())
        .sum()
}

/// Breaks text at plain spaces. A paragraph keeps its indent on every line.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let words = paragraph.trim_start_matches(' ');
        let indent = &paragraph[..paragraph.len() - words.len()];
        let mut line = indent.to_owned();
        for word in words.split(' ') {
            if line.len() > indent.len() {
                if visible_width(&line) + 1 + visible_width(word) > width {
                    lines.push(std::mem::replace(&mut line, indent.to_owned()));
                } else {
                    line.push(' ');
                }
            }
            line.push_str(word);
        }
        lines.push(line);
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_indents_and_no_break_spaces() {
        assert_eq!(wrap("un deux\u{a0}: trois\n  é é é é", 7), ["un", "deux\u{a0}:", "trois", "  é é é", "  é"]);
    }

    #[test]
    fn colour_takes_no_room_in_the_layout() {
        let terminal = Terminal { colour: true, width: 80 };
        let grid = terminal.board(&Board::of(&crate::Grid::EMPTY.into()));
        assert!(terminal.beside(&grid, &grid).iter().all(|line| visible_width(line) == 2 * GRID_WIDTH + GUTTER));
    }
}
