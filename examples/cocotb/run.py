"""Tests a core's bus ports with cocotb and Icarus.

pip install cocotb cocotbext-axi cocotbext-wishbone
blinken emit sudoku --size 4 --bus axi-stream -o core.v
python3 examples/cocotb/run.py sudoku core.v
"""

import argparse
import sys
import tempfile
from pathlib import Path

from cocotb_tools.check_results import get_results
from cocotb_tools.runner import get_runner


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("design", choices=["sudoku", "spring", "spring-search"])
    parser.add_argument("verilog", type=Path)
    parser.add_argument("--wishbone", action="store_true", help="and not AXI4-Stream")
    parser.add_argument("--seed", type=int, default=1, help="chooses the stalls")
    flags = parser.parse_args()
    design = flags.design.replace("-", "_")
    top = f"{design}_core"
    module = f"test_{design}_wishbone" if flags.wishbone else f"test_{design}"

    with tempfile.TemporaryDirectory() as folder:
        icarus = get_runner("icarus")
        icarus.build(sources=[flags.verilog], hdl_toplevel=top, build_dir=folder)
        results = icarus.test(module, hdl_toplevel=top, seed=flags.seed)
        tests, failures = get_results(results)
    return int(failures > 0 or tests == 0)


if __name__ == "__main__":
    sys.exit(main())
