//! JPEG, decoded straight to a half, a quarter or an eighth of its size when that is enough.

use image::metadata::Orientation;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

use super::segments::{self, END_OF_IMAGE, START_OF_SCAN};
use super::{DecodeError, PageDecoder, Picture, area, check_memory, pixels};

pub(super) struct Jpeg<'a> {
    bytes: &'a [u8],
    stored_size: [u32; 2],
    orientation: Orientation,
    bytes_per_pixel: u64,
}

impl<'a> Jpeg<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, DecodeError> {
        let decoder = read_headers(bytes, None)?;
        let (width, height) = decoder.dimensions().ok_or(DecodeError::Damaged)?;
        let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
        let orientation = orientation.unwrap_or(Orientation::NoTransforms);
        // A progressive file is held whole, at two bytes a sample, however small the picture that is asked for.
        let held_whole = decoder.info().filter(|_| decoder.buffers_all_coefficients() == Some(true));
        let bytes_per_pixel = held_whole.map_or(1, |info| 2 * u64::from(info.components));
        Ok(Self { bytes, stored_size: [width as u32, height as u32], orientation, bytes_per_pixel })
    }
}

impl PageDecoder for Jpeg<'_> {
    fn size(&self) -> [u32; 2] {
        pixels::upright_size(self.stored_size, self.orientation)
    }

    fn working_bytes(&self) -> u64 {
        area(self.stored_size) * self.bytes_per_pixel
    }

    fn decode(&self, side: u32) -> Result<Picture, DecodeError> {
        check_memory(self.size(), self.bytes_per_pixel)?;
        let scale = match pixels::reduction(self.stored_size, side) {
            0 | 1 => None,
            2..4 => Some(JpegScale::Half),
            4..8 => Some(JpegScale::Quarter),
            _ => Some(JpegScale::Eighth),
        };
        let picture = read_scans(self.bytes, scale).or_else(|error| {
            segments::with_end_marker(self.bytes).and_then(|ended| read_scans(&ended, scale).ok()).ok_or(error)
        })?;
        pixels::upright(pixels::shrunk(&picture, side).unwrap_or(picture), self.orientation)
    }
}

fn read_scans(bytes: &[u8], scale: Option<JpegScale>) -> Result<Picture, DecodeError> {
    let mut decoder = read_headers(bytes, scale)?;
    // Cameras write odd headers, so those are read leniently. But a lenient scan turns damage into grey or shifted
    // blocks, and the puzzle read from those could be wrong.
    decoder.set_options(decoder.options().set_strict_mode(true));
    let rgb = decoder.decode().map_err(|error| explain(&error, bytes))?;
    let (width, height) = decoder.output_dimensions().ok_or(DecodeError::Damaged)?;
    Picture::from_rgb(width as u32, height as u32, rgb).ok_or(DecodeError::Damaged)
}

fn read_headers(bytes: &[u8], scale: Option<JpegScale>) -> Result<JpegDecoder<ZCursor<&[u8]>>, DecodeError> {
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::RGB)
        .jpeg_set_scale(scale);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(|error| explain(&error, bytes))?;
    Ok(decoder)
}

fn explain(error: &DecodeErrors, bytes: &[u8]) -> DecodeError {
    let last_marker = bytes.windows(2).rfind(|pair| matches!(pair, [0xFF, START_OF_SCAN | END_OF_IMAGE]));
    match error {
        DecodeErrors::Unsupported(_) => DecodeError::UnsupportedVariant { format: "JPEG" },
        _ if segments::is_unusual(bytes) => DecodeError::UnsupportedVariant { format: "JPEG" },
        _ if last_marker == Some(&[0xFF, END_OF_IMAGE]) && !error.is_recoverable_eof() => DecodeError::Damaged,
        _ if bytes.ends_with(&[0xFF, END_OF_IMAGE]) => DecodeError::Damaged,
        _ => DecodeError::Cut,
    }
}
