//! The way in for the bytes of any file.

use super::collecting::Sieve;
use super::task::Task;
use super::{Command, Options, Record, grades};
use crate::Control;

/// Runs a command on each puzzle in the bytes of a file: a picture, a PDF, a workbook or text.
///
/// There is a record for each puzzle and for each failure. `source` is the name that they give for the input.
pub fn run(command: Command, source: &str, bytes: &[u8], options: &Options, control: &Control) -> Vec<Record> {
    let task = Task { command, source, options, control };
    if command == Command::Generate {
        let mut records = Vec::new();
        grades::generate(options, true, control, &mut |record| {
            records.push(record);
            std::ops::ControlFlow::Continue(())
        });
        return records;
    }
    let mut sieve = Sieve::default();
    #[cfg(feature = "pictures")]
    if crate::vision::Document::recognises(bytes) {
        let records = super::document::run_document(&task, crate::vision::Document::open(bytes), None);
        return records.into_iter().filter(|record| sieve.keeps(record)).collect();
    }
    let mut records = Vec::new();
    let mut parser = options.parser(false);
    let mut index = 0;
    // In pieces, so that a long list is not parsed beyond the limit on puzzles.
    for piece in bytes.chunks(1 << 16).map(Some).chain([None]) {
        match piece {
            Some(piece) => parser.push(piece),
            None => parser.finish(),
        }
        while let Some(item) = parser.take_item() {
            index += 1;
            if let Some(refusal) = task.refuse_more(index, records.len() + sieve.dropped as usize) {
                records.push(refusal);
                return records;
            }
            records.extend(task.on_item(index, item).filter(|record| sieve.keeps(record)));
        }
    }
    records.extend(task.missing_puzzle(index));
    records
}
