//! All the modules of a circuit, each once, and their names.

use std::collections::HashMap;
use std::rc::Rc;

use anyhow::{Context, Result};
use rust_hdl_core::prelude::*;

use super::module::{Layout, Module};
use super::names::{Scope, snake_case, words};
use super::nets::Naming;
use super::print::Text;
use super::tree::Instance;
use crate::Description;

#[derive(Default)]
pub struct Library {
    /// Children come before their parents.
    entries: Vec<Entry>,
    by_text: HashMap<(Kind, Module), usize>,
    /// Spares the work on a block that is like an earlier one in all that the emitter reads.
    by_source: HashMap<String, Rc<Layout>>,
    /// The modules that wrappers and black boxes bring along.
    cores: Vec<String>,
}

struct Entry {
    kind: Kind,
    module: Module,
    /// The fields that lead to its first instance, without indices.
    path: Vec<String>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Kind {
    Described(Description),
    Undescribed,
    Foreign,
    BlackBox { name: String },
}

impl Library {
    /// The library, and the layout of the top.
    pub fn of(top: &Instance) -> Result<(Self, Rc<Layout>)> {
        let mut library = Self::default();
        let layout = library.add(top, &[])?;
        Ok((library, layout))
    }

    fn add(&mut self, block: &Instance, path: &[String]) -> Result<Rc<Layout>> {
        let core = match &block.code {
            Verilog::Wrapper(wrapper) => Some(&wrapper.cores),
            Verilog::Blackbox(black_box) => Some(&black_box.code),
            _ => None,
        };
        self.cores
            .extend(core.filter(|it| !self.cores.contains(it)).cloned());
        let mut children = Vec::new();
        // The children of a wrapper or a black box only serve its simulation.
        for child in block.children.iter().filter(|_| core.is_none()) {
            if child.register().is_some() {
                children.push(None);
                continue;
            }
            let field = child.name.split('$').next().unwrap_or_default();
            let field = field.trim_start_matches('_').to_owned();
            children.push(Some(self.add(child, &[path, &[field]].concat())?));
        }

        let naming = match path {
            _ if block.is_foreign() => Naming::Foreign,
            [] => Naming::Top,
            _ => Naming::Inner,
        };
        let parts = block.children.iter().zip(&children).map(|(child, layout)| {
            let register = child.register().map(|value| (value, &child.signals));
            (&child.name, layout.as_ref().map(Rc::as_ptr), register)
        });
        let parts: Vec<_> = parts.collect();
        let source = format!(
            "{:?}",
            (
                naming,
                &block.description,
                &block.code,
                &block.signals,
                parts
            )
        );
        if let Some(layout) = self.by_source.get(&source) {
            return Ok(layout.clone());
        }
        let kind = match (&block.code, &block.description) {
            (Verilog::Blackbox(black_box), _) => Kind::BlackBox {
                name: black_box.name.clone(),
            },
            _ if block.is_foreign() => Kind::Foreign,
            (_, Some(description)) => Kind::Described(description.clone()),
            _ => Kind::Undescribed,
        };
        let number = |module: Module| {
            *self
                .by_text
                .entry((kind.clone(), module.clone()))
                .or_insert_with(|| {
                    self.entries.push(Entry {
                        kind,
                        module,
                        path: path.to_vec(),
                    });
                    self.entries.len() - 1
                })
        };
        let layout = Module::of(block, &children, naming, number).with_context(|| match path {
            [] => "the top block has no Verilog".to_owned(),
            _ => format!("the block {} has no Verilog", path.join(".")),
        })?;
        Ok(self
            .by_source
            .entry(source)
            .or_insert(Rc::new(layout))
            .clone())
    }

    /// Whether a wrapper or a black box brings a module of this name along.
    pub fn brings(&self, name: &str) -> bool {
        let words: Vec<_> = self.cores.iter().flat_map(|core| words(core)).collect();
        let is_named =
            |entry: &Entry| matches!(&entry.kind, Kind::BlackBox { name: own } if own == name);
        words.windows(2).any(|pair| pair == ["module", name]) || self.entries.iter().any(is_named)
    }

    /// The modules that the emitter has written, the top first, and those with foreign text.
    pub fn texts(&self, top: &str) -> (String, String) {
        let names = self.names(top);
        let (mut own, mut foreign) = (Text::default(), Text::default());
        for (entry, name) in self.entries.iter().zip(&names).rev() {
            let block = match entry.path[..] {
                [] => "The top block".to_owned(),
                _ => format!("The block {}", entry.path.join(".")),
            };
            let (file, comment) = match &entry.kind {
                Kind::Described(it) => (&mut own, format!("{}: {}", it.type_name, it.summary)),
                Kind::Undescribed => (&mut own, format!("{block}.")),
                Kind::Foreign => (&mut foreign, format!("{block}, with its own Verilog.")),
                Kind::BlackBox { .. } => continue,
            };
            file.0.push('\n');
            file.comment(0, &comment);
            file.0 += &entry.module.text(name, &names);
        }
        for core in self.cores.iter().filter(|core| !core.is_empty()) {
            foreign.0 += &format!("\n{core}\n");
        }
        (own.0, foreign.0)
    }

    /// A module is named after its type. Where one type gives several, each adds the field that first
    /// holds it. A block that does not tell its type has only the field.
    fn names(&self, top: &str) -> Vec<String> {
        let mut scope = Scope::default();
        scope.reserve(top);
        self.cores
            .iter()
            .flat_map(|core| words(core))
            .for_each(|word| scope.reserve(word));
        for entry in &self.entries {
            if let Kind::BlackBox { name } = &entry.kind {
                scope.reserve(name);
            }
        }
        let name = |entry: &Entry| {
            let Some(field) = entry.path.last() else {
                return top.to_owned();
            };
            let stem = match &entry.kind {
                Kind::BlackBox { name } => return name.clone(),
                Kind::Described(it) => match self
                    .entries
                    .iter()
                    .filter(|other| other.kind == entry.kind)
                    .count()
                {
                    1 => snake_case(&it.type_name),
                    _ => format!("{}_{field}", snake_case(&it.type_name)),
                },
                Kind::Undescribed | Kind::Foreign => field.clone(),
            };
            scope.claim(&format!("{top}_{stem}"))
        };
        self.entries.iter().map(name).collect()
    }
}
