//! The jobs of a ring with a census, on every clock and against a count by brute force.

use blinken_hdl::Probes;
use blinken_sim::{Engine, Lockstep};
use blinken_sudoku::{Census, CoreKind, Geometry, Job, Limits, Puzzle, SudokuDesign};
use blinken_sudoku_reference::dlx::Dlx;

use super::open::{device, pinout};
use super::{Driver, Progress, Request, Solver};

/// A count for each digit of each cell.
fn counted(puzzle: &Puzzle, geometry: &Geometry) -> Census {
    let (mut census, mut dlx) = (Census::of_nothing(geometry.cells()), Dlx::new(geometry));
    for cell in 0..geometry.cells() {
        for digit in (0..geometry.size()).map(|bit| 1 << bit) {
            let mut trial = puzzle.clone();
            trial.masks[cell] &= digit;
            let solutions = dlx.solve(&trial, Limits::up_to(2)).solutions;
            census.seen[cell] |= if solutions > 0 { digit } else { 0 };
            census.twice[cell] |= if solutions > 1 { digit } else { 0 };
        }
    }
    census
}

const JOBS: [(&str, Job); 7] = [
    ("1.....2.4.....1.", Job::Near),
    ("1.....2.........", Job::Solve),
    ("1.....2........4", Job::Census),
    ("11..............", Job::Census),
    ("1.....2.4.....1.", Job::Solve),
    ("11....2........3", Job::Near),
    ("................", Job::Census),
];

fn jobs_are_done_in_step(engines: &[Engine], cores: usize, asked: &[(&str, Job)]) {
    let geometry = Geometry::classic(4).unwrap();
    let design = SudokuDesign::new(geometry.clone(), CoreKind::Ring).with_cores(cores);
    let design = design.unwrap().with_census(true).unwrap();
    let open = |engine| device(engine, &design, Probes::State);
    let pinout = pinout(&design, Probes::State);
    let lockstep = Lockstep::open(engines.iter().copied(), &pinout, open).unwrap();
    let limits = Limits {
        solutions: 2,
        budget: 10_000,
    };
    let mut driver = Driver::new(lockstep, &pinout, &design).disturbed(3);
    for &(line, job) in asked {
        driver
            .submit(&Request::new(Puzzle::of(line), job, limits))
            .unwrap();
    }
    for &(line, job) in asked {
        let (puzzle, answer) = (Puzzle::of(line), driver.next_answer(&Progress::default()));
        let less = |cell| counted(&puzzle.with(cell, Puzzle::all_digits(4)), &geometry);
        let expected = match job {
            Job::Solve => Vec::new(),
            Job::Census => vec![counted(&puzzle, &geometry)],
            Job::Near => puzzle.givens().map(less).collect(),
        };
        let answer = answer.unwrap();
        assert_eq!(answer.censuses, expected, "{line}");
        let grid = answer.verdict.solution;
        let is_solved = grid.is_some_and(|grid| puzzle.is_solved_by(&grid, &geometry));
        assert_eq!(is_solved, job == Job::Solve, "{line}");
    }
}

#[test]
fn a_ring_does_mixed_jobs_in_order_and_in_step_with_its_model() {
    jobs_are_done_in_step(&[Engine::Model, Engine::Sim], 1, &JOBS);
}

#[test]
fn three_rings_share_the_jobs_and_keep_their_order() {
    jobs_are_done_in_step(&[Engine::Model, Engine::Sim], 3, &JOBS.repeat(2));
}

#[test]
fn a_census_is_the_same_under_rust_hdl() {
    let asked = [
        ("1.....2.4.....1.", Job::Near),
        ("1.....2........4", Job::Census),
    ];
    jobs_are_done_in_step(&[Engine::Sim, Engine::RustHdl], 1, &asked);
}

#[test]
#[ignore = "slow: make sweeps"]
fn two_rings_do_their_jobs_in_step_with_their_model_and_their_verilog() {
    jobs_are_done_in_step(&[Engine::Sim, Engine::Model, Engine::Verilator], 2, &JOBS);
}
