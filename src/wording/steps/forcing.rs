//! Forcing chains: each line rules some candidates out, and ends on the digit that this forces.

use super::phrases::{Either, Voice};
use crate::logic::forcing::{Argument, Branch, Fact, Group, Inference, Proof, Reason};
use crate::logic::pattern::Node;
use crate::logic::sums::Sum;
use crate::rules::{Candidate, CellSet, DigitSet, House};

const INDENT: &str = "  ";

impl Voice<'_> {
    /// The sums that the chain uses and the puzzle does not print are worked out first.
    pub(super) fn forcing(&self, proof: &Proof) -> String {
        let mut sums = Vec::new();
        gather_sums(proof, &mut sums);
        let working = sums.into_iter().flat_map(|sum| self.working_unless_printed(sum));
        working.chain(self.proof(proof)).collect::<Vec<_>>().join("\n")
    }

    fn proof(&self, proof: &Proof) -> Vec<String> {
        let conclusion = self.fact(proof.conclusion);
        let cases = || proof.branches.iter().filter_map(|branch| Some(branch.first()?.fact.candidate));
        let opening = match proof.argument {
            Argument::Contradiction(denied) => {
                return proof.branches.iter().flat_map(|branch| self.refutation(branch, denied)).collect();
            }
            Argument::EitherWay(candidate) => say!(self, "step-either-case", claim = self.claim_of(candidate, true)),
            Argument::EachOf(Group::Cell(cell)) => {
                let digits: DigitSet = cases().map(|case| case.digit).collect();
                say!(self, "step-options", cell = cell, digits = Either(digits))
            }
            Argument::EachOf(Group::House(house, digit)) => {
                let cells: CellSet = cases().map(|case| case.cell).collect();
                say!(self, "step-places", house = house, digit = digit, cells = Either(cells))
            }
        };
        let mut lines = vec![opening];
        for branch in &proof.branches {
            let indented = self.branch(branch).into_iter().enumerate();
            lines.extend(indented.map(|(i, line)| if i == 0 { line } else { format!("{INDENT}{line}") }));
        }
        lines.push(say!(self, "step-every-case", count = proof.branches.len(), claim = conclusion));
        lines
    }

    fn refutation(&self, branch: &Branch, denied: usize) -> Vec<String> {
        let id = if denied == 0 { "step-denies-supposition" } else { "step-denies-earlier" };
        let mut lines = self.branch(branch);
        lines.push(say!(self, id, claim = self.fact(branch[denied].fact)));
        lines
    }

    fn branch(&self, branch: &Branch) -> Vec<String> {
        let mut lines = Vec::new();
        let ends_line = |inference: &Inference| {
            !matches!(inference.reason, Reason::Excluded(_) | Reason::Caged | Reason::Confined { .. } | Reason::Sum(_))
        };
        for line in branch.split_inclusive(ends_line) {
            let sentences = gathered(line).into_iter().enumerate().map(|(i, gathered)| {
                self.inference(branch, &gathered, say!(self, if i == 0 { "step-so" } else { "step-also" }))
            });
            lines.push(sentences.collect::<Vec<_>>().join(" "));
            if let Some(Inference { reason: Reason::Nested(proof), .. }) = line.last() {
                lines.extend(self.proof(proof).into_iter().map(|line| format!("{INDENT}{line}")));
            }
        }
        lines
    }

    /// `opening` leads into a sentence that rules candidates out.
    fn inference(&self, branch: &Branch, &Gathered { first, cells, digits }: &Gathered, opening: String) -> String {
        let Inference { fact, reason, premises } = first;
        let claim = match digits.only() {
            Some(digit) => self.claim(Node { digit, cells }, fact.holds),
            None => self.is_neither(fact.candidate.cell, digits),
        };
        // An exclusion has one premise, which may lie far back, so its sentence names it.
        let Candidate { cell, digit } = premises.first().map_or(fact, |&premise| &branch[premise].fact).candidate;
        match *reason {
            Reason::Assumed => say!(self, "step-suppose", claim = claim),
            Reason::Excluded(Group::Cell(_)) => {
                say!(self, "step-cell-taken", opening = opening, claim = claim, digit = digit)
            }
            Reason::Excluded(Group::House(house, _)) => {
                say!(
                    self,
                    "step-digit-taken",
                    opening = opening,
                    claim = claim,
                    house = house,
                    digit = digit,
                    cell = cell
                )
            }
            Reason::Caged => match self.cage_holding(cells | CellSet::of(cell)) {
                Some(cage) => say!(
                    self,
                    "step-digit-taken",
                    opening = opening,
                    claim = claim,
                    house = cage,
                    digit = digit,
                    cell = cell
                ),
                None => say!(self, "step-digit-caged", opening = opening, claim = claim, digit = digit, cell = cell),
            },
            Reason::Last(Group::Cell(_)) => say!(self, "step-last-candidate", claim = claim),
            Reason::Last(Group::House(house, digit)) => {
                say!(self, "step-last-place", claim = claim, digit = digit, house = house)
            }
            Reason::Confined { ref base, ref cover, .. } => {
                self.confined(opening, claim, Parts::of(base), Parts::of(cover))
            }
            Reason::Sum(ref sum) => say!(self, "step-sum-bars", opening = opening, claim = claim, sum = self.sum(sum)),
            Reason::Nested(_) => say!(self, "step-nested", claim = claim),
        }
    }

    fn confined(&self, opening: String, claim: String, base: Parts, cover: Parts) -> String {
        let (houses, digits) = (&base.houses[..], base.digits);
        if !base.cells.is_empty() {
            say!(
                self,
                "step-confined-cells",
                opening = opening,
                claim = claim,
                cells = base.cells,
                digits = cover.digits
            )
        } else if !cover.cells.is_empty() {
            let cells = cover.cells;
            say!(
                self,
                "step-confined-digits",
                opening = opening,
                claim = claim,
                house = houses,
                digits = digits,
                cells = cells
            )
        } else {
            let cover = &cover.houses[..];
            say!(
                self,
                "step-confined-places",
                opening = opening,
                claim = claim,
                digit = digits,
                base = houses,
                cover = cover
            )
        }
    }

    fn fact(&self, fact: Fact) -> String {
        self.claim_of(fact.candidate, fact.holds)
    }
}

fn gather_sums<'a>(proof: &'a Proof, sums: &mut Vec<&'a Sum>) {
    for inference in proof.branches.iter().flatten() {
        match &inference.reason {
            Reason::Sum(sum) if !sums.contains(&&**sum) => sums.push(sum),
            Reason::Nested(inner) => gather_sums(inner, sums),
            _ => {}
        }
    }
}

/// Inferences with the same grounds, about one digit or one cell, which a single sentence can give.
struct Gathered<'a> {
    first: &'a Inference,
    cells: CellSet,
    digits: DigitSet,
}

fn gathered(inferences: &[Inference]) -> Vec<Gathered<'_>> {
    let mut all: Vec<Gathered> = Vec::new();
    for inference in inferences {
        let (cells, digits) =
            (CellSet::of(inference.fact.candidate.cell), DigitSet::of(inference.fact.candidate.digit));
        let alike = |other: &&mut Gathered| {
            (&other.first.reason, &other.first.premises) == (&inference.reason, &inference.premises)
                && (other.cells == cells || other.digits == digits)
        };
        match all.iter_mut().find(alike) {
            Some(other) => (other.cells, other.digits) = (other.cells | cells, other.digits | digits),
            None => all.push(Gathered { first: inference, cells, digits }),
        }
    }
    all
}

/// All that some groups name.
#[derive(Default)]
struct Parts {
    cells: CellSet,
    digits: DigitSet,
    houses: Vec<House>,
}

impl Parts {
    fn of(groups: &[Group]) -> Self {
        let mut parts = Self::default();
        for &group in groups {
            match group {
                Group::Cell(cell) => parts.cells.insert(cell),
                Group::House(house, digit) => {
                    parts.digits.insert(digit);
                    parts.houses.push(house);
                }
            }
        }
        parts.houses.dedup();
        parts
    }
}
