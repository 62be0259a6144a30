//! Each set of pictures as it is, against its floors.

use super::labels::{Score, Verdict, folder};

/// Scores a folder, and holds it to its floors of pictures solved and read exactly.
fn hold(name: &str, solved: usize, exact: usize) -> Score {
    let mut score = Score::default();
    for sample in folder(name) {
        let verdict = Verdict::of(sample.read_file().as_ref(), &sample);
        if !verdict.exact {
            println!("{name}/{}: {verdict:?}", sample.name);
        }
        score.add(verdict);
    }
    println!("{name}: {score:?}");
    assert!(score.solved >= solved && score.exact >= exact && score.misled == 0, "{name}: {score:?}");
    score
}

#[test]
fn newspaper_photos_are_read_without_fuss() {
    let score = hold("newspaper", 162, 162);
    assert!(score.fussy * 20 <= score.pictures);
}

#[test]
fn creased_photos_are_read_without_fuss() {
    let score = hold("creased", 21, 21);
    assert!(score.fussy * 20 <= score.pictures);
}

#[test]
fn other_peoples_pictures_are_read() {
    hold("wild", 45, 43);
}

#[test]
fn pencil_is_read() {
    hold("pencil-check", 78, 68);
}

#[test]
fn pen_is_read_and_told_from_print() {
    assert_eq!(hold("pen", 4, 4).kinds, 4);
}

#[test]
fn pasted_handwriting_is_read() {
    hold("pasted", 39, 38);
}

#[test]
fn pictures_without_a_sudoku_are_refused() {
    hold("no-sudoku", 5, 5);
}
