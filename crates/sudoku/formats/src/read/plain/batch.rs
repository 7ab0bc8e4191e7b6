//! Accounts for the lines around puzzles: titles, solutions, and what is left of lost puzzles.

use std::collections::VecDeque;

use super::words::is_remnant;
use crate::read::reading::{Outcome, Parsed, Reading, is, is_full, is_plausible, solves};

#[derive(Default)]
pub struct Batch {
    ready: VecDeque<Reading>,
    /// The first puzzle may be a larger one cut short, so it waits for the second.
    is_held: bool,
    last: Option<Outcome>,
    /// The size of the last puzzle, if it stood on one line.
    line_size: Option<usize>,
    /// The text before that puzzle, without its digits.
    label: String,
    /// A gap or a title has come since the last puzzle.
    pub is_parted: bool,
    /// Whether the last aside was a numeral, and how many puzzles have come since.
    aside: Option<(bool, usize)>,
    /// An aside that is reported unless others stand as it does, and whether one above does.
    doubt: Option<(usize, String, bool)>,
    has_heading: bool,
    /// How many puzzles there have been, and how many had their solution below them.
    puzzles: usize,
    solved: usize,
}

impl Batch {
    pub fn pop(&mut self) -> Option<Reading> {
        self.ready.pop_front_if(|_| !self.is_held)
    }

    pub fn release(&mut self) {
        self.is_held = false;
    }

    pub fn is_parted_from_puzzle(&self) -> bool {
        self.is_parted && self.last.is_some() && !matches!(self.aside, Some((_, 0)))
    }

    pub fn is_of_4x4_lines(&self) -> bool {
        self.line_size == Some(4) && !self.is_parted
    }

    /// A line of prose, or a number that is no row.
    pub fn aside(&mut self, line: usize, text: &str, is_numeral: bool) {
        let (text, follows_line) = (text.trim(), self.line_size.is_some());
        let has_label = self.label.contains(char::is_alphabetic)
            && text.replace(char::is_numeric, "").starts_with(&self.label);
        let is_lost = has_label || is_remnant(text);
        let is_regular = !is_lost && matches!(self.aside, Some((kind, 1)) if kind == is_numeral)
            || !is_numeral
                && self.aside == Some((false, 0))
                && !is_lost
                && self.doubt.as_ref().is_none_or(|it| it.1.contains(' '));
        if !is_regular && follows_line {
            self.settle();
        }
        let is_heading = text.starts_with(char::is_uppercase) && text.contains(char::is_lowercase);
        let is_title = self.is_parted
            || text.contains([':', '<']) && text.contains(char::is_alphabetic)
            || text.ends_with('.')
            || is_heading && self.has_heading;
        let is_cut =
            text.parse::<u64>().is_ok() && text.len() >= if text.starts_with('0') { 4 } else { 9 };
        let is_doubtful = is_lost || is_cut || follows_line && (is_numeral || !is_title);
        self.has_heading |= is_heading && !is_doubtful;
        let doubt = is_doubtful.then(|| (line, text.chars().take(30).collect(), is_regular));
        self.doubt = doubt.or(self.doubt.take().filter(|_| !follows_line));
        if is_lost && follows_line {
            self.settle();
        }
        (self.aside, self.is_parted) = (Some((is_numeral, 0)), !is_doubtful);
    }

    pub fn grid(&mut self, reading: Reading) {
        self.doubt.take_if(|_| matches!(self.aside, Some((_, 0))));
        self.settle();
        (self.aside, self.line_size) = (None, None);
        self.add(reading);
    }

    /// A puzzle on one line, with the text before it.
    pub fn line(&mut self, line: usize, mut outcome: Outcome, label: &str) {
        if is(&outcome, |it| it.setting.is_some()) {
            return self.grid((line, outcome));
        }
        self.label = label.trim().replace(char::is_numeric, "");
        self.aside = self.aside.map(|(kind, since)| (kind, since + 1));
        if matches!(self.aside, Some((_, 2))) {
            self.settle();
        }
        let (above, size) = (
            self.line_size.unwrap_or(0),
            outcome.as_ref().map_or(0, |it| it.puzzle.size()),
        );
        let is_odd =
            size < if above > 0 { above } else { 9 } && is(&outcome, |it| !is_plausible(it));
        if is_odd && (above > 0 || matches!(self.last, Some(Err(_))) && !self.is_parted) {
            outcome = cut_short(size);
        }
        self.line_size = Some(if outcome.is_ok() { size } else { above });
        let is_first = self.last.is_none();
        self.add((line, outcome));
        self.is_held = is_odd && is_first;
    }

    /// At the end, a remark of several words is a footer.
    pub fn finish(&mut self) {
        let is_footer = |text: &str| text.contains(' ') || text.eq_ignore_ascii_case("end");
        let is_last = self.aside == Some((false, 0));
        self.doubt.take_if(|(_, text, is_regular)| {
            *is_regular || is_last && is_footer(text) || self.last.is_none()
        });
        self.settle();
        self.release();
    }

    fn settle(&mut self) {
        if let Some((line, text, _)) = self.doubt.take() {
            let cause =
                format!("{text:?} stands where a puzzle should; if it is a title, start it with #");
            self.ready.push_back((line, Err(cause)));
        }
    }

    /// Passes a reading on, unless it is the solution of the puzzle above it.
    fn add(&mut self, (line, mut outcome): Reading) {
        if let Some((_, first)) = self.ready.back_mut().filter(|_| self.is_held)
            && let Ok(size) = first.as_ref().map(|it| it.puzzle.size())
            && is(&outcome, |it| it.size() > size)
        {
            *first = cut_short(size);
        }
        (self.is_parted, self.is_held) = (false, false);
        let above = self.last.replace(outcome.clone());
        if let Ok(Parsed { puzzle: grid, .. }) = &outcome
            && grid.setting.is_none()
            && is_full(grid)
        {
            let is_damaged = matches!(above, Some(Err(_))) || self.doubt.is_some();
            if matches!(above, Some(Ok(it)) if solves(grid, &it.puzzle))
                && self.puzzles <= 2 * self.solved + 2
            {
                return self.solved += 1;
            }
            if self.puzzles <= self.solved + 1 && (self.solved > 0 || is_damaged) {
                outcome = Err(
                    "this full grid stands where a solution should, but solves no puzzle above it"
                        .into(),
                );
            }
        }
        self.puzzles += usize::from(outcome.is_ok());
        self.ready.push_back((line, outcome));
    }
}

fn cut_short(size: usize) -> Outcome {
    let advice = format!("if it is a {size}x{size} puzzle, give it a file of its own");
    Err(format!(
        "the line has {} cells, unlike its neighbour; {advice}",
        size * size
    ))
}
