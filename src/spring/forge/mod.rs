//! Hulls whose shortest program has a given length.
//!
//! A program of that length is bred, and hulls are laid that force every robot to copy it on many
//! windows. The exact search then decides whether a shorter program can do so.

mod beam;
mod breed;
mod guide;
mod single;
mod teacher;

use anyhow::{Context, Result, ensure};

use crate::spring::search::software::{Budget, Exhaustive, Mutator, Pins, Problem, Spent, Table};
use crate::spring::{Hull, Mode, Program, SENSORS, Window};
use teacher::{Syllabus, Teacher};

/// Hulls, and a program that survives them and is proven shortest.
pub struct Forged {
    pub hulls: Vec<Hull>,
    pub program: Program,
}

type Progress<'a> = &'a dyn Fn(String);

/// The same arguments give the same hulls. `length` is from 1 to 15.
pub fn forge(length: usize, seed: u64, single: bool, progress: Progress) -> Result<Forged> {
    let mut mutator = Mutator::new(Mode::Run, seed);
    let forged = if single {
        single::forge(&mut mutator, length, progress)
    } else {
        let syllabus = Syllabus {
            windows: Table::FULL,
            on_one_hull: false,
            grades: usize::MAX,
        };
        let (program, lessons) = irreducible_program(&mut mutator, length, syllabus, progress);
        Forged {
            hulls: hull_for_each(&lessons, &program, &mut mutator)?,
            program,
        }
    };

    // The proof starts afresh from the hulls, as `spring search` would.
    progress("proving that no shorter program survives".into());
    let problem = Problem::new(&forged.hulls, Mode::Run, &Budget::UNTIMED)?
        .context("the forged hulls have no program")?;
    let shorter = shorter_programs(&problem, length, 1)?;
    ensure!(
        shorter.is_empty(),
        "internal error: {:?} survives the forged hulls",
        shorter[0]
    );
    Ok(forged)
}

/// Breeds until no shorter program obeys the lessons, and returns their windows too.
fn irreducible_program(
    mutator: &mut Mutator,
    length: usize,
    syllabus: Syllabus,
    progress: Progress,
) -> (Program, Vec<Window>) {
    let mut attempt = 0;
    loop {
        attempt += 1;
        progress(format!("breeding program {attempt}"));
        let program = breed::breed(mutator, length, syllabus);
        let mut teacher = Teacher::new(Table::of(&program));
        let lessons = teacher.teach(syllabus);
        if rivals_of(&program, teacher.pins, mutator, 1).is_ok_and(|rivals| rivals.is_empty()) {
            return (program, lessons);
        }
    }
}

/// Shorter programs that obey the pins. Guessing is tried first, because it is cheap.
fn rivals_of(
    program: &Program,
    pins: Pins,
    mutator: &mut Mutator,
    wanted: usize,
) -> Result<Vec<Program>, Spent> {
    const GUESS_STEPS: usize = 3000;
    let problem = Problem::of_pins(pins, Mode::Run);
    let guesses =
        (0..4 * program.len()).filter_map(|_| mutator.shorten(&problem, program, GUESS_STEPS));
    let guessed: Vec<_> = guesses.take(wanted).collect();
    if guessed.is_empty() {
        shorter_programs(&problem, program.len(), wanted)
    } else {
        Ok(guessed)
    }
}

/// About `wanted` survivors with fewer than `length` instructions. None is a proof that none exists.
fn shorter_programs(
    problem: &Problem,
    length: usize,
    wanted: usize,
) -> Result<Vec<Program>, Spent> {
    let mut search = Exhaustive::new(problem, Budget::UNTIMED);
    let mut found = Vec::new();
    while found.is_empty() && search.length < length {
        found = search.try_length(wanted)?;
    }
    Ok(found)
}

/// Each hull starts on its lesson's window.
fn hull_for_each(
    lessons: &[Window],
    program: &Program,
    mutator: &mut Mutator,
) -> Result<Vec<Hull>> {
    let mut teacher = Teacher::new(Table::of(program));
    let mut hulls = Vec::new();
    for &window in lessons {
        teacher.whim = Table(std::array::from_fn(|_| mutator.rng.u64(..)));
        hulls.push(hull_from(
            window,
            teacher
                .lesson(window)
                .context("a lesson cannot be taught")?,
        ));
        teacher.pin(window);
    }
    hulls.sort();
    hulls.dedup();
    mutator.rng.shuffle(&mut hulls);
    Ok(hulls)
}

/// The hull that starts on `window` and goes on with `tiles`, up to just after its last hole.
fn hull_from(window: Window, tiles: impl IntoIterator<Item = bool>) -> Hull {
    let seen = (0..SENSORS).map(|sensor| window >> sensor & 1 == 1);
    let mut tiles: Vec<_> = [true]
        .into_iter()
        .chain(seen)
        .chain(tiles)
        .chain([true])
        .collect();
    let last_hole = tiles.iter().rposition(|&ground| !ground);
    tiles.truncate(last_hole.map_or(1, |hole| hole + 2));
    Hull::new(tiles)
}
