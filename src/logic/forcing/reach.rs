//! Follows the static links from every candidate at once, one strong link further at a time.

use super::graph::{Literal, Vertex};
use super::paths::Links;

#[derive(Clone, Copy, PartialEq, Eq)]
struct Vertices<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Vertices<WORDS> {
    const NONE: Self = Self([0; WORDS]);

    #[inline]
    fn contains(&self, vertex: Vertex) -> bool {
        self.0[usize::from(vertex) / 64 % WORDS] >> (vertex % 64) & 1 != 0
    }

    #[inline]
    fn insert(&mut self, vertex: Vertex) {
        self.0[usize::from(vertex) / 64 % WORDS] |= 1 << (vertex % 64);
    }

    #[inline]
    fn add_all(&mut self, other: &Self) {
        self.0 = std::array::from_fn(|word| self.0[word] | other.0[word]);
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
    /// `made_true_by`, with one strong link fewer.
    made_true_sooner_by: Vec<Vertices<WORDS>>,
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
        Self {
            links,
            linked,
            made_true_sooner_by: none.clone(),
            made_true_by: none,
            made_false_by,
            grown,
            reported: [Vertices::NONE; 2],
        }
    }

    /// Allows one more strong link. Returns whether that implies anything new.
    pub(super) fn extend(&mut self) -> bool {
        self.grown.clear();
        std::mem::swap(&mut self.made_true_by, &mut self.made_true_sooner_by);
        for &vertex in &self.linked {
            let mut sources = Vertices::NONE;
            for &(partner, _) in self.links.strong(vertex) {
                sources.add_all(&self.made_false_by[usize::from(partner)]);
            }
            self.made_true_by[usize::from(vertex)] = sources;
            if sources != self.made_true_sooner_by[usize::from(vertex)] {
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
            let proved = proved.filter(|partner| self.made_true_by[usize::from(partner.vertex())].contains(vertex));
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

    /// What a cycle removes is refuted, and would make each candidate on the cycle both true and false.
    pub(super) fn possible_cycle_starts(&self) -> impl Iterator<Item = Vertex> {
        let mut refuted = Vertices::<WORDS>::NONE;
        self.refuted().for_each(|vertex| refuted.insert(vertex));
        self.linked.iter().copied().filter(move |&vertex| {
            let (on, off) = (&self.made_true_by[usize::from(vertex)], &self.made_false_by[usize::from(vertex)]);
            (0..WORDS).any(|word| on.0[word] & off.0[word] & refuted.0[word] != 0) && self.comes_back(vertex)
        })
    }

    /// Whether `start` makes a strong partner false by a longer way than their own link.
    fn comes_back(&self, start: Vertex) -> bool {
        let links = self.links;
        let only_through = |partner: Vertex, rival: Vertex| {
            let mut near = links.strong(rival).iter().map(|link| link.0).filter(|off| links.weak(start).contains(off));
            near.next() == Some(partner) && near.all(|off| off == partner)
        };
        links.strong(start).iter().any(|&(partner, _)| {
            links.weak(partner).iter().any(|&rival| {
                self.made_true_sooner_by[usize::from(rival)].contains(start)
                    && rival != start
                    && !only_through(partner, rival)
            })
        })
    }
}
