//! Imports point one way, and the library needs none of the command line's crates.

mod imports;
mod paths;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::process::Command;

use imports::{Import, imports};

/// Every other module under `src` is a design's.
const SHARED: [&str; 9] = [
    "cli", "command", "design", "fpga", "hdl", "host", "parts", "simulate", "view",
];

fn sources(folder: &Path, prefix: &str) -> Vec<(String, String)> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = format!("{prefix}{}", path.file_name().unwrap().display());
        if path.is_dir() {
            files.extend(sources(&path, &format!("{name}/")));
        } else if name.ends_with(".rs") {
            files.push((name, fs::read_to_string(path).unwrap()));
        }
    }
    files
}

fn of_the_crate() -> Vec<Import> {
    imports(&sources(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        "",
    ))
}

fn of_sketch(files: &[(&str, &str)]) -> Vec<Import> {
    let owned = |&(name, text): &(&str, &str)| (name.to_owned(), text.to_owned());
    imports(&files.iter().map(owned).collect::<Vec<_>>())
}

/// The imports between siblings, be they files or folders, that lie on a cycle. A folder's `mod.rs`
/// stands for the folder, so it and its files may use each other.
fn cycles(imports: &[Import]) -> Vec<String> {
    let mut edges = BTreeMap::new();
    for Import { user, used, .. } in imports.iter().filter(|import| !import.in_test) {
        if let Some(fork) = user.iter().zip(used).position(|(one, other)| one != other) {
            let example = format!("{} uses {}", user.join("::"), used.join("::"));
            edges
                .entry((&user[..=fork], &used[..=fork]))
                .or_insert(example);
        }
    }
    let reaches = |start, goal| {
        let (mut seen, mut open) = (BTreeSet::new(), vec![start]);
        while let Some(here) = open.pop() {
            let next = edges
                .keys()
                .filter(|&&(from, to)| from == here && seen.insert(to));
            open.extend(next.map(|&(_, to)| to));
        }
        seen.contains(goal)
    };
    let looping = edges.iter().filter(|&(&(from, to), _)| reaches(to, from));
    looping.map(|(_, example)| example.clone()).collect()
}

/// Only `lib.rs` and a design's own folder may use a design.
fn trespasses(imports: &[Import]) -> Vec<String> {
    let trespasses = |Import { user, used, .. }: &&Import| match (user.first(), used.first()) {
        (Some(user), Some(used)) => {
            user != used && user != "internals" && !SHARED.contains(&&**used)
        }
        _ => false,
    };
    let describe =
        |import: &Import| format!("{} uses {}", import.user.join("::"), import.used.join("::"));
    imports.iter().filter(trespasses).map(describe).collect()
}

#[test]
fn no_import_lies_on_a_cycle() {
    assert_eq!(cycles(&of_the_crate()), [""; 0]);
}

#[test]
fn shared_machinery_knows_no_design_and_no_design_another() {
    assert_eq!(trespasses(&of_the_crate()), [""; 0]);
}

#[test]
fn a_cycle_is_found_through_re_exports_branches_and_bare_paths() {
    let mut files = vec![
        (
            "a/mod.rs",
            "mod x; mod y; mod z; pub use {x::X, y::Y as Why};",
        ),
        ("a/x.rs", "use crate::{a::{Why}, b};"),
        ("a/y.rs", "fn f() { super::z::g(); }"),
        (
            "a/z.rs",
            "/// [`super::X`]\nfn g() { \"super::X\"; } mod tests { use crate::a::X; }",
        ),
        ("b.rs", ""),
    ];
    assert_eq!(cycles(&of_sketch(&files)), [""; 0]);
    files[3].1 = "use super::X;";
    assert_eq!(
        cycles(&of_sketch(&files)),
        ["a::x uses a::y", "a::y uses a::z", "a::z uses a::x"]
    );
}

#[test]
fn a_cycle_between_folders_is_found_though_no_two_files_have_one() {
    let files = [
        ("a/x.rs", "use crate::b::x::X;"),
        ("a/y.rs", ""),
        ("b/x.rs", ""),
        ("b/y.rs", "use crate::a::y::Y;"),
    ];
    assert_eq!(
        cycles(&of_sketch(&files)),
        ["a::x uses b::x", "b::y uses a::y"]
    );
}

#[test]
fn a_use_of_a_design_is_found_even_in_a_test_or_through_the_root() {
    let files = [
        ("lib.rs", "pub use sudoku::Geometry;"),
        ("sudoku.rs", "use crate::fpga::Board;"),
        ("fpga.rs", "mod tests { use crate::Geometry; }"),
    ];
    assert_eq!(trespasses(&of_sketch(&files)), ["fpga::tests uses sudoku"]);
}

/// `make lint` compiles the library so.
#[test]
fn without_default_features_only_the_circuits_crates_remain() {
    let flags = "tree --locked --no-default-features --edges normal --depth 1 --prefix none";
    let mut cargo = Command::new(env!("CARGO"));
    let output = cargo
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .args(flags.split(' '))
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    let tree = String::from_utf8(output.stdout).unwrap();
    let crates: Vec<_> = tree
        .lines()
        .filter_map(|line| line.split(' ').next())
        .collect();
    assert_eq!(
        crates,
        [
            "blinken",
            "anyhow",
            "evalexpr",
            "rust-hdl-core",
            "rust-hdl-widgets"
        ]
    );
}
