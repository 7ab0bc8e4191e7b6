//! The ring's guess on a grid that has no bands: the lowest digit of a cell.

mod pick;

use blinken_hdl::prelude::*;
use blinken_sudoku::Geometry;
use pick::StagedPicker;

/// Picks a cell of `candidates_0`. On `guess_4`, the first branch keeps that cell's lowest digit and
/// the other branch its other digits. [`super::grids::Grids`] describes the outputs of stage 5.
#[derive(LogicBlock, Default)]
pub struct CellGuess<const DIGITS: usize> {
    pub clock: Signal<In, Clock>,
    pub candidates_0: Vec<Signal<In, Bits<DIGITS>>>,
    /// The cell had two or more candidates.
    pub open_1: Vec<Signal<In, Bit>>,
    pub any_open_4: Signal<Out, Bit>,
    pub guess_4: Signal<In, Bit>,
    pub grid_5: Vec<Signal<In, Bits<DIGITS>>>,
    pub restore_5: Signal<In, Bit>,
    pub replaced_5: Vec<Signal<Out, Bits<DIGITS>>>,
    pub other_branch_5: Vec<Signal<Out, Bits<DIGITS>>>,

    choices: Vec<Count<DIGITS>>,
    is_wide_1: Vec<DFF<Bit>>,
    picker: StagedPicker<DIGITS>,
    guessed_5: Vec<DFF<Bit>>,
    lowest: Vec<AboveLowestBit<DIGITS>>,
    all_digits: Constant<Bits<DIGITS>>,
}

impl<const DIGITS: usize> CellGuess<DIGITS> {
    pub fn new(geometry: &Geometry) -> Self {
        let cells = geometry.cells();
        Self {
            candidates_0: several(cells),
            open_1: several(cells),
            grid_5: several(cells),
            replaced_5: several(cells),
            other_branch_5: several(cells),
            choices: (0..cells).map(|_| Count::up_to(3)).collect(),
            is_wide_1: several(cells),
            picker: StagedPicker::new(geometry),
            guessed_5: several(cells),
            lowest: several(cells),
            all_digits: Constant::new(Bits::mask()),
            ..Self::default()
        }
    }
}

impl<const DIGITS: usize> Logic for CellGuess<DIGITS> {
    describe!("shares the digits of one cell out between two branches.");

    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, picker);
        self.any_open_4.next = self.picker.any_open_4.val();
        for c in 0..self.grid_5.len() {
            self.is_wide_1[c].clock.next = self.clock.val();
            self.guessed_5[c].clock.next = self.clock.val();

            self.choices[c].bits.next = self.candidates_0[c].val();
            self.is_wide_1[c].d.next = self.choices[c].reached.val();
            self.picker.open_1[c].next = self.open_1[c].val();
            self.picker.wide_1[c].next = self.is_wide_1[c].q.val();
            self.guessed_5[c].d.next = self.guess_4.val() & self.picker.picked_4[c].val();

            self.lowest[c].bits.next = self.grid_5[c].val();
            self.replaced_5[c].next = 0.into();
            self.other_branch_5[c].next = self.grid_5[c].val();
            if self.guessed_5[c].q.val() {
                self.replaced_5[c].next = self.lowest[c].above.val();
                self.other_branch_5[c].next = self.grid_5[c].val() & self.lowest[c].above.val();
            }
            if self.restore_5.val() {
                self.replaced_5[c].next = self.all_digits.val();
            }
        }
    }
}
