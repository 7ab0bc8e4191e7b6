//! The host driver against a scripted port, for the faults that a sound board never shows.

use std::io::{Read, Write};
use std::time::Duration;

use serialport::{SerialPort, TTYPort};

use super::{assert_says, blinken, failure, output};

const PUZZLE: &str = "1..4.4..2.4....1";
const SOLVED: &str = "solved s=1 c=10 g=0 1234341221434321\r\n";
/// It has a field that a later release might add.
const IDENTITY: &str = "blinken protocol=1 version=0.1.0 design=sudoku clock=24000000 buffer=127 \
    grid=4x4 core=serial cores=1 largest=ffff frames=0 colour=blue\r\n";

/// Solves `puzzles` on a port that gives `answer` each line, cancel byte and ping byte.
fn solve_on(
    puzzles: usize,
    mut answer: impl FnMut(&str) -> String + Send + 'static,
) -> assert_cmd::Command {
    let (mut port, host_side) = TTYPort::pair().unwrap();
    let mut command = blinken(&format!(
        "sudoku solve - --on board --port {}",
        host_side.name().unwrap()
    ));
    command.write_stdin(format!("{PUZZLE}\n").repeat(puzzles));
    port.set_timeout(Duration::from_secs(60)).unwrap();
    std::thread::spawn(move || {
        let (_held_open, mut line, mut byte) = (host_side, String::new(), [0]);
        while port.read_exact(&mut byte).is_ok() {
            line.push(byte[0].into());
            if byte[0].is_ascii_control() {
                port.write_all(answer(&std::mem::take(&mut line)).as_bytes())
                    .unwrap();
            }
        }
    });
    command
}

/// A board that greets properly, and leaves the rest to `answer`.
fn greeting(identity: &str, mut answer: impl FnMut(&str) -> String) -> impl FnMut(&str) -> String {
    let identity = identity.to_owned();
    move |line| match line {
        "\x03" => "4321\r\ngave-up s=0 c=1 g=0\r\ncancelled\r\n".to_owned(),
        "?\n" => identity.clone(),
        _ => answer(line),
    }
}

#[test]
fn a_search_may_take_any_time_while_the_board_answers_pings() {
    let mut pings = 0;
    let board = greeting(IDENTITY, move |_| {
        pings += 1;
        if pings % 12 == 0 { SOLVED } else { "\x06" }.to_owned()
    });
    assert_says(
        &output(solve_on(1, board).arg("--json"), 0),
        r#""status":"unique""#,
    );
}

#[test]
fn a_bad_reply_is_never_passed_on() {
    for (reply, cause) in [
        ("solved s=1 c=10 g=0 1234341243212143\r\n", "does not solve"),
        ("solved s=1 c=10 g=0 123434122143432\r\n", "does not solve"),
        ("solved s=1 c=10 g=0\r\n", "no part of a reply"),
        (
            "solved s=3 c=10 g=0 1234341221434321\r\n",
            "no part of a reply",
        ),
        ("none s=1 c=10 g=0\r\n", "no part of a reply"),
        ("error overrun\r\n", "error overrun"),
    ] {
        let board = greeting(IDENTITY, move |line| {
            if line == "\x05" { "" } else { reply }.to_owned()
        });
        assert_says(&failure(&mut solve_on(1, board)), cause);
    }
}

#[test]
fn a_board_whose_lines_are_unchecked_is_refused() {
    let identity: &str = IDENTITY.replace(" frames=0", "").leak();
    let refusal = failure(&mut solve_on(1, greeting(identity, |_| SOLVED.to_owned())));
    assert_says(&refusal, "lines are unchecked");
    assert_says(&refusal, "flash it again");
}

#[test]
fn a_board_without_frames_or_with_later_ones_is_asked_until_it_agrees_with_itself() {
    for frames in ["frames=0", "frames=2", "frames=1 window=2048 packed=2"] {
        let mut replies = ["none s=0 c=3 g=0\r\n"].into_iter();
        let identity: &str = IDENTITY.replace("frames=0", frames).leak();
        let board = greeting(identity, move |line| match line {
            "\x05" => String::new(),
            _ => replies.next().unwrap_or(SOLVED).to_owned(),
        });
        assert_says(
            &output(solve_on(1, board).arg("--json"), 0),
            r#""status":"unique""#,
        );
    }
}

#[test]
fn a_later_protocol_is_refused() {
    let identity: &str = IDENTITY.replace("protocol=1", "protocol=2").leak();
    assert_says(
        &failure(&mut solve_on(1, greeting(identity, |_| String::new()))),
        "speaks protocol 2",
    );
}

#[test]
fn a_silent_port_is_a_timeout() {
    assert_says(
        &failure(&mut solve_on(1, |_| String::new())),
        "at 115200 baud and the other usual rates: nothing answers",
    );
}

#[test]
fn a_board_that_forgot_its_puzzle_is_a_timeout() {
    assert_says(
        &failure(&mut solve_on(1, greeting(IDENTITY, |_| String::new()))),
        "it was reset",
    );
}
