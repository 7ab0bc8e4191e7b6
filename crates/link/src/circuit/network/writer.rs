//! From replies to datagrams.

use blinken_hdl::prelude::*;
use blinken_hdl::widgets::Rom;

use super::reader::{Greeting, Name};
use crate::circuit::ethernet::Sent;
use crate::circuit::ports::{Leaving, Position};
use crate::datagram::{Batching, HELLO_PADDING, Kind};
use crate::protocol::Identity;

#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
enum Stage {
    Idle,
    Load,
    /// Gives a frame up if a round began while its header was loaded.
    Check,
    /// Offers the first byte. Once the socket has taken that, it takes one on every clock.
    Wait,
    Head,
    Body,
    Drain,
}

/// Sends the owner its frames, and answers a hello from anybody with the identity.
///
/// A frame that a new round breaks off just ends early, so each of its bytes is still right.
#[derive(LogicBlock, Default)]
pub struct DatagramWriter {
    pub clock: Signal<In, Clock>,
    pub leaving: Leaving<In>,
    pub greeting: Greeting<In>,
    /// From the lease.
    pub may_answer: Signal<In, Bit>,
    pub is_free: Signal<In, Bit>,
    pub noise: Signal<In, Bits<8>>,
    pub sent: Sent<Out>,

    /// Whether a frame should go. One of a new round or with the missed bit does not wait.
    stopped: DFF<Bit>,
    has_news: DFF<Bit>,
    is_urgent: DFF<Bit>,
    is_full: DFF<Bit>,
    is_waiting: DFF<Bit>,
    waited: DFF<Bits<13>>,
    is_due: DFF<Bit>,

    stage: DFF<Stage>,
    loading: DFF<Bit>,
    is_answer: DFF<Bit>,
    offering: DFF<Bit>,
    answered: DFF<Bit>,
    broken: DFF<Bit>,
    /// The body's bytes that are still to be fetched, less one.
    remaining: DFF<Bits<12>>,

    /// A byte of the head is chosen on each clock of `stepping`, and `gone` has a bit for each before it.
    stepping: DFF<Bit>,
    gone: DFF<Bits<30>>,
    /// The part that is read on the clock after. The secret is the board's half of a new ticket.
    in_name: DFF<Bit>,
    in_secret: DFF<Bit>,
    in_fields: DFF<Bit>,
    /// The reader has a copy, since both turn theirs at the same time.
    owner: DFF<Name>,
    named: Signal<Local, Bits<8>>,
    next_of_owner: Signal<Local, Bits<8>>,
    /// The mark, the kind, the sequence number and the frame's header.
    fields: DFF<Bits<88>>,
    kind: Signal<Local, Bits<16>>,
    sequence: DFF<Bits<32>>,

    /// A byte of the body takes two clocks to come from either RAM.
    fetching: DFF<Bit>,
    fetched: DFF<Bit>,
    in_body: DFF<Bit>,
    identity: Rom<8, 9>,
    place: DFF<Bits<9>>,
    letter: DFF<Bits<8>>,

    /// Each byte waits here for a clock, which shows whether it is the last.
    has_next: Signal<Local, Bit>,
    is_held: DFF<Bit>,
    held: DFF<Bits<8>>,
    valid: DFF<Bit>,
    data: DFF<Bits<8>>,
    last: DFF<Bit>,

    identity_bytes: Constant<Bits<12>>,
    full_bytes: Constant<Position>,
    wait_clocks: Constant<Bits<13>>,
    offer_kind: Constant<Bits<16>>,
    busy_kind: Constant<Bits<16>>,
    frame_kind: Constant<Bits<16>>,
}

impl DatagramWriter {
    pub fn new(identity: &Identity, batching: Batching) -> Self {
        let text = identity.to_string().into_bytes();
        assert!(text.len() <= HELLO_PADDING, "no answer outgrows its hello");
        Self {
            identity_bytes: constant(text.len()),
            identity: Rom::new(text),
            full_bytes: constant(batching.full_bytes),
            wait_clocks: constant(batching.wait_clocks),
            offer_kind: constant(Kind::Offer.marked()),
            busy_kind: constant(Kind::Busy.marked()),
            frame_kind: constant(Kind::Replies.marked()),
            ..Self::default()
        }
    }
}

impl Logic for DatagramWriter {
    describe!("sends frames to the owner in datagrams, and answers hellos.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, has_news, is_urgent, waited, stage, is_answer);
        dff_setup!(
            self, clock, offering, broken, remaining, gone, owner, fields
        );
        dff_setup!(self, clock, sequence, place, data, last);
        clock!(self, clock, stopped, is_full, is_waiting, is_due, loading);
        clock!(
            self, clock, answered, stepping, in_name, in_secret, in_fields
        );
        clock!(self, clock, fetching, fetched, in_body, identity, letter);
        clock!(self, clock, is_held, held, valid);

        self.stopped.d.next = self.leaving.rewinding.val() | !self.leaving.open.val();
        self.is_full.d.next = self.leaving.unsent.val() >= self.full_bytes.val();
        self.is_waiting.d.next = self.has_news.q.val() | self.leaving.valid.val();
        if !self.is_waiting.q.val() | (self.is_held.q.val() & !self.is_answer.q.val()) {
            self.waited.d.next = 0.into();
        } else if !(self.waited.q.val() & self.wait_clocks.val()).any() {
            self.waited.d.next = self.waited.q.val() + 1;
        }
        self.is_due.d.next = !self.stopped.q.val()
            & (self.is_full.q.val()
                | (self.waited.q.val() & self.wait_clocks.val()).any()
                | (self.has_news.q.val()
                    & (self.is_urgent.q.val() | self.leaving.control.val().get_bit(7))));

        self.loading.d.next = false;
        self.answered.d.next = false;
        self.fetching.d.next = false;
        self.stepping.d.next =
            self.stepping.q.val() & self.gone.q.val().get_bit(0) & !self.gone.q.val().get_bit(29);
        self.broken.d.next = self.broken.q.val() | (self.stopped.q.val() & !self.is_answer.q.val());
        match self.stage.q.val() {
            Stage::Idle => {
                self.is_answer.d.next = self.greeting.asked.val() & self.may_answer.val();
                if self.greeting.asked.val() & self.may_answer.val() {
                    self.offering.d.next = self.is_free.val();
                }
                if (self.greeting.asked.val() & self.may_answer.val()) | self.is_due.q.val() {
                    self.loading.d.next = true;
                    self.stage.d.next = Stage::Load;
                }
            }
            Stage::Load => {
                self.stage.d.next = Stage::Check;
            }
            Stage::Check => {
                self.remaining.d.next = self.remaining.q.val() - 1;
                self.stage.d.next = Stage::Idle;
                if self.is_answer.q.val() | !self.stopped.q.val() {
                    self.stepping.d.next = true;
                    self.stage.d.next = Stage::Wait;
                }
            }
            Stage::Wait => {
                if self.valid.q.val() & self.sent.ready.val() {
                    self.stepping.d.next = true;
                    self.stage.d.next = Stage::Head;
                }
            }
            Stage::Head => {
                // So the body's first byte comes on the clock after the head's last.
                if self.gone.q.val().get_bit(27) {
                    self.answered.d.next = self.is_answer.q.val();
                    self.offering.d.next = false;
                    self.stage.d.next = Stage::Body;
                }
            }
            Stage::Body => {
                self.remaining.d.next = self.remaining.q.val() - 1;
                if self.remaining.q.val().get_bit(11) | self.broken.q.val() {
                    self.stage.d.next = Stage::Drain;
                } else {
                    self.fetching.d.next = true;
                }
            }
            _ => {
                if self.valid.q.val() & self.last.q.val() {
                    self.stage.d.next = Stage::Idle;
                }
            }
        }

        if self.stepping.q.val() {
            self.gone.d.next = (self.gone.q.val() << 1).replace_bit(0, true);
        }
        self.in_name.d.next = self.stepping.q.val() & !self.gone.q.val().get_bit(19);
        self.in_secret.d.next = self.offering.q.val() & self.gone.q.val().get_bit(15);
        self.in_fields.d.next = self.stepping.q.val() & self.gone.q.val().get_bit(19);
        self.named.next = self.greeting.quoted.val();
        if self.in_secret.q.val() {
            self.named.next = self.greeting.quoted.val() ^ self.noise.val();
        }
        self.greeting.quote.next =
            self.stepping.q.val() & !self.gone.q.val().get_bit(19) & self.is_answer.q.val();
        self.greeting.offering.next = self.offering.q.val();
        self.greeting.named.next = self.named.val();
        self.greeting.answered.next = self.answered.q.val();
        self.next_of_owner.next = self.owner.q.val().get_bits::<8>(0);
        if self.offering.q.val() {
            self.next_of_owner.next = self.named.val();
        }
        if self.in_name.q.val() {
            self.owner.d.next =
                (self.owner.q.val() >> 8) | (bit_cast::<160, 8>(self.next_of_owner.val()) << 152);
        }
        if self.in_fields.q.val() {
            self.fields.d.next = self.fields.q.val() >> 8;
        }

        self.leaving.taken.next = self.fetching.q.val() & !self.is_answer.q.val();
        self.fetched.d.next = self.fetching.q.val();
        self.in_body.d.next = self.fetched.q.val() & !self.broken.q.val();
        self.identity.address.next = self.place.q.val();
        self.letter.d.next = self.identity.data.val();
        if self.fetching.q.val() {
            self.place.d.next = self.place.q.val() + 1;
        }

        self.kind.next = self.frame_kind.val();
        if self.offering.q.val() {
            self.kind.next = self.offer_kind.val();
        } else if self.is_answer.q.val() {
            self.kind.next = self.busy_kind.val();
        }
        if self.loading.q.val() {
            self.fields.d.next = bit_cast::<88, 16>(self.kind.val())
                | (bit_cast::<88, 32>(self.sequence.q.val()) << 16)
                | (bit_cast::<88, 8>(self.leaving.control.val()) << 48)
                | (bit_cast::<88, 16>(self.leaving.position.val()) << 56)
                | (bit_cast::<88, 16>(self.leaving.received.val()) << 72);
            self.gone.d.next = 0.into();
            self.place.d.next = 0.into();
            self.broken.d.next = false;
            self.remaining.d.next = self.identity_bytes.val();
        }
        if self.loading.q.val() & !self.is_answer.q.val() {
            self.sequence.d.next = self.sequence.q.val() + 1;
            self.has_news.d.next = false;
            self.is_urgent.d.next = false;
            self.remaining.d.next = self.leaving.unsent.val().get_bits::<12>(0);
            if self.is_full.q.val() {
                self.remaining.d.next = self.full_bytes.val().get_bits::<12>(0);
            }
        }
        if self.leaving.news.val() {
            self.has_news.d.next = true;
        }
        if self.stopped.q.val() {
            self.is_urgent.d.next = true;
        }

        self.has_next.next = self.in_name.q.val() | self.in_fields.q.val() | self.in_body.q.val();
        self.is_held.d.next = self.has_next.val();
        if self.in_fields.q.val() {
            self.held.d.next = self.fields.q.val().get_bits::<8>(0);
        } else if self.in_name.q.val() & self.is_answer.q.val() {
            self.held.d.next = self.named.val();
        } else if self.in_name.q.val() {
            self.held.d.next = self.owner.q.val().get_bits::<8>(0);
        } else if self.is_answer.q.val() {
            self.held.d.next = self.letter.q.val();
        } else {
            self.held.d.next = self.leaving.data.val();
        }
        self.valid.d.next = self.is_held.q.val() | (self.valid.q.val() & !self.sent.ready.val());
        if self.is_held.q.val() {
            self.data.d.next = self.held.q.val();
            self.last.d.next = !self.has_next.val() & self.gone.q.val().get_bit(1);
        }
        self.sent.valid.next = self.valid.q.val();
        self.sent.data.next = self.data.q.val();
        self.sent.last.next = self.last.q.val();
    }
}
