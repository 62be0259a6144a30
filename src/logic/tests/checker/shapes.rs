//! Checks that each pattern is what it claims to be, and names the clauses that it rests on.

use super::{Checked, Clause, clash, is_forced, require, sees, ways};
use crate::logic::pattern::{Bond, Chain, Colouring, Deadly, Escape, Fish, Node, Pattern, Shape, Subset, Verdict};
use crate::logic::{Position, Step, Technique as T};
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind};

pub(super) fn clauses(position: &Position, step: &Step) -> Checked<Vec<Clause>> {
    let board = Board(position);
    let named = |condition| require(condition, "the pattern does not have its technique's shape");
    let single = || step.place.first().copied().ok_or("a single places nothing".to_owned());
    let technique = step.technique;
    Ok(match &step.pattern {
        Pattern::LastCell(house) => {
            named(technique == [T::LastInRow, T::LastInColumn, T::LastInBox][house.kind() as usize])?;
            vec![board.unlike_digits_in(single()?.cell, &[*house])]
        }
        Pattern::Intersection => vec![board.unlike_digits_in(single()?.cell, &single()?.cell.houses()[..2])],
        Pattern::NakedSingle => board.cells([single()?.cell])?,
        Pattern::HiddenSingle(house) => board.houses([*house], [single()?.digit])?,
        &Pattern::Locked { digit, base, cover } => {
            named((technique == T::Pointing) == (base.kind() == HouseKind::Box))?;
            named(board.places(digit, base).is_subset(cover.cells()))?;
            board.houses([base], [digit])?
        }
        Pattern::NakedSubset(subset) => {
            named(technique == [T::NakedPair, T::NakedTriple, T::NakedQuad][subset.cells.len() - 2])?;
            board.naked(subset, 0)?
        }
        Pattern::HiddenSubset(subset) => {
            named(technique == [T::HiddenPair, T::HiddenTriple, T::HiddenQuad][subset.cells.len() - 2])?;
            named(subset.digits.len() == subset.cells.len())?;
            board.hidden(subset, CellSet::EMPTY)?
        }
        Pattern::Fish(fish) => {
            named(fish_name(fish) == technique)?;
            board.fish(fish, &step.eliminate)?
        }
        &Pattern::Wing { pivot, pincers, digit } => {
            named(position.candidates(pivot).len() == if technique == T::XyWing { 2 } else { 3 })?;
            let fits = |cell| sees(pivot, cell) && position.candidates(cell).len() == 2;
            named(pincers.into_iter().all(fits) && step.eliminate.iter().all(|gone| gone.digit == digit))?;
            board.cells([pivot, pincers[0], pincers[1]])?
        }
        Pattern::RemotePair { digits, cells } => {
            named(cells.len() % 2 == 0 && cells.windows(2).all(|pair| sees(pair[0], pair[1])))?;
            named(digits.len() == 2 && cells.iter().all(|&cell| position.candidates(cell) == *digits))?;
            board.cells(cells.iter().copied())?
        }
        Pattern::Deadly(deadly) => {
            named(technique.assumes_uniqueness() && (technique != T::BugPlusOne || deadly.extras.len() == 1))?;
            board.deadly(deadly)?
        }
        Pattern::Colouring(colouring) => board.colouring(colouring)?,
        Pattern::Chain(chain) => {
            named(chain_suits(chain, technique))?;
            board.chain(chain)?
        }
        Pattern::SueDeCoq(pattern) => {
            let (line, block) = (pattern.line, pattern.block);
            let cells = pattern.crossing | line.cells | block.cells;
            named(pattern.crossing.is_subset(line.house.cells() & block.house.cells()))?;
            // A digit that only the crossing can hold serves the line and the box at once.
            let in_crossing = |digit| position.places(digit).intersects(pattern.crossing);
            let shared = (line.digits & block.digits).iter().filter(|&digit| in_crossing(digit)).count();
            named(line.digits.len() + block.digits.len() - shared == cells.len())?;
            board.cells(cells)?
        }
        Pattern::AlignedExclusion { cells, combinations } => {
            for way in combinations {
                let filling: Clause =
                    cells.iter().zip(&way.digits).map(|(&cell, &digit)| Candidate::new(cell, digit)).collect();
                let denied = |candidate: &Candidate| filling.iter().any(|&truth| clash(truth, *candidate));
                named(match way.empties {
                    Some(cell) => board.cells([cell])?[0].iter().all(denied),
                    None => filling.iter().any(denied),
                })?;
            }
            board.cells(cells.iter().copied().chain(combinations.iter().filter_map(|way| way.empties)))?
        }
        Pattern::DeathBlossom { stem, petals, .. } => {
            named(petals.iter().map(|&(lost, _)| lost).eq(position.candidates(*stem)))?;
            let petals = petals.iter().map(|(_, petal)| board.naked(petal, 1)).collect::<Checked<Vec<_>>>()?;
            [board.cells([*stem])?, petals.concat()].concat()
        }
        Pattern::Template { digit, layouts, reserved } => {
            for (i, &(digit, cells)) in reserved.iter().enumerate() {
                let rows = board.layout(digit, &reserved[..i]);
                require(
                    cells.iter().all(|cell| is_forced(&rows, Candidate::new(cell, digit))),
                    "a cell is not reserved",
                )?;
            }
            let rows = board.layout(*digit, reserved);
            require(ways(&rows, usize::MAX) == *layouts, "the layouts are miscounted")?;
            // A reserved cell cannot hold this digit either.
            let taken = reserved
                .iter()
                .flat_map(|&(digit, cells)| cells.iter().map(move |cell| vec![Candidate::new(cell, digit)]));
            rows.into_iter().chain(taken).collect()
        }
        Pattern::Forcing(_) => return Err("forcing chains have their own checker".to_owned()),
    })
}

fn fish_name(fish: &Fish) -> T {
    let uses = |houses: &[House], kind| houses.iter().any(|house| house.kind() == kind);
    let [rows, columns, boxes] = [HouseKind::Row, HouseKind::Column, HouseKind::Box]
        .map(|kind| [uses(&fish.base, kind), uses(&fish.cover, kind)]);
    match fish.base.len() {
        _ if (rows[0] || columns[1]) && (columns[0] || rows[1]) => T::MutantFish,
        _ if boxes.contains(&true) => T::FrankenFish,
        size if fish.fins.is_empty() => [T::XWing, T::Swordfish, T::Jellyfish][size - 2],
        size => [T::FinnedXWing, T::FinnedSwordfish, T::FinnedJellyfish][size - 2],
    }
}

fn chain_suits(chain: &Chain, technique: T) -> bool {
    let strong: Vec<Bond> = chain.links.iter().copied().step_by(2).collect();
    let houses = strong.iter().filter(|bond| matches!(bond, Bond::House(_))).count();
    let sets = strong.iter().filter(|bond| matches!(bond, Bond::Als(_))).count();
    let grouped = chain.nodes.iter().any(|node| node.cells.len() > 1);
    let one_digit = chain.nodes.iter().all(|node| node.digit == chain.nodes[0].digit);
    match technique {
        T::Skyscraper | T::TwoStringKite | T::TurbotFish => one_digit && !grouped && houses == 2,
        T::EmptyRectangle => one_digit && houses == 2,
        T::WWing => matches!(strong[..], [Bond::Cell(_), Bond::House(_), Bond::Cell(_)]),
        T::XChain => one_digit && !grouped,
        T::XyChain => houses + sets == 0,
        T::Aic => sets == 0 && !grouped,
        T::GroupedAic => sets == 0 && grouped,
        T::AlsXz => houses == 0 && strong.len() == 2,
        T::AlsXyWing => houses == 0 && strong.len() == 3,
        T::AlsChain => houses == 0 && strong.len() > 3,
        T::AlsAic => sets > 0,
        _ => false,
    }
}

/// The position, asked only for its digits and each cell's candidates.
struct Board<'a>(&'a Position);

impl Board<'_> {
    fn places(&self, digit: Digit, house: House) -> CellSet {
        house.cells().iter().filter(|&cell| self.0.candidates(cell).contains(digit)).collect()
    }

    fn is_placed(&self, digit: Digit, house: House) -> bool {
        house.cells().iter().any(|cell| self.0.grid().get(cell) == Some(digit))
    }

    /// Each of these cells holds one of its candidates.
    fn cells(&self, cells: impl IntoIterator<Item = Cell>) -> Checked<Vec<Clause>> {
        let clause = |cell| {
            require(self.0.grid().get(cell).is_none(), "a cell is already filled")?;
            Ok(self.0.candidates(cell).iter().map(|digit| Candidate::new(cell, digit)).collect())
        };
        cells.into_iter().map(clause).collect()
    }

    /// Each of these houses holds each of these digits in one of its places.
    fn houses(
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
    fn unlike_digits_in(&self, cell: Cell, houses: &[House]) -> Clause {
        let taken = |digit| houses.iter().any(|&house| house.cells().contains(cell) && self.is_placed(digit, house));
        Digit::all().filter(|&digit| !taken(digit)).map(|digit| Candidate::new(cell, digit)).collect()
    }

    fn naked(&self, subset: &Subset, spare_digits: usize) -> Checked<Vec<Clause>> {
        require(subset.cells.is_subset(subset.house.cells()), "a subset leaves its house")?;
        require(subset.digits.len() == subset.cells.len() + spare_digits, "a subset has the wrong size")?;
        require(
            subset.cells.iter().all(|cell| self.0.candidates(cell).is_subset(subset.digits)),
            "a subset has other digits",
        )?;
        self.cells(subset.cells)
    }

    fn hidden(&self, subset: &Subset, besides: CellSet) -> Checked<Vec<Clause>> {
        let confined = |digit| self.places(digit, subset.house).is_subset(subset.cells | besides);
        require(subset.digits.iter().all(confined), "a subset has other places")?;
        self.houses([subset.house], subset.digits)
    }

    fn fish(&self, fish: &Fish, eliminate: &[Candidate]) -> Checked<Vec<Clause>> {
        let holding = |houses: &[House], cell| houses.iter().filter(|house| house.cells().contains(cell)).count();
        let body = fish.base.iter().flat_map(|&house| self.places(fish.digit, house));
        let fins: CellSet =
            body.filter(|&cell| holding(&fish.cover, cell) == 0 || holding(&fish.base, cell) > 1).collect();
        require(fish.base.len() == fish.cover.len() && fins == fish.fins, "the cover or the fins are wrong")?;
        require(eliminate.iter().all(|gone| fins.iter().all(|fin| sees(fin, gone.cell))), "a fin is out of sight")?;
        self.houses(fish.base.iter().copied(), [fish.digit])
    }

    /// Any filling of the pattern without an extra has a twin, so in a puzzle with one solution some extra is true.
    fn deadly(&self, Deadly { shape, extras, escape }: &Deadly) -> Checked<Vec<Clause>> {
        let plain = |cell| -> DigitSet {
            let left = self.0.candidates(cell).iter().filter(|&digit| !extras.contains(&Candidate::new(cell, digit)));
            left.chain(self.0.grid().get(cell)).collect()
        };
        let count =
            |house: House, wanted: &dyn Fn(Cell) -> bool| house.cells().iter().filter(|&cell| wanted(cell)).count();
        let is_deadly = match shape {
            Shape::Loop { cells, digits } => {
                digits.len() == 2
                    && cells.iter().all(|&cell| !self.0.given_cells().contains(cell) && plain(cell).is_subset(*digits))
                    && House::all().all(|house| matches!(count(house, &|cell| cells.contains(&cell)), 0 | 2))
            }
            Shape::Grave => {
                let open = |cell| self.0.grid().get(cell).is_none();
                let twice =
                    |house, digit| matches!(count(house, &|cell| open(cell) && plain(cell).contains(digit)), 0 | 2);
                Cell::all().all(|cell| !open(cell) || plain(cell).len() == 2)
                    && House::all().all(|house| Digit::all().all(|digit| twice(house, digit)))
            }
        };
        require(is_deadly, "the pattern is not deadly")?;
        let mut clauses = match *escape {
            Escape::OneCell | Escape::OneDigit(_) => Vec::new(),
            Escape::Naked(subset) => self.naked(&subset, 1)?,
            Escape::Hidden(subset) => self.hidden(&subset, extras.iter().map(|extra| extra.cell).collect())?,
            Escape::Locked { house, digit } => self.houses([house], [digit])?,
            Escape::Diagonal { lines, digit } => self.houses(lines, [digit])?,
            Escape::Corner { corner, digit } => self.houses(corner.houses().into_iter().take(2), [digit])?,
        };
        clauses.push(extras.clone());
        Ok(clauses)
    }

    fn colouring(&self, Colouring { digit, clusters, verdict }: &Colouring) -> Checked<Vec<Clause>> {
        let colour = |cell| clusters.iter().flat_map(|cluster| cluster.colours).position(|cells| cells.contains(cell));
        let pairs = || clusters.iter().flat_map(|cluster| cluster.pairs.iter().copied());
        for (a, b, house) in pairs() {
            require(self.places(*digit, house) == [a, b].into_iter().collect(), "a house has other places")?;
            require(colour(a).map(|colour| colour ^ 1) == colour(b) && colour(b).is_some(), "a pair is miscoloured")?;
        }
        let sight = |[a, b]: [Cell; 2], other| sees(a, b) && colour(a) == Some(0) && colour(b) == Some(other);
        let holds = match *verdict {
            Verdict::Trap => clusters.len() == 1,
            Verdict::Wrap(pair) => sight(pair, 0),
            Verdict::Bridge(pair) => sight(pair, 2),
            Verdict::Pincer([one, other]) => sight(one, 2) && sight(other, 3),
        };
        require(holds, "the colours do not see each other as claimed")?;
        self.houses(pairs().map(|(_, _, house)| house), [*digit])
    }

    fn chain(&self, chain: &Chain) -> Checked<Vec<Clause>> {
        let members = |node: Node| node.cells.iter().map(move |cell| Candidate::new(cell, node.digit));
        let mut clauses = Vec::new();
        require(chain.nodes.len().is_multiple_of(2), "the chain does not end on a strong link")?;
        for (i, &bond) in chain.links.iter().enumerate() {
            let (from, to) = (chain.nodes[i], chain.nodes[(i + 1) % chain.nodes.len()]);
            let within = match bond {
                Bond::Cell(cell) => CellSet::of(cell),
                Bond::House(house) => house.cells(),
                Bond::Als(als) => als.cells,
            };
            require((from.cells | to.cells).is_subset(within), "a link lies outside its reason")?;
            if i % 2 == 1 {
                require(members(from).all(|a| members(to).all(|b| clash(a, b))), "a weak link does not hold")?;
                continue;
            }
            let reason = match bond {
                Bond::Cell(cell) => self.cells([cell])?,
                Bond::House(house) => self.houses([house], [from.digit])?,
                Bond::Als(als) => self.naked(&als, 1)?,
            };
            let ends: Clause = members(from).chain(members(to)).collect();
            let neither = |clause: &Clause| clause.iter().copied().filter(|other| !ends.contains(other)).collect();
            require(ways(&reason.iter().map(neither).collect::<Vec<_>>(), 1) == 0, "a strong link does not hold")?;
            clauses.extend(reason);
        }
        Ok(clauses)
    }

    /// Each row that lacks the digit holds it in a cell that no other digit has reserved.
    fn layout(&self, digit: Digit, reserved: &[(Digit, CellSet)]) -> Vec<Clause> {
        let free = |cell: &Cell| reserved.iter().all(|(other, cells)| *other == digit || !cells.contains(*cell));
        let rows = House::all().take(9).filter(|&row| !self.is_placed(digit, row));
        rows.map(|row| self.places(digit, row).iter().filter(free).map(|cell| Candidate::new(cell, digit)).collect())
            .collect()
    }
}
