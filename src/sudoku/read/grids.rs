//! Gathers lines into puzzles.

use std::collections::VecDeque;

use super::cells::{self, Cell, size_with};
use super::line::{self, Line, MANY_CELLS};
use super::paragraph::{self, Row};
use super::{Fault, table};
use crate::sudoku::Puzzle;

/// Grids with nothing between them are held back until their rows are known to come out even,
/// but for no more rows than this, which is a multiple of every size.
const HELD_ROWS: usize = 144 * 32;

#[derive(Default)]
pub struct Grids {
    hint: Option<usize>,
    ready: VecDeque<Result<(usize, Puzzle), Fault>>,
    /// The rows since the last blank line or text.
    paragraph: Vec<Row>,
    /// The paragraphs so far of a grid that has blank lines inside it, with its size.
    bands: Vec<(usize, Vec<Row>)>,
    /// A list with one value on each line: its first line, and its text so far.
    list: Option<(usize, String)>,
    /// `Some(false)` in a section other than `[Puzzle]`, in a file that has one.
    in_puzzle_section: Option<bool>,
    /// The line and size of the last puzzle.
    last: Option<(usize, usize)>,
    /// The line before the paragraph held a whole puzzle.
    in_batch: bool,
}

impl Grids {
    pub fn new(hint: Option<usize>) -> Self {
        Self {
            hint,
            ..Self::default()
        }
    }

    pub fn pop(&mut self) -> Option<Result<(usize, Puzzle), Fault>> {
        self.ready.pop_front()
    }

    pub fn push(&mut self, number: usize, text: &str) {
        if self.skips_section(text) || self.joins_list(number, text) {
            return;
        }
        self.take(number, line::classify(text));
    }

    /// Ends whatever grid is under way.
    pub fn finish(&mut self) {
        self.end_paragraph();
        self.end_bands();
        self.in_batch = false;
    }

    fn skips_section(&mut self, text: &str) -> bool {
        let name = text
            .trim()
            .strip_prefix('[')
            .and_then(|it| it.strip_suffix(']'));
        if let Some(name) =
            name.filter(|name| name.starts_with(char::is_alphabetic) && !name.contains(','))
        {
            let is_puzzle = name.to_ascii_lowercase().starts_with("puzzle");
            let known = is_puzzle || self.in_puzzle_section.is_some();
            self.in_puzzle_section = known.then_some(is_puzzle);
            self.finish();
        }
        self.in_puzzle_section == Some(false)
    }

    fn joins_list(&mut self, number: usize, text: &str) -> bool {
        let text = text.trim();
        if let Some((first, mut list)) = self.list.take() {
            let value = text.trim_end_matches(',').trim_matches(line::is_padding);
            let is_value = text.len() <= "\"null\",".len() && !text.contains(['[', ']']);
            if is_value && Cell::of_field(value).is_some() {
                list += text;
                self.list = Some((first, list));
                return true;
            }
            if list.len() > 1 {
                self.take(first, line::classify(&(list + "]")));
            }
        }
        if text.ends_with('[') {
            self.list = Some((number + 1, "[".into()));
        }
        // Brackets on a line of their own do not part the rows between them.
        !text.is_empty() && text.chars().all(|it| "[],".contains(it)) && text.contains(['[', ']'])
    }

    fn take(&mut self, line: usize, kind: Line) {
        let row = |cells, is_table| Row {
            line,
            cells,
            is_table,
        };
        match kind {
            Line::Blank if self.is_inside_table() => self.paragraph.push(row(Vec::new(), true)),
            Line::Blank => {
                self.end_paragraph();
                self.in_batch = false;
            }
            Line::Ornament if self.is_one_grid() => self.end_paragraph(),
            Line::Ornament => {}
            Line::Text => self.finish(),
            Line::Fields(cells) => self.add(row(cells, true)),
            Line::Cells(rows) => rows
                .into_iter()
                .for_each(|cells| self.add(row(cells, false))),
            Line::Rounded(number) => {
                self.finish();
                let cause = "a spreadsheet has rounded the puzzle; format its column as text";
                self.ready
                    .push_back(Err((line, format!("{number}: {cause}"))));
            }
        }
    }

    fn add(&mut self, row: Row) {
        if row.cells.len() >= MANY_CELLS && !(row.is_table && row.is_doubtful())
            || self.is_4x4(&row)
        {
            self.finish();
            self.whole_line(row);
            self.in_batch = true;
        } else if row.cells.len() < 4
            && !row.is_table
            && self.paragraph.is_empty()
            && !self.bands.is_empty()
        {
            self.finish();
        } else {
            self.paragraph.push(row);
            let width = self.paragraph[0].cells.len();
            let is_plain = |row: &Row| row.cells.len() == width && !row.is_doubtful();
            if self.paragraph.len() == HELD_ROWS && self.paragraph.iter().all(is_plain) {
                self.end_paragraph();
            }
        }
    }

    /// Sixteen cells are a 4x4 puzzle, not a row, if a digit repeats or the line before was one.
    fn is_4x4(&self, row: &Row) -> bool {
        if row.cells.len() != 16 || self.hint.is_some() || row.is_doubtful() {
            return row.cells.len() == 16 && self.hint == Some(4) && !row.is_doubtful();
        }
        let repeats = |digit| {
            row.cells
                .iter()
                .filter(|&&it| it == Cell::of(digit))
                .count()
                > 1
        };
        let follows_4x4 = self.in_batch && self.last.is_some_and(|(_, size)| size == 4);
        let is_16x16_row = |row: &Row| row.cells.len() == 16 && !could_be_4x4(row);
        follows_4x4
            || could_be_4x4(row)
                && "1234".chars().any(repeats)
                && self.bands.is_empty()
                && !self.paragraph.iter().rev().take(16).any(is_16x16_row)
    }

    /// A trimmed table writes a row of empty cells as a blank line.
    fn is_inside_table(&self) -> bool {
        let rows = &self.paragraph;
        let width = || rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        rows.len() < 16 && rows.len() < width() && table::has_empty_cells(rows)
    }

    fn is_one_grid(&self) -> bool {
        let size = self.paragraph.len();
        size_with(size, 1).is_some()
            && self
                .paragraph
                .iter()
                .all(|row| row.fits(size) && !row.is_doubtful())
    }

    fn whole_line(&mut self, mut row: Row) {
        let empty_fields = row
            .cells
            .iter()
            .filter(|&&cell| cell == Cell::Empty)
            .count();
        if empty_fields == 1
            && row.cells.last() == Some(&Cell::Empty)
            && !table::has_empty_cells(std::slice::from_ref(&row))
        {
            row.cells.pop();
        }
        let (line, count) = (row.line, row.cells.len());
        let puzzle = if size_with(count, 2).is_some() {
            cells::puzzle(&row.cells).map_err(|(_, cause)| (line, cause))
        } else if let Some(size) = size_with(count, 3) {
            cells::pencil_marks(&row.cells, size).map_err(|cause| (line, cause))
        } else {
            let sizes = crate::sudoku::Geometry::SIZES.into_iter();
            let nearest = sizes.min_by_key(|size| count.abs_diff(size * size));
            let size = self.hint.or(nearest).unwrap_or(9);
            Err(row.wrong_width(&format!("a {size}x{size} puzzle has {}", size * size)))
        };
        self.emit(line, puzzle);
    }

    fn end_paragraph(&mut self) {
        let mut rows = std::mem::take(&mut self.paragraph);
        while rows.pop_if(|row| row.cells.is_empty()).is_some() {}
        if !rows.is_empty()
            && let Err(fault) = self.read_paragraph(rows)
        {
            self.end_bands();
            self.ready.push_back(Err(fault));
        }
    }

    fn read_paragraph(&mut self, mut rows: Vec<Row>) -> Result<(), Fault> {
        let size = paragraph::tidy(&mut rows, self.hint)?;
        let Some(size) = size.or_else(|| self.size_of_bands(&rows)) else {
            self.end_bands();
            return paragraph::misfit(&rows, self.in_batch).map_or(Ok(()), Err);
        };
        let is_small = |row: &Row| row.cells.len() != 16 || could_be_4x4(row);
        if size == 16 && self.hint.is_none() && self.bands.is_empty() && rows.iter().all(is_small) {
            rows.retain(|row| !row.is_doubtful() && row.cells.len() >= 8);
            if rows.len() == 16 {
                let cause =
                    "these lines are one 16x16 grid or sixteen 4x4 puzzles; say which with --size";
                return Err((rows[0].line, cause.into()));
            }
            rows.into_iter().for_each(|row| self.whole_line(row));
            return Ok(());
        }
        let rows = paragraph::grid_rows(rows, size)?;
        if rows.len() >= size || self.bands.first().is_some_and(|band| band.0 != size) {
            self.end_bands();
        }
        if rows.len() < size {
            self.add_band(size, rows);
        } else if rows.len() % size == 0 {
            rows.chunks(size).for_each(|grid| self.grid(grid, size));
        } else {
            return Err(wrong_height(&rows, size));
        }
        Ok(())
    }

    /// A row that fits no size still belongs to the grid under way, if it is nearly as wide.
    fn size_of_bands(&self, rows: &[Row]) -> Option<usize> {
        let &(size, _) = self.bands.first()?;
        let is_near = |row: &Row| row.cells.len().abs_diff(size) <= 1;
        rows.iter().all(is_near).then_some(size)
    }

    /// Blank lines stand between a grid's bands or between all of its rows. Counting whole bands
    /// keeps a lost row from shifting the grids after it.
    fn add_band(&mut self, size: usize, rows: Vec<Row>) {
        let band = size.isqrt();
        self.bands.push((size, rows));
        let heights = || self.bands.iter().map(|(_, rows)| rows.len());
        let is_complete = if heights().all(|height| height == 1) {
            self.bands.len() == size
        } else {
            let bands = heights().map(|height| ((height + band / 2) / band).max(1));
            bands.sum::<usize>() >= size / band
        };
        if is_complete {
            self.end_bands();
        }
    }

    fn end_bands(&mut self) {
        let bands = std::mem::take(&mut self.bands);
        let Some(&(size, _)) = bands.first() else {
            return;
        };
        let is_even = bands.iter().all(|(_, rows)| rows.len() == bands[0].1.len());
        let rows: Vec<_> = bands.into_iter().flat_map(|(_, rows)| rows).collect();
        // A lone `2024` or `250101` is a title, except among grids of that size.
        let is_expected = size >= 9 || self.last.is_some_and(|(_, last)| last == size);
        if rows.len() == size && is_even {
            self.grid(&rows, size);
        } else if rows.len() == size {
            let cause = "blank lines split this grid unevenly, so its rows may be those of two; \
                         leave one after every band of boxes, or none";
            self.ready.push_back(Err((rows[0].line, cause.into())));
        } else if rows.len() > 1 || rows.len() == 1 && is_expected {
            self.ready.push_back(Err(wrong_height(&rows, size)));
        }
    }

    fn grid(&mut self, rows: &[Row], size: usize) {
        let puzzle = uneven_row(rows, size).map_or(Ok(()), Err).and_then(|()| {
            let cells: Vec<_> = rows.iter().flat_map(|row| &row.cells).copied().collect();
            cells::puzzle(&cells).map_err(|(cell, cause)| (rows[cell / size].line, cause))
        });
        self.emit(rows[0].line, puzzle);
    }

    fn emit(&mut self, line: usize, puzzle: Result<Puzzle, Fault>) {
        let outcome = puzzle.and_then(|puzzle| match (puzzle.size(), self.hint) {
            (size, Some(hint)) if size != hint => Err((
                line,
                format!("the puzzle is {size}x{size}, but the options ask for {hint}x{hint}"),
            )),
            _ => Ok((line, puzzle)),
        });
        if let Ok((_, puzzle)) = &outcome {
            let place = Some((line, puzzle.size()));
            let shares_line = std::mem::replace(&mut self.last, place) == place;
            if shares_line && puzzle.masks.iter().all(|mask| mask.is_power_of_two()) {
                return;
            }
        }
        self.ready.push_back(outcome);
    }
}

fn could_be_4x4(row: &Row) -> bool {
    let is_small = |cell: &Cell| cell.suits(4) && !matches!(cell, Cell::Number(_));
    row.cells.iter().all(is_small)
}

fn uneven_row(rows: &[Row], size: usize) -> Option<Fault> {
    let row = rows.iter().find(|row| row.cells.len() != size)?;
    Some(row.wrong_width(&format!("a row of this {size}x{size} grid has {size}")))
}

fn wrong_height(rows: &[Row], size: usize) -> Fault {
    let (first, last) = (rows[0].line, rows[rows.len() - 1].line);
    let found = match rows.len() {
        1 => "this row stands alone".into(),
        count => format!("there are {count} rows from here to line {last}"),
    };
    let fault = (
        first,
        format!("{found}, but a {size}x{size} grid has {size} rows"),
    );
    uneven_row(rows, size).unwrap_or(fault)
}
