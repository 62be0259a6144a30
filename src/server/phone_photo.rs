//! Tells the pictures that may pass the server's limit on pixels, because they are never in memory at full size.

const START_OF_IMAGE: [u8; 2] = [0xFF, 0xD8];
const SEQUENTIAL_FRAMES: [u8; 2] = [0xC0, 0xC1];
const START_OF_SCAN: u8 = 0xDA;

/// Whether this is a JPEG as cameras write it: not progressive, and with all its colours in one scan.
/// Such a file is reduced row by row as it is decoded.
pub(super) fn is_phone_photo(bytes: &[u8]) -> bool {
    let mut rest = bytes.strip_prefix(&START_OF_IMAGE).unwrap_or_default();
    let mut colours = None;
    while let [0xFF, marker, high, low, ..] = *rest {
        let Some((segment, after)) = rest.split_at_checked(2 + usize::from(u16::from_be_bytes([high, low]))) else {
            break;
        };
        if SEQUENTIAL_FRAMES.contains(&marker) {
            colours = segment.get(9);
        } else if marker == START_OF_SCAN {
            return colours.is_some() && segment.get(4) == colours;
        }
        rest = after;
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The headers of a picture in three colours, up to its first scan.
    fn headers(frame: u8, colours_in_scan: u8) -> Vec<u8> {
        let exif = [0xFF, 0xE1, 0, 4, 0xFF, START_OF_SCAN];
        let frame = [0xFF, frame, 0, 8, 8, 0x30, 0, 0x40, 0, 3];
        [&START_OF_IMAGE[..], &exif, &frame, &[0xFF, START_OF_SCAN, 0, 3, colours_in_scan]].concat()
    }

    #[test]
    fn only_a_jpeg_in_one_scan_is_a_phone_photo() {
        let photo = headers(0xC0, 3);
        assert!(is_phone_photo(&photo));
        assert!(!is_phone_photo(&headers(0xC2, 3)), "progressive");
        assert!(!is_phone_photo(&headers(0xC0, 1)), "a scan for each colour");
        assert!((0..photo.len()).all(|length| !is_phone_photo(&photo[..length])));
    }
}
