//! Following a line through several cells at once, so that its clear stretches carry its faint ones.

use super::edge::{Canvas, Edge, LONGEST_REACH, NOTCH, OFFSETS, STEEPEST};
use crate::vision::geometry::Point;

/// A line as found in the picture.
pub(super) struct TracedLine {
    pub crossings: Vec<Point>,
    /// From 0 to 1, for each side of a cell that was followed.
    pub evidence: Vec<f32>,
}

impl TracedLine {
    /// The evidence for the one or two sides that meet at a crossing of a line.
    pub fn evidence_at(&self, stop: usize) -> f32 {
        mean(&self.evidence[stop.saturating_sub(1)..(stop + 1).min(self.evidence.len())])
    }

    /// The crossings of a line, drawn back to where they were expected if it may be only digits in a row.
    pub fn believed(&self, expected: &[Point]) -> Vec<Point> {
        /// A row of digits gives this much evidence.
        const CHANCE: f32 = 0.15;
        /// No row of digits gives this much.
        const CONVINCING: f32 = 0.35;
        let overall = mean(&self.evidence);
        let belief = |stop: usize| ((overall + self.evidence_at(stop)) / 2.0 - CHANCE) / (CONVINCING - CHANCE);
        (0..expected.len())
            .map(|stop| expected[stop].towards(self.crossings[stop], belief(stop).clamp(0.0, 1.0)))
            .collect()
    }
}

pub(super) fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len().max(1) as f32
}

/// Finds the line that runs within `reach` notches of `expected`. `across` spans one cell at each crossing.
pub(super) fn line(canvas: Canvas, expected: &[Point], across: &[Point], reach: usize) -> TracedLine {
    /// For each squared notch from where it was expected: of two like lines, the nearer wins.
    const STRAY_COST: f32 = 0.005;
    /// For each squared notch of slant within a cell: paper bends gently, and strokes do not.
    const SLANT_COST: f32 = 0.025;
    let edges: Vec<Edge> = expected
        .windows(2)
        .zip(across.windows(2))
        .map(|(ends, across)| Edge::measure(canvas, [ends[0], ends[1]], [across[0], across[1]], reach))
        .collect();
    let path = best_path(
        expected.len(),
        reach,
        |_, offset| -STRAY_COST * squared_gap(offset, reach),
        |side, slant| edges[side].strengths(slant).map(|strength| strength - SLANT_COST * slant.pow(2) as f32),
    );
    TracedLine {
        crossings: shifted(expected, across, &path, reach),
        evidence: edges.iter().zip(path.windows(2)).map(|(edge, ends)| edge.evidence(ends[0], ends[1])).collect(),
    }
}

/// Finds the sides that join `starts` to `ends` like the rungs of a ladder, sliding each end along its line.
/// One rung in every `stride` leads, and the others follow.
pub(super) fn rungs(canvas: Canvas, starts: &[Point], ends: &[Point], stride: usize) -> TracedLine {
    const REACH: usize = LONGEST_REACH;
    /// As for a line, and a little more, since a rung is one cell long and easily imagined.
    const STRAY_COST: f32 = 0.007;
    /// For each squared notch by which neighbours part: rungs lean together.
    const SPREAD_COST: f32 = 0.03;
    let (start_steps, end_steps) = (steps_along(starts), steps_along(ends));
    let measure = |i: usize| Edge::measure(canvas, [starts[i], ends[i]], [start_steps[i], end_steps[i]], REACH);
    let edges: Vec<Edge> = (0..starts.len()).map(measure).collect();
    // The starts are known, but only to a notch.
    let known = || REACH - 1..=REACH + 1;
    let strengths_by_end = |edge: &Edge| {
        let mut best = [0f32; OFFSETS];
        for slant in -(STEEPEST as isize)..=STEEPEST as isize {
            let strengths = edge.strengths(slant);
            for from in known() {
                if let Some(best) = best.get_mut(from.wrapping_add_signed(slant)) {
                    *best = best.max(strengths[from]);
                }
            }
        }
        best
    };
    let leading: Vec<_> = edges.iter().step_by(stride).map(strengths_by_end).collect();
    let path = best_path(
        starts.len(),
        REACH,
        |rung, offset| {
            let strength = if rung % stride == 0 { leading[rung / stride][offset] } else { 0.0 };
            strength - STRAY_COST * squared_gap(offset, REACH) / stride as f32
        },
        |_, slant| [-SPREAD_COST * slant.pow(2) as f32; OFFSETS],
    );
    let evidence = |(edge, &to): (&Edge, &usize)| known().map(|from| edge.evidence(from, to)).fold(0.0, f32::max);
    TracedLine {
        crossings: shifted(ends, &end_steps, &path, REACH),
        evidence: edges.iter().zip(&path).map(evidence).collect(),
    }
}

fn squared_gap(a: usize, b: usize) -> f32 {
    a.abs_diff(b).pow(2) as f32
}

fn steps_along(line: &[Point]) -> Vec<Point> {
    let step = |i: usize| {
        let (before, after) = (i.saturating_sub(1), (i + 1).min(line.len() - 1));
        (line[after] - line[before]) * (1.0 / (after - before) as f32)
    };
    (0..line.len()).map(step).collect()
}

fn shifted(points: &[Point], steps: &[Point], path: &[usize], reach: usize) -> Vec<Point> {
    let shift = |((&point, &step), &offset): ((&Point, &Point), &usize)| {
        point + step * ((offset as f32 - reach as f32) * NOTCH)
    };
    points.iter().zip(steps).zip(path).map(shift).collect()
}

/// Viterbi's algorithm: the offset in `0..=2 * reach` at each stop that gains most over stops and moves.
/// `move_gains` is for the move after a stop, with some slant, from each offset.
fn best_path(
    stops: usize,
    reach: usize,
    stop_gain: impl Fn(usize, usize) -> f32,
    move_gains: impl Fn(usize, isize) -> [f32; OFFSETS],
) -> Vec<usize> {
    /// In notches a cell. Not even a crease turns a line more sharply.
    const LONGEST_MOVE: usize = 3;
    let offsets = 0..=2 * reach;
    // The best gain up to each offset, with none beyond reach.
    let mut totals = [f32::NEG_INFINITY; LONGEST_MOVE + OFFSETS + LONGEST_MOVE];
    offsets.clone().for_each(|offset| totals[LONGEST_MOVE + offset] = stop_gain(0, offset));
    let mut slants = vec![[0; OFFSETS]; stops];
    for (stop, slants) in slants.iter_mut().enumerate().skip(1) {
        let mut best = [f32::NEG_INFINITY; OFFSETS];
        for first in 0..=2 * LONGEST_MOVE {
            let slant = LONGEST_MOVE as i32 - first as i32;
            let mut gains = [0.0; LONGEST_MOVE + OFFSETS + LONGEST_MOVE];
            gains[LONGEST_MOVE..][..OFFSETS].copy_from_slice(&move_gains(stop - 1, slant as isize));
            for to in 0..OFFSETS {
                let gain = totals[first + to] + gains[first + to];
                slants[to] = if gain >= best[to] { slant } else { slants[to] };
                best[to] = if gain >= best[to] { gain } else { best[to] };
            }
        }
        offsets.clone().for_each(|to| totals[LONGEST_MOVE + to] = best[to] + stop_gain(stop, to));
    }
    let by_total = |a: &usize, b: &usize| totals[LONGEST_MOVE + a].total_cmp(&totals[LONGEST_MOVE + b]);
    let mut offset = offsets.max_by(by_total).unwrap_or(reach);
    let mut path = vec![0; stops];
    for stop in (0..stops).rev() {
        path[stop] = offset;
        offset = offset.saturating_add_signed(-slants[stop][offset] as isize).min(2 * reach);
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_path_bridges_a_stop_that_points_elsewhere() {
        let peaks = [1, 1, 4, 1, 1];
        let path = best_path(
            5,
            2,
            |stop, offset| f32::from(offset == peaks[stop]),
            |_, slant| [-0.2 * slant.pow(2) as f32; OFFSETS],
        );
        assert_eq!(path, [1; 5]);
    }
}
