//! CSV and TSV with a puzzle in each row. A grid written as nine rows is left to the guesser.

use std::sync::Arc;

use csv_core::{ReadRecordResult, ReaderBuilder};

use super::field::SHORTEST_PUZZLE;
use super::line::Line;
use super::stage::{Flow, Stage, Surroundings};
use super::table::Table;
use super::{Dialect, Problem, Settings, guess, strict};

const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
/// The most that a row may hold, where a quoted field runs over several lines.
const MAX_ROW_BYTES: usize = 1 << 20;

#[derive(Default)]
pub(super) struct Tables {
    /// One for each delimiter, made when it is first needed.
    splitters: [Option<Box<Splitter>>; 3],
    /// The last line that was handed on, which may prove to be a header.
    above: Option<Arc<Line>>,
    /// The table under way, with the index of its delimiter.
    table: Option<(Table, usize)>,
    /// The first line of a row whose quotes are still open.
    unfinished: Option<Arc<Line>>,
}

struct Splitter {
    reader: csv_core::Reader,
    text: Vec<u8>,
    ends: Vec<usize>,
}

impl Splitter {
    /// Adds a line to the row, and says whether that ends it.
    fn push(&mut self, line: &str) -> bool {
        for input in [line.as_bytes(), b"\n"].into_iter().filter(|input| !input.is_empty()) {
            let (bytes, fields) = (self.text.len(), self.ends.len());
            self.text.resize(bytes + input.len() + 1, 0);
            self.ends.resize(fields + input.len() + 1, 0);
            let (result, _, written, ended) =
                self.reader.read_record(input, &mut self.text[bytes..], &mut self.ends[fields..]);
            self.text.truncate(bytes + written);
            self.ends.truncate(fields + ended);
            if result == ReadRecordResult::Record {
                return true;
            }
        }
        false
    }

    fn start(&mut self, line: &str) -> bool {
        self.reader.reset();
        self.text.clear();
        self.ends.clear();
        self.push(line)
    }

    fn fields(&self) -> Vec<&str> {
        let text = str::from_utf8(&self.text).unwrap_or_default();
        let starts = std::iter::once(&0).chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| text.get(start..end).unwrap_or_default()).collect()
    }
}

fn splitter(splitters: &mut [Option<Box<Splitter>>; 3], index: usize) -> &mut Splitter {
    splitters[index].get_or_insert_with(|| {
        let reader = ReaderBuilder::new().delimiter(DELIMITERS[index]).build();
        Box::new(Splitter { reader, text: Vec::new(), ends: Vec::new() })
    })
}

impl Tables {
    /// The index of the delimiter that cuts a line into the most fields, and their number.
    fn delimiter(&mut self, text: &str) -> Option<(usize, usize)> {
        let present = (0..DELIMITERS.len()).filter(|&index| text.as_bytes().contains(&DELIMITERS[index]));
        let counted = present.map(|index| {
            let splitter = splitter(&mut self.splitters, index);
            let is_open = !splitter.start(text);
            (index, splitter.ends.len() + usize::from(is_open))
        });
        counted.max_by_key(|&(_, fields)| fields).filter(|&(_, fields)| fields > 1)
    }

    fn headed(&mut self, header: &Line) -> Option<(Table, usize)> {
        let (index, _) = self.delimiter(header.raw())?;
        let splitter = splitter(&mut self.splitters, index);
        splitter.start(header.raw().trim_start_matches('\u{FEFF}')).then(|| (Table::headed(&splitter.fields()), index))
    }

    /// The table that would start with this line.
    fn opened(&mut self, line: &Line) -> Option<(Table, usize)> {
        let is_long = |word: &str| word.len() >= SHORTEST_PUZZLE;
        if !line.text.split([',', ';', '\t']).any(is_long) && !line.text.contains('"') {
            return None;
        }
        let is_header = |above: &Arc<Line>| !above.text.split([',', ';', '\t']).any(|name| name.len() > 80);
        let headed = self.above.clone().filter(is_header).and_then(|above| self.headed(&above));
        let headed = headed.filter(|(_, index)| line.text.as_bytes().contains(&DELIMITERS[*index]));
        match headed {
            Some((table, index)) if table.names_its_puzzles() => Some((table, index)),
            _ if guess::opens_brackets(&line.text) => None,
            _ => {
                let (index, fields) = self.delimiter(line.raw())?;
                let header = headed.filter(|(table, other)| *other == index && table.name_count() == fields);
                header.or(Some((Table::default(), index)))
            }
        }
    }

    /// Reads the row that the table's splitter holds. Whether it was one.
    fn read_row(&mut self, line: &Arc<Line>, settings: &Settings, out: &mut Vec<Flow>) -> bool {
        let Some((table, index)) = &mut self.table else { return false };
        let fields = splitter(&mut self.splitters, *index).fields();
        let items = (fields.len() > 1).then(|| table.read(line, &fields, settings)).flatten();
        items.map(|items| out.extend(items.into_iter().map(Flow::Item))).is_some()
    }

    /// Whether the table under way takes the line.
    fn take(&mut self, line: &Arc<Line>, settings: &Settings, out: &mut Vec<Flow>) -> bool {
        let Some((table, index)) = &self.table else { return false };
        let may_run_on = table.names_its_puzzles() && table.name_count() > 0;
        if splitter(&mut self.splitters, *index).start(line.raw().trim_start_matches('\u{FEFF}')) {
            return self.read_row(line, settings, out);
        }
        self.unfinished = may_run_on.then(|| Arc::clone(line));
        may_run_on
    }

    fn continue_row(&mut self, line: &Line, settings: &Settings, out: &mut Vec<Flow>) {
        let Some((_, index)) = self.table else { return };
        let splitter = splitter(&mut self.splitters, index);
        if splitter.push(line.raw()) {
            if let Some(first) = self.unfinished.take().filter(|first| !self.read_row(first, settings, out)) {
                out.push(Flow::Item(first.spot(&first.text).error(Problem::MissingPuzzle).into()));
            }
        } else if splitter.text.len() > MAX_ROW_BYTES {
            self.flush(settings, out);
        }
    }
}

impl Stage for Tables {
    fn read(&mut self, line: Arc<Line>, around: Surroundings, out: &mut Vec<Flow>) {
        let settings = around.settings;
        if self.unfinished.is_some() {
            return self.continue_row(&line, settings, out);
        }
        if around.in_brackets || !settings.allows(Dialect::Csv) || guess::is_comment(line.text.trim()) {
            return out.push(Flow::Line(line));
        }
        if line.text.chars().all(|c| " ,;\t\"".contains(c)) {
            let Some((table, _)) = &mut self.table else { return out.push(Flow::Line(line)) };
            table.gap();
            // An empty row of a table is no row of a grid.
            return out.push(Flow::Line(Line::new(line.number, "", None)));
        }
        if self.take(&line, settings, out) {
            return;
        }
        // The id of a Solo killer has commas of its own.
        if strict::link(&line.text, &Settings { from: Some(Dialect::Solo), ..*settings }).is_some_and(|id| id.is_ok()) {
            return out.push(Flow::Line(line));
        }
        let earlier = self.table.take();
        let is_wide = line.text.len() > 2 * 81;
        self.table = is_wide.then(|| self.headed(&line)).flatten().filter(|(table, _)| table.has_cell_columns());
        if self.table.is_some() {
            return;
        }
        self.table = self.opened(&line);
        if self.take(&line, settings, out) {
            self.above = None;
            return;
        }
        // A line of words does not end a table, but rows with another number of fields do.
        self.table = earlier.filter(|(_, index)| !line.text.as_bytes().contains(&DELIMITERS[*index]));
        self.above = Some(Arc::clone(&line));
        out.push(Flow::Line(line));
    }

    fn flush(&mut self, _: &Settings, out: &mut Vec<Flow>) {
        if let Some(first) = self.unfinished.take() {
            let quote = &first.text[first.text.rfind('"').unwrap_or(0)..];
            out.push(Flow::Item(first.spot(quote).error(Problem::UnclosedQuote).into()));
        }
    }

    fn is_idle(&self) -> bool {
        self.unfinished.is_none()
    }
}
