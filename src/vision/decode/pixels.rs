//! What every format does to its decoded pixels: flatten, shrink, and turn upright.

use image::metadata::Orientation;

use super::{DecodeError, Picture};

/// The largest whole factor that leaves the longest side at `side` or more.
pub(super) fn reduction([width, height]: [u32; 2], side: u32) -> u32 {
    width.max(height) / side
}

/// The picture averaged over squares of [`reduction`] pixels, unless it is small enough already.
pub(super) fn shrunk(picture: &Picture, side: u32) -> Option<Picture> {
    let factor = reduction([picture.width(), picture.height()], side) as usize;
    if factor < 2 {
        return None;
    }
    let row_bytes = picture.width() as usize * 3;
    let [width, height] = [picture.width(), picture.height()].map(|length| length.div_ceil(factor as u32));
    let mut rgb = Vec::with_capacity(width as usize * height as usize * 3);
    let mut columns = vec![0u32; row_bytes];
    for band in picture.rgb().chunks(row_bytes.saturating_mul(factor)) {
        columns.fill(0);
        for row in band.chunks_exact(row_bytes) {
            columns.iter_mut().zip(row).for_each(|(sum, &sample)| *sum = sum.wrapping_add(sample.into()));
        }
        let rows = band.len() / row_bytes;
        for square in columns.as_chunks::<3>().0.chunks(factor) {
            let sums = square.iter().fold([0u64; 3], |sums, pixel| [0, 1, 2].map(|at| sums[at] + u64::from(pixel[at])));
            let share = 1.0 / (square.len() * rows) as f32;
            rgb.extend(sums.map(|sum| (sum as f32 * share + 0.5) as u8));
        }
    }
    Picture::from_rgb(width, height, rgb)
}

pub(super) fn upright_size([width, height]: [u32; 2], orientation: Orientation) -> [u32; 2] {
    use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
    let sideways = matches!(orientation, Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH);
    if sideways { [height, width] } else { [width, height] }
}

pub(super) fn upright(picture: Picture, orientation: Orientation) -> Result<Picture, DecodeError> {
    use Orientation::{FlipHorizontal, FlipVertical, Rotate90, Rotate90FlipH, Rotate180, Rotate270, Rotate270FlipH};
    let stored = picture.rgb().as_chunks::<3>().0;
    let (row, last_row, last) = (picture.width() as isize, stored.len() - picture.width() as usize, stored.len() - 1);
    // Where the first upright pixel is stored, and how far on are those to its right and below it.
    let (first, right, down) = match orientation {
        Orientation::NoTransforms => return Ok(picture),
        FlipHorizontal => (last - last_row, -1, row),
        FlipVertical => (last_row, 1, -row),
        Rotate180 => (last, -1, -row),
        Rotate90 => (last_row, -row, 1),
        Rotate90FlipH => (0, row, 1),
        Rotate270 => (last - last_row, row, -1),
        Rotate270FlipH => (last, -row, -1),
    };
    let [width, height] = upright_size([picture.width(), picture.height()], orientation);
    let mut rgb = vec![[0; 3]; stored.len()];
    for (y, pixels) in (0..).zip(rgb.chunks_exact_mut(width as usize)) {
        for (x, pixel) in (0..).zip(pixels) {
            *pixel = stored[first.wrapping_add_signed(y * down + x * right)];
        }
    }
    Picture::from_rgb(width, height, rgb.into_flattened()).ok_or(DecodeError::Damaged)
}

/// RGB from bytes of grey, grey and alpha, RGB or RGBA. It works in place, as the picture may be huge.
pub(super) fn flattened(mut samples: Vec<u8>, channels: usize) -> Vec<u8> {
    let count = samples.len() / channels;
    let colours = if channels < 3 { 1 } else { 3 };
    if channels > colours {
        let backdrop = u32::from(backdrop(&samples, channels));
        for pixel in 0..count {
            let alpha = u32::from(samples[pixel * channels + colours]);
            for colour in 0..colours {
                let blend = u32::from(samples[pixel * channels + colour]) * alpha + backdrop * (255 - alpha);
                samples[pixel * colours + colour] = (blend / 255) as u8;
            }
        }
    }
    samples.resize(count * 3, 0);
    if colours == 1 {
        for pixel in (0..count).rev() {
            let grey = samples[pixel];
            samples[pixel * 3..][..3].fill(grey);
        }
    }
    samples
}

/// A grey on which the ink shows. The ink is whatever borders on transparency: filled areas hardly count.
fn backdrop(samples: &[u8], channels: usize) -> u8 {
    let (mut edges, mut dark, mut light, mut white) = (0u64, 0, 0, 0);
    let solid = |pixel: &[u8]| pixel[channels - 1] >= 128;
    for (left, right) in samples.chunks_exact(channels).zip(samples.chunks_exact(channels).skip(1)) {
        if solid(left) != solid(right) {
            let ink = &(if solid(left) { left } else { right })[..channels - 1];
            let grey = ink.iter().map(|&sample| usize::from(sample)).sum::<usize>() / ink.len();
            edges += 1;
            dark += u64::from(grey < 70);
            light += u64::from(grey > 190);
            white += u64::from(grey > 240);
        }
    }
    let common = |count: u64| count * 25 > edges;
    match (common(dark), common(light), common(white)) {
        (false, true, _) => 0,
        (true, _, true) => 128,
        _ => 255,
    }
}
