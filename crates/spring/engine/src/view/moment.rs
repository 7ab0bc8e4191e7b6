//! The robot on its hull, and the evaluator's pipeline ahead of it.

use anyhow::Result;
use blinken_hdl::{PinValues, Pinout};
use blinken_sim::Sample;
use blinken_spring::pins::{RobotInputs, RobotOutputs, STAGES};
use blinken_spring::{Hull, Instruction, JUMP_TILES, Program, SENSORS};
use blinken_view::moment::{Event, Lens, Moment, wire};
use serde::Serialize;

use super::decision::{Decision, ways_across};

const TILES_IN_VIEW: usize = 32;
const TILES_BEHIND: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Tile {
    pub ground: bool,
    /// How high the robot passed over it, if it has: 0 on the hull, and -1 in a hole.
    pub path: Option<i8>,
}

/// The registers after three instructions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Stage {
    /// The hull, from 1, and the tile that they are for.
    pub place: (usize, usize),
    /// Bit 0 is sensor A.
    pub sensors: u16,
    pub t: bool,
    pub j: bool,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct RobotMoment {
    pub event: Event,
    pub caption: String,
    /// The reason for what the caption tells.
    pub why: String,
    /// Counts from the clock on which the hull's first tile enters the circuit, as `spring run` does.
    pub cycle: u64,
    /// Counts from 1.
    pub hull: usize,
    pub jumps: usize,
    pub survived: usize,
    pub hull_length: usize,
    /// The tiles in view, from `first_tile` on. The sensors see ground past the hull's end.
    pub tiles: Vec<Tile>,
    pub first_tile: usize,
    /// The tile that the robot is on, above or in.
    pub robot: Option<usize>,
    /// Made on the tile where the robot last stood.
    pub decision: Option<Decision>,
    /// After a fall, the last decision that could have saved the robot.
    pub mistake: Option<Decision>,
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
    slots: Vec<usize>,
    stages: Vec<[usize; 3]>,
    deciding: usize,
    /// The robot's height over each tile of this hull so far.
    path: Vec<i8>,
    has_way: Vec<bool>,
    last_chance: Option<Decision>,
    program: Program,
    instructions_loaded: usize,
    /// The hull, from 1, and the tile that the walker takes next.
    next_place: (usize, usize),
    clocks: u64,
    /// The clock on which each hull began to enter, and whether the next tile begins one.
    entries: Vec<u64>,
    is_between_hulls: bool,
    /// The robot has fallen or is across. Nothing is shown until it starts on the next hull.
    has_ended: bool,
    /// Those of the clock before.
    outputs: RobotOutputs,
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
            slots: (0..Program::CAPACITY).map(slot).collect::<Result<_>>()?,
            stages: (0..STAGES).map(stage).collect::<Result<_>>()?,
            deciding: wire(pinout, "deciding.q")?,
            path: Vec::new(),
            has_way: Vec::new(),
            last_chance: None,
            program: Program::default(),
            instructions_loaded: 0,
            next_place: (1, 0),
            clocks: 0,
            entries: Vec::new(),
            is_between_hulls: true,
            has_ended: false,
            outputs: RobotOutputs::default(),
            now: RobotMoment {
                hull: 1,
                program: vec![String::new(); Program::CAPACITY],
                caption: "The program and the first tiles shift in".into(),
                ..RobotMoment::default()
            },
        })
    }

    /// The place that follows in the stream of tiles.
    fn after(&self, (hull, tile): (usize, usize)) -> (usize, usize) {
        match self.hulls.get(hull - 1) {
            Some(tiles) if tile + 1 < tiles.len() => (hull, tile + 1),
            _ => (hull + 1, 0),
        }
    }

    /// The walker has taken the tile that was in the last stage.
    fn step(&mut self, report: RobotOutputs, stage: Stage) {
        self.next_place = self.after(stage.place);
        let (now, (hull, tile)) = (&mut self.now, stage.place);
        if tile == 0 {
            self.path.clear();
            self.has_way = self
                .hulls
                .get(hull - 1)
                .map(ways_across)
                .unwrap_or_default();
            (now.hull, now.jumps) = (hull, 0);
            (now.decision, now.mistake, self.last_chance) = (None, None, None);
        }
        if self.path.last() == Some(&-1) {
            return;
        }
        let take_off = now.decision.as_ref().filter(|decision| decision.jumps);
        let flown = take_off.map_or(JUMP_TILES, |from| tile - from.tile);
        let height = [0, 1, 2, 1].get(flown).copied().unwrap_or(0);
        let [jumped, fell, ended] = [report.report_jumped, report.report_fell, report.report_last]
            .map(|flag| flag && report.report_valid);
        self.path.push(if fell { -1 } else { height });
        now.robot = Some(tile);
        if height == 0 && !fell {
            let decision = Decision::new(&self.program, (tile, now.cycle), stage.sensors, stage.j);
            now.why = decision.in_words();
            now.decision = Some(decision);
            if self.has_way.get(tile) == Some(&true) {
                self.last_chance.clone_from(&now.decision);
            }
        }
        if fell {
            now.mistake = self.last_chance.take();
            now.why = match &now.decision {
                Some(decision) => decision.blame(&self.program, now.mistake.as_ref()),
                None => "The hull starts with a hole, so the program never runs.".into(),
            };
        }
        self.has_ended = fell || ended;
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

    fn read_pipeline(&mut self, values: &[u64]) {
        let mut place = self.next_place;
        for stage in (0..STAGES).rev() {
            let [sensors, t, j] = self.stages[stage].map(|wire| values[wire]);
            let holds_a_tile = values[self.deciding] >> (stage + 1) & 1 == 1;
            self.now.stages[stage] = holds_a_tile.then_some(Stage {
                place,
                sensors: sensors as u16,
                t: t == 1,
                j: j == 1,
            });
            if holds_a_tile {
                place = self.after(place);
            }
        }
    }

    /// An instruction has shifted in at the end of the slots.
    fn read_program(&mut self, values: &[u64]) {
        self.instructions_loaded += 1;
        let used = &self.slots[Program::CAPACITY.saturating_sub(self.instructions_loaded)..];
        let instruction = |&wire: &usize| Instruction::from_code(values[wire] as u8);
        self.program = used.iter().map(instruction).collect();
        // That is how the empty program is sent.
        if self.program[..] == [Instruction::default()] {
            self.program = Program::default();
        }
        self.now.program = vec![String::new(); Program::CAPACITY - self.program.len()];
        self.now.program.extend(self.program.lines());
    }

    fn scroll_hull(&mut self) {
        let Some(hull) = self.hulls.get(self.now.hull - 1) else {
            return;
        };
        let seen = hull.len() + SENSORS;
        let behind = self.now.robot.unwrap_or(0).saturating_sub(TILES_BEHIND);
        let first = behind.min(seen.saturating_sub(TILES_IN_VIEW));
        let tile = |tile| Tile {
            ground: hull.get(tile) != Some(&false),
            path: self.path.get(tile).copied(),
        };
        self.now.tiles = (first..seen).take(TILES_IN_VIEW).map(tile).collect();
        (self.now.first_tile, self.now.hull_length) = (first, hull.len());
    }
}

impl Lens for RobotLens {
    type Moment = RobotMoment;

    fn look(&mut self, Sample { inputs, values, .. }: Sample) -> Option<RobotMoment> {
        if self.now.event == Event::End {
            return None;
        }
        let outputs = RobotOutputs::from_words(values);
        let met = std::mem::replace(&mut self.outputs, outputs);
        self.now.event = Event::Step;
        let inputs = RobotInputs::from_words(inputs);
        if inputs.tile_valid && met.tile_ready {
            let is_first = std::mem::replace(&mut self.is_between_hulls, inputs.tile_last);
            self.entries.extend(is_first.then_some(self.clocks));
        }
        self.clocks += 1;
        let taken = self.now.stages[STAGES - 1].filter(|_| met.tile_ready);
        let hull = taken.map_or(self.now.hull, |stage| stage.place.0);
        self.now.cycle = self.entries.get(hull - 1).map_or(0, |it| self.clocks - it);
        if let Some(stage) = taken {
            self.step(outputs, stage);
        }
        if inputs.instruction_valid && met.instruction_ready {
            self.read_program(values);
        }
        self.read_pipeline(values);
        self.scroll_hull();
        let is_shown = !self.has_ended || self.now.event != Event::Step;
        is_shown.then(|| self.now.clone())
    }

    fn title(&self) -> String {
        "SpringScript robot".into()
    }
}
