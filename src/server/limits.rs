//! What one request, and all of them together, may take. `docs/http.md` lists the same figures.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    /// Enough for a 200-megapixel photo.
    pub(super) body_bytes: usize,
    /// The bytes of all the bodies in memory at once.
    pub(super) all_body_bytes: usize,
    /// Of a picture that has to be decoded whole.
    pub(super) pixels: u64,
    pub(super) puzzles: usize,
    /// The backtracking events of all a request's puzzles together.
    pub(super) events: usize,
    pub(super) connections: usize,
    /// The requests that may wait for a worker.
    pub(super) waiting: usize,
    /// How long a client may send nothing, and how long it has for its headers.
    pub(super) silence: Duration,
    pub(super) upload_time: Duration,
    pub(super) wait_time: Duration,
    /// More than the Richter rating's default, so that its own limit is the one that acts.
    pub(super) work_time: Duration,
}

impl Limits {
    pub(super) const DEFAULT: Self = Self {
        body_bytes: 80 << 20,
        all_body_bytes: 256 << 20,
        pixels: 64_000_000,
        puzzles: 1000,
        events: 200_000,
        connections: 256,
        waiting: 32,
        silence: Duration::from_secs(10),
        upload_time: Duration::from_secs(120),
        wait_time: Duration::from_secs(30),
        work_time: Duration::from_secs(40),
    };

    /// The longest that one request and its answer can take.
    pub(super) fn exchange_time(&self) -> Duration {
        self.silence + self.upload_time + self.wait_time + self.work_time + self.upload_time
    }
}
