//! Ctrl-C, and the signals that end a process.

use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};

use super::files;
use crate::wording::Messages;

/// What a shell reports for a command that Ctrl-C ended.
pub(super) const STATUS: u8 = 130;

static PRESSED: AtomicBool = AtomicBool::new(false);

/// Ends the process on Ctrl-C, between writes. With `wind_down`, the first press only asks the work to stop.
pub(super) fn watch(messages: Messages, wind_down: bool) {
    #[cfg(unix)]
    put_off_termination();
    // Without a handler Ctrl-C still ends the process, only less tidily.
    let _ = ctrlc::set_handler(move || {
        if PRESSED.swap(true, Ordering::Relaxed) || !wind_down {
            let _no_more_writes = files::hold_writes();
            let _ = writeln!(std::io::stderr(), "\n{}", messages.text("interrupted"));
            std::process::exit(STATUS.into());
        }
    });
}

/// Holds SIGTERM and SIGHUP back until no file is half written. They then do what they would have done, which under
/// `nohup` may be nothing. Threads inherit the block, so this must come before any is started.
#[cfg(unix)]
fn put_off_termination() {
    use nix::sys::signal::{SigSet, Signal, raise};

    let signals = SigSet::from_iter([Signal::SIGTERM, Signal::SIGHUP]);
    let pass_on = move || {
        while let Ok(signal) = signals.wait() {
            let _no_more_writes = files::hold_writes();
            let _ = signals.thread_unblock().and(raise(signal)).and(signals.thread_block());
        }
    };
    if signals.thread_block().is_ok() && std::thread::Builder::new().spawn(pass_on).is_err() {
        let _ = signals.thread_unblock();
    }
}

pub(super) fn pressed() -> bool {
    PRESSED.load(Ordering::Relaxed)
}
