//! The text file that `-o` fills, kept on disk as it grows so that a list of any length needs little memory.

use std::io::{self, BufWriter, Read, Seek, Write};

use tempfile::SpooledTempFile;

/// A shorter list never touches the temporary folder.
const IN_MEMORY_BYTES: usize = 4 << 20;

pub(super) struct List {
    /// What stands before, between and after the parts.
    frame: [String; 3],
    /// It has no name, so nothing is left of it however the process ends. A failure to write takes its place.
    spool: io::Result<BufWriter<SpooledTempFile>>,
    is_empty: bool,
}

impl List {
    pub(super) fn new(frame: [String; 3]) -> Self {
        Self { frame, spool: Ok(BufWriter::new(SpooledTempFile::new(IN_MEMORY_BYTES))), is_empty: true }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.is_empty
    }

    /// Adds one puzzle's part.
    pub(super) fn append(&mut self, part: &[u8]) {
        let [before, between, _] = &self.frame;
        let lead = if std::mem::take(&mut self.is_empty) { before } else { between };
        if let Ok(spool) = &mut self.spool
            && let Err(error) = spool.write_all(lead.as_bytes()).and_then(|()| spool.write_all(part))
        {
            self.spool = Err(error);
        }
    }

    pub(super) fn into_contents(self) -> io::Result<impl Read> {
        let mut spool = self.spool?.into_inner()?;
        spool.rewind()?;
        let [.., after] = self.frame;
        Ok(spool.chain(io::Cursor::new(after)))
    }
}
