//! A rating on the Richter scale, and the data behind it.

use std::fmt;

use crate::{Candidate, House};

/// A rating on the Richter scale, with the data behind it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Richter {
    /// η, or nothing if fewer than two trajectories were solved.
    pub eta: Option<f64>,
    /// The foot of the 95% interval. Without an η, it is a lower bound.
    pub low: f64,
    /// The top of the 95% interval.
    pub high: Option<f64>,
    /// The band of η, or else of the lower bound.
    pub band: Band,
    /// How many trajectories were followed to a solution or to [`Richter::HORIZON`].
    pub trajectories: u64,
    /// When those that were solved were solved, in rising order. This gives the survival curve.
    pub solve_times: Vec<f64>,
    /// The exponential decay that gives η.
    pub fit: Option<Fit>,
    /// The variables of the puzzle's formula.
    pub variables: usize,
    /// The clauses of the puzzle's formula.
    pub clauses: usize,
    /// One trajectory: the last to be solved of the first few, if any was.
    pub trace: Trace,
}

impl Richter {
    /// The time, in the units of the equations, at which an unsolved trajectory is given up.
    pub const HORIZON: f64 = 150.0;

    /// How many trajectories were solved.
    pub fn solved(&self) -> u64 {
        self.solve_times.len() as u64
    }

    /// Whether too few trajectories were solved for the interval to be trusted.
    pub fn is_provisional(&self) -> bool {
        self.solved() < 10
    }
}

/// The published bands of the scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Band {
    /// η up to 1.
    Easy,
    /// η up to 2.
    Medium,
    /// η up to 3.
    Hard,
    /// η above 3.
    UltraHard,
}

impl Band {
    /// Every band, easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::UltraHard];

    /// The name used in records, such as `ultra-hard`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::UltraHard => "ultra-hard",
        }
    }

    /// The band with this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|band| band.id() == id)
    }

    pub(super) fn of(eta: f64) -> Self {
        match eta {
            ..=1.0 => Self::Easy,
            ..=2.0 => Self::Medium,
            ..=3.0 => Self::Hard,
            _ => Self::UltraHard,
        }
    }
}

impl fmt::Display for Band {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// The share of trajectories still unsolved at time t is about `surviving · exp(−escape_rate · (t − from))`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fit {
    /// The start of the fit: the median time of the solved trajectories.
    pub from: f64,
    /// The share still unsolved then.
    pub surviving: f64,
    /// κ, of which η is −log₁₀.
    pub escape_rate: f64,
}

/// The course of one trajectory, for the candidates of one box.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Trace {
    /// The box that has most candidates.
    pub house: House,
    /// Its candidates.
    pub candidates: Vec<Candidate>,
    /// Their values as time went on.
    pub samples: Vec<Sample>,
    /// Whether the trajectory ended in the solution.
    pub solved: bool,
}

/// A moment of a [`Trace`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sample {
    /// The time, in the units of the equations.
    pub time: f64,
    /// For each candidate, from −1 (false) to 1 (true).
    pub spins: Vec<f32>,
}
