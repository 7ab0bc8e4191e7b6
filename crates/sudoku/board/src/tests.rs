//! The Sudoku board top, seen from its pins.

use std::collections::BTreeSet;

use blinken_link::dialogue::{FRAMED, SLOW, assert_forgets_noise, transcript};
use blinken_link::harness::Harness;
use blinken_link::top::Settings;
use blinken_sim::Engine;
use blinken_sudoku::{CoreKind, Geometry, SudokuDesign};

use super::{PanelWiring, Showing, sudoku_board};

const PUZZLE: &str = "1..4.4..2.4....1";
const SOLUTION: &str = "1234341221434321";

fn sudoku_on(engine: Engine, size: usize, cores: usize, settings: &Settings) -> Harness {
    let design = SudokuDesign::new(Geometry::classic(size).unwrap(), CoreKind::Serial);
    let top = sudoku_board(
        &design.with_cores(cores).unwrap(),
        &Showing::default(),
        settings,
    )
    .unwrap();
    Harness::new(top, settings, engine).unwrap()
}

fn sudoku(size: usize) -> Harness {
    sudoku_on(Engine::Sim, size, 1, &SLOW)
}

#[test]
fn a_sudoku_board_speaks_protocol_1() {
    let requests: &[&[u8]] = &[
        b"?\r",
        b"1..4.4..2.4....1\n",
        b"  1004 0400 2040 0001 \r\n\r\n",
        b"l1 1..4.4..2.4....1\n",
        b"[12][2].[4321] 3412 2143 4321\n",
        b"[]234341221434321\n",
        b"11..............\n",
        b"L0 1234 3412 21.3 ....\n",
        b"Lffff 1234 3412 .... ....\n",
        b"M1 ................\n",
        b"L10000 1..4.4..2.4....1\n",
        b"1..4.4..2.4....\n",
        b"1..4.4..2.4....1.\n",
        b"1..4.4..2.4....5\n",
        b"1..4.4..2.4....[1\n",
        b"L\n",
        b"L1\n",
        b"\xff\x00\x1b[A\x80\n",
        b"\x7f1..x\x084.4..2.4....11\x7f\n",
        b"1..4.4..",
        b"\x03",
        b"1..4.4..2.4....1\nx\n11..............\n?\n",
    ];
    insta::assert_snapshot!(transcript(&mut sudoku(4), requests));
}

#[test]
fn help_is_answered_in_its_turn_where_there_is_room() {
    let mut board = sudoku_on(Engine::Sim, 4, 1, &FRAMED);
    let replies = board.ask_patiently(format!("{PUZZLE}\nHelp me\r\nL0 {PUZZLE}\n"), 2000);
    let [first, help, last] = replies.lines().collect::<Vec<_>>()[..] else {
        panic!("{replies}");
    };
    assert!(first.contains(SOLUTION) && last.contains(SOLUTION));
    assert!(help.starts_with("Type 16 cells"), "{help}");
    assert_eq!(sudoku(4).ask("help\n"), "error syntax\r\n");
}

#[test]
#[ignore = "slow: make sweeps"]
fn every_simulator_gives_the_same_replies_at_length() {
    let engines = [
        Engine::Sim,
        Engine::RustHdl,
        Engine::Icarus,
        Engine::Verilator,
    ];
    let replies = engines.map(|engine| {
        sudoku_on(engine, 4, 1, &SLOW).ask_patiently(format!("x\nL1 {PUZZLE}\n"), 500)
    });
    assert!(replies[0].contains(SOLUTION), "{}", replies[0]);
    assert_eq!(replies[1..], [replies[0].as_str(); 3]);
}

#[test]
fn an_overrun_is_reported_and_no_line_is_spliced() {
    let mut board = sudoku(4);
    let replies = board.ask(format!("{PUZZLE}\n").repeat(30));
    let is_overrun = |line: &str| line == "error overrun";
    assert!(replies.lines().any(is_overrun));
    assert!(
        replies
            .lines()
            .all(|line| is_overrun(line) || line.ends_with(SOLUTION)),
        "{replies}"
    );
    assert!(board.ask(format!("{PUZZLE}\n")).starts_with("solved s=1"));
}

#[test]
fn any_noise_is_forgotten_after_a_cancel() {
    assert_forgets_noise(&mut sudoku(4), &format!("{PUZZLE}\n"));
}

fn is_playing(board: &mut Harness) -> bool {
    board.watch(8).len() > 2
}

#[test]
fn stray_bytes_do_not_stop_the_demo() {
    let mut board = sudoku(4);
    board.to_board.extend(b"\xf01~");
    board.watch(1);
    assert!(is_playing(&mut board));
}

#[test]
#[ignore = "slow: make sweeps"]
fn a_flood_of_stray_bytes_does_not_stop_the_demo_for_good() {
    let mut board = sudoku(4);
    // More than the queue holds, so the board has to read them.
    board.to_board.extend([b'x'; 70]);
    board.watch(2);
    assert!(!is_playing(&mut board));
    board.watch(25);
    assert!(is_playing(&mut board));
}

#[test]
fn a_long_search_answers_pings_and_can_be_cancelled() {
    let mut board = sudoku(6);
    assert_eq!(board.ask("\x05"), "");
    assert_eq!(board.ask(format!("Lffffffffffff {}\n", ".".repeat(36))), "");
    assert_eq!(board.ask("\x05"), "\x06");
    let replies = board.ask("\x03");
    assert!(
        replies.starts_with("gave-up s=") && replies.ends_with("\r\ncancelled\r\n"),
        "{replies}"
    );
    assert_eq!(board.ask("\x05"), "");
}

#[test]
fn numbers_keep_all_their_digits() {
    let mut board = sudoku(6);
    let empty = ".".repeat(36);
    assert!(
        board
            .ask(format!("L10a {empty}\n"))
            .starts_with("solved s=10a ")
    );
    assert!(
        board
            .ask(format!("M0a00b L100000000002 {empty}\n"))
            .contains(" c=a00b ")
    );
    assert_eq!(
        board.ask(format!("L1000000000000 {empty}\n")),
        "error size\r\n"
    );
}

#[test]
fn many_cores_answer_in_order_around_a_bad_line() {
    let mut board = sudoku_on(
        Engine::Sim,
        4,
        3,
        &Settings {
            queue_ram_bytes: 256,
            ..SLOW
        },
    );
    let empty = ".".repeat(16);
    let replies = board.ask(format!("L0 {empty}\n{PUZZLE}\nL7 {empty}\n1..\n{PUZZLE}\n"));
    let heads: Vec<_> = replies
        .lines()
        .map(|line| line.split(" c=").next().unwrap())
        .collect();
    assert_eq!(
        heads,
        [
            "solved s=120",
            "solved s=1",
            "solved s=7",
            "error size",
            "solved s=1"
        ]
    );
}

#[test]
#[ignore = "slow: make sweeps"]
fn the_demo_solves_in_silence_and_returns_after_the_host_has_gone_at_length() {
    const SOLVED: u8 = 0xff;
    let mut board = sudoku(6);
    let patterns = board.watch(20);
    assert!(patterns.iter().filter(|&&leds| leds == SOLVED).count() >= 2);
    let depths: BTreeSet<_> = patterns.iter().map(|leds| leds >> 2).collect();
    assert!(depths.is_superset(&(1..6).collect()), "{depths:?}");
    assert_eq!(board.from_board, b"");

    assert!(
        board
            .ask(format!("11{}\n", ".".repeat(34)))
            .starts_with("none")
    );
    assert_eq!(BTreeSet::from_iter(board.watch(25)), [0, 1].into());
    assert!(board.watch(20).contains(&SOLVED));
    assert_eq!(board.from_board, b"");
}

#[test]
fn the_panel_shows_a_search_and_then_its_solution() {
    const FRAME_CLOCKS: u64 = 512 * 24 * 7;
    let wiring = PanelWiring::Serpentine;
    let settings = Settings {
        clock_hz: 6_000_000,
        baud: 750_000,
        ..SLOW
    };
    let design = SudokuDesign::new(Geometry::classic(4).unwrap(), CoreKind::Serial);
    let top = sudoku_board(&design, &Showing::new(Some(wiring), false), &settings).unwrap();
    let mut board = Harness::new(top, &settings, Engine::Sim).unwrap();
    let colours = |board: &mut Harness| {
        board.run(3 * FRAME_CLOCKS).unwrap();
        let middles = [2, 5, 9, 12];
        middles
            .map(|row| middles.map(|column| board.colour(wiring.pixel(row, column))))
            .concat()
    };
    let [red, orange, yellow, green] = [[7, 0, 0], [5, 2, 0], [4, 3, 0], [0, 7, 0]];
    let paused = colours(&mut board);
    assert_eq!(paused[..4], [red, orange, yellow, green]);
    assert!(paused.contains(&[0; 3]));

    assert!(board.ask(format!("{PUZZLE}\n")).contains(SOLUTION));
    let expected = SOLUTION
        .bytes()
        .map(|digit| [red, orange, yellow, green][usize::from(digit - b'1')]);
    assert_eq!(colours(&mut board), expected.collect::<Vec<_>>());
}
