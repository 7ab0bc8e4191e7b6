//! Unrolls a kernel's loops before rust-hdl prints it.
//!
//! rust-hdl would do the same, but it compiles a regular expression for every indexed name, which
//! takes a quarter of a minute for one Sudoku core.

use rust_hdl_core::ast::{
    VerilogBlock, VerilogBlockOrConditional as Otherwise, VerilogExpression as Expression,
    VerilogLink, VerilogStatement as Statement,
};
use rust_hdl_core::prelude::*;

/// Passes a circuit on to another probe, with every kernel unrolled.
pub struct Unrolling<'a>(pub &'a mut dyn Probe);

impl Probe for Unrolling<'_> {
    fn visit_start_scope(&mut self, name: &str, block: &dyn Block) {
        let code = match block.hdl() {
            Verilog::Combinatorial(kernel) => {
                Verilog::Combinatorial(Counters::default().block(&kernel))
            }
            other => other,
        };
        self.0.visit_start_scope(name, &Code { _code: code });
    }

    fn visit_start_namespace(&mut self, name: &str, block: &dyn Block) {
        self.0.visit_start_namespace(name, block);
    }

    fn visit_atom(&mut self, name: &str, atom: &dyn Atom) {
        self.0.visit_atom(name, atom);
    }

    fn visit_end_namespace(&mut self, name: &str, block: &dyn Block) {
        self.0.visit_end_namespace(name, block);
    }

    fn visit_end_scope(&mut self, name: &str, block: &dyn Block) {
        self.0.visit_end_scope(name, block);
    }
}

/// Stands in for a block where only its code is read.
#[derive(LogicBlock)]
struct Code {
    _code: Verilog,
}

impl Logic for Code {
    fn update(&mut self) {}

    fn hdl(&self) -> Verilog {
        self._code.clone()
    }
}

/// The variables of the enclosing loops, the innermost last.
#[derive(Default)]
struct Counters(Vec<(String, usize)>);

impl Counters {
    fn block(&mut self, statements: &[Statement]) -> VerilogBlock {
        let mut unrolled = Vec::new();
        for statement in statements {
            if let Statement::Loop(repeat) = statement {
                for value in repeat.from.as_usize()..repeat.to.as_usize() {
                    self.0.push((repeat.index.clone(), value));
                    unrolled.extend(self.block(&repeat.block));
                    self.0.pop();
                }
            } else {
                unrolled.push(statement.clone());
                unrolled
                    .last_mut()
                    .into_iter()
                    .for_each(|copy| self.statement(copy));
            }
        }
        unrolled
    }

    fn statement(&mut self, statement: &mut Statement) {
        match statement {
            Statement::Assignment(target, value) => self.expressions([target, value]),
            Statement::SliceAssignment {
                base,
                offset,
                replacement,
                ..
            } => self.expressions([base, offset, replacement]),
            Statement::If(branch) => {
                self.expressions([&mut branch.test]);
                branch.then = self.block(&branch.then);
                match &mut branch.otherwise {
                    Otherwise::Block(block) => *block = self.block(block),
                    Otherwise::Conditional(branch) => self.statement(branch),
                    Otherwise::None => {}
                }
            }
            Statement::Match(choice) => {
                self.expressions([&mut choice.test]);
                choice
                    .cases
                    .iter_mut()
                    .for_each(|case| case.block = self.block(&case.block));
            }
            Statement::Link(links) => {
                for VerilogLink::Forward(link)
                | VerilogLink::Backward(link)
                | VerilogLink::Bidirectional(link) in links
                {
                    self.name(&mut link.owner_name);
                    self.name(&mut link.other_name);
                }
            }
            Statement::Macro(block) => *block = self.block(block),
            Statement::Loop(_) | Statement::Comment(_) => {}
        }
    }

    fn expressions<const COUNT: usize>(&self, expressions: [&mut Expression; COUNT]) {
        for expression in expressions {
            match expression {
                Expression::Signal(name) => self.name(name),
                Expression::Literal(_) => {}
                Expression::Cast(inner, _)
                | Expression::Signed(inner)
                | Expression::Unsigned(inner)
                | Expression::Paren(inner)
                | Expression::Unary(_, inner) => self.expressions([inner]),
                Expression::Binary(left, _, right)
                | Expression::Index(left, right)
                | Expression::Slice(left, _, right) => {
                    self.expressions([left, right]);
                }
                Expression::IndexReplace(word, index, bit) => self.expressions([word, index, bit]),
            }
        }
    }

    /// Turns a loop variable into its value, and `cells[c-1]$d` into `cells$4$d`.
    fn name(&self, name: &mut String) {
        // The macro breaks a long path across lines.
        name.retain(|symbol| !symbol.is_whitespace());
        if let Some((_, value)) = self.0.iter().rfind(|(variable, _)| variable == name) {
            *name = value.to_string();
        }
        while let Some((before, rest)) = name.split_once('[')
            && let Some((index, after)) = rest.split_once(']')
        {
            *name = format!("{before}${}{after}", self.index(index));
        }
    }

    fn index(&self, expression: &str) -> i64 {
        let mut context = evalexpr::HashMapContext::new();
        for (variable, value) in &self.0 {
            let _ = evalexpr::ContextWithMutableVariables::set_value(
                &mut context,
                variable.clone(),
                (*value as i64).into(),
            );
        }
        evalexpr::eval_int_with_context(expression, &context)
            .expect("a kernel indexes by literals and loop variables")
    }
}
