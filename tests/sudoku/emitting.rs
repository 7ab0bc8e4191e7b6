//! `emit`, and the tools that read its Verilog.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use crate::run;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Compares with a file in the repository, or under `make rtl` rewrites it.
pub fn assert_kept(path: &str, current: &str) {
    let file = Path::new(ROOT).join(path);
    if std::env::var_os("BLINKEN_REWRITE").is_some() {
        fs::write(&file, current).unwrap();
    }
    assert!(
        fs::read_to_string(file).unwrap() == current,
        "{path} is stale: run `make rtl`"
    );
}

fn emit(design: &str) -> String {
    run(&format!("emit {design}"), "").exits(0).stdout
}

/// The names of a module's ports.
fn ports(module: &str) -> Vec<&str> {
    let declarations = module.split(['(', ')']).nth(1).unwrap().split(',');
    declarations
        .filter_map(|it| it.split_whitespace().last())
        .collect()
}

/// Runs a tool that must succeed, and returns all that it printed.
fn tool(folder: &Path, program: &str, arguments: &[&str]) -> String {
    let output = Command::new(program)
        .current_dir(folder)
        .args(arguments)
        .output()
        .expect(program);
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(output.status.success(), "{program}: {printed}");
    printed
}

#[test]
fn kept_verilog_is_current() {
    assert_kept("rtl/sudoku_core.v", &emit("sudoku"));
    assert_kept("rtl/sudoku_core_serial.v", &emit("sudoku --core serial"));
    assert_kept("rtl/sudoku_core_ring.v", &emit("sudoku --core ring"));
    assert_kept("rtl/spring_core.v", &emit("spring"));
}

#[test]
fn kept_constraints_are_current() {
    for (board, file) in [
        ("icebreaker", "icebreaker.pcf"),
        ("alchitry-cu", "alchitry-cu.pcf"),
        ("alchitry-cu-v2", "alchitry-cu-v2.pcf"),
        ("hx8k-breakout", "hx8k-breakout.pcf"),
        ("icestick", "icestick.pcf"),
        ("ulx3s-85f", "ulx3s.lpf"),
        ("ecpix5-85f", "ecpix5.lpf"),
        ("colorlight-i9", "colorlight-i9.lpf"),
        ("tangnano9k", "tangnano9k.cst"),
        ("tangnano20k", "tangnano20k.cst"),
    ] {
        let pins = run(&format!("boards --constraints {board}"), "").exits(0);
        assert_kept(&format!("constraints/{file}"), &pins.stdout);
    }
}

#[test]
fn the_header_documents_every_port() {
    for design in [
        "sudoku --size 6 --rules x --cores 2",
        "spring",
        "spring-search",
    ] {
        let verilog = emit(design);
        let (header, top) = verilog.split_once("\nmodule ").unwrap();
        for port in ports(top) {
            assert!(header.split_whitespace().any(|word| word == port), "{port}");
        }
        if design.starts_with("sudoku") {
            insta::assert_snapshot!(header);
        }
    }
}

#[test]
fn the_verilog_is_short_and_each_module_is_narrow_and_says_what_it_is() {
    let designs = [
        "sudoku",
        "sudoku --core serial",
        "sudoku --cores 5",
        "sudoku --size 4 --board ulx3s-85f --panel",
        "spring --board icestick",
        "spring-search --board icebreaker",
    ];
    for design in designs {
        let verilog = emit(design);
        assert!(verilog.lines().count() <= 6000, "{design}");
        let (_, emitted) = verilog.rsplit_once("`default_nettype none").unwrap();
        let pieces: Vec<_> = emitted.split("\nmodule ").collect();
        for pair in pieces.windows(2) {
            let comment = pair[0].lines().last().unwrap();
            let name = pair[1].split(' ').next().unwrap();
            assert!(
                comment.starts_with("// ") && comment.contains(": "),
                "{name} needs describe!"
            );
            assert!(ports(pair[1]).len() <= 40, "{name}");
        }
    }
}

#[test]
fn no_module_is_emitted_twice() {
    let verilog = emit("sudoku --size 4 --cores 3");
    let bodies: Vec<_> = verilog
        .split("\nmodule ")
        .skip(1)
        .map(|module| &module[module.find(" (").unwrap()..module.find("endmodule").unwrap()])
        .collect();
    assert_eq!(bodies.iter().collect::<HashSet<_>>().len(), bodies.len());
    assert_eq!(verilog.matches("\nmodule sudoku_core_round ").count(), 1);
}

#[test]
fn the_tools_accept_it_without_a_warning_a_latch_or_a_loop() {
    let designs = [
        "spring",
        "spring-search",
        "sudoku",
        "sudoku --core serial",
        "sudoku --size 4 --cores 2 --rules x,windoku",
        "sudoku --size 4 --cores 2 --core ring",
        "sudoku --size 4 --cores 2 --core serial --regions 1112312233423444",
    ];
    for flags in designs {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("core.v"), emit(flags)).unwrap();
        let silent = |program, arguments: &[&str]| {
            assert_eq!(tool(folder.path(), program, arguments), "", "{flags}")
        };
        for generation in ["-g2005", "-g2012"] {
            silent(
                "iverilog",
                &[generation, "-Wall", "-o", "core.vvp", "core.v"],
            );
        }
        silent("verilator", &["--lint-only", "-Wall", "core.v"]);
        let script = "read_verilog -sv core.v; hierarchy -check -auto-top; proc; select -assert-none t:$*latch*; flatten; check -assert";
        silent("yosys", &["-q", "-p", script]);
    }
}

#[test]
#[ignore = "slow: make sweeps"]
fn the_verilog_example_solves_its_puzzle_on_both_cores_at_length() {
    for core in ["sudoku_core.v", "sudoku_core_serial.v"] {
        let folder = tempfile::tempdir().unwrap();
        let sources = [
            format!("{ROOT}/examples/verilog/solve_one.v"),
            format!("{ROOT}/rtl/{core}"),
        ];
        tool(
            folder.path(),
            "iverilog",
            &["-o", "example.vvp", &sources[0], &sources[1]],
        );
        let printed = tool(folder.path(), "vvp", &["-n", "example.vvp"]);
        assert!(printed.starts_with("987654321246173985351928746128537694634892157795461832519286473472319568863745219\n1 solution"), "{printed}");
    }
}
