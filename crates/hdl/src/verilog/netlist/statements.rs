//! Runs through a kernel once, with nodes for values. A test makes a choice between what its arms set.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;

use anyhow::{Result, ensure};
use rust_hdl_core::ast::VerilogStatement;

use super::super::kernel::Kernel;
use super::super::literal::Literal;
use super::super::names::Scope;
use super::super::nets::{Element, Naming, Nets};
use super::super::syntax::{Counters, Expression, Integer, Operator, Statement};
use super::super::tree::Instance;
use super::super::types::Type;
use super::{NodeId, Nodes, Operation};

/// The logic of one block. After the node for zero come its wires: one for each of the block's
/// signals, and then one for each port of each child.
pub struct Logic {
    pub nodes: Nodes,
    /// Each wire that every run of the kernel sets, with its last value.
    pub drives: Vec<(NodeId, NodeId)>,
}

/// A signal's value at some point in the kernel.
#[derive(Clone)]
struct Draft {
    value: NodeId,
    /// The bits that some way to this point has not set.
    unset: BTreeSet<usize>,
}

type Drafts = BTreeMap<Element, Draft>;

pub struct Elaboration<'a> {
    pub nets: &'a Nets,
    pub nodes: Nodes,
    /// For each element of each net.
    wires: Vec<Vec<NodeId>>,
    variants: HashMap<&'a str, usize>,
    counters: Counters,
    /// What the kernel has set, and then what each enclosing arm has.
    drafts: Vec<Drafts>,
}

impl Logic {
    pub fn of(block: &Instance, code: &[VerilogStatement]) -> Result<Self> {
        let mut scope = Scope::default();
        let nets = Nets::of(block, &block.children, Naming::Inner, &mut scope);
        let kernel = Kernel::read(code, &nets, &mut scope)?;
        ensure!(kernel.joints.is_empty(), "it has a two-way port");
        let variants = kernel.variants.iter();
        let mut run = Elaboration {
            nets: &nets,
            nodes: Nodes::new(),
            wires: (nets.all.iter().map(|net| vec![0; net.fields.len()])).collect(),
            variants: variants.map(|(it, name)| (name.as_str(), it.1)).collect(),
            counters: Vec::new(),
            drafts: Vec::new(),
        };
        for &Element { net, index } in &nets.in_order {
            run.wires[net][index] = run.nodes.wire(nets.all[net].bits());
        }
        let mut drives = Vec::new();
        for &Element { net, index } in &nets.in_order {
            let field = &nets.all[net].fields[index];
            if let Some(value) = &field.value {
                let value = run.number(&Literal::read(value)?, field.bits);
                drives.push((run.wires[net][index], value));
            }
        }
        for (Element { net, index }, draft) in run.arm(&kernel.statements)? {
            if draft.unset.is_empty() {
                drives.push((run.wires[net][index], draft.value));
            }
        }
        let nodes = run.nodes;
        Ok(Self { nodes, drives })
    }
}

impl Elaboration<'_> {
    /// What these statements would set.
    fn arm(&mut self, block: &[Statement]) -> Result<Drafts> {
        self.drafts.push(Drafts::new());
        self.block(block)?;
        Ok(self.drafts.pop().unwrap_or_default())
    }

    fn set(&mut self, drafts: impl IntoIterator<Item = (Element, Draft)>) {
        let innermost = self.drafts.len() - 1;
        self.drafts[innermost].extend(drafts);
    }

    fn block(&mut self, block: &[Statement]) -> Result<()> {
        for statement in block {
            match statement {
                Statement::Assign(target, value) => self.assign(target, value)?,
                Statement::If(test, then, otherwise) => {
                    let test = self.holds(test)?;
                    let (then, otherwise) = (self.arm(then)?, self.arm(otherwise)?);
                    let merged = self.merge(test, &then, &otherwise);
                    self.set(merged);
                }
                Statement::Case(test, arms) => self.case(test, arms)?,
                Statement::For(counter, range, body) => {
                    for value in range.clone() {
                        self.counters.push((counter.clone(), Integer::Known(value)));
                        self.block(body)?;
                        self.counters.pop();
                    }
                }
                Statement::Comment(_) => {}
            }
        }
        Ok(())
    }

    fn assign(&mut self, target: &Expression, value: &Expression) -> Result<()> {
        let element = self.element(target.target())?;
        let net = &self.nets.all[element.net];
        net.check_assignment()?;
        let draft = if let Expression::Apply(Operator::Select(bits), operands) = target {
            let (offset, part) = (self.alone(&operands[1])?, self.assigned(value, *bits)?);
            let Draft { value, mut unset } = self.draft(element);
            let span = self.span(offset, *bits).unwrap_or_default();
            unset.retain(|bit| !span.contains(bit));
            let value = self.nodes.replace(value, offset, part);
            Draft { value, unset }
        } else {
            Draft {
                value: self.assigned(value, net.bits())?,
                unset: BTreeSet::new(),
            }
        };
        self.set([(element, draft)]);
        Ok(())
    }

    fn case(&mut self, test: &Expression, arms: &[(String, Vec<Statement>)]) -> Result<()> {
        let (defaults, arms): (Vec<_>, Vec<_>) = arms.iter().partition(|it| it.0 == "default");
        let patterns = arms.iter().map(|arm| Expression::Word(arm.0.clone()));
        let patterns: Vec<_> = patterns.collect();
        let mut context = Type::of(test, self.nets);
        for pattern in &patterns {
            context = context.with(Type::of(pattern, self.nets));
        }
        let test = self.within(test, context, context.bits)?;
        let mut later = match (defaults.first(), arms.last()) {
            (Some(default), _) => self.arm(&default.1)?,
            // Rust has checked that the arms cover the type. So where another value would leave a
            // signal unset, it may as well take the last arm.
            (None, Some(last)) => {
                let mut drafts = self.arm(&last.1)?;
                drafts.retain(|&it, _| self.latest(it).is_none_or(|it| !it.unset.is_empty()));
                drafts
            }
            (None, None) => Drafts::new(),
        };
        for (pattern, arm) in patterns.iter().zip(arms).rev() {
            let pattern = self.within(pattern, context, context.bits)?;
            let matches = self.nodes.add(1, Operation::Equal, &[test, pattern]);
            let then = self.arm(&arm.1)?;
            later = self.merge(matches, &then, &later);
        }
        self.set(later);
        Ok(())
    }

    fn merge(&mut self, test: NodeId, then: &Drafts, otherwise: &Drafts) -> Drafts {
        let elements: BTreeSet<_> = then.keys().chain(otherwise.keys()).collect();
        let merged = |&element: &Element| {
            let [then, otherwise] = [then, otherwise].map(|arm| match arm.get(&element) {
                Some(draft) => draft.clone(),
                None => self.draft(element),
            });
            let value = self.nodes.choose(test, then.value, otherwise.value);
            let unset = &then.unset | &otherwise.unset;
            (element, Draft { value, unset })
        };
        elements.into_iter().map(merged).collect()
    }

    fn latest(&self, element: Element) -> Option<&Draft> {
        self.drafts.iter().rev().find_map(|it| it.get(&element))
    }

    fn draft(&mut self, element: Element) -> Draft {
        let bits = self.nets.all[element.net].bits();
        self.latest(element).cloned().unwrap_or_else(|| Draft {
            value: self.nodes.constant(bits, &[]),
            unset: (0..bits).collect(),
        })
    }

    /// A signal, of which all bits or only those in `span` are needed. One that the kernel has not
    /// set so far has the value on which it settles.
    pub fn read(&self, signal: &Expression, span: Option<Range<usize>>) -> Result<NodeId> {
        let element = self.element(signal)?;
        let Some(draft) = self.latest(element) else {
            return Ok(self.wires[element.net][element.index]);
        };
        ensure!(
            (draft.unset.range(span.unwrap_or(0..usize::MAX)).next()).is_none(),
            "it reads {}, which is not always set by then",
            self.nets.all[element.net].name
        );
        Ok(draft.value)
    }

    /// The places of so many bits from an offset, if that is a constant.
    pub fn span(&self, offset: NodeId, bits: usize) -> Option<Range<usize>> {
        let Operation::Constant(words) = &self.nodes.0[offset].operation else {
            return None;
        };
        let start = *words.first()? as usize;
        Some(start..start.saturating_add(bits))
    }

    fn element(&self, signal: &Expression) -> Result<Element> {
        let &Expression::Signal(net, ref index) = signal else {
            unreachable!("a kernel selects from signals")
        };
        let index = self.integer(index)?;
        self.nets.all[net].check_index(index)?;
        Ok(Element { net, index })
    }

    fn integer(&self, integer: &Integer) -> Result<usize> {
        match integer {
            Integer::Known(value) => Ok(*value),
            Integer::Formula(formula) => self.integer(&Integer::of(formula, &self.counters)?),
        }
    }

    /// A number, a loop's counter or an enum's variant.
    pub fn literal(&self, number: &Expression) -> Result<Literal> {
        let value = match number {
            Expression::Integer(integer) => self.integer(integer)?,
            Expression::Word(word) => match self.variants.get(word.as_str()) {
                Some(&value) => value,
                None => return Literal::read(word),
            },
            _ => unreachable!("{number:?} is no number"),
        };
        Ok(Literal::integer(value as u64))
    }
}
