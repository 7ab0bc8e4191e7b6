//! A stack for each slot, all in one block RAM.

use blinken_hdl::prelude::*;
use blinken_sudoku::pins::RING_SLOTS;

use crate::ports::Depth;

type Address = Bits<11>;

/// `top_4` is the grid that the slot in stage 4 pushed last; it is undefined if `empty_3` was high.
/// `clear_4` empties a slot's stack, and `push_5` and `pop_5` change it in time for its next lap.
///
/// With either kind of guess, a search is never more guesses deep than the grid has cells. So a stack
/// holds at most a grid for each cell, at `base + 1` and up.
#[derive(LogicBlock, Default)]
pub struct Stacks<const DIGITS: usize> {
    pub clock: Signal<In, Clock>,
    pub empty_3: Signal<Out, Bit>,
    pub top_4: Vec<Signal<Out, Bits<DIGITS>>>,
    pub clear_4: Signal<In, Bit>,
    pub depth_5: Signal<Out, Depth>,
    pub push_5: Signal<In, Bit>,
    pub pushed_5: Vec<Signal<In, Bits<DIGITS>>>,
    pub pop_5: Signal<In, Bit>,

    depths: Vec<DFF<Depth>>,
    /// It goes round the stacks as the slots go round the ring, so no reset may touch it.
    base_2: DFF<Address>,
    address_3: DFF<Address>,
    address_4: DFF<Address>,
    address_5: DFF<Address>,
    ram: Ram<Bits<DIGITS>, 11>,
    stride: Constant<Address>,
    last_base: Constant<Address>,
}

impl<const DIGITS: usize> Stacks<DIGITS> {
    pub fn new() -> Self {
        let cells = DIGITS * DIGITS;
        Self {
            top_4: several(cells),
            pushed_5: several(cells),
            depths: several(RING_SLOTS),
            ram: Ram::new(RING_SLOTS * cells + 1, cells),
            stride: constant(cells),
            last_base: constant((RING_SLOTS - 1) * cells),
            ..Self::default()
        }
    }
}

impl<const DIGITS: usize> Logic for Stacks<DIGITS> {
    describe!("the untried branches of six searches, in one block RAM.");

    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, base_2, address_3, address_4, address_5, ram);
        for k in 0..self.depths.len() {
            self.depths[k].clock.next = self.clock.val();
        }
        for k in 1..self.depths.len() {
            self.depths[k].d.next = self.depths[k - 1].q.val();
        }
        if self.clear_4.val() {
            self.depths[5].d.next = 0.into();
        }
        self.depths[0].d.next = self.depths[5].q.val();
        if self.push_5.val() {
            self.depths[0].d.next = self.depths[5].q.val() + 1;
        } else if self.pop_5.val() {
            self.depths[0].d.next = self.depths[5].q.val() - 1;
        }
        self.empty_3.next = !self.depths[3].q.val().any();
        self.depth_5.next = self.depths[5].q.val();

        self.base_2.d.next = self.base_2.q.val() + self.stride.val();
        if self.base_2.q.val() == self.last_base.val() {
            self.base_2.d.next = 0.into();
        }
        self.address_3.d.next = self.base_2.q.val() + bit_cast::<11, 9>(self.depths[2].q.val());
        self.address_4.d.next = self.address_3.q.val();
        self.address_5.d.next = self.address_4.q.val() + 1;

        self.ram.read_address.next = self.address_3.q.val();
        self.ram.write_address.next = self.address_5.q.val();
        self.ram.write_enable.next = self.push_5.val();
        for c in 0..self.top_4.len() {
            self.top_4[c].next = self.ram.read_data[c].val();
            self.ram.write_data[c].next = self.pushed_5[c].val();
        }
    }
}

#[cfg(test)]
mod tests {
    use blinken_hdl::testing::set;
    use blinken_hdl::tick;

    use super::*;

    #[test]
    fn six_full_stacks_keep_their_own_grids() {
        let mut stacks = Stacks::<4>::new();
        let grid = |slot: usize, level: usize| [(0, slot as u32), (1, level as u32)];
        for _ in 0..RING_SLOTS {
            tick!(stacks);
        }
        for turn in 0..16 * RING_SLOTS {
            let (slot, level) = (turn % RING_SLOTS, turn / RING_SLOTS);
            stacks.push_5.next = true;
            set(&mut stacks.pushed_5, 0, &grid(slot, level));
            tick!(stacks);
        }
        stacks.push_5.next = false;
        for _ in 1..RING_SLOTS {
            tick!(stacks);
        }
        // The slot that pushed first is now in stage 4.
        for turn in 0..16 * RING_SLOTS {
            for (cell, mask) in grid(turn % RING_SLOTS, 15 - turn / RING_SLOTS) {
                assert_eq!(stacks.top_4[cell].val(), u64::from(mask), "turn {turn}");
            }
            stacks.pop_5.next = turn > 0;
            tick!(stacks);
        }
        assert!(stacks.empty_3.val());
    }
}
