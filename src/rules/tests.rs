use super::*;

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

#[test]
fn the_classic_rules_agree_with_the_classic_types() {
    let rules = Rules::classic();
    assert!(rules.is_classic() && Rules::sized(9).unwrap() == *rules);
    assert!(rules.houses().eq(crate::House::all().map(House::from)));
    assert!(crate::House::all().all(|house| rules.cells_of(house.into()) == house.cells().into()));
    for old in crate::Cell::all() {
        assert_eq!(rules.peers(old.into()), old.peers().into());
        assert_eq!(rules.peers(old.into()).classic(), old.peers());
        assert_eq!(rules.index(old.into()), Some(old.index()));
    }
}

#[test]
fn every_house_has_a_cell_for_each_digit() {
    let windoku = Rules::classic().with_windows().unwrap().with_diagonals();
    let jigsaw = Rules::jigsaw("aaabcabbccdbcddd".chars()).unwrap();
    assert_eq!(jigsaw.regions().unwrap(), "1112312233423444");
    let sized = |size| Rules::sized(size).unwrap();
    for (rules, cells, houses) in
        [(windoku, 81, 33), (jigsaw, 16, 12), (sized(6), 36, 18), (sized(16), 256, 48), (Rules::samurai(), 369, 131)]
    {
        assert_eq!((rules.cells().len(), rules.houses().len()), (cells, houses));
        assert!(rules.houses().all(|house| (rules.cells_of(house) & rules.cells()).len() == usize::from(rules.size())));
    }
    assert_eq!(sized(12).box_shape(), Some((3, 4)));
    assert_eq!(Rules::jigsaw("aabbaabbccddccdd".chars()), Rules::sized(4));
}

#[test]
fn a_cage_makes_peers_of_cells_that_share_no_house() {
    let rules = Rules::classic().with_cages([Cage::new([cell("r3c3"), cell("r4c4")], None)]).unwrap();
    assert!(!rules.is_classic() && rules.peers(cell("r3c3")).contains(cell("r4c4")));
}

#[test]
fn absurd_rules_are_refused() {
    let small = Rules::sized(4).unwrap();
    assert_eq!(Rules::sized(25), Err(RulesError::Size { size: 25 }));
    assert_eq!(Rules::sized(7), Err(RulesError::NoBoxes { size: 7 }));
    assert_eq!(small.with_windows(), Err(RulesError::Windows { size: 4 }));
    assert_eq!(small.with_symbols("abca"), Err(RulesError::Symbols { size: 4 }));
    let uneven = RulesError::RegionSize { cell: cell("r1c1"), cells: 5, size: 4 };
    assert_eq!(Rules::jigsaw("aaabaabbccddccdd".chars()), Err(uneven));
    assert_eq!(small.with_cages([Cage::new([cell("r5c1")], None)]), Err(RulesError::OffBoard { cell: cell("r5c1") }));
}

#[test]
fn grids_and_puzzles_round_trip() {
    let rules = Rules::samurai();
    let mut grid = Grid::empty(&rules);
    grid.set(cell("r21c21"), Digit::new(9));
    grid.set(cell("r1c10"), Digit::new(1));
    let text = grid.to_string();
    assert!(text.starts_with("000000000---0") && text.ends_with('9'));
    assert_eq!(Grid::parse(&rules, &text), Ok(grid));
    let beyond = GridError::Symbol { cell: cell("r1c2"), found: '5' };
    assert_eq!(Grid::parse(&Rules::sized(4).unwrap(), "1500000000000000"), Err(beyond));

    let mut classic = crate::Puzzle::new(crate::Grid::EMPTY);
    classic.set_entry(crate::Cell::at(3), crate::Digit::at(4));
    classic.set_marks(crate::Cell::at(80), crate::DigitSet::from_bits(0b101));
    assert_eq!(Puzzle::from(&classic).classic(), Some(classic));
}
