//! A Sudoku solver as a Wishbone peripheral.

use anyhow::Result;
use blinken_hdl::prelude::*;
use blinken_hdl::to_verilog;
use blinken_hdl::widgets::{WISHBONE_HEADER, Wishbone, WishboneSlave};
use blinken_sudoku::SudokuDesign;

use super::ports::{CellIndex, Counter};
use super::{SudokuSolver, with_digits};

/// The design as Verilog-2005, with top module `name`.
pub fn wishbone_verilog(design: &SudokuDesign, name: &str) -> Result<String> {
    let (size, cells) = (design.geometry.size(), design.geometry.cells());
    let modules = with_digits!(size, DIGITS => {
        to_verilog(&mut SudokuWishbone::<DIGITS>::new(design), name)?
    });
    Ok(format!(
        "\
// {name}: {design}, as a Wishbone peripheral
{WISHBONE_HEADER}\
// 0x010  both   LIMIT         stop at this many solutions; 2 after a reset, 0 for no limit
// 0x018  both   MAX_CYCLES    give up after this many cycles, which sets FAILED; 0 for never
// 0x020  read   SOLUTIONS
// 0x028  read   CYCLES
// 0x030  read   GUESSES       each of these five has 48 bits, in two words with the low one first
// 0x400  write  PUZZLE        {cells} words, row by row: [15:0] the digit, or 0 for an empty cell;
//                             [31:16] digits to rule out, from bit 16 for 1. Above {size} sets INVALID
// 0x800  read   SOLUTION      {cells} words: the first solution's digits, or 0 if there is none

{modules}"
    ))
}

/// Keeps a puzzle as masks and its solution as digits, each in a block RAM.
#[derive(LogicBlock, Default)]
struct SudokuWishbone<const DIGITS: usize> {
    pub wb: Wishbone<In>,
    pub irq: Signal<Out, Bit>,
    slave: WishboneSlave,
    solver: SudokuSolver<DIGITS>,
    /// A cell's candidates, and above them whether its digit was too large.
    puzzle: Ram<Bits<17>, 8>,
    solution: Ram<Bits<5>, 8>,
    /// With bit 1 inverted, so that it is 2 at power-up.
    limit: DFF<Counter>,
    max_cycles: DFF<Counter>,
    solutions: DFF<Counter>,
    cycles: DFF<Counter>,
    guesses: DFF<Counter>,
    gave_up: DFF<Bit>,
    invalid: DFF<Bit>,
    /// The one that goes to the solver next, or comes from it.
    cell: DFF<CellIndex>,
    feeding: DFF<Bit>,
    /// `puzzle` has had its clock to read that cell.
    fetched: DFF<Bit>,
    ending: DFF<Bit>,
    last_cell: Constant<CellIndex>,
    all_digits: Constant<Bits<16>>,
    digits: Vec<Constant<Bits<5>>>,
    clock: Signal<Local, Clock>,
    region: Signal<Local, Bits<2>>,
    place: Signal<Local, CellIndex>,
    given: Signal<Local, Bits<16>>,
    allowed: Signal<Local, Bits<16>>,
    /// The pair of words that the address is in, before and after a write.
    pair: Signal<Local, Counter>,
    written: Signal<Local, Counter>,
}

impl<const DIGITS: usize> SudokuWishbone<DIGITS> {
    fn new(design: &SudokuDesign) -> Self {
        let (size, cells) = (design.geometry.size(), design.geometry.cells());
        Self {
            slave: WishboneSlave::new(*b"SU", size as u8),
            solver: SudokuSolver::new(design),
            puzzle: Ram::new(cells, 1),
            solution: Ram::new(cells, 1),
            last_cell: constant(cells - 1),
            all_digits: constant((1_u32 << size) - 1),
            digits: (1..=size).map(constant).collect(),
            ..Self::default()
        }
    }
}

impl<const DIGITS: usize> Logic for SudokuWishbone<DIGITS> {
    describe!("a Sudoku solver behind a register map.");

    #[hdl_gen]
    fn update(&mut self) {
        self.clock.next = self.wb.clk_i.val();
        dff_setup!(self, clock, limit, max_cycles, solutions, cycles, guesses);
        dff_setup!(
            self, clock, gave_up, invalid, cell, feeding, fetched, ending
        );
        clock!(self, clock, solver, puzzle, solution);
        Wishbone::<In>::link(&mut self.wb, &mut self.slave.wb);
        self.irq.next = self.slave.irq.val();
        self.slave.failed.next = self.gave_up.q.val();
        self.slave.invalid.next = self.invalid.q.val();
        self.solver.reset.next = self.wb.rst_i.val();
        self.solver.cancel.next = self.slave.cancel.val();
        self.solver.pause.next = false;
        self.solver.watch.peek_cell.next = 0.into();

        // The bus's side.
        self.region.next = self.wb.adr_i.val().get_bits::<2>(8);
        self.place.next = self.wb.adr_i.val().get_bits::<8>(0);
        self.pair.next = 0.into();
        if self.wb.adr_i.val().get_bits::<9>(1) == 2 {
            self.pair.next = self.limit.q.val() ^ 2;
        } else if self.wb.adr_i.val().get_bits::<9>(1) == 3 {
            self.pair.next = self.max_cycles.q.val();
        } else if self.slave.has_result.val() {
            if self.wb.adr_i.val().get_bits::<9>(1) == 4 {
                self.pair.next = self.solutions.q.val();
            } else if self.wb.adr_i.val().get_bits::<9>(1) == 5 {
                self.pair.next = self.cycles.q.val();
            } else if self.wb.adr_i.val().get_bits::<9>(1) == 6 {
                self.pair.next = self.guesses.q.val();
            }
        }
        if self.wb.adr_i.val().get_bit(0) {
            self.slave.word.next = bit_cast::<32, 16>(self.pair.val().get_bits::<16>(32));
            self.written.next = (bit_cast::<48, 16>(self.wb.dat_i.val().get_bits::<16>(0)) << 32)
                | bit_cast::<48, 32>(self.pair.val().get_bits::<32>(0));
        } else {
            self.slave.word.next = self.pair.val().get_bits::<32>(0);
            self.written.next = (bit_cast::<48, 16>(self.pair.val().get_bits::<16>(32)) << 32)
                | bit_cast::<48, 32>(self.wb.dat_i.val());
        }
        if self.slave.writing.val() & (self.wb.adr_i.val().get_bits::<9>(1) == 2) {
            self.limit.d.next = self.written.val() ^ 2;
        }
        if self.slave.writing.val() & (self.wb.adr_i.val().get_bits::<9>(1) == 3) {
            self.max_cycles.d.next = self.written.val();
        }
        self.solution.read_address.next = self.place.val();
        if (self.region.val() == 2)
            & (self.place.val() <= self.last_cell.val())
            & self.slave.has_result.val()
        {
            self.slave.word.next = bit_cast::<32, 5>(self.solution.read_data[0].val());
        }

        self.given.next = self.wb.dat_i.val().get_bits::<16>(0);
        self.allowed.next = self.all_digits.val();
        if self.given.val().any() {
            self.allowed.next = 0.into();
            for i in 0..self.digits.len() {
                if (self.given.val() < 32)
                    & (self.given.val().get_bits::<5>(0) == self.digits[i].val())
                {
                    self.allowed.next = self.allowed.val().replace_bit(i, true);
                }
            }
        }
        self.puzzle.write_enable.next = self.slave.writing.val()
            & (self.region.val() == 1)
            & (self.place.val() <= self.last_cell.val());
        self.puzzle.write_address.next = self.place.val();
        self.puzzle.write_data[0].next =
            bit_cast::<17, 16>(self.allowed.val() & !self.wb.dat_i.val().get_bits::<16>(16))
                .replace_bit(16, !self.allowed.val().any());

        // The solver's side.
        self.puzzle.read_address.next = self.cell.q.val();
        self.solver.puzzle.valid.next = self.fetched.q.val();
        self.solver.puzzle.mask.next = 0.into();
        self.solver.puzzle.limit.next = self.limit.q.val() ^ 2;
        self.solver.puzzle.max_cycles.next = self.max_cycles.q.val();
        self.fetched.d.next = self.feeding.q.val();
        if self.fetched.q.val() {
            self.solver.puzzle.mask.next = self.puzzle.read_data[0].val().get_bits::<DIGITS>(0);
            if self.solver.puzzle.ready.val() {
                self.fetched.d.next = false;
                self.invalid.d.next =
                    self.invalid.q.val() | self.puzzle.read_data[0].val().get_bit(16);
                self.cell.d.next = self.cell.q.val() + 1;
                if self.cell.q.val() == self.last_cell.val() {
                    self.cell.d.next = 0.into();
                    self.feeding.d.next = false;
                }
            }
        }

        self.solver.result.ready.next = true;
        self.solution.write_enable.next = self.solver.result.valid.val();
        self.solution.write_address.next = self.cell.q.val();
        self.solution.write_data[0].next = 0.into();
        for i in 0..self.digits.len() {
            if self.solver.result.mask.val().get_bit(i) {
                self.solution.write_data[0].next = self.digits[i].val();
            }
        }
        if self.solver.result.valid.val() {
            self.cell.d.next = self.cell.q.val() + 1;
            self.solutions.d.next = self.solver.result.solutions.val();
            self.cycles.d.next = self.solver.result.cycles.val();
            self.guesses.d.next = self.solver.result.guesses.val();
            self.gave_up.d.next = self.solver.result.gave_up.val();
        }
        // A clock late, so that no read of the solution meets its last write.
        self.slave.finishing.next = self.ending.q.val();
        self.ending.d.next = self.solver.result.valid.val() & self.solver.result.last.val();

        if self.slave.starting.val() {
            self.cell.d.next = 0.into();
            self.feeding.d.next = true;
            self.invalid.d.next = false;
        }
        if self.wb.rst_i.val() {
            self.limit.d.next = 0.into();
            self.max_cycles.d.next = 0.into();
            self.feeding.d.next = false;
            self.fetched.d.next = false;
            self.ending.d.next = false;
        }
    }
}
