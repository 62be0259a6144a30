//! A JPEG's markers, walked only to learn why the decoder refused the file.

pub(super) const END_OF_IMAGE: u8 = 0xD9;
pub(super) const START_OF_SCAN: u8 = 0xDA;
const HUFFMAN_TABLE: u8 = 0xC4;
const RESTART_INTERVAL: u8 = 0xDD;

/// A marker and its header, with the place where the next marker should stand.
struct Segment<'a> {
    marker: u8,
    header: &'a [u8],
    end: usize,
}

/// The segments before the end marker, or before whatever else follows the last scan.
fn segments(bytes: &[u8]) -> impl Iterator<Item = Segment<'_>> {
    let (mut at, mut has_scanned) = (2, false);
    std::iter::from_fn(move || {
        let [0xFF, marker, high, low, ref rest @ ..] = *bytes.get(at..)? else { return None };
        if has_scanned && !matches!(marker, START_OF_SCAN | HUFFMAN_TABLE | RESTART_INTERVAL) {
            return None;
        }
        let header = rest.get(..usize::from(u16::from_be_bytes([high, low])).checked_sub(2)?)?;
        at += 4 + header.len();
        if marker == START_OF_SCAN {
            let is_marker = |pair: &[u8]| pair[0] == 0xFF && !matches!(pair[1], 0 | 0xD0..=0xD7);
            at += bytes[at..].windows(2).position(is_marker).unwrap_or(bytes.len() - at);
            has_scanned = true;
        }
        Some(Segment { marker, header, end: at })
    })
}

/// Whether the picture is lossless, hierarchical, arithmetic or deeper than eight bits.
pub(super) fn is_unusual(bytes: &[u8]) -> bool {
    segments(bytes).any(|segment| match segment.marker {
        0xC0..=0xC2 => segment.header.first() == Some(&12),
        marker => matches!(marker, 0xC3 | 0xC5..=0xC7 | 0xC9..=0xCB | 0xCD..=0xCF | 0xF7),
    })
}

/// The file with the end marker that it lacks, as some phones' panoramas do.
///
/// Ones come before the marker. They are no Huffman code, so a scan that was cut short still fails when it meets them.
pub(super) fn with_end_marker(bytes: &[u8]) -> Option<Vec<u8>> {
    /// More than a scan ends with. A download that stopped leaves a long run, which would decode as blocks.
    const MOST_ZEROS: usize = 8;
    let scan = segments(bytes).filter(|segment| segment.marker == START_OF_SCAN).last()?;
    let gives_last_bits = matches!(scan.header, [.., 63, approximation] if approximation & 0x0F == 0);
    if !gives_last_bits || bytes[scan.end..].starts_with(&[0xFF, END_OF_IMAGE]) {
        return None;
    }
    let zeros = bytes[..scan.end].iter().rev().take_while(|&&byte| byte == 0).count();
    let data = &bytes[..scan.end - zeros.saturating_sub(MOST_ZEROS)];
    Some([data, &[0xFF, 0].repeat(16), &[0xFF, END_OF_IMAGE]].concat())
}
