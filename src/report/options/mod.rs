//! The options of the commands. Every shell reads them from the one `table`.

pub(crate) mod flag;
mod overrule;
mod size;
pub(crate) mod syntax;
mod table;

pub use overrule::Overrule;
pub(super) use overrule::{Change, Lack};
pub use size::Size;
pub use table::{Marks, Method, Options, ToDigit};
