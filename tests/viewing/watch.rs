use std::fs;

use crate::common::run_in;
use crate::terminal::Terminal;
use crate::{INKALA, ROBOT, answers};

const USUAL: (u16, u16) = (80, 24);

/// Watches a search, and pauses it on its first clock.
fn search(size: (u16, u16), prefix: &str, flags: &str) -> Terminal {
    let command = format!("{prefix} \"$BLINKEN\" sudoku solve {INKALA} --watch {flags}");
    rewound(Terminal::run(size, &command), "The puzzle is loaded")
}

fn rewound(terminal: Terminal, first_caption: &str) -> Terminal {
    terminal.wait_for("q quit");
    terminal.press("Home");
    terminal.wait_for(first_caption);
    terminal
}

#[test]
fn keys_step_through_a_search_and_the_result_follows() {
    let terminal = search(USUAL, "", "");
    terminal.press("n");
    // A busy machine may draw the guess on the way, before the player has stopped.
    terminal.wait_for("Guess r");
    insta::assert_snapshot!(terminal.wait_for("paused"));
    assert!(
        terminal.tmux(&["capture-pane", "-pe"]).contains("48;5;58m"),
        "the guess is lit"
    );
    terminal.press("Right");
    terminal.wait_for("removed");
    terminal.press("Left + +");
    assert!(terminal.wait_for("paused, 30/s").contains("Guess r"));
    terminal.press("e");
    let last = terminal.wait_for("Done: one solution");
    let answer = &answers(terminal.folder.path(), &["sudoku", "solve", INKALA])[0];
    assert!(
        last.contains(&format!("cycle{:>13}", answer["cycles"].to_string())),
        "{last}"
    );
    terminal.press("Enter");
    assert!(
        terminal
            .wait_for_exit(0)
            .contains(answer["solution"].as_str().unwrap())
    );
}

#[test]
fn a_contradiction_names_and_marks_its_cells_without_colour() {
    let terminal = search(USUAL, "NO_COLOR=1", "--core ring --on model");
    terminal.press("e");
    terminal.wait_for("Done: one solution");
    terminal.press("Left");
    let screen = terminal.wait_for("Contradiction: no digit fits r");
    let (heading, grid) = screen.split_once('\n').unwrap();
    let named = heading.split_once("fits").unwrap().1.matches('c').count();
    let legend = 2;
    assert_eq!(grid.matches(['×', '!']).count() - legend, named, "{screen}");
}

#[test]
fn it_plays_by_itself_and_keeps_every_result_of_a_batch() {
    let command =
        "printf '1.....2..3.....4\\n11..............\\n' | \"$BLINKEN\" sudoku solve - --watch";
    let terminal = Terminal::run(USUAL, command);
    for ending in ["Done: one solution", "Done: no solution"] {
        terminal.wait_for(ending);
        terminal.press("Enter");
    }
    let screen = terminal.wait_for_exit(1);
    assert!(
        screen.contains(" unique (") && screen.contains(" none: r1c1"),
        "{screen}"
    );
}

#[test]
fn the_grid_follows_the_terminals_size_and_needs_no_colour() {
    let terminal = search((100, 40), "NO_COLOR=1", "--core serial --on model");
    assert!(terminal.wait_for("[8]").contains("4 5 6"));
    assert!(!terminal.tmux(&["capture-pane", "-pe"]).contains("5;"));
    terminal.tmux(&["resize-window", "-x", "60", "-y", "16"]);
    terminal.wait_for("⠿⠇");
    terminal.tmux(&["resize-window", "-x", "30", "-y", "8"]);
    terminal.wait_for("too small");
    terminal.tmux(&["resize-window", "-x", "100", "-y", "40"]);
    terminal.press("q");
    assert!(terminal.wait_for_exit(0).contains("unique"));
}

#[test]
fn ctrl_c_and_kill_restore_the_terminal_and_leave_no_file() {
    for by_signal in [false, true] {
        let terminal = search(USUAL, Terminal::KILLABLE, "--replay out.html");
        if by_signal {
            terminal.kill();
        } else {
            terminal.press("C-c");
        }
        terminal.wait_for_exit(130);
        assert_eq!(
            fs::read_dir(&terminal.folder).unwrap().count(),
            ["pid", "socket"].len()
        );
    }
}

#[test]
fn the_robot_jumps_and_falls() {
    let command = format!("\"$BLINKEN\" '{}' --watch", ROBOT.join("' '"));
    let terminal = rewound(Terminal::run(USUAL, &command), "cycle 0 ");
    terminal.press("n");
    insta::assert_snapshot!(terminal.wait_for("Jumps from tile 2"));
    terminal.press("e");
    terminal.wait_for("Falls into tile 6");
    terminal.press("q");
    let screen = terminal.wait_for_exit(1);
    assert!(
        screen.contains("Hull 1") && screen.contains("survived 1 of 2"),
        "{screen}"
    );
}

#[test]
fn what_cannot_be_shown_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    for (flags, reason) in [
        ("--watch", "needs a terminal"),
        ("--replay out.html --on dlx", "no clock"),
        ("--replay out.html --cores 2 --on model", "one core"),
        ("--replay nowhere/out.html", "cannot write nowhere/out.html"),
    ] {
        let ran = run_in(folder.path(), &format!("sudoku solve {INKALA} {flags}"), "");
        assert_eq!(ran.exits(2).says(reason).stdout, "");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
