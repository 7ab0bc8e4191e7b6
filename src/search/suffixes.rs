//! The endings of programs, one for each distinct effect that can still be part of a survivor.

use std::array;

use super::known::Known;
use super::problem::Problem;
use super::table::{PAIRS, Table};
use crate::spring::{Instruction, Move, Operation, Program, Source};

/// What a suffix does on each window, for each value T + 2J that it may start from.
///
/// A bit says on a pinned window that the suffix then obeys the pin, and on an open window that it
/// then jumps. On a window that does not matter it is set.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Effect(pub [Table; PAIRS]);

#[derive(Clone, Copy)]
pub struct Suffix {
    pub effect: Effect,
    /// The instructions, last first.
    pub reversed: Program,
}

impl Effect {
    fn of(reversed: &Program, problem: &Problem) -> Self {
        let (walks, irrelevant) = (problem.pins.on(Move::Walk), !problem.relevant);
        let (j_false, j_true) = (walks | irrelevant, !walks);
        let mut effect = Self([j_false, j_false, j_true, j_true]);
        reversed.iter().for_each(|&it| effect.put_in_front(it));
        effect
    }

    #[inline]
    fn put_in_front(&mut self, instruction: Instruction) {
        let target = 1 << instruction.target() as usize;
        let operation = instruction.operation();
        match instruction.source() {
            Source::Sensor(sensor) => {
                let ground = Table::sensor(sensor);
                for clear in [0, (PAIRS - 1) ^ target] {
                    let set = clear | target;
                    let (if_set, if_clear) = (self.0[set], self.0[clear]);
                    match operation {
                        Operation::And => self.0[set] = ground.select(if_set, if_clear),
                        Operation::Or => self.0[clear] = ground.select(if_set, if_clear),
                        Operation::Not => {
                            self.0[set] = ground.select(if_clear, if_set);
                            self.0[clear] = self.0[set];
                        }
                    }
                }
            }
            Source::Register(register) => {
                self.0 = array::from_fn(|pair| {
                    let (source, old) = (pair >> register as usize & 1 == 1, pair & target != 0);
                    let new = [source & old, source | old, !source][operation as usize];
                    self.0[if new { pair | target } else { pair & !target }]
                });
            }
        }
    }

    /// The same for a suffix and for its twin with T and J exchanged on entry. One of the two is
    /// enough, because every prefix has such a twin too.
    fn up_to_exchange(mut self) -> Self {
        if self.0[1] > self.0[2] {
            self.0.swap(1, 2);
        }
        self
    }

    /// False if no prefix of `length` instructions can complete this suffix.
    fn may_follow(&self, length: usize, problem: &Problem) -> bool {
        let [a, b, c, d] = self.0;
        let (ever, always) = (a | b | c | d, a & b & c & d);
        let open = !problem.pins.windows();
        let sensors = problem.mode.sensors();
        let possible = [!always, ever];
        (!(ever | open)).is_empty()
            && can_ignore(
                &[a | open, b | open, c | open, d | open],
                sensors,
                sensors.saturating_sub(length),
            )
            && problem
                .mazes
                .iter()
                .take(MAZES_EXAMINED)
                .all(|maze| maze.may_be_passed(&possible))
    }
}

/// Bounds the cost of a test that is only a short cut.
const MAZES_EXAMINED: usize = 256;

/// Whether a prefix can leave `count` of the sensors unread and still give each window an
/// `allowed` pair. Windows that differ only in unread sensors get the same pair.
fn can_ignore(allowed: &[Table; PAIRS], sensors: usize, count: usize) -> bool {
    fn among(allowed: &[Table; PAIRS], candidates: u32, count: u32) -> bool {
        let mut rest = candidates;
        while count > 0 && rest.count_ones() >= count {
            let sensor = rest.ilog2();
            rest ^= 1 << sensor;
            if ignoring(allowed, sensor as usize).is_some_and(|left| among(&left, rest, count - 1))
            {
                return true;
            }
        }
        count == 0
    }
    let mut candidates: u32 = (1 << sensors) - 1;
    if count > 1 {
        for sensor in 0..sensors {
            candidates ^= u32::from(ignoring(allowed, sensor).is_none()) << sensor;
            if (candidates.count_ones() as usize) < count {
                return false;
            }
        }
    }
    among(allowed, candidates, count as u32)
}

/// The pairs allowed whatever `sensor` reads, unless some window is left without one.
#[inline]
fn ignoring(allowed: &[Table; PAIRS], sensor: usize) -> Option<[Table; PAIRS]> {
    let both = |pair: usize| allowed[pair] & allowed[pair].with_inverted(sensor);
    let left = [both(0), both(1), both(2), both(3)];
    (!(left[0] | left[1] | left[2] | left[3]))
        .is_empty()
        .then_some(left)
}

/// Grows the suffixes of programs of one length, from the end.
pub struct Suffixes<'a> {
    problem: &'a Problem,
    program_length: usize,
    instructions: Vec<Instruction>,
    known: Known,
}

impl<'a> Suffixes<'a> {
    pub fn new(problem: &'a Problem, program_length: usize) -> Self {
        Self {
            problem,
            program_length,
            instructions: Instruction::useful(problem.mode),
            known: Known::default(),
        }
    }

    pub fn bytes(&self) -> usize {
        self.known.bytes()
    }

    pub fn with_effect(&self, reversed: Program) -> Suffix {
        Suffix {
            effect: Effect::of(&reversed, self.problem),
            reversed,
        }
    }

    /// Hands over each new and promising suffix that is one instruction longer than `reversed`.
    pub fn extend(&mut self, reversed: Program, mut keep: impl FnMut(Suffix)) {
        let shorter = Effect::of(&reversed, self.problem);
        let room = self.program_length - reversed.len() - 1;
        let effect_of = |known: &Program| Effect::of(known, self.problem).up_to_exchange();
        for &instruction in &self.instructions {
            let mut effect = shorter;
            effect.put_in_front(instruction);
            let reversed = reversed.then(instruction);
            if effect != shorter
                && effect.may_follow(room, self.problem)
                && self
                    .known
                    .insert(&effect.up_to_exchange(), reversed, effect_of)
            {
                keep(Suffix { effect, reversed });
            }
        }
    }
}
