//! The JSON of SudokuMaker, a setters' editor, as its saved files and its links hold it.
//!
//! `constraints` reads the rules, and `drawings` what is only drawn. Both take their values from
//! `fields`, which refuses any that are left over.

mod constraints;
mod drawings;
mod fields;
#[cfg(test)]
mod tests;

use anyhow::{Context, Result, bail, ensure};
use fields::Fields;
use serde::Deserialize;
use serde_json::Value;

use super::draft::{Draft, MOST_BYTES};
use super::editors::{MALFORMED, TOO_LARGE};
use super::fpuzzles::{self, Object, shown};
use super::notes::Unread;
use super::notes::fields::Field;
use super::reading::Parsed;

const VERSIONS: [&str; 6] = ["1.0.0", "1.1.0", "1.2.0", "1.3.0", "1.4.0", "1.5.0"];

/// The setter's words, and f-puzzles' keys for them.
const TEXTS: [(&str, &str); 3] = [
    ("name", "title"),
    ("author", "author"),
    ("comment", "ruleset"),
];

/// Its other fields are a player's marks.
#[derive(Deserialize)]
struct Cell {
    #[serde(default)]
    given: bool,
    /// Unless it is a given, this is a player's digit or the solution, and is never read.
    #[serde(default)]
    value: Value,
    #[serde(default)]
    colors: u64,
}

/// Whether an object's members, as keys and the text of their values, are those of a file, or of the
/// puzzle in one.
pub fn owns(members: &[(&str, &str)]) -> bool {
    let value = |wanted: &str| {
        members
            .iter()
            .find(|it| it.0 == wanted)
            .map_or("", |it| it.1)
    };
    let has_puzzle = value("puzzle").starts_with('{') || value("sudoku").starts_with('{');
    let has_regions = ["\"type\"", "\"regions\""].map(|it| value("constraints").contains(it));
    has_puzzle && !value("formatVersion").is_empty()
        || has_regions == [true; 2] && value("cells").contains('{')
}

pub fn read(json: &str) -> Result<Parsed> {
    ensure!(json.len() <= MOST_BYTES, TOO_LARGE);
    let mut file = Fields::of(serde_json::from_str(json).context(MALFORMED)?);
    let version: String = file.needed("formatVersion")?;
    ensure!(
        VERSIONS.contains(&&*version),
        "the format's version is {}, and only {} to {} are read",
        shown(&version.into()),
        VERSIONS[0],
        VERSIONS[5]
    );
    let is_first_version = version == VERSIONS[0];
    let mut puzzle: Fields = match file.take("sudoku")? {
        Some(puzzle) => puzzle,
        None => file.needed("puzzle")?,
    };
    let entries = constraints::Entries::new(puzzle.needed("constraints")?)?;
    let mut draft = Draft::new(size(&mut puzzle, entries.has_rows_and_columns())?)?;

    let cells: Vec<Option<Cell>> = puzzle.needed("cells")?;
    let (found, size) = (cells.len(), draft.size());
    ensure!(
        found <= size * size,
        "it has {found} cells, but a {size}x{size} grid has {}",
        size * size
    );
    for (at, cell) in cells.iter().enumerate().filter(|_| entries.has_givens()) {
        let Some(Cell {
            given: true, value, ..
        }) = cell
        else {
            continue;
        };
        if !(value.is_null() || is_first_version && *value == 0) {
            let given = fpuzzles::number(value).and_then(|digit| draft.restrict(at, &[digit]));
            given.with_context(|| draft.classic().cell_name(at))?;
        }
    }
    // A player's colours become part of the puzzle if the setter exports them.
    let export: Value = puzzle.or_default("export")?;
    if export["sudokuPad"]["showColorMarks"] == true
        && cells.iter().flatten().any(|it| it.colors > 0)
    {
        draft.notes.add([Unread::new("the cells' colours")]);
    }

    let mut board = Object::new();
    for (field, key) in TEXTS {
        let text = puzzle
            .take::<String>(field)?
            .filter(|it| !it.trim().is_empty());
        board.extend(text.map(|text| (key.to_owned(), text.into())));
    }
    puzzle.take::<Value>("messages")?;
    for (key, value) in puzzle.rest().chain(file.rest()) {
        Field::new(&key).note(&value, &mut draft.notes);
    }
    entries.add_to(&mut draft, &mut board, is_first_version)?;
    fpuzzles::restate(draft, board)
}

/// The side of a grid whose rows and columns hold the digits from 1 to that.
fn size(puzzle: &mut Fields, has_rows_and_columns: bool) -> Result<usize> {
    let kind = puzzle.take::<String>("type")?;
    let mut number =
        |name, usual: usize| Ok::<_, anyhow::Error>(puzzle.take(name)?.unwrap_or(usual));
    let (size, width, height) = (
        number("size", 9)?,
        number("width", 9)?,
        number("height", 9)?,
    );
    let (least, most) = (number("minDigit", 1)?, number("maxDigit", 9)?);
    match kind.as_deref() {
        None | Some("sudoku") => return Ok(size),
        Some("custom") => {}
        Some(other) => bail!("the type {} is unknown", shown(&other.into())),
    }
    ensure!(
        width == height,
        "a grid {width} cells wide and {height} high is not supported, since it is not square"
    );
    ensure!(
        (least, most) == (1, width),
        "digits from {least} to {most} are not supported; a {width}x{width} grid must have 1 to {width}"
    );
    ensure!(
        has_rows_and_columns,
        "a custom grid without the constraint \"Rows and columns\" is not supported"
    );
    Ok(width)
}
