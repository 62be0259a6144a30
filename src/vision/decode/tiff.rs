//! What the TIFF decoder lacks: pages after the first, palettes, YCbCr and the bit order of faxes.
//!
//! It is shown a file whose header points to the page wanted, and whose colours are of a kind that it knows.

use std::io::{self, BufRead, Cursor, Read, Seek, SeekFrom};
use std::ops::Range;

use image::ImageFormat;

use super::raster::{Raster, Recolour};
use super::{DecodeError, MAX_PAGES, MAX_SIDE};

const PHOTOMETRIC_TAG: u64 = 262;
const FILL_ORDER_TAG: u64 = 266;
const COLOUR_MAP_TAG: u64 = 320;
/// The tags of the offsets and the lengths of a page's strips, then of its tiles.
const PIECE_TAGS: [[u64; 2]; 2] = [[273, 279], [324, 325]];
const LOWEST_BIT_FIRST: u64 = 2;
// The values of the photometric tag.
const GREY: u64 = 1;
const RGB: u64 = 2;
const PALETTE: u64 = 3;
const YCBCR: u64 = 6;

#[derive(Clone, Copy)]
struct File<'a> {
    bytes: &'a [u8],
    little_endian: bool,
    /// The bytes in an offset: 4, or 8 in a BigTIFF. The first page's offset stands this far into the file too.
    word: u64,
}

impl<'a> File<'a> {
    fn new(bytes: &'a [u8]) -> Self {
        let big = matches!(bytes, [_, _, 43, 0, ..] | [_, _, 0, 43, ..]);
        Self { bytes, little_endian: bytes.starts_with(b"II"), word: if big { 8 } else { 4 } }
    }

    fn number(self, at: u64, length: u64) -> Option<u64> {
        let digits = self.bytes.get(usize::try_from(at).ok()?..)?.get(..length as usize)?.iter();
        let append = |number: u64, byte: &u8| number << 8 | u64::from(*byte);
        Some(if self.little_endian { digits.rev().fold(0, append) } else { digits.fold(0, append) })
    }

    fn patch(self, at: u64, length: u64, number: u64) -> Patch {
        let mut bytes = number.to_le_bytes()[..length as usize].to_vec();
        if !self.little_endian {
            bytes.reverse();
        }
        Patch { at, bytes }
    }

    /// Where the entries of the directory at `page` start and end. The next page's offset follows them.
    fn entries(self, page: u64) -> Option<Range<u64>> {
        let count_bytes = if self.word == 8 { 8 } else { 2 };
        let length = self.number(page, count_bytes)?.checked_mul(self.entry_bytes())?;
        let end = length.checked_add(page + count_bytes).filter(|&end| end <= self.bytes.len() as u64)?;
        Some(page + count_bytes..end)
    }

    /// A tag and a type of two bytes each, then a count and a value.
    fn entry_bytes(self) -> u64 {
        4 + 2 * self.word
    }

    /// Where the value of a page's tag stands.
    fn value_of(self, page: u64, tag: u64) -> Option<u64> {
        let mut entries = self.entries(page)?.step_by(self.entry_bytes() as usize);
        entries.find(|&entry| self.number(entry, 2) == Some(tag)).map(|entry| entry + 4 + self.word)
    }

    /// The numbers of a page's tag, which stand in its entry if they fit there.
    fn numbers(self, page: u64, tag: u64) -> Option<impl Iterator<Item = u64>> {
        const SHORT: u64 = 3;
        const LONG: u64 = 4;
        let value = self.value_of(page, tag)?;
        let count = self.number(value - self.word, self.word)?;
        let width = match self.number(value - self.word - 2, 2)? {
            SHORT => 2,
            LONG => 4,
            _ => 8,
        };
        let first = if count.checked_mul(width)? <= self.word { value } else { self.number(value, self.word)? };
        Some((0..count).map_while(move |index| self.number(first.checked_add(index * width)?, width)))
    }

    /// Where a page's pixels stand, in order, if each of their bytes is stored lowest bit first.
    fn mirrored_pieces(self, page: u64) -> Option<Vec<Range<u64>>> {
        self.numbers(page, FILL_ORDER_TAG)?.next().filter(|&order| order == LOWEST_BIT_FIRST)?;
        let pieces =
            |[offsets, lengths]: [u64; 2]| Some(self.numbers(page, offsets)?.zip(self.numbers(page, lengths)?));
        let pieces = PIECE_TAGS.into_iter().find_map(pieces)?.take(MAX_SIDE as usize);
        let mut pieces: Vec<_> = pieces.map(|(at, length)| at..at.saturating_add(length)).collect();
        pieces.sort_by_key(|piece| piece.start);
        Some(pieces)
    }

    /// For a page in colours that the decoder refuses: a patch that renames them, and how to get the real ones back.
    fn disguise(self, page: u64) -> Option<(Patch, Recolour)> {
        let photometric = self.value_of(page, PHOTOMETRIC_TAG)?;
        match self.number(photometric, 2)? {
            YCBCR => Some((self.patch(photometric, 2, RGB), Box::new(from_ycbcr))),
            PALETTE => {
                let value = self.value_of(page, COLOUR_MAP_TAG)?;
                let colours = self.number(value - self.word, self.word).filter(|count| matches!(count, 6 | 768))? / 3;
                let map = self.number(value, self.word).filter(|&map| map < self.bytes.len() as u64)?;
                // The reds come first, then the greens and the blues. A picture of two colours decodes to 0 and 255.
                let sample = |channel, grey: u64| self.number(map + 2 * (channel * colours + grey.min(colours - 1)), 2);
                let colour =
                    |grey| Some([sample(0, grey)?, sample(1, grey)?, sample(2, grey)?].map(|deep| (deep >> 8) as u8));
                let palette: Vec<[u8; 3]> = (0..256).map(colour).collect::<Option<_>>()?;
                Some((self.patch(photometric, 2, GREY), Box::new(move |pixel| palette[usize::from(pixel[0])])))
            }
            _ => None,
        }
    }
}

fn from_ycbcr(pixel: [u8; 3]) -> [u8; 3] {
    let [luma, blue, red] = [f32::from(pixel[0]), f32::from(pixel[1]) - 128.0, f32::from(pixel[2]) - 128.0];
    [luma + 1.402 * red, luma - 0.344 * blue - 0.714 * red, luma + 1.772 * blue].map(|sample| (sample + 0.5) as u8)
}

/// Where each page's directory stands. It stops one past the limit on pages.
pub(super) fn page_offsets(bytes: &[u8]) -> Result<Vec<u64>, DecodeError> {
    let file = File::new(bytes);
    let mut offsets = vec![file.number(file.word, file.word).ok_or(DecodeError::Cut)?];
    while let Some(next) = offsets.last().and_then(|&last| file.number(file.entries(last)?.end, file.word)) {
        if next == 0 || offsets.contains(&next) || offsets.len() > MAX_PAGES {
            break;
        }
        offsets.push(next);
    }
    Ok(offsets)
}

pub(super) fn page(bytes: &[u8], offset: u64) -> Result<Raster<Patched<'_>>, DecodeError> {
    let file = File::new(bytes);
    let (renaming, recolour) = file.disguise(offset).unzip();
    let patches = [file.patch(file.word, file.word, offset)].into_iter().chain(renaming).collect();
    let mirrored = file.mirrored_pieces(offset).unwrap_or_default();
    Raster::open(Patched { file: Cursor::new(bytes), patches, mirrored, byte: [0] }, ImageFormat::Tiff, recolour)
}

#[derive(Clone)]
struct Patch {
    at: u64,
    bytes: Vec<u8>,
}

/// A file with a few bytes changed, but not copied.
#[derive(Clone)]
pub(super) struct Patched<'a> {
    file: Cursor<&'a [u8]>,
    patches: Vec<Patch>,
    /// The parts whose bytes are served with their bits reversed, one at a time.
    mirrored: Vec<Range<u64>>,
    byte: [u8; 1],
}

impl BufRead for Patched<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        let at = self.file.position();
        let ahead = self.patches.iter().filter(|patch| patch.at + patch.bytes.len() as u64 > at);
        let mut rest = self.file.fill_buf()?;
        match self.mirrored.get(self.mirrored.partition_point(|piece| piece.end <= at)) {
            Some(piece) if piece.start > at => rest = &rest[..(piece.start - at).min(rest.len() as u64) as usize],
            Some(_) if !rest.is_empty() => {
                self.byte = [rest[0].reverse_bits()];
                return Ok(&self.byte);
            }
            _ => {}
        }
        Ok(match ahead.min_by_key(|patch| patch.at) {
            Some(patch) if patch.at <= at => &patch.bytes[(at - patch.at) as usize..],
            Some(patch) => &rest[..rest.len().min((patch.at - at) as usize)],
            None => rest,
        })
    }

    fn consume(&mut self, amount: usize) {
        self.file.consume(amount);
    }
}

impl Read for Patched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let amount = self.fill_buf()?.read(buffer)?;
        self.consume(amount);
        Ok(amount)
    }
}

impl Seek for Patched<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
