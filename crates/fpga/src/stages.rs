//! The commands of a build, for each FPGA family.

use super::Target;
use super::target::TOP_MODULE;
use crate::boards::{Board, Family};

pub struct Stage {
    pub doing: &'static str,
    /// The extension of its log.
    pub log: &'static str,
    pub arguments: Vec<String>,
}

pub fn constraints_extension(family: Family) -> &'static str {
    match family {
        Family::Ice40 => "pcf",
        Family::Ecp5 => "lpf",
        Family::Gowin { .. } => "cst",
    }
}

/// What tells nextpnr of the chip, and of the constraints in the file named `stem`.
pub fn chip_arguments(board: &Board, stem: &str) -> String {
    let (device, package) = (board.chip.device, &board.package.word);
    let file = format!("{stem}.{}", constraints_extension(board.chip.family));
    match board.chip.family {
        Family::Ice40 => format!("--{device} --package {package} --pcf {file}"),
        Family::Ecp5 => {
            let speed = board.speed.unwrap_or(6);
            format!("--{device} --package {package} --speed {speed} --lpf {file}")
        }
        Family::Gowin { .. } => {
            format!("--device {package} --vopt family={device} --vopt cst={file}")
        }
    }
}

/// Every file is named `stem` and an extension; the bitstream's is `draft`.
pub fn stages(target: &Target, seed: u32, stem: &str, draft: &str) -> [Stage; 3] {
    let hints = &target.design.hints;
    let (device, chip) = (
        target.board.chip.device,
        chip_arguments(&target.board, stem),
    );
    let (synthesize, route, pack) = match target.board.chip.family {
        Family::Ice40 => {
            // Eight cells share a clock enable and a reset. A nearly full chip cannot spare a
            // group for each small register, so those get logic in their place.
            let frames = super::framing::cells_of(&target.settings);
            let remainder = match target.design.crowds(&target.board, frames) {
                true => {
                    "synth_ice40 -run map_gates:map_ffs; dfflegalize -cell $_DFF_?_ 0 \
                     -cell $_DFFE_?P_ 0 -cell $_SDFF_?P?_ 0 -cell $_SDFFCE_?P?P_ 0 \
                     -mince 8 -minsrst 8; synth_ice40 -run map_ffs:"
                }
                false => "synth_ice40 -run map_gates:",
            };
            // A carry chain costs a cell to enter and one to leave, too much for a short adder.
            let synthesize = format!(
                "synth_ice40 -top {TOP_MODULE} -run :map_gates; techmap t:$alu r:Y_WIDTH<=12 %i; \
                 {remainder}"
            );
            (
                synthesize,
                format!("{chip} --asc {stem}.routed"),
                format!("{stem}.routed {stem}.{draft}"),
            )
        }
        Family::Ecp5 => {
            // Logic that runs through hundreds of cells exhausts YoWASP's call stack on the way to ABC9,
            // unless ABC has balanced it first.
            let synthesize = match hints.deep_logic {
                true => format!(
                    "synth_ecp5 -nowidelut -abc9 -top {TOP_MODULE} -run :map_luts; \
                     abc -script +strash;balance;map; synth_ecp5 -nowidelut -abc9 -run map_luts:"
                ),
                false => "synth_ecp5 -nowidelut -abc9".to_owned(),
            };
            // The default placer leaves these too tangled to route.
            let placer = match hints.tangled {
                true => "static",
                false => "heap",
            };
            let packed = match target.address() {
                Some(_) => "addressed",
                None => "routed",
            };
            (
                synthesize,
                format!("{chip} --placer {placer} --textcfg {stem}.routed"),
                format!("--compress {stem}.{packed} {stem}.{draft}"),
            )
        }
        Family::Gowin { synthesis, .. } => (
            format!("synth_gowin -family {synthesis}"),
            format!("{chip} --write {stem}.routed"),
            format!("-d {device} -o {stem}.{draft} {stem}.routed"),
        ),
    };
    // Many cores are synthesized as one and copied afterwards, which is several times as fast.
    // The socket stays apart, or ABC would let its paths grow as long as the design's longest.
    let socket = target.address().map(|_| "socket");
    let keep = |module| {
        let top = target.inner_module();
        format!("setattr -mod -set keep_hierarchy 1 {top}_{module};")
    };
    let kept = hints.repeated_module.as_deref().into_iter().chain(socket);
    let kept = kept.map(keep).collect::<Vec<_>>().join(" ");
    // Most modules have many instances, so tidying them before they are flattened saves time.
    let script = format!(
        "read_verilog {stem}.v; hierarchy -top {TOP_MODULE}; proc; opt -purge; wreduce; \
         opt_clean -purge; {kept} {synthesize} -top {TOP_MODULE}; \
         setattr -mod -unset keep_hierarchy; flatten; opt_clean; write_json {stem}.netlist.json; \
         tee -q -o {stem}.cells.json stat -json"
    );
    // Timing is judged from the report, which also says what it was judged against, and hold times
    // from the log.
    let route = format!(
        "{route} --json {stem}.netlist.json --report {stem}.report.json --freq {} --seed {seed} \
         --timing-allow-fail",
        target.clock_mhz()
    );
    let words = |text: String| text.split(' ').map(str::to_owned).collect();
    [
        Stage {
            doing: "[1/3] synthesizing",
            log: "yosys.log",
            arguments: vec!["-p".to_owned(), script],
        },
        Stage {
            doing: "[2/3] placing and routing",
            log: "nextpnr.log",
            arguments: words(route),
        },
        Stage {
            doing: "[3/3] packing",
            log: "pack.log",
            arguments: words(pack),
        },
    ]
}
