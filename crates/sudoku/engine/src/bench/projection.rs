//! What a run's clocks and bytes come to on a board, with its link.

use blinken_link::datagram::Load;
use blinken_link::protocol::Framing;
use blinken_sudoku::{Answer, Census, Job, Mask};
use blinken_sudoku_board::protocol::largest_number;
use serde::Serialize;

use crate::Request;
use crate::board::{link_bytes, stream_bytes};

/// A start bit, eight data bits and a stop bit.
const BITS_A_BYTE: f64 = 10.0;

/// How a board is reached.
#[derive(Clone, Copy, Debug)]
pub enum Route {
    Serial {
        baud: u32,
    },
    /// Only for a board with the packed format.
    Ethernet,
}

/// Simulated clocks divided by a clock rate. Nothing here is measured on a board.
#[derive(Debug, Serialize)]
pub struct Projection {
    pub clock_mhz: f64,
    /// `serial` or `ethernet`.
    pub link: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub baud: Option<u32>,
    /// With loading and reading out, and every core's share.
    pub core_only_us: f64,
    /// The slower of the cores and the link, and the wait for the first request and the last reply.
    pub end_to_end_us: f64,
    /// For a puzzle, with its share of the frames or the datagrams.
    pub bytes_sent: f64,
    pub bytes_received: f64,
}

/// The sums over a run's requests. Each pair is to the board, and from it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traffic {
    requests: f64,
    results: f64,
    serial_bytes: [f64; 2],
    stream_bytes: [f64; 2],
    packing_clocks: [f64; 2],
}

impl Traffic {
    pub fn add(&mut self, request: &Request, answer: &Answer, frames: Option<Framing>) {
        let streams = stream_bytes(request, answer, frames);
        let (serial, clocks) = (
            link_bytes(&streams, frames),
            packing_clocks(request, answer),
        );
        self.requests += 1.0;
        self.results += request.job.results(&request.puzzle) as f64;
        for way in 0..2 {
            self.serial_bytes[way] += serial[way];
            self.stream_bytes[way] += streams[way].len() as f64;
            self.packing_clocks[way] += clocks[way] as f64;
        }
    }

    /// The cores have taken `clocks` for all `puzzles`.
    pub fn project(
        &self,
        route: Route,
        frames: Option<Framing>,
        clocks: u64,
        clock_mhz: f64,
        puzzles: usize,
    ) -> Projection {
        let cores_us = clocks as f64 / clock_mhz;
        let (link, baud, all_us, [sent, received]) = match route {
            Route::Serial { baud } => {
                let [sent, received] = self.serial_bytes;
                let link_us = |bytes: f64| bytes * BITS_A_BYTE * 1e6 / f64::from(baud);
                let ends_us = link_us((sent + received) / self.requests);
                let all_us = cores_us.max(link_us(sent.max(received))) + ends_us;
                ("serial", Some(baud), all_us, self.serial_bytes)
            }
            Route::Ethernet => {
                let load = Load {
                    requests: self.requests,
                    results: self.results,
                    bytes: self.stream_bytes,
                    design_clocks: self
                        .packing_clocks
                        .into_iter()
                        .fold(clocks as f64, f64::max),
                };
                let window = frames.unwrap_or(Framing::FULLEST).window;
                let crossing = load.crossing(clock_mhz * 1e6, window);
                (
                    "ethernet",
                    None,
                    crossing.seconds * 1e6,
                    crossing.cable_bytes,
                )
            }
        };
        let puzzles = puzzles as f64;
        Projection {
            clock_mhz,
            link,
            baud,
            core_only_us: cores_us / puzzles,
            end_to_end_us: all_us / puzzles,
            bytes_sent: sent / puzzles,
            bytes_received: received / puzzles,
        }
    }
}

/// How long a board's unpacker takes for a request, and its packer for the reply. A serial line
/// hides both. Each takes a clock for a cell, and more for what is not a single digit.
fn packing_clocks(request: &Request, answer: &Answer) -> [usize; 2] {
    /// The steps around a request's numbers and a result's, which take a clock for each nibble.
    const STEPS: [usize; 2] = [5, 4];
    let nibbles = |number: u64| number.checked_ilog2().map_or(0, |bit| bit as usize / 4 + 1);
    let (puzzle, size, verdict) = (&request.puzzle, request.puzzle.size(), &answer.verdict);
    let (cells, results) = (puzzle.masks.len(), request.job.results(puzzle));
    let is_marked = |mask: &&Mask| mask.count_ones() < size as u32;
    let marks = match puzzle.has_pencil_marks() {
        true => size * puzzle.masks.iter().filter(is_marked).count(),
        false => 0,
    };
    let budget = Some(request.limits.budget).filter(|&it| it < largest_number(size));

    let cycles = verdict.cycles.unwrap_or(0);
    let counts = [verdict.solutions, cycles, verdict.guesses].map(nibbles);
    let listed = answer.censuses.iter().flat_map(Census::once);
    let fields = match request.job {
        Job::Solve => counts.iter().sum(),
        Job::Census => counts.iter().sum::<usize>() + cells * size,
        Job::Near => {
            let digits: u32 = listed.map(Mask::count_ones).sum();
            results * nibbles(cycles / results.max(1) as u64) + 2 * digits as usize
        }
    };
    [
        STEPS[0] + budget.map_or(0, nibbles) + cells + marks,
        results * (STEPS[1] + cells) + fields,
    ]
}
