//! Whatever looks like a puzzle gives a record or an error.

use super::*;

fn are_sound(text: impl AsRef<[u8]>) -> Vec<bool> {
    outcomes(text).iter().map(Result::is_ok).collect()
}

#[test]
fn a_mistyped_grid_among_good_ones_keeps_its_place() {
    for name in ["apps/grids-one-O.txt", "apps/json-typo.json"] {
        assert_eq!(are_sound(files::sample(name)), [true, false, true, true], "{name}");
    }
    let slips = [
        LINE.replace('0', "O"),
        LINE.replace('0', "#"),
        LINE.replace('0', "O").replace('1', "l").replace('5', "S"),
        LINE.replacen('7', "q", 1),
    ];
    for slip in slips {
        for frame in ["@\n", "@\n\n", "Puzzle §:\n@\n", "§,@\n", "{\"puzzle\": \"@\"}\n"] {
            let text = framed(&[LINE.to_owned(), slip.clone(), BARE_EDGES.to_owned()], frame);
            assert_eq!(are_sound(&text), [true, false, true], "{text}");
        }
    }
}

#[test]
fn four_grids_in_one_list_are_not_one_large_grid() {
    let grid = |line: &str| format!("[[{}]]", rows_of(line, "0", ",").join("],["));
    let grids = [LINE, &LINE.replacen('7', "q", 1), LINE, LINE].map(grid);
    assert_eq!(are_sound(format!("[{}]", grids.join(","))), [true, false, true, true]);
}

#[test]
fn nine_grids_abreast_are_not_scrambled() {
    let file = String::from_utf8(files::sample("apps/side9-tight.txt")).unwrap();
    let grid = |index| String::from_iter(file.lines().map(|row| row.split_whitespace().nth(index).unwrap()));
    check([(&file, (0..9).map(|index| Ok(puzzle(&grid(index)))).collect())]);
}
