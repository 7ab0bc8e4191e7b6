//! `blinken spring verify`.

use anyhow::Result;
use blinken_command::Exit;
use blinken_command::verify::{Case, Subject, VerifyFlags};
use blinken_sim::verify::Finding;
use blinken_sim::{Engine, Reference};
use blinken_spring_engine::robot::{ClockedRobot, Misbehaviour, Robot, robot_device, robot_pinout};
use blinken_spring_software::reference::interpret;
use serde_json::json;

use super::input::ScriptAndHulls;

const INTERPRETER: Engine = Engine::Reference(Reference {
    name: "interpreter",
    about: "The plain interpreter",
    needs_tools: false,
});

const HULLS: Subject = Subject {
    noun: "hull",
    references: &[INTERPRETER],
};

/// Compare the engines on every clock, and each crossing with the plain interpreter
#[derive(clap::Args)]
#[command(after_help = "Examples:
  blinken spring verify examples/script.txt examples/hulls.txt
  blinken spring verify 'NOT A J' '#####...###' --on sim,rust-hdl,model,verilator,icarus
  blinken spring verify script.txt hulls.txt --verilog netlist.v --ports-only --on verilator,model")]
pub struct Verify {
    #[command(flatten)]
    inputs: ScriptAndHulls,
    /// The engines to compare; the interpreter always takes part [default: sim and model]
    #[arg(long, value_name = "ENGINES", value_delimiter = ',', ignore_case = true, value_parser = Engine::parser(&[]))]
    on: Vec<Engine>,
    #[command(flatten)]
    flags: VerifyFlags,
}

impl Verify {
    pub fn run(mut self) -> Result<Exit> {
        let (script, hulls, _) = self.inputs.read()?;
        if !self.on.is_empty() {
            self.on.push(INTERPRETER);
        }
        let mut verification = self.flags.start(HULLS, &self.on)?;
        let plan = verification.plan.clone();
        let pinout = robot_pinout(plan.probes);
        let device = plan.lockstep("spring_core", &pinout, |it| robot_device(it, plan.probes))?;
        let mut robot = ClockedRobot::new(device, &pinout);
        let mut reported = 0;
        let mut report = |fields, finding| {
            let hull = &hulls[reported.min(hulls.len() - 1)];
            reported += 1;
            let case = Case {
                place: &format!("hull {reported}"),
                text: hull.to_string(),
                fields,
                references: HULLS.references,
            };
            verification.report(case, finding)
        };
        let disturbed = plan.seed.map_or(Ok(()), |seed| robot.disturb(seed));
        let crossed = disturbed.and_then(|()| {
            robot.cross(&script.program, &hulls, &mut |hull, trip| {
                let (found, expected) = (trip.crossing, interpret(&script.program, hull));
                let finding = match found == expected {
                    true => Finding::Agreed(()),
                    false => Finding::Disagreed(format!(
                        "the circuit {found} {:?}, but the interpreter {expected} {:?}",
                        found.jumps, expected.jumps
                    )),
                };
                report(json!({ "survived": found.survived() }), finding)
            })
        });
        if let Err(error) = crossed {
            let finding = match error.is::<Misbehaviour>() {
                true => Finding::Disagreed(error.to_string()),
                false => Finding::Diverged(Box::new(error.downcast()?)),
            };
            report(json!({}), finding)?;
        }
        verification.finish(robot.clocks())
    }
}
