//! HEIC, as iPhones and many Android phones write it.

use std::cell::OnceCell;

use heic_rs::{DecodeOptions, Error, PixelLayout};

use super::{DecodeError, PageDecoder, Picture, check_memory, pixels};

pub(super) struct Heic<'a> {
    bytes: &'a [u8],
    size: [u32; 2],
    layout: PixelLayout,
    upright: OnceCell<Result<Picture, DecodeError>>,
}

impl<'a> Heic<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, DecodeError> {
        let info = heic_rs::probe(bytes).map_err(explain)?;
        let layout = if info.has_alpha { PixelLayout::Rgba8 } else { PixelLayout::Rgb8 };
        Ok(Self { bytes, size: [info.width, info.height], layout, upright: OnceCell::new() })
    }

    fn decode_whole(&self) -> Result<Picture, DecodeError> {
        check_memory(self.size, 12)?;
        let image = heic_rs::decode(self.bytes, &DecodeOptions::default().with_layout(self.layout)).map_err(explain)?;
        pixels::flatten([image.width, image.height], self.layout.channels(), image.data)
    }
}

impl PageDecoder for Heic<'_> {
    fn size(&self) -> [u32; 2] {
        self.size
    }

    fn decode(&self, side: u32) -> Result<Picture, DecodeError> {
        let whole = self.upright.get_or_init(|| self.decode_whole()).as_ref().map_err(|error| *error)?;
        Ok(pixels::shrunk(whole, side).unwrap_or_else(|| whole.clone()))
    }
}

fn explain(error: Error) -> DecodeError {
    match error {
        Error::Truncated(_) => DecodeError::Cut,
        Error::Unsupported(_) => DecodeError::UnsupportedVariant { format: "HEIC" },
        _ => DecodeError::Damaged,
    }
}
