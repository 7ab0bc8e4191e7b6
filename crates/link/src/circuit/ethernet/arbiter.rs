//! Who may send the next frame.

use blinken_hdl::prelude::*;

use super::ports::{Composing, Sent, UDP};

/// Chooses between the socket's datagrams and the replies to ARP and ping. If both wait, they take
/// turns.
#[derive(LogicBlock, Default)]
pub struct Arbiter {
    pub clock: Signal<In, Clock>,
    pub reset: Signal<In, Bit>,
    pub sent: Sent<In>,
    /// An ARP request or a ping has arrived. After `fetch` its bytes come.
    pub waiting: Signal<In, Bit>,
    pub kind: Signal<In, Bits<2>>,
    pub fetch: Signal<Out, Bit>,
    pub valid: Signal<In, Bit>,
    pub data: Signal<In, Bits<8>>,
    pub last: Signal<In, Bit>,
    pub chosen: Composing<Out>,
    asked: DFF<Bit>,
    choosing: Signal<Local, Bit>,
    begins: DFF<Bit>,
    current: DFF<Bits<2>>,
    is_datagram: Signal<Local, Bit>,
    ready: DFF<Bit>,
    passing: DFF<Bit>,
    octet: DFF<Bits<8>>,
    ending: DFF<Bit>,
    udp: Constant<Bits<2>>,
}

impl Arbiter {
    pub fn new() -> Self {
        Self {
            udp: constant(UDP),
            ..Self::default()
        }
    }
}

impl Logic for Arbiter {
    describe!("chooses between datagrams and the replies to ARP and ping.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, current, ready);
        clock!(self, clock, asked, begins, passing, octet, ending);
        self.asked.d.next = self.waiting.val();
        self.is_datagram.next = self.current.q.val() == self.udp.val();
        self.choosing.next = self.chosen.free.val()
            & !self.begins.q.val()
            & (self.sent.valid.val() | self.asked.q.val());
        self.begins.d.next = self.choosing.val();
        if self.choosing.val() {
            self.current.d.next = self.udp.val();
            if self.asked.q.val() & (self.is_datagram.val() | !self.sent.valid.val()) {
                self.current.d.next = self.kind.val();
            }
        }
        self.fetch.next = self.begins.q.val() & !self.is_datagram.val();

        self.passing.d.next = self.valid.val();
        self.octet.d.next = self.data.val();
        self.ending.d.next = self.last.val();
        if self.ready.q.val() {
            self.passing.d.next = self.sent.valid.val();
            self.octet.d.next = self.sent.data.val();
            self.ending.d.next = self.sent.valid.val() & self.sent.last.val();
            self.ready.d.next = !(self.sent.valid.val() & self.sent.last.val());
        } else {
            self.ready.d.next = self.begins.q.val() & self.is_datagram.val();
        }
        if self.reset.val() {
            self.begins.d.next = false;
            self.current.d.next = 0.into();
            self.ready.d.next = false;
        }
        self.sent.ready.next = self.ready.q.val();
        self.chosen.begins.next = self.begins.q.val();
        self.chosen.kind.next = self.current.q.val();
        self.chosen.valid.next = self.passing.q.val();
        self.chosen.data.next = self.octet.q.val();
        self.chosen.last.next = self.ending.q.val();
    }
}
