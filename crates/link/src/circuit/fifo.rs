//! A queue of bytes in block RAM.

use blinken_hdl::prelude::*;

/// Bytes come in by `write`, and later leave by `read`.
///
/// They can be read two clocks after `release_all`. Until that, `erase` takes back the latest, if it
/// is `erasable`, and `erase_all` every one. Neither may come on a clock with another of these three
/// or a write, or on the clock before a write.
///
/// It holds one byte less than its RAM has, and one enters or leaves every second clock at most.
/// One that is [`Fifo::taking_bursts`] takes a byte on every clock. `clear` empties it.
#[derive(LogicBlock, Default)]
pub struct Fifo {
    pub clock: Signal<In, Clock>,
    pub clear: Signal<In, Bit>,
    pub write: Stream<In, 8>,
    /// A clock late.
    pub full: Signal<Out, Bit>,
    pub erasable: Signal<Out, Bit>,
    pub erase: Signal<In, Bit>,
    pub erase_all: Signal<In, Bit>,
    pub release_all: Signal<In, Bit>,
    /// How many bytes have been released, modulo the RAM's size.
    pub released: Signal<Out, Bits<16>>,
    pub read: Stream<Out, 8>,
    ram: Ram<Bits<8>, 16>,
    tail: DFF<Bits<16>>,
    mark: DFF<Bits<16>>,
    head: DFF<Bits<16>>,
    /// One or minus one, so that writing and erasing share an adder.
    stride: Signal<Local, Bits<16>>,
    next_tail: Signal<Local, Bits<16>>,
    two_after_tail: Signal<Local, Bits<16>>,
    writing: Signal<Local, Bit>,
    wrote: DFF<Bit>,
    is_full: DFF<Bit>,
    fetched: DFF<Bit>,
    last_address: Constant<Bits<16>>,
    takes_bursts: Constant<Bit>,
}

impl Fifo {
    pub fn new(ram_bytes: usize) -> Self {
        assert!(ram_bytes.is_power_of_two());
        Self {
            ram: Ram::new(ram_bytes, 1),
            last_address: constant(ram_bytes - 1),
            takes_bursts: Constant::new(false),
            ..Self::default()
        }
    }

    pub fn taking_bursts(mut self, takes_bursts: bool) -> Self {
        self.takes_bursts = Constant::new(takes_bursts);
        self
    }
}

impl Logic for Fifo {
    describe!("a queue of bytes in block RAM.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, tail, mark, head, fetched);
        clock!(self, clock, ram, wrote, is_full);
        self.stride.next = 1.into();
        if self.erase.val() {
            self.stride.next = self.last_address.val();
        }
        self.next_tail.next = (self.tail.q.val() + self.stride.val()) & self.last_address.val();
        self.two_after_tail.next = (self.tail.q.val() + 2) & self.last_address.val();
        self.full.next = self.is_full.q.val();
        self.write.ready.next = !self.is_full.q.val() & !self.wrote.q.val();
        self.writing.next = self.write.valid.val() & !self.is_full.q.val() & !self.wrote.q.val();
        // `is_full` is a clock late, so either it looks one byte ahead or a write rests for a clock.
        self.wrote.d.next = self.writing.val() & !self.takes_bursts.val();
        self.is_full.d.next = ((self.next_tail.val() == self.head.q.val()) & !self.erase.val())
            | (self.takes_bursts.val()
                & self.writing.val()
                & (self.two_after_tail.val() == self.head.q.val()));
        // The slot at the tail is always free, so a refused byte may land in it.
        self.ram.write_enable.next = self.write.valid.val();
        self.ram.write_address.next = self.tail.q.val();
        self.ram.write_data[0].next = self.write.data.val();
        if self.erase_all.val() {
            self.tail.d.next = self.mark.q.val();
        } else if self.writing.val() | self.erase.val() {
            self.tail.d.next = self.next_tail.val();
        }
        if self.release_all.val() {
            self.mark.d.next = self.tail.q.val();
        }
        self.erasable.next = self.tail.q.val() != self.mark.q.val();
        self.released.next = self.mark.q.val();

        self.ram.read_address.next = self.head.q.val();
        self.read.data.next = self.ram.read_data[0].val();
        self.read.valid.next = self.fetched.q.val();
        self.fetched.d.next = self.head.q.val() != self.mark.q.val();
        if self.fetched.q.val() & self.read.ready.val() {
            self.head.d.next = (self.head.q.val() + 1) & self.last_address.val();
            self.fetched.d.next = false;
        }

        if self.clear.val() {
            self.tail.d.next = 0.into();
            self.mark.d.next = 0.into();
            self.head.d.next = 0.into();
            self.fetched.d.next = false;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use blinken_hdl::tick;

    use super::*;

    #[test]
    fn it_is_a_queue_of_one_byte_less_than_its_ram() {
        assert_is_a_queue(Fifo::new(8));
        assert_is_a_queue(Fifo::new(8).taking_bursts(true));
    }

    fn assert_is_a_queue(mut fifo: Fifo) {
        let (mut random, mut expected) = (fastrand::Rng::with_seed(1), VecDeque::new());
        let (mut fullest, mut read) = (0, 0);
        fifo.release_all.next = true;
        tick!(fifo);
        for _ in 0..5000 {
            let (byte, clear) = (random.u8(..), random.u8(..) == 0);
            let (write, take) = (random.bool(), random.u8(..3) == 0);
            assert!(!fifo.write.ready.val() || expected.len() < 7);
            if take && fifo.read.valid.val() {
                assert_eq!(
                    Some(fifo.read.data.val().index() as u8),
                    expected.pop_front()
                );
                read += 1;
            }
            if write && fifo.write.ready.val() {
                expected.push_back(byte);
            }
            if clear {
                expected.clear();
            }
            fullest = fullest.max(expected.len());
            fifo.write.data.next = u64::from(byte).into();
            (fifo.write.valid.next, fifo.read.ready.next, fifo.clear.next) = (write, take, clear);
            tick!(fifo);
        }
        assert!(fullest == 7 && read > 800);
    }
}
