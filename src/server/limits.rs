//! What one request, and all of them together, may take. `docs/http.md` lists the same figures.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    /// Enough for a 200-megapixel photo.
    pub(super) body_bytes: usize,
    /// The bytes of all the bodies and unsent answers in memory at once.
    pub(super) memory_bytes: usize,
    /// A body or an answer no larger than this is not counted, so that it passes when the memory is taken.
    pub(super) small_bytes: usize,
    /// Once an answer is this long, it takes no further record.
    pub(super) answer_bytes: usize,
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
    /// How long a client may leave its answer unread.
    pub(super) unread_time: Duration,
    pub(super) wait_time: Duration,
    /// How long work may have the quick lane: enough for a photo on a busy machine.
    pub(super) quick_time: Duration,
    /// More than the Richter rating's default, so that its own limit is the one that acts.
    pub(super) work_time: Duration,
}

impl Limits {
    pub(super) const DEFAULT: Self = Self {
        body_bytes: 80 << 20,
        memory_bytes: 256 << 20,
        small_bytes: 128 << 10,
        answer_bytes: 128 << 20,
        pixels: 64_000_000,
        puzzles: 1000,
        events: 200_000,
        connections: 256,
        waiting: 32,
        silence: Duration::from_secs(10),
        upload_time: Duration::from_secs(120),
        unread_time: Duration::from_secs(30),
        wait_time: Duration::from_secs(30),
        quick_time: Duration::from_secs(2),
        work_time: Duration::from_secs(40),
    };

    /// The longest that one request and its answer can take.
    pub(super) fn exchange_time(&self) -> Duration {
        self.silence + self.upload_time + self.wait_time + self.work_time + self.upload_time
    }
}
