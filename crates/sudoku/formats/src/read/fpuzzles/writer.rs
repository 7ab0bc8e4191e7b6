//! Clues as f-puzzles' keys and entries: the inverse of `rules` and `own_keys`.

use blinken_sudoku::{Clue, Geometry, Mask, digits_of};
use serde_json::{Value, json};

use super::entry::name;
use super::rules::{self, DIRECTIONS};
use super::{Object, drawings, push};
use crate::read::draft::{self, STRAIGHT};

/// States every clue but those that are a switch, such as `antiking`.
pub fn add_clues(board: &mut Object, geometry: &Geometry) {
    let clues = geometry.clues();
    let is_negative_ratio = |it: &&Clue| matches!(it, Clue::NegativeRatio(_));
    let mut usual = rules::negatives(&json!(["ratio"]), clues);
    usual.sort();
    usual.dedup();
    // f-puzzles' negative rule bars the ratios of the dots, and cannot name others.
    let has_usual = clues.iter().filter(is_negative_ratio).eq(&usual);
    if has_usual {
        push(board, "negative", "ratio".into());
    }
    for clue in clues
        .iter()
        .filter(|it| !has_usual || !is_negative_ratio(it))
    {
        if let Some((key, entry)) = entry(clue, geometry.size()) {
            if let Some((kind, picture)) = drawings::picture(key, &entry) {
                push(board, kind, picture);
            }
            push(board, key, entry);
        }
    }
}

fn entry(clue: &Clue, size: usize) -> Option<(&'static str, Value)> {
    let cell = |cell: usize| name([cell / size + 1, cell % size + 1]);
    let names = |cells: &[usize]| Vec::from_iter(cells.iter().map(|&it| cell(it)));
    let digits = |&group: &Mask| Vec::from_iter(digits_of(group).map(|it| it.ilog2() + 1));
    let groups = |groups: &[Mask]| Vec::from_iter(groups.iter().map(digits));
    let on_cells = |cells: &[usize]| json!({"cells": names(cells)});
    let on_line = |line: &[usize]| json!({"lines": [names(line)]});
    // f-puzzles writes a value as text.
    let with = |mut entry: Value, value: &dyn ToString| {
        entry["value"] = value.to_string().into();
        entry
    };
    // The cell from which a clue that looks this way sees the line.
    let viewpoint = |line: &[usize], [down, across]: [isize; 2]| {
        let row = (line[0] / size + 1).checked_add_signed(-down)?;
        let place = [row, (line[0] % size + 1).checked_add_signed(-across)?];
        (draft::ray(size, place, [down, across])? == line).then(|| name(place))
    };
    let outside =
        |line: &[usize]| json!({"cell": STRAIGHT.into_iter().find_map(|it| viewpoint(line, it))});

    Some(match clue {
        Clue::Diagonal { .. }
        | Clue::DisjointGroups
        | Clue::Antiknight
        | Clue::Antiking
        | Clue::Nonconsecutive => return None,
        Clue::NegativeXv => ("negative", "xv".into()),
        Clue::NegativeRatio(by) => ("negativeratio", with(json!({}), by)),
        Clue::GroupSquares(it) => ("globalgroups", json!({"groups": groups(it)})),

        Clue::ExtraRegion(cells) => ("extraregion", on_cells(cells)),
        Clue::Cage { cells, sum: None } => ("killercage", on_cells(cells)),
        Clue::Cage {
            cells,
            sum: Some(sum),
        } => ("killercage", with(on_cells(cells), sum)),
        Clue::Quadruple { cells, digits } => (
            "quadruple",
            json!({"cells": names(cells), "values": digits}),
        ),
        Clue::Clone { cells, twins } => (
            "clone",
            json!({"cells": names(cells), "cloneCells": names(twins)}),
        ),
        Clue::Sum {
            cells,
            factors,
            total,
        } => (
            "linearsum",
            with(json!({"cells": names(cells), "factors": factors}), total),
        ),
        Clue::EqualSums(lists) => (
            "equalsums",
            json!({"lines": Vec::from_iter(lists.iter().map(|it| names(it)))}),
        ),
        Clue::Count {
            cells,
            digit,
            times,
        } => (
            "digitcount",
            with(json!({"cells": names(cells), "count": times}), digit),
        ),

        &Clue::Odd(it) => ("odd", json!({"cell": cell(it)})),
        &Clue::Even(it) => ("even", json!({"cell": cell(it)})),
        &Clue::Minimum(it) => ("minimum", json!({"cell": cell(it)})),
        &Clue::Maximum(it) => ("maximum", json!({"cell": cell(it)})),
        &Clue::RowIndexer(it) => ("rowindexer", on_cells(&[it])),
        &Clue::ColumnIndexer(it) => ("columnindexer", on_cells(&[it])),
        &Clue::BoxIndexer(it) => ("boxindexer", on_cells(&[it])),

        // f-puzzles prints any value in the dot.
        Clue::Difference { cells, by: 1 } => ("difference", on_cells(cells)),
        Clue::Ratio { cells, by: 2 } => ("ratio", on_cells(cells)),
        Clue::Difference { cells, by } => ("difference", with(on_cells(cells), by)),
        Clue::Ratio { cells, by } => ("ratio", with(on_cells(cells), by)),
        Clue::Xv { cells, sum } => (
            "xv",
            with(on_cells(cells), &if *sum == 10 { 'X' } else { 'V' }),
        ),
        Clue::NoDifference { cells, by } => ("nodifference", with(on_cells(cells), by)),
        Clue::NoRatio { cells, by } => ("noratio", with(on_cells(cells), by)),
        Clue::NoSum { cells, sum } => ("nosum", with(on_cells(cells), sum)),

        Clue::Thermometer(line) => ("thermometer", on_line(line)),
        Clue::SlowThermometer(line) => ("slowthermometer", on_line(line)),
        Clue::Whispers { line, gap } => ("whispers", with(on_line(line), gap)),
        Clue::Palindrome(line) => ("palindrome", on_line(line)),
        Clue::Entropic(line) => ("entropicline", on_line(line)),
        Clue::Modular(line) => ("modularline", on_line(line)),
        Clue::Nabner(line) => ("nabner", on_line(line)),
        Clue::Renban(line) => ("renban", on_line(line)),
        Clue::Between(line) => ("betweenline", on_line(line)),
        Clue::DoubleArrow(line) => ("doublearrow", on_line(line)),
        Clue::RegionSum(line) => ("regionsumline", on_line(line)),
        Clue::Zipper(line) => ("zipperline", on_line(line)),
        Clue::Arrow { bulb, shaft } => {
            let steps = |it: &&usize| {
                (*it / size).abs_diff(shaft[0] / size) + (*it % size).abs_diff(shaft[0] % size)
            };
            let line = Vec::from_iter(
                bulb.iter()
                    .min_by_key(steps)
                    .into_iter()
                    .chain(shaft)
                    .copied(),
            );
            (
                "arrow",
                json!({"cells": names(bulb), "lines": [names(&line)]}),
            )
        }
        Clue::GroupLine { line, groups: it } => (
            "groupline",
            json!({"lines": [names(line)], "groups": groups(it)}),
        ),
        Clue::SumLine { line, sum } => ("sumline", with(on_line(line), sum)),
        Clue::Lunchbox { line, sum } => ("lunchbox", with(on_line(line), sum)),
        Clue::Lockout { line, gap } => ("lockoutline", with(on_line(line), gap)),
        Clue::Sequence(line) => ("sequenceline", on_line(line)),

        Clue::LittleKiller { line, sum } => {
            let seen = |(way, step)| Some((way, viewpoint(line, step)?));
            let (way, cell) = DIRECTIONS.into_iter().find_map(seen).unzip();
            (
                "littlekillersum",
                with(
                    json!({"cell": cell, "cells": names(line), "direction": way}),
                    sum,
                ),
            )
        }
        Clue::Sandwich { line, sum } => ("sandwichsum", with(outside(line), sum)),
        Clue::XSum { line, sum } => ("xsum", with(outside(line), sum)),
        Clue::Skyscraper { line, seen } => ("skyscraper", with(outside(line), seen)),
        Clue::NumberedRoom { line, digit } => ("numberedroom", with(outside(line), digit)),
    })
}
