//! `spring search` beside Z3, on the same hulls.
//!
//! Z3 gets what `spring encode` prints, and the length counts up from 0.

use std::fmt;
use std::io::{Seek, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use blinken_host::tools;
use blinken_host::tools::Tool;
use blinken_spring::{Hull, Instruction, Mode, Program};
use blinken_spring_software::encoding::encode;
use blinken_spring_software::search::{Answer, Budget, shortest_program};
use serde::Serialize;

use crate::confirm::Confirmer;

const Z3: Tool = Tool::new("z3", "z3")
    .on_mac("brew install z3")
    .in_cad_suite();

/// One solver's wall time, with the check of its program on the robot circuit.
#[derive(Serialize)]
pub struct Timing {
    pub status: &'static str,
    pub lower_bound: usize,
    pub seconds: f64,
}

#[derive(Serialize)]
pub struct Race {
    pub search: Timing,
    pub z3: Timing,
}

/// Gives each solver `time`, and fails if their answers contradict each other.
pub fn race(hulls: &[Hull], mode: Mode, time: Duration) -> Result<Race> {
    Z3.find()?;
    let timed = |solve: &dyn Fn(Budget) -> Result<Answer>| {
        let started = Instant::now();
        let answer = solve(Budget::of_time(time))?;
        let seconds = started.elapsed().as_secs_f64();
        if let Answer::Shortest(program) = answer {
            Confirmer::new()?.survives(&program, hulls)?;
        }
        anyhow::Ok(Timing {
            status: answer.status(),
            lower_bound: answer.lower_bound(),
            seconds,
        })
    };
    let search = timed(&|budget| Ok(shortest_program(hulls, mode, budget, |_| {})))?;
    let z3 = timed(&|budget| shortest_by_z3(hulls, mode, budget))?;
    let undercuts = |one: &Timing, other: &Timing| {
        one.status == "shortest" && one.lower_bound < other.lower_bound
    };
    let race = Race { search, z3 };
    ensure!(
        !undercuts(&race.search, &race.z3) && !undercuts(&race.z3, &race.search),
        "the solvers disagree:\n{race}"
    );
    Ok(race)
}

impl fmt::Display for Race {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "solver  status    lower bound    seconds")?;
        for (
            name,
            Timing {
                status,
                lower_bound,
                seconds,
            },
        ) in [("search", &self.search), ("z3", &self.z3)]
        {
            writeln!(f, "{name:<8}{status:<10}{lower_bound:>11}{seconds:>11.3}")?;
        }
        if self.search.status == self.z3.status && self.z3.status != "gave-up" {
            writeln!(
                f,
                "search is {:.1} times as fast as z3",
                self.z3.seconds / self.search.seconds
            )?;
        }
        Ok(())
    }
}

fn shortest_by_z3(hulls: &[Hull], mode: Mode, budget: Budget) -> Result<Answer> {
    for length in 0..=Program::CAPACITY {
        let mut problem = Vec::new();
        encode(&mut problem, hulls, mode, length)?;
        let printed = run_z3(&problem, budget)?;
        match (printed.lines().next(), budget.check_time()) {
            (Some("sat"), _) => return program_in(&printed, length).map(Answer::Shortest),
            (Some("unsat"), _) => {}
            (_, Err(spent)) => return Ok(Answer::gave_up(spent, length)),
            _ => bail!("z3 answered {printed:?}"),
        }
    }
    Ok(Answer::Impossible)
}

fn run_z3(problem: &[u8], budget: Budget) -> Result<String> {
    let input = tempfile::tempfile().and_then(|mut file| {
        file.write_all(problem)?;
        file.rewind().map(|()| file)
    });
    let mut z3 = Z3.command()?;
    z3.args(["-in", "-model"])
        .stdin(input.context("cannot write the problem for z3")?);
    z3.args(
        budget
            .time_left()
            .map(|left| format!("-T:{}", left.as_secs() + 1)),
    );
    tools::run_connected(z3.stdout(std::process::Stdio::piped()))
}

/// Reads each `(define-fun code3 () (_ BitVec 7) #b0100111)` of a model.
fn program_in(model: &str, length: usize) -> Result<Program> {
    let instruction = |slot| {
        let (_, definition) = model.split_once(&format!("define-fun code{slot} "))?;
        let digits = definition.split_once("#b")?.1.get(..Instruction::BITS)?;
        u8::from_str_radix(digits, 2)
            .ok()
            .map(Instruction::from_code)
    };
    (0..length)
        .map(instruction)
        .collect::<Option<_>>()
        .context("z3's model lacks an instruction")
}

#[cfg(test)]
mod tests {
    use blinken_spring_software::arbitrary::{capable_program, harden, typed_hulls};

    use super::*;

    fn assert_z3_agrees(seeds: u64, length: usize) {
        let mut longest = 0;
        for (seed, mode) in (0..seeds).zip([Mode::Run, Mode::Walk].into_iter().cycle()) {
            let mut rng = fastrand::Rng::with_seed(seed);
            let hidden = capable_program(&mut rng, mode);
            harden(&mut rng, typed_hulls("#"), Some(&hidden), |hulls| {
                let program = shortest_program(hulls, mode, Budget::UNTIMED, |_| {}).program()?;
                let theirs = shortest_by_z3(hulls, mode, Budget::UNTIMED).unwrap();
                assert_eq!(
                    (theirs.status(), theirs.lower_bound()),
                    ("shortest", program.len()),
                    "seed {seed}"
                );
                longest = longest.max(program.len());
                (program.len() <= length).then_some(program)
            });
        }
        assert!(longest >= length, "{longest}");
    }

    #[test]
    fn search_and_z3_agree_on_loosely_pinned_hulls() {
        assert_z3_agrees(2, 3);
    }

    #[test]
    #[ignore = "slow: make sweeps"]
    fn search_and_z3_agree_on_loosely_pinned_hulls_at_length() {
        assert_z3_agrees(4, 4);
    }
}
