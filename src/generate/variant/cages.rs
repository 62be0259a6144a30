//! A board cut into cages, and the changes that make it easier or harder.
//!
//! Each cage is in one piece and repeats no digit of the solution. Cages change only by [`Cages::join`] and
//! [`Cages::dissolve`], which do the same at every image of a cell, so they keep the symmetry.

use crate::generate::Symmetry;
use crate::random::Random;
use crate::rules::{Cage, Cell, CellSet, Grid, Rules};

/// A cage of one cell is a given in disguise, so it costs more than any sum can tell.
const COST_OF_A_LONE_CELL: f32 = 10.0;

#[derive(Clone)]
pub(super) struct Cages<'a> {
    rules: &'a Rules,
    solution: &'a Grid,
    symmetry: Symmetry,
    /// The sizes from which a new cage draws its own, the largest last.
    sizes: &'a [usize],
    cages: Vec<CellSet>,
}

impl<'a> Cages<'a> {
    pub fn random(
        rules: &'a Rules,
        solution: &'a Grid,
        symmetry: Symmetry,
        sizes: &'a [usize],
        random: &mut Random,
    ) -> Self {
        let mut cages =
            Self { rules, solution, symmetry, sizes, cages: rules.cells().iter().map(CellSet::of).collect() };
        cages.grow(rules.cells(), random);
        cages
    }

    /// With their sums, in reading order.
    pub fn summed(&self) -> Vec<Cage> {
        let mut cages = self.cages.clone();
        cages.sort_by_key(|cage| cage.first());
        cages.into_iter().map(|cells| Cage::new(cells, Some(self.solution.digits_in(cells).sum()))).collect()
    }

    pub fn lone_cells(&self) -> CellSet {
        self.cages.iter().filter_map(|cage| cage.first().filter(|_| cage.len() == 1)).collect()
    }

    /// Cuts the cages at and beside a cell anew, in the most telling of so many ways.
    pub fn recut(&mut self, cell: Cell, tries: usize, random: &mut Random) {
        let (mut cleared, own) = (self.clone(), self.cage_of(cell));
        let mut around: Vec<Cell> = (self.around(cell) - own).iter().collect();
        random.shuffle(&mut around);
        let free = around.iter().take(2).fold(cleared.dissolve(cell), |free, &beside| free | cleared.dissolve(beside));
        let regrown = (0..tries).map(|_| {
            let mut cages = cleared.clone();
            cages.grow(free, random);
            (cages.merit(), cages)
        });
        let changed = regrown.filter(|(_, cages)| cages.cage_of(cell) != own);
        if let Some((_, best)) = changed.max_by(|(one, _), (other, _)| one.total_cmp(other)) {
            *self = best;
        }
    }

    /// Makes a cell a cage of its own.
    pub fn isolate(&mut self, cell: Cell, random: &mut Random) {
        let free = self.dissolve(cell) - self.images(cell).collect();
        self.grow_within(free, random);
    }

    /// Joins the cage of a cell to the smallest beside it that it can.
    pub fn merge(&mut self, cell: Cell, random: &mut Random) {
        let mut around: Vec<Cell> = self.around(cell).iter().collect();
        random.shuffle(&mut around);
        around.sort_by_key(|&beside| self.cage_of(beside).len());
        // One more than a new cage may have, or a lone cell would often find no home.
        let largest = self.sizes.last().map_or(0, |largest| largest + 1);
        around.into_iter().any(|beside| self.join(cell, beside, largest));
    }

    /// Makes cages of cells that are each alone, and finds a home for those left over.
    fn grow(&mut self, free: CellSet, random: &mut Random) {
        self.grow_within(free, random);
        for cell in free {
            if self.cage_of(cell).len() == 1 {
                self.merge(cell, random);
            }
        }
    }

    /// Going in reading order leaves few cells walled in.
    fn grow_within(&mut self, mut free: CellSet, random: &mut Random) {
        while let Some(first) = free.first() {
            let size = self.sizes[random.below(self.sizes.len())];
            loop {
                let cage = self.cage_of(first);
                let beyond = |cell| (self.around(cell) & (free - cage)).iter().map(move |next| (cell, next));
                let mut edges: Vec<(Cell, Cell)> = cage.iter().flat_map(beyond).collect();
                random.shuffle(&mut edges);
                if cage.len() >= size || !edges.into_iter().any(|(cell, next)| self.join(cell, next, size)) {
                    free -= cage.iter().flat_map(|cell| self.images(cell)).collect();
                    break;
                }
            }
        }
    }

    /// Joins the cages of two cells, unless they are one already, or a cage would repeat a digit or grow too large.
    fn join(&mut self, one: Cell, other: Cell, largest: usize) -> bool {
        let mut joined: Vec<CellSet> = Vec::new();
        for (one, other) in self.images(one).zip(self.images(other)) {
            let mut cage = self.cage_of(one) | self.cage_of(other);
            cage = joined.extract_if(.., |earlier| earlier.intersects(cage)).fold(cage, |cage, earlier| cage | earlier);
            joined.push(cage);
        }
        let is_sound = |&cage: &CellSet| {
            // A cage with every digit has a sum that tells nothing.
            cage.len() <= largest.min(usize::from(self.rules.size()) - 1)
                && self.solution.digits_in(cage).len() == cage.len()
        };
        let joins = !self.cage_of(one).contains(other) && joined.iter().all(is_sound);
        if joins {
            self.cages.retain(|&cage| !joined.iter().any(|&larger| cage.intersects(larger)));
            self.cages.extend(joined);
        }
        joins
    }

    /// Leaves each cell of a cage alone, and returns them.
    fn dissolve(&mut self, cell: Cell) -> CellSet {
        let cells = self.images(cell).fold(CellSet::EMPTY, |cells, image| cells | self.cage_of(image));
        self.cages.retain(|cage| !cage.intersects(cells));
        self.cages.extend(cells.iter().map(CellSet::of));
        cells
    }

    /// Roughly how much the sums tell. One tells more the further it is from the middle, where most combinations lie.
    fn merit(&self) -> f32 {
        let size = f32::from(self.rules.size());
        let merit = |&cage: &CellSet| {
            let (cells, sum) = (cage.len() as f32, f32::from(self.solution.digits_in(cage).sum()));
            let (offset, variance) = (sum - cells * (size + 1.0) / 2.0, cells * (size - cells) * (size + 1.0) / 12.0);
            if cage.len() == 1 { -COST_OF_A_LONE_CELL } else { 1.0 + offset * offset / (2.0 * variance) }
        };
        self.cages.iter().map(merit).sum()
    }

    fn cage_of(&self, cell: Cell) -> CellSet {
        self.cages.iter().copied().find(|cage| cage.contains(cell)).unwrap_or(CellSet::of(cell))
    }

    /// The cells that share a side with this one.
    fn around(&self, cell: Cell) -> CellSet {
        let (row, column) = (cell.row(), cell.column());
        let beside = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)];
        beside.into_iter().filter_map(|(row, column)| Cell::new(row, column)).collect::<CellSet>() & self.rules.cells()
    }

    fn images(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.symmetry.images(cell, self.rules.side())
    }
}
