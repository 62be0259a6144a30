//! Gathers rows until it is clear where their grids end.

use super::layout;
use super::row::TextRow;

/// An unbroken run of rows is cut after about this many cells, so that memory stays bounded.
const MAX_TOKENS: usize = 400_000;

#[derive(Default)]
pub(super) struct Block {
    rows: Vec<TextRow>,
    /// The rows that are not empty.
    used: usize,
    tokens: usize,
    /// How many rows came before the last blank line.
    before_gap: usize,
}

impl Block {
    pub(super) fn is_empty(&self) -> bool {
        self.used == 0
    }

    /// Whether the rows so far make whole grids, whatever follows.
    pub(super) fn is_whole(&self) -> bool {
        !self.is_empty() && self.used.is_multiple_of(9) && !self.has_heading()
    }

    /// Whether a grid is under way.
    pub(super) fn is_partial(&self) -> bool {
        !self.is_empty() && self.used < 9 && self.rows.len() < 9
    }

    /// Adds a row, and gives back the earlier rows if it shows that they stand apart.
    pub(super) fn push(&mut self, row: TextRow) -> Vec<TextRow> {
        if row.is_empty() && self.rows.len() >= 9 && self.rows[self.rows.len() - 9..].iter().all(TextRow::is_empty) {
            return Vec::new();
        }
        let full = self.tokens > MAX_TOKENS && (self.used.is_multiple_of(9) || self.tokens > 2 * MAX_TOKENS);
        let mut ended = if full { self.take() } else { Vec::new() };
        self.add(row);
        // Blank lines may part the bands of a grid, but rows that would overfill it start the next.
        if self.before_gap > 0 && self.used > self.capacity() {
            let before_gap = self.before_gap;
            ended = self.take();
            ended.split_off(before_gap).into_iter().for_each(|row| self.add(row));
        }
        ended
    }

    /// Notes a blank line, and gives back the rows if it ends them.
    pub(super) fn gap(&mut self) -> Vec<TextRow> {
        let double_spaced = self.before_gap + 1 == self.rows.len();
        if self.is_empty() || self.used >= self.capacity() || (self.used >= 8 && self.rows.len() >= 9 && !double_spaced)
        {
            return self.take();
        }
        self.before_gap = self.rows.len();
        Vec::new()
    }

    /// Notes a rule. An empty first row above one is the header that a Markdown table must have.
    pub(super) fn rule(&mut self) {
        if self.is_empty() && self.rows.len() == 1 {
            self.take();
        }
    }

    pub(super) fn take(&mut self) -> Vec<TextRow> {
        std::mem::take(self).rows
    }

    fn add(&mut self, row: TextRow) {
        self.used += usize::from(!row.is_empty());
        self.tokens += row.tokens.len();
        self.rows.push(row);
    }

    fn has_heading(&self) -> bool {
        self.rows.iter().find(|row| !row.is_empty()).is_some_and(layout::is_heading)
    }

    fn capacity(&self) -> usize {
        9 + usize::from(self.has_heading())
    }
}
