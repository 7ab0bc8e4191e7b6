//! What blinken prints reads back as the same puzzle.

use serde_json::{Value, json};

use crate::common::{output, run};
use crate::sudoku;
use crate::unread::with;

const GRID: &str = "1234341221434321";

fn killer(givens: &str) -> String {
    let cages = json!([
        {"cells": ["R1C1", "R1C2"], "value": "3", "outlineC": "#FF0000"},
        {"cells": ["R2C1", "R3C1"], "value": "5"},
    ]);
    with(givens, json!({"title": "Monday", "killercage": cages}))
}

fn pipe(words: &str, input: &str) -> String {
    output(sudoku(words).write_stdin(input), 0)
}

#[test]
fn new_puzzles_are_printed_with_their_rules() {
    let minimal = pipe("minimize -", &killer(GRID));
    for printed in [
        pipe("near -", &minimal),
        pipe("generate --puzzle - --count 3 --seed 1", &killer("")),
        pipe("generate --puzzle - --count 3 --seed 1 --json", &killer("")),
        minimal,
    ] {
        let records = run("sudoku solve - --on sat --json", &printed)
            .exits(0)
            .records();
        assert!(!records.is_empty());
        for record in records {
            assert_eq!(
                [&record["status"], &record["rules"]],
                ["unique", "4x4 with 2 killer cages"]
            );
        }
    }
}

#[test]
fn an_answer_piped_back_in_gets_the_same_answer() {
    let marks = format!("24 1234 1234 1234\n{}", "1234 1234 1234 1234\n".repeat(3));
    let keyed = json!({"puzzle": "1..4.4..2.4....1", "cages": [[0, 1]]}).to_string();
    for (input, flags) in [
        (&*killer("1"), ""),
        (&killer("1"), "--rules x"),
        (
            "1234............",
            "--rules windoku --regions aaabcabbccdbcddd",
        ),
        ("1234............", ""),
        (&marks, ""),
        (&keyed, ""),
    ] {
        let solve = "sudoku solve - --on model --limit 999 --json";
        let first = run(&format!("{solve} {flags}"), input);
        let [mut once, mut twice] = [first.record(), run(solve, &first.stdout).record()];
        // Rules that a flag gave are described only once they come with the puzzle.
        (once["rules"], twice["rules"]) = (Value::Null, Value::Null);
        assert_eq!(once, twice, "{input} {flags}");
    }
    let line = pipe("solve - --on sat --lines", &killer("1"));
    assert_eq!(pipe("solve - --on sat --lines", &line), line);
}

#[test]
fn convert_turns_a_link_into_json_and_back_and_loses_nothing() {
    let members = json!({
        "ruleset": "Ask the setter.",
        "solution": [2, 1, 3, 4, 4, 3, 1, 2, 3, 2, 4, 1, 1, 4, 2, 3],
        "fortress": [{"cell": "R1C1"}],
        "sandwichsum": [{"cell": "R0C1"}],
        "line": [{"lines": [["R2C1", "R2C2"]], "width": 0.25}],
        "size": 4,
    });
    for json in [killer("1"), with("1", members)] {
        let link = pipe("convert - --to link", &json);
        assert!(
            link.starts_with("https://www.f-puzzles.com/?load=N4Ig"),
            "{link}"
        );
        assert_eq!(pipe("convert - --to json", &link).trim(), json);
    }
}

#[test]
fn convert_refuses_to_drop_what_it_did_not_read() {
    let record = json!({"puzzle": "1234............", "cages": [[0, 1]]}).to_string();
    let refused = run("sudoku convert - --to json", &record).exits(2);
    assert_eq!(refused.says("the field \"cages\"").stdout, "");
    let json = pipe("convert - --to json --ignore-unread", &record);
    assert_eq!(
        run("sudoku solve - --on sat --json", &json).record()["puzzle"],
        "1234............"
    );
}

#[test]
fn convert_keeps_a_rule_that_f_puzzles_has_no_key_for_and_says_so() {
    let text = ".Shape~4x4.NumberedRoom~R1~3~.Renban~R1C1~R2C2.SumLine~5~R3C1~R4C1.~R1C4_4";
    let converted = run("sudoku convert - --to link", text).exits(0);
    let link = &converted
        .says("only blinken reads these: numberedroom, sumline")
        .stdout;
    let [before, after] =
        [text, link].map(|it| run("sudoku solve - --on model --limit 99 --json", it).record());
    assert_eq!(
        before["rules"],
        "4x4 with 1 renban line, 1 sum line, 1 numbered room"
    );
    assert_eq!(before, after);
}

#[test]
fn convert_refuses_to_drop_a_drawing_that_f_puzzles_cannot_place() {
    let border = json!({"type": 2000, "lines": [[{"x": 0, "y": 0}, {"x": 2, "y": 0}]]});
    let puzzle = json!({"size": 4, "cells": [], "constraints": [border]});
    let file = json!({"formatVersion": "1.5.0", "puzzle": puzzle}).to_string();
    let refused = run("sudoku convert - --to json", &file).exits(2);
    assert_eq!(refused.says("1 free-form drawing").stdout, "");
}
