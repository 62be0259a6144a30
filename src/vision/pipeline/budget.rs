//! The one limit on the search: how many meshes may be read in vain. Reading a mesh runs the network 81 times.

/// Counts the meshes that may still be read. One that yields a new grid costs nothing.
#[derive(Default)]
pub(super) struct Budget {
    left: isize,
}

/// What a strategy adds to the budget when it offers meshes. What it leaves unspent stays for the next.
#[derive(Clone, Copy)]
pub(super) enum Grant {
    /// This many meshes.
    Meshes(usize),
    /// Whatever it takes for one more mesh to be read.
    OneTurn,
}

impl Grant {
    /// A strategy's usual share in a pass. Each pass is less likely to succeed than the one before.
    pub fn share(pass: usize) -> usize {
        /// A grid's few rival meshes, and a decoy or two before it.
        const FIRST_PASS: usize = 5;
        const FEWER_EACH_PASS: usize = 2;
        FIRST_PASS.saturating_sub(FEWER_EACH_PASS * pass).max(1)
    }
}

impl Budget {
    pub fn grant(&mut self, grant: Grant) {
        self.left = match grant {
            Grant::Meshes(meshes) => self.left + meshes as isize,
            Grant::OneTurn => self.left.max(1),
        };
    }

    /// Pays for one mesh, if it can.
    pub fn spend(&mut self) -> bool {
        let affordable = self.left > 0;
        self.left -= isize::from(affordable);
        affordable
    }

    /// Gives back the price of a mesh that was kept, less that of the `displaced` ones, which were in vain after all.
    pub fn refund(&mut self, displaced: usize) {
        self.left += 1 - displaced as isize;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_meshes_read_in_vain_use_it_up() {
        let mut budget = Budget::default();
        budget.grant(Grant::Meshes(1));
        assert!(budget.spend());
        budget.refund(0);
        assert!(budget.spend());
        budget.refund(1);
        assert!(!budget.spend());
        budget.grant(Grant::OneTurn);
        budget.grant(Grant::OneTurn);
        assert_eq!([budget.spend(), budget.spend()], [true, false]);
    }
}
