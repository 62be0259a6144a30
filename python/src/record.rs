//! A record, kept so that it can be drawn and saved.

use pyo3::prelude::*;
use sudokulens::report::{self, Command, figures};

use crate::request::OptionError;

#[pyclass(frozen, module = "sudokulens._native")]
pub(crate) struct Record {
    pub(crate) command: Command,
    pub(crate) record: report::Record,
}

#[pymethods]
impl Record {
    fn json(&self, py: Python) -> String {
        py.detach(|| self.record.to_json())
    }

    fn text(&self) -> Option<String> {
        figures::text(&self.record)
    }

    fn board_svg(&self) -> Option<String> {
        figures::board(&self.record)
    }

    fn step_svg(&self, index: usize) -> Option<String> {
        figures::step(&self.record, index)
    }
}

/// The contents of the files that `-o` would write. `input` is the picture file that the records came from.
#[pyfunction]
pub(crate) fn export(
    py: Python,
    records: Vec<PyRef<Record>>,
    extension: &str,
    input: Option<&[u8]>,
    book: (String, Option<usize>, Option<String>, Option<bool>),
) -> PyResult<Vec<Vec<u8>>> {
    let command = records.first().map_or(Command::Read, |first| first.command);
    let records: Vec<_> = records.iter().map(|kept| kept.record.clone()).collect();
    let book = figures::Book { paper: &book.0, per_page: book.1, title: book.2.as_deref(), answers: book.3 };
    py.detach(|| figures::files(command, &records, extension, input, book)).map_err(OptionError::new_err)
}
