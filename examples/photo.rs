//! A photo to a solution: `cargo run --release --example photo -- assets/sample.jpg`.

use sudokulens::Control;
use sudokulens::report::{self, Command, Options};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("name a photo")?;
    for record in report::run(Command::Solve, &path, &std::fs::read(&path)?, &Options::default(), &Control::new()) {
        record.solution().into_iter().for_each(|solution| println!("{solution}"));
        record.message().into_iter().for_each(|message| println!("{message}"));
        record.doubtful().iter().for_each(|cell| println!("Compare {cell} with the photo."));
    }
    Ok(())
}
