//! What a player's pencil marks mean. The terminal, the APIs and the page all ask here.

use super::Marks;
use crate::logic::wide::Position;
use crate::rules::{Candidate, CellSet, DigitSet, Grid, Puzzle};

/// Full candidates stand in at least this share of the empty cells, in percent. A player leaves out a few open ones.
const FULL_COVERAGE: usize = 80;
/// Marks that all hold their true digit can mislead nobody, so they count as candidates from this share on.
const SOUND_COVERAGE: usize = 50;
/// A slip or two leaves this share of the marked cells, at most, without their true digit. Jottings leave more.
const MOST_LACKING: usize = 20;
/// A slip can leave a digit no place in the three houses of its cell. Corner notes leave out many digits altogether.
const MOST_HOMELESS: usize = 3;

/// How a puzzle's marks were taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Taken {
    /// All that the player thinks each marked cell can hold.
    Candidates,
    /// Jottings, which rule nothing out.
    Notes,
    /// The puzzle's own clues, as in a Sukaku.
    Clues,
}

impl Taken {
    pub(super) const fn id(self) -> &'static str {
        match self {
            Self::Candidates => "candidates",
            Self::Notes => "notes",
            Self::Clues => "clues",
        }
    }
}

/// Where a player stands, less their faults.
pub(super) struct PlayerPosition {
    pub(super) position: Position,
    /// There is none without marks.
    pub(super) taken: Option<Taken>,
    /// The cells whose full candidates lack their true digit.
    pub(super) struck: CellSet,
}

impl PlayerPosition {
    pub(super) fn of(puzzle: &Puzzle, solution: &Grid, mistakes: CellSet, meaning: Marks) -> Self {
        let (rules, mut mended) = (puzzle.rules(), puzzle.clone());
        mistakes.iter().for_each(|cell| mended.clear(cell));
        let open = Position::from(&mended).unmarked();
        let (mut marked, mut struck) = (CellSet::EMPTY, CellSet::EMPTY);
        for Candidate { cell, digit } in solution.digits().filter(|truth| open.empty_cells().contains(truth.cell)) {
            // A mark that a placed digit forbids is left over. One that a wrong entry rubbed out is no second fault.
            let excused = puzzle.entries().digits_in(mistakes & rules.peers(cell));
            let live = mended.marks(cell) & open.candidates(cell);
            let live = if live.is_empty() { live } else { live | (excused & open.candidates(cell)) };
            mended.set_marks(cell, live);
            if !live.is_empty() {
                marked.insert(cell);
                if !live.contains(digit) {
                    struck.insert(cell);
                }
            }
        }
        let are_candidates = match meaning {
            Marks::Auto => look_full(&Position::from(&mended), marked.len(), struck.len()),
            _ => meaning == Marks::Candidates,
        };
        if !are_candidates {
            return Self { position: open, taken: puzzle.has_marks().then_some(Taken::Notes), struck: CellSet::EMPTY };
        }
        struck.iter().for_each(|cell| mended.set_marks(cell, DigitSet::EMPTY));
        Self { position: Position::from(&mended), taken: puzzle.has_marks().then_some(Taken::Candidates), struck }
    }
}

fn look_full(position: &Position, marked: usize, lacking: usize) -> bool {
    let (rules, empty) = (position.rules(), position.empty_cells().len());
    let homeless = rules.houses().map(|house| {
        let cells = rules.cells_of(house);
        (rules.digits() - position.grid().digits_in(cells) - position.candidates_in(cells)).len()
    });
    let coverage = if lacking == 0 { SOUND_COVERAGE } else { FULL_COVERAGE };
    100 * marked >= coverage * empty
        && 100 * lacking <= MOST_LACKING * marked
        && homeless.sum::<usize>() <= MOST_HOMELESS
}

/// Whether every cell has a given or marks, as in a Sukaku.
pub(super) fn cover_the_grid(puzzle: &Puzzle) -> bool {
    let blanks = puzzle.rules().cells() - puzzle.givens().filled();
    puzzle.has_marks() && blanks.iter().all(|cell| !puzzle.marks(cell).is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Cell;
    use crate::solve::solve;

    const GIVENS: &str = "600004007480572300002090408964007002030000074000040603047050800006703045500400701";

    /// The puzzle with the marks that `write` makes of each empty cell's candidates and true digit.
    fn annotated(write: impl Fn(usize, DigitSet, DigitSet) -> DigitSet) -> (Puzzle, Grid, Vec<Cell>) {
        let givens: crate::Grid = GIVENS.parse().unwrap();
        let (mut puzzle, solution) =
            (Puzzle::from(&crate::Puzzle::new(givens)), Grid::from(solve(&givens).unique().unwrap()));
        let open = Position::from(&puzzle);
        for (i, cell) in open.empty_cells().iter().enumerate() {
            puzzle.set_marks(cell, write(i, open.candidates(cell), solution.get(cell).into_iter().collect()));
        }
        (puzzle, solution, open.empty_cells().iter().collect())
    }

    fn judged((puzzle, solution, _): &(Puzzle, Grid, Vec<Cell>)) -> PlayerPosition {
        PlayerPosition::of(puzzle, solution, CellSet::EMPTY, Marks::Auto)
    }

    #[test]
    fn full_candidates_keep_their_eliminations_and_an_unmarked_cell_has_all() {
        let game = annotated(|i, all, truth| [DigitSet::EMPTY, truth].get(i).copied().unwrap_or(all));
        let (player, cells) = (judged(&game), &game.2);
        assert_eq!((player.taken, player.struck), (Some(Taken::Candidates), CellSet::EMPTY));
        assert_eq!(player.position.candidates(cells[0]), player.position.unmarked().candidates(cells[0]));
        assert_eq!(player.position.candidates(cells[1]).len(), 1);
    }

    #[test]
    fn a_slip_among_full_candidates_points_to_its_cell_alone() {
        let game = annotated(|i, all, truth| if i == 0 { all - truth } else { all });
        assert_eq!(judged(&game).struck, CellSet::of(game.2[0]));
    }

    #[test]
    fn marks_that_placed_digits_forbid_are_passed_over() {
        let game = annotated(|i, all, _| if i == 0 { DigitSet::up_to(9) - all } else { DigitSet::up_to(9) });
        let player = judged(&game);
        assert_eq!((player.struck, &player.position), (CellSet::EMPTY, &player.position.unmarked()));
    }

    #[test]
    fn jottings_rule_nothing_out_and_are_never_wrong() {
        let few = annotated(|i, all, truth| if i < 6 { all - truth } else { DigitSet::EMPTY });
        let guesses = annotated(|_, all, _| all.iter().take(1).collect());
        let without_ones = annotated(|_, all, _| all - DigitSet::up_to(1));
        for player in [few, guesses, without_ones].iter().map(judged) {
            assert_eq!((player.taken, player.struck), (Some(Taken::Notes), CellSet::EMPTY));
            assert_eq!(player.position, player.position.unmarked());
        }
    }

    #[test]
    fn marks_rubbed_out_by_a_wrong_entry_are_not_blamed_too() {
        let (mut puzzle, solution, cells) = annotated(|_, all, _| all);
        let wrong = (puzzle.marks(cells[0]) - solution.get(cells[0]).into_iter().collect()).first().unwrap();
        puzzle.set_entry(cells[0], wrong);
        for cell in
            cells.iter().copied().filter(|&cell| puzzle.rules().peers(cells[0]).contains(cell)).collect::<Vec<_>>()
        {
            puzzle.set_marks(cell, puzzle.marks(cell) - DigitSet::of(wrong));
        }
        assert_eq!(
            PlayerPosition::of(&puzzle, &solution, CellSet::of(cells[0]), Marks::Candidates).struck,
            CellSet::EMPTY
        );
    }
}
