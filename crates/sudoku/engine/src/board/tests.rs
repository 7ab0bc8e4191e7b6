//! The real host against simulated board tops, over a cable that is slow or damages bytes.

use std::time::Duration;

use blinken_link::dialogue::{FRAMED, SLOW};
use blinken_link::harness::Harness;
use blinken_link::host::cable::SharedCable;
use blinken_link::top::{FastRate, Settings};
use blinken_sim::Engine;
use blinken_sudoku::{Geometry, Limits, Puzzle};
use blinken_sudoku_board::sudoku_board;
use fastrand::Rng;

use super::*;

mod network;
mod rates;

const LIMITS: Limits = Limits {
    solutions: 2,
    budget: 10_000,
};

fn rings(size: usize, cores: usize, has_census: bool) -> SudokuDesign {
    let design = SudokuDesign::new(Geometry::classic(size).unwrap(), CoreKind::Ring);
    let design = design.with_cores(cores).unwrap();
    design.with_census(has_census).unwrap()
}

fn smallest() -> SudokuDesign {
    SudokuDesign::new(Geometry::classic(4).unwrap(), CoreKind::Serial)
}

fn connected_on(engine: Engine, design: &SudokuDesign, settings: &Settings) -> SharedCable {
    let top = sudoku_board(design, &Default::default(), settings).unwrap();
    SharedCable::new(Harness::new(top, settings, engine).unwrap(), settings, 12)
}

fn connected(design: &SudokuDesign, settings: &Settings) -> SharedCable {
    connected_on(Engine::Sim, design, settings)
}

fn solver(cable: &SharedCable, design: &SudokuDesign) -> BoardSolver {
    BoardSolver::on(cable.link("sudoku").unwrap(), design).unwrap()
}

/// 4x4 puzzles with no, one or many solutions, some of them with pencil marks, for each job in turn.
fn questions(count: usize, jobs: &[Job], seed: u64) -> Vec<(Puzzle, Job)> {
    let mut random = Rng::with_seed(seed);
    let question = |index: usize| {
        let mut puzzle = Puzzle::of("1234341221434321");
        let marked = random.u8(..4) == 0;
        for mask in &mut puzzle.masks {
            match random.u8(..48) {
                0 => *mask = 1 << random.u8(..4),
                1..5 if marked => *mask = random.u16(..16),
                1..30 => *mask = 15,
                _ => {}
            }
        }
        (puzzle, jobs[index % jobs.len()])
    };
    (0..count).map(question).collect()
}

fn answers(
    solver: &mut dyn Solver,
    limits: Limits,
    questions: &[(Puzzle, Job)],
) -> Result<Vec<Answer>> {
    let requests = questions
        .iter()
        .map(|(puzzle, job)| Request::new(puzzle.clone(), *job, limits));
    crate::scheduler::answers(solver, requests, &Progress::default()).collect()
}

/// The model's answers, less what a board does not send of a `Near`.
fn expected(design: &SudokuDesign, limits: Limits, questions: &[(Puzzle, Job)]) -> Vec<Answer> {
    let mut model = crate::open(Engine::Model, design).unwrap();
    let mut answers = answers(model.as_mut(), limits, questions).unwrap();
    for (answer, (_, job)) in answers.iter_mut().zip(questions) {
        if *job == Job::Near {
            (answer.verdict.solutions, answer.verdict.guesses) = (0, 0);
            for census in &mut answer.censuses {
                census.seen = census.once();
                census.twice.fill(0);
            }
        }
    }
    answers
}

/// Asks in batches until the cable has hit so many bytes. Each batch is abandoned once, part way.
fn assert_survives(design: &SudokuDesign, settings: &Settings, one_in: u32, faults: usize) {
    let jobs: &[_] = match design.has_census {
        true => &[Job::Solve, Job::Near, Job::Solve, Job::Census],
        false => &[Job::Solve],
    };
    let cable = connected(design, settings);
    cable.0.borrow_mut().one_fault_in = Some(one_in);
    let mut solver = solver(&cable, design);
    for seed in 0.. {
        {
            let mut cable = cable.0.borrow_mut();
            cable.deadline = Duration::from_secs_f64(cable.board.seconds() + 3600.0);
            if cable.faults >= faults {
                println!("{design}, {:?}: {} faults", settings.frames, cable.faults);
                return;
            }
        }
        let questions = questions(if settings.frames.is_none() { 8 } else { 60 }, jobs, seed);
        for (puzzle, job) in questions.iter().rev().take(solver.capacity().min(9)) {
            solver
                .submit(&Request::new(puzzle.clone(), *job, LIMITS))
                .unwrap();
        }
        solver.next_answer(&Progress::default()).unwrap();
        solver.abandon().unwrap();
        let heard = answers(&mut solver, LIMITS, &questions).unwrap();
        assert_eq!(heard, expected(design, LIMITS, &questions), "seed {seed}");
    }
}

#[test]
fn packed_frames_carry_every_job_with_one_byte_in_400_hit() {
    assert_survives(&rings(4, 1, true), &FRAMED, 400, 30);
}

#[test]
fn asking_again_gives_every_answer_with_one_byte_in_400_hit() {
    assert_survives(&smallest(), &SLOW, 400, 20);
}

#[test]
#[ignore = "slow: make link-faults"]
fn a_hundred_thousand_link_faults_give_no_wrong_answer_and_no_hang() {
    let faults = std::env::var("BLINKEN_FAULTS").map_or(100_000, |it| it.parse().unwrap());
    let lines = Settings {
        frames: FRAMED.frames.map(|it| Framing {
            packed: false,
            ..it
        }),
        ..FRAMED
    };
    assert_survives(&rings(4, 1, true), &FRAMED, 150, faults / 10);
    assert_survives(&smallest(), &FRAMED, 150, faults * 6 / 10);
    assert_survives(&smallest(), &lines, 150, faults * 2 / 10);
    assert_survives(&smallest(), &SLOW, 150, faults / 10);
}

#[test]
fn limits_and_budgets_cross_in_packed_frames() {
    let design = rings(4, 1, true);
    let cable = connected(&design, &FRAMED);
    let mut questions = questions(6, &[Job::Solve, Job::Census, Job::Near], 1);
    questions.push((Puzzle::empty(4), Job::Solve));
    for (solutions, budget) in [(1, 3), (0x101, 0x1000), (Limits::MAX, 9999)] {
        let limits = Limits { solutions, budget };
        let heard = answers(&mut solver(&cable, &design), limits, &questions).unwrap();
        assert_eq!(heard, expected(&design, limits, &questions));
    }
}

#[test]
fn packed_pencil_marks_cross_where_the_masks_are_wider_than_the_grid() {
    let latin = "11111 22222 33333 44444 55555";
    let geometry = Geometry::of_any_size(5)
        .unwrap()
        .with_regions(latin)
        .unwrap();
    let design = SudokuDesign::new(geometry, CoreKind::Parallel);
    let mut puzzles = [Puzzle::empty(5), Puzzle::empty(5)];
    puzzles[0].masks[..2].copy_from_slice(&[0b10000, 0b01000]);
    puzzles[1].masks[..2].copy_from_slice(&[0b11000, 0b10100]);
    let questions = puzzles.map(|puzzle| (puzzle, Job::Solve));
    let mut solver = solver(&connected(&design, &FRAMED), &design);
    let heard = answers(&mut solver, LIMITS, &questions).unwrap();
    assert_eq!(heard, expected(&design, LIMITS, &questions));
}

#[test]
#[ignore = "slow: make sweeps"]
fn the_emitted_verilog_of_a_top_answers_packed_frames_too() {
    let (design, questions) = (smallest(), questions(20, &[Job::Solve], 1));
    let mut solver = solver(&connected_on(Engine::Verilator, &design, &FRAMED), &design);
    let heard = answers(&mut solver, LIMITS, &questions).unwrap();
    assert_eq!(heard, expected(&design, LIMITS, &questions));
}

#[test]
fn a_board_that_is_cut_off_reset_or_behind_a_hopeless_link_is_an_error() {
    let design = smallest();
    let failure = |harm: &dyn Fn(&SharedCable)| {
        let cable = connected(&design, &FRAMED);
        let mut solver = solver(&cable, &design);
        let questions = questions(40, &[Job::Solve], 2);
        answers(&mut solver, LIMITS, &questions[..2]).unwrap();
        harm(&cable);
        answers(&mut solver, LIMITS, &questions)
            .unwrap_err()
            .to_string()
    };
    let cut = failure(&|cable| cable.0.borrow_mut().is_cut = true);
    assert!(cut.contains("no longer answers"), "{cut}");
    let reset = failure(&|old| {
        let new = connected(&design, &FRAMED);
        std::mem::swap(&mut old.0.borrow_mut().board, &mut new.0.borrow_mut().board);
    });
    assert!(reset.contains("it was reset"), "{reset}");
    let hopeless = failure(&|cable| cable.0.borrow_mut().one_fault_in = Some(4));
    assert!(hopeless.starts_with("timeout waiting"), "{hopeless}");
}

#[test]
fn lines_work_again_after_a_host_of_frames_has_ended_or_died() {
    let design = smallest();
    let cable = connected(&design, &FRAMED);
    let use_frames = || {
        let mut solver = solver(&cable, &design);
        answers(&mut solver, LIMITS, &questions(2, &[Job::Solve], 3)).unwrap();
        solver
    };
    let typed = |before: &[u8], idle_seconds: u64| {
        let board = &mut cable.0.borrow_mut().board;
        board.to_board.extend(before);
        board
            .run(4000 + idle_seconds * u64::from(FRAMED.clock_hz))
            .unwrap();
        board.from_board.clear();
        board.ask_patiently("1..4.4..2.4....1\n", 5000)
    };
    drop(use_frames());
    assert!(typed(b"", 0).starts_with("solved s=1"));
    std::mem::forget(use_frames());
    assert!(typed(b"\x03", 0).starts_with("solved s=1"));
    std::mem::forget(use_frames());
    assert_eq!(typed(b"", 0), "");
    assert!(typed(b"", 33).starts_with("solved s=1"));
}

/// The seconds that the board takes from pin to pin, and those that [`link_bytes`] comes to.
fn timed(
    design: &SudokuDesign,
    settings: &Settings,
    latency: Duration,
    questions: &[(Puzzle, Job)],
) -> [f64; 2] {
    let cable = connected(design, settings);
    let mut solver = solver(&cable, design);
    answers(&mut solver, LIMITS, &questions[..1]).unwrap();
    cable.0.borrow_mut().latency = latency;
    let started = cable.seconds();
    let heard = answers(&mut solver, LIMITS, questions).unwrap();
    let seconds = cable.seconds() - started - latency.as_secs_f64();
    cable.0.borrow_mut().latency = Duration::ZERO;
    let mut totals = [0.0; 2];
    for ((puzzle, job), answer) in questions.iter().zip(&heard) {
        let request = Request::new(puzzle.clone(), *job, LIMITS);
        let bytes = link_bytes(
            &stream_bytes(&request, answer, settings.frames),
            settings.frames,
        );
        totals = [0, 1].map(|way| totals[way] + bytes[way]);
    }
    let busier = totals[0].max(totals[1]);
    [seconds, busier * 10.0 / f64::from(settings.host_baud())]
}

#[test]
fn the_computed_link_time_is_what_the_top_takes_from_pin_to_pin() {
    // As many byte times as 16 ms are of a window at 12 Mbaud.
    let latency = Duration::from_secs(10 * 1024 * 19_200 / 32_768) / FRAMED.baud;
    for (job, count) in [(Job::Solve, 500), (Job::Census, 200), (Job::Near, 80)] {
        let questions = questions(count, &[job], 4);
        let [taken, computed] = timed(&rings(4, 1, true), &FRAMED, latency, &questions);
        let ratio = taken / computed;
        assert!((0.99..1.1).contains(&ratio), "{job:?}: {ratio}");
    }
}

/// Arto Inkala's puzzle of 2012, with its digits renamed.
fn hard_puzzles(count: usize) -> Vec<Puzzle> {
    const HARD: &str =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let (mut random, mut digits) = (Rng::with_seed(5), *b"123456789");
    let renamed = |_| {
        random.shuffle(&mut digits);
        let rename = |it: char| {
            it.to_digit(10)
                .map_or(it, |it| digits[it as usize - 1].into())
        };
        Puzzle::of(&String::from_iter(HARD.chars().map(rename)))
    };
    (0..count).map(renamed).collect()
}

#[test]
#[ignore = "slow: make sweeps"]
fn a_9x9_ring_keeps_a_12_mbaud_line_full() {
    let settings = Settings {
        clock_hz: 90_000_000,
        baud: 115_200,
        fast: Some(FastRate {
            baud: 12_000_000,
            slowdown: 1,
        }),
        frames: Some(Framing::FULLEST),
        ..FRAMED
    };
    let questions = Vec::from_iter(hard_puzzles(300).into_iter().map(|it| (it, Job::Solve)));
    let [taken, computed] = timed(&rings(9, 1, false), &settings, Duration::ZERO, &questions);
    println!(
        "{:.1} µs a puzzle, computed {:.1}",
        taken / 300e-6,
        computed / 300e-6
    );
    assert!((0.99..1.08).contains(&(taken / computed)));
}
