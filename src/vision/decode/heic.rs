//! HEIC, as iPhones and many Android phones write it.
//!
//! The tiles are decoded one at a time and the picture is turned after it is shrunk. The decoder's own call holds every
//! tile and two whole pictures at once, which a 200-megapixel photo cannot afford.

use std::cell::OnceCell;

use heic_rs::context::Context;
use heic_rs::{
    ChromaFormat, DecodeOptions, Error, Image, MatrixCoefficients, Mirror, Nclx, PixelLayout, Range, Rotation,
    Transform,
};
use image::metadata::Orientation;

use super::{DecodeError, MAX_PIXELS, PageDecoder, Picture, area, check_memory, pixels};

/// What the decoder needs for each pixel of a tile, or of a picture that it decodes whole.
const DECODER_BYTES: u64 = 14;
/// What a picture of tiles needs for each pixel, with the copy that cropping makes.
const TILED_BYTES: u64 = 6;

pub(super) struct Heic<'a> {
    bytes: &'a [u8],
    info: heic_rs::ImageInfo,
    transforms: Vec<Transform>,
    stored: OnceCell<Result<Picture, DecodeError>>,
}

impl<'a> Heic<'a> {
    pub(super) fn open(bytes: &'a [u8], max_pixels: u64) -> Result<Self, DecodeError> {
        let info = heic_rs::probe(bytes).map_err(explain)?;
        // A small crop must not hide a huge picture.
        let (width, height) = (info.coded_width, info.coded_height);
        if area([width, height]) > max_pixels {
            return Err(DecodeError::TooManyPixels { width, height, limit: max_pixels });
        }
        let transforms = Context::open(bytes).map_err(explain)?.props(info.primary_item).map_err(explain)?.transforms;
        Ok(Self { bytes, info, transforms, stored: OnceCell::new() })
    }

    fn decode_stored(&self) -> Result<Picture, DecodeError> {
        let mut image = if self.info.has_alpha { self.decode_with_alpha()? } else { self.decode_tiles()? };
        if let Some(&Transform::Crop(aperture)) = self.transforms.first() {
            check_memory([image.width, image.height], TILED_BYTES)?;
            image = heic_rs::transform::crop(image, aperture).map_err(explain)?;
        }
        let rgb = pixels::flattened(image.data, image.layout.channels());
        Picture::from_rgb(image.width, image.height, rgb).ok_or(DecodeError::Damaged)
    }

    fn decode_with_alpha(&self) -> Result<Image, DecodeError> {
        check_memory([self.info.coded_width, self.info.coded_height], DECODER_BYTES)?;
        let options = DecodeOptions { layout: PixelLayout::Rgba8, apply_transforms: false, ..DecodeOptions::default() };
        heic_rs::decode(self.bytes, &options).map_err(explain)
    }

    fn decode_tiles(&self) -> Result<Image, DecodeError> {
        let context = Context::open(self.bytes).map_err(explain)?;
        let primary = self.info.primary_item;
        let colours = context.props(primary).map_err(explain)?.nclx;
        let (columns, tiles) =
            context.grid(primary).map_err(explain)?.map_or((1, vec![primary]), |(grid, tiles)| (grid.columns, tiles));
        let mut whole = Image::zeroed(self.info.coded_width, self.info.coded_height, PixelLayout::Rgb8, MAX_PIXELS)
            .map_err(explain)?;
        let row_bytes = whole.row_bytes();
        let mut covered = 0;
        for (index, item) in (0..).zip(tiles) {
            let tile = decode_tile(&context, item, colours)?;
            let left = (index % columns) as usize * tile.row_bytes();
            let top = (index / columns) as usize * tile.height as usize;
            let length = row_bytes.checked_sub(left).ok_or(DecodeError::Damaged)?.min(tile.row_bytes());
            if top >= whole.height as usize {
                return Err(DecodeError::Damaged);
            }
            for (row, source) in
                whole.data.chunks_exact_mut(row_bytes).skip(top).zip(tile.data.chunks(tile.row_bytes()))
            {
                row[left..][..length].copy_from_slice(&source[..length]);
                covered += length;
            }
        }
        if covered == whole.data.len() { Ok(whole) } else { Err(DecodeError::Damaged) }
    }
}

fn decode_tile(context: &Context, item: u32, colours: Option<Nclx>) -> Result<Image, DecodeError> {
    let properties = context.props(item).map_err(explain)?;
    check_memory(context.coded_size(item, &properties).map_err(explain)?.into(), DECODER_BYTES)?;
    let configuration = properties.hvcc.as_ref().ok_or(DecodeError::UnsupportedVariant { format: "HEIC" })?;
    let data = context.item_data(item).map_err(explain)?;
    let slices = configuration.split_nals(&data).map_err(explain)?;
    let frame = heic_rs::hevc::decode_still(&configuration.parameter_sets(), &slices).map_err(explain)?;
    // iPhones state no range and use the full one. Assuming the limited one would burn faint pencil out of bright paper.
    let unstated = Nclx { matrix: MatrixCoefficients::Bt601, range: Range::Full, ..Nclx::default() };
    let colours = colours.or(properties.nclx).unwrap_or(unstated);
    heic_rs::color::convert(&frame, None, colours, PixelLayout::Rgb8, MAX_PIXELS, None).map_err(explain)
}

impl PageDecoder for Heic<'_> {
    fn size(&self) -> [u32; 2] {
        [self.info.width, self.info.height]
    }

    fn working_bytes(&self) -> u64 {
        let is_tiled = self.info.is_grid && !self.info.has_alpha;
        area([self.info.coded_width, self.info.coded_height]) * if is_tiled { TILED_BYTES } else { DECODER_BYTES }
    }

    fn decode(&self, side: u32) -> Result<Picture, DecodeError> {
        // The decoder fails on sound 4:2:2 and 4:4:4 files from x265, so there a failure is no proof of damage.
        let blame = |error: &DecodeError| match (error, self.info.chroma) {
            (DecodeError::Damaged, ChromaFormat::Yuv422 | ChromaFormat::Yuv444) => {
                DecodeError::UnsupportedVariant { format: "HEIC" }
            }
            _ => *error,
        };
        let stored = self.stored.get_or_init(|| self.decode_stored()).as_ref().map_err(blame)?;
        let picture = pixels::shrunk(stored, side).unwrap_or_else(|| stored.clone());
        self.transforms.iter().map(orientation).try_fold(picture, pixels::upright)
    }
}

fn orientation(transform: &Transform) -> Orientation {
    match transform {
        Transform::Rotate(Rotation::Ccw90) => Orientation::Rotate270,
        Transform::Rotate(Rotation::Ccw180) => Orientation::Rotate180,
        Transform::Rotate(Rotation::Ccw270) => Orientation::Rotate90,
        // The decoder names the two axes the other way round from libheif, which writes these files.
        Transform::Mirror(Mirror::LeftRight) => Orientation::FlipVertical,
        Transform::Mirror(Mirror::TopBottom) => Orientation::FlipHorizontal,
        Transform::Rotate(Rotation::None) | Transform::Crop(_) => Orientation::NoTransforms,
    }
}

fn explain(error: Error) -> DecodeError {
    match error {
        Error::Truncated(_) | Error::BoxTooLarge { .. } => DecodeError::Cut,
        Error::Unsupported(_) => DecodeError::UnsupportedVariant { format: "HEIC" },
        _ => DecodeError::Damaged,
    }
}
