//! Runs heavy work on a few threads, behind a queue of bounded length.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::limits::Limits;
use super::refusal::Refusal;
use crate::Control;

/// Two, so that one long rating never blocks the page; eight, because each may hold a large picture.
const WORKERS: std::ops::RangeInclusive<usize> = 2..=8;

pub(super) struct Queue {
    workers: Arc<Semaphore>,
    waiting_room: Semaphore,
    jobs: usize,
    limits: Limits,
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
        Self { workers, waiting_room: Semaphore::new(limits.waiting), jobs, limits }
    }

    /// The work's `Control` stops it at the time limit, or when the returned future is dropped.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Control) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let seat = self.waiting_room.try_acquire().map_err(|_| Refusal::Busy)?;
        let turn = timeout(self.limits.wait_time, self.workers.clone().acquire_owned()).await;
        let Ok(Ok(worker)) = turn else { return Err(Refusal::Busy) };
        drop(seat);

        let threads = self.jobs.min(1 + self.workers.available_permits());
        let work_time = self.limits.work_time;
        let abandoned = Arc::new(AtomicBool::new(false));
        let _cancel = CancelOnDrop(abandoned.clone());
        let task = spawn_blocking(move || {
            // The worker is free once the work has ended, not once its client has left.
            let _worker = worker;
            let start = Instant::now();
            let (clock, cancelled) = (|| start.elapsed(), || abandoned.load(Ordering::Relaxed));
            let control = Control::new().with_clock(&clock).with_time_limit(work_time);
            work(&control.with_cancel(&cancelled).with_threads(threads))
        });
        task.await.map_err(|_| Refusal::Internal)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tokio::task::{JoinHandle, yield_now};

    use super::*;

    fn until_stopped(control: &Control) {
        while control.check().is_ok() {
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    async fn occupy(queue: &Arc<Queue>, clients: usize) -> Vec<JoinHandle<Result<(), Refusal>>> {
        let client = |queue: Arc<Queue>| tokio::spawn(async move { queue.run(until_stopped).await });
        let clients = (0..clients).map(|_| client(queue.clone())).collect();
        yield_now().await;
        clients
    }

    #[tokio::test]
    async fn a_full_queue_refuses_until_its_clients_leave() {
        let queue = Arc::new(Queue::new(2, Limits { waiting: 1, ..Limits::DEFAULT }));
        let clients = occupy(&queue, 3).await;
        assert_eq!(queue.run(|_| 7).await, Err(Refusal::Busy));
        for client in clients {
            client.abort();
            assert!(client.await.is_err());
        }
        // The wait limit is shorter than the work limit, so this needs the abandoned work to have stopped.
        assert_eq!(queue.run(|_| 7).await, Ok(7));
    }

    #[tokio::test]
    async fn waiting_and_working_have_time_limits() {
        let moment = Duration::from_millis(5);
        let queue = Arc::new(Queue::new(2, Limits { wait_time: moment, ..Limits::DEFAULT }));
        let _clients = occupy(&queue, 2).await;
        assert_eq!(queue.run(|_| 7).await, Err(Refusal::Busy));
        let queue = Queue::new(2, Limits { work_time: moment, ..Limits::DEFAULT });
        assert_eq!(queue.run(until_stopped).await, Ok(()));
    }

    #[tokio::test]
    async fn a_panic_costs_no_worker() {
        let queue = Queue::new(2, Limits::DEFAULT);
        for _ in 0..3 {
            assert_eq!(queue.run(|_| -> u8 { panic!("on purpose") }).await, Err(Refusal::Internal));
        }
    }
}
