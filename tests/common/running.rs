//! A `blinken` that runs beside a test, such as a virtual board.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use super::{BLINKEN, CACHE};

/// It ends with the test.
pub struct Running {
    pub process: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Running {
    pub fn start(words: &str, input: String) -> Self {
        let mut command = Command::new(BLINKEN);
        command
            .args(words.split_whitespace())
            .env("BLINKEN_CACHE", CACHE)
            // An unoptimised board on a busy machine is too slow for the host's timeouts.
            .env_remove("BLINKEN_CXXFLAGS")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut process = command.spawn().unwrap();
        let mut stdin = process.stdin.take().unwrap();
        std::thread::spawn(move || stdin.write_all(input.as_bytes()));
        let lines = BufReader::new(process.stdout.take().unwrap()).lines();
        Self { process, lines }
    }

    pub fn line(&mut self) -> String {
        self.lines
            .next()
            .unwrap_or_else(|| panic!("{}", self.last_words()))
            .unwrap()
    }

    pub fn last_words(&mut self) -> String {
        self.lines.by_ref().for_each(drop);
        assert_eq!(self.process.wait().unwrap().code(), Some(2));
        std::io::read_to_string(self.process.stderr.take().unwrap()).unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

/// A virtual board, and the flags that reach it.
pub fn virtual_board(words: &str) -> (Running, String) {
    let mut board = Running::start(&format!("virtual-board {words}"), String::new());
    let mut flags = format!("--on board --port {}", board.line());
    if let Some(baud) = words.split(' ').skip_while(|it| *it != "--baud").nth(1) {
        flags += &format!(" --baud {baud}");
    }
    (board, flags)
}
