//! The machine that blinken runs on: its programs, its files and its signals.

// These two stand in for the standard macros, which panic when standard error is full or closed. A
// lost hint must not cost the results.
#[macro_export]
macro_rules! eprint {
    ($($text:tt)*) => {
        $crate::write_message(&format!($($text)*))
    };
}

#[macro_export]
macro_rules! eprintln {
    ($($text:tt)*) => {
        $crate::eprint!("{}\n", format_args!($($text)*))
    };
}

pub mod cache;
pub mod child;
pub mod companion;
pub mod disk;
pub mod inputs;
pub mod interrupt;
pub mod output_file;
pub mod system;
pub mod text;
pub mod tools;

use std::io::{self, Write};

use sha2::{Digest, Sha256};

/// Writes to standard error in one piece. A name in the message cannot steer the terminal.
pub fn write_message(message: &str) {
    let lines: Vec<_> = message.split('\n').map(printable).collect();
    let _ = io::stderr().write_all(lines.join("\n").as_bytes());
}

/// The text with its control characters, but for tabs, spelled out as `\n` or `\u{1b}`.
pub fn printable(text: &str) -> String {
    let mut spelled = String::new();
    for symbol in text.chars() {
        match symbol.is_control() && symbol != '\t' {
            true => spelled.extend(symbol.escape_debug()),
            false => spelled.push(symbol),
        }
    }
    spelled
}

/// Sixteen hexadecimal digits that change with `contents`.
pub fn fingerprint(contents: impl AsRef<[u8]>) -> String {
    let sum = Sha256::digest(contents);
    sum[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}
