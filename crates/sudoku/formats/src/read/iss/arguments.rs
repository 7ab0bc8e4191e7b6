//! An item's arguments, which are taken from the left, each with its type.

use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};

use crate::read::draft::{self, Draft};
use crate::read::fpuzzles::shown;

/// The start of a text, fit for a message.
pub fn quoted(text: &str) -> String {
    let mut start = String::from_iter(text.chars().take(32));
    start.extend((start.len() < text.len()).then_some('…'));
    shown(&start.into())
}

pub fn parse<T: FromStr>(word: &str) -> Result<T> {
    word.parse()
        .ok()
        .with_context(|| format!("{} is no number that fits here", quoted(word)))
}

pub fn number(word: &str) -> Result<usize> {
    parse::<u16>(word).map(usize::from)
}

/// Such as `1_3_5`.
pub fn numbers(word: &str) -> Result<Vec<usize>> {
    word.split('_').map(number).collect()
}

/// A row and a column from 1, with `a` to `g` for 10 to 16.
pub fn place(word: &[u8]) -> Option<[usize; 2]> {
    let rank = |symbol: u8| Some(char::from(symbol).to_digit(17)? as usize);
    match *word {
        [b'R' | b'r', row, b'C' | b'c', column] => Some([rank(row)?, rank(column)?]),
        _ => None,
    }
}

pub fn cell(word: &str, size: usize) -> Result<usize> {
    match place(word.as_bytes()) {
        Some(place) if place.iter().all(|it| (1..=size).contains(it)) => {
            Ok((place[0] - 1) * size + place[1] - 1)
        }
        Some(_) => bail!("{word} is outside the grid"),
        None => bail!("{} is no cell, such as R1C1", quoted(word)),
    }
}

pub struct Arguments<'a> {
    words: &'a [&'a str],
    pub draft: &'a Draft,
    pub size: usize,
}

impl<'a> Arguments<'a> {
    pub fn new(words: &'a [&'a str], draft: &'a Draft) -> Self {
        let size = draft.size();
        Self { words, draft, size }
    }

    /// The next argument, if it is such that this `holds`.
    pub fn word_if(&mut self, holds: impl FnOnce(&str) -> bool) -> Option<&'a str> {
        let (word, rest) = self.words.split_first().filter(|it| holds(it.0))?;
        self.words = rest;
        Some(word)
    }

    pub fn word(&mut self) -> Result<&'a str> {
        self.word_if(|_| true).context("it lacks an argument")
    }

    pub fn number(&mut self) -> Result<usize> {
        number(self.word()?)
    }

    pub fn cell(&mut self) -> Result<usize> {
        cell(self.word()?, self.size)
    }

    /// At least one cell, and all others up to the end or to a word that ends the list.
    pub fn cells(&mut self) -> Result<Vec<usize>> {
        let mut cells = vec![self.cell()?];
        while let Some(word) = self.word_if(|it| it != "-" && it != "LOOP") {
            cells.push(cell(word, self.size)?);
        }
        draft::check_length(cells.len(), self.size)?;
        Ok(cells)
    }

    /// A row from the left or a column from the top, such as `R3` or `C12`.
    pub fn rank(&mut self) -> Result<Vec<usize>> {
        let word = self.word()?;
        let line = || match word.split_at_checked(1)? {
            ("R" | "r", row) => draft::ray(self.size, [row.parse().ok()?, 0], [0, 1]),
            ("C" | "c", column) => draft::ray(self.size, [0, column.parse().ok()?], [1, 0]),
            _ => None,
        };
        line().with_context(|| format!("{} is no row or column, such as R3 or C3", quoted(word)))
    }

    /// An argument that was not taken may change the rule, and is refused.
    pub fn finish(self) -> Result<()> {
        ensure!(
            self.words.is_empty(),
            "the argument {} is unknown",
            quoted(self.words[0])
        );
        Ok(())
    }
}
