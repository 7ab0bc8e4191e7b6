//! Every register of a ring, in the circuit's order. Those of the pipeline follow from the grids.

use blinken_hdl::State;
use blinken_sudoku::Mask;
use blinken_sudoku::pins::RING_SLOTS;

use super::census::Censuses;
use super::guess::{Guess, Guesser};
use super::pipeline::{Phase, Ring, Slot, Step};
use crate::rules::{Grid, Outcome, Rules, is_open};

impl State for Ring {
    fn state(&self, state: &mut Vec<u64>) {
        registers(self, state);
    }
}

fn registers(ring: &Ring, state: &mut Vec<u64>) {
    let of_slots = |state: &mut Vec<u64>, field: fn(&Slot) -> u64| {
        state.extend((0..RING_SLOTS).map(|stage| field(ring.in_stage(stage))));
    };
    let (stages, watch) = (&ring.stages, &ring.watch);
    let (step_5, step_0) = (stages.step_5, stages.step_0);
    let is_pending_4 = |census: &Censuses| census.pending[ring.order[4]];
    ring.input_buffer.state(state);

    of_slots(state, |slot| slot.phase as u64);
    of_slots(state, |slot| (slot.counts.solutions > 0).into());
    of_slots(state, |slot| slot.cancelled.into());
    [
        watch.watch_searching,
        stages.taking_4,
        ring.in_stage(4).phase == Phase::Search,
        stages.has_branch_4,
        ring.in_stage(4).counts.solutions > 0 || ring.census.as_ref().is_some_and(is_pending_4),
        step_5.is_round(),
        step_5.is_guess(),
        stages.failed_5,
        step_5.is_solution(),
        step_5.is_backtrack(),
        step_5.is_last(),
        matches!(step_5, Step::Rest | Step::End { .. }),
        step_0.is_round(),
        step_0.is_solution(),
        step_0.is_last(),
        stages.complete_1,
        stages.cut_short_1,
        stages.reporting_3,
    ]
    .state(state);

    data_path(ring, state);
    of_slots(state, |slot| slot.depth as u64);
    stages.addresses.state(state);
    of_slots(state, |slot| slot.ticket as u64);
    of_slots(state, |slot| slot.limit);
    of_slots(state, |slot| slot.budget);
    of_slots(state, |slot| slot.counts.solutions);
    of_slots(state, |slot| slot.counts.cycles);
    of_slots(state, |slot| slot.counts.guesses);
    ring.output_buffer.state(state);
    ring.sent.state(state);
    state.push(watch.watch_depth.into());
    [watch.watch_guessing, watch.watch_backtracking].state(state);
    state.push(watch.watch_peek_mask.into());
    if let Some(census) = &ring.census {
        let cells = |stage| &ring.in_stage(stage).cells.as_flattened()[..ring.cells];
        census.state(&ring.order, cells, state);
    }
}

fn data_path(ring: &Ring, state: &mut Vec<u64>) {
    let count = ring.cells;
    let cells = |stage| &ring.in_stage(stage).cells.as_flattened()[..count];
    let flags = |state: &mut Vec<u64>, flag: &dyn Fn(usize) -> bool| {
        state.extend((0..count).map(|cell| u64::from(flag(cell))));
    };
    let mut rules = ring.rules.clone();
    let run = |rules: &mut Rules, stage| -> (Vec<Mask>, Outcome) {
        let mut kept: Grid = ring.in_stage(stage).cells.clone();
        let outcome = rules.round(&ring.in_stage(stage).cells, &mut kept);
        (kept.as_flattened()[..count].to_vec(), outcome)
    };
    let all_digits = (1 << count.isqrt()) - 1;
    cells(0).state(state);

    run(&mut rules, 1);
    cells(1).state(state);
    flags(state, &|cell| cells(1)[cell].count_ones() > 1);
    state.extend(rules.locked().map(|it| all_digits & !u64::from(it)));

    run(&mut rules, 2);
    cells(2).state(state);
    state.extend(rules.locked().chain(rules.barred()).map(u64::from));
    flags(state, &|cell| rules.forced(cell) != 0);
    flags(state, &|cell| is_open(rules.forced(cell)));

    let (kept_3, _) = run(&mut rules, 3);
    kept_3.state(state);
    flags(state, &|cell| kept_3[cell] != cells(3)[cell]);
    flags(state, &|it| kept_3[it] != 0 && !is_open(rules.forced(it)));

    let (kept_4, outcome) = run(&mut rules, 4);
    [outcome.changed, outcome.failed].state(state);

    let ((kept_5, _), step_5) = (run(&mut rules, 5), ring.stages.step_5);
    match &ring.guesser {
        Guesser::Band(bands) => bands.state(cells, [&kept_4, &kept_5], step_5.is_guess(), state),
        Guesser::Cell(regions) => {
            regions.state(cells, state);
            flags(state, &|cell| step_5 == Step::Guess(Guess::Cell(cell)));
        }
    }
    [kept_4, kept_5].state(state);

    // The model fetches a spare grid only if it is used. The circuit does if nothing was open.
    let spare = match step_5 {
        Step::Rest | Step::End { .. } => Some(&ring.stages.spare_5[..]),
        _ if ring.guesser.pick(cells(5)).is_none() => ring.in_stage(5).top(),
        _ => None,
    };
    state.extend((0..count).map(|cell| spare.map_or(0, |it| it.as_flattened()[cell].into())));
}
