//! How many ways there are to fill a band, once its boxes are split into columns.

use super::split::{BoxCandidates, Split};

/// The most bytes of counts that a band keeps. Beyond that it forgets them all.
const MOST_KEPT: usize = 16 << 20;

/// Where the counts for some splits of the first two boxes are.
#[derive(Clone, Copy)]
enum Counts {
    Unknown,
    AllZero,
    From(u32),
}

pub(super) struct Band {
    /// For the first two boxes and each of their splits into columns, the splits into rows that go with it.
    row_splits: [Vec<Vec<Split>>; 2],
    /// For each key of a split into rows, a 1 for each of the last box's splits that goes with it; or nothing.
    last_box: Vec<Vec<u8>>,
    last_splits: usize,
    /// For each split of the first box that has been met, and each of the second.
    index: Vec<Vec<Counts>>,
    counts: Vec<u16>,
}

impl Band {
    /// From each box's candidates and splits into columns.
    pub fn new(boxes: [(&BoxCandidates, &[Split]); 3]) -> Self {
        let [first, second, (last, last_splits)] = boxes;
        let mut last_box = vec![Vec::new(); Split::KEYS];
        for (index, split) in last_splits.iter().enumerate() {
            for rows in split.row_splits(last) {
                last_box[rows.key()].resize(last_splits.len(), 0);
                last_box[rows.key()][index] = 1;
            }
        }
        let row_splits =
            [first, second].map(|(cells, splits)| splits.iter().map(|split| split.row_splits(cells)).collect());
        let index = vec![Vec::new(); first.1.len()];
        Self { row_splits, last_box, last_splits: last_splits.len(), index, counts: Vec::new() }
    }

    /// With the first two boxes' splits at these indices, the number of ways for each split of the last, unless there is
    /// none for any. No number is above 1,728.
    #[inline]
    pub fn fillings(&mut self, first: u16, second: u16) -> Option<&[u16]> {
        let (first, second) = (usize::from(first), usize::from(second));
        let counts = match self.index[first].get(second) {
            None | Some(Counts::Unknown) => self.work_out(first, second),
            Some(&known) => known,
        };
        let Counts::From(start) = counts else { return None };
        Some(&self.counts[start as usize..][..self.last_splits])
    }

    fn work_out(&mut self, first: usize, second: usize) -> Counts {
        if size_of_val(&self.counts[..]) > MOST_KEPT {
            self.counts.clear();
            self.index.fill(Vec::new());
        }
        let (start, mut counts) = (self.counts.len(), Counts::AllZero);
        for one in &self.row_splits[0][first] {
            for last in self.row_splits[1][second].iter().filter_map(|&other| one.third(other)) {
                let fitting = &self.last_box[last.key()];
                if !fitting.is_empty() {
                    counts = Counts::From(start as u32);
                    self.counts.resize(start + self.last_splits, 0);
                    self.counts[start..].iter_mut().zip(fitting).for_each(|(count, &fits)| *count += u16::from(fits));
                }
            }
        }
        self.index[first].resize(self.row_splits[1].len(), Counts::Unknown);
        self.index[first][second] = counts;
        counts
    }
}
