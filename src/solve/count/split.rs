//! The ways to share a box's digits among its three columns, or among its three rows.

/// The digits that may stand in each cell of a box, as bits, by column and then by row.
pub(super) type BoxCandidates = [[u16; 3]; 3];

const DIGITS: u32 = 0o777;
/// The sets of three digits.
const TRIPLES: usize = 84;

/// The place of each set of three digits among them all.
static RANKS: [u8; 512] = {
    let (mut ranks, mut set, mut rank) = ([0; 512], 0_usize, 0);
    while set < 512 {
        if set.count_ones() == 3 {
            ranks[set] = rank;
            rank += 1;
        }
        set += 1;
    }
    ranks
};

/// The three digits of each of three lines, nine bits to a line. There are 1,680.
#[derive(Clone, Copy)]
pub(super) struct Split(u32);

impl Split {
    /// More than any [`key`](Self::key).
    pub const KEYS: usize = TRIPLES * TRIPLES;

    /// A small number that no other split has.
    #[inline]
    pub fn key(self) -> usize {
        usize::from(RANKS[self.line(0) as usize]) * TRIPLES + usize::from(RANKS[self.line(1) as usize])
    }

    /// The split of the third box along the same lines, unless these two repeat a digit in one.
    #[inline]
    pub fn third(self, other: Self) -> Option<Self> {
        (self.0 & other.0 == 0).then_some(Self(0o777_777_777 ^ self.0 ^ other.0))
    }

    /// The split into rows of each way to fill a box that has this split into columns. No two ways have the same.
    pub fn row_splits(self, candidates: &BoxCandidates) -> Vec<Self> {
        let [left, middle, right] =
            [0, 1, 2].map(|column| orders(self.line(column), candidates[column]).collect::<Vec<_>>());
        let mut splits = Vec::with_capacity(left.len() * middle.len() * right.len());
        for left in &left {
            middle.iter().for_each(|middle| splits.extend(right.iter().map(|right| Self(left | middle | right))));
        }
        splits
    }

    #[inline]
    fn line(self, line: usize) -> u32 {
        self.0 >> (9 * line) & DIGITS
    }
}

/// The splits into columns with which a box can be filled.
pub(super) fn column_splits(candidates: &BoxCandidates) -> Vec<Split> {
    let fits =
        |column: usize, digits: u32| digits.count_ones() == 3 && orders(digits, candidates[column]).next().is_some();
    let [lefts, middles, rights] =
        [0, 1, 2].map(|column| (0..DIGITS).filter(|&set| fits(column, set)).collect::<Vec<_>>());
    let split = |left: u32, middle: u32| {
        let right = DIGITS ^ left ^ middle;
        (left & middle == 0 && rights.binary_search(&right).is_ok()).then_some(Split(left | middle << 9 | right << 18))
    };
    lefts.iter().flat_map(|&left| middles.iter().filter_map(move |&middle| split(left, middle))).collect()
}

/// The ways to put three digits in the three cells of a column, each as its share of a split into rows.
fn orders(digits: u32, cells: [u16; 3]) -> impl Iterator<Item = u32> {
    let (low, high) = (1 << digits.trailing_zeros(), 1 << digits.ilog2());
    let mid = digits ^ low ^ high;
    let orders =
        [[low, mid, high], [low, high, mid], [mid, low, high], [mid, high, low], [high, low, mid], [high, mid, low]];
    let is_allowed = move |order: &[u32; 3]| order.iter().zip(cells).all(|(digit, cell)| digit & u32::from(cell) != 0);
    orders.into_iter().filter(is_allowed).map(|[top, middle, bottom]| top | middle << 9 | bottom << 18)
}
