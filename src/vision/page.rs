//! Reading a page of a file, decoding no more of its pixels than the puzzles need.

use super::geometry::{Point, Quad};
use super::{DecodeError, Page, Picture, ReadError, ReadOptions, Reading, read, read_with_debug};
use crate::Control;
use crate::solve::solve;

/// The puzzles on a [`Page`], with the pixels that they were read from.
#[derive(Clone, Debug)]
pub struct PageReading {
    readings: Result<Vec<Reading>, ReadError>,
    picture: Picture,
    /// Pixels of the full-size page per pixel of `picture`, across and down.
    zoom: [f32; 2],
}

/// The least longest side of the first decoding, and of the second. A 12-megapixel JPEG starts at a quarter.
const SIDES: [u32; 2] = [960, 2000];

/// Reads every puzzle on a page. All coordinates, given or returned, are those of the page at full size.
///
/// ```
/// use sudokulens::Control;
/// use sudokulens::vision::{Document, ReadOptions, read_page};
///
/// let photo = std::fs::read("assets/sample.jpg")?;
/// for page in Document::open(&photo)?.pages() {
///     let found = read_page(&page?, &ReadOptions::default(), &Control::new())?;
///     assert_eq!(found.readings()?[0].puzzle.givens().filled().len(), 28);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_page(page: &Page, options: &ReadOptions, control: &Control) -> Result<PageReading, DecodeError> {
    let first = PageReading::at(SIDES[0], page, options, control)?;
    if !first.wants_more_pixels() {
        return Ok(first);
    }
    let second = PageReading::at(SIDES[1].max(first.side() + 1), page, options, control)?;
    let stopped = second.readings == Err(ReadError::Stopped);
    Ok(if stopped || second.merit() >= first.merit() { second } else { first })
}

impl PageReading {
    /// The puzzles, the main one first, as [`read`] gives them.
    pub fn readings(&self) -> Result<&[Reading], ReadError> {
        self.readings.as_deref().map_err(|&error| error)
    }

    /// [`Reading::straightened`] for one of this page's readings.
    pub fn straightened(&self, reading: &Reading, side: u32) -> Picture {
        zoomed(reading.clone(), self.zoom.map(f32::recip)).straightened(&self.picture, side)
    }

    /// Reads the same pixels again, to show each stage's work as [`read_with_debug`] does.
    pub fn debug(&self, options: &ReadOptions, control: &Control, show: &mut dyn FnMut(&str, Picture)) {
        let _already_known = read_with_debug(&self.picture, &shrunk(options, self.zoom), control, show);
    }

    fn at(side: u32, page: &Page, options: &ReadOptions, control: &Control) -> Result<Self, DecodeError> {
        let picture = page.decode(side)?;
        let [width, height] = page.size();
        let zoom = [width as f32 / picture.width() as f32, height as f32 / picture.height() as f32];
        let readings = read(&picture, &shrunk(options, zoom), control);
        let readings = readings.map(|readings| readings.into_iter().map(|reading| zoomed(reading, zoom)).collect());
        Ok(Self { readings, picture, zoom })
    }

    fn side(&self) -> u32 {
        self.picture.width().max(self.picture.height())
    }

    fn wants_more_pixels(&self) -> bool {
        /// The sides of a cell, in pixels, below which faint strokes may vanish, and above which nothing is gained.
        const COARSE: f32 = 24.0;
        const AMPLE: f32 = 40.0;
        let lacking = |reading: &Reading| {
            let pitch = Quad(reading.corners().map(Point::from)).size() / 9.0 / self.zoom[0];
            pitch < COARSE || (pitch < AMPLE && !(reading.doubtful.is_empty() && is_proper(reading)))
        };
        self.zoom[0].max(self.zoom[1]) > 1.0
            && match &self.readings {
                Ok(readings) => readings.iter().any(lacking),
                Err(error) => *error != ReadError::Stopped,
            }
    }

    fn merit(&self) -> Option<usize> {
        Some(self.readings().ok()?.iter().filter(|reading| is_proper(reading)).count())
    }
}

fn is_proper(reading: &Reading) -> bool {
    solve(reading.puzzle.givens()).unique().is_some()
}

fn zoomed(reading: Reading, [across, down]: [f32; 2]) -> Reading {
    Reading { mesh: reading.mesh.map(|line| line.map(|[x, y]| [x * across, y * down])), ..reading }
}

fn shrunk(options: &ReadOptions, [across, down]: [f32; 2]) -> ReadOptions {
    ReadOptions { corners: options.corners.map(|corners| corners.map(|[x, y]| [x / across, y / down])) }
}
