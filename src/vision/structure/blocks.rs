//! Boxes or a jigsaw's regions, from bold lines or from colours.

use super::layout::{Edge, Layout, edges};
use super::partition::Partition;
use crate::rules::{Kind, Rules};
use crate::vision::ReadOptions;

/// One way to see the boxes or regions.
#[derive(Clone)]
pub(super) struct Blocks {
    pub rules: Rules,
    /// Whether lines or colours show them. Boxes are supposed even where nothing does.
    pub shown: bool,
    /// The edges of a jigsaw that were not taken for what they looked most like, with the log odds of a wall.
    pub overruled: Vec<(Edge, f32)>,
}

/// The ways to see the boxes or regions, likeliest first. There is at least one.
pub(super) fn likeliest(layout: &Layout, options: &ReadOptions) -> Vec<Blocks> {
    let mut found = if options.allows(Kind::Jigsaw) { jigsaws(layout) } else { Vec::new() };
    // Boxes that are shown as well may be the rule, and the regions a killer's cages or decoration.
    let boxes = boxes(layout, options.boxes)
        .into_iter()
        .filter(|boxes| found.iter().all(|known| boxes.shown && known.rules != boxes.rules));
    found.extend(boxes.collect::<Vec<_>>());
    if found.is_empty() {
        // With its rows for regions, any grid is a Latin square.
        let rows = Rules::jigsaw((0..layout.cells.len()).map(|index| index / layout.side));
        found.extend(rows.map(|rules| Blocks { rules, shown: false, overruled: Vec::new() }));
    }
    found
}

/// A jigsaw that fits the picture, with its rivals. Regions of equal size seldom come about by chance.
fn jigsaws(layout: &Layout) -> Vec<Blocks> {
    /// How many nats worse than the best a rival may fit.
    const RIVALRY: f32 = 4.0;
    let side = layout.side;
    let grow = |odds: &[f32]| Partition::grow(side, odds, |a, b, _| a.len() + b.len() <= side);
    let sources = sources(layout);
    let fits = |partition: &Partition| partition.groups().len() == side && is_shown(partition, side);
    let mut found: Vec<Partition> =
        sources.iter().flat_map(|odds| Partition::with_rivals(side, odds, grow)).filter(fits).collect();
    found.sort_by(|a, b| a.cost().total_cmp(&b.cost()));
    let worst = found.first().map_or(0.0, |best| best.cost() + RIVALRY);
    let mut blocks: Vec<Blocks> = Vec::new();
    for partition in found.into_iter().filter(|partition| partition.cost() <= worst) {
        let Ok(rules) = Rules::jigsaw(&partition.labels) else { continue };
        if blocks.iter().all(|known| known.rules != rules) {
            let overruled = if rules.box_shape().is_some() { Vec::new() } else { partition.overruled };
            blocks.push(Blocks { rules, shown: true, overruled });
        }
    }
    blocks
}

/// The shapes of box that suit the size, best fit first. One that is shown rules out the rest.
fn boxes(layout: &Layout, stated: Option<(u8, u8)>) -> Vec<Blocks> {
    let (side, sources) = (layout.side, sources(layout));
    let shaped = |rows: usize| {
        let columns = side / rows;
        let labels: Vec<usize> = (0..side * side).map(|i| i / side / rows * side + i % side / columns).collect();
        let fits: Vec<Partition> = sources.iter().map(|odds| Partition::of(side, labels.clone(), odds)).collect();
        let shown = fits.iter().any(|fit| is_shown(fit, side));
        // Where bold lines are not plain, the walls are still the bolder edges.
        let walls = edges(side).zip(&sources[0]).filter(|(edge, _)| labels[edge.first] != labels[edge.second]);
        let boldness: f32 = walls.map(|(_, odds)| odds).sum();
        Some((Blocks { rules: Rules::boxed(rows, columns).ok()?, shown, overruled: Vec::new() }, boldness))
    };
    let mut shapes: Vec<_> = (2..side).filter(|&rows| side.is_multiple_of(rows)).filter_map(shaped).collect();
    let standing = |blocks: &Blocks| (blocks.shown, blocks.rules.box_shape() == stated);
    shapes.sort_by(|a, b| standing(&b.0).cmp(&standing(&a.0)).then(b.1.total_cmp(&a.1)));
    let shown = shapes.first().is_some_and(|best| best.0.shown);
    shapes.into_iter().map(|shape| shape.0).take(if shown { 1 } else { usize::MAX }).collect()
}

/// Whether bold lines wander as no boxes do, though they make no jigsaw. Straight ones are the boxes of a mesh that
/// has slipped, or a fold.
pub(super) fn is_irregular(layout: &Layout, rules: &Rules) -> bool {
    /// The log odds of an edge that is plainly bold, or plainly not.
    const PLAIN: f32 = 3.0;
    let side = layout.side;
    let block = |index: usize| rules.cell(index).and_then(|cell| rules.block_of(cell));
    let seen = || edges(side).zip(layout.along_edges(|cell| cell.bold));
    let line = |edge: &Edge| if edge.second == edge.first + 1 { edge.first % side } else { side + edge.first / side };
    let is_straight =
        |edge: &Edge| seen().filter(|(other, odds)| line(other) == line(edge) && *odds > 0.0).count() * 3 > 2 * side;
    let is_stray = |edge: &Edge| block(edge.first) == block(edge.second) && !is_straight(edge);
    let stray = seen().filter(|(edge, odds)| *odds > PLAIN && is_stray(edge)).count();
    let missing = seen().filter(|(edge, odds)| *odds < -PLAIN && block(edge.first) != block(edge.second)).count();
    2 * stray >= 3 * side && missing >= side / 2
}

/// The odds of a wall at each edge: by bold lines, by colours, and by either.
fn sources(layout: &Layout) -> Vec<Vec<f32>> {
    let bold = layout.along_edges(|cell| cell.bold);
    let mut sources = vec![bold.clone()];
    for colours in layout.colour_changes() {
        sources.push(colours.iter().zip(&bold).map(|(colour, bold)| colour.max(*bold)).collect());
        sources.push(colours);
    }
    sources
}

/// Whether so few edges disagree with a partition that chance cannot have drawn it.
fn is_shown(partition: &Partition, side: usize) -> bool {
    partition.overruled.len() <= side * side / 12
}
