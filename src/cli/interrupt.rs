//! Ctrl-C.

use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};

use super::files;
use crate::wording::Messages;

/// What a shell reports for a command that Ctrl-C ended.
pub(super) const STATUS: u8 = 130;

static PRESSED: AtomicBool = AtomicBool::new(false);

/// Ends the process on Ctrl-C, between writes. With `wind_down`, the first press only asks the work to stop.
pub(super) fn watch(messages: Messages, wind_down: bool) {
    // Without a handler Ctrl-C still ends the process, only less tidily.
    let _ = ctrlc::set_handler(move || {
        if PRESSED.swap(true, Ordering::Relaxed) || !wind_down {
            let _no_more_writes = files::hold_writes();
            let _ = writeln!(std::io::stderr(), "\n{}", messages.text("interrupted"));
            std::process::exit(STATUS.into());
        }
    });
}

pub(super) fn pressed() -> bool {
    PRESSED.load(Ordering::Relaxed)
}
