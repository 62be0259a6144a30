//! The reader ends without a panic on any pixels, and on any corners that a user may give.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sudokulens::Control;
use sudokulens::vision::{self, Picture, ReadOptions};

/// From single pixels and slivers to a small photo.
const SIDES: [u32; 16] = [1, 2, 3, 8, 9, 10, 17, 40, 63, 90, 128, 181, 240, 320, 1_001, 10_000];
const MAX_PIXELS: u32 = 110_000;

fuzz_target!(|bytes: &[u8]| {
    let Some((&[size, pattern, period, shear], rest)) = bytes.split_first_chunk() else { return };
    let (width, height) = (SIDES[usize::from(size % 16)], SIDES[usize::from(size / 16)]);
    if width * height > MAX_PIXELS || rest.is_empty() {
        return;
    }
    let byte = |index: u32| rest[index as usize % rest.len()];
    let period = 2 + u32::from(period % 40);
    let grey = |x: u32, y: u32| {
        let x = x + y * u32::from(shear % 32) / 32;
        let ruled = x.is_multiple_of(period) || y.is_multiple_of(period);
        match pattern % 4 {
            0 => byte(y * width + x),
            1 => byte(x / period),
            2 => byte(x / period + y / period * 9),
            _ if ruled => 0,
            // A lattice with blots in its cells, which gets as far as the classifier.
            _ => byte(x * 4 / period + y * 4 / period * 37).saturating_mul(4),
        }
    };
    let rgb = (0..height).flat_map(|y| (0..width).flat_map(move |x| [grey(x, y); 3])).collect();
    let picture = Picture::from_rgb(width, height, rgb).unwrap();

    let mut options = ReadOptions::default();
    if pattern >= 224 {
        let coordinate = |index, side| (f32::from(byte(index)) - 64.0) / 128.0 * side as f32;
        options.corners = Some([0, 2, 4, 6].map(|index| [coordinate(index, width), coordinate(index + 1, height)]));
    }
    for reading in vision::read(&picture, &options, &Control::new()).unwrap_or_default() {
        assert!(reading.corners().as_flattened().iter().all(|coordinate| coordinate.is_finite()));
        assert!(!reading.straightened(&picture, 90).rgb().is_empty());
    }
    assert!(vision::outline(&picture).is_none_or(|corners| corners.as_flattened().iter().all(|x| x.is_finite())));
});
