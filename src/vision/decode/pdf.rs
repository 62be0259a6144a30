//! PDF pages, each drawn when it is asked for and at the size asked for.

use std::collections::HashSet;
use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use flate2::bufread::ZlibDecoder;
use hayro::hayro_interpret::{InterpreterSettings, InterpreterWarning};
use hayro::hayro_syntax::object::{Dict, Stream};
use hayro::hayro_syntax::page::Page;
use hayro::hayro_syntax::{self, DecryptionError, LoadPdfError};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, RenderSettings};

use super::{DecodeError, MAX_WORKING_BYTES, PageDecoder, Picture, area, fields};

const PIXELS_PER_POINT: f32 = 300.0 / 72.0;
/// Small pages, such as a picture wrapped in a PDF, count as this large at least. Posters count as this at most.
const SIDES: [f32; 2] = [1_200.0, 7_200.0];

/// The renderer decodes a page's pictures at full size, and keeps several copies.
const PICTURE_BYTES: u64 = 10;
const MAX_PICTURE_PIXELS: u64 = MAX_WORKING_BYTES / PICTURE_BYTES;
/// The parser unpacks each stream whole. This has room for the largest picture, in RGB.
const MAX_STREAM_BYTES: u64 = 500_000_000;

pub(super) struct Pdf(hayro_syntax::Pdf);

pub(super) struct PdfPage<'a> {
    page: &'a Page<'a>,
    size: [u32; 2],
    /// The pixels of its largest picture.
    picture_pixels: u64,
}

impl Pdf {
    pub(super) fn open(bytes: &[u8]) -> Result<Self, DecodeError> {
        // The parser salvages what it can of a cut file, and a page with half its digits is worse than an error.
        let last = |word: &[u8]| bytes.windows(word.len()).rposition(|found| found == word);
        if last(b"%%EOF") <= last(b"endobj") {
            return Err(DecodeError::Cut);
        }
        check_streams(bytes, MAX_STREAM_BYTES)?;
        match hayro_syntax::Pdf::new(bytes.to_vec()) {
            Ok(pdf) if !pdf.pages().is_empty() => Ok(Self(pdf)),
            Err(LoadPdfError::Decryption(DecryptionError::PasswordProtected)) => Err(DecodeError::Locked),
            Err(LoadPdfError::Decryption(_)) => Err(DecodeError::UnsupportedVariant { format: "PDF" }),
            _ => Err(DecodeError::Damaged),
        }
    }

    pub(super) fn page_count(&self) -> usize {
        self.0.pages().len()
    }

    pub(super) fn page(&self, index: usize, max_pixels: u64) -> Result<PdfPage<'_>, DecodeError> {
        let page = self.0.pages().get(index).ok_or(DecodeError::Damaged)?;
        let picture_pixels = largest_picture(page, max_pixels.min(MAX_PICTURE_PIXELS))?;
        let (width, height) = page.render_dimensions();
        if !(width * height).is_normal() {
            return Err(DecodeError::Damaged);
        }
        let longest = width.max(height);
        let scale = ((longest * PIXELS_PER_POINT).clamp(SIDES[0], SIDES[1]) / longest)
            .min((max_pixels as f32 / (width * height)).sqrt());
        Ok(PdfPage { page, size: [width, height].map(|points| ((points * scale) as u32).max(1)), picture_pixels })
    }
}

/// Refuses a file with a stream that inflates past `limit`. It looks at the raw bytes, since parsing unpacks some.
pub(super) fn check_streams(bytes: &[u8], limit: u64) -> Result<(), DecodeError> {
    const KEYWORD: &[u8] = b"stream";
    const BEST_RATIO: u64 = 1032;
    let mut start = 0;
    for (end, _) in bytes.windows(KEYWORD.len()).enumerate().filter(|(_, word)| *word == KEYWORD) {
        let packed = bytes[start..end].trim_ascii_start();
        if packed.len() as u64 * BEST_RATIO > limit {
            let unpacked = io::copy(&mut ZlibDecoder::new(packed).take(limit + 1), &mut io::sink());
            if unpacked.is_ok_and(|length| length > limit) {
                return Err(DecodeError::PartTooLarge { limit });
            }
        }
        start = end + KEYWORD.len();
    }
    Ok(())
}

/// The pixels of the largest picture on a page or within its forms, unless that is past `limit`.
fn largest_picture(page: &Page, limit: u64) -> Result<u64, DecodeError> {
    let (mut seen, mut largest) = (HashSet::new(), 0);
    let mut pending = vec![page.resources().x_objects.clone()];
    while let Some(objects) = pending.pop() {
        for stream in objects.keys().filter_map(|name| objects.get::<Stream>(name)) {
            let [width, height] = ["Width", "Height"].map(|key| stream.dict().get::<u32>(key).unwrap_or(0));
            largest = area([width, height]).max(largest);
            if largest > limit {
                return Err(DecodeError::TooManyPixels { width, height, limit });
            }
            if seen.insert(stream.obj_id()) {
                pending.extend(stream.dict().get::<Dict>("Resources").and_then(|inner| inner.get::<Dict>("XObject")));
            }
        }
    }
    Ok(largest)
}

impl PageDecoder for PdfPage<'_> {
    fn size(&self) -> [u32; 2] {
        self.size
    }

    fn working_bytes(&self) -> u64 {
        area(self.size).max(self.picture_pixels) * PICTURE_BYTES
    }

    fn decode(&self, side: u32) -> Result<Picture, DecodeError> {
        let longest = self.size[0].max(self.size[1]);
        let [width, height] = self.size.map(|length| (length * side.min(longest)).div_ceil(longest) as f32);
        let points = self.page.render_dimensions();
        // The renderer rounds the size down, so aim a little over the whole pixel.
        let output =
            PixmapSettings { x_scale: (width + 0.01) / points.0, y_scale: (height + 0.01) / points.1, bg_color: WHITE };
        let settings = RenderSettings { force_image_interpolation: true, ..RenderSettings::default() };
        // The renderer leaves out a picture that it cannot decode, and a scan would pass for a blank page.
        let damaged = Arc::new(AtomicBool::new(false));
        let noted = Arc::clone(&damaged);
        let warning_sink = Arc::new(move |warning| {
            noted.fetch_or(matches!(warning, InterpreterWarning::ImageDecodeFailure), Ordering::Relaxed);
        });
        let interpreter = InterpreterSettings { warning_sink, ..InterpreterSettings::default() };
        let mut pixmap = hayro::render(self.page, &RenderCache::new(), &interpreter, &settings, &output);
        for values in fields::undrawn_values(self.page).iter().flat_map(|pdf| pdf.pages().first()) {
            let ink = hayro::render(values, &RenderCache::new(), &interpreter, &settings, &output);
            let samples = pixmap.data_as_u8_slice_mut().iter_mut().zip(ink.data_as_u8_slice());
            samples.for_each(|(sample, &ink)| *sample = ink.min(*sample));
        }
        let is_blank = || pixmap.data_as_u8_slice().iter().all(|&sample| sample == u8::MAX);
        if damaged.load(Ordering::Relaxed) && is_blank() {
            return Err(DecodeError::Damaged);
        }
        Picture::from_rgba(pixmap.width().into(), pixmap.height().into(), pixmap.data_as_u8_slice())
            .ok_or(DecodeError::Damaged)
    }
}
