//! The compiled part of the Python package: a thin shell over `sudokulens::report`.
//!
//! Records cross as JSON and batches as arrays. `sudokulens/_native.pyi` gives the types, and the modules beside it
//! are the API that people use.

mod record;
mod request;
mod rows;
mod watch;

#[pyo3::pymodule]
mod _native {
    use pyo3::prelude::*;
    use sudokulens::logic::Technique;
    use sudokulens::report::batch;

    #[pymodule_export]
    use crate::record::{Record, export};
    #[pymodule_export]
    use crate::request::Request;

    #[pymodule_init]
    fn constants(module: &Bound<PyModule>) -> PyResult<()> {
        module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
        module.add("STATUSES", batch::STATUSES.map(|status| status.id()))?;
        module.add("TECHNIQUES", Technique::ALL.iter().map(|technique| technique.id()).collect::<Vec<_>>())
    }
}
