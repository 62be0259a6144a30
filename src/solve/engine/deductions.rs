//! The deductions, on words laid out as in [`bitboard`](super::bitboard). No rule has a branch, and no lane sees another.
//!
//! Together they find naked and hidden singles and all locked candidates. Each only removes candidates, and removes
//! no fewer when others have gone, so a position that has a solution settles to the same board in any order.

use super::bitboard::EACH_BOX;
use super::words::Word;

/// The top row of each box.
const TOP_ROW: u32 = 0o007 * EACH_BOX;
/// The left column of each box.
const LEFT_COLUMN: u32 = 0o111 * EACH_BOX;

/// All the cells of each box in which `word` has none.
#[inline(always)]
fn empty_boxes<W: Word>(word: W) -> W {
    let spare = W::splat(EACH_BOX << 9);
    let unborrowed = (spare - word) & spare;
    unborrowed - (unborrowed >> 9)
}

/// Naked singles: where the digit is a cell's last candidate, it leaves the rest of the box.
#[inline(always)]
pub(super) fn place_singles<W: Word>(word: W, singles: W) -> W {
    word & (empty_boxes(word & singles) | singles)
}

/// Hidden singles: the cells that are the digit's last place in their box.
#[inline(always)]
pub(super) fn last_places<W: Word>(word: W) -> W {
    word & empty_boxes(word & (word - W::splat(EACH_BOX)))
}

/// The columns in which the digit may stand, as the top row of each box.
#[inline(always)]
fn columns<W: Word>(word: W) -> W {
    (word | word >> 3 | word >> 6) & W::splat(TOP_ROW)
}

/// The columns in which the digit has no place in any band.
#[inline(always)]
pub(super) fn empty_columns<W: Word>(all_bands: W) -> W {
    W::splat(TOP_ROW).without(columns(all_bands))
}

/// The rule of columns, for a digit's three bands.
#[inline(always)]
pub(super) fn keep_free_columns<W: Word>([top, middle, bottom]: [W; 3]) -> [W; 3] {
    let rings = [column_ring(top), column_ring(middle), column_ring(bottom)];
    [
        top & free_columns(rings[1], rings[2]),
        middle & free_columns(rings[2], rings[0]),
        bottom & free_columns(rings[0], rings[1]),
    ]
}

/// Each box's three columns twice over, so that a shift rotates them.
#[inline(always)]
pub(super) fn column_ring<W: Word>(word: W) -> W {
    let columns = columns(word);
    columns | columns << 3
}

/// The three boxes of a stack put a digit in three different columns. Given the [`column_ring`]s of two bands, these
/// are the cells of the third band that leave them a column each.
#[inline(always)]
pub(super) fn free_columns<W: Word>(one: W, other: W) -> W {
    (((one & other >> 1 | one >> 1 & other) >> 1) & W::splat(TOP_ROW)) * 0o111
}

/// The three boxes of a band put a digit in three different rows. Keeps the rows of each box that leave the other two
/// a row each, and so empties a word that has no such layout.
///
/// A row of a box needs one bit of its three, so up to three words share the work, one in each column.
#[inline(always)]
pub(super) fn keep_free_rows<W: Word>(words: &mut [W]) {
    let mut rows = W::splat(0);
    for (column, &word) in words.iter().enumerate() {
        let low = W::splat(3 * LEFT_COLUMN);
        let occupied = (((word & low) + low) | word) & W::splat(4 * LEFT_COLUMN);
        rows = rows | occupied >> (2 - column as u32);
    }
    let below = next_row(rows);
    let free = next_box(next_row(rows & next_box(below) | below & next_box(rows)));
    for (column, word) in words.iter_mut().enumerate() {
        *word = *word & ((free >> column as u32 & W::splat(LEFT_COLUMN)) * 0o007);
    }
}

#[inline(always)]
fn next_row<W: Word>(word: W) -> W {
    word >> 3 & W::splat(0o077 * EACH_BOX) | word << 6 & W::splat(0o700 * EACH_BOX)
}

/// Leaves rubbish in the top two bits.
#[inline(always)]
fn next_box<W: Word>(word: W) -> W {
    word >> 10 | word << 20
}

/// The cells that have at least one, two and three candidates.
#[derive(Clone, Copy)]
pub(super) struct Census<W> {
    pub one: W,
    pub two: W,
    pub three: W,
}

impl<W: Word> Census<W> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { one: W::splat(0), two: W::splat(0), three: W::splat(0) }
    }

    #[inline(always)]
    pub fn count(&mut self, word: W) {
        self.three = self.three | self.two & word;
        self.two = self.two | self.one & word;
        self.one = self.one | word;
    }
}
