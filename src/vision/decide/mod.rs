//! The last stage: from 81 impressions to one puzzle, with the help of the rules.

mod groups;
mod kinds;
mod search;
mod styles;
#[cfg(test)]
mod tests;
mod writer;

use self::kinds::Odds;
use self::search::{Choice, first_impression, search};
use self::writer::Hand;
use super::Correction;
use super::observe::{Observation, is_screenshot};
use crate::solve::{Outcome, first_solution, solve};
use crate::{Candidate, Cell, CellSet, Control, Digit, Grid, Puzzle, Stopped};

/// The puzzle that 81 cells are taken to hold.
#[derive(Clone)]
pub(crate) struct Decision {
    pub puzzle: Puzzle,
    /// Whether the givens have exactly one solution.
    pub unique: bool,
    /// Whether that solution rests on a choice that may well be wrong.
    pub contested: bool,
    /// Whether they have several, and a clue that is out of sight would explain it.
    pub incomplete: bool,
    pub doubtful: CellSet,
    /// The cells left blank because they cannot be seen. They are doubtful too.
    pub hidden: CellSet,
    pub corrected: Vec<Correction>,
    pub marked: CellSet,
}

impl Decision {
    /// Doubts some cells, and the solution that rests on them.
    pub fn contest(&mut self, cells: CellSet) {
        self.doubtful |= cells;
        self.contested |= !cells.is_empty();
    }
}

/// What a cell may hold, before the rules are consulted.
#[derive(Clone, Copy)]
struct Belief {
    /// The probability of no digit, then of 1 to 9.
    digit: [f32; 10],
    /// The probability that its digit, if it has one, is a given.
    given: f32,
    /// Whether it cannot be seen. It is then taken for blank.
    hidden: bool,
    partly_hidden: bool,
    /// Whether what is odd about it is more likely an app's highlight than a cover.
    highlighted: bool,
}

impl Belief {
    /// A cell that shows some of an entry has no room for one.
    fn may_hide_a_clue(&self) -> bool {
        self.hidden || (self.partly_hidden && !self.highlighted && (self.given > 0.5 || likeliest(&self.digit) == 0))
    }

    /// The probability of no given, then of each digit as a given.
    fn as_given(&self) -> [f32; 10] {
        let mut chances = self.digit.map(|chance| chance * self.given);
        chances[0] = self.digit[0] + (1.0 - self.digit[0]) * (1.0 - self.given);
        chances
    }
}

/// A choice that leaves more than this to its alternatives is doubtful.
const DOUBT: f32 = 0.25;

pub(crate) fn decide(cells: &[Observation; 81], control: &Control) -> Result<Decision, Stopped> {
    let divisions = kinds::divide(cells);
    let plain = beliefs(cells, &divisions.plain);
    let is_loose = |beliefs: &[Belief; 81]| matches!(solve(&first_impression(beliefs)), Outcome::Multiple(_));
    let all_alike = divisions.all_alike.filter(|_| divisions.hardly_written || is_loose(&plain));
    let divisions_by_looks = divisions.by_style.into_iter().chain(all_alike.map(|odds| (odds, CellSet::EMPTY)));
    let by_looks: Vec<_> = divisions_by_looks.map(|(odds, open)| (beliefs(cells, &odds), open)).collect();
    if let Some((beliefs, choice)) = first_convincing(&by_looks, control)? {
        return Ok(chosen(cells, &beliefs, &choice));
    }
    let choice = search(&plain, control)?;
    // Thin print may pass for handwriting, and then seems to lack many clues, not only a hidden one.
    if choice.is_none_or(|choice| choice.solution.is_none())
        && let Some(beliefs) = all_alike.map(|odds| beliefs(cells, &odds))
        && let Some(mut choice) = search(&beliefs, control)?
        && lacks_a_clue(&beliefs, &choice.givens)
    {
        choice.contested |= choice.givens.differences(&first_impression(&beliefs));
        return Ok(chosen(cells, &beliefs, &choice));
    }
    // A player's digit must not stand in for a clue that is out of sight.
    if let Some(choice) = choice.filter(|choice| choice.solution.is_some() || lacks_a_clue(&plain, &choice.givens)) {
        return Ok(chosen(cells, &plain, &choice));
    }
    for beliefs in divisions.last_resorts.iter().map(|odds| beliefs(cells, odds)) {
        if let Some(mut choice) = search(&beliefs, control)?.filter(|choice| choice.solution.is_some()) {
            // A wrong entry promoted to a given would yield a wrong solution.
            choice.contested |= choice.givens.differences(&first_impression(&beliefs));
            return Ok(chosen(cells, &beliefs, &choice));
        }
    }
    let as_seen = first_impression(&plain);
    Ok(chosen(
        cells,
        &plain,
        &choice.unwrap_or(Choice { givens: as_seen, solution: None, contested: as_seen.clashes() }),
    ))
}

fn lacks_a_clue(beliefs: &[Belief; 81], givens: &Grid) -> bool {
    (!givens.filled()).iter().any(|cell| beliefs[cell.index()].may_hide_a_clue())
}

/// The first division by looks that has one solution as it stands, or when some of its open cells change sides.
/// Its givens are contested where a later one has another solution.
fn first_convincing(
    divisions: &[([Belief; 81], CellSet)],
    control: &Control,
) -> Result<Option<([Belief; 81], Choice)>, Stopped> {
    for (index, (beliefs, open)) in divisions.iter().enumerate() {
        let as_seen = first_impression(beliefs);
        let outcome = solve(&as_seen);
        let stands = outcome.unique().is_some();
        if (stands || (outcome == Outcome::Unsolvable && !open.is_empty()))
            && let Some(mut choice) = search(beliefs, control)?
            && choice.solution.is_some()
            && (stands || choice.givens.differences(&as_seen).is_subset(*open))
        {
            let rivals = divisions[index + 1..].iter().filter_map(|later| solve(&first_impression(&later.0)).unique());
            for rival in rivals {
                choice.contested |= choice.givens.differences(&rival) & choice.givens.filled();
            }
            return Ok(Some((*beliefs, choice)));
        }
    }
    Ok(None)
}

fn beliefs(cells: &[Observation; 81], odds: &Odds) -> [Belief; 81] {
    /// Keeps every cost finite.
    const LEAST_CHANCE: f32 = 1e-6;
    let on_screen = is_screenshot(cells);
    let is_covered = |i: usize| cells[i].is_hidden() && cells[i].seen() == 0;
    std::array::from_fn(|i| {
        // What covers a part of a screen, such as a dialogue or a keyboard, covers more than one cell.
        let mut beside = (0..81_usize).filter(|other| (other / 9).abs_diff(i / 9) + (other % 9).abs_diff(i % 9) == 1);
        let highlighted = on_screen && cells[i].seen() == 0 && !cells[i].beyond_frame && !beside.any(is_covered);
        let hidden = is_covered(i) && !highlighted;
        let digit = if hidden { std::array::from_fn(|value| f32::from(value == 0)) } else { cells[i].digit };
        Belief {
            digit: digit.map(|chance| chance.max(LEAST_CHANCE)),
            given: 1.0 / (1.0 + (-odds[i]).exp()),
            hidden,
            partly_hidden: cells[i].partly_hidden,
            highlighted,
        }
    })
}

fn likeliest(chances: &[f32; 10]) -> usize {
    (0..10).max_by(|&a, &b| chances[a].total_cmp(&chances[b])).unwrap_or(0)
}

fn chosen(cells: &[Observation; 81], beliefs: &[Belief; 81], choice: &Choice) -> Decision {
    let (puzzle, doubtful, suspects) = match &choice.solution {
        Some(solution) => {
            let (puzzle, doubtful) = in_the_light_of(solution, cells, beliefs, &choice.givens);
            // On a screen, wrong digits are typed for fun, and the app's own shading is plain.
            let careless = if is_screenshot(cells) { CellSet::EMPTY } else { careless_entries(&puzzle) };
            let suspects = choice.contested | outvoted_givens(&puzzle, solution) | careless;
            (puzzle, doubtful | unconfirmed(beliefs, &choice.givens), suspects)
        }
        None => {
            let (puzzle, doubtful) = at_first_sight(beliefs, &choice.givens);
            (puzzle, doubtful, choice.contested)
        }
    };
    let position = puzzle.position();
    let blanks_where = |holds: &dyn Fn(usize) -> bool| -> CellSet {
        (!position.filled()).iter().filter(|cell| holds(cell.index())).collect()
    };
    let unique = choice.solution.is_some();
    // A slight sign is worth a doubt only where something is missing.
    let is_out_of_sight =
        |index: usize| beliefs[index].hidden || (beliefs[index].partly_hidden && (!unique || cells[index].seen() != 0));
    let hidden = blanks_where(&is_out_of_sight);
    let correction =
        |cell: Cell| Correction { cell, seen: Digit::new(cells[cell.index()].seen() as u8), taken: position.get(cell) };
    let doubtful = doubtful | suspects | hidden;
    // An entry that is taken for another digit with no doubt was read by its likeness to the others.
    let by_the_rules = (puzzle.givens().filled() | doubtful) - hidden;
    Decision {
        unique,
        contested: !suspects.is_empty(),
        incomplete: !unique && !hidden.is_empty() && first_solution(&choice.givens).is_some(),
        doubtful,
        hidden,
        corrected: by_the_rules.iter().map(correction).filter(|change| change.seen != change.taken).collect(),
        marked: blanks_where(&|index| cells[index].marks > 0.5),
        puzzle,
    }
}

/// The puzzle and its doubtful cells. An unclear entry gets the benefit of the doubt, and stays doubtful if it needed
/// it. A clear one stays wrong.
fn in_the_light_of(
    solution: &Grid,
    cells: &[Observation; 81],
    beliefs: &[Belief; 81],
    givens: &Grid,
) -> (Puzzle, CellSet) {
    /// How much less readily a wrong entry is believed than a right one.
    const WRONG_ENTRY: f32 = 0.05;
    /// How much more readily the solution's digit is believed than a blank.
    const RIGHT_DIGIT: f32 = 1.5;
    let mut puzzle = Puzzle::new(*givens);
    let mut doubtful = CellSet::EMPTY;
    // A program types each digit alike, right or wrong, and the network needs no help with it.
    let is_by_hand = |cell: &Cell| cells[cell.index()].written > 0.5 || !is_screenshot(cells);
    let is_entry =
        |cell: &Cell| cells[cell.index()].seen() != 0 && !beliefs[cell.index()].partly_hidden && is_by_hand(cell);
    // Nobody leaves the very last cell empty, so there a blank is no likelier than a slip.
    let is_finished = cells.iter().all(|cell| cell.seen() != 0 && !cell.partly_hidden);
    let hand = Hand { cells, entries: (!givens.filled()).iter().filter(is_entry).collect(), solution };
    for cell in Cell::all() {
        let mut belief = beliefs[cell.index()];
        if hand.entries.contains(cell) {
            belief.digit = hand.chances(cell);
        }
        let right = usize::from(solution.values()[cell.index()]);
        let is_given = givens.get(cell).is_some();
        let weights: [f32; 10] = std::array::from_fn(|value| match value {
            0 if is_finished => belief.digit[0] * WRONG_ENTRY,
            0 => belief.digit[0],
            _ if value == right => belief.digit[value] * RIGHT_DIGIT,
            _ if is_given => belief.digit[value] * WRONG_ENTRY * (1.0 - belief.given),
            _ => belief.digit[value] * WRONG_ENTRY,
        });
        let taken = if is_given { right } else { likeliest(&weights) };
        // The rules vouch for a given, but a player may have written anything.
        let is_overruled = !is_given && belief.digit[taken] < 0.5;
        let is_wrong = ![0, right].contains(&taken);
        let is_spoilt =
            is_wrong && (belief.partly_hidden || (hand.entries.contains(cell) && !hand.is_plain(cell, taken)));
        if is_overruled || is_spoilt || weights[taken] < (1.0 - DOUBT) * weights.iter().sum::<f32>() {
            doubtful.insert(cell);
        }
        match Digit::new(taken as u8) {
            Some(digit) if is_given || (taken == right && belief.given > 0.5) => puzzle.set_given(cell, digit),
            Some(digit) => puzzle.set_entry(cell, digit),
            None => {}
        }
    }
    restore_symmetry(&mut puzzle, beliefs, solution);
    if !is_screenshot(cells) {
        demote_strays(&mut puzzle, beliefs);
    }
    (puzzle, doubtful)
}

/// The givens that are seen only in part, unless the others leave them no choice.
fn unconfirmed(beliefs: &[Belief; 81], givens: &Grid) -> CellSet {
    /// A digit that matches the rest of the print this well is as good as whole.
    const PLAIN: f32 = 0.99;
    let is_partial = |given: &Candidate| {
        let belief = &beliefs[given.cell.index()];
        belief.partly_hidden && belief.digit[usize::from(given.digit.get())] < PLAIN
    };
    let partial: CellSet = givens.digits().filter(is_partial).map(|given| given.cell).collect();
    let mut whole = *givens;
    partial.iter().for_each(|cell| whole.set(cell, None));
    if partial.is_empty() || solve(&whole).unique().is_some() { CellSet::EMPTY } else { partial }
}

/// The puzzle and its doubtful cells, with no solution to lean on. The standard of doubt is stricter.
fn at_first_sight(beliefs: &[Belief; 81], givens: &Grid) -> (Puzzle, CellSet) {
    let mut puzzle = Puzzle::new(*givens);
    let mut doubtful = CellSet::EMPTY;
    for (cell, belief) in Cell::all().zip(beliefs) {
        let seen = Digit::new(likeliest(&belief.digit) as u8);
        let is_left_out = belief.partly_hidden && belief.given > 0.5;
        if let Some(digit) = seen.filter(|_| givens.get(cell).is_none() && !is_left_out) {
            puzzle.set_entry(cell, digit);
        }
        if belief.digit[usize::from(puzzle.position().values()[cell.index()])] < 1.0 - DOUBT / 2.0 {
            doubtful.insert(cell);
        }
    }
    (puzzle, doubtful)
}

/// Where the givens are symmetric but for a cell or two, right entries there are givens that were inked over.
fn restore_symmetry(puzzle: &mut Puzzle, beliefs: &[Belief; 81], solution: &Grid) {
    /// With more gaps than this, the puzzle may simply not be symmetric.
    const MOST_GAPS: usize = 2;
    let givens = puzzle.givens().filled();
    let gaps = half_turned(givens) - givens;
    let is_inked_over = |entry: &Candidate| {
        let [ours, opposite] = [entry.cell.index(), 80 - entry.cell.index()].map(|index| beliefs[index].given);
        gaps.contains(entry.cell)
            && solution.get(entry.cell) == Some(entry.digit)
            && ours * opposite > (1.0 - ours) * (1.0 - opposite)
    };
    let inked_over: Vec<Candidate> = puzzle.entries().digits().filter(is_inked_over).collect();
    if gaps.len() <= MOST_GAPS && inked_over.len() == gaps.len() {
        inked_over.iter().for_each(|given| puzzle.set_given(given.cell, given.digit));
    }
}

/// Where the givens of a grid in play are symmetric but for a few that they can spare, those are neat entries.
fn demote_strays(puzzle: &mut Puzzle, beliefs: &[Belief; 81]) {
    /// With more, the puzzle may simply not be symmetric.
    const MOST_STRAYS: usize = 3;
    /// For each stray. With fewer, handwriting that passes for print is no likelier than a setter's whim.
    const FEWEST_ENTRIES: usize = 4;
    let (givens, mut rest) = (*puzzle.givens(), *puzzle.givens());
    let strays = givens.filled() - half_turned(givens.filled());
    strays.iter().for_each(|cell| rest.set(cell, None));
    if (1..=MOST_STRAYS).contains(&strays.len())
        && puzzle.entries().filled().len() >= FEWEST_ENTRIES * strays.len()
        && !half_turned(strays).iter().any(|cell| beliefs[cell.index()].may_hide_a_clue())
        && solve(&rest).unique().is_some()
    {
        let neat = givens.digits().filter(|given| strays.contains(given.cell));
        neat.for_each(|entry| puzzle.set_entry(entry.cell, entry.digit));
    }
}

fn half_turned(cells: CellSet) -> CellSet {
    cells.iter().map(|cell| Cell::at(80 - cell.index())).collect()
}

/// The entries that repeat a given in their house, if there are more than a player would make. The grid may be
/// misplaced, or its givens and entries mixed up.
fn careless_entries(puzzle: &Puzzle) -> CellSet {
    /// A player overlooks a given now and then, but not this often.
    const TOO_MANY: usize = 5;
    let repeats =
        |entry: &Candidate| entry.cell.peers().iter().any(|peer| puzzle.givens().get(peer) == Some(entry.digit));
    let careless: CellSet = puzzle.entries().digits().filter(repeats).map(|entry| entry.cell).collect();
    if careless.len() >= TOO_MANY { careless } else { CellSet::EMPTY }
}

/// If many entries are wrong, the givens that they would all be right without: the player may have read those better.
fn outvoted_givens(puzzle: &Puzzle, solution: &Grid) -> CellSet {
    /// Two swapped pairs are an ordinary slip, and anything less needs no other explanation.
    const MANY: usize = 4;
    /// A wrong turn that has met no contradiction yet is at odds with more givens than this, and accuses none.
    const MOST_SUSPECTS: usize = 3;
    let position = puzzle.position();
    if (position.differences(solution) & position.filled()).len() < MANY {
        return CellSet::EMPTY;
    }
    let is_in_the_way = |cell: &Cell| {
        let mut without = position;
        without.set(*cell, None);
        first_solution(&without).is_some()
    };
    let suspects: CellSet = puzzle.givens().filled().iter().filter(is_in_the_way).collect();
    if suspects.len() <= MOST_SUSPECTS { suspects } else { CellSet::EMPTY }
}
