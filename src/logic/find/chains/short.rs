//! Chains so short and regular that players know them by their shape.

use super::{StrongLink, conclude, join};
use crate::logic::Technique;
use crate::logic::find::{Flow, GO_ON, Sink};
use crate::logic::geometry::{BLOCKS, CellBits, CellIndex, Geometry, is_line};
use crate::logic::pattern::{Bond, Node, Pattern};
use crate::logic::position::Position;
use crate::logic::step::Step;
use crate::rules::{Digit, DigitSet, House};

/// Skyscrapers, two-string kites, or turbot fish of any shape: two linked houses with two places each.
pub(crate) fn turbots<G: Geometry>(
    position: &Position<G>,
    technique: Technique,
    digits: DigitSet,
    found: Sink,
) -> Flow {
    for digit in digits {
        let pairs = conjugate_pairs(position, digit);
        for &(start, first, a) in &pairs {
            for &(b, second, end) in
                pairs.iter().filter(|&&(b, second, _)| first < second && position.peers(a).contains(b))
            {
                let lines = is_line(first) && is_line(second);
                let level =
                    |a: G::Cell, b: G::Cell| a.row_index() == b.row_index() || a.column_index() == b.column_index();
                let shaped = match technique {
                    Technique::Skyscraper => {
                        lines && first.kind() == second.kind() && level(a, b) && !level(start, end)
                    }
                    Technique::TwoStringKite => lines && first.kind() != second.kind(),
                    _ => true,
                };
                if shaped && [start, a, b, end].into_iter().collect::<G::Cells>().len() == 4 {
                    let links = [(start, first, a), (b, second, end)].map(|pair| house_link(digit, pair));
                    report(position, technique, links, found)?;
                }
            }
        }
    }
    GO_ON
}

/// A line with two places, one of which faces an arm of the cross that a box's places form.
pub(crate) fn empty_rectangles<G: Geometry>(position: &Position<G>, digits: DigitSet, found: Sink) -> Flow {
    for digit in digits {
        for pair @ (_, line, near) in conjugate_pairs(position, digit) {
            let across = |house: &House| is_line(line) && is_line(*house) && house.kind() != line.kind();
            let facing = position.houses_of(near).filter(across);
            let blocks = position.houses(BLOCKS).filter(|&block| !position.cells_of(block).contains(near));
            for (facing, block) in facing.flat_map(|facing| blocks.clone().map(move |block| (facing, block))) {
                let places = position.places_in(digit, block);
                let (arm, other_arm) = (places & position.cells_of(facing), places - position.cells_of(facing));
                let is_cross = position.houses_holding(other_arm).any(|house| house.kind() == line.kind());
                if !arm.is_empty() && is_cross && !position.houses_holding(places).any(is_line) {
                    let cross = (Node { digit, cells: arm }, Bond::House(block), Node { digit, cells: other_arm });
                    report(position, Technique::EmptyRectangle, [house_link(digit, pair), cross], found)?;
                }
            }
        }
    }
    GO_ON
}

/// Two cells with the same two candidates, which see the only two places of one of those in some house.
pub(crate) fn w_wings<G: Geometry>(position: &Position<G>, found: Sink) -> Flow {
    let bivalue = position.cells_with(2);
    for digit in position.digits() {
        let twins = bivalue & position.places(digit);
        for pair @ (a, _, b) in conjugate_pairs(position, digit).into_iter().filter(|(a, _, b)| a < b) {
            for first in (twins & position.peers(a)) - G::Cells::of(b) {
                for last in (twins & position.peers(b)) - position.peers(first) - G::Cells::of(first) - G::Cells::of(a)
                {
                    let others = position.candidates(first) | position.candidates(last);
                    let Some(other) = (others - DigitSet::of(digit)).only() else { continue };
                    let links = [
                        (lone(other, first), Bond::Cell(first.into()), lone(digit, first)),
                        house_link(digit, pair),
                        (lone(digit, last), Bond::Cell(last.into()), lone(other, last)),
                    ];
                    report(position, Technique::WWing, links, found)?;
                }
            }
        }
    }
    GO_ON
}

/// Shortest paths through four, six or more cells with the same two candidates.
pub(crate) fn remote_pairs<G: Geometry>(position: &Position<G>, found: Sink) -> Flow {
    let bivalue = position.cells_with(2);
    let mut steps = Vec::new();
    for start in bivalue {
        let digits = position.candidates(start);
        let mut unvisited = bivalue - position.places_of(!digits) - G::Cells::of(start);
        let mut paths = std::collections::VecDeque::from([(start, vec![start])]);
        while let Some((end, cells)) = paths.pop_front() {
            for next in unvisited & position.peers(end) {
                unvisited.remove(next);
                paths.push_back((next, [&cells[..], &[next]].concat()));
            }
            if cells.len() >= 4 && cells.len() % 2 == 0 && start < end {
                let eliminate = position.select(position.seeing([start, end].into_iter().collect()), digits);
                let length = cells.len();
                let step = Step::eliminating(
                    Technique::RemotePair,
                    eliminate,
                    Pattern::RemotePair { digits, cells: cells.into_iter().map(Into::into).collect() },
                );
                steps.push((length, step));
            }
        }
    }
    steps.sort_by_key(|&(length, _)| length);
    steps.into_iter().map(|(_, step)| step).filter(|step| !step.eliminate.is_empty()).try_for_each(found)
}

/// The houses with two places for the digit, each with its places both ways round. A line comes before a box.
pub(crate) fn conjugate_pairs<G: Geometry>(position: &Position<G>, digit: Digit) -> Vec<(G::Cell, House, G::Cell)> {
    let mut pairs = Vec::new();
    for house in position.geometry.houses().iter().copied() {
        let mut places = position.places_in(digit, house).iter();
        if let (Some(a), Some(b), None) = (places.next(), places.next(), places.next())
            && !pairs.iter().any(|&(from, _, to)| (from, to) == (a, b))
        {
            pairs.extend([(a, house, b), (b, house, a)]);
        }
    }
    pairs
}

fn lone<S: CellBits>(digit: Digit, cell: S::Cell) -> Node<S> {
    Node { digit, cells: S::of(cell) }
}

fn house_link<S: CellBits>(digit: Digit, (from, house, to): (S::Cell, House, S::Cell)) -> StrongLink<S> {
    (lone(digit, from), Bond::House(house), lone(digit, to))
}

/// The chain's two ends must have the same digit.
fn report<G: Geometry, const N: usize>(
    position: &Position<G>,
    technique: Technique,
    links: [StrongLink<G::Cells>; N],
    found: Sink,
) -> Flow {
    let (first, last) = (links[0].0, links[N - 1].2);
    if !position.seeing(first.cells | last.cells).intersects(position.places(first.digit)) {
        return GO_ON;
    }
    join(position, links).map_or(GO_ON, |chain| found(conclude(position, technique, chain)))
}
