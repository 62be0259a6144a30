//! Runs work without the GIL, and stops it when a signal's handler raises, as Ctrl-C's does.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use sudokulens::Control;

/// Quicker than a person notices, and slow enough that taking the GIL costs other threads nothing.
const POLL: Duration = Duration::from_millis(50);
/// As much as the main thread has.
const STACK_BYTES: usize = 8 << 20;

pub(crate) fn watched<T: Send>(py: Python, threads: usize, work: impl FnOnce(&Control) -> T + Send) -> PyResult<T> {
    let (caller, start, raised) = (thread::current().id(), Instant::now(), OnceLock::new());
    let last_poll = Mutex::new(start);
    let interrupted = || {
        // Python runs handlers on its main thread alone, which can only be the caller's.
        if thread::current().id() == caller
            && raised.get().is_none()
            && let Ok(mut last) = last_poll.lock()
            && last.elapsed() >= POLL
        {
            if let Some(Err(error)) = Python::try_attach(|py| py.check_signals()) {
                raised.get_or_init(|| error);
            }
            *last = Instant::now();
        }
        raised.get().is_some()
    };
    let clock = || start.elapsed();
    let control = Control::new().with_clock(&clock).with_cancel(&interrupted).with_threads(threads);
    let result = py.detach(|| if threads > 1 { aside(|| work(&control), &interrupted) } else { Ok(work(&control)) });
    raised.into_inner().map_or(Ok(result?), Err)
}

/// Works on another thread, since the caller's would stop polling once its share of the work was done.
fn aside<T: Send>(work: impl FnOnce() -> T + Send, poll: &dyn Fn() -> bool) -> std::io::Result<T> {
    thread::scope(|scope| {
        let (running, ended) = mpsc::channel::<()>();
        let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || {
            let _running = running;
            work()
        })?;
        while ended.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
            poll();
        }
        Ok(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })
}
