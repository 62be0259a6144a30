//! Sums, worked out as a person would, and what their cells can hold.

use super::phrases::{Count, Either, Voice, paragraph};
use crate::logic::pattern::{Addition, Obstacle};
use crate::logic::sums::{Combination, Source, Sum, Terms};
use crate::logic::wide::Step;
use crate::rules::{Cage, Candidate, CellSet, DigitSet, House};

/// A longer list of combinations is harder to read than a word on each candidate that goes.
const MOST_LISTED: usize = 12;

impl Voice<'_> {
    pub(super) fn addition(&self, Addition { sum, conflicts, held }: &Addition, step: &Step) -> String {
        let mut lines = self.working(sum);
        if !step.place.is_empty() {
            return lines.join(" ");
        }
        let terms = Terms::new(sum, self.position.rules());
        let mut ways = terms.combinations(&terms.options(|cell| self.position.candidates(cell)));
        let is_listed = (1..=MOST_LISTED).contains(&ways.len());
        let mut sentences = Vec::new();
        if is_listed {
            let all = self.messages.and(ways.iter().map(|way| written(way.digits)));
            sentences.push(say!(self, "step-sum-ways", count = ways.len(), ways = all));
        }
        if !conflicts.is_empty() {
            lines.push(paragraph(sentences.drain(..)));
            lines.extend(self.conflicts(conflicts));
            ways.retain(|way| conflicts.iter().all(|&(digits, _)| digits != way.digits));
            sentences.push(say!(
                self,
                "step-sum-leaves",
                ways = self.messages.or(ways.iter().map(|way| written(way.digits)))
            ));
        }
        if let Some(digit) = *held {
            let places = terms.places(&Combination::merged(&ways), digit);
            sentences.push(say!(self, "step-sum-holds", count = ways.len(), digit = digit, cells = Either(places)));
            sentences.push(self.seeing_all(places, digit));
        } else {
            let listed = ways.iter().fold(DigitSet::EMPTY, |digits, way| digits | way.digits);
            let is_unexplained = |gone: &&Candidate| !is_listed || listed.contains(gone.digit);
            let rest: Vec<Candidate> = step.eliminate.iter().filter(is_unexplained).copied().collect();
            let same_cell = rest.chunk_by(|a, b| a.cell == b.cell);
            sentences.extend(same_cell.map(|gone| self.shortfall(sum, gone)));
        }
        lines.push(paragraph(sentences));
        lines.join(if matches!(sum.source, Source::Cage(_)) && conflicts.is_empty() { " " } else { "\n" })
    }

    /// How a sum is known, with a line for each that goes into it.
    pub(super) fn working(&self, sum: &Sum) -> Vec<String> {
        match &sum.source {
            &Source::Cage(index) => vec![self.rest_of_cage(sum, self.cage_at(index))],
            Source::Houses { houses, cages } => vec![self.rule_of_45(sum, houses, cages)],
            Source::Split { whole, part } => {
                let claim = self.makes(sum.added, difference(whole.total, part.total));
                let split = say!(self, "step-sum-split", cells = part.added, claim = claim);
                [self.working(part), self.working(whole), vec![split]].concat()
            }
        }
    }

    /// "the cage of 12 at r1c1", or "the sum of 9 in r1c1 and r1c2".
    pub(super) fn sum(&self, sum: &Sum) -> String {
        match sum.source {
            Source::Cage(index) => self.cage(self.cage_at(index)),
            _ => say!(self, "step-sum-in", total = sum.total.to_string(), cells = sum.added),
        }
    }

    fn rest_of_cage(&self, sum: &Sum, cage: Cage) -> String {
        let placed: Vec<i32> = self.placed(cage.cells()).map(|one| one.digit.get().into()).collect();
        paragraph([if placed.is_empty() {
            let (count, claim) = (cage.cells().len(), self.makes(sum.added, sum.total.to_string()));
            say!(self, "step-cage-whole", cage = cage, count = count, size = Count(count), claim = claim)
        } else {
            let claim = self.makes(sum.added, difference(total_of(cage), placed.iter().sum()));
            say!(self, "step-cage-has", cage = cage, placed = added(&placed), claim = claim)
        }])
    }

    fn rule_of_45(&self, sum: &Sum, houses: &[House], cages: &[usize]) -> String {
        let (band, each) = (self.position.0.cells_in(houses), i32::from(self.position.rules().digits().sum()));
        let (count, whole) = (houses.len(), houses.len() as i32 * each);
        let total = if count == 1 { each.to_string() } else { format!("{count} × {each} = {whole}") };
        let mut sentences = vec![say!(self, "step-houses-make", houses = houses, count = count, total = total)];
        let cages = cages.iter().map(|&index| self.cage_at(index));
        let (inner, crossing): (Vec<Cage>, _) = cages.clone().partition(|cage| cage.cells().is_subset(band));
        let mut totals: Vec<i32> = inner.iter().copied().map(total_of).collect();
        if !inner.is_empty() {
            sentences.push(say!(self, "step-cages-inside", count = inner.len(), total = added(&totals)));
            totals = vec![totals.iter().sum()];
        }
        if !crossing.is_empty() {
            totals.extend(crossing.iter().copied().map(total_of));
            let named = self.messages.and(crossing.iter().map(|&cage| self.cage(cage)));
            let total = added(&totals);
            sentences.push(say!(self, "step-cages-across", count = crossing.len(), cages = named, total = total));
        }
        let (covered, caged) = (cages.flat_map(|cage| cage.cells()).collect::<CellSet>(), totals.iter().sum());
        let (innies, outies) = (band - covered, covered - band);
        let claim = match (innies.is_empty(), outies.is_empty()) {
            (true, _) => self.makes(outies, difference(caged, whole)),
            (_, true) => self.makes(innies, difference(whole, caged)),
            _ if whole >= caged => self.exceeds(innies, outies, whole, caged),
            _ => self.exceeds(outies, innies, caged, whole),
        };
        sentences.push(say!(self, "step-sum-so", claim = claim));
        let placed: Vec<String> = self.placed(innies | outies).map(|one| self.claim_of(one, true)).collect();
        if !placed.is_empty() {
            let claim = match (sum.is_difference(), sum.total) {
                (false, total) => self.makes(sum.added, total.to_string()),
                (true, total @ 0..) => self.exceeds(sum.added, sum.subtracted, total, 0),
                (true, total) => self.exceeds(sum.subtracted, sum.added, -total, 0),
            };
            sentences.push(say!(self, "step-sum-given", placed = self.messages.and(placed), claim = claim));
        }
        paragraph(sentences)
    }

    fn conflicts(&self, conflicts: &[(DigitSet, Obstacle)]) -> Vec<String> {
        let mut lines = Vec::new();
        for (at, (_, obstacle)) in conflicts.iter().enumerate() {
            if conflicts[..at].iter().any(|(_, earlier)| earlier == obstacle) {
                continue;
            }
            let alike = conflicts.iter().filter(|(_, other)| other == obstacle);
            let ways = self.messages.or(alike.map(|&(digits, _)| written(digits)));
            let line = match *obstacle {
                Obstacle::Cell(cell) => {
                    let digits = Either(self.position.candidates(cell));
                    say!(self, "step-conflict-cell", ways = ways, cell = cell, digits = digits)
                }
                Obstacle::House(house, digit) => {
                    let cells = Either(self.position.places_in(digit, house));
                    say!(self, "step-conflict-house", ways = ways, house = house, digit = digit, cells = cells)
                }
                Obstacle::Sum(ref sum) => {
                    lines.extend(self.working_unless_printed(sum));
                    say!(self, "step-conflict-sum", ways = ways, sum = self.sum(sum))
                }
            };
            lines.push(line);
        }
        lines
    }

    pub(super) fn working_unless_printed(&self, sum: &Sum) -> Vec<String> {
        if matches!(sum.source, Source::Cage(_)) { Vec::new() } else { self.working(sum) }
    }

    /// Why these candidates of one cell leave the others unable to make the sum.
    fn shortfall(&self, sum: &Sum, gone: &[Candidate]) -> String {
        let (cell, digits) = (gone[0].cell, Either(gone.iter().map(|one| one.digit).collect::<DigitSet>()));
        let [added, subtracted] = [sum.added, sum.subtracted].map(|side| side - CellSet::of(cell));
        if added.is_empty() == subtracted.is_empty() {
            return say!(self, "step-sum-fails", cell = cell, digits = digits);
        }
        let [own, others] = [sum.added.contains(cell), subtracted.is_empty()].map(|adds| if adds { 1 } else { -1 });
        let needed = gone.iter().map(|one| others * (sum.total - own * i32::from(one.digit.get())));
        let (cells, totals) =
            (added | subtracted, self.messages.or(needed.map(|total| total.to_string().replace('-', "−"))));
        say!(self, "step-sum-short", cell = cell, digits = digits, count = cells.len(), cells = cells, totals = totals)
    }

    /// "r1c1 is 7", or "r1c1 and r1c2 make 7".
    fn makes(&self, cells: CellSet, total: String) -> String {
        say!(self, "step-makes", count = cells.len(), cells = cells, total = total)
    }

    /// "r1c1 and r1c2 make 45 − 42 = 3 more than r2c5".
    fn exceeds(&self, more: CellSet, less: CellSet, high: i32, low: i32) -> String {
        let id = if high == low { "step-makes-same" } else { "step-makes-more" };
        let total = difference(high, low);
        say!(self, id, count = more.len(), cells = more, total = total, size = less.len(), others = less)
    }

    fn placed(&self, cells: CellSet) -> impl Iterator<Item = Candidate> {
        cells.iter().filter_map(|cell| Some(Candidate::new(cell, self.position.grid().get(cell)?)))
    }
}

fn total_of(cage: Cage) -> i32 {
    cage.sum().unwrap_or(0).into()
}

/// "1+2+6".
fn written(digits: DigitSet) -> String {
    digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("+")
}

/// "12 + 20 = 32", or just "12".
fn added(terms: &[i32]) -> String {
    let written = terms.iter().map(i32::to_string).collect::<Vec<_>>().join(" + ");
    if terms.len() == 1 { written } else { format!("{written} = {}", terms.iter().sum::<i32>()) }
}

/// "45 − 38 = 7", or just "45".
fn difference(whole: i32, part: i32) -> String {
    if part == 0 { whole.to_string() } else { format!("{whole} − {part} = {}", whole - part) }
}
