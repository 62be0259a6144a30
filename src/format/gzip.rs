//! gzip, unpacked a little at a time so that a small file cannot fill the memory.

use std::collections::VecDeque;
use std::io::Write;

use flate2::write::MultiGzDecoder;

use super::{ParseError, Problem};

/// Any file may unpack to this much.
const FREE_BYTES: u64 = 16 << 20;
/// A larger one may grow this many times. Lists of puzzles grow 3 times, and tables of single cells 10.
const MAX_GROWTH: usize = 50;
/// This unpacks to a megabyte at most.
const STEP_BYTES: usize = 1024;

pub(super) struct Gzip {
    packed: VecDeque<u8>,
    decoder: MultiGzDecoder<Vec<u8>>,
    /// How many more bytes may come out.
    allowance: u64,
    /// No more packed bytes will come.
    pub(super) has_ended: bool,
}

impl Gzip {
    pub(super) fn new() -> Self {
        let decoder = MultiGzDecoder::new(Vec::new());
        Self { packed: VecDeque::new(), decoder, allowance: FREE_BYTES, has_ended: false }
    }

    pub(super) fn push(&mut self, bytes: &[u8]) {
        if !self.has_ended {
            self.packed.extend(bytes);
        }
    }

    /// The next unpacked bytes, unless all that was pushed is used.
    pub(super) fn unpack(&mut self) -> Option<Result<Vec<u8>, ParseError>> {
        let step: Vec<u8> = self.packed.drain(..self.packed.len().min(STEP_BYTES)).collect();
        (!step.is_empty()).then(|| {
            self.decoder.write_all(&step).and_then(|()| self.decoder.flush()).map_err(|_| damaged())?;
            let bytes = std::mem::take(self.decoder.get_mut());
            let allowed = self.allowance + (step.len() * MAX_GROWTH) as u64;
            self.allowance = allowed.checked_sub(bytes.len() as u64).ok_or(Problem::UnpacksTooLarge(MAX_GROWTH))?;
            Ok(bytes)
        })
    }

    /// Checks that the file was whole.
    pub(super) fn finish(self) -> Result<(), ParseError> {
        self.decoder.finish().map(drop).map_err(|_| damaged())
    }
}

fn damaged() -> ParseError {
    Problem::BadArchive.into()
}
