//! What both ends know of the network, and a model of it for simulations.

mod address;
mod foreign;
pub mod frames;
mod phy;

pub use address::{Address, MAC_PREFIX};
pub use phy::{Phy, wire_bytes};

/// The board's UDP port.
pub const UDP_PORT: u16 = 25196;
/// What fills a frame of the usual size.
pub const MOST_PAYLOAD: usize = MOST_FRAME - HEADER_BYTES;
/// A MAC address, an IPv4 address and a port, as they stand before a payload at the socket.
pub const PEER_BYTES: usize = 12;
/// How many arrived frames the board can hold, whatever their size.
pub const RECEIVE_SLOTS: usize = 8;
/// The PHY's clock at a gigabit, which carries a byte each way in each period.
pub const PHY_HZ: u32 = 125_000_000;

pub(crate) const PREAMBLE: [u8; 8] = [0x55, 0x55, 0x55, 0x55, 0x55, 0x55, 0x55, 0xd5];
/// A frame's size, without its preamble and its frame check sequence.
pub(crate) const LEAST_FRAME: usize = 60;
pub(crate) const MOST_FRAME: usize = 1514;
pub(crate) const FCS_BYTES: usize = 4;
/// Those of Ethernet, IPv4 and UDP.
const HEADER_BYTES: usize = 42;
pub(crate) const CRC_POLYNOMIAL: u32 = 0xedb8_8320;
/// The remainder of a message that ends in its own check.
pub(crate) const CRC_RESIDUE: u32 = 0xdebb_20e3;
pub(crate) const IP_TYPE: [u8; 2] = [8, 0];
/// With the fields after it, which say that MAC addresses are sought for IPv4 addresses.
pub(crate) const ARP_TYPE: [u8; 8] = [8, 6, 0, 1, 8, 0, 6, 4];
pub(crate) const ICMP_PROTOCOL: u8 = 1;
pub(crate) const UDP_PROTOCOL: u8 = 17;

/// A top's network port.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ethernet {
    pub address: Address,
    /// The design's clock stands in for the PHY's, as the engines drive only one.
    pub one_clock: bool,
}
