//! Steps, results and errors in English or French. The words themselves are in `locales/`.

pub(crate) mod input;
mod messages;
mod names;
mod rules;
pub(crate) mod steps;

pub use messages::Lang;
pub(crate) use messages::{Messages, harmless};
pub(crate) use names::is_name_of;
