//! The solution must never repair a clearly written wrong digit. Swapping two written cells plants two of them.

use image::{Rgb, RgbImage, imageops};
use sudokulens::solve::solve;
use sudokulens::vision::Reading;
use sudokulens::{Candidate, Cell, CellSet};

use super::labels::{folder, read_pixels};

const SWAPS_A_PICTURE: usize = 3;

#[test]
fn planted_wrong_digits_are_reported_and_right_ones_are_not() {
    let (mut planted, mut reported, mut correct_grids, mut accused) = (0, 0, 0, 0);
    for sample in ["pencil-check", "pen"].into_iter().flat_map(folder) {
        let digits = sample.labels[0].digits;
        let pixels = sample.pixels();
        let reading = read_pixels(&pixels).expect(&sample.name);
        let entries = reading.puzzle.entries().filled();
        let written: Vec<Candidate> = digits.digits().filter(|digit| entries.contains(digit.cell)).collect();
        if written.is_empty() || solve(&digits).unique().is_none() {
            continue;
        }
        correct_grids += 1;
        accused += usize::from(!mistakes(&reading).is_subset(reading.doubtful));

        // Pairs from opposite ends of the list, spread evenly over it.
        let pairs =
            written.iter().zip(written.iter().rev()).take(written.len() / 2).filter(|(a, b)| a.digit != b.digit);
        for (a, b) in pairs.step_by((written.len() / 2 / SWAPS_A_PICTURE).max(1)).take(SWAPS_A_PICTURE) {
            let mut swapped = pixels.clone();
            transplant(&pixels, &reading, a.cell, b.cell, &mut swapped);
            transplant(&pixels, &reading, b.cell, a.cell, &mut swapped);
            let found = read_pixels(&swapped).map_or(CellSet::EMPTY, |reading| mistakes(&reading));
            for cell in [a.cell, b.cell] {
                planted += 1;
                reported += usize::from(found.contains(cell));
                if !found.contains(cell) {
                    println!("{}: {cell} went unreported after swapping {a:?} and {b:?}", sample.name);
                }
            }
        }
    }
    println!("{reported} of {planted} planted digits reported; {accused} of {correct_grids} correct grids accused");
    assert!(planted >= 300 && reported * 100 >= planted * 97);
    assert!(correct_grids >= 60 && accused * 20 <= correct_grids);
}

/// The entries that `check` would list.
fn mistakes(reading: &Reading) -> CellSet {
    let Some(solution) = solve(reading.puzzle.givens()).unique() else { return CellSet::EMPTY };
    let wrong = reading.puzzle.entries().digits().filter(|entry| solution.get(entry.cell) != Some(entry.digit));
    wrong.map(|entry| entry.cell).collect()
}

/// Copies the inside of one cell over another's, relit to suit its new place.
fn transplant(original: &RgbImage, reading: &Reading, from: Cell, to: Cell, target: &mut RgbImage) {
    const STEPS: usize = 240;
    let inside = |steps: usize| {
        let share = move |step: usize| 0.05 + 0.9 * step as f32 / steps as f32;
        (0..steps * steps).map(move |index| [share(index % steps), share(index / steps)])
    };
    let colour = |cell: Cell, at: [f32; 2]| {
        let [x, y] = place(reading, cell, at);
        imageops::interpolate_bilinear(original, x - 0.5, y - 0.5).unwrap().0
    };
    let paper = |cell: Cell, channel: usize| {
        let mut shades: Vec<u8> = inside(15).map(|at| colour(cell, at)[channel]).collect();
        shades.sort_unstable();
        f32::from(shades[shades.len() * 2 / 3].max(1))
    };
    let gains = [0, 1, 2].map(|channel| paper(to, channel) / paper(from, channel));
    for at in inside(STEPS) {
        let ([x, y], shades) = (place(reading, to, at), colour(from, at));
        target.put_pixel(x as u32, y as u32, Rgb([0, 1, 2].map(|i| (f32::from(shades[i]) * gains[i]) as u8)));
    }
}

fn place(reading: &Reading, cell: Cell, [u, v]: [f32; 2]) -> [f32; 2] {
    let (row, column) = (cell.index() / 9, cell.index() % 9);
    let along = |line: &[[f32; 2]; 10], axis: usize| line[column][axis] * (1.0 - u) + line[column + 1][axis] * u;
    [0, 1].map(|axis| along(&reading.mesh[row], axis) * (1.0 - v) + along(&reading.mesh[row + 1], axis) * v)
}
