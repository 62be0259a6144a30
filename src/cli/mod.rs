//! The command line: a thin shell over `report`.

mod arguments;
#[cfg(feature = "pictures")]
mod budget;
mod feed;
mod files;
mod flags;
mod interrupt;
mod list;
mod manual;
mod printer;
mod progress;
mod session;
mod settings;
mod sources;
mod summary;
mod worker;

use std::io::Write;
use std::process::ExitCode;

use crate::report::FAILURE;
use crate::wording::Messages;
use arguments::Invocation;

/// Runs the command line.
pub fn main() -> ExitCode {
    // On Windows the shell leaves wildcards to the program.
    let words: Vec<_> = wild::args_os().skip(1).collect();
    let messages = Messages::new(arguments::language(&words));
    // A panic is caught and reported as the failure of one input.
    if std::env::var_os("RUST_BACKTRACE").is_none() {
        std::panic::set_hook(Box::new(|_| {}));
    }
    let status = match words.is_empty() {
        true => fulfil(Invocation::Help(None), messages).map(|_| FAILURE),
        false => arguments::parse(words, &messages)
            .map_err(|error| format!("{error}\n{}", messages.text("usage-see-help")))
            .and_then(|invocation| fulfil(invocation, messages)),
    };
    ExitCode::from(status.unwrap_or_else(|error| {
        let _ = writeln!(std::io::stderr(), "sudokulens: {error}");
        FAILURE
    }))
}

fn fulfil(invocation: Invocation, messages: Messages) -> Result<u8, String> {
    let text = match invocation {
        Invocation::Run(run) => return session::run(&run),
        #[cfg(feature = "server")]
        Invocation::Serve(shell) => {
            return crate::server::serve(&shell.host, shell.port, messages.lang(), shell.threads()).map(|()| 0);
        }
        #[cfg(not(feature = "server"))]
        Invocation::Serve(_) => return Err(messages.text("no-server")),
        Invocation::Help(command) => manual::help(command, &messages),
        Invocation::Version => format!("sudokulens {}\n", env!("CARGO_PKG_VERSION")),
        Invocation::Completions(shell) => manual::completions(shell, &messages),
        Invocation::Manual => manual::page(&messages),
    };
    match anstream::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(printer::failure(&error, &messages)),
        _ => Ok(0),
    }
}
