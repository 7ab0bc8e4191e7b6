//! What a clue must be for every engine to take it, whichever format it came in.

use anyhow::{Result, ensure};
use blinken_sudoku::{Clue, Mask, Puzzle};

use super::{by_remainder, each_once, thirds};

pub const LARGEST_NUMBER: usize = 9999;
/// A sum line has a state for each amount below its sum, in every cell.
const LARGEST_SUM_OF_A_LINE: usize = 30;
/// So that a linear sum has no more values than a line through the largest grid.
const LARGEST_SUM_OF_FACTORS: i64 = 257;

pub fn digit(digit: usize, size: usize) -> Result<usize> {
    ensure!(
        (1..=size).contains(&digit),
        "{digit} is no digit of a {size}x{size} grid"
    );
    Ok(digit)
}

/// A rule that speaks of a line's two ends, or of its middle, says nothing certain of a loop.
pub fn is_closed_without_meaning(clue: &Clue) -> bool {
    match clue {
        Clue::Thermometer(line)
        | Clue::SlowThermometer(line)
        | Clue::Palindrome(line)
        | Clue::Between(line)
        | Clue::Zipper(line)
        | Clue::Sequence(line)
        | Clue::Lockout { line, .. } => line.first() == line.last(),
        Clue::Arrow { bulb, shaft } => shaft.last().is_some_and(|it| bulb.contains(it)),
        _ => false,
    }
}

/// What makes the clue a mere drawing, by which the setter may mean a rule of their own.
pub fn doubt(clue: &Clue) -> Option<&'static str> {
    let is_blank = match clue {
        Clue::Between(line) | Clue::DoubleArrow(line) | Clue::Zipper(line) => line.len() < 3,
        Clue::Thermometer(line)
        | Clue::SlowThermometer(line)
        | Clue::Palindrome(line)
        | Clue::Entropic(line)
        | Clue::Modular(line)
        | Clue::RegionSum(line)
        | Clue::Renban(line)
        | Clue::Nabner(line)
        | Clue::Sequence(line)
        | Clue::Whispers { line, .. }
        | Clue::GroupLine { line, .. }
        | Clue::Lunchbox { line, .. }
        | Clue::Lockout { line, .. } => line.len() < 2,
        Clue::Arrow { bulb, shaft } => bulb.is_empty() || shaft.is_empty(),
        Clue::Quadruple { digits, .. } => digits.is_empty(),
        Clue::LittleKiller { sum, .. } => *sum == 0,
        Clue::EqualSums(lists) => lists.is_empty() || lists.iter().any(Vec::is_empty),
        Clue::ExtraRegion(cells)
        | Clue::Cage { cells, .. }
        | Clue::Count { cells, .. }
        | Clue::Sum { cells, .. }
        | Clue::SumLine { line: cells, .. } => cells.is_empty(),
        _ => false,
    };
    is_blank
        .then_some("blank")
        .or_else(|| is_closed_without_meaning(clue).then_some("closed"))
}

/// The clue in its one spelling, so that a puzzle is the same in every format.
pub fn checked(mut clue: Clue, size: usize) -> Result<Clue> {
    match &mut clue {
        Clue::ExtraRegion(cells) | Clue::Cage { cells, .. } | Clue::Count { cells, .. } => {
            cells.sort_unstable()
        }
        Clue::Difference { cells, .. }
        | Clue::Ratio { cells, .. }
        | Clue::Xv { cells, .. }
        | Clue::NoDifference { cells, .. }
        | Clue::NoRatio { cells, .. }
        | Clue::NoSum { cells, .. } => cells.sort_unstable(),
        Clue::Quadruple { cells, digits } => [cells, digits]
            .into_iter()
            .for_each(|it| it.sort_unstable()),
        Clue::GroupSquares(groups) | Clue::GroupLine { groups, .. } => groups.sort_unstable(),
        _ => {}
    }
    check(&clue, size)?;
    let are = |groups: &[Mask], usual: Vec<Mask>| {
        groups.len() == 3 && usual.iter().all(|it| groups.contains(it))
    };
    Ok(match clue {
        Clue::GroupLine { line, groups } if are(&groups, thirds(size)) => Clue::Entropic(line),
        Clue::GroupLine { line, groups } if are(&groups, by_remainder(3, size)) => {
            Clue::Modular(line)
        }
        other => other,
    })
}

fn check(clue: &Clue, size: usize) -> Result<()> {
    let has_each_once = |cells: &[usize]| {
        ensure!(each_once(cells) == cells, "it has a cell twice");
        Ok(())
    };
    match clue {
        Clue::GroupSquares(groups) => return check_groups(groups, size),
        Clue::GroupLine { groups, .. } => {
            let overlaps = |at: usize| groups[..at].iter().any(|it| it & groups[at] != 0);
            check_groups(groups, size)?;
            ensure!(
                !(0..groups.len()).any(overlaps),
                "a digit is in two of its groups"
            );
            return Ok(());
        }
        Clue::ExtraRegion(cells)
        | Clue::Cage { cells, .. }
        | Clue::Renban(cells)
        | Clue::Nabner(cells)
        | Clue::Lunchbox { line: cells, .. } => {
            has_each_once(cells)?;
            let count = cells.len();
            ensure!(
                count <= size,
                "its {count} cells must differ, but there are {size} digits"
            );
        }
        Clue::Count {
            cells, digit: it, ..
        }
        | Clue::NumberedRoom {
            line: cells,
            digit: it,
        } => {
            has_each_once(cells)?;
            digit(*it, size)?;
        }
        Clue::Quadruple { cells, digits } => {
            super::mask(digits, size)?;
            ensure!(
                cells.len() <= 4 && digits.len() <= cells.len(),
                "it takes up to four cells, and no more digits than cells"
            );
        }
        Clue::Ratio { by, .. } | Clue::NoRatio { by, .. } => ensure!(*by > 0, "0 is no ratio"),
        Clue::Lockout { gap, .. } => ensure!(*gap > 0, "its ends must differ by at least 1"),
        Clue::SumLine { sum, .. } => ensure!(
            (1..=LARGEST_SUM_OF_A_LINE).contains(sum),
            "its sum is not from 1 to {LARGEST_SUM_OF_A_LINE}"
        ),
        Clue::Arrow { bulb, .. } => {
            ensure!(bulb.len() <= 4, "its bulb has more than four cells");
            ensure!(
                bulb.len() == 1 || size <= 9,
                "a bulb of several cells is a decimal number, which needs digits up to 9"
            );
            ensure!(
                bulb.is_sorted_by(|a, b| a < b),
                "its bulb does not run from left to right or downwards, so its number is in doubt"
            );
        }
        Clue::Sum { cells, factors, .. } => {
            ensure!(
                cells.len() == factors.len(),
                "it needs one factor for each cell"
            );
            let of_sign = |sign: i64| factors.iter().map(|it| (it * sign).max(0)).sum::<i64>();
            ensure!(
                of_sign(1).max(of_sign(-1)) <= LARGEST_SUM_OF_FACTORS,
                "its factors of one sign add up to more than {LARGEST_SUM_OF_FACTORS}, which is the limit"
            );
        }
        _ => {}
    }
    let is_small = |it: &i64| it.unsigned_abs() <= LARGEST_NUMBER as u64;
    ensure!(
        clue.parts().numbers.iter().all(is_small),
        "its number is beyond {LARGEST_NUMBER}"
    );
    Ok(())
}

fn check_groups(groups: &[Mask], size: usize) -> Result<()> {
    ensure!(
        (1..=size).contains(&groups.len())
            && groups
                .iter()
                .all(|it| (1..=Puzzle::all_digits(size)).contains(it)),
        "it needs 1 to {size} groups, each with a digit of the grid"
    );
    Ok(())
}
