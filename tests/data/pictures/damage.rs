//! Ways to spoil a picture.

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};

#[derive(Clone, Copy, Debug)]
pub enum Damage {
    None,
    /// By this many degrees.
    Rotate(f32),
    /// Seen at a slant, so that the grid's top is this share of its bottom.
    Tilt(f32),
    /// To this many pixels a cell.
    Shrink(f32),
    /// As a JPEG of this quality.
    Recompress(u8),
    /// To this share of the light, with a sensor's noise of two shades.
    Darken(f32),
    /// With a standard deviation of this share of a cell.
    Blur(f32),
    /// With a standard deviation of this many shades.
    Noise(f32),
    /// So that the frame cuts this share of a cell off each side of the grid.
    Crop(f32),
}

/// A picture with the corners of its grid.
pub struct Subject {
    pub pixels: RgbImage,
    pub corners: [[f32; 2]; 4],
}

impl Subject {
    /// The side of a cell in pixels.
    fn pitch(&self) -> f32 {
        let [a, b, c, d] = self.corners;
        (((c[0] - a[0]) * (d[1] - b[1]) - (c[1] - a[1]) * (d[0] - b[0])).abs() / 2.0).sqrt() / 9.0
    }

    /// Never enlarges.
    pub fn shrunk_to(&self, pitch: f32) -> Self {
        let scale = (pitch / self.pitch()).min(1.0);
        let [width, height] =
            [self.pixels.width(), self.pixels.height()].map(|side| (side as f32 * scale).round() as u32);
        Self {
            pixels: imageops::resize(&self.pixels, width, height, FilterType::CatmullRom),
            corners: self.corners.map(|corner| corner.map(|at| at * scale)),
        }
    }

    pub fn spoilt_by(&self, damage: Damage) -> RgbImage {
        let pixels = &self.pixels;
        match damage {
            Damage::None => pixels.clone(),
            Damage::Rotate(degrees) => {
                let (sin, cos) = degrees.to_radians().sin_cos();
                self.warped(|x, y| [x * cos + y * sin, y * cos - x * sin])
            }
            Damage::Tilt(share) => {
                let lean = (1.0 - share) / (1.0 + share) / (4.5 * self.pitch());
                self.warped(|x, y| [x, y].map(|at| at / (1.0 + lean * y).max(0.01) / share.powf(0.25)))
            }
            Damage::Shrink(pitch) => self.shrunk_to(pitch).pixels,
            Damage::Recompress(quality) => {
                let mut file = Vec::new();
                JpegEncoder::new_with_quality(&mut file, quality).encode_image(pixels).unwrap();
                image::load_from_memory(&file).unwrap().into_rgb8()
            }
            Damage::Darken(light) => noisy(pixels, light, 2.0),
            Damage::Blur(share) => imageops::blur(pixels, share * self.pitch()),
            Damage::Noise(shades) => noisy(pixels, 1.0, shades),
            Damage::Crop(share) => {
                let [(left, right), (top, bottom)] = [0, 1].map(|axis| {
                    let mut along = self.corners.map(|corner| corner[axis]);
                    along.sort_by(f32::total_cmp);
                    let cut = share * self.pitch();
                    ((along[0].midpoint(along[1]) + cut) as u32, (along[2].midpoint(along[3]) - cut) as u32)
                });
                imageops::crop_imm(pixels, left, top, right - left, bottom - top).to_image()
            }
        }
    }

    /// A square picture centred on the grid. `source` says where each of its points comes from, both measured from
    /// that centre.
    fn warped(&self, source: impl Fn(f32, f32) -> [f32; 2]) -> RgbImage {
        let centre = [0, 1].map(|axis| self.corners.iter().map(|corner| corner[axis]).sum::<f32>() / 4.0);
        let half = 9.0 * self.pitch();
        RgbImage::from_fn(2 * half as u32, 2 * half as u32, |x, y| {
            let [x, y] = source(x as f32 - half, y as f32 - half);
            imageops::interpolate_bilinear(&self.pixels, centre[0] + x, centre[1] + y).unwrap_or(Rgb([90, 80, 70]))
        })
    }
}

fn noisy(pixels: &RgbImage, light: f32, deviation: f32) -> RgbImage {
    let mut state = 1u64;
    let mut spoilt = pixels.clone();
    for pixel in spoilt.pixels_mut() {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        // The sum of three uniform bytes is near enough to normal, with a deviation of 128.
        let noise = (state.to_be_bytes()[..3].iter().map(|&byte| f32::from(byte)).sum::<f32>() - 382.5) / 128.0;
        pixel.0 = pixel.0.map(|shade| (f32::from(shade) * light + noise * deviation).round() as u8);
    }
    spoilt
}
