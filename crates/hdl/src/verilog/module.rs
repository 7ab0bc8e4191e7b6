//! One block as a Verilog module.

use std::rc::Rc;

use anyhow::Result;
use rust_hdl_core::prelude::*;

use super::arrays::{Array, arrays};
use super::logic::Body;
use super::names::{Scope, escaped};
use super::nets::{Element, Naming, Net, Nets, Role};
use super::print::{Text, WIDEST_LINE};
use super::tree::Instance;

/// A module's text but for the names of modules, which are chosen once all are known.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Module {
    /// From the ports to the last declaration.
    head: Text,
    /// Each child's module, by its number, and what follows that module's name.
    instances: Vec<(usize, Text)>,
    tail: Text,
}

/// How a block's parts are named in its module.
pub struct Layout {
    /// The module's number.
    pub module: usize,
    /// Each port, with rust-hdl's names for its elements.
    pub ports: Vec<(String, Vec<String>)>,
    /// For each of the block's signals.
    pub signals: Vec<String>,
    pub children: Vec<Child>,
    /// It can be repeated as an array of instances.
    pub repeats: bool,
}

pub enum Child {
    /// With the instance's name.
    Module(String, Rc<Layout>),
    /// The parent's names for its signals.
    Register(Vec<String>),
}

impl Module {
    /// `children` are the layouts of the block's children, of which a register has none. `number`
    /// gives the module its number.
    pub fn of(
        block: &Instance,
        children: &[Option<Rc<Layout>>],
        naming: Naming,
        number: impl FnOnce(Self) -> usize,
    ) -> Result<Layout> {
        let mut scope = Scope::default();
        let blocks = &block.children[..children.len()];
        let nets = Nets::of(block, blocks, naming, &mut scope);
        let mut module = Self::default();

        let with_layouts = blocks.iter().zip(children);
        let modules = with_layouts.filter_map(|(block, layout)| Some((block, layout.as_ref()?)));
        let modules: Vec<_> = modules.collect();
        let names: Vec<_> = modules.iter().map(|it| it.0.name.as_str()).collect();
        let alike = |array: &Array| {
            let first = modules[array.members[0]].1;
            let all_same = array.members.iter().all(|&it| {
                modules[it].1.module == first.module && modules[it].1.ports == first.ports
            });
            naming != Naming::Foreign && first.repeats && all_same
        };
        let named = |array: Array| match naming {
            Naming::Foreign => (escaped(&array.stem()), array.members),
            _ => (scope.claim(&array.stem()), array.members),
        };
        let rows: Vec<_> = arrays(&names, alike).into_iter().map(named).collect();

        let mut body = match &block.code {
            Verilog::Combinatorial(code) => Body::of_kernel(code, &nets, &mut scope)?,
            Verilog::Custom(code) => Body::of_custom(code, block, &nets),
            Verilog::Wrapper(wrapper) => Body::of_foreign(&wrapper.code),
            Verilog::Blackbox(_) | Verilog::Empty => Body::default(),
        };
        body.add_registers(blocks, &nets);
        module.declare(&nets, &body, matches!(block.code, Verilog::Wrapper(_)));

        let mut placed = vec![String::new(); modules.len()];
        for (name, members) in rows {
            for (index, &member) in members.iter().enumerate() {
                placed[member] = if members.len() == 1 {
                    name.clone()
                } else {
                    format!("{name}[{index}]")
                };
            }
            let child = modules[members[0]].1;
            let members: Vec<_> = members.iter().map(|&it| modules[it].0).collect();
            module
                .instances
                .push((child.module, instance(&name, &members, child, &nets, &body)));
        }
        let mut placed = placed.into_iter();
        let child = |(block, layout): (&Instance, &Option<Rc<Layout>>)| match layout {
            Some(layout) => Child::Module(placed.next().unwrap_or_default(), layout.clone()),
            None => {
                let signals = block
                    .ports()
                    .map(|it| body.signal_at(block, &it.name, &nets));
                Child::Register(signals.map(|it| nets.joined(&[it])).collect())
            }
        };
        let children = blocks.iter().zip(children).map(child).collect();
        module.tail = body.text;

        let ports = nets.all.iter().filter(|net| net.is_port());
        let elements = |net: &Net| net.fields.iter().map(|it| it.name.clone()).collect();
        Ok(Layout {
            module: number(module),
            ports: ports.map(|net| (net.name.clone(), elements(net))).collect(),
            signals: block
                .signals
                .iter()
                .map(|it| nets.joined(&[nets.by_name[&it.name]]))
                .collect(),
            children,
            repeats: !matches!(block.code, Verilog::Blackbox(_))
                && block.ports().all(|it| it.kind != AtomKind::InOutParameter),
        })
    }

    /// A wrapper's own text declares all but its ports and constants.
    fn declare(&mut self, nets: &Nets, body: &Body, is_wrapper: bool) {
        let mut ports = Vec::new();
        let mut inner = Text::default();
        for (number, net) in nets.all.iter().enumerate() {
            let kind = if body.variables.contains(&number) {
                "reg"
            } else {
                "wire"
            };
            let declaration = format!("{kind} {}{}", net.range(), net.name);
            match net.role {
                Role::Input => ports.push(format!("    input {declaration}")),
                Role::Output => ports.push(format!("    output {declaration}")),
                Role::InOut => ports.push(format!("    inout {declaration}")),
                Role::Constant => {
                    let values = net.fields.iter().rev().filter_map(|it| it.value.as_deref());
                    let mut value = values.collect::<Vec<_>>().join(", ");
                    if net.is_vector() {
                        value = format!("{{{value}}}");
                    }
                    inner.line(
                        1,
                        &format!("localparam {}{} = {value};", net.range(), net.name),
                    );
                }
                _ if is_wrapper
                    || body.shortcuts.contains_key(&Element {
                        net: number,
                        index: 0,
                    }) => {}
                _ => {
                    // The two sides of a register share a line.
                    let input = declaration.strip_suffix("_q");
                    if input.is_some_and(|it| inner.0.ends_with(&format!(" {it}_d;\n"))) {
                        inner.0.truncate(inner.0.len() - ";\n".len());
                        inner.0 += &format!(", {};\n", net.name);
                    } else {
                        inner.line(1, &format!("{declaration};"));
                    }
                }
            }
        }
        self.head = Text(format!(
            "(\n{}\n);\n{}{}",
            ports.join(",\n"),
            inner.0,
            body.declarations.0
        ));
    }

    /// `names` has every module's name, by its number.
    pub fn text(&self, name: &str, names: &[String]) -> String {
        let mut instances = Text::default();
        for (module, rest) in &self.instances {
            instances.0 += &format!("    {} {}", names[*module], rest.0);
        }
        let mut body = Text::default();
        body.paragraph(&instances);
        body.0 += &self.tail.0;
        // The empty line that opens the body parts it from declarations, if there are any.
        let without_gap = body
            .0
            .strip_prefix('\n')
            .filter(|_| self.head.0.ends_with("\n);\n"));
        format!(
            "module {name} {}{}endmodule\n",
            self.head.0,
            without_gap.unwrap_or(&body.0)
        )
    }
}

/// One child, or an array of equal ones. Verilog deals a wide signal out among an array's instances,
/// and gives a narrow one to each.
fn instance(name: &str, members: &[&Instance], child: &Layout, nets: &Nets, body: &Body) -> Text {
    let connection = |(port, fields): &(String, Vec<String>)| {
        let of_member = |member: &&Instance| -> Vec<Element> {
            let signal = |field: &String| body.signal_at(member, field, nets);
            fields.iter().map(signal).collect()
        };
        let mut each: Vec<_> = members.iter().map(of_member).collect();
        if each.iter().all(|it| *it == each[0]) {
            each.truncate(1);
        }
        format!(".{port}({})", nets.joined(&each.concat()))
    };
    let connections: Vec<_> = child.ports.iter().map(connection).collect();
    let head = match members.len() {
        1 => name.to_owned(),
        count => format!("{name} [{}:0]", count - 1),
    };
    const ROOM_FOR_THE_MODULE: usize = 28;
    let line = format!("{head} ({});\n", connections.join(", "));
    if line.len() + ROOM_FOR_THE_MODULE <= WIDEST_LINE {
        return Text(line);
    }
    let mut text = Text(format!("{head} (\n"));
    text.list(2, &connections, ",", ");");
    text
}
