//! The move to a fast rate, and back.

use blinken_hdl::prelude::*;
use blinken_hdl::widgets::Ticker;

use super::uart::{RATE_PRECISION_BITS, Receiver, Sampling};
use crate::circuit::ports::Heard;
use crate::protocol::FLAG;
use crate::top::FastRate;

/// Puts a second receiver and another beat in the place of those at the starting rate, when a
/// frame asks for it. The beat follows only with the first round at the new rate, so the host
/// hears the answer to its request before it changes its own port.
///
/// The slow receiver goes on listening, and a byte at its rate brings that rate back. Such a byte
/// has at most one edge between two samples, and the fast receiver finds a stop bit missing in it.
/// Fast frames do neither. It is `heard` six clocks late, and if it is text it first ends the
/// session, so a terminal loses nothing to a host that has died.
#[derive(LogicBlock, Default)]
pub struct RateSwitch {
    pub clock: Signal<In, Clock>,
    pub line: Signal<In, Bit>,

    /// From the port at its starting rate.
    pub slow: Heard<In>,
    pub sampling: Sampling<In>,
    pub slow_beat: Signal<In, Bit>,

    /// At the rate in use.
    pub valid: Signal<Out, Bit>,
    pub data: Signal<Out, Bits<8>>,
    pub beat: Signal<Out, Bit>,
    /// Bit 0 is high while the board listens at a fast rate, and bit 1 while it sends at one.
    pub fast: Signal<Out, Bits<2>>,

    pub open: Signal<In, Bit>,
    /// A frame with this `position` has begun a round.
    pub new_round: Signal<In, Bit>,
    pub position: Signal<In, Bits<16>>,
    /// High for two clocks, to end the session.
    pub dismiss: Signal<Out, Bit>,

    receiver: Receiver,
    ticker: Ticker,
    /// One less than what the fastest rate is divided by.
    divisor: DFF<Bits<4>>,
    countdown: DFF<Bits<4>>,
    counting: DFF<Bit>,
    listening: DFF<Bit>,
    sending: DFF<Bit>,
    arrived: DFF<Bit>,
    beating: DFF<Bit>,
    /// What the line has done during the slow receiver's byte.
    has_edge: DFF<Bit>,
    has_two_edges: DFF<Bit>,
    lacks_stop_bit: DFF<Bit>,
    /// A single bit, which moves up on each clock after a slow byte.
    returning: DFF<Bits<5>>,
    is_text: DFF<Bit>,
    dismissing: DFF<Bit>,
    /// Only a virtual board has one: see [`FastRate::slowdown`].
    slowdown: Optional<Ticker>,
    flag: Constant<Bits<8>>,
}

impl RateSwitch {
    pub fn new(clock_hz: u32, FastRate { baud, slowdown }: FastRate) -> Self {
        let slower = (slowdown > 1).then(|| Ticker::new(slowdown, 1, 12));
        Self {
            receiver: Receiver::new(clock_hz * slowdown, baud),
            ticker: Ticker::new(clock_hz * slowdown, baud, RATE_PRECISION_BITS),
            slowdown: slower.into(),
            flag: constant(FLAG),
            ..Self::default()
        }
    }
}

impl Logic for RateSwitch {
    describe!("moves the serial port to a fast rate, and back.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, divisor, listening, sending);
        dff_setup!(self, clock, has_edge, has_two_edges, lacks_stop_bit);
        clock!(self, clock, receiver, ticker, countdown, counting);
        clock!(self, clock, arrived, beating, returning);
        clock!(self, clock, is_text, dismissing);

        self.counting.d.next = !self.countdown.q.val().any();
        self.countdown.d.next = self.countdown.q.val() - 1;
        if !self.countdown.q.val().any() {
            self.countdown.d.next = self.divisor.q.val();
        }
        self.receiver.line.next = self.line.val();
        self.receiver.sampling.enable.next = self.counting.q.val();
        self.ticker.enable.next = self.counting.q.val();
        self.ticker.restart.next = false;
        self.sampling.enable.next = true;
        for _once in 0..self.slowdown.count() {
            self.slowdown.clock.next = self.clock.val();
            self.slowdown.enable.next = true;
            self.slowdown.restart.next = false;
            self.sampling.enable.next = self.slowdown.tick.val() | !self.listening.q.val();
        }

        self.arrived.d.next = self.slow.valid.val() | self.returning.q.val().get_bit(4);
        self.data.next = self.slow.data.val();
        if self.listening.q.val() {
            self.arrived.d.next = self.receiver.bytes.valid.val();
            self.data.next = self.receiver.bytes.data.val();
        }
        self.valid.next = self.arrived.q.val();
        self.beating.d.next = self.slow_beat.val();
        if self.sending.q.val() {
            self.beating.d.next = self.ticker.tick.val();
        }
        self.beat.next = self.beating.q.val();
        self.fast.next = bits::<2>(0)
            .replace_bit(0, self.listening.q.val())
            .replace_bit(1, self.sending.q.val());

        if self.sampling.idle.val() {
            self.has_edge.d.next = true;
            self.has_two_edges.d.next = false;
            self.lacks_stop_bit.d.next = false;
        } else {
            self.has_edge.d.next =
                !self.sampling.sample.val() & (self.has_edge.q.val() | self.sampling.changed.val());
            if self.has_edge.q.val() & self.sampling.changed.val() {
                self.has_two_edges.d.next = true;
            }
            if self.receiver.bytes.valid.val() & self.receiver.bytes.broken.val() {
                self.lacks_stop_bit.d.next = true;
            }
        }
        self.returning.d.next = self.returning.q.val() << 1;
        if self.listening.q.val()
            & self.slow.valid.val()
            & !self.slow.broken.val()
            & self.lacks_stop_bit.q.val()
            & !self.has_two_edges.q.val()
        {
            self.returning.d.next = 1.into();
        }
        self.is_text.d.next =
            !self.slow.data.val().get_bit(7) & (self.slow.data.val() != self.flag.val());
        self.dismissing.d.next =
            self.is_text.q.val() & self.returning.q.val().get_bits::<2>(0).any();
        self.dismiss.next = self.dismissing.q.val();

        if self.new_round.val() {
            self.sending.d.next = self.listening.q.val();
            if self.position.val().get_bit(15) {
                self.divisor.d.next = self.position.val().get_bits::<4>(0);
                self.listening.d.next = true;
                self.sending.d.next = false;
            }
        }
        if self.returning.q.val().get_bit(0) | !self.open.val() {
            self.listening.d.next = false;
            self.sending.d.next = false;
        }
    }
}
