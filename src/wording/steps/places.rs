//! The names of houses and cages.

use super::phrases::Voice;
use crate::rules::{Cage, CellSet, House, HouseKind, Puzzle};
use crate::wording::Messages;

impl Messages {
    /// A house of a puzzle, as its steps name it.
    pub(crate) fn house(&self, house: House, puzzle: &Puzzle) -> String {
        Voice { messages: self, position: &puzzle.into() }.houses(&[house])
    }
}

impl Voice<'_> {
    /// "rows 2 and 5 and box 9".
    pub(super) fn houses(&self, houses: &[House]) -> String {
        let mut houses = houses.to_vec();
        houses.sort_unstable();
        houses.dedup();
        let alike = |a: &House, b: &House| (a.kind(), a.grid()) == (b.kind(), b.grid());
        self.messages.and(houses.chunk_by(alike).map(|houses| {
            let id = match houses[0].kind() {
                HouseKind::Row => "step-rows",
                HouseKind::Column => "step-columns",
                HouseKind::Box => "step-boxes",
                HouseKind::Region => "step-regions",
                HouseKind::Diagonal => "step-diagonals",
                HouseKind::Window => "step-windows",
            };
            let numbers = self.messages.and(houses.iter().map(|house| house.number()));
            let first = usize::from(houses[0].number());
            // Nothing on the board numbers a region, so its first cell names it.
            let corners = houses.iter().filter_map(|&house| self.position.cells_of(house).first());
            let numbers = if houses[0].kind() == HouseKind::Region { self.messages.cells(corners) } else { numbers };
            let named =
                say!(self, id, count = houses.len(), numbers = numbers, first = first, shape = self.box_shape());
            match houses[0].grid() {
                Some(grid) => say!(self, "step-in-grid", houses = named, grid = usize::from(grid)),
                None => named,
            }
        }))
    }

    /// "the cage of 12 at r1c1".
    pub(super) fn cage(&self, cage: Cage) -> String {
        let corner: CellSet = cage.cells().first().into_iter().collect();
        match cage.sum() {
            Some(sum) => say!(self, "step-cage-of", sum = usize::from(sum), cell = corner),
            None => say!(self, "step-cage", cell = corner),
        }
    }

    /// A cage by its place in the rules.
    pub(super) fn cage_at(&self, index: usize) -> Cage {
        self.position.rules().cages()[index]
    }

    /// A cage that holds all these cells.
    pub(super) fn cage_holding(&self, cells: CellSet) -> Option<Cage> {
        self.position.rules().cages().iter().copied().find(|cage| cells.is_subset(cage.cells()))
    }

    /// "a row, column or box": what two cells that see each other share.
    pub(super) fn unit(&self) -> String {
        let rules = self.position.rules();
        let others = [
            (true, "step-unit-column"),
            (rules.box_shape().is_some(), "step-unit-box"),
            (rules.box_shape().is_none(), "step-unit-region"),
            (rules.has_diagonals(), "step-unit-diagonal"),
            (rules.has_windows(), "step-unit-window"),
            (!rules.cages().is_empty(), "step-unit-cage"),
        ];
        let ids = ["step-unit-row"].into_iter().chain(others.into_iter().filter(|&(has, _)| has).map(|(_, id)| id));
        self.messages.or(ids.map(|id| say!(self, id, shape = self.box_shape())))
    }

    /// Whether there is nothing but rows, columns and square boxes, which some sentences name in full.
    pub(super) fn is_plain(&self) -> bool {
        let rules = self.position.rules();
        self.has_square_boxes() && !rules.has_diagonals() && !rules.has_windows() && rules.cages().is_empty()
    }

    /// French has a word for a square box, and another for the rest.
    fn box_shape(&self) -> String {
        if self.has_square_boxes() { "square" } else { "oblong" }.to_owned()
    }

    fn has_square_boxes(&self) -> bool {
        self.position.rules().box_shape().is_some_and(|(rows, columns)| rows == columns)
    }
}
