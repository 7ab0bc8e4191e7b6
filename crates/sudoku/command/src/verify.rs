//! `blinken sudoku verify`

use std::path::PathBuf;

use anyhow::{Context, Result};
use blinken_command::Exit;
use blinken_command::verify::{Case, Subject, Verification, VerifyFlags};
use blinken_sim::Engine;
use blinken_sim::verify::Finding;
use blinken_sudoku::Limits;
use blinken_sudoku_engine::verify::Verifier;
use blinken_sudoku_engine::{ByRules, REFERENCES, Refusal};
use blinken_sudoku_formats::read::Found;
use serde_json::json;

use crate::design_args::{DesignArgs, LimitArgs};

pub const EXAMPLES: &str = "\
Examples:
  blinken sudoku verify puzzles.txt
  blinken sudoku verify puzzles.txt --core serial --on sim,verilator,model,dlx,aarch64
  blinken sudoku generate --size 4 | blinken sudoku verify - --on sim,rust-hdl
  blinken sudoku verify puzzles.txt --verilog netlist.v --ports-only --on verilator,model";

const PUZZLES: Subject = Subject {
    noun: "puzzle",
    references: REFERENCES,
};

#[derive(clap::Args)]
pub struct Args {
    /// A file, - for standard input, or the puzzle itself, which may be a link
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// The engines to compare [default: sim, model, and dlx or, for variant rules, sat]
    #[arg(long, value_name = "ENGINES", value_delimiter = ',', ignore_case = true, value_parser = Engine::parser(REFERENCES))]
    on: Vec<Engine>,
    #[command(flatten)]
    flags: VerifyFlags,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    design: DesignArgs,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let mut inputs = self.design.grid.puzzles(&self.inputs)?.peekable();
        let mut verification = self.flags.start(PUZZLES, &self.on)?;
        let limits = self.limits.limits(self.design.core);
        let (mut verifiers, mut clocks, mut is_in_step) = (ByRules::default(), 0, true);
        while is_in_step && let Some(input) = inputs.next() {
            let first = match input {
                Ok(found) => found,
                Err(fault) => {
                    verification.fault(fault);
                    continue;
                }
            };
            let open =
                || Verifier::new(&self.design.of(&first.puzzle)?, &verification.plan, limits);
            let verifier = match verifiers.get(&first.puzzle, open) {
                Err(refusal) if refusal.is::<Refusal>() => {
                    verification.fault(format!("{}: {refusal}", first.place));
                    continue;
                }
                verifier => verifier?,
            };
            // Enough like puzzles for every core.
            let mut group = vec![first];
            while group.len() < verifier.capacity()
                && let Some(Ok(next)) = inputs.next_if(|next| {
                    next.as_ref()
                        .is_ok_and(|it| it.puzzle.has_rules_of(&group[0].puzzle))
                })
            {
                group.push(next);
            }
            let before = verifier.clocks();
            is_in_step = check(verifier, &group, limits, &mut verification)?;
            clocks += verifier.clocks() - before;
        }
        verification.finish(clocks)
    }
}

/// Reports on each of `group`, and returns whether the clocked engines are still in step.
fn check(
    verifier: &mut Verifier,
    group: &[Found],
    limits: Limits,
    verification: &mut Verification,
) -> Result<bool> {
    let puzzles = Vec::from_iter(group.iter().map(|found| found.puzzle.clone()));
    let outcomes = verifier.check(&puzzles);
    let outcomes = outcomes.with_context(|| group[0].place.to_string())?;
    let mut is_in_step = true;
    for (Found { puzzle, place, .. }, outcome) in group.iter().zip(outcomes) {
        let (finding, references) = match outcome {
            Ok(checked) => checked,
            Err(refusal) => {
                verification.fault(format!("{place}: {refusal}"));
                continue;
            }
        };
        is_in_step &= !matches!(finding, Finding::Diverged(_));
        let case = Case {
            place,
            text: puzzle.line(),
            fields: match &finding {
                Finding::Agreed(verdict) => json!({ "status": verdict.status(limits) }),
                _ => json!({}),
            },
            references: &references,
        };
        verification.report(case, finding)?;
    }
    Ok(is_in_step)
}
