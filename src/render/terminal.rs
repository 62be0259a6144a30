//! A terminal's colours and columns.

use super::paragraph::visible_width;

/// The columns that text needs beside a grid: as many as a classic grid takes.
const NARROWEST_TEXT: usize = 31;
const GUTTER: usize = 3;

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

    /// `right` beside a grid, or under it where the terminal is too narrow for both.
    pub(crate) fn beside(&self, grid: &[String], right: &[String]) -> Vec<String> {
        if self.room_beside(grid).is_none_or(|room| room < widest(right)) {
            return [grid, right].concat();
        }
        let indent = widest(grid) + GUTTER;
        let line = |index: usize| {
            let left = grid.get(index).map_or("", String::as_str);
            let padding = indent - visible_width(left);
            format!("{left}{:padding$}{}", "", right.get(index).map_or("", String::as_str)).trim_end().to_owned()
        };
        (0..grid.len().max(right.len())).map(line).collect()
    }

    /// The columns for the text that [`Self::beside`] puts with a grid.
    pub(crate) fn width_beside(&self, grid: &[String]) -> usize {
        self.room_beside(grid).unwrap_or(self.width)
    }

    fn room_beside(&self, grid: &[String]) -> Option<usize> {
        self.width.checked_sub(widest(grid) + GUTTER).filter(|&room| room >= NARROWEST_TEXT)
    }
}

fn widest(lines: &[String]) -> usize {
    lines.iter().map(|line| visible_width(line)).max().unwrap_or(0)
}
