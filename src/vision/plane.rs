//! The picture in grey, at every power-of-two scale.

use fearless_simd::{Level, dispatch, f32x8, i32x8, prelude::*};

use super::geometry::Point;

/// Points are sampled this many at a time.
const LANES: usize = 8;

/// A grey picture, reduced from the original by a power of two.
pub(crate) struct Plane {
    pub width: usize,
    pub height: usize,
    /// Pixels of this plane per pixel of the original.
    pub scale: f32,
    pub pixels: Vec<u8>,
}

impl Plane {
    pub fn row(&self, y: usize) -> &[u8] {
        &self.pixels[y * self.width..][..self.width]
    }

    /// Whether a point of the original picture lies in the frame.
    pub fn shows(&self, point: Point) -> bool {
        let Point { x, y } = point * self.scale;
        x >= 0.0 && y >= 0.0 && x <= self.width as f32 && y <= self.height as f32
    }

    /// Fills `shades` with the interpolated brightness at `place(0.0)`, `place(1.0)` and so on, which are points of the
    /// original picture. The frame's edge repeats outwards.
    pub fn sample(&self, place: impl Fn(f32) -> Point, shades: &mut [f32]) {
        dispatch!(Level::new(), simd => {
            let mut first = 0.0;
            for shades in shades.chunks_mut(LANES) {
                let (mut xs, mut ys) = ([0.0; LANES], [0.0; LANES]);
                for lane in 0..LANES {
                    Point { x: xs[lane], y: ys[lane] } = place(first + lane as f32);
                }
                let sampled = self.interpolate(f32x8::load_array(simd, xs), f32x8::load_array(simd, ys)).to_array();
                match shades.first_chunk_mut() {
                    Some(whole) => *whole = sampled,
                    None => shades.copy_from_slice(&sampled[..shades.len()]),
                }
                first += LANES as f32;
            }
        });
    }

    #[inline(always)]
    fn interpolate<S: Simd>(&self, xs: f32x8<S>, ys: f32x8<S>) -> f32x8<S> {
        let (xs, ys) = (self.fixed_point(xs, self.width), self.fixed_point(ys, self.height));
        let (mut tops, mut bottoms) = ([0; LANES], [0; LANES]);
        let starts = ((ys >> 8) * self.width as i32 + (xs >> 8)).to_array();
        for lane in 0..LANES {
            let start = starts[lane] as u32 as usize;
            (tops[lane], bottoms[lane]) = (self.two_pixels(start), self.two_pixels(start + self.width));
        }
        let (tops, bottoms) = (i32x8::load_array(xs.simd, tops), i32x8::load_array(xs.simd, bottoms));
        let top = blend(tops & 255, tops >> 8, xs & 255);
        let bottom = blend(bottoms & 255, bottoms >> 8, xs & 255);
        blend(top, bottom, ys & 255).to_float::<f32x8<S>>() / 65536.0
    }

    /// Coordinates from the first pixel's centre to the last's, with eight fractional bits. NaN becomes zero.
    #[inline(always)]
    fn fixed_point<S: Simd>(&self, positions: f32x8<S>, size: usize) -> i32x8<S> {
        (positions * (self.scale * 256.0) - 128.0).max_precise(0.0).min((size - 1) as f32 * 256.0).to_int()
    }

    /// A pixel in the low byte and the next in the one above. What lies past the plane's end is given no weight.
    #[inline(always)]
    fn two_pixels(&self, start: usize) -> i32 {
        match self.pixels.get(start..start + 2) {
            Some(&[left, right]) => u16::from_le_bytes([left, right]).into(),
            _ => self.pixels.get(start).map_or(0, |&last| last.into()),
        }
    }

    fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            let blocks = self.row(2 * y).chunks_exact(2).zip(self.row(2 * y + 1).chunks_exact(2));
            pixels.extend(blocks.map(|(top, bottom)| {
                ((u16::from(top[0]) + u16::from(top[1]) + u16::from(bottom[0]) + u16::from(bottom[1]) + 2) / 4) as u8
            }));
        }
        Self { width, height, scale: self.scale / 2.0, pixels }
    }
}

/// `share` 256ths of the way from one shade to another, times 256.
#[inline(always)]
fn blend<S: Simd>(from: i32x8<S>, to: i32x8<S>, share: i32x8<S>) -> i32x8<S> {
    (from << 8) + (to - from) * share
}

/// Planes from the full size downwards, each half as wide as the one before.
pub(crate) struct Pyramid(Vec<Plane>);

impl Pyramid {
    /// No grid can be told in a plane narrower than this.
    const SMALLEST_SIDE: usize = 48;

    /// Takes the full-size grey pixels, of which there is at least one.
    pub fn new(width: usize, height: usize, pixels: Vec<u8>) -> Self {
        let full = Plane { width, height, scale: 1.0, pixels };
        let halve = |plane: &Plane| (plane.width.min(plane.height) >= 2 * Self::SMALLEST_SIDE).then(|| plane.halved());
        Self(std::iter::successors(Some(full), halve).collect())
    }

    pub fn planes(&self) -> &[Plane] {
        &self.0
    }

    pub fn full(&self) -> &Plane {
        &self.0[0]
    }

    /// The smallest plane in which `length` pixels of the original still span `at_least` pixels.
    pub fn resolving(&self, length: f32, at_least: f32) -> &Plane {
        self.0.iter().rev().find(|plane| length * plane.scale >= at_least).unwrap_or(self.full())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sampling_blends_pixel_centres_and_repeats_the_edge() {
        let pyramid = Pyramid::new(2, 2, vec![0, 100, 200, 40]);
        let row = |y, first| {
            let mut shades = [-1.0; 9];
            pyramid.full().sample(|index| Point::new(first + index / 2.0, y), &mut shades);
            shades
        };
        assert_eq!(row(0.5, -2.0), [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 50.0, 100.0, 100.0]);
        assert_eq!(row(1.0, 0.5)[..4], [100.0, 85.0, 70.0, 70.0]);
        assert_eq!([row(1e30, 1e30), row(1.5, f32::NAN)], [[40.0; 9], [200.0; 9]]);
    }

    #[test]
    fn the_smallest_sufficient_plane_is_chosen() {
        let pyramid = Pyramid::new(400, 400, vec![0; 160_000]);
        assert_eq!(pyramid.resolving(70.0, 16.0).width, 100);
        assert_eq!(pyramid.resolving(10.0, 16.0).width, 400);
    }
}
