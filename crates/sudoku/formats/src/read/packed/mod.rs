//! The editors' JSON, packed into links in a line of text.

mod lz_string;

pub use lz_string::pack;
use lz_string::{Fault, unpack};

use super::draft::MOST_BYTES;
use super::editors::Editor;

/// How a packed `{` starts.
const BRACE: &str = "N4";
/// What comes before it on f-puzzles, on SudokuPad and on SudokuMaker.
const PREFIXES: [(Editor, &[&str]); 2] = [
    (Editor::FPuzzles, &["load=", "load%3D", "fpuzzles", "fpuz"]),
    (Editor::SudokuMaker, &["puzzle=", "puzzle%3D"]),
];
/// A line's puzzles are held together, so its links may unpack to only this much in all.
const MOST_BYTES_OF_A_LINE: usize = 16 << 20;

pub const DAMAGED: &str = "the link is cut short or damaged; copy all of it again";
const TOO_LARGE: &str = "the link unpacks to more than 1 MiB, and is refused";
const TOO_MANY: &str =
    "this line's links unpack to more than 16 MiB; put each on a line of its own";

/// The rest of the line from the start of each packed puzzle, and whose it is by its prefix.
fn packed(line: &str) -> impl Iterator<Item = (Editor, &str)> {
    let line = line.trim_start_matches(['"', ' ']);
    let parts = line.match_indices(BRACE).map(|(at, _)| line.split_at(at));
    parts.filter_map(|(before, rest)| {
        let is_bare = before.is_empty() && rest.starts_with("N4Ig");
        let (editor, _) = PREFIXES
            .iter()
            .find(|(_, all)| is_bare || all.iter().any(|it| before.ends_with(it)))?;
        Some((*editor, rest))
    })
}

pub fn has_link(line: &str) -> bool {
    packed(line).next().is_some()
}

/// The JSON of each link, up to one that passes the limit of the line.
pub fn unpacked(line: &str) -> impl Iterator<Item = (Editor, Result<String, &'static str>)> {
    let mut left = Some(MOST_BYTES_OF_A_LINE);
    packed(line).map_while(move |(editor, rest)| {
        let (length, json) = match unpack(sextets(rest)) {
            Ok(json) => (json.len(), Ok(json)),
            Err(Fault::Damaged(length)) => (length, Err(DAMAGED)),
            Err(Fault::TooLarge) => (MOST_BYTES, Err(TOO_LARGE)),
        };
        left = left?.checked_sub(length);
        Some((editor, if left.is_some() { json } else { Err(TOO_MANY) }))
    })
}

/// Base64's values, up to the first symbol that is none. A `+` may have become a space, any symbol
/// may be percent-encoded, and JSON may write `\/`.
fn sextets(mut text: &str) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        text = text.strip_prefix('\\').unwrap_or(text);
        let (mut symbol, mut length) = (*text.as_bytes().first()?, 1);
        while symbol == b'%' {
            symbol = u8::from_str_radix(text.get(length..length + 2)?, 16).ok()?;
            length += 2;
        }
        text = text.get(length..)?;
        match symbol {
            b'A'..=b'Z' => Some(symbol - b'A'),
            b'a'..=b'z' => Some(symbol - b'a' + 26),
            b'0'..=b'9' => Some(symbol - b'0' + 52),
            b'+' | b' ' => Some(62),
            b'/' | b'-' => Some(63),
            _ => None,
        }
    })
}
