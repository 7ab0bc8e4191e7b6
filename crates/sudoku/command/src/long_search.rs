//! What the user hears while one search lasts, and when its budget is spent.

use std::time::{Duration, Instant};

use blinken_host::eprintln;
use blinken_sim::Engine;
use blinken_sudoku::{Geometry, Limits};
use blinken_sudoku_engine::{Progress, SAT, reference_for};
use indicatif::{HumanCount, ProgressBar};

use super::grid_args::GeometryArgs;
use super::report::Asked;

/// Off a terminal, a search is mentioned when it has lasted this long, and at each doubling.
const FIRST_NOTE: Duration = Duration::from_secs(5);
/// A search that has spent less is not long: it is only on a slow or busy machine.
const WORTH_A_NOTE: u64 = 20_000;

/// Follows one search, for [`blinken_sudoku_engine::batch::Pool::wait_showing`].
pub fn progress(
    bar: &ProgressBar,
    Asked { puzzle, place, .. }: &Asked,
    grid: &GeometryArgs,
    engine: Engine,
    limits: Limits,
) -> impl FnMut(&Progress) {
    let (mut started, mut next_note) = (None, FIRST_NOTE);
    move |progress| {
        let (spent, budget) = (progress.spent(), limits.budget);
        // Until a clock has passed, the engine is still being built.
        if spent == 0 && engine.is_clocked() {
            return;
        }
        let elapsed = started.get_or_insert_with(Instant::now).elapsed();
        let share = match spent {
            0 => "the budget is".to_owned(),
            _ => format!("{} of", HumanCount(spent.min(budget))),
        };
        let state = format!("{share} {} {}", HumanCount(budget), unit(engine));
        let pieces = progress.pieces().map_or(String::new(), |it| {
            let solutions = HumanCount(it.solutions);
            format!(
                "{solutions} solutions in {} of {} pieces, ",
                it.answered, it.all
            )
        });
        bar.set_message(format!("; searching, {pieces}{state}"));
        let is_first = next_note == FIRST_NOTE;
        let is_long = elapsed >= next_note && !(1..WORTH_A_NOTE).contains(&spent);
        if is_long && (is_first || bar.is_hidden()) {
            next_note *= 2;
            let seconds = elapsed.as_secs();
            bar.suspend(|| {
                eprintln!("note: {place}: still searching after {seconds} s, {state}");
                if is_first && let Ok(geometry) = grid.of(puzzle) {
                    let sooner = sooner(engine, &geometry);
                    eprintln!("hint: --max-cycles sets the budget; {sooner}");
                }
            });
        }
    }
}

pub fn spent_budget(engine: Engine, limits: Limits, geometry: &Geometry) -> String {
    format!(
        "the budget is {} {}; --max-cycles raises it, and 0 removes it; {}",
        HumanCount(limits.budget),
        unit(engine),
        sooner(engine, geometry)
    )
}

fn unit(engine: Engine) -> &'static str {
    match engine {
        Engine::Reference(_) => "guesses",
        _ => "cycles",
    }
}

/// Names the engine that is likely to answer soonest, and one that searches in another way.
fn sooner(running: Engine, geometry: &Geometry) -> String {
    let [best, other] = match reference_for(geometry) {
        // The model wins on most hard variants, but on a few the SAT solver is far ahead.
        SAT => [Engine::Model, SAT],
        reference => [reference, Engine::Model],
    };
    let soonest = format!("--on {best} is likely to answer soonest");
    let alternative = format!("--on {other} searches in another way, and can be faster");
    match running {
        // A board outruns its model.
        Engine::Board => format!("--on {} can be faster", reference_for(geometry)),
        _ if running == best => alternative,
        _ if running == other => soonest,
        _ => format!("{soonest}; {alternative}"),
    }
}
