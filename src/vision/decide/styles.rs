//! Grouping digits by colour and weight, which is all that tells an app's givens from its player's digits.

use super::kinds::FEWEST_GIVENS;
use crate::vision::median;
use crate::vision::observe::{Observation, Style};
use crate::{Cell, CellSet, Digit, DigitSet};

/// A style as coordinates, scaled so that digits more than 1 apart were drawn differently on purpose.
type Place = [f32; 4];
/// The coordinate of the strokes' weight.
const WEIGHT: usize = 3;

/// A few digits must lie this far from the rest to count as a style of their own.
const STRAY: f32 = 2.3;

/// The sets of digits in `pool` that may be the givens, likeliest first. The whole pool is not among them.
///
/// Apps also recolour givens that are selected or in conflict, so each large group is offered alone, and then with
/// more and more of the groups nearest to it.
pub(super) fn possible_givens(cells: &[Observation; 81], pool: CellSet) -> Vec<CellSet> {
    let style = |cell: Cell| cells[cell.index()].style;
    let screenshot = pool.iter().filter(|&cell| style(cell).flat).count() * 3 > pool.len() * 2;
    let places = cells.map(|cell| place(&cell.style, screenshot));
    let groups = linked_groups(&places, pool);

    let middle =
        |group: CellSet| -> Place { std::array::from_fn(|i| median(group.iter().map(|cell| places[cell.index()][i]))) };

    let mut anchors: Vec<CellSet> = groups.iter().copied().filter(|group| group.len() >= FEWEST_GIVENS - 3).collect();
    let merit = |group: CellSet| median(group.iter().map(|cell| plainness(&style(cell)))) + layout_merit(group);
    anchors.sort_by(|&a, &b| merit(b).total_cmp(&merit(a)));
    let mut sets = Vec::new();
    for &anchor in anchors.iter().take(2) {
        let remoteness = |group: CellSet| distance(&middle(group), &middle(anchor));
        let values = |group: CellSet| {
            group.iter().filter_map(|cell| Digit::new(cells[cell.index()].seen() as u8)).collect::<DigitSet>()
        };
        // A digit that touches a line measures a little off, and the weight of a bare 1 cannot be measured at all.
        let is_stray = |group: CellSet| {
            let mut place = middle(group);
            if values(group).only().is_some_and(|digit| digit.get() == 1) {
                place[WEIGHT] = middle(anchor)[WEIGHT];
            }
            (group.len() <= 2 || values(group).len() == 1) && distance(&place, &middle(anchor)) < STRAY
        };
        let is_selection = |group: CellSet| values(group).len() == 1 && !values(group).intersects(values(anchor));
        let (strays, mut others): (Vec<CellSet>, Vec<CellSet>) =
            groups.iter().partition(|&&group| group == anchor || is_stray(group));
        others.sort_by_key(|&group| (!is_selection(group), (remoteness(group) * 100.0) as u32));
        let mut union = strays.into_iter().fold(CellSet::EMPTY, |union, group| union | group);
        for group in others.into_iter().take(4) {
            sets.push(union);
            union |= group;
        }
    }
    let shaded = shaded(cells, pool);
    if screenshot && shaded.len() >= FEWEST_GIVENS && shaded != pool {
        sets.insert(0, shaded);
    }
    sets
}

/// The digits on a background that empty cells do not have. Highlights fall on empty cells too; the shade of givens
/// never does.
fn shaded(cells: &[Observation; 81], pool: CellSet) -> CellSet {
    const ALIKE: f32 = 6.0;
    let empty: Vec<f32> = cells.iter().filter(|cell| cell.seen() == 0).map(|cell| cell.style.paper).collect();
    let is_shaded = |cell: &Cell| {
        let paper = cells[cell.index()].style.paper;
        empty.iter().filter(|&&other| (other - paper).abs() < ALIKE).count() <= 1
    };
    let shaded: Vec<Cell> = pool.iter().filter(is_shaded).collect();
    let shade = median(shaded.iter().map(|cell| cells[cell.index()].style.paper));
    let even =
        shaded.iter().filter(|cell| (cells[cell.index()].style.paper - shade).abs() < ALIKE).count() >= FEWEST_GIVENS;
    shaded.into_iter().filter(|_| even).collect()
}

/// Light and focus vary across a photo, so there only a marked change of colour counts.
fn place(style: &Style, screenshot: bool) -> Place {
    let [red, blue] = style.tint;
    if screenshot {
        [red / 24.0, blue / 24.0, style.ink / 32.0, style.weight.max(0.1).ln() / 0.16]
    } else {
        [red / 30.0, blue / 30.0, 0.0, 0.0]
    }
}

/// Givens tend to be the bolder, greyer and more contrasting digits.
fn plainness(style: &Style) -> f32 {
    4.0 * style.weight.max(0.1).ln() + style.contrast() / 80.0 - style.tint[0].hypot(style.tint[1]) / 40.0
}

/// Givens tend to lie symmetrically, and to fill less than half of the grid.
fn layout_merit(group: CellSet) -> f32 {
    let mirrored = group.iter().filter(|cell| group.contains(Cell::at(80 - cell.index()))).count();
    let symmetric = mirrored * 10 >= group.len() * 9;
    2.0 * f32::from(symmetric) - group.len().saturating_sub(42) as f32 / 4.0
}

/// Single-linkage clustering: digits within 1 of each other share a group.
fn linked_groups(places: &[Place; 81], mut rest: CellSet) -> Vec<CellSet> {
    let mut groups = Vec::new();
    while let Some(first) = rest.first() {
        let (mut group, mut frontier) = (CellSet::EMPTY, CellSet::of(first));
        while !frontier.is_empty() {
            group |= frontier;
            rest = rest - frontier;
            let linked =
                |cell: &Cell| frontier.iter().any(|near| distance(&places[near.index()], &places[cell.index()]) < 1.0);
            frontier = rest.iter().filter(linked).collect();
        }
        groups.push(group);
    }
    groups
}

fn distance(a: &Place, b: &Place) -> f32 {
    a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
}
