//! The ports, wires and constants of one module. An array of signals is one vector, with its first
//! element in the lowest bits.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use rust_hdl_core::prelude::*;

use super::arrays::{Array, arrays};
use super::names::{Scope, escaped};
use super::tree::{Field, Instance};

/// A few local signals are a kernel's scratch space, and simulate fastest apart.
const FEWEST_LOCALS_IN_A_VECTOR: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Input,
    Output,
    InOut,
    Local,
    Constant,
    /// Goes to a flip-flop's data input, which sees no glitch.
    ToRegister,
    ToChild,
    FromChild,
}

/// How much of a module's naming is free.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    Inner,
    /// Users connect to each element of an array port by a name of its own.
    Top,
    /// Hand-written Verilog uses rust-hdl's names.
    Foreign,
}

pub struct Net {
    pub name: String,
    pub role: Role,
    /// Its elements, under rust-hdl's names.
    pub fields: Vec<Field>,
    pub lengths: Vec<usize>,
}

/// A net's number, and the place of one signal in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Element {
    pub net: usize,
    pub index: usize,
}

pub struct Nets {
    pub all: Vec<Net>,
    /// The block's own signals, and then each child's ports.
    pub in_order: Vec<Element>,
    pub by_name: HashMap<String, Element>,
    /// The vectors, by [`Array::pattern`].
    pub by_pattern: HashMap<String, usize>,
}

impl Nets {
    /// The block's own signals, and one for each port of each of `children`.
    pub fn of(block: &Instance, children: &[Instance], naming: Naming, scope: &mut Scope) -> Self {
        let own = block.signals.iter().map(|it| (it.clone(), own_role(it)));
        let stubs = children.iter().flat_map(|child| {
            let is_register = child.register().is_some();
            child.ports().map(move |port| {
                let role = match port.kind {
                    AtomKind::InputParameter if is_register && port.name == "d" => Role::ToRegister,
                    AtomKind::InputParameter => Role::ToChild,
                    _ => Role::FromChild,
                };
                let name = format!("{}${}", child.name, port.name);
                (
                    Field {
                        name,
                        ..port.clone()
                    },
                    role,
                )
            })
        });
        let fields: Vec<_> = own.chain(stubs).collect();
        let joins = |array: &Array| {
            let (first, role) = &fields[array.members[0]];
            // A part of a vector has no sign, and a two-way port takes no part of one.
            let fits = !first.signed
                && first.kind != AtomKind::InOutParameter
                && array
                    .members
                    .iter()
                    .all(|&it| fields[it].0.bits == first.bits);
            fits && match (naming, role) {
                (Naming::Foreign, _) | (Naming::Top, Role::Input | Role::Output) => false,
                (_, Role::Local) => array.members.len() >= FEWEST_LOCALS_IN_A_VECTOR,
                _ => true,
            }
        };
        let names: Vec<_> = fields.iter().map(|(it, _)| it.name.as_str()).collect();
        let mut nets = Self {
            all: Vec::new(),
            in_order: vec![Element { net: 0, index: 0 }; names.len()],
            by_name: HashMap::new(),
            by_pattern: HashMap::new(),
        };
        for (net, array) in arrays(&names, joins).into_iter().enumerate() {
            for (index, &member) in array.members.iter().enumerate() {
                nets.in_order[member] = Element { net, index };
                nets.by_name
                    .insert(names[member].to_owned(), Element { net, index });
            }
            nets.all.push(Net {
                name: array.stem(),
                role: fields[array.members[0]].1,
                fields: array
                    .members
                    .iter()
                    .map(|&it| fields[it].0.clone())
                    .collect(),
                lengths: array.lengths,
            });
            nets.by_pattern.insert(array.pattern, net);
        }
        let (ports, others): (Vec<_>, _) = nets.all.iter_mut().partition(|net| net.is_port());
        for net in ports.into_iter().chain(others) {
            net.name = match naming {
                Naming::Foreign => {
                    scope.reserve(&net.name);
                    escaped(&net.name)
                }
                Naming::Top if net.is_port() => scope.claim_port(&net.name),
                _ => scope.claim(&net.name),
            };
        }
        nets
    }

    /// The width of the enum that has this variant, such as `Phase$Load`.
    pub fn enum_bits(&self, variant: &str) -> usize {
        let kind = variant.split('$').next();
        let labels = self.all.iter().flat_map(|net| &net.fields[0].labels);
        let values = labels.filter(|it| it.0.split('$').next() == kind);
        values.map(|it| clog2(it.1 + 1)).fold(1, usize::max)
    }

    /// The elements side by side, the first in the lowest bits.
    pub fn joined(&self, elements: &[Element]) -> String {
        self.span(elements).unwrap_or_else(|| {
            let parts = elements.iter().rev().filter_map(|&it| self.span(&[it]));
            format!("{{{}}}", parts.collect::<Vec<_>>().join(", "))
        })
    }

    /// As [`Self::joined`], if the elements are neighbours in one net or all the same.
    pub fn span(&self, elements: &[Element]) -> Option<String> {
        let (first, count) = (*elements.first()?, elements.len());
        let net = &self.all[first.net];
        let neighbours = (first.index..).map(|index| Element { index, ..first });
        if elements.iter().copied().eq(neighbours.take(count)) {
            Some(match count == net.fields.len() {
                true => net.name.clone(),
                false => net.part(&net.name, &first.index.to_string(), count),
            })
        } else if elements.iter().all(|&it| it == first) {
            Some(format!("{{{count}{{{}}}}}", self.span(&[first])?))
        } else {
            None
        }
    }
}

impl Net {
    pub fn is_port(&self) -> bool {
        matches!(self.role, Role::Input | Role::Output | Role::InOut)
    }

    /// It is for this module's logic to set.
    pub fn is_driven_here(&self) -> bool {
        matches!(
            self.role,
            Role::Output | Role::Local | Role::ToRegister | Role::ToChild
        )
    }

    pub fn check_assignment(&self) -> Result<()> {
        let name = &self.name;
        ensure!(
            self.is_driven_here(),
            "it assigns to {name}, which is not its to drive"
        );
        Ok(())
    }

    pub fn check_index(&self, index: usize) -> Result<()> {
        let name = &self.name;
        ensure!(index < self.fields.len(), "{name} has no element {index}");
        Ok(())
    }

    pub fn is_vector(&self) -> bool {
        self.fields.len() > 1
    }

    /// The width of one element.
    pub fn bits(&self) -> usize {
        self.fields[0].bits
    }

    /// The lowest bit of the element at `index`.
    pub fn start(&self, index: &str) -> String {
        match self.bits() {
            1 => index.to_owned(),
            bits if index.contains(['+', '-', '/', '%']) => format!("{bits}*({index})"),
            bits => format!("{bits}*{index}"),
        }
    }

    /// `count` elements from `index` on, in this net or its like called `name`.
    pub fn part(&self, name: &str, index: &str, count: usize) -> String {
        match count * self.bits() {
            1 => format!("{name}[{index}]"),
            bits => format!("{name}[{} +: {bits}]", self.start(index)),
        }
    }

    /// What stands between `wire` or `reg` and the name.
    pub fn range(&self) -> String {
        let sign = if self.fields[0].signed { "signed " } else { "" };
        match (self.fields.len(), self.bits()) {
            (1, 1) => sign.to_owned(),
            (1, bits) | (bits, 1) => format!("{sign}[{}:0] ", bits - 1),
            (count, bits) => format!("[{bits}*{count}-1:0] "),
        }
    }
}

fn own_role(field: &Field) -> Role {
    match field.kind {
        AtomKind::InputParameter => Role::Input,
        AtomKind::OutputParameter | AtomKind::OutputPassthrough => Role::Output,
        AtomKind::InOutParameter => Role::InOut,
        AtomKind::Constant => Role::Constant,
        _ => Role::Local,
    }
}
