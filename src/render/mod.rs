//! Drawings: terminal, SVG, PDF, HTML and photo overlay.

pub(crate) mod board;
pub(crate) mod diagram;
pub(crate) mod drawing;
mod font;
mod frame;
mod outline;
#[cfg(feature = "pictures")]
pub(crate) mod overlay;
pub(crate) mod paragraph;
pub(crate) mod pdf;
pub(crate) mod plot;
#[cfg(feature = "pictures")]
pub(crate) mod raster;
mod ruling;
pub(crate) mod sheets;
pub(crate) mod svg;
pub(crate) mod terminal;
#[cfg(test)]
mod tests;
pub(crate) mod text_grid;
pub(crate) mod walkthrough;
