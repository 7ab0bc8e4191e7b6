//! What a board says of its network port over its serial port, and what that means.

use std::fmt;
use std::net::Ipv4Addr;

use anyhow::{Result, bail, ensure};

use crate::datagram::STATUS;

/// The status line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NetworkStatus {
    /// A host on the network has the board.
    pub is_busy: bool,
    /// The link's speed in Mbit/s, if there is a link.
    pub link: Option<u32>,
    pub address: Ipv4Addr,
}

impl NetworkStatus {
    pub fn parse(line: &str) -> Option<Self> {
        let (_, fields) = line.split_once(STATUS)?;
        let field = |name: &str| {
            let mut fields = fields.split_whitespace();
            let digits = fields.find_map(|it| it.strip_prefix(name)?.strip_prefix('='))?;
            u32::from_str_radix(digits, 16).ok()
        };
        let speed = *[10, 100, 1000].get(field("speed")? as usize).unwrap_or(&0);
        Some(Self {
            is_busy: field("busy")? == 1,
            link: (field("up")? == 1).then_some(speed),
            address: field("address")?.into(),
        })
    }

    /// The first thing that keeps a computer on `subnets` from using the board at the address `sought`.
    pub fn check(&self, sought: Option<Ipv4Addr>, subnets: &[Subnet]) -> Result<()> {
        let address = self.address;
        match self.link {
            None => bail!(
                "no cable: the board has no link, or has heard nothing on it; plug it into a gigabit \
                 port, and give it a few seconds"
            ),
            Some(1000) => {}
            Some(speed) => bail!(
                "the link runs at {speed} Mbit/s, and the board works only at a gigabit; use a gigabit \
                 port, and a cable with all four pairs"
            ),
        }
        ensure!(
            sought.is_none_or(|it| it == address),
            "wrong address: the board has {address}; use --port udp://{address}"
        );
        ensure!(
            !self.is_busy,
            "busy: a host on the network is using the board"
        );
        Subnet::check(address, subnets)
    }
}

/// One of this computer's addresses, and how many of its bits name the network.
#[derive(Clone, Copy, Debug)]
pub struct Subnet {
    pub own: Ipv4Addr,
    pub prefix: u8,
}

impl Subnet {
    /// A board at `address` can be reached from one of `subnets` without a router.
    pub fn check(address: Ipv4Addr, subnets: &[Self]) -> Result<()> {
        ensure!(
            address.is_loopback() || subnets.iter().all(|it| it.own != address),
            "wrong address: {address} is this computer's own; flash the board with a free one"
        );
        let holds = |it: &Self| {
            (it.own.to_bits() ^ address.to_bits()).leading_zeros() >= u32::from(it.prefix)
        };
        let outer = subnets.iter().filter(|it| !it.own.is_loopback());
        let outer = Vec::from_iter(outer.map(Self::to_string));
        ensure!(
            subnets.iter().any(holds),
            "wrong subnet: {address} is in none of this computer's networks ({}), so only a router \
             could reach it; flash the board with an address of one, or give this computer an \
             address beside the board's",
            match outer.is_empty() {
                true => "it has none".to_owned(),
                false => outer.join(", "),
            }
        );
        Ok(())
    }
}

impl fmt::Display for Subnet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.own, self.prefix)
    }
}
