//! Runs a command on the puzzles in a picture.

use base64::Engine;

use super::reading::{ReadingNotes, RuleNotes};
use super::task::Task;
use super::{Command, ErrorKind, Options, Record, admission};
use crate::Control;
use crate::vision::{self, AnyReading, Choice, Picture, ReadError, ReadOptions, Reading, VariantReading};

pub(super) const STRAIGHTENED_SIDE: u32 = 720;

/// Does as [`run`](super::run), on pixels that are already decoded.
pub fn run_picture(
    command: Command,
    source: &str,
    picture: &Picture,
    options: &Options,
    control: &Control,
) -> Vec<Record> {
    let task = Task { command, source, options, control };
    match vision::read_any(picture, &read_options(options), control) {
        Ok(mut readings) => {
            let suits = |reading: &AnyReading| admission::is_wanted_size(reading.puzzle().rules(), options);
            if readings.iter().any(suits) {
                readings.retain(suits);
            }
            let wanted = (1..).zip(&readings).filter(|&(index, _)| task.wants(index));
            let records = wanted.map(|(index, reading)| on_reading(&task, index, reading, picture));
            records.chain(task.missing_puzzle(readings.len())).collect()
        }
        Err(error) => vec![unread(&task, 1, error)],
    }
}

pub(super) fn read_options(options: &Options) -> ReadOptions {
    ReadOptions { corners: options.corners, kinds: options.kinds, boxes: options.boxes }
}

pub(super) fn on_reading(task: &Task, index: usize, reading: &AnyReading, picture: &Picture) -> Record {
    let straightened = task.options.straightened.then(|| reading.straightened(picture, STRAIGHTENED_SIDE));
    task.on_puzzle(index, reading.puzzle(), Some(notes_of(reading, [picture.width(), picture.height()], straightened)))
}

pub(super) fn unread(task: &Task, index: usize, error: ReadError) -> Record {
    let messages = task.options.messages();
    match error {
        ReadError::NoGrid => task.failure(index, ErrorKind::NoGrid, messages.text("no-grid")),
        ReadError::OtherSize(cells) => {
            task.failure(index, ErrorKind::OtherSize, messages.say("other-size", &[("cells", cells.into())]))
        }
        ReadError::OtherRules => task.failure(index, ErrorKind::UnsupportedRule, messages.text("other-rules")),
        ReadError::Stopped => task.stopped(index),
    }
}

pub(super) fn notes_of(reading: &AnyReading, size: [u32; 2], straightened: Option<Picture>) -> ReadingNotes {
    let notes = match reading {
        AnyReading::Classic(reading) => classic_notes(reading),
        AnyReading::Variant(reading) => variant_notes(reading),
    };
    ReadingNotes { size, straightened: straightened.as_ref().and_then(data_url), ..notes }
}

fn classic_notes(reading: &Reading) -> ReadingNotes {
    ReadingNotes {
        mesh: reading.mesh.concat(),
        doubtful: reading.doubtful.into(),
        outside: reading.outside.into(),
        covered: reading.covered.into(),
        marked: reading.marked.into(),
        marks: reading.marked.iter().map(|cell| (cell.into(), reading.marks[cell.index()].into())).collect(),
        unsure_marks: reading.unsure_marks.into(),
        rules: RuleNotes { unread: reading.unread_rules, ..RuleNotes::default() },
        corrected: reading
            .corrected
            .iter()
            .map(|change| (change.cell.into(), change.seen.map(Into::into), change.taken.map(Into::into)))
            .collect(),
        ..ReadingNotes::default()
    }
}

fn variant_notes(reading: &VariantReading) -> ReadingNotes {
    let mut notes = ReadingNotes {
        mesh: reading.mesh.clone(),
        doubtful: reading.doubtful,
        outside: reading.outside,
        covered: reading.covered,
        marked: reading.marked,
        ..ReadingNotes::default()
    };
    notes.rules.doubtful_sums = reading.doubtful_sums;
    notes.rules.doubtful_edges.clone_from(&reading.doubtful_edges);
    notes.rules.unread = reading.unread_rules;
    for &choice in &reading.choices {
        match choice {
            Choice::Digit { cell, seen, taken } => notes.corrected.push((cell, seen, taken)),
            Choice::Sum { cell, seen, taken } => notes.rules.corrected_sums.push((cell, seen, taken)),
            Choice::Edge { cells, parted } => notes.rules.corrected_edges.push((cells, parted)),
        }
    }
    notes
}

#[cfg(feature = "pictures")]
fn data_url(picture: &Picture) -> Option<String> {
    Some(format!("data:image/jpeg;base64,{}", base64::prelude::BASE64_STANDARD.encode(picture.to_jpeg(85)?)))
}

/// A build without codecs can still write a BMP: a header, then blue, green and red from the bottom row up.
#[cfg(not(feature = "pictures"))]
fn data_url(picture: &Picture) -> Option<String> {
    const HEADER_BYTES: u32 = 54;
    const ONE_PLANE_OF_24_BITS: u32 = 1 | 24 << 16;
    const _: () = assert!(STRAIGHTENED_SIDE.is_multiple_of(4), "rows would need padding");
    let length = HEADER_BYTES + picture.rgb().len() as u32;
    let header =
        [length, 0, HEADER_BYTES, 40, picture.width(), picture.height(), ONE_PLANE_OF_24_BITS, 0, 0, 0, 0, 0, 0];
    let rows = picture.rgb().as_chunks::<3>().0.rchunks(picture.width() as usize);
    let pixels = rows.flatten().flat_map(|&[red, green, blue]| [blue, green, red]);
    let file: Vec<u8> =
        b"BM".iter().copied().chain(header.into_iter().flat_map(u32::to_le_bytes)).chain(pixels).collect();
    Some(format!("data:image/bmp;base64,{}", base64::prelude::BASE64_STANDARD.encode(file)))
}
