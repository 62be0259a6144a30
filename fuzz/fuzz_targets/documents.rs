//! Our own walks through TIFF directories, JPEG segments, and a PDF's streams and fields end on any bytes.

#![no_main]

mod hook;

use libfuzzer_sys::fuzz_target;
use sudokulens::vision::Document;

const MAX_PIXELS: u64 = 10_000;

fuzz_target!(init: hook::abort_on_our_panics(), |bytes: &[u8]| {
    let Ok(document) = Document::open(bytes) else { return };
    let document = document.with_max_pixels(MAX_PIXELS);
    for picture in document.pages().take(3).flatten().flat_map(|page| page.decode(32)) {
        assert_eq!(picture.rgb().len(), 3 * picture.width() as usize * picture.height() as usize);
    }
});
