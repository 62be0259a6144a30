//! Solves a list on all cores, with no dependency: `cargo run --release --no-default-features --example batch -- FILE`.

use sudokulens::solve::{Outcome, solve_batch};
use sudokulens::{Control, format};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let bytes = std::fs::read(std::env::args().nth(1).ok_or("name a file of puzzles")?)?;
    let grids = format::parse(&bytes)
        .into_iter()
        .map(|puzzle| puzzle.map(|puzzle| *puzzle.givens()))
        .collect::<Result<Vec<_>, _>>()?;
    let control = Control::new().with_threads(std::thread::available_parallelism()?.get());
    for outcome in solve_batch(&grids, &control)? {
        match outcome {
            Outcome::Unique(solution) => println!("{solution}"),
            Outcome::Multiple(_) => println!("several solutions"),
            Outcome::Unsolvable => println!("no solution"),
        }
    }
    Ok(())
}
