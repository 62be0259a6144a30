//! What a puzzle asks of its digits.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock, OnceLock};

use super::layout::{Division, Layout};
use super::{Cage, Cell, CellSet, Digit, DigitSet, House, HouseKind, MAX_SIZE, MIN_SIZE, RulesError};

/// The rules of a puzzle: its cells, its digits, its houses and its cages. A clone is a pointer's copy.
///
/// Start from [`classic`](Self::classic), [`sized`](Self::sized), [`boxed`](Self::boxed), [`jigsaw`](Self::jigsaw) or
/// [`samurai`](Self::samurai), and add to it.
#[derive(Clone)]
pub struct Rules(Arc<Shared>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Stated {
    layout: Layout,
    cages: Vec<Cage>,
    symbols: Option<Vec<char>>,
}

/// Rules are built in several steps, so what follows from them waits until it is wanted.
struct Shared {
    stated: Stated,
    cells: CellSet,
    houses: OnceLock<Vec<(House, CellSet)>>,
    peers: OnceLock<Vec<CellSet>>,
}

const CLASSIC: Layout = Layout::new(9, Division::Boxes { rows: 3, columns: 3 });

impl Rules {
    /// The most cages that rules may have. Even a samurai with a cage for each cell needs fewer.
    pub const MAX_CAGES: usize = 1000;

    /// Nine digits, with rows, columns and 3×3 boxes.
    pub fn classic() -> &'static Self {
        static RULES: LazyLock<Rules> = LazyLock::new(|| Rules::laid_out(CLASSIC));
        &RULES
    }

    /// This many digits, in the usual boxes: as square as can be, and no taller than wide.
    pub fn sized(size: usize) -> Result<Self, RulesError> {
        checked_size(size)?;
        let rows = (2..=size.isqrt()).rfind(|&rows| size.is_multiple_of(rows)).ok_or(RulesError::NoBoxes { size })?;
        Self::boxed(rows, size / rows)
    }

    /// Boxes of this shape, and as many digits as a box has cells.
    pub fn boxed(rows: usize, columns: usize) -> Result<Self, RulesError> {
        let size = checked_size(rows.saturating_mul(columns))?;
        if rows == 1 || columns == 1 {
            return Err(RulesError::BoxShape { rows, columns });
        }
        Ok(Self::laid_out(Layout::new(size, Division::Boxes { rows: rows as u8, columns: columns as u8 })))
    }

    /// Regions in place of boxes, from a label for each cell, row by row. Regions that are boxes count as boxes.
    pub fn jigsaw<L: PartialEq>(labels: impl IntoIterator<Item = L>) -> Result<Self, RulesError> {
        let labels: Vec<L> = labels.into_iter().collect();
        let side = labels.len().isqrt();
        if side * side != labels.len() {
            return Err(RulesError::RegionMap { cells: labels.len() });
        }
        let size = checked_size(side)?;
        let mut regions: Vec<(&L, CellSet)> = Vec::new();
        for (i, label) in labels.iter().enumerate() {
            let cell = Cell::at(i / side, i % side);
            match regions.iter_mut().find(|(known, _)| *known == label) {
                Some((_, cells)) => cells.insert(cell),
                None => regions.push((label, CellSet::of(cell))),
            }
        }
        let regions: Vec<CellSet> = regions.into_iter().map(|(_, cells)| cells).collect();
        if let Some((cell, cells)) =
            regions.iter().find_map(|set| set.first().zip(Some(set.len()).filter(|&n| n != side)))
        {
            return Err(RulesError::RegionSize { cell, cells, size: side });
        }
        let shapes = (2..size).filter(|&rows| size.is_multiple_of(rows));
        let mut boxed = shapes.map(|rows| Layout::new(size, Division::Boxes { rows, columns: size / rows }));
        let same = boxed.find(|layout| layout.blocks() == regions);
        Ok(Self::laid_out(same.unwrap_or(Layout::new(size, Division::Regions(regions)))))
    }

    /// Five 9×9 grids that share their corner boxes, on a 21×21 board.
    pub fn samurai() -> Self {
        Self::laid_out(Layout::new(9, Division::Samurai))
    }

    /// The same, and both long diagonals (of each grid) are houses.
    #[must_use]
    pub fn with_diagonals(&self) -> Self {
        self.changed(|stated| stated.layout.diagonals = true)
    }

    /// The same, and the four inner 3×3 windows (of each grid) are houses. It takes nine digits.
    pub fn with_windows(&self) -> Result<Self, RulesError> {
        match self.size() {
            9 => Ok(self.changed(|stated| stated.layout.windows = true)),
            size => Err(RulesError::Windows { size: size.into() }),
        }
    }

    /// The same, with these cages in place of any others. They may leave gaps and overlap.
    pub fn with_cages(&self, cages: impl IntoIterator<Item = Cage>) -> Result<Self, RulesError> {
        let cages: Vec<Cage> = cages.into_iter().take(Self::MAX_CAGES + 1).collect();
        if cages.len() > Self::MAX_CAGES {
            return Err(RulesError::TooManyCages);
        }
        for (number, cage) in (1..).zip(&cages) {
            let (cell, cells) = (cage.cells().first().ok_or(RulesError::EmptyCage { number })?, cage.cells().len());
            if let Some(cell) = (cage.cells() - self.cells()).first() {
                return Err(RulesError::OffBoard { cell });
            } else if cells > self.size().into() {
                return Err(RulesError::CageSize { cell, cells, size: self.size().into() });
            }
        }
        Ok(self.changed(|stated| stated.cages = cages))
    }

    /// The same, printed with these characters for the digits from 1 up.
    pub fn with_symbols(&self, symbols: &str) -> Result<Self, RulesError> {
        let size = usize::from(self.size());
        let symbols: Vec<char> = symbols.chars().take(size + 1).collect();
        let shows = |(i, symbol): (usize, &char)| {
            (symbol.is_alphanumeric() || symbol.is_ascii_graphic()) && !symbols[..i].contains(symbol)
        };
        if symbols.len() != size || !symbols.iter().enumerate().all(shows) {
            return Err(RulesError::Symbols { size });
        }
        let usual = self.digits().iter().map(Digit::to_char).eq(symbols.iter().copied());
        Ok(self.changed(|stated| stated.symbols = (!usual).then_some(symbols)))
    }

    fn laid_out(layout: Layout) -> Self {
        Self::stating(Stated { layout, cages: Vec::new(), symbols: None })
    }

    fn changed(&self, change: impl FnOnce(&mut Stated)) -> Self {
        let mut stated = self.0.stated.clone();
        change(&mut stated);
        Self::stating(stated)
    }

    fn stating(stated: Stated) -> Self {
        Self(Arc::new(Shared { cells: stated.layout.cells(), stated, houses: OnceLock::new(), peers: OnceLock::new() }))
    }

    /// Whether these are the classic rules, with nothing added.
    pub fn is_classic(&self) -> bool {
        self.plays_as_classic() && self.0.stated.symbols.is_none()
    }

    /// Whether these are the classic rules, however the digits are printed.
    pub fn plays_as_classic(&self) -> bool {
        self.0.stated.layout == CLASSIC && self.cages().is_empty()
    }

    /// The number of digits, 4 to 16.
    #[inline]
    pub fn size(&self) -> u8 {
        self.0.stated.layout.size
    }

    /// The rows, and the columns, of the board: the size, or 21 for a samurai.
    #[inline]
    pub fn side(&self) -> u8 {
        self.0.stated.layout.side()
    }

    /// The digits from 1 to the size.
    #[inline]
    pub fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.size())
    }

    /// The cells of the board.
    #[inline]
    pub fn cells(&self) -> CellSet {
        self.0.cells
    }

    /// A box's rows and columns, unless there are regions.
    pub fn box_shape(&self) -> Option<(u8, u8)> {
        self.0.stated.layout.box_shape()
    }

    /// For a jigsaw, a character a cell that names its region: `1` to `9`, then `A` to `G`.
    pub fn regions(&self) -> Option<String> {
        let name = |cell| Digit::new(self.block_of(cell)?.number()).map(Digit::to_char);
        self.box_shape().is_none().then(|| self.cells().iter().filter_map(name).collect())
    }

    /// Whether the long diagonals are houses.
    pub fn has_diagonals(&self) -> bool {
        self.0.stated.layout.diagonals
    }

    /// Whether a windoku's windows are houses.
    pub fn has_windows(&self) -> bool {
        self.0.stated.layout.windows
    }

    /// Whether the board is a samurai's.
    pub fn is_samurai(&self) -> bool {
        self.0.stated.layout.division == Division::Samurai
    }

    /// The cages, in the order given.
    #[inline]
    pub fn cages(&self) -> &[Cage] {
        &self.0.stated.cages
    }

    /// The characters printed for the digits, unless they are those of [`Digit::to_char`].
    pub fn symbols(&self) -> Option<String> {
        self.0.stated.symbols.as_ref().map(String::from_iter)
    }

    /// The character printed for a digit.
    pub fn symbol(&self, digit: Digit) -> char {
        self.0
            .stated
            .symbols
            .as_ref()
            .and_then(|symbols| symbols.get(digit.index()).copied())
            .unwrap_or(digit.to_char())
    }

    /// The rows, the columns, the boxes or regions, the diagonals, then the windows.
    pub fn houses(&self) -> impl DoubleEndedIterator<Item = House> + ExactSizeIterator + Clone + '_ {
        self.house_table().iter().map(|&(house, _)| house)
    }

    /// The cells of a house.
    #[inline]
    pub fn cells_of(&self, house: House) -> CellSet {
        self.house_table().get(house.index()).map_or(CellSet::EMPTY, |&(_, cells)| cells)
    }

    /// The houses that hold a cell, in the order of [`houses`](Self::houses).
    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = House> + Clone + '_ {
        self.house_table().iter().filter(move |(_, cells)| cells.contains(cell)).map(|&(house, _)| house)
    }

    /// The box or region of a cell on the board. Bold lines run where it changes.
    pub fn block_of(&self, cell: Cell) -> Option<House> {
        self.houses_of(cell).find(|house| matches!(house.kind(), HouseKind::Box | HouseKind::Region))
    }

    /// The other cells that cannot hold the same digit as `cell`, since they share a house or a cage.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        let table = self.0.peers.get_or_init(|| self.peer_table());
        self.index(cell).map_or(CellSet::EMPTY, |index| table[index])
    }

    /// A cell's place in a grid's text, if it is on the board.
    #[inline]
    pub fn index(&self, cell: Cell) -> Option<usize> {
        self.0.cells.contains(cell).then(|| cell.row_index() * usize::from(self.side()) + cell.column_index())
    }

    /// The cell at a place in a grid's text, if the board has one there.
    #[inline]
    pub fn cell(&self, index: usize) -> Option<Cell> {
        let side = usize::from(self.side());
        (index < side * side).then(|| Cell::at(index / side, index % side)).filter(|&cell| self.0.cells.contains(cell))
    }

    #[inline]
    fn house_table(&self) -> &[(House, CellSet)] {
        self.0.houses.get_or_init(|| self.0.stated.layout.houses())
    }

    fn peer_table(&self) -> Vec<CellSet> {
        let mut peers = vec![CellSet::EMPTY; usize::from(self.side()).pow(2)];
        for unit in self.house_table().iter().map(|&(_, cells)| cells).chain(self.cages().iter().map(Cage::cells)) {
            for (cell, index) in unit.iter().filter_map(|cell| Some((cell, self.index(cell)?))) {
                peers[index] |= unit;
                peers[index].remove(cell);
            }
        }
        peers
    }
}

fn checked_size(size: usize) -> Result<u8, RulesError> {
    u8::try_from(size).ok().filter(|size| (MIN_SIZE..=MAX_SIZE).contains(size)).ok_or(RulesError::Size { size })
}

impl Default for Rules {
    fn default() -> Self {
        Self::classic().clone()
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.stated == other.0.stated
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.stated.hash(state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.stated.fmt(f)
    }
}
