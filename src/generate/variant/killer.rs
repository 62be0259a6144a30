//! Finds cages that make a puzzle with no givens: they are recut where the techniques get stuck, and merged while
//! easier techniques would do.

use std::ops::ControlFlow;

use super::aim::Aim;
use super::cages::Cages;
use crate::generate::Symmetry;
use crate::generate::lesson::advance;
use crate::logic::Technique;
use crate::logic::geometry::General;
use crate::logic::position::Position;
use crate::random::Random;
use crate::rate::Label;
use crate::rules::{Cell, CellSet, Grid, Rules};
use crate::solve::general::{Ending, GeneralSearch, Query};
use crate::solve::variant::bits_of;
use crate::{Control, Stopped};

/// After this many rounds, a cell where the techniques get stuck becomes a cage of its own, which always helps.
const ROUNDS_OF_RECUTTING: usize = 30;
const MOST_ROUNDS: usize = 200;
/// A round recuts one more place for every so many cells left open.
const CELLS_PER_CUT: usize = 24;
/// Cages that the solver cannot settle in so many guesses, with all its implied sums, are seldom within the techniques'
/// reach, and these would take far longer to find that out.
const GUESSES: u64 = 41;

/// `houses` with cages that the aim's techniques finish and its easier ones do not, unless the search goes nowhere.
pub(super) fn caged(
    houses: &Rules,
    solution: &Grid,
    symmetry: Symmetry,
    aim: Aim,
    random: &mut Random,
    control: &Control,
) -> Result<Option<Rules>, Stopped> {
    let (sizes, tries): (&[usize], usize) = match aim.label {
        Label::Easy => (&[2, 2, 2, 3], 6),
        Label::Medium => (&[2, 2, 3, 3, 4], 4),
        Label::Hard => (&[2, 2, 3, 3, 4, 4], 3),
        Label::Diabolical => (&[2, 3, 3, 4, 4, 5], 3),
    };
    let mut cages = Cages::random(houses, solution, symmetry, sizes, random);
    cages.lone_cells().iter().for_each(|cell| cages.recut(cell, 2 * tries, random));
    for round in 0..MOST_ROUNDS {
        control.check()?;
        let Ok(rules) = houses.with_cages(cages.summed()) else { break };
        let (ending, mut open) = look_for_another(&rules, solution, control)?;
        if open.is_empty() {
            let is_tried = |one: &Technique| ending == Ending::Finished || one.label() <= Label::Medium;
            let mut position = Position::new(General::new(&rules), Grid::empty(&rules));
            let hardest = advance(&mut position, aim.allowed.iter().filter(is_tried).collect(), control)?;
            open = position.empty_cells();
            if open.is_empty() && aim.is_met_by(hardest) {
                return Ok(Some(rules));
            }
        }
        if open.is_empty() {
            sample(houses.cells(), random).into_iter().for_each(|cell| cages.merge(cell, random));
            continue;
        }
        let cells = sample(open, random);
        cells.iter().for_each(|&cell| cages.recut(cell, tries, random));
        if round >= ROUNDS_OF_RECUTTING {
            cells.iter().for_each(|&cell| cages.isolate(cell, random));
        }
    }
    Ok(None)
}

/// How a short search for another solution ends, and the cells in which that one differs.
fn look_for_another(rules: &Rules, solution: &Grid, control: &Control) -> Result<(Ending, CellSet), Stopped> {
    let (candidates, preferred) = (bits_of(rules, &Grid::empty(rules)), bits_of(rules, solution));
    let mut differing = CellSet::EMPTY;
    // Each guess is right first, so the search starts among the solutions nearest to the true one.
    let query = Query { candidates: &candidates, preferred: &preferred, most_guesses: GUESSES };
    let ending = GeneralSearch::new(rules).run(query, control, &mut |other| {
        differing = (0..other.len()).filter(|&at| other[at] != preferred[at]).filter_map(|at| rules.cell(at)).collect();
        if differing.is_empty() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok((ending, differing))
}

fn sample(cells: CellSet, random: &mut Random) -> Vec<Cell> {
    let mut sample: Vec<Cell> = cells.iter().collect();
    random.shuffle(&mut sample);
    sample.truncate(1 + cells.len() / CELLS_PER_CUT);
    sample
}
