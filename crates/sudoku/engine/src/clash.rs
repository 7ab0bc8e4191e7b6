//! Givens that contradict each other, in the same words in the report and in the views.

use blinken_sudoku::{Geometry, Puzzle, UnitKind};

/// For example `r1c1 and r1c2 are both 1 and share a row`.
pub fn clash_in_words(puzzle: &Puzzle, geometry: &Geometry) -> Option<String> {
    let clash = puzzle.clash(geometry)?;
    let [first, second] = clash.cells.map(|cell| geometry.cell_name(cell));
    let unit = match clash.unit {
        UnitKind::Row => "row",
        UnitKind::Column => "column",
        UnitKind::Region if geometry.is_jigsaw() => "region",
        UnitKind::Region => "box",
        UnitKind::Diagonal => "diagonal",
        UnitKind::Window => "window",
    };
    let digit = puzzle.alphabet.symbol(puzzle.masks[clash.cells[0]]);
    Some(format!(
        "{first} and {second} are both {digit} and share a {unit}"
    ))
}

/// Every given that has its like in one of its units.
pub(crate) fn clashing_givens(puzzle: &Puzzle, geometry: &Geometry) -> Vec<usize> {
    let clashes = |&given: &usize| {
        let units = geometry.units().iter();
        let own = units.filter(|unit| unit.cells.contains(&given));
        own.flat_map(|unit| &unit.cells)
            .any(|&other| other != given && puzzle.masks[other] == puzzle.masks[given])
    };
    puzzle.givens().filter(clashes).collect()
}
