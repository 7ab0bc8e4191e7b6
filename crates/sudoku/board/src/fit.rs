//! What each Sudoku circuit costs on a board, and the clock that it meets.

use blinken_fpga::boards::{Board, Chip, Family};
use blinken_fpga::{BoardDesign, Cost, FlowHints, Variant};
use blinken_sudoku::{CoreKind, SudokuDesign, constraints};
use blinken_sudoku_circuit::mask_bits;
use serde_json::{Map, json};

use super::screen::Layout;
use super::{PanelWiring, Showing, lights, sudoku_board};

/// The part of a Sudoku top that is there once, however many cores it has.
const SHELL: Cost = [[600, 6], [700, 4], [750, 4]];

/// One core's share under classic rules: rounded from a build where `docs/boards.md` has one, and
/// scaled by the cells' candidates elsewhere.
fn core_cost(core: CoreKind, size: usize) -> Cost {
    match (core, size) {
        (CoreKind::Serial, 4) => [[600, 1], [800, 1], [900, 1]],
        (CoreKind::Serial, 6) => [[1500, 6], [1800, 3], [2000, 3]],
        (CoreKind::Serial, 8) => [[2800, 12], [2400, 4], [2600, 4]],
        (CoreKind::Serial, 9) => [[3700, 16], [2800, 5], [2900, 5]],
        (CoreKind::Serial, 12) => [[6500, 72], [5600, 18], [6000, 18]],
        (CoreKind::Serial, _) => [[9000, 256], [11000, 64], [12000, 64]],
        (CoreKind::Parallel, 4) => [[1500, 5], [1800, 3], [2200, 3]],
        (CoreKind::Parallel, 6) => [[4500, 15], [5000, 7], [7000, 7]],
        (CoreKind::Parallel, 8) => [[9500, 33], [10000, 16], [14500, 16]],
        (CoreKind::Parallel, 9) => [[13000, 47], [13700, 25], [20000, 22]],
        (CoreKind::Parallel, 12) => [[35000, 109], [35000, 49], [50000, 49]],
        (CoreKind::Parallel, _) => [[90000, 257], [90000, 115], [120000, 115]],
        (CoreKind::Ring, 4) => [[4500, 22], [3500, 8], [4000, 8]],
        (CoreKind::Ring, 6) => [[9500, 34], [6500, 13], [8000, 13]],
        (CoreKind::Ring, 8) => [[19000, 84], [12000, 22], [15000, 22]],
        (CoreKind::Ring, 9) => [[25000, 120], [15500, 26], [20000, 31]],
        (CoreKind::Ring, 12) => [[55000, 490], [38000, 115], [50000, 115]],
        (CoreKind::Ring, _) => [[125000, 2100], [95000, 480], [125000, 480]],
    }
}

fn default_mhz(design: &SudokuDesign, is_peeked: bool, chip: &Chip) -> u32 {
    let mhz = match (design.core, chip.name) {
        (CoreKind::Serial, _) => chip.usual_mhz,
        (CoreKind::Parallel, "iCE40 HX1K" | "iCE40 HX8K") => 36,
        // 45 on the ULX3S, where with video it reaches 52.
        (CoreKind::Parallel, _) if chip.family == Family::Ecp5 => chip.usual_mhz * 9 / 14,
        (CoreKind::Parallel, "GW2AR-18") => 27,
        (CoreKind::Parallel, _) => chip.usual_mhz * 2 / 3,
        // The view of any cell, for a panel or a screen, is a multiplexer across the whole ring, in one clock.
        (CoreKind::Ring, _) if chip.family != Family::Ecp5 || is_peeked => chip.usual_mhz,
        // These are below the worst placement seen, which is a fifth slower than the best.
        (CoreKind::Ring, name) => match (name.starts_with("ECP5-5G"), design.cores) {
            (true, 1) => 120,
            (true, _) => 110,
            (false, 1) => 90,
            (false, _) => 80,
        },
    };
    // A variant's round runs through adders, or along a line.
    let mhz = if design.geometry.is_variant() {
        mhz * 5 / 9
    } else {
        mhz
    };
    // Larger grids have longer wires, and so have more cores. The rings' clocks allow for that.
    match (design.geometry.size(), design.cores) {
        (12.., _) => mhz * 5 / 7,
        (_, 1) => mhz,
        _ if design.core == CoreKind::Ring => mhz,
        _ => mhz * 9 / 10,
    }
}

fn hints(design: &SudokuDesign) -> FlowHints {
    let is_large = design.geometry.size() > 9;
    FlowHints {
        deep_logic: is_large,
        tangled: match design.core {
            CoreKind::Serial => is_large,
            CoreKind::Parallel => {
                is_large || design.cores > 4 || !design.geometry.clues().is_empty()
            }
            CoreKind::Ring => true,
        },
        repeated_module: (design.cores > 1).then(|| match design.core {
            // The rest differs from ring to ring, once constants have spread through it.
            CoreKind::Ring => "grids".to_owned(),
            core => format!("{core}_core"),
        }),
    }
}

pub fn describe(design: &SudokuDesign, showing: &Showing, board: &Board) -> BoardDesign {
    let (size, core, cores) = (design.geometry.size(), design.core, design.cores);
    let mut share = core_cost(core, mask_bits(size));
    if design.geometry.is_variant() {
        let rules = constraints::luts(&design.geometry);
        share = share.map(|[cells, rams]| [cells + rules, rams]);
    }
    let mut cost = [0, 1, 2]
        .map(|family| [0, 1].map(|kind| SHELL[family][kind] + cores * share[family][kind]));
    if design.has_census {
        // Its registers outnumber its gates, and each place in the reorder buffer holds two masks
        // for each cell.
        let candidates = size.pow(3);
        let buffer = candidates * design.window() / 2880;
        cost = cost.map(|[cells, rams]| [cells + 9 * candidates * cores, rams + buffer]);
    }
    let (circuit, shown) = (design.clone(), showing.clone());
    let top = move |settings: &_| sudoku_board(&circuit, &shown, settings);
    let plain = BoardDesign {
        variant: Some(Variant {
            full: design.to_string(),
            brief: format!("{size}x{size} {core}"),
            fields: Map::from_iter([("size".into(), json!(size)), ("core".into(), json!(core))]),
        }),
        cores,
        panel: showing.panel.map(PanelWiring::layout),
        leds: &lights::MEANINGS,
        hints: hints(design),
        ..BoardDesign::new(
            "sudoku",
            cost,
            default_mhz(design, showing.peeks(), &board.chip),
            top,
        )
    }
    .with_room_for(&showing.lines(&design.geometry))
    .with_ethernet(showing.ethernet);
    match showing.video {
        // The multiplexer behind `watch` grows with the grid.
        true => plain.with_video(Layout::new(design).scene, [1200 + size.pow(3), 4]),
        false => plain,
    }
}
