//! Junior exocets.

use super::{cells_of, chute, house, report};
use crate::CellSet;
use crate::logic::Technique;
use crate::logic::exotic::{Exocet, Exotic};
use crate::logic::find::{Flow, GO_ON, Sink};
use crate::logic::geometry::Classic;
use crate::logic::position::Position;
use crate::rules::House;
use crate::rules::HouseKind::{self, Column, Row};

/// Two digits would be a naked pair, and five leave the cross lines too crowded to matter.
const BASE_DIGITS: std::ops::RangeInclusive<usize> = 3..=4;

pub(crate) fn find(position: &Position<Classic>, found: Sink) -> Flow {
    for (along, across) in [(Row, Column), (Column, Row)] {
        for (line, beside) in (0..9).flat_map(|line| (0..9).map(move |beside| (line, beside))) {
            from_base(position, [along, across], line, beside, found)?;
        }
    }
    GO_ON
}

/// The base is the two cells of `line` that share a box with its cell on the cross line `beside`.
fn from_base(
    position: &Position<Classic>,
    [along, across]: [HouseKind; 2],
    line: usize,
    beside: usize,
    found: Sink,
) -> Flow {
    let at = |line, cross| cells_of(house(along, line)) & cells_of(house(across, cross));
    let base: CellSet = chute(beside).filter(|&cross| cross != beside).flat_map(|cross| at(line, cross)).collect();
    let digits = position.candidates_in(base);
    if !base.is_subset(position.empty_cells()) || !BASE_DIGITS.contains(&digits.len()) {
        return GO_ON;
    }
    let band: [House; 3] = std::array::from_fn(|i| house(along, chute(line).start + i));
    let in_band = position.cells_in(&band);
    let holding = |digit| position.places(digit) | position.copies(digit);
    let holding_any = digits.iter().fold(CellSet::EMPTY, |cells, digit| cells | holding(digit));
    // A target is the only cell of its cross line, within the band, that may hold a digit of the base.
    let target = |cross| {
        let cell = ((cells_of(house(across, cross)) & in_band & holding_any) - at(line, cross)).only()?;
        position.empty_cells().contains(cell).then_some((cross, cell))
    };
    let targets: Vec<_> = (0..9).filter(|cross| !chute(beside).contains(cross)).filter_map(target).collect();
    for (i, &(first, one)) in targets.iter().enumerate() {
        for &(second, other) in targets[i + 1..].iter().filter(|(second, _)| !chute(first).contains(second)) {
            let cross = [beside, first, second].map(|cross| house(across, cross));
            let beyond = position.cells_in(&cross) - in_band;
            let covers = digits.iter().map(|digit| Some((digit, cover(holding(digit) & beyond, along, cross)?)));
            let Some(covers) = covers.collect() else { continue };
            let targets = CellSet::of(one) | CellSet::of(other);
            let pattern =
                || Exotic::Exocet(Exocet { base: base.into(), digits, targets: targets.into(), band, cross, covers });
            report(Technique::Exocet, position.select(targets, !digits), pattern, found)?;
        }
    }
    GO_ON
}

/// At most two lines that hold all these cells.
fn cover(cells: CellSet, along: HouseKind, cross: [House; 3]) -> Option<Vec<House>> {
    let lines = (0..9).map(|index| house(along, index)).chain(cross).filter(|&line| cells_of(line).intersects(cells));
    let pairs = lines.clone().flat_map(|one| lines.clone().map(move |other| [one, other]));
    let holds = |[one, other]: &[House; 2]| cells.is_subset(cells_of(*one) | cells_of(*other));
    let mut houses = pairs.filter(holds).min_by_key(|[one, other]| one != other)?.to_vec();
    houses.dedup();
    Some(houses)
}
