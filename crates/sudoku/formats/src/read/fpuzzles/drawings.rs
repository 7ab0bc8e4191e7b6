//! What is only drawn. A setter may mean a rule by it, so it is unread unless it is exactly the
//! picture of a clue that was read.
//!
//! f-puzzles draws its own rules itself. Editors that add rules draw them with lines, cages and
//! texts, and may name the rule in `fromConstraint`. Only those rules have such pictures.

use serde_json::{Value, json};

use super::entry::{is_blank, items, position};
use super::{Object, grid, is_fog, rules};
use crate::read::notes::Unread;

type Shape = Vec<[usize; 2]>;

/// A rule's key, the names that editors give it, the kinds of drawing that show it, and the colour in
/// which it is written.
#[rustfmt::skip]
const PICTURES: &[(&str, &[&str], &[&str], &str)] = &[
    ("renban", &["renban", "renbanline"], &["line"], "#F067F0"),
    ("nabner", &["nabner", "nabnerline"], &["line"], "#C9C883"),
    ("whispers", &["whispers", "germanwhispers", "dutchwhispers"], &["line"], "#67F067"),
    ("regionsumline", &["regionsumline"], &["line"], "#2ECBFF"),
    ("entropicline", &["entropicline"], &["line"], "#FFCCAA"),
    ("modularline", &["modularline"], &["line"], "#33BBAA"),
    ("zipperline", &["zipperline"], &["line"], "#B09BF0"),
    ("doublearrow", &["doublearrow"], &["line", "circle"], "#A0A0A0"),
    ("slowthermometer", &["slowthermometer", "slowthermo"], &["line", "circle"], "#C0C0C0"),
    ("rowindexer", &["rowindexer"], &["cage"], "#0080F9"),
    ("columnindexer", &["columnindexer"], &["cage"], "#F90000"),
    ("boxindexer", &["boxindexer"], &["cage"], "#00A000"),
    ("xsum", &["xsum"], &["text"], "#000000"),
    ("skyscraper", &["skyscraper"], &["text"], "#000000"),
];

/// One drawing that a clue accounts for.
struct Picture<'a> {
    names: &'static [&'static str],
    shape: Shape,
    value: &'a Value,
}

/// The kind of drawing, and the drawing, without which f-puzzles would not show a clue.
pub fn picture(key: &str, clue: &Value) -> Option<(&'static str, Value)> {
    let &(_, names, kinds, colour) = PICTURES.iter().find(|it| it.0 == key)?;
    let mut drawing = match kinds[0] {
        "line" => json!({"lines": clue["lines"], "outlineC": colour, "width": 0.3}),
        "cage" => json!({"cells": clue["cells"], "outlineC": colour}),
        _ => json!({"cells": [clue["cell"]], "value": clue["value"], "fontC": colour, "size": 0.7}),
    };
    drawing["fromConstraint"] = names[0].into();
    Some((kinds[0], drawing))
}

/// For example `2 lines` and `1 coloured cell`.
pub fn unexplained(board: &Object) -> Vec<Unread> {
    let drawn = rules::DRAWINGS.map(|kind| {
        let mut pictures = pictures(board, kind);
        let drawings = board.get(kind).into_iter().flat_map(items);
        let unexplained = drawings.filter(|it| !is_explained(it, kind, &mut pictures));
        (kind, unexplained.count())
    });
    let is_coloured = |cell: &&Value| !is_blank(&cell["c"]) || !is_blank(&cell["cArray"]);
    let coloured = grid::cells(board).filter(is_coloured).count();
    let counts = drawn.into_iter().chain([("coloured cell", coloured)]);
    counts
        .filter_map(|(noun, count)| Unread::counted(count, noun))
        .collect()
}

/// Every drawing of one kind that the board's clues account for.
fn pictures<'a>(board: &'a Object, kind: &str) -> Vec<Picture<'a>> {
    let mut pictures = Vec::new();
    for &(key, names, ..) in PICTURES.iter().filter(|it| it.2.contains(&kind)) {
        let clues = || board.get(key).into_iter().flat_map(items);
        // One cage may hold all the cells that have its rule.
        if kind == "cage" && clues().count() > 1 {
            let mut shape: Shape = clues().flat_map(shapes).flatten().collect();
            shape.sort_unstable();
            let value = &Value::Null;
            pictures.push(Picture {
                names,
                shape,
                value,
            });
        }
        for clue in clues() {
            let ends =
                |line: Shape| [line.first(), line.last()].map(|it| Vec::from_iter(it.copied()));
            let shapes: Vec<_> = match kind {
                "circle" => lines(clue).flat_map(ends).collect(),
                // A clue outside the grid is a number in a frame, which is a text too.
                "text" => vec![Vec::from_iter(position(&clue["cell"])); 2],
                _ => shapes(clue).collect(),
            };
            let value = &clue["value"];
            pictures.extend(shapes.into_iter().map(|shape| Picture {
                names,
                shape,
                value,
            }));
        }
    }
    pictures
}

/// Uses up the pictures that the drawing is made of, since a second copy could be a second rule.
fn is_explained(drawing: &Value, kind: &str, pictures: &mut Vec<Picture>) -> bool {
    let source = drawing["fromConstraint"].as_str().unwrap_or_default();
    let source = source.to_lowercase().replace([' ', '-'], "");
    let text = |value: &Value| {
        value
            .as_str()
            .map_or_else(|| value.to_string(), String::from)
    };
    let label = Some(&drawing["value"]).filter(|it| !is_blank(it)).map(text);
    let is_bare = label
        .as_ref()
        .is_none_or(|it| kind == "text" && !it.contains(char::is_alphanumeric));
    let mut uses_one = |shape: Shape| {
        let found = pictures.iter().position(|picture| {
            (source.is_empty() && kind == "line" || picture.names.contains(&&*source))
                && (picture.shape == shape || picture.shape.iter().rev().eq(&shape))
                && (is_bare || label == Some(text(picture.value)))
        });
        found.map(|at| pictures.swap_remove(at)).is_some()
    };
    // SudokuPad keeps titles and the like in cages without cells, which have no shape.
    is_fog(&drawing["value"]) || shapes(drawing).all(&mut uses_one)
}

fn shape(cells: &Value) -> Shape {
    items(cells).flat_map(position).collect()
}

fn lines(drawing: &Value) -> impl Iterator<Item = Shape> {
    items(&drawing["lines"]).map(shape)
}

/// Each line in its order, and the cells in reading order.
fn shapes(drawing: &Value) -> impl Iterator<Item = Shape> {
    let mut cells = shape(&drawing["cells"]);
    cells.extend(position(&drawing["cell"]));
    cells.sort_unstable();
    lines(drawing).chain([cells]).filter(|it| !it.is_empty())
}
