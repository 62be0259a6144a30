//! Drawing test pictures, with digits cut from the project's sample photo.

use std::sync::LazyLock;

use image::imageops::{self, FilterType};
use image::{GrayImage, Luma, Rgb, RgbImage};
use sudokulens::vision::{Document, Picture, ReadError, ReadOptions, Reading, read};
use sudokulens::{Cell, Control, Grid};

pub type Colour = [u8; 3];
pub const BLACK: Colour = [20, 20, 20];
pub const WHITE: Colour = [250, 250, 250];

pub fn sample() -> Picture {
    let document = Document::open(include_bytes!("../../../assets/sample.jpg")).unwrap();
    document.pages().next().unwrap().unwrap().decode(u32::MAX).unwrap()
}

/// How much ink covers each pixel of the middle of a cell, for the digits 1 to 9.
static STENCILS: LazyLock<Vec<GrayImage>> = LazyLock::new(|| {
    let photo = sample();
    let reading = read(&photo, &ReadOptions::default(), &Control::new()).unwrap().remove(0);
    let flat = RgbImage::from_raw(450, 450, reading.straightened(&photo, 450).rgb().to_vec()).unwrap();
    let stencil = |digit: u8| {
        let index = reading.puzzle.givens().values().iter().position(|&value| value == digit).unwrap() as u32;
        let cell = imageops::grayscale(&*imageops::crop_imm(&flat, index % 9 * 50 + 5, index / 9 * 50 + 5, 40, 40));
        let (ink, paper) = (f32::from(*cell.iter().min().unwrap()), 0.9 * f32::from(*cell.iter().max().unwrap()));
        GrayImage::from_fn(40, 40, |x, y| {
            Luma([(255.0 * (paper - f32::from(cell[(x, y)].0[0])) / (paper - ink)) as u8])
        })
    };
    (1..=9).map(stencil).collect()
});

/// Where a grid goes: its top-left corner and the side of a cell, in pixels.
#[derive(Clone, Copy)]
pub struct Place {
    pub left: u32,
    pub top: u32,
    pub pitch: u32,
}

pub const fn at(left: u32, top: u32, pitch: u32) -> Place {
    Place { left, top, pitch }
}

#[derive(Clone)]
pub struct Sheet(pub RgbImage);

impl Sheet {
    pub fn new(width: u32, height: u32, paper: Colour) -> Self {
        Self(RgbImage::from_pixel(width, height, Rgb(paper)))
    }

    pub fn fill(&mut self, [left, top]: [u32; 2], [width, height]: [u32; 2], colour: Colour) -> &mut Self {
        imageops::replace(&mut self.0, &RgbImage::from_pixel(width, height, Rgb(colour)), left.into(), top.into());
        self
    }

    /// Rules a square of `cells` by `cells`, at one line in every `stride`.
    pub fn rule(&mut self, place: Place, cells: u32, stride: usize, width: u32, colour: Colour) -> &mut Self {
        let (left, top) = (place.left.saturating_sub(width / 2), place.top.saturating_sub(width / 2));
        let length = cells * place.pitch + width;
        for offset in (0..=cells).step_by(stride).map(|line| line * place.pitch) {
            self.fill([left, top + offset], [length, width], colour).fill(
                [left + offset, top],
                [width, length],
                colour,
            );
        }
        self
    }

    pub fn digit(&mut self, place: Place, [row, column]: [u32; 2], digit: u8, colour: Colour) -> &mut Self {
        let (side, margin) = (place.pitch * 4 / 5, place.pitch / 10);
        let stencil = imageops::resize(&STENCILS[usize::from(digit) - 1], side, side, FilterType::Triangle);
        for (x, y, &Luma([cover])) in stencil.enumerate_pixels() {
            let pixel = &mut self.0
                [(place.left + column * place.pitch + margin + x, place.top + row * place.pitch + margin + y)];
            for (shade, ink) in pixel.0.iter_mut().zip(colour) {
                *shade = ((u32::from(*shade) * u32::from(255 - cover) + u32::from(ink) * u32::from(cover)) / 255) as u8;
            }
        }
        self
    }

    pub fn digits(&mut self, place: Place, grid: &Grid, colour: Colour) -> &mut Self {
        for given in grid.digits() {
            self.digit(place, row_and_column(given.cell), given.digit.get(), colour);
        }
        self
    }

    /// A puzzle as a newspaper prints it.
    pub fn puzzle(&mut self, place: Place, grid: &Grid) -> &mut Self {
        self.rule(place, 9, 1, 1, BLACK).rule(place, 9, 3, 3, BLACK).digits(place, grid, BLACK)
    }

    /// The sheet with each pixel taken from where `source` says.
    pub fn warped(&self, source: impl Fn(f32, f32) -> [f32; 2]) -> Self {
        Self(RgbImage::from_fn(self.0.width(), self.0.height(), |x, y| {
            let [x, y] = source(x as f32, y as f32);
            imageops::interpolate_bilinear(&self.0, x, y).unwrap_or(self.0[(0, 0)])
        }))
    }

    /// With the uneven light and the grain of a photo.
    pub fn photographed(&self) -> Self {
        Self(RgbImage::from_fn(self.0.width(), self.0.height(), |x, y| {
            let grain = (x * 7919 + y * 104_729).wrapping_mul(x ^ y ^ 0x9e37_79b9).wrapping_mul(0x85eb_ca6b) >> 30;
            let light = 0.9 - 0.25 * (x + y) as f32 / (self.0.width() + self.0.height()) as f32;
            Rgb(self.0[(x, y)].0.map(|shade| (f32::from(shade) * light) as u8 + grain as u8))
        }))
    }

    pub fn picture(&self) -> Picture {
        Picture::from_rgb(self.0.width(), self.0.height(), self.0.to_vec()).unwrap()
    }

    pub fn read(&self) -> Result<Vec<Reading>, ReadError> {
        read(&self.picture(), &ReadOptions::default(), &Control::new())
    }

    /// The givens of every puzzle read.
    pub fn givens(&self) -> Vec<Grid> {
        self.read().unwrap_or_default().iter().map(|reading| *reading.puzzle.givens()).collect()
    }
}

pub fn row_and_column(cell: Cell) -> [u32; 2] {
    [cell.index() as u32 / 9, cell.index() as u32 % 9]
}
