//! Counts a classic grid's solutions without visiting them.
//!
//! All that one band sees of the others is which digits each box puts in each of its columns: the box's [`split`]. So
//! the count is a sum, over the ways to split the nine boxes so that each stack has full columns, of a product: the
//! ways to fill each [`band`] with its three splits. Those ways are worked out once and used thousands of times, which
//! leaves two multiplications for each way to split the boxes, and that stands for many solutions.

mod band;
mod split;

use self::band::Band;
use self::split::{BoxCandidates, Split, column_splits};
use crate::{Cell, Control, DigitSet, Grid, Stopped};

/// Terms added between two looks at the [`Control`]: about a millisecond's work.
const CHECK_EVERY: usize = 1 << 20;
/// About what it takes to fetch the bands' counts for a run of terms, in terms.
const COST_OF_A_RUN: usize = 256;

/// Raises `count` to the number of solutions or to `limit`. If it is stopped, `count` is a lower bound.
pub(super) fn count_by_bands(grid: &Grid, limit: u64, control: &Control, count: &mut u64) -> Result<(), Stopped> {
    let [upright, transposed] = [false, true].map(|transposed| Stack::all(grid, transposed));
    let terms = |stacks: &[Stack; 3]| stacks.iter().map(|stack| stack.ways.len() as u64).product::<u64>();
    let mut stacks = if terms(&upright) <= terms(&transposed) { upright } else { transposed };
    // The longest loop goes innermost.
    stacks.sort_by_key(|stack| stack.ways.len());
    let mut bands =
        [0, 1, 2].map(|band| Band::new(stacks.each_ref().map(|stack| (&stack.boxes[band], &stack.splits[band][..]))));
    let [outer, middle, inner] = &stacks;
    let (mut total, mut work) = (0_u64, 0);
    for (first, second) in outer.ways.iter().flat_map(|first| middle.ways.iter().map(move |second| (first, second))) {
        work += COST_OF_A_RUN + inner.ways.len();
        if work >= CHECK_EVERY {
            work = 0;
            control.check()?;
        }
        let [top, centre, bottom] = &mut bands;
        let Some(top) = top.fillings(first[0], second[0]) else { continue };
        let Some(centre) = centre.fillings(first[1], second[1]) else { continue };
        let Some(bottom) = bottom.fillings(first[2], second[2]) else { continue };
        let at = |fillings: &[u16], split: u16| u64::from(fillings[usize::from(split)]);
        let sum = inner.ways.iter().map(|third| at(top, third[0]) * at(centre, third[1]) * at(bottom, third[2])).sum();
        total = total.saturating_add(sum).min(limit);
        *count = total.max(*count);
        if total == limit {
            break;
        }
    }
    Ok(())
}

/// Three boxes, one above another.
struct Stack {
    boxes: [BoxCandidates; 3],
    /// The splits into columns that each box allows.
    splits: [Vec<Split>; 3],
    /// Each choice of a split for each box, by its index, that gives every column every digit.
    ways: Vec<[u16; 3]>,
}

impl Stack {
    fn all(grid: &Grid, transposed: bool) -> [Self; 3] {
        let candidates = |row: usize, column: usize| {
            let cell = Cell::at(if transposed { 9 * column + row } else { 9 * row + column });
            (grid.get(cell).map_or(DigitSet::ALL, DigitSet::of) - grid.digits_in(cell.peers())).bits()
        };
        let box_at =
            |top: usize, left: usize| [0, 1, 2].map(|column| [0, 1, 2].map(|row| candidates(top + row, left + column)));
        [0, 3, 6].map(|left| Self::new([0, 3, 6].map(|top| box_at(top, left))))
    }

    fn new(boxes: [BoxCandidates; 3]) -> Self {
        let splits = boxes.each_ref().map(column_splits);
        let mut bottom_indices = vec![None; Split::KEYS];
        (0..).zip(&splits[2]).for_each(|(index, split)| bottom_indices[split.key()] = Some(index));
        let mut ways = Vec::new();
        for (top_index, top) in (0..).zip(&splits[0]) {
            for (middle_index, &middle) in (0..).zip(&splits[1]) {
                if let Some(bottom_index) = top.third(middle).and_then(|bottom| bottom_indices[bottom.key()]) {
                    ways.push([top_index, middle_index, bottom_index]);
                }
            }
        }
        Self { boxes, splits, ways }
    }
}
