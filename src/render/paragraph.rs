//! Text broken into lines.

/// Colour codes take no room.
pub(super) fn visible_width(line: &str) -> usize {
    let mut pieces = line.split('\x1b');
    let first = pieces.next();
    first
        .into_iter()
        .chain(pieces.filter_map(|piece| Some(piece.split_once('m')?.1)))
        .map(|text| text.chars().count())
        .sum()
}

/// Breaks text at plain spaces. A paragraph keeps its indent on every line.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let words = paragraph.trim_start_matches(' ');
        let indent = &paragraph[..paragraph.len() - words.len()];
        let mut line = indent.to_owned();
        for word in words.split(' ') {
            if line.len() > indent.len() {
                if visible_width(&line) + 1 + visible_width(word) > width {
                    lines.push(std::mem::replace(&mut line, indent.to_owned()));
                } else {
                    line.push(' ');
                }
            }
            line.push_str(word);
        }
        lines.push(line);
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_indents_and_no_break_spaces() {
        assert_eq!(wrap("un deux\u{a0}: trois\n  é é é é", 7), ["un", "deux\u{a0}:", "trois", "  é é é", "  é"]);
    }
}
