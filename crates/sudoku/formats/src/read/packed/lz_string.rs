//! lz-string's `compressToBase64` and its inverse. The crates for it cannot stop at a size, and a
//! link of a few kilobytes can unpack to gigabytes.

use std::collections::HashMap;
use std::ops::Range;

use crate::read::draft::MOST_BYTES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// After so many units.
    Damaged(usize),
    TooLarge,
}

/// Any greater code names an earlier phrase.
const BYTE: usize = 0;
const WIDE: usize = 1;
const END: usize = 2;

/// The stream marks its own end, so whatever follows in `sextets` is left alone.
pub fn unpack(sextets: impl Iterator<Item = u8>) -> Result<String, Fault> {
    let mut bits = sextets.flat_map(|it| (0..6).rev().map(move |bit| usize::from(it >> bit & 1)));
    let mut number =
        |width: u32| -> Option<usize> { (0..width).map(|at| Some(bits.next()? << at)).sum() };
    let mut text: Vec<u16> = Vec::new();
    let mut phrases: Vec<Range<usize>> = vec![0..0; END + 1];
    // Where the last phrase starts. With one more unit, it becomes the next in the table.
    let mut last = None;
    while text.len() <= MOST_BYTES {
        let start = text.len();
        let longer = last.replace(start).map(|last| last..start + 1);
        let damaged = Fault::Damaged(start);
        match number(phrases.len().ilog2() + 1).ok_or(damaged)? {
            END => return Ok(String::from_utf16_lossy(&text)),
            code @ (BYTE | WIDE) => {
                text.push(number(8 << code).ok_or(damaged)? as u16);
                phrases.push(start..start + 1);
            }
            code => {
                let is_newest = code == phrases.len();
                let phrase = phrases.get(code).or(longer.as_ref().filter(|_| is_newest));
                for at in phrase.ok_or(damaged)?.clone() {
                    text.push(text[at]);
                }
            }
        }
        phrases.extend(longer);
    }
    Err(Fault::TooLarge)
}

pub fn pack(text: &str) -> String {
    const SYMBOLS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    // A phrase is known by the code of all but its last unit, and that unit.
    let mut codes = HashMap::<(usize, u16), usize>::new();
    // Each phrase's code, and its unit if that is new.
    let mut phrases: Vec<(usize, Option<u16>)> = Vec::new();
    for unit in text.encode_utf16() {
        let next = codes.len() + 3;
        let single = *codes.entry((0, unit)).or_insert(next);
        if let Some((code, _)) = phrases.last_mut() {
            if let Some(&longer) = codes.get(&(*code, unit)) {
                *code = longer;
                continue;
            }
            codes.insert((*code, unit), codes.len() + 3);
        }
        phrases.push((single, (single == next).then_some(unit)));
    }
    let (mut bits, mut known) = (Vec::new(), 3_usize);
    let mut put = |value: usize, width: u32| bits.extend((0..width).map(|at| value >> at & 1));
    for (index, (code, new)) in phrases.into_iter().chain([(END, None)]).enumerate() {
        let is_wide = usize::from(new > Some(255));
        put(new.map_or(code, |_| is_wide), known.ilog2() + 1);
        if let Some(unit) = new {
            put(unit.into(), 8 << is_wide);
        }
        known += usize::from(new.is_some()) + usize::from(index > 0);
    }
    let sextet = |bits: &[usize]| (0..6).fold(0, |all, at| 2 * all + bits.get(at).unwrap_or(&0));
    // lz-string fills its last symbol, or adds a whole one, and its reader counts on that.
    bits.push(0);
    let symbols = bits.chunks(6).map(|it| char::from(SYMBOLS[sextet(it)]));
    let packed: String = symbols.collect();
    format!("{packed:=<0$}", packed.len().next_multiple_of(4))
}
