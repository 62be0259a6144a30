//! The kinds of error that records give, for every module that can fail.

use std::fmt;

macro_rules! error_kinds {
    ($($(#[$doc:meta])+ $kind:ident = $id:literal,)+) => {
        /// Why a record has no result.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum ErrorKind {
            $($(#[$doc])+ $kind,)+
        }

        impl ErrorKind {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$kind),+];

            /// The word that records use, such as `no-grid`.
            pub const fn id(self) -> &'static str {
                match self {
                    $(Self::$kind => $id,)+
                }
            }
        }
    };
}

error_kinds! {
    /// There is no such file; over HTTP, no such command or address.
    NotFound = "not-found",
    /// The file cannot be opened or read.
    Unreadable = "unreadable",
    /// A text holds no puzzle.
    NoPuzzle = "no-puzzle",
    /// A text holds a puzzle that cannot be read for certain.
    BadPuzzle = "bad-puzzle",
    /// A picture holds no Sudoku.
    NoGrid = "no-grid",
    /// The puzzle is not of a size that was asked for.
    OtherSize = "other-size",
    /// The puzzle has a rule that is not played.
    UnsupportedRule = "unsupported-rule",
    /// The file is cut short or corrupt.
    Damaged = "damaged",
    /// The file is of a kind that is not read.
    Unsupported = "unsupported",
    /// The input, or the answer, is over a limit on size.
    TooLarge = "too-large",
    /// The input holds more puzzles than one request may.
    TooManyPuzzles = "too-many-puzzles",
    /// The work was cancelled, or ran out of time.
    Stopped = "stopped",
    /// `generate` made fewer puzzles than asked for.
    Unmet = "unmet",
    /// A bug.
    Internal = "internal",
    /// Over HTTP: a wrong option or value.
    BadOption = "bad-option",
    /// Over HTTP: a form, or a body cut short.
    BadUpload = "bad-upload",
    /// Over HTTP: the body stalled.
    SlowUpload = "slow-upload",
    /// Over HTTP: the request came from another site.
    OtherSite = "other-site",
    /// Over HTTP: the server does not answer to the name that was used.
    UnknownHost = "unknown-host",
    /// Over HTTP: the address takes another method.
    WrongMethod = "wrong-method",
    /// Over HTTP: the server has no room for the request now.
    Busy = "busy",
}

impl fmt::Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
