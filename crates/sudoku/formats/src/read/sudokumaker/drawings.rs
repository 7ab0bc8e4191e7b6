//! Lines, cages and symbols that state no rule to the editor, and mostly stand for one to the player.
//!
//! Each becomes the same drawing in f-puzzles' JSON, where it counts as unread and survives being
//! written. f-puzzles places drawings by cells, so those that lie anywhere else are only counted.

use anyhow::Result;
use serde_json::{Value, json};

use super::fields::Fields;
use crate::read::fpuzzles::{self, Object};
use crate::read::notes::Unread;

/// A symbol takes a few bytes in the file, and a hundred times as many on the board.
const MOST_KEPT: usize = 4096;

pub struct Drawings<'a> {
    board: &'a mut Object,
    size: usize,
    kept: usize,
    lost: usize,
}

type Drawing = Option<(&'static str, Value)>;

impl<'a> Drawings<'a> {
    pub fn new(board: &'a mut Object, size: usize) -> Self {
        Self {
            board,
            size,
            kept: 0,
            lost: 0,
        }
    }

    pub fn add(&mut self, kind: u32, mut fields: Fields) -> Result<()> {
        let (style, shapes): (Value, Value) =
            (fields.or_default("style")?, fields.or_default("params")?);
        let items: Vec<Value> =
            fields.needed(["lines", "cages", "symbols"][kind as usize % 2000])?;
        for item in &items {
            let drawing = match kind {
                _ if self.kept == MOST_KEPT => None,
                2000 => self.line(item, &style),
                2001 => self.cage(item, &style),
                _ => self.symbol(item, &shapes),
            };
            let Some((key, mut drawing)) = drawing else {
                self.lost += 1;
                continue;
            };
            if let Value::Object(fields) = &mut drawing {
                fields.retain(|_, value| !value.is_null());
            }
            // So that it is not taken for the picture of a clue on the same cells.
            drawing["fromConstraint"] = "Cosmetic".into();
            fpuzzles::push(self.board, key, drawing);
            self.kept += 1;
        }
        Ok(())
    }

    pub fn lost(&self) -> Option<Unread> {
        Unread::counted(self.lost, "free-form drawing")
    }

    /// The one, two or four cells that have the point at their middle. Some may be outside the grid.
    fn around(&self, x: &Value, y: &Value) -> Option<Vec<String>> {
        let ranks = |at: &Value| {
            let halves = 2.0 * at.as_f64()? + 1.0;
            let is_placed =
                halves.fract() == 0.0 && (0.0..=2.0 * self.size as f64 + 2.0).contains(&halves);
            is_placed.then(|| halves as usize / 2..=(halves as usize).div_ceil(2))
        };
        let (rows, columns) = (ranks(y)?, ranks(x)?);
        Some(
            rows.flat_map(|row| columns.clone().map(move |it| fpuzzles::name([row, it])))
                .collect(),
        )
    }

    fn line(&self, points: &Value, style: &Value) -> Drawing {
        let cell = |it: &Value| {
            self.around(&it["x"], &it["y"])
                .filter(|it| it.len() == 1)?
                .pop()
        };
        let cells: Vec<_> = points.as_array()?.iter().map(cell).collect::<Option<_>>()?;
        let line = json!({"lines": [cells], "outlineC": colour(&style["color"]), "width": twice(&style["thickness"])});
        Some(("line", line))
    }

    fn cage(&self, cage: &Value, style: &Value) -> Drawing {
        let size = self.size;
        let name = |it: &Value| {
            let cell = usize::try_from(it.as_u64()?)
                .ok()
                .filter(|&it| it < size * size)?;
            Some(fpuzzles::name([cell / size + 1, cell % size + 1]))
        };
        let cells: Vec<_> = cage["cells"]
            .as_array()?
            .iter()
            .map(name)
            .collect::<Option<_>>()?;
        let [outline, font] = ["cage", "text"].map(|part| colour(&style[part]["color"]));
        Some((
            "cage",
            json!({"cells": cells, "value": cage["value"], "outlineC": outline, "fontC": font}),
        ))
    }

    /// A symbol is its place, and the number of its shape.
    fn symbol(&self, symbol: &Value, shapes: &Value) -> Drawing {
        let shape = shapes.get(symbol[2].as_u64().unwrap_or(0) as usize)?;
        let (fill, stroke) = (colour(&shape["fill"]), colour(&shape["stroke"]));
        let framed = |width: Option<f64>, height: Option<f64>| json!({"width": width, "height": height, "baseC": fill, "outlineC": stroke});
        let (key, mut drawing) = match shape["type"].as_str()? {
            "ellipse" => ("circle", framed(twice(&shape["rx"]), twice(&shape["ry"]))),
            "rectangle" => (
                "rectangle",
                framed(shape["width"].as_f64(), shape["height"].as_f64()),
            ),
            // Many symbols may share one text, so a long one is not copied.
            "text" => {
                let text = shape["text"].as_str().filter(|it| it.len() <= 64)?;
                (
                    "text",
                    json!({"value": text, "size": shape["size"].as_f64(), "fontC": fill}),
                )
            }
            _ => return None,
        };
        drawing["cells"] = self.around(&symbol[0], &symbol[1])?.into();
        drawing["angle"] = shape["angle"].as_f64().into();
        Some((key, drawing))
    }
}

/// Such as `#rrggbbaa`.
fn colour(value: &Value) -> Option<&str> {
    value.as_str().filter(|it| it.len() <= 9)
}

fn twice(length: &Value) -> Option<f64> {
    length.as_f64().map(|it| 2.0 * it)
}
