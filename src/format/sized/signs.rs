//! The cells of a line in any of the usual alphabets, before the size of its grid is known.

use crate::format::guess;
use crate::rules::MAX_SIZE;

/// The widest grid that is recognised, if only to be refused.
pub(super) const WIDEST: usize = 36;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sign {
    Blank,
    /// 0 is a blank too, except in hexadecimal.
    Number(u8),
    /// From 0 for `A`.
    Letter(u8),
}

pub(super) struct Signs {
    pub(super) signs: Vec<Sign>,
    /// The length of its groups, if they all have the same.
    pub(super) group: Option<usize>,
}

impl Sign {
    fn of_char(c: char) -> Option<Self> {
        match c {
            '0'..='9' => Some(Self::Number(c as u8 - b'0')),
            _ if guess::is_blank(c.encode_utf8(&mut [0; 4])) => Some(Self::Blank),
            _ => c.is_ascii_alphabetic().then(|| Self::Letter(c.to_ascii_uppercase() as u8 - b'A')),
        }
    }

    fn of_word(word: &str) -> Option<Self> {
        let mut characters = word.chars();
        match (characters.next(), characters.next()) {
            (Some(only), None) => Self::of_char(only),
            _ if guess::is_blank(word) && !word.starts_with('0') => Some(Self::Blank),
            _ => {
                let whole = word.strip_suffix(".0").unwrap_or(word);
                whole.parse().ok().filter(|&number| whole.len() <= 2 && usize::from(number) <= WIDEST).map(Self::Number)
            }
        }
    }

    pub(super) fn is_beyond_nine(self) -> bool {
        matches!(self, Self::Letter(_) | Self::Number(10..))
    }
}

/// A word's cells, one a character.
pub(super) fn of_word(word: &str) -> Option<Vec<Sign>> {
    word.chars().map(Sign::of_char).collect()
}

/// Cells that each stand in a field of their own.
pub(super) fn of_fields<'a>(fields: impl Iterator<Item = &'a str>) -> Option<Vec<Sign>> {
    fields.map(|field| Sign::of_word(field.trim_matches([' ', '"', '\'']))).collect()
}

/// A line's cells, in whichever frame, less the rating or the comment after them.
pub(super) fn of_line(text: &str) -> Option<Signs> {
    let mut line = as_typed(text)?;
    // A small grid has no digit O, so it was typed for 0.
    if line.signs.len() < 9 {
        line.signs.iter_mut().filter(|sign| **sign == Sign::Letter(b'O' - b'A')).for_each(|sign| *sign = Sign::Blank);
    }
    Some(line)
}

fn as_typed(text: &str) -> Option<Signs> {
    let text = [" ED=", " #"].iter().fold(text, |text, sign| text.split_once(sign).map_or(text, |split| split.0));
    let unframed = text.trim_matches(' ');
    let unframed = unframed.strip_prefix('|').and_then(|rest| rest.strip_suffix('|')).unwrap_or(unframed);
    let delimiter = ['\t', ';', ',', '|'].into_iter().find(|&sign| unframed.matches(sign).count() >= 3);
    if let Some(signs) = delimiter.and_then(|delimiter| of_fields(unframed.split(delimiter))) {
        return Some(Signs { signs, group: Some(1) });
    }
    let separates = |c: char| c.is_whitespace() || guess::is_frame(c) || ",;/!\"'()[]{}".contains(c);
    let words: Vec<&str> = text.split(separates).filter(|word| !word.is_empty()).collect();
    // Few words of two digits are the boxes of a small grid, not its numbers.
    let may_be_numbers = words.len() > 9 || words.iter().all(|word| word.len() != 2 || word.starts_with('-'));
    if let Some(signs) = words.iter().map(|word| Sign::of_word(word)).collect::<Option<_>>().filter(|_| may_be_numbers)
    {
        return Some(Signs { signs, group: Some(1) });
    }
    let groups: Vec<Vec<Sign>> = words.iter().map(|word| of_word(word)).collect::<Option<_>>()?;
    let group = groups.first().map(Vec::len).filter(|&first| groups.iter().all(|group| group.len() == first));
    Some(Signs { signs: groups.concat(), group })
}

/// The values of a grid with this many digits, where 0 is a blank; and the symbols that it is printed in, if unusual.
pub(super) fn values(signs: &[Sign], size: usize) -> (Vec<u8>, Option<&'static str>) {
    let symbols = |alphabet: &'static str| alphabet.get(..size);
    let has_letters = signs.iter().any(|sign| matches!(sign, Sign::Letter(_)));
    let only_letters = has_letters && !signs.iter().any(|sign| matches!(sign, Sign::Number(1..)));
    let value = |sign: &Sign| match *sign {
        Sign::Blank => None,
        Sign::Number(number) => Some(number),
        Sign::Letter(letter) => Some(letter + if only_letters { 1 } else { 10 }),
    };
    let count = |wanted: usize| signs.iter().filter(|sign| value(sign).map(usize::from) == Some(wanted)).count();
    // A digit stands at most once in each row, which blanks do not.
    let from_zero =
        (10..=MAX_SIZE.into()).contains(&size) && !only_letters && count(size) == 0 && (1..=size).contains(&count(0));
    let values = signs.iter().map(|sign| value(sign).map_or(0, |value| value + u8::from(from_zero))).collect();
    match (only_letters, from_zero) {
        (true, _) => (values, symbols("ABCDEFGHIJKLMNOP")),
        (_, true) => (values, symbols("0123456789ABCDEF")),
        _ => (values, None),
    }
}
