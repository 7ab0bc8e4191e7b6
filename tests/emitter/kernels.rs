//! What a kernel can say, and how that comes out.

use rust_hdl_core::prelude::*;
use rust_hdl_widgets::prelude::*;

use crate::equivalence::assert_equivalent;
use crate::{module_names, run, simulated};

fn several<T: Default>(count: usize) -> Vec<T> {
    (0..count).map(|_| T::default()).collect()
}

/// A row of counters that shift, clear and saturate.
#[derive(LogicBlock, Default)]
struct Row {
    clock: Signal<In, Clock>,
    shift: Signal<In, Bit>,
    steps: Vec<Signal<In, Bits<3>>>,
    counts: Vec<Signal<Out, Bits<3>>>,
    any_full: Signal<Out, Bit>,
    counters: Vec<DFF<Bits<3>>>,
}

impl Logic for Row {
    #[hdl_gen]
    fn update(&mut self) {
        self.any_full.next = false;
        for i in 0..self.counters.len() {
            self.counters[i].clock.next = self.clock.val();
            self.counts[i].next = self.counters[i].q.val();
            self.counters[i].d.next = self.counters[i].q.val() + self.steps[i].val();
            if self.counters[i].q.val().all() {
                self.counters[i].d.next = self.counters[i].d.val() >> 1;
                self.any_full.next = true;
            }
        }
        if self.shift.val() {
            self.counters[0].d.next = 0.into();
            for i in 1..self.counters.len() {
                self.counters[i].d.next = self.counters[i - 1].q.val();
            }
        }
    }
}

/// Keeps the lists of a [`Row`] off the top module, which has a port for each element.
#[derive(LogicBlock, Default)]
struct Rows {
    clock: Signal<In, Clock>,
    shift: Signal<In, Bit>,
    step: Signal<In, Bits<3>>,
    counts: Vec<Signal<Out, Bits<3>>>,
    any_full: Signal<Out, Bit>,
    row: Row,
}

impl Rows {
    fn new(length: usize) -> Self {
        Self {
            counts: several(length),
            row: Row {
                steps: several(length),
                counts: several(length),
                counters: several(length),
                ..Row::default()
            },
            ..Self::default()
        }
    }
}

impl Logic for Rows {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, row);
        self.row.shift.next = self.shift.val();
        self.any_full.next = self.row.any_full.val();
        for i in 0..self.counts.len() {
            self.row.steps[i].next = self.step.val() ^ self.row.counts[i].val();
            self.counts[i].next = self.row.counts[i].val();
        }
    }
}

#[test]
fn lists_of_any_length_keep_their_meaning() {
    for length in [1, 2, 5, 16] {
        assert_equivalent(Rows::new(length));
    }
}

#[test]
fn a_list_is_one_vector_and_a_longer_one_takes_no_more_lines() {
    let row = |length| {
        let verilog = blinken::to_verilog(&mut Rows::new(length), "rows").unwrap();
        assert_eq!(module_names(&verilog), ["rows", "rows_row"]);
        verilog.split_once("module rows_row").unwrap().1.to_owned()
    };
    assert_eq!(row(20).lines().count(), row(80).lines().count());
    insta::assert_snapshot!(row(20));
}

#[test]
fn a_list_longer_than_verilators_loops_passes_its_lint() {
    let verilog = blinken::to_verilog(&mut Rows::new(1030), "rows").unwrap();
    let lint = ["verilator", "--lint-only", "-Wall", "rows.v"];
    assert_eq!(run(&[("rows.v", &verilog)], &[&lint]), Ok(String::new()));
}

#[expect(dead_code, reason = "only Yosys drives the port")]
#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
enum Operation {
    Add,
    Negate,
    Pick,
    Replace,
}

#[derive(LogicBlock, Default)]
struct Arithmetic {
    operation: Signal<In, Operation>,
    words: [Signal<In, Bits<8>>; 2],
    place: Signal<In, Bits<2>>,
    number: Signal<In, Signed<8>>,
    word: Signal<Out, Bits<8>>,
    wide: Signal<Out, Bits<40>>,
    widened: Signal<Out, Signed<12>>,
    factors: [Signal<In, Signed<16>>; 2],
    product: Signal<Out, Signed<32>>,
    is_less: Signal<Out, Bit>,
    before: Signal<Out, Bits<8>>,
    scratch: Signal<Local, Bits<8>>,
    negated: Signal<Local, Signed<8>>,
}

impl Logic for Arithmetic {
    #[hdl_gen]
    fn update(&mut self) {
        self.negated.next = -self.number.val();
        self.is_less.next = self.number.val() < self.negated.val();
        self.widened.next = signed_bit_cast::<12, 8>(self.number.val());
        self.product.next = self.factors[0].val() * self.factors[1].val();
        self.scratch.next = self.words[0].val();
        self.before.next = self.scratch.val();
        self.scratch.next = self.scratch.val() & !self.words[1].val();
        self.wide.next = (bit_cast::<40, 8>(self.scratch.val()) << 32) - 1;
        match self.operation.val() {
            Operation::Add => self.word.next = self.scratch.val() + 200,
            Operation::Negate => self.word.next = unsigned_cast(self.negated.val()),
            Operation::Pick => {
                self.word.next =
                    bit_cast::<8, 4>(self.words[1].val().get_bits::<4>(self.place.val().index()))
            }
            _ => {
                self.word.next = self
                    .scratch
                    .val()
                    .replace_bit(self.place.val().index(), self.is_less.val())
            }
        }
    }
}

#[test]
fn signs_slices_enums_and_the_order_of_statements_keep_their_meaning() {
    assert_equivalent(Arithmetic::default());
}

/// Only `any`, `all` and `odd` are reductions.
#[derive(LogicBlock, Default)]
struct Flags {
    clock: Signal<In, Clock>,
    word: Signal<In, Bits<3>>,
    any: Signal<Out, Bit>,
    all: Signal<Out, Bit>,
    odd: Signal<Out, Bit>,
    even: Signal<Out, Bit>,
    wanted: Signal<Out, Bit>,
    flags: [DFF<Bit>; 3],
}

impl Logic for Flags {
    #[hdl_gen]
    fn update(&mut self) {
        self.any.next = false;
        self.all.next = true;
        self.odd.next = false;
        self.even.next = true;
        self.wanted.next = false;
        for i in 0..3 {
            self.flags[i].clock.next = self.clock.val();
            self.flags[i].d.next = self.word.val().get_bit(i);
            self.any.next = self.any.val() | self.flags[i].q.val();
            self.all.next = self.all.val() & self.flags[i].q.val();
            self.odd.next = self.odd.val() ^ self.flags[i].q.val();
            self.even.next = self.even.val() ^ self.flags[i].q.val();
            if self.word.val().get_bit(i) {
                self.wanted.next = self.wanted.val() | self.flags[i].q.val();
            }
        }
    }
}

#[test]
fn a_loop_that_gathers_flags_is_a_reduction() {
    let verilog = assert_equivalent(Flags::default());
    for line in ["any = |flags_q;", "all = &flags_q;", "odd = ^flags_q;"] {
        assert!(verilog.contains(line), "{line}");
    }
}

#[derive(LogicBlock, Default)]
struct Masked {
    word: Signal<In, Bits<4>>,
    matches: Signal<Out, Bit>,
}

impl Logic for Masked {
    #[hdl_gen]
    fn update(&mut self) {
        self.matches.next = self.word.val() & 3 == 2;
    }
}

/// rust-hdl's own Verilog compares first, and so differs from its simulation.
#[test]
fn a_comparison_binds_as_it_does_in_rust() {
    let verilog = blinken::to_verilog(&mut Masked::default(), "masked").unwrap();
    let bench = r#"module bench;
        wire yes, no;
        masked six (4'd6, yes), seven (4'd7, no);
        initial #1 $write("%b%b", yes, no);
    endmodule"#;
    assert_eq!(simulated(&verilog, bench), "10");
}

/// Sets a default and overrides it.
#[derive(LogicBlock, Default)]
struct Echo {
    start: Signal<In, Bit>,
    heard: Signal<In, Bit>,
    call: Signal<Out, Bit>,
    answered: Signal<Out, Bit>,
}

impl Logic for Echo {
    #[hdl_gen]
    fn update(&mut self) {
        self.call.next = false;
        if self.start.val() {
            self.call.next = true;
        }
        self.answered.next = false;
        if self.heard.val() {
            self.answered.next = true;
        }
    }
}

/// Were `call` low for a moment on each run, the two would wake each other for ever.
#[test]
fn blocks_that_read_each_other_come_to_rest() {
    let verilog = blinken::to_verilog(&mut Echo::default(), "echo").unwrap();
    let bench = r#"module bench;
        reg start = 0;
        wire there, back, one_answered, other_answered;
        echo one (start, back, there, one_answered), other (start, there, back, other_answered);
        integer changes = 0;
        always @(there) begin
            changes = changes + 1;
            if (changes > 100) $finish;
        end
        initial begin
            #1 start = 1;
            #1 $write("%b%b", one_answered, other_answered);
        end
    endmodule"#;
    assert_eq!(simulated(&verilog, bench), "11");
    assert_eq!(verilog.matches(" call = ").count(), 1);
}

const STEP: u64 = 3;

#[derive(LogicBlock, Default)]
struct UsesARustConstant {
    before: Signal<In, Bits<4>>,
    after: Signal<Out, Bits<4>>,
}

impl Logic for UsesARustConstant {
    #[hdl_gen]
    fn update(&mut self) {
        self.after.next = self.before.val() + STEP;
    }
}

#[derive(LogicBlock, Default)]
struct Undriven {
    forgotten: Signal<Out, Bit>,
}

impl Logic for Undriven {
    #[hdl_gen]
    fn update(&mut self) {}
}

#[test]
fn what_has_no_verilog_is_refused_with_its_cause() {
    let refusal =
        |block: &mut dyn Block| format!("{:#}", blinken::to_verilog(block, "top").unwrap_err());
    assert!(refusal(&mut UsesARustConstant::default()).contains("STEP is no signal"));
    assert!(refusal(&mut Undriven::default()).contains("forgotten"));
}
