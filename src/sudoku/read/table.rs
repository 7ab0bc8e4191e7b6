//! A spreadsheet's block of cells: its margins, its labels and its trimmed ends.

use super::Fault;
use super::cells::{Cell, size_with};
use super::paragraph::Row;
use crate::sudoku::Geometry;

/// Drops a first column that counts the rows, with the line that counts the columns.
pub fn drop_labels(rows: &mut Vec<Row>) {
    let labelled = |row: &&Row| size_with(row.cells.len().saturating_sub(1), 1).is_some();
    let Some(width) = rows.iter().rev().find(labelled).map(|row| row.cells.len()) else {
        return;
    };
    let is_header = |row: &Row| {
        let names = &row.cells[row.cells.len().saturating_sub(width - 1)..];
        names.len() == width - 1 && counts_up(names.iter().copied())
    };
    let header = usize::from(rows.len() % (width - 1) == 1 && is_header(&rows[0]));
    let body = || rows[header..].iter().filter(|row| !row.is_doubtful());
    if body().count() == width - 1
        && body().all(|row| row.cells.len() == width)
        && counts_up(body().map(|row| row.cells[0]))
    {
        rows.drain(..header);
        rows.retain(|row| !row.is_doubtful());
        for row in rows {
            row.cells.remove(0);
        }
    }
}

/// `0 1 2`, `1 2 3` or `A B C`, which may leave out the I.
pub fn counts_up(cells: impl Iterator<Item = Cell>) -> bool {
    let value = |cell| match cell {
        Cell::Symbol(symbol) => symbol.to_digit(36),
        Cell::Number(number) => Some(number),
        Cell::Empty => None,
    };
    let values: Option<Vec<_>> = cells.map(value).collect();
    values.is_some_and(|values| {
        let follows = |pair: &[u32]| pair[1] == pair[0] + 1 || pair == [17, 19];
        matches!(values.first(), Some(0 | 1 | 10)) && values.windows(2).all(follows)
    })
}

/// Whether empty fields stand for empty cells here, as no other blank does.
pub fn has_empty_cells(rows: &[Row]) -> bool {
    let cells = || {
        rows.iter()
            .filter(|row| !row.is_doubtful())
            .flat_map(|row| &row.cells)
    };
    let is_hexadecimal = cells().any(|cell| !cell.suits(9) || matches!(cell, Cell::Number(_)));
    let is_written_blank = |&cell: &Cell| match cell {
        Cell::Empty => false,
        Cell::Symbol('0') => !is_hexadecimal,
        _ => cell.is_blank(),
    };
    cells().any(|&cell| cell == Cell::Empty) && !cells().any(is_written_blank)
}

/// Whether the rows lost their empty last fields, so that none ends in one.
pub fn is_trimmed(rows: &[Row]) -> bool {
    has_empty_cells(rows)
        && rows
            .iter()
            .all(|row| row.cells.last() != Some(&Cell::Empty))
}

/// Cuts the rows to the grid's own columns, and gives trimmed rows their ends back.
pub fn square(rows: &mut [Row], hint: Option<usize>) -> Result<(), Fault> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let is_written = |row: &Row, column| row.cells.get(column).is_some_and(|&it| it != Cell::Empty);
    let used: Vec<usize> = (0..width)
        .filter(|&column| rows.iter().any(|row| is_written(row, column)))
        .collect();
    if !has_empty_cells(rows) {
        for row in rows.iter_mut().filter(|row| !row.is_doubtful()) {
            if size_with(row.cells.len(), 1).is_none() || size_with(used.len(), 1).is_some() {
                row.keep_columns(&used);
            }
        }
        return Ok(());
    }
    let holds = |size: usize| {
        let suit = |row: &&Row| row.cells.iter().all(|cell| cell.suits(size));
        size >= used.len() && 2 * rows.iter().filter(suit).count() > rows.len()
    };
    let as_wide = size_with(width, 1).filter(|&size| size <= rows.len());
    let smallest = || Geometry::SIZES.into_iter().find(|&size| holds(size));
    let Some(size) = hint
        .or(as_wide)
        .or_else(smallest)
        .filter(|&it| it <= 2 * rows.len())
    else {
        return Ok(());
    };
    if is_trimmed(rows) {
        for row in rows.iter_mut() {
            row.cells.resize(width.max(size), Cell::Empty);
        }
    }
    let (first, last) = (used[0], used[used.len() - 1]);
    let columns: Vec<_> = match last - first + 1 {
        _ if width <= size => return Ok(()),
        _ if used.len() == size => used,
        span if span == size || span < size && first == 0 => (first..first + size).collect(),
        span if span < size && last == width - 1 => (width - size..width).collect(),
        _ => {
            let cause = format!(
                "the table is {width} fields wide, and it is not clear which {size} are the grid; \
                 write 0 in the grid's empty cells"
            );
            return Err((rows[0].line, cause));
        }
    };
    let widths = |row: &Row| (row.cells.len(), row.line);
    let mut solid = rows.iter().filter(|row| !row.is_doubtful()).map(widths);
    if let Some((fields, line)) = solid.find(|&(fields, _)| fields != width) {
        let cause = format!("the row has {fields} fields, but another in its table has {width}");
        return Err((line, cause));
    }
    rows.iter_mut().for_each(|row| row.keep_columns(&columns));
    Ok(())
}
