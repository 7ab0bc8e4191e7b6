//! The ring's data path: six grids, each a stage behind the last.

use blinken_hdl::prelude::*;
use blinken_sudoku::{Bands, Geometry, Segments};

use super::band_guess::BandGuess;
use super::cell_guess::CellGuess;
use super::round::StagedRound;

/// Each grid goes through a round in stages 0 to 3, is judged in stage 4, and in stage 5 becomes
/// the grid of its next lap.
///
/// That is the same grid, unless `guess_4` makes it the first of two branches, or `restore_5`
/// replaces it by the *spare* grid: `puzzle_4` if `use_puzzle_4`, and `top_4` if `use_top_4`. After a
/// guess, `other_branch_5` is the second branch.
///
/// With a guess both of those must be low, so that the spare grid is empty. A guess then replaces some
/// candidates by the spare grid's, as a restore replaces all, and one LUT for each serves both.
#[derive(LogicBlock, Default)]
pub struct Grids<const DIGITS: usize> {
    pub clock: Signal<In, Clock>,
    pub grid_0: Vec<Signal<Out, Bits<DIGITS>>>,
    pub changed_4: Signal<Out, Bit>,
    pub failed_4: Signal<Out, Bit>,
    pub any_open_4: Signal<Out, Bit>,
    pub guess_4: Signal<In, Bit>,
    pub use_puzzle_4: Signal<In, Bit>,
    pub puzzle_4: Vec<Signal<In, Bits<DIGITS>>>,
    pub use_top_4: Signal<In, Bit>,
    pub top_4: Vec<Signal<In, Bits<DIGITS>>>,
    pub restore_5: Signal<In, Bit>,
    pub grid_5: Vec<Signal<Out, Bits<DIGITS>>>,
    pub other_branch_5: Vec<Signal<Out, Bits<DIGITS>>>,

    cells_0: Vec<DFF<Bits<DIGITS>>>,
    round: StagedRound<DIGITS>,
    /// A ring has one of the two. Its pick is of the grid before the round, and is used only if that
    /// changes nothing.
    band_guess: Optional<BandGuess<DIGITS>>,
    cell_guess: Optional<CellGuess<DIGITS>>,
    cells_4: Vec<DFF<Bits<DIGITS>>>,
    cells_5: Vec<DFF<Bits<DIGITS>>>,
    /// Block RAM is slow to give its word, so one multiplexer is all that may follow it.
    spare_5: Vec<DFF<Bits<DIGITS>>>,
    from_puzzle: Signal<Local, Bits<DIGITS>>,
    from_top: Signal<Local, Bits<DIGITS>>,
    replaced: Vec<Signal<Local, Bits<DIGITS>>>,
}

impl<const DIGITS: usize> Grids<DIGITS> {
    pub fn new(geometry: &Geometry) -> Self {
        let (cells, bands) = (geometry.cells(), Bands::of(geometry));
        Self {
            grid_0: several(cells),
            puzzle_4: several(cells),
            top_4: several(cells),
            grid_5: several(cells),
            other_branch_5: several(cells),
            cells_0: several(cells),
            round: StagedRound::new(&Segments::of(geometry)),
            cell_guess: bands.is_none().then(|| CellGuess::new(geometry)).into(),
            band_guess: bands.map(|bands| BandGuess::new(geometry, &bands)).into(),
            cells_4: several(cells),
            cells_5: several(cells),
            spare_5: several(cells),
            replaced: several(cells),
            ..Self::default()
        }
    }
}

impl<const DIGITS: usize> Logic for Grids<DIGITS> {
    describe!("six grids circling through the rules, the pick, and the guess or backtrack.");

    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, round);
        self.changed_4.next = self.round.changed_4.val();
        self.failed_4.next = self.round.failed_4.val();
        for _once in 0..self.band_guess.count() {
            self.band_guess.clock.next = self.clock.val();
            self.any_open_4.next = self.band_guess.any_open_4.val();
            self.band_guess.guess_4.next = self.guess_4.val();
            self.band_guess.restore_5.next = self.restore_5.val();
            for c in 0..self.cells_0.len() {
                self.band_guess.candidates_0[c].next = self.cells_0[c].q.val();
                self.band_guess.kept_3[c].next = self.round.kept_3[c].val();
                self.band_guess.grid_5[c].next = self.cells_5[c].q.val();
                self.replaced[c].next = self.band_guess.replaced_5[c].val();
                self.other_branch_5[c].next = self.band_guess.other_branch_5[c].val();
            }
        }
        for _once in 0..self.cell_guess.count() {
            self.cell_guess.clock.next = self.clock.val();
            self.any_open_4.next = self.cell_guess.any_open_4.val();
            self.cell_guess.guess_4.next = self.guess_4.val();
            self.cell_guess.restore_5.next = self.restore_5.val();
            for c in 0..self.cells_0.len() {
                self.cell_guess.candidates_0[c].next = self.cells_0[c].q.val();
                self.cell_guess.open_1[c].next = self.round.open_1[c].val();
                self.cell_guess.grid_5[c].next = self.cells_5[c].q.val();
                self.replaced[c].next = self.cell_guess.replaced_5[c].val();
                self.other_branch_5[c].next = self.cell_guess.other_branch_5[c].val();
            }
        }

        for c in 0..self.cells_0.len() {
            self.cells_0[c].clock.next = self.clock.val();
            self.cells_4[c].clock.next = self.clock.val();
            self.cells_5[c].clock.next = self.clock.val();
            self.spare_5[c].clock.next = self.clock.val();

            self.grid_0[c].next = self.cells_0[c].q.val();
            self.round.candidates_0[c].next = self.cells_0[c].q.val();
            self.cells_4[c].d.next = self.round.kept_3[c].val();

            self.cells_5[c].d.next = self.cells_4[c].q.val();
            self.from_puzzle.next = 0.into();
            if self.use_puzzle_4.val() {
                self.from_puzzle.next = self.puzzle_4[c].val();
            }
            self.from_top.next = 0.into();
            if self.use_top_4.val() {
                self.from_top.next = self.top_4[c].val();
            }
            self.spare_5[c].d.next = self.from_puzzle.val() | self.from_top.val();

            self.grid_5[c].next = self.cells_5[c].q.val();
            self.cells_0[c].d.next = (self.cells_5[c].q.val() & !self.replaced[c].val())
                | (self.spare_5[c].q.val() & self.replaced[c].val());
        }
    }
}
