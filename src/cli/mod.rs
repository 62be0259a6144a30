//! The command line: a thin shell over `report`.

mod arguments;
#[cfg(feature = "pictures")]
mod budget;
mod bulk;
mod feed;
mod files;
mod flags;
mod interrupt;
mod list;
mod manual;
mod ordered;
mod printer;
mod progress;
mod session;
mod sources;
mod summary;
mod worker;

use std::io::Write;
use std::process::ExitCode;

use crate::wording::Messages;
use arguments::Request;

/// Wrong usage, or a file that cannot be read or written.
const FAILURE: u8 = 2;

/// Runs the command line.
pub fn main() -> ExitCode {
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    let messages = Messages::new(arguments::language(&words));
    // A panic is caught and reported as the failure of one input.
    if std::env::var_os("RUST_BACKTRACE").is_none() {
        std::panic::set_hook(Box::new(|_| {}));
    }
    let status = match words.is_empty() {
        true => fulfil(Request::Help(None), messages).map(|_| FAILURE),
        false => arguments::parse(words, &messages)
            .map_err(|error| format!("{error}\n{}", messages.text("usage-see-help")))
            .and_then(|request| fulfil(request, messages)),
    };
    ExitCode::from(status.unwrap_or_else(|error| {
        let _ = writeln!(std::io::stderr(), "sudokulens: {error}");
        FAILURE
    }))
}

fn fulfil(request: Request, messages: Messages) -> Result<u8, String> {
    let text = match request {
        Request::Run(run) => return session::run(&run),
        #[cfg(feature = "server")]
        Request::Serve { host, port, jobs } => {
            return crate::server::serve(&host, port, messages.lang(), jobs).map(|()| 0);
        }
        #[cfg(not(feature = "server"))]
        Request::Serve => return Err(messages.text("no-server")),
        Request::Help(command) => manual::help(command, &messages),
        Request::Version => format!("sudokulens {}\n", env!("CARGO_PKG_VERSION")),
        Request::Completions(shell) => manual::completions(shell, &messages),
        Request::Manual => manual::page(&messages),
    };
    match anstream::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(printer::failure(&error, &messages)),
        _ => Ok(0),
    }
}
