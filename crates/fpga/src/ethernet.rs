//! From a top's RGMII ports to a board's PHY: the ECP5's DDR registers, and its delay lines.

use blinken_link::ethernet::PHY_HZ;

use super::BoardDesign;
use crate::boards::Phy;

/// The port of the PHY's receive clock, which clocks both directions.
pub const PHY_CLOCK: &str = "eth_rx_clock";
pub const PHY_MHZ: f64 = PHY_HZ as f64 / 1e6;

/// What the network port adds to a top, in logic cells and block RAMs.
const COST: [usize; 2] = [1700, 12];

impl BoardDesign {
    /// Counts the network port in, if it is `wanted` and not counted yet.
    pub fn with_ethernet(mut self, wanted: bool) -> Self {
        if wanted && !self.ethernet {
            self.ethernet = true;
            self.cost = self
                .cost
                .map(|[cells, rams]| [cells + COST[0], rams + COST[1]]);
        }
        self
    }
}

/// The ports of the module around a top.
pub fn ports(phy: &Phy) -> impl Iterator<Item = String> {
    let reset = phy.reset.as_ref().map(|_| "output wire eth_reset_n");
    let always = [
        "input wire eth_rx_clock",
        "input wire eth_rx_control",
        "input wire [3:0] eth_rx_data",
        "output wire eth_tx_clock",
        "output wire eth_tx_control",
        "output wire [3:0] eth_tx_data",
    ];
    always.into_iter().chain(reset).map(str::to_owned)
}

pub const DECLARATIONS: &str = "    wire [7:0] rgmii_rx_data, rgmii_tx_data;
    wire [1:0] rgmii_rx_control, rgmii_tx_control;
    wire rgmii_reset;
";

/// The end of the top's list of connections.
pub const CONNECTIONS: &str = ",
        .phy_clock(eth_rx_clock), .rgmii_reset(rgmii_reset),
        .rgmii_rx_data(rgmii_rx_data), .rgmii_rx_control(rgmii_rx_control),
        .rgmii_tx_data(rgmii_tx_data), .rgmii_tx_control(rgmii_tx_control)";

/// What stands between those wires and the pins. Every pin has a delay line, also one of no length,
/// so that the lines' own delay is the same for all.
pub fn instances(phy: &Phy, top: &str) -> String {
    let pad = |direction: &str, taps: u32, pin: String, halves: String| {
        let name = pin.replace('[', "_").replace(']', "");
        format!(
            "    {top}_{direction} #({taps}) rgmii_{name}_pad (eth_rx_clock, {halves}, eth_{pin});\n"
        )
    };
    let mut text = String::from("\n");
    for (side, direction, taps) in [("rx", "ddr_input", phy.rx_taps), ("tx", "ddr_output", 0)] {
        let (control, data) = (
            format!("rgmii_{side}_control"),
            format!("rgmii_{side}_data"),
        );
        text += &pad(direction, taps, format!("{side}_control"), control);
        for bit in 0..4 {
            let halves = format!("{{{data}[{}], {data}[{bit}]}}", bit + 4);
            text += &pad(direction, taps, format!("{side}_data[{bit}]"), halves);
        }
    }
    text += &pad("ddr_output", phy.tx_taps, "tx_clock".into(), "2'b01".into());
    if phy.reset.is_some() {
        text += "    assign eth_reset_n = !rgmii_reset;\n";
    }
    text
}

/// The modules of those instances.
pub fn modules(top: &str) -> String {
    format!(
        "
// A pin with a bit for each clock edge, the rising edge's in halves[0]. A tap delays by 25 ps.
module {top}_ddr_input #(parameter TAPS = 0) (input wire clock, output wire [1:0] halves, input wire pin);
    wire delayed;
    DELAYG #(.DEL_MODE(\"USER_DEFINED\"), .DEL_VALUE(TAPS)) line (.A(pin), .Z(delayed));
    IDDRX1F register (.SCLK(clock), .RST(1'b0), .D(delayed), .Q0(halves[0]), .Q1(halves[1]));
endmodule

module {top}_ddr_output #(parameter TAPS = 0) (input wire clock, input wire [1:0] halves, output wire pin);
    wire early;
    ODDRX1F register (.SCLK(clock), .RST(1'b0), .D0(halves[0]), .D1(halves[1]), .Q(early));
    DELAYG #(.DEL_MODE(\"USER_DEFINED\"), .DEL_VALUE(TAPS)) line (.A(early), .Z(pin));
endmodule
"
    )
}
