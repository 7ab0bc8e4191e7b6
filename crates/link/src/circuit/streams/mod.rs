//! A session's two streams, with go-back-N, which `docs/protocol.md` defines. Every port shares them.
//!
//! ```text
//! arriving frames -> queue -> the design -> resend buffer -> leaving frames
//! ```
//!
//! The board only follows orders: the host keeps the time, and decides what is sent again. A port
//! may lose frames, but must not double them or change their order.

mod resend_buffer;

use blinken_hdl::prelude::*;
use resend_buffer::ResendBuffer;

use super::fifo::Fifo;
use super::ports::{Arriving, Leaving, Position, Session};

/// The board's end of a session.
///
/// `open` rises with the frame that opens one, and `restarting` is then high for six clocks. It falls
/// with `expire`, `cancelled` or `left`. A request byte is on offer on every second clock at most.
#[derive(LogicBlock, Default)]
pub struct Streams {
    pub clock: Signal<In, Clock>,
    pub arriving: Arriving<In>,
    pub leaving: Leaving<Out>,
    pub session: Session<Out>,
    pub requests: Stream<Out, 8>,
    pub replies: Stream<In, 8>,

    queue: Fifo,
    unconfirmed: ResendBuffer,
    is_open: DFF<Bit>,
    round: DFF<Bits<7>>,
    /// A frame of this round was damaged, out of order or too much for the queue.
    missed: DFF<Bit>,
    kept: DFF<Position>,
    /// What the arriving frame is.
    new_round: DFF<Bit>,
    in_order: DFF<Bit>,
    spilled: DFF<Bit>,
    /// A single bit, which moves up on each of the six clocks after a frame.
    closing: DFF<Bits<6>>,
    /// What those clocks do. A frame that is kept loses the four bytes of its check first.
    keeping: DFF<Bit>,
    trimming: DFF<Bit>,
    rewinding: DFF<Bit>,
    clearing: DFF<Bit>,
    /// Block RAM is slow to give a word, so it goes into a register.
    offering: DFF<Bit>,
    offered: DFF<Bits<8>>,
    last_position: Constant<Position>,
}

impl Streams {
    /// `window` is the size of each of the two RAMs. With `is_fast`, which costs two adders, a
    /// payload may arrive at a byte a clock, and replies are taken on every second.
    pub fn new(window: usize, is_fast: bool) -> Self {
        Self {
            queue: Fifo::new(window).taking_bursts(is_fast),
            unconfirmed: ResendBuffer::new(window, is_fast),
            last_position: constant(window - 1),
            ..Self::default()
        }
    }
}

impl Logic for Streams {
    describe!("carries a stream each way in frames, and sends bytes again when told.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, is_open, round, missed, kept, spilled);
        dff_setup!(self, clock, keeping, trimming, rewinding, clearing, offered);
        clock!(self, clock, queue, unconfirmed);
        clock!(self, clock, new_round, in_order, closing, offering);
        self.session.open.next = self.is_open.q.val();
        self.session.restarting.next = self.clearing.q.val() | self.arriving.left.val();
        self.session.attended.next = self.arriving.attended.val() | self.clearing.q.val();
        self.session.cancelled.next = self.arriving.cancelled.val() & self.is_open.q.val();
        if self.arriving.cancelled.val() | (self.session.expire.val() & !self.clearing.q.val()) {
            self.is_open.d.next = false;
        }

        self.new_round.d.next =
            (self.arriving.round.val() != self.round.q.val()) | !self.is_open.q.val();
        self.in_order.d.next =
            (self.arriving.position.val() & self.last_position.val()) == self.queue.released.val();
        if self.arriving.valid.val() & !self.queue.write.ready.val() {
            self.spilled.d.next = true;
        }
        self.closing.d.next = (self.closing.q.val() << 1)
            .replace_bit(0, self.arriving.sound.val() | self.arriving.damaged.val());
        if self.arriving.damaged.val() {
            self.missed.d.next = true;
        }
        if self.arriving.sound.val() & (self.is_open.q.val() | self.arriving.opens.val()) {
            self.round.d.next = self.arriving.round.val();
            self.kept.d.next = self.arriving.received.val() & self.last_position.val();
            if self.new_round.q.val() {
                self.missed.d.next = false;
                self.rewinding.d.next = true;
                self.clearing.d.next = self.arriving.opens.val();
                self.is_open.d.next = true;
            } else if self.in_order.q.val() & !self.spilled.q.val() {
                self.keeping.d.next = true;
                self.trimming.d.next = self.arriving.ends_in_check.val();
            } else {
                self.missed.d.next = true;
            }
        }
        if self.arriving.left.val() {
            self.is_open.d.next = false;
        }
        if self.closing.q.val().get_bit(3) {
            self.trimming.d.next = false;
        }
        if self.closing.q.val().get_bit(5) {
            self.spilled.d.next = false;
            self.keeping.d.next = false;
            self.rewinding.d.next = false;
            self.clearing.d.next = false;
        }

        self.queue.clear.next = self.clearing.q.val();
        self.queue.write.valid.next = self.arriving.valid.val();
        self.queue.write.data.next = self.arriving.data.val();
        self.queue.erase.next = self.trimming.q.val();
        self.queue.release_all.next = self.keeping.q.val() & self.closing.q.val().get_bit(4);
        self.queue.erase_all.next = self.closing.q.val().get_bit(5);
        self.queue.read.ready.next = !self.offering.q.val();
        self.offering.d.next = !self.requests.ready.val() & !self.clearing.q.val();
        if !self.offering.q.val() {
            self.offering.d.next = self.queue.read.valid.val();
            self.offered.d.next = self.queue.read.data.val();
        }
        self.requests.valid.next = self.offering.q.val();
        self.requests.data.next = self.offered.q.val();

        self.unconfirmed.clear.next = self.clearing.q.val();
        Stream::<In, 8>::link(&mut self.replies, &mut self.unconfirmed.write);
        self.unconfirmed.kept.next = self.kept.q.val();
        self.unconfirmed.rewind.next = self.rewinding.q.val();
        self.unconfirmed.taken.next = self.leaving.taken.val();

        self.leaving.open.next = self.is_open.q.val();
        self.leaving.rewinding.next = self.rewinding.q.val();
        self.leaving.news.next = self.closing.q.val().get_bit(5);
        self.leaving.control.next =
            bit_cast::<8, 7>(self.round.q.val()).replace_bit(7, self.missed.q.val());
        self.leaving.position.next = self.unconfirmed.position.val();
        self.leaving.received.next = self.queue.released.val();
        self.leaving.unsent.next = self.unconfirmed.unsent.val();
        self.leaving.valid.next = self.unconfirmed.valid.val();
        self.leaving.data.next = self.unconfirmed.data.val();
    }
}
