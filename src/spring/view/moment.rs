//! The robot on its hull, and the evaluator's pipeline ahead of it.

use std::array;

use anyhow::Result;
use serde::Serialize;

use crate::hdl::{PinValues, Pinout};
use crate::simulate::Frame;
use crate::spring::pins::RobotOutputs;
use crate::spring::{Hull, Instruction, JUMP_TILES, Program};
use crate::view::moment::{Event, Lens, Moment, wire};

const TILES_IN_VIEW: usize = 32;
const TILES_BEHIND: usize = 10;
const STAGES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Tile {
    pub ground: bool,
    /// How high the robot passed over it, if it has: 0 on the hull, and -1 in a hole.
    pub path: Option<i8>,
}

/// The registers after three instructions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Stage {
    /// Bit 0 is sensor A.
    pub sensors: u16,
    pub t: bool,
    pub j: bool,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct RobotMoment {
    pub event: Event,
    pub caption: String,
    pub cycle: u64,
    /// Counts from 1.
    pub hull: usize,
    pub jumps: usize,
    pub survived: usize,
    /// The part of the hull in view, from tile `first_tile` on.
    pub tiles: Vec<Tile>,
    pub first_tile: usize,
    /// The tile that the robot is on, above or in.
    pub robot: Option<usize>,
    /// What the program read and decided for that tile, if the robot stands on it.
    pub decision: Option<Stage>,
    /// Every slot of the program; one that is not in use is empty.
    pub program: Vec<String>,
    /// `None` while a stage holds no tile.
    pub stages: [Option<Stage>; STAGES],
}

impl Moment for RobotMoment {
    fn event(&self) -> Event {
        self.event
    }
}

pub struct RobotLens {
    hulls: Vec<Hull>,
    program: Vec<usize>,
    stages: Vec<[usize; 3]>,
    deciding: usize,
    /// The robot's height over each tile of this hull so far.
    path: Vec<i8>,
    take_off: Option<usize>,
    walker_was_ready: bool,
    now: RobotMoment,
}

impl RobotLens {
    /// `pinout` must have the circuit's state, and `hulls` are those that the circuit is sent.
    pub fn new(pinout: &Pinout, hulls: &[Hull]) -> Result<Self> {
        let slot = |slot| wire(pinout, &format!("evaluator.program_{slot}.q"));
        let stage = |stage| {
            let register = |name| wire(pinout, &format!("evaluator.stages_{stage}.{name}.q"));
            Ok([register("sensors")?, register("t")?, register("j")?])
        };
        Ok(Self {
            hulls: hulls.to_vec(),
            program: (0..Program::CAPACITY).map(slot).collect::<Result<_>>()?,
            stages: (0..STAGES).map(stage).collect::<Result<_>>()?,
            deciding: wire(pinout, "deciding.q")?,
            path: Vec::new(),
            take_off: None,
            walker_was_ready: false,
            now: RobotMoment {
                hull: 1,
                caption: "The program and the first tiles shift in".into(),
                ..RobotMoment::default()
            },
        })
    }

    /// The walker has taken the tile that `decision` was made for.
    fn step(&mut self, report: RobotOutputs, decision: Stage) {
        let (now, tile) = (&mut self.now, report.report_tile as usize);
        if tile == 0 && !self.path.is_empty() {
            self.path.clear();
            (now.hull, now.jumps, self.take_off) = (now.hull + 1, 0, None);
        }
        if self.path.last() == Some(&-1) {
            return;
        }
        let flown = self.take_off.map_or(JUMP_TILES, |from| tile - from);
        let height = [0, 1, 2, 1].get(flown).copied().unwrap_or(0);
        let [jumped, fell, ended] = [report.report_jumped, report.report_fell, report.report_last]
            .map(|flag| flag && report.report_valid);
        self.path.push(if fell { -1 } else { height });
        self.take_off = jumped.then_some(tile).or(self.take_off);
        now.robot = Some(tile);
        now.decision = (height == 0 && !fell).then_some(decision);
        now.jumps += usize::from(jumped);
        now.survived += usize::from(ended && !fell);
        (now.event, now.caption) = match () {
            () if fell => (Event::Setback, format!("Falls into tile {tile}")),
            () if ended => (Event::Success, "Across the hull".into()),
            () if jumped => (Event::Venture, format!("Jumps from tile {tile}")),
            () if height > 0 => (Event::Step, format!("Flies over tile {tile}")),
            () => (Event::Step, format!("Walks on from tile {tile}")),
        };
        if ended && now.hull == self.hulls.len() {
            now.event = Event::End;
        }
    }

    fn frame_hull(&mut self) {
        let Some(hull) = self.hulls.get(self.now.hull - 1) else {
            return;
        };
        let behind = self.now.robot.unwrap_or(0).saturating_sub(TILES_BEHIND);
        let first = behind.min(hull.len().saturating_sub(TILES_IN_VIEW));
        let tile = |tile| Tile {
            ground: hull[tile],
            path: self.path.get(tile).copied(),
        };
        self.now.tiles = (first..hull.len()).take(TILES_IN_VIEW).map(tile).collect();
        self.now.first_tile = first;
    }
}

impl Lens for RobotLens {
    type Moment = RobotMoment;

    fn look(&mut self, Frame { values, .. }: Frame) -> Option<RobotMoment> {
        if self.now.event == Event::End {
            return None;
        }
        let outputs = RobotOutputs::from_words(values);
        self.now.event = Event::Step;
        if let Some(decision) = self.now.stages[STAGES - 1].filter(|_| self.walker_was_ready) {
            self.step(outputs, decision);
        }
        self.walker_was_ready = outputs.tile_ready;
        self.now.stages = array::from_fn(|stage| {
            let [sensors, t, j] = self.stages[stage].map(|wire| values[wire]);
            (values[self.deciding] >> (stage + 1) & 1 == 1).then_some(Stage {
                sensors: sensors as u16,
                t: t == 1,
                j: j == 1,
            })
        });
        let codes = self.program.iter().map(|&wire| values[wire] as u8);
        let unused = codes.clone().take_while(|&code| code == 0).count();
        let used = codes.skip(unused).map(Instruction::from_code);
        self.now.program = vec![String::new(); unused];
        self.now.program.extend(used.map(|it| it.to_string()));
        self.frame_hull();
        let moment = self.now.clone();
        self.now.cycle += 1;
        Some(moment)
    }

    fn title(&self) -> String {
        "SpringScript robot".into()
    }
}
