//! What needs no routing: `boards`, `doctor`, `emit --board`, refusals and the loader's command.

use std::fs;

use super::{assert_says, blinken, failure, json_lines, output, tool};

fn board_names() -> Vec<String> {
    let rows = json_lines(&output(&mut blinken("boards --json"), 0));
    rows.iter()
        .map(|row| row["board"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn boards_lists_what_fits_where() {
    insta::assert_snapshot!(output(&mut blinken("boards"), 0));
}

#[test]
fn doctor_says_how_to_get_what_is_missing() {
    let text = output(blinken("doctor").env("PATH", ""), 0);
    let tools: Vec<_> = text
        .lines()
        .filter(|line| line.starts_with("missing") && !line.contains("aarch64"))
        .collect();
    insta::assert_snapshot!(tools.join("\n"));
    for check in json_lines(&output(&mut blinken("doctor --json"), 0)) {
        assert_eq!(check["ready"], true, "{check}");
    }
}

#[test]
fn what_cannot_work_is_refused_before_any_tool_runs() {
    let folder = tempfile::tempdir().unwrap();
    let refusals = [
        "build sudoku --board icestick --size 9",
        "build sudoku --board icebreaker --core parallel",
        "build sudoku --board ulx3s-85f --cores 64",
        "emit sudoku --cores max",
        "build sudoku --board ulx3s-85f --baud 4000000",
        "build sudoku --board icebreaker --baud 4000000",
        "build sudoku --board icebreaker --clock 5",
        "build sudoku --board tangnano9k --clock 4.5 --panel",
        "build spring --board icebreaker --panel",
        "build spring --board icebreaker --size 4",
        "build spring --board ulx3s-12f",
        "flash spring --board icestick",
        "sudoku solve 1..4.4..2.4....1 --baud 9600",
        "sudoku solve 1..4.4..2.4....1 --port here",
        "sudoku solve 1..4.4..2.4....1 --on board --port no-such-port",
        "spring run - #.# --on board --port here --vcd out.vcd",
    ]
    .map(|words| {
        let mut command = blinken(words);
        command
            .env("PATH", "")
            .current_dir(&folder)
            .write_stdin("NOT A J");
        format!("$ blinken {words}\n{}", failure(&mut command))
    });
    insta::assert_snapshot!(refusals.concat());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_board_top_parses_as_verilog_and_as_systemverilog() {
    let folder = tempfile::tempdir().unwrap();
    // At the oscillator's own rate there is no vendor primitive.
    for design in ["sudoku --size 4 --panel", "spring"] {
        let verilog = output(
            &mut blinken(&format!("emit {design} --board hx8k-breakout --clock 12")),
            0,
        );
        fs::write(folder.path().join("top.v"), verilog).unwrap();
        for language in ["-g2005", "-g2012"] {
            tool(
                folder.path(),
                "iverilog",
                &format!("{language} -s blinken -o top top.v"),
            );
        }
        tool(
            folder.path(),
            "verilator",
            "--lint-only --top-module blinken top.v",
        );
    }
}

#[test]
fn the_wrapper_holds_only_pins_and_the_pll() {
    let verilog = output(&mut blinken("emit spring --board icebreaker"), 0);
    let wrapper = &verilog[verilog.find("module").unwrap()..verilog.find("endmodule").unwrap()];
    insta::assert_snapshot!(wrapper);
}

#[test]
fn flash_uses_only_options_and_boards_that_the_loader_has() {
    let here = std::path::Path::new(".");
    let (help, known) = (
        tool(here, "openFPGALoader", "--help"),
        tool(here, "openFPGALoader", "--list-boards"),
    );
    let has = |text: &str, word: &str| text.split_whitespace().any(|listed| listed == word);
    let mut commands = String::new();
    for board in board_names() {
        for persist in ["", "--persist"] {
            let command = output(
                &mut blinken(&format!("flash spring --board {board} --dry-run {persist}")),
                0,
            );
            let words: Vec<_> = command.split_whitespace().collect();
            assert!(
                words
                    .iter()
                    .filter(|word| word.starts_with("--"))
                    .all(|option| has(&help, option))
            );
            if !has(&known, words[2]) {
                assert_eq!(board, "tangnano20k");
                assert_says(
                    &failure(&mut blinken("flash spring --board tangnano20k")),
                    "version 0.11",
                );
            }
            commands += &command;
        }
    }
    commands += &output(
        blinken("flash spring --board icestick --dry-run --out").arg("it's here"),
        0,
    );
    insta::assert_snapshot!(commands);
}
