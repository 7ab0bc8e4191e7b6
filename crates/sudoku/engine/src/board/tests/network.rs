//! The same over a simulated network.

use std::net::Ipv4Addr;

use blinken_link::datagram::{ASK_STATUS, HEADER_BYTES, HELLO_PADDING, Kind};
use blinken_link::ethernet::{Address, Ethernet, PHY_HZ, Phy};
use blinken_link::host::Busy;
use blinken_link::host::network::lan::Lan;
use blinken_link::host::network::{Datagram, Subnet};
use blinken_sudoku_reference::generate;
use indicatif::ProgressBar;

use super::*;
use crate::Split;
use crate::bench::{Route, TimedJob, Workload};

const NETWORKED: Settings = Settings {
    ethernet: Some(Ethernet {
        address: Address::EXAMPLE,
        one_clock: true,
    }),
    ..FRAMED
};
const TYPED: &str = "1..4.4..2.4....1\n";

fn networked(design: &SudokuDesign, settings: &Settings) -> Lan {
    Lan::new(connected(design, settings), 7)
}

fn host(lan: &Lan, design: &SudokuDesign) -> Result<BoardSolver> {
    BoardSolver::on(lan.link("sudoku")?, design)
}

fn assert_answers(solver: &mut BoardSolver, design: &SudokuDesign, questions: &[(Puzzle, Job)]) {
    let heard = answers(solver, LIMITS, questions).unwrap();
    assert_eq!(heard, expected(design, LIMITS, questions));
}

fn typed(lan: &Lan, text: impl AsRef<[u8]>) -> String {
    lan.cable.0.borrow_mut().board.ask_patiently(text, 5000)
}

fn rest(lan: &Lan, seconds: u64) {
    let clocks = seconds * u64::from(NETWORKED.clock_hz);
    lan.cable.0.borrow_mut().board.run(clocks).unwrap();
}

/// Asks in batches until the network has hit so many datagrams. Each host has three batches, which
/// take the places round, and abandons each once.
fn assert_survives_network(design: &SudokuDesign, frames: Framing, one_in: u32, faults: usize) {
    let jobs: &[_] = match design.has_census {
        true => &[Job::Solve, Job::Near, Job::Solve, Job::Census],
        false => &[Job::Solve],
    };
    let settings = Settings {
        frames: Some(frames),
        ..NETWORKED
    };
    let lan = networked(design, &settings);
    lan.network.borrow_mut().one_fault_in = Some(one_in);
    let mut seeds = 0..;
    while lan.network.borrow().faults < faults {
        lan.cable.0.borrow_mut().deadline = Duration::from_secs_f64(lan.cable.seconds() + 600.0);
        let mut solver = host(&lan, design).unwrap();
        for seed in seeds.by_ref().take(3) {
            let questions = questions(40, jobs, seed);
            for (puzzle, job) in questions.iter().rev().take(9) {
                let request = Request::new(puzzle.clone(), *job, LIMITS);
                solver.submit(&request).unwrap();
            }
            solver.next_answer(&Progress::default()).unwrap();
            solver.abandon().unwrap();
            assert_answers(&mut solver, design, &questions);
        }
    }
    let (faults, batches) = (lan.network.borrow().faults, seeds.start);
    println!("{design}, {frames:?}: {faults} network faults in {batches} batches");
}

fn framing(window: usize, packed: bool) -> Framing {
    Framing { window, packed }
}

#[test]
fn datagrams_carry_every_job_with_one_in_three_hit() {
    assert_survives_network(&rings(4, 1, true), framing(256, true), 3, 400);
}

#[test]
#[ignore = "slow: make link-faults"]
fn a_hundred_thousand_link_faults_of_a_network_give_no_wrong_answer_and_no_hang() {
    let faults = std::env::var("BLINKEN_FAULTS").map_or(100_000, |it| it.parse().unwrap());
    assert_survives_network(&rings(4, 1, true), framing(256, true), 2, faults * 90 / 100);
    assert_survives_network(&rings(4, 1, true), framing(8192, true), 2, faults * 5 / 100);
    assert_survives_network(&smallest(), framing(256, false), 2, faults * 5 / 100);
}

#[test]
fn only_a_host_that_has_answered_gets_frames_and_only_for_its_newest() {
    let lan = networked(&smallest(), &NETWORKED);
    let mut socket = lan.socket();
    let mut ask = |kind, ticket, sequence, padding| {
        let mut datagram = Datagram::bare(kind, ticket);
        (datagram.sequence, datagram.frame.signal) = (sequence, true);
        datagram.frame.payload.resize(padding, 0);
        socket.send(&datagram.encode()).unwrap();
        let answer = socket.receive(Duration::from_millis(80)).unwrap()?;
        assert!(answer.len() <= HEADER_BYTES + padding);
        Datagram::decode(answer)
    };
    assert_eq!(ask(Kind::Hello, 0, 0, HELLO_PADDING - 1), None);
    let [void, ticket] = [(); 2].map(|()| ask(Kind::Hello, 0, 0, HELLO_PADDING).unwrap().ticket);
    for (kind, ticket) in [
        (Kind::Requests, ticket),
        (Kind::Hold, void),
        (Kind::Hold, 0),
    ] {
        assert_eq!(ask(kind, ticket, 1, 0), None);
        assert_eq!(ask(Kind::Requests, ticket, 2, 0), None);
    }
    assert_eq!(ask(Kind::Hold, ticket, 0, 0), None);
    for (sequence, is_newer) in [
        (5, true),
        (5, false),
        (4, false),
        (1 << 31, true),
        (u32::MAX, true),
        (1 << 31, false),
        (0, true),
        (u32::MAX, false),
    ] {
        let answer = ask(Kind::Requests, ticket, sequence, 0);
        assert_eq!(answer.is_some(), is_newer, "{sequence}");
    }
    assert_eq!(ask(Kind::Bye, ticket, 0, 0), None);
    assert_eq!(ask(Kind::Hold, ticket, 0, 0), None);
    assert_eq!(ask(Kind::Requests, ticket, 1, 0), None);
}

#[test]
fn one_host_has_the_board_at_a_time_over_either_port() {
    let (design, questions) = (smallest(), questions(4, &[Job::Solve], 1));
    let lan = networked(&design, &NETWORKED);
    let assert_busy = |link: Result<Link>| assert!(link.err().unwrap().is::<Busy>());
    let mut first = host(&lan, &design).unwrap();
    assert!(lan.greet().unwrap().is_busy);
    assert!(typed(&lan, TYPED).starts_with("network busy=1 "));
    assert_busy(lan.link("sudoku"));
    assert_answers(&mut first, &design, &questions);
    drop(first);
    assert!(!lan.greet().unwrap().is_busy);
    assert!(typed(&lan, TYPED).starts_with("solved s=1"));

    let mut serial = solver(&lan.cable, &design);
    assert_answers(&mut serial, &design, &questions);
    assert_busy(lan.link("sudoku"));
    assert_answers(&mut serial, &design, &questions);
    drop(serial);
    assert_answers(&mut host(&lan, &design).unwrap(), &design, &questions);
}

#[test]
fn a_host_that_dies_frees_the_board_for_either_port() {
    let (design, questions) = (smallest(), questions(4, &[Job::Solve], 2));
    let lan = networked(&design, &NETWORKED);
    let mut first = host(&lan, &design).unwrap();
    // Nobody has asked for the board, so a pause loses nothing.
    rest(&lan, 3);
    assert_answers(&mut first, &design, &questions);
    lan.network.borrow_mut().silence_hosts();
    let mut second = host(&lan, &design).unwrap();
    assert_answers(&mut second, &design, &questions);
    let lost = answers(&mut first, LIMITS, &questions).unwrap_err();
    assert!(
        lost.to_string().contains("another host has taken"),
        "{lost}"
    );

    lan.network.borrow_mut().silence_hosts();
    assert_answers(&mut solver(&lan.cable, &design), &design, &questions);
    let _third = host(&lan, &design).unwrap();
    lan.network.borrow_mut().silence_hosts();
    rest(&lan, 3);
    assert!(typed(&lan, TYPED).starts_with("solved s=1"));

    let mut cut_off = host(&lan, &design).unwrap();
    lan.network.borrow_mut().is_cut = true;
    let cut = answers(&mut cut_off, LIMITS, &questions).unwrap_err();
    assert!(cut.to_string().contains("no longer answers"), "{cut}");
}

#[test]
fn the_serial_port_tells_why_the_network_port_is_of_no_use() {
    let (design, board) = (smallest(), Address::EXAMPLE.ip());
    let lan = networked(&design, &NETWORKED);
    let cause = |link, sought, own: [u8; 4]| {
        lan.cable.0.borrow_mut().board.phy.status = link;
        let (own, prefix) = (own.into(), 24);
        let status = lan.cable.network_status().unwrap().unwrap();
        let checked = status.check(Some(sought), &[Subnet { own, prefix }]);
        checked.err().map(|it| it.to_string()).unwrap_or_default()
    };
    let (near, far, other) = (
        [192, 0, 2, 200],
        [192, 0, 3, 1],
        Ipv4Addr::new(192, 0, 2, 9),
    );
    assert!(cause(Phy::NO_CABLE, board, near).starts_with("no cable"));
    assert!(cause(Phy::FAST, board, near).contains("100 Mbit/s"));
    assert!(cause(Phy::GIGABIT, board, far).starts_with("wrong subnet"));
    assert!(cause(Phy::GIGABIT, other, near).ends_with("udp://192.0.2.1"));
    assert!(cause(Phy::GIGABIT, board, board.octets()).contains("this computer's own"));
    assert_eq!(cause(Phy::GIGABIT, board, near), "");
    assert_eq!(
        typed(&lan, [ASK_STATUS]),
        "network busy=0 up=1 speed=2 address=c0000201\r\n"
    );
    let without = connected(&design, &FRAMED).network_status();
    assert_eq!(without.unwrap(), None);
}

/// What the top takes from pin to pin, over what `bench` computes: the time, and the bytes each way.
fn measured_over_computed(
    design: &SudokuDesign,
    lan: &Lan,
    job: Job,
    puzzles: &[Puzzle],
) -> [f64; 3] {
    let timed_job = [TimedJob::Solve, TimedJob::Candidates, TimedJob::Near][job as usize];
    let limits = Limits::up_to(2);
    let workload = Workload::new(puzzles, timed_job, design.clone(), limits);
    let run = workload.run(Engine::Model, None, &ProgressBar::hidden());
    let computed = workload.project(&run.unwrap(), f64::from(PHY_HZ) / 1e6, Route::Ethernet);

    let questions = Vec::from_iter(puzzles.iter().map(|it| (it.clone(), job)));
    let split = match job {
        Job::Solve => Split::LongSearches,
        _ => Split::Never,
    };
    let mut solver = split.around(Box::new(host(lan, design).unwrap()), design, 1);
    answers(solver.as_mut(), limits, &questions[..1]).unwrap();
    let started = lan.cable.seconds();
    lan.network.borrow_mut().bytes = [0; 2];
    answers(solver.as_mut(), limits, &questions).unwrap();
    let count = puzzles.len() as f64;
    let microseconds = (lan.cable.seconds() - started) * 1e6 / count;
    let [sent, received] = lan.network.borrow().bytes.map(|it| it as f64 / count);
    println!("{job:?}: {microseconds:.3} µs, {sent:.1} and {received:.1} bytes; {computed:?}");
    [
        microseconds / computed.end_to_end_us,
        sent / computed.bytes_sent,
        received / computed.bytes_received,
    ]
}

fn assert_bench_is_true(design: &SudokuDesign, batches: &[(Job, &[Puzzle])]) {
    let settings = Settings {
        clock_hz: PHY_HZ,
        frames: Some(Framing::FULLEST),
        ..NETWORKED
    };
    let lan = networked(design, &settings);
    for &(job, puzzles) in batches {
        let [time, sent, received] = measured_over_computed(design, &lan, job, puzzles);
        assert!((0.9..1.02).contains(&time), "{job:?}: {time}");
        // Where replies are few and far between, the number of their datagrams is a rough estimate.
        let error = if puzzles.len() < 100 { 0.5 } else { 0.15 };
        let is_near = |bytes: f64| (bytes - 1.0).abs() < error;
        assert!(is_near(sent) && is_near(received), "{sent}, {received}");
    }
}

#[test]
fn the_computed_network_time_is_what_the_top_takes_from_pin_to_pin() {
    let design = rings(4, 1, true);
    let puzzles = Vec::from_iter(generate(&design.geometry, 1).unwrap().take(500));
    let many = Vec::from_iter(puzzles.iter().cycle().take(6000).cloned());
    let batches = [
        (Job::Solve, &many[..]),
        (Job::Census, &puzzles),
        (Job::Near, &puzzles),
    ];
    assert_bench_is_true(&design, &batches);
}

#[test]
#[ignore = "slow: make sweeps"]
fn the_computed_network_time_holds_for_9x9_rings() {
    let design = rings(9, 3, true);
    let easy = Vec::from_iter(generate(&design.geometry, 1).unwrap().take(1500));
    let hard = hard_puzzles(1500);
    let batches = [
        (Job::Solve, &easy[..]),
        (Job::Solve, &hard),
        (Job::Near, &hard[..4]),
    ];
    assert_bench_is_true(&design, &batches);
}
