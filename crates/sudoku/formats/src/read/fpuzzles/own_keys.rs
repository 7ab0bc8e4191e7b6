//! blinken's own keys, for the rules that f-puzzles and its extensions have none for. With them,
//! every puzzle that is read can be written.

use anyhow::{Context, Result};
use blinken_sudoku::{Clue, Mask};
use serde_json::Value;

use super::entry::{Entry, list, number, shown};
use super::rules::{Form, pair};
use crate::read::draft::{self, LARGEST_NUMBER};

const ON_LINES: &[&str] = &["lines", "value"];
const ON_CELLS: &[&str] = &["cells", "value"];

pub fn form(key: &str) -> Option<Form> {
    use Form::*;
    Some(match key {
        "numberedroom" => Outside(|line, digit| Clue::NumberedRoom { line, digit }),
        "sequenceline" => Lines(2, Clue::Sequence),
        "sumline" => Own(ON_LINES, |it| {
            lines(it, |line, sum| Clue::SumLine { line, sum })
        }),
        "lunchbox" => Own(ON_LINES, |it| {
            lines(it, |line, sum| Clue::Lunchbox { line, sum })
        }),
        "lockoutline" => Own(ON_LINES, |it| {
            lines(it, |line, gap| Clue::Lockout { line, gap })
        }),
        "groupline" => Own(&["lines", "groups"], group_lines),
        "globalgroups" => Own(&["groups"], |it| Ok(vec![Clue::GroupSquares(groups(it)?)])),
        "equalsums" => Own(&["lines"], |it| Ok(vec![Clue::EqualSums(it.lines()?)])),
        "linearsum" => Own(&["cells", "factors", "value"], linear_sum),
        "digitcount" => Own(&["cells", "count", "value"], count),
        "nodifference" => Own(ON_CELLS, |it| {
            two(it, |cells, by| Clue::NoDifference { cells, by })
        }),
        "noratio" => Own(ON_CELLS, |it| {
            two(it, |cells, by| Clue::NoRatio { cells, by })
        }),
        "nosum" => Own(ON_CELLS, |it| {
            two(it, |cells, sum| Clue::NoSum { cells, sum })
        }),
        "negativeratio" => Own(&["value"], |it| {
            Ok(vec![Clue::NegativeRatio(it.digit(it.needed("value")?)?)])
        }),
        _ => return None,
    })
}

fn value(entry: Entry) -> Result<usize> {
    number(entry.needed("value")?)
}

fn lines(entry: Entry, clue: fn(Vec<usize>, usize) -> Clue) -> Result<Vec<Clue>> {
    let value = value(entry)?;
    Ok(entry
        .lines()?
        .into_iter()
        .map(|line| clue(line, value))
        .collect())
}

fn two(entry: Entry, clue: fn([usize; 2], usize) -> Clue) -> Result<Vec<Clue>> {
    Ok(vec![clue(pair(entry)?, value(entry)?)])
}

fn groups(entry: Entry) -> Result<Vec<Mask>> {
    let group = |digits| {
        let digits: Vec<_> = list(digits)?.iter().map(number).collect::<Result<_>>()?;
        draft::mask(&digits, entry.size)
    };
    // One group too many is enough to be refused.
    entry
        .items("groups")?
        .iter()
        .take(entry.size + 1)
        .map(group)
        .collect()
}

fn group_lines(entry: Entry) -> Result<Vec<Clue>> {
    let groups = groups(entry)?;
    let clue = |line| Clue::GroupLine {
        line,
        groups: groups.clone(),
    };
    Ok(entry.lines()?.into_iter().map(clue).collect())
}

fn linear_sum(entry: Entry) -> Result<Vec<Clue>> {
    let signed = |value: &Value| {
        let number = value
            .as_str()
            .map_or(value.as_f64(), |it| it.trim().parse().ok());
        let number = number.filter(|it| it.fract() == 0.0 && it.abs() <= LARGEST_NUMBER as f64);
        number.map(|it| it as i64).with_context(|| {
            format!(
                "{} is no whole number within {LARGEST_NUMBER} of 0",
                shown(value)
            )
        })
    };
    let cells = entry.path(list(entry.needed("cells")?)?)?;
    let factors = match entry.items("factors")? {
        [] => vec![1; cells.len()],
        factors => factors.iter().map(signed).collect::<Result<_>>()?,
    };
    let total = signed(entry.needed("value")?)?;
    Ok(vec![Clue::Sum {
        cells,
        factors,
        total,
    }])
}

fn count(entry: Entry) -> Result<Vec<Clue>> {
    let (cells, digit, times) = (
        entry.cells()?,
        value(entry)?,
        number(entry.needed("count")?)?,
    );
    Ok(vec![Clue::Count {
        cells,
        digit,
        times,
    }])
}
