//! Recognises the memories of this crate and of rust-hdl, whose Verilog is written by hand.

use anyhow::{Result, ensure};
use rust_hdl_core::prelude::{Verilog, clog2};

use super::super::literal::Literal;
use super::super::tree::Instance;
use super::Memory;

/// A simulator keeps 8 bytes for each 64 bits or fewer of a lane.
const MOST_WORDS: usize = 1 << 24;

/// What a kind of memory calls its ports.
pub struct PortNames {
    pub read_clock: &'static str,
    pub read_address: &'static str,
    pub read_data: &'static str,
    /// A ROM has none. The other ports of a write are named alike in all kinds.
    pub write_clock: Option<&'static str>,
}

const ROM: PortNames = PortNames {
    read_clock: "clock",
    read_address: "address",
    read_data: "data",
    write_clock: None,
};
const RAM: PortNames = PortNames {
    read_clock: "clock",
    read_address: "read_address",
    read_data: "read_data",
    write_clock: Some("clock"),
};
const RAM_OF_TWO_CLOCKS: PortNames = PortNames {
    read_clock: "read_clock",
    write_clock: Some("write_clock"),
    ..RAM
};

/// rust-hdl's `SyncROM` and `RAM`, from their first `always` on and without spaces.
const SYNC_ROM_TEXT: &str = "@(posedgeclock)begindata<=mem[address];end";
const RAM_TEXT: &str = "@(posedgeread_clock)beginread_data<=mem[read_address];end\
    always@(posedgewrite_clock)beginif(write_enable)beginmem[write_address]<=write_data;endend";

/// The memory that a block is, if it is one.
pub fn memory_of(block: &Instance) -> Result<Option<(Memory, PortNames)>> {
    let Some((memory, names)) = recognise(block) else {
        return Ok(None);
    };
    let words = 1_usize.checked_shl(memory.address_bits as u32);
    ensure!(
        words.is_some_and(|it| it.saturating_mul(memory.length) <= MOST_WORDS),
        "it is a memory that would take over {} MB",
        (8 * MOST_WORDS) >> 20
    );
    Ok(Some((memory, names)))
}

fn recognise(block: &Instance) -> Option<(Memory, PortNames)> {
    let Verilog::Custom(text) = &block.code else {
        return None;
    };
    let text: String = text.split_whitespace().collect();
    let (head, behaviour) = text.split_once("always")?;
    let kind = block.description.as_ref().map(|it| it.type_name.as_str());
    let (names, array) = match (kind, behaviour) {
        (Some("Rom"), _) => (ROM, "words["),
        (Some("Ram"), _) => (RAM, "words["),
        (_, SYNC_ROM_TEXT) => (ROM, "mem["),
        (_, RAM_TEXT) => (RAM_OF_TWO_CLOCKS, "mem["),
        _ => return None,
    };

    // The declaration, as in `reg [8:0] words [0:81];`, and then the first contents.
    let (declaration, rest) = head.split_once(';')?;
    let (width, range) = declaration.strip_suffix(']')?.split_once(array)?;
    let last = range.strip_prefix("0:").or(range.strip_suffix(":0"))?;
    let widths = lanes(block, names.read_data).map(|it| block.signals[it].bits);
    let (bits, length) = widths.fold((0, 0), |all, it| (all.0 + it, all.1 + it.div_ceil(64)));
    let assignment = |text: &str| {
        let (address, value) = text.strip_prefix(array)?.split_once("]=")?;
        let (address, value) = (Literal::read(address).ok()?, Literal::read(value).ok()?);
        Some((*address.words.first()? as usize, value.words))
    };
    let assignments = match rest {
        "" => "",
        _ => rest.strip_prefix("initialbegin")?.strip_suffix("end")?,
    };
    let assignments = assignments.split(';').filter(|it| !it.is_empty());
    let memory = Memory {
        address_bits: clog2(last.parse::<usize>().ok()?.checked_add(1)?),
        length,
        contents: assignments.map(assignment).collect::<Option<_>>()?,
    };

    let mut ports = vec![names.read_clock, names.read_address, names.read_data];
    if let Some(clock) = names.write_clock {
        ports.extend([clock, "write_enable", "write_address", "write_data"]);
    }
    let is_whole = ports.iter().all(|port| lanes(block, port).count() > 0)
        && width.ends_with(&format!("reg[{}:0]", bits - 1));
    is_whole.then_some((memory, names))
}

/// The places among a block's signals of a port, or of each element if that is a list.
pub fn lanes(block: &Instance, port: &str) -> impl Iterator<Item = usize> {
    let is_lane = move |&it: &usize| block.signals[it].name.split('$').next() == Some(port);
    (0..block.signals.len()).filter(is_lane)
}
