//! Follows the static links from every candidate at once, one strong link further at a time.

use super::graph::{Literal, Vertex};
use super::links::Links;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Vertices<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Vertices<WORDS> {
    pub(super) const NONE: Self = Self([0; WORDS]);

    #[inline]
    fn contains(&self, vertex: Vertex) -> bool {
        self.0[usize::from(vertex) / 64 % WORDS] >> (vertex % 64) & 1 != 0
    }

    #[inline]
    pub(super) fn insert(&mut self, vertex: Vertex) {
        self.0[usize::from(vertex) / 64 % WORDS] |= 1 << (vertex % 64);
    }

    #[inline]
    pub(super) fn add_all(&mut self, other: &Self) {
        self.0 = std::array::from_fn(|word| self.0[word] | other.0[word]);
    }

    #[inline]
    pub(super) fn shared_with(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

pub(super) struct Reach<'a, const WORDS: usize> {
    links: &'a Links<'a>,
    /// The vertices with a strong link.
    linked: Vec<Vertex>,
    /// For each vertex, those whose truth makes it true.
    made_true_by: Vec<Vertices<WORDS>>,
    /// For each vertex, those whose truth makes it false.
    made_false_by: Vec<Vertices<WORDS>>,
    grown: Vec<Vertex>,
    /// The vertices whose being false, and whose being true, was reported as absurd.
    reported: [Vertices<WORDS>; 2],
}

impl<'a, const WORDS: usize> Reach<'a, WORDS> {
    pub(super) fn new(links: &'a Links<'a>) -> Self {
        let none = vec![Vertices::NONE; links.graph.len()];
        let linked: Vec<_> = links.graph.vertices().filter(|&vertex| !links.strong(vertex).is_empty()).collect();
        let mut made_false_by = none.clone();
        for &vertex in &linked {
            links.weak(vertex).iter().for_each(|&rival| made_false_by[usize::from(vertex)].insert(rival));
        }
        let grown = Vec::with_capacity(linked.len());
        Self { links, linked, made_true_by: none, made_false_by, grown, reported: [Vertices::NONE; 2] }
    }

    /// Allows one more strong link. Returns whether that implies anything new.
    pub(super) fn extend(&mut self) -> bool {
        self.grown.clear();
        for &vertex in &self.linked {
            let mut sources = Vertices::NONE;
            for &(partner, _) in self.links.strong(vertex) {
                sources.add_all(&self.made_false_by[usize::from(partner)]);
            }
            if std::mem::replace(&mut self.made_true_by[usize::from(vertex)], sources) != sources {
                self.grown.push(vertex);
            }
        }
        for &vertex in &self.grown {
            let sources = self.made_true_by[usize::from(vertex)];
            for &rival in self.links.weak(vertex) {
                self.made_false_by[usize::from(rival)].add_all(&sources);
            }
        }
        !self.grown.is_empty()
    }

    /// The assumptions that now imply their own negation, in reading order, and did not at the last call.
    pub(super) fn newly_absurd(&mut self) -> Vec<Literal> {
        let mut absurd = Vec::new();
        for vertex in self.refuted() {
            let proved = self.links.strong(vertex).iter().map(|&(partner, _)| Literal::new(partner, false));
            let proved = proved.filter(|partner| self.makes_true(vertex, partner.vertex()));
            absurd.push(Literal::new(vertex, true));
            absurd.extend(proved);
        }
        absurd.retain(|literal| {
            let reported = &mut self.reported[usize::from(literal.holds())];
            let new = !reported.contains(literal.vertex());
            reported.insert(literal.vertex());
            new
        });
        absurd.sort_unstable_by_key(|literal| literal.negated().index());
        absurd
    }

    fn refuted(&self) -> impl Iterator<Item = Vertex> {
        (0..).zip(&self.made_false_by).filter(|(vertex, sources)| sources.contains(*vertex)).map(|(vertex, _)| vertex)
    }

    /// The vertices that may lie on a cycle that removes something.
    pub(super) fn possible_cycle_starts(&self) -> impl Iterator<Item = Vertex> {
        let mut anchors = Vertices::<WORDS>::NONE;
        for victim in self.refuted() {
            let seen = self.links.graph.rivals(victim, true);
            for &on in seen {
                // Only a vertex that makes itself true lies on a cycle.
                let may_be_new = self.makes_true(on, on) && !anchors.contains(on);
                if may_be_new && seen.iter().any(|&off| off != on && self.alternate(on, off)) {
                    anchors.insert(on);
                }
            }
        }
        let anchors: Vec<Vertex> = self.linked.iter().copied().filter(|&vertex| anchors.contains(vertex)).collect();
        let equivalent = move |&start: &Vertex| {
            anchors.iter().any(|&anchor| self.makes_true(start, anchor) && self.makes_true(anchor, start))
        };
        self.linked.iter().copied().filter(equivalent)
    }

    /// Whether `on` being true makes `off` false, and the other way round, as on a cycle.
    fn alternate(&self, on: Vertex, off: Vertex) -> bool {
        self.made_false_by[usize::from(off)].contains(on)
            && self.links.strong(off).iter().any(|&(partner, _)| self.makes_true(partner, on))
    }

    pub(super) fn makes_true(&self, cause: Vertex, effect: Vertex) -> bool {
        self.made_true_by[usize::from(effect)].contains(cause)
    }
}
