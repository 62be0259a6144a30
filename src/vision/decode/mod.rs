//! Files to pixels: pictures and PDFs, a page at a time and no larger than they are needed.

mod encode;
mod error;
#[cfg(feature = "pdf")]
mod fields;
#[cfg(feature = "heic")]
mod heic;
mod jpeg;
mod kind;
#[cfg(feature = "pdf")]
mod pdf;
mod pixels;
mod raster;
mod segments;
#[cfg(test)]
mod tests;
mod tiff;

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

pub use error::DecodeError;
use kind::FileKind;

use super::Picture;

/// The most pixels that any page may have: a little over the largest phone photo.
pub(crate) const MAX_PIXELS: u64 = 256_000_000;
/// The most pixels along one side. A row is handled whole, so a sliver would cost far more than its area says.
const MAX_SIDE: u32 = 100_000;
/// The most pages that a PDF or a TIFF may have.
pub(crate) const MAX_PAGES: usize = 2_000;
/// The most memory that a decoder may need for one page, which keeps the process within 2 GiB.
const MAX_WORKING_BYTES: u64 = 1_400_000_000;

/// A picture or a PDF, opened but not yet decoded.
///
/// JPEG, PNG, WebP, GIF, BMP and TIFF are told from their bytes, as are HEIC and PDF with their features.
pub struct Document<'a> {
    container: Container<'a>,
    max_pixels: u64,
}

enum Container<'a> {
    Jpeg(&'a [u8]),
    Raster(&'a [u8], image::ImageFormat),
    Tiff(&'a [u8], Vec<u64>),
    #[cfg(feature = "heic")]
    Heic(&'a [u8]),
    #[cfg(feature = "pdf")]
    Pdf(pdf::Pdf),
}

/// One page of a [`Document`]. Most pictures have just the one.
pub struct Page<'a> {
    number: Option<usize>,
    decoder: Box<dyn PageDecoder + 'a>,
}

/// What each file format does for a page whose header it has read.
trait PageDecoder {
    fn size(&self) -> [u32; 2];
    /// About the most memory that decoding takes.
    fn working_bytes(&self) -> u64;
    fn decode(&self, side: u32) -> Result<Picture, DecodeError>;
}

impl<'a> Document<'a> {
    /// Whether a file that starts with these bytes is a picture or a PDF. Its first kilobyte is enough.
    pub fn recognises(bytes: &[u8]) -> bool {
        FileKind::of(bytes).is_some()
    }

    /// Opens the bytes of a file.
    pub fn open(bytes: &'a [u8]) -> Result<Self, DecodeError> {
        let container = guarded(|| match FileKind::of(bytes).ok_or(DecodeError::NotAPicture)? {
            FileKind::Jpeg => Ok(Container::Jpeg(bytes)),
            FileKind::Raster(_) if raster::is_cut_webp(bytes) => Err(DecodeError::Cut),
            FileKind::Raster(format) => Ok(Container::Raster(bytes, format)),
            FileKind::Tiff => Ok(Container::Tiff(bytes, tiff::page_offsets(bytes)?)),
            #[cfg(feature = "heic")]
            FileKind::Heic => Ok(Container::Heic(bytes)),
            #[cfg(not(feature = "heic"))]
            FileKind::Heic => Err(DecodeError::UnsupportedFormat { format: "HEIC" }),
            #[cfg(feature = "pdf")]
            FileKind::Pdf => Ok(Container::Pdf(pdf::Pdf::open(bytes)?)),
            #[cfg(not(feature = "pdf"))]
            FileKind::Pdf => Err(DecodeError::UnsupportedFormat { format: "PDF" }),
            FileKind::Other(format) => Err(DecodeError::UnsupportedFormat { format }),
        })?;
        let document = Self { container, max_pixels: MAX_PIXELS };
        if document.page_count() > MAX_PAGES {
            return Err(DecodeError::TooManyPages { limit: MAX_PAGES });
        }
        Ok(document)
    }

    /// Refuses pictures of more pixels than this, before decoding them. The limit is never above 256 million.
    #[must_use]
    pub fn with_max_pixels(self, max_pixels: u64) -> Self {
        Self { max_pixels: max_pixels.min(MAX_PIXELS), ..self }
    }

    /// The pages in order: at least one. A page that cannot be read does not stop the others.
    pub fn pages(&self) -> impl ExactSizeIterator<Item = Result<Page<'_>, DecodeError>> {
        (0..self.page_count()).map(|index| guarded(|| self.page(index)))
    }

    /// About the most memory that decoding one of the pages takes.
    pub(crate) fn working_bytes(&self) -> u64 {
        self.pages().flatten().map(|page| page.decoder.working_bytes()).max().unwrap_or(0)
    }

    fn page_count(&self) -> usize {
        match &self.container {
            Container::Tiff(_, offsets) => offsets.len(),
            #[cfg(feature = "pdf")]
            Container::Pdf(pdf) => pdf.page_count(),
            _ => 1,
        }
    }

    fn page(&self, index: usize) -> Result<Page<'_>, DecodeError> {
        let decoder: Box<dyn PageDecoder> = match &self.container {
            Container::Jpeg(bytes) => Box::new(jpeg::Jpeg::open(bytes)?),
            Container::Raster(bytes, format) => {
                Box::new(raster::Raster::open(std::io::Cursor::new(*bytes), *format, None)?)
            }
            Container::Tiff(bytes, offsets) => Box::new(tiff::page(bytes, offsets[index])?),
            #[cfg(feature = "heic")]
            Container::Heic(bytes) => Box::new(heic::Heic::open(bytes, self.max_pixels)?),
            #[cfg(feature = "pdf")]
            Container::Pdf(pdf) => {
                let decoder = Box::new(pdf.page(index, self.max_pixels)?);
                return Ok(Page { number: Some(index + 1), decoder });
            }
        };
        let [width, height] = decoder.size();
        let pixels = area([width, height]);
        if pixels == 0 {
            return Err(DecodeError::Damaged);
        }
        if pixels > self.max_pixels {
            return Err(DecodeError::TooManyPixels { width, height, limit: self.max_pixels });
        }
        if width.max(height) > MAX_SIDE {
            return Err(DecodeError::SideTooLong { limit: MAX_SIDE });
        }
        Ok(Page { number: (self.page_count() > 1).then_some(index + 1), decoder })
    }
}

impl Page<'_> {
    /// The number of the page, from 1, in a PDF or in a TIFF of several pages.
    pub fn number(&self) -> Option<usize> {
        self.number
    }

    /// The full width and height as a browser shows them, with the EXIF orientation applied.
    ///
    /// A PDF page counts 300 pixels to the inch, less if it is a poster.
    pub fn size(&self) -> [u32; 2] {
        self.decoder.size()
    }

    /// The upright pixels, with a longest side from `side` to twice that, or at full size if that is smaller.
    ///
    /// A smaller side costs less. Call it again for more detail; `u32::MAX` gives the full size.
    pub fn decode(&self, side: u32) -> Result<Picture, DecodeError> {
        guarded(|| self.decoder.decode(side.max(1)))
    }
}

/// Keeps a decoder's panic to the input that caused it.
fn guarded<T>(work: impl FnOnce() -> Result<T, DecodeError>) -> Result<T, DecodeError> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or(Err(DecodeError::Damaged))
}

fn area([width, height]: [u32; 2]) -> u64 {
    u64::from(width) * u64::from(height)
}

/// Refuses a page whose decoder would need more than its share of memory, which depends on the format.
fn check_memory([width, height]: [u32; 2], bytes_per_pixel: u64) -> Result<(), DecodeError> {
    let limit = MAX_WORKING_BYTES / bytes_per_pixel.max(1);
    if area([width, height]) > limit {
        return Err(DecodeError::TooManyPixels { width, height, limit });
    }
    Ok(())
}

impl fmt::Debug for Document<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Document").field("pages", &self.page_count()).finish_non_exhaustive()
    }
}

impl fmt::Debug for Page<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Page").field("number", &self.number).field("size", &self.size()).finish_non_exhaustive()
    }
}
