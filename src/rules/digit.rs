use std::fmt;

use super::MAX_SIZE;

/// A digit from 1 to 16. It is shown as a number; [`Rules::symbol`](super::Rules::symbol) gives it as printed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// The digit with this face value, if that is 1 to 16.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        if matches!(value, 1..=MAX_SIZE) { Some(Self(value - 1)) } else { None }
    }

    /// The face value, 1 to 16.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0 + 1
    }

    /// Its character in a grid's text: `1` to `9`, then `A` to `G`.
    pub const fn to_char(self) -> char {
        b"123456789ABCDEFG"[self.index()] as char
    }

    /// The digit that [`to_char`](Self::to_char) writes so, in either case.
    pub fn from_char(character: char) -> Option<Self> {
        Self::new(character.to_digit(u32::from(MAX_SIZE) + 1)? as u8)
    }

    /// The same digit of a classic grid, if it is at most 9.
    #[inline]
    pub const fn classic(self) -> Option<crate::Digit> {
        crate::Digit::new(self.get())
    }

    /// 0 to 15, for arrays and bit masks.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < MAX_SIZE as usize);
        Self(index as u8)
    }
}

impl From<crate::Digit> for Digit {
    #[inline]
    fn from(digit: crate::Digit) -> Self {
        Self::at(digit.index())
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.get(), f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
