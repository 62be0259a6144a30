//! Settling a lattice onto the lines of the picture, and keeping it smooth where there are none.

use super::edge::Canvas;
use super::lattice::Lattice;
use super::trace::{self, TracedLine, mean};
use crate::vision::geometry::Point;

/// A lattice with the evidence for its lines.
pub(super) struct SettledLattice {
    pub lattice: Lattice,
    /// The lines that run along rows, then those that run down columns.
    traces: [Vec<TracedLine>; 2],
}

impl SettledLattice {
    /// The mean evidence for one line in every `stride`.
    pub fn evidence(&self, stride: usize) -> f32 {
        let lines = self.traces.iter().flat_map(|lines| lines.iter().step_by(stride));
        mean(&lines.map(|line| mean(&line.evidence)).collect::<Vec<_>>())
    }

    /// The mean evidence for the lines inside the outline, in the direction where it is weaker.
    pub fn inner_evidence(&self) -> f32 {
        let inner = |lines: &[TracedLine]| {
            mean(&lines[1..lines.len() - 1].iter().map(|line| mean(&line.evidence)).collect::<Vec<_>>())
        };
        inner(&self.traces[0]).min(inner(&self.traces[1]))
    }
}

/// Moves each line by up to `reach` notches onto the line in the picture.
pub(super) fn settle(canvas: Canvas, lattice: &Lattice, reach: usize) -> Option<SettledLattice> {
    let follow = |lattice: &Lattice| -> Vec<TracedLine> {
        (0..=lattice.rows).map(|row| trace::line(canvas, lattice.line(row), &lattice.steps_down(row), reach)).collect()
    };
    let traces = [follow(lattice), follow(&lattice.transposed())];
    let flat = lattice.flat()?;
    let unflat = flat.inverse();
    let down = smooth_shifts(&traces[0], |line, point| unflat.apply(point).y - line as f32);
    let across = smooth_shifts(&traces[1], |line, point| unflat.apply(point).x - line as f32);
    let lattice = Lattice::from_fn(lattice.rows, lattice.columns, |row, column| {
        flat.apply(Point::new(column as f32 + across[column][row], row as f32 + down[row][column]))
    });
    let sound = lattice.cells().all(|cell| cell.is_convex());
    sound.then_some(SettledLattice { lattice, traces })
}

/// How far each crossing of a family of lines lies from the flat grid: as traced where the line is plain, and like
/// its neighbours where it is not.
fn smooth_shifts(lines: &[TracedLine], shift: impl Fn(usize, Point) -> f32) -> Vec<Vec<f32>> {
    /// Enough for a pull to cross the grid.
    const ROUNDS: usize = 12;
    /// Against the square of the evidence: the neighbours on its line outweigh a crossing that is barely plain.
    const PULL_ALONG: f32 = 0.06;
    /// Parallel lines bend alike, but less so than one line.
    const PULL_ACROSS: f32 = 0.03;
    let traced: Vec<Vec<f32>> = lines
        .iter()
        .enumerate()
        .map(|(index, line)| line.crossings.iter().map(|&point| shift(index, point)).collect())
        .collect();
    let mut shifts = traced.clone();
    for _ in 0..ROUNDS {
        for (index, line) in lines.iter().enumerate() {
            for stop in 0..line.crossings.len() {
                let trust = line.evidence_at(stop).powi(2);
                let (mut sum, mut weight) = (trust * traced[index][stop], trust);
                let neighbours = [
                    (index, stop.wrapping_sub(1), PULL_ALONG),
                    (index, stop + 1, PULL_ALONG),
                    (index.wrapping_sub(1), stop, PULL_ACROSS),
                    (index + 1, stop, PULL_ACROSS),
                ];
                for (other_line, other_stop, pull) in neighbours {
                    if let Some(other) = shifts.get(other_line).and_then(|line| line.get(other_stop)) {
                        sum += pull * other;
                        weight += pull;
                    }
                }
                shifts[index][stop] = sum / weight;
            }
        }
    }
    shifts
}
