//! The puzzle as a formula: a variable for each candidate, and groups of them of which exactly one is true.
//!
//! A group of k variables stands for one clause "at least one", and k(k − 1)/2 clauses "not both".

use crate::{Candidate, Digit, Grid, House, HouseKind};

pub(super) struct Formula {
    pub variables: Vec<Candidate>,
    /// At index k, the groups of k variables, end to end.
    pub groups: [Vec<u16>; 10],
}

impl Formula {
    /// For a grid that has a solution. Only the givens remove candidates.
    pub fn new(grid: &Grid) -> Self {
        let open = !grid.filled();
        let candidates =
            |cell: crate::Cell| (!grid.digits_in(cell.peers())).iter().map(move |digit| Candidate::new(cell, digit));
        let variables: Vec<_> = open.iter().flat_map(candidates).collect();
        let mut groups: [Vec<u16>; 10] = Default::default();
        let mut add_group = |belongs: &dyn Fn(&Candidate) -> bool| {
            let members: Vec<_> =
                (0..).zip(&variables).filter(|(_, one)| belongs(one)).map(|(index, _)| index).collect();
            groups[members.len()].extend(members);
        };
        for cell in open.iter() {
            add_group(&|one| one.cell == cell);
        }
        for house in House::all() {
            for digit in Digit::all() {
                add_group(&|one| one.digit == digit && house.cells().contains(one.cell));
            }
        }
        Self { variables, groups }
    }

    pub fn clause_count(&self) -> usize {
        (1..10).map(|size| self.groups[size].len() / size * clauses_in_group(size)).sum()
    }

    /// The variables of the box that has most.
    pub fn busiest_box(&self) -> (House, Vec<usize>) {
        let inside = |house: House| {
            (0..self.variables.len()).filter(move |&index| house.cells().contains(self.variables[index].cell))
        };
        let boxes = (0..9).map(|index| House::of(HouseKind::Box, index));
        let house = boxes.max_by_key(|&house| inside(house).count()).unwrap_or(House::of(HouseKind::Box, 0));
        (house, inside(house).collect())
    }
}

pub(super) const fn clauses_in_group(size: usize) -> usize {
    1 + size * (size - 1) / 2
}
