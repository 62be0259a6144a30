//! A program written against release 11222dc. It must build and pass for ever as it stands: never edit it.

use std::error::Error;

use sudokulens::format::{self, Form};
use sudokulens::generate::{Request, generate_one};
use sudokulens::logic::{self, Level, Position, Technique, TechniqueSet};
use sudokulens::report::{self, Command, Options, Status};
use sudokulens::solve::{self, Backtrack, Outcome};
use sudokulens::vision::{self, Document, ReadOptions};
use sudokulens::{Candidate, Cell, Control, Digit, Grid, House, Puzzle, rate};

const PUZZLE: &str = "000400092001059080000607000030000670006804500094000010000102000050980300210005000";
const SOLUTION: &str = "765438192341259786928617453832591674176824539594763218683172945457986321219345867";
const PHOTO: &[u8] = include_bytes!("../../assets/sample.jpg");

fn main() -> Result<(), Box<dyn Error>> {
    let (givens, solution, control): (Grid, Grid, _) = (PUZZLE.parse()?, SOLUTION.parse()?, Control::new());
    match solve::solve(&givens) {
        Outcome::Unique(found) => assert_eq!(found, solution),
        Outcome::Multiple(_) | Outcome::Unsolvable => panic!("the puzzle is proper"),
    }
    assert_eq!(solve::count_solutions(&Grid::EMPTY, 50, &control)?, 50);
    assert_eq!(Backtrack::new(&givens).finish(&control)?, Some(solution));

    let corner: Cell = "r1c1".parse()?;
    let houses: [House; 3] = corner.houses();
    assert!(houses.iter().all(|house| house.cells().contains(corner)) && corner.peers().len() == 20);
    let mut puzzle = Puzzle::new(givens);
    puzzle.set_entry(corner, Digit::new(7).ok_or("7 is a digit")?);
    let text = format::write(&[puzzle.clone()], Form::from_extension("sdx").ok_or("sdx is a form")?);
    assert_eq!(format::parse(text.as_bytes()).remove(0)?.position(), puzzle.position());

    let start = Position::from(&puzzle);
    let (explanation, mut position) = (logic::explain(&start, TechniqueSet::ALL, &control)?, start);
    for step in &explanation.steps {
        assert!(step.place.iter().all(|&Candidate { cell, digit }| solution.get(cell) == Some(digit)));
        assert!(!step.evidence(&position).focus.is_empty());
        position.apply(step);
    }
    assert!(explanation.finished() && position.grid() == &solution && !start.is_solved());
    assert_eq!(Technique::from_id("x-wing"), Some(Technique::XWing));
    assert!(Technique::LastInRow < Technique::XWing && Technique::LastInRow.level() == Level::Beginner);

    let mut request = Request::new(1);
    request.needs = Some(Technique::Pointing);
    let made = generate_one(&request, &control)?;
    assert_eq!(rate::rate(&made.givens, &control)?.se, made.rating.se);

    let document = Document::open(PHOTO)?;
    let picture = document.pages().next().ok_or("a photo has a page")??.decode(1000)?;
    let reading = vision::read(&picture, &ReadOptions::default(), &control)?.remove(0);
    let mesh: [[[f32; 2]; 10]; 10] = reading.mesh;
    assert!(reading.puzzle.givens() == &givens && reading.doubtful.is_empty() && mesh[0][0] == reading.corners()[0]);

    let mut options = Options::default();
    options.set("set", "r1c1=entry:3")?;
    let record = report::run(Command::Check, "photo", PHOTO, &options, &control).remove(0);
    assert_eq!((record.status(), record.exit_status()), (Status::Unique, 1));
    assert_eq!(record.mistakes().iter().collect::<Vec<_>>(), [corner]);
    let failure = report::run(Command::Solve, "text", b"hello", &options, &control).remove(0);
    assert_eq!(failure.error_kind(), Some("no-puzzle"));
    println!("The program written against the release still works.");
    Ok(())
}
