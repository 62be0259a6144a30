//! What a caller lends to long work: a way to stop it, a clock, threads, and an ear for progress.

use std::fmt;
use std::time::Duration;

/// Bounds and watches long work. The default never stops, has no clock and uses one thread.
///
/// ```
/// use std::time::{Duration, Instant};
/// use sudokulens::{Control, Grid, solve};
///
/// let start = Instant::now();
/// let clock = || start.elapsed();
/// let control = Control::new().with_clock(&clock).with_time_limit(Duration::from_millis(10));
/// assert!(solve::count_solutions(&Grid::EMPTY, u64::MAX, &control).is_err());
/// ```
#[derive(Clone, Copy, Default)]
pub struct Control<'a> {
    cancelled: Option<&'a (dyn Fn() -> bool + Sync)>,
    clock: Option<&'a (dyn Fn() -> Duration + Sync)>,
    progress: Option<&'a (dyn Fn(Progress) + Sync)>,
    deadline: Option<Duration>,
    threads: usize,
}

/// How far some work has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The units of work finished.
    pub done: u64,
    /// The units expected in all, where that can be estimated.
    pub total: Option<u64>,
}

/// The work was cancelled, or ran out of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stopped;

impl<'a> Control<'a> {
    /// The same as [`Control::default`].
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops the work soon after `cancelled` returns true.
    #[must_use]
    pub fn with_cancel(self, cancelled: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { cancelled: Some(cancelled), ..self }
    }

    /// Lends a clock, which returns the time since any fixed moment. Time limits need one.
    #[must_use]
    pub fn with_clock(self, clock: &'a (dyn Fn() -> Duration + Sync)) -> Self {
        let left = self.deadline.map(|deadline| deadline.saturating_sub(self.now().unwrap_or_default()));
        Self { clock: Some(clock), deadline: left.map(|left| clock().saturating_add(left)), ..self }
    }

    /// Stops the work `limit` from now, or at an earlier limit already set. It has no effect without
    /// [`with_clock`](Self::with_clock), since the library reads no clock of its own.
    #[must_use]
    pub fn with_time_limit(self, limit: Duration) -> Self {
        let deadline = self.now().unwrap_or_default().saturating_add(limit);
        Self { deadline: Some(self.deadline.map_or(deadline, |earlier| earlier.min(deadline))), ..self }
    }

    /// Calls `progress` now and then, possibly from several threads.
    #[must_use]
    pub fn with_progress(self, progress: &'a (dyn Fn(Progress) + Sync)) -> Self {
        Self { progress: Some(progress), ..self }
    }

    /// Allows this many threads.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Reads the clock, so call it every millisecond or so rather than in an inner loop.
    pub(crate) fn check(&self) -> Result<(), Stopped> {
        let late = self.clock.zip(self.deadline).is_some_and(|(clock, deadline)| clock() >= deadline);
        if late || self.cancelled.is_some_and(|cancelled| cancelled()) { Err(Stopped) } else { Ok(()) }
    }

    pub(crate) fn report(&self, done: u64, total: Option<u64>) {
        if let Some(progress) = self.progress {
            progress(Progress { done, total });
        }
    }

    /// The time on the clock, if one was lent.
    pub(crate) fn now(&self) -> Option<Duration> {
        self.clock.map(|clock| clock())
    }

    pub(crate) fn threads(&self) -> usize {
        self.threads.max(1)
    }
}

impl fmt::Debug for Control<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Control")
            .field("deadline", &self.deadline)
            .field("threads", &self.threads())
            .finish_non_exhaustive()
    }
}

impl fmt::Display for Stopped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the work was cancelled or ran out of time")
    }
}

impl std::error::Error for Stopped {}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

    use super::*;

    #[test]
    fn a_time_limit_counts_from_now_whether_the_clock_is_lent_before_or_after() {
        let seconds = AtomicU64::new(100);
        let (clock, limit) = (|| Duration::from_secs(seconds.load(Relaxed)), Duration::from_secs(5));
        let controls = [
            Control::new().with_clock(&clock).with_time_limit(limit),
            Control::new().with_time_limit(limit).with_clock(&clock).with_time_limit(2 * limit),
        ];
        for (now, expected) in [(104, Ok(())), (105, Err(Stopped))] {
            seconds.store(now, Relaxed);
            assert_eq!(controls.map(|control| control.check()), [expected; 2]);
        }
    }
}
