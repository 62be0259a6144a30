//! PNG, WebP, GIF, BMP and TIFF. These decode only at full size, so the pixels are kept for a second call.

use std::cell::OnceCell;
use std::io::{BufRead, ErrorKind, Seek};

use image::metadata::Orientation;
use image::{ColorType, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

use super::{DecodeError, MAX_WORKING_BYTES, PageDecoder, Picture, area, check_memory, pixels};

pub(super) struct Raster<R> {
    file: R,
    format: ImageFormat,
    stored_size: [u32; 2],
    orientation: Orientation,
    bytes_per_pixel: u64,
    recolour: Option<Recolour>,
    stored: OnceCell<Result<Picture, DecodeError>>,
}

/// Turns what the decoder gives for a pixel into its real colour.
pub(super) type Recolour = Box<dyn Fn([u8; 3]) -> [u8; 3]>;

impl<R: BufRead + Seek + Clone> Raster<R> {
    pub(super) fn open(file: R, format: ImageFormat, recolour: Option<Recolour>) -> Result<Self, DecodeError> {
        let mut decoder = read_headers(file.clone(), format)?;
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let stored_size = decoder.dimensions().into();
        let stored_bytes = u64::from(decoder.color_type().bytes_per_pixel());
        let decoder_bytes = match format {
            ImageFormat::Tiff => stored_bytes + 1,
            ImageFormat::WebP | ImageFormat::Gif => 4,
            _ => 0,
        };
        let bytes_per_pixel = (stored_bytes + decoder_bytes).max(4);
        Ok(Self { stored_size, file, format, orientation, bytes_per_pixel, recolour, stored: OnceCell::new() })
    }

    fn decode_stored(&self) -> Result<Picture, DecodeError> {
        let decoder = read_headers(self.file.clone(), self.format)?;
        let colour = decoder.color_type();
        check_memory(self.size(), self.bytes_per_pixel)?;
        let mut samples = vec![0; usize::try_from(decoder.total_bytes()).map_err(|_| DecodeError::Damaged)?];
        decoder.read_image(&mut samples).map_err(|error| explain(&error, self.format))?;
        narrow(&mut samples, colour);
        let mut rgb = pixels::flattened(samples, colour.channel_count().into());
        if let Some(recolour) = &self.recolour {
            rgb.as_chunks_mut().0.iter_mut().for_each(|pixel| *pixel = recolour(*pixel));
        }
        Picture::from_rgb(self.stored_size[0], self.stored_size[1], rgb).ok_or(DecodeError::Damaged)
    }
}

impl<R: BufRead + Seek + Clone> PageDecoder for Raster<R> {
    fn size(&self) -> [u32; 2] {
        pixels::upright_size(self.stored_size, self.orientation)
    }

    fn working_bytes(&self) -> u64 {
        area(self.stored_size) * self.bytes_per_pixel
    }

    fn decode(&self, side: u32) -> Result<Picture, DecodeError> {
        let stored = self.stored.get_or_init(|| self.decode_stored()).as_ref().map_err(|error| *error)?;
        pixels::upright(pixels::shrunk(stored, side).unwrap_or_else(|| stored.clone()), self.orientation)
    }
}

/// Whether a WebP is shorter than its header says. Its decoder would call that damage, or miss it.
pub(super) fn is_cut_webp(bytes: &[u8]) -> bool {
    matches!(*bytes, [b'R', b'I', b'F', b'F', a, b, c, d, ..] if u32::from_le_bytes([a, b, c, d]) as usize > bytes.len())
}

fn read_headers<'a>(
    file: impl BufRead + Seek + 'a,
    format: ImageFormat,
) -> Result<impl ImageDecoder + 'a, DecodeError> {
    let mut reader = ImageReader::with_format(file, format);
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(MAX_WORKING_BYTES);
    reader.limits(limits);
    reader.into_decoder().map_err(|error| explain(&error, format))
}

/// Brings 16-bit and floating-point samples down to a byte each, in place.
fn narrow(samples: &mut Vec<u8>, colour: ColorType) {
    let width = usize::from(colour.bytes_per_pixel() / colour.channel_count());
    if width == 1 {
        return;
    }
    let count = samples.len() / width;
    for index in 0..count {
        samples[index] = match samples[index * width..][..width] {
            [a, b] => (u16::from_ne_bytes([a, b]) >> 8) as u8,
            [a, b, c, d] => (f32::from_ne_bytes([a, b, c, d]) * 255.0) as u8,
            _ => 0,
        };
    }
    samples.truncate(count);
    samples.shrink_to_fit();
}

fn explain(error: &ImageError, format: ImageFormat) -> DecodeError {
    let format = match format {
        ImageFormat::Png => "PNG",
        ImageFormat::WebP => "WebP",
        ImageFormat::Gif => "GIF",
        ImageFormat::Bmp => "BMP",
        _ => "TIFF",
    };
    match error {
        ImageError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => DecodeError::Cut,
        // The GIF decoder says so in words only.
        ImageError::Decoding(error) if error.to_string().to_lowercase().contains("end of file") => DecodeError::Cut,
        ImageError::Unsupported(_) | ImageError::Limits(_) => DecodeError::UnsupportedVariant { format },
        _ => DecodeError::Damaged,
    }
}
