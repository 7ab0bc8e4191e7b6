//! Tables with a puzzle in each row, known by a header that names the columns, or by an index.

use std::collections::HashSet;
use std::io::{Cursor, SeekFrom};

use csv::{Position, ReaderBuilder, StringRecord};

use super::value;
use crate::read::cells::{Cell, on_one_line};
use crate::read::notes::fields::Field;
use crate::read::reading::{Numbered, Outcome, Reading, is, is_full, size_with};

const DELIMITERS: [u8; 4] = *b"|\t;,";
/// A quote that is not closed within this many bytes is a stray one.
const MAX_ROW_BYTES: usize = 1 << 13;

/// Where a name stands among those of a puzzle's column or key, the surest first.
pub fn rank(name: &str) -> Option<usize> {
    let names = [
        "puzzle", "quiz", "quizzes", "question", "problem", "mission", "givens", "sudoku", "grid",
        "board",
    ];
    names
        .iter()
        .position(|it| name.trim().eq_ignore_ascii_case(it))
}

pub fn names_solution(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    !name.contains("unsolved")
        && ["solution", "solved", "answer"]
            .iter()
            .any(|it| name.contains(it))
}

pub enum Line {
    Header,
    Rows(Vec<Reading>),
    /// The line is no row of a table.
    Other,
}

/// Splits lines into fields. One parser serves them all, since making one costs more than a puzzle.
struct Splitter {
    reader: csv::Reader<Cursor<Vec<u8>>>,
    record: StringRecord,
}

impl Splitter {
    fn like(line: &str) -> Option<Self> {
        let count = |&delimiter: &u8| line.bytes().filter(|&it| it == delimiter).count();
        let delimiter = DELIMITERS
            .into_iter()
            .max_by_key(count)
            .filter(|it| count(it) > 0)?;
        let mut builder = ReaderBuilder::new();
        builder
            .has_headers(false)
            .flexible(true)
            .delimiter(delimiter);
        Some(Self {
            reader: builder.from_reader(Cursor::default()),
            record: StringRecord::new(),
        })
    }

    fn split(&mut self, line: &str) -> Option<Vec<&str>> {
        line.as_bytes().clone_into(self.reader.get_mut().get_mut());
        self.reader
            .seek_raw(SeekFrom::Start(0), Position::new())
            .ok()?;
        self.reader.read_record(&mut self.record).ok()?;
        Some(
            self.record
                .iter()
                .map(|field| field.trim().trim_matches('"'))
                .collect(),
        )
    }
}

/// How a table's rows are read.
struct Columns {
    splitter: Splitter,
    width: usize,
    /// The one column that holds the puzzle, or one for each cell of it and of its solution.
    cells: Vec<usize>,
    /// The other columns, each with its place.
    others: Vec<(usize, Field)>,
    /// The header is known to be no title.
    is_confirmed: bool,
}

impl Columns {
    fn of_header(line: &str) -> Option<Self> {
        let mut words = line.split(|it: char| !it.is_ascii_alphanumeric());
        if !words.any(|word| rank(word).is_some()) && delimiters(line) < 35 {
            return None;
        }
        let mut splitter = Splitter::like(line)?;
        let names = splitter.split(line)?;
        let is_name = |name: &&str| {
            name.len() < 64 && name.parse::<u8>().is_err() && value::one(name, None).is_err()
        };
        let named = || {
            let (_, at) = (0..names.len())
                .filter_map(|at| Some((rank(names[at])?, at)))
                .min()?;
            names.iter().all(is_name).then(|| vec![at])
        };
        let (width, cells) = (names.len(), cell_columns(&names).or_else(named)?);
        let others = (0..width).filter(|at| !cells.contains(at));
        let others = others.map(|at| (at, Field::new(names[at]))).collect();
        Some(Self {
            others,
            is_confirmed: cells.len() > 1,
            splitter,
            width,
            cells,
        })
    }

    /// The columns and index of a line that has one field more than a puzzle has cells.
    fn of_index(line: &str) -> Option<(Self, u64)> {
        size_with(delimiters(line), 2).filter(|&size| size > 4)?;
        let mut splitter = Splitter::like(line)?;
        let fields = splitter.split(line)?;
        let (index, width) = (fields[0].parse().ok()?, fields.len());
        let has_written_blanks = fields[1..].iter().any(|field| matches!(*field, "0" | "."));
        let ends_in_separator = fields[width - 1].is_empty()
            && (has_written_blanks || !fields[..width - 1].contains(&""));
        let cells = (1..width).collect();
        (!ends_in_separator && width > 1).then_some((
            Self {
                splitter,
                width,
                cells,
                others: Vec::new(),
                is_confirmed: true,
            },
            index,
        ))
    }

    /// `None` for a line that is not one of the table's rows.
    fn read(&mut self, line: &str, hint: Option<usize>) -> Option<Outcome> {
        let (width, fields) = (self.width, self.splitter.split(line)?);
        let is_bare = fields
            .iter()
            .all(|it| it.trim_matches(['-', ':']).is_empty());
        let is_numbered = fields.first()?.parse::<u32>().is_ok();
        if is_bare || fields[0].starts_with("# ") || fields.len() == 1 && !is_numbered {
            return None;
        }
        let mut outcome = match self.cells[..] {
            [at] if fields.len() == width => value::one(fields[at], hint),
            // Stray separators in a remark do no harm while the puzzle is in its place.
            [at] if at < fields.len() => Ok(value::one(fields[at], hint)
                .ok()
                .filter(|it| !is_full(&it.puzzle))?),
            _ if fields.len() != width => Err(format!(
                "the row has {} fields, but its table has {width}",
                fields.len()
            )),
            _ => {
                let cells = Vec::from_iter(self.cells.iter().map(|&at| Cell::of_field(fields[at])));
                let count = size_with(cells.len(), 2).map_or(cells.len() / 2, |_| cells.len());
                let grids = cells.chunks(count.max(1)).map(|it| on_one_line(it, hint));
                grids.min_by_key(|outcome| is(outcome, is_full))?
            }
        };
        if let Ok(parsed) = &mut outcome {
            for (at, column) in &self.others {
                column.note_column(fields.get(*at).unwrap_or(&""), &mut parsed.notes);
            }
        }
        // A title such as `Sudoku, easy` looks like a header, but no grid's row has so few fields.
        self.is_confirmed |= outcome.is_ok()
            || is_numbered && self.cells[0] > 0 && width < 4 && (2..4).contains(&fields.len());
        self.is_confirmed.then_some(outcome)
    }
}

/// The columns named `c1` to `c81`, `r1c1` to `r9c9` or the like, in the order of their cells.
fn cell_columns(names: &[&str]) -> Option<Vec<usize>> {
    let parts = |at: usize| {
        let stem = names[at].trim_end_matches(|it: char| it.is_ascii_digit());
        Some((stem, names[at][stem.len()..].parse::<u16>().ok()?))
    };
    let mut columns: Vec<_> = (0..names.len()).filter(|&at| parts(at).is_some()).collect();
    let distinct: HashSet<_> = columns.iter().filter_map(|&at| parts(at)).collect();
    if HashSet::<_>::from_iter(distinct.iter().map(|it| it.0)).len() <= 2 {
        columns.sort_by_key(|&at| parts(at));
    }
    let count = columns.len();
    let is_grid =
        size_with(count, 2).is_some() || count % 2 == 0 && size_with(count / 2, 2).is_some();
    (is_grid && count >= 36 && distinct.len() == count && distinct.iter().all(|it| it.1 <= 512))
        .then_some(columns)
}

fn delimiters(line: &str) -> usize {
    line.bytes().filter(|it| DELIMITERS.contains(it)).count()
}

pub struct Table {
    hint: Option<usize>,
    columns: Option<Columns>,
    /// A line that may start with an index, until the next shows whether it counts.
    held: Option<(Numbered, u64)>,
    /// A row whose quoted field goes on in the next line.
    open: Option<Numbered>,
}

impl Table {
    pub fn new(hint: Option<usize>) -> Self {
        Self {
            hint,
            columns: None,
            held: None,
            open: None,
        }
    }

    pub fn is_idle(&self) -> bool {
        self.columns.is_none() && self.held.is_none() && self.open.is_none()
    }

    pub fn take_held(&mut self) -> Option<Numbered> {
        self.held.take().map(|(line, _)| line)
    }

    /// Joins the lines of a row that has a line break in quotes, and returns those that are whole.
    ///
    /// A puzzle on a line that closes no quote ends an open row, so a stray quote swallows none.
    pub fn join(&mut self, number: usize, line: &str) -> Vec<Numbered> {
        let is_odd = |text: &str| text.matches('"').count() % 2 == 1;
        let is_open = |text: &str| {
            let mut fields = text.as_bytes().split(|it| DELIMITERS.contains(it));
            is_odd(text) && fields.any(|it| it.starts_with(b"\""))
        };
        let mut whole = Vec::new();
        let (number, text) = match self.open.take() {
            Some((first, above))
                if above.len() < MAX_ROW_BYTES && (is_odd(line) || !self.has_puzzle(line)) =>
            {
                (first, format!("{above}\n{line}"))
            }
            above => {
                whole.extend(above);
                (number, line.to_owned())
            }
        };
        match self.columns.as_ref().is_some_and(|it| it.cells.len() == 1) && is_open(&text) {
            true => self.open = Some((number, text)),
            false => whole.push((number, text)),
        }
        whole
    }

    fn has_puzzle(&mut self, line: &str) -> bool {
        let row = self
            .columns
            .as_mut()
            .and_then(|it| it.read(line, self.hint));
        matches!(row, Some(Ok(_))) || value::one(line, self.hint).is_ok()
    }

    pub fn take_open(&mut self) -> Option<Numbered> {
        self.open.take()
    }

    /// What the line is, after a held line that has turned out to be no row.
    pub fn push(&mut self, number: usize, line: &str) -> (Option<Numbered>, Line) {
        let row = self
            .columns
            .as_mut()
            .and_then(|it| it.read(line, self.hint));
        if !matches!(row, Some(Ok(_)))
            && let Some(columns) = Columns::of_header(line)
        {
            self.columns = Some(columns);
            return (self.take_held(), Line::Header);
        }
        if let Some(outcome) = row {
            return (None, Line::Rows(vec![(number, outcome)]));
        }
        let Some((mut columns, index)) = Columns::of_index(line) else {
            return (self.take_held(), Line::Other);
        };
        match self.held.take() {
            Some((first, before))
                if before.checked_add(1) == Some(index) || before.min(index) > 16 =>
            {
                let rows = [(first.0, &*first.1), (number, line)].into_iter();
                let rows = rows
                    .filter_map(|(number, line)| Some((number, columns.read(line, self.hint)?)))
                    .collect();
                self.columns = Some(columns);
                (None, Line::Rows(rows))
            }
            held => {
                self.held = Some(((number, line.into()), index));
                (held.map(|(line, _)| line), Line::Rows(Vec::new()))
            }
        }
    }
}
