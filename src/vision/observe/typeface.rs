//! The grid's own print, as a pattern for digits that are unclear or show only in part.
//!
//! Half a 3 is half an 8 in some typeface, so the network cannot be sure of it. In this one typeface it may be plain.

use super::strokes::{Map, Strokes};
use super::{CellCrops, Observation};
use crate::vision::classify::CROP_SIDE;
use crate::vision::median;

/// The square of a crop that holds a digit: its first row and column, and its side.
const FIRST: usize = 8;
const SIDE: usize = CROP_SIDE - 2 * FIRST;

/// As a share of a digit's ink. Less is a speck, or the rim of what lies on the cell.
const LEAST_INK: f32 = 0.01;

/// The clearest printed digits of a grid.
pub(super) struct Typeface {
    specimens: Vec<Specimen>,
    /// Half the width of a stroke, in pixels of a crop, with room to spare.
    pub reach: usize,
    /// The squared ink of a typical digit.
    energy: f32,
}

struct Specimen {
    cell: usize,
    digit: usize,
    ink: [[i16; SIDE]; SIDE],
}

/// How the strokes in sight compare with each digit. All figures are squared ink, as shares of a typical digit's.
pub(super) struct Comparison {
    /// What is left unexplained by a blank, and by each digit that has a specimen.
    misfits: [Option<f32>; 10],
}

impl Typeface {
    /// `None` without enough dark print that is plainly in sight.
    pub fn of(crops: &CellCrops, cells: &[Observation; 81], is_whole: impl Fn(usize) -> bool) -> Option<Self> {
        /// A second specimen makes up for a flaw in the first.
        const EACH: usize = 2;
        /// With fewer, too many digits would have none.
        const FEWEST: usize = 10;
        /// Of both the digit and its being print.
        const SURE: f32 = 0.9;
        let sureness = |index: usize| cells[index].confidence() * cells[index].printed;
        let is_clear = |&index: &usize| {
            is_whole(index) && sureness(index) > SURE && cells[index].style.ink < cells[index].style.paper
        };
        let mut clear: Vec<usize> = (0..81).filter(is_clear).collect();
        clear.sort_by(|&a, &b| sureness(b).total_cmp(&sureness(a)));
        let reach = (median(clear.iter().map(|&index| cells[index].style.weight)) / 2.0 + 1.5) as usize;
        let chosen =
            (1..10).flat_map(|digit| clear.iter().filter(move |&&index| cells[index].seen() == digit).take(EACH));
        let specimen = |&cell: &usize| {
            let ink = Strokes::of(&crops.crops[cell], reach).ink;
            Specimen { cell, digit: cells[cell].seen(), ink: window(&ink, FIRST, FIRST) }
        };
        let specimens: Vec<Specimen> = chosen.map(specimen).collect();
        let energy = median(specimens.iter().map(|specimen| product(&specimen.ink, &specimen.ink))).max(1.0);
        (specimens.len() >= FEWEST).then_some(Self { specimens, reach, energy })
    }

    /// Lays each specimen over the `ink` of a cell, wherever it fits best.
    pub fn compare(&self, cell: usize, ink: &Map, in_sight: &Map) -> Comparison {
        /// In pixels, each way: a mesh is less exact where its lines are hidden.
        const PLAY: usize = 3;
        /// For each squared pixel of it, so that a digit does not slide out of sight to fit.
        const SHIFT_COST: f32 = 0.001;
        /// Print varies this much in strength, under glare or in a shadow.
        const GAINS: [f32; 2] = [0.7, 1.3];
        let mut seen = *ink;
        seen.iter_mut().zip(in_sight).for_each(|(ink, in_sight)| *ink &= in_sight);
        let centred = window(&seen, FIRST, FIRST);
        let total = product(&centred, &centred);
        let mut misfits = [None; 10];
        if total < LEAST_INK * self.energy {
            return Comparison { misfits };
        }
        misfits[0] = Some(total / self.energy);
        for top in FIRST - PLAY..=FIRST + PLAY {
            for left in FIRST - PLAY..=FIRST + PLAY {
                let (seen, in_sight) = (window(&seen, top, left), window(in_sight, top, left));
                let shift = (top.abs_diff(FIRST).pow(2) + left.abs_diff(FIRST).pow(2)) as f32;
                for specimen in self.specimens.iter().filter(|specimen| specimen.cell != cell) {
                    let mut expected = specimen.ink;
                    let pixels = expected.as_flattened_mut().iter_mut().zip(in_sight.as_flattened());
                    pixels.for_each(|(ink, in_sight)| *ink &= in_sight);
                    let (shared, own) = (product(&expected, &seen), product(&expected, &expected));
                    let gain = (shared / own.max(1.0)).clamp(GAINS[0], GAINS[1]);
                    let misfit =
                        (total - 2.0 * gain * shared + gain * gain * own).max(0.0) / self.energy + SHIFT_COST * shift;
                    let best = &mut misfits[specimen.digit];
                    *best = Some(best.map_or(misfit, |best: f32| best.min(misfit)));
                }
            }
        }
        Comparison { misfits }
    }
}

impl Comparison {
    /// The odds of a blank and of each digit, if enough strokes are in sight and some digit explains all but a share
    /// of `leeway` of their ink.
    pub fn likelihoods(&self, leeway: f32) -> Option<[f32; 10]> {
        /// What the paper's grain leaves unexplained. How two prints differ shows in the best misfit itself.
        const NOISE: f32 = 0.004;
        /// The independent patches of a digit, by which a misfit's odds fall.
        const SHARPNESS: i32 = 4;
        /// A digit with no specimen may fit as well, but seldom does.
        const UNKNOWN: f32 = 0.1;
        let ink = self.misfits[0]?;
        let best = self.misfits[1..].iter().flatten().copied().fold(f32::INFINITY, f32::min);
        let odds =
            |misfit: Option<f32>| misfit.map_or(UNKNOWN, |misfit| ((best + NOISE) / (misfit + NOISE)).powi(SHARPNESS));
        (best < leeway * ink).then(|| self.misfits.map(odds))
    }
}

fn window(map: &Map, top: usize, left: usize) -> [[i16; SIDE]; SIDE] {
    let mut window = [[0; SIDE]; SIDE];
    for (row, whole) in window.iter_mut().zip(&map.as_chunks::<CROP_SIDE>().0[top..]) {
        row.copy_from_slice(&whole[left..][..SIDE]);
    }
    window
}

fn product(a: &[[i16; SIDE]; SIDE], b: &[[i16; SIDE]; SIDE]) -> f32 {
    let pairs = a.as_flattened().iter().zip(b.as_flattened());
    pairs.fold(0i32, |sum, (&a, &b)| sum.wrapping_add(i32::from(a) * i32::from(b))) as f32
}
