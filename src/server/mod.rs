//! The web app and the HTTP API.
//!
//! One thread moves the bytes. A request passes the `guard`, its body is taken into `memory`, and its work waits
//! in the `queue` for a thread of its own.

mod api;
mod catalogue;
mod connections;
mod guard;
mod limits;
mod live;
mod memory;
mod page;
mod phone_photo;
mod queue;
mod refusal;
mod stall;
mod welcome;

use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::time::Duration;

use axum::routing::post;
use axum::{Router, middleware};
use tokio::net::TcpListener;
use tokio::sync::Notify;

use self::limits::Limits;
use self::live::Cameras;
use self::memory::Memory;
use self::queue::Queue;
use self::refusal::Refusal;
use crate::wording::{Lang, Messages, harmless};

/// What records give as their `source`.
const SOURCE: &str = "upload";
/// How long Ctrl-C waits for cancelled work to notice.
const STOP_TIME: Duration = Duration::from_secs(2);

/// What requests share.
struct App {
    /// The name or address that the server was told to listen on.
    host: String,
    /// The language of requests that name none.
    lang: Lang,
    limits: Limits,
    memory: Memory,
    queue: Queue,
    cameras: Arc<Cameras>,
}

impl App {
    fn new(host: &str, lang: Lang, jobs: usize, limits: Limits) -> Self {
        let (memory, queue) = (Memory::new(limits), Queue::new(jobs, limits));
        Self { host: host.to_owned(), lang, limits, memory, queue, cameras: Arc::default() }
    }
}

/// Serves until Ctrl-C, whose handler it sets. The error is worded.
pub(crate) fn serve(host: &str, port: u16, lang: Lang, jobs: usize) -> Result<(), String> {
    let messages = Messages::new(lang);
    let failure = |error: io::Error| cannot_listen(&error, host, port, messages);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(failure)?;
    let listener = runtime.block_on(TcpListener::bind((host.trim_matches(['[', ']']), port))).map_err(failure)?;

    let interrupted = Arc::new(Notify::new());
    let interrupt = interrupted.clone();
    // Without a handler Ctrl-C still ends the process, and there is nothing to save.
    let _ = ctrlc::set_handler(move || interrupt.notify_one());
    // A closed terminal or pipe is no reason to stop serving.
    let _ = welcome::print(listener.local_addr().map_err(failure)?, messages);

    let limits = Limits::DEFAULT;
    runtime.spawn(connections::accept(listener, routes(App::new(host, lang, jobs, limits)), limits));
    runtime.block_on(interrupted.notified());
    // This drops every connection, which cancels its work.
    runtime.shutdown_timeout(STOP_TIME);
    Ok(())
}

fn routes(app: App) -> Router {
    let app = Arc::new(app);
    Router::new()
        .route("/api/v1/{command}", post(api::command))
        .route("/live/outline", post(live::outline))
        .route("/live/scan", post(live::scan))
        .method_not_allowed_fallback(async || Refusal::Method { allowed: "POST" })
        .fallback(page::file)
        .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
        .with_state(app)
}

fn cannot_listen(error: &io::Error, host: &str, port: u16, messages: Messages) -> String {
    let variables = [("host", harmless(host).into()), ("port", port.into()), ("cause", error.to_string().into())];
    match error.kind() {
        ErrorKind::AddrInUse => messages.say("serve-port-busy", &variables),
        ErrorKind::PermissionDenied => messages.say("serve-port-forbidden", &variables),
        ErrorKind::AddrNotAvailable => messages.say("serve-not-this-machine", &variables),
        _ => messages.say("serve-failed", &variables),
    }
}
