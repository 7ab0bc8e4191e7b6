//! The decoder and the packer alone, against the packed format as `docs/protocol.md` words it.

use std::collections::VecDeque;

use blinken_hdl::pins;
use blinken_hdl::prelude::*;
use blinken_sim::{Bench, Engine};
use blinken_sudoku::{CoreKind, Geometry, Job, Puzzle, SudokuDesign};
use fastrand::Rng;

use super::decoder::Decoder;
use super::packer::Packer;

impl<const DIGITS: usize> Circuit for Decoder<DIGITS> {
    ports!(packed, bytes, puzzle, job, reset, tokens);
}

pins! {
    struct DecoderInputs {
        packed: bool,
        bytes_valid: bool,
        bytes_data: u8,
        puzzle_ready: bool,
        reset: bool,
        tokens_valid: bool,
        tokens_kind: u8,
        tokens_value: u8,
    }
}

pins! {
    struct DecoderOutputs {
        bytes_ready: bool,
        puzzle_valid: bool,
        puzzle_mask: u16,
        puzzle_limit: u64,
        puzzle_max_cycles: u64,
        job: u8,
        tokens_ready: bool,
        tokens_refuse: bool,
    }
}

impl<const DIGITS: usize> Circuit for Packer<DIGITS> {
    ports!(reset, result, job, twice, bytes, answered, solved);
}

pins! {
    struct PackerInputs {
        reset: bool,
        result_valid: bool,
        result_last: bool,
        result_mask: u16,
        result_solutions: u64,
        result_cycles: u64,
        result_guesses: u64,
        result_gave_up: bool,
        job: u8,
        twice: u16,
        bytes_ready: bool,
    }
}

pins! {
    struct PackerOutputs {
        result_ready: bool,
        bytes_valid: bool,
        bytes_data: u8,
        answered: bool,
        solved: bool,
    }
}

#[derive(Default)]
struct BitString(Vec<bool>);

impl BitString {
    fn field(&mut self, value: impl Into<u64>, width: usize) {
        let value = value.into();
        self.0.extend((0..width).map(|bit| value >> bit & 1 == 1));
    }

    fn number(&mut self, number: u64) {
        for place in (0..12).rev().filter(|place| number >> (4 * place) != 0) {
            self.field(true, 1);
            self.field(number >> (4 * place), 4);
        }
        self.field(false, 1);
    }

    fn bytes(&self) -> impl Iterator<Item = u8> {
        let byte = |bits: &[bool]| bits.iter().rfold(0, |byte, &bit| byte << 1 | u8::from(bit));
        self.0.chunks(8).map(byte)
    }
}

/// What the link and the solver are like, and what they are asked.
#[derive(Clone, Copy, PartialEq)]
enum Load {
    /// Anything that the format allows, with stalls at both ends.
    Mixed,
    /// This job on hard puzzles. Rings never stall, and the link moves a byte on every second clock.
    Hard(Job),
}

fn any_number(random: &mut Rng) -> u64 {
    random.u64(..) >> 16 >> random.u32(..50)
}

/// A request, and what its last beat must come with.
fn request(size: usize, load: Load, random: &mut Rng) -> (BitString, Vec<u16>, [u64; 3]) {
    let (job, marked, limit, budget) = match load {
        Load::Hard(job) => (job as u8, false, 0, 0),
        Load::Mixed => {
            let [limit, budget] = [(); 2].map(|()| any_number(random) * random.u64(..2));
            (random.u8(..3), random.bool(), limit, budget)
        }
    };
    let (mut bits, all) = (BitString::default(), Puzzle::all_digits(size));
    bits.field(job | u8::from(marked) << 2, 4);
    bits.number(limit);
    bits.number(budget);
    let cell = |_| {
        let (is_empty, digit, marks) = (
            random.u8(..81) >= 23,
            random.u8(..size as u8),
            random.u16(..=all),
        );
        bits.field(!is_empty, 1);
        let (mask, field, width) = match (is_empty, marked) {
            (true, _) => (all, 0, 0),
            (_, true) => (marks, marks, size),
            (_, false) => (1 << digit, digit.into(), 4),
        };
        bits.field(field, width);
        mask
    };
    let masks = (0..size * size).map(cell).collect();
    let limit = if limit == 0 { 2 } else { limit };
    (bits, masks, [job.into(), limit, budget])
}

/// Checks the beats of 40 requests, and returns the clocks that each takes.
fn unpack(decoder: Box<dyn Circuit>, size: usize, load: Load) -> usize {
    const REQUESTS: usize = 40;
    let mut bench = Bench::<DecoderInputs, DecoderOutputs>::open(Engine::Sim, decoder).unwrap();
    let mut random = Rng::with_seed(size as u64);
    // Each round but the last is broken off by a reset.
    for patience in [37, 150, 411, 1_000_000] {
        let (mut bytes, mut beats) = (VecDeque::new(), VecDeque::new());
        for _ in 0..REQUESTS {
            let (bits, masks, options) = request(size, load, &mut random);
            bytes.extend(bits.bytes());
            let last = |cell: usize| (cell + 1 == size * size).then_some(options);
            beats.extend((0..).zip(masks).map(|(cell, mask)| (mask, last(cell))));
        }
        let mut inputs = DecoderInputs::default();
        let mut outputs = bench.tick(inputs).unwrap();
        inputs.packed = true;
        let mut has_crossed = false;
        for clock in 0..patience {
            let is_offered = match load {
                Load::Mixed => (inputs.bytes_valid && !has_crossed) || random.u8(..4) == 0,
                Load::Hard(_) => !has_crossed,
            };
            inputs.bytes_valid = is_offered && !bytes.is_empty();
            inputs.bytes_data = *bytes.front().filter(|_| is_offered).unwrap_or(&0xff);
            inputs.puzzle_ready = load != Load::Mixed || random.u8(..3) > 0;
            has_crossed = inputs.bytes_valid && outputs.bytes_ready;
            bytes.drain(..usize::from(has_crossed));
            if outputs.puzzle_valid && inputs.puzzle_ready {
                let (mask, options) = beats.pop_front().unwrap();
                assert_eq!(outputs.puzzle_mask, mask);
                let heard = [
                    outputs.job.into(),
                    outputs.puzzle_limit,
                    outputs.puzzle_max_cycles,
                ];
                assert_eq!(options.map(|_| heard), options);
            }
            if beats.is_empty() {
                return clock / REQUESTS;
            }
            outputs = bench.tick(inputs).unwrap();
        }
    }
    panic!("the decoder has stopped");
}

/// A result's beats and its bits.
fn result(design: &SudokuDesign, load: Load, random: &mut Rng) -> (Vec<PackerInputs>, BitString) {
    let size = design.geometry.size();
    let (job, gave_up, [solutions, cycles, guesses]) = match load {
        Load::Hard(job) => (job, false, [1, random.u64(100..700), random.u64(16..99)]),
        Load::Mixed => {
            let jobs = [Job::Solve, Job::Census, Job::Near];
            let job = jobs[random.usize(..3) * usize::from(design.has_census)];
            let mut counts = [(); 3].map(|()| any_number(random));
            counts[0] *= random.u64(..4).min(1);
            (job, random.bool(), counts)
        }
    };
    let mut bits = BitString::default();
    bits.field(gave_up, 1);
    match job {
        Job::Near => bits.number(cycles),
        _ => [solutions, cycles, guesses].map(|it| bits.number(it))[0],
    }
    // A Latin square.
    let [rows, columns, digits] = [(); 3].map(|()| {
        let mut order = Vec::from_iter(0..size);
        random.shuffle(&mut order);
        order
    });
    let digit_at = |row: usize, column: usize| digits[(rows[row] + columns[column]) % size];
    let mut beats = Vec::new();
    for cell in 0..size * size {
        let (row, column) = (cell / size, cell % size);
        let (mut mask, mut twice) = (0, 0);
        for digit in 0..size {
            let is_seen = random.bool();
            let is_once = is_seen && random.u8(..18) == 0;
            if job != Job::Solve {
                mask |= u16::from(is_seen) << digit;
                twice |= u16::from(is_seen && !is_once) << digit;
            }
            let is_used = (0..row).any(|row| digit_at(row, column) == digit)
                || (0..column).any(|column| digit_at(row, column) == digit);
            match job {
                Job::Solve if solutions > 0 && !is_used && mask == 0 => {
                    mask = u16::from(digit == digit_at(row, column)) << digit;
                    bits.field(mask != 0, 1);
                }
                Job::Census if is_seen => bits.field(1 | u8::from(!is_once) << 1, 2),
                Job::Census => bits.field(false, 1),
                Job::Near if is_once => {
                    bits.field((cell << 5 | digit << 1 | 1) as u64, 5 + clog2(size * size));
                }
                _ => {}
            }
        }
        beats.push(PackerInputs {
            result_valid: true,
            result_last: cell + 1 == size * size,
            result_mask: mask,
            result_solutions: solutions,
            result_cycles: cycles,
            result_guesses: guesses,
            result_gave_up: gave_up,
            job: job as u8,
            twice,
            ..Default::default()
        });
    }
    bits.field(false, usize::from(job == Job::Near));
    (beats, bits)
}

/// Checks the bytes of 40 results, and returns the clocks that each takes.
fn pack(packer: Box<dyn Circuit>, design: &SudokuDesign, load: Load) -> usize {
    const RESULTS: usize = 40;
    /// The clocks that a reorder buffer leaves between results.
    const GAP: usize = 3;
    let mut bench = Bench::<PackerInputs, PackerOutputs>::open(Engine::Sim, packer).unwrap();
    let mut random = Rng::with_seed(design.geometry.size() as u64);
    for patience in [5, 37, 150, 411, 1_000_000] {
        let (mut beats, mut bytes) = (VecDeque::new(), VecDeque::new());
        for _ in 0..RESULTS {
            let (own, bits) = result(design, load, &mut random);
            for beat in own {
                let gap = match load {
                    Load::Mixed => random.usize(..8) / 6,
                    Load::Hard(_) => GAP * usize::from(beat.result_last),
                };
                beats.push_back(beat);
                beats.extend(vec![
                    PackerInputs {
                        result_valid: false,
                        ..beat
                    };
                    gap
                ]);
            }
            bytes.extend(bits.bytes());
        }
        let reset = PackerInputs {
            reset: true,
            ..Default::default()
        };
        let (mut outputs, mut has_crossed) = (bench.tick(reset).unwrap(), false);
        for clock in 0..patience {
            let mut inputs = beats.front().copied().unwrap_or_default();
            inputs.bytes_ready = match load {
                Load::Mixed => random.u8(..3) == 0,
                Load::Hard(_) => !has_crossed,
            };
            if outputs.result_ready || !inputs.result_valid {
                beats.pop_front();
            }
            has_crossed = outputs.bytes_valid && inputs.bytes_ready;
            if has_crossed {
                assert_eq!(Some(outputs.bytes_data), bytes.pop_front());
            }
            if bytes.is_empty() {
                return clock / RESULTS;
            }
            outputs = bench.tick(inputs).unwrap();
        }
    }
    panic!("the packer has stopped");
}

fn design(size: usize, core: CoreKind) -> SudokuDesign {
    let design = SudokuDesign::new(Geometry::of_any_size(size).unwrap(), core);
    design.with_census(core == CoreKind::Ring).unwrap()
}

#[test]
fn any_request_is_unpacked_whatever_stalls() {
    unpack(Box::new(Decoder::<6>::new(5, true)), 5, Load::Mixed);
    unpack(Box::new(Decoder::<9>::new(9, true)), 9, Load::Mixed);
    unpack(Box::new(Decoder::<16>::new(16, true)), 16, Load::Mixed);
}

#[test]
fn any_result_is_packed_whatever_stalls() {
    for core in [CoreKind::Parallel, CoreKind::Ring] {
        let [small, usual, large] = [6, 9, 16].map(|size| design(size, core));
        pack(Box::new(Packer::<6>::new(&small)), &small, Load::Mixed);
        pack(Box::new(Packer::<9>::new(&usual)), &usual, Load::Mixed);
        pack(Box::new(Packer::<16>::new(&large)), &large, Load::Mixed);
    }
}

#[test]
fn hard_9x9_puzzles_cross_at_about_a_cell_a_clock() {
    let ring = design(9, CoreKind::Ring);
    let request = unpack(
        Box::new(Decoder::<9>::new(9, true)),
        9,
        Load::Hard(Job::Solve),
    );
    let [solution, census, near] = [Job::Solve, Job::Census, Job::Near]
        .map(|job| pack(Box::new(Packer::<9>::new(&ring)), &ring, Load::Hard(job)));
    assert_eq!([request, solution, census, near], [86, 91, 819, 110]);
}
