//! Answers on a pipe: when they come, and in what shape.

use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::time::Duration;

use crate::{PUZZLE, SOLUTION, Shell};

#[test]
fn each_answer_comes_before_the_next_puzzle_is_sent() {
    let shell = Shell::new();
    for words in ["-", "- --lines", "- --json", "- --split", "/dev/stdin"] {
        let mut child = shell.start(&format!("exec blinken sudoku solve {words} --on dlx"));
        let (sender, answers) = mpsc::channel();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        std::thread::spawn(move || {
            lines
                .map_while(Result::ok)
                .try_for_each(|it| sender.send(it))
        });
        for _ in 0..3 {
            writeln!(child.stdin.as_ref().unwrap(), "{PUZZLE}").unwrap();
            let answer = answers.recv_timeout(Duration::from_secs(60)).expect(words);
            assert!(answer.contains(SOLUTION), "{words}: {answer}");
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_pipe_that_ends_prints_what_a_file_does() {
    let shell = Shell::new();
    let [one, two] = ["p.txt", "p.txt p.txt"].map(|files| {
        let read = shell.run(&format!("blinken sudoku solve {files} --on dlx"), 0);
        let piped = shell.run(&format!("cat {files} | blinken sudoku solve - --on dlx"), 0);
        assert_eq!(read.stdout, piped.stdout);
        read.stdout
    });
    assert!(one.lines().count() > 4, "{one}");
    assert_eq!(two, format!("{SOLUTION} unique (0 guesses)\n").repeat(2));
}

#[test]
fn lines_have_one_shape_whatever_their_number() {
    let shell = Shell::new();
    let alone = shell.run("blinken sudoku solve p.txt --lines --on dlx", 0);
    assert_eq!(
        alone.stdout,
        format!("{PUZZLE}\t{SOLUTION}\tunique\t1\t-\t0\n")
    );
    let more = shell.run(
        "blinken sudoku solve p.txt 11.............. --lines --on dlx",
        1,
    );
    assert_eq!(
        more.stdout,
        alone.stdout + "11..............\t-\tnone\t0\t-\t0\n"
    );
}
