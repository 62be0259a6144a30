//! Makes a puzzle that needs an X-Wing, and lists its steps: `cargo run --release --example practice`.

use std::ops::ControlFlow;

use sudokulens::generate::{Request, generate};
use sudokulens::logic::{Position, Technique, TechniqueSet, explain};
use sudokulens::{Control, Grid};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut request = Request::new(1);
    request.needs = Some(Technique::XWing);
    let mut givens = Grid::EMPTY;
    generate(&request, 1, &Control::new(), |puzzle| {
        println!("{} rates {:.1}", puzzle.givens, puzzle.rating.se);
        givens = puzzle.givens;
        ControlFlow::Continue(())
    })?;
    for step in explain(&Position::new(&givens), TechniqueSet::ALL, &Control::new())?.steps {
        println!("{}: place {:?}, remove {:?}", step.technique, step.place, step.eliminate);
    }
    Ok(())
}
