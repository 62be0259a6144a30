//! Forcing chains, an inference a line.

use super::phrases::{Either, Voice};
use crate::logic::forcing::{Argument, Branch, Fact, Group, Inference, Proof, Reason};
use crate::{CellSet, DigitSet, House};

const INDENT: &str = "  ";

impl Voice<'_> {
    pub(super) fn proof(&self, proof: &Proof) -> Vec<String> {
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
        for inference in branch {
            lines.push(self.inference(branch, inference));
            if let Reason::Nested(proof) = &inference.reason {
                lines.extend(self.proof(proof).into_iter().map(|line| format!("{INDENT}{line}")));
            }
        }
        lines
    }

    fn inference(&self, branch: &Branch, Inference { fact, reason, premises }: &Inference) -> String {
        let claim = self.fact(*fact);
        // An exclusion has one premise, which may lie far back, so its sentence names it.
        let cause = premises.first().map_or(fact.candidate, |&premise| branch[premise].fact.candidate);
        match *reason {
            Reason::Assumed => say!(self, "step-suppose", claim = claim),
            Reason::Excluded(Group::Cell(_)) => say!(self, "step-cell-taken", claim = claim, digit = cause.digit),
            Reason::Excluded(Group::House(house, digit)) => {
                say!(self, "step-digit-taken", claim = claim, house = house, digit = digit, cell = cause.cell)
            }
            Reason::Last(Group::Cell(_)) => say!(self, "step-last-candidate", claim = claim),
            Reason::Last(Group::House(house, digit)) => {
                say!(self, "step-last-place", claim = claim, digit = digit, house = house)
            }
            Reason::Confined { ref base, ref cover, .. } => self.confined(claim, Parts::of(base), Parts::of(cover)),
            Reason::Nested(_) => say!(self, "step-nested", claim = claim),
        }
    }

    fn confined(&self, claim: String, base: Parts, cover: Parts) -> String {
        if !base.cells.is_empty() {
            say!(self, "step-confined-cells", claim = claim, cells = base.cells, digits = cover.digits)
        } else if !cover.cells.is_empty() {
            say!(
                self,
                "step-confined-digits",
                claim = claim,
                house = &base.houses[..],
                digits = base.digits,
                cells = cover.cells
            )
        } else {
            say!(
                self,
                "step-confined-places",
                claim = claim,
                digit = base.digits,
                base = &base.houses[..],
                cover = &cover.houses[..]
            )
        }
    }

    fn fact(&self, fact: Fact) -> String {
        self.claim_of(fact.candidate, fact.holds)
    }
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
