//! The keys that state rules, and the clues that each one's entries stand for.

use anyhow::{Context, Result, bail, ensure};
use blinken_sudoku::Clue;
use serde_json::Value;

use super::entry::{Entry, items, list, shown};
use super::{Object, is_fog, own_keys};
use crate::read::draft::{self, Draft, is_closed_without_meaning};
use crate::read::notes::Unread;
use crate::read::notes::fields::Field;

/// Keys that are read elsewhere, or say nothing about the solution.
const NO_RULES: [&str; 14] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "successMessage",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "fogofwar",
    "foglight",
    "triggereffect",
    "metadata",
];

/// Keys of what is only drawn.
pub const DRAWINGS: [&str; 5] = ["line", "cage", "circle", "rectangle", "text"];

const FIELDS: &[&str] = &[
    "cell",
    "cells",
    "cloneCells",
    "direction",
    "lines",
    "value",
    "values",
];

/// The ways that a little killer looks, as steps down and across.
pub const DIRECTIONS: [(&str, [isize; 2]); 4] = [
    ("UL", [-1, -1]),
    ("UR", [-1, 1]),
    ("DL", [1, -1]),
    ("DR", [1, 1]),
];

/// How a key's value is read.
pub enum Form {
    /// `true`
    Flag(Clue),
    /// A list of the rules whose marks are all given.
    Negative,
    /// The rest are lists of entries. Each of these has a `cell`.
    Cell(fn(usize) -> Clue),
    /// `cells`, of which each is a clue.
    Cells(fn(usize) -> Clue),
    /// `lines`, which say nothing below this length.
    Lines(usize, fn(Vec<usize>) -> Clue),
    /// A `value` in a `cell` beside a row or column.
    Outside(fn(Vec<usize>, usize) -> Clue),
    Other(fn(Entry) -> Result<Vec<Clue>>),
    /// The same, with these fields in place of the usual ones.
    Own(&'static [&'static str], fn(Entry) -> Result<Vec<Clue>>),
}

fn form(key: &str) -> Option<Form> {
    use Form::*;
    Some(match key {
        "diagonal+" => Flag(Clue::Diagonal { rises: true }),
        "diagonal-" => Flag(Clue::Diagonal { rises: false }),
        "disjointgroups" => Flag(Clue::DisjointGroups),
        "antiknight" => Flag(Clue::Antiknight),
        "antiking" => Flag(Clue::Antiking),
        "nonconsecutive" => Flag(Clue::Nonconsecutive),
        "negative" => Negative,
        "odd" => Cell(Clue::Odd),
        "even" => Cell(Clue::Even),
        "minimum" => Cell(Clue::Minimum),
        "maximum" => Cell(Clue::Maximum),
        "rowindexer" => Cells(Clue::RowIndexer),
        "columnindexer" => Cells(Clue::ColumnIndexer),
        "boxindexer" => Cells(Clue::BoxIndexer),
        "thermometer" => Lines(2, Clue::Thermometer),
        "slowthermometer" => Lines(2, Clue::SlowThermometer),
        "palindrome" => Lines(2, Clue::Palindrome),
        "entropicline" => Lines(2, Clue::Entropic),
        "modularline" => Lines(2, Clue::Modular),
        "regionsumline" => Lines(2, Clue::RegionSum),
        "betweenline" => Lines(3, Clue::Between),
        "doublearrow" => Lines(3, Clue::DoubleArrow),
        "zipperline" => Lines(3, Clue::Zipper),
        "sandwichsum" => Outside(|line, sum| Clue::Sandwich { line, sum }),
        "xsum" => Outside(|line, sum| Clue::XSum { line, sum }),
        "skyscraper" => Outside(|line, seen| Clue::Skyscraper { line, seen }),
        "renban" => Other(|entry| sets(entry, Clue::Renban)),
        "nabner" => Other(|entry| sets(entry, Clue::Nabner)),
        "extraregion" => Other(extra_region),
        "killercage" => Other(cage),
        "quadruple" => Other(quadruple),
        "clone" => Other(clone),
        "difference" => Other(difference),
        "ratio" => Other(ratio),
        "xv" => Other(xv),
        "whispers" => Other(whispers),
        "arrow" => Other(arrow),
        "littlekillersum" => Other(little_killer),
        _ => return own_keys::form(key),
    })
}

pub fn is_key(key: &str) -> bool {
    form(key).is_some()
}

/// Adds the clues. Keys that are unknown and entries that state no known rule go into the notes.
pub fn read(board: &Object, draft: &mut Draft) -> Result<()> {
    for (key, value) in board {
        let notes = &mut draft.notes;
        match form(key) {
            None if NO_RULES.contains(&&**key) || DRAWINGS.contains(&&**key) => {}
            // An id or a date is harmless, but a switch or a list is what a rule looks like here.
            None if value.is_string() || value.is_number() => Field::new(key).note(value, notes),
            None => notes.add([unknown(&key.as_str().into())]),
            Some(Form::Negative) => {}
            Some(Form::Flag(clue)) if *value == true => draft.add(clue)?,
            Some(Form::Flag(_)) => bail!("{key} is {}, not true or false", shown(value)),
            Some(form) => add_entries(key, &form, value, draft)?,
        }
    }
    if let Some(rules) = board.get("negative") {
        list(rules).context("negative")?;
        let is_unknown = |it: &&Value| *it != "ratio" && *it != "xv" && !is_fog(it);
        draft
            .notes
            .add(items(rules).filter(is_unknown).take(8).map(unknown));
        draft.add_all(negatives(rules, draft.clues()))?;
    }
    Ok(())
}

fn unknown(rule: &Value) -> Unread {
    Unread::new(format!("the unknown rule {}", shown(rule)))
}

fn add_entries(key: &str, form: &Form, entries: &Value, draft: &mut Draft) -> Result<()> {
    let (mut blanks, mut labelled, mut closed) = (0, 0, 0);
    let fields = match *form {
        Form::Own(fields, _) => fields,
        _ => FIELDS,
    };
    for (index, entry) in list(entries).context(key.to_owned())?.iter().enumerate() {
        if is_fog(&entry["value"]) {
            continue;
        }
        let place = || format!("{key} {}", index + 1);
        let entry = Entry::new(entry, draft.size(), fields).with_context(place)?;
        let mut found = of_entry(form, entry).with_context(place)?;
        // An arrow's one number is the length of its bulb.
        let has_number = |it: &Clue| !it.parts().numbers.is_empty() && key != "arrow";
        blanks += usize::from(found.is_empty());
        let is_labelled = entry.get("value").is_some() && key != "killercage";
        labelled += usize::from(is_labelled && !found.iter().all(has_number));
        closed += found
            .extract_if(.., |it| is_closed_without_meaning(it))
            .count();
        draft.add_all(found).with_context(place)?;
    }
    let counts = [
        (blanks, "blank"),
        (labelled, "labelled"),
        (closed, "closed"),
    ];
    let phrase = |(count, how)| (count > 0).then(|| Unread::new(format!("{count} {how} {key}")));
    draft.notes.add(counts.into_iter().filter_map(phrase));
    Ok(())
}

fn of_entry(form: &Form, entry: Entry) -> Result<Vec<Clue>> {
    Ok(match *form {
        Form::Flag(_) | Form::Negative => Vec::new(),
        Form::Cell(clue) => vec![clue(entry.cell(entry.needed("cell")?)?)],
        Form::Cells(clue) => entry.cells()?.into_iter().map(clue).collect(),
        Form::Lines(shortest, clue) => {
            let lines = entry.lines()?.into_iter();
            lines.filter(|it| it.len() >= shortest).map(clue).collect()
        }
        Form::Outside(clue) => {
            let line = entry.rank()?;
            Vec::from_iter(entry.value()?.map(|value| clue(line, value)))
        }
        Form::Other(clues) | Form::Own(_, clues) => clues(entry)?,
    })
}

/// A negative ratio bars the ratio of every dot that is drawn, or 2 where there is none.
pub fn negatives(rules: &Value, clues: &[Clue]) -> Vec<Clue> {
    let barred = |clue: &Clue| match clue {
        Clue::Ratio { by, .. } => Some(Clue::NegativeRatio(*by)),
        _ => None,
    };
    let has = |rule: &str| items(rules).any(|it| it == rule);
    let mut negatives = Vec::new();
    if has("ratio") {
        negatives.extend(clues.iter().filter_map(barred));
        if negatives.is_empty() {
            negatives.push(Clue::NegativeRatio(2));
        }
    }
    negatives.extend(has("xv").then_some(Clue::NegativeXv));
    negatives
}

/// Lines that stand for a set of cells.
fn sets(entry: Entry, clue: fn(Vec<usize>) -> Clue) -> Result<Vec<Clue>> {
    let lines = entry.lines()?.into_iter().map(|it| draft::each_once(&it));
    Ok(lines.filter(|line| line.len() > 1).map(clue).collect())
}

fn extra_region(entry: Entry) -> Result<Vec<Clue>> {
    Ok(vec![Clue::ExtraRegion(entry.cells()?)])
}

fn cage(entry: Entry) -> Result<Vec<Clue>> {
    let cells = entry.cells()?;
    let sum = entry.value()?.filter(|&sum| sum > 0);
    Ok(vec![Clue::Cage { cells, sum }])
}

fn quadruple(entry: Entry) -> Result<Vec<Clue>> {
    let digits = entry.items("values")?.iter().map(|it| entry.digit(it));
    let (cells, digits) = (entry.cells()?, digits.collect::<Result<Vec<_>>>()?);
    let clue = (!digits.is_empty()).then_some(Clue::Quadruple { cells, digits });
    Ok(Vec::from_iter(clue))
}

fn clone(entry: Entry) -> Result<Vec<Clue>> {
    let side = |field| entry.path(list(entry.needed(field)?)?);
    let (cells, twins) = (side("cells")?, side("cloneCells")?);
    ensure!(cells.len() == twins.len(), "its two shapes differ in size");
    Ok(vec![Clue::Clone { cells, twins }])
}

pub fn pair(entry: Entry) -> Result<[usize; 2]> {
    let cells = entry.cells()?.try_into();
    cells.ok().context("it must join two cells")
}

fn difference(entry: Entry) -> Result<Vec<Clue>> {
    let (cells, by) = (pair(entry)?, entry.value()?.unwrap_or(1));
    Ok(vec![Clue::Difference { cells, by }])
}

fn ratio(entry: Entry) -> Result<Vec<Clue>> {
    let (cells, by) = (pair(entry)?, entry.value()?.unwrap_or(2));
    Ok(vec![Clue::Ratio { cells, by }])
}

fn xv(entry: Entry) -> Result<Vec<Clue>> {
    let cells = pair(entry)?;
    let sum = match entry.get("value") {
        None => return Ok(Vec::new()),
        Some(letter) if letter == "X" || letter == "x" => 10,
        Some(letter) if letter == "V" || letter == "v" => 5,
        Some(other) => bail!("{} is neither X nor V", shown(other)),
    };
    Ok(vec![Clue::Xv { cells, sum }])
}

fn whispers(entry: Entry) -> Result<Vec<Clue>> {
    let gap = entry.value()?.unwrap_or(entry.size.div_ceil(2));
    let lines = entry.lines()?.into_iter().filter(|line| line.len() > 1);
    Ok(lines.map(|line| Clue::Whispers { line, gap }).collect())
}

/// Each line starts in the bulb, and is an arrow of its own.
fn arrow(entry: Entry) -> Result<Vec<Clue>> {
    let bulb = entry.cells()?;
    ensure!(bulb.len() <= 4, "its bulb has more than four cells");
    let mut arrows = Vec::new();
    for line in entry.items("lines")? {
        if let [start, shaft @ ..] = &entry.path(list(line)?)?[..] {
            ensure!(bulb.contains(start), "its line does not start in its bulb");
            let (bulb, shaft) = (bulb.clone(), shaft.to_vec());
            arrows.extend((!shaft.is_empty()).then_some(Clue::Arrow { bulb, shaft }));
        }
    }
    Ok(arrows)
}

fn little_killer(entry: Entry) -> Result<Vec<Clue>> {
    let direction = entry.needed("direction")?;
    let Some((_, step)) = DIRECTIONS.into_iter().find(|it| direction == it.0) else {
        bail!("{} is not UL, UR, DL or DR", shown(direction));
    };
    let line = entry.ray(step)?;
    let sum = entry.value()?.filter(|&sum| sum > 0);
    Ok(Vec::from_iter(
        sum.map(|sum| Clue::LittleKiller { line, sum }),
    ))
}
