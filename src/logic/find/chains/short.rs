//! Chains so short and regular that players know them by their shape.

use super::{conclude, join};
use crate::logic::find::{Flow, GO_ON, Sink, houses, houses_holding, seeing};
use crate::logic::pattern::{Bond, Node, Pattern};
use crate::logic::{Position, Step, Technique};
use crate::{Cell, CellSet, Digit, DigitSet, House, HouseKind};

/// Skyscrapers, two-string kites, or turbot fish of any shape: two linked houses with two places each.
pub(crate) fn turbots(position: &Position, technique: Technique, digits: DigitSet, found: Sink) -> Flow {
    for digit in digits {
        let pairs = conjugate_pairs(position, digit);
        for &(start, first, a) in &pairs {
            for &(b, second, end) in pairs.iter().filter(|&&(b, second, _)| first < second && a.peers().contains(b)) {
                let lines = first.kind() != HouseKind::Box && second.kind() != HouseKind::Box;
                let level = |a: Cell, b: Cell| a.row_index() == b.row_index() || a.column_index() == b.column_index();
                let shaped = match technique {
                    Technique::Skyscraper => {
                        lines && first.kind() == second.kind() && level(a, b) && !level(start, end)
                    }
                    Technique::TwoStringKite => lines && first.kind() != second.kind(),
                    _ => true,
                };
                if shaped && CellSet::from_iter([start, a, b, end]).len() == 4 {
                    let links = [(start, first, a), (b, second, end)].map(|pair| house_link(digit, pair));
                    report(position, technique, links, found)?;
                }
            }
        }
    }
    GO_ON
}

/// A line with two places, one of which faces an arm of the cross that a box's places form.
pub(crate) fn empty_rectangles(position: &Position, digits: DigitSet, found: Sink) -> Flow {
    for digit in digits {
        for pair @ (_, line, near) in conjugate_pairs(position, digit) {
            let facing = match line.kind() {
                HouseKind::Row => near.houses()[1],
                HouseKind::Column => near.houses()[0],
                HouseKind::Box => continue,
            };
            for block in houses(&[HouseKind::Box]).filter(|block| !block.cells().contains(near)) {
                let places = position.places_in(digit, block);
                let (arm, other_arm) = (places & facing.cells(), places - facing.cells());
                let is_cross = houses_holding(other_arm).any(|house| house.kind() == line.kind());
                if !arm.is_empty() && is_cross && houses_holding(places).count() == 1 {
                    let cross = (Node { digit, cells: arm }, Bond::House(block), Node { digit, cells: other_arm });
                    report(position, Technique::EmptyRectangle, [house_link(digit, pair), cross], found)?;
                }
            }
        }
    }
    GO_ON
}

/// Two cells with the same two candidates, which see the only two places of one of those in some house.
pub(crate) fn w_wings(position: &Position, found: Sink) -> Flow {
    let bivalue = position.cells_with(2);
    for digit in Digit::all() {
        let twins = bivalue & position.places(digit);
        for pair @ (a, _, b) in conjugate_pairs(position, digit).into_iter().filter(|(a, _, b)| a < b) {
            for first in (twins & a.peers()) - CellSet::of(b) {
                for last in (twins & b.peers()) - first.peers() - CellSet::of(first) - CellSet::of(a) {
                    let others = position.candidates(first) | position.candidates(last);
                    let Some(other) = (others - DigitSet::of(digit)).only() else { continue };
                    let links = [
                        (lone(other, first), Bond::Cell(first), lone(digit, first)),
                        house_link(digit, pair),
                        (lone(digit, last), Bond::Cell(last), lone(other, last)),
                    ];
                    report(position, Technique::WWing, links, found)?;
                }
            }
        }
    }
    GO_ON
}

/// Shortest paths through four, six or more cells with the same two candidates.
pub(crate) fn remote_pairs(position: &Position, found: Sink) -> Flow {
    let bivalue = position.cells_with(2);
    let mut steps = Vec::new();
    for start in bivalue {
        let digits = position.candidates(start);
        let mut unvisited = bivalue - position.places_of(!digits) - CellSet::of(start);
        let mut paths = std::collections::VecDeque::from([(start, vec![start])]);
        while let Some((end, cells)) = paths.pop_front() {
            for next in unvisited & end.peers() {
                unvisited.remove(next);
                paths.push_back((next, [&cells[..], &[next]].concat()));
            }
            if cells.len() >= 4 && cells.len() % 2 == 0 && start < end {
                let eliminate = position.select(seeing([start, end].into_iter().collect()), digits);
                let length = cells.len();
                let step = Step::eliminating(Technique::RemotePair, eliminate, Pattern::RemotePair { digits, cells });
                steps.push((length, step));
            }
        }
    }
    steps.sort_by_key(|&(length, _)| length);
    steps.into_iter().map(|(_, step)| step).filter(|step| !step.eliminate.is_empty()).try_for_each(found)
}

/// The houses with two places for the digit, each with its places both ways round. A line comes before a box.
pub(crate) fn conjugate_pairs(position: &Position, digit: Digit) -> Vec<(Cell, House, Cell)> {
    let mut pairs = Vec::new();
    for house in House::all() {
        let mut places = position.places_in(digit, house).iter();
        if let (Some(a), Some(b), None) = (places.next(), places.next(), places.next())
            && !pairs.iter().any(|&(from, _, to)| (from, to) == (a, b))
        {
            pairs.extend([(a, house, b), (b, house, a)]);
        }
    }
    pairs
}

fn lone(digit: Digit, cell: Cell) -> Node {
    Node { digit, cells: CellSet::of(cell) }
}

fn house_link(digit: Digit, (from, house, to): (Cell, House, Cell)) -> (Node, Bond, Node) {
    (lone(digit, from), Bond::House(house), lone(digit, to))
}

/// The chain's two ends must have the same digit.
fn report<const N: usize>(
    position: &Position,
    technique: Technique,
    links: [(Node, Bond, Node); N],
    found: Sink,
) -> Flow {
    let (first, last) = (links[0].0, links[N - 1].2);
    if !seeing(first.cells | last.cells).intersects(position.places(first.digit)) {
        return GO_ON;
    }
    join(links).map_or(GO_ON, |chain| found(conclude(position, technique, chain)))
}
