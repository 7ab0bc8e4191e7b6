//! The commands of a build, for each FPGA family.

use super::Target;
use super::target::TOP_MODULE;
use crate::boards::Family;

pub struct Stage {
    pub doing: &'static str,
    /// The extension of its log.
    pub log: &'static str,
    pub arguments: Vec<String>,
}

/// Every file is named `stem` and an extension; the bitstream's is `draft`.
pub fn stages(target: &Target, seed: u32, stem: &str, draft: &str) -> [Stage; 3] {
    let (synthesize, route, pack) = match target.board.chip.family {
        Family::Ice40 => {
            // Eight cells share a clock enable. A nearly full chip cannot spare a group for
            // each small register, and only annealing finds room in it.
            let (enables, placer) = match target.design.crowds(&target.board) {
                true => (" -dffe_min_ce_use 8", " --placer sa"),
                false => ("", ""),
            };
            // A carry chain costs a cell to enter and one to leave, too much for a short adder.
            let synthesize = format!(
                "synth_ice40 -top {TOP_MODULE} -run :map_gates; techmap t:$alu r:Y_WIDTH<=12 %i; \
                 synth_ice40{enables} -run map_gates:"
            );
            (
                synthesize,
                format!("--pcf {stem}.pcf --asc {stem}.routed{placer}"),
                format!("{stem}.routed {stem}.{draft}"),
            )
        }
        Family::Ecp5 => (
            "synth_ecp5 -nowidelut -abc9".to_owned(),
            format!("--lpf {stem}.lpf --textcfg {stem}.routed"),
            format!("--compress {stem}.routed {stem}.{draft}"),
        ),
        Family::Gowin {
            series, synthesis, ..
        } => (
            format!("synth_gowin -family {synthesis}"),
            format!("--vopt family={series} --vopt cst={stem}.cst --write {stem}.routed"),
            format!("-d {series} -o {stem}.{draft} {stem}.routed"),
        ),
    };
    // Many cores are synthesized as one and copied afterwards, which is several times as fast.
    let keep_core = match target.design.as_sudoku().filter(|design| design.cores > 1) {
        Some(design) => format!(
            "setattr -mod -set keep_hierarchy 1 {}_{};",
            target.inner_module(),
            design.core
        ),
        None => String::new(),
    };
    // Most modules have many instances, so tidying them before they are flattened saves time.
    let script = format!(
        "read_verilog {stem}.v; hierarchy -top {TOP_MODULE}; proc; opt -purge; wreduce; \
         opt_clean -purge; {keep_core} {synthesize} -top {TOP_MODULE}; \
         setattr -mod -unset keep_hierarchy; flatten; opt_clean; write_json {stem}.netlist.json; \
         tee -q -o {stem}.cells.json stat -json"
    );
    // Timing is judged from the report, which also says what it was judged against.
    let route = format!(
        "{} {route} --json {stem}.netlist.json --report {stem}.report.json --freq {} --seed {seed} \
         --timing-allow-fail",
        target.board.device,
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
