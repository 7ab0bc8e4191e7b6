//! What `doctor` finds out about a board's network port.

use std::net::Ipv4Addr;

use anyhow::{Context, Result, bail};
use blinken_fpga::boards::plugged_in_port;
use blinken_link::host::network::{self, NetworkStatus, Subnet};
use blinken_link::host::{Busy, Port, network_status};
use if_addrs::IfAddr;

use super::check::Check;

const PURPOSE: &str = "network";

/// For a board that is being tested over its serial port, and has a network port too.
pub fn beside(serial: &Port) -> Check {
    let found = status_on(serial).and_then(|status| {
        status.check(None, &own_subnets()?)?;
        let address = status.address;
        Ok(format!("a gigabit link; use --port udp://{address}"))
    });
    Check::of_readiness(PURPOSE, found)
}

/// For a board that is being tested over the network. `serial` is the same board's serial port.
pub fn of(port: &Port, serial: Option<&str>) -> Check {
    let answer = network::open(&port.path).and_then(|mut it| network::wait_for_turn(it.as_mut()));
    let found = answer.map(|()| "the board answers, and is free".to_owned());
    let found = found.or_else(|error| match network::address_of(&port.path) {
        Ok(sought) if !error.is::<Busy>() => {
            explain_silence(*sought.ip(), serial, port.baud)?;
            Err(error)
        }
        _ => Err(error),
    });
    Check::tried(PURPOSE, found)
}

/// Fails with the cause, if it can find one.
fn explain_silence(sought: Ipv4Addr, serial: Option<&str>, baud: Option<u32>) -> Result<()> {
    // A virtual board has another address than the one that reaches it, and no bridge on USB.
    let real = Some(sought).filter(|it| !it.is_loopback());
    let path = serial.map(str::to_owned);
    let Some(path) = path.or_else(|| real.and_then(|_| plugged_in_port().ok())) else {
        let Some(sought) = real else { return Ok(()) };
        Subnet::check(sought, &own_subnets()?)?;
        bail!(
            "nothing answers at {sought}, which is in this computer's subnet; plug the board's USB \
             cable in too, or name its port with --serial, so that it can tell how its link stands"
        );
    };
    let status = status_on(&Port { path, baud }).context("nothing answers over the network")?;
    status.check(real, &own_subnets()?)?;
    bail!(
        "the board has a gigabit link and the address {}, and still nothing answers; a firewall may \
         drop its datagrams, or another device may have that address",
        status.address
    )
}

fn status_on(serial: &Port) -> Result<NetworkStatus> {
    let path = &serial.path;
    network_status(serial)?.with_context(|| {
        format!("the board on {path} has no network port; flash it with --ethernet ADDRESS")
    })
}

fn own_subnets() -> Result<Vec<Subnet>> {
    let interfaces = if_addrs::get_if_addrs().context("cannot list this computer's addresses")?;
    let subnets = interfaces.into_iter().filter_map(|it| match it.addr {
        IfAddr::V4(it) => Some(Subnet {
            own: it.ip,
            prefix: it.prefixlen,
        }),
        IfAddr::V6(_) => None,
    });
    Ok(subnets.collect())
}
