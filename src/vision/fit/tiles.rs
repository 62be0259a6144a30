//! The mesh of cells that stand apart, as in a Futoshiki or a children's app. They share no lines to grow along.

use super::Lattice;
use crate::rules::{MAX_SIZE, MIN_SIZE};
use crate::vision::geometry::{Point, Quad};
use crate::vision::median;
use crate::vision::propose::Seed;

/// The square array that the most extensive set of like seeds forms, if it forms one.
pub(crate) fn mesh_of_tiles(seeds: &[Seed]) -> Option<Lattice> {
    /// Tiles differ this much in size, in perspective.
    const LIKE_SIZE: f32 = 1.2;
    /// Cells that only a line parts are closer than this many of their sides.
    const APART: f32 = 1.15;
    /// Digits that touch their tile's border spoil some seeds.
    const FOUND: f32 = 0.75;
    let mut tiles: Vec<(f32, Point)> = seeds.iter().map(|seed| (seed.quad.size(), seed.quad.centre())).collect();
    tiles.sort_by(|a, b| a.0.total_cmp(&b.0));
    let sets = (0..tiles.len()).map(|i| &tiles[i..tiles.partition_point(|tile| tile.0 <= LIKE_SIZE * tiles[i].0)]);
    let fewest = FOUND * f32::from(MIN_SIZE).powi(2);
    let tiles =
        sets.filter(|set| set.len() as f32 >= fewest).max_by_key(|set| set.len() * set[0].0.powi(2) as usize)?;

    let centres = || tiles.iter().map(|tile| tile.1);
    let gap = |from: Point| centres().map(|to| (to - from).length()).filter(|&gap| gap > 0.0).fold(f32::MAX, f32::min);
    let furthest = |way: Point| centres().max_by(|a, b| a.dot(way).total_cmp(&b.dot(way))).unwrap_or_default();
    let corners = Quad([[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(|way| furthest(way.into())));
    let pitch = median(centres().map(gap));
    let side = (corners.size() / pitch).round() as usize + 1;
    let is_array = (usize::from(MIN_SIZE)..=usize::from(MAX_SIZE)).contains(&side)
        && pitch >= APART * tiles[tiles.len() / 2].0
        && tiles.len() as f32 >= FOUND * (side * side) as f32;
    let flat = Lattice::filling(Some(corners).filter(|corners| is_array && corners.is_convex())?, side - 1)?.flat()?;
    Some(Lattice::from_fn(side, side, |row, column| flat.apply(Point::new(column as f32 - 0.5, row as f32 - 0.5))))
}
