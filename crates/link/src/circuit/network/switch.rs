//! One pair of streams for two ports.

use blinken_hdl::prelude::*;

use crate::circuit::ports::{Arriving, Leaving, Position};

/// Joins the streams to port 0, the serial one, or with `to_network` to port 1. Arriving frames pass
/// a clock late. `to_network` may change only while no session is open.
#[derive(LogicBlock, Default)]
pub struct Switch {
    pub clock: Signal<In, Clock>,
    pub to_network: Signal<In, Bit>,
    pub from_ports: Vec<Arriving<In>>,
    pub to_ports: Vec<Leaving<Out>>,
    pub arriving: Arriving<Out>,
    pub leaving: Leaving<In>,
    open: Vec<DFF<Bit>>,
    is_chosen: Vec<Signal<Local, Bit>>,
    valid: DFF<Bit>,
    data: DFF<Bits<8>>,
    ends_in_check: DFF<Bit>,
    sound: DFF<Bit>,
    damaged: DFF<Bit>,
    opens: DFF<Bit>,
    round: DFF<Bits<7>>,
    position: DFF<Position>,
    received: DFF<Position>,
    attended: DFF<Bit>,
    cancelled: DFF<Bit>,
    left: DFF<Bit>,
}

impl Switch {
    pub fn new() -> Self {
        Self {
            from_ports: several(2),
            to_ports: several(2),
            open: several(2),
            is_chosen: several(2),
            ..Self::default()
        }
    }
}

impl Logic for Switch {
    describe!("joins the streams to the port whose host has the board.");

    #[hdl_gen]
    fn update(&mut self) {
        clock!(
            self,
            clock,
            valid,
            data,
            ends_in_check,
            sound,
            damaged,
            opens
        );
        clock!(self, clock, round, position, received);
        clock!(self, clock, attended, cancelled, left);
        self.is_chosen[0].next = !self.to_network.val();
        self.is_chosen[1].next = self.to_network.val();
        self.leaving.taken.next = self.to_ports[0].taken.val() | self.to_ports[1].taken.val();
        for port in 0..2 {
            self.open[port].clock.next = self.clock.val();
            self.open[port].d.next = self.leaving.open.val() & self.is_chosen[port].val();
            self.to_ports[port].open.next = self.open[port].q.val();
            self.to_ports[port].rewinding.next = self.leaving.rewinding.val();
            self.to_ports[port].news.next = self.leaving.news.val();
            self.to_ports[port].control.next = self.leaving.control.val();
            self.to_ports[port].position.next = self.leaving.position.val();
            self.to_ports[port].received.next = self.leaving.received.val();
            self.to_ports[port].unsent.next = self.leaving.unsent.val();
            self.to_ports[port].valid.next = self.leaving.valid.val();
            self.to_ports[port].data.next = self.leaving.data.val();
        }

        self.valid.d.next = false;
        self.data.d.next = 0.into();
        self.ends_in_check.d.next = false;
        self.sound.d.next = false;
        self.damaged.d.next = false;
        self.opens.d.next = false;
        self.round.d.next = 0.into();
        self.position.d.next = 0.into();
        self.received.d.next = 0.into();
        self.attended.d.next = false;
        self.cancelled.d.next = false;
        self.left.d.next = false;
        for port in 0..2 {
            if self.is_chosen[port].val() {
                self.valid.d.next = self.from_ports[port].valid.val();
                self.data.d.next = self.from_ports[port].data.val();
                self.ends_in_check.d.next = self.from_ports[port].ends_in_check.val();
                self.sound.d.next = self.from_ports[port].sound.val();
                self.damaged.d.next = self.from_ports[port].damaged.val();
                self.opens.d.next = self.from_ports[port].opens.val();
                self.round.d.next = self.from_ports[port].round.val();
                self.position.d.next = self.from_ports[port].position.val();
                self.received.d.next = self.from_ports[port].received.val();
                self.attended.d.next = self.from_ports[port].attended.val();
                self.cancelled.d.next = self.from_ports[port].cancelled.val();
                self.left.d.next = self.from_ports[port].left.val();
            }
        }
        self.arriving.valid.next = self.valid.q.val();
        self.arriving.data.next = self.data.q.val();
        self.arriving.ends_in_check.next = self.ends_in_check.q.val();
        self.arriving.sound.next = self.sound.q.val();
        self.arriving.damaged.next = self.damaged.q.val();
        self.arriving.opens.next = self.opens.q.val();
        self.arriving.round.next = self.round.q.val();
        self.arriving.position.next = self.position.q.val();
        self.arriving.received.next = self.received.q.val();
        self.arriving.attended.next = self.attended.q.val();
        self.arriving.cancelled.next = self.cancelled.q.val();
        self.arriving.left.next = self.left.q.val();
    }
}
