//! Following a line through several cells at once, so that its clear stretches carry its faint ones.

use super::edge::{Canvas, Edge, LONGEST_REACH, NOTCH};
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
        |side, from, to| edges[side].strength(from, to) - SLANT_COST * squared_gap(from, to),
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
    let best = |judge: fn(&Edge, usize, usize) -> f32, edge: &Edge, to: usize| {
        (REACH - 1..=REACH + 1).map(|from| judge(edge, from, to)).fold(0.0, f32::max)
    };
    let path = best_path(
        starts.len(),
        REACH,
        |rung, offset| {
            let strength = if rung % stride == 0 { best(Edge::strength, &edges[rung], offset) } else { 0.0 };
            strength - STRAY_COST * squared_gap(offset, REACH) / stride as f32
        },
        |_, from, to| -SPREAD_COST * squared_gap(from, to),
    );
    TracedLine {
        crossings: shifted(ends, &end_steps, &path, REACH),
        evidence: edges.iter().zip(&path).map(|(edge, &offset)| best(Edge::evidence, edge, offset)).collect(),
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
fn best_path(
    stops: usize,
    reach: usize,
    stop_gain: impl Fn(usize, usize) -> f32,
    move_gain: impl Fn(usize, usize, usize) -> f32,
) -> Vec<usize> {
    /// In notches a cell. Not even a crease turns a line more sharply.
    const LONGEST_MOVE: usize = 3;
    let last = 2 * reach;
    let by_gain = |a: &(f32, usize), b: &(f32, usize)| a.0.total_cmp(&b.0);
    let mut table: Vec<Vec<(f32, usize)>> = vec![(0..=last).map(|offset| (stop_gain(0, offset), offset)).collect()];
    for stop in 1..stops {
        let arrive = |to: usize| {
            let origins = to.saturating_sub(LONGEST_MOVE)..=(to + LONGEST_MOVE).min(last);
            let moves = origins.map(|from| (table[stop - 1][from].0 + move_gain(stop - 1, from, to), from));
            let (gain, from) = moves.max_by(by_gain).unwrap_or_default();
            (gain + stop_gain(stop, to), from)
        };
        table.push((0..=last).map(arrive).collect());
    }
    let finishes = table[stops - 1].iter().enumerate().map(|(offset, &(gain, _))| (gain, offset));
    let mut offset = finishes.max_by(by_gain).unwrap_or_default().1;
    let mut path = vec![0; stops];
    for stop in (0..stops).rev() {
        path[stop] = offset;
        offset = table[stop][offset].1;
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
            |_, from, to| -0.2 * squared_gap(from, to),
        );
        assert_eq!(path, [1; 5]);
    }
}
