//! The marks by which this text is known among other lines.

use anyhow::{Result, anyhow};

use super::arguments::place;
use super::read;
use crate::read::reading::{Parsed, size_with};

/// What parts the fields of a record, and quotes them. No item has any of these.
const DELIMITERS: [char; 6] = ['\t', ',', ';', '|', '"', '`'];

pub fn is_comment(line: &str) -> bool {
    trimmed(line).starts_with('#')
}

/// Without the quotes and empty fields that a spreadsheet puts around a line.
pub fn trimmed(line: &str) -> &str {
    line.trim_matches(|it: char| it.is_whitespace() || DELIMITERS.contains(&it))
}

/// Whether the text has a cell as an argument, such as `~R1C1`.
pub fn has_cell(text: &str) -> bool {
    text.split('~').skip(1).any(starts_with_cell)
}

fn starts_with_cell(text: &str) -> bool {
    text.trim_start()
        .as_bytes()
        .get(..4)
        .and_then(place)
        .is_some()
}

/// Whether it starts with givens, with a name and an argument, or with a name such as `.AntiKing`.
pub fn starts_with_item(text: &str) -> bool {
    let Some(text) = text.strip_prefix('.') else {
        return false;
    };
    let text = text.trim_start_matches('.');
    let rest = text.trim_start_matches(|it: char| it.is_ascii_alphabetic());
    match (
        &text.as_bytes()[..text.len() - rest.len()],
        rest.trim_start().strip_prefix('~'),
    ) {
        ([], Some(argument)) => starts_with_cell(argument),
        (_, Some(_)) | (b"Or" | b"And", _) => true,
        // The cells of a large grid are letters too, but all of one case, and `x` if they are empty.
        ([b'A'..=b'Z', second, _, _, ..], None) => second.is_ascii_lowercase() && *second != b'x',
        _ => false,
    }
}

/// Whether a line is the start of a text, and holds nothing else.
pub fn opens(line: &str) -> bool {
    let line = trimmed(line);
    starts_with_item(line) && !line.contains(&DELIMITERS[1..]) && !has_second_field(line)
}

/// A tab may also be white space between items.
fn has_second_field(line: &str) -> bool {
    let mut fields = line.split('\t').skip(1).map(str::trim);
    fields.any(|it| !it.is_empty() && !it.starts_with(['.', '~']))
}

/// Whether a line goes on from the text right above it, which may be broken anywhere.
pub fn continues(text: &str, line: &str) -> bool {
    let line = trimmed(line);
    let is_allowed = |it: char| it.is_ascii_alphanumeric() || "~._=%- \t".contains(it);
    let is_puzzle = size_with(line.len(), 2).is_some() && !text.trim_end().ends_with('~');
    line.chars().all(is_allowed) && (line.contains('~') || !line.contains(' ') && !is_puzzle)
}

/// The texts that stand in a line's fields, each up to the end of its field.
pub fn in_line(line: &str) -> Vec<Result<Parsed>> {
    let of_field = |field: &str| {
        let starts = field.match_indices(" .").map(|(at, _)| &field[at + 1..]);
        let is_marked = |it: &&str| it.split(' ').next().is_some_and(|it| it.contains('~'));
        let first = Some(field).filter(|it| starts_with_item(it));
        let has_mark = starts
            .clone()
            .any(|it| is_marked(&it) && starts_with_item(it));
        let text = first.or_else(|| starts.filter(|_| has_mark).find(|it| starts_with_item(it)));
        let before = &field[..field.len() - text.map_or(0, str::len)];
        match has_cell(before) {
            true => Some(Err(anyhow!(
                "this line is a part of a text or a link whose start is lost; join them"
            ))),
            false => text.map(read),
        }
    };
    line.split(DELIMITERS)
        .map(str::trim)
        .filter_map(of_field)
        .collect()
}
