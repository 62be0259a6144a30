//! Eureka notation, in which forums write chains: `=` is a strong link and `-` a weak one.

use super::forcing::{Argument, Branch, Proof, Reason};
use super::pattern::{Bond, Chain, Node, Pattern};
use super::ruled::Position;
use super::step::Step;
use crate::rules::{Candidate, Cell, CellSet, Digit, DigitSet};

impl Step {
    /// The step in Eureka notation, given the position before it, if it is a chain or a wing.
    pub fn notation(&self, position: &Position) -> Option<String> {
        let eureka = Eureka(position);
        let argument = match &self.pattern {
            Pattern::Chain(chain) => eureka.chain(chain),
            &Pattern::Wing { pivot, pincers, digit } => eureka.wing(pivot, pincers, digit)?,
            Pattern::RemotePair { digits, cells } => {
                let turns = cells.iter().zip(digits.iter().collect::<Vec<_>>().into_iter().cycle());
                joined(turns.map(|(&cell, off)| eureka.set(CellSet::of(cell), off, None)), " - ")
            }
            Pattern::DeathBlossom { stem, digit, petals } => {
                let petals = petals.iter().map(|&(lost, petal)| {
                    format!(
                        "{} - {}",
                        eureka.one(Candidate::new(*stem, lost)),
                        eureka.set(petal.cells, lost, Some(*digit))
                    )
                });
                joined(petals, " || ")
            }
            Pattern::Forcing(proof) => eureka.proof(proof)?,
            _ => return None,
        };
        let effects = [eureka.effects(&self.place, "="), eureka.effects(&self.eliminate, "<>")].concat();
        Some(format!("{argument} => {}", effects.join(", ")))
    }
}

fn joined(parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    parts.into_iter().collect::<Vec<_>>().join(separator)
}

struct Eureka<'a>(&'a Position);

impl Eureka<'_> {
    fn symbols(&self, digits: impl IntoIterator<Item = Digit>) -> String {
        digits.into_iter().map(|digit| self.0.rules().symbol(digit)).collect()
    }

    /// `r1c23` and `r12c3`, where single figures leave no doubt.
    fn cells(&self, cells: CellSet) -> String {
        let cells: Vec<Cell> = cells.iter().collect();
        let figures = |part: &[Cell], of: fn(Cell) -> u8| joined(part.iter().map(|&cell| of(cell).to_string()), "");
        if self.0.rules().cells().iter().any(|cell| cell.row() > 9) {
            joined(cells.iter().map(Cell::to_string), ",")
        } else if let Some(first) =
            cells.first().filter(|first| cells.iter().all(|cell| cell.column() == first.column()))
        {
            format!("r{}c{}", figures(&cells, Cell::row), first.column())
        } else {
            let rows = cells.chunk_by(|a, b| a.row() == b.row());
            joined(rows.map(|row| format!("r{}c{}", row[0].row(), figures(row, Cell::column))), ",")
        }
    }

    fn node(&self, Node { digit, cells }: Node) -> String {
        format!("({}){}", self.symbols([digit]), self.cells(cells))
    }

    fn one(&self, Candidate { cell, digit }: Candidate) -> String {
        self.node(Node { digit, cells: CellSet::of(cell) })
    }

    /// Without `off`, the cells hold all their other digits. The one that the chain goes on with comes last.
    fn set(&self, cells: CellSet, off: Digit, on: Option<Digit>) -> String {
        let others = self.0.candidates_in(cells) - DigitSet::of(off) - on.into_iter().collect();
        format!("({}={}){}", self.symbols([off]), self.symbols(others.iter().chain(on)), self.cells(cells))
    }

    fn chain(&self, chain: &Chain) -> String {
        let strong = chain.joints().step_by(2).map(|(from, bond, to)| match bond {
            Bond::Cell(cell) => self.set(CellSet::of(cell), from.digit, Some(to.digit)),
            Bond::Als(als) => self.set(als.cells, from.digit, Some(to.digit)),
            _ => format!("{} = {}", self.node(from), self.node(to)),
        });
        joined(strong.chain(chain.is_loop().then(|| "loop".to_owned())), " - ")
    }

    fn wing(&self, pivot: Cell, pincers: [Cell; 2], digit: Digit) -> Option<String> {
        let [first, second] = pincers.map(|cell| (self.0.candidates(cell) - DigitSet::of(digit)).only());
        let [start, middle, end] = [pincers[0], pivot, pincers[1]].map(CellSet::of);
        let mut links = vec![self.set(start, digit, first)];
        if self.0.candidates(pivot).contains(digit) {
            links.push(self.set(middle | end, first?, Some(digit)));
        } else {
            links.extend([self.set(middle, first?, second), self.set(end, second?, Some(digit))]);
        }
        Some(links.join(" - "))
    }

    /// Patterns, sums and nested arguments along the way have no notation.
    fn proof(&self, proof: &Proof) -> Option<String> {
        let is_plain =
            |reason: &Reason| !matches!(reason, Reason::Confined { .. } | Reason::Sum(_) | Reason::Nested(_));
        let denied = if let Argument::Contradiction(index) = proof.argument { Some(index) } else { None };
        let branches = proof.branches.iter().map(|branch| self.branch(branch, denied));
        proof.branches.iter().flatten().all(|inference| is_plain(&inference.reason)).then(|| joined(branches, " || "))
    }

    /// The line to the last inference, then the side lines that it draws on, each from a node already written.
    /// A star marks a node that needs a side line.
    fn branch(&self, branch: &Branch, denied: Option<usize>) -> String {
        let mut written = vec![false; branch.len()];
        let mut ends: Vec<usize> = denied.into_iter().chain(branch.len().checked_sub(1)).collect();
        let mut lines = Vec::new();
        while let Some(mut index) = ends.pop() {
            let mut line = String::new();
            while let Some((&previous, sides)) = branch[index].premises.split_first().filter(|_| !written[index]) {
                let (fact, star) = (branch[index].fact, if sides.is_empty() { "" } else { "*" });
                line = format!(" {} {}{star}{line}", if fact.holds { '=' } else { '-' }, self.one(fact.candidate));
                ends.splice(0..0, sides.iter().copied());
                written[index] = true;
                index = previous;
            }
            lines.extend((!line.is_empty()).then(|| self.one(branch[index].fact.candidate) + &line));
        }
        if lines.is_empty() {
            joined(branch.iter().map(|only| self.one(only.fact.candidate)), "")
        } else {
            lines.join(" & ")
        }
    }

    fn effects(&self, candidates: &[Candidate], sign: &str) -> Vec<String> {
        let digits: DigitSet = candidates.iter().map(|one| one.digit).collect();
        let cells_of = |digit| candidates.iter().filter(|one| one.digit == digit).map(|one| one.cell).collect();
        digits.iter().map(|digit| format!("{}{sign}{}", self.cells(cells_of(digit)), self.symbols([digit]))).collect()
    }
}
