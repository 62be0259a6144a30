//! The finer names that players give to some steps of a technique.

use super::pattern::{Bond, Chain, Deadly, Escape, Pattern};
use super::step::Step;
use super::technique::Technique;
use crate::rules::CellSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Nickname {
    /// Of a rectangle or a unique loop, from 1 to 6.
    Type(u8),
    /// An X-Chain that closes.
    XCycle,
    /// Any other chain that closes.
    Ring,
    /// An ALS-XZ of four cells and four digits, one cell of which is a set by itself.
    WxyzWing,
}

impl Nickname {
    /// The name used in records.
    pub(crate) fn id(self) -> String {
        match self {
            Self::Type(number) => format!("type-{number}"),
            Self::XCycle => "x-cycle".to_owned(),
            Self::Ring => "ring".to_owned(),
            Self::WxyzWing => "wxyz-wing".to_owned(),
        }
    }
}

impl Step {
    pub(crate) fn nickname(&self) -> Option<Nickname> {
        use Technique::{AlsXz, AvoidableRectangle, UniqueLoop, UniqueRectangle, XChain};
        match (&self.pattern, self.technique) {
            (Pattern::Deadly(deadly), UniqueRectangle | AvoidableRectangle | UniqueLoop) => type_of(deadly),
            (Pattern::Chain(chain), AlsXz) if is_wxyz_wing(chain) => Some(Nickname::WxyzWing),
            (Pattern::Chain(chain), XChain) if chain.is_loop() => Some(Nickname::XCycle),
            (Pattern::Chain(chain), _) if chain.is_loop() => Some(Nickname::Ring),
            _ => None,
        }
    }
}

fn type_of(Deadly { extras, escape, .. }: &Deadly) -> Option<Nickname> {
    let first = extras.first()?.cell;
    let in_line = extras.iter().all(|extra| extra.cell.row() == first.row())
        || extras.iter().all(|extra| extra.cell.column() == first.column());
    Some(Nickname::Type(match escape {
        Escape::OneCell => 1,
        Escape::OneDigit(_) if in_line => 2,
        Escape::Naked(_) | Escape::Hidden(_) => 3,
        Escape::Locked { .. } => 4,
        Escape::OneDigit(_) => 5,
        Escape::Diagonal { .. } => 6,
        Escape::Corner { .. } => return None,
    }))
}

/// The two digits of the lone cell are the chain's, and so are among the four of the other set.
fn is_wxyz_wing(chain: &Chain) -> bool {
    let size = |bond: Bond| if let Bond::Als(als) = bond { als.cells } else { CellSet::EMPTY }.len().max(1);
    let mut sizes = [chain.links[0], chain.links[2]].map(size);
    sizes.sort_unstable();
    sizes == [1, 3] && chain.nodes[0].digit == chain.nodes[3].digit
}
