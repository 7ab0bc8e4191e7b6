//! The puzzles in one value of a document: a string, an attribute or a field.

use super::iss_text;
use crate::read::plain::Plain;
use crate::read::reading::{Outcome, Reading};

/// Everything that the text holds, placed on the document's `line`.
pub fn all(text: &str, line: usize, hint: Option<usize>) -> Vec<Reading> {
    let (mut plain, mut iss) = (Plain::new(hint), iss_text::Text::default());
    for text in text.lines() {
        if !iss.reads(line, text, &mut plain) {
            plain.push(line, text);
        }
    }
    iss.finish(&mut plain);
    plain.finish();
    std::iter::from_fn(|| plain.pop())
        .map(|(_, outcome)| (line, outcome))
        .collect()
}

/// The one puzzle that the text must hold.
pub fn one(text: &str, hint: Option<usize>) -> Outcome {
    // A word such as `n/a` is no row of a grid, though its letters could be cells.
    let mut readings = match text.len() < 10 {
        true => Vec::new(),
        false => all(text, 0, hint),
    };
    match readings.pop() {
        Some((_, outcome)) if readings.is_empty() || outcome.is_err() => outcome,
        _ => Err(format!(
            "{:?} stands where a puzzle should",
            String::from_iter(text.chars().take(30))
        )),
    }
}
