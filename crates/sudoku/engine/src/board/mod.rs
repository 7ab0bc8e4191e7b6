//! Puzzles to a board, and verdicts back.

mod codec;
mod lines;
mod packed;
#[cfg(test)]
mod tests;

use anyhow::{Context, Result, ensure};
use blinken_fpga::roomy_queue_bytes;
use blinken_link::host::{
    Board, Link, Port, check_design, framed_queue_bytes, identify, on_the_wire,
};
use blinken_link::protocol::{Framing, Identity};
use blinken_sudoku::{Answer, CoreKind, Job, SudokuDesign};
use blinken_sudoku_board::protocol::{grid_field, largest_number};
use clap::ValueEnum;
use codec::{SudokuCodec, encode};

use crate::{Progress, Refusal, Request, Solver};

/// The kind and the number of the cores on a board, and whether they take censuses.
pub fn cores_on(port: &Port) -> Result<(CoreKind, usize, bool)> {
    let identity = identify(port)?;
    check_design(&identity, &port.path, "sudoku")?;
    let kind = identity
        .get("core")
        .and_then(|kind| CoreKind::from_str(kind, false).ok());
    let count = identity.get("cores").and_then(|count| count.parse().ok());
    let (kind, count) = kind.zip(count).with_context(|| {
        format!(
            "the board on {} names no cores that this blinken knows: {:?}",
            port.path,
            identity.to_string()
        )
    })?;
    Ok((kind, count, takes_censuses(&identity)))
}

fn takes_censuses(identity: &Identity) -> bool {
    identity.get("census") == Some("1")
}

/// A board as an engine.
pub struct BoardSolver {
    board: Board<SudokuCodec>,
    has_census: bool,
}

impl BoardSolver {
    pub fn open(port: &Port, design: &SudokuDesign) -> Result<Self> {
        Self::on(Link::open(port, "sudoku")?, design)
    }

    fn on(link: Link, design: &SudokuDesign) -> Result<Self> {
        let (path, identity) = (link.path(), link.identity());
        let held = identity.get("grid").unwrap_or("unknown");
        let needed = grid_field(&design.geometry);
        if held != needed {
            return Err(Refusal::of(format!(
                "the board on {path} is built for the grid {held}, and the puzzle's is {needed}; \
                 flash it again with the puzzle's size, --rules, --regions and --puzzle"
            )));
        }
        let largest_number = identity.get("largest").and_then(lines::hexadecimal);
        let codec = SudokuCodec {
            geometry: design.geometry.clone(),
            largest_number: largest_number.with_context(|| {
                format!("the board on {path} names no largest number; flash it again")
            })?,
            is_packed: link.is_packed(),
        };
        Ok(Self {
            has_census: takes_censuses(identity) && link.is_packed(),
            board: Board::new(link, codec),
        })
    }
}

impl Solver for BoardSolver {
    fn capacity(&self) -> usize {
        self.board
            .capacity(self.board.codec().short_request_bytes())
    }

    fn submit(&mut self, request: &Request) -> Result<()> {
        ensure!(
            request.job == Job::Solve || self.has_census,
            "the board on {} takes no census",
            self.board.path()
        );
        self.board.submit(request.clone())
    }

    fn next_answer(&mut self, _: &Progress) -> Result<Answer> {
        self.board.receive()
    }

    fn abandon(&mut self) -> Result<()> {
        self.board.abandon()
    }
}

fn sent_bytes(request: &Request, is_packed: bool) -> Vec<u8> {
    let (largest, mut bytes) = (largest_number(request.puzzle.size()), Vec::new());
    encode(request, largest, is_packed, &mut bytes);
    bytes
}

/// How many requests like this one the host may have unanswered on a large board, at the least.
pub fn requests_ahead(request: &Request, design: &SudokuDesign) -> usize {
    let bytes = sent_bytes(request, true);
    (framed_queue_bytes(roomy_queue_bytes(design.cores)) / bytes.len()).max(1)
}

/// A job's request and its reply, as a board with these `frames` has them in its streams.
pub fn stream_bytes(request: &Request, answer: &Answer, frames: Option<Framing>) -> [Vec<u8>; 2] {
    let (size, is_packed) = (request.puzzle.size(), frames.is_some_and(|it| it.packed));
    let reply = match is_packed {
        true => packed::reply(answer, request.job, size),
        false => lines::reply(&answer.verdict),
    };
    [sent_bytes(request, is_packed), reply]
}

/// The byte times that those take on the serial line to the board, and on the line back. Each includes
/// its share of a full frame's flags, header and check.
pub fn link_bytes([sent, reply]: &[Vec<u8>; 2], frames: Option<Framing>) -> [f64; 2] {
    match frames {
        Some(_) => [on_the_wire(sent, true), on_the_wire(reply, false)],
        // It is asked twice, and each line waits for the other.
        None => [2.0 * (sent.len() + reply.len()) as f64; 2],
    }
}
