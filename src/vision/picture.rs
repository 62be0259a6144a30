use super::geometry::Point;
use super::plane::{Plane, Pyramid};

/// Decoded pixels: 8-bit red, green and blue, row by row.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    width: u32,
    height: u32,
    rgb: Vec<u8>,
}

impl Picture {
    /// A picture from three bytes a pixel, if there are that many and it is not empty.
    pub fn from_rgb(width: u32, height: u32, rgb: Vec<u8>) -> Option<Self> {
        let fits = u128::from(width) * u128::from(height) * 3 == rgb.len() as u128;
        (fits && !rgb.is_empty()).then_some(Self { width, height, rgb })
    }

    /// A picture from four bytes a pixel, as a canvas gives them. Transparent pixels are laid on white.
    pub fn from_rgba(width: u32, height: u32, rgba: &[u8]) -> Option<Self> {
        let (pixels, []) = rgba.as_chunks::<4>() else { return None };
        let mut rgb = vec![0; pixels.len() * 3];
        for (opaque, &[red, green, blue, alpha]) in rgb.as_chunks_mut().0.iter_mut().zip(pixels) {
            *opaque = [red, green, blue].map(|shade| 255 - (u16::from(255 - shade) * u16::from(alpha) / 255) as u8);
        }
        Self::from_rgb(width, height, rgb)
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// Three bytes a pixel, row by row.
    pub fn rgb(&self) -> &[u8] {
        &self.rgb
    }

    /// Both sizes are at least 1.
    pub(super) fn from_fn(width: u32, height: u32, colour: impl Fn(u32, u32) -> [u8; 3]) -> Self {
        let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        Self { width, height, rgb: places.flat_map(|(x, y)| colour(x, y)).collect() }
    }

    /// The pixel at a point, or the nearest to it.
    #[inline]
    pub(super) fn colour_at(&self, point: Point) -> [u8; 3] {
        let (x, y) = ((point.x as u32).min(self.width - 1), (point.y as u32).min(self.height - 1));
        self.rgb.as_chunks().0[y as usize * self.width as usize + x as usize]
    }

    /// Colours the pixel at a point, if there is one.
    pub(super) fn paint(&mut self, point: Point, colour: [u8; 3]) {
        if (0.0..self.width as f32).contains(&point.x) && (0.0..self.height as f32).contains(&point.y) {
            let index = point.y as usize * self.width as usize + point.x as usize;
            self.rgb.as_chunks_mut().0[index] = colour;
        }
    }

    pub(super) fn pyramid(&self) -> Pyramid {
        let (width, colours) = (self.width as usize, self.rgb.as_chunks::<3>().0);
        Pyramid::new(Plane::from_rows(
            width,
            self.height as usize,
            1.0,
            #[inline(always)]
            |y, row| {
                for (grey, colour) in row.iter_mut().zip(&colours[y * width..]) {
                    *grey = luma([colour[0], colour[1], colour[2]]);
                }
            },
        ))
    }
}

/// The 256ths of red, green and blue in a shade of grey.
pub(super) const LUMA: [u16; 3] = [77, 150, 29];

#[inline(always)]
pub(super) fn luma([red, green, blue]: [u8; 3]) -> u8 {
    ((LUMA[0] * u16::from(red) + LUMA[1] * u16::from(green) + LUMA[2] * u16::from(blue) + 128) >> 8) as u8
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Picture({}×{})", self.width, self.height)
    }
}
