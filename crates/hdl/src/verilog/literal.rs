//! The numbers that the emitter prints: `8'h1f`, `(-3'b10)`, `'hf` and `15`.

use anyhow::{Context, Result};

use super::syntax::{Expression, Operator};

/// The width of a number that states none.
pub const INTEGER_BITS: usize = 32;

pub struct Literal {
    pub bits: usize,
    /// Only a plain decimal number has a sign.
    pub signed: bool,
    /// A minus stands before it, and applies at the width of the expression around it.
    pub negated: bool,
    /// The lowest first.
    pub words: Vec<u64>,
}

impl Literal {
    pub fn integer(value: u64) -> Self {
        Self {
            bits: match i32::try_from(value) {
                Ok(_) => INTEGER_BITS,
                Err(_) => 65,
            },
            signed: true,
            negated: false,
            words: vec![value],
        }
    }

    /// Up to its highest one.
    pub fn significant_bits(&self) -> usize {
        let top = self.words.iter().rposition(|&word| word != 0);
        top.map_or(0, |top| 64 * top + self.words[top].ilog2() as usize + 1)
    }

    /// Its value, if a plain integer can hold that.
    pub fn small(&self) -> Option<usize> {
        let fits = !self.negated && self.significant_bits() < INTEGER_BITS;
        fits.then(|| self.words.first().map_or(0, |&word| word as usize))
    }

    /// Its lowest `bits`, as a literal of that size.
    pub fn sized(&self, bits: usize) -> Expression {
        let mut words = self.words.clone();
        words.resize(bits.div_ceil(64), 0);
        words[(bits - 1) / 64] &= u64::MAX >> (63 - (bits - 1) % 64);
        let word = Expression::Word(match words[..] {
            [bit] if bits == 1 => format!("1'b{bit}"),
            [low, ..] if words[1..].iter().all(|&it| it == 0) => format!("{bits}'d{low}"),
            _ => {
                let digits = words.iter().rev().map(|word| format!("{word:016x}"));
                let digits = digits.collect::<String>();
                format!("{bits}'h{}", digits.trim_start_matches('0'))
            }
        });
        match self.negated {
            true => Expression::Apply(Operator::Unary("-"), vec![word]).grouped(),
            false => word,
        }
    }

    pub fn read(text: &str) -> Result<Self> {
        Self::parse(&text.replace('_', "")).with_context(|| format!("{text} is no number"))
    }

    fn parse(text: &str) -> Option<Self> {
        if let Some(inner) = text.strip_prefix("(-") {
            return Some(Self {
                negated: true,
                ..Self::parse(inner.strip_suffix(')')?)?
            });
        }
        let Some((size, rest)) = text.split_once('\'') else {
            return text.parse().ok().map(Self::integer);
        };
        let (digit_bits, digits) = match rest.split_at_checked(1)? {
            ("b", digits) => (1, digits),
            ("h", digits) => (4, digits),
            _ => return None,
        };
        let word = |digits| u64::from_str_radix(str::from_utf8(digits).ok()?, 1 << digit_bits).ok();
        let words = digits.as_bytes().rchunks(64 / digit_bits).map(word);
        Some(Self {
            bits: match size {
                "" => INTEGER_BITS.max(digit_bits * digits.len()),
                _ => size.parse().ok()?,
            },
            signed: false,
            negated: false,
            words: words.collect::<Option<_>>()?,
        })
    }
}
