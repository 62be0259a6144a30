//! Undoing a shaken hand, which draws every point of a photo out into the same streak.
//!
//! A streak wipes evenly spaced bands out of the picture's spectrum. So the spectrum of that spectrum's logarithm, the
//! cepstrum, has a pit as far from its centre as the streak is long, and in its direction.

use std::f32::consts::PI;

use microfft::Complex32;

use super::Picture;
use super::geometry::Point;
use super::plane::{Plane, Pyramid, Ray};

/// The side of the squares whose spectra are averaged, and how many go along each side of the picture.
const TILE: usize = 128;
const TILES: usize = 4;
/// A picture is halved until it is no larger. A streak that can be undone then fits well within a tile.
const LARGEST_SIDE: usize = 1000;
/// In pixels of that plane. The network reads through a shorter streak, and a longer one leaves too little.
const LENGTHS: std::ops::RangeInclusive<f32> = 5.0..=32.0;

type Square = Vec<[Complex32; TILE]>;

/// The picture as a steady hand would have taken it, if it shows a streak.
pub(super) fn steadied(picture: &Picture, pyramid: &Pyramid) -> Option<Picture> {
    let plane = pyramid.planes().iter().find(|plane| plane.width.max(plane.height) <= LARGEST_SIDE)?;
    let streak = streak(&(plane.width.min(plane.height) >= TILE).then(|| cepstrum(plane))?)
        .filter(|&streak| is_smeared(plane, streak))?;
    let sharp = sharpened(plane, streak);
    Some(Picture::from_fn(picture.width(), picture.height(), |x, y| {
        let within = |place: u32, size: usize| ((place as f32 * plane.scale) as usize).min(size - 1);
        let (column, row) = (within(x, plane.width), within(y, plane.height));
        let change = sharp[row * plane.width + column] - f32::from(plane.row(row)[column]);
        picture.colour_at(Point::new(x as f32, y as f32)).map(|shade| (f32::from(shade) + change + 0.5) as u8)
    }))
}

/// The Fourier transform, transposed.
fn transformed(mut square: Square) -> Square {
    let along_rows = |square: &mut Square| square.iter_mut().for_each(|row| _ = microfft::complex::cfft_128(row));
    along_rows(&mut square);
    let mut columns = (0..TILE).map(|column| std::array::from_fn(|row| square[row][column])).collect();
    along_rows(&mut columns);
    columns
}

fn cepstrum(plane: &Plane) -> Square {
    /// The power of a sensor's noise, in shades squared. Whatever is fainter says nothing of the streak.
    const NOISE: f32 = 5.0;
    let window: [f32; TILE] = std::array::from_fn(|at| (PI * (at as f32 + 0.5) / TILE as f32).sin().powi(2));
    // The tiles keep off the outer tenths, where the puzzle seldom is.
    let start = |tile: usize, size: usize| {
        let margin = (size / 10).min((size - TILE) / 2);
        margin + tile * (size - TILE - 2 * margin) / (TILES - 1)
    };
    let mut power = vec![[0.0; TILE]; TILE];
    for tile in 0..TILES * TILES {
        let (top, left) = (start(tile / TILES, plane.height), start(tile % TILES, plane.width));
        let row = |y: usize| &plane.row(top + y)[left..][..TILE];
        let mean = (0..TILE).flat_map(row).map(|&shade| u32::from(shade)).sum::<u32>() as f32 / (TILE * TILE) as f32;
        let faded = |y: usize| std::array::from_fn(|x| ((f32::from(row(y)[x]) - mean) * window[x] * window[y]).into());
        let spectrum = transformed((0..TILE).map(faded).collect());
        for (sum, wave) in power.as_flattened_mut().iter_mut().zip(spectrum.as_flattened()) {
            *sum += wave.norm_sqr();
        }
    }
    let unit = (TILES as f32 * window.iter().map(|weight| weight * weight).sum::<f32>()).powi(2);
    transformed(power.iter().map(|row| row.map(|power| (power / unit + NOISE).ln().into())).collect())
}

/// From the upper end of the streak to the lower.
fn streak(cepstrum: &Square) -> Option<Point> {
    /// In standard deviations. The rulings and the print of sharp photos make shallower pits.
    const DEEP: f32 = 3.5;
    const SMOOTHING: [(i32, f32); 3] = [(-1, 0.2), (0, 0.6), (1, 0.2)];
    let at = |x: i32, y: i32| cepstrum[y.rem_euclid(TILE as i32) as usize][x.rem_euclid(TILE as i32) as usize].re;
    let smooth = |x: i32, y: i32| -> f32 {
        SMOOTHING.iter().flat_map(|&(dy, down)| SMOOTHING.map(|(dx, across)| down * across * at(x + dx, y + dy))).sum()
    };
    let reach = *LENGTHS.end() as i32;
    let depths: Vec<(Point, f32)> = (0..=reach)
        .flat_map(|y| (-reach..=reach).map(move |x| (x, y, Point::new(x as f32, y as f32))))
        .filter(|(.., streak)| LENGTHS.contains(&streak.length()))
        // The cepstrum fades away from its centre.
        .map(|(x, y, streak)| (streak, -smooth(x, y) * streak.length().sqrt()))
        .collect();
    let deviation = (depths.iter().map(|(_, depth)| depth * depth).sum::<f32>() / depths.len() as f32).sqrt();
    let (streak, depth) = depths.into_iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
    (depth > DEEP * deviation).then_some(streak)
}

/// Whether the plane has hardly any edge that such a streak would have softened. A regular pattern makes pits too.
fn is_smeared(plane: &Plane, streak: Point) -> bool {
    /// Noise and sharpening make an edge up to this many times as steep as the streak allows.
    const STEEPER: f32 = 2.0;
    /// Of so many pixels, one may be a flaw.
    const RARE: usize = 500;
    /// In pixels.
    const STEP: f32 = 2.0;
    let shades = || (0..plane.height).flat_map(|y| plane.row(y)).copied();
    let range = shades().max().unwrap_or(0) - shades().min().unwrap_or(0);
    let steepest = (STEEPER * f32::from(range) * STEP / streak.length()) as u8;
    let step = streak * (STEP / streak.length());
    let (across, down) = (step.x.round() as isize, step.y.round() as usize);
    let steep_in_row = |y: usize| {
        let (here, next) = (plane.row(y), plane.row(y + down));
        let pairs = here[(-across).max(0) as usize..].iter().zip(&next[across.max(0) as usize..]);
        pairs.filter(|(here, next)| here.abs_diff(**next) > steepest).count()
    };
    (0..plane.height - down).map(steep_in_row).sum::<usize>() * RARE < plane.width * plane.height
}

/// Wiener's filter for a streak of this length: the weight of each pixel along it, from so many behind to as many ahead.
fn inverse_of(length: f32) -> Vec<(f32, f32)> {
    /// What keeps the bands that the streak wiped out from coming back as noise.
    const DAMPING: f32 = 0.03;
    /// In streaks. Beyond, the weights hardly count.
    const REACH: f32 = 2.5;
    let gain = |frequency: f32| {
        let kept = (PI * frequency * length).sin() / (PI * frequency * length);
        kept / (kept * kept + DAMPING * (2.0 * (PI * frequency).sin()).powi(2))
    };
    let frequencies = || (0..TILE).map(|step| (step as f32 + 0.5) / (2 * TILE) as f32);
    let reach = (REACH * length) as i32;
    let weight = |offset: f32| {
        let fade = (PI / 2.0 * offset / (reach + 1) as f32).cos();
        fade * frequencies().map(|frequency| gain(frequency) * (2.0 * PI * frequency * offset).cos()).sum::<f32>()
    };
    let weights: Vec<(f32, f32)> = (-reach..=reach).map(|offset| (offset as f32, weight(offset as f32))).collect();
    let total: f32 = weights.iter().map(|(_, weight)| weight).sum();
    weights.into_iter().map(|(offset, weight)| (offset, weight / total)).collect()
}

/// The plane's shades, row by row, with the streak drawn back into a point.
fn sharpened(plane: &Plane, streak: Point) -> Vec<f32> {
    /// The pixels that are sampled at a time.
    const RUN: usize = 256;
    let (filter, pixel) = (inverse_of(streak.length()), plane.scale.recip());
    let (mut sharp, mut shades) = (vec![0.0; plane.width * plane.height], [0.0; RUN]);
    for (y, row) in sharp.chunks_mut(plane.width).enumerate() {
        for (x, run) in (0..).step_by(RUN).zip(row.chunks_mut(RUN)) {
            for &(offset, weight) in &filter {
                let start = Point::new(x as f32 + 0.5, y as f32 + 0.5) + streak * (offset / streak.length());
                plane.sample(&[Ray { start: start * pixel, step: Point::new(pixel, 0.0) }], &mut shades[..run.len()]);
                run.iter_mut().zip(shades).for_each(|(sum, shade)| *sum += weight * shade);
            }
        }
    }
    sharp
}
