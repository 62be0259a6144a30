//! xlsx and ods. A sheet is a table of puzzles, or holds grids with a cell in each of its own.

use std::io::{self, Cursor, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use calamine::{Data, Ods, Reader as _, Xlsx};
use zip::ZipArchive;

use super::line::Line;
use super::reader::Reader;
use super::table::Table;
use super::{Problem, sized};

/// The most that a workbook may hold, packed or unpacked: some 500,000 puzzles in a list.
pub(super) const MAX_BYTES: usize = 128 << 20;
/// The most cells, empty ones included, that an ods workbook's sheets may span. Its reader lays them all out.
const MAX_ODS_CELLS: u64 = 8_000_000;
/// Empty cells between used ones are kept up to this many, which is enough to set grids apart.
const MAX_GAP: u32 = 10;
/// Room for a puzzle and two answers with a column for each cell. A row costs its whole width.
const MAX_COLUMNS: u32 = 256;

/// A used cell's row and column, from 0, and its text.
type Used = ((u32, u32), String);

pub(super) fn read(file: &[u8], reader: &mut Reader) -> Result<(), Problem> {
    let work = || {
        check_unpacked_size(file)?;
        match ods_content(file) {
            Some(content) if ods_span(&content) > MAX_ODS_CELLS => Err(Problem::WorkbookTooLarge(MAX_BYTES)),
            Some(_) => read_ods(file, reader).ok_or(Problem::BadWorkbook),
            None => read_xlsx(file, reader).ok_or(Problem::BadWorkbook),
        }
    };
    catch_unwind(AssertUnwindSafe(work)).unwrap_or(Err(Problem::BadWorkbook))
}

/// Unpacks every part to count its bytes, since the sizes that an archive states may be false.
fn check_unpacked_size(file: &[u8]) -> Result<(), Problem> {
    let mut archive = ZipArchive::new(Cursor::new(file)).map_err(|_| Problem::BadWorkbook)?;
    let mut allowance = MAX_BYTES as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|_| Problem::BadWorkbook)?;
        let size = io::copy(&mut part.take(allowance + 1), &mut io::sink()).map_err(|_| Problem::BadWorkbook)?;
        allowance = allowance.checked_sub(size).ok_or(Problem::WorkbookTooLarge(MAX_BYTES))?;
    }
    Ok(())
}

fn ods_content(file: &[u8]) -> Option<String> {
    io::read_to_string(ZipArchive::new(Cursor::new(file)).ok()?.by_name("content.xml").ok()?).ok()
}

/// The cells that the sheets span up to their last value, where a few bytes can repeat a row or a cell a million times.
/// A repeated cell counts for its text too.
fn ods_span(content: &str) -> u64 {
    let repeats = |tag: &str| {
        let count = tag.split_once("-repeated").and_then(|(_, rest)| rest.split(['"', '\'']).nth(1));
        count.map_or(1, |count| count.parse().unwrap_or(u64::MAX))
    };
    let (mut total, mut rows, mut columns, mut row_repeats, mut cell_repeats) = (0u64, 0u64, 0u64, 1u64, 1u64);
    let mut extent = [0u64; 2];
    for tag in content.split('<') {
        let name = tag.split([' ', '\t', '\r', '\n', '>', '/']).next().unwrap_or_default();
        match name {
            "table:table" => {
                (total, rows, extent) = (total.saturating_add(extent[0].saturating_mul(extent[1])), 0, [0; 2])
            }
            "table:table-row" => {
                row_repeats = repeats(tag);
                (rows, columns) = (rows.saturating_add(row_repeats), 0);
            }
            "table:table-cell" | "table:covered-table-cell" => {
                cell_repeats = repeats(tag);
                columns = columns.saturating_add(cell_repeats);
                if tag.contains("value") || tag.contains("formula") {
                    extent = [rows, extent[1].max(columns)];
                }
            }
            _ => {}
        }
        if name.starts_with("text:") || tag.contains("string-value") || tag.contains("formula") {
            let copies = row_repeats.saturating_mul(cell_repeats);
            total = total.saturating_add(copies.saturating_mul(tag.len() as u64 / size_of::<Data>() as u64));
        }
    }
    total.saturating_add(extent[0].saturating_mul(extent[1]))
}

fn read_ods(file: &[u8], reader: &mut Reader) -> Option<()> {
    let mut workbook = Ods::new(Cursor::new(file)).ok()?;
    for name in workbook.sheet_names() {
        let range = workbook.worksheet_range(&name).ok()?;
        let (top, left) = range.start().unwrap_or_default();
        let cells =
            range.used_cells().map(|(row, column, data)| ((top + row as u32, left + column as u32), text(data)));
        read_sheet(&name, cells.collect(), reader);
    }
    Some(())
}

fn read_xlsx(file: &[u8], reader: &mut Reader) -> Option<()> {
    let mut workbook = Xlsx::new(Cursor::new(file)).ok()?;
    // Many cells can share one long string, so the text is counted again.
    let mut allowance = MAX_BYTES;
    for name in workbook.sheet_names() {
        // A chart has a sheet of its own, but no cells.
        let mut sheet = match workbook.worksheet_cells_reader(&name) {
            Err(calamine::XlsxError::NotAWorksheet(_)) => continue,
            sheet => sheet.ok()?,
        };
        let mut cells = Vec::new();
        while let Some(cell) = sheet.next_cell().ok()? {
            let text = text(&cell.get_value().clone().into());
            allowance = allowance.checked_sub(text.len())?;
            cells.extend((!text.is_empty()).then(|| (cell.get_position(), text)));
        }
        read_sheet(&name, cells, reader);
    }
    Some(())
}

fn text(data: &Data) -> String {
    match data {
        Data::Float(number) if number.abs() >= 1e15 => format!("{number:.5E}").replace('E', "E+"),
        Data::DateTime(_) | Data::DateTimeIso(_) => "date".to_owned(),
        _ => data.to_string().trim().replace('\t', " "),
    }
}

fn read_sheet(name: &str, mut cells: Vec<Used>, reader: &mut Reader) {
    let name: Arc<str> = name.into();
    let line = |row: u32, fields: &[&str]| {
        Line::new(u64::from(row) + 1, &fields.join("\t").replace(['\n', '\r'], " "), Some(Arc::clone(&name)))
    };
    cells.retain(|(_, text)| !text.is_empty());
    cells.sort_by_key(|(place, _)| *place);
    let beyond = cells.iter().find(|((_, column), _)| *column >= MAX_COLUMNS).map(|((row, column), _)| {
        let line = line(*row, &vec![""; (*column).min(u16::MAX.into()) as usize + 1]);
        line.spot_after(&line.text).error(Problem::TooWide(MAX_COLUMNS as usize))
    });
    cells.retain(|((_, column), _)| *column < MAX_COLUMNS);
    match square(&cells).and_then(|square| sized::of_cells(&square, &reader.settings)) {
        Some(puzzle) => {
            let line = line(cells[0].0.0, &[]);
            reader.accept(puzzle.map_err(|error| line.spot(&line.text).locate(error)).into());
        }
        None => read_rows(&cells, &line, reader),
    }
    reader.guesser.end_part();
    beyond.into_iter().for_each(|error| reader.accept(error.into()));
}

/// The cells row by row, if those in use span a square. A title above it is left out.
fn square(cells: &[Used]) -> Option<Vec<&str>> {
    let cells = &cells[cells.iter().position(|(_, text)| text.chars().count() <= 2)?..];
    let (top, bottom) = (cells.first()?.0.0, cells.last()?.0.0);
    let columns = || cells.iter().map(|((_, column), _)| *column);
    let (left, side) = (columns().min()?, Some(bottom - top).filter(|&rows| rows < MAX_COLUMNS)? + 1);
    (columns().max()? - left + 1 == side).then(|| {
        let mut square = vec![""; (side * side) as usize];
        cells.iter().for_each(|((row, column), text)| square[((row - top) * side + column - left) as usize] = text);
        square
    })
}

fn read_rows(cells: &[Used], line: &dyn Fn(u32, &[&str]) -> Arc<Line>, reader: &mut Reader) {
    let Some(&((bottom, _), _)) = cells.last() else { return };
    let right = cells.iter().map(|((_, column), _)| *column).max().unwrap_or(0);
    // A sheet stores no empty cell. A grid within A1:I9 is taken to fill it; any other has room on its far sides.
    let [height, width] = [bottom, right].map(|last| if last < 9 { 9 } else { last.saturating_add(MAX_GAP) });
    let width = if right == 80 { 81 } else { width };

    let mut table = Table::default();
    let mut read_row = |row: u32, cells: &[Used]| {
        let mut fields = vec![""; width as usize];
        cells.iter().for_each(|((_, column), text)| fields[*column as usize] = text);
        let (line, used) = (line(row, &fields), &fields[..=right as usize]);
        if cells.is_empty() {
            table.gap();
        } else if let Some(items) = table.read(&line, used, &reader.settings) {
            return items.into_iter().for_each(|item| reader.accept(item));
        } else {
            table = Table::headed(used);
        }
        // Only a cell that holds more than one cell of a grid is left to be guessed.
        if !table.has_cell_columns() && !reader.guesser.read_cells(&line) {
            reader.guesser.read_line(&line);
        }
    };
    let mut next = 0u32;
    for cells in cells.chunk_by(|left, right| left.0.0 == right.0.0) {
        let row = cells[0].0.0;
        (next..row).take(MAX_GAP as usize).for_each(|empty| read_row(empty, &[]));
        read_row(row, cells);
        next = row.saturating_add(1);
    }
    (next..height).for_each(|empty| read_row(empty, &[]));
}
