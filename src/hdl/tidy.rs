//! Takes the clutter out of one of rust-hdl's modules.
//!
//! rust-hdl drives each input of a child through a `reg` of its own, in the parent's one `always`
//! block. Where that is a plain copy, the port is connected to the source instead. The text
//! shrinks, clocks become plain wires, and simulators see no false loops through the parent.

use std::collections::HashMap;

const STATEMENT_INDENT: &str = "        ";
const WIDEST_LINE: usize = 100;

pub fn is_in_name(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || "_$'".contains(symbol)
}

pub fn identifiers(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|symbol| !is_in_name(symbol));
    words.filter(|word| word.starts_with(|first: char| first.is_ascii_alphabetic()))
}

/// `body` runs from the port list to the end of the module.
pub fn tidy(body: &str) -> String {
    let copies = plain_copies(body);
    let mut lines: Vec<String> = Vec::new();
    for line in body
        .lines()
        .map(str::trim_end)
        .filter(|line| !line.is_empty())
    {
        let declared = line
            .trim_start()
            .strip_prefix("reg ")
            .and_then(|rest| identifiers(rest).next());
        if declared
            .or(assigned(line))
            .is_some_and(|name| copies.contains_key(name))
        {
            continue;
        }
        let connected = connection(line).and_then(|name| Some((name, copies.get(name)?)));
        match connected {
            Some((name, source)) => {
                lines.push(line.replace(&format!("({name})"), &format!("({source})")))
            }
            None if line == "    end"
                && lines
                    .last()
                    .is_some_and(|last| last.ends_with("always @(*) begin")) =>
            {
                lines.truncate(lines.len() - 2);
            }
            None if lines.is_empty() => lines.push(wrapped_port_list(line)),
            None if line.starts_with("    //") => lines.push(format!("\n{line}")),
            None => lines.push(
                line.replace("wire  ", "wire ")
                    .replace("reg  ", "reg ")
                    .replace("localparam  ", "localparam "),
            ),
        }
    }
    lines.join("\n") + "\n"
}

/// Child inputs that are set once, unconditionally, to a signal that is itself set at most once.
fn plain_copies(body: &str) -> HashMap<&str, &str> {
    let mut mentions: HashMap<&str, usize> = HashMap::new();
    identifiers(body).for_each(|name| *mentions.entry(name).or_default() += 1);
    let mut writes: HashMap<&str, usize> = HashMap::new();
    body.lines()
        .filter_map(assigned)
        .for_each(|name| *writes.entry(name).or_default() += 1);
    let ports: std::collections::HashSet<_> = body.lines().filter_map(connection).collect();

    let statements = body
        .lines()
        .filter_map(|line| line.strip_prefix(STATEMENT_INDENT));
    let assignments =
        statements.filter_map(|line| line.trim_end().strip_suffix(';')?.split_once(" = "));
    // Three mentions are the declaration, the connection and this assignment.
    let is_copy = |&(target, source): &(&str, &str)| {
        ports.contains(target)
            && mentions[target] == 3
            && identifiers(source).next() == Some(source)
            && writes.get(source).is_none_or(|&count| count == 1)
    };
    assignments.filter(is_copy).collect()
}

/// The signal, or the signal of the slice, that a blocking assignment sets.
pub fn assigned(line: &str) -> Option<&str> {
    identifiers(line.split_once(" = ")?.0).next()
}

/// The signal in a port connection such as `.clock(child$clock),`.
fn connection(line: &str) -> Option<&str> {
    identifiers(line.trim_start().strip_prefix('.')?).nth(1)
}

fn wrapped_port_list(line: &str) -> String {
    let mut rows = vec![String::from("(")];
    for port in identifiers(line) {
        match rows[1..]
            .last_mut()
            .filter(|row| row.len() + port.len() < WIDEST_LINE)
        {
            Some(row) => *row += &format!(" {port},"),
            None => rows.push(format!("    {port},")),
        }
    }
    rows.join("\n").trim_end_matches(',').to_owned() + "\n);"
}
