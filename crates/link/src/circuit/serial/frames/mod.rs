//! HDLC-style frames, which `docs/protocol.md` defines: flags around them, and a check at the end.

mod crc;
mod deframer;
mod framer;

use blinken_hdl::prelude::*;
use deframer::Deframer;
use framer::Framer;

use crate::circuit::ports::{Arriving, Heard, Leaving, Position};

/// Carries a session's frames as the bytes of a serial line.
#[derive(LogicBlock, Default)]
pub struct Frames {
    pub clock: Signal<In, Clock>,
    pub heard: Heard<In>,
    pub beat: Signal<In, Bit>,
    /// Ends the session, with no reply.
    pub dismiss: Signal<In, Bit>,
    pub sent: Stream<Out, 8>,
    pub arriving: Arriving<Out>,
    pub leaving: Leaving<In>,
    deframer: Deframer,
    framer: Framer,
}

impl Frames {
    pub fn new() -> Self {
        Self {
            deframer: Deframer::new(),
            framer: Framer::new(),
            ..Self::default()
        }
    }
}

impl Logic for Frames {
    describe!("carries checked frames on a serial line.");

    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, deframer, framer);
        Heard::<In>::link(&mut self.heard, &mut self.deframer.heard);
        self.deframer.beat.next = self.beat.val();
        self.arriving.valid.next = self.deframer.valid.val();
        self.arriving.data.next = self.deframer.data.val();
        self.arriving.ends_in_check.next = true;
        self.arriving.sound.next = self.deframer.sound.val();
        self.arriving.damaged.next = self.deframer.damaged.val();
        self.arriving.opens.next = self.deframer.opens.val();
        self.arriving.round.next = self.deframer.round.val();
        self.arriving.position.next = self.deframer.position.val();
        self.arriving.received.next = self.deframer.received.val();
        self.arriving.attended.next = self.deframer.flagged.val();
        self.arriving.cancelled.next = self.deframer.cancelled.val();
        self.arriving.left.next = self.dismiss.val();

        self.framer.reset.next = self.leaving.rewinding.val() | !self.leaving.open.val();
        self.framer.news.next = self.leaving.news.val();
        self.framer.control.next = self.leaving.control.val();
        self.framer.position.next = self.leaving.position.val();
        self.framer.received.next = self.leaving.received.val();
        self.framer.valid.next = self.leaving.valid.val();
        self.framer.data.next = self.leaving.data.val();
        self.leaving.taken.next = self.framer.taken.val();
        Stream::<Out, 8>::link(&mut self.sent, &mut self.framer.sent);
    }
}
