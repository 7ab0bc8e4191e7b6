//! What a clock of a search did, and why, in words.

use blinken_sudoku::{Geometry, Mask};

/// More cells than this would not fit a caption. All of them are marked.
const MOST_NAMED: usize = 8;

/// It is as true of a cell that has emptied as of one that is forced to two digits.
pub fn contradiction(cells: &[usize], geometry: &Geometry) -> String {
    let named = cells.iter().take(MOST_NAMED);
    let mut names = Vec::from_iter(named.map(|&cell| geometry.cell_name(cell)));
    let last = match cells.len() - names.len() {
        0 => names.pop().unwrap_or_default(),
        others => format!("{others} more"),
    };
    match names.is_empty() {
        true => format!("no digit fits {last}"),
        false => format!("no digit fits {} or {last}", names.join(", ")),
    }
}

/// Claims a count only if the search ran to its end.
pub fn ending(solutions: u64, limit: u64, gave_up: bool) -> String {
    let found = match solutions {
        0 => "no solution".into(),
        1 => "one solution".into(),
        _ => format!("{solutions} solutions"),
    };
    match solutions {
        _ if gave_up => format!("Gave up: {found} so far"),
        1.. if solutions == limit => format!("Done: at least {found}; stopped at the limit"),
        0 | 1 => format!("Done: {found}"),
        _ => format!("Done: {found}; this is the first"),
    }
}

pub fn change(before: &[Mask], now: &[Mask]) -> String {
    let only_in = |one: &[Mask], other: &[Mask]| -> u32 {
        let cells = one.iter().zip(other);
        cells.map(|(one, other)| (one & !other).count_ones()).sum()
    };
    match (only_in(before, now), only_in(now, before)) {
        (0, 0) => "nothing changes".into(),
        (1, 0) => "1 candidate removed".into(),
        (removed, 0) => format!("{removed} candidates removed"),
        (_, 1) => "1 candidate restored".into(),
        (_, restored) => format!("{restored} candidates restored"),
    }
}
