//! The robot as a Wishbone peripheral.

use blinken_hdl::prelude::*;
use blinken_hdl::widgets::{WISHBONE_HEADER, Wishbone, WishboneSlave};
use blinken_spring::Program;

use super::SpringCore;

const MAP: &str = "\
// 0x010  both   INSTRUCTIONS  how many the program has; above 15 sets INVALID
// 0x014  both   TILES         how many the hull has; 0 or above 1024 sets INVALID
// 0x020  read   FELL_AT       the tile's index from 0, if FAILED says that the robot fell
// 0x024  read   JUMPS
// 0x100  write  PROGRAM       15 words: [6:5] AND, OR, NOT, NOT; [4:1] A to I, T, J, then T; [0] to T, to J
// 0x400  write  HULL          32 words of 32 tiles, the first in bit 0; 1 is ground
// 0x800  read   TAKE_OFFS     a word for each jump: the tile's index

";

/// The robot as Verilog-2005, with top module `name`.
pub fn wishbone_verilog(name: &str) -> anyhow::Result<String> {
    let modules = blinken_hdl::to_verilog(&mut SpringWishbone::new(), name)?;
    Ok(format!(
        "// {name}: the SpringScript robot, as a Wishbone peripheral\n{WISHBONE_HEADER}{MAP}{modules}"
    ))
}

#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
enum Phase {
    Idle,
    Program,
    Hull,
    /// The last report may be still to come.
    Drain,
}

/// Keeps the program, the hull and the take-offs in block RAM. A run is short, and takes no cancel.
#[derive(LogicBlock, Default)]
struct SpringWishbone {
    pub wb: Wishbone<In>,
    pub irq: Signal<Out, Bit>,
    slave: WishboneSlave,
    robot: SpringCore,
    program: Ram<Bits<7>, 4>,
    hull: Ram<Bits<32>, 5>,
    /// A jump takes four tiles.
    take_offs: Ram<Bits<10>, 8>,
    instructions: DFF<Bits<32>>,
    tiles: DFF<Bits<32>>,
    phase: DFF<Phase>,
    /// The instruction or tile that goes to the robot next.
    index: DFF<Bits<10>>,
    /// The RAMs have had their clock to read it.
    fetched: DFF<Bit>,
    reported: DFF<Bit>,
    jumps: DFF<Bits<9>>,
    fell: DFF<Bit>,
    fell_at: DFF<Bits<10>>,
    invalid: DFF<Bit>,
    clock: Signal<Local, Clock>,
    sent: Signal<Local, Bits<11>>,
}

impl SpringWishbone {
    fn new() -> Self {
        Self {
            slave: WishboneSlave::new(*b"SP", Program::CAPACITY as u8),
            program: Ram::new(16, 1),
            hull: Ram::new(32, 1),
            take_offs: Ram::new(256, 1),
            ..Self::default()
        }
    }
}

impl Logic for SpringWishbone {
    describe!("the SpringScript robot behind a register map.");

    #[hdl_gen]
    fn update(&mut self) {
        self.clock.next = self.wb.clk_i.val();
        dff_setup!(self, clock, instructions, tiles, phase, index, fetched);
        dff_setup!(self, clock, reported, jumps, fell, fell_at, invalid);
        clock!(self, clock, robot, program, hull, take_offs);
        Wishbone::<In>::link(&mut self.wb, &mut self.slave.wb);
        self.irq.next = self.slave.irq.val();
        self.slave.failed.next = self.fell.q.val();
        self.slave.invalid.next = self.invalid.q.val();
        self.robot.reset.next = self.wb.rst_i.val();

        // The bus's side.
        if self.slave.writing.val() & (self.wb.adr_i.val() == 4) {
            self.instructions.d.next = self.wb.dat_i.val();
        }
        if self.slave.writing.val() & (self.wb.adr_i.val() == 5) {
            self.tiles.d.next = self.wb.dat_i.val();
        }
        self.program.write_enable.next =
            self.slave.writing.val() & (self.wb.adr_i.val().get_bits::<6>(4) == 4);
        self.program.write_address.next = self.wb.adr_i.val().get_bits::<4>(0);
        self.program.write_data[0].next = self.wb.dat_i.val().get_bits::<7>(0);
        self.hull.write_enable.next =
            self.slave.writing.val() & (self.wb.adr_i.val().get_bits::<5>(5) == 8);
        self.hull.write_address.next = self.wb.adr_i.val().get_bits::<5>(0);
        self.hull.write_data[0].next = self.wb.dat_i.val();
        self.take_offs.read_address.next = self.wb.adr_i.val().get_bits::<8>(0);
        self.slave.word.next = 0.into();
        if self.wb.adr_i.val() == 4 {
            self.slave.word.next = self.instructions.q.val();
        } else if self.wb.adr_i.val() == 5 {
            self.slave.word.next = self.tiles.q.val();
        } else if self.slave.has_result.val() {
            if self.wb.adr_i.val() == 8 {
                self.slave.word.next = bit_cast::<32, 10>(self.fell_at.q.val());
            } else if self.wb.adr_i.val() == 9 {
                self.slave.word.next = bit_cast::<32, 9>(self.jumps.q.val());
            } else if self.wb.adr_i.val().get_bit(9)
                & !self.wb.adr_i.val().get_bit(8)
                & (self.wb.adr_i.val().get_bits::<9>(0) < self.jumps.q.val())
            {
                self.slave.word.next = bit_cast::<32, 10>(self.take_offs.read_data[0].val());
            }
        }

        // The robot's side.
        self.sent.next = bit_cast::<11, 10>(self.index.q.val()) + 1;
        self.program.read_address.next = self.index.q.val().get_bits::<4>(0);
        self.hull.read_address.next = self.index.q.val().get_bits::<5>(5);
        self.robot.instruction.valid.next = false;
        self.robot.instruction.first.next = self.index.q.val() == 0;
        self.robot.instruction.code.next = 0.into();
        self.robot.tile.valid.next = false;
        self.robot.tile.ground.next = false;
        self.robot.tile.last.next = self.sent.val() == self.tiles.q.val().get_bits::<11>(0);
        self.slave.finishing.next = false;
        self.fetched.d.next = true;
        match self.phase.q.val() {
            Phase::Idle => {
                self.fetched.d.next = false;
                self.index.d.next = 0.into();
                if self.slave.starting.val() {
                    self.phase.d.next = Phase::Program;
                    self.reported.d.next = false;
                    self.invalid.d.next = false;
                    self.jumps.d.next = 0.into();
                    self.fell.d.next = false;
                    self.fell_at.d.next = 0.into();
                    if (self.instructions.q.val() > 15)
                        | (self.tiles.q.val() == 0)
                        | (self.tiles.q.val() > 1024)
                    {
                        self.phase.d.next = Phase::Drain;
                        self.reported.d.next = true;
                        self.invalid.d.next = true;
                    }
                }
            }
            Phase::Program => {
                self.robot.instruction.valid.next = self.fetched.q.val();
                // The empty program is the single code 0.
                if self.fetched.q.val() & self.instructions.q.val().any() {
                    self.robot.instruction.code.next = self.program.read_data[0].val();
                }
                if self.fetched.q.val() & self.robot.instruction.ready.val() {
                    self.fetched.d.next = false;
                    self.index.d.next = self.sent.val().get_bits::<10>(0);
                    if self.sent.val() >= self.instructions.q.val().get_bits::<11>(0) {
                        self.index.d.next = 0.into();
                        self.phase.d.next = Phase::Hull;
                    }
                }
            }
            Phase::Hull => {
                self.robot.tile.valid.next = self.fetched.q.val();
                self.robot.tile.ground.next = self.fetched.q.val()
                    & self.hull.read_data[0]
                        .val()
                        .get_bit(self.index.q.val().get_bits::<5>(0).index());
                if self.fetched.q.val() & self.robot.tile.ready.val() {
                    self.fetched.d.next = false;
                    self.index.d.next = self.sent.val().get_bits::<10>(0);
                    if self.sent.val() == self.tiles.q.val().get_bits::<11>(0) {
                        self.phase.d.next = Phase::Drain;
                    }
                }
            }
            Phase::Drain => {
                if self.reported.q.val() {
                    self.slave.finishing.next = true;
                    self.phase.d.next = Phase::Idle;
                }
            }
        }

        self.robot.report.ready.next = true;
        self.take_offs.write_enable.next =
            self.robot.report.valid.val() & self.robot.report.jumped.val();
        self.take_offs.write_address.next = self.jumps.q.val().get_bits::<8>(0);
        self.take_offs.write_data[0].next = self.robot.report.tile.val().get_bits::<10>(0);
        if self.robot.report.valid.val() {
            self.reported.d.next = self.robot.report.last.val();
            if self.robot.report.jumped.val() {
                self.jumps.d.next = self.jumps.q.val() + 1;
            }
            if self.robot.report.fell.val() {
                self.fell.d.next = true;
                self.fell_at.d.next = self.robot.report.tile.val().get_bits::<10>(0);
            }
        }
        if self.wb.rst_i.val() {
            self.phase.d.next = Phase::Idle;
            self.instructions.d.next = 0.into();
            self.tiles.d.next = 0.into();
        }
    }
}
