//! A progress bar on a terminal, for runs that turn out to be long.

use std::io::IsTerminal;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

/// Keeps the bar from appearing in the middle of a result.
static SCREEN: Mutex<()> = Mutex::new(());

pub(super) struct Bar(Option<ProgressBar>);

impl Bar {
    pub(super) fn start(wanted: bool) -> Self {
        if !wanted || !std::io::stderr().is_terminal() {
            return Self(None);
        }
        let bar = ProgressBar::with_draw_target(None, ProgressDrawTarget::hidden())
            .with_style(style("{spinner} {msg} {elapsed}"));
        let (watched, start) = (bar.clone(), Instant::now());
        let _ = std::thread::Builder::new().spawn(move || {
            while !watched.is_finished() {
                std::thread::sleep(TICK);
                let _screen = SCREEN.lock();
                if watched.is_hidden() && start.elapsed() > DELAY && !watched.is_finished() {
                    watched.set_draw_target(ProgressDrawTarget::stderr());
                }
                watched.tick();
            }
        });
        Self(Some(bar))
    }

    /// With no total, or before any progress, it is a spinner.
    pub(super) fn set(&self, done: u64, total: Option<u64>, message: impl FnOnce() -> String) {
        let Some(bar) = &self.0 else { return };
        if let Some(total) = total {
            if bar.length().is_none() {
                bar.set_style(style("{spinner} {bar:30} {percent:>3}% {msg} {elapsed}"));
            }
            bar.set_length(total);
        }
        bar.set_position(done);
        self.set_message(message);
    }

    pub(super) fn set_message(&self, message: impl FnOnce() -> String) {
        if let Some(bar) = &self.0 {
            bar.set_message(message());
        }
    }

    /// Takes the bar off the screen while `print` runs.
    pub(super) fn around<T>(&self, print: impl FnOnce() -> T) -> T {
        let Some(bar) = &self.0 else { return print() };
        let _screen = SCREEN.lock();
        bar.suspend(print)
    }

    pub(super) fn clear(&self) {
        let _screen = SCREEN.lock();
        self.0.iter().for_each(ProgressBar::finish_and_clear);
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_spinner())
}
