//! Rules in the form that the search reads: flat tables over numbered cells.

use super::implied::{Equation, Reach, implied_sums};
use crate::rules::{CellSet, Rules};

/// A set of units and balances. Each has the bit of its number modulo 128, the units first.
pub(super) type Agenda = u128;

/// Cells in which no digit repeats: a house, a cage, or cells of one house whose sum is implied.
pub(super) struct Unit {
    pub cells: [u16; 16],
    pub len: usize,
    /// Its bit of an [`Agenda`], unless something else shares that bit.
    pub own_bit: Agenda,
    pub sum: Option<i32>,
}

/// A cell's place in a unit.
#[derive(Clone, Copy, Default)]
pub(super) struct Link {
    pub unit: u16,
    pub place: u16,
}

/// An [`Equation`] over numbered cells.
pub(super) struct Balance {
    /// Each cell, and whether it is subtracted.
    pub terms: Vec<(u16, bool)>,
    pub total: i32,
}

/// A cell's number is its place in a grid's text, so a samurai has cells that are in no unit.
pub(super) struct Model {
    pub size: usize,
    pub digits: u16,
    pub units: Vec<Unit>,
    pub balances: Vec<Balance>,
    pub has_sums: bool,
    /// Each cell's units, which are revised whenever it loses a candidate.
    pub units_of: Vec<Agenda>,
    /// Each cell's balances. They seldom bite before that, so they are revised only when it is left with one digit.
    pub balances_of: Vec<Agenda>,
    links: Vec<Link>,
    link_starts: Vec<u32>,
    /// For each two units, the places of the first that lie in the second.
    overlaps: Vec<u16>,
}

impl Model {
    pub fn new(rules: &Rules, reach: Reach) -> Self {
        let side = usize::from(rules.side());
        let numbers = |cells: CellSet| cells.iter().map(|cell| (cell.row_index() * side + cell.column_index()) as u16);
        let unit = |members: CellSet, sum| {
            let mut unit = Unit { cells: [0; 16], len: 0, sum, own_bit: 0 };
            for (to, cell) in unit.cells.iter_mut().zip(numbers(members)) {
                *to = cell;
                unit.len += 1;
            }
            unit
        };
        let mut units = Vec::with_capacity(rules.houses().len() + 2 * rules.cages().len());
        units.extend(rules.houses().map(|house| unit(rules.cells_of(house), None)));
        units.extend(rules.cages().iter().map(|cage| unit(cage.cells(), cage.sum().map(i32::from))));
        let mut balances = Vec::new();
        for Equation { added, subtracted, total, distinct } in implied_sums(rules, reach) {
            if distinct {
                units.push(unit(added, Some(total)));
            } else {
                let terms =
                    numbers(added).map(|cell| (cell, false)).chain(numbers(subtracted).map(|cell| (cell, true)));
                balances.push(Balance { terms: terms.collect(), total });
            }
        }
        let mut model = Self {
            size: rules.size().into(),
            digits: rules.digits().bits(),
            units_of: vec![0; side * side],
            balances_of: vec![0; side * side],
            has_sums: rules.cages().iter().any(|cage| cage.sum().is_some()),
            links: Vec::new(),
            link_starts: vec![0; side * side + 1],
            overlaps: vec![0; units.len().pow(2)],
            units,
            balances,
        };
        model.link();
        model
    }

    fn link(&mut self) {
        let Self { units, balances, units_of, links, link_starts, overlaps, balances_of, .. } = self;
        units.iter().flat_map(Unit::cells).for_each(|&cell| link_starts[usize::from(cell)] += 1);
        let mut total = 0;
        for start in link_starts.iter_mut() {
            total += *start;
            *start = total;
        }
        links.resize(total as usize, Link::default());
        let all = units.len() + balances.len();
        for (number, unit) in units.iter_mut().enumerate().rev() {
            let bit: Agenda = 1 << (number % 128);
            unit.own_bit = if number % 128 + 128 < all { 0 } else { bit };
            for (place, &cell) in unit.cells().iter().enumerate() {
                let start = &mut link_starts[usize::from(cell)];
                *start -= 1;
                links[*start as usize] = Link { unit: number as u16, place: 1 << place };
                units_of[usize::from(cell)] |= bit;
            }
        }
        for (number, balance) in (units.len()..).zip(balances) {
            balance.terms.iter().for_each(|&(cell, _)| balances_of[usize::from(cell)] |= 1 << (number % 128));
        }
        for range in link_starts.windows(2) {
            let links = &links[range[0] as usize..range[1] as usize];
            for link in links {
                let row = &mut overlaps[usize::from(link.unit) * units.len()..];
                links.iter().for_each(|other| row[usize::from(other.unit)] |= link.place);
            }
        }
    }

    pub fn cell_count(&self) -> usize {
        self.units_of.len()
    }

    #[inline(always)]
    pub fn links(&self, cell: usize) -> &[Link] {
        &self.links[self.link_starts[cell] as usize..self.link_starts[cell + 1] as usize]
    }

    /// The places of `unit` that lie in `other`.
    #[inline(always)]
    pub fn overlap(&self, unit: usize, other: usize) -> u16 {
        self.overlaps[unit * self.units.len() + other]
    }
}

impl Unit {
    #[inline(always)]
    pub fn cells(&self) -> &[u16] {
        &self.cells[..self.len]
    }
}
