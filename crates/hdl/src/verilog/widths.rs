//! Writes out each change of width that Verilog would make in silence.
//!
//! Afterwards an operator's operands are equally wide, and a value is as wide as its target. The
//! meaning stays that of `types`, but no more bits are worked out than can be other than zero.

use std::collections::HashMap;

use super::literal::{INTEGER_BITS, Literal};
use super::nets::Nets;
use super::syntax::Expression::{self, Apply, Signal, Word};
use super::syntax::{Integer, Operator, Resize, Statement, is_comparison};
use super::types::{Type, is_reduction};

pub struct Widths<'a> {
    pub nets: &'a Nets,
    /// The width of each enum variant, by its name in Verilog.
    pub variants: HashMap<String, usize>,
}

impl Widths<'_> {
    pub fn block(&self, block: &[Statement]) -> Vec<Statement> {
        let statement = |statement: &Statement| match statement {
            Statement::Assign(target, value) => {
                let own = Type::of(target, self.nets);
                let target = self.within(target, own, own.bits);
                Statement::Assign(target, self.assigned(value, own.bits))
            }
            Statement::If(test, then, otherwise) => {
                let test = self.number(test).ungrouped();
                Statement::If(test, self.block(then), self.block(otherwise))
            }
            Statement::Case(test, arms) => self.case(test, arms),
            Statement::For(counter, range, body) => {
                Statement::For(counter.clone(), range.clone(), self.block(body))
            }
            Statement::Comment(_) => statement.clone(),
        };
        block.iter().map(statement).collect()
    }

    /// What a target of this width takes.
    pub fn assigned(&self, value: &Expression, bits: usize) -> Expression {
        let context = Type::of(value, self.nets).assigned_to(bits);
        self.within(value, context, bits).ungrouped()
    }

    fn case(&self, test: &Expression, arms: &[(String, Vec<Statement>)]) -> Statement {
        let patterns = arms.iter().filter(|arm| arm.0 != "default");
        let mut sides = vec![test.clone()];
        sides.extend(patterns.map(|arm| Word(arm.0.clone())));
        let (context, bits) = self.common(&sides);
        let sized = |pattern: &String| match Literal::read(pattern).map(|it| it.sized(bits)) {
            Ok(Word(number)) => number,
            _ => pattern.clone(),
        };
        let arms = arms.iter().map(|arm| (sized(&arm.0), self.block(&arm.1)));
        let mut arms: Vec<_> = arms.collect();
        // An enum seldom has a name for every value of its bits.
        let covers_all = arms.len().checked_ilog2() >= u32::try_from(bits).ok();
        if !covers_all && arms.iter().all(|arm| arm.0 != "default") {
            arms.push(("default".to_owned(), Vec::new()));
        }
        Statement::Case(self.within(test, context, bits).ungrouped(), arms)
    }

    /// The type in which these are compared, and the bits of it that can tell them apart.
    fn common(&self, sides: &[Expression]) -> (Type, usize) {
        let types = sides.iter().map(|side| Type::of(side, self.nets));
        let context = types.reduce(Type::with).expect("a comparison has sides");
        let widths = sides.iter().map(|side| self.significant(side, context));
        (context, widths.max().unwrap_or(1))
    }

    /// An operand of which only the value counts, and not the width.
    fn number(&self, operand: &Expression) -> Expression {
        if is_index(operand) {
            return operand.clone();
        }
        let own = Type::of(operand, self.nets);
        self.within(operand, own, self.significant(operand, own))
    }

    /// All bits above this many are zero.
    fn significant(&self, operand: &Expression, context: Type) -> usize {
        let bits = match operand {
            Apply(operator, operands) if !context.signed => {
                let of = |place: usize| self.significant(&operands[place], context);
                match *operator {
                    Operator::Unary("~") if is_reduction(&operands[0]) => 1,
                    Operator::Parentheses | Operator::Binary(">>") => of(0),
                    Operator::Mask(kept) => of(0).min(kept),
                    Operator::Binary("&" | "|" | "^") => of(0).max(of(1)),
                    Operator::Binary("+") => of(0).max(of(1)) + 1,
                    Operator::Binary("*") => of(0) + of(1),
                    Operator::Unary("~" | "-")
                    | Operator::Binary("-" | "<<")
                    | Operator::ReplaceBit
                    | Operator::Choose => context.bits,
                    _ => Type::of(operand, self.nets).bits,
                }
            }
            _ if context.signed => context.bits,
            Word(word) if self.variants.contains_key(word) => self.variants[word],
            _ => match literal(operand) {
                Some(literal) if literal.negated => context.bits,
                Some(literal) => literal.significant_bits(),
                None => Type::of(operand, self.nets).bits,
            },
        };
        bits.clamp(1, context.bits)
    }

    /// The lowest `bits` of an operand of an expression of type `context`, and exactly that wide.
    fn within(&self, operand: &Expression, context: Type, bits: usize) -> Expression {
        let Apply(operator, operands) = operand else {
            return self.leaf(operand, context, bits);
        };
        let low = |place: usize| self.within(&operands[place], context, bits);
        let flag = |operands| resized(Apply(*operator, operands), 1, bits, false);
        match *operator {
            Operator::Parentheses => low(0).grouped(),
            Operator::Unary("~") if is_reduction(&operands[0]) => {
                flag(vec![self.within(&operands[0], context, 1)])
            }
            Operator::Unary("~" | "-") => Apply(*operator, vec![low(0)]),
            Operator::Unary(_) => {
                let own = Type::of(&operands[0], self.nets);
                flag(vec![self.within(&operands[0], own, own.bits)])
            }
            Operator::Binary(symbol) if is_comparison(symbol) => flag(self.compared(operands)),
            Operator::Binary("&&" | "||") => {
                flag(operands.iter().map(|it| self.number(it)).collect())
            }
            Operator::Reduce(_) => flag(operands.clone()),
            Operator::Binary("<<") => Apply(*operator, vec![low(0), self.number(&operands[1])]),
            Operator::Binary(">>") => self.shifted_right(operands, context, bits),
            Operator::Binary(_) => Apply(*operator, vec![low(0), low(1)]),
            Operator::Choose => {
                let [then, otherwise] = [1, 2].map(|place| low(place).ungrouped());
                Apply(*operator, vec![self.number(&operands[0]), then, otherwise])
            }
            Operator::Call(_) => {
                let own = Type::of(&operands[0], self.nets);
                let kept = bits.min(own.bits);
                let value = self.within(&operands[0], own, kept).ungrouped();
                let value = with_sign(value, context.signed);
                resized(value, kept, bits, context.signed)
            }
            Operator::Mask(kept) => {
                let mut kept = bits.min(kept);
                if literal(&operands[0]).is_none() {
                    kept = kept.min(self.significant(&operands[0], context));
                }
                let value = self.within(&operands[0], context, kept);
                resized(value, kept, bits, false).grouped()
            }
            Operator::Select(width) => self.selected(&operands[0], &operands[1], width, bits),
            Operator::ReplaceBit => {
                let binary = |symbol, left: Expression, right: Expression| {
                    Apply(Operator::Binary(symbol), vec![left.grouped(), right]).grouped()
                };
                let placed = |bit| binary("<<", bit, self.number(&operands[1]).grouped());
                let one = placed(Literal::integer(1).sized(bits));
                let cleared = binary("&", low(0), Apply(Operator::Unary("~"), vec![one]));
                binary("|", cleared, placed(low(2)))
            }
            Operator::Resize(_) => unreachable!("widths are written out once"),
        }
    }

    fn leaf(&self, leaf: &Expression, context: Type, bits: usize) -> Expression {
        if let Some(literal) = literal(leaf) {
            return literal.sized(bits);
        }
        let own = Type::of(leaf, self.nets);
        match leaf {
            Signal(..) if bits < own.bits => self.selected(leaf, &known(0), bits, bits),
            Signal(..) if own.signed && !context.signed && bits == own.bits => {
                with_sign(leaf.clone(), false)
            }
            Word(word) => {
                let own = self.variants.get(word).unwrap_or(&own.bits);
                resized(leaf.clone(), *own, bits, false)
            }
            // A loop's counter is never negative.
            Expression::Integer(_) => {
                let (from, to, signed) = (INTEGER_BITS, bits, false);
                let resize = Operator::Resize(Resize { from, to, signed });
                Apply(resize, vec![leaf.clone()])
            }
            _ => resized(leaf.clone(), own.bits, bits, context.signed),
        }
    }

    fn compared(&self, sides: &[Expression]) -> Vec<Expression> {
        let (context, bits) = self.common(sides);
        let side = |side: &Expression| match side {
            _ if is_index(side) && bits == INTEGER_BITS => side.clone(),
            Signal(..) => self.within(side, context, bits),
            _ if context.signed => with_sign(self.within(side, context, bits).ungrouped(), true),
            _ => self.within(side, context, bits),
        };
        sides.iter().map(side).collect()
    }

    /// Only here do an operand's high bits reach the result's low ones.
    fn shifted_right(&self, operands: &[Expression], context: Type, bits: usize) -> Expression {
        let whole = bits.max(self.significant(&operands[0], context));
        let distance = literal(&operands[1]).and_then(|it| it.small());
        if let (Signal(..), Some(distance)) = (&operands[0], distance)
            && !context.signed
            && whole > bits.max(distance)
        {
            return self.selected(&operands[0], &known(distance), whole - distance, bits);
        }
        let word = self.within(&operands[0], context, whole);
        let operands = vec![word, self.number(&operands[1])];
        resized(Apply(Operator::Binary(">>"), operands), whole, bits, false)
    }

    /// Verilator wants an offset that is as wide as the word needs, or else as an integer.
    fn selected(
        &self,
        word: &Expression,
        offset: &Expression,
        width: usize,
        bits: usize,
    ) -> Expression {
        let &Signal(net, _) = word else {
            unreachable!("a kernel selects from signals")
        };
        let (net, own) = (&self.nets.all[net], Type::of(offset, self.nets));
        let offset = if let Some(place) = literal(offset).and_then(|it| it.small()) {
            known(place)
        } else if is_index(offset) {
            offset.clone()
        } else {
            let needed = (net.bits() - 1).max(1).ilog2() as usize + 1;
            let significant = self.significant(offset, own);
            let wanted = match !net.is_vector() && significant <= needed {
                true => needed,
                false => significant.max(INTEGER_BITS),
            };
            let value = self.within(offset, own, significant).ungrouped();
            resized(value, significant, wanted, false)
        };
        let kept = width.min(bits);
        let part = Apply(Operator::Select(kept), vec![word.clone(), offset]);
        resized(part, kept, bits, false)
    }
}

fn known(value: usize) -> Expression {
    Expression::Integer(Integer::Known(value))
}

fn literal(expression: &Expression) -> Option<Literal> {
    match expression {
        Expression::Integer(Integer::Known(value)) => Some(Literal::integer(*value as u64)),
        Word(word) => Literal::read(word).ok(),
        _ => None,
    }
}

/// Arithmetic on loop counters and plain numbers, which is no part of the circuit.
fn is_index(expression: &Expression) -> bool {
    match expression {
        Expression::Integer(_) => true,
        Apply(Operator::Parentheses | Operator::Binary("+" | "-" | "*"), operands) => {
            operands.iter().all(is_index)
        }
        _ => false,
    }
}

fn with_sign(value: Expression, signed: bool) -> Expression {
    let function = if signed { "$signed" } else { "$unsigned" };
    Apply(Operator::Call(function), vec![value])
}

fn resized(value: Expression, from: usize, to: usize, signed: bool) -> Expression {
    let resize = |from, value| Apply(Operator::Resize(Resize { from, to, signed }), vec![value]);
    if from == to {
        return value;
    }
    let value = match value.ungrouped() {
        Apply(Operator::Resize(inner), mut operands)
            if inner.from < from && from < to && !inner.signed && !signed =>
        {
            resize(inner.from, operands.remove(0))
        }
        value => resize(from, value),
    };
    match signed {
        true => with_sign(value, true),
        false => value,
    }
}
