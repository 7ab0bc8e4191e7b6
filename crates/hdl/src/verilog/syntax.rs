//! A kernel whose names have been looked up.

use std::ops::Range;

use anyhow::{Context, Result};

use super::names::map_words;
use super::nets::Element;

#[derive(Clone, Debug)]
pub enum Statement {
    /// The target is a signal, or a selection from one.
    Assign(Expression, Expression),
    If(Expression, Vec<Statement>, Vec<Statement>),
    Case(Expression, Vec<(String, Vec<Statement>)>),
    For(String, Range<usize>, Vec<Statement>),
    Comment(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    /// An element of the net with this number.
    Signal(usize, Integer),
    Integer(Integer),
    /// A sized literal, or an enum's variant.
    Word(String),
    Apply(Operator, Vec<Expression>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Parentheses,
    Unary(&'static str),
    Binary(&'static str),
    Call(&'static str),
    /// Keeps this many low bits.
    Mask(usize),
    /// This many bits of a signal, from an offset.
    Select(usize),
    /// A word, a place and a bit.
    ReplaceBit,
    /// Joins any number of one-bit elements with this operator.
    Reduce(&'static str),
    /// A test and two values.
    Choose,
    Resize(Resize),
}

/// A change of width that is written out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Resize {
    pub from: usize,
    pub to: usize,
    /// New bits repeat the highest one.
    pub signed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Integer {
    Known(usize),
    /// Arithmetic on the counters of the enclosing loops.
    Formula(String),
}

/// The values of loop counters, the innermost last.
pub type Counters = Vec<(String, Integer)>;

impl Integer {
    pub fn text(&self) -> String {
        match self {
            Self::Known(value) => value.to_string(),
            Self::Formula(formula) => formula.clone(),
        }
    }

    /// Puts in the counters' values, and works out the result if no name is left.
    pub fn of(formula: &str, counters: &Counters) -> Result<Self> {
        // Most indices are a counter and no more.
        if let Some((_, value)) = counters.iter().rfind(|it| it.0 == formula) {
            return Ok(value.clone());
        }
        let formula = map_words(formula, |word| {
            let counter = counters.iter().rfind(|(name, _)| name == word);
            counter.map_or(word.to_owned(), |(_, value)| value.text())
        });
        let is_open = |word| {
            counters
                .iter()
                .any(|it| matches!(&it.1, Self::Formula(name) if name == word))
        };
        if super::names::words(&formula).any(is_open) {
            return Ok(Self::Formula(formula));
        }
        let value = evalexpr::eval_int(&formula)
            .ok()
            .and_then(|it| it.try_into().ok());
        let fault = || {
            format!("the index {formula} is negative, or not made of literals and loop variables")
        };
        value.map(Self::Known).with_context(fault)
    }
}

impl Expression {
    pub fn of(element: Element) -> Self {
        Self::Signal(element.net, Integer::Known(element.index))
    }

    /// The element that this is, if it is no more than that.
    pub fn element(&self) -> Option<Element> {
        match *self {
            Self::Signal(net, Integer::Known(index)) => Some(Element { net, index }),
            _ => None,
        }
    }

    /// The signal that an assignment to this sets.
    pub fn target(&self) -> &Self {
        match self {
            Self::Apply(_, operands) => &operands[0],
            signal => signal,
        }
    }

    /// The elements that it reads, where no loop counter is left in it.
    pub fn elements(&self) -> Vec<Element> {
        match self {
            Self::Apply(_, operands) => operands.iter().flat_map(Self::elements).collect(),
            leaf => leaf.element().into_iter().collect(),
        }
    }

    /// Every index and integer, from left to right.
    pub fn integers(&mut self) -> Vec<&mut Integer> {
        match self {
            Self::Signal(_, integer) | Self::Integer(integer) => vec![integer],
            Self::Word(_) => Vec::new(),
            Self::Apply(_, operands) => operands.iter_mut().flat_map(Self::integers).collect(),
        }
    }

    /// What it is on one pass through its loops.
    pub fn at(&self, counters: &Counters) -> Result<Self> {
        let mut copy = self.clone();
        for integer in copy.integers() {
            if let Integer::Formula(formula) = integer {
                *integer = Integer::of(formula, counters)?;
            }
        }
        Ok(copy)
    }

    /// In parentheses, if a neighbouring operator could take a part of it.
    pub fn grouped(self) -> Self {
        match self {
            Self::Apply(Operator::Unary(_) | Operator::Binary(_) | Operator::Choose, _) => {
                Self::Apply(Operator::Parentheses, vec![self])
            }
            other => other,
        }
    }

    /// For a place where it has no neighbours.
    pub fn ungrouped(self) -> Self {
        match self {
            Self::Apply(Operator::Parentheses, mut operands) => operands.remove(0).ungrouped(),
            other => other,
        }
    }
}

pub fn is_comparison(symbol: &str) -> bool {
    matches!(symbol, "==" | "!=" | "<" | "<=" | ">" | ">=")
}
