//! The candidates of one position, numbered without gaps, with the rivals of each worked out once.

use super::Fact;
use super::board::{self, Board, GroupId, SLOTS, Slot};
use crate::logic::Position;
use crate::{CellSet, Digit, HouseKind};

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
    in_cell: u16,
    same_digit: u16,
    end: u16,
}

/// A position made ready for chain searches.
pub(crate) struct Graph {
    pub(super) board: Board,
    places: [CellSet; 9],
    slots: Vec<Slot>,
    vertices: [Vertex; SLOTS],
    spans: Vec<Span>,
    rivals: Vec<Vertex>,
}

impl Graph {
    pub(crate) fn new(position: &Position) -> Self {
        Self::of_board(Board::new(|cell| position.candidates(cell)))
    }

    /// Candidates with no rival are left out: part-way along a chain, those are the cells that it has settled.
    pub(super) fn of_board(board: Board) -> Self {
        let rivals_at = |seat: &board::Seat| board.mask(seat.group) & seat.rivals;
        let mut slots = Vec::with_capacity(256);
        let mut vertices = [0; SLOTS];
        for cell in 0..81 {
            for slot in board.members(cell) {
                if board::seats(slot).iter().any(|seat| rivals_at(seat) != 0) {
                    vertices[usize::from(slot)] = slots.len() as Vertex;
                    slots.push(slot);
                }
            }
        }
        let mut spans = Vec::with_capacity(slots.len());
        let mut rivals = Vec::with_capacity(12 * slots.len());
        for &slot in &slots {
            let starts = board::seats(slot).each_ref().map(|seat| {
                let start = rivals.len() as u16;
                for rival in board::members(seat.group, rivals_at(seat)) {
                    rivals.push(vertices[usize::from(rival)]);
                }
                start
            });
            spans.push(Span { in_cell: starts[0], same_digit: starts[1], end: rivals.len() as u16 });
        }
        let places = std::array::from_fn(|digit| {
            let in_row = |row| u128::from(board.mask(board::house_group(HouseKind::Row, row, digit))) << (9 * row);
            CellSet::from_bits((0..9).map(in_row).sum())
        });
        Self { board, places, slots, vertices, spans, rivals }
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

    #[inline]
    pub(super) fn members(&self, group: GroupId) -> impl Iterator<Item = Vertex> {
        self.board.members(group).map(|slot| self.vertex(slot))
    }

    #[inline]
    pub(super) fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    /// The vertices that are false if this one is true.
    #[inline]
    pub(super) fn rivals(&self, vertex: Vertex, one_digit: bool) -> &[Vertex] {
        let span = self.spans[usize::from(vertex)];
        &self.rivals[usize::from(if one_digit { span.same_digit } else { span.in_cell })..usize::from(span.end)]
    }

    pub(super) fn fact(&self, literal: Literal) -> Fact {
        Fact { candidate: board::candidate_at(self.slot(literal.vertex())), holds: literal.holds() }
    }

    pub(super) fn literal(&self, fact: Fact) -> Literal {
        Literal::new(self.vertex(board::slot_of(fact.candidate)), fact.holds)
    }
}
