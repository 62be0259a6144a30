//! The techniques that a request chooses: which must finish a puzzle, and which must not.

use super::{GenerateError, Request};
use crate::logic::geometry::{Classic, Geometry};
use crate::logic::path::Path;
use crate::logic::position::Position;
use crate::logic::{Level, Technique, TechniqueSet};
use crate::rules::Rules;
use crate::{Control, Grid, Stopped};

#[derive(Clone, Copy)]
pub(super) struct Lesson {
    /// These finish the puzzle.
    pub allowed: TechniqueSet,
    /// These get stuck.
    pub easier: TechniqueSet,
    /// The one technique that is not among the easier, unless a whole level is to be practised.
    pub hardest: Option<Technique>,
}

impl Lesson {
    /// The lesson of a request for puzzles with rules like these, if it has one.
    pub fn of(request: &Request, rules: &Rules) -> Result<Option<Self>, GenerateError> {
        let of_level = request.level.map_or(TechniqueSet::EMPTY, TechniqueSet::up_to);
        let chosen = match request.needs {
            _ if request.chooses_techniques() => request.techniques.iter().fold(of_level, TechniqueSet::with),
            Some(_) => TechniqueSet::ALL,
            None => return Ok(None),
        };
        let is_allowed = |&one: &Technique| one.applies_to(rules) && request.needs.is_none_or(|needs| one <= needs);
        let allowed: TechniqueSet = chosen.iter().filter(is_allowed).collect();
        let last = allowed.iter().last().filter(|&last| request.needs.is_none_or(|needs| needs == last));
        let Some(last) = last.filter(|_| allowed.iter().any(Technique::is_single)) else {
            return Err(GenerateError::Unsuited);
        };
        if request.needs.is_some() || !of_level.contains(last) || last.level() == Level::Beginner {
            return Ok(Some(Self { allowed, easier: allowed.without(last), hardest: Some(last) }));
        }
        // A level's last technique is a rarity, so any of its own will do, and a single only if a difficulty is set too.
        let is_easier = |one: &Technique| one.level() < last.level() || one.is_single() && request.difficulty.is_none();
        Ok(Some(Self { allowed, easier: allowed.iter().filter(is_easier).collect(), hardest: None }))
    }

    /// The techniques of which the puzzle needs at least one.
    pub fn practised(self) -> impl Iterator<Item = Technique> {
        self.allowed.iter().filter(move |&technique| !self.easier.contains(technique))
    }

    /// The technique to look for once the singles are placed, if the lesson has them all and one harder to be needed.
    pub fn beyond_singles(self) -> Option<Technique> {
        let has_singles =
            self.allowed.contains(Technique::HiddenSingle) && self.allowed.contains(Technique::NakedSingle);
        self.hardest.filter(|hardest| has_singles && !hardest.is_single())
    }

    /// Whether its techniques finish a classic puzzle with one solution. They do not if they are stopped.
    pub fn finishes(self, givens: Grid, control: &Control) -> bool {
        let mut position = Position::new(Classic, givens);
        advance(&mut position, self.allowed, control).is_ok() && position.is_solved()
    }

    /// Whether a puzzle with one solution is right for it, going a step at a time as an explanation does.
    pub fn suits<G: Geometry>(self, start: &Position<G>, control: &Control) -> Result<bool, Stopped> {
        let finishes = |techniques| {
            let (mut position, mut path) = (start.clone(), Path::new(start, techniques));
            while let Some(step) = path.next_step(&position, control)? {
                path.take(&mut position, &step);
            }
            Ok(position.is_solved())
        };
        Ok(!finishes(self.easier)? && finishes(self.allowed)?)
    }
}

/// Goes as far as the techniques allow, and returns the hardest that it took.
pub(super) fn advance<G: Geometry>(
    position: &mut Position<G>,
    allowed: TechniqueSet,
    control: &Control,
) -> Result<Option<Technique>, Stopped> {
    let (mut path, mut hardest) = (Path::new(position, allowed), None);
    loop {
        let steps = path.easiest_steps(position, control)?;
        let Some(first) = steps.first() else { return Ok(hardest) };
        hardest = hardest.max(Some(first.technique));
        steps.iter().for_each(|step| path.take(position, step));
    }
}
