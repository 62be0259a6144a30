use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

use super::*;

fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A workbook of one sheet, from lines of comma-separated values.
fn xlsx(table: &str) -> Vec<u8> {
    let mut cells = String::new();
    for (line, row) in table.lines().zip(1..) {
        for (value, column) in line.split(',').zip('A'..).filter(|(value, _)| !value.is_empty()) {
            cells += &match value.len() {
                1 => format!("<c r=\"{column}{row}\"><v>{value}</v></c>"),
                _ => format!("<c r=\"{column}{row}\" t=\"inlineStr\"><is><t>{value}</t></is></c>"),
            };
        }
    }
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |name, target| {
        format!("<Relationships><Relationship Id=\"a\" Type=\"{kind}/{name}\" Target=\"{target}\"/></Relationships>")
    };
    archive(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", "<workbook><sheets><sheet name=\"Lundi\" r:id=\"a\"/></sheets></workbook>"),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "worksheets/sheet1.xml")),
        ("xl/worksheets/sheet1.xml", &format!("<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>")),
    ])
}

fn ods_of_rows(rows: &str) -> Vec<u8> {
    archive(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest></manifest:manifest>"),
        (
            "content.xml",
            &format!("<office:spreadsheet><table:table table:name=\"Lundi\">{rows}</table:table></office:spreadsheet>"),
        ),
    ])
}

fn ods(table: &str) -> Vec<u8> {
    let cell = |value: &str| match value.len() {
        0 => "<table:table-cell/>".to_owned(),
        1 => format!("<table:table-cell office:value-type=\"float\" office:value=\"{value}\"/>"),
        _ => format!("<table:table-cell office:value-type=\"string\"><text:p>{value}</text:p></table:table-cell>"),
    };
    let row =
        |line: &str| format!("<table:table-row>{}</table:table-row>", line.split(',').map(cell).collect::<String>());
    let padding = "<table:table-row table:number-rows-repeated=\"1000000\"><table:table-cell table:number-columns-repeated=\"1024\"/></table:table-row>";
    ods_of_rows(&(table.lines().map(row).collect::<String>() + padding))
}

#[test]
fn grids_and_lists_are_found_wherever_they_stand() {
    let bare_end: String = BARE_EDGES.chars().rev().collect();
    let cases = [
        (rows("", ",").join("\n"), vec![LINE]),
        (rows_of(BARE_EDGES, "", ",").join("\n"), vec![BARE_EDGES]),
        (rows_of(&bare_end, "", ",").join("\n"), vec![&bare_end]),
        (format!(",Grille 3409\n\n{}", framed(&rows("", ","), ",,@\n")), vec![LINE]),
        (format!("{}\n\n{}", rows("", ",").join("\n"), rows("", ",").join("\n")), vec![LINE, LINE]),
        (format!("Title\n{}", framed(&rows_of(BARE_EDGES, "0", ","), ",@\n")), vec![BARE_EDGES]),
        (rows(".", "").join("\n"), vec![LINE]),
        (format!("id,quizzes,solutions\n1,{LINE},{SOLUTION}\n\n2,{BARE_EDGES}"), vec![LINE, BARE_EDGES]),
    ];
    for (table, lines) in cases {
        let expected: Vec<_> = lines.into_iter().map(|line| Ok(puzzle(line))).collect();
        assert_eq!(outcomes(xlsx(&table)), expected, "{table}");
        assert_eq!(outcomes(ods(&table)), expected, "{table}");
    }
}

#[test]
fn an_error_names_the_sheet_and_the_cell() {
    let file = xlsx(&rows("", ",").join("\n").replacen('5', "55", 1));
    let place = format::parse(&file).remove(0).unwrap_err().place.unwrap();
    assert_eq!((place.sheet.as_deref(), place.line, place.column), (Some("Lundi"), 2, 5));
}

#[test]
fn other_archives_and_huge_workbooks_are_refused() {
    let whole = xlsx(LINE);
    let repeated = "<table:table-row table:number-rows-repeated=\"90000\"><table:table-cell \
        table:number-columns-repeated=\"1000\" office:value-type=\"float\" office:value=\"1\"/></table:table-row>";
    for (file, problem) in [
        (archive(&[("notes.txt", LINE)]), Problem::BadWorkbook),
        (whole[..whole.len() / 2].to_vec(), Problem::BadWorkbook),
        (archive(&[("xl/workbook.xml", &" ".repeat(129 << 20))]), Problem::WorkbookTooLarge(128 << 20)),
        (ods_of_rows(repeated), Problem::WorkbookTooLarge(128 << 20)),
    ] {
        assert_eq!(outcomes(file), [Err((problem, 0, 0))]);
    }
}
