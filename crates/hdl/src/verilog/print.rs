//! Expressions and statements as text.

use std::collections::BTreeMap;

use super::nets::Nets;
use super::syntax::{Expression, Integer, Operator, Statement};

pub const WIDEST_LINE: usize = 100;
const INDENT: &str = "    ";

/// Indented lines.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Text(pub String);

impl Text {
    /// A long line is broken at a space outside brackets, and so is one with `\n` in it.
    pub fn line(&mut self, depth: usize, line: &str) {
        let mut indent = INDENT.repeat(depth);
        for mut rest in line.lines() {
            while !rest.is_empty() {
                let (row, after) =
                    rest.split_at(end_of_row(rest, WIDEST_LINE.saturating_sub(indent.len())));
                self.0 += &format!("{indent}{row}\n");
                rest = after.trim_start();
                indent = INDENT.repeat(depth + 1);
            }
        }
    }

    /// Items with commas between them, as many to a line as fit, and then `close`.
    pub fn list(&mut self, depth: usize, items: &[String], close: &str) {
        let room = WIDEST_LINE - INDENT.len() * depth;
        let mut rows: Vec<String> = Vec::new();
        for item in items {
            match rows.last_mut() {
                Some(row) if row.len() + ", ".len() + item.len() + close.len() <= room => {
                    *row += &format!(", {item}");
                }
                _ => rows.push(item.clone()),
            }
        }
        for row in (rows.join(",\n") + close).lines() {
            self.line(depth, row);
        }
    }

    pub fn comment(&mut self, depth: usize, comment: &str) {
        for line in comment.lines() {
            self.0 += &format!("{}// {line}\n", INDENT.repeat(depth));
        }
    }

    /// Adds another text after an empty line, unless it is empty.
    pub fn paragraph(&mut self, other: &Self) {
        if !other.0.is_empty() {
            self.0 += &format!("\n{}", other.0);
        }
    }
}

fn end_of_row(line: &str, room: usize) -> usize {
    let mut end = line.len();
    let mut brackets = 0;
    for (at, symbol) in line.char_indices().filter(|_| line.len() > room) {
        match symbol {
            '[' => brackets += 1,
            ']' => brackets -= 1,
            ' ' if brackets == 0 && (at <= room || end == line.len()) => end = at,
            _ => {}
        }
    }
    end
}

pub struct Printer<'a> {
    pub nets: &'a Nets,
    /// Other names for some nets.
    pub drafts: &'a BTreeMap<usize, String>,
}

impl Printer<'_> {
    pub fn block(&self, block: &[Statement], depth: usize, text: &mut Text) {
        for statement in block {
            match statement {
                Statement::Assign(target, value) => {
                    text.line(depth, &self.assignment(target, value))
                }
                Statement::If(test, then, otherwise) => {
                    self.branch("", test, [then, otherwise], depth, text)
                }
                Statement::Case(test, arms) => {
                    text.line(depth, &format!("case ({})", self.expression(test)));
                    for (pattern, arm) in arms {
                        self.under(&format!("{pattern}:"), arm, depth + 1, text);
                    }
                    text.line(depth, "endcase");
                }
                Statement::For(counter, range, body) => {
                    self.under(&loop_head(counter, range), body, depth, text)
                }
                Statement::Comment(comment) => text.comment(depth, comment),
            }
        }
    }

    /// A lone assignment shares its head's line if it fits there. Nothing that an `else` could
    /// belong to is ever without `begin`.
    fn under(&self, head: &str, block: &[Statement], depth: usize, text: &mut Text) {
        if let [Statement::Assign(target, value)] = block {
            let line = format!("{head} {}", self.assignment(target, value));
            if !line.contains('\n') && INDENT.len() * depth + line.len() <= WIDEST_LINE {
                return text.line(depth, &line);
            }
        }
        text.line(depth, &format!("{head} begin"));
        self.block(block, depth + 1, text);
        text.line(depth, "end");
    }

    fn branch(
        &self,
        lead: &str,
        test: &Expression,
        [then, otherwise]: [&[Statement]; 2],
        depth: usize,
        text: &mut Text,
    ) {
        let head = format!("{lead}if ({})", self.expression(test));
        if lead.is_empty() && otherwise.is_empty() {
            return self.under(&head, then, depth, text);
        }
        text.line(depth, &format!("{head} begin"));
        self.block(then, depth + 1, text);
        match otherwise {
            [] => text.line(depth, "end"),
            [Statement::If(test, then, otherwise)] => {
                self.branch("end else ", test, [then, otherwise], depth, text)
            }
            _ => self.under("end else", otherwise, depth, text),
        }
    }

    /// A chain of choices gets a line for each.
    pub fn assignment(&self, target: &Expression, value: &Expression) -> String {
        let (target, value) = (self.expression(target), self.choices(value));
        match value.len() {
            1 | 2 => format!("{target} = {};", value.join(" ")),
            _ => format!("{target} =\n{};", value.join("\n")),
        }
    }

    fn choices(&self, value: &Expression) -> Vec<String> {
        let Expression::Apply(Operator::Choose, operands) = value else {
            return vec![self.expression(value)];
        };
        let [test, then] = [0, 1].map(|place| self.operand(&operands[place]));
        [
            vec![format!("{test} ? {then} :")],
            self.choices(&operands[2]),
        ]
        .concat()
    }

    fn operand(&self, operand: &Expression) -> String {
        match operand {
            Expression::Apply(Operator::Binary(_) | Operator::Choose, _) => {
                format!("({})", self.expression(operand))
            }
            _ => self.expression(operand),
        }
    }

    fn name(&self, net: usize) -> &str {
        self.drafts.get(&net).unwrap_or(&self.nets.all[net].name)
    }

    pub fn expression(&self, expression: &Expression) -> String {
        let (operator, operands) = match expression {
            Expression::Signal(net, index) if self.nets.all[*net].is_vector() => {
                return self.nets.all[*net].part(self.name(*net), &index.text(), 1);
            }
            Expression::Signal(net, _) => return self.name(*net).to_owned(),
            Expression::Integer(Integer::Formula(it)) if it.contains(['+', '-', '*']) => {
                return format!("({it})");
            }
            Expression::Integer(integer) => return integer.text(),
            Expression::Word(word) => return word.clone(),
            Expression::Apply(operator, operands) => (*operator, operands),
        };
        let plain = |place: usize| self.expression(&operands[place]);
        let grouped = |place: usize| self.operand(&operands[place]);
        match operator {
            Operator::Parentheses => format!("({})", plain(0)),
            // `~|word` is one operator, and one bit wide. No other two may touch.
            Operator::Unary(symbol) => match operands[0] {
                Expression::Apply(Operator::Unary(inner), _)
                    if symbol != "~" || matches!(inner, "~" | "-") =>
                {
                    format!("{symbol}({})", plain(0))
                }
                _ => format!("{symbol}{}", plain(0)),
            },
            Operator::Binary(symbol) => format!("{} {symbol} {}", plain(0), plain(1)),
            Operator::Call(function) => format!("{function}({})", plain(0)),
            Operator::Mask(bits) => format!("({} & {{{bits}{{1'b1}}}})", grouped(0)),
            Operator::Select(bits) => self.selection(&operands[0], bits, &operands[1]),
            Operator::ReplaceBit => format!(
                "({} & ~(1 << {place}) | ({} << {place}))",
                grouped(0),
                grouped(2),
                place = grouped(1)
            ),
            Operator::Reduce(symbol) => {
                format!("{symbol}{}", self.nets.joined(&expression.elements()))
            }
            Operator::Choose => self.choices(expression).join(" "),
        }
    }

    fn selection(&self, word: &Expression, bits: usize, offset: &Expression) -> String {
        let Expression::Signal(number, index) = word else {
            unreachable!("a kernel selects from signals")
        };
        let (net, name) = (&self.nets.all[*number], self.name(*number));
        let start = match (net.is_vector(), offset) {
            (false, _) if net.bits() == 1 => return name.to_owned(),
            (false, _) => self.expression(offset),
            // The sum must not widen the offset's own arithmetic.
            (true, Expression::Apply(..)) => format!(
                "{} + $unsigned({})",
                net.start(&index.text()),
                self.expression(offset)
            ),
            (true, _) => format!("{} + {}", net.start(&index.text()), self.expression(offset)),
        };
        match bits {
            1 => format!("{name}[{start}]"),
            _ => format!("{name}[{start} +: {bits}]"),
        }
    }
}

pub fn loop_head(counter: &str, range: &std::ops::Range<usize>) -> String {
    format!(
        "for ({counter} = {}; {counter} < {}; {counter} = {counter} + 1)",
        range.start, range.end
    )
}
