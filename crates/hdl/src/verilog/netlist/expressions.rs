//! An expression as nodes, by the rules of `types`.

use anyhow::{Result, bail};

use super::super::literal::Literal;
use super::super::syntax::{Expression, Operator, is_comparison};
use super::super::types::{Type, is_reduction};
use super::statements::Elaboration;
use super::{NodeId, Operation};

impl Elaboration<'_> {
    /// An expression whose type nothing around it affects.
    pub fn alone(&mut self, expression: &Expression) -> Result<NodeId> {
        let own = Type::of(expression, self.nets);
        self.within(expression, own, own.bits)
    }

    /// What a target of this width takes.
    pub fn assigned(&mut self, value: &Expression, bits: usize) -> Result<NodeId> {
        let context = Type::of(value, self.nets).assigned_to(bits);
        self.within(value, context, bits)
    }

    /// Whether an expression is other than zero.
    pub fn holds(&mut self, test: &Expression) -> Result<NodeId> {
        let value = self.alone(test)?;
        Ok(self.nodes.any(value))
    }

    /// The lowest `bits` of an operand of an expression of type `context`. Higher bits are worked
    /// out only where they can reach lower ones.
    pub fn within(&mut self, operand: &Expression, context: Type, bits: usize) -> Result<NodeId> {
        let (operator, operands) = match operand {
            Expression::Apply(operator, operands) => (*operator, operands),
            Expression::Signal(..) => {
                let value = self.read(operand, None)?;
                return Ok(self.extended(value, context, bits));
            }
            number => return Ok(self.number(&self.literal(number)?, bits)),
        };
        let value = match operator {
            Operator::Parentheses => self.within(&operands[0], context, bits)?,
            Operator::Unary("~") if is_reduction(&operands[0]) => {
                let value = self.alone(&operands[0])?;
                self.nodes.not(value)
            }
            Operator::Unary(symbol @ ("~" | "-")) => {
                let value = self.within(&operands[0], context, bits)?;
                match symbol {
                    "~" => self.nodes.not(value),
                    _ => self.nodes.negate(value),
                }
            }
            Operator::Unary(symbol) => self.reduction(symbol, &operands[0])?,
            Operator::Binary(symbol) if is_comparison(symbol) => self.compare(symbol, operands)?,
            Operator::Binary(symbol) => self.binary(symbol, operands, context, bits)?,
            Operator::Call(_) => self.alone(&operands[0])?,
            Operator::Mask(kept) => self.within(&operands[0], context, bits.min(kept))?,
            Operator::Select(width) => {
                let offset = self.alone(&operands[1])?;
                let word = self.read(&operands[0], self.span(offset, width))?;
                let shifted = self.nodes.apply(Operation::ShiftRight, word, offset);
                self.nodes.resize(shifted, width)
            }
            Operator::ReplaceBit => {
                let word = self.within(&operands[0], context, bits)?;
                let place = self.alone(&operands[1])?;
                let cleared = self.nodes.replace(word, place, super::ZERO);
                // The new bit is as wide as the context, like any other operand.
                let bit = self.within(&operands[2], context, bits)?;
                let bit = self.nodes.apply(Operation::ShiftLeft, bit, place);
                self.nodes.apply(Operation::Or, cleared, bit)
            }
            Operator::Reduce(_) | Operator::Choose | Operator::Resize(_) => {
                unreachable!("no kernel has {operator:?}")
            }
        };
        Ok(self.extended(value, context, bits))
    }

    fn extended(&mut self, value: NodeId, context: Type, bits: usize) -> NodeId {
        match context.signed {
            true => self.nodes.resize_signed(value, bits),
            false => self.nodes.resize(value, bits),
        }
    }

    pub fn number(&mut self, literal: &Literal, bits: usize) -> NodeId {
        let value = self.nodes.constant(bits, &literal.words);
        match literal.negated {
            true => self.nodes.negate(value),
            false => value,
        }
    }

    fn reduction(&mut self, symbol: &str, operand: &Expression) -> Result<NodeId> {
        let value = self.alone(operand)?;
        Ok(match symbol {
            "|" => self.nodes.any(value),
            "^" => self.nodes.add(1, Operation::Parity, &[value]),
            _ => {
                let ones = self.nodes.ones(self.nodes.bits(value));
                self.nodes.add(1, Operation::Equal, &[value, ones])
            }
        })
    }

    fn binary(
        &mut self,
        symbol: &str,
        operands: &[Expression],
        context: Type,
        bits: usize,
    ) -> Result<NodeId> {
        let operation = match symbol {
            "&" | "&&" => Operation::And,
            "|" | "||" => Operation::Or,
            "^" => Operation::Xor,
            "+" => Operation::Add,
            "-" => Operation::Subtract,
            "*" => Operation::Multiply,
            "<<" => Operation::ShiftLeft,
            ">>" => Operation::ShiftRight,
            _ => bail!("{symbol} is no operator"),
        };
        let (left, right) = (&operands[0], &operands[1]);
        let (left, right) = match symbol {
            "&&" | "||" => (self.holds(left)?, self.holds(right)?),
            "<<" => (self.within(left, context, bits)?, self.alone(right)?),
            ">>" => (
                self.within(left, context, context.bits)?,
                self.alone(right)?,
            ),
            _ => (
                self.within(left, context, bits)?,
                self.within(right, context, bits)?,
            ),
        };
        Ok(self.nodes.apply(operation, left, right))
    }

    fn compare(&mut self, symbol: &str, operands: &[Expression]) -> Result<NodeId> {
        let context = Type::of(&operands[0], self.nets).with(Type::of(&operands[1], self.nets));
        let mut sides = [
            self.within(&operands[0], context, context.bits)?,
            self.within(&operands[1], context, context.bits)?,
        ];
        if context.signed {
            // With their signs flipped, signed numbers are in the order of unsigned ones.
            let sign = self.nodes.sign_bit(sides[0]);
            sides = sides.map(|side| self.nodes.apply(Operation::Xor, side, sign));
        }
        if matches!(symbol, ">" | "<=") {
            sides.reverse();
        }
        let operation = match symbol {
            "==" | "!=" => Operation::Equal,
            _ => Operation::Less,
        };
        let outcome = self.nodes.add(1, operation, &sides);
        Ok(match symbol {
            "!=" | "<=" | ">=" => self.nodes.not(outcome),
            _ => outcome,
        })
    }
}
