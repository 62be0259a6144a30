//! The least form of a grid, built three cells at a time from all the arrangements that tie so far.
//!
//! Columns that have been blank in every row so far are left *loose*: their order is settled by the first row that
//! tells them apart. So a puzzle keeps a few dozen arrangements alive, of the 3,359,232 that there are.

use crate::Grid;

/// The orders of three things: first those that move only the first one, then only the first two.
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [1, 0, 2], [0, 2, 1], [2, 0, 1], [1, 2, 0], [2, 1, 0]];
/// How many of those orders there are, by the number of loose columns.
const ORDER_COUNTS: [usize; 4] = [1, 1, 2, 6];

/// The grid's rows, then its columns.
type Lines = [[u8; 9]; 18];

#[derive(Clone, Copy)]
struct Stack {
    columns: [u8; 3],
    /// How many of them are loose. Those come first, and a stack with three is loose among the stacks.
    loose: u8,
}

/// A way to arrange the grid, as far as it is settled.
#[derive(Clone, Copy)]
struct Arrangement {
    /// The line that makes the current row, and a bit for each line taken so far.
    line: usize,
    taken: u32,
    stacks: [Stack; 3],
    /// Each digit's new name, or 0 before it is first met.
    names: [u8; 10],
    named: u8,
}

/// The arrangements that give the least three cells.
struct Ties {
    cells: u32,
    arrangements: Vec<Arrangement>,
}

/// The least of all the grids that Sudoku's symmetries make of this one, as 81 digits with 0 for a blank ("minlex").
///
/// The symmetries rename the digits, transpose, and reorder bands, stacks and the lines within them. Two grids have the
/// same form exactly when one is a [`disguise`](super::disguise) of the other. A grid whose digits clash has none.
pub fn canonical(grid: &Grid) -> Option<Grid> {
    let lines = lines(grid)?;
    let stacks = [0, 3, 6].map(|first| Stack { columns: [first, first + 1, first + 2], loose: 3 });
    let mut alive = vec![Arrangement { line: 0, taken: 0, stacks, names: [0; 10], named: 0 }];
    let mut ties = Ties { cells: u32::MAX, arrangements: Vec::with_capacity(64) };
    let mut least = [0; 81];
    for (index, cells) in least.chunks_exact_mut(3).enumerate() {
        let (row, place) = (index / 3, index % 3);
        for arrangement in alive.drain(..) {
            let mut choices = if place == 0 { arrangement.next_lines(row) } else { 1 << arrangement.line };
            while choices != 0 {
                let line = choices.trailing_zeros() as usize;
                choices &= choices - 1;
                let taken = arrangement.taken | 1 << line;
                Arrangement { line, taken, ..arrangement }.choose_stack(place, &lines[line], &mut ties);
            }
        }
        cells.copy_from_slice(&std::mem::replace(&mut ties.cells, u32::MAX).to_be_bytes()[1..]);
        std::mem::swap(&mut alive, &mut ties.arrangements);
    }
    Some(Grid::from_valid_values(least))
}

/// There are none if digits clash: such a grid could tie in millions of ways.
fn lines(grid: &Grid) -> Option<Lines> {
    let (mut lines, mut seen, mut twice) = ([[0; 9]; 18], [0u16; 27], 0);
    for (index, &value) in grid.values().iter().enumerate() {
        let (row, column) = (index / 9, index % 9);
        (lines[row][column], lines[9 + column][row]) = (value, value);
        for house in [row, 9 + column, 18 + row / 3 * 3 + column / 3] {
            twice |= seen[house] & 1 << value;
            seen[house] |= 1 << value;
        }
    }
    (twice <= 1).then_some(lines)
}

impl Arrangement {
    /// A bit for each line that may make this row.
    fn next_lines(&self, row: usize) -> u32 {
        let (first, count) = match row {
            0 => (0, 18),
            3 | 6 => (self.line / 9 * 9, 9),
            _ => (self.line / 3 * 3, 3),
        };
        (((1 << count) - 1) << first) & !self.taken
    }

    /// Tries each stack that may stand at `place`. Of the loose ones, a blank one beats the others.
    fn choose_stack(&self, place: usize, line: &[u8; 9], ties: &mut Ties) {
        let loose = self.stacks[place..].iter().take_while(|stack| stack.loose == 3).count();
        let is_blank = |&at: &usize| self.stacks[at].columns.iter().all(|&column| line[usize::from(column)] == 0);
        let choices = (place..place + loose).find(is_blank).map_or(place..place + loose.max(1), |at| at..at + 1);
        for choice in choices {
            let mut next = *self;
            next.stacks.swap(place, choice);
            next.order_columns(place, line, ties);
        }
    }

    /// Tries each order of the stack's loose columns that puts their blanks first. Those stay loose.
    fn order_columns(&self, place: usize, line: &[u8; 9], ties: &mut Ties) {
        let Stack { columns, loose } = self.stacks[place];
        let values = columns.map(|column| line[usize::from(column)]);
        let blanks = values[..usize::from(loose)].iter().filter(|&&value| value == 0).count();
        for order in &ORDERS[..ORDER_COUNTS[usize::from(loose)]] {
            if !order[..blanks].is_sorted() || order[..blanks].iter().any(|&at| values[at] != 0) {
                continue;
            }
            let mut next = *self;
            let cells = order.iter().fold(0, |cells, &at| cells << 8 | u32::from(next.name(values[at])));
            if cells < ties.cells {
                ties.cells = cells;
                ties.arrangements.clear();
            }
            if cells == ties.cells {
                next.stacks[place] = Stack { columns: order.map(|at| columns[at]), loose: blanks as u8 };
                ties.arrangements.push(next);
            }
        }
    }

    /// Digits are named in the order in which they are met.
    fn name(&mut self, value: u8) -> u8 {
        let name = &mut self.names[usize::from(value)];
        if value != 0 && *name == 0 {
            self.named += 1;
            *name = self.named;
        }
        *name
    }
}
