//! Sorting cells into groups that look alike, by crops wherever their looks fall into two heaps.

use crate::vision::median;
use crate::{Cell, CellSet};

/// A look as coordinates, scaled so that a difference of 1 was made on purpose.
pub(super) type Look = [f32; 5];

/// Turns a median absolute deviation into a standard one.
pub(super) const DEVIATIONS_A_MEDIAN: f32 = 1.5;

/// The groups among `cells`. `may_part` can forbid a cut.
pub(super) fn groups(places: &[Look; 81], cells: CellSet, may_part: &dyn Fn(CellSet, CellSet) -> bool) -> Vec<CellSet> {
    let possible = (0..5).flat_map(|axis| cuts(places, cells, axis));
    let best = possible.filter(|&(_, low)| may_part(low, cells - low)).max_by(|a, b| a.0.total_cmp(&b.0));
    match best {
        Some((_, low)) => [low, cells - low].map(|part| groups(places, part, may_part)).concat(),
        None => vec![cells],
    }
}

/// The clean cuts along one axis: how clean each is, and the cells below it.
fn cuts(places: &[Look; 81], cells: CellSet, axis: usize) -> Vec<(f32, CellSet)> {
    /// How far apart two heaps must be, in their summed scatter. Halving an even spread gives about 1.4.
    const CLEAN: f32 = 2.0;
    /// Keeps heaps of identical values from being parted by a trifle.
    const LEAST_SCATTER: f32 = 0.25;
    /// Fewer values than this say nothing of their own scatter.
    const FEW: usize = 4;
    let mut order: Vec<Cell> = cells.iter().collect();
    order.sort_by(|a, b| places[a.index()][axis].total_cmp(&places[b.index()][axis]));
    let values: Vec<f32> = order.iter().map(|cell| places[cell.index()][axis]).collect();
    let centre = |heap: &[f32]| heap[heap.len() / 2].midpoint(heap[(heap.len() - 1) / 2]);
    let scatter = |heap: &[f32]| DEVIATIONS_A_MEDIAN * median(heap.iter().map(|value| (value - centre(heap)).abs()));
    let cut = |count: usize| {
        let (low, high) = values.split_at(count);
        if !(low[count - 1]..high[0]).contains(&centre(low).midpoint(centre(high))) {
            return None;
        }
        let (few, many) = if low.len() < high.len() { (low, high) } else { (high, low) };
        let scatter = scatter(many) + scatter(if few.len() < FEW { many } else { few }) + LEAST_SCATTER;
        let cleanness = (centre(high) - centre(low)) / scatter;
        (cleanness > CLEAN).then(|| (cleanness, order[..count].iter().copied().collect()))
    };
    (1..values.len()).filter_map(cut).collect()
}

pub(super) fn middle(places: &[Look; 81], group: CellSet) -> Look {
    std::array::from_fn(|axis| median(group.iter().map(|cell| places[cell.index()][axis])))
}

pub(super) fn distance(a: &Look, b: &Look) -> f32 {
    a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
}
