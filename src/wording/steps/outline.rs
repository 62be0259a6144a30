//! The three parts of any step.

use super::phrases::{Voice, paragraph};
use crate::logic::nickname::Nickname;
use crate::logic::pattern::Pattern;
use crate::logic::sums::Source;
use crate::logic::wide::{Evidence, Step};
use crate::logic::{HouseRole, Technique};
use crate::rules::{Candidate, CellSet, Digit, DigitSet};

impl Voice<'_> {
    pub(super) fn name(&self, step: &Step) -> String {
        let technique = self.messages.text(&format!("technique-{}", step.technique));
        match step.nickname() {
            None => technique,
            Some(Nickname::Type(number)) => {
                say!(self, "step-name-type", name = technique, number = usize::from(number))
            }
            Some(Nickname::Ring) => say!(self, "step-name-ring", name = technique),
            Some(Nickname::XCycle) => say!(self, "step-name-x-cycle"),
            Some(Nickname::WxyzWing) => say!(self, "step-name-wxyz-wing"),
        }
    }

    pub(super) fn look(&self, step: &Step) -> String {
        if let Pattern::Addition(addition) = &step.pattern
            && let Source::Cage(index) = addition.sum.source
        {
            return say!(self, "step-look", houses = self.cage_at(index));
        }
        let Evidence { focus, houses, cells, .. } = step.evidence(self.position);
        let in_focus = focus.iter().fold(CellSet::EMPTY, |cells, &house| cells | self.position.cells_of(house));
        let goes_further = !cells.is_subset(in_focus) && houses.iter().all(|&(_, role)| role != HouseRole::Base);
        let focus = &focus[..];
        match (&step.pattern, only_digit(step), goes_further) {
            (&Pattern::Template { digit, .. }, ..) => say!(self, "step-look-everywhere", digit = digit),
            (_, Some(digit), false) => say!(self, "step-look-for", digit = digit, houses = focus),
            (_, Some(digit), true) => say!(self, "step-look-first-for", digit = digit, houses = focus),
            (_, None, false) => say!(self, "step-look", houses = focus),
            (_, None, true) => say!(self, "step-look-first", houses = focus),
        }
    }

    pub(super) fn why(&self, step: &Step) -> String {
        let single = |words: &dyn Fn(Candidate) -> String| paragraph(step.place.iter().copied().map(words));
        match &step.pattern {
            &Pattern::LastCell(house) => single(&|placed| self.last_cell(placed, house)),
            &Pattern::HiddenSingle(house) => single(&|placed| self.hidden_single(placed, house)),
            Pattern::Intersection => single(&|placed| self.naked_single(placed, true)),
            Pattern::NakedSingle => single(&|placed| self.naked_single(placed, false)),
            &Pattern::Locked { digit, base, cover } => self.locked(digit, base, cover),
            &Pattern::CommonPeers { digit, house } => self.common_peers(digit, house),
            Pattern::Addition(addition) => self.addition(addition, step),
            Pattern::Leftovers(pattern) => self.leftovers(pattern, step),
            Pattern::NakedSubset(subset) => self.subset("step-naked-subset", subset),
            Pattern::HiddenSubset(subset) => self.subset("step-hidden-subset", subset),
            Pattern::Fish(fish) => self.fish(fish, step),
            &Pattern::Wing { pivot, pincers, digit } => self.wing(pivot, pincers, digit),
            Pattern::RemotePair { digits, cells } => self.remote_pair(*digits, cells),
            Pattern::Deadly(deadly) => self.deadly(deadly),
            Pattern::Colouring(colouring) => self.colouring(colouring),
            Pattern::Chain(chain) => self.chain(chain, &step.eliminate),
            Pattern::SueDeCoq(pattern) => self.sue_de_coq(pattern),
            Pattern::AlignedExclusion { cells, combinations } => self.aligned(cells, combinations, &step.eliminate),
            Pattern::DeathBlossom { stem, digit, petals } => self.death_blossom(*stem, *digit, petals),
            Pattern::Template { digit, layouts, reserved } => self.template(*digit, *layouts, reserved, step),
            Pattern::Exotic(pattern) => self.exotic(pattern),
            Pattern::Forcing(proof) => self.forcing(proof),
        }
    }

    /// "4 in r1c1 and r2c2; 7 in r3c3".
    pub(super) fn listed(&self, candidates: &[Candidate]) -> Option<String> {
        let parts = grouped(candidates)
            .into_iter()
            .map(|(digits, cells)| say!(self, "step-digits-in", count = digits.len(), digits = digits, cells = cells));
        parts.reduce(|first, second| say!(self, "step-and-also", first = first, second = second))
    }

    pub(super) fn follows(&self, step: &Step) -> String {
        let sentence = |id, candidates: &[Candidate]| Some(say!(self, id, candidates = self.listed(candidates)?));
        let removal = if step.place.is_empty() { "step-rule-out" } else { "step-rules-out" };
        paragraph([sentence("step-write", &step.place), sentence(removal, &step.eliminate)].into_iter().flatten())
    }
}

pub(super) fn opens_on_focus(step: &Step) -> bool {
    use Pattern::{Addition, CommonPeers, HiddenSingle, LastCell, Leftovers};
    matches!(step.pattern, LastCell(_) | HiddenSingle(_) | CommonPeers { .. } | Addition(_) | Leftovers(_))
}

/// The digit of a technique that looks at only one, where naming it does not give a cell away.
fn only_digit(step: &Step) -> Option<Digit> {
    match &step.pattern {
        Pattern::Locked { digit, .. } | Pattern::CommonPeers { digit, .. } => Some(*digit),
        Pattern::Fish(fish) => Some(fish.digit),
        Pattern::Colouring(colouring) => Some(colouring.digit),
        Pattern::Chain(chain) => chain.nodes.iter().map(|node| node.digit).collect::<DigitSet>().only(),
        Pattern::Forcing(proof) if step.technique == Technique::Nishio => Some(proof.conclusion.candidate.digit),
        _ => None,
    }
}

/// Candidates as digits in cells, gathered by digit or by cell, whichever makes the shorter list.
fn grouped(candidates: &[Candidate]) -> Vec<(DigitSet, CellSet)> {
    let cells_of = |digit| candidates.iter().filter(|one| one.digit == digit).map(|one| one.cell).collect::<CellSet>();
    let digits_of = |cell| candidates.iter().filter(|one| one.cell == cell).map(|one| one.digit).collect::<DigitSet>();
    let (cells, digits): (CellSet, DigitSet) =
        (candidates.iter().map(|one| one.cell).collect(), candidates.iter().map(|one| one.digit).collect());
    let by_digit = merged(digits.iter().map(|digit| (DigitSet::of(digit), cells_of(digit))));
    let by_cell = merged(cells.iter().map(|cell| (digits_of(cell), CellSet::of(cell))));
    if by_cell.len() < by_digit.len() { by_cell } else { by_digit }
}

fn merged(parts: impl Iterator<Item = (DigitSet, CellSet)>) -> Vec<(DigitSet, CellSet)> {
    let mut groups: Vec<(DigitSet, CellSet)> = Vec::new();
    for (digits, cells) in parts {
        match groups.iter_mut().find(|group| group.0 == digits || group.1 == cells) {
            Some(group) => *group = (group.0 | digits, group.1 | cells),
            None => groups.push((digits, cells)),
        }
    }
    groups
}
