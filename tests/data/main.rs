//! Tests on the reference data in `../shared/data`, or in the folder that `SUDOKULENS_DATA` names.

use std::path::PathBuf;

#[cfg(feature = "logic")]
mod collections;
#[cfg(feature = "logic")]
mod logic;
#[cfg(feature = "pictures")]
mod pictures;
#[cfg(feature = "logic")]
mod rating;
mod solver;

/// A file or folder of the reference data. A missing one fails the test.
fn data(name: &str) -> PathBuf {
    let default = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../shared/data");
    let path = std::env::var_os("SUDOKULENS_DATA").map_or_else(default, PathBuf::from).join(name);
    assert!(path.exists(), "{} is missing: set SUDOKULENS_DATA to the reference data", path.display());
    path
}
