//! The candidates of one position, numbered without gaps, with the rivals of each worked out once.

use super::groups::Groups;
use super::proof::Fact;
use super::seating::{GroupId, Seat, Seating, Slot};
use crate::logic::geometry::{CellIndex, Geometry};
use crate::logic::position::Position;

/// A candidate's number in a [`Graph`], in order of cell and then digit.
pub(super) type Vertex = u16;

/// A vertex said to be true or false.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Literal(u16);

impl Literal {
    #[inline]
    pub(super) fn new(vertex: Vertex, holds: bool) -> Self {
        Self(vertex << 1 | u16::from(holds))
    }

    #[inline]
    pub(super) fn vertex(self) -> Vertex {
        self.0 >> 1
    }

    #[inline]
    pub(super) fn holds(self) -> bool {
        self.0 & 1 != 0
    }

    #[inline]
    pub(super) fn negated(self) -> Self {
        Self(self.0 ^ 1)
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// Where a vertex's rivals lie in the shared list: those in its cell, then those of its digit.
#[derive(Clone, Copy)]
struct Span {
    in_cell: u32,
    same_digit: u32,
    end: u32,
}

/// A position made ready for chain searches.
pub(crate) struct Graph<S: Seating> {
    pub(super) groups: Groups<S>,
    slots: Vec<Slot>,
    vertices: S::PerSlot,
    spans: Vec<Span>,
    rivals: Vec<Vertex>,
}

impl<S: Seating> Graph<S> {
    pub(crate) fn new(seating: S, position: &Position<S::Geometry>) -> Self {
        Self::of_groups(Groups::new(seating, position))
    }

    /// Candidates with no rival are left out: part-way along a chain, those are the cells that it has settled.
    pub(super) fn of_groups(groups: Groups<S>) -> Self {
        let seating = &groups.seating;
        let rivals_at = |seat: &Seat| groups.mask(seat.group) & seat.rivals;
        let caged = |slot| seating.caged(slot).filter(|&rival| groups.has(rival));
        let mut slots = Vec::with_capacity(256);
        let mut vertices = seating.per_slot();
        for cell in seating.geometry().board() {
            for slot in groups.members(cell.index() as GroupId) {
                if seating.seats(slot).iter().any(|seat| rivals_at(seat) != 0) || caged(slot).next().is_some() {
                    vertices[usize::from(slot)] = slots.len() as Vertex;
                    slots.push(slot);
                }
            }
        }
        let mut spans = Vec::with_capacity(slots.len());
        let mut rivals = Vec::with_capacity(12 * slots.len());
        for &slot in &slots {
            let (in_cell, mut same_digit) = (rivals.len() as u32, None);
            for seat in seating.seats(slot) {
                for rival in groups.selected(seat.group, rivals_at(seat)) {
                    rivals.push(vertices[usize::from(rival)]);
                }
                same_digit = same_digit.or(Some(rivals.len() as u32));
            }
            rivals.extend(caged(slot).map(|rival| vertices[usize::from(rival)]));
            spans.push(Span { in_cell, same_digit: same_digit.unwrap_or(in_cell), end: rivals.len() as u32 });
        }
        Self { groups, slots, vertices, spans, rivals }
    }

    #[inline]
    pub(super) fn seats(&self, vertex: Vertex) -> &[Seat] {
        self.groups.seating.seats(self.slot(vertex))
    }

    /// The vertex at the lowest place of a group that `mask` selects.
    #[inline]
    pub(super) fn first_member(&self, group: GroupId, mask: u16) -> Vertex {
        self.vertex(self.groups.seating.member(group, mask.trailing_zeros() as usize))
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.slots.len()
    }

    pub(super) fn vertices(&self) -> std::ops::Range<Vertex> {
        0..self.len() as Vertex
    }

    #[inline]
    pub(super) fn slot(&self, vertex: Vertex) -> Slot {
        self.slots[usize::from(vertex)]
    }

    #[inline]
    pub(super) fn vertex(&self, slot: Slot) -> Vertex {
        self.vertices[usize::from(slot)]
    }

    /// Whether a candidate of the position has a vertex.
    pub(super) fn has(&self, slot: Slot) -> bool {
        self.slots.get(usize::from(self.vertex(slot))) == Some(&slot)
    }

    #[inline]
    pub(super) fn members(&self, group: GroupId) -> impl Iterator<Item = Vertex> {
        self.groups.members(group).map(|slot| self.vertex(slot))
    }

    /// The vertices that are false if this one is true.
    #[inline]
    pub(super) fn rivals(&self, vertex: Vertex, one_digit: bool) -> &[Vertex] {
        let span = self.spans[usize::from(vertex)];
        &self.rivals[if one_digit { span.same_digit } else { span.in_cell } as usize..span.end as usize]
    }

    pub(super) fn fact(&self, literal: Literal) -> Fact {
        Fact { candidate: S::candidate_at(self.slot(literal.vertex())), holds: literal.holds() }
    }

    pub(super) fn literal(&self, fact: Fact) -> Literal {
        Literal::new(self.vertex(S::slot_of(fact.candidate)), fact.holds)
    }
}
