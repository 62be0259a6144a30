//! Positions to test on: seeded puzzles, and the examples of the guide.

use std::ops::ControlFlow;

use crate::generate::{Generated, Request, generate};
use crate::logic::Technique;
use crate::logic::wide::Position;
use crate::rate::Label;
use crate::rules::Puzzle;
use crate::{Control, Grid, variant};

pub(crate) const GUIDES: [&str; 2] = [
    concat!(env!("CARGO_MANIFEST_DIR"), "/docs/techniques.md"),
    concat!(env!("CARGO_MANIFEST_DIR"), "/docs/variant-techniques.md"),
];

/// Puzzles that need more than subsets.
pub(crate) fn hard_puzzles(seed: u64, count: usize) -> Vec<Grid> {
    let request = Request { difficulty: Some(Label::Diabolical), ..Request::new(seed) };
    let mut puzzles = Vec::new();
    let keep = |puzzle: Generated| {
        puzzles.push(puzzle.givens);
        ControlFlow::Continue(())
    };
    generate(&request, count, &Control::new(), keep).unwrap();
    puzzles
}

pub(crate) fn start(givens: &Grid) -> Position {
    Position::from(&Puzzle::from(&crate::Puzzle::new(*givens)))
}

/// The technique and the position of a line of the guide, if it is an example's command.
pub(crate) fn example(line: &str) -> Option<(Technique, Position)> {
    let (id, position) = line.strip_prefix("sudokulens hint --techniques ")?.split_once(" '")?;
    let puzzle = variant::parse(position.trim_end_matches('\'').as_bytes()).remove(0).unwrap();
    Some((Technique::from_id(id)?, Position::from(&puzzle)))
}

/// A position for each technique, easiest first.
pub(crate) fn examples() -> Vec<(Technique, Position)> {
    let guides = GUIDES.map(|path| std::fs::read_to_string(path).unwrap());
    let mut examples: Vec<_> = guides.iter().flat_map(|guide| guide.lines()).filter_map(example).collect();
    examples.sort_by_key(|&(technique, _)| technique);
    examples
}
