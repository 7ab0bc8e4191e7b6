//! The SpringScript robot and the search for its programs, from scripts and hulls to commands.

pub mod circuit;
mod draw;
mod hull;
pub mod pins;
mod program;

#[cfg(feature = "cli")]
pub mod aoc;
#[cfg(feature = "cli")]
pub mod board;
#[cfg(feature = "cli")]
pub mod command;
#[cfg(feature = "cli")]
pub mod engine;
#[cfg(feature = "cli")]
mod entry;
#[cfg(feature = "cli")]
pub mod forge;
#[cfg(feature = "cli")]
mod literals;
#[cfg(feature = "cli")]
pub mod model;
#[cfg(feature = "cli")]
mod read_hulls;
#[cfg(feature = "cli")]
mod read_script;
#[cfg(feature = "cli")]
mod read_table;
#[cfg(feature = "cli")]
pub mod reference;
#[cfg(feature = "cli")]
pub mod search;
#[cfg(feature = "cli")]
pub mod view;

#[cfg(test)]
pub mod arbitrary;
#[cfg(test)]
mod tests;

pub use draw::draw_crossing;
#[cfg(feature = "cli")]
pub use entry::{Spring, SpringSearch};
pub use hull::{Crossing, Hull, JUMP_TILES, Move, SENSORS, Window};
pub use program::{Instruction, Mode, Operation, Program, Register, Source};
#[cfg(feature = "cli")]
pub use read_hulls::{looks_like_hulls, read_hulls};
#[cfg(feature = "cli")]
pub use read_script::{Script, looks_like_script, read_script};

/// What a reader made of a text, with a note for each guess that the user should know of.
#[derive(Debug)]
pub struct Reading<T> {
    pub value: T,
    pub notes: Vec<String>,
}

/// Numbers the lines of a text from 1, whether they end in LF, CRLF or CR.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(
        text.lines()
            .flat_map(|line| line.trim_end_matches('\r').split('\r')),
    )
}

/// The start of a user's text, safe to print in a message.
fn excerpt(text: &str) -> String {
    const SHOWN: usize = 40;
    let text = text.trim();
    let start: String = text.chars().take(SHOWN).collect();
    let cut = if start.len() < text.len() { "…" } else { "" };
    format!("{start:?}{cut}")
}

const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];
