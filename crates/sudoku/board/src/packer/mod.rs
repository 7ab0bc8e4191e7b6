//! From the solver's result stream to packed replies.
//!
//! ```text
//!         +-> counts -------------+
//! result -+           +-----------+-> bit writer -> bytes
//!         +-> ranker -+-> census -+
//! ```

mod bit_writer;
mod census;
mod counts;
mod ranker;
mod skid_buffer;

use bit_writer::BitWriter;
use blinken_hdl::prelude::*;
use blinken_sudoku::{CoreKind, SudokuDesign};
use blinken_sudoku_circuit::{JobNumber, Results};
use census::CensusFields;
use counts::Counts;
use ranker::Ranker;
use skid_buffer::SkidBuffer;

use super::protocol::largest_number;

/// The part of the result that the writer is given.
#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
enum Part {
    Head,
    Solution,
    Census,
    CensusEnd,
    Padding,
}

/// Packs the counts while the first beats wait, and then a solution at a cell a clock.
///
/// `result.ready` comes from a register. `answered` is high for one clock after each result.
#[derive(LogicBlock, Default)]
pub struct Packer<const DIGITS: usize> {
    pub clock: Signal<In, Clock>,
    pub reset: Signal<In, Bit>,
    pub result: Results<In, DIGITS>,
    pub job: Signal<In, JobNumber>,
    pub twice: Signal<In, Bits<DIGITS>>,
    pub bytes: Stream<Out, 8>,
    pub answered: Signal<Out, Bit>,
    /// The first count of the latest result was not zero.
    pub solved: Signal<Out, Bit>,
    counts: Counts,
    ranker: Ranker<DIGITS>,
    census: Optional<CensusFields<DIGITS>>,
    writer: BitWriter,
    /// At a ring's clock, `bytes.ready` comes too late to stop the whole pipeline.
    skid: Optional<SkidBuffer<8>>,
    part: DFF<Part>,
    is_near: DFF<Bit>,
    done: DFF<Bit>,
    writing: Signal<Local, Bit>,
}

impl<const DIGITS: usize> Packer<DIGITS> {
    /// Only rings are fast enough to repay the logic for the last few clocks.
    pub fn new(design: &SudokuDesign) -> Self {
        let (size, is_fast) = (design.geometry.size(), design.core == CoreKind::Ring);
        Self {
            counts: Counts::new(largest_number(DIGITS), is_fast),
            ranker: Ranker::new(size),
            census: design.has_census.then(|| CensusFields::new(size)).into(),
            skid: is_fast.then(SkidBuffer::default).into(),
            ..Self::default()
        }
    }
}

impl<const DIGITS: usize> Logic for Packer<DIGITS> {
    describe!("turns the solver's result stream into packed replies.");

    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, counts, ranker, writer, done);
        dff_setup!(self, clock, part, is_near);
        self.writer.reset.next = self.reset.val();
        self.writing.next = self.writer.fields.ready.val();
        self.answered.next = self.done.q.val();
        self.solved.next = self.counts.found.val();

        self.counts.reset.next = self.reset.val();
        self.counts.offered.next = self.result.valid.val();
        self.counts.left.next =
            self.result.valid.val() & self.ranker.taken.ready.val() & self.result.last.val();
        self.counts.gave_up.next = self.result.gave_up.val();
        self.counts.numbers[0].next = self.result.solutions.val();
        self.counts.numbers[1].next = self.result.cycles.val();
        self.counts.numbers[2].next = self.result.guesses.val();
        self.counts.is_near.next = self.job.val().get_bit(1);
        self.counts.fields.ready.next = (self.part.q.val() == Part::Head) & self.writing.val();

        self.ranker.reset.next = self.reset.val();
        self.ranker.taken.valid.next = self.result.valid.val();
        self.ranker.taken.last.next = self.result.last.val();
        self.ranker.taken.mask.next = self.result.mask.val();
        self.ranker.taken.twice.next = self.twice.val();
        self.result.ready.next = self.ranker.taken.ready.val();
        self.ranker.sent.ready.next = (self.part.q.val() == Part::Solution) & self.writing.val();

        self.writer.fields.valid.next = false;
        self.writer.fields.data.next = 0.into();
        self.writer.fields.length_less_one.next = 0.into();
        self.writer.pads.next = self.part.q.val() == Part::Padding;
        self.done.d.next = false;
        match self.part.q.val() {
            Part::Head => {
                self.writer.fields.valid.next = self.counts.fields.valid.val();
                self.writer.fields.data.next = self.counts.fields.data.val();
                self.writer.fields.length_less_one.next = self.counts.fields.length_less_one.val();
                self.is_near.d.next = self.job.val().get_bit(1);
                if self.writing.val() & self.counts.last.val() {
                    self.part.d.next = Part::Solution;
                    if self.job.val().any() {
                        self.part.d.next = Part::Census;
                    }
                }
            }
            Part::Solution => {
                // A 0 for each digit that is passed over, and then a 1.
                self.writer.fields.valid.next =
                    self.ranker.sent.valid.val() & self.counts.found.val();
                self.writer.fields.data.next = bits::<16>(1) << 15;
                self.writer.fields.length_less_one.next = self.ranker.rank.val();
                if self.writing.val() & self.ranker.sent.valid.val() & self.ranker.sent.last.val() {
                    self.part.d.next = Part::Padding;
                }
            }
            Part::Padding => {
                self.done.d.next = self.writing.val();
                if self.writing.val() {
                    self.part.d.next = Part::Head;
                }
            }
            _ => {}
        }

        for _once in 0..self.census.count() {
            self.census.clock.next = self.clock.val();
            self.census.reset.next = self.reset.val();
            self.census.is_near.next = self.is_near.q.val();
            self.census.cells.valid.next =
                (self.part.q.val() == Part::Census) & self.ranker.sent.valid.val();
            self.census.cells.last.next = self.ranker.sent.last.val();
            self.census.cells.mask.next = self.ranker.sent.mask.val();
            self.census.cells.twice.next = self.ranker.sent.twice.val();
            self.census.fields.ready.next = self.writing.val();
            if (self.part.q.val() == Part::Census) | (self.part.q.val() == Part::CensusEnd) {
                self.writer.fields.valid.next = self.census.fields.valid.val();
                self.writer.fields.data.next = self.census.fields.data.val();
                self.writer.fields.length_less_one.next = self.census.fields.length_less_one.val();
            }
            if (self.part.q.val() == Part::Census) & self.census.cells.ready.val() {
                self.ranker.sent.ready.next = true;
                if self.ranker.sent.valid.val() & self.ranker.sent.last.val() {
                    self.part.d.next = Part::CensusEnd;
                }
            }
            // With no digit on offer, the field is the 0 that ends a list.
            if (self.part.q.val() == Part::CensusEnd) & !self.census.fields.valid.val() {
                self.writer.fields.valid.next = self.is_near.q.val();
                if self.writing.val() {
                    self.part.d.next = Part::Padding;
                }
            }
        }

        self.bytes.valid.next = self.writer.bytes.valid.val();
        self.bytes.data.next = self.writer.bytes.data.val();
        self.writer.bytes.ready.next = self.bytes.ready.val();
        for _once in 0..self.skid.count() {
            self.skid.clock.next = self.clock.val();
            self.skid.reset.next = self.reset.val();
            self.skid.taken.valid.next = self.writer.bytes.valid.val();
            self.skid.taken.data.next = self.writer.bytes.data.val();
            self.writer.bytes.ready.next = self.skid.taken.ready.val();
            self.bytes.valid.next = self.skid.sent.valid.val();
            self.bytes.data.next = self.skid.sent.data.val();
            self.skid.sent.ready.next = self.bytes.ready.val();
        }
        if self.reset.val() {
            self.part.d.next = Part::Head;
        }
    }
}
