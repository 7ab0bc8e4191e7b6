"""The SpringScript robot, as a Wishbone peripheral."""

from typing import Any

import cocotb
import registers as r

INSTRUCTIONS, FELL_AT, JUMPS = 0x10, 0x20, 0x24
PROGRAM, HULL, TAKE_OFFS = 0x100, 0x400, 0x800
NOT_A_J, NOT_B_T, OR_T_J, NOT_J_J = 0b10_0000_1, 0b10_0001_0, 0b01_1001_1, 0b10_1010_1


@cocotb.test(timeout_time=2, timeout_unit="ms")
async def each_run_reports_its_jumps_and_its_fall(dut: Any) -> None:
    bus = await r.Registers.of(dut)
    two_holes = "#####.##########" + "#" * 24 + ".#####"
    for program, hull, take_offs, fell_at in [
        ([NOT_A_J, NOT_B_T, OR_T_J], two_holes, [3, 38], None),
        ([], two_holes, [], 5),
        ([NOT_A_J], "#####.###.####....###", [4, 8, 13], 17),
        ([NOT_J_J] * 15, "#" * 1024, list(range(0, 1024, 4)), None),
    ]:
        words = [hull[at : at + 32][::-1] for at in range(0, len(hull), 32)]
        bits = str.maketrans("#.", "10")
        await bus.write(HULL, *[int(word.translate(bits), 2) for word in words])
        await bus.write(PROGRAM, *program or [NOT_J_J])
        await bus.write(INSTRUCTIONS, len(program), len(hull))
        assert await bus.run() == r.DONE | (0 if fell_at is None else r.FAILED)
        assert await bus.read(FELL_AT, 2) == [fell_at or 0, len(take_offs)]
        assert await bus.read(TAKE_OFFS, len(take_offs) + 1) == [*take_offs, 0]

    for lengths in [(16, 1), (1, 0), (1, 1025), (1, 1 << 16 | 1)]:
        await bus.write(INSTRUCTIONS, *lengths)
        assert await bus.run() == r.DONE | r.INVALID
        assert await bus.read(JUMPS) == [0]
