//! Makes a puzzle as read into the one to work on, by `--rules`, `--size` and `--set`.

use super::failure::Failure;
use super::options::{Change, Lack};
use super::reading::ReadingNotes;
use super::{Command, ErrorKind, Options, Size};
use crate::Control;
use crate::rules::{Kind, Puzzle, Rules, RulesError};
use crate::solve::variant::solve;

/// The puzzle under the rules that the user named, unless its size is not wanted.
pub(super) fn admit(puzzle: Puzzle, from_picture: bool, options: &Options) -> Result<Puzzle, Failure> {
    let messages = options.messages();
    let puzzle = if options.kinds.is_empty() { puzzle } else { with_named_rules(puzzle, from_picture, options)? };
    let rules = puzzle.rules();
    let (Size::Digits(wanted), false) = (options.wanted_size(), is_wanted_size(rules, options)) else {
        return Ok(puzzle);
    };
    let id = if rules.is_samurai() { "size-samurai" } else { "size-other" };
    let message = messages.say(id, &[("size", rules.size().into()), ("wanted", wanted.into())]);
    Err(Failure::new(ErrorKind::OtherSize, message))
}

pub(super) fn is_wanted_size(rules: &Rules, options: &Options) -> bool {
    match options.wanted_size() {
        Size::Any => true,
        Size::Digits(wanted) => rules.size() == wanted && rules.is_samurai() == options.kinds.contains(Kind::Samurai),
    }
}

/// A text keeps what it states, and gains what is named. A picture may have been misjudged, so it keeps only that.
fn with_named_rules(puzzle: Puzzle, from_picture: bool, options: &Options) -> Result<Puzzle, Failure> {
    let (messages, read) = (options.messages(), puzzle.rules().kinds());
    let keeps = |kind| options.kinds.contains(kind) || (!from_picture && read.contains(&kind));
    let needs_drawing = [Kind::Jigsaw, Kind::Killer, Kind::Samurai];
    if let Some(kind) = needs_drawing.into_iter().find(|&kind| keeps(kind) && !read.contains(&kind)) {
        return Err(Failure::new(ErrorKind::BadPuzzle, messages.say("rules-not-given", &[("kind", kind.id().into())])));
    }
    let rules = restated(puzzle.rules(), keeps).map_err(|error| Failure::bad_rules(&error, &messages))?;
    puzzle.with_rules(rules).map_err(|error| Failure::new(ErrorKind::BadPuzzle, messages.grid_error(&error)))
}

/// The rules on the same board, with just the kinds that `keeps` allows.
fn restated(read: &Rules, keeps: impl Fn(Kind) -> bool) -> Result<Rules, RulesError> {
    let board = match (read.box_shape(), read.regions()) {
        _ if read.is_samurai() => Rules::samurai(),
        (Some((rows, columns)), _) => Rules::boxed(rows.into(), columns.into())?,
        (_, Some(regions)) if keeps(Kind::Jigsaw) => Rules::jigsaw(regions.chars())?,
        _ => Rules::sized(read.size().into())?,
    };
    let rules = with_extra_houses(board, &keeps)?;
    let rules = if keeps(Kind::Killer) { rules.with_cages(read.cages().iter().copied())? } else { rules };
    read.symbols().map_or(Ok(rules.clone()), |symbols| rules.with_symbols(&symbols))
}

pub(super) fn with_extra_houses(rules: Rules, has: impl Fn(Kind) -> bool) -> Result<Rules, RulesError> {
    let rules = if has(Kind::Diagonal) { rules.with_diagonals() } else { rules };
    if has(Kind::Windoku) { rules.with_windows() } else { Ok(rules) }
}

/// Applies each `--set`. What the user has said is no longer in doubt.
pub(super) fn overrule(
    puzzle: &mut Puzzle,
    mut reading: Option<&mut ReadingNotes>,
    command: Command,
    options: &Options,
    control: &Control,
) -> Result<(), Failure> {
    let control = &options.limited(control);
    let is_whole =
        |puzzle: &Puzzle| solve(puzzle.rules(), puzzle.givens(), control).is_ok_and(|it| it.unique().is_some());
    for overrule in &options.overrules {
        overrule.apply(puzzle, command == Command::Check, is_whole).map_err(|lack| {
            let (messages, size) = (options.messages(), puzzle.rules().size());
            let id = match lack {
                Lack::Cell => "set-no-cell",
                Lack::Digit => "set-no-digit",
                Lack::Cage => "set-no-cage",
            };
            let message = messages.say(id, &[("cell", messages.cell(overrule.cell).into()), ("size", size.into())]);
            Failure::new(ErrorKind::BadOption, message)
        })?;
        let Some(reading) = reading.as_deref_mut() else { continue };
        if let Change::Sum(_) = overrule.change {
            let mut cages = puzzle.rules().cages().iter().map(|cage| cage.cells());
            reading.settle_sum(cages.find(|cells| cells.contains(overrule.cell)).unwrap_or_default());
        } else {
            reading.settle(overrule.cell);
        }
    }
    Ok(())
}
