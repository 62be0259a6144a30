use super::*;

fn with_row(mut rows: Vec<String>, index: usize, row: &str) -> String {
    rows[index] = row.to_owned();
    rows.join("\n")
}

#[test]
fn each_slip_is_refused_at_its_place() {
    let (dots, spaced, empty) = (rows(".", ""), rows("0", " "), rows("", ","));
    let list = |rows: Vec<String>| format!("[[{}]]", rows.join("],\n ["));
    let cases = [
        (LINE[1..].to_owned(), Problem::CellCount(80), 1, 81),
        (format!("{LINE}5"), Problem::CellCount(82), 1, 82),
        (LINE.replacen('4', "é", 1), Problem::BadCell, 1, 4),
        (format!("{},{SOLUTION}", &LINE[3..]), Problem::CellCount(78), 1, 79),
        (format!("7,4.00092E+77,{SOLUTION}"), Problem::Rounded, 1, 3),
        (dots.join(" ").replace("92 ..1", "9 2..1"), Problem::UnevenGroups, 1, 1),
        (with_row(dots.clone(), 0, "...4...9"), Problem::RowLength(8), 1, 9),
        (with_row(dots.clone(), 2, "...6.7...."), Problem::RowLength(10), 3, 10),
        (with_row(dots.clone(), 2, "6.7"), Problem::RowLength(3), 3, 4),
        (with_row(dots.clone(), 8, "21...S..."), Problem::BadCell, 9, 6),
        (with_row(dots.clone(), 1, "..|1.59|.8."), Problem::UnevenGroups, 2, 1),
        (with_row(spaced.clone(), 1, "0 0 1 0 59 0 8 0"), Problem::RowLength(8), 2, 17),
        (with_row(spaced.clone(), 1, "0 0 1 0 54 9 0 8 0"), Problem::BadCell, 2, 9),
        (with_row(empty.clone(), 1, ",1,,5,9,,8,"), Problem::RowLength(8), 2, 12),
        (with_row(empty.clone(), 1, ",,,1,,5,9,,8,"), Problem::RowLength(10), 2, 14),
        (with_row(rows("0", ","), 1, "0,1,0,5,9,0,8,0,"), Problem::RowLength(8), 2, 17),
        (dots[..8].join("\n"), Problem::RowCount(8), 8, 10),
        (format!("{}\n.........", dots.join("\n")), Problem::RowCount(10), 10, 1),
        (framed(&rows_of(BARE_EDGES, "", ","), "@,\n"), Problem::UnclearEdges, 2, 1),
        (format!("{}\n,,,,,,,,", rows_of(BARE_EDGES, "", ",").join("\n")), Problem::UnclearEdges, 2, 1),
        (list(rows("0", ",")).replacen("0,5,9", "5,9", 1), Problem::RowLength(8), 2, 18),
        (list(rows("0", ",")[1..].to_vec()), Problem::RowCount(8), 8, 20),
        (list(rows("0", ",")).replace("]]", "]"), Problem::Unclosed, 1, 1),
        (format!("[{}]", &rows("0", ",").join(",")[2..]), Problem::CellCount(80), 1, 161),
        (format!("{{\"givens\": \"123\", \"solution\": \"{SOLUTION}\"}}"), Problem::CellCount(3), 1, 16),
        (format!("{{\"givens\": \"{LINE}\", \"marks\": [\"12\", \"3\"]}}"), Problem::BadProgress, 1, 108),
        (format!("{}\nI031", dots.join("\n")), Problem::BadProgress, 10, 1),
        (format!(":0000:x:{LINE}:3x1:::"), Problem::BadProgress, 1, 91),
        ("<game data=\"0004\" />".to_owned(), Problem::CellCount(4), 1, 17),
        ("[".repeat(65), Problem::TooDeep(64), 1, 65),
        ("photo.jgp".to_owned(), Problem::NoPuzzle, 1, 1),
        (" \n\n".to_owned(), Problem::Empty, 0, 0),
        ("\x7FELF\x02\n12345\n\0\0".to_owned(), Problem::NotText, 0, 0),
    ];
    check(cases.map(|(text, problem, line, column)| (text, vec![Err((problem, line, column))])));
}

#[test]
fn no_missing_or_extra_cell_or_row_goes_unnoticed() {
    let mut missed = String::new();
    for text in accepted::grids() {
        let mut slips = Vec::new();
        for (at, _) in text.match_indices(|c: char| c.is_ascii_digit() && c != '0') {
            // The cell with the separator after it, dropped and doubled.
            let length = text[at + 1..].chars().next().filter(|c| ",;\t| ".contains(*c)).map_or(1, |_| 2);
            let emptied = length == 1 && text.contains([',', ';', '\t', '|'])
                || text.contains(" | ")
                || text.contains(" │ ")
                || text.contains(", ");
            if !emptied {
                slips.push([&text[..at], &text[at + length..]].concat());
            }
            slips.push([&text[..at + length], &text[at..]].concat());
        }
        for row in text.lines().filter(|line| line.contains(['1', '3', '6'])) {
            slips.extend([text.replacen(row, "", 1), text.replacen(row, &format!("{row}\n{row}"), 1)]);
        }
        missed
            .extend(slips.into_iter().find(|slip| outcomes(slip).iter().any(Result::is_ok)).map(|slip| slip + "\n\n"));
    }
    assert!(missed.is_empty(), "{missed}");
}

#[test]
fn a_table_that_may_be_stored_by_columns_is_not_guessed() {
    let object = |values: Vec<String>| {
        let members: Vec<_> = values.iter().enumerate().map(|(key, value)| format!("\"{key}\":{value}")).collect();
        format!("{{{}}}", members.join(","))
    };
    let lines: Vec<_> = rows("0", "").iter().map(|row| object(row.chars().map(String::from).collect())).collect();
    assert_eq!(outcomes(format!("[{}]", lines.join(","))), [Ok(puzzle(LINE))]);
    assert_eq!(outcomes(object(lines)), [Err((Problem::RowsOrColumns, 1, 1))]);
}

#[test]
fn a_bad_line_is_reported_and_the_rest_go_on() {
    let around = |problem, column| vec![Ok(puzzle(LINE)), Err((problem, 2, column)), Ok(puzzle(BARE_EDGES))];
    let cases = [
        ("garbage", around(Problem::NotAPuzzle, 1)),
        ("! no solution", around(Problem::NotAPuzzle, 1)),
        ("12345", around(Problem::CellCount(5), 6)),
        (&LINE[..9], around(Problem::RowCount(1), 10)),
        (&LINE[..30], around(Problem::CellCount(30), 31)),
        (&"x".repeat((16 << 20) + 1), around(Problem::LineTooLong(16 << 20), 1)),
    ];
    check(cases.map(|(bad, expected)| (format!("{LINE}\n{bad}\n{BARE_EDGES}\n"), expected)));

    let record = |line: &str| format!("{{\"givens\":\"{line}\"}}");
    let short = rows(".", "")[1..].join("\n");
    check([
        (format!("{}\n{{\"givens\":\"{LINE}\n{}", record(LINE), record(BARE_EDGES)), around(Problem::Unclosed, 1)),
        (
            format!("{short}\n\n{}", rows(".", "").join("\n")),
            vec![Err((Problem::RowCount(8), 8, 10)), Ok(puzzle(LINE))],
        ),
        (format!("quizzes\n{LINE}\ngarbage"), vec![Ok(puzzle(LINE)), Err((Problem::NotAPuzzle, 3, 1))]),
    ]);
}

#[test]
fn the_excerpt_of_a_long_line_surrounds_the_place() {
    let text = format!("[{}\"{}\"]", format!("\"é\",\"{LINE}\",").repeat(100), &LINE[1..]);
    let place = format::parse(text.as_bytes()).pop().unwrap().unwrap_err().place.unwrap();
    assert_eq!(place.column, text.chars().count() - 1);
    assert!(place.excerpt.starts_with('…') && place.excerpt.chars().count() < 125);
    assert_eq!(place.excerpt.chars().skip(place.offset).collect::<String>(), "\"]");
}
