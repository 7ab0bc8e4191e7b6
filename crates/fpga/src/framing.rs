//! Which frames and which fast rate a board has room for beside a design.

use blinken_link::circuit::fastest_baud;
use blinken_link::protocol::{DEFAULT_BAUD, Framing, LEAST_SPEEDUP};
use blinken_link::top::{FastRate, Settings};

use super::BoardDesign;
use super::boards::{Board, Family, Resources};

/// The logic cells that frames add to a top, and that a fast rate and a packed format add to those.
const FRAMES_CELLS: usize = 550;
const FAST_RATE_CELLS: usize = 120;
const PACKED_CELLS: usize = 600;
/// All of those, and the block RAMs of a window that keeps a fast rate busy.
pub const FULLEST_LINK: Resources = Resources {
    luts: FRAMES_CELLS + FAST_RATE_CELLS + PACKED_CELLS,
    brams: 8,
};
/// An FTDI bridge holds a short reply back for this long, unless its driver is told otherwise.
const BRIDGE_LATENCY_MS: usize = 16;

pub fn cells_of(settings: &Settings) -> usize {
    let frames = |it: Framing| FRAMES_CELLS + usize::from(it.packed) * PACKED_CELLS;
    settings.frames.map_or(0, frames) + settings.fast.map_or(0, |_| FAST_RATE_CELLS)
}

/// The fastest rate that the bridge makes and the clock carries, if there is room to move to it.
pub fn fast_rate(design: &BoardDesign, board: &Board, clock_hz: u32) -> Option<FastRate> {
    let baud = board.bridge?.fastest_within(fastest_baud(clock_hz))?;
    let fast = FastRate { baud, slowdown: 1 };
    let has_room = framing(design, board, baud, Some(fast), 0).is_some();
    (has_room && baud >= LEAST_SPEEDUP * DEFAULT_BAUD).then_some(fast)
}

/// The window is at least `least_window` and covers the bridge's latency, as far as block RAM allows.
pub fn framing(
    design: &BoardDesign,
    board: &Board,
    baud: u32,
    fast: Option<FastRate>,
    least_window: usize,
) -> Option<Framing> {
    let (needs, has) = (design.needs(board), design.room(board));
    let (baud, fast_cells) = fast.map_or((baud, 0), |fast| (fast.baud, FAST_RATE_CELLS));
    // A fuller chip may not route, and the design's needs are an estimate.
    let cells = (has.luts * 19 / 20).checked_sub(needs.luts + FRAMES_CELLS + fast_cells)?;
    let blocks_each_way = has.brams.checked_sub(needs.brams + 2)? / 4 + 1;
    let block_bytes = match board.chip.family {
        Family::Ice40 => 512,
        _ => 2048,
    };
    let under_way = baud as usize / 10 * BRIDGE_LATENCY_MS / 1000;
    let wanted = under_way.next_power_of_two().max(least_window);
    Some(Framing {
        window: wanted
            .min(block_bytes << blocks_each_way.ilog2())
            .min(Framing::FULLEST.window),
        packed: cells >= PACKED_CELLS,
    })
}
