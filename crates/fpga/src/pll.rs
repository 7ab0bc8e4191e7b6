//! From a board's oscillator to the design's clock, by the PLL of each family.

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};

use crate::boards::{Board, Family};

/// One setting of a PLL, as the factors that it multiplies and divides by.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Dividers {
    input: u32,
    feedback: u32,
    output: u32,
    /// An ECP5 can divide its VCO a second time, for a rate that the fed-back output cannot have.
    second_output: Option<u32>,
    vco_mhz: f64,
    mhz: f64,
}

/// The way that a board makes a clock.
#[derive(Clone, Copy, Debug)]
pub struct Clocking {
    /// What the PLL can make, which is near to what was asked for.
    pub hz: u32,
    /// `None` if the oscillator itself will do.
    dividers: Option<Dividers>,
    /// How often the chip's own oscillator halves its rate.
    halvings: u32,
}

impl Clocking {
    pub fn new(board: &Board, mhz: f64) -> Result<Self> {
        const TOLERANCE: f64 = 0.05;
        const BEST_VCO_MHZ: f64 = 600.0;
        let divides_to = |&halvings: &u32| mhz * f64::from(1 << halvings) == board.oscillator.mhz;
        let halvings = (0..4)
            .filter(|_| board.oscillator.is_internal)
            .find(divides_to);
        let halvings = halvings.unwrap_or(0);
        let oscillator = board.oscillator.mhz / f64::from(1 << halvings);
        ensure!(
            board.has_pll() || mhz == oscillator,
            "the package {} has no PLL, so the clock of {} is its oscillator's {oscillator} MHz",
            board.package.word,
            board.name
        );
        let distance = |setting: &Dividers| {
            let hertz_off = ((setting.mhz - mhz).abs() * 1e6).round() as u64;
            (
                hertz_off,
                setting.second_output.is_some(),
                setting.input,
                (setting.vco_mhz - BEST_VCO_MHZ).abs() as u64,
            )
        };
        let nearest = settings(board.chip.family, oscillator)
            .into_iter()
            .min_by_key(distance);
        let dividers = nearest.filter(|_| mhz != oscillator);
        let made = dividers.map_or(oscillator, |dividers| dividers.mhz);
        ensure!(
            (made / mhz - 1.0).abs() <= TOLERANCE,
            "{} cannot make a {mhz} MHz clock; its PLL's nearest is {made:.3} MHz, and its oscillator \
             gives {oscillator} MHz",
            board.name
        );
        Ok(Self {
            hz: (made * 1e6).round() as u32,
            dividers,
            halvings,
        })
    }

    pub fn uses_pll(&self) -> bool {
        self.dividers.is_some()
    }

    /// Verilog that drives the wires `clock` and `locked` from `clk`, which is a port unless the
    /// oscillator is the chip's own.
    pub fn verilog(&self, board: &Board) -> String {
        let internal = format!(
            "    wire clk;
    SB_HFOSC #(.CLKHF_DIV(\"0b{:02b}\")) oscillator (.CLKHFPU(1'b1), .CLKHFEN(1'b1), .CLKHF(clk));\n",
            self.halvings
        );
        match board.oscillator.is_internal {
            true => internal + &self.pll(board),
            false => self.pll(board),
        }
    }

    fn pll(&self, board: &Board) -> String {
        let Some(Dividers {
            input,
            feedback,
            output,
            second_output,
            vco_mhz,
            mhz,
        }) = self.dividers
        else {
            return "    assign clock = clk;\n    assign locked = 1'b1;\n".to_owned();
        };
        let oscillator = board.oscillator.mhz;
        match board.chip.family {
            Family::Ice40 => {
                let is_on_pad = board.pins.clock.iter().any(|it| board.is_pll_pad(it));
                let (primitive, pin) = match is_on_pad {
                    true => ("SB_PLL40_PAD", "PACKAGEPIN"),
                    false => ("SB_PLL40_CORE", "REFERENCECLK"),
                };
                let filter = 1 + [17, 26, 44, 66, 101]
                    .iter()
                    .filter(|&&mhz| oscillator >= f64::from(mhz * input))
                    .count();
                format!(
                    "    {primitive} #(
        .FEEDBACK_PATH(\"SIMPLE\"), .DIVR(4'd{}), .DIVF(7'd{}), .DIVQ(3'd{}), .FILTER_RANGE(3'd{filter})
    ) pll (
        .{pin}(clk), .PLLOUTCORE(clock), .LOCK(locked), .RESETB(1'b1), .BYPASS(1'b0)
    );\n",
                    input - 1,
                    feedback - 1,
                    output.ilog2()
                )
            }
            Family::Ecp5 => {
                let (wire, rate, divider, outputs) = match second_output {
                    None => Default::default(),
                    Some(divider) => (
                        "    wire fed_back;\n",
                        format!(" FREQUENCY_PIN_CLKOS=\"{mhz:.4}\","),
                        format!(
                            "\n        .CLKOS_DIV({divider}), .CLKOS_CPHASE({}), .CLKOS_FPHASE(0), \
                             .CLKOS_ENABLE(\"ENABLED\"), .OUTDIVIDER_MUXB(\"DIVB\"),",
                            divider / 2
                        ),
                        Some(".CLKOS(clock), .CLKOP(fed_back), .CLKFB(fed_back)"),
                    ),
                };
                let outputs = outputs.unwrap_or(".CLKOP(clock), .CLKFB(clock)");
                let fed_back = vco_mhz / f64::from(output);
                format!(
                "{wire}    (* FREQUENCY_PIN_CLKI=\"{oscillator}\", FREQUENCY_PIN_CLKOP=\"{fed_back:.4}\",{rate} ICP_CURRENT=\"12\",
       LPF_RESISTOR=\"8\", MFG_ENABLE_FILTEROPAMP=\"1\", MFG_GMCREF_SEL=\"2\" *)
    EHXPLLL #(
        .CLKI_DIV({input}), .CLKFB_DIV({feedback}), .CLKOP_DIV({output}), .CLKOP_CPHASE({}), .CLKOP_FPHASE(0),{divider}
        .CLKOP_ENABLE(\"ENABLED\"), .FEEDBK_PATH(\"CLKOP\"), .OUTDIVIDER_MUXA(\"DIVA\"),
        .PLLRST_ENA(\"DISABLED\"), .INTFB_WAKE(\"DISABLED\"), .STDBY_ENABLE(\"DISABLED\"),
        .DPHASE_SOURCE(\"DISABLED\")
    ) pll (
        .CLKI(clk), {outputs}, .LOCK(locked), .RST(1'b0), .STDBY(1'b0),
        .PHASESEL0(1'b0), .PHASESEL1(1'b0), .PHASEDIR(1'b1), .PHASESTEP(1'b1), .PHASELOADREG(1'b1),
        .PLLWAKESYNC(1'b0), .ENCLKOP(1'b0)
    );\n",
                output / 2
            )
            }
            Family::Gowin { .. } => format!(
                "    rPLL #(
        .FCLKIN(\"{oscillator}\"), .IDIV_SEL({}), .FBDIV_SEL({}), .ODIV_SEL({output})
    ) pll (
        .CLKIN(clk), .CLKOUT(clock), .LOCK(locked), .RESET(1'b0), .RESET_P(1'b0), .CLKFB(1'b0),
        .FBDSEL(6'b0), .IDSEL(6'b0), .ODSEL(6'b0), .PSDA(4'b0), .DUTYDA(4'b0), .FDLY(4'b0)
    );\n",
                input - 1,
                feedback - 1
            ),
        }
    }
}

/// What a family's PLL allows. Rates are in MHz.
struct Limits {
    oscillator: RangeInclusive<f64>,
    slowest_detector: f64,
    vco: RangeInclusive<f64>,
    output: RangeInclusive<f64>,
    most_input: u32,
    most_feedback: u32,
    output_dividers: Vec<u32>,
}

fn limits(family: Family) -> Limits {
    match family {
        // From `icepll`.
        Family::Ice40 => Limits {
            oscillator: 10.0..=133.0,
            slowest_detector: 10.0,
            vco: 533.0..=1066.0,
            output: 16.0..=275.0,
            most_input: 16,
            most_feedback: 128,
            output_dividers: vec![2, 4, 8, 16, 32, 64],
        },
        // From `ecppll`, which however runs the phase detector from 3.125 MHz. There the PLL never
        // reports its lock (antonblanchard/microwatt#337).
        Family::Ecp5 => Limits {
            oscillator: 8.0..=400.0,
            slowest_detector: 10.0,
            vco: 400.0..=800.0,
            output: 10.0..=400.0,
            most_input: 128,
            most_feedback: 80,
            output_dividers: (1..=128).collect(),
        },
        // From `gowin_pll`.
        Family::Gowin { vco_mhz, .. } => Limits {
            oscillator: 3.0..=400.0,
            slowest_detector: 3.0,
            vco: vco_mhz[0].into()..=vco_mhz[1].into(),
            output: 4.0..=600.0,
            most_input: 64,
            most_feedback: 64,
            output_dividers: vec![2, 4, 8, 16, 32, 48, 64, 80, 96, 112, 128],
        },
    }
}

/// Every setting that keeps the phase detector, the VCO and the output in range.
fn settings(family: Family, oscillator: f64) -> Vec<Dividers> {
    let limits = limits(family);
    let (outputs, range) = (&limits.output_dividers, &limits.output);
    let mut settings = Vec::new();
    if !limits.oscillator.contains(&oscillator) {
        return settings;
    }
    for input in 1..=limits
        .most_input
        .min((oscillator / limits.slowest_detector) as u32)
    {
        for feedback in 1..=limits.most_feedback {
            let fed_back = oscillator / f64::from(input) * f64::from(feedback);
            for &output in outputs {
                // An iCE40 feeds its VCO back, and the others their output.
                let (vco_mhz, mhz) = match family {
                    Family::Ice40 => (fed_back, fed_back / f64::from(output)),
                    _ => (fed_back * f64::from(output), fed_back),
                };
                if !limits.vco.contains(&vco_mhz) || !range.contains(&mhz) {
                    continue;
                }
                let first = Dividers {
                    input,
                    feedback,
                    output,
                    second_output: None,
                    vco_mhz,
                    mhz,
                };
                let second = |&divider: &u32| Dividers {
                    second_output: Some(divider),
                    mhz: vco_mhz / f64::from(divider),
                    ..first
                };
                settings.push(first);
                if matches!(family, Family::Ecp5) {
                    settings.extend(
                        outputs
                            .iter()
                            .map(second)
                            .filter(|it| range.contains(&it.mhz)),
                    );
                }
            }
        }
    }
    settings
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boards::BOARDS;

    fn verilog(board: &str, mhz: f64) -> (u32, String) {
        let board = Board::find(board).unwrap();
        let clocking = Clocking::new(&board, mhz).unwrap();
        (clocking.hz, clocking.verilog(&board))
    }

    #[test]
    fn settings_are_those_of_the_vendor_calculators() {
        for (board, mhz, hz, expected) in [
            (
                "icebreaker",
                24.0,
                24_000_000,
                ".DIVR(4'd0), .DIVF(7'd63), .DIVQ(3'd5), .FILTER_RANGE(3'd1)",
            ),
            (
                "hx8k-breakout",
                50.0,
                50_250_000,
                ".DIVR(4'd0), .DIVF(7'd66), .DIVQ(3'd4)",
            ),
            (
                "alchitry-cu",
                50.0,
                50_000_000,
                ".DIVR(4'd0), .DIVF(7'd7), .DIVQ(3'd4), .FILTER_RANGE(3'd5)",
            ),
            (
                "ulx3s-85f",
                100.0,
                100_000_000,
                ".CLKI_DIV(1), .CLKFB_DIV(4), .CLKOP_DIV(6), .CLKOP_CPHASE(3)",
            ),
            (
                "tangnano20k",
                54.0,
                54_000_000,
                ".IDIV_SEL(0), .FBDIV_SEL(1), .ODIV_SEL(16)",
            ),
            ("icebreaker", 12.0, 12_000_000, "assign clock = clk"),
        ] {
            let (made, text) = verilog(board, mhz);
            assert!(
                made == hz && text.contains(expected),
                "{board}: {made} Hz\n{text}"
            );
        }
    }

    #[test]
    fn an_ecp5_makes_other_rates_without_slowing_its_phase_detector() {
        for mhz in [45, 60, 70, 95] {
            let board = Board::find("ulx3s-85f").unwrap();
            let clocking = Clocking::new(&board, mhz.into()).unwrap();
            let it = clocking.dividers.unwrap();
            let vco_mhz = 25 * it.feedback * it.output / it.input;
            assert!(it.input <= 2 && (400..=800).contains(&vco_mhz));
            assert_eq!(vco_mhz, mhz * it.second_output.unwrap());
            assert!(clocking.verilog(&board).contains(".CLKOS(clock)"));
        }
    }

    /// Reads the primitive's parameters back, and works out its rates as the data sheets do.
    #[test]
    fn every_clock_that_a_board_offers_keeps_its_pll_in_range() {
        let mut boards = BOARDS.to_vec();
        boards.dedup_by_key(|board| (board.chip.family, board.oscillator.mhz));
        for (board, mhz) in (boards.iter()).flat_map(|it| (21..=135).map(move |mhz| (it, mhz))) {
            let clocking = Clocking::new(board, mhz.into()).unwrap();
            let (text, from) = (clocking.verilog(board), board.oscillator.mhz);
            if text.contains("assign clock") {
                assert_eq!(f64::from(mhz), from);
                continue;
            }
            let value = |name: &str| -> Option<f64> {
                let (_, rest) = text.split_once(&format!(".{name}("))?;
                rest.split(')').next()?.rsplit('d').next()?.parse().ok()
            };
            let get = |name| value(name).unwrap();
            let (detector, vco, output, least, vco_range) = match board.chip.family {
                Family::Ice40 => {
                    let detector = from / (get("DIVR") + 1.0);
                    let vco = detector * (get("DIVF") + 1.0);
                    (detector, vco, vco / get("DIVQ").exp2(), 10.0, [533, 1066])
                }
                Family::Ecp5 => {
                    let detector = from / get("CLKI_DIV");
                    let vco = detector * get("CLKFB_DIV") * get("CLKOP_DIV");
                    let divider = value("CLKOS_DIV").unwrap_or(get("CLKOP_DIV"));
                    (detector, vco, vco / divider, 10.0, [400, 800])
                }
                Family::Gowin { vco_mhz, .. } => {
                    let detector = from / (get("IDIV_SEL") + 1.0);
                    let output = detector * (get("FBDIV_SEL") + 1.0);
                    (detector, output * get("ODIV_SEL"), output, 3.0, vco_mhz)
                }
            };
            let [slowest, fastest] = vco_range.map(f64::from);
            assert!(detector >= least, "{text}");
            assert!(slowest - 1e-6 <= vco && vco <= fastest + 1e-6, "{text}");
            assert_eq!((output * 1e6).round(), f64::from(clocking.hz), "{text}");
        }
    }

    #[test]
    fn a_clock_out_of_reach_is_refused() {
        let refusal = Clocking::new(&BOARDS[0], 5.0).unwrap_err();
        assert!(
            refusal.to_string().contains("nearest is 16.125 MHz"),
            "{refusal}"
        );
    }
}
