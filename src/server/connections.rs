//! Accepts connections, and sees that none is held for ever.

use std::convert::Infallible;
use std::io::ErrorKind;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use super::limits::Limits;
use super::stall::StallGuard;

const BUFFER_BYTES: usize = 64 << 10;
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(50);

pub(super) async fn accept(listener: TcpListener, router: Router, limits: Limits) -> Infallible {
    let places = Arc::new(Semaphore::new(limits.connections));
    loop {
        let place = places.clone().acquire_owned().await;
        let Ok((mut stream, _)) = listener.accept().await else {
            // Out of file descriptors, most likely, which passes as connections close.
            sleep(PAUSE_AFTER_ERROR).await;
            continue;
        };
        let router = router.clone();
        tokio::spawn(async move {
            converse(&mut stream, router, limits).await;
            let _ = timeout(limits.silence, discard_input(&stream)).await;
            drop(place);
        });
    }
}

/// A connection's errors are its client's, and nothing about clients is logged.
async fn converse(stream: &mut TcpStream, router: Router, limits: Limits) {
    let _ = stream.set_nodelay(true);
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(limits.silence)
            .max_buf_size(BUFFER_BYTES)
            .serve_connection(
                TokioIo::new(StallGuard::new(stream, limits.unread_time)),
                TowerToHyperService::new(router)
            )
    );
    // A client that reads a byte now and then is ended by the connection's age.
    if timeout(limits.exchange_time(), connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(limits.exchange_time(), connection).await;
    }
}

/// Closing on a client that is still sending would reset the connection, and it would never see why it was refused.
async fn discard_input(stream: &TcpStream) {
    let mut buffer = vec![0; BUFFER_BYTES];
    while stream.readable().await.is_ok() {
        match stream.try_read(&mut buffer) {
            Ok(1..) => tokio::task::yield_now().await,
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            Ok(0) | Err(_) => return,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};

    use super::super::{App, routes};
    use super::*;
    use crate::wording::Lang;

    /// All that an impatient server answers to a client that sends this much and then stalls.
    async fn answer_to_stalled(request: &'static str) -> String {
        let limits = Limits { silence: Duration::from_millis(300), ..Limits::DEFAULT };
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut client = std::net::TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        client.write_all(request.as_bytes()).unwrap();
        client.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        tokio::spawn(accept(listener, routes(App::new("localhost", Lang::English, 1, limits)), limits));
        let mut answer = String::new();
        tokio::task::spawn_blocking(move || client.read_to_string(&mut answer).map(|_| answer)).await.unwrap().unwrap()
    }

    #[tokio::test]
    async fn stalled_headers_are_hung_up_on() {
        assert_eq!(answer_to_stalled("POST /api/v1/solve HTTP/1.1\r\nContent-Le").await, "");
    }

    #[tokio::test]
    async fn a_stalled_body_is_refused() {
        let answer = answer_to_stalled("POST /api/v1/solve HTTP/1.1\r\nContent-Length: 81\r\n\r\n0004").await;
        assert!(answer.starts_with("HTTP/1.1 408") && answer.contains("slow-upload"), "{answer}");
    }
}
