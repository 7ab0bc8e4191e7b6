//! Text in no named format: puzzles on one line each, and grids with a row on each line.
//!
//! `line` says what a line is by itself. Rows are held until it is clear where their grids end,
//! `grids` cuts them apart, and `batch` accounts for the lines around the puzzles.

mod batch;
mod columns;
mod grids;
mod line;
mod row;
mod words;

use batch::Batch;
use grids::Part;
use line::Line;
use row::{BLANK, Gap, RULE, Row, TITLE};

use super::reading::{Outcome, Reading, Writer, is, is_plausible, is_size, repeats};

/// How many rows are held at most. It is a multiple of every size.
const HELD_ROWS: usize = 144 * 32;

#[derive(Default)]
pub struct Plain {
    hint: Option<usize>,
    rows: Vec<Row>,
    /// The gap since the last row.
    gap: Gap,
    batch: Batch,
}

impl Plain {
    pub fn new(hint: Option<usize>) -> Self {
        Self {
            hint,
            ..Self::default()
        }
    }

    pub fn pop(&mut self) -> Option<Reading> {
        self.batch.pop()
    }

    pub fn push(&mut self, number: usize, text: &str) {
        match line::classify(text, self.hint) {
            Line::Gap(gap) => {
                let is_new = self.gap < 4 * BLANK;
                self.gap = (self.gap + gap).min(TITLE);
                self.batch.is_parted = true;
                let is_inner = |it: &Row| it.gap < self.gap || it.gap == TITLE && self.gap == BLANK;
                if is_new && self.rows.iter().skip(1).all(is_inner) {
                    self.close_if_whole();
                }
            }
            Line::Text => self.close().aside(number, text, false),
            Line::Puzzles(outcomes, label) => {
                outcomes
                    .into_iter()
                    .for_each(|it| self.close().line(number, it, label));
            }
            Line::Rows(rows, ends_grid) => {
                rows.into_iter().for_each(|row| self.add(number, row));
                if ends_grid {
                    self.close();
                }
            }
        }
    }

    /// Takes a table's header, which parts puzzles as a title does.
    pub fn heading(&mut self) {
        self.close().is_parted = true;
    }

    /// Whether only blank lines and comments have come since a puzzle.
    pub fn is_parted_from_puzzle(&mut self) -> bool {
        self.close().is_parted_from_puzzle()
    }

    /// Whether a line by itself is a puzzle, or a row of one.
    pub fn is_cells(text: &str) -> bool {
        matches!(
            line::classify(text, None),
            Line::Puzzles(..) | Line::Rows(..)
        )
    }

    /// Takes a puzzle of a named format in its turn.
    pub fn insert(&mut self, (line, outcome): Reading) {
        self.close().line(line, outcome, "");
    }

    /// For a writer that may wait for its answer: gives out rows that make a sound puzzle already.
    ///
    /// Rows that do not, such as a doubled one or a header, wait for the gap that ends their grid.
    pub fn release_whole(&mut self, writer: Writer) {
        let is_sound =
            |outcome: &Outcome| is(outcome, |it| is_plausible(it) || it.has_pencil_marks());
        let size = self.rows.len();
        let is_whole = match &self.rows[..] {
            [] => false,
            [row] => {
                self.hint.is_none()
                    && row.is_small()
                    && row.gap != RULE
                    && is_sound(&row.puzzle(None))
            }
            rows @ [first, ..] => {
                writer == Writer::Person
                    && is_size(size)
                    && rows
                        .iter()
                        .all(|it| it.cells.len() == size && !it.is_bare())
                    && !columns::counts_up(&first.cells)
                    && (size > 4 || !first.is_numeral)
                    && matches!(&grids::read(rows.to_vec(), self.hint)[..], [Part::Grid((_, it))] if is_sound(it))
            }
        };
        if is_whole {
            self.close();
        }
        self.batch.release();
    }

    pub fn finish(&mut self) {
        self.close().finish();
    }

    fn add(&mut self, line: usize, mut row: Row) {
        if row.is_bare() && row.is_long() {
            return;
        }
        (row.line, row.gap) = (line, std::mem::take(&mut self.gap));
        let is_alone = self
            .rows
            .iter()
            .rev()
            .take(16)
            .all(|it| it.is_small() || it.is_numeral && self.rows.len() < 3);
        let is_4x4 = self.hint.map_or(
            row.is_small() && is_alone && (row.repeats() || self.batch.is_of_4x4_lines()),
            |size| size == 4 && row.cells.len() == 16,
        );
        if !row.is_bare() && (is_4x4 || row.is_long()) {
            let outcome = row.puzzle(self.hint);
            return self.close().line(line, outcome, "");
        }
        let differs = |last: &Row| !last.is_table && last.cells.len().abs_diff(row.cells.len()) > 1;
        if (row.gap > 0 || row.is_numeral && row.spaced.is_none())
            && self.rows.last().is_some_and(differs)
        {
            self.close_if_whole();
        }
        self.rows.push(row);
        if self.rows.len() == HELD_ROWS {
            self.make_room();
        }
    }

    fn close_if_whole(&mut self) {
        if (4..64).contains(&self.rows.len()) {
            let parts = grids::read(self.rows.clone(), self.hint);
            if !parts.is_empty() && parts.iter().all(Part::is_grid) {
                self.rows.clear();
                self.take(parts);
            }
        }
    }

    /// Gives out the older half of the rows. After a lost row, the newer grids' columns would clash.
    fn make_room(&mut self) {
        let mut parts = grids::read(self.rows.clone(), self.hint);
        let newer = parts.split_off(parts.len() / 2);
        let clashes =
            |it: &&Part| matches!(it, Part::Grid((_, Ok(it))) if repeats(&it.puzzle)[0] > 0);
        match newer.first() {
            _ if newer.iter().filter(clashes).count() > 10 => {
                let cause = "the grids from here on repeat digits in their columns; is a row lost?";
                parts = vec![Part::Grid((self.rows[0].line, Err(cause.into())))];
                self.rows.clear();
            }
            Some(&Part::Grid((line, Ok(_)))) if line > self.rows[0].line => {
                self.rows.retain(|row| row.line >= line)
            }
            _ => {
                parts.extend(newer);
                self.rows.clear();
            }
        }
        self.take(parts);
    }

    fn close(&mut self) -> &mut Batch {
        let parts = grids::read(std::mem::take(&mut self.rows), self.hint);
        self.take(parts);
        &mut self.batch
    }

    fn take(&mut self, parts: Vec<Part>) {
        for part in parts {
            match part {
                Part::Grid(reading) => self.batch.grid(reading),
                Part::Loose(row) if row.is_numeral => self.batch.aside(row.line, &row.text(), true),
                Part::Loose(row) => self.batch.line(row.line, row.puzzle(self.hint), ""),
            }
        }
    }
}
