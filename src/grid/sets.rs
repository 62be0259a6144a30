//! Bit sets that carry their element type. `|`, `&`, `^`, `-` and `!` are the set operations.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Sub, SubAssign};

use super::{Cell, Digit};

macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident, $iter:ident, $item:ident, $bits:ty, $size:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set($bits);

        /// The members of a set, in ascending order.
        #[derive(Clone, Debug)]
        pub struct $iter($bits);

        impl $set {
            /// The set with no member.
            pub const EMPTY: Self = Self(0);
            /// The set with every member.
            pub const ALL: Self = Self(<$bits>::MAX >> (<$bits>::BITS - $size));

            /// The set with this one member.
            #[inline]
            pub const fn of(item: $item) -> Self {
                Self(1 << item.index())
            }

            /// Whether `item` is a member.
            #[inline]
            pub const fn contains(self, item: $item) -> bool {
                self.0 >> item.index() & 1 != 0
            }

            /// Adds `item`.
            #[inline]
            pub const fn insert(&mut self, item: $item) {
                self.0 |= 1 << item.index();
            }

            /// Takes `item` out.
            #[inline]
            pub const fn remove(&mut self, item: $item) {
                self.0 &= !(1 << item.index());
            }

            /// The number of members.
            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether there is no member.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether every member is also in `other`.
            #[inline]
            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            /// Whether the sets share a member.
            #[inline]
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// The lowest member.
            #[inline]
            pub const fn first(self) -> Option<$item> {
                if self.0 == 0 { None } else { Some($item::at(self.0.trailing_zeros() as usize)) }
            }

            /// The member, if there is exactly one.
            #[inline]
            pub const fn only(self) -> Option<$item> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            /// The members, in ascending order.
            #[inline]
            pub const fn iter(self) -> $iter {
                $iter(self.0)
            }

            /// Bit `i` stands for the member with index `i`.
            #[inline]
            pub(crate) const fn bits(self) -> $bits {
                self.0
            }

            #[inline]
            pub(crate) const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
            }
        }

        impl Iterator for $iter {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                let first = $set(self.0).first()?;
                self.0 &= self.0 - 1;
                Some(first)
            }
        }

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = $iter;

            #[inline]
            fn into_iter(self) -> $iter {
                self.iter()
            }
        }

        impl FromIterator<$item> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, |set, item| set | Self::of(item))
            }
        }

        impl Not for $set {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self::from_bits(!self.bits())
            }
        }

        impl fmt::Debug for $set {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }

        operator!($set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        operator!($set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        operator!($set, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
        operator!($set, BitXor::bitxor, |a, b| a ^ b);
    };
}

macro_rules! operator {
    ($set:ident, $trait:ident::$method:ident, $($assign_trait:ident::$assign:ident,)? |$a:ident, $b:ident| $bits:expr) => {
        impl $trait for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        $(impl $assign_trait for $set {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = $trait::$method(*self, other);
            }
        })?
    };
}

pub(crate) use {bit_set, operator};

bit_set!(
    /// A set of digits.
    DigitSet, Digits, Digit, u16, 9
);
bit_set!(
    /// A set of cells.
    CellSet, Cells, Cell, u128, 81
);
