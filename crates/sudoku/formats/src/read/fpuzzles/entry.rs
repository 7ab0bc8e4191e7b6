//! The values in f-puzzles' JSON: numbers, cells and lists of them.

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use super::Object;
use crate::read::draft::{self, LARGEST_NUMBER};

/// Whether a key with this value says nothing.
pub fn is_blank(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.trim().is_empty(),
        Value::Array(items) => items.is_empty(),
        _ => false,
    }
}

/// The start of a value, fit for a message.
pub fn shown(value: &Value) -> String {
    let text = value.to_string();
    let symbols = text.chars().filter(|it| !it.is_control());
    symbols.take(40).collect()
}

/// A whole number, with or without quotes. Some programs write 5 as `5.0`.
pub fn number(value: &Value) -> Result<usize> {
    let text = value.as_str().map_or_else(|| shown(value), String::from);
    let text = text.trim();
    let number = text
        .strip_suffix(".0")
        .unwrap_or(text)
        .parse()
        .ok()
        .filter(|&it| it <= LARGEST_NUMBER);
    number.with_context(|| format!("{} is no number from 0 to {LARGEST_NUMBER}", shown(value)))
}

pub fn list(value: &Value) -> Result<&[Value]> {
    let items = value.as_array().map(Vec::as_slice);
    items.with_context(|| format!("{} is no list", shown(value)))
}

/// The items of a list, and none of anything else.
pub fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// A cell's row and column, from 1. A clue outside the grid has 0, or one more than the size.
pub fn position(value: &Value) -> Result<[usize; 2]> {
    let parse = || {
        let name = value.as_str()?.trim().to_ascii_uppercase();
        let (row, column) = name.strip_prefix('R')?.split_once('C')?;
        Some([row.parse::<u8>().ok()?, column.parse().ok()?].map(usize::from))
    };
    parse().with_context(|| format!("{} is no cell, such as \"R1C1\"", shown(value)))
}

pub fn name([row, column]: [usize; 2]) -> String {
    format!("R{row}C{column}")
}

/// One object of a rule's list, or one cell of the grid.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    fields: &'a Object,
    pub size: usize,
}

impl<'a> Entry<'a> {
    /// A field that is not `known`, nor a colour or the like, may change the rule, and is refused.
    pub fn new(value: &'a Value, size: usize, known: &[&str]) -> Result<Self> {
        let fields = value.as_object();
        let fields = fields.with_context(|| format!("{} is no object", shown(value)))?;
        let looks = ["width", "height", "size", "angle", "fromConstraint"];
        for name in fields.keys().map(String::as_str) {
            let is_known = known.contains(&name) || looks.contains(&name) || name.ends_with('C');
            ensure!(is_known, "the field {} is unknown", shown(&name.into()));
        }
        Ok(Self { fields, size })
    }

    pub fn get(self, field: &str) -> Option<&'a Value> {
        self.fields.get(field).filter(|value| !is_blank(value))
    }

    pub fn needed(self, field: &str) -> Result<&'a Value> {
        self.get(field)
            .with_context(|| format!("it has no {field:?}"))
    }

    pub fn items(self, field: &str) -> Result<&'a [Value]> {
        self.get(field).map_or(Ok(&[]), list)
    }

    pub fn value(self) -> Result<Option<usize>> {
        self.get("value").map(number).transpose()
    }

    pub fn digit(self, value: &Value) -> Result<usize> {
        draft::digit(number(value)?, self.size)
    }

    /// The cell at a position, if that is in the grid.
    pub fn at(self, [row, column]: [usize; 2]) -> Option<usize> {
        let inside = 1..=self.size;
        (inside.contains(&row) && inside.contains(&column))
            .then(|| (row - 1) * self.size + column - 1)
    }

    pub fn cell(self, value: &Value) -> Result<usize> {
        self.at(position(value)?)
            .with_context(|| format!("{} is outside the grid", shown(value)))
    }

    pub fn path(self, cells: &[Value]) -> Result<Vec<usize>> {
        draft::check_length(cells.len(), self.size)?;
        cells.iter().map(|cell| self.cell(cell)).collect()
    }

    /// `cells`, each once and in reading order.
    pub fn cells(self) -> Result<Vec<usize>> {
        let mut cells = self.path(list(self.needed("cells")?)?)?;
        cells.sort_unstable();
        cells.dedup();
        Ok(cells)
    }

    pub fn lines(self) -> Result<Vec<Vec<usize>>> {
        let lines = list(self.needed("lines")?)?.iter();
        lines.map(|line| self.path(list(line)?)).collect()
    }

    /// The cells from the clue's own, which is outside the grid, in steps down and across.
    pub fn ray(self, step: [isize; 2]) -> Result<Vec<usize>> {
        let clue = self.needed("cell")?;
        draft::ray(self.size, position(clue)?, step)
            .with_context(|| format!("{} does not look into the grid from its edge", shown(clue)))
    }

    /// The row or column at which the clue looks.
    pub fn rank(self) -> Result<Vec<usize>> {
        let inward = |at| isize::from(at == 0) - isize::from(at > self.size);
        match position(self.needed("cell")?)?.map(inward) {
            step @ ([0, _] | [_, 0]) => self.ray(step),
            _ => bail!("its cell is beside no row or column"),
        }
    }
}
