//! Drawings: terminal, SVG, PDF, HTML and photo overlay.

pub(crate) mod board;
pub(crate) mod diagram;
pub(crate) mod drawing;
#[cfg(feature = "pictures")]
pub(crate) mod overlay;
pub(crate) mod pdf;
pub(crate) mod plot;
#[cfg(feature = "pictures")]
pub(crate) mod raster;
pub(crate) mod sheets;
pub(crate) mod svg;
pub(crate) mod terminal;
pub(crate) mod walkthrough;
