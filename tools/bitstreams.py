"""Builds every design that `blinken boards` lists, and prints docs/boards.md's table.

    python3 tools/bitstreams.py [PATH-TO-BLINKEN]

The cheapest come first, and each row is printed as its build ends. Bitstreams that
are up to date are kept, so a run that was stopped resumes. From the environment:

    ONLY   a regular expression for the flags of a build, such as 'ulx3s|--video'
    JOBS   how many builds run at a time; 2 by default
    OUT    the folder; build by default
"""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from typing import Any, NamedTuple


class Build(NamedTuple):
    estimated_luts: int
    board: str
    flags: list[str]
    folder: Path


def offered(blinken: str, out: Path) -> list[Build]:
    builds = []
    for line in subprocess.check_output([blinken, "boards", "--json"]).splitlines():
        row = json.loads(line)
        listed = set()
        for offer in row["designs"]:
            flags, variant = [offer["design"], "--board", row["board"]], []
            # A design's first offer is its default, which `flash` then finds built.
            if offer["size"] and offer["design"] in listed:
                flags += ["--size", str(offer["size"]), "--core", offer["core"]]
                variant += [f"{offer['size']}x{offer['size']}", offer["core"]]
            listed.add(offer["design"])
            if offer["video"]:
                flags.append("--video")
                variant.append("video")
            folder = out / "-".join(variant)
            builds.append(Build(offer["estimated_luts"], row["board"], flags, folder))
    return sorted(builds)


def table_row(build: Build, built: dict[str, Any]) -> str:
    cells = [
        f"`{build.board}`",
        built["design"] + (", video" if "--video" in build.flags else ""),
        built["luts"],
        built["flip_flops"],
        built["brams"],
        f"{built['clock_mhz']:g}",
        ("at most " if built["fmax_is_upper_bound"] else "") + f"{built['fmax_mhz']}",
    ]
    return f"| {' | '.join(map(str, cells))} |"


def run(blinken: str, build: Build) -> subprocess.CompletedProcess[str]:
    words = [blinken, "build", *build.flags, "--json", "--out", str(build.folder)]
    return subprocess.run(words, capture_output=True, text=True, check=False)


def main() -> int:
    blinken = sys.argv[1] if len(sys.argv) > 1 else "blinken"
    only = re.compile(os.environ.get("ONLY", ""))
    builds = offered(blinken, Path(os.environ.get("OUT", "build")))
    builds = [build for build in builds if only.search(" ".join(build.flags))]
    if not builds:
        sys.exit(f"no build matches ONLY={only.pattern}")

    failures = 0
    pool = ThreadPoolExecutor(int(os.environ.get("JOBS", "2")))
    try:
        started = {pool.submit(run, blinken, build): build for build in builds}
        for ended in as_completed(started):
            build, process = started[ended], ended.result()
            if process.returncode == 0:
                print(table_row(build, json.loads(process.stdout)), flush=True)
            else:
                failures += 1
                flags = " ".join(build.flags)
                print(f"FAILED: {flags}\n{process.stderr}", file=sys.stderr)
    finally:
        # After Ctrl-C, the builds that wait must not start.
        pool.shutdown(cancel_futures=True)
    print(f"{len(builds) - failures} of {len(builds)} meet timing", file=sys.stderr)
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
