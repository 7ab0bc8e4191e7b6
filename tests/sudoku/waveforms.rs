//! `--vcd`, read back with Surfer's own reader.

use std::fs;
use std::path::Path;

use crate::common::{BLINKEN, command, failure};
use crate::emitting::assert_kept;
use crate::{CORES, INKALA, INKALA_SOLVED, SMALL, run_in};

const PERIOD: u64 = 10;

/// A waveform that `solve` has written.
struct Waves(wellen::simple::Waveform);

impl Waves {
    fn read(path: &Path) -> Self {
        Self(wellen::simple::read(path).unwrap())
    }

    /// Each time at which a signal changes, and its new value.
    fn changes(&mut self, name: &str) -> Vec<(u64, String)> {
        let (hierarchy, name) = (self.0.hierarchy(), format!("sudoku.{name}"));
        let var = hierarchy
            .all_vars()
            .find(|&var| hierarchy[var].full_name(hierarchy) == name);
        let signal = hierarchy[var.unwrap_or_else(|| panic!("{name} is missing"))].signal_ref();
        self.0.load_signals(&[signal]);
        let changes = self.0.get_signal(signal).unwrap().iter_changes();
        changes
            .map(|(at, value)| (self.0.time_table()[at as usize], value.to_string()))
            .collect()
    }

    fn values(&mut self, name: &str) -> Vec<String> {
        self.changes(name).into_iter().map(|it| it.1).collect()
    }

    fn at(&mut self, name: &str, time: u64) -> String {
        let mut changes = self.changes(name).into_iter();
        changes.rfind(|it| it.0 <= time).unwrap().1
    }

    /// The times at which a signal takes this value.
    fn times(&mut self, name: &str, value: u64) -> Vec<u64> {
        let changes = self.changes(name).into_iter();
        let equal = changes.filter(|it| number(&it.1) == value);
        equal.map(|it| it.0).collect()
    }

    /// The cells of a 9x9 grid in a row.
    fn grid(&mut self, scope: &str, time: u64) -> String {
        let name = |cell| format!("{scope}.r{}c{}", cell / 9 + 1, cell % 9 + 1);
        (0..81).map(|cell| self.at(&name(cell), time)).collect()
    }
}

fn number(bits: &str) -> u64 {
    u64::from_str_radix(bits, 2).unwrap()
}

#[test]
fn a_waveform_tells_the_story_of_the_search() {
    for core in CORES {
        let folder = tempfile::tempdir().unwrap();
        let command = format!(
            "sudoku solve {INKALA} --on model --limit 1 --core {core} --vcd out.vcd --json"
        );
        let answer = &run_in(folder.path(), &command, "").exits(0).records()[0];
        let mut waves = Waves::read(&folder.path().join("out.vcd"));
        let guesses = waves.changes("search.guess");
        let guesses = Vec::from_iter(guesses.iter().filter(|it| it.1 != "-"));
        assert_eq!(answer["guesses"], guesses.len(), "{core}");
        assert_eq!(waves.times("search.guessing", 1)[0], guesses[0].0);
        assert_eq!(waves.at("grid.r1c1", guesses[0].0), "8");

        let failed = waves.times("search.failed", 1)[0];
        let backtrack = waves.times("search.backtracking", 1)[0];
        assert!(guesses[0].0 < failed && failed < backtrack, "{core}");
        let cells = waves.at("search.failed_cells", backtrack);
        let shown = failed + if core == "ring" { PERIOD } else { 0 };
        let mut is_empty = |cell| waves.at(&format!("grid.{cell}"), shown) == "-";
        assert!(cells.split(',').any(&mut is_empty), "{core}: {cells}");

        let layout = fs::read_to_string(folder.path().join("out.gtkw")).unwrap();
        let view = layout.lines().find(|line| line.starts_with('*')).unwrap();
        let markers = Vec::<u64>::from_iter(view.split(' ').skip(2).map(|it| it.parse().unwrap()));
        assert_eq!(markers[..2], [guesses[0].0, backtrack], "{core}");
        assert_eq!(waves.grid("grid", markers[2]), INKALA_SOLVED, "{core}");
    }
}

#[test]
fn each_slot_of_a_ring_leads_to_its_puzzles_solution() {
    let folder = tempfile::tempdir().unwrap();
    let command = "sudoku solve - --on model --core ring --limit 1 --vcd out.vcd --json";
    let turned = String::from_iter(INKALA.chars().rev());
    let relabelled = INKALA.replace('1', "_").replace('2', "1").replace('_', "2");
    let puzzles = format!("{INKALA}\n{turned}\n{relabelled}\n");
    let answers = run_in(folder.path(), command, &puzzles).exits(0).records();
    let mut waves = Waves::read(&folder.path().join("out.vcd"));
    let layout = fs::read_to_string(folder.path().join("out.gtkw")).unwrap();
    let mut tickets = Vec::new();
    for slot in (0..6).map(|slot| format!("slot{slot}")) {
        let solved = waves.times(&format!("{slot}.solutions"), 1);
        assert_eq!(
            layout.contains(&format!("{slot}.failed")),
            !solved.is_empty()
        );
        for time in solved {
            let mut count = |name| number(&waves.at(&format!("{slot}.{name}"), time));
            let (ticket, cycles, guesses) = (count("ticket"), count("cycles"), count("guesses"));
            let answer = &answers[ticket as usize];
            assert_eq!(answer["cycles"], cycles);
            assert_eq!(answer["guesses"], guesses);
            assert_eq!(
                answer["solution"],
                waves.grid(&format!("{slot}.grid"), time - PERIOD)
            );
            tickets.push(ticket);
        }
    }
    tickets.sort();
    assert_eq!(tickets, [0, 1, 2]);
    assert!(
        waves.times("search.ticket", 1).len() > 10,
        "they take turns"
    );
}

#[test]
fn every_engine_writes_the_same_waveform() {
    let folder = tempfile::tempdir().unwrap();
    let written = ["sim", "rust-hdl", "model", "icarus"].map(|engine| {
        run_in(
            folder.path(),
            &format!("sudoku solve ................ --on {engine} --vcd out.vcd"),
            "",
        )
        .exits(0);
        fs::read_to_string(folder.path().join("out.vcd")).unwrap()
    });
    assert!(written.iter().all(|text| *text == written[0]));
    assert!(written[0].contains("$timescale") && written[0].ends_with('\n'));
    assert!(written[0].contains("#0\n$dumpvars\n"));
    let mut names = written[0]
        .lines()
        .filter(|line| line.starts_with("$var"))
        .map(|line| line.split(' ').nth(4).unwrap());
    assert!(names.all(|name| !name.contains(':')));
}

#[test]
fn all_signals_reach_inside_the_rules() {
    let folder = tempfile::tempdir().unwrap();
    let [compiled, evaluated] = ["sim", "rust-hdl"].map(|engine| {
        let flags = format!("--on {engine} --vcd out.vcd --all-signals");
        let command = format!("sudoku solve ................ {flags}");
        run_in(folder.path(), &command, "").exits(0);
        let signal = "all.grid.round.claims.claimed_0";
        Waves::read(&folder.path().join("out.vcd")).values(signal)
    });
    assert!(compiled.len() > 2);
    assert_eq!(compiled, evaluated);
}

#[test]
fn kept_layouts_are_current() {
    let folder = tempfile::tempdir().unwrap();
    run_in(
        folder.path(),
        &format!("sudoku solve {INKALA} --on model --vcd sudoku.vcd"),
        "",
    )
    .exits(0);
    for name in ["sudoku.gtkw", "sudoku.sucl"] {
        assert_kept(
            &format!("sim/{name}"),
            &fs::read_to_string(folder.path().join(name)).unwrap(),
        );
    }
}

#[test]
fn a_failed_run_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let line = format!("'{BLINKEN}' sudoku solve {SMALL} --vcd out.vcd >/dev/full");
    let mut shell = command("sh", "-c");
    failure(shell.arg(line).current_dir(folder.path()));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_puzzle_of_another_size_is_refused_and_left_out_of_the_waveform() {
    let folder = tempfile::tempdir().unwrap();
    let solve = |words: String| run_in(folder.path(), &format!("sudoku solve {words}"), "");
    solve(format!("{SMALL} --vcd alone.vcd")).exits(0);
    let both = solve(format!("{SMALL} {INKALA} --vcd both.vcd")).exits(2);
    both.says("one size");
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(read("both.vcd"), read("alone.vcd"));
}
