//! A command with its options, and the inputs that it can be run on.

use std::collections::HashMap;

use numpy::{IntoPyArray, PyArray1, PyReadonlyArray3, PyUntypedArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use sudokulens::Control;
use sudokulens::report::batch::{self, Batch, Grids, Outcomes};
use sudokulens::report::{self, Command, Options, Size};
use sudokulens::vision::Picture;

use crate::record::Record;
use crate::rows::Column;
use crate::watch::watched;

pyo3::import_exception!(sudokulens.errors, OptionError);

type Array<'py, T> = Bound<'py, PyArray1<T>>;
/// Each row's status, and the row, kind and message of each failure.
type PyOutcomes<'py> = (Array<'py, u8>, Vec<(usize, &'static str, String)>);
/// The grids' bytes, and the offsets that part them.
type PyGrids<'py> = (Array<'py, u8>, Array<'py, i64>);
type PyColumns = HashMap<&'static str, Vec<Option<String>>>;

#[pyclass(frozen, module = "sudokulens._native")]
pub(crate) struct Request {
    command: Command,
    options: Options,
    threads: usize,
}

#[pymethods]
impl Request {
    /// `jobs` is 0 for a thread on each core.
    #[new]
    fn new(command: &str, settings: Vec<(String, String)>, jobs: usize) -> PyResult<Self> {
        let mut options = Options::default();
        options.set_size(Size::Any);
        // Every option is tried first, because `lang` may come after the wrong one.
        let errors: Vec<_> = settings.iter().filter_map(|(name, value)| options.set(name, value).err()).collect();
        let threads = if jobs == 0 { std::thread::available_parallelism().map_or(1, usize::from) } else { jobs };
        match (command.parse(), errors.into_iter().next()) {
            (Ok(command), None) => Ok(Self { command, options, threads }),
            (Err(error), _) | (_, Some(error)) => Err(OptionError::new_err(error.message(options.lang))),
        }
    }

    fn on_bytes(&self, py: Python, source: &str, bytes: &[u8]) -> PyResult<Vec<Record>> {
        self.records(py, |control| report::run(self.command, source, bytes, &self.options, control))
    }

    fn on_pixels(&self, py: Python, source: &str, rgb: PyReadonlyArray3<u8>) -> PyResult<Vec<Record>> {
        let picture = Picture::from_rgb(rgb.shape()[1] as u32, rgb.shape()[0] as u32, rgb.as_slice()?.to_vec());
        let picture = picture.ok_or_else(|| PyValueError::new_err("not three bytes a pixel"))?;
        self.records(py, |control| report::run_picture(self.command, source, &picture, &self.options, control))
    }

    fn on_rows(&self, py: Python, puzzles: Column, answers: Option<Column>) -> PyResult<Vec<Record>> {
        Ok(self.kept(self.batch(py, &puzzles, answers.as_ref(), |batch| batch.records())?))
    }

    fn solve_rows<'py>(&self, py: Python<'py>, puzzles: Column) -> PyResult<(PyOutcomes<'py>, PyGrids<'py>)> {
        self.grids(py, &puzzles, |batch| batch.solve())
    }

    fn disguise<'py>(&self, py: Python<'py>, puzzles: Column, seed: u64) -> PyResult<(PyOutcomes<'py>, PyGrids<'py>)> {
        self.grids(py, &puzzles, |batch| batch.disguise(seed))
    }

    fn derive<'py>(&self, py: Python<'py>, puzzles: Column) -> PyResult<(PyOutcomes<'py>, PyGrids<'py>)> {
        self.grids(py, &puzzles, |batch| batch.derive())
    }

    fn tabulate<'py>(
        &self,
        py: Python<'py>,
        puzzles: Column,
        answers: Option<Column>,
    ) -> PyResult<(PyOutcomes<'py>, PyColumns)> {
        let (outcomes, columns) = self.batch(py, &puzzles, answers.as_ref(), |batch| batch.tabulate())?;
        Ok((outcomes_of(py, outcomes), columns.named().collect()))
    }

    fn trace<'py>(&self, py: Python<'py>, puzzles: Column) -> PyResult<(PyOutcomes<'py>, PyColumns, Array<'py, u8>)> {
        let (outcomes, columns, moves) = self.batch(py, &puzzles, None, |batch| batch.trace())?;
        Ok((outcomes_of(py, outcomes), columns.named().collect(), moves.into_pyarray(py)))
    }

    fn generate<'py>(&self, py: Python<'py>) -> PyResult<(PyOutcomes<'py>, PyColumns)> {
        let (outcomes, columns) = watched(py, self.threads, |control| batch::generate(&self.options, control))?;
        Ok((outcomes_of(py, outcomes), columns.named().collect()))
    }
}

impl Request {
    fn records(&self, py: Python, work: impl FnOnce(&Control) -> Vec<report::Record> + Send) -> PyResult<Vec<Record>> {
        Ok(self.kept(watched(py, self.threads, work)?))
    }

    fn kept(&self, records: Vec<report::Record>) -> Vec<Record> {
        records.into_iter().map(|record| Record { command: self.command, record }).collect()
    }

    fn grids<'py>(
        &self,
        py: Python<'py>,
        puzzles: &Column,
        work: impl FnOnce(Batch) -> (Outcomes, Grids) + Send,
    ) -> PyResult<(PyOutcomes<'py>, PyGrids<'py>)> {
        let (outcomes, grids) = self.batch(py, puzzles, None, work)?;
        Ok((outcomes_of(py, outcomes), (grids.bytes.into_pyarray(py), grids.offsets.into_pyarray(py))))
    }

    fn batch<T: Send>(
        &self,
        py: Python,
        puzzles: &Column,
        answers: Option<&Column>,
        work: impl FnOnce(Batch) -> T + Send,
    ) -> PyResult<T> {
        let (puzzles, answers) = (puzzles.rows()?, answers.map(Column::rows).transpose()?);
        let (command, puzzles, answers, options) = (self.command, &*puzzles, answers.as_deref(), &self.options);
        let threads = self.threads.min(puzzles.count());
        watched(py, threads, |control| work(Batch { command, puzzles, answers, options, control }))
    }
}

fn outcomes_of(py: Python<'_>, outcomes: Outcomes) -> PyOutcomes<'_> {
    (outcomes.statuses.into_pyarray(py), outcomes.failures)
}
