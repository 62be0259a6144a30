//! The inferences of a trail, in a list that can grow without a branch.

use std::cell::Cell;
use std::ops::Deref;

use super::graph::Literal;
use super::seating::GroupId;

#[derive(Clone, Copy)]
pub(super) enum Cause {
    Assumed,
    /// By the true node with this index.
    Excluded(u16),
    Last(GroupId),
    /// By the detour with this index.
    Detour(u16),
}

#[derive(Clone)]
pub(super) struct Node {
    pub(super) literal: Literal,
    pub(super) cause: Cause,
    /// How many nodes this one depends on, itself included: a lower bound until it is marked as [`COUNTED`].
    size: Cell<u16>,
}

const COUNTED: u16 = 1 << 15;

impl Node {
    #[inline]
    pub(super) fn new(literal: Literal, cause: Cause, least_size: u16) -> Self {
        Self { literal, cause, size: Cell::new(least_size) }
    }

    #[inline]
    pub(super) fn least_size(&self) -> u16 {
        self.size.get() & !COUNTED
    }

    /// The exact size, which `count` gives the first time.
    #[inline]
    pub(super) fn size(&self, count: impl FnOnce() -> u16) -> u16 {
        if self.size.get() & COUNTED == 0 {
            self.size.set(count() | COUNTED);
        }
        self.least_size()
    }
}

/// Whether a rival is already false is too hard to predict, so its node is always written, and then kept or not.
pub(super) struct Nodes {
    room: Vec<Node>,
    len: usize,
}

impl Nodes {
    /// There is room for every literal, and for one more that is not kept.
    pub(super) fn new(vertices: usize) -> Self {
        Self { room: vec![Node::new(Literal::new(0, false), Cause::Assumed, 0); 2 * vertices + 1], len: 0 }
    }

    /// A copy with no room to grow.
    pub(super) fn frozen(&self) -> Self {
        Self { room: self.to_vec(), len: self.len }
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    #[inline]
    pub(super) fn push(&mut self, node: Node) {
        self.room[self.len] = node;
        self.len += 1;
    }

    /// Adds the nodes that `make` wants kept. It is told the place that each would have.
    #[inline]
    pub(super) fn extend_some<T>(&mut self, items: &[T], mut make: impl FnMut(&T, usize) -> (Node, bool)) {
        let (room, mut len) = (&mut self.room[..], self.len);
        for item in items {
            let (node, is_kept) = make(item, len);
            room[len] = node;
            len += usize::from(is_kept);
        }
        self.len = len;
    }

    pub(super) fn truncate(&mut self, len: usize) {
        self.len = len;
    }
}

impl Deref for Nodes {
    type Target = [Node];

    #[inline]
    fn deref(&self) -> &[Node] {
        &self.room[..self.len]
    }
}
