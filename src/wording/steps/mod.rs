//! A step in full sentences: where to look, why, and what follows.

/// A message of `steps.ftl`, with each variable worded as its type is.
macro_rules! say {
    ($voice:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $voice.messages.say($id, &[$((stringify!($name), super::phrases::Spoken::spoken(&$value, $voice))),*])
    };
}

mod basics;
mod chains;
mod exotic;
mod forcing;
mod outline;
mod patterns;
mod phrases;
mod places;
mod sums;
#[cfg(all(test, feature = "cli"))]
mod tests;
mod uniqueness;

use super::Messages;
use crate::logic::wide::{Position, Step};
use phrases::Voice;

/// What there is to say about a step. All but the name are whole sentences.
#[derive(Clone, Debug)]
pub(crate) struct StepWords {
    /// The technique's name.
    pub(crate) name: String,
    /// Where to look, giving nothing more away.
    pub(crate) look: String,
    /// The argument. A long one takes several lines; those of a nested argument start with spaces.
    pub(crate) why: String,
    /// What to place or to remove.
    pub(crate) follows: String,
    /// Whether the argument opens by naming where to look.
    opens_on_focus: bool,
}

impl StepWords {
    /// Where to look, unless the argument is about to say it again.
    pub(crate) fn opening(&self) -> Option<&str> {
        (!self.opens_on_focus).then_some(&self.look)
    }

    /// The whole step.
    pub(crate) fn text(&self) -> String {
        let parts: Vec<&str> = self.opening().into_iter().chain([&*self.why, &self.follows]).collect();
        parts.join(if self.why.contains('\n') { "\n" } else { " " })
    }
}

/// Words a step, given the position before it.
pub(crate) fn describe(step: &Step, position: &Position, messages: &Messages) -> StepWords {
    let voice = Voice { messages, position };
    StepWords {
        name: voice.name(step),
        look: voice.look(step),
        why: voice.why(step),
        follows: voice.follows(step),
        opens_on_focus: outline::opens_on_focus(step),
    }
}
