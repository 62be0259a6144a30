//! The scale's chains, orders 25 and 27 to 34, as plans for the forcing engine.

use super::patterns::Move;
use crate::logic::Technique;
use crate::logic::forcing::{Arguments, Finding, Inferences, Plan, Search, Shape};

/// No chain rates lower, in tenths.
pub(super) const LOWEST: u8 = 65;

static NISHIO: Plan =
    Plan { base: 75, inferences: Inferences::OneDigit, nested: &[], arguments: Arguments::Contradiction };
static MULTIPLE: Plan = Plan { base: 80, inferences: Inferences::Static, nested: &[], arguments: Arguments::WideCases };
static DYNAMIC: Plan = Plan { base: 85, inferences: Inferences::Singles, nested: &[], arguments: Arguments::All };
static DYNAMIC_PLUS: Plan = nesting(90, &[]);
static WITH_PATHS: Plan = nesting(95, &[Search::Paths]);
static WITH_MULTIPLE: Plan = nesting(100, &[Search::Paths, Search::Branches(&MULTIPLE)]);
static WITH_DYNAMIC: Plan = nesting(105, &[Search::Branches(&DYNAMIC)]);
static WITH_NESTED: Plan = nesting(110, &[Search::Branches(&DYNAMIC), Search::Branches(&WITH_PATHS)]);

const fn nesting(base: u8, nested: &'static [Search]) -> Plan {
    Plan { base, inferences: Inferences::Patterns, nested, arguments: Arguments::All }
}

/// Orders 27 to 34.
pub(super) const BRANCHES: [(&Plan, Technique); 8] = [
    (&NISHIO, Technique::Nishio),
    (&MULTIPLE, Technique::ForcingChain),
    (&DYNAMIC, Technique::DynamicForcingChain),
    (&DYNAMIC_PLUS, Technique::DynamicForcingChain),
    (&WITH_PATHS, Technique::NestedForcingChain),
    (&WITH_MULTIPLE, Technique::NestedForcingChain),
    (&WITH_DYNAMIC, Technique::NestedForcingChain),
    (&WITH_NESTED, Technique::NestedForcingChain),
];

/// A chain of order 25, under the name that the catalogue gives it.
pub(super) fn path_move(chain: Finding) -> Move {
    let technique = match chain.rank.shape {
        Shape::OneDigitPath if chain.rank.complexity == 6 && chain.rank.tenths > LOWEST => Technique::TurbotFish,
        Shape::OneDigitPath => Technique::XChain,
        Shape::BivaluePath => Technique::XyChain,
        _ => Technique::Aic,
    };
    to_move(chain, technique)
}

pub(super) fn to_move(chain: Finding, technique: Technique) -> Move {
    let concluded = |holds| chain.conclusions.iter().filter(move |fact| fact.holds == holds).map(|fact| fact.candidate);
    Move { tenths: chain.rank.tenths, technique, place: concluded(true).next(), eliminate: concluded(false).collect() }
}
