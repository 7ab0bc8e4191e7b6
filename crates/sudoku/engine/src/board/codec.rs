//! Sudoku's requests and answers as a board's bytes.

use anyhow::Result;
use blinken_link::host::{Codec, Link, garbled, unsound};
use blinken_sudoku::{Answer, Geometry, Job};

use super::{lines, packed};
use crate::Request;

/// Speaks the packed format or lines, and checks every grid that comes back.
pub struct SudokuCodec {
    pub geometry: Geometry,
    pub largest_number: u64,
    pub is_packed: bool,
}

impl SudokuCodec {
    pub fn short_request_bytes(&self) -> usize {
        self.geometry.cells() / if self.is_packed { 4 } else { 1 }
    }
}

impl Codec for SudokuCodec {
    type Request = Request;
    type Reply = Answer;

    fn encode(&self, request: &Request, bytes: &mut Vec<u8>) {
        encode(request, self.largest_number, self.is_packed, bytes);
    }

    fn decode(&self, request: &Request, link: &mut Link) -> Result<Answer> {
        let answer = match self.is_packed {
            true => packed::read_reply(link, &request.puzzle, request.job)?,
            false => lines::read_reply(link)?.into(),
        };
        let verdict = &answer.verdict;
        if verdict.solutions > request.limits.solutions {
            return Err(garbled(&format!("s={:x}", verdict.solutions)));
        }
        let is_wrong = |grid: &Vec<_>| !request.puzzle.is_solved_by(grid, &self.geometry);
        if verdict.solution.as_ref().is_some_and(is_wrong) {
            let line = request.puzzle.line();
            return Err(unsound(format!("sent a grid that does not solve {line}")));
        }
        Ok(answer)
    }
}

pub fn encode(request: &Request, largest_number: u64, is_packed: bool, bytes: &mut Vec<u8>) {
    const NO_LIMIT: u64 = 0;
    // No count on the board reaches its largest number, so from there on a limit is none.
    let [limit, budget] = [request.limits.solutions, request.limits.budget].map(|number| {
        if number < largest_number {
            number
        } else {
            NO_LIMIT
        }
    });
    // The board's defaults are left out. A census has no limit, whatever the request says.
    let options = [
        (limit != 2 && request.job == Job::Solve).then_some(limit),
        (budget != NO_LIMIT).then_some(budget),
    ];
    match is_packed {
        true => packed::request(&request.puzzle, request.job, options, bytes),
        false => bytes.extend(lines::request(&request.puzzle, options)),
    }
}
