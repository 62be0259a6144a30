//! The static links between the candidates of a classic position.

use std::ops::Range;

use super::graph::{Graph, Vertex};
use super::groups;
use super::seating::GroupId;
use crate::logic::geometry::Classic;

/// The weak and the strong links of one family.
pub(super) struct Links<'a> {
    pub(super) graph: &'a Graph<Classic>,
    one_digit: bool,
    starts: Vec<u16>,
    strong: Vec<(Vertex, GroupId)>,
}

impl<'a> Links<'a> {
    /// `seats` are those of a candidate's groups (cell, box, row, column) that give strong links.
    pub(super) fn new(graph: &'a Graph<Classic>, seats: Range<usize>, one_digit: bool) -> Self {
        let mut starts = Vec::with_capacity(graph.len() + 1);
        let mut strong = Vec::with_capacity(2 * graph.len());
        for vertex in graph.vertices() {
            starts.push(strong.len() as u16);
            for seat in &graph.seats(vertex)[seats.clone()] {
                let others = graph.groups.mask(seat.group) & !seat.bit;
                if groups::is_single(others) {
                    strong.push((graph.first_member(seat.group, others), seat.group));
                }
            }
        }
        starts.push(strong.len() as u16);
        Self { graph, one_digit, starts, strong }
    }

    #[inline]
    pub(super) fn weak(&self, vertex: Vertex) -> &'a [Vertex] {
        self.graph.rivals(vertex, self.one_digit)
    }

    /// The vertices that are true if this one is false, each with the group that says so.
    #[inline]
    pub(super) fn strong(&self, vertex: Vertex) -> &[(Vertex, GroupId)] {
        let vertex = usize::from(vertex);
        &self.strong[usize::from(self.starts[vertex])..usize::from(self.starts[vertex + 1])]
    }
}
