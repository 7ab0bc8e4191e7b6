//! A module's registers, which are no modules of their own.

use std::collections::BTreeMap;

use super::logic::Body;
use super::nets::{Element, Nets};
use super::print::Text;
use super::tree::Instance;

/// A `DFF`, by the signals of its parent.
struct Register<'a> {
    d: Element,
    q: Element,
    clock: Element,
    initial: &'a str,
}

impl Body {
    /// Adds the power-up values, and an `always` block for each clock. A list is set as one vector.
    pub fn add_registers(&mut self, children: &[Instance], nets: &Nets) {
        let register = |child| {
            let port = |port| self.signal_at(child, port, nets);
            Some(Register {
                initial: Instance::register(child)?,
                d: port("d"),
                q: port("q"),
                clock: port("clock"),
            })
        };
        let mut registers: Vec<_> = children.iter().filter_map(register).collect();
        registers.sort_by_key(|it| it.q);

        let mut initial = Vec::new();
        let mut clocked: BTreeMap<Element, Text> = BTreeMap::new();
        let alike = |one: &Register, other: &Register| {
            (one.q.net, one.clock, one.initial) == (other.q.net, other.clock, other.initial)
        };
        for list in registers.chunk_by(alike) {
            let joined = |port: fn(&Register) -> Element| {
                nets.joined(&list.iter().map(port).collect::<Vec<_>>())
            };
            let (d, q) = (joined(|it| it.d), joined(|it| it.q));
            initial.push(match (list[0].initial, list.len()) {
                (value, _) if value.ends_with("'h0") => format!("{q} = 0;"),
                (value, 1) => format!("{q} = {value};"),
                (value, count) => format!("{q} = {{{count}{{{value}}}}};"),
            });
            let block = clocked.entry(list[0].clock).or_default();
            block.line(2, &format!("{q} <= {d};"));
            self.variables.insert(list[0].q.net);
        }
        if initial.is_empty() {
            return;
        }

        // In SystemVerilog, a value in the declaration would not wake the blocks that read it.
        let mut text = Text::default();
        text.line(1, "initial begin");
        text.list(2, &initial, "", "");
        text.line(1, "end");
        for (clock, block) in clocked {
            let clock = nets.joined(&[clock]);
            text.line(1, &format!("always @(posedge {clock}) begin"));
            text.0 += &block.0;
            text.line(1, "end");
        }
        self.text.paragraph(&text);
    }
}
