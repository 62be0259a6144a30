//! The pages of a TIFF. The decoder reads only the first, so it is shown a file whose header points to the one wanted.

use std::io::{self, BufRead, Cursor, Read, Seek, SeekFrom};

use super::{DecodeError, MAX_PAGES};

/// How a file writes its numbers.
#[derive(Clone, Copy)]
struct Layout {
    little_endian: bool,
    /// 4, or 8 in a BigTIFF. The first page's offset stands this far into the file too.
    offset_bytes: usize,
}

impl Layout {
    fn of(bytes: &[u8]) -> Self {
        let big = matches!(bytes, [_, _, 43, 0, ..] | [_, _, 0, 43, ..]);
        Self { little_endian: bytes.starts_with(b"II"), offset_bytes: if big { 8 } else { 4 } }
    }

    fn number(self, bytes: &[u8], at: u64, length: usize) -> Option<u64> {
        let digits = bytes.get(usize::try_from(at).ok()?..)?.get(..length)?.iter();
        let append = |number: u64, byte: &u8| number << 8 | u64::from(*byte);
        Some(if self.little_endian { digits.rev().fold(0, append) } else { digits.fold(0, append) })
    }

    /// The offset that follows the directory at `at`: the next page's, or 0.
    fn next_page(self, bytes: &[u8], at: u64) -> Option<u64> {
        let (count_bytes, entry_bytes) = if self.offset_bytes == 8 { (8, 20) } else { (2, 12) };
        let entries = self.number(bytes, at, count_bytes)?.checked_mul(entry_bytes)?;
        self.number(bytes, entries.checked_add(at + count_bytes as u64)?, self.offset_bytes)
    }
}

/// Where each page's directory stands. It stops one past the limit on pages.
pub(super) fn page_offsets(bytes: &[u8]) -> Result<Vec<u64>, DecodeError> {
    let layout = Layout::of(bytes);
    let mut offsets =
        vec![layout.number(bytes, layout.offset_bytes as u64, layout.offset_bytes).ok_or(DecodeError::Cut)?];
    while let Some(next) = offsets.last().and_then(|&last| layout.next_page(bytes, last)) {
        if next == 0 || offsets.contains(&next) || offsets.len() > MAX_PAGES {
            break;
        }
        offsets.push(next);
    }
    Ok(offsets)
}

/// The file, but for the header's pointer to the first page.
#[derive(Clone)]
pub(super) struct PageView<'a> {
    header: Vec<u8>,
    file: Cursor<&'a [u8]>,
}

impl<'a> PageView<'a> {
    /// `bytes` has passed [`page_offsets`], which gave `offset`.
    pub(super) fn new(bytes: &'a [u8], offset: u64) -> Self {
        let Layout { little_endian, offset_bytes } = Layout::of(bytes);
        let mut pointer = offset.to_le_bytes()[..offset_bytes].to_vec();
        if !little_endian {
            pointer.reverse();
        }
        Self { header: [&bytes[..offset_bytes], &pointer].concat(), file: Cursor::new(bytes) }
    }
}

impl BufRead for PageView<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        match self.file.position() {
            at if at < self.header.len() as u64 => Ok(&self.header[at as usize..]),
            _ => self.file.fill_buf(),
        }
    }

    fn consume(&mut self, amount: usize) {
        self.file.consume(amount);
    }
}

impl Read for PageView<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let amount = self.fill_buf()?.read(buffer)?;
        self.consume(amount);
        Ok(amount)
    }
}

impl Seek for PageView<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
