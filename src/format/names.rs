//! What the name of a column or of a member says of its value.

/// Best first. Some programs count the `givens` in a column of that name.
const PUZZLES: [&str; 9] = ["puzzle", "quiz", "question", "problem", "grille", "sudoku", "board", "grid", "givens"];
/// Best first: someone's attempt is what `check` is for, rather than the known solution beside it.
const ANSWERS: [&str; 13] = [
    "pred",
    "attempt",
    "entries",
    "guess",
    "response",
    "completion",
    "output",
    "submi",
    "réponse",
    "answer",
    "solution",
    "solved",
    "target",
];
const RULES: [&str; 23] = [
    "regions",
    "jigsaw",
    "cage",
    "cages",
    "killer",
    "killercage",
    "killercages",
    "diagonal",
    "diagonals",
    "windoku",
    "samurai",
    "constraints",
    "extraregion",
    "thermo",
    "thermos",
    "thermometer",
    "thermometers",
    "arrow",
    "arrows",
    "kropki",
    "antiknight",
    "antiking",
    "nonconsecutive",
];

/// How surely the name is a puzzle's, with 0 for the surest.
pub(super) fn puzzle_rank(name: &str) -> Option<usize> {
    let lower = name.trim().to_lowercase();
    let is_about = ["id", "number", "name"].iter().any(|ending| lower.ends_with(ending)) && !lower.ends_with("grid");
    PUZZLES.iter().position(|word| lower.contains(word)).filter(|_| !is_about && answer_rank(name).is_none())
}

/// How surely the name is that of the grid to check, with 0 for the surest.
pub(super) fn answer_rank(name: &str) -> Option<usize> {
    let lower = name.to_lowercase();
    ANSWERS.iter().position(|word| lower.contains(word)).filter(|_| !lower.contains("unsolved"))
}

/// Whether a name of this rank is that of the known solution, and not of someone's attempt.
pub(super) fn is_reference(answer_rank: usize) -> bool {
    ["solution", "solved", "target"].contains(&ANSWERS[answer_rank])
}

/// Whether a member of this name adds a rule to the puzzle beside it.
pub(super) fn is_rule(name: &str) -> bool {
    let letters = || name.bytes().filter(u8::is_ascii_alphabetic).map(|letter| letter.to_ascii_lowercase());
    RULES.iter().any(|rule| letters().eq(rule.bytes()))
}
