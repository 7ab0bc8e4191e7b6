//! Damaged caches, signals, full disks and stale bitstreams.

use std::fs;

use crate::{SOLUTION, Shell, eventually};

/// The cache serves Verilator's libraries in the same way, but they take far longer to build.
#[test]
fn a_damaged_cache_entry_is_built_again() {
    let shell = Shell::new();
    let solve = format!("blinken sudoku solve {} --on aarch64", ".".repeat(81));
    let answer = shell.run(&solve, 0).stdout;
    for damage in [
        "truncate -s 200 solver",
        "printf xxxx | dd of=solver bs=1 seek=300 conv=notrunc",
        "rm solver",
        "rm *",
    ] {
        let ran = shell.run(&format!("(cd cache/aarch64/*/ && {damage}) && {solve}"), 0);
        assert_eq!(ran.says("is damaged").stdout, answer);
    }
    assert_eq!(shell.run(&solve, 0).stderr, "");
}

/// A tool that starts another, notes the ids of both in `ids`, and never ends.
fn endless_tool(shell: &Shell) -> String {
    let ids = shell.path("ids");
    format!(
        "sleep 600 & echo $$ $! >{0}.new; mv {0}.new {0}; wait",
        ids.display()
    )
}

fn is_running(id: &str) -> bool {
    fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|status| !status.contains(") Z "))
}

#[test]
fn a_signal_ends_every_tool_and_leaves_no_draft() {
    for (signal, tool, words) in [
        (
            "TERM",
            "yosys",
            "build spring --board icestick --tools native",
        ),
        ("HUP", "iverilog", "sudoku solve p.txt --on icarus"),
        ("INT", "verilator", "sudoku solve p.txt --on verilator"),
        ("TERM", "peer", "bench p.txt --on dlx --peer 'peer; true'"),
    ] {
        let shell = Shell::new();
        let version = "test \"$1\" = --version && exec echo Verilator 5";
        shell.mock(tool, &format!("{version}\n{}", endless_tool(&shell)));
        // Signals that the test's own caller ignores would stay ignored.
        let start = "mkdir tmp; TMPDIR=$PWD/tmp exec env --default-signal blinken";
        let mut child = shell.start(&format!("{start} {words}"));
        eventually("the tool starts", || shell.path("ids").exists());
        shell.run(&format!("kill -{signal} {}", child.id()), 0);
        assert_eq!(child.wait().unwrap().code(), Some(130), "{words}");
        let ids = shell.read("ids");
        eventually(words, || !ids.split_whitespace().any(is_running));
        assert_eq!(
            shell
                .run("find tmp -mindepth 1; find . -name '.?*'", 0)
                .stdout,
            ""
        );
    }
}

#[test]
fn a_run_under_nohup_outlives_its_terminal() {
    let shell = Shell::new();
    shell.mock("peer", "kill -HUP $(cat id); sleep 0.5");
    shell.run(
        "echo $$ >id; exec nohup blinken bench p.txt --on dlx --peer peer",
        0,
    );
}

#[test]
fn a_full_standard_error_costs_no_result() {
    let shell = Shell::new();
    let ran = shell.run("blinken sudoku solve p.txt p.txt --on dlx 2>/dev/full", 0);
    assert_eq!(ran.stdout.matches(SOLUTION).count(), 2);
    shell.run("blinken sudoku solve missing.txt 2>/dev/full", 2);
    shell.run("blinken sudoku solve 2>/dev/full", 2);
}

#[test]
fn a_full_disk_is_named() {
    let shell = Shell::new();
    for words in [
        "sudoku solve p.txt --on dlx",
        "emit spring",
        "boards",
        "--help",
    ] {
        let ran = shell.run(&format!("blinken {words} >/dev/full"), 2);
        ran.says("cannot write standard output, since its disk is full");
    }
    for flag in ["--vcd", "--replay"] {
        let ran = shell.run(
            &format!("blinken sudoku solve p.txt --on model {flag} /dev/full"),
            2,
        );
        ran.says("cannot write /dev/full: No space left");
    }
}

#[test]
fn a_dry_run_says_when_its_bitstream_is_missing_or_stale() {
    let shell = Shell::new();
    shell.mock(
        "yosys",
        r#"echo '{"design": {"num_cells_by_type": {}}}' >spring-icestick.cells.json"#,
    );
    let timing = r#"{"fmax": {"clock": {"achieved": 99, "constraint": 12}}, "utilization": {}}"#;
    shell.mock(
        "nextpnr-ice40",
        &format!("echo '{timing}' >spring-icestick.report.json"),
    );
    shell.mock("icepack", "echo bits >\"$2\"");
    let target = "spring --board icestick --clock 12 --tools native";
    let dry_run = |flags: &str| shell.run(&format!("blinken flash {target} --dry-run {flags}"), 0);
    dry_run("").says("build/spring-icestick.bin is not built yet");
    shell.run(&format!("blinken build {target}"), 0);
    assert_eq!(dry_run("").stderr, "");
    dry_run("--baud 9600").says("build/spring-icestick.bin is stale");
    shell.run("echo other >build/spring-icestick.bin", 0);
    dry_run("").says("is stale");
}
