//! Pixels back to files.

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

use super::Picture;

impl Picture {
    /// The bytes of a PNG file.
    pub(crate) fn to_png(&self) -> Option<Vec<u8>> {
        let mut file = Vec::new();
        self.encode(PngEncoder::new(&mut file)).map(|()| file)
    }

    /// The bytes of a JPEG file, at a quality from 1 to 100. JPEG cannot hold a side of over 65,535 pixels.
    pub(crate) fn to_jpeg(&self, quality: u8) -> Option<Vec<u8>> {
        let mut file = Vec::new();
        self.encode(JpegEncoder::new_with_quality(&mut file, quality)).map(|()| file)
    }

    fn encode(&self, encoder: impl ImageEncoder) -> Option<()> {
        encoder.write_image(self.rgb(), self.width(), self.height(), ExtendedColorType::Rgb8).ok()
    }
}
