//! 3D Medusa: colouring through cells with two candidates as well as houses with two places.

use super::report;
use crate::logic::Technique;
use crate::logic::exotic::{Exotic, Medusa, MedusaVerdict};
use crate::logic::find::{Flow, GO_ON, Sink};
use crate::logic::geometry::{CellBits, CellIndex, Geometry};
use crate::logic::pattern::Bond;
use crate::logic::position::Position;
use crate::rules::{Candidate, DigitSet};

type Pair = (Candidate, Candidate, Bond);

/// A cluster is reported as soon as it shows something, so that no more is coloured than need be.
pub(crate) fn find<G: Geometry>(position: &Position<G>, found: Sink) -> Flow {
    let mut coloured = G::per_digit(G::Cells::EMPTY);
    for seed in position.select(position.cells_with(2), DigitSet::ALL) {
        if coloured[seed.digit.index()].contains(G::Cell::narrow(seed.cell)) {
            continue;
        }
        let pairs = cluster(position, seed, &mut coloured);
        let verdict = |size: usize| Colours::of(position, &pairs[..size]).verdict(position);
        if verdict(pairs.len()).is_none() {
            continue;
        }
        if let Some((size, (verdict, flipped, eliminate))) =
            (1..=pairs.len()).find_map(|size| Some((size, verdict(size)?)))
        {
            let (mut colours, pairs) = (Colours::of(position, &pairs[..size]).members, pairs[..size].to_vec());
            colours.rotate_left(usize::from(flipped));
            colours.iter_mut().for_each(|colour| colour.sort());
            report(Technique::Medusa, eliminate, || Exotic::Medusa(Medusa { colours, pairs, verdict }), found)?;
        }
    }
    GO_ON
}

/// The pairs that spread from a seed, nearest first.
fn cluster<G: Geometry>(position: &Position<G>, seed: Candidate, coloured: &mut G::PerDigit<G::Cells>) -> Vec<Pair> {
    let mut pairs: Vec<Pair> = Vec::new();
    coloured[seed.digit.index()].insert(G::Cell::narrow(seed.cell));
    let (mut next, mut visited) = (Some(seed), 0);
    while let Some(from) = next {
        let cell = G::Cell::narrow(from.cell);
        let in_cell = (position.candidates(cell) - DigitSet::of(from.digit)).only();
        let in_cell = in_cell.map(|digit| (Candidate::new(from.cell, digit), Bond::Cell(from.cell)));
        let in_houses = position.houses_of(cell).filter_map(|house| {
            let other = (position.places_in(from.digit, house) - G::Cells::of(cell)).only()?;
            Some((Candidate::new(other.into(), from.digit), Bond::House(house)))
        });
        for (to, bond) in in_cell.into_iter().chain(in_houses) {
            if !coloured[to.digit.index()].contains(G::Cell::narrow(to.cell)) {
                coloured[to.digit.index()].insert(G::Cell::narrow(to.cell));
                pairs.push((from, to, bond));
            }
        }
        next = pairs.get(visited).map(|&(_, to, _)| to);
        visited += 1;
    }
    pairs
}

struct Colours<G: Geometry> {
    members: [Vec<Candidate>; 2],
    /// For each colour and digit, the places that the colour rules out.
    denied: [G::PerDigit<G::Cells>; 2],
}

impl<G: Geometry> Colours<G> {
    fn of(position: &Position<G>, pairs: &[Pair]) -> Self {
        let mut members = [Vec::from_iter(pairs.first().map(|&(seed, ..)| seed)), Vec::new()];
        for (from, to, _) in pairs {
            members[usize::from(members[0].contains(from))].push(*to);
        }
        let denied = members.each_ref().map(|colour| {
            let mut denied = G::per_digit(G::Cells::EMPTY);
            for &Candidate { cell, digit } in colour {
                let cell = G::Cell::narrow(cell);
                denied[digit.index()] |= position.peers(cell);
                (position.candidates(cell) - DigitSet::of(digit))
                    .iter()
                    .for_each(|other| denied[other.index()].insert(cell));
            }
            denied
        });
        Self { members, denied }
    }

    fn denies(&self, colour: usize, one: Candidate) -> bool {
        self.denied[colour][one.digit.index()].contains(G::Cell::narrow(one.cell))
    }

    /// What the colours show, whether it is about the second colour, and what it eliminates.
    fn verdict(&self, position: &Position<G>) -> Option<(MedusaVerdict, bool, Vec<Candidate>)> {
        for (colour, members) in self.members.iter().enumerate() {
            let clash = members.iter().find(|&&one| self.denies(colour, one)).and_then(|&one| {
                let sees =
                    |other: &Candidate| position.peers(G::Cell::narrow(one.cell)).contains(G::Cell::narrow(other.cell));
                let rival =
                    |other: &&Candidate| if other.digit == one.digit { sees(other) } else { other.cell == one.cell };
                Some(MedusaVerdict::Clash([one, *members.iter().find(rival)?]))
            });
            let left = position.digits().iter().fold(G::Cells::EMPTY, |left, digit| {
                left | (position.places(digit) - self.denied[colour][digit.index()])
            });
            let emptied = (position.empty_cells() - left).first().map(|cell| MedusaVerdict::Empties(cell.into()));
            if let Some(verdict) = clash.or(emptied) {
                return Some((verdict, colour == 1, members.clone()));
            }
        }
        let trapped = position.digits().iter().flat_map(|digit| {
            position.select(self.denied[0][digit.index()] & self.denied[1][digit.index()], DigitSet::of(digit))
        });
        Some((MedusaVerdict::Trap, false, trapped.collect()))
            .filter(|(.., trapped): &(_, _, Vec<_>)| !trapped.is_empty())
    }
}
