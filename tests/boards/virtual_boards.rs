//! The real host driver against `blinken virtual-board`.

use serde_json::Value;

use super::common::running::{Running, virtual_board as board};
use super::{INKALA, INKALA_SOLVED, assert_says, blinken, failure, json_lines, output};

const SMALL: &str = "sudoku --board icestick --baud 1000000";

/// A host that is in the middle of a long batch.
fn busy_host(on_board: &str) -> Running {
    let puzzles = format!("{}\n", ".".repeat(16)).repeat(50_000);
    let mut host = Running::start(
        &format!("sudoku solve - --limit 300 --json {on_board}"),
        puzzles,
    );
    assert_says(&host.line(), r#""solutions":288"#);
    host
}

fn results(words: &str, input: &str, code: i32) -> Vec<Value> {
    json_lines(&output(
        blinken(&format!("{words} --json")).write_stdin(input),
        code,
    ))
}

pub fn assert_jobs_are_done(on_board: &str) {
    for (job, puzzle) in [
        ("solutions -", "1.....2.4......."),
        ("candidates -", "1.....2.4......."),
        ("near -", "1.....2.4.....1."),
        ("minimize -", "12.4342143.2.143"),
        ("generate --size 4 --seed 1", ""),
    ] {
        let on = |engine| results(&format!("sudoku {job} {engine}"), puzzle, 0);
        assert_eq!(on(on_board), on("--on dlx"), "{job}");
    }
}

fn assert_batch_comes_back(count: usize) {
    let (_board, on_board) = board(SMALL);
    let generate = format!("sudoku generate --size 4 --count {count} --seed 4");
    let puzzles = output(&mut blinken(&generate), 0);
    let from_board = results(&format!("sudoku solve - {on_board}"), &puzzles, 0);
    assert_eq!(from_board.len(), count);
    assert_eq!(
        from_board,
        results("sudoku solve - --on model --core serial", &puzzles, 0)
    );
}

#[test]
fn a_batch_comes_back_as_the_model_solves_it() {
    assert_batch_comes_back(60);
}

#[test]
#[ignore = "slow: make sweeps"]
fn a_batch_comes_back_as_the_model_solves_it_at_length() {
    assert_batch_comes_back(1000);
}

#[test]
fn a_ring_board_answers_as_the_model_does() {
    let (_board, on_board) = board("sudoku --board ulx3s-12f --core ring --size 4 --baud 3000000");
    let proper = output(&mut blinken("sudoku generate --size 4 --count 10"), 0);
    let puzzles = format!("{}\n{proper}", ".".repeat(16));
    let solve = "sudoku solve - --limit 300 --core ring";
    assert_eq!(
        results(&format!("{solve} {on_board}"), &puzzles, 0),
        results(&format!("{solve} --on model"), &puzzles, 0)
    );
    assert_jobs_are_done(&on_board);
}

#[test]
fn a_board_without_a_census_is_asked_questions() {
    let (_board, on_board) = board(SMALL);
    assert_jobs_are_done(&on_board);
}

#[test]
#[ignore = "slow: make sweeps"]
fn a_ring_board_spreads_a_long_search_as_the_model_does() {
    let (_board, on_board) = board("sudoku --board ulx3s-85f --core ring --size 6 --baud 3000000");
    let generate = "sudoku generate --size 6 --count 20 --seed 4";
    let proper = output(&mut blinken(generate), 0);
    // The empty grid reaches its limit while later pieces are on the board, which must drop them.
    let puzzles = format!("{proper}{}\n{proper}", ".".repeat(36));
    let solve = "sudoku solve - --limit 3000 --core ring";
    let from_board = results(&format!("{solve} {on_board}"), &puzzles, 0);
    assert!(from_board[20]["cycles"].as_u64().unwrap() > 10_000);
    assert_eq!(
        from_board,
        results(&format!("{solve} --on model"), &puzzles, 0)
    );
}

fn assert_every_kind_crosses(proper: usize) {
    let (_board, on_board) = board("sudoku --board icebreaker --baud 3000000");
    let generate = format!("sudoku generate --count {proper} --seed 4");
    let mut puzzles = output(&mut blinken(&generate), 0);
    puzzles += &format!("{INKALA}\n11{0}\n..{0}\n{INKALA_SOLVED}\n", ".".repeat(79));
    let from_board = results(&format!("sudoku solve - {on_board}"), &puzzles, 1);
    assert_eq!(from_board[proper]["solution"], INKALA_SOLVED);
    assert_eq!(
        from_board,
        results("sudoku solve - --on model --core serial", &puzzles, 1)
    );

    let spent = format!("sudoku solve {INKALA} --max-cycles 300 --core serial");
    assert_eq!(
        results(&format!("{spent} {on_board}"), "", 1),
        results(&format!("{spent} --on model"), "", 1)
    );

    // Pencil marks take the longest lines: every cell here may hold any digit but one.
    let marks = |digit: char| "123456789".replace(if digit == '1' { '2' } else { '1' }, ".");
    let marked = format!("{}\n", INKALA_SOLVED.chars().map(marks).collect::<String>()).repeat(3);
    let solve = "sudoku solve - --limit 1 --core serial";
    assert_eq!(
        results(&format!("{solve} {on_board}"), &marked, 0),
        results(&format!("{solve} --on model"), &marked, 0)
    );
}

#[test]
fn every_kind_of_puzzle_and_verdict_crosses_the_link() {
    assert_every_kind_crosses(2);
}

#[test]
#[ignore = "slow: make sweeps"]
fn every_kind_of_puzzle_and_verdict_crosses_the_link_at_length() {
    assert_every_kind_crosses(30);
}

fn assert_hulls_come_back(count: usize) {
    let (_board, on_board) = board("spring --board icestick --baud 3000000");
    let mut random = fastrand::Rng::with_seed(21);
    let mut hull = |_| {
        (0..random.usize(1..200))
            .map(|tile| {
                if tile > 0 && random.u8(..9) == 0 {
                    '.'
                } else {
                    '#'
                }
            })
            .collect()
    };
    let mut hulls: Vec<String> = (0..count).map(&mut hull).collect();
    hulls.extend([
        "#...".repeat(2000),
        "#".repeat(96 * 20),
        format!("#....{}", "#".repeat(3000)),
    ]);
    let script = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&script, "NOT A J\nNOT C T\nAND D T\nOR T J\n").unwrap();
    let [from_board, modelled] = [&on_board, "--on model"].map(|engine| {
        let mut trips = results(
            &format!("spring run {} - {engine}", script.path().display()),
            &hulls.join("\n"),
            1,
        );
        trips
            .iter_mut()
            .for_each(|trip| trip["cycles"] = Value::Null);
        trips
    });
    assert_eq!(from_board.len(), hulls.len());
    assert_eq!(from_board, modelled);

    let wrong_design = failure(&mut blinken(&format!("sudoku solve {INKALA} {on_board}")));
    assert_says(&wrong_design, "holds the spring design");
}

#[test]
fn hulls_far_longer_than_the_queue_come_back_as_the_model_walks_them() {
    assert_hulls_come_back(20);
}

#[test]
#[ignore = "slow: make sweeps"]
fn hulls_far_longer_than_the_queue_come_back_as_the_model_walks_them_at_length() {
    assert_hulls_come_back(300);
}

#[test]
fn a_count_is_split_among_the_cores_of_a_board() {
    let (_board, on_board) = board(
        "sudoku --board ulx3s-85f --size 4 --rules x --core parallel --cores 3 --baud 3000000",
    );
    let count = format!("sudoku solve {} --limit 20000", ".".repeat(16));
    assert_eq!(
        results(&format!("{count} --rules x {on_board}"), "", 0)[0]["solutions"],
        48
    );
    assert_says(
        &failure(&mut blinken(&format!("{count} {on_board}"))),
        "built for the grid 4x4,x",
    );
    assert_says(
        &failure(&mut blinken(&format!("{count} --cores 2 {on_board}"))),
        "--core parallel --cores 3",
    );
}

#[test]
fn a_board_outlives_a_killed_host() {
    let (_board, on_board) = board(SMALL);
    let solve = format!("sudoku solve 1..4.4..2.4....1 {on_board}");
    for _ in 0..3 {
        let host = busy_host(&on_board);
        assert_says(&failure(&mut blinken(&solve)), "another program");
        drop(host);
        assert_eq!(results(&solve, "", 0)[0]["solution"], "1234341221434321");
    }
}

#[test]
fn a_host_says_that_its_board_has_gone() {
    let (board, on_board) = board(SMALL);
    let mut host = busy_host(&on_board);
    drop(board);
    assert_says(&host.last_words(), "the cable was unplugged");
}

#[test]
fn a_board_takes_only_puzzles_with_the_rules_that_it_holds() {
    let grid = serde_json::json!(vec![vec![serde_json::json!({}); 4]; 4]);
    let killer = |sum: u8| {
        format!(r#"{{"grid":{grid},"killercage":[{{"cells":["R1C1","R1C2"],"value":{sum}}}]}}"#)
    };
    let (held, plain) = (killer(3), format!("1{}", ".".repeat(15)));
    let (_board, on_board) = board(&format!(
        "sudoku --board ulx3s-85f --baud 3000000 --puzzle {held}"
    ));
    let solve = format!("sudoku solve - --limit 99 {on_board}");
    assert_eq!(results(&solve, &held, 0)[0]["solutions"], 48);
    assert_eq!(
        results(&format!("{solve} --puzzle {held}"), &plain, 0)[0]["solutions"],
        24
    );
    for other in [killer(4), plain] {
        let refusal = failure(blinken(&solve).write_stdin(other));
        assert_says(&refusal, "built for the grid 4x4,clues:");
    }
}
