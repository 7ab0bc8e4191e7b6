//! The socket's ports, and what passes between its parts.

use blinken_hdl::prelude::*;

/// The kinds of frame. 0 is none.
pub const ARP: u8 = 1;
pub const PING: u8 = 2;
pub const UDP: u8 = 3;

bundle! {
    /// The RGMII pins, from the PHY. The low half of each signal belongs to the rising clock edge.
    pub struct Rgmii {
        rx_data: Bits<8>,
        rx_control: Bits<2>,
        tx_data: Bits<8> [back],
        tx_control: Bits<2> [back],
        /// High for the first twentieth of a second.
        reset: Bit [back],
    }
}

bundle! {
    /// Whole, checked datagrams. Each is its sender's MAC address, IPv4 address and port, and then
    /// its payload. Once begun, it gives a byte on every clock.
    pub struct Received {
        valid: Bit,
        data: Bits<8>,
        last: Bit,
        /// A datagram may begin, within 12 clocks. It counts again from 4 clocks after `last`.
        ready: Bit [back],
    }
}

stream! {
    /// Datagrams to send. Each is its receiver's MAC address, IPv4 address and port, and then at
    /// most [`crate::ethernet::MOST_PAYLOAD`] bytes. Once `ready` has risen, it stays until `last`.
    pub struct Sent {
        data: Bits<8>,
        last: Bit,
    }
}

bundle! {
    pub struct Status {
        /// The PHY reports a link. If it reports nothing, a carrier has lately been heard.
        up: Bit,
        /// 0 for 10 Mbit, 1 for 100 Mbit and 2 for a gigabit.
        speed: Bits<2>,
        address: Bits<32>,
    }
}

bundle! {
    /// Frames as they come off the wire, from the first address to the frame check sequence.
    pub struct Arriving {
        /// High on the clock before a frame's first byte.
        starting: Bit,
        valid: Bit,
        data: Bits<8>,
        /// High three clocks after the last byte, if the frame is undamaged and of a legal size.
        sound: Bit,
    }
}

bundle! {
    /// Levels that tell the link's state. They come straight from registers of the PHY's clock.
    pub struct Sensed {
        /// What the PHY says between frames: the link in bit 0, and the speed above it.
        in_band: Bits<3>,
        carrier: Bit,
        /// The PHY's clock, divided by 256.
        divided: Bit,
    }
}

bundle! {
    /// Writes a frame into a slot of a queue, in any order.
    pub struct Filling {
        /// A slot is free. That holds until `finish`, and nothing else counts without it.
        vacant: Bit [back],
        write: Bit,
        offset: Bits<11>,
        data: Bits<8>,
        /// Passes the slot on. `offset` is the frame's length, on this clock and the next.
        finish: Bit,
        /// Goes along with the frame, as it is with `finish`.
        kind: Bits<2>,
    }
}

bundle! {
    /// The peer and the payload of a frame that is to be composed.
    pub struct Composing {
        /// A frame can begin. It falls on the clock after `begins`.
        free: Bit [back],
        /// High for one clock, at least two before the first byte.
        begins: Bit,
        /// It holds from `begins` until the next.
        kind: Bits<2>,
        valid: Bit,
        data: Bits<8>,
        /// Never high without `valid`.
        last: Bit,
    }
}
