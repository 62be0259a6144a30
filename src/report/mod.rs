//! The commands as functions: input and options in, records out.
//!
//! The command line, the HTTP API, the WebAssembly module and the Python package are shells over [`run`].
//!
//! ```
//! use sudokulens::Control;
//! use sudokulens::report::{self, Command, Options, Status};
//!
//! let puzzle = b"000400092001059080000607000030000670006804500094000010000102000050980300210005000";
//! let mut options = Options::default();
//! options.set("lang", "fr")?;
//! let records = report::run(Command::Hint, "puzzle.txt", puzzle, &options, &Control::new());
//! assert_eq!(records[0].status(), Status::Unique);
//! assert!(records[0].to_json().contains(r#""technique":"hidden-single""#));
//! # Ok::<(), report::OptionError>(())
//! ```

// A module uses only those before it: `command` and `options`; the parts of a `record`; its `verdict` and `json`;
// the commands' work, which `answer` calls; a `task` on one input; and the ways in, from `photo` to `run`.
mod admission;
mod answer;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod batch;
#[cfg(feature = "cli")]
pub(crate) mod bulk;
mod classroom;
mod collecting;
mod command;
mod counting;
mod difficulty;
#[cfg(feature = "pictures")]
mod document;
mod doubts;
mod failure;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod figures;
mod grades;
mod json;
mod lesson;
#[cfg(feature = "vision")]
#[doc(hidden)]
pub mod live;
mod marks;
mod new_puzzles;
mod option_error;
mod options;
#[cfg(feature = "vision")]
mod photo;
mod reading;
mod record;
mod run;
#[cfg(feature = "cli")]
mod show;
mod status;
mod task;
mod verdict;

pub use command::Command;
#[cfg(all(feature = "cli", feature = "pictures"))]
pub(crate) use document::run_document;
pub use option_error::OptionError;
pub use options::{Marks, Method, Options, Overrule, Size, ToDigit};
pub(crate) use options::{flag, syntax};
#[cfg(feature = "vision")]
pub use photo::run_picture;
pub use record::Record;
pub use run::run;
pub use status::Status;
#[cfg(feature = "cli")]
pub(crate) use {
    collecting::Sieve,
    failure::Failure,
    grades::generate,
    option_error::closest,
    show::{Answers, BookLayout, Export, MOST_IN_A_BOOK, PER_PAGE, Row, Table},
    status::FAILURE,
    task::Task,
};

pub use crate::error_kind::ErrorKind;
pub use crate::wording::Lang;
