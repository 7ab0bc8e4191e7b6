//! Requests and replies as strings of bits, which `docs/protocol.md` defines.

use std::hint::cold_path;

use anyhow::Result;
use blinken_link::host::{Link, unsound};
use blinken_sudoku::{Answer, Census, Job, Limits, Mask, Puzzle, Verdict, digits_of};

const MOST_DIGITS: usize = Mask::BITS as usize;

/// Appends fields to bytes, from the lowest bit up.
struct Writer<'a> {
    bytes: &'a mut Vec<u8>,
    /// The `count` bits that follow the bytes: fewer than 32.
    pending: u64,
    count: usize,
}

impl<'a> Writer<'a> {
    fn new(bytes: &'a mut Vec<u8>) -> Self {
        let (pending, count) = (0, 0);
        Self {
            bytes,
            pending,
            count,
        }
    }

    /// `value` must fit in `width` bits, which are at most 32.
    #[inline]
    fn field(&mut self, value: impl Into<u64>, width: usize) {
        self.pending |= value.into() << self.count;
        self.zeros(width);
    }

    #[inline]
    fn zeros(&mut self, count: usize) {
        self.count += count;
        while self.count >= 32 {
            self.bytes
                .extend_from_slice(&(self.pending as u32).to_le_bytes());
            (self.pending, self.count) = (self.pending >> 32, self.count - 32);
        }
    }

    /// Each hexadecimal digit after a 1, and then a 0.
    #[inline(always)]
    fn digits(&mut self, number: u64, count: u32) {
        for place in (0..count).rev() {
            self.field((number >> (4 * place) & 15) << 1 | 1, 5);
        }
        self.field(false, 1);
    }

    fn number(&mut self, number: u64) {
        self.digits(number, places(number));
    }

    /// Ends a request or a result.
    fn pad(&mut self) {
        let rest = self.pending.to_le_bytes();
        self.bytes
            .extend_from_slice(&rest[..self.count.div_ceil(8)]);
        (self.pending, self.count) = (0, 0);
    }
}

fn places(number: u64) -> u32 {
    number.checked_ilog2().map_or(0, |bit| bit / 4 + 1)
}

/// One result's bits. It waits for none that it does not need.
struct Reader<'a> {
    link: &'a mut Link,
    /// How many of the link's unread bytes it has loaded, and the `count` bits that are left of them.
    loaded: usize,
    pending: u64,
    count: usize,
}

impl<'a> Reader<'a> {
    fn new(link: &'a mut Link) -> Self {
        Self {
            link,
            loaded: 0,
            pending: 0,
            count: 0,
        }
    }

    /// Loads at least one more byte. At most 16 bits may be left.
    #[inline]
    fn load(&mut self) -> Result<()> {
        if self.link.unread().len() == self.loaded {
            self.link.wait()?;
        }
        for &byte in self.link.unread()[self.loaded..].iter().take(6) {
            self.pending |= u64::from(byte) << self.count;
            (self.loaded, self.count) = (self.loaded + 1, self.count + 8);
        }
        Ok(())
    }

    /// Skips the padding.
    fn finish(self) {
        self.link.consume(self.loaded - self.count / 8);
    }

    /// `width` is at most 8.
    #[inline]
    fn field(&mut self, width: usize) -> Result<usize> {
        if self.count < width {
            self.load()?;
        }
        let value = self.pending as usize & ((1 << width) - 1);
        (self.pending, self.count) = (self.pending >> width, self.count - width);
        Ok(value)
    }

    #[inline]
    fn bit(&mut self) -> Result<bool> {
        Ok(self.field(1)? == 1)
    }

    fn number(&mut self) -> Result<u64> {
        let mut number = 0;
        while self.bit()? {
            number = number << 4 | self.field(4)? as u64;
            if number == 0 || number > Limits::MAX {
                return Err(unsound("sent an impossible count"));
            }
        }
        Ok(number)
    }

    fn grid(&mut self, size: usize) -> Result<Vec<Mask>> {
        let repeats = || unsound("sent a grid that repeats a digit");
        let all = Puzzle::all_digits(size);
        let (mut grid, mut free_in_columns) = (vec![all; size * size], [all; MOST_DIGITS]);
        // Copies stay in registers. Each 1 is cleared as it is read, and the bits move only to load more.
        let (mut ones, mut place) = (self.pending, 0);
        for row in grid.chunks_exact_mut(size) {
            let mut free_in_row = all;
            for (digit, free_in_column) in row.iter_mut().zip(&mut free_in_columns) {
                let free = free_in_row & *free_in_column;
                if ones == 0 {
                    (self.pending, self.count) = (0, self.count - place);
                    (ones, place) = (self.load_a_one(free)?.ok_or_else(repeats)?, 0);
                }
                let chosen = ones.trailing_zeros() as usize;
                *digit = nth_digit(free, chosen - place).ok_or_else(repeats)?;
                (ones, place) = (ones & (ones - 1), chosen + 1);
                free_in_row ^= *digit;
                *free_in_column ^= *digit;
            }
        }
        (self.pending, self.count) = (ones.unbounded_shr(place as u32), self.count - place);
        Ok(grid)
    }

    /// The pending bits once they have a 1, unless their zeros pass over all the `free` digits.
    #[cold]
    fn load_a_one(&mut self, free: Mask) -> Result<Option<u64>> {
        while self.pending == 0 && self.count < free.count_ones() as usize {
            self.load()?;
        }
        Ok(Some(self.pending).filter(|&it| it != 0))
    }

    fn census(&mut self, size: usize) -> Result<Census> {
        let mut census = Census::of_nothing(size * size);
        for (seen, twice) in census.seen.iter_mut().zip(&mut census.twice) {
            for digit in 0..size {
                if self.bit()? {
                    *seen |= 1 << digit;
                    *twice |= Mask::from(self.bit()?) << digit;
                }
            }
        }
        Ok(census)
    }

    fn list(&mut self, size: usize) -> Result<Census> {
        let (mut census, mut latest) = (Census::of_nothing(size * size), None);
        while self.bit()? {
            let (digit, cell) = (self.field(4)?, self.field(cell_bits(size))?);
            if digit >= size || cell >= size * size || Some((cell, digit)) <= latest {
                return Err(unsound("sent an impossible candidate"));
            }
            census.seen[cell] |= 1 << digit;
            latest = Some((cell, digit));
        }
        Ok(census)
    }
}

/// The digit of `mask` that has `lower` others below it.
#[inline]
fn nth_digit(mask: Mask, lower: usize) -> Option<Mask> {
    /// Among the first nine digits, and 0 for none. A loop's end would be mispredicted in most cells.
    static NTH: [[Mask; 512]; MOST_DIGITS] = {
        let (mut table, mut mask) = ([[0; _]; _], 1_usize);
        while mask < 512 {
            let (mut rest, mut lower) = (mask, 0);
            while rest != 0 {
                table[lower][mask] = 1 << rest.trailing_zeros();
                (rest, lower) = (rest & (rest - 1), lower + 1);
            }
            mask += 1;
        }
        table
    };
    match NTH.get(lower)?[usize::from(mask) % 512] {
        0 => {
            cold_path();
            digits_of(mask).nth(lower)
        }
        digit => Some(digit),
    }
}

fn cell_bits(size: usize) -> usize {
    (size * size).next_power_of_two().ilog2() as usize
}

/// The digits, as masks, that the cell after `before` shares with none of those in its row or column.
fn free_digits(before: &[Mask], size: usize) -> impl Iterator<Item = Mask> + use<> {
    let column = before.len() % size;
    let row = &before[before.len() - column..];
    let above = before.iter().skip(column).step_by(size);
    let used = row.iter().chain(above).fold(0, |used, mask| used | mask);
    let all = (0..size).map(|digit| 1 << digit);
    all.filter(move |digit| used & digit == 0)
}

/// `options` are the limit and the budget, where they are not the board's defaults.
pub fn request(puzzle: &Puzzle, job: Job, options: [Option<u64>; 2], bytes: &mut Vec<u8>) {
    let (mut bits, size, marked) = (Writer::new(bytes), puzzle.size(), puzzle.has_pencil_marks());
    bits.field(job as u8 | u8::from(marked) << 2, 4);
    for option in options {
        bits.digits(
            option.unwrap_or(0),
            option.map_or(0, |it| places(it).max(1)),
        );
    }
    // No branch could predict which cells are empty, so the others are listed without one.
    let (all, mut written, mut count) = (Puzzle::all_digits(size), [0_u8; 256], 0);
    for (cell, &mask) in puzzle.masks.iter().enumerate() {
        written[count % 256] = cell as u8;
        count += usize::from(mask != all);
    }
    let mut next = 0;
    for cell in written[..count].iter().map(|&it| usize::from(it)) {
        let mask = puzzle.masks[cell];
        bits.zeros(cell - next);
        match marked {
            true => bits.field(u32::from(mask) << 1 | 1, 1 + size),
            false => bits.field(mask.trailing_zeros() << 1 | 1, 5),
        }
        next = cell + 1;
    }
    bits.zeros(puzzle.masks.len() - next);
    bits.pad();
}

pub fn read_reply(link: &mut Link, puzzle: &Puzzle, job: Job) -> Result<Answer> {
    let (size, mut cycles, mut censuses) = (puzzle.size(), 0, Vec::new());
    let mut verdict = Verdict {
        solutions: 0,
        solution: None,
        gave_up: false,
        cycles: None,
        guesses: 0,
    };
    for _ in 0..job.results(puzzle) {
        let mut bits = Reader::new(link);
        let gave_up = bits.bit()?;
        verdict.gave_up |= gave_up;
        if job == Job::Near {
            cycles += bits.number()?;
        } else {
            (verdict.solutions, cycles, verdict.guesses) =
                (bits.number()?, bits.number()?, bits.number()?);
        }
        let census = match job {
            Job::Solve if verdict.solutions > 0 => {
                verdict.solution = Some(bits.grid(size)?);
                None
            }
            Job::Solve => None,
            Job::Census => Some(bits.census(size)?),
            Job::Near => Some(bits.list(size)?),
        };
        bits.finish();
        censuses.extend(census.map(|census| Census { gave_up, ..census }));
    }
    verdict.cycles = Some(cycles);
    Ok(Answer { verdict, censuses })
}

/// The bytes in which a board gives this answer. For `Near` an answer holds only the sum of the
/// cycles, so each result gets an even share.
pub fn reply(answer: &Answer, job: Job, size: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    let (mut bits, verdict) = (Writer::new(&mut bytes), &answer.verdict);
    let cycles = verdict.cycles.unwrap_or(0);
    if job == Job::Near {
        for census in &answer.censuses {
            bits.field(census.gave_up, 1);
            bits.number(cycles / answer.censuses.len() as u64);
            for (cell, once) in (0_u64..).zip(census.once()) {
                for digit in (0..size as u64).filter(|digit| once >> digit & 1 == 1) {
                    bits.field(cell << 5 | digit << 1 | 1, 5 + cell_bits(size));
                }
            }
            bits.field(false, 1);
            bits.pad();
        }
        return bytes;
    }
    bits.field(verdict.gave_up, 1);
    for number in [verdict.solutions, cycles, verdict.guesses] {
        bits.number(number);
    }
    let grid = verdict.solution.as_deref().unwrap_or_default();
    for (cell, &digit) in grid.iter().enumerate() {
        let lower = free_digits(&grid[..cell], size).filter(|&free| free < digit);
        bits.zeros(lower.count());
        bits.field(true, 1);
    }
    for census in &answer.censuses {
        for (seen, twice) in census.seen.iter().zip(&census.twice) {
            for digit in 0..size {
                let (seen, twice) = (seen >> digit & 1, twice >> digit & 1);
                bits.field((twice & seen) << 1 | seen, 1 + usize::from(seen));
            }
        }
    }
    bits.pad();
    bytes
}
