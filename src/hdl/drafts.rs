//! Keeps a module's outputs from glitching.
//!
//! A kernel often sets a default and then overrides it. In an event-driven simulator each such
//! assignment wakes the blocks that read the signal, and two blocks that read each other's outputs
//! then wake each other for ever. So an output with several assignments is worked out in a draft,
//! and set once.

use std::collections::HashMap;

use super::tidy::{assigned, identifiers, is_in_name};

const BLOCK_START: &str = "    // Update code\n    always @(*) begin\n";
const BLOCK_END: &str = "\n    end\n";

/// `body` is a tidied module.
pub fn with_drafts(body: &str) -> String {
    let parts = body
        .split_once(BLOCK_START)
        .and_then(|(declarations, rest)| Some((declarations, rest.split_once(BLOCK_END)?)));
    let Some((declarations, (block, rest))) = parts else {
        return body.to_owned();
    };
    let mut writes: HashMap<&str, usize> = HashMap::new();
    block
        .lines()
        .filter_map(assigned)
        .for_each(|name| *writes.entry(name).or_default() += 1);
    let outputs = declarations
        .lines()
        .filter_map(|line| line.strip_prefix("    output reg "));
    let named =
        outputs.filter_map(|declaration| Some((identifiers(declaration).last()?, declaration)));
    let drafted: Vec<_> = named
        .filter(|(name, _)| writes.get(name) > Some(&1))
        .collect();
    if drafted.is_empty() {
        return body.to_owned();
    }

    let mut text = format!("{declarations}    // Drafts, so that each output is set once\n");
    for (_, declaration) in &drafted {
        text += &format!("    reg {}$draft;\n", declaration.trim_end_matches(';'));
    }
    text += &format!("\n{BLOCK_START}");
    for piece in format!("{block}\n").split_inclusive(|symbol| !is_in_name(symbol)) {
        let word = piece.trim_end_matches(|symbol| !is_in_name(symbol));
        let suffix = if drafted.iter().any(|(name, _)| *name == word) {
            "$draft"
        } else {
            ""
        };
        text += &format!("{word}{suffix}{}", &piece[word.len()..]);
    }
    for (name, _) in &drafted {
        text += &format!("        {name} = {name}$draft;\n");
    }
    format!("{text}    end\n{rest}")
}
