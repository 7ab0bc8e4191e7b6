//! The netlist behind each family's default Sudoku bitstream answers a typed line, from `rx` to `tx`.

use std::fs;
use std::path::Path;

use serde_json::Value;

use super::cells::{ECP5, Family, GOWIN, ICE40, SERIAL_BENCH};
use super::common::yosys;
use super::common::{Ran, command, run};
use super::{INKALA, blinken, output, tool};

/// Where `make bitstreams` builds, so that a bitstream which is up to date is not made again.
const BUILT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/build");

struct Top {
    board: &'static str,
    family: Family,
    oscillator_mhz: u32,
    core: &'static str,
}

const ICEBREAKER: Top = Top {
    board: "icebreaker",
    family: ICE40,
    oscillator_mhz: 12,
    core: "serial",
};

const ECPIX5: Top = Top {
    board: "ecpix5-85f",
    family: ECP5,
    oscillator_mhz: 100,
    core: "ring",
};

const TANG_NANO: Top = Top {
    board: "tangnano9k",
    family: GOWIN,
    oscillator_mhz: 27,
    core: "serial",
};

impl Top {
    fn netlist(&self) -> Value {
        let mut build = blinken(&format!("build sudoku --board {} --out", self.board));
        output(build.arg(BUILT), 0);
        let path = Path::new(BUILT).join(format!("sudoku-{}.netlist.json", self.board));
        let mut netlist: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
        // The other modules are the library's, without their behaviour.
        let modules = netlist["modules"].as_object_mut().unwrap();
        modules.retain(|name, _| name == "blinken");
        netlist
    }

    fn reply_of(&self, netlist: &Value) -> String {
        let scratch = tempfile::tempdir().unwrap();
        let folder = scratch.path();
        fs::write(folder.join("netlist.json"), netlist.to_string()).unwrap();
        // Short names and single bits keep Verilator's C++ small and free of false loops.
        yosys(
            folder,
            "read_json netlist.json; delete t:$scopeinfo; splitnets; rename -hide; opt_clean -purge; \
             write_verilog -noattr netlist.v",
        );
        self.family
            .write_bench(folder, SERIAL_BENCH, self.oscillator_mhz, 115_200);
        tool(
            folder,
            "verilator",
            "--binary --top-module bench -Wno-fatal -Wno-lint -Wno-style \
             --output-split-cfuncs 2000 -MAKEFLAGS OPT_FAST=-O1 bench.v netlist.v",
        );
        let mut bench = command("obj_dir/Vbench", &format!("+line={INKALA}"));
        let printed = Ran::of(bench.current_dir(folder)).stdout;
        printed.lines().next().unwrap_or_default().to_owned()
    }

    fn reply_of_the_model(&self) -> String {
        let words = format!(
            "sudoku solve {INKALA} --on model --json --core {}",
            self.core
        );
        let record = run(&words, "").exits(0).record();
        let [cycles, guesses] = ["cycles", "guesses"].map(|it| record[it].as_u64().unwrap());
        let solution = record["solution"].as_str().unwrap();
        format!("solved s=1 c={cycles:x} g={guesses:x} {solution}")
    }

    fn assert_answers_as_the_model(&self) {
        assert_eq!(self.reply_of(&self.netlist()), self.reply_of_the_model());
    }
}

#[test]
#[ignore = "slow: make netlists"]
fn the_ecp5_top_answers_as_the_model() {
    ECPIX5.assert_answers_as_the_model();
}

#[test]
#[ignore = "slow: make netlists"]
fn the_gowin_top_answers_as_the_model() {
    TANG_NANO.assert_answers_as_the_model();
}

#[test]
#[ignore = "slow: make netlists"]
fn the_ice40_top_answers_as_the_model_unless_two_wires_are_swapped() {
    ICEBREAKER.assert_answers_as_the_model();

    let mut netlist = ICEBREAKER.netlist();
    let cells = netlist["modules"]["blinken"]["cells"].as_object_mut();
    let is_stack =
        |name: &str, cell: &Value| name.contains("stack") && cell["type"] == "SB_RAM40_4K";
    let mut cells = cells.unwrap().iter_mut();
    let (_, ram) = cells.find(|(name, cell)| is_stack(name, cell)).unwrap();
    let address = ram["connections"]["RADDR"].as_array_mut().unwrap();
    address.swap(0, 4);
    assert_ne!(
        ICEBREAKER.reply_of(&netlist),
        ICEBREAKER.reply_of_the_model()
    );
}
