//! Tests of the public API and of the binary, which need nothing from outside the checkout.

#[cfg(feature = "cli")]
mod binary;
#[cfg(feature = "cli")]
mod books;
#[cfg(feature = "cli")]
mod bulk;
#[cfg(feature = "cli")]
mod collections;
#[cfg(all(feature = "cli", feature = "pictures"))]
mod commands;
#[cfg(feature = "cli")]
mod experts;
mod formats;
#[cfg(feature = "logic")]
mod generator;
#[cfg(feature = "cli")]
mod hints;
#[cfg(feature = "report")]
mod new_variants;
#[cfg(all(feature = "cli", feature = "pdf"))]
mod output;
#[cfg(feature = "server")]
mod promises;
#[cfg(feature = "logic")]
mod rating;
#[cfg(feature = "server")]
mod server;
#[cfg(feature = "cli")]
mod tables;
#[cfg(feature = "cli")]
mod teaching;
#[cfg(all(feature = "cli", unix))]
mod unix;
#[cfg(all(feature = "cli", feature = "pdf"))]
mod variant_pictures;
#[cfg(feature = "cli")]
mod variants;
#[cfg(feature = "pictures")]
mod vision;
