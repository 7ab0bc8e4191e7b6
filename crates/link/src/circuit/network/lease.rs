//! Who has the board.

use blinken_hdl::prelude::*;
use blinken_hdl::widgets::Ticker;

use crate::datagram::LEASE;

/// A lease lasts this many ticks.
const TICKS: u32 = 8;

/// The board is `offered` from `offering` on, and `held` once that host has answered with `hold`.
///
/// The host gives it up with `bye`. After a [`LEASE`] without `attended`, it loses it to the next hello
/// or to a start bit on `rx`, before that byte has arrived. `left` is then high for eight clocks.
#[derive(LogicBlock, Default)]
pub struct Lease {
    pub clock: Signal<In, Clock>,
    /// The pin; it need not be synchronous.
    pub rx: Signal<In, Bit>,
    /// A session is open or a line is being worked on, for whichever port.
    pub in_use: Signal<In, Bit>,
    /// A hello waits for its answer.
    pub asked: Signal<In, Bit>,
    pub offering: Signal<In, Bit>,
    pub hold: Signal<In, Bit>,
    pub bye: Signal<In, Bit>,
    pub attended: Signal<In, Bit>,
    pub offered: Signal<Out, Bit>,
    pub held: Signal<Out, Bit>,
    pub left: Signal<Out, Bit>,
    /// `free` is the answer to a hello: no lease is about to end.
    pub decided: Signal<Out, Bit>,
    pub free: Signal<Out, Bit>,
    /// A new byte on each clock, for tickets. It depends on the time of every datagram so far.
    pub noise: Signal<Out, Bits<8>>,
    pub receiving: Signal<In, Bit>,
    is_offered: DFF<Bit>,
    is_held: DFF<Bit>,
    is_free: DFF<Bit>,
    is_decided: DFF<Bit>,
    ending: DFF<Bit>,
    ended: DFF<Bits<3>>,
    line: DFF<Bits<2>>,
    ticker: Ticker,
    silence: DFF<Bits<4>>,
    lapsed: Signal<Local, Bit>,
    /// A lagged Fibonacci generator of bytes, the newest highest.
    pool: DFF<Bits<64>>,
    rotated: Signal<Local, Bits<8>>,
    stirred: Signal<Local, Bits<8>>,
    sum: Signal<Local, Bits<8>>,
}

impl Lease {
    pub fn new(clock_hz: u32) -> Self {
        Self {
            ticker: Ticker::new(clock_hz, TICKS / LEASE.as_secs() as u32, 5),
            ..Self::default()
        }
    }
}

impl Logic for Lease {
    describe!("gives the board to one host of the network at a time.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, is_offered, is_held, ending, ended, silence);
        clock!(self, clock, is_free, is_decided, line, ticker, pool);
        self.offered.next = self.is_offered.q.val();
        self.held.next = self.is_held.q.val();
        self.left.next = self.ending.q.val();
        self.free.next = self.is_free.q.val();
        self.decided.next = self.is_decided.q.val();

        self.ticker.enable.next = true;
        self.ticker.restart.next = false;
        self.lapsed.next = self.silence.q.val().get_bit(3);
        if self.attended.val() | !self.is_held.q.val() {
            self.silence.d.next = 0.into();
        } else if self.ticker.tick.val() & !self.lapsed.val() {
            self.silence.d.next = self.silence.q.val() + 1;
        }

        self.line.d.next = (self.line.q.val() << 1).replace_bit(0, self.rx.val());
        self.is_free.d.next = !self.is_held.q.val() & !self.in_use.val();
        self.is_decided.d.next = !self.ending.q.val() & !self.lapsed.val();
        if self.offering.val() {
            self.is_offered.d.next = true;
        }
        if !self.is_held.q.val() {
            self.is_held.d.next = self.hold.val() & self.is_free.q.val();
        } else if self.ending.q.val() {
            self.is_offered.d.next = false;
            self.ended.d.next = self.ended.q.val() + 1;
            self.ending.d.next = !self.ended.q.val().all();
            self.is_held.d.next = !self.ended.q.val().all();
        } else {
            self.ending.d.next = self.bye.val()
                | (self.lapsed.val() & (self.asked.val() | !self.line.q.val().get_bit(1)));
        }

        self.noise.next = self.pool.q.val().get_bits::<8>(0);
        self.rotated.next = bit_cast::<8, 7>(self.pool.q.val().get_bits::<7>(1))
            .replace_bit(7, self.pool.q.val().get_bit(0));
        self.stirred.next = self.pool.q.val().get_bits::<8>(56);
        if !self.receiving.val() {
            self.stirred.next = self.pool.q.val().get_bits::<8>(56) ^ 1;
        }
        self.sum.next = self.rotated.val() + self.stirred.val();
        self.pool.d.next = (self.pool.q.val() >> 8) | (bit_cast::<64, 8>(self.sum.val()) << 56);
    }
}
