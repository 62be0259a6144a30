//! Ink, and the areas that it covers or encloses.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use crate::vision::plane::Plane;

/// Whether lines are darker or lighter than what they are drawn on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Polarity {
    Dark,
    Light,
}

/// Pixels `start..end` of row `y`.
#[derive(Clone, Copy)]
pub(super) struct PixelRun {
    pub y: u32,
    pub start: u32,
    pub end: u32,
}

/// Half the side of the window that a pixel is compared with.
const RADIUS: usize = 5;

/// The polarity of most of a plane's strokes, then the other. Strokes stand out further than the gaps between them.
pub(super) fn polarities(plane: &Plane) -> (Polarity, Polarity) {
    /// A sample of the rows is enough for a vote.
    const ROW_STEP: usize = 8;
    let stretches = (0..plane.height).step_by(ROW_STEP).flat_map(|y| plane.row(y).windows(2 * RADIUS + 1));
    let peak = |shades: &[u8]| 2 * i64::from(shades[RADIUS]) - i64::from(shades[0]) - i64::from(shades[2 * RADIUS]);
    let skew: i64 = stretches.map(|shades| peak(shades).pow(3)).sum();
    if skew > 0 { (Polarity::Light, Polarity::Dark) } else { (Polarity::Dark, Polarity::Light) }
}

/// Which pixels of a plane are ink: a bit each, with each row in whole words.
pub(super) struct Ink {
    words: Vec<u64>,
    width: usize,
}

const WORD: usize = u64::BITS as usize;

impl Ink {
    /// What is darker, or lighter, than its surroundings by `margin` shades and `sixty_fourths` of their brightness.
    pub fn of(plane: &Plane, polarity: Polarity, margin: i32, sixty_fourths: i32) -> Self {
        const SIDE: usize = 2 * RADIUS + 1;
        const WINDOW: i32 = (SIDE * SIDE) as i32;
        let Plane { width, height, .. } = *plane;
        let sign = if polarity == Polarity::Dark { 1 } else { -1 };
        let row = |y: usize| plane.row(y.saturating_sub(RADIUS).min(height - 1));
        let whole_words = width.next_multiple_of(WORD);
        let (mut columns, mut pixels) = (vec![0u16; whole_words + 2 * RADIUS], vec![0; whole_words]);
        let mut words = Vec::with_capacity(whole_words / WORD * height);
        dispatch!(Level::new(), simd => {
            for y in 0..height + 2 * RADIUS {
                for (sum, &pixel) in columns[RADIUS..].iter_mut().zip(row(y)) {
                    *sum += u16::from(pixel);
                }
                let Some(y) = y.checked_sub(2 * RADIUS) else { continue };
                let (first, last) = (columns[RADIUS], columns[RADIUS + width - 1]);
                columns[..RADIUS].fill(first);
                columns[RADIUS + width..].fill(last);
                pixels[..width].copy_from_slice(plane.row(y));
                for (index, pixels) in pixels.as_chunks::<WORD>().0.iter().enumerate() {
                    let columns = &columns[index * WORD..][..WORD + 2 * RADIUS];
                    let (mut sums, mut inked) = ([0; WORD], [0; WORD]);
                    for shift in 0..SIDE {
                        for x in 0..WORD {
                            sums[x] += columns[shift + x];
                        }
                    }
                    for x in 0..WORD {
                        let sum = i32::from(sums[x]);
                        let depth = sign * (sum - WINDOW * i32::from(pixels[x]));
                        inked[x] = u8::from(depth > margin * WINDOW + ((sum * sixty_fourths) >> 6));
                    }
                    words.push(u8x64::load_array(simd, inked).simd_eq(1).to_bitmask());
                }
                for (sum, &pixel) in columns[RADIUS..].iter_mut().zip(row(y)) {
                    *sum -= u16::from(pixel);
                }
            }
        });
        Self { words, width }
    }

    /// The runs that are `inked`, or are not, row by row.
    fn runs(&self, inked: bool) -> Vec<PixelRun> {
        let (mut runs, mut ends) = (Vec::new(), Vec::new());
        for (y, row) in (0..).zip(self.words.chunks_exact(self.width.div_ceil(WORD))) {
            let mut carry = 0;
            ends.clear();
            for (first, &word) in (0..).step_by(WORD).zip(row) {
                let within = u64::MAX >> (first + WORD).saturating_sub(self.width);
                let word = if inked { word } else { !word } & within;
                let mut changes = word ^ (word << 1 | carry);
                carry = word >> (WORD - 1);
                ends.extend((0..changes.count_ones()).map(|_| {
                    let end = first as u32 + changes.trailing_zeros();
                    changes &= changes - 1;
                    end
                }));
            }
            ends.push(self.width as u32);
            runs.extend(ends.as_chunks().0.iter().map(|&[start, end]| PixelRun { y, start, end }));
        }
        runs
    }

    /// The connected areas that are `inked`, or are not, and span at least `least_rows` rows, each as its outermost
    /// pixels on every row.
    pub fn connected(&self, inked: bool, least_rows: u32) -> Vec<Vec<PixelRun>> {
        let runs = self.runs(inked);
        let mut roots = joined(&runs);
        // A root is its area's first run, so the area's height is known from its last.
        let mut rows = vec![0; runs.len()];
        for (index, run) in runs.iter().enumerate() {
            roots[index] = roots[roots[index] as usize];
            rows[roots[index] as usize] = run.y - runs[roots[index] as usize].y + 1;
        }
        let mut areas: Vec<Vec<PixelRun>> = Vec::new();
        let mut area_of = vec![0; runs.len()];
        for (index, (&run, first)) in runs.iter().zip(roots).enumerate() {
            let first = first as usize;
            if rows[first] < least_rows {
                continue;
            }
            if first == index {
                area_of[first] = areas.len() as u32;
                areas.push(Vec::with_capacity(rows[first] as usize));
            }
            let area = &mut areas[area_of[first] as usize];
            match area.last_mut() {
                Some(last) if last.y == run.y => last.end = run.end,
                _ => area.push(run),
            }
        }
        areas
    }
}

/// For each run, an earlier one of the same area, or itself if it is the first.
fn joined(runs: &[PixelRun]) -> Vec<u32> {
    let mut parents: Vec<u32> = (0..runs.len() as u32).collect();
    // Places in reading order, so that one walk pairs every row with the next.
    let place = |y: u32, x: u32| u64::from(y) << 32 | u64::from(x);
    let mut above = 0;
    for (index, run) in runs.iter().enumerate() {
        while place(runs[above].y + 1, runs[above].end) <= place(run.y, run.start) {
            above += 1;
        }
        let (mut ours, mut touching) = (index as u32, above);
        while place(runs[touching].y + 1, runs[touching].start) < place(run.y, run.end) {
            let theirs = root(&mut parents, touching as u32);
            parents[ours.max(theirs) as usize] = ours.min(theirs);
            (ours, touching) = (ours.min(theirs), touching + 1);
        }
    }
    parents
}

fn root(parents: &mut [u32], mut index: u32) -> u32 {
    while parents[index as usize] != index {
        parents[index as usize] = parents[parents[index as usize] as usize];
        index = parents[index as usize];
    }
    index
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn areas_join_round_an_island_but_not_across_a_diagonal() {
        let ink = Ink { words: vec![0b01000, 0b01010, 0b01000, 0b10111], width: 5 };
        let spans = |area: &Vec<PixelRun>| area.iter().map(|run| (run.start, run.end)).collect::<Vec<_>>();
        let areas: Vec<_> = ink.connected(false, 2).iter().map(spans).collect();
        assert_eq!(areas, [vec![(0, 3); 3], vec![(4, 5); 3]]);
    }
}
