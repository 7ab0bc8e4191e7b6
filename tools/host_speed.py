"""Measures the host alone: `sudoku solve --on board --lines`, with no board behind it.

    python3 tools/host_speed.py PATH-TO-BLINKEN FILE [PUZZLES]

FILE has a classic 9x9 puzzle on each line, and is repeated until there are PUZZLES, or
two million. The model solves it once. A stand-in on 127.0.0.1 then replays those answers
in the datagrams of docs/ethernet.md, as soon as each request has come. It solves nothing,
and fails on any request but the recorded one, so it says nothing about a board.

The lines go to a temporary file, and must be the model's. It runs only on Linux.
"""

import socket
import struct
import subprocess
import sys
import tempfile
import time
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path

IDENTITY = (
    b"blinken protocol=1 version=stand-in design=sudoku clock=125000000 buffer=1023"
    b" grid=9x9 core=ring cores=4 largest=ffffffffffff frames=1 window=32768 packed=1"
    b" datagrams=1"
)
WINDOW = 32768
PAYLOAD = 1440
# The ticket, mark, kind, sequence number, control, position and received.
HEADER = struct.Struct("<QBBIBHH")
MARK, HELLO, REQUESTS, BYE, OFFER, REPLIES = 0xB1, 0x01, 0x03, 0x04, 0x81, 0x83
OPENING = 0x80
# What `solve` allows a ring before it splits a search.
BUDGET = 10_000


def nibble(value: int) -> str:
    """A 1 and four bits. Here and below, the lowest bit is the first symbol."""
    return "1" + f"{value:04b}"[::-1]


def number(value: int) -> str:
    digits = f"{value:x}".lstrip("0")
    return "".join(nibble(int(digit, 16)) for digit in digits) + "0"


def packed(bits: str) -> bytes:
    return int(bits[::-1], 2).to_bytes((len(bits) + 7) // 8, "little")


def exchange(line: str) -> tuple[bytes, bytes]:
    """The packed request and reply for a line of the model's output."""
    puzzle, solution, _, *counts = line.split("\t")
    cells = "".join("0" if it == "." else nibble(int(it) - 1) for it in puzzle)
    request = "0000" + number(0) + number(BUDGET) + cells
    reply = "0" + "".join(number(int(count)) for count in counts)
    for cell, digit in enumerate(solution.strip("-")):
        column = cell % 9
        used = set(solution[cell - column : cell] + solution[column:cell:9])
        reply += "0" * (int(digit) - 1 - sum(map(digit.__gt__, used))) + "1"
    return packed(request), packed(reply)


class Recording:
    """One direction's stream, which repeats without end."""

    def __init__(self, parts: tuple[bytes, ...]) -> None:
        self.ends = [0, *accumulate(map(len, parts))]
        self.length = self.ends[-1]
        self.looped = b"".join(parts) * (2 + PAYLOAD // self.length)

    def at(self, place: int, length: int) -> bytes:
        start = place % self.length
        return self.looped[start : start + length]


def replay(
    port: socket.socket, requests: Recording, replies: Recording
) -> Iterator[int]:
    """Answers one host until its bye. After each frame it yields the requests so far."""
    received = sent = due = sequence = ticket = this_round = 0
    owes_a_frame = False

    def send(length: int) -> None:
        nonlocal sent, sequence
        sequence += 1
        frame = (this_round, sent % WINDOW, received % WINDOW)
        header = HEADER.pack(ticket, MARK, REPLIES, sequence, *frame)
        port.sendto(header + replies.at(sent, length), host)
        sent += length

    while True:
        try:
            datagram, host = port.recvfrom(2048, socket.MSG_DONTWAIT * owes_a_frame)
        except BlockingIOError:
            if not owes_a_frame:
                sys.exit("the host has fallen silent")
            send(due - sent)
            owes_a_frame = False
            continue
        ticket, _, kind, _, control, position, _ = HEADER.unpack_from(datagram)
        if kind == REQUESTS:
            this_round, payload = control & ~OPENING, datagram[HEADER.size :]
            expected = requests.at(received, len(payload))
            if position != received % WINDOW or payload != expected:
                sys.exit(f"the host has left the recording, at byte {received}")
            received += len(payload)
            laps, place = divmod(received, requests.length)
            whole = bisect_right(requests.ends, place) - 1
            due = laps * replies.length + replies.ends[whole]
            while due - sent >= PAYLOAD:
                send(PAYLOAD)
            owes_a_frame = True
            yield laps * (len(requests.ends) - 1) + whole
        elif kind == HELLO:
            port.sendto(HEADER.pack(ticket, MARK, OFFER, 0, 0, 0, 0) + IDENTITY, host)
        elif kind == BYE:
            return


def thread_times(process: int) -> list[tuple[str, int]]:
    """Each thread's name, and the nanoseconds that it has run."""
    tasks = sorted(Path(f"/proc/{process}/task").iterdir())
    return [
        (
            (task / "comm").read_text().strip(),
            int((task / "schedstat").read_text().split()[0]),
        )
        for task in tasks
    ]


def main(blinken: str, file: str, wanted: str = "2000000") -> None:
    solve = [blinken, "sudoku", "solve", "--lines"]
    lines = subprocess.check_output([*solve, file, "--on", "model", "--core", "ring"])
    exchanges = [exchange(line) for line in lines.decode().splitlines()]
    requests, replies = map(Recording, zip(*exchanges, strict=True))
    laps = -(-int(wanted) // len(exchanges))
    puzzles, shares = laps * len(exchanges), ""
    with (
        socket.socket(type=socket.SOCK_DGRAM) as port,
        tempfile.TemporaryFile() as output,
    ):
        port.bind(("127.0.0.1", 0))
        # A timeout of Python's own would cost a system call for each datagram.
        port.setsockopt(socket.SOL_SOCKET, socket.SO_RCVTIMEO, struct.pack("ll", 10, 0))
        board = ["--on", "board", "--port", f"udp://127.0.0.1:{port.getsockname()[1]}"]
        started, own_before = time.monotonic(), time.process_time_ns()
        with subprocess.Popen([*solve, *[file] * laps, *board], stdout=output) as host:
            for asked in replay(port, requests, replies):
                # The threads' times are gone once they end.
                if not shares and asked > 0.9 * puzzles:
                    own = ("the stand-in", time.process_time_ns() - own_before)
                    times = [*thread_times(host.pid), own]
                    shares = ", ".join(f"{name} {it // asked}" for name, it in times)
        seconds = time.monotonic() - started
        output.seek(0)
        is_right = all(output.read(len(lines)) == lines for _ in range(laps))
        if host.returncode != 0 or not is_right or output.read(1):
            sys.exit("the host has not printed the recorded answers")
    print(f"{puzzles / seconds:,.0f} puzzles a second, with no board")
    print(f"CPU time a puzzle, in ns: {shares}")


if __name__ == "__main__":
    main(*sys.argv[1:])
