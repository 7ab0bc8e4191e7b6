//! Proving a bench of `sim/formal` by k-induction: Yosys makes an and-inverter graph, and ABC decides it.
//!
//! A bench's labelled assertions are its claims, and the others are lemmas that make them inductive.
//! Yosys has no hierarchical names, so a bench reaches into a circuit with two attributes on a wire:
//! `probe` reads the signal that it names, and `drive` feeds it. `{CELLS}` in the name stands for
//! every cell's number, with 0 in the wire's lowest bits.

use std::fs;

use crate::tools::Scratch;

const BENCHES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/sim/formal");
const SHARED_MODULES: [&str; 4] = ["rules.v", "path.v", "holds.v", "spaced.v"];
const PATIENCE_SECONDS: u32 = 900;

/// A bench and the circuit that it is about.
pub struct Proof {
    scratch: Scratch,
    bench: String,
    digits: usize,
    serial: bool,
    /// Yosys commands for the design before it is flattened.
    preparation: String,
}

/// A claim, a signal, a wrong value to tie it to, and the clocks from power-up that break the claim.
pub type Twin<'a> = (&'a str, &'a str, &'a str, usize);

/// The part of a proof that did not go through, with ABC's words.
#[derive(Debug)]
pub enum Gap {
    Base(String),
    Step(String),
}

impl Proof {
    /// `design` is what follows `blinken emit`.
    pub fn new(bench: &str, design: &str) -> Self {
        Self::in_folder(Scratch::with_design(design), bench, design)
    }

    /// A bench that needs no circuit.
    pub fn of_text(bench: &str) -> Self {
        let scratch = Scratch::empty();
        scratch.write("design.v", "");
        scratch.write("text.v", bench);
        Self::in_folder(scratch, "text", "")
    }

    fn in_folder(scratch: Scratch, bench: &str, design: &str) -> Self {
        for entry in fs::read_dir(BENCHES).unwrap() {
            let path = entry.unwrap().path();
            let name = path.file_name().and_then(|name| name.to_str()).unwrap();
            scratch.write(name, &fs::read_to_string(&path).unwrap());
        }
        let size = design.split("--size ").nth(1);
        Self {
            scratch,
            bench: format!("{bench}.v"),
            digits: size.map_or(4, |size| size.parse().unwrap()),
            serial: design.contains("--core serial"),
            preparation: String::new(),
        }
    }

    /// Lets the stack return any word on any clock, which is both stronger and cheaper.
    pub fn with_any_stack(self) -> Self {
        self.with_any(&["c:stack"])
    }

    /// Leaves only a core's control, by letting the block that holds its stack say anything.
    pub fn with_any_data_path(self) -> Self {
        self.with_any(&["c:stack %m %C"])
    }

    /// Lets the one block that each Yosys selection finds say anything.
    pub fn with_any(mut self, blocks: &[&str]) -> Self {
        let cut = |block| format!("select -assert-count 1 {block}; cutpoint {block}; ");
        self.preparation = blocks.iter().map(cut).collect::<String>() + "hierarchy -top bench";
        self
    }

    /// For a bench with several clocks. Each is then an input like any other, and a clock of the
    /// proof is a moment at which any of them may change.
    pub fn with_any_order_of_edges(mut self) -> Self {
        self.preparation += "\nproc -noopt; clk2fflogic";
        self
    }

    #[track_caller]
    pub fn holds(&self, clocks: usize) -> &Self {
        match self.induction(clocks) {
            Ok(()) => self,
            Err(Gap::Base(said)) => panic!("{} fails from power-up: {said}", self.bench),
            Err(Gap::Step(said)) => panic!("{} is not inductive: {said}", self.bench),
        }
    }

    /// Every assertion holds on the first `clocks` clocks, and on any clock if on the `clocks` before.
    pub fn induction(&self, clocks: usize) -> Result<(), Gap> {
        assert!(clocks > 0, "see `holds_without_a_clock`");
        self.compile("");
        self.base(clocks)?;
        // `ind -F n` asks for a failure in the last of n frames, so it assumes n - 1.
        let frames = clocks + 1;
        let step = self.abc(&format!("orpos; ind -F {frames} -T {PATIENCE_SECONDS}"));
        let proven = step.contains("Networks are equivalent");
        proven.then_some(()).ok_or(Gap::Step(step))
    }

    /// The bench has no register, so its first clock is like every other.
    #[track_caller]
    pub fn holds_without_a_clock(&self) -> &Self {
        self.compile("select -assert-none t:$*ff* t:$*latch*");
        self.base(1).unwrap();
        self
    }

    /// Each claim of the bench has a twin here, and fails on it.
    #[track_caller]
    pub fn fails_on(&self, twins: &[Twin]) {
        let covered = twins.iter().map(|(claim, ..)| format!(" c:*{claim} %d"));
        let covered: String = covered.collect();
        for (claim, signal, value, clocks) in twins {
            self.compile(&format!(
                "select -assert-none t:$assert c:$* %d{covered}
                 connect -nomap -set {signal} {value}
                 select -assert-min 1 c:*{claim}
                 chformal -assert -remove c:*{claim} %n"
            ));
            let verdict = self.search(*clocks);
            assert!(
                verdict.contains("was asserted in frame"),
                "{claim}: {verdict}"
            );
        }
    }

    fn base(&self, clocks: usize) -> Result<(), Gap> {
        let base = self.search(clocks);
        let proven = base.contains(&format!("No output asserted in {clocks} frames"))
            && !base.contains("timeout");
        proven.then_some(()).ok_or(Gap::Base(base))
    }

    fn search(&self, clocks: usize) -> String {
        self.abc(&format!("bmc3 -g -F {clocks} -T {PATIENCE_SECONDS}"))
    }

    fn abc(&self, command: &str) -> String {
        let fold = if self.text().contains("assume (") {
            "fold;"
        } else {
            ""
        };
        self.scratch
            .abc(&format!("read bench.aig; {fold} strash; {command}"))
    }

    fn compile(&self, changes: &str) {
        self.scratch.yosys(&format!(
            "read_verilog -defer design.v
             read_verilog -formal -sv -defer {defines} {bench} {shared}
             hierarchy -top bench
             {preparation}
             proc -noopt
             flatten
             memory_collect
             memory_map
             {connections}
             {changes}
             setundef -undriven -anyseq
             opt_expr -keepdc
             opt_clean -purge
             check -assert
             techmap
             setundef -anyseq
             aigmap
             write_aiger -zinit -L bench.aig",
            defines = self.defines(),
            bench = self.bench,
            shared = SHARED_MODULES.join(" "),
            preparation = self.preparation,
            connections = self.connections(),
        ));
    }

    fn defines(&self) -> String {
        let serial = if self.serial { " -DSERIAL" } else { "" };
        format!(
            "-DDIGITS={} -DSEGMENTS={}{serial}",
            self.digits,
            self.count("SEGMENTS")
        )
    }

    /// The bench as Yosys sees it, with its includes and conditions resolved.
    fn text(&self) -> String {
        let arguments = format!("-E -o flat.v {} {}", self.defines(), self.bench);
        self.scratch.tool("iverilog", &arguments);
        self.scratch.read("flat.v")
    }

    fn connections(&self) -> String {
        let connection = |line: &str| {
            let (kind, rest) = line.trim().strip_prefix("(* ")?.split_once(" = \"")?;
            let (pattern, declaration) = rest.split_once('"')?;
            let wire = declaration.strip_suffix(';')?.rsplit(' ').next()?;
            let signals = self.expand(pattern);
            let (sink, source) = if kind == "probe" {
                (wire, &*signals)
            } else {
                (&*signals, wire)
            };
            Some(format!("connect -nomap -nounset -set {sink} {source}\n"))
        };
        self.text().lines().filter_map(connection).collect()
    }

    fn expand(&self, pattern: &str) -> String {
        let [before, range, after] = pattern.split(['{', '}']).collect::<Vec<_>>()[..] else {
            return pattern.to_owned();
        };
        let names = (0..self.count(range))
            .rev()
            .map(|index| format!("{before}{index}{after}"));
        names.collect::<Vec<_>>().join(",")
    }

    fn count(&self, range: &str) -> usize {
        let (digits, box_rows) = (self.digits, self.digits.isqrt());
        match range {
            "CELLS" => digits * digits,
            "SEGMENTS" => digits * (box_rows + digits / box_rows),
            "ENTRIES" => digits * digits + 1,
            "PLANES" => (digits * digits + 1) * digits,
            "RING_ENTRIES" => 6 * digits * digits + 1,
            "TICKETS" => 64,
            "TWO" => 2,
            "BYTES" => 256,
            "STAGES" => 5,
            _ => panic!("{} has an unknown range, {range}", self.bench),
        }
    }
}
