//! The move to a fast rate, down from it, and back for a terminal.

use super::*;

const STARTING: u32 = 1024;
const FASTEST: u32 = 26 * STARTING;
/// The lowest step is 6.5 times the starting rate, as 750,000 baud is of 115,200.
const LOWEST: u32 = FASTEST / 4;
/// The fastest rate has 7.5 clocks a bit, which is the fewest that a board may have.
const SWITCHING: Settings = Settings {
    clock_hz: FASTEST * 15 / 2,
    baud: STARTING,
    fast: Some(FastRate {
        baud: FASTEST,
        slowdown: 1,
    }),
    ..FRAMED
};

/// Solves a batch, and returns the rate at which it ended.
fn rate_after_batch(cable: &SharedCable, solver: &mut BoardSolver, count: usize) -> u32 {
    let questions = questions(count, &[Job::Solve], count as u64);
    let heard = answers(solver, LIMITS, &questions).unwrap();
    assert_eq!(heard, expected(&smallest(), LIMITS, &questions));
    cable.0.borrow().board.hearing_baud
}

fn damage(cable: &SharedCable, above: u32, one_in: u32) {
    let mut cable = cable.0.borrow_mut();
    (cable.sound_baud, cable.one_fault_in) = (above, Some(one_in));
}

fn assert_terminal_is_answered(cable: &SharedCable) {
    let board = &mut cable.0.borrow_mut().board;
    board.send_at(STARTING).unwrap();
    board.hearing_baud = STARTING;
    board.from_board.clear();
    board.to_board.extend(b"1..4.4..2.4....1\r");
    board.run(SWITCHING.clock_hz.into()).unwrap();
    let reply = String::from_utf8_lossy(&board.from_board);
    assert!(reply.starts_with("solved s=1 "), "{reply:?}");
    assert!(reply.ends_with(" 1234341221434321\r\n"), "{reply:?}");
}

#[test]
fn a_session_steps_down_from_each_rate_that_loses_too_much_and_no_further() {
    let cable = connected(&smallest(), &SWITCHING);
    damage(&cable, FASTEST / 2, 1);
    let mut solver = solver(&cable, &smallest());
    assert_eq!(rate_after_batch(&cable, &mut solver, 5), FASTEST / 2);

    damage(&cable, LOWEST, 2000);
    assert_eq!(rate_after_batch(&cable, &mut solver, 300), FASTEST / 2);
    let rare_faults = cable.0.borrow().faults;
    damage(&cable, LOWEST, 60);
    assert_eq!(rate_after_batch(&cable, &mut solver, 100), LOWEST);
    assert!(cable.0.borrow().faults > rare_faults);

    damage(&cable, STARTING, 1);
    assert_eq!(rate_after_batch(&cable, &mut solver, 4), STARTING);
    drop(solver);
    assert_terminal_is_answered(&cable);
}

#[test]
fn a_terminal_s_first_line_is_answered_after_a_host_has_left_or_died_at_any_rate() {
    let cable = connected(&smallest(), &SWITCHING);
    for (most, dies) in [(FASTEST, false), (FASTEST, true), (LOWEST, true)] {
        let mut solver = solver(&cable.clone().at_most(most), &smallest());
        assert_eq!(rate_after_batch(&cable, &mut solver, 3), most);
        if dies {
            // It leaves half a frame.
            std::mem::forget(solver);
            cable.0.borrow_mut().board.to_board.extend([0x7e, 1, 2]);
        } else {
            drop(solver);
        }
        assert_terminal_is_answered(&cable);
    }
}

#[test]
#[ignore = "slow: make link-faults"]
fn link_faults_at_a_fast_rate_never_pass_for_a_terminal() {
    for most in [FASTEST, LOWEST] {
        let cable = connected(&smallest(), &SWITCHING).at_most(most);
        damage(&cable, STARTING, 1000);
        while cable.0.borrow().faults < 60 {
            // Faults end with the last fast rate, and a new session brings them back.
            let mut solver = solver(&cable, &smallest());
            while rate_after_batch(&cable, &mut solver, 30) > STARTING
                && cable.0.borrow().faults < 60
            {}
        }
    }
}
