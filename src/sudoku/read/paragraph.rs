//! Rows that stand together, and which of them belong to grids.

use super::cells::{Cell, size_with};
use super::{Fault, table};
use crate::sudoku::Geometry;

#[derive(Clone, Debug)]
pub struct Row {
    pub line: usize,
    pub cells: Vec<Cell>,
    /// The cells are the fields of a table.
    pub is_table: bool,
}

impl Row {
    /// All dashes or all empty fields: a row of empty cells, or only a divider.
    pub fn is_doubtful(&self) -> bool {
        let all = |blank| self.cells.iter().all(|&cell| cell == blank);
        all(Cell::Empty) || all(Cell::Symbol('-'))
    }

    pub fn fits(&self, size: usize) -> bool {
        self.cells.len() == size && self.cells.iter().all(|cell| cell.suits(size))
    }

    pub fn keep_columns(&mut self, columns: &[usize]) {
        let kept = columns.iter().filter_map(|&column| self.cells.get(column));
        self.cells = kept.copied().collect();
    }

    pub fn wrong_width(&self, expected: &str) -> Fault {
        let cells = self.cells.len();
        let is_number = |cell: &Cell| matches!(cell, Cell::Symbol('0'..='9'));
        let may_lack_zeros = !self.is_table
            && self.cells.iter().all(is_number)
            && self.cells.first() != Some(&Cell::Symbol('0'))
            && matches!(cells, 5..9 | 30..36 | 60..81);
        let hint = match may_lack_zeros {
            true => "; if a spreadsheet dropped its leading zeros, format the column as text",
            false => "",
        };
        (
            self.line,
            format!("the line has {cells} cells, but {expected}{hint}"),
        )
    }
}

/// Clears a paragraph of labels and margins, and returns the size that most of its rows fit.
pub fn tidy(rows: &mut Vec<Row>, hint: Option<usize>) -> Result<Option<usize>, Fault> {
    table::drop_labels(rows);
    if rows.iter().any(|row| row.is_table) {
        table::square(rows, hint)?;
    }
    let fitting = |size| {
        let solid = rows.iter().filter(|row| !row.is_doubtful());
        solid.filter(|row| row.fits(size)).count() * size
    };
    let size = Geometry::SIZES
        .into_iter()
        .max_by_key(|&size| fitting(size));
    Ok(size.filter(|&size| fitting(size) > 0))
}

/// The rows that are part of grids: no titles, no column numbers and no dividers.
pub fn grid_rows(mut rows: Vec<Row>, size: usize) -> Result<Vec<Row>, Fault> {
    let is_solid = |row: &&Row| !row.is_doubtful();
    let has_empty_cells = table::has_empty_cells(&rows);
    let has_dashes = (rows.iter().filter(is_solid))
        .any(|row| row.fits(size) && row.cells.contains(&Cell::Symbol('-')));
    rows.retain(|row| {
        let is_blank_here = match row.cells.first() {
            Some(Cell::Empty) => has_empty_cells,
            _ => has_dashes,
        };
        !row.is_doubtful() || is_blank_here && row.fits(size)
    });
    drop_titles(&mut rows, size);
    if rows.len() <= size || !rows.iter().any(Row::is_doubtful) {
        return Ok(rows);
    }
    if let Some(grids) = grids_among_dividers(&rows, size) {
        return Ok(grids);
    }
    let band = size.isqrt();
    let mut runs = rows.split(Row::is_doubtful).map(<[Row]>::len);
    if runs.all(|run| run % band == 0 || run == 1)
        && rows.iter().filter(is_solid).count() % size == 0
    {
        rows.retain(|row| !row.is_doubtful());
        return Ok(rows);
    }
    let doubtful = rows
        .iter()
        .find(|row| row.is_doubtful())
        .unwrap_or(&rows[0]);
    let cause = "it is not clear which of the empty rows from here on belong to a grid; \
                 write 0 in every empty cell, or leave only blank lines between grids";
    Err((doubtful.line, cause.into()))
}

/// Drops dates, serial numbers and column numbers, if whole grids remain without them.
fn drop_titles(rows: &mut Vec<Row>, size: usize) {
    let mut runs = rows.split(|row| !row.fits(size)).map(<[Row]>::len);
    if runs.all(|run| run % size == 0) {
        rows.retain(|row| row.fits(size));
    }
    let is_header = |row: &Row| table::counts_up(row.cells.iter().copied());
    if rows.len() > size && rows.len() % size == 1 && is_header(&rows[0]) {
        rows.remove(0);
    }
}

/// The one way, if there is just one, to take grids that end at a divider or at the last row.
fn grids_among_dividers(mut rows: &[Row], size: usize) -> Option<Vec<Row>> {
    if rows.len().is_multiple_of(size)
        && rows
            .chunks(size)
            .all(|grid| !grid[0].is_doubtful() && !grid[size - 1].is_doubtful())
    {
        return Some(rows.to_vec());
    }
    let mut grids = Vec::new();
    while let Some(first) = rows.iter().position(|row| !row.is_doubtful()) {
        let ends_well = |&start: &usize| {
            start + size <= rows.len() && rows.get(start + size).is_none_or(Row::is_doubtful)
        };
        let mut starts = (first.saturating_sub(size - 1)..=first).filter(ends_well);
        let start = starts.next().filter(|_| starts.next().is_none())?;
        grids.extend_from_slice(&rows[start..start + size]);
        rows = &rows[start + size..];
    }
    Some(grids)
}

/// The fault in rows of which none fits a grid, unless they may be dates, scores or saved moves.
pub fn misfit(rows: &[Row], follows_puzzle: bool) -> Option<Fault> {
    let solid: Vec<_> = rows.iter().filter(|row| !row.is_doubtful()).collect();
    let is_plain = |row: &Row| row.cells.iter().all(|cell| cell.suits(9));
    let is_cut_puzzle = |row: &Row| row.cells.len() >= if follows_puzzle { 5 } else { 15 };
    let is_wide = |row: &&&Row| row.cells.len() >= if is_plain(row) { 5 } else { 8 };
    let wide = solid.iter().filter(is_wide);
    let row = match solid.first()? {
        row if is_plain(row) && is_cut_puzzle(row) => row,
        _ if wide.clone().count() >= 4 => wide.clone().next()?,
        _ => return None,
    };
    Some(match size_with(row.cells.len(), 1) {
        Some(size) => {
            let mut grid = row.cells.clone();
            grid.resize(size * size, Cell::Empty);
            (row.line, super::cells::puzzle(&grid).err()?.1)
        }
        None => row.wrong_width("a row has 4, 6, 9 or 16, and a puzzle 16, 36, 81 or 256"),
    })
}
