//! `blinken spring run`.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use blinken_command::view_args::ViewArgs;
use blinken_command::{Exit, OutputPath, PortFlags};
use blinken_hdl::Probes;
use blinken_sim::{Engine, Observed};
use blinken_spring::{Hull, draw_crossing};
use blinken_spring_engine::robot::board::BoardRobot;
use blinken_spring_engine::robot::{ClockedRobot, Robot, Trip, robot_device, robot_pinout};
use blinken_spring_engine::view::moment::RobotLens;
use blinken_spring_engine::view::waveform::RobotWaveform;
use blinken_spring_software::aoc::Attempt;
use serde::Serialize;

use super::input::ScriptAndHulls;

/// Send the robot over hulls, and draw its path
#[derive(clap::Args)]
#[command(after_help = "Examples:
  blinken spring run 'NOT A J' '#####...#####'
  blinken spring run my-script.txt input.txt --walk
  blinken spring run examples/script.txt examples/hulls.txt --on verilator --json
  blinken spring run examples/script.txt examples/hulls.txt --watch --replay robot.html
  blinken spring run examples/script.txt examples/hulls.txt --vcd robot.vcd")]
pub struct Run {
    #[command(flatten)]
    inputs: ScriptAndHulls,
    /// What runs the robot
    #[arg(long, value_name = "ENGINE", default_value = "sim", ignore_case = true, value_parser = Engine::parser(&[]))]
    on: Engine,
    #[command(flatten)]
    board: PortFlags,
    /// Write the circuit's ports and registers to a waveform
    #[arg(long, value_name = "FILE")]
    vcd: Option<OutputPath>,
    #[command(flatten)]
    views: ViewArgs,
    /// Print one JSON object for each hull
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row<'a> {
    hull: String,
    survived: bool,
    fell_at: Option<usize>,
    jumps: &'a [usize],
    cycles: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    damage: Option<i64>,
}

impl Run {
    pub fn run(self) -> Result<Exit> {
        let (script, hulls, attempt) = self.inputs.read()?;
        let damage = match attempt {
            Some(Attempt::Survived { damage }) => Some(damage),
            _ => None,
        };
        let mut robot = self.robot(&hulls)?;
        // Results wait until --watch has given the screen back.
        let mut held = String::new();
        let (mut number, mut survivals) = (0, 0);
        robot.cross(&script.program, &hulls, &mut |hull, trip| {
            ensure!(
                attempt.is_none() || trip.crossing.survived() == damage.is_some(),
                "on {hull} the circuit {}, and the input's own robot did not",
                trip.crossing
            );
            number += 1;
            survivals += usize::from(trip.crossing.survived());
            let text = if self.json {
                json(hull, &trip, damage)?
            } else {
                picture(number, hull, &trip)
            };
            held += &(text + "\n");
            if !self.views.watch {
                io::stdout().write_all(std::mem::take(&mut held).as_bytes())?;
            }
            Ok(())
        })?;
        robot.finish()?;
        io::stdout().write_all(held.as_bytes())?;
        if !self.json {
            let (mode, all) = (script.mode, super::counted(hulls.len(), "hull"));
            let verdict = match attempt {
                None => format!("The robot survived {survivals} of {all}."),
                Some(Attempt::Fell(_)) => format!(
                    "With {mode}, this is the first hull of your input on which the robot falls."
                ),
                Some(Attempt::Survived { damage }) => format!(
                    "With {mode}, the robot survives this and every other hull of your input. The damage is {damage}."
                ),
            };
            writeln!(io::stdout(), "{verdict}")?;
        }
        Ok(if survivals == hulls.len() {
            Exit::Positive
        } else {
            Exit::Negative
        })
    }

    fn robot(&self, hulls: &[Hull]) -> Result<Box<dyn Robot>> {
        let probes = if self.vcd.is_some() || self.views.are_given() {
            Probes::State
        } else {
            Probes::None
        };
        if let Some(port) = self
            .board
            .port(self.on == Engine::Board, probes != Probes::None)?
        {
            return Ok(Box::new(BoardRobot::open(&port)?));
        }
        let pinout = robot_pinout(probes);
        let mut observers = self.views.observers(|| RobotLens::new(&pinout, hulls))?;
        if let Some(path) = &self.vcd {
            observers.push(Box::new(RobotWaveform::create(path, &pinout)?));
        }
        let device = robot_device(self.on, probes)?;
        Ok(Box::new(ClockedRobot::new(
            Box::new(Observed { device, observers }),
            &pinout,
        )))
    }
}

fn json(hull: &Hull, trip: &Trip, damage: Option<i64>) -> Result<String> {
    Ok(serde_json::to_string(&Row {
        hull: hull.to_string(),
        survived: trip.crossing.survived(),
        fell_at: trip.crossing.fell_at,
        jumps: &trip.crossing.jumps,
        cycles: trip.cycles,
        damage,
    })?)
}

fn picture(number: usize, hull: &Hull, trip: &Trip) -> String {
    const WIDTH_IN_A_FILE: usize = 100;
    let columns = console::Term::stdout()
        .size_checked()
        .map(|(_, columns)| usize::from(columns));
    let drawing = draw_crossing(
        hull,
        &trip.crossing,
        columns.unwrap_or(WIDTH_IN_A_FILE).max(1),
    );
    let cycles = trip.cycles.map(|cycles| format!(" ({cycles} cycles)"));
    format!(
        "Hull {number}: {}{}\n{drawing}",
        trip.crossing,
        cycles.unwrap_or_default()
    )
}
