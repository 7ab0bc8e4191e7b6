//! A UDP port of this computer, joined to a simulated board's RGMII pins.

use std::net::{Ipv4Addr, SocketAddr, UdpSocket};

use anyhow::{Context, Result};
use blinken_link::ethernet::frames::{Station, read_udp, udp};
use blinken_link::ethernet::{Address, MOST_PAYLOAD, wire_bytes};
use blinken_link::harness::Harness;

/// It stands for the sender's network stack: each datagram becomes a frame for the board's address.
pub struct VirtualNetwork {
    /// What `--port` takes.
    pub path: String,
    socket: UdpSocket,
    board: Station,
    /// The byte times that wait for the receive pins.
    backlog: usize,
}

impl VirtualNetwork {
    /// Only this computer can reach it.
    pub fn new(address: Address) -> Result<Self> {
        let socket = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0));
        let socket = socket.context("cannot open a UDP port on 127.0.0.1")?;
        socket.set_nonblocking(true)?;
        Ok(Self {
            path: format!("udp://{}", socket.local_addr()?),
            socket,
            board: Station::board(address),
            backlog: 0,
        })
    }

    /// Sends on what has left the board, and gives it what can arrive in the next `clocks`. The rest
    /// waits in the system's buffer, or is lost there as in a switch.
    pub fn exchange(&mut self, harness: &mut Harness, clocks: usize) {
        const HOST_MAC: [u8; 6] = [2, 0, 0, 0, 0, 1];
        for frame in harness.from_phy.drain(..) {
            if let Some((_, to, payload)) = read_udp(&frame).filter(|it| it.1.ip.is_loopback()) {
                // A host that has gone is no fault of the board's.
                let _ = self.socket.send_to(payload, (to.ip, to.port));
            }
        }
        let mut buffer = [0; MOST_PAYLOAD + 1];
        while self.backlog < clocks
            && let Ok((length, SocketAddr::V4(from))) = self.socket.recv_from(&mut buffer)
        {
            self.backlog += wire_bytes(length);
            // A longer one would come in fragments, which the board ignores.
            if length <= MOST_PAYLOAD {
                let (mac, ip, port) = (HOST_MAC, *from.ip(), from.port());
                let frame = udp(&Station { mac, ip, port }, &self.board, &buffer[..length]);
                harness.phy.send(&frame);
            }
        }
        self.backlog = self.backlog.saturating_sub(clocks);
    }
}
