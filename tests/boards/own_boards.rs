//! Boards that are not built in: files, the examples, and `generic`.

use std::fs;
use std::path::Path;

use super::common::{Ran, yosys};
use super::{assert_says, blinken, failure, json_lines, output, tool};

/// An export of the ULX3S under another name, with its pins edited.
fn own_board(folder: &Path) {
    let file = output(&mut blinken("boards --export ulx3s-12f"), 0)
        .replace("\"ulx3s-12f\"", "\"mine\"")
        .replace("Radiona ULX3S 12F", "*/ `x $(y) \\\"z\\\" \\\\")
        .replace("panel = ", "# ")
        .replace("leds = [", "leds = [{ pin = \"A2\", active = \"low\" }] # ");
    fs::write(folder.join("my.toml"), file).unwrap();
}

#[test]
fn an_exported_board_gives_what_the_built_in_one_does() {
    let folder = tempfile::tempdir().unwrap();
    let run = |words: String| output(blinken(&words).current_dir(&folder), 0);
    for row in json_lines(&run("boards --json".to_owned())) {
        let name = row["board"].as_str().unwrap();
        let file = run(format!("boards --export {name}"));
        fs::write(folder.path().join("my.toml"), file).unwrap();
        for words in [
            "boards --json --board",
            "boards --constraints",
            "flash spring --dry-run --board",
        ] {
            assert_eq!(
                run(format!("{words} my.toml")),
                run(format!("{words} {name}"))
            );
        }
    }
}

#[test]
fn a_file_sets_the_ports_and_its_text_stays_text() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    own_board(folder);
    let mut emit = blinken("emit spring --board my.toml --clock 25");
    let verilog = output(emit.current_dir(folder), 0);
    for line in [
        "// spring for the */ `x $(y) \"z\" \\, written",
        "output wire [0:0] led,",
        "assign wifi_gpio0 = 1'b1;",
        "assign wifi_en = 1'b1;",
    ] {
        assert_says(&verilog, line);
    }
    fs::write(folder.join("top.v"), verilog).unwrap();
    tool(folder, "iverilog", "-s blinken -o top top.v");

    let refusal = |words| failure(blinken(words).current_dir(folder));
    assert_says(
        &refusal("emit sudoku --board my.toml --panel"),
        "pins.panel, and my.toml has not",
    );
    assert_says(
        &refusal("emit spring --board my.toml -o my.toml"),
        "the same file as the input my.toml",
    );
    assert_says(
        &refusal("build spring --board my.toml --baud 2500000"),
        "the FT231X of mine cannot make 2500000 baud",
    );
    assert_says(&refusal("doctor --board no.toml"), "cannot read no.toml");
}

#[test]
#[ignore = "slow: make sweeps"]
fn every_offered_clock_can_be_made_and_carries_the_usual_rate() {
    let examples = ["colorlight-i5", "icesugar", "orangecrab", "upduino-v3"]
        .map(|it| format!("examples/boards/{it}.toml"));
    let built_in = json_lines(&output(&mut blinken("boards --json"), 0));
    let built_in = built_in.iter().map(|row| row["board"].as_str().unwrap());
    for board in built_in.chain(examples.iter().map(String::as_str)) {
        let row = output(&mut blinken(&format!("boards --json --board {board}")), 0);
        let offers = json_lines(&row)[0]["designs"].as_array().unwrap().clone();
        let mut clocks: Vec<_> = offers.iter().map(|it| it["clock_mhz"].as_u64()).collect();
        clocks.dedup();
        assert!(!clocks.is_empty());
        for mhz in clocks.into_iter().map(Option::unwrap) {
            let words = format!("flash spring --dry-run --board {board} --clock {mhz}");
            output(&mut blinken(&words), 0);
        }
    }
    let fastest = "flash sudoku --dry-run --board ecpix5-85f --core ring --baud 12000000";
    output(&mut blinken(fastest), 0);
}

/// Writes `my.toml`: a built-in or example board with these edits.
fn edited(folder: &Path, board: &str, edits: &[(&str, &str)]) {
    let mut file = output(&mut blinken(&format!("boards --export {board}")), 0);
    for (old, new) in edits {
        assert_says(&file, old);
        file = file.replacen(old, new, 1);
    }
    fs::write(folder.join("my.toml"), file).unwrap();
}

#[test]
fn what_the_tools_would_refuse_is_found_without_a_build() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    for (board, edit, complaint) in [
        ("icebreaker", ("sg48", "qfn48"), "my.toml:7: fpga.package: "),
        ("icebreaker", ("tx = 9", "tx = 99"), "my.toml:21: pins.tx: "),
        ("colorlight-i9", ("CABGA381", "BG381"), ": fpga.package: "),
        ("colorlight-i9", ("J17", "Z17"), ": pins.tx: "),
        ("tangnano9k", ("QN88", "QN89"), ": fpga.part: "),
        ("tangnano9k", ("tx = 17", "tx = 117"), ": pins.tx: "),
        (
            "tangnano9k",
            ("LVCMOS18", "SSTL13"),
            ": pins.button.io: SSTL13 is none of",
        ),
    ] {
        edited(folder, board, &[edit]);
        for words in ["boards --board my.toml", "build spring --board my.toml"] {
            assert_says(&failure(blinken(words).current_dir(folder)), complaint);
        }
        assert!(!folder.join("build").exists());
    }
    edited(folder, "icebreaker", &[("tx = 9", "tx = 99")]);
    let mut without_tools = blinken("boards --board my.toml");
    let ran = Ran::of(without_tools.current_dir(folder).env("PATH", ""));
    ran.exits(0).says("are not checked");
}

/// These take the oscillator and the serial port from an iCEBreaker.
const BARE: [(&str, &str); 3] = [
    ("mhz = 12", "internal = true"),
    ("clock = 35\nrx = 6\ntx = 9\n", ""),
    ("[serial]\nbridge = \"FT2232H\"", ""),
];

#[test]
#[ignore = "slow: make sweeps"]
fn a_build_on_the_internal_oscillator_meets_its_fastest_rate() {
    let folder = tempfile::tempdir().unwrap();
    edited(folder.path(), "icebreaker", &BARE);
    let mut build = blinken("build spring --board my.toml --json");
    let built = json_lines(&output(build.current_dir(&folder), 0)).remove(0);
    assert!(built["baud"].is_null() && built["frames"].is_null() && built["clock_mhz"] == 24.0);
    assert!(built["fmax_mhz"].as_f64() >= Some(26.4), "{built}");
}

#[test]
fn a_board_needs_no_oscillator_no_serial_port_and_no_pll() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    let run = |words| output(blinken(words).current_dir(folder), 0);
    edited(folder, "icebreaker", &BARE);
    let verilog = run("emit spring --board my.toml");
    assert_says(&verilog, "SB_HFOSC #(.CLKHF_DIV(\"0b01\"))");
    assert!(!verilog.contains("SB_PLL40"));

    edited(folder, "icestick", &[("tq144", "vq100")]);
    assert_says(&run("emit spring --board my.toml"), "assign clock = clk;");
    let mut faster = blinken("emit spring --board my.toml --clock 50");
    assert_says(&failure(faster.current_dir(folder)), "has no PLL");
}

#[test]
fn the_examples_name_their_own_loaders() {
    let command = |board, more| {
        let words = format!("flash spring --dry-run --board examples/boards/{board}.toml {more}");
        output(&mut blinken(&words), 0)
    };
    assert_eq!(
        command("icesugar", "--out=-w"),
        "icesprog ./-w/spring-icesugar.bin\n"
    );
    let dfu = command("orangecrab", "");
    assert_eq!(
        dfu,
        "dfu-util --device 1209:5af0 --alt 0 --download build/spring-orangecrab.bit\n"
    );
    let help = Ran::of(&mut super::common::command("dfu-util", "--help"));
    for flag in dfu.split(' ').filter(|word| word.starts_with("--")) {
        assert_says(&format!("{}{}", help.stdout, help.stderr), flag);
    }
}

/// `synth_xilinx` knows no other vendor's primitive, so it would fail on one.
fn assert_xilinx_infers_block_ram(design: &str, stages: &str) {
    let folder = tempfile::tempdir().unwrap();
    let words = format!("emit {design} --board generic --clock 100 -o top.v");
    output(blinken(&words).current_dir(&folder), 0);
    let script = format!(
        "read_verilog top.v\nsynth_xilinx -flatten -top blinken {stages}\n\
         select -assert-min 3 t:RAMB*\nselect -assert-none t:$mem*\n"
    );
    yosys(folder.path(), &script);
}

#[test]
#[ignore = "slow: make sweeps"]
fn xilinx_infers_the_generic_tops_block_rams() {
    assert_xilinx_infers_block_ram("spring", "-run :map_ffram");
    assert_says(
        &failure(&mut blinken("emit spring --board generic")),
        "needs --clock",
    );
}

#[test]
#[ignore = "slow: make sweeps"]
fn xilinx_infers_the_generic_tops_block_rams_at_length() {
    for design in ["sudoku --core serial", "sudoku", "spring-search"] {
        assert_xilinx_infers_block_ram(design, "");
    }
}
