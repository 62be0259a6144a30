//! The picture in grey, at every power-of-two scale.

use super::geometry::Point;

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

    /// The interpolated brightness at a point of the original picture. The frame's edge repeats outwards.
    #[inline]
    pub fn sample(&self, point: Point) -> f32 {
        // Eight fractional bits; the casts saturate, and send NaN to zero.
        let fixed = |position: f32, size: usize| {
            ((position * (self.scale * 256.0) - 128.0) as i32).max(0).min(((size - 1) << 8) as i32) as usize
        };
        let (x, y) = (fixed(point.x, self.width), fixed(point.y, self.height));
        let (across, down) = (x & 255, y & 255);
        let top = (y >> 8) * self.width + (x >> 8);
        let bottom = if down == 0 { top } else { top + self.width };
        let right = usize::from(across != 0);
        let blend =
            |at: usize| usize::from(self.pixels[at]) * (256 - across) + usize::from(self.pixels[at + right]) * across;
        (blend(top) * (256 - down) + blend(bottom) * down) as i32 as f32 / 65536.0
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
        let pyramid = Pyramid::new(2, 1, vec![0, 100]);
        let at = |x| pyramid.full().sample(Point::new(x, 0.5));
        assert_eq!([at(-9.0), at(0.5), at(1.0), at(1.5), at(1e30), at(f32::NAN)], [0.0, 0.0, 50.0, 100.0, 100.0, 0.0]);
    }

    #[test]
    fn the_smallest_sufficient_plane_is_chosen() {
        let pyramid = Pyramid::new(400, 400, vec![0; 160_000]);
        assert_eq!(pyramid.resolving(70.0, 16.0).width, 100);
        assert_eq!(pyramid.resolving(10.0, 16.0).width, 400);
    }
}
