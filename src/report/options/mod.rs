//! The options of the commands. Every shell reads them from the one `table`.

pub(crate) mod flag;
mod overrule;
pub(crate) mod syntax;
mod table;

pub use overrule::Overrule;
pub use table::{Method, Options};
