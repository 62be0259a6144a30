//! `generate` with several difficulties, which share out the number of puzzles.

use std::ops::ControlFlow;

use super::new_puzzles;
use super::task::Task;
use super::{Command, Options, Record};
use crate::Control;

/// Delivers the puzzles of each difficulty in turn, at least one of each, numbered in one run and from one seed.
///
/// A caller that shows only the puzzles does not need them `rated`, which is quicker.
pub(crate) fn generate(
    options: &Options,
    rated: bool,
    control: &Control,
    deliver: &mut dyn FnMut(Record) -> ControlFlow<()>,
) {
    let (grades, total) = (options.difficulties.len(), options.number.max(options.difficulties.len()));
    if grades < 2 {
        return new_puzzles::generate(options, rated, control, deliver);
    }
    if total > options.max_puzzles {
        let _ = deliver(Task { command: Command::Generate, source: "generate", options, control }.too_many(1));
        return;
    }
    let (mut part, control) = (options.clone(), &options.limited(control));
    part.seed.get_or_insert_with(|| new_puzzles::fresh_seed(control));
    let (mut made, mut flow) = (0, ControlFlow::Continue(()));
    for (place, &label) in options.difficulties.iter().enumerate() {
        part.set_difficulties(vec![label]).set_number((total - made).div_ceil(grades - place));
        new_puzzles::generate(&part, rated, control, &mut |mut record| {
            made += 1;
            record.index = made;
            let failed = record.error().is_some();
            flow = if deliver(record).is_break() || failed { ControlFlow::Break(()) } else { flow };
            flow
        });
        if flow.is_break() {
            return;
        }
    }
}
