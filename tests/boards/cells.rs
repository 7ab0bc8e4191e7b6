//! Simulating a chip's cells: Yosys's models, and ours where it has none.

use std::fs;
use std::path::Path;

use super::common::yosys;
use super::tool;

pub const SERIAL_BENCH: &str = include_str!("cells/serial_bench.v");

/// An FPGA family, by the name of its folder in Yosys.
#[derive(Clone, Copy)]
pub struct Family {
    name: &'static str,
    models: &'static str,
    /// The cells of `models` that Yosys declares too.
    replaced: &'static [&'static str],
}

pub const ICE40: Family = Family {
    name: "ice40",
    models: include_str!("cells/ice40.v"),
    replaced: &["SB_PLL40_PAD", "SB_RAM40_4K"],
};

pub const ECP5: Family = Family {
    name: "ecp5",
    models: include_str!("cells/ecp5.v"),
    replaced: &["DP16KD", "LUT4"],
};

pub const GOWIN: Family = Family {
    name: "gowin",
    models: include_str!("cells/gowin.v"),
    replaced: &["SP", "SPX9"],
};

impl Family {
    /// Writes `bench.v`: the bench, after a model of every cell.
    pub fn write_bench(self, folder: &Path, bench: &str, oscillator_mhz: u32, baud: u32) {
        let name = self.name;
        // Yosys knows where its own models are.
        yosys(folder, &format!("write_file cells.v +/{name}/cells_sim.v"));
        let mut library = fs::read_to_string(folder.join("cells.v")).unwrap();
        for cell in self.replaced {
            library = library.replace(&format!("module {cell}"), &format!("module YOSYS_{cell}"));
        }
        let macros = format!(
            "`define {name}\n`define OSCILLATOR_MHZ {oscillator_mhz}\n`define BAUD {baud}\n\
             `define NO_ICE40_DEFAULT_ASSIGNMENTS\n`define NO_INCLUDES\n"
        );
        let shared = include_str!("cells/block_ram.v");
        let text = [&macros, shared, self.models, &library, bench].concat();
        fs::write(folder.join("bench.v"), text).unwrap();
    }
}

/// Runs `bench.v` with `flags` as further arguments to the compiler, and returns what it prints.
pub fn icarus(folder: &Path, flags: &str, plusargs: &str) -> String {
    let compile = format!("-g2012 -s bench -o bench bench.v {flags}");
    tool(folder, "iverilog", &compile);
    tool(folder, "vvp", &format!("-n bench {plusargs}"))
}

#[test]
fn each_family_s_block_ram_gives_rubbish_while_a_word_is_written() {
    for family in [ICE40, ECP5, GOWIN] {
        let folder = tempfile::tempdir().unwrap();
        let bench = include_str!("cells/collision_bench.v");
        family.write_bench(folder.path(), bench, 1, 1);
        let printed = icarus(folder.path(), "", "");
        let [old, during, new] = printed.lines().collect::<Vec<_>>()[..] else {
            panic!("{printed}");
        };
        assert_eq!([old, new], ["1234", "5678"], "{}", family.name);
        assert!(during != old && during != new, "{}", family.name);
    }
}
