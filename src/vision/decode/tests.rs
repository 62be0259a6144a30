use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};

use super::*;

/// White, with a black top-left quarter.
fn corner(width: u32, height: u32) -> DynamicImage {
    RgbImage::from_fn(width, height, |x, y| Rgb([if x < width / 2 && y < height / 2 { 0 } else { 255 }; 3])).into()
}

fn file(image: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn decode(bytes: &[u8], side: u32) -> Result<Picture, DecodeError> {
    Document::open(bytes)?.pages().next().unwrap()?.decode(side)
}

/// Which quarters are dark, in reading order.
fn dark_quarters(picture: &Picture) -> [bool; 4] {
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    [(1, 1), (3, 1), (1, 3), (3, 3)].map(|(x, y)| picture.rgb()[(height * y / 4 * width + width * x / 4) * 3] < 100)
}

const TOP_LEFT: [bool; 4] = [true, false, false, false];
const FORMATS: [ImageFormat; 6] =
    [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP, ImageFormat::Gif, ImageFormat::Bmp, ImageFormat::Tiff];

#[test]
fn every_format_decodes_to_the_side_asked_for() {
    for format in FORMATS {
        let bytes = file(&corner(403, 301), format);
        for side in [10, 50, 60, 130, 201, 300, 403, u32::MAX] {
            let picture = decode(&bytes, side).unwrap();
            let side = side.min(403);
            assert!((side..=2 * side).contains(&picture.width()), "{format:?} {side}: {}", picture.width());
            assert_eq!(dark_quarters(&picture), TOP_LEFT, "{format:?} {side}");
        }
    }
}

#[test]
fn grey_and_deep_samples_are_read() {
    let image = corner(64, 48);
    let files = [
        file(&image.to_luma8().into(), ImageFormat::Jpeg),
        file(&image.to_luma16().into(), ImageFormat::Png),
        file(&image.to_luma_alpha16().into(), ImageFormat::Png),
        file(&image.to_rgba16().into(), ImageFormat::Tiff),
        file(&image.to_rgb32f().into(), ImageFormat::Tiff),
    ];
    for (index, bytes) in files.iter().enumerate() {
        for side in [16, 64] {
            assert_eq!(dark_quarters(&decode(bytes, side).unwrap()), TOP_LEFT, "file {index}");
        }
    }
}

#[test]
fn exif_turns_the_picture_as_a_browser_does() {
    let plain = file(&corner(64, 32), ImageFormat::Jpeg);
    for (orientation, quarter) in (1..=8).zip([0, 1, 3, 2, 0, 1, 3, 2]) {
        let exif = b"\xFF\xE1\0\x22Exif\0\0MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
        let bytes = [&plain[..2], exif, &[orientation, 0, 0, 0, 0, 0, 0], &plain[2..]].concat();
        let size = Document::open(&bytes).unwrap().pages().next().unwrap().unwrap().size();
        assert_eq!(size, if orientation < 5 { [64, 32] } else { [32, 64] });
        let picture = decode(&bytes, 32).unwrap();
        assert_eq!([picture.width() * 2, picture.height() * 2], size);
        assert_eq!(dark_quarters(&picture), [0, 1, 2, 3].map(|at| at == quarter), "orientation {orientation}");
    }
}

#[test]
fn ink_shows_on_a_transparent_picture_whatever_its_colour() {
    // Thin strokes of ink, beside a filled area that is far larger.
    for (ink, fill, backdrop) in [(0, 225, 255), (255, 90, 0), (255, 20, 128)] {
        let image = RgbaImage::from_fn(100, 10, |x, _| match x {
            0..60 => Rgba([fill, fill, fill, 255]),
            _ if x % 8 == 0 => Rgba([ink, ink, ink, 255]),
            _ => Rgba([ink, ink, ink, 0]),
        });
        let picture = decode(&file(&image.into(), ImageFormat::Png), 100).unwrap();
        assert_eq!([picture.rgb()[64 * 3], picture.rgb()[65 * 3]], [ink, backdrop]);
    }
}

#[test]
fn a_cut_file_is_refused() {
    let noise = RgbImage::from_fn(96, 96, |x, y| Rgb([(x * x * 31 + y * y * y * 17) as u8; 3])).into();
    for format in FORMATS {
        let bytes = file(&noise, format);
        for percent in [10, 50, 90] {
            for side in [24, 96] {
                let error = decode(&bytes[..bytes.len() * percent / 100], side).err();
                assert_eq!(error, Some(DecodeError::Cut), "{format:?} at {percent}%");
            }
        }
    }
}

#[test]
fn a_whole_jpeg_needs_no_end_marker() {
    let noise = RgbImage::from_fn(96, 96, |x, y| Rgb([(x * x * 31 + y * y * y * 17) as u8; 3])).into();
    for whole in [file(&noise, ImageFormat::Jpeg), sample("progressive.jpg")] {
        for trailer in [&b""[..], b"\0\0\x01SEFT", b"data\xFF\x31\xFF\xD8\xFF", &[0; 20_000]] {
            let unended = [&whole[..whole.len() - 2], trailer].concat();
            assert!(decode(&unended, 160) == decode(&whole, 160), "{:?}", &trailer[..trailer.len().min(9)]);
            assert!(decode(&[&whole[..whole.len() * 3 / 4], trailer].concat(), 160).is_err());
        }
    }
}

#[test]
fn a_jpeg_that_is_coded_otherwise_is_not_called_damaged() {
    let plain = file(&corner(64, 48), ImageFormat::Jpeg);
    let frame = plain.windows(2).position(|pair| pair == [0xFF, 0xC0]).unwrap();
    for (marker, bits) in [(0xC1, 12), (0xC3, 8), (0xC5, 8), (0xC9, 8), (0xF7, 8)] {
        let mut bytes = plain.clone();
        (bytes[frame + 1], bytes[frame + 4]) = (marker, bits);
        assert_eq!(decode(&bytes, 64).err(), Some(DecodeError::UnsupportedVariant { format: "JPEG" }), "{marker:X}");
    }
}

#[test]
fn the_pixel_limit_is_applied_before_decoding() {
    let bytes = file(&corner(64, 48), ImageFormat::Png);
    let document = Document::open(&bytes).unwrap().with_max_pixels(3_000);
    let error = document.pages().next().unwrap().unwrap_err();
    assert_eq!(error, DecodeError::TooManyPixels { width: 64, height: 48, limit: 3_000 });
}

#[test]
fn a_sliver_is_refused_by_its_length() {
    let decoded = |width| decode(&file(&corner(width, 1), ImageFormat::Png), 100).err();
    assert_eq!([MAX_SIDE, MAX_SIDE + 1].map(decoded), [None, Some(DecodeError::SideTooLong { limit: MAX_SIDE })]);
}

#[test]
fn a_progressive_jpeg_is_known_to_need_more_memory() {
    let needs = |bytes: &[u8]| Document::open(bytes).unwrap().working_bytes() / (160 * 128);
    assert_eq!([needs(&file(&corner(160, 128), ImageFormat::Jpeg)), needs(&sample("progressive.jpg"))], [1, 6]);
}

#[test]
fn text_is_no_picture_and_other_formats_are_named() {
    assert!(!Document::recognises(b"BMW puzzle of the day\n000400092"));
    assert_eq!(Document::open(b"").unwrap_err(), DecodeError::NotAPicture);
    assert!(!Document::recognises(b"P5\n1 0 0 4 0 0 0 9 2\n"));
    assert_eq!(Document::open(b"P5\n20 20\n255\n").unwrap_err(), DecodeError::UnsupportedFormat { format: "Netpbm" });
    let avif = b"\0\0\0\x18ftypavif\0\0\0\0mif1miaf";
    assert_eq!(Document::open(avif).unwrap_err(), DecodeError::UnsupportedFormat { format: "AVIF" });
}

#[test]
fn a_panic_becomes_an_error() {
    assert_eq!(guarded::<()>(|| panic!("a decoder's fault")), Err(DecodeError::Damaged));
}

#[test]
fn what_is_encoded_decodes() {
    let picture = decode(&file(&corner(64, 48), ImageFormat::Bmp), 64).unwrap();
    assert!(decode(&picture.to_png().unwrap(), 64).unwrap() == picture);
    assert_eq!(dark_quarters(&decode(&picture.to_jpeg(80).unwrap(), 64).unwrap()), TOP_LEFT);
}

/// A file that `samples/make.py` drew.
fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/src/vision/decode/samples/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn check_samples(names: &[&str]) {
    let look = |name: &str, side| decode(&sample(name), side).map(|picture| (picture.width(), dark_quarters(&picture)));
    let cases = || names.iter().flat_map(|name| [(name, 40), (name, 160)]);
    let wrong: Vec<_> = cases().filter(|&(name, side)| look(name, side) != Ok((side, TOP_LEFT))).collect();
    assert!(wrong.is_empty(), "{:?}", wrong.iter().map(|(name, side)| (name, look(name, *side))).collect::<Vec<_>>());
}

#[test]
fn the_variants_that_scanners_and_printers_write_are_read() {
    check_samples(&["cmyk.jpg", "progressive.jpg", "turned.webp"]);
    check_samples(&["cmyk.tif", "fax.tif", "fax-order.tif", "palette.tif", "jpeg.tif", "ycbcr.tif"]);
}

fn numbered_pages(bytes: &[u8]) -> Vec<(Option<usize>, [bool; 4])> {
    let look = |page: Page| (page.number(), dark_quarters(&page.decode(100).unwrap()));
    Document::open(bytes).unwrap().pages().map(|page| look(page.unwrap())).collect()
}

#[test]
fn each_page_of_a_tiff_is_read() {
    assert_eq!(numbered_pages(&sample("pages.tif")), [(Some(1), TOP_LEFT), (Some(2), [false, false, false, true])]);
}

#[cfg(feature = "heic")]
#[test]
fn heic_is_read_whole_or_in_tiles_and_turned_upright() {
    check_samples(&["plain.heic", "transparent.heic", "tiled-2.heic", "tiled-3.heic", "tiled-6.heic", "tiled-7.heic"]);
    let bytes = sample("tiled-6.heic");
    assert_eq!(decode(&bytes[..bytes.len() - 40], 40).err(), Some(DecodeError::Cut));
}

/// A PDF of two-inch pages with a black top-left quarter, each with these extra attributes.
#[cfg(feature = "pdf")]
fn pdf(pages: &[&str]) -> Vec<u8> {
    let kids: String = (0..pages.len()).map(|index| format!("{} 0 R ", index + 5)).collect();
    let shared = [
        "<< /Type /Catalog /Pages 2 0 R >>".to_owned(),
        format!("<< /Type /Pages /Kids [{kids}] /Count {} /MediaBox [0 0 144 144] >>", pages.len()),
        "<< /Length 15 >>\nstream\n0 72 72 72 re f\nendstream".to_owned(),
        "<< /Subtype /Image /Width 50000 /Height 50000 /Length 1 >>\nstream\n0\nendstream".to_owned(),
    ];
    let pages = pages.iter().map(|extra| format!("<< /Type /Page /Parent 2 0 R /Contents 3 0 R {extra} >>"));
    let numbered = shared.into_iter().chain(pages).zip(1..).map(|(body, id)| format!("{id} 0 obj\n{body}\nendobj\n"));
    format!("%PDF-1.4\n{}trailer\n<< /Root 1 0 R >>\n%%EOF\n", numbered.collect::<String>()).into_bytes()
}

#[cfg(feature = "pdf")]
#[test]
fn each_page_of_a_pdf_is_drawn_within_the_limits() {
    let bytes = pdf(&["", "/Rotate 90"]);
    assert_eq!(numbered_pages(&bytes), [(Some(1), TOP_LEFT), (Some(2), [false, true, false, false])]);
    assert_eq!(decode(&bytes[..bytes.len() - 30], 100).err(), Some(DecodeError::Cut));

    let scan = pdf(&["/Resources << /XObject << /Scan 4 0 R >> >>"]);
    assert!(matches!(decode(&scan, 100), Err(DecodeError::TooManyPixels { width: 50_000, .. })));

    let poster = pdf(&["/MediaBox [0 0 1000000 500000]"]);
    let size = |document: Document| document.pages().next().unwrap().unwrap().size();
    assert_eq!(size(Document::open(&poster).unwrap()), [7_200, 3_600]);
    assert!(size(Document::open(&poster).unwrap().with_max_pixels(20_000)) <= [200, 100]);
    assert_eq!(Document::open(&pdf(&[""; MAX_PAGES + 1])).unwrap_err(), DecodeError::TooManyPages { limit: MAX_PAGES });
}

#[cfg(feature = "pdf")]
#[test]
fn a_form_field_with_no_appearance_shows_its_value() {
    let drawn = |field: &str, turn: &str| {
        let page = format!("/Annots [<< /Subtype /Widget /Rect [80 10 130 60] {field} >>] {turn}");
        decode(&pdf(&[&page]), 144).unwrap()
    };
    let blue =
        |picture: Picture| picture.rgb().chunks(3).position(|pixel| pixel == [0, 0, 255]).map(|at| at % 144 / 72);
    let style = "/DA (/Helv 0 Tf 0 0 1 rg)";
    assert_eq!(blue(drawn(&format!("/FT /Tx /V (4) {style}"), "")), Some(1));
    assert_eq!(blue(drawn(&format!("/Parent << /FT /Tx /V <FEFF0034> {style} >>"), "/Rotate 90")), Some(0));
    assert_eq!(blue(drawn(&format!("/FT /Tx /V (4) /F 2 {style}"), "")), None);
}

#[cfg(feature = "pdf")]
#[test]
fn a_stream_that_unpacks_past_the_limit_is_refused() {
    let mut packer = flate2::write::ZlibEncoder::new(b"stream\r\n".to_vec(), flate2::Compression::best());
    std::io::Write::write_all(&mut packer, &[b' '; 100_000]).unwrap();
    let bytes = [&packer.finish().unwrap()[..], b"\nendstream"].concat();
    assert_eq!(pdf::check_streams(&bytes, 100_000), Ok(()));
    assert_eq!(pdf::check_streams(&bytes, 99_999), Err(DecodeError::PartTooLarge { limit: 99_999 }));
}
