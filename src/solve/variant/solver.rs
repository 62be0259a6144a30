//! The exact solver's face for any rules, and its choice of engine.

use std::fmt;
use std::ops::ControlFlow;

use crate::rules::{Grid, Puzzle, Rules};
use crate::solve::engine::Engine;
use crate::solve::general::{GeneralSearch, Query};
use crate::{Control, Stopped};

/// Takes each solution, as the value at each place of its text.
type VisitValues<'a> = &'a mut dyn FnMut(&[u8]) -> ControlFlow<()>;

/// Whether a puzzle has no, one or several solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// No way to fill the grid obeys the rules.
    Unsolvable,
    /// The only solution.
    Unique(Grid),
    /// One of several solutions.
    Multiple(Grid),
}

impl Outcome {
    /// The solution, if it is the only one.
    pub fn unique(self) -> Option<Grid> {
        match self {
            Self::Unique(solution) => Some(solution),
            _ => None,
        }
    }
}

/// The solutions found for one puzzle, up to a limit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    count: u64,
    first: Option<Grid>,
}

impl Tally {
    /// The number of solutions, or the limit if there are at least that many.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The first solution, which depends on nothing but the puzzle.
    pub fn solution(&self) -> Option<&Grid> {
        self.first.as_ref()
    }

    /// What it shows, if its limit was at least two.
    pub fn outcome(self) -> Outcome {
        match self.first {
            None => Outcome::Unsolvable,
            Some(solution) if self.count == 1 => Outcome::Unique(solution),
            Some(solution) => Outcome::Multiple(solution),
        }
    }
}

/// Solves a grid under any rules, and checks that no other solution exists.
///
/// ```
/// use sudokulens::Control;
/// use sudokulens::variant::{Grid, Rules, solve};
///
/// let rules = Rules::sized(4)?.with_diagonals();
/// let solution = solve(&rules, &Grid::parse(&rules, "1230 0000 0000 0003")?, &Control::new())?.unique();
/// assert_eq!(solution, Some(Grid::parse(&rules, "1234 3412 4321 2143")?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(rules: &Rules, grid: &Grid, control: &Control) -> Result<Outcome, Stopped> {
    Ok(Solver::new(rules).tally(grid, 2, control)?.outcome())
}

/// The exact solver for one set of rules. It keeps what it derives from them, so it pays to use it again.
///
/// A limit of 1 finds a solution, 2 also checks that it is the only one, and more counts them. A grid made for another
/// board has no solution.
pub struct Solver {
    rules: Rules,
    general: GeneralSearch,
    /// The digits to which each cell is held, if pencil marks are among the clues.
    allowed: Option<Vec<u16>>,
}

impl Solver {
    /// A solver for these rules.
    pub fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), general: GeneralSearch::new(rules), allowed: None }
    }

    /// A solver for a puzzle's rules that gives each marked cell one of its pencil marks, as a Sukaku demands.
    pub fn within_marks(puzzle: &Puzzle) -> Self {
        let rules = puzzle.rules();
        let marks = |index| rules.cell(index).map(|cell| puzzle.marks(cell)).filter(|marks| !marks.is_empty());
        let allowed =
            (0..usize::from(rules.side()).pow(2)).map(|index| marks(index).map_or(u16::MAX, |marks| marks.bits()));
        Self { allowed: Some(allowed.collect()), ..Self::new(rules) }
    }

    /// Its rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Finds up to `limit` solutions of a grid.
    pub fn tally(&mut self, grid: &Grid, limit: u64, control: &Control) -> Result<Tally, Stopped> {
        if let Some(classic) = self.as_classic(grid) {
            let tally = crate::solve::solver::Solver::new().tally(&classic, limit, control)?;
            return Ok(Tally { count: tally.count(), first: tally.solution().map(|&solution| solution.into()) });
        }
        self.tally_within(&self.candidates(grid), limit, control)
    }

    /// Counts solutions up to `limit`, which is not zero. If the work is stopped, `count` is left with a lower bound.
    pub(crate) fn count_so_far(
        &mut self,
        grid: &Grid,
        limit: u64,
        control: &Control,
        count: &mut u64,
    ) -> Result<(), Stopped> {
        if let Some(classic) = self.as_classic(grid) {
            let mut tally = crate::solve::tally::Tally::NONE;
            let ended = crate::solve::solver::Solver::new().tally_so_far(&classic, limit, control, &mut tally);
            *count = tally.count();
            return ended;
        }
        let candidates = self.candidates(grid);
        let mut visit = |_: &[u16]| {
            *count += 1;
            if *count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        self.general.run(Query::new(&candidates), control, &mut visit).map(drop)
    }

    /// Calls `visit` with each solution in turn, until it breaks. The order depends on nothing but the puzzle.
    pub fn for_each_solution(
        &mut self,
        grid: &Grid,
        control: &Control,
        mut visit: impl FnMut(&Grid) -> ControlFlow<()>,
    ) -> Result<(), Stopped> {
        let rules = self.rules.clone();
        let mut visit =
            |values: &[u8]| Grid::from_values(&rules, values).map_or(ControlFlow::Break(()), |grid| visit(&grid));
        self.for_each_values(grid, control, &mut visit)
    }

    /// The same, without making a grid of each.
    pub(crate) fn for_each_values(
        &mut self,
        grid: &Grid,
        control: &Control,
        visit: VisitValues,
    ) -> Result<(), Stopped> {
        if let Some(classic) = self.as_classic(grid) {
            return Engine::fastest().search(&classic, control, &mut |solution| visit(solution.values()));
        }
        let candidates = self.candidates(grid);
        self.general.run(Query::new(&candidates), control, &mut |bits| visit(&values_of(&self.rules, bits))).map(drop)
    }

    fn as_classic(&self, grid: &Grid) -> Option<crate::Grid> {
        (self.allowed.is_none() && self.rules.plays_as_classic()).then(|| grid.classic())?
    }

    fn candidates(&self, grid: &Grid) -> Vec<u16> {
        let mut candidates = bits_of(&self.rules, grid);
        candidates.iter_mut().zip(self.allowed.iter().flatten()).for_each(|(digits, allowed)| *digits &= allowed);
        candidates
    }

    fn tally_within(&mut self, candidates: &[u16], limit: u64, control: &Control) -> Result<Tally, Stopped> {
        let mut tally = Tally::default();
        if limit > 0 {
            self.general.run(Query::new(candidates), control, &mut |bits| {
                if tally.count == 0 {
                    tally.first = Some(grid_of(&self.rules, bits));
                }
                tally.count += 1;
                if tally.count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            })?;
        }
        Ok(tally)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("rules", &self.rules).finish_non_exhaustive()
    }
}

/// A grid as the candidates of a [`Query`]. One for another board leaves no candidate anywhere.
pub(crate) fn bits_of(rules: &Rules, grid: &Grid) -> Vec<u16> {
    if grid.fit(rules).is_err() {
        return vec![0; usize::from(rules.side()).pow(2)];
    }
    let all = rules.digits().bits();
    let mut bits: Vec<u16> = grid.values().map(|value| if value == 0 { all } else { 1 << (value - 1) }).collect();
    if rules.is_samurai() {
        bits.iter_mut().enumerate().filter(|(index, _)| rules.cell(*index).is_none()).for_each(|(_, bits)| *bits = 1);
    }
    bits
}

/// The grid of the cells that have one candidate.
pub(crate) fn grid_of(rules: &Rules, bits: &[u16]) -> Grid {
    Grid::from_values(rules, &values_of(rules, bits)).unwrap_or_else(|_| Grid::empty(rules))
}

fn values_of(rules: &Rules, bits: &[u16]) -> Vec<u8> {
    let value = |&bits: &u16| if bits & bits.wrapping_sub(1) == 0 { bits.trailing_zeros() as u8 + 1 } else { 0 };
    let mut values: Vec<u8> = bits.iter().map(value).collect();
    if rules.is_samurai() {
        values
            .iter_mut()
            .enumerate()
            .filter(|(index, _)| rules.cell(*index).is_none())
            .for_each(|(_, value)| *value = 0);
    }
    values
}
