//! Groups of cells, as formats draw them: by their labels, or by the walls between them.

use crate::rules::{Cell, MAX_SIZE, MIN_SIZE};

/// The groups that a square's cells fall into, where `joined` says whether a cell goes with the one right of it or
/// below it. Each group is a list of indices, and starts with its first.
pub(super) fn groups(side: usize, joined: impl Fn(usize, usize) -> bool) -> Vec<Vec<usize>> {
    let mut taken = vec![false; side * side];
    let mut groups = Vec::new();
    for first in 0..side * side {
        if std::mem::replace(&mut taken[first], true) {
            continue;
        }
        let (mut group, mut visited) = (vec![first], 0);
        while let Some(&at) = group.get(visited) {
            let (row, column) = (at / side, at % side);
            let neighbours = [
                (row > 0).then(|| at - side),
                (column > 0).then(|| at - 1),
                (column + 1 < side).then_some(at + 1),
                (row + 1 < side).then_some(at + side),
            ];
            for next in neighbours.into_iter().flatten() {
                if !taken[next] && joined(at.min(next), at.max(next)) {
                    taken[next] = true;
                    group.push(next);
                }
            }
            visited += 1;
        }
        groups.push(group);
    }
    groups
}

pub(super) fn cells(side: usize, indices: &[usize]) -> impl Iterator<Item = Cell> {
    indices.iter().map(move |index| Cell::at(index / side, index % side))
}

/// Whether these labels draw regions: about as many areas as there are rows. A full grid has many more.
pub(super) fn is_map<L: PartialEq>(labels: &[L]) -> bool {
    let side = labels.len().isqrt();
    let is_square = side * side == labels.len() && (MIN_SIZE.into()..=MAX_SIZE.into()).contains(&side);
    is_square && {
        let groups = groups(side, |cell, next| labels[cell] == labels[next]);
        groups.len() <= side + 2 && groups.iter().filter(|group| group.len() == side).count() * 2 >= side
    }
}
