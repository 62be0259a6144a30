use std::fmt;
use std::str::FromStr;

use super::option_error::OptionError;

/// What to do with a puzzle. These are the command line's commands, and parse from their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Command {
    /// Solves.
    Solve,
    /// Gives the puzzle as read, unsolved.
    Read,
    /// Counts solutions.
    Count,
    /// Gives every step from the position to the end.
    Explain,
    /// Gives the next step from the position.
    Hint,
    /// Finds the player's mistakes.
    Check,
    /// Rates the difficulty.
    Rate,
    /// Makes new puzzles. It takes no input.
    Generate,
    /// Gives the least form of a classic puzzle under Sudoku's symmetries.
    Canonical,
    /// Keeps the puzzles that meet the options' conditions. The others have no record.
    Filter,
    /// Takes out the givens that a puzzle can spare.
    Minimise,
    /// Gives the digits that each empty cell has in some solution.
    Candidates,
}

impl Command {
    pub(crate) const ALL: &[Self] = &[
        Self::Solve,
        Self::Read,
        Self::Count,
        Self::Explain,
        Self::Hint,
        Self::Check,
        Self::Rate,
        Self::Canonical,
        Self::Filter,
        Self::Minimise,
        Self::Candidates,
        Self::Generate,
    ];
    /// Those that take an input: all but the last.
    pub(crate) const READING: &[Self] = Self::ALL.split_at(Self::ALL.len() - 1).0;

    /// The command's name, such as `solve`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solve => "solve",
            Self::Read => "read",
            Self::Count => "count",
            Self::Explain => "explain",
            Self::Hint => "hint",
            Self::Check => "check",
            Self::Rate => "rate",
            Self::Generate => "generate",
            Self::Canonical => "canonical",
            Self::Filter => "filter",
            Self::Minimise => "minimise",
            Self::Candidates => "candidates",
        }
    }
}

impl FromStr for Command {
    type Err = OptionError;

    fn from_str(name: &str) -> Result<Self, OptionError> {
        let all = Self::ALL.iter().copied();
        all.clone()
            .find(|known| known.name() == name)
            .ok_or_else(|| OptionError::unknown_command(name, all.map(Self::name)))
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
