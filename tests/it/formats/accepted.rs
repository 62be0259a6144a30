use super::*;

fn all_give(line: &str, texts: impl IntoIterator<Item = String>) {
    check(texts.into_iter().map(|text| (text, vec![Ok(puzzle(line))])));
}

const BLANKS: [&str; 9] = ["0", ".", "_", "x", "X", "*", "?", "·", "-"];

/// Forms of several lines, which other tests damage.
pub(super) fn grids() -> Vec<String> {
    let mut texts = Vec::new();
    for blank in BLANKS {
        texts.extend(["", " ", ",", ", ", ";", "\t", "\u{A0}", "|"].map(|separator| rows(blank, separator).join("\n")));
        texts.extend([
            boxed(blank, "", ["", " ", ""], "\n"),
            boxed(blank, "", ["", "|", ""], "-----------\n"),
            boxed(blank, " ", ["", " | ", ""], "------+-------+------\n"),
            boxed(blank, " ", ["", "  | ", ""], "- - - - - - - - - - - -\n"),
            boxed(blank, " ", ["| ", " | ", " |"], "+-------+-------+-------+\n"),
            boxed(blank, " │ ", ["║ ", " ║ ", " ║"], "╠═══╪═══╪═══╬═══╪═══╪═══╬═══╪═══╪═══╣\n"),
            boxed(blank, " | ", ["|| ", " || ", " ||"], "=========================================\n"),
            boxed(blank, " ", ["│ ", " │ ", " │"], "├───────┼───────┼───────┤\n"),
            boxed(blank, "", ["", "!", ""], "---!---!---\n"),
        ]);
    }
    texts.extend([",", ";", "\t"].map(|separator| rows("", separator).join("\n")));
    texts.push(framed(&rows(" ", " | "), "| @ |\n"));
    texts
}

#[test]
fn nine_rows_in_any_frame() {
    all_give(LINE, grids());
    all_give(
        LINE,
        [
            rows(".", "").join("\n\n"),
            boxed(" ", "", ["|", "|", "|"], "+---+---+---+\n"),
            boxed(" ", " ", ["| ", " | ", " |"], "+-------+-------+-------+\n"),
            boxed(".", "", ["", "", ""], "---------\n"),
            framed(&rows(" ", " | "), "| @ |\n+---+---+---+---+---+---+---+---+---+\n"),
            framed(&rows(".", ""), "> @\n"),
            framed(&rows(".", ""), "\t  @  # row §\n"),
            framed(&rows("0", " "), "Row §: @\n"),
            framed(&rows("0", ""), "§ @\n"),
            framed(&rows("0", ""), "§. @\n"),
            framed(&rows(".", ""), "@,,,,,,,,\n"),
            framed(&rows(".", " "), "@<br>\n"),
            format!("[code]{}[/code]", rows(".", " ").join("\n")),
            format!("<pre><code>{}</code></pre>", rows(".", "").join("\n")),
            format!("    1 2 3 4 5 6 7 8 9\n{}", framed(&rows(".", " "), "§ | @\n")),
            format!("  A B C D E F G H I\n{}", framed(&rows(".", " "), "r§ @\n")),
            format!("   123 456 789\n{}", boxed(".", "", ["A  ", " ", ""], "\n")),
            rows(".", "").join("\n").replace("...", "…"),
            framed(&rows("0", " "), "\x1b[1m@\x1b[0m\n"),
        ],
    );
}

#[test]
fn one_line_with_any_blank_or_separator() {
    all_give(LINE, BLANKS.iter().chain(&[" "]).map(|blank| LINE.replace('0', blank)));
    all_give(LINE, [" ", ",", ", ", ";", "\t"].map(|separator| rows("0", separator).join(separator)));
    all_give(LINE, [" ", "/", "|", ",", ";"].map(|separator| rows(".", "").join(separator)));
    all_give(LINE, [rows("", ",").join(","), boxed("0", "", ["", " ", ""], "").replace('\n', " ")]);
}

#[test]
fn titles_and_comments_are_passed_over() {
    let titles = [
        "Grille n° 3409, difficulté 1/3",
        "Grid 01",
        "No. 34091",
        "3409",
        "25/12/2026",
        "2026-12-25 09:30",
        "Sudoku 9x9 (3 stars, 28 clues)",
        "Niveau (3, facile)",
        "Date: 20261225",
        "L'Équipe [page 12]\n========",
        "# 123456789\n// 000400092\n; a note",
        "Source: https://example.org/sudoku?id=123456789",
        "```text",
        "3409 - 1/3",
        "14:32:05",
        "25.12.26",
        "01 23 45 67 89",
        "Stuck again :(",
        "Grille (2 étoiles sur 5",
        "Sudoku (1, 2, 3, 4, 5)",
        "! important",
    ];
    let bodies = [
        LINE.to_owned(),
        rows(".", "").join("\n"),
        rows("", ";").join("\n"),
        format!("[[{}]]", rows("0", ",").join("],\n[")),
    ];
    all_give(LINE, titles.iter().flat_map(|title| bodies.iter().map(move |body| format!("{title}\n{body}\n"))));
    let row_like = ["*** 3409 ***", "1234567", "Chiffres : 1, 2, 3, 4, 5, 6, 7, 8, 9"];
    all_give(LINE, row_like.iter().flat_map(|title| bodies[1..3].iter().map(move |body| format!("{title}\n{body}"))));
    all_give(LINE, [format!("{}\nGood luck!", rows(".", "").join("\n")), format!("{LINE}\n\nFrom the Monday paper")]);
}

#[test]
fn spreadsheets_with_margins_labels_and_empty_rows() {
    for line in [LINE, BARE_EDGES] {
        let (empty, zeros) = (rows_of(line, "", ","), rows_of(line, "0", ","));
        all_give(
            line,
            [
                empty.join("\n"),
                rows_of(line, "", "\t").join("\r\n"),
                format!("sep=;\nGrille 3;;;;;;;;\n{}", rows_of(line, "", ";").join("\n")),
                format!("c1,c2,c3,c4,c5,c6,c7,c8,c9\n{}", empty.join("\n")),
                format!("1,2,3,4,5,6,7,8,9\n{}", empty.join("\n")),
                format!(",0,1,2,3,4,5,6,7,8\n{}", framed(&empty, "§,@\n")),
                format!(",,,,,,,,\n{},,,,,,,,\n,,,,,,,,\n", framed(&zeros, "@\n")),
                framed(&zeros, ",,@,,,\n,,,,,,,,,,,,,\n"),
                framed(&rows_of(line, "", "\",\""), "\"@\"\n"),
                framed(&zeros, "\"@\"\n"),
                framed(&rows_of(line, "0", ".0,"), "@.0\n"),
                framed(&rows_of(line, "0", "E+00,"), "@E+00\n"),
                format!("|{}\n|{}\n{}", " |".repeat(9), "---|".repeat(9), framed(&rows_of(line, "", " | "), "| @ |\n")),
                format!("|A|B|C|D|E|F|G|H|I|\n|{}\n{}", ":-:|".repeat(9), framed(&rows_of(line, "", "|"), "|@|\n")),
            ],
        );
    }
    let empty = rows("", ",");
    all_give(
        LINE,
        [
            format!(",,,,,,,,,,\n{},,,,,,,,,,\n", framed(&empty, ",@,\n")),
            boxed("", ",", ["", ",,", ""], ",,,,,,,,,,\n"),
            framed(&rows("·", "** | **"), "| **@** |\n").replacen('\n', "\n|-|-|-|-|-|-|-|-|-|\n", 1),
        ],
    );
}

#[test]
fn lists_with_other_columns() {
    let hash = "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08";
    all_give(
        LINE,
        [
            format!("quizzes,solutions\n{LINE},{SOLUTION}\n"),
            format!("solution;puzzle\n\"{SOLUTION}\";\"{LINE}\"\n"),
            format!("id,puzzle,solution,clues,difficulty\n7,{LINE},{SOLUTION},28,1.2\n"),
            format!("id,puzzle,solution\n,,\n7.0,{LINE},{SOLUTION}.0\n,,\n"),
            format!("0000183b305c {LINE}  1.2"),
            format!("{hash}\t{LINE}\tHidden Single (1.2, easy)"),
            format!("#12 {LINE} # easy"),
            format!("{LINE}:1:{SOLUTION}"),
            format!("[{LINE}](https://example.org/?bd={LINE})"),
            format!("| 1 | `{LINE}` | easy |"),
        ],
    );
}

#[test]
fn arrays_pasted_from_code() {
    let nested = |blank, open: &str, close: &str| {
        format!("{open}{open}{}{close}{close}", rows(blank, ", ").join(&format!("{close},\n {open}")))
    };
    let strings = format!("[[\"{}\"]]", rows("", "\",\"").join("\"],[\""));
    let solution = format!("[[{}]]", rows_of(SOLUTION, "0", ",").join("],["));
    all_give(
        LINE,
        [
            format!("grille={}", nested("0", "[", "]").replace([' ', '\n'], "")),
            format!(
                "import numpy as np\ngrid = np.array({}, dtype=np.int8)\nprint(grid[0], (1, 2))",
                nested("0", "[", "]")
            ),
            format!("int grid[9][9] = {};", nested("0", "{", "}")),
            format!("grid = [  # l'exemple\n{}]", framed(&rows("None", ", "), "    [@],  # row §\n")),
            nested("null", "[", "]"),
            nested("-1", "(", ")"),
            nested("0", "[", "]").replace(',', ""),
            format!("[[{}.]]", rows("0", ". ").join(".]\n [")),
            framed(&rows("0", ".000000000000000000e+00 "), "@.000000000000000000e+00\n"),
            format!("[[Some({})]]", rows("0", "), Some(").join(")], [Some(")).replace("Some(0)", "None"),
            strings.replace(',', ",\n"),
            strings.replace("\"\"", "\".\"").replace('"', "'"),
            format!("[\"{}\"]", rows(".", "").join("\", \"")),
            format!("[{}]", rows("0", ", ").join(",\n")),
            framed(&rows("0", ","), "[@],\n"),
            framed(&rows("0", ", "), "l§ = [@]\n"),
            format!("grid = \"\"\"{}\"\"\"", rows(".", "").join("\n")),
            format!("solve(\"{LINE}\")"),
            format!("{{\"board\": \"{}\"}}", rows(".", "").join("\\n")),
            format!(
                "{{\"id\": 3, \"size\": [9, 9], \"data\": {{\"solved_grid\": {solution},\n\"value\": {}}}}}",
                nested("0", "[", "]")
            ),
            format!("[{{\"solution\": \"{SOLUTION}\", \"puzzle\": \"{LINE}\", \"tags\": [\"easy\"]}}]"),
        ],
    );
}

#[test]
fn any_encoding_and_line_end() {
    for end in ["\n", "\r\n", "\r"] {
        let text = format!("Grille n° 3, été{end}{}", rows("·", "\u{A0}").join(end));
        let marked = format!("\u{FEFF}{text}");
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let files: [Vec<u8>; 7] = [
            marked.clone().into(),
            text.chars().map(|c| c as u8).collect(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(&text, u16::to_le_bytes),
            utf16(&text, u16::to_be_bytes),
            marked.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect(),
        ];
        for file in files {
            assert_eq!(outcomes(&file), [Ok(puzzle(LINE))], "{file:?}");
        }
    }
}

#[test]
fn several_puzzles_in_a_file() {
    let pair = |form: &dyn Fn(&str) -> String, between: &str| [form(LINE), form(BARE_EDGES)].join(between);
    let plain = |line: &str| rows_of(line, "0", "").join("\n");
    let array = |line: &str| format!("[[{}]]", rows_of(line, "0", ",").join("],["));
    let texts = [
        pair(&plain, "\n"),
        pair(&plain, "\n\n"),
        pair(&plain, "\nGrid 02\n"),
        pair(&plain, "\n========\n"),
        pair(&|line| rows_of(line, "", ",").join("\n"), "\n\n"),
        pair(&|line| rows_of(line, "0", ",").join("\n"), "\n,,,,,,,,\n"),
        pair(&|line| format!("Easy\n{line}"), "\n"),
        pair(&|line| format!("  1 2 3 4 5 6 7 8 9\n{}", framed(&rows_of(line, ".", " "), "§ @\n")), ""),
        pair(&|line| format!("{{\"givens\": \"{line}\"}}"), "\n"),
        format!("[{}]", pair(&array, ",")),
        format!("{{\"puzzles\": [{}]}}", pair(&|line| format!("\"{line}\""), ",")),
        format!("{{\"easy\": {}}}", pair(&array, ", \"hard\": ")),
        format!("<opensudoku>{}</opensudoku>", pair(&|line| format!("<game data=\"{line}\"/>"), "")),
        format!("{LINE}\nA harder one\n{}", plain(BARE_EDGES)),
    ];
    check(texts.map(|text| (text, vec![Ok(puzzle(LINE)), Ok(puzzle(BARE_EDGES))])));
}

#[test]
fn a_first_row_of_one_to_nine_is_not_taken_for_a_heading() {
    let line = format!("123456789{}", "400000001".repeat(8));
    all_give(&line, [rows_of(&line, ".", " ").join("\n"), rows_of(&line, "", ",").join("\n")]);
    all_give(&line, [format!("{}\n,,,,,,,,", rows_of(&line, "", ",").join("\n"))]);
    all_give(SOLUTION, [rows_of(SOLUTION, "", "").join("\n"), rows_of(SOLUTION, "", "").join(" ")]);
}
