//! Tests of the public API and of the binary, which need nothing from outside the checkout.

#[cfg(feature = "cli")]
mod binary;
#[cfg(feature = "cli")]
mod bulk;
#[cfg(feature = "cli")]
mod commands;
mod formats;
#[cfg(feature = "server")]
mod server;
#[cfg(feature = "pictures")]
mod vision;
