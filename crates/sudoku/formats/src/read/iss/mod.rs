//! The text of sigh's Interactive Sudoku Solver, which its links hold too.
//!
//! It is a run of items, each `.Name` and then arguments that start with `~`. This module reads
//! those that shape the grid and give its digits, and `rules` reads the rest from their `arguments`.

mod arguments;
mod marks;
mod rules;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail, ensure};
use arguments::{Arguments, quoted};
pub use marks::{continues, has_cell, in_line, is_comment, opens, starts_with_item, trimmed};

use super::draft::{self, Draft, MOST_BYTES};
use super::fpuzzles::{self, Object};
use super::reading::{Parsed, Reading};

pub const NAME: &str = "Interactive Sudoku Solver";
const ONE_PUZZLE: &str =
    "all of this text is one puzzle, so give several as links or in files of their own";

/// Tables, automata and formulas that a setter writes, and the cells outside the grid that they use.
const SETTERS_OWN: [&str; 10] = [
    "Pair",
    "PairX",
    "Binary",
    "BinaryX",
    "NFA",
    "Regex",
    "Var",
    "Or",
    "And",
    "Replicate",
];
/// Items that are read here. That of the givens has no name.
const OF_THE_GRID: [&str; 7] = [
    "",
    "Given",
    "Shape",
    "NoBoxes",
    "Jigsaw",
    "AntiConsecutive",
    "StrictKropki",
];
/// The solver keeps only the last of these for one place, which would drop a clue.
const ONE_TO_A_PLACE: [&str; 6] = [
    "Quad",
    "Sandwich",
    "XSum",
    "Skyscraper",
    "NumberedRoom",
    "LittleKiller",
];

struct Item {
    line: usize,
    /// Without its dot and any white space.
    text: String,
}

impl Item {
    fn name(&self) -> &str {
        self.text.split('~').next().unwrap_or_default()
    }

    fn arguments(&self) -> Vec<&str> {
        self.text.split('~').skip(1).collect()
    }
}

/// The text's one puzzle.
pub fn read(text: &str) -> Result<Parsed> {
    puzzle(text, &mut 1)
}

/// The same for a text among the lines of a file. A fault is placed on the line of its item.
pub fn read_at(first_line: usize, text: &str) -> Reading {
    let mut line = first_line;
    match puzzle(text, &mut line) {
        Ok(parsed) => (first_line, Ok(parsed)),
        Err(cause) => (line, Err(format!("{NAME}: {cause:#}"))),
    }
}

fn items(first_line: usize, text: &str) -> Result<Vec<Item>> {
    ensure!(text.len() <= MOST_BYTES, "the text is larger than 1 MiB");
    let mut items: Vec<Item> = Vec::new();
    for (line, text) in (first_line..)
        .zip(text.lines())
        .filter(|it| !is_comment(it.1))
    {
        for symbol in text.chars().filter(|it| !it.is_whitespace()) {
            match items.last_mut() {
                _ if symbol == '.' => items.push(Item {
                    line,
                    text: String::new(),
                }),
                Some(item) => item.text.push(symbol),
                None => bail!("the text does not start with a dot, so a part of it is lost"),
            }
        }
    }
    ensure!(!items.is_empty(), "there is no text");
    Ok(items)
}

/// `line` starts as the first, and ends as that of a fault.
fn puzzle(text: &str, line: &mut usize) -> Result<Parsed> {
    let (first_line, mut items) = (*line, items(*line, text)?);
    refuse_unknown(&items, line)?;
    let has = |name| items.iter().any(|it| it.name() == name);
    let [no_boxes, anti_consecutive, strict_kropki] =
        ["NoBoxes", "AntiConsecutive", "StrictKropki"].map(has);
    let size = size(&items, line)?;
    let mut reader = Reader {
        draft: if no_boxes {
            Draft::new(size)?
        } else {
            Draft::with_boxes(size)?
        },
        given_on: vec![None; size * size],
        places: BTreeMap::new(),
    };
    // Other rules speak of the regions.
    items.sort_by_key(|it| it.name() != "Jigsaw");
    for item in &items {
        *line = item.line;
        reader
            .add(item)
            .with_context(|| quoted(&format!(".{}", item.text)))?;
    }
    *line = first_line;
    let mut draft = reader.draft;
    if anti_consecutive || strict_kropki {
        // No dot lifts `AntiConsecutive`.
        let lifted = if anti_consecutive {
            Vec::new()
        } else {
            draft.dots()
        };
        draft.bar_difference(1, &lifted)?;
    }
    if strict_kropki {
        draft.bar_ratio(2, &draft.dots())?;
    }
    fpuzzles::restate(draft, Object::new())
}

/// Names the setter's own rules if there are any, and otherwise those that there is no clue for.
fn refuse_unknown(items: &[Item], line: &mut usize) -> Result<()> {
    let is_unknown = |name: &str| !OF_THE_GRID.contains(&name) && rules::of(name).is_none();
    let is_own = |name: &str| SETTERS_OWN.contains(&name);
    let has_own = items.iter().any(|it| is_own(it.name()));
    let refused = Vec::from_iter(
        items
            .iter()
            .filter(|it| is_unknown(it.name()) && is_own(it.name()) == has_own),
    );
    let Some(first) = refused.first() else {
        return Ok(());
    };
    *line = first.line;
    let names = BTreeSet::from_iter(refused.iter().map(|it| it.name()));
    let names = Vec::from_iter(names.into_iter().take(8).map(quoted)).join(", ");
    match has_own {
        true => bail!("a custom rule is the setter's own code, which is never run: {names}"),
        false => bail!("blinken has no rule for {names}"),
    }
}

fn size(items: &[Item], line: &mut usize) -> Result<usize> {
    let mut shapes = items.iter().filter(|it| it.name() == "Shape");
    let Some(shape) = shapes.next() else {
        return Ok(9);
    };
    if let Some(other) = shapes.find(|it| it.line != shape.line || it.text != shape.text) {
        *line = other.line;
        bail!("there is a second Shape; {ONE_PUZZLE}");
    }
    *line = shape.line;
    let arguments = shape.arguments();
    let [sides, digits, kind, more] =
        [0, 1, 2, 3].map(|at| arguments.get(at).copied().unwrap_or(""));
    let sides = sides
        .split_once('x')
        .and_then(|(a, b)| a.parse::<usize>().ok().zip(b.parse::<usize>().ok()));
    let (size, width) = sides
        .filter(|_| more.is_empty())
        .context("the Shape is not like 6x6")?;
    ensure!(
        size == width,
        "a Shape of {size}x{width} is not supported, since it is not square"
    );
    ensure!(
        ["", "Sudoku"].contains(&kind),
        "a Shape of the kind {} is not supported",
        quoted(kind)
    );
    let (least, most) = digits.split_once('-').unwrap_or(("1", digits));
    ensure!(
        digits.is_empty() || least == "1" && most.parse() == Ok(size),
        "a Shape with the digits {} is not supported; a {size}x{size} grid must have 1 to {size}",
        quoted(digits)
    );
    Ok(size)
}

struct Reader {
    draft: Draft,
    /// For each cell, the line that last gave it digits.
    given_on: Vec<Option<usize>>,
    /// The numbers of each clue of which a place has one, by its name and its cells.
    places: BTreeMap<(&'static str, Vec<usize>), Vec<i64>>,
}

impl Reader {
    fn add(&mut self, item: &Item) -> Result<()> {
        let (name, words) = (item.name(), item.arguments());
        let rule = match (name, rules::of(name)) {
            ("" | "Given", _) => return words.iter().try_for_each(|it| self.give(it, item.line)),
            ("Jigsaw", _) => return self.jigsaw(&words),
            ("Shape", _) => return Ok(()),
            (_, None) => return Arguments::new(&words, &self.draft).finish(),
            (_, Some(rule)) => rule,
        };
        let mut arguments = Arguments::new(&words, &self.draft);
        let clues = rule(&mut arguments)?;
        arguments.finish()?;
        for clue in clues.iter().filter(|_| ONE_TO_A_PLACE.contains(&name)) {
            let parts = clue.parts();
            let earlier = self
                .places
                .insert((parts.name, parts.cells), parts.numbers.clone());
            ensure!(
                earlier.is_none_or(|it| it == parts.numbers),
                "an earlier item has another clue in its place"
            );
        }
        self.draft.add_all(clues)
    }

    /// `R1C1_5`, or several candidates as in `R1C1_1_3_5`.
    fn give(&mut self, word: &str, line: usize) -> Result<()> {
        let (cell, digits) = word
            .split_once('_')
            .with_context(|| format!("{} is no given, such as R1C1_5", quoted(word)))?;
        let cell = arguments::cell(cell, self.draft.size())?;
        self.draft.restrict(cell, &arguments::numbers(digits)?)?;
        let earlier = self.given_on[cell].replace(line).filter(|&it| it != line);
        if let Some(earlier) = earlier.filter(|_| self.draft.puzzle.masks[cell] == 0) {
            bail!(
                "line {earlier} gives {} another digit; {ONE_PUZZLE}",
                self.draft.classic().cell_name(cell)
            );
        }
        Ok(())
    }

    /// Old links have the shape before the layout. One symbol may mark the cells in no region.
    fn jigsaw(&mut self, words: &[&str]) -> Result<()> {
        let size = self.draft.size();
        let ([layout] | [_, layout]) = words else {
            bail!("it needs one layout")
        };
        let (found, cells) = (layout.chars().count(), size * size);
        ensure!(
            found == cells,
            "its layout has {found} cells, but the grid has {cells}"
        );
        let mut regions = Vec::from_iter(layout.chars().map(|it| Some(it as usize)));
        let mut others = draft::pieces(&regions)
            .into_iter()
            .filter(|it| it.len() != size);
        others
            .next()
            .into_iter()
            .flatten()
            .for_each(|cell| regions[cell] = None);
        ensure!(
            others.next().is_none(),
            "each of its regions needs {size} cells"
        );
        self.draft.add_regions(&regions)
    }
}
