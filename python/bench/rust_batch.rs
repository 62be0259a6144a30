//! `rust-batch FILE ROUNDS` calls `solve_batch` on a file's lines, on one thread, for `speed.py` to time.

use sudokulens::{Control, Grid, solve::solve_batch};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [file, rounds] = &arguments[..] else { return Err("usage: rust-batch FILE ROUNDS".into()) };
    let grids = std::fs::read_to_string(file)?.lines().map(str::parse).collect::<Result<Vec<Grid>, _>>()?;
    for _ in 0..rounds.parse()? {
        std::hint::black_box(solve_batch(&grids, &Control::new())?);
    }
    Ok(())
}
