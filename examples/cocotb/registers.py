"""A clock, a reset, and a peripheral's registers by way of a Wishbone master."""

import logging
import random
from collections.abc import Iterable
from typing import Any

from cocotb.clock import Clock
from cocotb.triggers import ClockCycles
from cocotbext.wishbone.driver import WBOp, WishboneMaster

ID, CONTROL, STATUS, IRQ_ENABLE = 0x0, 0x4, 0x8, 0xC
START, CANCEL, CLEAR_DONE = 1, 2, 4
BUSY, DONE, FAILED, INVALID = 1, 2, 4, 8
INPUTS = {"cyc": "cyc_i", "stb": "stb_i", "we": "we_i", "adr": "adr_i"}
PORTS = {**INPUTS, "datwr": "dat_i", "datrd": "dat_o", "ack": "ack_o"}


class Registers:
    """Offsets are in bytes. The master pauses at random within a cycle."""

    master: Any

    @classmethod
    async def of(cls, dut: Any) -> "Registers":
        Clock(dut.wb_clk_i, 10, unit="ns").start(start_high=False)
        dut.wb_rst_i.value = 1
        await ClockCycles(dut.wb_clk_i, 2)
        registers = cls()
        registers.master = WishboneMaster(dut, "wb", dut.wb_clk_i, signals_dict=PORTS)
        registers.master.log.setLevel(logging.ERROR)
        dut.wb_rst_i.value = 0
        return registers

    async def access(self, offset: int, words: Iterable[int | None]) -> list[int]:
        operations = [
            WBOp(offset // 4 + place, word, random.choice([0, 0, 2]), acktimeout=5)
            for place, word in enumerate(words)
        ]
        return [int(it.datrd) for it in await self.master.send_cycle(operations)]

    async def write(self, offset: int, *words: int) -> None:
        await self.access(offset, words)

    async def read(self, offset: int, count: int = 1) -> list[int]:
        return await self.access(offset, [None] * count)

    async def wait(self) -> int:
        """Polls until the run has ended, and returns the status."""
        while (status := (await self.read(STATUS))[0]) & BUSY:
            pass
        return status

    async def run(self) -> int:
        await self.write(CONTROL, START)
        return await self.wait()
