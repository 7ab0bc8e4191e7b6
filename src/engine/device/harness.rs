//! The wrapper that gives every design the same three ports.

use std::fmt::Write;

use super::Source;
use crate::hdl::Pinout;

/// `source`, then a module `harness` around it with a 64-bit word for each input and value.
pub fn around(source: Source, pinout: &Pinout) -> String {
    let mut connections = vec![format!(".{}(clock)", pinout.clock.name)];
    for (word, wire) in pinout.inputs.iter().enumerate() {
        connections.push(format!(
            ".{}(inputs[{} +: {}])",
            wire.name,
            64 * word,
            wire.bits
        ));
    }
    let mut taps = String::new();
    for (word, wire) in pinout.values().enumerate() {
        let _ = writeln!(
            taps,
            "    assign values[{} +: 64] = dut.{};",
            64 * word,
            wire.name
        );
    }
    format!(
        "{design}\nmodule harness(input clock, input [{inputs}:0] inputs, output [{values}:0] values);\n    \
         {top} dut({connections});\n{taps}endmodule\n",
        design = source.text,
        inputs = 64 * pinout.inputs.len() - 1,
        values = 64 * pinout.values().count() - 1,
        top = source.top,
        connections = connections.join(", "),
    )
}
