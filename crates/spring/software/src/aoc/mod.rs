//! Solves a user's own Advent of Code 2019 day 21 input by watching the robot fall.

mod intcode;

use anyhow::{Context, Result, bail, ensure};
use blinken_spring::{Hull, Mode};
use blinken_spring_formats::{Script, read_hulls};
use intcode::{Machine, Stop, read_intcode};

use crate::search::{Answer, Budget, shortest_program};

const PROMPT: &str = "Input instructions";
const FALL: &str = "Didn't make it across";
/// The real puzzle has 160 hulls.
const MOST_FALLS: usize = 1000;

/// One part of the puzzle, solved.
pub struct Survey {
    /// No shorter script survives even `hulls`.
    pub script: Script,
    pub damage: i64,
    /// The hulls that the robot fell on.
    pub hulls: Vec<Hull>,
}

/// A day 21 program that is waiting for its script.
pub struct Springdroid(Machine);

pub enum Attempt {
    Survived { damage: i64 },
    Fell(Hull),
}

/// Whether a text is Intcode, and not hulls that are written with 0 and 1.
pub fn is_intcode(text: &str) -> bool {
    const HALT: i64 = 99;
    read_intcode(text).is_ok_and(|words| words.contains(&HALT))
}

impl Springdroid {
    pub fn boot(intcode: &str) -> Result<Self> {
        let mut machine = Machine::new(read_intcode(intcode)?);
        let foreign = "this is not the program of Advent of Code 2019, day 21";
        let (output, stop) = machine.run("").context(foreign)?;
        ensure!(
            stop == Stop::NeedsInput && as_text(&output).contains(PROMPT),
            "{foreign}: it does not ask \"{PROMPT}:\""
        );
        Ok(Self(machine))
    }

    /// Tries the shortest script for the hulls seen so far, until it falls on no further one.
    pub fn survey(
        &self,
        mode: Mode,
        budget: Budget,
        progress: impl Fn(usize),
    ) -> Result<Option<Survey>> {
        let mut hulls = Vec::new();
        while hulls.len() < MOST_FALLS {
            progress(hulls.len());
            let script = match shortest_program(&hulls, mode, budget, |_| {}) {
                Answer::Shortest(program) => Script { program, mode },
                Answer::Impossible => return Ok(None),
                Answer::GaveUp { spent, .. } => return Err(spent.into()),
            };
            match self.attempt(&script)? {
                Attempt::Survived { damage } => {
                    return Ok(Some(Survey {
                        script,
                        damage,
                        hulls,
                    }));
                }
                Attempt::Fell(hull) if hulls.contains(&hull) => {
                    bail!(
                        "its robot falls on {hull}, which by the puzzle's rules {:?} survives",
                        script.program
                    )
                }
                Attempt::Fell(hull) => hulls.push(hull),
            }
        }
        bail!("its robot has fallen on {MOST_FALLS} different hulls, and there are more")
    }

    pub fn attempt(&self, script: &Script) -> Result<Attempt> {
        let (output, stop) = self.0.clone().run(&script.to_string())?;
        ensure!(
            stop == Stop::Halted,
            "it wants more input after {}",
            script.mode
        );
        let text = as_text(&output);
        match (text.split_once(FALL), output.last()) {
            (Some((_, picture)), _) => {
                let mut hulls =
                    read_hulls(picture).context("its picture of a fall cannot be read")?;
                Ok(Attempt::Fell(hulls.value.swap_remove(0)))
            }
            (None, Some(&damage)) if !(0..128).contains(&damage) => {
                Ok(Attempt::Survived { damage })
            }
            _ => {
                let said: String = text.trim().chars().take(100).collect();
                bail!("it reports neither a fall nor the damage, but {said:?}")
            }
        }
    }
}

fn as_text(output: &[i64]) -> String {
    let bytes = output.iter().filter_map(|&value| u8::try_from(value).ok());
    bytes.filter(u8::is_ascii).map(char::from).collect()
}
