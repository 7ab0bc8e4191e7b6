//! The board tops, seen from their pins.

use std::collections::BTreeSet;

use crate::fpga::harness::Harness;
use crate::parts::top::Settings;
use crate::simulate::Simulator;
use crate::spring::board::spring_board;
use crate::sudoku::board::{PanelWiring, sudoku_board};
use crate::sudoku::{CoreKind, Geometry, SudokuDesign};

/// So slow a clock that a simulation covers minutes of a board's life.
const SLOW: Settings = Settings {
    clock_hz: 32_768,
    baud: 4096,
    queue_ram_bytes: 64,
    lit_when_low: 0b11,
    pressed_when_low: true,
    panel: None,
};
const CLOCKS_A_BYTE: u64 = 80;
const PUZZLE: &str = "1..4.4..2.4....1";
const SOLUTION: &str = "1234341221434321";

fn sudoku_on(simulator: Simulator, size: usize, cores: usize, settings: &Settings) -> Harness {
    let design = SudokuDesign::new(Geometry::classic(size).unwrap(), CoreKind::Serial);
    let top = sudoku_board(&design.with_cores(cores).unwrap(), settings).unwrap();
    Harness::new(top, settings, simulator).unwrap()
}

fn sudoku(size: usize) -> Harness {
    sudoku_on(Simulator::Verilator, size, 1, &SLOW)
}

fn spring_on(simulator: Simulator) -> Harness {
    Harness::new(spring_board(&SLOW).unwrap(), &SLOW, simulator).unwrap()
}

impl Harness {
    /// Sends the bytes back to back, and listens until the board has been quiet for `clocks`.
    fn ask_patiently(&mut self, request: impl AsRef<[u8]>, clocks: u64) -> String {
        self.to_board.extend(request.as_ref());
        self.run(request.as_ref().len() as u64 * CLOCKS_A_BYTE)
            .unwrap();
        let mut heard = usize::MAX;
        while std::mem::replace(&mut heard, self.from_board.len()) != heard {
            self.run(clocks).unwrap();
        }
        String::from_utf8(std::mem::take(&mut self.from_board)).unwrap()
    }

    fn ask(&mut self, request: impl AsRef<[u8]>) -> String {
        self.ask_patiently(request, 50_000)
    }

    /// Each pattern that the LEDs hold for a while in the next seconds.
    fn watch(&mut self, seconds: u64) -> Vec<u8> {
        let mut look = |_| {
            self.run(u64::from(SLOW.clock_hz) / 256).unwrap();
            self.leds()
        };
        let mut patterns: Vec<_> = (0..seconds * 256).map(&mut look).collect();
        patterns.dedup();
        patterns
    }

    fn press(&mut self) {
        for down in [true, false] {
            self.button_down = down;
            self.run(u64::from(SLOW.clock_hz) / 20).unwrap();
        }
    }
}

/// A dialogue, without the counts that tuning a core or releasing a version would change.
fn transcript(board: &mut Harness, requests: &[&[u8]]) -> String {
    let steady = |word: &&str| {
        !["c=", "g=", "version="]
            .iter()
            .any(|name| word.starts_with(name))
    };
    let mut text = String::new();
    for request in requests {
        text += &format!("> {}\n", request.escape_ascii());
        for line in board.ask(request).split_terminator("\r\n") {
            text += &format!(
                "< {}\n",
                line.split(' ').filter(steady).collect::<Vec<_>>().join(" ")
            );
        }
    }
    text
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
        b"1..4.4..",
        b"\x03",
        b"1..4.4..2.4....1\nx\n11..............\n?\n",
    ];
    insta::assert_snapshot!(transcript(&mut sudoku(4), requests));
}

#[test]
fn a_spring_board_speaks_protocol_1() {
    let requests: &[&[u8]] = &[
        b"?\n",
        b"NOT A J #####...####\r\n",
        b"not a j; not c t, and d t or t j #####.#..####.####\n",
        b"#####.####\n",
        b"NOTAJ#.#+#...#+\n",
        b"OR A J #\n",
        b".###\n",
        b"NOT A J\n",
        b"NOT A B ###\n",
        b"NOT A J ##.################x\n",
        b"ORAT ORAT ORAT ORAT ORAT ORAT ORAT ORAT ORAT ORAT ORAT ORAT ORAT ORAT NOTTJ #.#\n",
        b"ORAT ORAT ORAT ORAT ORAT ORAT ORAT ORAT ORAT ORAT ORAT ORAT ORAT ORAT ORAT NOTTJ #.#\n",
        b"NOT A J ##.################",
        b"\x03",
        b"NOT A J ##.#\n##.#\n",
    ];
    insta::assert_snapshot!(transcript(&mut spring_on(Simulator::Verilator), requests));
}

#[test]
fn rust_hdl_and_both_verilog_simulators_give_the_same_replies() {
    let replies = [Simulator::Verilator, Simulator::Sim, Simulator::Icarus].map(|simulator| {
        let puzzles =
            sudoku_on(simulator, 4, 1, &SLOW).ask_patiently(format!("x\nL1 {PUZZLE}\n"), 500);
        puzzles + &spring_on(simulator).ask_patiently("NOTAJ #.###.\n", 300)
    });
    assert!(
        replies[0].contains(SOLUTION) && replies[0].ends_with("survived\r\n"),
        "{}",
        replies[0]
    );
    assert_eq!(replies[1..], [replies[0].as_str(); 2]);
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
    let mut random = fastrand::Rng::with_seed(4);
    let mut boards = [
        (sudoku(4), format!("{PUZZLE}\n")),
        (spring_on(Simulator::Verilator), "NOTAJ#.#\n".into()),
    ];
    for (board, request) in &mut boards {
        let expected = format!("cancelled\r\n{}", board.ask(&request));
        for _ in 0..40 {
            let start = &request.as_bytes()[..random.usize(..=request.len())];
            let noise = (0..random.usize(..90))
                .map(|_| random.choice(*b"1.#+[]LM ?\r\n\x03\x05\xe9").unwrap());
            let bytes: Vec<_> = start
                .iter()
                .copied()
                .chain(noise)
                .chain([3])
                .chain(request.bytes())
                .collect();
            let replies = board.ask_patiently(&bytes, 5000);
            assert!(
                replies.ends_with(&expected),
                "{}\n{replies}",
                bytes.escape_ascii()
            );
        }
    }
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
        Simulator::Verilator,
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
fn the_demo_solves_in_silence_and_returns_after_the_host_has_gone() {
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
fn the_hull_scrolls_under_the_robot_at_the_speed_that_the_button_picks() {
    let mut board = spring_on(Simulator::Verilator);
    let draw = |leds: u8| -> String {
        let tile = |led: u8| if leds >> led & 1 == 1 { '#' } else { '.' };
        [if leds & 1 == 1 { '^' } else { ' ' }]
            .into_iter()
            .chain((1..8).map(tile))
            .collect()
    };
    let at_first: Vec<_> = board.watch(8).into_iter().map(draw).collect();
    let jump = ["^###.###", "^##.####", "^#.####.", "^.####..", " ####..."];
    assert!(
        at_first.windows(jump.len()).any(|frames| frames == jump),
        "{at_first:#?}"
    );

    let changes = [16, 64, 1].map(|_steps_a_second| {
        board.press();
        board.watch(30).len()
    });
    assert!(
        changes[1] > changes[0] && changes[0] > 4 * changes[2],
        "{changes:?}"
    );
}

#[test]
fn the_panel_shows_a_search_and_then_its_solution() {
    const FRAME_CLOCKS: u64 = 512 * 24 * 7;
    let wiring = PanelWiring::Serpentine;
    let settings = Settings {
        clock_hz: 6_000_000,
        baud: 750_000,
        panel: Some(wiring),
        ..SLOW
    };
    let mut board = sudoku_on(Simulator::Verilator, 4, 1, &settings);
    let colours = |board: &mut Harness| {
        board.run(3 * FRAME_CLOCKS).unwrap();
        let middles = [2, 5, 9, 12];
        middles
            .map(|row| middles.map(|column| board.picture()[wiring.pixel(row, column)]))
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
