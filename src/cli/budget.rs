//! Memory that the threads share, so that huge pictures take turns while ordinary ones run side by side.

use std::sync::{Condvar, Mutex, PoisonError};

pub(super) struct MemoryBudget {
    bytes: u64,
    lent: Mutex<u64>,
    returned: Condvar,
}

/// Gives its bytes back when it is dropped.
pub(super) struct Share<'a> {
    budget: &'a MemoryBudget,
    bytes: u64,
}

impl MemoryBudget {
    pub(super) const fn new(bytes: u64) -> Self {
        Self { bytes, lent: Mutex::new(0), returned: Condvar::new() }
    }

    /// Waits until there is room. Whoever asks for more than there is gets all of it.
    pub(super) fn take(&self, bytes: u64) -> Share<'_> {
        let bytes = bytes.min(self.bytes);
        let lent = self.lent.lock().unwrap_or_else(PoisonError::into_inner);
        let room = self.returned.wait_while(lent, |lent| *lent + bytes > self.bytes);
        *room.unwrap_or_else(PoisonError::into_inner) += bytes;
        Share { budget: self, bytes }
    }
}

impl Drop for Share<'_> {
    fn drop(&mut self) {
        *self.budget.lent.lock().unwrap_or_else(PoisonError::into_inner) -= self.bytes;
        self.budget.returned.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

    #[test]
    fn the_shares_held_at_once_fit_the_budget() {
        let (budget, held) = (&super::MemoryBudget::new(10), &AtomicU64::new(0));
        std::thread::scope(|scope| {
            for bytes in [3, 4, 6, 99] {
                scope.spawn(move || {
                    for _ in 0..50 {
                        let share = budget.take(bytes);
                        assert!(held.fetch_add(share.bytes, SeqCst) + share.bytes <= 10);
                        std::thread::yield_now();
                        held.fetch_sub(share.bytes, SeqCst);
                    }
                });
            }
        });
    }
}
