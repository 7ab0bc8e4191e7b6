//! The body of a module whose Verilog is written by hand.

use std::collections::BTreeSet;

use super::logic::Body;
use super::names::words;
use super::nets::Nets;
use super::print::Text;
use super::tree::Instance;

/// The signals of a list side by side, as hand-written Verilog must name them for rust-hdl. In a block
/// that uses `describe!`, the emitter puts the vector in its place.
pub fn all_of(list: &str, length: usize) -> String {
    concatenation((0..length).map(|index| format!("{list}${index}")))
}

fn concatenation(names: impl DoubleEndedIterator<Item = String>) -> String {
    format!("{{{}}}", names.rev().collect::<Vec<_>>().join(", "))
}

impl Body {
    /// `Verilog::Custom`, where all that the module drives is a `reg`.
    pub fn of_custom(code: &str, block: &Instance, nets: &Nets) -> Self {
        let mut body = if block.is_foreign() {
            Self::of_foreign(code)
        } else {
            Self::of_own(&nets.all.iter().fold(code.to_owned(), |code, net| {
                code.replace(
                    &concatenation(net.fields.iter().map(|it| it.name.clone())),
                    &net.name,
                )
            }))
        };
        body.variables = (0..nets.all.len())
            .filter(|&net| nets.all[net].is_driven_here())
            .collect();

        let inner = block.children.iter().flat_map(|child| &child.signals);
        let variants: BTreeSet<_> = block
            .signals
            .iter()
            .chain(inner)
            .flat_map(|it| &it.labels)
            .collect();
        for (name, value) in variants {
            if words(code).any(|word| word == name) {
                body.declarations
                    .line(1, &format!("localparam {name} = {value};"));
            }
        }
        body
    }

    /// Not a byte of it changes.
    pub fn of_foreign(code: &str) -> Self {
        Self {
            text: Text(format!("\n{code}\n")),
            ..Self::default()
        }
    }

    fn of_own(code: &str) -> Self {
        let lines = code.lines().map(|line| format!("    {line}\n"));
        Self {
            text: Text(format!("\n{}", lines.collect::<String>())),
            ..Self::default()
        }
    }
}
