//! The picture in grey, at every power-of-two scale.

use fearless_simd::{Level, dispatch, f32x16, i32x16, prelude::*};

use super::geometry::Point;

/// Points are sampled this many at a time.
const LANES: usize = 16;
/// The most points on one ray. Each step of sampling is done for this many before the next starts.
const BLOCK: usize = 384;

/// Evenly spaced points of the original picture.
#[derive(Clone, Copy, Default)]
pub(crate) struct Ray {
    pub start: Point,
    pub step: Point,
}

impl Ray {
    /// The coordinates of the points from `first` on.
    #[inline(always)]
    pub fn points<S: Simd>(&self, simd: S, first: usize) -> [f32x16<S>; 2] {
        let indices = f32x16::from_fn(simd, |lane| lane as f32) + first as f32;
        [indices * self.step.x + self.start.x, indices * self.step.y + self.start.y]
    }
}

/// A grey picture, reduced from the original by a power of two.
pub(crate) struct Plane {
    pub width: usize,
    pub height: usize,
    /// Pixels of this plane per pixel of the original.
    pub scale: f32,
    /// Row by row, and then a row and a pixel more, so that each has a neighbour below and to its right.
    pixels: Vec<u8>,
}

impl Plane {
    /// `fill` writes each row.
    #[inline(always)]
    pub fn from_rows(width: usize, height: usize, scale: f32, fill: impl Fn(usize, &mut [u8])) -> Self {
        let mut pixels = vec![0; width * (height + 1) + 1];
        dispatch!(Level::new(), _ => {
            for (y, row) in pixels.chunks_exact_mut(width).take(height).enumerate() {
                fill(y, row);
            }
        });
        Self { width, height, scale, pixels }
    }

    pub fn row(&self, y: usize) -> &[u8] {
        &self.pixels[y * self.width..][..self.width]
    }

    /// Whether a point of the original picture lies in the frame.
    pub fn shows(&self, point: Point) -> bool {
        let Point { x, y } = point * self.scale;
        x >= 0.0 && y >= 0.0 && x <= self.width as f32 && y <= self.height as f32
    }

    /// Fills `shades` with the interpolated brightness along each ray in turn, as many points to each as there is room
    /// for. The frame's edge repeats outwards.
    pub fn sample(&self, rays: &[Ray], shades: &mut [f32]) {
        let length = shades.len() / rays.len();
        let blocks = rays.chunks(BLOCK / length).zip(shades.chunks_mut(BLOCK / length * length));
        dispatch!(Level::new(), simd => {
            let (mut pixels, mut fractions) = ([0; BLOCK + LANES], [0; BLOCK + LANES]);
            for (rays, shades) in blocks {
                for (index, ray) in rays.iter().enumerate() {
                    for first in (0..length).step_by(LANES) {
                        let [xs, ys] = ray.points(simd, first);
                        let (xs, ys) = (self.fixed_point(xs, self.width), self.fixed_point(ys, self.height));
                        let place = index * length + first;
                        ((ys >> 8) * self.width as i32 + (xs >> 8)).store_slice(&mut pixels[place..][..LANES]);
                        ((ys << 8) | (xs & 255)).store_slice(&mut fractions[place..][..LANES]);
                    }
                }
                self.fetch(&mut pixels[..shades.len()]);
                let vectors = pixels.as_chunks().0.iter().zip(fractions.as_chunks().0);
                for (shades, (pixels, fractions)) in shades.chunks_mut(LANES).zip(vectors) {
                    let blended = interpolate(i32x16::load_array_ref(simd, pixels), i32x16::load_array_ref(simd, fractions));
                    match shades.first_chunk_mut() {
                        Some(whole) => blended.store_array(whole),
                        None => shades.copy_from_slice(&blended.as_slice()[..shades.len()]),
                    }
                }
            }
        });
    }

    /// Coordinates from the first pixel's centre to the last's, with eight fractional bits. NaN becomes zero.
    #[inline(always)]
    fn fixed_point<S: Simd>(&self, positions: f32x16<S>, size: usize) -> i32x16<S> {
        (positions * (self.scale * 256.0) - 128.0).max_precise(0.0).min((size - 1) as f32 * 256.0).to_int()
    }

    /// Replaces the index of each pixel with the square of four that starts there, a byte each.
    fn fetch(&self, pixels: &mut [i32]) {
        let bottoms = &self.pixels[self.width..];
        let tops = &self.pixels[..bottoms.len()];
        for pixel in pixels {
            let pair = *pixel as u32 as usize..*pixel as u32 as usize + 2;
            if let (Some(&[a, b]), Some(&[c, d])) = (tops.get(pair.clone()), bottoms.get(pair)) {
                *pixel = i32::from(u16::from_le_bytes([a, b])) | i32::from(u16::from_le_bytes([c, d])) << 16;
            }
        }
    }

    fn halved(&self) -> Self {
        Self::from_rows(
            self.width / 2,
            self.height / 2,
            self.scale / 2.0,
            #[inline(always)]
            |y, row| {
                let sum = |pair: &[u8; 2]| (u16::from_le_bytes(*pair) & 255) + (u16::from_le_bytes(*pair) >> 8);
                let blocks = self.row(2 * y).as_chunks().0.iter().zip(self.row(2 * y + 1).as_chunks().0);
                for (pixel, (top, bottom)) in row.iter_mut().zip(blocks) {
                    *pixel = ((sum(top) + sum(bottom) + 2) / 4) as u8;
                }
            },
        )
    }
}

/// The shades within squares of four pixels. The low bytes of `fractions` are the 256ths across and down.
#[inline(always)]
fn interpolate<S: Simd>(squares: i32x16<S>, fractions: i32x16<S>) -> f32x16<S> {
    let top = blend(squares & 255, (squares >> 8) & 255, fractions & 255);
    let bottom = blend((squares >> 16) & 255, (squares >> 24) & 255, fractions & 255);
    blend(top, bottom, (fractions >> 8) & 255).to_float::<f32x16<S>>() / 65536.0
}

/// `share` 256ths of the way from one shade to another, times 256.
#[inline(always)]
fn blend<S: Simd>(from: i32x16<S>, to: i32x16<S>, share: i32x16<S>) -> i32x16<S> {
    (from << 8) + (to - from) * share
}

/// Planes from the full size downwards, each half as wide as the one before.
pub(crate) struct Pyramid(Vec<Plane>);

impl Pyramid {
    /// No grid can be told in a plane narrower than this.
    const SMALLEST_SIDE: usize = 48;

    pub fn new(full: Plane) -> Self {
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
        let pyramid =
            Pyramid::new(Plane::from_rows(2, 2, 1.0, |y, row| row.copy_from_slice(&[[0, 100], [200, 40]][y])));
        let row = |y, first| {
            let mut shades = [-1.0; 9];
            pyramid.full().sample(&[Ray { start: Point::new(first, y), step: Point::new(0.5, 0.0) }], &mut shades);
            shades
        };
        assert_eq!(row(0.5, -2.0), [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 50.0, 100.0, 100.0]);
        assert_eq!(row(1.0, 0.5)[..4], [100.0, 85.0, 70.0, 70.0]);
        assert_eq!([row(1e30, 1e30), row(1.5, f32::NAN)], [[40.0; 9], [200.0; 9]]);
    }

    #[test]
    fn the_smallest_sufficient_plane_is_chosen() {
        let pyramid = Pyramid::new(Plane::from_rows(400, 400, 1.0, |_, _| ()));
        assert_eq!(pyramid.resolving(70.0, 16.0).width, 100);
        assert_eq!(pyramid.resolving(10.0, 16.0).width, 400);
    }
}
