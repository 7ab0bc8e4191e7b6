//! Injects faults into the emitted circuits with Yosys's `mutate`, and counts those that `verify` catches.
//!
//! All of a circuit's faults go into one Verilog file, each behind its own value of `fault`, which the
//! simulation reads from a file. So Verilator compiles once.

use crate::common::{assorted, generated};
use crate::tools::Scratch;

const FAULT_BITS: usize = 10;
const SECONDS_FOR_EQUIVALENCE: u32 = 3;

/// A fault may cross two bits of one vector, and Verilator takes that for a loop, which triples its
/// C++. So vectors are split by their drivers. A port cannot be split, and stands behind this. Each
/// register is made a port, so that it keeps its name and its bits for lock step.
const PORT_BUFFER: &str = "module port_buffer #(parameter WIDTH = 1) (
    input [WIDTH-1:0] a, output [WIDTH-1:0] y);
  assign y = a;
endmodule
";

struct Mutants {
    scratch: Scratch,
    top: String,
    /// Yosys's command for each fault, numbered from 1.
    faults: Vec<String>,
}

impl Mutants {
    fn of(design: &str, count: usize) -> Self {
        let scratch = Scratch::with_design(design);
        let top = format!("{}_core", design.split(' ').next().unwrap());
        scratch.yosys(&format!(
            "read_verilog design.v
             hierarchy -top {top}
             proc
             expose w:*_q
             opt -nodffe -nosdff
             wreduce
             opt_clean
             mutate -list {count} -seed 1 -ctrl fault {FAULT_BITS} 1 -o faults.ys * *_ram %d *_ram_* %d
             script faults.ys
             write_rtlil mutants.il
             delete -input {top}/fault
             iopadmap -outpad port_buffer a:y -widthparam WIDTH
             splitnets -driver
             write_verilog -noattr mutants.v"
        ));
        let declaration = format!("  wire [{}:0] fault;\n", FAULT_BITS - 1);
        let chooser = format!(
            "{declaration}  reg [{}:0] chosen [0:0];\n  initial $readmemh(\"fault.hex\", chosen);\n  assign fault = chosen[0];\n",
            FAULT_BITS - 1
        );
        let verilog = scratch.read("mutants.v");
        let (before, from_top) = verilog.split_at(verilog.find(&format!("module {top}(")).unwrap());
        scratch.write(
            "mutants.v",
            &(before.to_owned() + &from_top.replacen(&declaration, &chooser, 1) + PORT_BUFFER),
        );
        let faults = scratch
            .read("faults.ys")
            .lines()
            .map(str::to_owned)
            .collect();
        Self {
            scratch,
            top,
            faults,
        }
    }

    /// Fault 0 is the sound circuit.
    fn is_caught(&self, fault: usize, checks: &[String]) -> bool {
        self.scratch.write("fault.hex", &format!("{fault:x}\n"));
        checks.iter().any(|check| {
            let output = self
                .scratch
                .blinken(&format!("{check} --verilog mutants.v --on verilator,model"));
            let said = output.stdout + &output.stderr;
            assert!(said.contains("in lock step: model, verilator"), "{said}");
            !said.contains(", 0 mismatches")
        })
    }

    /// Whether ABC proves that no input ever makes the fault show, on a port or on the way to the stack.
    /// That is the memory itself, since its module has address bits that lead nowhere.
    fn is_harmless(&self, fault: usize) -> bool {
        if !self.scratch.has("0.aig") {
            self.scratch.yosys(&format!(
                "read_rtlil mutants.il
                 flatten
                 delete -output w:*_q
                 hierarchy -top {}
                 memory_collect
                 expose -evert t:$mem_v2
                 opt_clean -purge
                 techmap
                 setundef -zero -undriven
                 aigmap
                 write_aiger -zinit -symbols mutants.aig",
                self.top
            ));
            self.write_graph(0);
        }
        self.write_graph(fault);
        let verdict = self.scratch.abc(&format!(
            "miter -n 0.aig {fault}.aig; lcorr; pdr -T {SECONDS_FOR_EQUIVALENCE}"
        ));
        verdict.contains("Property proved")
    }

    fn write_graph(&self, fault: usize) {
        let choice: String = (0..FAULT_BITS)
            .map(|bit| format!("cof fault[{bit}] {}; ", fault >> bit & 1))
            .collect();
        self.scratch.abc(&format!(
            "read mutants.aig; logic; {choice} strash; write {fault}.aig"
        ));
    }

    /// Prints the survivors and the score, and insists on 95%.
    ///
    /// A harmless fault would sit through every check, so those are set aside after the first.
    fn judge(&self, design: &str, checks: &[String]) {
        assert!(!self.is_caught(0, checks));
        let all = self.faults.len();
        let (first, others) = checks.split_at(1);
        let (caught_first, subtle): (Vec<_>, Vec<_>) =
            (1..=all).partition(|&fault| self.is_caught(fault, first));
        let (harmless, mut survivors): (Vec<usize>, Vec<_>) =
            subtle.iter().partition(|&&fault| self.is_harmless(fault));
        survivors.retain(|&fault| !self.is_caught(fault, others));
        assert!(
            !caught_first[..3].iter().any(|&it| self.is_harmless(it)),
            "the equivalence check passes anything"
        );
        for fault in &survivors {
            println!("survivor: {}", self.faults[fault - 1]);
        }
        let harmful = all - harmless.len();
        let caught = harmful - survivors.len();
        let share = 100.0 * caught as f64 / harmful as f64;
        println!(
            "{design}: {all} faults, {} proven harmless, {caught} of the other {harmful} caught ({share:.1}%)",
            harmless.len()
        );
        assert!(share >= 95.0);
    }
}

/// A solved grid with one wrong candidate, for each cell and digit. Removing it is all that a round does.
fn single_eliminations() -> String {
    let solved = |cell: usize| (cell / 9 % 3 * 3 + cell / 27 + cell) % 9;
    let puzzle = |extra: usize| {
        let shift = usize::from(solved(extra / 9) == extra % 9);
        let mark = move |place: usize| {
            if place == extra || (solved(place / 9) + shift) % 9 == place % 9 {
                char::from(b'1' + (place % 9) as u8)
            } else {
                '.'
            }
        };
        (0..729).map(mark).chain(['\n'])
    };
    (0..729).flat_map(puzzle).collect()
}

fn judge_sudoku(core: &str) {
    let design = format!("sudoku --core {core}");
    let mutants = Mutants::of(&design, 300);
    let scratch = &mutants.scratch;
    scratch.write("few.txt", &assorted("--count 3 --seed 1"));
    scratch.write("many.txt", &assorted("--count 100 --seed 1"));
    scratch.write("empty.txt", &".".repeat(81));
    scratch.write("single.txt", &single_eliminations());
    let more = generated("--count 600 --seed 2");
    let sparse: Vec<_> = more.lines().take(60).collect();
    scratch.write("more.txt", &more);
    scratch.write(
        "sparse.txt",
        &sparse.join("\n").replace(['1', '2', '3', '4'], "."),
    );
    let checks = [
        "few.txt",
        "few.txt --max-cycles 20",
        "few.txt --limit 281474976710655 --max-cycles 1000",
        "few.txt --max-cycles 140737488355327",
        "empty.txt --limit 1000",
        "sparse.txt --limit 20",
        "many.txt --limit 10",
        "single.txt",
        "more.txt",
    ];
    mutants.judge(
        &design,
        &checks.map(|flags| format!("sudoku verify {flags} --core {core}")),
    );
}

#[test]
fn verify_catches_most_of_a_few_faults() {
    let mutants = Mutants::of("spring", 10);
    let scratch = &mutants.scratch;
    scratch.write("script.txt", include_str!("../../examples/script.txt"));
    scratch.write("hulls.txt", include_str!("../../examples/hulls.txt"));
    let check = ["spring verify script.txt hulls.txt".to_owned()];
    assert!(!mutants.is_caught(0, &check) && mutants.is_harmless(0));
    let caught: Vec<_> = (1..=10)
        .filter(|&fault| mutants.is_caught(fault, &check))
        .collect();
    assert!(caught.len() > 5, "{caught:?}");
    assert!(!mutants.is_harmless(caught[0]));
}

#[test]
#[ignore = "slow: make faults"]
fn verify_catches_faults_in_the_parallel_core() {
    judge_sudoku("parallel");
}

#[test]
#[ignore = "slow: make faults"]
fn verify_catches_faults_in_the_serial_core() {
    judge_sudoku("serial");
}

#[test]
#[ignore = "slow: make faults"]
fn verify_catches_faults_in_the_ring_core() {
    judge_sudoku("ring");
}

#[test]
#[ignore = "slow: make faults"]
fn verify_catches_faults_in_the_robot() {
    let mutants = Mutants::of("spring", 300);
    let mut random = fastrand::Rng::with_seed(1);
    let mut hull = |_| {
        (0..40)
            .map(|_| if random.u8(..5) == 0 { '.' } else { '#' })
            .chain(['\n'])
            .collect::<String>()
    };
    let hulls: String = (0..100).map(&mut hull).collect();
    mutants.scratch.write("hulls.txt", &hulls);
    mutants.scratch.write("long.txt", &"#".repeat(70_000));
    let mut check = |seed| {
        let mut instruction = |_| {
            let mut one_of =
                |words: &'static str| random.choice(words.split(' ').collect::<Vec<_>>()).unwrap();
            format!(
                "{} {} {}\n",
                one_of("AND OR NOT"),
                one_of("A B C D E F G H I T J"),
                one_of("T J")
            )
        };
        mutants.scratch.write(
            &format!("{seed}.txt"),
            &(0..15).map(&mut instruction).collect::<String>(),
        );
        format!("spring verify {seed}.txt hulls.txt --seed {seed}")
    };
    let mut checks: Vec<_> = (1..=30).map(&mut check).collect();
    checks.push("spring verify 1.txt long.txt".to_owned());
    mutants.judge("spring", &checks);
}
