//! Generated puzzles of every kind and size.

use std::ops::ControlFlow;

use sudokulens::Control;
use sudokulens::generate::{GenerateError, Request, Symmetry};
use sudokulens::logic::{Level, Technique, TechniqueSet};
use sudokulens::rate::Label;
use sudokulens::report::{self, Command, ErrorKind, Options};
use sudokulens::variant::Kind::{Diagonal, Jigsaw, Killer, Samurai, Windoku};
use sudokulens::variant::{
    Cell, CellSet, Generated, HouseKind, Kind, Position, Variety, explain, generate, generate_one, grade, solve,
};

fn request(change: impl FnOnce(&mut Request)) -> Request {
    let mut request = Request::new(5);
    change(&mut request);
    request
}

fn labelled(label: Label) -> Request {
    request(|it| it.difficulty = Some(label))
}

fn attempt(kinds: &[Kind], size: u8, request: &Request) -> Result<Generated, GenerateError> {
    generate_one(&Variety::new(kinds, size, None).unwrap(), request, &Control::new())
}

/// Also checks what holds of every generated puzzle.
fn make(kinds: &[Kind], size: u8, request: &Request) -> Generated {
    let (made, control) = (attempt(kinds, size, request).unwrap(), Control::new());
    let rules = made.puzzle.rules();
    assert_eq!((rules.kinds(), rules.size()), (kinds.to_vec(), size));
    assert_eq!(solve(rules, made.puzzle.givens(), &control).unwrap().unique().as_ref(), Some(&made.solution));
    assert_eq!(grade(&made.puzzle, &control), Ok(made.grade));
    assert!(request.difficulty.is_none_or(|label| label == made.grade.label));
    let regions = rules.houses().filter(|house| house.kind() == HouseKind::Region).map(|house| rules.cells_of(house));
    assert!(regions.chain(rules.cages().iter().map(|cage| cage.cells())).all(is_in_one_piece), "{rules:?}");
    made
}

fn is_in_one_piece(cells: CellSet) -> bool {
    let touch = |one: Cell, other: Cell| one.row().abs_diff(other.row()) + one.column().abs_diff(other.column()) <= 1;
    let grown = |piece: CellSet, _| cells.iter().filter(|&cell| piece.iter().any(|other| touch(cell, other))).collect();
    cells.iter().fold(cells.iter().take(1).collect(), grown) == cells
}

#[test]
fn each_kind_comes_in_each_difficulty() {
    for kind in [Diagonal, Windoku, Jigsaw, Killer] {
        for &label in Label::ALL {
            make(&[kind], 9, &labelled(label));
        }
    }
}

#[test]
fn each_size_can_be_made_and_kinds_combine() {
    let easy = labelled(Label::Easy);
    for size in [4, 6, 8, 12, 16] {
        make(&[Kind::Classic], size, &easy);
    }
    for size in [4, 5, 7, 11] {
        make(&[Jigsaw], size, &easy);
    }
    make(&[Samurai], 9, &easy);
    make(&[Killer], 4, &easy);
    make(&[Diagonal, Jigsaw, Killer], 6, &Request::new(1));
}

#[test]
fn a_killer_has_no_givens_and_small_cages_that_cover_it_with_the_symmetry() {
    let made =
        make(&[Killer], 9, &request(|it| (it.difficulty, it.symmetry) = (Some(Label::Hard), Symmetry::Rotational)));
    let cages: Vec<CellSet> = made.puzzle.rules().cages().iter().map(|cage| cage.cells()).collect();
    assert!(made.puzzle.givens().filled().is_empty());
    assert_eq!(cages.iter().map(|cage| cage.len()).sum::<usize>(), 81);
    let turned =
        |cage: &CellSet| cage.iter().filter_map(|cell| Cell::new(10 - cell.row(), 10 - cell.column())).collect();
    assert!(cages.iter().all(|cage| cage.len() <= 6 && cages.contains(&turned(cage))), "{cages:?}");
}

#[test]
fn a_variant_can_be_made_for_a_level_or_a_technique() {
    let finishes = |made: &Generated, techniques| {
        explain(&Position::from(&made.puzzle), techniques, &Control::new()).unwrap().finished()
    };
    let beginner = make(&[Kind::Classic], 6, &request(|it| it.level = Some(Level::Beginner)));
    assert!(finishes(&beginner, TechniqueSet::up_to(Level::Beginner)));
    let pair = make(&[Diagonal], 9, &request(|it| it.needs = Some(Technique::NakedPair)));
    let easier: TechniqueSet = TechniqueSet::ALL.iter().filter(|&other| other < Technique::NakedPair).collect();
    assert!(!finishes(&pair, easier) && finishes(&pair, easier.with(Technique::NakedPair)));
}

#[test]
fn a_seed_gives_the_same_jigsaws_on_any_number_of_threads_and_each_has_its_own_shapes() {
    let made_on = |threads| {
        let (variety, mut made) = (Variety::new(&[Jigsaw], 6, None).unwrap(), Vec::new());
        let keep = |new: Generated| {
            made.push(new.puzzle);
            ControlFlow::Continue(())
        };
        generate(&variety, &labelled(Label::Easy), 5, &Control::new().with_threads(threads), keep).unwrap();
        made
    };
    let alone = made_on(1);
    assert_eq!(made_on(3), alone);
    assert!(alone.windows(2).all(|pair| pair[0].rules() != pair[1].rules()));
}

#[test]
fn what_cannot_be_made_is_refused() {
    assert_eq!(attempt(&[], 4, &labelled(Label::Hard)), Err(GenerateError::TooSmall));
    let needs_a_cage = request(|it| it.needs = Some(Technique::CageDigit));
    assert_eq!(attempt(&[Diagonal], 9, &needs_a_cage), Err(GenerateError::Unsuited));
    assert_eq!(attempt(&[], 9, &needs_a_cage), Err(GenerateError::Unsuited));
    for (rules, size) in [("classic", "7"), ("windoku", "6"), ("samurai", "4"), ("samurai,jigsaw", "9")] {
        let mut options = Options::default();
        options.set("rules", rules).and_then(|()| options.set("size", size)).unwrap();
        let records = report::run(Command::Generate, "", b"", &options, &Control::new());
        assert_eq!(records.iter().map(|record| record.error()).collect::<Vec<_>>(), [Some(ErrorKind::BadOption)]);
    }
}
