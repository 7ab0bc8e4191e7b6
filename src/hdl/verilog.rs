//! From a circuit to one Verilog file.
//!
//! rust-hdl writes a module for every instance and joins names with `$`. Here equal modules are
//! merged and given short names, and `$` becomes `_`.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;

use anyhow::{Result, anyhow, ensure};
use rust_hdl_core::prelude::*;

use super::drafts::with_drafts;
use super::tidy::{identifiers, tidy};
use super::unroll::Unrolling;

/// The lint classes that rust-hdl's style of Verilog trips, each with the reason that it is harmless.
const WAIVED_LINTS: [(&str, &str); 5] = [
    (
        "WIDTH",
        "rust-hdl writes every literal 32 bits wide; Rust has checked the real widths",
    ),
    (
        "UNUSED",
        "a block keeps all its ports and enum values, also where its parent needs only some",
    ),
    (
        "UNOPTFLAT",
        "one always block may feed a child and read it back; no signal depends on itself",
    ),
    ("DECLFILENAME", "one file holds all modules"),
    (
        "VARHIDDEN",
        "an instance may share its name with a port inside it",
    ),
];

/// The circuit as module `top`, followed by the modules that it uses, whose names begin with `top`.
pub fn to_verilog(circuit: &mut dyn Block, top: &str) -> Result<String> {
    circuit.connect_all();
    check_all(circuit).map_err(|fault| anyhow!("{top} is miswired: {fault:?}"))?;
    let mut defines = ModuleDefines::default();
    circuit.accept("top", &mut Unrolling(&mut defines));
    let text = defines.defines();
    let (mut instances, primitives) = split_modules(&text);

    // Children first, since two parents are equal only once their children have common names.
    instances.sort_by_key(|(path, _)| std::cmp::Reverse(path.matches('$').count()));
    let mut library = Library {
        top,
        ..Library::default()
    };
    for (path, body) in instances {
        library.add(path, body)?;
    }

    let mut file = String::new();
    for (lint, reason) in WAIVED_LINTS {
        writeln!(file, "/* verilator lint_off {lint} */ // {reason}")?;
    }
    for module in library.modules.iter().rev() {
        write!(file, "\n{module}")?;
    }
    writeln!(file, "{}", primitives.trim_end())?;
    for (lint, _) in WAIVED_LINTS {
        writeln!(file, "/* verilator lint_on {lint} */")?;
    }
    Ok(file)
}

/// Each module's instance path and the text after it, and what follows the last module.
fn split_modules(mut text: &str) -> (Vec<(&str, &str)>, &str) {
    let mut modules = Vec::new();
    while let Some((module, rest)) = text.split_once("endmodule // top") {
        let module = &module[module.find("module top").unwrap_or(0) + "module ".len()..];
        modules.push(module.split_at(module.find('(').unwrap_or(0)));
        text = rest.split_once('\n').map_or("", |(_, rest)| rest);
    }
    (modules, text)
}

#[derive(Default)]
struct Library<'a> {
    top: &'a str,
    name_by_path: HashMap<&'a str, String>,
    name_by_body: HashMap<String, String>,
    modules: Vec<String>,
}

impl<'a> Library<'a> {
    fn add(&mut self, path: &'a str, body: &str) -> Result<()> {
        let body = self.with_children_named(body);
        let name = match self.name_by_body.get(&body) {
            Some(name) => name.clone(),
            None => {
                let name = self.fresh_name(path, &body);
                self.modules.push(format!(
                    "module {name} {}endmodule\n",
                    without_dollars(&with_drafts(&tidy(&body)))?
                ));
                self.name_by_body.insert(body, name.clone());
                name
            }
        };
        self.name_by_path.insert(path, name);
        Ok(())
    }

    fn with_children_named(&self, body: &str) -> String {
        let rename = |line: &str| {
            let (path, instance) = line.trim_start().split_once(' ')?;
            Some(format!("    {} {instance}", self.name_by_path.get(path)?))
        };
        body.lines()
            .map(|line| rename(line).unwrap_or_else(|| line.to_owned()) + "\n")
            .collect()
    }

    /// A module is named after its first instance. Registers are too many for that to help.
    fn fresh_name(&self, path: &str, body: &str) -> String {
        if path == "top" {
            return self.top.to_owned();
        }
        let field = path.rsplit('$').find(|part| part.parse::<usize>().is_err());
        let kind = if body.starts_with("(d,q,clock)") {
            Some("register")
        } else {
            field
        };
        let stem = format!("{}_{}", self.top, kind.unwrap_or_default());
        let taken = |name: &String| self.name_by_body.values().any(|used| used == name);
        let numbered = (2..).map(|number| format!("{stem}_{number}"));
        std::iter::once(stem.clone())
            .chain(numbered)
            .find(|name| !taken(name))
            .unwrap_or_default()
    }
}

fn without_dollars(body: &str) -> Result<String> {
    // The port that a connection names is the child's, and cannot clash with a signal here.
    let own_names = |line| identifiers(line).skip(usize::from(line.trim_start().starts_with('.')));
    let names: HashSet<_> = body.lines().flat_map(own_names).collect();
    let mut renamed = HashSet::new();
    for name in names {
        let plain = name.replace('$', "_");
        ensure!(
            renamed.insert(plain.clone()),
            "two signals would both be named {plain}"
        );
    }
    // A leading `$` marks a system function.
    let mut in_name = false;
    let rename = |symbol: char| {
        let symbol = if symbol == '$' && in_name {
            '_'
        } else {
            symbol
        };
        in_name = symbol.is_ascii_alphanumeric() || symbol == '_';
        symbol
    };
    Ok(body.chars().map(rename).collect())
}
