//! Verilog's rules of width and sign (IEEE 1364-2005, sections 5.4 and 5.5).
//!
//! An expression is as wide as its widest operand, and signed if all its operands are. That type
//! then goes back down to the operands, which are extended before any operator is applied.

use super::literal::{INTEGER_BITS, Literal};
use super::nets::Nets;
use super::syntax::{Expression, Operator};

#[derive(Clone, Copy)]
pub struct Type {
    pub bits: usize,
    pub signed: bool,
}

impl Type {
    const INTEGER: Self = Self {
        bits: INTEGER_BITS,
        signed: true,
    };

    fn unsigned(bits: usize) -> Self {
        Self {
            bits,
            signed: false,
        }
    }

    /// The type of an operator with operands of these two types.
    pub fn with(self, other: Self) -> Self {
        Self {
            bits: self.bits.max(other.bits),
            signed: self.signed && other.signed,
        }
    }

    /// The type in which a value is worked out for a target of this width.
    pub fn assigned_to(self, bits: usize) -> Self {
        self.with(Self { bits, signed: true })
    }

    pub fn of(expression: &Expression, nets: &Nets) -> Self {
        let (operator, operands) = match expression {
            Expression::Apply(operator, operands) => (*operator, operands),
            Expression::Signal(net, _) => {
                let field = &nets.all[*net].fields[0];
                let (bits, signed) = (field.bits, field.signed);
                return Self { bits, signed };
            }
            Expression::Integer(_) => return Self::INTEGER,
            // A word that is no literal is an enum's variant.
            Expression::Word(word) => {
                let of_literal = |Literal { bits, signed, .. }| Self { bits, signed };
                return Literal::read(word).map_or(Self::INTEGER, of_literal);
            }
        };
        let of = |place: usize| Self::of(&operands[place], nets);
        match operator {
            // It is printed as `~|word`, which is one operator.
            Operator::Unary("~") if is_reduction(&operands[0]) => Self::unsigned(1),
            Operator::Parentheses | Operator::Unary("~" | "-") => of(0),
            Operator::Binary("<<" | ">>") => of(0),
            Operator::Binary("+" | "-" | "*" | "&" | "|" | "^") => of(0).with(of(1)),
            Operator::Unary(_) | Operator::Binary(_) | Operator::Reduce(_) => Self::unsigned(1),
            Operator::Call(function) => Self {
                signed: function == "$signed",
                ..of(0)
            },
            Operator::Mask(bits) => of(0).with(Self::unsigned(bits)),
            Operator::Select(bits) => Self::unsigned(bits),
            Operator::ReplaceBit => of(0).with(of(2)).with(Self::INTEGER),
            Operator::Choose => of(1).with(of(2)),
            Operator::Resize(it) => Self::unsigned(it.to),
        }
    }
}

pub fn is_reduction(expression: &Expression) -> bool {
    matches!(
        expression,
        Expression::Apply(Operator::Unary("&" | "|" | "^"), _)
    )
}
