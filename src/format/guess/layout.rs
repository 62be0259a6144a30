//! Finds the nine-by-nine grids in a block of rows, among labels, margins and spacers.

use super::row::TextRow;
use super::symbol::{Symbol, Symbols, Token};
use crate::format::{ParseError, Problem};

pub(super) fn grids(mut rows: Vec<TextRow>) -> Vec<Result<Symbols, ParseError>> {
    if spells_out_blanks(&rows) {
        // Then whatever is empty is padding.
        rows.retain(|row| !row.is_empty());
        for row in &mut rows {
            while let Some(padding) = row.tokens.pop_if(|token| token.symbol == Symbol::Empty) {
                row.end = padding.spot;
            }
        }
    }
    drop_title(&mut rows);
    drop_headings(&mut rows);

    let mut grids = Vec::new();
    let mut rest = &rows[..];
    let is_used = |row: &TextRow| !row.is_empty();
    while let Some(first) = rest.iter().position(is_used) {
        let used = |offset: usize| rest.get(first + offset).is_some_and(is_used);
        if !used(8) || used(9) {
            grids.extend(last_grids(rest));
            break;
        }
        grids.push(grid(&rest[first..first + 9].iter().collect::<Vec<_>>()));
        rest = &rest[first + 9..];
    }
    grids
}

/// Whether a row numbers the columns.
pub(super) fn is_heading(row: &TextRow) -> bool {
    counts_up(row.tokens.iter().map(|token| token.symbol).filter(|symbol| symbol.is_cell()))
}

/// 1 to 9, or 0 to 8.
fn counts_up(symbols: impl Iterator<Item = Symbol>) -> bool {
    let value = |symbol| match symbol {
        Symbol::Digit(digit) => digit.get(),
        Symbol::Blank => 0,
        _ => u8::MAX,
    };
    let values: Vec<u8> = symbols.map(value).collect();
    values.iter().copied().eq(1..=9) || values.iter().copied().eq(0..=8)
}

/// Whether blanks are written as `0` or the like, rather than left empty.
fn spells_out_blanks(rows: &[TextRow]) -> bool {
    let (mut blanks, mut holes) = (0, 0);
    for row in rows {
        let filled = |token: &Token| token.symbol != Symbol::Empty;
        if let Some((first, last)) = row.tokens.iter().position(filled).zip(row.tokens.iter().rposition(filled)) {
            blanks += row.tokens.iter().filter(|token| token.symbol == Symbol::Blank).count();
            holes += row.tokens[first..last].iter().filter(|token| !filled(token)).count();
        }
    }
    blanks > holes.max(2)
}

/// Above nine even rows, a line such as `*** 3409 ***` is a title, though it could have been a broken row.
fn drop_title(rows: &mut Vec<TextRow>) {
    let [first, rest @ ..] = &rows[..] else { return };
    let is_sound = |row: &TextRow| row.tokens.len() == 9 && row.uneven.is_none() && !row.has_foreign();
    let is_odd = !first.is_empty() && !is_sound(first) && !is_heading(first);
    if is_odd && rest.len() == 9 && rest.iter().all(|row| is_sound(row) && !row.is_empty()) {
        rows.remove(0);
    }
}

/// A first row of 1 to 9 may be the puzzle's own, so it goes only if nine rows are left without it, and are needed.
fn drop_headings(rows: &mut Vec<TextRow>) {
    let Some(first) = rows.iter().position(|row| !row.is_empty()).filter(|&first| is_heading(&rows[first])) else {
        return;
    };
    let used = || rows.iter().filter(|row| !row.is_empty());
    let repeats_heading = |row: &TextRow| {
        let mut pairs = row.tokens.iter().zip(&rows[first].tokens);
        pairs.any(|(token, above)| token.symbol == above.symbol && matches!(token.symbol, Symbol::Digit(_)))
    };
    let clashes = || used().skip(1).any(repeats_heading);
    if used().count() > 10 && used().count().is_multiple_of(10) && used().step_by(10).all(is_heading) {
        rows.retain(|row| !row.is_empty());
        let mut index = 0..;
        rows.retain(|_| index.next().is_some_and(|index| index % 10 != 0));
    } else if rows.len() - first > 9 && (!used().count().is_multiple_of(9) || (used().count() == 9 && clashes())) {
        rows.drain(..=first);
    }
}

/// The grids in rows that empty ones do not set apart.
fn last_grids(rows: &[TextRow]) -> Vec<Result<Symbols, ParseError>> {
    let used: Vec<&TextRow> = rows.iter().filter(|row| !row.is_empty()).collect();
    let flags: Vec<bool> = rows.iter().map(|row| !row.is_empty()).collect();
    let unbroken =
        flags.windows(2).filter(|pair| pair[0] && !pair[1]).count() <= usize::from(flags.last() == Some(&false));
    if unbroken && used.len().is_multiple_of(9) {
        return used.chunks(9).map(grid).collect();
    }
    vec![match choose_nine(&flags) {
        Ok(chosen) => grid(&chosen.into_iter().map(|index| &rows[index]).collect::<Vec<_>>()),
        Err(Misfit::Unclear) => Err(used[0].start().error(Problem::UnclearEdges)),
        // A broken row says more than the count does: it may be one half of a row.
        Err(Misfit::Count(count)) => check_widths(&used).and_then(|width| match used[..] {
            [only] if width != 9 => Err(only.end.error(Problem::CellCount(width))),
            _ => Err(used.get(9).map_or(&used[used.len() - 1].end, |row| row.start()).error(Problem::RowCount(count))),
        }),
    }]
}

enum Misfit {
    Count(usize),
    Unclear,
}

/// The nine rows or columns that make the grid, given which of them hold something.
fn choose_nine(used: &[bool]) -> Result<Vec<usize>, Misfit> {
    let filled: Vec<usize> = (0..used.len()).filter(|&index| used[index]).collect();
    if filled.len() == 9 {
        return Ok(filled);
    }
    let (first, last) = (filled.first().copied().unwrap_or(0), filled.last().copied().unwrap_or(0));
    if used.len() < 9 || last - first >= 9 {
        return Err(Misfit::Count(if used.len() < 9 { used.len() } else { last - first + 1 }));
    }
    let (earliest, latest) = (last.saturating_sub(8), first.min(used.len() - 9));
    if earliest == latest { Ok((latest..latest + 9).collect()) } else { Err(Misfit::Unclear) }
}

/// The width that all the rows share.
fn check_widths(rows: &[&TextRow]) -> Result<usize, ParseError> {
    let mut widths: Vec<usize> = rows.iter().filter(|row| !row.is_empty()).map(|row| row.tokens.len()).collect();
    widths.sort_unstable();
    let median = widths.get(widths.len() / 2).copied().unwrap_or(9);
    let width = if (median < 9 || widths.len() < 3) && widths.contains(&9) { 9 } else { median };
    match rows.iter().find(|row| !row.is_empty() && row.tokens.len() != width) {
        Some(row) if width >= 9 => Err(wrong_length(row, width)),
        Some(_) => Err(wrong_length(rows[0], 9)),
        None => Ok(width),
    }
}

/// The error for a row that should have `width` tokens, of which nine are cells.
fn wrong_length(row: &TextRow, width: usize) -> ParseError {
    let spot = row.uneven.as_ref().or(row.tokens.get(width).map(|extra| &extra.spot)).unwrap_or(&row.end);
    spot.error(Problem::RowLength((row.tokens.len() + 9).saturating_sub(width)))
}

/// Nine rows, of which some may be empty.
fn grid(rows: &[&TextRow]) -> Result<Symbols, ParseError> {
    let width = check_widths(rows)?;
    let symbol = |row: &TextRow, column: usize| row.tokens.get(column).map_or(Symbol::Empty, |token| token.symbol);
    let column = |column: usize| rows.iter().map(move |row| symbol(row, column));
    let is_used = |&index: &usize| column(index).any(|symbol| symbol != Symbol::Empty);
    let is_labels = |index: usize| column(index).all(|symbol| symbol == Symbol::Foreign) || counts_up(column(index));

    let mut span = 0..width;
    // In a full grid with a margin, a column of 1 to 9 is the puzzle's own.
    let full = span.clone().filter(is_used).count() == 9
        && span.clone().filter(is_used).all(|index| column(index).all(|symbol| matches!(symbol, Symbol::Digit(_))));
    if let Some(first) = span.clone().find(is_used).filter(|&first| width - first > 9 && !full && is_labels(first)) {
        span.start = first + 1;
    }
    if span.clone().filter(is_used).count() > 9 && is_labels(span.end - 1) {
        span.end -= 1;
    }
    let leader = rows.iter().find(|row| !row.is_empty()).unwrap_or(&rows[0]);
    let chosen = match choose_nine(&span.clone().map(|index| is_used(&index)).collect::<Vec<_>>()) {
        Ok(chosen) => chosen,
        Err(Misfit::Unclear) => return Err(leader.start().error(Problem::UnclearEdges)),
        Err(Misfit::Count(count)) if count < 9 => return Err(leader.end.error(Problem::RowLength(count))),
        Err(Misfit::Count(count)) => {
            let tenth = span.find(is_used).unwrap_or(0) + 9;
            let extra =
                rows.iter().find_map(|row| row.tokens.iter().skip(tenth).find(|token| token.symbol != Symbol::Empty));
            return Err(extra.map_or(&leader.end, |token| &token.spot).error(Problem::RowLength(count)));
        }
    };
    let mut tokens = Vec::with_capacity(81);
    for row in rows {
        row.check_groups()?;
        let padding = || Token { symbol: Symbol::Empty, spot: row.end.clone() };
        tokens.extend(chosen.iter().map(|index| row.tokens.get(span.start + index).cloned().unwrap_or_else(padding)));
    }
    Symbols::new(&tokens, &leader.end)
}
