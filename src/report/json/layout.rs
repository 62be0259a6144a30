//! What follows from a puzzle's rules, for a program that lets someone play it and should not restate them.

use serde::Serialize;

use super::names::names;
use crate::rules::{Cage, Digit, DigitSet, HouseKind, Rules};

/// What follows from the rules.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "RecordLayout"))]
pub(super) struct LayoutJson {
    houses: Vec<HouseJson>,
    /// For each character of a grid, the cells that cannot hold the same digit.
    peers: Vec<Vec<String>>,
    /// For each cage, the sets of digits that make its sum.
    combinations: Vec<Vec<String>>,
}

/// Cells that hold each digit once.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "House"))]
struct HouseJson {
    /// As a step's evidence names it.
    house: String,
    /// "row", "column", "box", "region", "diagonal" or "window".
    kind: &'static str,
    cells: Vec<String>,
}

impl From<&Rules> for LayoutJson {
    fn from(rules: &Rules) -> Self {
        let houses = rules.houses().map(|house| HouseJson {
            house: house.to_string(),
            kind: id_of(house.kind()),
            cells: names(rules.cells_of(house)),
        });
        let peers = |index| rules.cell(index).map_or_else(Vec::new, |cell| names(rules.peers(cell)));
        Self {
            houses: houses.collect(),
            peers: (0..usize::from(rules.side()).pow(2)).map(peers).collect(),
            combinations: rules.cages().iter().map(|cage| combinations(cage, rules.digits())).collect(),
        }
    }
}

fn id_of(kind: HouseKind) -> &'static str {
    match kind {
        HouseKind::Row => "row",
        HouseKind::Column => "column",
        HouseKind::Box => "box",
        HouseKind::Region => "region",
        HouseKind::Diagonal => "diagonal",
        HouseKind::Window => "window",
    }
}

fn combinations(cage: &Cage, digits: DigitSet) -> Vec<String> {
    let Some(sum) = cage.sum() else { return Vec::new() };
    let cells = cage.cells().len();
    let sets = (0..=digits.bits()).map(DigitSet::from_bits).filter(|set| set.len() == cells && set.sum() == sum);
    let mut written: Vec<String> = sets.map(|set| set.iter().map(Digit::to_char).collect()).collect();
    written.sort();
    written
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cage_adds_peers_and_lists_the_ways_to_its_sum() {
        let boxed = Rules::sized(6).unwrap();
        let cage = |indexes: [usize; 2], sum| Cage::new(indexes.map(|index| boxed.cell(index).unwrap()), sum);
        let layout = LayoutJson::from(&boxed.with_cages([cage([0, 35], Some(7)), cage([1, 2], None)]).unwrap());
        assert_eq!(layout.combinations, [vec!["16", "25", "34"], vec![]]);
        assert_eq!(layout.peers[0].len(), 5 + 5 + 2 + 1);
        assert_eq!(layout.peers[0].last().unwrap(), "r6c6");
        let last = layout.houses.last().unwrap();
        assert_eq!((last.house.as_str(), last.kind, last.cells[0].as_str()), ("b6", "box", "r5c4"));
    }
}
