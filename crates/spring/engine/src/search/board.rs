//! Hulls to a search board, and a shortest program back.

use std::cell::Cell;

use anyhow::{Result, anyhow};
use blinken_link::host::{Board, Codec, Link, Port, garbled};
use blinken_spring::{Mode, Program, SENSORS};
use blinken_spring_circuit::search::program_from;
use blinken_spring_software::search::{Answer, Budget, Spent};

use crate::search::{Outcome, Problem};

/// Tells `progress` the length being tried, as often as the board says it.
pub fn search_on_board(
    port: &Port,
    problem: &Problem,
    budget: Budget,
    progress: impl Fn(usize),
) -> Result<Outcome> {
    let lower_bound = Cell::new(0);
    let on_length = |length| {
        lower_bound.set(length);
        progress(length);
        budget.check_time().map_err(|spent| anyhow!(spent))
    };
    let mut board = Board::new(Link::open(port, "spring-search")?, SearchCodec(&on_length));
    board.submit(problem)?;
    // Dropping the board cancels the search.
    board.receive().or_else(|error| {
        let answer = Answer::gave_up(error.downcast::<Spent>()?, lower_bound.get());
        let cycles = None;
        Ok(Outcome { answer, cycles })
    })
}

/// Speaks lines. The function hears each length that the board reports, and its error ends the wait.
struct SearchCodec<'a>(&'a dyn Fn(usize) -> Result<()>);

impl<'a> Codec for SearchCodec<'a> {
    type Request = &'a Problem;
    type Reply = Outcome;

    fn encode(&self, problem: &Self::Request, bytes: &mut Vec<u8>) {
        let mut line = String::from(if problem.mode == Mode::Walk { 'W' } else { 'R' });
        for &(window, to) in &problem.pins {
            line.extend((0..SENSORS).map(|sensor| ['0', '1'][window >> sensor & 1]));
            line.push(['>', '^'][to as usize]);
        }
        let hulls: Vec<_> = problem.hulls.iter().map(ToString::to_string).collect();
        bytes.extend(format!("{line}{}\n", hulls.join(",")).bytes());
    }

    fn decode(&self, _: &Self::Request, link: &mut Link) -> Result<Outcome> {
        let (mut codes, mut cycles) = (Vec::new(), None);
        let answer = loop {
            let (word, ends_line) = link.word()?;
            let (name, digits) = word.split_once('=').unwrap_or((&word, ""));
            match (name, u64::from_str_radix(digits, 16), ends_line) {
                ("l", Ok(length), false) if length <= Program::CAPACITY as u64 => {
                    self.0(length as usize)?
                }
                ("i", Ok(code @ ..128), false) if codes.len() < Program::CAPACITY => {
                    codes.push(code as u8)
                }
                ("c", Ok(count), false) => cycles = Some(count),
                ("shortest", _, true) if !codes.is_empty() => {
                    break Answer::Shortest(program_from(&codes).ok_or_else(|| garbled(&word))?);
                }
                ("none", _, true) => break Answer::Impossible,
                _ => return Err(garbled(&word)),
            }
        };
        Ok(Outcome { answer, cycles })
    }
}
