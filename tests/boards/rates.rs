//! The serial port's rate, between the real host or a terminal and `blinken virtual-board`.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{AsRawFd, BorrowedFd};
use std::time::Duration;

use serialport::{ClearBuffer, SerialPort, TTYPort};

use super::common::Ran;
use super::common::running::{Running, virtual_board};
use super::{INKALA, INKALA_SOLVED, assert_says, blinken, failure, json_lines, output};

const SMALL: &str = "1..4.4..2.4....1";
const SMALL_SOLVED: &str = "1234341221434321";

/// A virtual board, and the path of its port.
fn board(words: &str) -> (Running, String) {
    let (board, flags) = virtual_board(words);
    (board, flags.split(' ').nth(3).unwrap().to_owned())
}

fn terminal(path: &str, baud: u32) -> TTYPort {
    let builder = serialport::new(path, baud).exclusive(false);
    let port = builder.open_native().unwrap();
    port.clear(ClearBuffer::Input).unwrap();
    port
}

/// What comes back for a typed line, until `end` or a silence of so many seconds.
fn typed(path: &str, baud: u32, line: &str, end: &str, seconds: u64) -> String {
    let (mut port, mut reply, mut byte) = (terminal(path, baud), String::new(), [0]);
    port.set_timeout(Duration::from_secs(seconds)).unwrap();
    port.write_all(format!("{line}\r").as_bytes()).unwrap();
    while !reply.ends_with(end) && port.read_exact(&mut byte).is_ok() {
        reply.push(byte[0].into());
    }
    reply
}

fn assert_typed_line_is_solved(path: &str, baud: u32, puzzle: &str, solution: &str) {
    let end = format!(" {solution}\r\n");
    let reply = typed(path, baud, puzzle, &end, 60);
    assert!(
        reply.contains("solved s=1 ") && reply.ends_with(&end),
        "{reply:?}"
    );
}

/// The rate of the port, which `stty` cannot show if it is not one of the system's own.
struct RateWatch(TTYPort);

impl RateWatch {
    /// Opening a port sets its rate, so this must come before the host.
    fn new(path: &str) -> Self {
        let port = terminal(path, 115_200);
        // SAFETY: the descriptor is open for as long as `port` lives.
        let descriptor = unsafe { BorrowedFd::borrow_raw(port.as_raw_fd()) };
        // The host refuses a port that another program has locked.
        let shared = File::from(descriptor.try_clone_to_owned().unwrap());
        shared.unlock().unwrap();
        Self(port)
    }

    fn now(&self) -> u32 {
        self.0.baud_rate().unwrap()
    }
}

#[test]
fn the_best_board_runs_at_its_fast_rate_with_no_flag_and_a_terminal_works_before_and_after() {
    let (_board, path) = board("sudoku --board ecpix5-85f");
    assert_typed_line_is_solved(&path, 115_200, INKALA, INKALA_SOLVED);

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, format!("{INKALA}\n").repeat(8)).unwrap();
    let mut solve = blinken(&format!("sudoku solve --on board --port {path} --json"));
    solve.arg(file.path());
    let (ran, mut rates) = std::thread::scope(|scope| {
        let (watch, mut rates) = (RateWatch::new(&path), Vec::new());
        let host = scope.spawn(|| Ran::of(&mut solve));
        while !host.is_finished() {
            rates.push(watch.now());
            std::thread::sleep(Duration::from_millis(2));
        }
        rates.push(watch.now());
        (host.join().unwrap().exits(0), rates)
    });
    rates.dedup();
    assert!(
        rates.ends_with(&[115_200, 12_000_000, 115_200]),
        "{rates:?}"
    );
    let solutions = ran.records().into_iter().map(|it| it["solution"].clone());
    assert_eq!(Vec::from_iter(solutions), [INKALA_SOLVED; 8]);

    assert_typed_line_is_solved(&path, 115_200, INKALA, INKALA_SOLVED);
}

#[test]
fn a_terminal_or_a_new_host_takes_over_at_once_from_a_host_that_was_killed() {
    let (_board, path) = board("sudoku --board icebreaker --size 4");
    let on_board = format!("--json --on board --port {path}");
    let kill_a_busy_host = || {
        let puzzles = format!("{}\n", ".".repeat(16)).repeat(50_000);
        let mut host = Running::start(&format!("sudoku solve - --limit 300 {on_board}"), puzzles);
        assert_says(&host.line(), r#""solutions":288"#);
    };
    kill_a_busy_host();
    assert_typed_line_is_solved(&path, 115_200, SMALL, SMALL_SOLVED);
    kill_a_busy_host();
    let solved = output(&mut blinken(&format!("sudoku solve {SMALL} {on_board}")), 0);
    assert_eq!(json_lines(&solved)[0]["solution"], SMALL_SOLVED);
}

#[test]
fn a_board_with_one_rate_answers_at_no_other_and_the_host_finds_it() {
    let (_board, path) = board("sudoku --board icestick --baud 230400");
    assert_typed_line_is_solved(&path, 230_400, SMALL, SMALL_SOLVED);
    for baud in [115_200, 460_800] {
        let noise = typed(&path, baud, SMALL, "solved", 1);
        assert!(!noise.contains("solved"), "{noise:?}");
    }
    let solve = format!("sudoku solve {SMALL} --json --on board --port {path}");
    assert_says(&output(&mut blinken(&solve), 0), SMALL_SOLVED);
    let mismatch = failure(blinken(&solve).args(["--baud", "57600"]));
    assert_says(&mismatch, "Without --baud, each usual rate is tried");
}
