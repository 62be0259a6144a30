//! Sums that follow from the cages: innies and outies.
//!
//! Houses that share no cell add up to a known total. Take away the cages that lie in such an area, and the cells left
//! have a known sum. A cage that crosses the border can be left, or be taken away and its outer cells be subtracted.

use crate::rules::{CellSet, HouseKind, Rules};

/// The search gains little from more equations than this, and pays for each at every guess.
const MOST_EQUATIONS: usize = 128;

/// How far to look for equations.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    /// The most cells in an equation, up to 16.
    pub cells: usize,
    /// The most rows or columns in an area.
    pub lines: usize,
    /// The most boxes or regions in an area.
    pub blocks: usize,
}

/// The digits of `added`, less those of `subtracted`, make `total`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Equation {
    pub total: i32,
    pub added: CellSet,
    pub subtracted: CellSet,
    /// Whether nothing is subtracted, and the cells lie in one house.
    pub distinct: bool,
}

/// A cage with a sum.
#[derive(Clone, Copy)]
struct Summed {
    cells: CellSet,
    len: usize,
    sum: i32,
}

/// The equations within reach, the shortest first. One with no cell is a contradiction.
pub(super) fn implied_sums(rules: &Rules, reach: Reach) -> Vec<Equation> {
    if reach.cells == 0 {
        return Vec::new();
    }
    let cages = disjoint_cages(rules);
    let houses: Vec<CellSet> = rules.houses().map(|house| rules.cells_of(house)).collect();
    let (size, mut found) = (usize::from(rules.size()), Vec::new());
    for area in areas(rules, &cages, reach) {
        let whole = (area.len() * (size + 1) / 2) as i32;
        let mut innies = Equation { added: area, subtracted: CellSet::EMPTY, total: whole, distinct: false };
        let mut crossing = Vec::with_capacity(cages.len());
        for cage in cages.iter().filter(|cage| cage.cells.intersects(area)) {
            if cage.cells.is_subset(area) { innies.take_away(cage, area) } else { crossing.push(cage) }
        }
        let (mut outies, mut shortest) = (innies, innies);
        for cage in crossing {
            outies.take_away(cage, area);
            if 2 * (cage.cells & area).len() > cage.len {
                shortest.take_away(cage, area);
            }
        }
        for mut equation in [innies, outies, shortest].map(Equation::with_cells_added) {
            let len = equation.len();
            if len > reach.cells || len == 0 && equation.total == 0 {
                continue;
            }
            equation.distinct =
                equation.subtracted.is_empty() && houses.iter().any(|&house| equation.added.is_subset(house));
            let is_a_house = equation.distinct && len == size;
            if !is_a_house && !found.contains(&equation) {
                found.push(equation);
            }
        }
    }
    found.sort_by_cached_key(Equation::len);
    found.truncate(MOST_EQUATIONS);
    found
}

impl Equation {
    fn len(&self) -> usize {
        (self.added | self.subtracted).len()
    }

    fn take_away(&mut self, cage: &Summed, area: CellSet) {
        self.added -= cage.cells;
        self.subtracted |= cage.cells - area;
        self.total -= cage.sum;
    }

    /// Of the equation and its negative, that which adds its last cell.
    fn with_cells_added(self) -> Self {
        if self.subtracted > self.added {
            Self { added: self.subtracted, subtracted: self.added, total: -self.total, ..self }
        } else {
            self
        }
    }
}

/// The cages that have a sum, but for any that overlaps an earlier one.
fn disjoint_cages(rules: &Rules) -> Vec<Summed> {
    let (mut cages, mut covered) = (Vec::new(), CellSet::EMPTY);
    for cage in rules.cages() {
        if let Some(sum) = cage.sum().filter(|_| !cage.cells().intersects(covered)) {
            covered |= cage.cells();
            cages.push(Summed { cells: cage.cells(), len: cage.cells().len(), sum: sum.into() });
        }
    }
    cages
}

/// Unions of houses that share no cell: each house, runs of rows or columns, and groups of blocks.
fn areas(rules: &Rules, cages: &[Summed], reach: Reach) -> Vec<CellSet> {
    let of_kind = |kinds: &[HouseKind]| -> Vec<CellSet> {
        rules.houses().filter(|house| kinds.contains(&house.kind())).map(|house| rules.cells_of(house)).collect()
    };
    let size = usize::from(rules.size());
    let mut areas = of_kind(&[HouseKind::Diagonal, HouseKind::Window]);
    for lines in [of_kind(&[HouseKind::Row]), of_kind(&[HouseKind::Column])] {
        for grid in lines.chunks(size) {
            for first in 0..size {
                let mut run = CellSet::EMPTY;
                for &line in grid[first..].iter().take(reach.lines) {
                    run |= line;
                    areas.push(run);
                }
            }
        }
    }
    let blocks = of_kind(&[HouseKind::Box, HouseKind::Region]);
    // Blocks are grouped only where a cage joins them, since other groups say nothing new.
    let mut neighbours = vec![0; blocks.len()];
    for cage in cages {
        let touched =
            (0..blocks.len()).filter(|&block| blocks[block].intersects(cage.cells)).map(|block| 1 << block).sum();
        members(touched).for_each(|block| neighbours[block] |= touched);
    }
    let mut groups: Vec<u64> = (0..blocks.len()).map(|block| 1 << block).collect();
    for count in 1..=reach.blocks {
        if count > 1 {
            let around = |group: u64| members(group).fold(0, |around, block| around | neighbours[block]) & !group;
            groups =
                groups.iter().flat_map(|&group| members(around(group)).map(move |block| group | 1 << block)).collect();
            groups.sort_unstable();
            groups.dedup();
        }
        areas.extend(groups.iter().map(|&group| members(group).fold(CellSet::EMPTY, |all, block| all | blocks[block])));
    }
    areas
}

fn members(mut group: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let block = (group != 0).then_some(group.trailing_zeros() as usize);
        group &= group.wrapping_sub(1);
        block
    })
}
