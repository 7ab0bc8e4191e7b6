"""A Sudoku core of any size, as a Wishbone peripheral."""

from math import isqrt
from typing import Any

import cocotb
import registers as r
from cocotb.triggers import RisingEdge

LIMIT, MAX_CYCLES, SOLUTIONS, CYCLES, GUESSES = 0x10, 0x18, 0x20, 0x28, 0x30
PUZZLE, SOLUTION = 0x400, 0x800


async def start(dut: Any) -> tuple[r.Registers, int, list[int]]:
    """Also gives the size, and a solved grid of it."""
    bus = await r.Registers.of(dut)
    [identity] = await bus.read(r.ID)
    assert identity >> 8 == int.from_bytes(b"SU\x01")
    size = identity & 0xFF
    high = isqrt(size)
    shifts = [row % high * (size // high) + row // high for row in range(size)]
    return bus, size, [(it + n) % size + 1 for it in shifts for n in range(size)]


@cocotb.test(timeout_time=2, timeout_unit="ms")
async def digits_go_in_and_the_solution_comes_out(dut: Any) -> None:
    bus, size, grid = await start(dut)
    assert await bus.read(LIMIT, 12) == [2] + [0] * 11
    puzzle = [0 if digit == 1 or n < size else digit for n, digit in enumerate(grid)]
    await bus.write(PUZZLE, *puzzle)
    assert await bus.run() == r.DONE
    assert await bus.read(SOLUTION, len(grid)) == grid
    assert await bus.read(SOLUTIONS, 2) == [1, 0]
    assert await bus.read(CYCLES) != [0] and not dut.irq.value

    # The puzzle stays. Its first cell rules out the digit that it needs, and then has none.
    for word, status in [(1 << 16, r.DONE), (size + 1, r.DONE | r.INVALID)]:
        await bus.write(PUZZLE, word)
        assert await bus.run() == status
        assert await bus.read(SOLUTIONS) == [0] == await bus.read(SOLUTION)
    await bus.write(PUZZLE, 1)
    assert await bus.run() == r.DONE


@cocotb.test(timeout_time=2, timeout_unit="ms")
async def an_interrupt_tells_of_the_limit(dut: Any) -> None:
    bus, _, grid = await start(dut)
    await bus.write(PUZZLE, *[0] * len(grid))
    await bus.write(LIMIT, 5, 0)
    await bus.write(r.IRQ_ENABLE, 1)
    await bus.write(r.CONTROL, r.START)
    await bus.write(LIMIT, 1)
    await RisingEdge(dut.irq)
    assert await bus.read(SOLUTIONS) == [5] == await bus.read(LIMIT)
    assert await bus.read(GUESSES) >= [4]
    await bus.write(r.CONTROL, r.CLEAR_DONE)
    assert not dut.irq.value and await bus.read(SOLUTIONS) == [5]


@cocotb.test(timeout_time=2, timeout_unit="ms")
async def a_budget_or_a_cancel_ends_a_count(dut: Any) -> None:
    bus, _, grid = await start(dut)
    await bus.write(PUZZLE, *[0] * len(grid))
    await bus.write(LIMIT, 1, 0x1_0007, 30, 0)
    assert await bus.read(LIMIT, 4) == [1, 7, 30, 0]
    assert await bus.run() == r.DONE | r.FAILED
    assert await bus.read(CYCLES, 2) == [30, 0]

    await bus.write(MAX_CYCLES, 0)
    await bus.write(r.CONTROL, r.START)
    await bus.write(r.CONTROL, r.CANCEL)
    assert await bus.wait() == r.DONE | r.FAILED
    await bus.write(PUZZLE, *grid)
    assert await bus.run() == r.DONE
