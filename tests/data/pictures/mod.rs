//! The reader on real pictures. Add `-- --nocapture` to see the figures.

mod damage;
mod labels;
mod planted;
mod stress;

#[test]
fn a_chessboard_or_a_crossword_is_no_puzzle_of_any_kind() {
    use sudokulens::vision::{Picture, ReadError, read_any};

    let samples = labels::folder("no-sudoku");
    assert_eq!(samples.len(), 5);
    for sample in samples {
        let pixels = sample.pixels();
        let picture = Picture::from_rgb(pixels.width(), pixels.height(), pixels.into_raw()).unwrap();
        let found = read_any(&picture, &Default::default(), &sudokulens::Control::new());
        assert_eq!(found.err(), Some(ReadError::NoGrid), "{}", sample.name);
    }
}
