//! Giving a routed design its IPv4 address.
//!
//! Every design is routed with one address, which only a table in one block RAM holds. The real
//! address's table then takes that one's place in nextpnr's text, before it is packed.

use anyhow::{Result, bail};
use blinken_link::circuit::ethernet::{HEADER_WORD_BITS, header_words};
use blinken_link::ethernet::Address;

pub const ROUTED_ADDRESS: Address = Address::EXAMPLE;

/// A block RAM's contents follow this and its number, as hexadecimal pieces of 9 bits.
const CONTENTS: &str = ".bram_init ";
const PIECE_BITS: usize = 9;
const PIECES_A_LINE: usize = 8;

/// The table's words take two pieces each, in a block RAM that is two or four pieces wide.
fn replaced(contents: &str, address: Address) -> Option<String> {
    let (number, rest) = contents.split_once('\n')?;
    let (pieces, after) = rest.split_at(rest.find('.').unwrap_or(rest.len()));
    let pieces = pieces.split_whitespace();
    let pieces = pieces.map(|it| u32::from_str_radix(it, 16).ok());
    let mut pieces: Vec<_> = pieces.collect::<Option<_>>()?;
    let old = header_words(ROUTED_ADDRESS);
    let word = |pair: &[u32]| (pair[0] | (pair[1] << PIECE_BITS)) % (1 << HEADER_WORD_BITS);
    let holds_table = |&width: &usize| {
        let words = pieces.chunks_exact(width).map(word);
        words.take(old.len()).eq(old.iter().copied())
    };
    let width = [2, 4].into_iter().find(holds_table)?;
    for (pair, word) in pieces.chunks_exact_mut(width).zip(header_words(address)) {
        (pair[0], pair[1]) = (word % (1 << PIECE_BITS), word >> PIECE_BITS);
    }
    let line = |pieces: &[u32]| {
        let texts: Vec<_> = pieces.iter().map(|it| format!("{it:03x}")).collect();
        texts.join(" ") + "\n"
    };
    let lines: String = pieces.chunks(PIECES_A_LINE).map(line).collect();
    Some(format!("{number}\n{lines}\n{after}"))
}

/// `routed` is the text of nextpnr's `--textcfg`.
pub fn readdressed(routed: &str, address: Address) -> Result<String> {
    let mut parts: Vec<_> = routed.split(CONTENTS).map(str::to_owned).collect();
    let mut tables = 0;
    for part in &mut parts[1..] {
        if let Some(new) = replaced(part, address) {
            (*part, tables) = (new, tables + 1);
        }
    }
    match tables {
        1 => Ok(parts.join(CONTENTS)),
        _ => bail!("{tables} block RAMs of the routed design hold its address, and not one"),
    }
}

#[test]
fn only_the_table_changes_and_it_must_be_there_once() {
    let ram = |number: u32, words: &[u32], width: usize| {
        let pieces = words
            .iter()
            .flat_map(|it| [it & 511, it >> 9, 0, 0].into_iter().take(width));
        let pieces = pieces.chain(std::iter::repeat(0)).take(2048).zip(1..);
        let text =
            |(piece, count)| format!("{piece:03x}{}", [" ", "\n"][usize::from(count % 8 == 0)]);
        format!(
            ".bram_init {number}\n{}\n",
            pieces.map(text).collect::<String>()
        )
    };
    let address = "10.1.255.7".parse().unwrap();
    for width in [2, 4] {
        let design = |address| {
            let (table, other) = (header_words(address), ram(3, &[1, 2, 3], 2));
            format!(
                ".device X\n\n{other}{}.tile_group A\n",
                ram(4, &table, width)
            )
        };
        let routed = design(ROUTED_ADDRESS);
        assert_eq!(readdressed(&routed, address).unwrap(), design(address));
        assert!(readdressed(&design(address), address).is_err());
        assert!(readdressed(&routed.repeat(2), address).is_err());
    }
}
