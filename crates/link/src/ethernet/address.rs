//! A board's addresses.

use std::fmt;
use std::net::Ipv4Addr;
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail};
use serde::{Deserialize, Serialize};

/// The start of every board's MAC address. Bit 1 of its first byte says that no maker has assigned it.
pub const MAC_PREFIX: [u8; 2] = [0x02, 0x62];

/// An IPv4 address that a host on a network can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Ipv4Addr")]
pub struct Address(Ipv4Addr);

impl Address {
    /// One that RFC 5737 sets aside for examples.
    pub const EXAMPLE: Self = Self(Ipv4Addr::new(192, 0, 2, 1));

    pub fn ip(self) -> Ipv4Addr {
        self.0
    }

    /// Boards with different IPv4 addresses have different ones.
    pub fn mac(self) -> [u8; 6] {
        let ([first, second], [a, b, c, d]) = (MAC_PREFIX, self.0.octets());
        [first, second, a, b, c, d]
    }
}

impl TryFrom<Ipv4Addr> for Address {
    type Error = Error;

    fn try_from(ip: Ipv4Addr) -> Result<Self> {
        let kind = match ip.octets()[0] {
            0 => "stands for a host that has no address yet",
            127 => "is a loopback address, which never leaves a computer",
            224..=239 => "is a multicast address",
            _ if ip.is_broadcast() => "is the broadcast address",
            240.. => "is reserved",
            _ => return Ok(Self(ip)),
        };
        bail!("{ip} {kind}; give the board a free address of your network, such as 192.168.1.50")
    }
}

impl FromStr for Address {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        const FORM: &str = "an IPv4 address is four numbers from 0 to 255, without leading zeros, \
                            a mask or a port, such as 192.168.1.50";
        Self::try_from(text.trim().parse::<Ipv4Addr>().ok().context(FORM)?)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[test]
fn only_a_hosts_address_is_taken() {
    let mac = |text: &str| text.parse().map(Address::mac);
    assert_eq!(mac("192.168.1.50").unwrap(), [2, 0x62, 192, 168, 1, 50]);
    // Both are hosts of any network that is larger than 256 addresses.
    assert!(mac("10.0.1.0").is_ok() && mac("10.0.0.255").is_ok());
    for (text, cause) in [
        ("0.1.2.3", "no address yet"),
        ("127.0.0.1", "loopback"),
        ("224.0.0.1", "multicast"),
        ("240.0.0.1", "reserved"),
        ("255.255.255.255", "broadcast"),
        ("192.168.1.050", "leading zeros"),
        ("192.168.1.50/24", "a mask"),
        ("fe80::1", "IPv4"),
    ] {
        assert!(mac(text).unwrap_err().to_string().contains(cause), "{text}");
    }
}
