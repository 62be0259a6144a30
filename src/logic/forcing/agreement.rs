//! Finds the few groups whose cases agree on anything by static links, so that only their branches need be followed.

use super::classic::{GROUPS, SLOTS};
use super::graph::Graph;
use super::links::Links;
use super::reach::Vertices;
use super::seating::GroupId;
use crate::logic::geometry::Classic;

/// For each vertex, whether it is in a group whose members all make some vertex false.
///
/// Cases that agree on a true vertex agree that its rivals are false.
pub(super) fn cases(graph: &Graph<Classic>) -> Vec<bool> {
    match graph.len() {
        0..=128 => cases_in::<2>(graph),
        129..=256 => cases_in::<4>(graph),
        _ => cases_in::<{ SLOTS.div_ceil(64) }>(graph),
    }
}

fn cases_in<const WORDS: usize>(graph: &Graph<Classic>) -> Vec<bool> {
    let denied = denied::<WORDS>(&Links::new(graph, 0..4, false));
    let mut cases = vec![false; graph.len()];
    for group in (0..GROUPS as GroupId).filter(|&group| graph.groups.mask(group).count_ones() > 1) {
        let agreed = graph.members(group).map(|member| denied[usize::from(member)]).reduce(Vertices::shared_with);
        if agreed != Some(Vertices::NONE) {
            graph.members(group).for_each(|member| cases[usize::from(member)] = true);
        }
    }
    cases
}

/// For each vertex, all those that are false if it is true.
fn denied<const WORDS: usize>(links: &Links) -> Vec<Vertices<WORDS>> {
    let mut denied = vec![Vertices::NONE; links.graph.len()];
    let mut implications = Vec::with_capacity(8 * denied.len());
    for vertex in links.graph.vertices() {
        links.weak(vertex).iter().for_each(|&rival| denied[usize::from(vertex)].insert(rival));
        for &(partner, _) in links.strong(vertex) {
            implications.extend(links.weak(vertex).iter().map(|&cause| (cause, partner)));
        }
    }
    loop {
        let before = denied.clone();
        for &(cause, effect) in &implications {
            let further = denied[usize::from(effect)];
            denied[usize::from(cause)].add_all(&further);
        }
        if denied == before {
            return denied;
        }
        // Going each way in turn carries long chains through in few passes.
        implications.reverse();
    }
}
