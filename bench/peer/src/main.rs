//! `peer LIMIT FILE` finds up to LIMIT (1 or 2) solutions of each line with the `sudoku` crate.
//!
//! It prints the processor seconds spent solving, without reading or printing, then each count and first solution.

use std::error::Error;
use std::io::{BufWriter, Write};
use std::time::Duration;

use nix::time::{ClockId, clock_gettime};
use sudoku::Sudoku;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [limit, file] = &arguments[..] else { return Err("usage: peer LIMIT FILE".into()) };
    let limit: usize = limit.parse()?;
    let puzzles = std::fs::read_to_string(file)?.lines().map(Sudoku::from_str_line).collect::<Result<Vec<_>, _>>();
    let puzzles = puzzles.map_err(|error| format!("{file}: {error:?}"))?;
    // Not zeros, so that the pages are in memory before the clock starts.
    let mut answers = vec![(usize::MAX, [[1; 81]; 2]); puzzles.len()];

    let start = clock_gettime(ClockId::CLOCK_THREAD_CPUTIME_ID)?;
    for (puzzle, (count, solutions)) in puzzles.iter().zip(&mut answers) {
        *count = puzzle.solutions_up_to_buffer(solutions, limit);
    }
    let spent = Duration::from(clock_gettime(ClockId::CLOCK_THREAD_CPUTIME_ID)? - start);

    let mut out = BufWriter::new(std::io::stdout().lock());
    writeln!(out, "{}", spent.as_secs_f64())?;
    for (count, [first, _]) in answers {
        writeln!(out, "{count} {}", std::str::from_utf8(&first.map(|digit| b'0' + digit))?)?;
    }
    Ok(out.flush()?)
}
