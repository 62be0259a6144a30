//! Alternating chains, link by link.

use super::phrases::{Count, Voice, paragraph};
use crate::logic::pattern::{Bond, Chain, Node};
use crate::rules::{Candidate, CellSet, DigitSet};

impl Voice<'_> {
    /// A line for the supposition with the first link, then one for each weak link with the strong one after it.
    pub(super) fn chain(&self, chain: &Chain, eliminate: &[Candidate]) -> String {
        let (first, last) = (chain.nodes[0], chain.nodes[chain.nodes.len() - 1]);
        let mut sentences = vec![say!(self, "step-suppose", claim = self.claim(first, false))];
        for (i, (from, bond, to)) in chain.joints().take(chain.nodes.len() - 1).enumerate() {
            sentences.push(if i % 2 == 0 { self.strong(from, bond, to) } else { self.weak(from, bond, to) });
        }
        let mut lines: Vec<_> = sentences.chunks(2).map(|pair| pair.join(" ")).collect();
        if chain.is_loop() {
            lines.extend(self.closed(chain, eliminate));
        } else if first == last {
            lines.push(say!(self, "step-chain-absurd", claim = self.claim(first, true)));
        } else {
            let id = if first.digit == last.digit { "step-chain-one-digit" } else { "step-chain-ends" };
            lines.push(say!(
                self,
                id,
                first = self.claim(first, true),
                last = self.claim(last, true),
                digit = last.digit,
                unit = self.unit()
            ));
        }
        lines.join("\n")
    }

    fn strong(&self, from: Node, bond: Bond, to: Node) -> String {
        let claim = self.claim(to, true);
        match bond {
            Bond::Cell(_) | Bond::Peers => say!(self, "step-last-candidate", claim = claim),
            Bond::House(house) => say!(self, "step-last-place", claim = claim, digit = to.digit, house = house),
            Bond::Cage(index) => say!(self, "step-sum-needs", claim = claim, cage = self.cage_at(index)),
            Bond::Als(als) => {
                let left = als.digits - DigitSet::of(from.digit);
                say!(self, "step-set-locks", claim = claim, size = Count(left.len()), cells = als.cells, digits = left)
            }
        }
    }

    fn weak(&self, from: Node, bond: Bond, to: Node) -> String {
        let claim = self.claim(to, false);
        match bond {
            Bond::House(house) => say!(self, "step-once-a-house", claim = claim, digit = to.digit, house = house),
            Bond::Peers => match self.cage_holding(from.cells | to.cells) {
                Some(cage) => say!(self, "step-once-a-house", claim = claim, digit = to.digit, house = cage),
                None => say!(
                    self,
                    "step-once-among-peers",
                    claim = claim,
                    count = to.cells.len(),
                    cells = from.cells,
                    unit = self.unit()
                ),
            },
            Bond::Cage(index) => {
                let digits: DigitSet = [from.digit, to.digit].into_iter().collect();
                say!(self, "step-sum-parts", claim = claim, cage = self.cage_at(index), digits = digits)
            }
            _ => say!(self, "step-once-a-cell", claim = claim),
        }
    }

    /// What a loop shows, for those of its links that eliminate something.
    fn closed(&self, chain: &Chain, eliminate: &[Candidate]) -> Vec<String> {
        let (first, last) = (chain.nodes[0], chain.nodes[chain.nodes.len() - 1]);
        let mut lines = vec![say!(self, "step-loop", first = self.claim(first, true), last = self.claim(last, true))];
        let acts = |Node { digit, cells }| {
            eliminate.iter().any(|gone| gone.digit == digit && self.position.seeing(cells).contains(gone.cell))
        };
        for (i, (from, bond, to)) in chain.joints().enumerate() {
            let both = Node { cells: from.cells | to.cells, ..from };
            let claims = match bond {
                Bond::Als(als) => {
                    let kept = als.digits - DigitSet::of(from.digit) - DigitSet::of(to.digit);
                    let nodes = kept.iter().map(|digit| Node { digit, cells: als.cells & self.position.places(digit) });
                    nodes.filter(|&node| acts(node)).map(|node| self.claim(node, true)).collect()
                }
                Bond::House(_) | Bond::Peers if i % 2 == 1 && acts(both) => vec![self.claim(both, true)],
                Bond::Cell(cell) if i % 2 == 1 && eliminate.iter().any(|gone| gone.cell == cell) => {
                    vec![
                        self.any_of(
                            &self.position.select(CellSet::of(cell), [from.digit, to.digit].into_iter().collect()),
                        ),
                    ]
                }
                Bond::Cage(_) if i % 2 == 1 && eliminate.iter().any(|gone| both.cells.contains(gone.cell)) => {
                    vec![say!(self, "step-or", first = self.claim(from, true), second = self.claim(to, true))]
                }
                _ => Vec::new(),
            };
            lines.extend(claims.into_iter().map(|claim| paragraph([say!(self, "step-either-way", claim = claim)])));
        }
        lines
    }
}
