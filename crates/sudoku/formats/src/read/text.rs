//! Bytes as numbered lines, whatever their encoding and line ends.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use blinken_host::text::decoded;
use unicode_normalization::UnicodeNormalization;

/// A program may write a whole collection as one line of JSON.
const MAX_LINE_BYTES: usize = 64 << 20;

/// Why the rest of the input cannot be read, with the line if one is to blame.
type Fatal = (Option<usize>, String);

pub struct Lines {
    bytes: BufReader<Box<dyn Read + Send>>,
    line: Vec<u8>,
    number: usize,
    after_return: bool,
}

impl Lines {
    pub fn new(bytes: impl Read + Send + 'static) -> Self {
        Self {
            bytes: BufReader::with_capacity(1 << 16, Box::new(decoded(bytes))),
            line: Vec::new(),
            number: 1,
            after_return: false,
        }
    }

    /// Never reads past the line's end, so a pipe's lines come out as they arrive.
    pub fn next_line(&mut self) -> Result<Option<(usize, Cow<'_, str>)>, Fatal> {
        self.line.clear();
        loop {
            let chunk = match self.bytes.fill_buf() {
                Ok([]) if self.line.is_empty() => return Ok(None),
                Ok([]) => break,
                Ok(chunk) => chunk,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err((None, format!("cannot read it: {error}"))),
            };
            if std::mem::take(&mut self.after_return) && chunk[0] == b'\n' {
                self.bytes.consume(1);
                continue;
            }
            let end = end_of_line(chunk);
            let (length, last) = (end.unwrap_or(chunk.len()), end.map(|end| chunk[end]));
            self.line.extend_from_slice(&chunk[..length]);
            self.bytes.consume(length + usize::from(last.is_some()));
            self.after_return = last == Some(b'\r');
            match last {
                _ if self.line.len() > MAX_LINE_BYTES => {
                    return Err((Some(self.number), "the line is longer than 64 MiB".into()));
                }
                Some(b'\n' | b'\r') => break,
                Some(_) => {
                    let cause = "this is a binary file; save it as text or CSV, \
                                 in UTF-8 or in UTF-16 with a byte-order mark";
                    return Err((Some(self.number), cause.into()));
                }
                None => {}
            }
        }
        let text = match str::from_utf8(&self.line) {
            Ok(text) if text.is_ascii() => text.into(),
            // This makes plain symbols of full-width digits, hard spaces and a word processor's `…`.
            _ => {
                let text = String::from_utf8_lossy(&self.line);
                text.nfkc().filter(|&it| it != '\u{feff}').collect()
            }
        };
        self.number += 1;
        Ok(Some((self.number - 1, text)))
    }
}

/// Like `all`, but with no early end, so that the compiler tests many bytes at once.
pub fn all_bytes(bytes: &[u8], holds: impl Fn(u8) -> bool) -> bool {
    bytes.iter().fold(true, |all, &it| all & holds(it))
}

/// The place of the first line end, or of a control code that no text file holds.
fn end_of_line(bytes: &[u8]) -> Option<usize> {
    let is_text = |block: &&[u8; 16]| all_bytes(*block, |it| it > b'\r');
    let start = 16 * bytes.as_chunks().0.iter().take_while(is_text).count();
    let ends_line = |byte: &u8| matches!(byte, b'\n' | b'\r' | 0..=8);
    Some(start + bytes[start..].iter().position(ends_line)?)
}
