//! The shortest ways forward: to the next digit, and to the solution.

use super::catalogue::next_step;
use super::difficulty::Level;
use super::explain::{Explanation, LogicError, admit, explain};
use super::geometry::{CellBits, Geometry};
use super::lookahead::Search;
use super::path::Path;
use super::position;
use super::prune::used_steps;
use super::ruled::Position;
use super::step::Step;
use super::technique::Technique;
use super::technique_set::TechniqueSet;
use crate::{Control, Stopped};

/// Past this many moves each one costs much and saves little, so only the best is followed.
const LONG_PATH: usize = 16;
const WIDTH: usize = 40;
/// Subsets and locked candidates are so quick to find that nearly every line can be followed.
const BASIC_WIDTH: usize = 64;

fn chosen(allowed: TechniqueSet, wanted: impl Fn(Technique) -> bool) -> TechniqueSet {
    allowed.iter().filter(|&technique| wanted(technique)).collect()
}

/// Trials of every candidate, and whole layouts, are slow to list and hard to follow: they wait until nothing else works.
fn is_last_resort(technique: Technique) -> bool {
    matches!(technique, Technique::MutantFish | Technique::Nishio | Technique::Template)
        || technique >= Technique::ForcingChain
}

fn count(steps: &[Step], wanted: impl Fn(Technique) -> bool) -> usize {
    steps.iter().filter(|step| wanted(step.technique)).count()
}

/// Like [`explain`], but looks ahead for as few master and extreme steps as it can find, and prefers short chains.
///
/// It never takes more of those steps than `explain` does, nor more forcing chains.
pub fn explain_shortest(start: &Position, allowed: TechniqueSet, control: &Control) -> Result<Explanation, LogicError> {
    let greedy = explain(start, allowed, control)?;
    let allowed = admit(start, allowed, control)?;
    let is_hard = |technique: Technique| technique.level() >= Level::Master;
    let hard = count(&greedy.steps, is_hard);
    if !greedy.finished() || hard < 2 {
        return Ok(greedy);
    }
    let search = Search {
        free: chosen(allowed, |technique| !is_hard(technique)),
        moves: chosen(allowed, |technique| is_hard(technique) && !is_last_resort(technique)),
        last_resort: chosen(allowed, is_last_resort),
        most_last_resorts: count(&greedy.steps, is_last_resort),
        most_moves: hard,
        width: if hard > LONG_PATH { 1 } else { WIDTH },
        control,
    };
    let steps = match start.classic() {
        Some(classic) => to_solution(&search, classic),
        None => to_solution(&search, start.0.clone()),
    }?;
    let is_forcing = |technique| technique >= Technique::ForcingChain;
    let is_better = |steps: &Vec<Step>| {
        count(steps, is_hard) < hard && count(steps, is_forcing) <= count(&greedy.steps, is_forcing)
    };
    Ok(match steps.map(|steps| used_steps(start, steps)).filter(is_better) {
        Some(steps) => Explanation { steps, ..greedy },
        None => greedy,
    })
}

fn to_solution<G: Geometry>(
    search: &Search,
    mut position: position::Position<G>,
) -> Result<Option<Vec<Step>>, Stopped> {
    let Some(moves) = search.run(&position, |reached| Ok(reached.is_solved()))? else { return Ok(None) };
    let steps = search.path(&mut position, moves)?;
    Ok(position.is_solved().then_some(steps))
}

/// The fewest steps found that end by placing a digit, each following the one before.
///
/// They are of no harder a sort than taking hint after hint would need. If the allowed techniques reach no digit, there
/// is just the next step, if any.
pub fn steps_to_digit(start: &Position, allowed: TechniqueSet, control: &Control) -> Result<Vec<Step>, LogicError> {
    let allowed = admit(start, allowed, control)?;
    Ok(match start.classic() {
        Some(classic) => to_digit(start, &classic, allowed, control),
        None => to_digit(start, &start.0, allowed, control),
    }?)
}

fn to_digit<G: Geometry>(
    start: &Position,
    position: &position::Position<G>,
    allowed: TechniqueSet,
    control: &Control,
) -> Result<Vec<Step>, Stopped> {
    let mut greedy = until_digit(position, Vec::new(), allowed, control)?;
    if greedy.last().is_none_or(|step| step.place.is_empty()) {
        greedy.truncate(1);
        return Ok(greedy);
    }
    let greedy = used_steps(start, greedy);
    let Some(hardest) = greedy.iter().map(|step| step.technique).max().filter(|_| greedy.len() > 2) else {
        return Ok(greedy);
    };
    let no_harder = |one: Technique| one.level() <= hardest.level() && one.label() <= hardest.label();
    let search = Search {
        free: TechniqueSet::EMPTY,
        moves: chosen(allowed, |one| !one.is_single() && no_harder(one) && !is_last_resort(one)),
        last_resort: TechniqueSet::EMPTY,
        most_last_resorts: 0,
        most_moves: greedy.len() - 2,
        width: if hardest.level() < Level::Master { BASIC_WIDTH } else { WIDTH },
        control,
    };
    let (singles, blanks) = (chosen(allowed, Technique::is_single), position.empty_cells().len());
    let has_digit = |reached: &position::Position<G>| {
        Ok(reached.empty_cells().len() < blanks
            || !reached.cells_with(1).is_empty()
            || next_step(reached, singles, control)?.is_some())
    };
    let Some(moves) = search.run(position, has_digit)? else { return Ok(greedy) };
    let shorter = until_digit(position, moves, allowed, control)?;
    let places = shorter.last().is_some_and(|step| !step.place.is_empty());
    Ok(if places && shorter.len() < greedy.len() { used_steps(start, shorter) } else { greedy })
}

/// These steps, then the easiest ones until one places a digit.
fn until_digit<G: Geometry>(
    position: &position::Position<G>,
    mut steps: Vec<Step>,
    allowed: TechniqueSet,
    control: &Control,
) -> Result<Vec<Step>, Stopped> {
    let (mut path, mut position) = (Path::new(position, allowed), position.clone());
    steps.iter().for_each(|step| path.take(&mut position, step));
    while steps.last().is_none_or(|step| step.place.is_empty())
        && let Some(step) = path.next_step(&position, control)?
    {
        path.take(&mut position, &step);
        steps.push(step);
    }
    Ok(steps)
}
