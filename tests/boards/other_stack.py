"""Speaks to an emitted board top through its RGMII pins, with nothing of blinken's.

The PHY is cocotbext-eth's, and Scapy makes and reads the frames. The top is an ECPIX-5's, at its
oscillator's 100 MHz. Usage: other_stack.py TOP.v ADDRESS
"""

import os
import sys
import tempfile
from pathlib import Path
from typing import Any

import cocotb
from cocotb.clock import Clock
from cocotb.triggers import Timer, with_timeout
from cocotb_tools.check_results import get_results
from cocotb_tools.runner import get_runner
from cocotbext.eth import GmiiFrame, RgmiiSink, RgmiiSource
from scapy.layers.inet import ICMP, IP, UDP
from scapy.layers.l2 import ARP, Ether
from scapy.packet import Packet

HOST_MAC, HOST_IP, HOST_PORT = "52:54:00:12:34:56", "198.51.100.9", 40001
BOARD_PORT = 25196
POWER_ON_US = 22


class Cable:
    def __init__(self, top: Any) -> None:
        self.source = RgmiiSource(top.eth_rx_data, top.eth_rx_control, top.eth_rx_clock)
        self.sink = RgmiiSink(top.eth_tx_data, top.eth_tx_control, top.eth_tx_clock)

    async def send(self, packet: Packet) -> None:
        await self.source.send(GmiiFrame.from_payload(bytes(packet)))

    async def ask(self, request: Packet) -> Packet:
        """Returns the next frame, which must be sound and must answer the request."""
        await self.send(request)
        frame = await with_timeout(self.sink.recv(), 30, "us")
        assert frame.check_fcs() and frame.error is None and len(frame) >= 72
        sent = bytes(frame.get_payload())
        reply: Packet = Ether(sent)
        assert reply.dst == HOST_MAC and reply.answers(Ether(bytes(request)))
        # Scapy works out the lengths and checksums that it is not given.
        for layer, fields in [
            (IP, "len chksum"),
            (UDP, "len chksum"),
            (ICMP, "chksum"),
        ]:
            for field in fields.split() if layer in reply else []:
                delattr(reply[layer], field)
        assert bytes(reply) == sent
        return reply


@cocotb.test()
async def arp_ping_and_udp(top: Any) -> None:
    address = os.environ["BOARD_ADDRESS"]
    top.rx.value = top.button.value = 1
    top.eth_rx_control.value = top.eth_rx_data.value = 0
    Clock(top.clk, 10, "ns").start()
    await Timer(POWER_ON_US, "us")
    cable = Cable(top)
    Clock(top.eth_rx_clock, 8, "ns").start()

    to_all = Ether(src=HOST_MAC, dst="ff:ff:ff:ff:ff:ff")
    await cable.send(to_all / ARP(hwsrc=HOST_MAC, psrc=HOST_IP, pdst="198.51.100.1"))
    found = await cable.ask(to_all / ARP(hwsrc=HOST_MAC, psrc=HOST_IP, pdst=address))
    mac = found[ARP].hwsrc
    assert found.src == mac and int(mac[:2], 16) & 3 == 2, (
        "one station, locally administered"
    )
    assert (found[ARP].psrc, found[ARP].hwdst, found[ARP].pdst) == (
        address,
        HOST_MAC,
        HOST_IP,
    )

    to_board = Ether(src=HOST_MAC, dst=mac) / IP(src=HOST_IP, dst=address, id=77)
    payload = bytes(range(200, 255))
    echo = await cable.ask(to_board / ICMP(id=0x1234, seq=9) / payload)
    assert bytes(echo[ICMP].payload) == payload and echo[IP].dst == HOST_IP

    # A hello and its offer, as docs/ethernet.md defines them.
    hello = b"mine" + bytes(4) + b"\xb1\x01" + bytes(9 + 512)
    offer = await cable.ask(to_board / UDP(sport=HOST_PORT, dport=BOARD_PORT) / hello)
    said = bytes(offer[UDP].payload)
    assert said[:4] == b"mine" and said[8:10] == b"\xb1\x81" and b"spring" in said
    assert offer[IP].dst == HOST_IP


def main() -> int:
    verilog, address = sys.argv[1:]
    here = Path(__file__)
    with tempfile.TemporaryDirectory() as folder:
        icarus = get_runner("icarus")
        sources = [Path(verilog), here.parent / "cells" / "ddr.v"]
        icarus.build(sources=sources, hdl_toplevel="blinken", build_dir=folder)
        results = icarus.test(
            here.stem, hdl_toplevel="blinken", extra_env={"BOARD_ADDRESS": address}
        )
        tests, failures = get_results(results)
    return int(failures > 0 or tests == 0)


if __name__ == "__main__":
    sys.exit(main())
