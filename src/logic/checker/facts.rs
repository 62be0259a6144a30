//! The clauses that a position gives to each part of a pattern.

use super::clauses::{Checked, Clause, clash, require, ways};
use super::sums::Equation;
use crate::logic::pattern::{Bond, Chain, Colouring, Deadly, Escape, Fish, Leftovers, Node, Shape, Subset, Verdict};
use crate::logic::ruled::Position;
use crate::logic::step::Step;
use crate::rules::{Candidate, Cell, CellSet, Digit, DigitSet, House};

/// The position, asked only for its digits and each cell's candidates.
pub(super) struct Facts<'a>(pub(super) &'a Position);

impl Facts<'_> {
    pub(super) fn sees(&self, a: Cell, b: Cell) -> bool {
        self.0.rules().peers(a).contains(b)
    }

    pub(super) fn places(&self, digit: Digit, house: House) -> CellSet {
        self.0.cells_of(house).iter().filter(|&cell| self.0.candidates(cell).contains(digit)).collect()
    }

    fn is_placed(&self, digit: Digit, house: House) -> bool {
        self.0.cells_of(house).iter().any(|cell| self.0.grid().get(cell) == Some(digit))
    }

    /// Each of these cells holds one of its candidates.
    pub(super) fn cells(&self, cells: impl IntoIterator<Item = Cell>) -> Checked<Vec<Clause>> {
        let clause = |cell| {
            require(self.0.grid().get(cell).is_none(), "a cell is already filled")?;
            Ok(self.0.candidates(cell).iter().map(|digit| Candidate::new(cell, digit)).collect())
        };
        cells.into_iter().map(clause).collect()
    }

    /// Each of these houses holds each of these digits in one of its places.
    pub(super) fn houses(
        &self,
        houses: impl IntoIterator<Item = House>,
        digits: impl IntoIterator<Item = Digit> + Copy,
    ) -> Checked<Vec<Clause>> {
        let clause = |(house, digit)| {
            require(!self.is_placed(digit, house), "a digit is already placed")?;
            Ok(self.places(digit, house).iter().map(|cell| Candidate::new(cell, digit)).collect())
        };
        houses.into_iter().flat_map(|house| digits.into_iter().map(move |digit| (house, digit))).map(clause).collect()
    }

    /// The cell holds a digit that none of its `houses` has yet.
    pub(super) fn unlike_digits_in(&self, cell: Cell, houses: &[House]) -> Clause {
        let taken =
            |digit| houses.iter().any(|&house| self.0.cells_of(house).contains(cell) && self.is_placed(digit, house));
        self.0.rules().digits().iter().filter(|&digit| !taken(digit)).map(|digit| Candidate::new(cell, digit)).collect()
    }

    pub(super) fn naked(&self, subset: &Subset, spare_digits: usize) -> Checked<Vec<Clause>> {
        require(subset.cells.is_subset(self.0.cells_of(subset.house)), "a subset leaves its house")?;
        require(subset.digits.len() == subset.cells.len() + spare_digits, "a subset has the wrong size")?;
        require(
            subset.cells.iter().all(|cell| self.0.candidates(cell).is_subset(subset.digits)),
            "a subset has other digits",
        )?;
        self.cells(subset.cells)
    }

    pub(super) fn hidden(&self, subset: &Subset, besides: CellSet) -> Checked<Vec<Clause>> {
        let confined = |digit| self.places(digit, subset.house).is_subset(subset.cells | besides);
        require(subset.digits.iter().all(confined), "a subset has other places")?;
        self.houses([subset.house], subset.digits)
    }

    pub(super) fn fish(&self, fish: &Fish, eliminate: &[Candidate]) -> Checked<Vec<Clause>> {
        let holding =
            |houses: &[House], cell| houses.iter().filter(|&&house| self.0.cells_of(house).contains(cell)).count();
        let body = fish.base.iter().flat_map(|&house| self.places(fish.digit, house));
        let fins: CellSet =
            body.filter(|&cell| holding(&fish.cover, cell) == 0 || holding(&fish.base, cell) > 1).collect();
        require(fish.base.len() == fish.cover.len() && fins == fish.fins, "the cover or the fins are wrong")?;
        require(
            eliminate.iter().all(|gone| fins.iter().all(|fin| self.sees(fin, gone.cell))),
            "a fin is out of sight",
        )?;
        self.houses(fish.base.iter().copied(), [fish.digit])
    }

    /// Any filling of the pattern without an extra has a twin, so in a puzzle with one solution some extra is true.
    pub(super) fn deadly(&self, Deadly { shape, extras, escape }: &Deadly) -> Checked<Vec<Clause>> {
        let plain = |cell| -> DigitSet {
            let left = self.0.candidates(cell).iter().filter(|&digit| !extras.contains(&Candidate::new(cell, digit)));
            left.chain(self.0.grid().get(cell)).collect()
        };
        let count = |house: House, wanted: &dyn Fn(Cell) -> bool| {
            self.0.cells_of(house).iter().filter(|&cell| wanted(cell)).count()
        };
        let is_deadly = match shape {
            Shape::Loop { cells, digits } => {
                let halves = [0, 1].map(|half| cells.iter().copied().skip(half).step_by(2).collect::<CellSet>());
                let swaps = |unit: CellSet| matches!(halves.map(|half| (half & unit).len()), [0, 0] | [1, 1]);
                digits.len() == 2
                    && cells.iter().all(|&cell| !self.0.given_cells().contains(cell) && plain(cell).is_subset(*digits))
                    && self.0.rules().houses().all(|house| swaps(self.0.cells_of(house)))
                    && self.0.rules().cages().iter().all(|cage| swaps(cage.cells()))
            }
            Shape::Bug => {
                let open = |cell| self.0.grid().get(cell).is_none();
                let twice =
                    |house, digit| matches!(count(house, &|cell| open(cell) && plain(cell).contains(digit)), 0 | 2);
                self.0.rules().cages().is_empty()
                    && self.0.rules().cells().iter().all(|cell| !open(cell) || plain(cell).len() == 2)
                    && self
                        .0
                        .rules()
                        .houses()
                        .all(|house| self.0.rules().digits().iter().all(|digit| twice(house, digit)))
            }
        };
        require(is_deadly, "the pattern is not deadly")?;
        let mut clauses = match *escape {
            Escape::OneCell | Escape::OneDigit(_) => Vec::new(),
            Escape::Naked(subset) => self.naked(&subset, 1)?,
            Escape::Hidden(subset) => self.hidden(&subset, extras.iter().map(|extra| extra.cell).collect())?,
            Escape::Locked { house, digit } => self.houses([house], [digit])?,
            Escape::Diagonal { lines, digit } | Escape::Corner { lines, digit, .. } => self.houses(lines, [digit])?,
        };
        clauses.push(extras.clone());
        Ok(clauses)
    }

    pub(super) fn colouring(&self, Colouring { digit, clusters, verdict }: &Colouring) -> Checked<Vec<Clause>> {
        let colour = |cell| clusters.iter().flat_map(|cluster| cluster.colours).position(|cells| cells.contains(cell));
        let pairs = || clusters.iter().flat_map(|cluster| cluster.pairs.iter().copied());
        for (a, b, house) in pairs() {
            require(self.places(*digit, house) == [a, b].into_iter().collect(), "a house has other places")?;
            require(colour(a).map(|colour| colour ^ 1) == colour(b) && colour(b).is_some(), "a pair is miscoloured")?;
        }
        let sight = |[a, b]: [Cell; 2], other| self.sees(a, b) && colour(a) == Some(0) && colour(b) == Some(other);
        let holds = match *verdict {
            Verdict::Trap => clusters.len() == 1,
            Verdict::Wrap(pair) => sight(pair, 0),
            Verdict::Bridge(pair) => sight(pair, 2),
            Verdict::Pincer([one, other]) => sight(one, 2) && sight(other, 3),
        };
        require(holds, "the colours do not see each other as claimed")?;
        self.houses(pairs().map(|(_, _, house)| house), [*digit])
    }

    pub(super) fn chain(&self, chain: &Chain) -> Checked<Vec<Clause>> {
        let members = |node: Node| node.cells.iter().map(move |cell| Candidate::new(cell, node.digit));
        let mut clauses = Vec::new();
        require(chain.nodes.len().is_multiple_of(2), "the chain does not end on a strong link")?;
        for (i, &bond) in chain.links.iter().enumerate() {
            let (from, to) = (chain.nodes[i], chain.nodes[(i + 1) % chain.nodes.len()]);
            let within = match bond {
                Bond::Cell(cell) => CellSet::of(cell),
                Bond::House(house) => self.0.cells_of(house),
                Bond::Als(als) => als.cells,
                Bond::Peers | Bond::Cage(_) => self.0.rules().cells(),
            };
            require((from.cells | to.cells).is_subset(within), "a link lies outside its reason")?;
            if let Bond::Cage(index) = bond {
                // A strong link fails if the cage can do without both nodes, and a weak one if it can take both.
                let holds = |node: Node, filling: &[Candidate]| members(node).any(|one| filling.contains(&one));
                let fails = |filling: &[Candidate]| [from, to].map(|node| holds(node, filling)) == [i % 2 == 1; 2];
                let cage = Equation::of_cage(self.0, index)?;
                require(
                    (from.cells | to.cells).is_subset(self.0.rules().cages()[index].cells()),
                    "a link leaves its cage",
                )?;
                require(!cage.can_be_made(self.0, &|_| true, &fails), "a cage does not make its link")?;
                continue;
            }
            if i % 2 == 1 {
                require(
                    members(from).all(|a| members(to).all(|b| clash(self.0.rules(), a, b))),
                    "a weak link does not hold",
                )?;
                continue;
            }
            let reason = match bond {
                Bond::Cell(cell) => self.cells([cell])?,
                Bond::House(house) => self.houses([house], [from.digit])?,
                Bond::Als(als) => self.naked(&als, 1)?,
                Bond::Peers | Bond::Cage(_) => Vec::new(),
            };
            let ends: Clause = members(from).chain(members(to)).collect();
            let neither = |clause: &Clause| clause.iter().copied().filter(|other| !ends.contains(other)).collect();
            require(
                ways(self.0.rules(), &reason.iter().map(neither).collect::<Vec<_>>(), 1) == 0,
                "a strong link does not hold",
            )?;
            clauses.extend(reason);
        }
        // A sum is no clause. With every link proved, one of the ends is true, and in a loop one of each weak link's.
        if chain.links.iter().any(|bond| matches!(bond, Bond::Cage(_))) {
            let count = chain.nodes.len();
            let gaps = (1..count).step_by(2).filter(|&at| chain.is_loop() || at == count - 1);
            let either = |at: usize| members(chain.nodes[at]).chain(members(chain.nodes[(at + 1) % count])).collect();
            clauses = gaps.map(either).collect();
        }
        Ok(clauses)
    }

    /// Both sides hold each digit as often. So a digit that one side owes is in one of its places, and one that it
    /// has enough of leaves each of its cells to the other candidates.
    pub(super) fn leftovers(&self, Leftovers { overlap, side, owed }: &Leftovers, step: &Step) -> Checked<Vec<Clause>> {
        let size = usize::from(self.0.rules().size());
        let cells = overlap
            .houses
            .each_ref()
            .map(|houses| houses.iter().flat_map(|&house| self.0.cells_of(house)).collect::<CellSet>());
        let count = overlap.houses[0].len();
        require(overlap.houses[1].len() == count && cells.map(CellSet::len) == [count * size; 2], "houses overlap")?;
        require(overlap.leftovers == [cells[0] - cells[1], cells[1] - cells[0]], "those are not the leftovers")?;
        let (known, other) = (overlap.leftovers[*side], overlap.leftovers[1 - side]);
        let copies =
            |cells: CellSet, digit| cells.iter().filter(|&cell| self.0.grid().get(cell) == Some(digit)).count();
        let places = |cells: CellSet, digit| cells.iter().filter(move |&cell| self.0.candidates(cell).contains(digit));
        if let Some(digit) = *owed {
            require(copies(known, digit) > copies(other, digit), "the digit is not owed")?;
            return Ok(vec![places(other, digit).map(|cell| Candidate::new(cell, digit)).collect()]);
        }
        let is_spent = |digit| places(known, digit).count() == 0 && copies(known, digit) <= copies(other, digit);
        let mut clauses =
            self.cells(step.eliminate.iter().map(|gone| gone.cell).filter(|&cell| other.contains(cell)))?;
        clauses.iter_mut().for_each(|clause| clause.retain(|candidate| !is_spent(candidate.digit)));
        Ok(clauses)
    }

    /// Each row that lacks the digit holds it in a cell that no other digit has reserved.
    pub(super) fn layout(&self, digit: Digit, reserved: &[(Digit, CellSet)]) -> Vec<Clause> {
        let free = |cell: &Cell| reserved.iter().all(|(other, cells)| *other == digit || !cells.contains(*cell));
        let rows = self.0.rules().houses().take(9).filter(|&row| !self.is_placed(digit, row));
        rows.map(|row| self.places(digit, row).iter().filter(free).map(|cell| Candidate::new(cell, digit)).collect())
            .collect()
    }
}
