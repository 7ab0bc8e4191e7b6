//! The rules of Sudoku, for one digit or for all at once.
//!
//! Every signal here is a [`Lanes`] value with one bit for each digit being worked on, and no lane
//! looks at another. The parallel core gives the blocks a lane for every digit, and the serial core
//! a single one. All three blocks are combinational.
//!
//! The rules speak of [`Segments`], the cells where a line crosses a region:
//!
//! - A segment *claims* a digit that must lie in it: a cell of it has no other candidate (a naked
//!   single), or the digit has no other place in the line or region (locked candidates).
//! - A cell is *forced* to a digit that both its row's and its column's segment claim (a hidden
//!   single).
//! - A candidate *survives* unless the rest of its line or region claims the digit, its cell is
//!   forced to another, or its segment has claimed as many other digits as it has cells.

use std::ops::{BitAnd, BitOr, Not};

use rust_hdl_core::prelude::*;

use crate::hdl::{AnyOf, Combinational, Settled, Word, inputs, several};
use crate::sudoku::Segments;

/// One bit for each digit being worked on.
pub trait Lanes: Synth + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self> {}

impl Lanes for Bit {}
impl<const DIGITS: usize> Lanes for Word<DIGITS> {}

#[derive(LogicBlock)]
pub struct Claims<T: Lanes> {
    /// For each cell.
    pub candidates: Vec<Signal<In, T>>,
    /// For each cell: its candidate if it has only one.
    pub placed: Vec<Signal<In, T>>,
    /// For each segment.
    pub claimed: Vec<Signal<Out, T>>,
    /// For each segment: the claims that do not rest on `placed`, and so are known sooner.
    pub locked: Vec<Signal<Out, T>>,
    offered: Settled<AnyOf<T>>,
    held: Settled<AnyOf<T>>,
    in_line: Settled<AnyOf<T>>,
    in_region: Settled<AnyOf<T>>,
}

impl<T: Lanes> Claims<T> {
    pub fn new(segments: &Segments) -> Settled<Self> {
        let (cells, count) = (segments.of_cell.len(), segments.all.len());
        Settled::from(Self {
            candidates: several(cells),
            placed: several(cells),
            claimed: several(count),
            locked: several(count),
            offered: AnyOf::new(cells, segments.table(|segment| segment.cells.clone())),
            held: AnyOf::new(cells, segments.table(|segment| segment.cells.clone())),
            in_line: AnyOf::new(
                count,
                segments.table(|segment| segment.rest_of_line.clone()),
            ),
            in_region: AnyOf::new(
                count,
                segments.table(|segment| segment.rest_of_region.clone()),
            ),
        })
    }
}

impl<T: Lanes> Logic for Claims<T> {
    crate::hdl::describe!(
        "the digits that must lie in each segment, where a line crosses a region."
    );

    #[hdl_gen]
    fn update(&mut self) {
        for c in 0..self.candidates.len() {
            self.offered.inputs[c].next = self.candidates[c].val();
            self.held.inputs[c].next = self.placed[c].val();
        }
        for s in 0..self.claimed.len() {
            self.in_line.inputs[s].next = self.offered.any[s].val();
            self.in_region.inputs[s].next = self.offered.any[s].val();
            self.locked[s].next = !self.in_line.any[s].val() | !self.in_region.any[s].val();
            self.claimed[s].next = self.held.any[s].val() | self.locked[s].val();
        }
    }
}

impl<T: Lanes> Combinational for Claims<T> {
    inputs!(candidates, placed);
}

#[derive(LogicBlock)]
pub struct Forces<T: Lanes> {
    /// For each segment.
    pub claimed: Vec<Signal<In, T>>,
    /// For each cell.
    pub forced: Vec<Signal<Out, T>>,
    unclaimed: Settled<AnyOf<T>>,
}

impl<T: Lanes> Forces<T> {
    pub fn new(segments: &Segments) -> Settled<Self> {
        let row_and_column = segments.of_cell.iter().map(|own| own[..2].to_vec());
        Settled::from(Self {
            claimed: several(segments.all.len()),
            forced: several(segments.of_cell.len()),
            unclaimed: AnyOf::new(segments.all.len(), row_and_column.collect()),
        })
    }
}

impl<T: Lanes> Logic for Forces<T> {
    crate::hdl::describe!("the digits that both of a cell's segments claim: its hidden singles.");

    #[hdl_gen]
    fn update(&mut self) {
        for s in 0..self.claimed.len() {
            self.unclaimed.inputs[s].next = !self.claimed[s].val();
        }
        for c in 0..self.forced.len() {
            self.forced[c].next = !self.unclaimed.any[c].val();
        }
    }
}

impl<T: Lanes> Combinational for Forces<T> {
    inputs!(claimed);
}

#[derive(LogicBlock)]
pub struct Survivors<T: Lanes> {
    /// For each segment.
    pub claimed: Vec<Signal<In, T>>,
    /// For each segment: the claims that `full` takes into account.
    pub counted: Vec<Signal<In, T>>,
    /// For each segment: it has claimed a digit for each of its cells.
    pub full: Vec<Signal<In, Bit>>,
    /// For each cell.
    pub candidates: Vec<Signal<In, T>>,
    /// For each cell.
    pub forced: Vec<Signal<In, T>>,
    /// For each cell: it is forced to some digit.
    pub owned: Vec<Signal<In, Bit>>,
    /// For each cell.
    pub kept: Vec<Signal<Out, T>>,
    rivals: Settled<AnyOf<T>>,
    barred: Settled<AnyOf<T>>,
}

impl<T: Lanes> Survivors<T> {
    pub fn new(segments: &Segments) -> Settled<Self> {
        let (cells, count) = (segments.of_cell.len(), segments.all.len());
        let rivals =
            segments.table(|segment| [&segment.rest_of_line[..], &segment.rest_of_region].concat());
        Settled::from(Self {
            claimed: several(count),
            counted: several(count),
            full: several(count),
            candidates: several(cells),
            forced: several(cells),
            owned: several(cells),
            kept: several(cells),
            rivals: AnyOf::new(count, rivals),
            barred: AnyOf::new(count, segments.of_cell.clone()),
        })
    }
}

impl<T: Lanes> Logic for Survivors<T> {
    crate::hdl::describe!("the candidates that no claim or force rules out.");

    #[hdl_gen]
    fn update(&mut self) {
        for s in 0..self.claimed.len() {
            self.rivals.inputs[s].next = self.claimed[s].val();
            if self.full[s].val() {
                self.barred.inputs[s].next = self.rivals.any[s].val() | !self.counted[s].val();
            } else {
                self.barred.inputs[s].next = self.rivals.any[s].val();
            }
        }
        for c in 0..self.kept.len() {
            self.kept[c].next = self.candidates[c].val() & !self.barred.any[c].val();
            if self.owned[c].val() {
                self.kept[c].next = self.kept[c].val() & self.forced[c].val();
            }
        }
    }
}

impl<T: Lanes> Combinational for Survivors<T> {
    inputs!(claimed, counted, full, candidates, forced, owned);
}
