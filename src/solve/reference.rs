//! A plain bit-set solver, which the fast engines are tested against.

use std::ops::ControlFlow;

use super::tally::Visit;
use crate::{Candidate, Cell, CellSet, Control, Digit, Grid, House, Stopped};

#[derive(Clone, Copy)]
struct State {
    grid: Grid,
    blank: CellSet,
    /// For each digit, the cells where it stands or still may.
    places: [CellSet; 9],
}

pub(crate) fn for_each_solution(grid: &Grid, control: &Control, visit: Visit) -> Result<(), Stopped> {
    if !grid.clashes().is_empty() {
        return Ok(());
    }
    let mut state = State { grid: Grid::EMPTY, blank: CellSet::ALL, places: [CellSet::ALL; 9] };
    grid.digits().for_each(|given| state.place(given));
    search(&state, control, visit).map(drop)
}

fn search(state: &State, control: &Control, visit: Visit) -> Result<ControlFlow<()>, Stopped> {
    if state.blank.is_empty() {
        control.check()?;
        return Ok(visit(&state.grid));
    }
    for choice in state.fewest_choices() {
        let mut next = *state;
        next.place(choice);
        if search(&next, control, visit)?.is_break() {
            return Ok(ControlFlow::Break(()));
        }
    }
    Ok(ControlFlow::Continue(()))
}

impl State {
    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid.set(cell, Some(digit));
        self.blank.remove(cell);
        self.places.iter_mut().for_each(|places| places.remove(cell));
        self.places[digit.index()] = (self.places[digit.index()] - cell.peers()) | CellSet::of(cell);
    }

    fn digits_of(&self, cell: Cell) -> impl Iterator<Item = Candidate> {
        Digit::all()
            .filter(move |digit| self.places[digit.index()].contains(cell))
            .map(move |digit| Candidate::new(cell, digit))
    }

    /// The digits of one cell, or the places of one digit in a house, whichever are fewest.
    /// Branching on cells alone takes minutes to refute some sparse grids.
    fn fewest_choices(&self) -> Vec<Candidate> {
        let cell = self.blank.iter().min_by_key(|&cell| self.digits_of(cell).count());
        let by_cell: Vec<_> = cell.into_iter().flat_map(|cell| self.digits_of(cell)).collect();
        if by_cell.len() <= 1 {
            return by_cell;
        }
        let by_house = Digit::all()
            .flat_map(|digit| House::all().map(move |house| (digit, self.places[digit.index()] & house.cells())))
            .filter(|(_, places)| places.is_subset(self.blank))
            .min_by_key(|(_, places)| places.len());
        match by_house {
            Some((digit, places)) if places.len() < by_cell.len() => {
                places.iter().map(|cell| Candidate::new(cell, digit)).collect()
            }
            _ => by_cell,
        }
    }
}
