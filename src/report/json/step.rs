//! A step of a lesson, with its evidence.

use serde::Serialize;

use super::names::{CandidateJson, candidates, names};
use crate::logic::wide::{Evidence, Position, Step};
use crate::report::verdict::step_text;
use crate::wording::Messages;
use crate::wording::steps::describe;

/// A step, with as much as `reveal` allows.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Step"))]
pub(super) struct StepJson {
    #[serde(skip_serializing_if = "Option::is_none")]
    technique: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    /// A finer name that players use: "type-1" to "type-6", "x-cycle", "ring" or "wxyz-wing".
    #[serde(skip_serializing_if = "Option::is_none")]
    variety: Option<String>,
    /// True if its technique fills one cell from a glance.
    #[serde(skip_serializing_if = "Option::is_none")]
    single: Option<bool>,
    /// A chain or a wing in Eureka notation.
    #[serde(skip_serializing_if = "Option::is_none")]
    notation: Option<String>,
    /// Where to look, in words.
    r#where: String,
    text: String,
    place: Vec<CandidateJson>,
    eliminate: Vec<CandidateJson>,
    evidence: EvidenceJson,
}

/// What to draw. Unless the whole step is revealed, there is only `focus`.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Evidence"))]
struct EvidenceJson {
    /// The houses to look at: "r3", "c4" or "b5".
    focus: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    houses: Option<Vec<HouseJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<Vec<RoleJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    links: Option<Vec<LinkJson>>,
    /// Absent where there are none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cages: Vec<CageJson>,
}

/// Cells with a sum: a cage, or a group that the step derives.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "CageRole"))]
struct CageJson {
    cells: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sum: Option<u16>,
    /// The step works on a "base", and adds up the "cover".
    #[cfg_attr(test, schemars(extend("enum" = ["base", "cover"])))]
    role: &'static str,
}

/// A house of a pattern.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "HouseRole"))]
struct HouseJson {
    house: String,
    #[cfg_attr(test, schemars(extend("enum" = ["base", "cover"])))]
    role: &'static str,
}

/// A candidate of a pattern.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "CandidateRole"))]
struct RoleJson {
    #[serde(flatten)]
    candidate: CandidateJson,
    #[cfg_attr(test, schemars(extend("enum" = ["key", "on", "off", "fin"])))]
    role: &'static str,
}

/// A link of a chain.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Link"))]
struct LinkJson {
    from: Vec<CandidateJson>,
    to: Vec<CandidateJson>,
    strong: bool,
    /// Only in a forcing chain.
    #[serde(skip_serializing_if = "Option::is_none")]
    premise: Option<PremiseJson>,
}

/// What a link of a forcing chain starts from.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Premise"))]
struct PremiseJson {
    /// Whether `from` is taken to be true.
    holds: bool,
    /// Whether that is enough, without the other findings of the branch.
    suffices: bool,
    /// Which assumption it follows from, counted from 1.
    branch: usize,
}

impl StepJson {
    pub(super) fn new(step: &Step, position: &Position, reveal: u8, messages: &Messages) -> Self {
        let words = describe(step, position, messages);
        let (evidence, named, whole) = (step.evidence(position), reveal >= 2, reveal >= 3);
        let effects = |all| if whole { candidates(all) } else { Vec::new() };
        Self {
            technique: named.then(|| step.technique.id()),
            text: step_text(&words, reveal, messages),
            name: named.then_some(words.name),
            variety: step.nickname().filter(|_| named).map(|nickname| nickname.id()),
            single: (named && step.technique.is_single()).then_some(true),
            notation: whole.then(|| step.notation(position)).flatten(),
            r#where: words.look,
            place: effects(&step.place),
            eliminate: effects(&step.eliminate),
            evidence: EvidenceJson::new(&evidence, whole),
        }
    }
}

impl EvidenceJson {
    fn new(evidence: &Evidence, whole: bool) -> Self {
        let focus = names(&evidence.focus);
        if !whole {
            return Self { focus, ..Self::default() };
        }
        let houses =
            evidence.houses.iter().map(|(house, role)| HouseJson { house: house.to_string(), role: role.id() });
        let roles = evidence.candidates.iter().map(|(it, role)| RoleJson { candidate: it.into(), role: role.id() });
        let links = evidence.links.iter().map(|link| LinkJson {
            from: candidates(&link.from),
            to: candidates(&link.to),
            strong: link.strong,
            premise: link.premise.map(|it| PremiseJson {
                holds: it.holds,
                suffices: it.suffices,
                branch: it.branch + 1,
            }),
        });
        Self {
            focus,
            houses: Some(houses.collect()),
            cells: Some(names(evidence.cells)),
            candidates: Some(roles.collect()),
            links: Some(links.collect()),
            cages: evidence
                .cages
                .iter()
                .map(|(cage, role)| CageJson { cells: names(cage.cells()), sum: cage.sum(), role: role.id() })
                .collect(),
        }
    }
}
