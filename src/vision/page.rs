//! Reading a page of a file, decoding no more of its pixels than the puzzles need.

use super::geometry::{Point, Quad};
use super::pipeline::{Show, Wanted, only_classic, read_as};
use super::{AnyReading, DecodeError, Page, Picture, ReadError, ReadOptions, Reading, VariantReading, marks};
use crate::Control;
use crate::solve::solve;

/// The puzzles on a [`Page`], with the pixels that they were read from.
#[derive(Clone, Debug)]
pub struct PageReading {
    wanted: Wanted,
    readings: Result<Vec<AnyReading>, ReadError>,
    /// Those of the readings that are classic.
    classic: Vec<Reading>,
    picture: Picture,
    /// Pixels of the full-size page per pixel of `picture`, across and down.
    zoom: [f32; 2],
}

/// The least longest side of the first decoding, and of the second. A 12-megapixel JPEG starts at a quarter.
const SIDES: [u32; 2] = [960, 2000];

/// Reads every 9×9 puzzle on a page as a classic one. All coordinates, given or returned, are those of the page at full size.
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
    read_page_as(Wanted::Classic, page, options, control)
}

/// Does as [`read_page`], for puzzles of every kind and size.
pub fn read_any_page(page: &Page, options: &ReadOptions, control: &Control) -> Result<PageReading, DecodeError> {
    read_page_as(Wanted::Any, page, options, control)
}

fn read_page_as(
    wanted: Wanted,
    page: &Page,
    options: &ReadOptions,
    control: &Control,
) -> Result<PageReading, DecodeError> {
    let first = PageReading::at(SIDES[0], wanted, page, options, control)?;
    if !first.wants_more_pixels() {
        return first.with_finer_marks(page);
    }
    let second = PageReading::at(SIDES[1].max(first.side() + 1), wanted, page, options, control)?;
    let stopped = second.readings == Err(ReadError::Stopped);
    if stopped || second.merit() >= first.merit() { second } else { first }.with_finer_marks(page)
}

impl PageReading {
    /// The classic puzzles, the main one first, as [`read`](super::read) gives them.
    pub fn readings(&self) -> Result<&[Reading], ReadError> {
        self.any_readings()
            .and(Some(&self.classic[..]).filter(|classic| !classic.is_empty()).ok_or(ReadError::OtherRules))
    }

    /// The puzzles of every kind, the main one first.
    pub fn any_readings(&self) -> Result<&[AnyReading], ReadError> {
        self.readings.as_deref().map_err(|&error| error)
    }

    /// [`AnyReading::straightened`] for one of this page's readings.
    pub fn straightened_any(&self, reading: &AnyReading, side: u32) -> Picture {
        zoomed_any(reading.clone(), self.zoom.map(f32::recip)).straightened(&self.picture, side)
    }

    /// [`Reading::straightened`] for one of this page's readings.
    pub fn straightened(&self, reading: &Reading, side: u32) -> Picture {
        zoomed(reading.clone(), self.zoom.map(f32::recip)).straightened(&self.picture, side)
    }

    /// Reads the same pixels again, to show each stage's work as [`read_with_debug`](super::read_with_debug) does.
    pub fn debug(&self, options: &ReadOptions, control: &Control, show: &mut dyn FnMut(&str, Picture)) {
        let mut marked = self.classic_at(self.zoom).filter(|reading| !reading.marked.is_empty());
        // The marks that were kept may have come from a finer picture.
        let show: Show = &mut |name, picture| {
            let kept = name.starts_with(marks::debug::STAGE).then(|| marked.next()).flatten();
            show(name, kept.map_or(picture, |reading| marks::debug::captioned(&self.picture, &reading)));
        };
        let _already_known = read_as(self.wanted, &self.picture, &shrunk(options, self.zoom), control, Some(show));
    }

    /// The classic readings, on a picture with `zoom` pixels of the page to each of its own.
    fn classic_at(&self, zoom: [f32; 2]) -> impl Iterator<Item = Reading> {
        self.classic.iter().map(move |reading| zoomed(reading.clone(), zoom.map(f32::recip)))
    }

    /// Reads pencil marks again from more pixels, if they were too small and the page has more.
    fn with_finer_marks(mut self, page: &Page) -> Result<Self, DecodeError> {
        /// Keeps a page of many small puzzles within the memory of a usual photo.
        const LARGEST_SIDE: f32 = 3000.0;
        let wanted = self.classic_at(self.zoom).filter_map(|reading| marks::wanted_zoom(&reading)).fold(1.0, f32::max);
        let side = (self.side() as f32 * wanted).min(LARGEST_SIDE) as u32;
        if side <= self.side() || self.zoom[0].max(self.zoom[1]) <= 1.0 {
            return Ok(self);
        }
        let picture = page.decode(side)?;
        let (zoom, pyramid) = (zoom_of(page, &picture), picture.pyramid());
        for reading in self.readings.iter_mut().flatten() {
            if let AnyReading::Classic(reading) = reading {
                let finer = marks::read_again(&pyramid, zoomed(reading.clone(), zoom.map(f32::recip)));
                *reading = Reading { mesh: reading.mesh, ..finer };
            }
        }
        Ok(Self { classic: only_classic(self.readings.clone().unwrap_or_default()), ..self })
    }

    fn at(
        side: u32,
        wanted: Wanted,
        page: &Page,
        options: &ReadOptions,
        control: &Control,
    ) -> Result<Self, DecodeError> {
        let picture = page.decode(side)?;
        let zoom = zoom_of(page, &picture);
        let readings = read_as(wanted, &picture, &shrunk(options, zoom), control, None);
        let on_page = |reading| zoomed_any(reading, zoom);
        let readings: Result<Vec<AnyReading>, _> = readings.map(|readings| readings.into_iter().map(on_page).collect());
        Ok(Self { wanted, classic: only_classic(readings.clone().unwrap_or_default()), readings, picture, zoom })
    }

    fn side(&self) -> u32 {
        self.picture.width().max(self.picture.height())
    }

    fn wants_more_pixels(&self) -> bool {
        /// The sides of a cell, in pixels, below which faint strokes may vanish, and above which nothing is gained.
        const COARSE: f32 = 24.0;
        const AMPLE: f32 = 40.0;
        /// A killer's sums are a third of a digit's height.
        const AMPLE_FOR_SUMS: f32 = 90.0;
        let lacking = |reading: &AnyReading| match reading {
            AnyReading::Classic(reading) => {
                let pitch = Quad(reading.corners().map(Point::from)).size() / 9.0 / self.zoom[0];
                pitch < COARSE || (pitch < AMPLE && !(reading.doubtful.is_empty() && is_proper(reading)))
            }
            AnyReading::Variant(reading) => {
                let ample = if reading.puzzle.rules().cages().is_empty() { AMPLE } else { AMPLE_FOR_SUMS };
                reading.lattice().pitch() / self.zoom[0] < ample && (reading.has_doubts() || !reading.unique)
            }
        };
        self.zoom[0].max(self.zoom[1]) > 1.0
            && match &self.readings {
                Ok(readings) => readings.iter().any(lacking),
                Err(error) => *error != ReadError::Stopped,
            }
    }

    fn merit(&self) -> Option<usize> {
        let is_unique = |reading: &&AnyReading| match reading {
            AnyReading::Classic(reading) => is_proper(reading),
            AnyReading::Variant(reading) => reading.unique,
        };
        Some(self.any_readings().ok()?.iter().filter(is_unique).count())
    }
}

fn zoom_of(page: &Page, picture: &Picture) -> [f32; 2] {
    let [width, height] = page.size();
    [width as f32 / picture.width() as f32, height as f32 / picture.height() as f32]
}

fn is_proper(reading: &Reading) -> bool {
    solve(reading.puzzle.givens()).unique().is_some()
}

fn zoomed(reading: Reading, [across, down]: [f32; 2]) -> Reading {
    Reading { mesh: reading.mesh.map(|line| line.map(|[x, y]| [x * across, y * down])), ..reading }
}

fn zoomed_any(reading: AnyReading, zoom: [f32; 2]) -> AnyReading {
    match reading {
        AnyReading::Classic(reading) => AnyReading::Classic(zoomed(reading, zoom)),
        AnyReading::Variant(reading) => {
            let mesh = reading.mesh.iter().map(|[x, y]| [x * zoom[0], y * zoom[1]]).collect();
            AnyReading::Variant(VariantReading { mesh, ..reading })
        }
    }
}

fn shrunk(options: &ReadOptions, [across, down]: [f32; 2]) -> ReadOptions {
    ReadOptions { corners: options.corners.map(|corners| corners.map(|[x, y]| [x / across, y / down])), ..*options }
}
