//! From an engine's name to a solver.

use std::sync::{Arc, OnceLock};

use anyhow::{Result, bail};
use blinken_hdl::{PinValues, Pinout, Probes};
use blinken_link::host::Port;
use blinken_sim::{Device, Engine, Observed, Observer};
use blinken_sudoku::pins::{Inputs, JOB_OUTPUTS, Outputs};
use blinken_sudoku::{Alphabet, Puzzle, SudokuDesign};
use blinken_sudoku_circuit::circuit;
use blinken_sudoku_model::{Model, model};

use super::batch::Pool;
use super::board::BoardSolver;
use super::{Driver, EditedCore, Refusal, Solver, Split, references};

/// Requests under way for each thread, which is the window of several rings, and for all threads.
const REQUESTS_A_THREAD: usize = 256;
const MOST_REQUESTS: usize = 1024;
/// The largest window holds 1,600 requests, and as many again are on their way to and from its thread.
const REQUESTS_A_BOARD: usize = 3200;

/// What is shown every clock of a circuit.
pub trait Trace: Send + Sync {
    fn probes(&self) -> Probes;

    /// Whether a person follows it, so that it takes one puzzle at a time, and splits none.
    fn is_followed(&self) -> bool;

    fn observers(
        &self,
        design: &SudokuDesign,
        pinout: &Pinout,
        alphabet: Alphabet,
    ) -> Result<Vec<Box<dyn Observer>>>;
}

/// All that decides what answers a run's puzzles, but for the design, which a puzzle may bring.
pub struct Factory {
    pub engine: Engine,
    pub threads: usize,
    pub split: Split,
    /// Where [`Engine::Board`] is.
    pub port: Option<Port>,
    pub edited: Option<EditedCore>,
    pub trace: Option<Box<dyn Trace>>,
    /// The design of the board or the trace, once that is open.
    only_design: OnceLock<SudokuDesign>,
}

/// One solver on this thread, which splits no search.
pub fn open(engine: Engine, design: &SudokuDesign) -> Result<Box<dyn Solver>> {
    Factory::new(engine).open(design, Alphabet::default())
}

impl Factory {
    pub fn new(engine: Engine) -> Self {
        Self {
            engine,
            threads: 1,
            split: Split::Never,
            port: None,
            edited: None,
            trace: None,
            only_design: OnceLock::new(),
        }
    }

    /// Starts the threads, each of which opens a solver when it first needs one.
    pub fn start(
        mut self,
        design_of: impl Fn(&Puzzle) -> Result<SudokuDesign> + Send + Sync + 'static,
    ) -> Pool {
        if self.port.is_some() || self.trace.is_some() {
            self.threads = 1;
        }
        if self.is_followed() {
            self.split = Split::Never;
        }
        // The threads share either the puzzles, or the pieces of one puzzle after another.
        let (for_puzzles, for_pieces) = match self.split {
            Split::Always => (1, self.threads),
            _ => (self.threads, 1),
        };
        let capacity = match self.port {
            Some(_) => REQUESTS_A_BOARD,
            None => MOST_REQUESTS.min(REQUESTS_A_THREAD * for_puzzles),
        };
        let factory = Arc::new(self);
        Pool::start(for_puzzles, capacity, move |puzzle| {
            let (design, alphabet) = (design_of(puzzle)?, puzzle.alphabet);
            let (shared, own) = (factory.clone(), design.clone());
            let open = move |_: &Puzzle| shared.open(&own, alphabet);
            let pieces = MOST_REQUESTS.min(2 * design.window() * for_pieces);
            let solver = match for_pieces {
                1 => open(puzzle)?,
                threads => Box::new(Pool::start(threads, pieces, open)),
            };
            Ok(factory.split.around(solver, &design, for_pieces))
        })
    }

    fn is_followed(&self) -> bool {
        self.trace.as_ref().is_some_and(|trace| trace.is_followed())
    }

    fn open(&self, design: &SudokuDesign, alphabet: Alphabet) -> Result<Box<dyn Solver>> {
        if self.only_design.get().is_some_and(|only| only != design) {
            let one = match self.port {
                Some(_) => "a board is built for one grid",
                None => "a trace is of one circuit",
            };
            return Err(Refusal::of(format!(
                "{one}, so its puzzles must have one size and one set of rules"
            )));
        }
        let solver = match (self.engine, &self.port) {
            (Engine::Board, Some(port)) => Box::new(BoardSolver::open(port, design)?),
            (Engine::Board, None) => bail!("this command does not run on a board"),
            (Engine::Reference(_), _) if self.trace.is_none() => {
                references::open(self.engine, &design.geometry)?
            }
            _ => self.clocked(design, alphabet)?,
        };
        if self.port.is_some() || self.trace.is_some() {
            self.only_design.get_or_init(|| design.clone());
        }
        Ok(solver)
    }

    fn clocked(&self, design: &SudokuDesign, alphabet: Alphabet) -> Result<Box<dyn Solver>> {
        design.check_rules().map_err(Refusal::of)?;
        let probes = self.trace.as_ref().map_or(Probes::None, |it| it.probes());
        let pinout = pinout(design, probes);
        let mut device = match &self.edited {
            Some(edited) => edited.device(self.engine, design, &pinout)?,
            None => device(self.engine, design, probes)?,
        };
        if let Some(trace) = &self.trace {
            let observers = trace.observers(design, &pinout, alphabet)?;
            device = Box::new(Observed { device, observers });
        }
        let driver = Driver::new(device, &pinout, design);
        let driver = Box::new(match self.is_followed() {
            true => driver.one_at_a_time(),
            false => driver,
        });
        match &self.edited {
            Some(edited) => edited.checked(driver, &design.geometry),
            None => Ok(driver),
        }
    }
}

pub fn device(engine: Engine, design: &SudokuDesign, probes: Probes) -> Result<Box<dyn Device>> {
    match engine {
        Engine::Model if probes == Probes::All => {
            bail!("the model has only the circuit's registers, not all its signals")
        }
        Engine::Model => Ok(Box::new(Modelled {
            model: model(design),
            outputs: Outputs::NAMES.len() - if design.has_census { 0 } else { JOB_OUTPUTS },
            state: Vec::new(),
        })),
        _ if engine.is_clocked() => engine.open(circuit(design), probes),
        _ => bail!("{engine} has no clock to trace; use --on sim, model, verilator or icarus"),
    }
}

pub fn pinout(design: &SudokuDesign, probes: Probes) -> Pinout {
    Pinout::of(circuit(design).as_mut(), probes)
}

struct Modelled {
    model: Box<dyn Model>,
    outputs: usize,
    state: Vec<u64>,
}

impl Device for Modelled {
    fn tick(&mut self, inputs: &[u64], values: &mut [u64]) -> Result<()> {
        self.model.step(&Inputs::from_words(inputs));
        let (outputs, probed) = values.split_at_mut(self.outputs);
        self.model.outputs().to_words(outputs);
        if !probed.is_empty() {
            self.state.clear();
            self.model.state(&mut self.state);
            probed.copy_from_slice(&self.state);
        }
        Ok(())
    }
}
