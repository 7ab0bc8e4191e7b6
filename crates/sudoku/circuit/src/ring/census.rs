//! Which digits each cell has had in a search's solutions so far: never, once, or more often.

use blinken_hdl::prelude::*;
use blinken_sudoku::pins::RING_SLOTS;

/// One cell's census for each slot, travelling with it.
///
/// `next_seen_5` has the digit of a `solution_5` already. `adds_2` says that `candidates_0` had
/// a digit that is not yet `twice`.
#[derive(LogicBlock, Default)]
pub struct CellCensus<const DIGITS: usize> {
    pub clock: Signal<In, Clock>,
    pub candidates_0: Signal<In, Bits<DIGITS>>,
    pub adds_2: Signal<Out, Bit>,
    pub clear_5: Signal<In, Bit>,
    pub solution_5: Signal<In, Bit>,
    pub digit_5: Signal<In, Bits<DIGITS>>,
    pub next_seen_5: Signal<Out, Bits<DIGITS>>,
    pub twice_5: Signal<Out, Bits<DIGITS>>,
    seen: Vec<DFF<Bits<DIGITS>>>,
    twice: Vec<DFF<Bits<DIGITS>>>,
    would_add_1: DFF<Bit>,
    /// A spare clock, for the wire to where all cells meet.
    would_add_2: DFF<Bit>,
    found: Signal<Local, Bits<DIGITS>>,
}

impl<const DIGITS: usize> CellCensus<DIGITS> {
    pub fn new() -> Self {
        Self {
            seen: several(RING_SLOTS),
            twice: several(RING_SLOTS),
            ..Self::default()
        }
    }
}

impl<const DIGITS: usize> Logic for CellCensus<DIGITS> {
    describe!("the digits that one cell has had once and twice, for each slot.");

    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, would_add_1, would_add_2);
        for k in 0..self.seen.len() {
            self.seen[k].clock.next = self.clock.val();
            self.twice[k].clock.next = self.clock.val();
        }
        for k in 1..self.seen.len() {
            self.seen[k].d.next = self.seen[k - 1].q.val();
            self.twice[k].d.next = self.twice[k - 1].q.val();
        }
        self.would_add_1.d.next = (self.candidates_0.val() & !self.twice[0].q.val()).any();
        self.would_add_2.d.next = self.would_add_1.q.val();
        self.adds_2.next = self.would_add_2.q.val();

        self.found.next = 0.into();
        if self.solution_5.val() {
            self.found.next = self.digit_5.val();
        }
        self.next_seen_5.next = self.seen[5].q.val() | self.found.val();
        self.twice_5.next = self.twice[5].q.val();
        self.seen[0].d.next = self.next_seen_5.val();
        self.twice[0].d.next = self.twice[5].q.val() | (self.seen[5].q.val() & self.found.val());
        if self.clear_5.val() {
            self.seen[0].d.next = 0.into();
            self.twice[0].d.next = 0.into();
        }
    }
}

/// Which slots are taking a census, and when each hands it over.
///
/// The census of a puzzle that came with `asked` high, while none `waits`, is `pending` from `take_4`
/// until `capture_4` gives it to the output buffer. `prune_4` says that every candidate has been seen
/// twice: no solution in that branch could change the census, so it ends like a contradiction. That
/// skips nine solutions in ten near a hard puzzle, and lets the search finish on an empty grid.
#[derive(LogicBlock, Default)]
pub struct CensusControl {
    pub clock: Signal<In, Clock>,
    pub asked: Signal<In, Bit>,
    pub waits: Signal<In, Bit>,
    pub take_4: Signal<In, Bit>,
    pub clear_5: Signal<Out, Bit>,
    pub any_adds_2: Signal<In, Bit>,
    pub prune_4: Signal<Out, Bit>,
    pub pending_2: Signal<Out, Bit>,
    pub pending_3: Signal<Out, Bit>,
    pub ended_4: Signal<In, Bit>,
    pub output_busy: Signal<In, Bit>,
    pub capture_4: Signal<Out, Bit>,

    held_asked: DFF<Bit>,
    pending: Vec<DFF<Bit>>,
    taken_5: DFF<Bit>,
    redundant_3: DFF<Bit>,
    redundant_4: DFF<Bit>,
}

impl CensusControl {
    pub fn new() -> Self {
        Self {
            pending: several(RING_SLOTS),
            ..Self::default()
        }
    }
}

impl Logic for CensusControl {
    describe!("knows which slots take a census, and spots a branch that cannot add to one.");

    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, taken_5, redundant_3, redundant_4);
        dff_setup!(self, clock, held_asked);
        if !self.waits.val() {
            self.held_asked.d.next = self.asked.val();
        }
        for k in 0..self.pending.len() {
            self.pending[k].clock.next = self.clock.val();
        }
        for k in 1..self.pending.len() {
            self.pending[k].d.next = self.pending[k - 1].q.val();
        }
        self.pending[0].d.next = self.pending[5].q.val();
        self.capture_4.next =
            self.pending[4].q.val() & self.ended_4.val() & !self.output_busy.val();
        if self.take_4.val() {
            self.pending[5].d.next = self.held_asked.q.val();
        } else if self.capture_4.val() {
            self.pending[5].d.next = false;
        }
        self.pending_2.next = self.pending[2].q.val();
        self.pending_3.next = self.pending[3].q.val();
        self.taken_5.d.next = self.take_4.val();
        self.clear_5.next = self.taken_5.q.val();

        self.redundant_3.d.next = !self.any_adds_2.val();
        self.redundant_4.d.next = self.redundant_3.q.val() & self.pending[3].q.val();
        self.prune_4.next = self.redundant_4.q.val();
    }
}
