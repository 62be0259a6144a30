//! Any rules, in tables that are worked out when they are first wanted.

use std::fmt;
use std::sync::{Arc, LazyLock, OnceLock};

use super::bands::{self, CagedBand, Overlap};
use super::shape::{Geometry, is_line};
use crate::rules::{Cell, CellSet, Digit, Grid, House, HouseKind, MAX_SIZE, Rules};

#[derive(Clone)]
pub(crate) struct General(Arc<Tables>);

struct Tables {
    rules: Rules,
    houses: Vec<House>,
    cells: Vec<CellSet>,
    members: Vec<Vec<Cell>>,
    /// By a cell's slot, as are the peers.
    houses_of: Vec<Vec<House>>,
    peers: Vec<CellSet>,
    crossings: OnceLock<Vec<Vec<Crossing>>>,
    caged_bands: OnceLock<Vec<CagedBand>>,
    overlaps: OnceLock<Vec<Overlap>>,
}

/// A house that crosses another, whose `shared` cells come first in `cells`.
struct Crossing {
    cover: House,
    cells: Vec<Cell>,
    shared: usize,
}

const DIGITS: usize = MAX_SIZE as usize;

impl General {
    pub(crate) fn new(rules: &Rules) -> Self {
        static CLASSIC: LazyLock<General> = LazyLock::new(|| General::tabulate(Rules::classic()));
        if rules.is_classic() { CLASSIC.clone() } else { Self::tabulate(rules) }
    }

    fn tabulate(rules: &Rules) -> Self {
        let houses: Vec<House> = rules.houses().collect();
        let cells: Vec<CellSet> = houses.iter().map(|&house| rules.cells_of(house)).collect();
        let members: Vec<Vec<Cell>> = cells.iter().map(|cells| cells.iter().collect()).collect();
        let slots = rules.cells().iter().last().map_or(0, |last| last.slot() + 1);
        let mut houses_of = vec![Vec::new(); slots];
        for (&house, members) in houses.iter().zip(&members) {
            members.iter().for_each(|cell| houses_of[cell.slot()].push(house));
        }
        let peers = (0..slots).map(|slot| rules.peers(Cell::in_slot(slot))).collect();
        let (rules, (crossings, caged_bands, overlaps)) = (rules.clone(), Default::default());
        Self(Arc::new(Tables { rules, houses, cells, members, houses_of, peers, crossings, caged_bands, overlaps }))
    }

    pub(crate) fn caged_bands(&self) -> &[CagedBand] {
        self.0.caged_bands.get_or_init(|| bands::caged_bands(self.rules()))
    }

    pub(crate) fn overlaps(&self) -> &[Overlap] {
        self.0.overlaps.get_or_init(|| bands::overlaps(self.rules()))
    }

    fn crossings_of(&self, base: House) -> Vec<Crossing> {
        let covers = self.houses().iter().filter(|&&cover| cover != base && !(is_line(base) && is_line(cover)));
        let crossing = |&cover: &House| {
            let inside = self.cells_of(base) & self.cells_of(cover);
            let cells = || inside.iter().chain(self.cells_of(base) - inside).collect();
            (inside.len() > 1).then(|| Crossing { cover, cells: cells(), shared: inside.len() })
        };
        covers.filter_map(crossing).collect()
    }
}

impl Geometry for General {
    type Cell = Cell;
    type Cells = CellSet;
    type Grid = Grid;
    type PerCell<T: Copy> = [T; Cell::SLOTS];
    type PerDigit<T: Copy> = [T; DIGITS];
    /// A samurai with diagonals and windows has 161 houses.
    type HouseBits = [u64; 3];

    const CLASSIC: bool = false;
    const CELLS: usize = Cell::SLOTS;
    const DIGITS: usize = DIGITS;

    #[inline]
    fn per_cell<T: Copy>(value: T) -> [T; Cell::SLOTS] {
        [value; Cell::SLOTS]
    }

    #[inline]
    fn per_digit<T: Copy>(value: T) -> [T; DIGITS] {
        [value; DIGITS]
    }

    #[inline]
    fn get(grid: &Grid, cell: Cell) -> Option<Digit> {
        grid.get(cell)
    }

    #[inline]
    fn set(grid: &mut Grid, cell: Cell, digit: Digit) {
        grid.set(cell, Some(digit));
    }

    #[inline]
    fn rules(&self) -> &Rules {
        &self.0.rules
    }

    #[inline]
    fn size(&self) -> usize {
        self.0.rules.size().into()
    }

    #[inline]
    fn board(&self) -> CellSet {
        self.0.rules.cells()
    }

    #[inline]
    fn houses(&self) -> &[House] {
        &self.0.houses
    }

    #[inline]
    fn houses_of_kind(&self, kind: HouseKind) -> &[House] {
        let houses = self.houses();
        &houses
            [houses.partition_point(|house| house.kind() < kind)..houses.partition_point(|house| house.kind() <= kind)]
    }

    #[inline]
    fn houses_of(&self, cell: Cell) -> &[House] {
        &self.0.houses_of[cell.slot()]
    }

    #[inline]
    fn cells_of(&self, house: House) -> CellSet {
        self.0.cells[house.index()]
    }

    #[inline]
    fn members(&self, house: House) -> &[Cell] {
        &self.0.members[house.index()]
    }

    #[inline]
    fn peers(&self, cell: Cell) -> CellSet {
        self.0.peers[cell.slot()]
    }

    #[inline]
    fn crossings(&self, base: House, kind: HouseKind) -> impl Iterator<Item = (House, &[Cell], &[Cell])> {
        let all = self.0.crossings.get_or_init(|| self.houses().iter().map(|&base| self.crossings_of(base)).collect());
        let of_kind = all[base.index()].iter().filter(move |crossing| crossing.cover.kind() == kind);
        of_kind.map(|Crossing { cover, cells, shared }| (*cover, &cells[..*shared], &cells[*shared..]))
    }
}

impl PartialEq for General {
    fn eq(&self, other: &Self) -> bool {
        self.rules() == other.rules()
    }
}

impl Eq for General {}

impl fmt::Debug for General {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rules().fmt(f)
    }
}
