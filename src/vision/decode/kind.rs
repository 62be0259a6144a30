//! Tells a file's format from its first bytes.

use image::ImageFormat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FileKind {
    Jpeg,
    /// PNG, WebP, GIF or BMP.
    Raster(ImageFormat),
    Tiff,
    Heic,
    Pdf,
    /// A picture format that is known by name only.
    Other(&'static str),
}

impl FileKind {
    pub(super) fn of(bytes: &[u8]) -> Option<Self> {
        Some(match bytes {
            [0xFF, 0xD8, 0xFF, ..] => Self::Jpeg,
            [0x89, b'P', b'N', b'G', ..] => Self::Raster(ImageFormat::Png),
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Self::Raster(ImageFormat::WebP),
            [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Self::Raster(ImageFormat::Gif),
            // Text may start with "BM" too, but has no zeros where the header's length stands.
            [b'B', b'M', rest @ ..] if rest.get(13..16) == Some(&[0; 3]) => Self::Raster(ImageFormat::Bmp),
            [b'I', b'I', 42 | 43, 0, _, _, 0, 0, ..] | [b'I', b'I', 42, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => {
                Self::Tiff
            }
            [0, 0, _, length, b'f', b't', b'y', b'p', rest @ ..] => {
                Self::of_brands(&rest[..usize::from(*length).saturating_sub(8).min(rest.len())])?
            }
            [0xFF, 0x0A, ..] | [0, 0, 0, 12, b'J', b'X', b'L', b' ', ..] => Self::Other("JPEG XL"),
            [0, 0, 0, 12, b'j', b'P', b' ', b' ', ..] | [0xFF, 0x4F, 0xFF, 0x51, ..] => Self::Other("JPEG 2000"),
            [b'8', b'B', b'P', b'S', 0, ..] => Self::Other("Photoshop"),
            [b'P', b'4'..=b'6', b'\n', b'1'..=b'9' | b'#', ..] if is_netpbm(bytes) => Self::Other("Netpbm"),
            [b'A', b'T', b'&', b'T', b'F', b'O', b'R', b'M', ..] => Self::Other("DjVu"),
            [b'%', b'!', b'P', b'S', b'-', ..] => Self::Other("PostScript"),
            // Readers accept a little junk before a PDF's header.
            _ if bytes[..bytes.len().min(1024)].windows(7).any(|mark| matches!(mark, b"%PDF-1." | b"%PDF-2.")) => {
                Self::Pdf
            }
            _ => return None,
        })
    }

    /// HEIC, AVIF and films share a container, and differ in the brands that it lists.
    fn of_brands(brands: &[u8]) -> Option<Self> {
        let has = |wanted: &[&[u8]]| brands.chunks_exact(4).any(|brand| wanted.contains(&brand));
        if has(&[b"avif", b"avis"]) {
            Some(Self::Other("AVIF"))
        } else {
            has(&[b"heic", b"heix", b"heim", b"heis", b"hevc", b"mif1", b"msf1"]).then_some(Self::Heic)
        }
    }
}

/// `P5` may also be the title of a puzzle, but a width and a height do not follow that.
fn is_netpbm(bytes: &[u8]) -> bool {
    let size = bytes.split(|&byte| byte == b'\n').take(4).skip(1).find(|line| !line.starts_with(b"#"));
    let numbers: Vec<_> = size.unwrap_or_default().splitn(3, |&byte| byte == b' ').collect();
    numbers.len() == 2 && numbers.iter().all(|number| number.len() <= 5 && number.iter().all(u8::is_ascii_digit))
}
