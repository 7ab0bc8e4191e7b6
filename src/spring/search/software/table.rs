//! Truth tables over all 512 sensor windows.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use crate::spring::{Instruction, Operation, SENSORS, Source, Window};

pub const WINDOWS: usize = 1 << SENSORS;
pub const WORDS: usize = WINDOWS / 64;

/// One bit for each window: a truth table, or a set of windows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Table(pub [u64; WORDS]);

/// The truth table of each sensor.
static SENSOR: [Table; SENSORS] = {
    let mut tables = [Table::EMPTY; SENSORS];
    let mut index = 0;
    while index < SENSORS * WINDOWS {
        let (sensor, window) = (index / WINDOWS, index % WINDOWS);
        tables[sensor].0[window / 64] |= (window as u64 >> sensor & 1) << (window % 64);
        index += 1;
    }
    tables
};

impl Table {
    pub const EMPTY: Self = Self([0; WORDS]);
    pub const FULL: Self = Self([u64::MAX; WORDS]);

    #[inline]
    pub fn sensor(sensor: usize) -> Self {
        SENSOR[sensor]
    }

    #[inline]
    pub fn constant(value: bool) -> Self {
        Self([u64::from(value).wrapping_neg(); WORDS])
    }

    /// Where a program jumps.
    pub fn of(program: &[Instruction]) -> Self {
        Registers::after(program).0[1]
    }

    #[inline]
    pub fn has(&self, window: Window) -> bool {
        self.0[window / 64 % WORDS] >> (window % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, window: Window) {
        self.0[window / 64 % WORDS] |= 1 << (window % 64);
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn windows(self) -> impl Iterator<Item = Window> {
        (0..WINDOWS).filter(move |&window| self.has(window))
    }

    /// `when_true` where this table is true, and `when_false` elsewhere.
    #[inline]
    pub fn select(self, when_true: Self, when_false: Self) -> Self {
        ((when_true ^ when_false) & self) ^ when_false
    }

    /// The table with one sensor's reading inverted.
    #[inline]
    pub fn with_inverted(mut self, sensor: usize) -> Self {
        let [a, b, c, d, e, f, g, h] = self.0;
        match sensor {
            6 => self.0 = [b, a, d, c, f, e, h, g],
            7 => self.0 = [c, d, a, b, g, h, e, f],
            8 => self.0 = [e, f, g, h, a, b, c, d],
            _ => {
                let (ground, shift) = (SENSOR[sensor].0[0], 1 << sensor);
                for word in &mut self.0 {
                    *word = (*word & ground) >> shift | (*word << shift) & ground;
                }
            }
        }
        self
    }
}

macro_rules! word_by_word {
    ($($operator:ident $method:ident),+) => {$(
        impl $operator for Table {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: Self) -> Self {
                for word in 0..WORDS {
                    self.0[word] = self.0[word].$method(other.0[word]);
                }
                self
            }
        }
    )+};
}
word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Table {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        self ^ Self::FULL
    }
}

impl FromIterator<Window> for Table {
    fn from_iter<I: IntoIterator<Item = Window>>(windows: I) -> Self {
        let mut table = Self::EMPTY;
        windows.into_iter().for_each(|window| table.insert(window));
        table
    }
}

/// The four values of the register pair, numbered T + 2J.
pub const PAIRS: usize = 4;

/// T and J on every window at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Registers(pub [Table; 2]);

impl Registers {
    pub fn after(program: &[Instruction]) -> Self {
        let mut registers = Self::default();
        program.iter().for_each(|&it| registers.run(it));
        registers
    }

    #[inline]
    pub fn run(&mut self, instruction: Instruction) {
        let source = match instruction.source() {
            Source::Sensor(sensor) => Table::sensor(sensor),
            Source::Register(register) => self.0[register as usize],
        };
        let target = &mut self.0[instruction.target() as usize];
        *target = match instruction.operation() {
            Operation::And => source & *target,
            Operation::Or => source | *target,
            Operation::Not => !source,
        };
    }

    /// The value of the pair on one window.
    #[inline]
    pub fn pair(&self, window: Window) -> usize {
        usize::from(self.0[0].has(window)) + 2 * usize::from(self.0[1].has(window))
    }

    /// For each value of the pair, the windows that have it.
    #[inline]
    pub fn by_pair(&self) -> [Table; PAIRS] {
        let [t, j] = self.0;
        [!t & !j, t & !j, !t & j, t & j]
    }
}
