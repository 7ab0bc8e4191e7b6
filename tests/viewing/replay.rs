use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::browser::visit;
use crate::{HARD, ROBOT, answers};

const PHONE: u32 = 360;
const DESKTOP: u32 = 1280;

/// A folder with the run's `out.html`, and the run's answers.
fn replay(arguments: &[&str]) -> (TempDir, Vec<Value>) {
    let folder = tempfile::tempdir().unwrap();
    let answers = answers(
        folder.path(),
        &[arguments, &["--replay", "out.html"]].concat(),
    );
    (folder, answers)
}

#[test]
fn the_page_tells_the_same_search_as_the_verdict() {
    let steps = r#"
        report.givens = texts(".digit.given").join("");
        report.guesses = 0;
        while (!caption().startsWith("Done")) {
            press("n");
            if (caption().startsWith("Solution")) report.found = texts(".digit").join("");
            if (!caption().startsWith("Guess")) continue;
            report.guesses += 1;
            if (texts(".stack li").length !== count("depth")) throw "the stack is not the circuit's";
            if (all(".cell.venture").length !== 1) throw "the guess is not lit";
        }
        report.cycles = count("cycle");
        report.last = texts(".digit").join("");"#;
    for (core, width) in [("parallel", DESKTOP), ("serial", PHONE)] {
        let (folder, answers) = replay(&["sudoku", "solve", HARD, "--on", "model", "--core", core]);
        let (page, answer) = (visit(folder.path(), width, steps), &answers[0]);
        assert_eq!(page["givens"], HARD.replace('.', ""));
        assert_eq!(
            [&page["found"], &page["last"]],
            [&answer["solution"]; 2],
            "{core}"
        );
        assert_eq!(page["guesses"], answer["guesses"]);
        assert_eq!(page["cycles"], answer["cycles"]);
    }
}

#[test]
fn the_controls_move_through_the_clocks() {
    let (folder, _) = replay(&["sudoku", "solve", HARD]);
    let steps = r##"
        const start = count("cycle");
        const moves = [() => one("#step").click(), () => press("ArrowRight"), () => one("#back").click(),
                       () => scrub(100), () => press("Home"), () => press("ArrowLeft")];
        report.clocks = moves.map((move) => (move(), count("cycle") - start));
        press(" ");
        await wait(2050);
        one("#play").click();
        await wait(1000);
        report.played = count("cycle") - start;
        const plot = one("#plot");
        const pixels = plot.getContext("2d").getImageData(0, 0, plot.width, plot.height).data;
        report.inked = pixels.filter((value, at) => at % 4 === 3 && value > 0).length / (pixels.length / 4);
        report.requests = view.performance.getEntriesByType("resource").length;"##;
    let page = visit(folder.path(), PHONE, steps);
    assert_eq!(page["clocks"], json!([1, 2, 1, 100, 0, 0]));
    assert_eq!(
        page["played"], 16,
        "two seconds of the browser's virtual time"
    );
    assert!((0.1..0.9).contains(&page["inked"].as_f64().unwrap()));
    assert_eq!(page["requests"], 0);
}

#[test]
fn a_long_run_is_bounded_and_says_so() {
    let empty = ".".repeat(81);
    let (folder, answers) = replay(&[
        "sudoku", "solve", &empty, "--on", "model", "--limit", "5000",
    ]);
    assert!(fs::metadata(folder.path().join("out.html")).unwrap().len() < 5 << 20);
    let steps = r##"
        report.notice = one("#left-out").hidden ? "" : one("#left-out").textContent;
        report.kept = Number(one("#scrubber").max);
        press("End");
        report.solutions = count("solutions");"##;
    let page = visit(folder.path(), PHONE, steps);
    let left_out = answers[0]["cycles"].as_u64().unwrap() - page["kept"].as_u64().unwrap();
    let notice = page["notice"].as_str().unwrap().replace(',', "");
    assert!(
        notice.contains(&format!("leaves out {left_out} clocks")),
        "{notice}"
    );
    assert_eq!(page["solutions"], 5000);
}

#[test]
fn the_robots_page_has_its_jumps_and_its_fall() {
    let (folder, _) = replay(&ROBOT);
    let steps = r##"
        report.story = [1, 2, 3, 4].map(() => (press("n"), `hull ${count("hull")}: ${caption()}`));
        report.ground = all(".ground").length;
        report.program = texts(".stage div").includes("NOT A J");"##;
    let page = visit(folder.path(), PHONE, steps);
    let story = [
        "hull 1: Jumps from tile 2",
        "hull 1: Across the hull",
        "hull 2: Jumps from tile 2",
        "hull 2: Falls into tile 6",
    ];
    assert_eq!(page["story"], json!(story));
    assert_eq!(
        (&page["ground"], &page["program"]),
        (&json!(6), &json!(true))
    );
}

#[test]
fn the_circuit_and_its_model_write_the_same_page() {
    for run in [&["sudoku", "solve", HARD][..], &ROBOT] {
        let [circuit, model] = ["sim", "model"].map(|engine| {
            let (folder, _) = replay(&[run, &["--on", engine]].concat());
            fs::read_to_string(folder.path().join("out.html")).unwrap()
        });
        assert!(circuit == model);
    }
}
