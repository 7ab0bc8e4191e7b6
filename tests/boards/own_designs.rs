//! A core in somebody else's design: behind a bus, through FuseSoC, and edited.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use assert_cmd::Command;

use super::common::{INKALA, INKALA_SOLVED};
use super::{assert_says, blinken, failure, json_lines, output, tool};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Runs the cocotb example on the Verilog that `edit` makes of a design's, for this exit code.
fn cocotb(words: &str, bus: &str, edit: fn(String) -> String, code: i32) -> String {
    let folder = tempfile::tempdir().unwrap();
    let verilog = output(&mut blinken(&format!("emit {words} --bus {bus}")), 0);
    fs::write(folder.path().join("core.v"), edit(verilog)).unwrap();
    let mut python = Command::new("python3");
    python
        .current_dir(&folder)
        .arg(Path::new(ROOT).join("examples/cocotb/run.py"))
        .args([words.split(' ').next().unwrap(), "core.v"])
        .args((bus == "wishbone").then_some("--wishbone"));
    output(&mut python, code)
}

#[test]
fn axi_stream_survives_stalls() {
    let log = cocotb("sudoku --size 4", "axi-stream", |it| it, 0);
    assert_says(&log, "TESTS=3 PASS=3");
    assert_says(
        &cocotb("spring", "axi-stream", |it| it, 0),
        "TESTS=1 PASS=1",
    );
}

#[test]
#[ignore = "slow: make sweeps"]
fn axi_stream_survives_stalls_at_length() {
    for design in [
        "sudoku --size 4 --core serial",
        "sudoku --size 4 --core ring --cores 2",
        "spring-search",
    ] {
        assert_says(&cocotb(design, "axi-stream", |it| it, 0), "FAIL=0");
    }
    let deaf = |it: String| it.replacen("(m_axis_tready)", "(1'b1)", 1);
    assert_says(&cocotb("sudoku --size 4", "axi-stream", deaf, 1), "PASS=0");
}

#[test]
fn another_wishbone_master_solves_and_walks_through_the_register_map() {
    let log = cocotb("sudoku --size 4", "wishbone", |it| it, 0);
    assert_says(&log, "TESTS=3 PASS=3");
    assert_says(&cocotb("spring", "wishbone", |it| it, 0), "TESTS=1 PASS=1");
}

#[test]
#[ignore = "slow: make sweeps"]
fn every_core_works_through_the_register_map_unless_its_digits_are_wrong() {
    for design in [
        "sudoku --size 6 --core serial",
        "sudoku --size 4 --core ring --cores 2",
    ] {
        assert_says(&cocotb(design, "wishbone", |it| it, 0), "TESTS=3 PASS=3");
    }
    let crossed = |it: String| it.replacen("5'b10, 5'b1}", "5'b10, 5'b111}", 1);
    assert_says(&cocotb("sudoku --size 4", "wishbone", crossed, 1), "FAIL=2");
}

#[test]
#[ignore = "slow: make sweeps"]
fn the_c_of_the_docs_solves_a_puzzle() {
    let scratch = tempfile::tempdir().unwrap();
    let (folder, page) = (scratch.path(), include_str!("../../docs/wishbone.md"));
    let c = page
        .split("```c\n")
        .nth(1)
        .and_then(|it| it.split("```").next());
    let driver = c.unwrap().replace("volatile uint32_t *", "Registers ");
    fs::write(folder.join("driver.c"), driver).unwrap();
    fs::write(folder.join("main.cpp"), include_str!("wishbone_driver.cpp")).unwrap();
    let mut emit = blinken("emit sudoku --core serial --bus wishbone -o core.v");
    output(emit.current_dir(folder), 0);
    tool(
        folder,
        "verilator",
        "-Wall --cc --exe --build -MAKEFLAGS OPT_FAST=-O0 core.v main.cpp --prefix Vsudoku_core",
    );
    let program = folder.join("obj_dir/Vsudoku_core");
    let printed = tool(folder, program.to_str().unwrap(), INKALA);
    assert_eq!(printed, format!("1 {INKALA_SOLVED}"));
}

/// FuseSoC searches every folder below a library, so it gets one without `target`.
fn fusesoc(target: &str, flags: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let (root, core) = (Path::new(ROOT), "blinken.core");
    fs::copy(root.join(core), folder.path().join(core)).unwrap();
    for name in ["rtl", "examples"] {
        symlink(root.join(name), folder.path().join(name)).unwrap();
    }
    let mut command = Command::new("fusesoc");
    let words = format!("--cores-root . run --target {target} {flags} blinken");
    command
        .current_dir(&folder)
        .envs(["XDG_CACHE_HOME", "XDG_CONFIG_HOME"].map(|name| (name, folder.path())))
        .args(words.split_whitespace());
    output(&mut command, 0)
}

#[test]
fn fusesoc_lints_and_simulates() {
    assert_says(&fusesoc("lint", "--flag sudoku_serial"), "verilator -f");
    assert_says(&fusesoc("sim_spring", ""), "jumps from tile 4\nsurvived");
}

#[test]
#[ignore = "slow: make sweeps"]
fn fusesoc_lints_and_simulates_at_length() {
    fusesoc("lint_spring", "");
    for flags in ["", "--flag sudoku_serial", "--flag sudoku_ring"] {
        fusesoc("lint", flags);
        assert_says(&fusesoc("sim", flags), "1 solution(s)");
    }
}

#[test]
fn solve_runs_an_edited_core() {
    const PUZZLE: &str = ".4..1.......2.1.";
    let folder = tempfile::tempdir().unwrap();
    let emitted = output(&mut blinken("emit sudoku --size 4 --name mine"), 0);
    let solve = |verilog: &str, words: &str| {
        fs::write(folder.path().join("core.v"), verilog).unwrap();
        let mut command = blinken(&format!("sudoku solve --json --verilog core.v {words}"));
        command.current_dir(&folder);
        command
    };
    let on_icarus = format!("{PUZZLE} --on icarus");
    let result = |verilog: &str| json_lines(&output(&mut solve(verilog, &on_icarus), 0)).remove(0);
    let own = output(&mut blinken(&format!("sudoku solve {PUZZLE} --json")), 0);
    let before = result(&emitted);
    assert_eq!(before, json_lines(&own)[0]);

    let after = result(&emitted.replacen("assign forced = forced_parts;", "assign forced = 0;", 1));
    assert_eq!(after["solution"], before["solution"]);
    assert!(after["cycles"].as_u64() > before["cycles"].as_u64());

    for (verilog, words, complaint) in [
        (
            &*emitted,
            "--on icarus --rules x",
            "emitted as `4x4, parallel core`",
        ),
        (&*emitted, "--on model", "needs --on verilator or"),
        (
            "module other; endmodule",
            "--on icarus",
            "sudoku_core of core.v",
        ),
    ] {
        let mut command = solve(verilog, &format!("{PUZZLE} {words}"));
        assert_says(&failure(&mut command), complaint);
    }
}
