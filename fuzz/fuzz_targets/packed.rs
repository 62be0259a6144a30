//! What lies inside a link, a gzip file or an ods workbook, where mutating the packed bytes would never reach.

#![no_main]

mod hook;

use std::io::{Cursor, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use libfuzzer_sys::fuzz_target;
use sudokulens::variant::parse;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

fn ods(content: &[u8]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let kind = b"application/vnd.oasis.opendocument.spreadsheet";
    for (name, bytes) in [("mimetype", &kind[..]), ("META-INF/manifest.xml", b"<manifest/>"), ("content.xml", content)]
    {
        archive.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored)).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fuzz_target!(init: hook::abort_on_our_panics(), |bytes: &[u8]| {
    match bytes {
        [b'<', ..] => assert!(!parse(&ods(bytes)).is_empty()),
        [b'{', ..] => {
            let payload = lz_str::compress_to_base64(&*String::from_utf8_lossy(bytes));
            for prefix in ["scl", "fpuz"] {
                assert_eq!(parse(format!("https://sudokupad.app/{prefix}{payload}").as_bytes()).len(), 1);
            }
        }
        [0x1F, 0x8B, ..] => assert!(!parse(bytes).is_empty()),
        _ => {
            let mut packer = GzEncoder::new(Vec::new(), Compression::none());
            packer.write_all(bytes).unwrap();
            assert_eq!(parse(&packer.finish().unwrap()), parse(bytes));
        }
    }
});
