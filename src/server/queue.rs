//! Runs heavy work on a few threads, behind a queue of bounded length, with a lane beside it for quick work.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, timeout_at};

use super::limits::Limits;
use super::refusal::Refusal;
use crate::Control;

/// Two, so that a long job has company; eight, because each may hold a large picture.
const WORKERS: std::ops::RangeInclusive<usize> = 2..=8;

pub(super) struct Queue {
    workers: Arc<Semaphore>,
    /// One more thread, which work may have only for a moment.
    quick_lane: Arc<Semaphore>,
    waiting_room: Semaphore,
    jobs: usize,
    limits: Limits,
}

/// What is known of some work before it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pace {
    MaybeQuick,
    Slow,
}

/// Set when the request's future is dropped, which is how hyper tells that the client has left.
struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Queue {
    pub(super) fn new(jobs: usize, limits: Limits) -> Self {
        let workers = Arc::new(Semaphore::new(jobs.clamp(*WORKERS.start(), *WORKERS.end())));
        let (quick_lane, waiting_room) = (Arc::new(Semaphore::new(1)), Semaphore::new(limits.waiting));
        Self { workers, quick_lane, waiting_room, jobs, limits }
    }

    /// The work's `Control` stops it at the time limit, or when the returned future is dropped.
    ///
    /// While every worker is taken, it is tried in the quick lane. If it proves slow there, it starts again on a worker.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        pace: Pace,
        work: impl Fn(&Control) -> T + Send + Sync + 'static,
    ) -> Result<T, Refusal> {
        let work = Arc::new(work);
        let end = Instant::now() + self.limits.wait_time;
        let seat = self.waiting_room.try_acquire();
        // With no seat, only a thread that is free at once will do.
        let patience = if seat.is_ok() { end } else { Instant::now() };
        let mut quick = pace == Pace::MaybeQuick;
        let worker = loop {
            let first_free = async {
                tokio::select! {
                    biased;
                    worker = self.workers.clone().acquire_owned() => (worker, false),
                    lane = self.quick_lane.clone().acquire_owned(), if quick => (lane, true),
                }
            };
            match timeout_at(patience, first_free).await {
                Ok((Ok(worker), false)) => break worker,
                Ok((Ok(lane), true)) => match on_thread(lane, 1, self.limits.quick_time, work.clone()).await? {
                    (result, false) => return Ok(result),
                    (_, true) => quick = false,
                },
                _ => return Err(Refusal::Busy),
            }
        };
        drop(seat);
        let threads = self.jobs.min(1 + self.workers.available_permits());
        Ok(on_thread(worker, threads, self.limits.work_time, work).await?.0)
    }
}

/// The work's result, and whether it was stopped.
async fn on_thread<T: Send + 'static>(
    permit: OwnedSemaphorePermit,
    threads: usize,
    time: Duration,
    work: Arc<impl Fn(&Control) -> T + Send + Sync + 'static>,
) -> Result<(T, bool), Refusal> {
    let stopped = Arc::new(AtomicBool::new(false));
    let _cancel = CancelOnDrop(stopped.clone());
    let task = spawn_blocking(move || {
        // The thread is free once the work has ended, not once its client has left.
        let _permit = permit;
        let start = std::time::Instant::now();
        let clock = || start.elapsed();
        let cancelled = || {
            if clock() >= time {
                stopped.store(true, Ordering::Relaxed);
            }
            stopped.load(Ordering::Relaxed)
        };
        let result = work(&Control::new().with_clock(&clock).with_cancel(&cancelled).with_threads(threads));
        (result, stopped.load(Ordering::Relaxed))
    });
    task.await.map_err(|_| Refusal::Internal)
}

#[cfg(test)]
mod tests {
    use tokio::task::{JoinHandle, yield_now};

    use super::*;

    fn until_stopped(control: &Control) {
        while control.check().is_ok() {
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    async fn occupy(queue: &Arc<Queue>, clients: usize) -> Vec<JoinHandle<Result<(), Refusal>>> {
        let client = |queue: Arc<Queue>| tokio::spawn(async move { queue.run(Pace::Slow, until_stopped).await });
        let clients = (0..clients).map(|_| client(queue.clone())).collect();
        yield_now().await;
        clients
    }

    #[tokio::test]
    async fn a_full_queue_refuses_until_its_clients_leave() {
        let queue = Arc::new(Queue::new(2, Limits { waiting: 1, ..Limits::DEFAULT }));
        let clients = occupy(&queue, 3).await;
        assert_eq!(queue.run(Pace::Slow, |_| 7).await, Err(Refusal::Busy));
        for client in clients {
            client.abort();
            assert!(client.await.is_err());
        }
        // The wait limit is shorter than the work limit, so this needs the abandoned work to have stopped.
        assert_eq!(queue.run(Pace::Slow, |_| 7).await, Ok(7));
    }

    #[tokio::test]
    async fn waiting_and_working_have_time_limits() {
        let moment = Duration::from_millis(5);
        let queue = Arc::new(Queue::new(2, Limits { wait_time: moment, ..Limits::DEFAULT }));
        let _clients = occupy(&queue, 2).await;
        assert_eq!(queue.run(Pace::Slow, |_| 7).await, Err(Refusal::Busy));
        let queue = Queue::new(2, Limits { work_time: moment, ..Limits::DEFAULT });
        assert_eq!(queue.run(Pace::Slow, until_stopped).await, Ok(()));
    }

    #[tokio::test]
    async fn quick_work_passes_a_full_queue() {
        let queue = Arc::new(Queue::new(2, Limits { waiting: 1, ..Limits::DEFAULT }));
        let _clients = occupy(&queue, 3).await;
        assert_eq!(queue.run(Pace::MaybeQuick, |_| 7).await, Ok(7));
    }

    #[tokio::test]
    async fn work_that_proves_slow_starts_again_on_a_worker() {
        let queue = Arc::new(Queue::new(2, Limits { quick_time: Duration::ZERO, ..Limits::DEFAULT }));
        let clients = occupy(&queue, 2).await;
        let work = move |control: &Control| {
            clients.iter().for_each(JoinHandle::abort);
            control.check()
        };
        assert_eq!(queue.run(Pace::MaybeQuick, work).await, Ok(Ok(())));
    }

    #[tokio::test]
    async fn a_panic_costs_no_worker() {
        let queue = Queue::new(2, Limits::DEFAULT);
        for _ in 0..3 {
            assert_eq!(queue.run(Pace::Slow, |_| -> u8 { panic!("on purpose") }).await, Err(Refusal::Internal));
        }
    }
}
