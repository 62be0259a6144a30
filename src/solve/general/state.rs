//! The candidates, and what follows from each change to them.
//!
//! They are kept twice: as each cell's digits, and as each digit's places in each unit. So a removal costs a few
//! writes, and shows at once any naked or hidden single that it leaves. Singles come first. Then each unit that lost a
//! candidate looks for locked candidates and filters its sum.

use super::bits::{each, has_several, highest, lowest};
use super::combinations::{Combinations, Lanes};
use super::model::{Agenda, Model};
use super::sums::{filter_cage, filter_sum};

/// A power of two above the most cells, so that a remainder stands in for a bounds check.
const CELL_SLOTS: usize = 512;

/// Where a contradiction showed.
#[derive(Clone, Copy)]
pub(super) enum Conflict {
    Cell(u16),
    Place { unit: u16, digit: u8 },
    Sum(u16),
    Balance(u16),
}

#[derive(Clone, Copy, Default)]
pub(super) struct UnitState {
    pub places: [u16; 16],
    /// The digits that it must hold, and that are not placed yet.
    pub needed: u16,
    /// The digits that lost a place since it was last looked at.
    changed: u16,
}

/// Positions to come back to, one after another.
#[derive(Default)]
pub(super) struct Saved {
    cells: Vec<u16>,
    units: Vec<UnitState>,
}

pub(super) struct State<'m> {
    model: &'m Model,
    combinations: Option<&'static Combinations>,
    pub cells: Vec<u16>,
    pub units: Vec<UnitState>,
    /// Cells left with one digit, which their peers have yet to lose.
    naked: [u16; CELL_SLOTS],
    naked_count: usize,
    /// Needed digits left with one place, as 16 times the unit plus the digit.
    hidden: Vec<u16>,
    hidden_count: usize,
    agenda: Agenda,
    scratch: [Lanes; 16],
}

impl<'m> State<'m> {
    /// The state in which each cell has these digits, with its first deductions still to be made.
    pub fn new(model: &'m Model, start: &[u16]) -> Option<Self> {
        let mut state = Self {
            model,
            combinations: model.has_sums.then(|| Combinations::up_to(model.size)),
            cells: start.to_vec(),
            units: vec![UnitState::default(); model.units.len()],
            naked: [0; CELL_SLOTS],
            naked_count: 0,
            hidden: vec![0; model.units.len() * model.size + 1],
            hidden_count: 0,
            scratch: [[0; 8]; 16],
            agenda: Agenda::MAX >> 128_usize.saturating_sub(model.units.len() + model.balances.len()),
        };
        for (unit, to) in model.units.iter().zip(&mut state.units) {
            let (mut placed, mut repeated) = (0, 0);
            for &cell in unit.cells() {
                let digits = start[usize::from(cell)];
                let given = if has_several(digits) { 0 } else { digits };
                repeated |= placed & given;
                placed |= given;
            }
            if repeated != 0 {
                return None;
            }
            to.changed = model.digits & !placed;
            to.needed = if unit.len == model.size { to.changed } else { 0 };
        }
        for (cell, _) in start.iter().enumerate().filter(|&(_, &digits)| has_several(digits)) {
            let links = model.links(cell);
            let digits =
                links.iter().fold(start[cell], |left, link| left & state.units[usize::from(link.unit)].changed);
            state.cells[cell] = digits;
            state.note_if_naked(cell, digits);
            for digit in each(digits) {
                links.iter().for_each(|link| state.units[usize::from(link.unit)].places[digit] |= link.place);
            }
        }
        for unit in 0..model.units.len() {
            let needed = std::mem::take(&mut state.units[unit].needed);
            state.require(unit, needed).ok()?;
        }
        (!state.cells.contains(&0)).then_some(state)
    }

    pub fn is_solved(&self) -> bool {
        self.cells.iter().fold(0, |spare, digits| spare | digits & digits.wrapping_sub(1)) == 0
    }

    pub fn save(&self, saved: &mut Saved) {
        saved.cells.extend_from_slice(&self.cells);
        saved.units.extend_from_slice(&self.units);
    }

    /// Goes back to the position that was saved `depth`th, and forgets it and those after it.
    pub fn restore(&mut self, saved: &mut Saved, depth: usize) {
        let (cells, units) = (self.cells.len(), self.units.len());
        self.cells.copy_from_slice(&saved.cells[depth * cells..][..cells]);
        self.units.copy_from_slice(&saved.units[depth * units..][..units]);
        saved.cells.truncate(depth * cells);
        saved.units.truncate(depth * units);
        (self.naked_count, self.hidden_count, self.agenda) = (0, 0, 0);
    }

    #[inline(always)]
    fn note_if_naked(&mut self, cell: usize, digits: u16) {
        self.naked[self.naked_count % CELL_SLOTS] = cell as u16;
        self.naked_count += usize::from(!has_several(digits));
    }

    /// Takes from a cell a digit that it has.
    #[inline(always)]
    fn remove_one(&mut self, cell: usize, digit: usize) -> Result<(), Conflict> {
        let left = self.cells[cell] & !(1 << digit);
        if left == 0 {
            return Err(Conflict::Cell(cell as u16));
        }
        self.cells[cell] = left;
        self.note_if_naked(cell, left);
        self.agenda |= self.model.units_of[cell];
        let mut hidden_count = self.hidden_count;
        for link in self.model.links(cell) {
            let unit = &mut self.units[usize::from(link.unit)];
            let places = unit.places[digit % 16] & !link.place;
            unit.places[digit % 16] = places;
            unit.changed |= 1 << digit;
            // A digit that is not needed passes for one with several places.
            let scarce = u32::from(places) | (u32::from(!unit.needed >> digit & 1) * 0x3_0000);
            if scarce == 0 {
                return Err(Conflict::Place { unit: link.unit, digit: digit as u8 });
            }
            self.hidden[hidden_count] = 16 * link.unit + digit as u16;
            hidden_count += usize::from(scarce & (scarce - 1) == 0);
        }
        self.hidden_count = hidden_count;
        Ok(())
    }

    /// Leaves a cell only those of its digits that are in `kept`. The hidden singles show when its units are revised.
    #[inline(always)]
    pub fn narrow(&mut self, cell: usize, kept: u16) -> Result<(), Conflict> {
        let lost = self.cells[cell] & !kept;
        if lost == 0 {
            return Ok(());
        }
        let left = self.cells[cell] & kept;
        if left == 0 {
            return Err(Conflict::Cell(cell as u16));
        }
        self.cells[cell] = left;
        self.note_if_naked(cell, left);
        self.agenda |= self.model.units_of[cell];
        let columns: [u16; 16] = std::array::from_fn(|digit| u16::from(lost & 1 << digit != 0).wrapping_neg());
        for link in self.model.links(cell) {
            let unit = &mut self.units[usize::from(link.unit)];
            unit.places = std::array::from_fn(|digit| unit.places[digit] & !(columns[digit] & link.place));
            unit.changed |= lost;
        }
        Ok(())
    }

    /// Takes a digit from those of its places in a unit that are not in `kept`.
    #[inline(always)]
    fn confine(&mut self, unit: usize, digit: usize, kept: u16) -> Result<(), Conflict> {
        let cells = &self.model.units[unit].cells;
        for place in each(self.units[unit].places[digit] & !kept) {
            self.remove_one(cells[place].into(), digit)?;
        }
        Ok(())
    }

    /// Notes that a unit must hold these digits, none of which is placed in it.
    fn require(&mut self, unit: usize, digits: u16) -> Result<(), Conflict> {
        let state = &mut self.units[unit];
        let new = digits & !state.needed;
        state.needed |= new;
        state.changed |= new;
        self.agenda |= Agenda::from(new != 0) << (unit % 128);
        for digit in each(new) {
            if state.places[digit] == 0 {
                return Err(Conflict::Place { unit: unit as u16, digit: digit as u8 });
            }
            self.hidden[self.hidden_count] = (16 * unit + digit) as u16;
            self.hidden_count += usize::from(!has_several(state.places[digit]));
        }
        Ok(())
    }

    /// Makes every deduction that the changes so far allow.
    pub fn propagate(&mut self) -> Result<(), Conflict> {
        let (units, all) = (self.model.units.len(), self.model.units.len() + self.model.balances.len());
        let mut next = 0;
        loop {
            if self.naked_count | self.hidden_count != 0 {
                self.place_singles()?;
            }
            if self.agenda == 0 {
                return Ok(());
            }
            // Going round in turn lets more news gather before a unit is looked at again.
            let bit = (next + self.agenda.rotate_right(next).trailing_zeros()) % 128;
            next = bit + 1;
            self.agenda &= !(1 << bit);
            let mut number = bit as usize;
            while number < all {
                if number < units {
                    self.revise_unit(number)?;
                } else {
                    self.revise_balance(number - units)?;
                }
                number += 128;
                if number < all {
                    self.place_singles()?;
                }
            }
        }
    }

    fn place_singles(&mut self) -> Result<(), Conflict> {
        let model = self.model;
        let (mut naked, mut hidden) = (0, 0);
        loop {
            while naked < self.naked_count {
                let cell = usize::from(self.naked[naked % CELL_SLOTS]);
                let (digit, links) = (lowest(self.cells[cell]), model.links(cell));
                naked += 1;
                self.agenda |= model.balances_of[cell];
                for link in links {
                    let unit = &mut self.units[usize::from(link.unit)];
                    unit.needed &= !(1 << digit);
                    unit.places[digit] &= !link.place;
                }
                for link in links {
                    self.confine(link.unit.into(), digit, 0)?;
                }
            }
            if hidden == self.hidden_count {
                (self.naked_count, self.hidden_count) = (0, 0);
                return Ok(());
            }
            let (unit, digit) = (usize::from(self.hidden[hidden] / 16), usize::from(self.hidden[hidden] % 16));
            hidden += 1;
            let places = self.units[unit].places[digit];
            if places != 0 {
                self.narrow(model.units[unit].cells[lowest(places)].into(), 1 << digit)?;
            }
        }
    }

    /// No single is waiting.
    #[inline(always)]
    fn revise_unit(&mut self, unit: usize) -> Result<(), Conflict> {
        let model = self.model;
        if let Some((sum, table)) = model.units[unit].sum.zip(self.combinations) {
            self.revise_cage(unit, sum, table)?;
        }
        let state = &mut self.units[unit];
        let changed = std::mem::take(&mut state.changed) & state.needed;
        // A filter finds next to nothing in its own changes.
        self.agenda &= !model.units[unit].own_bit;
        for digit in each(changed) {
            let places = self.units[unit].places[digit];
            let [first, last] = [lowest(places), highest(places)].map(|place| model.units[unit].cells[place]);
            if places == 0 {
                return Err(Conflict::Place { unit: unit as u16, digit: digit as u8 });
            } else if first == last {
                self.narrow(first.into(), 1 << digit)?;
                continue;
            }
            let around = model.units_of[usize::from(first)] & model.units_of[usize::from(last)];
            self.lock(unit, digit, places, around & !model.units[unit].own_bit)?;
        }
        Ok(())
    }

    /// Locked candidates: if all the places of a needed digit lie in one of the units `around`, it stands there in that too.
    #[inline(always)]
    fn lock(&mut self, unit: usize, digit: usize, places: u16, mut around: Agenda) -> Result<(), Conflict> {
        while around != 0 {
            let mut other = around.trailing_zeros() as usize;
            around &= around - 1;
            while let Some(state) = self.units.get(other) {
                let kept = self.model.overlap(other, unit);
                let news = state.places[digit] & !kept | !state.needed & 1 << digit;
                if (places & !self.model.overlap(unit, other) == 0) & (news != 0) {
                    self.confine(other, digit, kept)?;
                    self.require(other, 1 << digit)?;
                }
                other += 128;
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn revise_cage(&mut self, unit: usize, mut sum: i32, table: &Combinations) -> Result<(), Conflict> {
        let (mut open, mut digits, mut count) = ([0; 16], [0; 16], 0);
        for &cell in self.model.units[unit].cells() {
            let left = self.cells[usize::from(cell)];
            (open[count % 16], digits[count % 16]) = (cell, left);
            count += usize::from(has_several(left));
            sum -= if has_several(left) { 0 } else { lowest(left) as i32 + 1 };
        }
        if count == 0 {
            return if sum == 0 { Ok(()) } else { Err(Conflict::Sum(unit as u16)) };
        }
        let needed =
            filter_cage(&mut digits[..count], table.of(count, sum), self.units[unit].needed, &mut self.scratch);
        self.require(unit, needed.ok_or(Conflict::Sum(unit as u16))?)?;
        for (&cell, &kept) in open.iter().zip(&digits[..count]) {
            self.narrow(cell.into(), kept)?;
        }
        Ok(())
    }

    /// A subtracted cell's digits are mirrored, so that all are added.
    #[inline(never)]
    fn revise_balance(&mut self, number: usize) -> Result<(), Conflict> {
        let balance = &self.model.balances[number];
        let mirrored = |digits: u16, subtracted| if subtracted { digits.reverse_bits() } else { digits };
        let (mut open, mut digits, mut count, mut sum) = ([(0, false); 16], [0; 16], 0, balance.total);
        for &(cell, subtracted) in &balance.terms {
            let left = mirrored(self.cells[usize::from(cell)], subtracted);
            (open[count % 16], digits[count % 16]) = ((cell, subtracted), left);
            count += usize::from(has_several(left));
            sum -= if subtracted { -16 } else { 1 } + if has_several(left) { 0 } else { lowest(left) as i32 };
        }
        filter_sum(&mut digits[..count], sum).ok_or(Conflict::Balance(number as u16))?;
        for (&(cell, subtracted), &kept) in open.iter().zip(&digits[..count]) {
            self.narrow(cell.into(), mirrored(kept, subtracted))?;
        }
        Ok(())
    }
}
