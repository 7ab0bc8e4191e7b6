//! What passes between a transport, the shell and an application.

use blinken_hdl::prelude::*;

use super::shell::Phrase;

bundle! {
    /// Bytes from a serial line, which cannot be refused.
    pub struct Heard {
        /// High for one clock with each byte.
        valid: Bit,
        /// The byte, which is there from the clock before.
        data: Bits<8>,
        /// The byte was damaged on its way.
        broken: Bit,
    }
}

/// A byte's place in its stream, modulo the window. That makes it an address in the RAM.
pub type Position = Bits<16>;

bundle! {
    /// The host's frames, from the transport that has found them. They cannot be refused.
    pub struct Arriving {
        /// High for one clock with each byte after a frame's header.
        valid: Bit,
        data: Bits<8>,
        /// The last four of those bytes are no payload.
        ends_in_check: Bit,
        /// One of these is high for a clock after a frame, seven clocks or more before the next byte.
        sound: Bit,
        damaged: Bit,
        /// The header, from the clock before `sound`.
        opens: Bit,
        round: Bits<7>,
        position: Position,
        received: Position,
        /// As in [`Session`].
        attended: Bit,
        cancelled: Bit,
        /// High for a few clocks: the host has gone, and waits for nothing.
        left: Bit,
    }
}

bundle! {
    /// What a transport makes the board's frames of.
    pub struct Leaving {
        /// A session is open on this transport.
        open: Bit,
        /// High for six clocks as a round begins. A frame that is under way must be broken off.
        rewinding: Bit,
        /// High for one clock: a frame is due, even if it is empty.
        news: Bit,
        control: Bits<8>,
        position: Position,
        received: Position,
        /// How many bytes follow `position`, a clock late.
        unsent: Position,
        /// `data` is the byte that was at `position` two clocks ago, and `valid` says that there was one.
        valid: Bit,
        data: Bits<8>,
        /// Moves `position` on by one.
        taken: Bit [back],
    }
}

bundle! {
    /// The state of a host's session. A session is a stream of bytes each way
    /// that damage cannot change.
    pub struct Session {
        open: Bit,
        /// High for a few clocks as a session begins or begins again, and as its host leaves.
        restarting: Bit,
        /// High for a clock or more whenever the host shows that it is still there.
        attended: Bit,
        /// High for one clock: the host has ended the session, and waits for `cancelled`.
        cancelled: Bit,
        /// Ends the session of a host that has gone.
        expire: Bit [back],
    }
}

bundle! {
    /// What the shell tells an application.
    pub struct Control {
        /// High at power-on, as a session begins, and whenever the shell has answered a line itself.
        reset: Bit,
        /// While high, the application must answer the lines that it has accepted as soon as it can.
        cancel: Bit,
        /// The lines are the demo's, so the application should move only on each `step`.
        in_demo: Bit,
        step: Bit,
        /// A whole line has been accepted and not yet answered.
        owing: Bit,
        /// A session carries the design's packed format. It is low while one begins.
        packed: Bit,
    }
}

stream! {
    /// The symbols of request lines, as a grammar has read them. They are at least three clocks
    /// apart, and a line's last is [`super::shell::LINE_END`].
    pub struct TokenStream {
        kind: Bits<4>,
        value: Bits<4>,
        /// High as a token crosses, it makes the line an `error size`.
        refuse: Bit [back],
    }
}

stream! {
    /// The phrases of reply lines. `ready` is high for one clock, once a phrase has been printed.
    pub struct PhraseStream {
        phrase: Phrase,
        /// High for one clock, with the `ready` that ends a reply.
        answered: Bit,
    }
}

bundle! {
    /// What takes the place of a phrase's placeholders. It holds while the phrase does.
    pub struct Arguments {
        letter: Bits<7>,
        number_0: Bits<48>,
        number_1: Bits<48>,
        number_2: Bits<48>,
    }
}
