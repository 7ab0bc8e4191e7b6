//! Hand-written Verilog passes through untouched.

use rust_hdl_core::prelude::*;
use rust_hdl_widgets::prelude::*;
use rust_hdl_widgets::registered_edge_tristate::RegisteredEdgeTristate;

use crate::equivalence::assert_equivalent;
use crate::{module_names, simulated};

#[derive(LogicInterface, Default)]
struct Lanes {
    a: Signal<In, Bits<4>>,
    b: Signal<In, Bits<4>>,
}

/// A block whose Verilog is given.
#[derive(LogicBlock, Default)]
struct Written {
    clock: Signal<In, Clock>,
    lanes: Lanes,
    late: Signal<Out, Bits<4>>,
    _code: Verilog,
}

impl Written {
    fn new(code: Verilog) -> Self {
        Self {
            _code: code,
            ..Self::default()
        }
    }
}

impl Logic for Written {
    fn update(&mut self) {}

    fn connect(&mut self) {
        self.late.connect();
    }

    fn hdl(&self) -> Verilog {
        self._code.clone()
    }
}

#[derive(LogicBlock, Default)]
struct Pair {
    clock: Signal<In, Clock>,
    word: Signal<In, Bits<4>>,
    late: [Signal<Out, Bits<4>>; 2],
    parts: [Written; 2],
}

impl Pair {
    fn new(codes: [Verilog; 2]) -> Self {
        Self {
            parts: codes.map(Written::new),
            ..Self::default()
        }
    }
}

impl Logic for Pair {
    #[hdl_gen]
    fn update(&mut self) {
        for i in 0..2 {
            self.parts[i].clock.next = self.clock.val();
            self.parts[i].lanes.a.next = self.word.val();
            self.parts[i].lanes.b.next = self.word.val() >> 1;
            self.late[i].next = self.parts[i].late.val();
        }
    }
}

/// Blocking assignments that make two registers, an implicit net, a `$` and odd spacing.
const CUSTOM: &str = "reg [3:0] held$1 = 0;\ninitial late = 0;
\tassign implicit = lanes$b[0];   \n\n\n// 32'h1 stays
always @(posedge clock) begin
    late = held$1;
    held$1 = lanes$a;
    if (implicit) begin
        held$1 = 32'h1;
    end
end";

const CORE: &str = "module vendor_delay(input clock, input [3:0] d, output reg [3:0] q = 0);
  always @(posedge clock) q <= d;\nendmodule";

fn wrapper(cores: &str) -> Verilog {
    Verilog::Wrapper(Wrapper {
        code: "vendor_delay   delay$0 (clock, lanes$a ^ lanes$b, late);".to_owned(),
        cores: cores.to_owned(),
    })
}

#[test]
fn custom_and_wrapped_text_is_kept_byte_for_byte() {
    let custom = || Verilog::Custom(CUSTOM.to_owned());
    assert!(assert_equivalent(Written::new(custom())).contains(CUSTOM));

    let verilog = blinken::to_verilog(&mut Pair::new([custom(), wrapper(CORE)]), "pair").unwrap();
    for text in [
        CUSTOM,
        CORE,
        "vendor_delay   delay$0 (clock, lanes$a ^ lanes$b, late);",
    ] {
        assert!(verilog.contains(text), "{text}");
    }
    let bench = r#"module bench;
        reg clock = 0;
        wire [3:0] custom, wrapped;
        pair pair (clock, 4'd12, custom, wrapped);
        initial repeat (2) begin
            #1 clock = 1;
            #1 clock = 0;
            $write("%0d %0d, ", custom, wrapped);
        end
    endmodule"#;
    assert_eq!(simulated(&verilog, bench), "0 10, 12 10, ");
}

#[test]
fn two_different_blocks_of_one_name_get_a_module_each() {
    let codes = ["a", "b"].map(|lane| Verilog::Custom(format!("always @(*) late = lanes${lane};")));
    let verilog = assert_equivalent(Pair::new(codes));
    assert_eq!(
        module_names(&verilog),
        ["ours", "ours_parts_2", "ours_parts"]
    );
}

#[test]
fn a_core_that_two_blocks_bring_is_written_once() {
    let verilog = blinken::to_verilog(&mut Pair::new([CORE; 2].map(wrapper)), "pair").unwrap();
    assert_eq!(
        module_names(&verilog),
        ["pair", "pair_parts", "vendor_delay"]
    );
}

#[test]
fn a_black_box_keeps_its_name_and_no_module_takes_it() {
    let black_box = Verilog::Blackbox(BlackBox {
        name: "pair_parts".to_owned(),
        code: "module pair_parts(input clock, input [3:0] lanes$a, lanes$b, output [3:0] late);
            assign late = lanes$a + lanes$b;\nendmodule"
            .to_owned(),
    });
    let mut pair = Pair::new([
        Verilog::Custom("always @(*) late = lanes$b;".to_owned()),
        black_box,
    ]);
    let verilog = blinken::to_verilog(&mut pair, "pair").unwrap();
    assert_eq!(
        module_names(&verilog),
        ["pair", "pair_parts_2", "pair_parts"]
    );
    let bench = r#"module bench;
        reg [3:0] word;
        wire [3:0] half, sum;
        pair pair (1'b0, word, half, sum);
        initial begin #1 word = 6; #1 $write("%0d %0d", half, sum); end
    endmodule"#;
    assert_eq!(simulated(&verilog, bench), "3 9");

    let refusal = blinken::to_verilog(&mut pair, "pair_parts").unwrap_err();
    assert!(refusal.to_string().contains("hand-written"), "{refusal}");
}

#[derive(LogicBlock, Default)]
struct Pad {
    pin: Signal<InOut, Bits<4>>,
    drive: Signal<In, Bit>,
    word: Signal<In, Bits<4>>,
    seen: Signal<Out, Bits<4>>,
    buffer: TristateBuffer<Bits<4>>,
}

impl Logic for Pad {
    #[hdl_gen]
    fn update(&mut self) {
        Signal::<InOut, Bits<4>>::link(&mut self.pin, &mut self.buffer.bus);
        self.buffer.write_enable.next = self.drive.val();
        self.buffer.write_data.next = self.word.val();
        self.seen.next = self.buffer.read_data.val();
    }
}

#[test]
fn a_two_way_port_works_both_ways() {
    let verilog = blinken::to_verilog(&mut Pad::default(), "pad").unwrap();
    let bench = r#"module bench;
        reg drive = 0;
        wire [3:0] pin = drive ? 4'bz : 4'd5;
        wire [3:0] seen;
        pad pad (pin, drive, 4'd9, seen);
        initial repeat (2) begin
            #1 drive = !drive;
            #1 $write("%0d %0d, ", pin, seen);
        end
    endmodule"#;
    assert_eq!(simulated(&verilog, bench), "9 9, 5 5, ");
}

#[test]
fn a_wrapper_keeps_its_registers_and_drops_the_blocks_that_only_simulate_it() {
    let verilog = blinken::to_verilog(&mut RegisteredEdgeTristate::<4>::default(), "pad").unwrap();
    assert_eq!(module_names(&verilog), ["pad", "pad_inner"]);
    let bench = r#"module bench;
        reg clock = 0;
        wire [3:0] pin, seen;
        pad pad (pin, 1'b1, 4'd9, seen, clock);
        initial repeat (2) begin
            #1 clock = 1;
            #1 clock = 0;
            $write("%h %h, ", pin, seen);
        end
    endmodule"#;
    assert_eq!(simulated(&verilog, bench), "9 x, 9 9, ");
}
