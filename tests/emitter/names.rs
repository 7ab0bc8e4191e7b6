//! The names of modules and signals, and what a file leaves set for the next.

use blinken::{CoreKind, Geometry, SudokuDesign, SudokuSolver, to_verilog};
use rust_hdl_core::prelude::*;
use rust_hdl_widgets::prelude::*;

use crate::{module_names, run, simulated};

fn solver(core: CoreKind, name: &str) -> String {
    let design = SudokuDesign::new(Geometry::classic(4).unwrap(), core);
    to_verilog(&mut SudokuSolver::<4>::new(&design), name).unwrap()
}

/// Lets two cores find three grids each.
const COUNTER: &str = r#"
    `define COUNT(core) \
        wire core``_done; \
        wire [47:0] core``_count; \
        core core``_core (.clock(clock), .reset(1'b0), .cancel(1'b0), .pause(1'b0), \
            .puzzle_valid(1'b1), .puzzle_mask(4'hf), .puzzle_limit(48'd3), .puzzle_max_cycles(48'd0), \
            .result_valid(core``_done), .result_ready(1'b0), .result_solutions(core``_count), \
            .watch_peek_cell(8'd0));
    module bench;
        reg clock = 0;
        `COUNT(fast)
        `COUNT(tiny)
        initial begin
            repeat (1000) #1 clock = !clock;
            $write("%b%b %0d %0d", fast_done, tiny_done, fast_count, tiny_count);
        end
    endmodule"#;

#[test]
fn two_cores_of_different_names_work_in_one_design() {
    let (fast, tiny) = (
        solver(CoreKind::Parallel, "fast"),
        solver(CoreKind::Serial, "tiny"),
    );
    assert!(module_names(&fast).iter().all(|it| it.starts_with("fast")));
    assert!(module_names(&tiny).iter().all(|it| it.starts_with("tiny")));
    assert_eq!(simulated(&(fast.clone() + &tiny), COUNTER), "11 3 3");

    let twins = fast + &solver(CoreKind::Serial, "fast");
    let said = run(&[("twins.v", &twins)], &[&["iverilog", "twins.v"]]).unwrap_err();
    assert!(said.contains("already"), "{said}");
}

#[test]
fn a_name_that_verilog_does_not_allow_is_refused() {
    for name in [
        "", "9lives", "my core", "my-core", "a;b", "größe", "module", "logic", "$top",
    ] {
        let refusal = to_verilog(&mut DFF::<Bit>::default(), name).unwrap_err();
        assert!(
            refusal.to_string().contains("cannot name a Verilog module"),
            "{name}"
        );
    }
}

#[derive(LogicInterface, Default)]
struct Bus {
    valid: Signal<In, Bit>,
}

/// Its names are keywords, or the same once `_` joins their parts.
#[derive(LogicBlock, Default)]
struct Clashing {
    bus: Bus,
    bus_valid: Signal<In, Bit>,
    event: Signal<In, Bit>,
    release: Signal<Out, Bit>,
    table: Signal<Local, Bit>,
    cell_d: Signal<Local, Bit>,
    clock: Signal<In, Clock>,
    cell: DFF<Bit>,
}

impl Logic for Clashing {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, cell);
        self.table.next = self.bus.valid.val() & !self.bus_valid.val();
        self.cell_d.next = !self.event.val();
        self.cell.d.next = self.table.val() & self.event.val();
        self.release.next = self.cell.q.val() & !self.cell_d.val();
    }
}

#[test]
fn keywords_and_names_that_would_meet_stay_apart() {
    let verilog = to_verilog(&mut Clashing::default(), "clashing").unwrap();
    let bench = r#"module bench;
        reg clock = 0;
        wire result;
        clashing it (.bus_valid(1'b1), .bus_valid_2(1'b0), .\event (1'b1), .\release (result), .clock(clock));
        initial begin #1 $write(result); clock = 1; #1 $write(result); end
    endmodule"#;
    assert_eq!(simulated(&verilog, bench), "01");
}

#[test]
fn implicit_nets_are_an_error_inside_the_file_and_allowed_after_it() {
    let verilog = to_verilog(&mut DFF::<Bit>::default(), "one").unwrap();
    assert!(verilog.starts_with("`timescale 1ns / 1ps\n"));
    let compiles = |text: &str| run(&[("one.v", text)], &[&["iverilog", "one.v"]]).is_ok();
    let implicit = "assign undeclared = 1;\nendmodule\n";
    assert!(compiles(&format!("{verilog}module next;\n{implicit}")));
    assert!(!compiles(&verilog.replace("endmodule\n", implicit)));
}
