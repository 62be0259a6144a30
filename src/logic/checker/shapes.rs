//! Checks that each pattern is what it claims to be, and names the clauses that it rests on.

use super::clauses::{Checked, Clause, clash, is_forced, require, ways};
use super::facts::Facts;
use crate::logic::pattern::{Bond, Chain, Fish, Pattern};
use crate::logic::ruled::Position;
use crate::logic::step::Step;
use crate::logic::technique::Technique as T;
use crate::rules::{Candidate, CellSet, House, HouseKind};

pub(super) fn clauses(position: &Position, step: &Step) -> Checked<Vec<Clause>> {
    let (facts, rules) = (Facts(position), position.rules());
    let named = |condition| require(condition, "the pattern does not have its technique's shape");
    let single = || step.place.first().copied().ok_or("a single places nothing".to_owned());
    let technique = step.technique;
    Ok(match &step.pattern {
        Pattern::LastCell(house) => {
            named(
                technique
                    == match house.kind() {
                        HouseKind::Row => T::LastInRow,
                        HouseKind::Column => T::LastInColumn,
                        HouseKind::Box => T::LastInBox,
                        _ => T::LastInRegion,
                    },
            )?;
            vec![facts.unlike_digits_in(single()?.cell, &[*house])]
        }
        Pattern::Intersection => {
            let lines: Vec<House> = rules.houses_of(single()?.cell).filter(is_line).collect();
            vec![facts.unlike_digits_in(single()?.cell, &lines)]
        }
        Pattern::NakedSingle => facts.cells([single()?.cell])?,
        Pattern::HiddenSingle(house) => facts.houses([*house], [single()?.digit])?,
        &Pattern::Locked { digit, base, cover } => {
            named((technique == T::Claiming) == is_line(&base))?;
            named(facts.places(digit, base).is_subset(rules.cells_of(cover)))?;
            facts.houses([base], [digit])?
        }
        &Pattern::CommonPeers { digit, house } => facts.houses([house], [digit])?,
        Pattern::Leftovers(pattern) => facts.leftovers(pattern, step)?,
        Pattern::NakedSubset(subset) => {
            named(technique == [T::NakedPair, T::NakedTriple, T::NakedQuad][subset.cells.len() - 2])?;
            facts.naked(subset, 0)?
        }
        Pattern::HiddenSubset(subset) => {
            named(technique == [T::HiddenPair, T::HiddenTriple, T::HiddenQuad][subset.cells.len() - 2])?;
            named(subset.digits.len() == subset.cells.len())?;
            facts.hidden(subset, CellSet::EMPTY)?
        }
        Pattern::Fish(fish) => {
            named(fish_name(fish) == technique)?;
            facts.fish(fish, &step.eliminate)?
        }
        &Pattern::Wing { pivot, pincers, digit } => {
            named(position.candidates(pivot).len() == if technique == T::XyWing { 2 } else { 3 })?;
            let fits = |cell| facts.sees(pivot, cell) && position.candidates(cell).len() == 2;
            named(pincers.into_iter().all(fits) && step.eliminate.iter().all(|gone| gone.digit == digit))?;
            facts.cells([pivot, pincers[0], pincers[1]])?
        }
        Pattern::RemotePair { digits, cells } => {
            named(cells.len() % 2 == 0 && cells.windows(2).all(|pair| facts.sees(pair[0], pair[1])))?;
            named(digits.len() == 2 && cells.iter().all(|&cell| position.candidates(cell) == *digits))?;
            facts.cells(cells.iter().copied())?
        }
        Pattern::Deadly(deadly) => {
            named(technique.assumes_uniqueness() && (technique != T::BugPlusOne || deadly.extras.len() == 1))?;
            facts.deadly(deadly)?
        }
        Pattern::Colouring(colouring) => facts.colouring(colouring)?,
        Pattern::Chain(chain) => {
            named(chain_suits(chain, technique))?;
            facts.chain(chain)?
        }
        Pattern::SueDeCoq(pattern) => {
            let (line, block) = (pattern.line, pattern.block);
            let cells = pattern.crossing | line.cells | block.cells;
            named(pattern.crossing.is_subset(rules.cells_of(line.house) & rules.cells_of(block.house)))?;
            // A digit that only the crossing can hold serves the line and the box at once.
            let in_crossing = |digit| position.places(digit).intersects(pattern.crossing);
            let shared = (line.digits & block.digits).iter().filter(|&digit| in_crossing(digit)).count();
            named(line.digits.len() + block.digits.len() - shared == cells.len())?;
            facts.cells(cells)?
        }
        Pattern::AlignedExclusion { cells, combinations } => {
            for way in combinations {
                let filling: Clause =
                    cells.iter().zip(&way.digits).map(|(&cell, &digit)| Candidate::new(cell, digit)).collect();
                let denied = |candidate: &Candidate| filling.iter().any(|&truth| clash(rules, truth, *candidate));
                named(match way.empties {
                    Some(cell) => facts.cells([cell])?[0].iter().all(denied),
                    None => filling.iter().any(denied),
                })?;
            }
            facts.cells(cells.iter().copied().chain(combinations.iter().filter_map(|way| way.empties)))?
        }
        Pattern::DeathBlossom { stem, petals, .. } => {
            named(petals.iter().map(|&(lost, _)| lost).eq(position.candidates(*stem)))?;
            let petals = petals.iter().map(|(_, petal)| facts.naked(petal, 1)).collect::<Checked<Vec<_>>>()?;
            [facts.cells([*stem])?, petals.concat()].concat()
        }
        Pattern::Template { digit, layouts, reserved } => {
            for (i, &(digit, cells)) in reserved.iter().enumerate() {
                let rows = facts.layout(digit, &reserved[..i]);
                require(
                    cells.iter().all(|cell| is_forced(rules, &rows, Candidate::new(cell, digit))),
                    "a cell is not reserved",
                )?;
            }
            let rows = facts.layout(*digit, reserved);
            require(ways(rules, &rows, usize::MAX) == *layouts, "the layouts are miscounted")?;
            // A reserved cell cannot hold this digit either.
            let taken = reserved
                .iter()
                .flat_map(|&(digit, cells)| cells.iter().map(move |cell| vec![Candidate::new(cell, digit)]));
            rows.into_iter().chain(taken).collect()
        }
        Pattern::Exotic(pattern) => facts.exotic(pattern, technique)?,
        Pattern::Forcing(_) | Pattern::Addition(_) => return Err("this pattern has its own checker".to_owned()),
    })
}

fn is_line(house: &House) -> bool {
    matches!(house.kind(), HouseKind::Row | HouseKind::Column)
}

fn fish_name(fish: &Fish) -> T {
    let uses = |houses: &[House], kind| houses.iter().any(|house| house.kind() == kind);
    let [rows, columns] =
        [HouseKind::Row, HouseKind::Column].map(|kind| [uses(&fish.base, kind), uses(&fish.cover, kind)]);
    match fish.base.len() {
        _ if (rows[0] || columns[1]) && (columns[0] || rows[1]) => T::MutantFish,
        _ if !fish.base.iter().chain(&fish.cover).all(is_line) => T::FrankenFish,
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
        _ if chain.links.iter().any(|bond| matches!(bond, Bond::Cage(_))) => technique == T::CageChain,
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
