//! The logic of a module that has a kernel: its assignments, `generate` loops and `always` block.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::Result;
use rust_hdl_core::ast::VerilogStatement;

use super::dataflow::Dataflow;
use super::kernel::Kernel;
use super::names::Scope;
use super::nets::{Element, Nets, Role};
use super::print::{Functions, Printer, Text, loop_head};
use super::runs::runs;
use super::syntax::{Expression, Integer, Statement};
use super::tree::Instance;
use super::widths::Widths;

/// Icarus resolves a vector with many drivers anew for each of its readers, on each change of a part.
/// Gathering the parts in a wire that has one reader makes a 9x9 core ten times as fast there.
const FEWEST_PARTS_TO_GATHER: usize = 16;

/// What a module has beside its ports, nets and children.
#[derive(Default)]
pub struct Body {
    /// The nets that are a `reg`.
    pub variables: BTreeSet<usize>,
    /// Children's ports that connect straight to another signal, and so need no net.
    pub shortcuts: BTreeMap<Element, Element>,
    pub declarations: Text,
    pub text: Text,
    pub(super) functions: Functions,
}

impl Body {
    pub fn of_kernel(code: &[VerilogStatement], nets: &Nets, scope: &mut Scope) -> Result<Self> {
        let kernel = Kernel::read(code, nets, scope)?;
        let flow = Dataflow::of(&kernel.statements, nets)?;
        let mut body = Self {
            variables: flow.procedural.clone(),
            ..Self::default()
        };
        let mut variants: Vec<_> = kernel.variants.iter().collect();
        variants.sort_by_key(|((name, value), _)| (name.split('$').next(), value));
        let mut widths = Widths {
            nets,
            variants: HashMap::new(),
        };
        for ((variant, value), name) in variants {
            let bits = nets.enum_bits(variant);
            widths.variants.insert(name.clone(), bits);
            let declaration = format!("localparam [{}:0] {name} = {value};", bits - 1);
            body.declarations.line(1, &declaration);
        }
        body.assignments(&flow, &widths, scope);
        body.joints(&kernel.joints, nets);
        body.procedure(&flow, &widths, scope);
        body.declarations.paragraph(&body.functions.text());
        Ok(body)
    }

    /// The signal of this module that is at a child's port.
    pub fn signal_at(&self, child: &Instance, port: &str, nets: &Nets) -> Element {
        let stub = nets.by_name[&format!("{}${port}", child.name)];
        *self.shortcuts.get(&stub).unwrap_or(&stub)
    }

    fn assignments(&mut self, flow: &Dataflow, widths: &Widths, scope: &mut Scope) {
        let nets = widths.nets;
        let counter = scope.claim("n");
        let mut single = Text::default();
        let mut loops: BTreeMap<(usize, usize), Text> = BTreeMap::new();
        let values: Vec<_> = flow.values.clone().into_iter().collect();
        for values in values.chunk_by(|one, other| one.0.net == other.0.net) {
            let number = values[0].0.net;
            let net = &nets.all[number];
            let copied = values.iter().filter_map(|(_, value)| value.element());
            let copied: Vec<_> = copied
                .filter(|it| nets.all[it.net].bits() == net.bits())
                .collect();
            if let Some(source) = nets
                .span(&copied)
                .filter(|_| copied.len() == net.fields.len())
            {
                if matches!(net.role, Role::ToChild | Role::ToRegister)
                    && !flow.read.contains(&number)
                {
                    self.shortcuts
                        .extend(values.iter().map(|it| it.0).zip(copied));
                } else {
                    single.line(1, &format!("assign {} = {source};", net.name));
                }
                continue;
            }
            let mut drafts = BTreeMap::new();
            if net.fields.len() >= FEWEST_PARTS_TO_GATHER {
                let parts = scope.claim(&format!("{}_parts", net.name));
                self.declarations
                    .line(1, &format!("wire {}{parts};", net.range()));
                single.line(1, &format!("assign {} = {parts};", net.name));
                drafts.insert(number, parts);
            }
            let printer = Printer {
                nets,
                drafts: &drafts,
                functions: &self.functions,
            };
            for run in runs(values, &counter) {
                let (text, depth, index) = match run.range.len() {
                    1 => (&mut single, 1, Integer::Known(run.range.start)),
                    _ => (
                        loops.entry((run.range.start, run.range.end)).or_default(),
                        3,
                        Integer::Formula(counter.clone()),
                    ),
                };
                let value = widths.assigned(&run.value, net.bits());
                let assignment = printer.assignment(&Expression::Signal(number, index), &value);
                text.line(depth, &format!("assign {assignment}"));
            }
        }
        self.text.paragraph(&single);
        if loops.is_empty() {
            return;
        }
        let mut generate = Text::default();
        generate.line(1, &format!("genvar {counter};"));
        generate.line(1, "generate");
        for ((start, end), assignments) in loops {
            let label = scope.claim(&format!("each_{start}_to_{}", end - 1));
            generate.line(
                2,
                &format!("{} begin : {label}", loop_head(&counter, &(start..end))),
            );
            generate.0 += &assignments.0;
            generate.line(2, "end");
        }
        generate.line(1, "endgenerate");
        self.text.paragraph(&generate);
    }

    /// Two-way ports share a wire, and that is the module's own port if they include one.
    fn joints(&mut self, joints: &[[Element; 2]], nets: &Nets) {
        for joint in joints {
            let mut ends = joint.map(|end| *self.shortcuts.get(&end).unwrap_or(&end));
            ends.sort_by_key(|end| !nets.all[end.net].is_port());
            let [kept, dropped] = ends;
            if nets.all[dropped.net].is_port() {
                let [kept, dropped] = ends.map(|end| nets.joined(&[end]));
                self.text.line(1, &format!("assign {kept} = {dropped};"));
            } else if kept != dropped {
                self.shortcuts
                    .values_mut()
                    .filter(|it| **it == dropped)
                    .for_each(|it| *it = kept);
                self.shortcuts.insert(dropped, kept);
            }
        }
    }

    /// A kernel often sets a default and then overrides it. In an event-driven simulator each such
    /// assignment wakes the blocks that read the signal, and two blocks that read each other then wake
    /// each other for ever. So what others see is worked out in a draft, and set once.
    fn procedure(&mut self, flow: &Dataflow, widths: &Widths, scope: &mut Scope) {
        let nets = widths.nets;
        if flow.procedure.is_empty() {
            return;
        }
        let assigned = flow.values.iter().filter(|it| {
            nets.all[it.0.net].role != Role::ToRegister || flow.read.contains(&it.0.net)
        });
        let seen: BTreeSet<_> = assigned
            .flat_map(|it| it.1.elements())
            .map(|it| it.net)
            .collect();
        let mut drafts = BTreeMap::new();
        let mut publish = Text::default();
        for &number in &flow.glitching {
            let net = &nets.all[number];
            if matches!(net.role, Role::Output | Role::ToChild) || seen.contains(&number) {
                let draft = scope.claim(&format!("{}_draft", net.name.trim_matches(['\\', ' '])));
                self.declarations
                    .line(1, &format!("reg {}{draft};", net.range()));
                publish.line(2, &format!("{} = {draft};", net.name));
                drafts.insert(number, draft);
            }
        }

        let mut block = Text::default();
        block.line(1, "always @(*) begin");
        let mut counters = BTreeMap::new();
        find_counters(&flow.procedure, false, &mut counters);
        for (counter, is_guarded) in counters {
            self.declarations.line(1, &format!("integer {counter};"));
            if is_guarded {
                // A counter that some run leaves unset would be a latch.
                block.line(2, &format!("{counter} = 0;"));
            }
        }
        // Verilator takes a vector that only a long loop sets for a latch.
        for number in &flow.filled {
            let name = drafts.get(number).unwrap_or(&nets.all[*number].name);
            block.line(2, &format!("{name} = 0;"));
        }
        Printer {
            nets,
            drafts: &drafts,
            functions: &self.functions,
        }
        .block(&widths.block(&flow.procedure), 2, &mut block);
        block.0 += &publish.0;
        block.line(1, "end");
        self.text.paragraph(&block);
    }
}

/// Each loop counter, and whether one of its loops stands under a test.
fn find_counters<'a>(
    block: &'a [Statement],
    is_guarded: bool,
    found: &mut BTreeMap<&'a str, bool>,
) {
    for statement in block {
        match statement {
            Statement::If(_, then, otherwise) => {
                find_counters(then, true, found);
                find_counters(otherwise, true, found);
            }
            Statement::Case(_, arms) => arms
                .iter()
                .for_each(|arm| find_counters(&arm.1, true, found)),
            Statement::For(counter, _, body) => {
                *found.entry(counter).or_default() |= is_guarded;
                find_counters(body, is_guarded, found);
            }
            Statement::Assign(..) | Statement::Comment(_) => {}
        }
    }
}
