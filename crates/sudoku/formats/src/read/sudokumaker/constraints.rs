//! The list `constraints`, in which each entry's `type` is the number of a rule.
//!
//! Cells, corners, edges and the cells around the grid are each numbered from 0, row by row.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};
use blinken_sudoku::{Clue, Mask, Puzzle};
use serde::Deserialize;
use serde_json::Value;

use super::drawings::Drawings;
use super::fields::Fields;
use crate::read::draft::{self, Draft, STRAIGHT};
use crate::read::fpuzzles::{Object, shown};

const GIVENS: u32 = 0;
const CUSTOM: u32 = 1000;
const ROWS_AND_COLUMNS: u32 = 2003;

type Pair = [usize; 2];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Cage<T> {
    cells: Vec<usize>,
    value: Option<T>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Dot {
    edge: usize,
    value: Option<u16>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Quadruple {
    corner: usize,
    digits: Vec<usize>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Bulb {
    bulb_cells: Vec<usize>,
    arrows: Vec<Vec<usize>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Outside {
    outer_cell: usize,
    value: Option<u16>,
    /// 1 for the rising diagonal, and -1 for the falling one.
    diagonal: Option<i8>,
}

pub struct Entries {
    /// Each with its place in the list, from 1, and its type.
    enabled: Vec<(usize, u32, Fields)>,
    disabled: BTreeSet<u32>,
}

impl Entries {
    /// Refuses the setter's own code, by its name.
    pub fn new(list: Vec<Fields>) -> Result<Self> {
        let (mut enabled, mut disabled) = (Vec::new(), BTreeSet::new());
        for (place, mut fields) in (1..).zip(list) {
            let context = || format!("constraint {place}");
            let kind = fields.needed("type").with_context(context)?;
            match fields.or_default("disabled").with_context(context)? {
                true => disabled.extend([kind]),
                false => enabled.push((place, kind, fields)),
            }
        }
        let custom = enabled.iter().filter(|it| it.1 == CUSTOM);
        let names = BTreeSet::from_iter(custom.map(|it| shown(&it.2.get("definition")["name"])));
        ensure!(
            names.is_empty(),
            "a custom constraint is the setter's own code, which is never run: {}",
            Vec::from_iter(names.into_iter().take(8)).join(", ")
        );
        // Region sum lines need the regions.
        enabled.sort_by_key(|it| it.1 != 1);
        Ok(Self { enabled, disabled })
    }

    fn has(&self, kind: u32) -> bool {
        self.enabled.iter().any(|it| it.1 == kind)
    }

    pub fn has_rows_and_columns(&self) -> bool {
        self.has(ROWS_AND_COLUMNS)
    }

    pub fn has_givens(&self) -> bool {
        self.has(GIVENS) || !self.disabled.contains(&GIVENS)
    }

    /// The drawings go on the board, under f-puzzles' keys.
    pub fn add_to(
        self,
        draft: &mut Draft,
        board: &mut Object,
        is_first_version: bool,
    ) -> Result<()> {
        let mut drawings = Drawings::new(board, draft.size());
        let mut reader = Reader {
            size: draft.size(),
            draft,
            is_first_version,
            negatives: Default::default(),
            lifted: Default::default(),
        };
        for (place, kind, mut fields) in self.enabled {
            let read = || match kind {
                2000..=2002 => drawings.add(kind, fields),
                // Fog has no bearing on the solution.
                4000 | 4001 => Ok(()),
                _ => {
                    reader.add(kind, &mut fields)?;
                    // `solverIgnored` hides a rule from the editor's solver, and not from the player.
                    for name in ["name", "style", "solverIgnored"] {
                        fields.take::<Value>(name)?;
                    }
                    fields.finish()
                }
            };
            read().with_context(|| format!("constraint {place}, of type {kind}"))?;
        }
        reader.draft.notes.add(drawings.lost());
        reader.add_negatives()
    }
}

/// What a dot or a letter says of its two cells.
#[derive(Clone, Copy)]
enum Relation {
    Difference,
    Ratio,
    Sum,
}

struct Reader<'a> {
    draft: &'a mut Draft,
    size: usize,
    /// It writes 0 for an outside clue that is absent.
    is_first_version: bool,
    /// For each relation, the values that unmarked neighbours do not have.
    negatives: [BTreeSet<usize>; 3],
    /// For differences and for ratios, the neighbours that count as marked.
    lifted: [Vec<Pair>; 2],
}

impl Reader<'_> {
    fn add(&mut self, kind: u32, fields: &mut Fields) -> Result<()> {
        let size = self.size;
        let clues = match kind {
            GIVENS => Vec::new(),
            1 => return self.regions(fields),
            ROWS_AND_COLUMNS => {
                let areas: Vec<Value> = fields.or_default("areas")?;
                ensure!(
                    areas.is_empty(),
                    "rows and columns within \"areas\" are not supported"
                );
                Vec::new()
            }
            10 | 11 => vec![Clue::Diagonal { rises: kind == 11 }],
            12 => vec![Clue::Antiking],
            13 => vec![Clue::Antiknight],
            14 => vec![Clue::DisjointGroups],
            15 => {
                self.negatives[Relation::Difference as usize].insert(1);
                Vec::new()
            }
            16 => vec![Clue::GroupSquares(self.groups(fields)?)],

            100 => self.cells(fields, Clue::Even)?,
            101 => self.cells(fields, Clue::Odd)?,
            102 => self.cells(fields, Clue::Maximum)?,
            103 => self.cells(fields, Clue::Minimum)?,
            600 => self.cells(fields, Clue::RowIndexer)?,
            601 => self.cells(fields, Clue::ColumnIndexer)?,

            200 => self.dots(fields, Relation::Difference)?,
            201 => self.dots(fields, Relation::Ratio)?,
            202 => self.dots(fields, Relation::Sum)?,

            300 => match fields.or_default("slow")? {
                true => self.lists(fields, "thermometers", Clue::SlowThermometer)?,
                false => self.lists(fields, "thermometers", Clue::Thermometer)?,
            },
            301 => each(fields.or_default("cages")?, |cage: Cage<u16>| {
                let sum = cage.value.filter(|&it| it > 0).map(usize::from);
                Ok([Clue::Cage {
                    cells: self.inside(cage.cells)?,
                    sum,
                }])
            })?,
            302 => each(fields.or_default("groups")?, |cells| {
                Ok(draft::all_equal(&self.inside(cells)?))
            })?,
            303 => each(fields.or_default("clues")?, |it| Ok([self.quadruple(it)?]))?,
            304 => each(fields.or_default("cages")?, |cage: Cage<String>| {
                draft::look_and_say(
                    &self.inside(cage.cells)?,
                    cage.value.unwrap_or_default().trim(),
                )
            })?,
            305 => {
                let cells = self.inside(fields.or_default("cells")?)?;
                Vec::from_iter((!cells.is_empty()).then_some(Clue::ExtraRegion(cells)))
            }

            400 => self.lines(fields, |line| Clue::Renban(draft::each_once(&line)))?,
            401 => {
                let gap = fields.take::<u16>("minDifference")?.map_or(5, usize::from);
                self.lines(fields, |line| Clue::Whispers { line, gap })?
            }
            402 => self.lines(fields, Clue::Palindrome)?,
            403 => self.lines(fields, Clue::Between)?,
            404 => match (
                fields.or_default("singleRegionTotals")?,
                self.draft.regions(),
            ) {
                (true, Some(regions)) => {
                    self.lines(fields, |line| region_totals(&line, regions))?
                }
                _ => self.lines(fields, Clue::RegionSum)?,
            },
            405 => self.lines(fields, Clue::Sequence)?,
            406 => {
                let groups = self.groups(fields)?;
                self.lines(fields, |line| Clue::GroupLine {
                    line,
                    groups: groups.clone(),
                })?
            }
            407 => self.lines(fields, |line| Clue::Lockout {
                line,
                gap: size / 2,
            })?,
            408 => each(fields.or_default("bulbsWithArrows")?, |it| self.arrows(it))?,
            409 => self.lines(fields, Clue::DoubleArrow)?,

            500 => self.outside(fields, kind, |line, sum| Clue::LittleKiller { line, sum })?,
            501 => self.outside(fields, kind, |line, sum| Clue::Sandwich { line, sum })?,
            502 => self.outside(fields, kind, |line, sum| Clue::XSum { line, sum })?,
            503 => self.outside(fields, kind, |line, seen| Clue::Skyscraper { line, seen })?,
            504 => self.outside(fields, kind, |line, digit| Clue::NumberedRoom {
                line,
                digit,
            })?,
            _ => match fields.get("name") {
                Value::Null => bail!("this rule is unknown"),
                name => bail!("the rule {} is unknown", shown(name)),
            },
        };
        self.draft.add_all(clues)
    }

    fn add_negatives(self) -> Result<()> {
        let [differences, ratios, sums] = self.negatives;
        for by in differences.into_iter().filter(|&it| it < self.size) {
            self.draft
                .bar_difference(by, &self.lifted[Relation::Difference as usize])?;
        }
        for by in ratios.into_iter().filter(|&it| it <= self.size) {
            self.draft
                .bar_ratio(by, &self.lifted[Relation::Ratio as usize])?;
        }
        self.draft.bar_sums(&Vec::from_iter(sums))
    }

    fn regions(&mut self, fields: &mut Fields) -> Result<()> {
        let regions: Vec<isize> = fields.needed("regions")?;
        let (found, cells) = (regions.len(), self.size * self.size);
        ensure!(
            found == cells,
            "it has regions for {found} cells, but the grid has {cells}"
        );
        let regions = regions.into_iter().map(|it| it.try_into().ok());
        self.draft.add_regions(&Vec::from_iter(regions))
    }

    fn inside(&self, cells: Vec<usize>) -> Result<Vec<usize>> {
        draft::check_length(cells.len(), self.size)?;
        match cells.iter().find(|&&it| it >= self.size * self.size) {
            Some(cell) => bail!("cell {cell} is outside the grid"),
            None => Ok(cells),
        }
    }

    fn cells(&self, fields: &mut Fields, clue: fn(usize) -> Clue) -> Result<Vec<Clue>> {
        Ok(self
            .inside(fields.or_default("cells")?)?
            .into_iter()
            .map(clue)
            .collect())
    }

    fn lists(
        &self,
        fields: &mut Fields,
        name: &str,
        clue: impl Fn(Vec<usize>) -> Clue,
    ) -> Result<Vec<Clue>> {
        each(fields.or_default(name)?, |line| {
            Ok([clue(self.inside(line)?)])
        })
    }

    fn lines(&self, fields: &mut Fields, clue: impl Fn(Vec<usize>) -> Clue) -> Result<Vec<Clue>> {
        self.lists(fields, "lines", clue)
    }

    /// The format's masks have a bit for the digit 0 too.
    fn groups(&self, fields: &mut Fields) -> Result<Vec<Mask>> {
        let groups: Vec<u32> = fields.needed("groups")?;
        ensure!(
            groups.len() <= self.size,
            "it has more groups than there are digits"
        );
        Ok(groups
            .iter()
            .map(|it| (it >> 1) as Mask & Puzzle::all_digits(self.size))
            .collect())
    }

    /// Each row has the left edges of its cells, and then their lower edges.
    fn beside(&self, edge: usize) -> Result<Pair> {
        let size = self.size;
        let (row, at) = (edge / (2 * size), edge % (2 * size));
        let cell = row * size + at % size;
        match at < size {
            true if at > 0 && row < size => Ok([cell - 1, cell]),
            false if row + 1 < size => Ok([cell, cell + size]),
            _ => bail!("edge {edge} is not between two cells"),
        }
    }

    fn dots(&mut self, fields: &mut Fields, relation: Relation) -> Result<Vec<Clue>> {
        let mut pairs = Vec::new();
        let clues = each(fields.or_default("clues")?, |Dot { edge, value }| {
            let (cells, value) = (self.beside(edge)?, value.map(usize::from));
            pairs.push(cells);
            Ok([match (relation, value) {
                (Relation::Difference, _) => Clue::Difference {
                    cells,
                    by: value.unwrap_or(1),
                },
                (Relation::Ratio, _) => Clue::Ratio {
                    cells,
                    by: value.unwrap_or(2),
                },
                (Relation::Sum, Some(sum @ (5 | 10))) => Clue::Xv { cells, sum },
                (Relation::Sum, _) => bail!("the value on edge {edge} is neither 5 nor 10"),
            }])
        })?;
        for value in fields.or_default::<Vec<usize>>("negative")? {
            ensure!(
                (1..=32).contains(&value),
                "{value} is no value for a negative rule"
            );
            self.negatives[relation as usize].insert(value);
        }
        let (other, switch) = match relation {
            Relation::Difference => (Relation::Ratio, "overrideNegativeRatios"),
            Relation::Ratio => (Relation::Difference, "overrideNegativeDifferences"),
            Relation::Sum => return Ok(clues),
        };
        if fields.take(switch)?.unwrap_or(true) {
            self.lifted[other as usize].extend(&pairs);
        }
        self.lifted[relation as usize].extend(pairs);
        Ok(clues)
    }

    /// A corner on the grid's border touches fewer than four cells.
    fn quadruple(&self, Quadruple { corner, digits }: Quadruple) -> Result<Clue> {
        let size = self.size;
        let (row, column) = (corner / (size + 1), corner % (size + 1));
        ensure!(row <= size, "corner {corner} is outside the grid");
        let around = |at: usize| at.saturating_sub(1)..size.min(at + 1);
        let cells = around(row).flat_map(|row| around(column).map(move |it| row * size + it));
        Ok(Clue::Quadruple {
            cells: cells.collect(),
            digits,
        })
    }

    /// Each line starts in the bulb. A bulb with no line is a blank arrow.
    fn arrows(
        &self,
        Bulb {
            bulb_cells,
            mut arrows,
        }: Bulb,
    ) -> Result<Vec<Clue>> {
        let bulb = self.inside(bulb_cells)?;
        ensure!(
            (1..=4).contains(&bulb.len()),
            "a bulb has one to four cells"
        );
        arrows.extend(arrows.is_empty().then(|| bulb[..1].to_vec()));
        each(arrows, |line| match &self.inside(line)?[..] {
            [start, shaft @ ..] if bulb.contains(start) => Ok([Clue::Arrow {
                bulb: bulb.clone(),
                shaft: shaft.to_vec(),
            }]),
            _ => bail!("an arrow does not start in its bulb"),
        })
    }

    /// The editor drops a clue that has no value.
    fn outside(
        &self,
        fields: &mut Fields,
        kind: u32,
        clue: fn(Vec<usize>, usize) -> Clue,
    ) -> Result<Vec<Clue>> {
        let is_absent = |value: u16| value == 0 && self.is_first_version && kind != 501;
        each(fields.or_default("clues")?, |it: Outside| {
            let Some(value) = it.value.filter(|&value| !is_absent(value)) else {
                return Ok(None);
            };
            let steps: &[[isize; 2]] = match (kind, it.diagonal) {
                (500, Some(1)) => &[[-1, 1], [1, -1]],
                (500, Some(-1)) => &[[1, 1], [-1, -1]],
                (500, _) => bail!("a little killer's \"diagonal\" is 1 or -1"),
                _ => &STRAIGHT,
            };
            let (cell, width) = (it.outer_cell, self.size + 2);
            let line = steps
                .iter()
                .find_map(|&step| draft::ray(self.size, [cell / width, cell % width], step));
            let line = line.with_context(|| {
                format!("outer cell {cell} does not look into the grid from its edge")
            })?;
            Ok(Some(clue(line, value.into())))
        })
    }
}

/// The clues of all the items.
fn each<T, C: IntoIterator<Item = Clue>>(
    items: Vec<T>,
    mut read: impl FnMut(T) -> Result<C>,
) -> Result<Vec<Clue>> {
    let mut clues = Vec::new();
    for item in items {
        clues.extend(read(item)?);
    }
    Ok(clues)
}

/// All of a line's cells in one region make one sum, however often it comes back there.
fn region_totals(line: &[usize], regions: &[usize]) -> Clue {
    let line = &line[usize::from(blinken_sudoku::is_closed(line))..];
    let places = draft::pieces(&Vec::from_iter(line.iter().map(|&it| Some(regions[it]))));
    let cells = |places: Vec<usize>| places.into_iter().map(|at| line[at]).collect();
    Clue::EqualSums(places.into_iter().map(cells).collect())
}
