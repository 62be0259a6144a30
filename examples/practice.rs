//! Makes a puzzle that needs an X-Wing, and lists its steps: `cargo run --release --example practice`.

use sudokulens::Control;
use sudokulens::generate::{Request, generate_one};
use sudokulens::logic::{Position, Technique, TechniqueSet, explain};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut request = Request::new(1);
    request.needs = Some(Technique::XWing);
    let puzzle = generate_one(&request, &Control::new())?;
    println!("{} rates {:.1}", puzzle.givens, puzzle.rating.se);
    for step in explain(&Position::new(&puzzle.givens), TechniqueSet::ALL, &Control::new())?.steps {
        println!("{}: place {:?}, remove {:?}", step.technique, step.place, step.eliminate);
    }
    Ok(())
}
