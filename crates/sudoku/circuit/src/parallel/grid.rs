//! The parallel core's data path: a register for each cell, and the stack.

use blinken_hdl::prelude::*;
use blinken_sudoku::Geometry;
use blinken_sudoku::constraints::{constraints, first_weights, guesses_high};

use super::digits::DigitPicker;
use super::round::Round;
use super::weights::WeightedPicker;
use crate::pick::Picker;
use crate::ports::{CellIndex, Depth};

/// On each clock the cells `shift`, `restore`, `propagate` or hold, in that order of precedence.
///
/// `changed`, `failed` and `any_open` judge the round of the clock before. If it changed nothing,
/// `guess` (with `propagate`) keeps only one digit of the picked cell, while `save` writes the
/// grid with only its other digits to `save_slot`. `restore` loads the slot that `top_slot` named
/// a clock earlier.
#[derive(LogicBlock, Default)]
pub struct Grid<const DIGITS: usize> {
    pub clock: Signal<In, Clock>,
    /// Every cell takes its successor's candidates, and the last takes `shift_in`.
    pub shift: Signal<In, Bit>,
    pub shift_in: Signal<In, Bits<DIGITS>>,
    pub first_cell: Signal<Out, Bits<DIGITS>>,

    pub propagate: Signal<In, Bit>,
    pub guess: Signal<In, Bit>,
    pub changed: Signal<Out, Bit>,
    pub failed: Signal<Out, Bit>,
    pub any_open: Signal<Out, Bit>,

    pub save: Signal<In, Bit>,
    pub save_slot: Signal<In, Depth>,
    pub restore: Signal<In, Bit>,
    pub top_slot: Signal<In, Depth>,

    pub peek_cell: Signal<In, CellIndex>,
    pub peek_mask: Signal<Out, Bits<DIGITS>>,

    cells: Vec<DFF<Bits<DIGITS>>>,
    shrank: Vec<DFF<Bit>>,
    broke: Vec<DFF<Bit>>,
    round: Round<DIGITS>,
    /// A grid that is no variant guesses with these two, and a variant with the next three.
    lowest: Vec<AboveLowestBit<DIGITS>>,
    picker: Optional<Picker<DIGITS>>,
    weighted: Optional<WeightedPicker>,
    digits: Optional<DigitPicker<DIGITS>>,
    restored_choices: Vec<Count<DIGITS>>,
    stack: Ram<Bits<DIGITS>, 9>,
}

impl<const DIGITS: usize> Grid<DIGITS> {
    pub fn new(geometry: &Geometry) -> Self {
        let (cells, constraints) = (geometry.cells(), constraints(geometry));
        let mut grid = Self {
            cells: several(cells),
            shrank: several(cells),
            broke: several(cells),
            round: Round::new(geometry, &constraints),
            stack: Ram::new(cells + 1, cells),
            ..Self::default()
        };
        if geometry.is_variant() {
            let (size, weights) = (geometry.size(), first_weights(&constraints, cells));
            grid.weighted = Some(WeightedPicker::new(&weights)).into();
            grid.digits = Some(DigitPicker::new(size, guesses_high(&constraints, size))).into();
            grid.restored_choices = (0..cells).map(|_| Count::up_to(2)).collect();
        } else {
            grid.lowest = several(cells);
            grid.picker = Some(Picker::new(geometry)).into();
        }
        grid
    }
}

impl<const DIGITS: usize> Logic for Grid<DIGITS> {
    describe!("a register for each cell, the rules around them, and the stack of guesses.");

    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, stack);
        self.stack.write_enable.next = self.save.val();
        self.stack.write_address.next = self.save_slot.val();
        self.stack.read_address.next = self.top_slot.val();
        self.first_cell.next = self.cells[0].q.val();
        for _once in 0..self.picker.count() {
            self.picker.clock.next = self.clock.val();
            self.any_open.next = self.picker.any_open.val();
        }
        for _once in 0..self.weighted.count() {
            self.weighted.clock.next = self.clock.val();
            self.weighted.searching.next = self.propagate.val();
            self.weighted.backtrack.next = self.restore.val();
            self.any_open.next = self.weighted.any_open.val();
        }

        // Each cell registers its own verdict. The wide ORs would not fit in the round's clock.
        self.changed.next = false;
        self.failed.next = false;
        for c in 0..self.cells.len() {
            self.round.candidates[c].next = self.cells[c].q.val();
            for _once in 0..self.picker.count() {
                self.picker.open[c].next = self.round.open[c].val();
                self.picker.wide[c].next = self.round.wide[c].val();
            }
            for _once in 0..self.weighted.count() {
                self.digits.candidates[c].next = self.cells[c].q.val();
                self.restored_choices[c].bits.next = self.stack.read_data[c].val();
                self.weighted.open[c].next = self.round.open[c].val();
                self.weighted.two_way[c].next =
                    !self.round.wide[c].val() | self.digits.has_bilocal[c].val();
                self.weighted.broke[c].next = self.broke[c].q.val();
                self.weighted.restored_open[c].next = self.restored_choices[c].reached.val();
            }
            self.shrank[c].clock.next = self.clock.val();
            self.shrank[c].d.next = self.round.shrinks[c].val();
            self.changed.next = self.changed.val() | self.shrank[c].q.val();
            self.broke[c].clock.next = self.clock.val();
            self.broke[c].d.next = self.round.fails[c].val();
            self.failed.next = self.failed.val() | self.broke[c].q.val();
        }

        for c in 0..self.cells.len() {
            self.cells[c].clock.next = self.clock.val();
            for _once in 0..self.picker.count() {
                self.lowest[c].bits.next = self.cells[c].q.val();
            }
            self.stack.write_data[c].next = self.cells[c].q.val();
            self.cells[c].d.next = self.round.kept[c].val();
            for _once in 0..self.picker.count() {
                if self.guess.val() & self.picker.picked[c].val() {
                    self.stack.write_data[c].next =
                        self.cells[c].q.val() & self.lowest[c].above.val();
                    self.cells[c].d.next = self.round.kept[c].val() & !self.lowest[c].above.val();
                }
            }
            for _once in 0..self.weighted.count() {
                if self.guess.val() & self.weighted.picked[c].val() {
                    self.stack.write_data[c].next =
                        self.cells[c].q.val() & !self.digits.digit[c].val();
                    self.cells[c].d.next = self.digits.digit[c].val();
                }
            }
            if self.restore.val() {
                self.cells[c].d.next = self.stack.read_data[c].val();
            } else if !self.propagate.val() {
                self.cells[c].d.next = self.cells[c].q.val();
            }
        }
        if self.shift.val() {
            for c in 1..self.cells.len() {
                self.cells[c - 1].d.next = self.cells[c].q.val();
            }
            for last in (self.cells.len() - 1)..self.cells.len() {
                self.cells[last].d.next = self.shift_in.val();
            }
        }

        self.peek_mask.next = 0.into();
        for c in 0..self.cells.len() {
            if self.peek_cell.val().index() == c {
                self.peek_mask.next = self.peek_mask.val() | self.cells[c].q.val();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use blinken_hdl::{tick, value_of};

    use super::*;

    fn cells(grid: &Grid<4>) -> Vec<u64> {
        grid.cells.iter().map(|cell| value_of(&cell.q)).collect()
    }

    #[test]
    fn a_guess_keeps_the_lowest_digit_and_the_stack_gives_back_the_others() {
        let mut grid = Grid::<4>::new(&Geometry::classic(4).unwrap());
        let with_cell_5 = |mask| (0..16).map(move |cell| if cell == 5 { mask } else { 0b1111 });
        grid.shift.next = true;
        for mask in with_cell_5(0b0110) {
            grid.shift_in.next = mask.into();
            tick!(grid);
        }
        (grid.shift.next, grid.propagate.next) = (false, true);
        tick!(grid);
        assert!(grid.any_open.val() && !grid.changed.val() && !grid.failed.val());

        (grid.guess.next, grid.save.next, grid.save_slot.next) = (true, true, 1.into());
        tick!(grid);
        assert!(cells(&grid).into_iter().eq(with_cell_5(0b0010)));

        (grid.guess.next, grid.save.next, grid.top_slot.next) = (false, false, 1.into());
        tick!(grid);
        assert!(grid.changed.val());
        grid.restore.next = true;
        tick!(grid);
        assert!(cells(&grid).into_iter().eq(with_cell_5(0b0100)));
    }
}
