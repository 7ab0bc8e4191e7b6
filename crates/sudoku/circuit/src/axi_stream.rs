//! A Sudoku solver behind AXI4-Stream.

use anyhow::Result;
use blinken_hdl::prelude::*;
use blinken_hdl::to_verilog;
use blinken_hdl::widgets::{AXI_STREAM_HEADER, Axis};
use blinken_sudoku::SudokuDesign;

use super::{SudokuSolver, with_digits};

/// The design as Verilog-2005, with top module `name`.
pub fn axi_stream_verilog(design: &SudokuDesign, name: &str) -> Result<String> {
    let (size, cells) = (design.geometry.size(), design.geometry.cells());
    let modules = with_digits!(size, DIGITS => {
        to_verilog(&mut SudokuAxiStream::<DIGITS>::new(design), name)?
    });
    Ok(format!(
        "\
// {name}: {design}, behind AXI4-Stream
{AXI_STREAM_HEADER}//
// Puzzles: a packet of {cells} beats each, row by row
// in          s_axis_tvalid
// out         s_axis_tready
// in  [15:0]  s_axis_tdata    the cell's candidates, bit 0 for digit 1; all set for an empty cell
// in          s_axis_tlast
// in  [95:0]  s_axis_tuser    [47:0] stop at this many solutions, [95:48] give up after this many
//                             cycles; 0 for no limit; read with the last beat
// out         misframed       a packet had another length, and got no solution; high until reset
//
// Results: a packet of {cells} beats for each puzzle, in their order
// out         m_axis_tvalid
// in          m_axis_tready
// out [15:0]  m_axis_tdata    the first solution's digit, one-hot; 0 if there is no solution
// out         m_axis_tlast
// out [144:0] m_axis_tuser    [47:0] solutions, [95:48] cycles, [143:96] guesses, [144] gave up

{modules}"
    ))
}

/// Answers each packet on `s_axis` with one on `m_axis`, and adds no clock to the solver's own.
///
/// The solver counts cells and knows no `tlast`. So a short packet is filled up, a long one is cut,
/// and either gets a cell with no candidate: it has no solution, and the next packet is read right.
#[derive(LogicBlock, Default)]
struct SudokuAxiStream<const DIGITS: usize> {
    pub aclk: Signal<In, Clock>,
    pub aresetn: Signal<In, Bit>,
    pub s_axis: Axis<In, 16>,
    pub s_axis_tuser: Signal<In, Bits<96>>,
    pub misframed: Signal<Out, Bit>,
    pub m_axis: Axis<Out, 16>,
    pub m_axis_tuser: Signal<Out, Bits<145>>,
    solver: SudokuSolver<DIGITS>,
    cells_taken: DFF<Bits<8>>,
    filling: DFF<Bit>,
    cutting: DFF<Bit>,
    was_misframed: DFF<Bit>,
    last_cell: Constant<Bits<8>>,
    is_last: Signal<Local, Bit>,
    is_spoilt: Signal<Local, Bit>,
    offering: Signal<Local, Bit>,
}

impl<const DIGITS: usize> SudokuAxiStream<DIGITS> {
    fn new(design: &SudokuDesign) -> Self {
        Self {
            solver: SudokuSolver::new(design),
            last_cell: constant(design.geometry.cells() - 1),
            ..Self::default()
        }
    }
}

impl<const DIGITS: usize> Logic for SudokuAxiStream<DIGITS> {
    describe!("a Sudoku solver that answers each AXI4-Stream packet with one.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, aclk, cells_taken, filling, cutting, was_misframed);
        self.solver.clock.next = self.aclk.val();
        self.solver.reset.next = !self.aresetn.val();
        self.solver.cancel.next = false;
        self.solver.pause.next = false;
        self.solver.watch.peek_cell.next = 0.into();

        self.is_last.next = self.cells_taken.q.val() == self.last_cell.val();
        self.is_spoilt.next = self.filling.q.val() | (self.s_axis.tlast.val() ^ self.is_last.val());
        self.offering.next =
            self.filling.q.val() | (self.s_axis.tvalid.val() & !self.cutting.q.val());
        self.s_axis.tready.next =
            self.cutting.q.val() | (self.solver.puzzle.ready.val() & !self.filling.q.val());
        self.solver.puzzle.valid.next = self.offering.val();
        if self.is_spoilt.val() {
            self.solver.puzzle.mask.next = 0.into();
            self.solver.puzzle.limit.next = 0.into();
            self.solver.puzzle.max_cycles.next = 0.into();
        } else {
            self.solver.puzzle.mask.next = self.s_axis.tdata.val().get_bits::<DIGITS>(0);
            self.solver.puzzle.limit.next = self.s_axis_tuser.val().get_bits::<48>(0);
            self.solver.puzzle.max_cycles.next = self.s_axis_tuser.val().get_bits::<48>(48);
        }

        if self.s_axis.tvalid.val() & self.s_axis.tlast.val() {
            self.cutting.d.next = false;
        }
        if self.offering.val() & self.solver.puzzle.ready.val() {
            self.cells_taken.d.next = self.cells_taken.q.val() + 1;
            self.filling.d.next = self.is_spoilt.val() & !self.is_last.val();
            self.was_misframed.d.next = self.was_misframed.q.val() | self.is_spoilt.val();
            if self.is_last.val() {
                self.cells_taken.d.next = 0.into();
                self.cutting.d.next = self.is_spoilt.val() & !self.filling.q.val();
            }
        }
        if !self.aresetn.val() {
            self.cells_taken.d.next = 0.into();
            self.filling.d.next = false;
            self.cutting.d.next = false;
            self.was_misframed.d.next = false;
        }
        self.misframed.next = self.was_misframed.q.val();

        self.solver.result.ready.next = self.m_axis.tready.val();
        self.m_axis.tvalid.next = self.solver.result.valid.val() & self.aresetn.val();
        self.m_axis.tdata.next = bit_cast::<16, DIGITS>(self.solver.result.mask.val());
        self.m_axis.tlast.next = self.solver.result.last.val();
        self.m_axis_tuser.next = (bit_cast::<145, 48>(self.solver.result.solutions.val())
            | (bit_cast::<145, 48>(self.solver.result.cycles.val()) << 48)
            | (bit_cast::<145, 48>(self.solver.result.guesses.val()) << 96))
            .replace_bit(144, self.solver.result.gave_up.val());
    }
}
