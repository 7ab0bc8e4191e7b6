//! The side of a Wishbone peripheral that is the same for every design.

use crate::prelude::*;

/// What the header of every such peripheral says. The design's own registers follow.
pub const WISHBONE_HEADER: &str = "\
// Emitted by blinken from its rust-hdl description (MIT licence). You may edit it.
//
// A Wishbone B4 slave for classic cycles, with a port and a granularity of 32 bits. It takes 4 KiB,
// and acknowledges each access in its third clock. What is not listed reads as 0.
//
// in          wb_clk_i
// in          wb_rst_i        synchronous, active high; not needed at power-up
// in          wb_cyc_i
// in          wb_stb_i
// in          wb_we_i
// in  [9:0]   wb_adr_i        the word's address: the offset below, over 4
// in  [31:0]  wb_dat_i
// out [31:0]  wb_dat_o
// out         wb_ack_o
// out         irq             high while DONE and IRQ_ENABLE are
//
// 0x000  read   ID            [31:16] the design, [15:8] the version of this map, [7:0] its size
// 0x004  write  CONTROL       [0] start, unless BUSY; [1] cancel; [2] clear DONE
// 0x008  read   STATUS        [0] BUSY, [1] DONE, [2] FAILED, [3] INVALID
// 0x00c  both   IRQ_ENABLE    [0]
//
// While BUSY, the registers below take no write, and the results read as 0.
//
";

const MAP_VERSION: u32 = 1;

bundle! {
    /// The standard's names, as the slave sees them.
    pub struct Wishbone {
        clk_i: Clock,
        rst_i: Bit,
        cyc_i: Bit,
        stb_i: Bit,
        we_i: Bit,
        adr_i: Bits<10>,
        dat_i: Bits<32>,
        dat_o: Bits<32> [back],
        ack_o: Bit [back],
    }
}

/// Answers the bus, and holds the first four registers. A design around it takes the bus's address
/// and data as they are, which hold for long enough to read a block RAM.
#[derive(LogicBlock, Default)]
pub struct WishboneSlave {
    pub wb: Wishbone<In>,
    pub irq: Signal<Out, Bit>,
    /// High for one clock of each write that comes while the design is not busy.
    pub writing: Signal<Out, Bit>,
    /// The design's word at the address, a clock after that came; 0 if it has none there.
    pub word: Signal<In, Bits<32>>,
    pub starting: Signal<Out, Bit>,
    /// High from a cancel until the run ends.
    pub cancel: Signal<Out, Bit>,
    /// The run ends on this clock.
    pub finishing: Signal<In, Bit>,
    /// A run has ended, and no other has begun. The two flags count only then.
    pub has_result: Signal<Out, Bit>,
    pub failed: Signal<In, Bit>,
    pub invalid: Signal<In, Bit>,
    id: Constant<Bits<32>>,
    answering: DFF<Bit>,
    acknowledging: DFF<Bit>,
    answer: DFF<Bits<32>>,
    running: DFF<Bit>,
    cancelling: DFF<Bit>,
    ended: DFF<Bit>,
    done: DFF<Bit>,
    irq_enable: DFF<Bit>,
    clock: Signal<Local, Clock>,
    is_asked: Signal<Local, Bit>,
    is_written: Signal<Local, Bit>,
    is_commanded: Signal<Local, Bit>,
    status: Signal<Local, Bits<32>>,
}

impl WishboneSlave {
    /// `design` is two letters that tell a program what it has found.
    pub fn new(design: [u8; 2], size: u8) -> Self {
        let design = u32::from(u16::from_be_bytes(design));
        Self {
            id: constant(design << 16 | MAP_VERSION << 8 | u32::from(size)),
            ..Self::default()
        }
    }
}

impl Logic for WishboneSlave {
    describe!("answers a Wishbone bus, and starts a design and reports its end.");

    #[hdl_gen]
    fn update(&mut self) {
        self.clock.next = self.wb.clk_i.val();
        dff_setup!(self, clock, answering, acknowledging, answer);
        dff_setup!(self, clock, running, cancelling, ended, done, irq_enable);
        self.is_asked.next = self.wb.cyc_i.val() & self.wb.stb_i.val() & !self.wb.rst_i.val();
        self.answering.d.next =
            self.is_asked.val() & !self.answering.q.val() & !self.acknowledging.q.val();
        self.acknowledging.d.next = self.is_asked.val() & self.answering.q.val();
        self.wb.ack_o.next = self.acknowledging.q.val();
        self.wb.dat_o.next = self.answer.q.val();

        self.is_written.next = self.is_asked.val() & self.answering.q.val() & self.wb.we_i.val();
        self.is_commanded.next = self.is_written.val() & (self.wb.adr_i.val() == 1);
        self.writing.next = self.is_written.val() & !self.running.q.val();
        self.starting.next =
            self.is_commanded.val() & self.wb.dat_i.val().get_bit(0) & !self.running.q.val();
        self.cancel.next = self.cancelling.q.val();
        self.has_result.next = self.ended.q.val();
        self.irq.next = self.done.q.val() & self.irq_enable.q.val();

        self.status.next = bit_cast::<32, 1>(self.running.q.val().into())
            .replace_bit(1, self.done.q.val())
            .replace_bit(2, self.ended.q.val() & self.failed.val())
            .replace_bit(3, self.ended.q.val() & self.invalid.val());
        self.answer.d.next = self.word.val();
        if self.wb.adr_i.val() == 0 {
            self.answer.d.next = self.id.val();
        } else if self.wb.adr_i.val() == 2 {
            self.answer.d.next = self.status.val();
        } else if self.wb.adr_i.val() == 3 {
            self.answer.d.next = bit_cast::<32, 1>(self.irq_enable.q.val().into());
        }

        if self.is_written.val() & (self.wb.adr_i.val() == 3) {
            self.irq_enable.d.next = self.wb.dat_i.val().get_bit(0);
        }
        if self.is_commanded.val() & self.wb.dat_i.val().get_bit(1) {
            self.cancelling.d.next = self.running.q.val();
        }
        if self.is_commanded.val() & self.wb.dat_i.val().get_bit(2) {
            self.done.d.next = false;
        }
        if self.is_commanded.val() & self.wb.dat_i.val().get_bit(0) & !self.running.q.val() {
            self.running.d.next = true;
            self.ended.d.next = false;
            self.done.d.next = false;
        }
        if self.finishing.val() {
            self.running.d.next = false;
            self.cancelling.d.next = false;
            self.ended.d.next = true;
            self.done.d.next = true;
        }
        if self.wb.rst_i.val() {
            self.running.d.next = false;
            self.cancelling.d.next = false;
            self.ended.d.next = false;
            self.done.d.next = false;
            self.irq_enable.d.next = false;
        }
    }
}
