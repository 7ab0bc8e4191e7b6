//! Expressions and statements as text.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use super::nets::Nets;
use super::syntax::{Expression, Integer, Operator, Resize, Statement};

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

    /// Items with `comma` between them, as many to a line as fit, and then `close`.
    pub fn list(&mut self, depth: usize, items: &[String], comma: &str, close: &str) {
        let room = WIDEST_LINE - INDENT.len() * depth;
        let mut rows: Vec<String> = Vec::new();
        for item in items {
            match rows.last_mut() {
                Some(row) if row.len() + comma.len() + item.len() + close.len() < room => {
                    *row += &format!("{comma} {item}");
                }
                _ => rows.push(item.clone()),
            }
        }
        for row in (rows.join(&format!("{comma}\n")) + close).lines() {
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

/// The changes of width that a module makes in functions, since Verilog selects no bits of an
/// expression.
#[derive(Default)]
pub struct Functions(RefCell<BTreeSet<Resize>>);

impl Functions {
    /// No name from Rust has a `$`.
    fn name(&self, resize: Resize) -> String {
        self.0.borrow_mut().insert(resize);
        let kind = if resize.signed { "signed" } else { "bits" };
        format!("{kind}${}_to_{}", resize.from, resize.to)
    }

    pub fn text(&self) -> Text {
        let mut text = Text::default();
        for resize in self.0.take() {
            let (name, [from, to]) = (self.name(resize), [resize.from - 1, resize.to - 1]);
            let value = match resize.to <= resize.from {
                true => format!("word[{to}:0]"),
                false => extended("word", &format!("word[{from}]"), resize),
            };
            text.line(
                1,
                &format!("function [{to}:0] {name}(input [{from}:0] word);"),
            );
            text.line(2, &format!("{name} = {value};"));
            text.line(1, "endfunction");
        }
        text
    }
}

fn extended(value: &str, sign: &str, resize: Resize) -> String {
    match (resize.to - resize.from, resize.signed) {
        (more, true) => format!("{{{{{more}{{{sign}}}}}, {value}}}"),
        (1, false) => format!("{{1'b0, {value}}}"),
        (more, false) => format!("{{{more}'d0, {value}}}"),
    }
}

pub struct Printer<'a> {
    pub nets: &'a Nets,
    /// Other names for some nets.
    pub drafts: &'a BTreeMap<usize, String>,
    pub functions: &'a Functions,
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
                        match arm.is_empty() {
                            true => text.line(depth + 1, &format!("{pattern}: ;")),
                            false => self.under(&format!("{pattern}:"), arm, depth + 1, text),
                        }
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
            Operator::Select(bits) => self.selection(&operands[0], bits, &operands[1]),
            Operator::Resize(resize) => self.resized(&operands[0], resize),
            Operator::Mask(_) | Operator::ReplaceBit => unreachable!("`widths` replaces them"),
            Operator::Reduce(symbol) => {
                format!("{symbol}{}", self.nets.joined(&expression.elements()))
            }
            Operator::Choose => self.choices(expression).join(" "),
        }
    }

    fn resized(&self, operand: &Expression, resize: Resize) -> String {
        let (value, widens) = (self.expression(operand), resize.from < resize.to);
        match operand {
            Expression::Integer(_) if resize.to <= resize.from && !value.starts_with('(') => {
                format!("{value}[{}:0]", resize.to - 1)
            }
            // A sum of counters has no size, so it may not stand in a concatenation.
            Expression::Integer(_) => format!("{}({value})", self.functions.name(resize)),
            Expression::Signal(..) if widens => {
                let top = Expression::Integer(Integer::Known(resize.from - 1));
                extended(&value, &self.selection(operand, 1, &top), resize)
            }
            _ if widens && !resize.signed => extended(&value, "", resize),
            _ => format!("{}({value})", self.functions.name(resize)),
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
            (true, Expression::Integer(Integer::Known(0))) => net.start(&index.text()),
            (true, _) => format!("{} + {}", net.start(&index.text()), self.operand(offset)),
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
