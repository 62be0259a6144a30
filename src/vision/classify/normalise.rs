//! Takes light and theme out of a crop, exactly as `training/network.py` does.

use std::ops::Range;

use super::{CROP_SIDE, Crop};

/// The rows and columns that are clear of grid lines, even in a misplaced crop.
const CENTRE: Range<usize> = 8..32;
const CENTRE_AREA: usize = (CENTRE.end - CENTRE.start).pow(2);
/// How far the window of the local mean reaches from its pixel.
const REACH: usize = 8;

/// Writes a network's input: paper is near zero and ink is positive.
pub(crate) fn normalise(crop: &Crop, input: &mut [f32]) {
    normalise_like(crop, crop, input);
}

/// Normalises `pixels` by the paper and the contrast of `crop`, which shows the same cell.
pub(super) fn normalise_like(crop: &Crop, pixels: &[u8], input: &mut [f32]) {
    let paper = median_of_centre(crop);
    let offset = |grey: u8| i32::from(grey) - i32::from(paper);
    let centre_energy: i32 = centre(crop).map(|grey| offset(grey).pow(2)).sum();
    let whole_energy: i32 = crop.iter().map(|&grey| offset(grey).pow(2)).sum();
    // The last two terms keep noise and show-through faint in a cell that holds nothing else.
    let contrast = (centre_energy as f32 / CENTRE_AREA as f32).sqrt()
        + 0.25 * (whole_energy as f32 / crop.len() as f32).sqrt()
        + 0.02 * f32::from(paper)
        + 1.0;
    // Ink is the rarer tone, so it skews the centre its own way. So can a shadow, but not in the detail.
    let skew: i64 = centre(crop).map(|grey| i64::from(offset(grey).pow(3))).sum();
    let gain = if skew > 0 && skew_of_detail(crop) > 0 { 1.0 } else { -1.0 } / contrast;
    for (value, &grey) in input.iter_mut().zip(pixels) {
        let scaled = offset(grey) as f32 * gain;
        *value = scaled / (1.0 + scaled.abs() / 6.0);
    }
}

fn centre(crop: &Crop) -> impl Iterator<Item = u8> {
    crop.as_chunks::<CROP_SIDE>().0[CENTRE].iter().flat_map(|row| &row[CENTRE]).copied()
}

/// The lower of the two middle tones.
fn median_of_centre(crop: &Crop) -> u8 {
    let mut counts = [0; 256];
    centre(crop).for_each(|grey| counts[usize::from(grey)] += 1);
    let mut seen = 0;
    let reaches_half = |&grey: &u8| {
        seen += counts[usize::from(grey)];
        seen >= CENTRE_AREA / 2
    };
    (0..=u8::MAX).find(reaches_half).unwrap_or(u8::MAX)
}

/// The third moment of the centre about its local mean, times a positive constant.
fn skew_of_detail(crop: &Crop) -> i64 {
    const WINDOW: usize = 2 * REACH + 1;
    let rows = crop.as_chunks::<CROP_SIDE>().0;
    let mut skew = 0;
    for y in CENTRE {
        let mut columns = [0; CROP_SIDE];
        for row in &rows[y - REACH..][..WINDOW] {
            columns.iter_mut().zip(row).for_each(|(sum, &grey)| *sum += i32::from(grey));
        }
        for x in CENTRE {
            let around: i32 = columns[x - REACH..][..WINDOW].iter().sum();
            skew += i64::from(i32::from(rows[y][x]) * (WINDOW * WINDOW) as i32 - around).pow(3);
        }
    }
    skew
}
