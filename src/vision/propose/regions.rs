//! Ink, and the areas that it covers or encloses.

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

/// For each pixel, whether it is ink: darker, or lighter, than its surroundings by `margin` shades and
/// `sixty_fourths` of their brightness.
pub(super) fn ink(plane: &Plane, polarity: Polarity, margin: i32, sixty_fourths: i32) -> Vec<bool> {
    const SIDE: usize = 2 * RADIUS + 1;
    const WINDOW: i32 = (SIDE * SIDE) as i32;
    let Plane { width, height, .. } = *plane;
    let sign = if polarity == Polarity::Dark { 1 } else { -1 };
    let row = |y: usize| plane.row(y.saturating_sub(RADIUS).min(height - 1));
    let mut columns = vec![0u16; width + 2 * RADIUS];
    let mut sums = vec![0u16; width];
    let mut ink = Vec::with_capacity(width * height);
    for y in 0..height + 2 * RADIUS {
        columns[RADIUS..].iter_mut().zip(row(y)).for_each(|(sum, &pixel)| *sum += u16::from(pixel));
        let Some(y) = y.checked_sub(2 * RADIUS) else { continue };
        let (first, last) = (columns[RADIUS], columns[RADIUS + width - 1]);
        columns[..RADIUS].fill(first);
        columns[RADIUS + width..].fill(last);
        sums.fill(0);
        for shift in 0..SIDE {
            sums.iter_mut().zip(&columns[shift..]).for_each(|(sum, column)| *sum += column);
        }
        ink.extend(plane.row(y).iter().zip(&sums).map(|(&pixel, &sum)| {
            let sum = i32::from(sum);
            sign * (sum - WINDOW * i32::from(pixel)) > margin * WINDOW + ((sum * sixty_fourths) >> 6)
        }));
        columns[RADIUS..].iter_mut().zip(row(y)).for_each(|(sum, &pixel)| *sum -= u16::from(pixel));
    }
    ink
}

/// The connected areas that are `inked`, or are not, and span at least `least_rows` rows, each as its outermost pixels on every row.
pub(super) fn connected(ink: &[bool], inked: bool, width: usize, least_rows: u32) -> Vec<Vec<PixelRun>> {
    let mut runs: Vec<PixelRun> = Vec::new();
    let mut parents: Vec<usize> = Vec::new();
    let mut above = 0..0;
    for (y, row) in ink.chunks_exact(width).enumerate() {
        let first = runs.len();
        let mut start = 0;
        for stretch in row.chunk_by(|a, b| a == b) {
            let run = PixelRun { y: y as u32, start, end: start + stretch.len() as u32 };
            start = run.end;
            if stretch[0] != inked {
                continue;
            }
            let index = runs.len();
            parents.push(index);
            while !above.is_empty() && runs[above.start].end <= run.start {
                above.start += 1;
            }
            for touching in above.clone().take_while(|&other| runs[other].start < run.end) {
                let (a, b) = (root(&mut parents, touching), root(&mut parents, index));
                parents[a.max(b)] = a.min(b);
            }
            runs.push(run);
        }
        above = first..runs.len();
    }

    // A root is its area's first run, so the area's height is known from its last.
    let mut rows = vec![0; runs.len()];
    for (index, run) in runs.iter().enumerate() {
        let first = root(&mut parents, index);
        rows[first] = run.y - runs[first].y + 1;
    }
    let mut areas: Vec<Vec<PixelRun>> = Vec::new();
    let mut area_of = vec![0; runs.len()];
    for (index, &run) in runs.iter().enumerate() {
        let first = root(&mut parents, index);
        if rows[first] < least_rows {
            continue;
        }
        if first == index {
            area_of[first] = areas.len();
            areas.push(Vec::with_capacity(rows[first] as usize));
        }
        let area = &mut areas[area_of[first]];
        match area.last_mut() {
            Some(last) if last.y == run.y => last.end = run.end,
            _ => area.push(run),
        }
    }
    areas
}

fn root(parents: &mut [usize], mut index: usize) -> usize {
    while parents[index] != index {
        parents[index] = parents[parents[index]];
        index = parents[index];
    }
    index
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn areas_join_round_an_island_but_not_across_a_diagonal() {
        let ink: Vec<bool> = ["...#.", ".#.#.", "...#.", "###.#"].concat().chars().map(|c| c == '#').collect();
        let spans = |area: &Vec<PixelRun>| area.iter().map(|run| (run.start, run.end)).collect::<Vec<_>>();
        let areas: Vec<_> = connected(&ink, false, 5, 2).iter().map(spans).collect();
        assert_eq!(areas, [vec![(0, 3); 3], vec![(4, 5); 3]]);
    }
}
