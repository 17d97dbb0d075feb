"""Tests that a pass neither ends its process, nor hangs, nor eats the memory."""

from __future__ import annotations

import multiprocessing
import os
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any


def resident_megabytes(pid: int | None) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def watch(pid: int | None, seconds: float, megabytes: int) -> Iterator[str]:
    """At each look, the limit that the process has passed. Waiting for a core does not count."""
    most, first, asleep = resident_megabytes(pid) + megabytes, None, 0.0
    while True:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        busy = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
        first, now = busy if first is None else first, time.monotonic()
        late = busy - first + asleep > seconds
        yield "memory" if resident_megabytes(pid) > most else "timeout" if late else ""
        asleep += 0 if fields[0] == "R" else time.monotonic() - now


def does_not_survive(action: Callable[[], Any], seconds: float, megabytes: int) -> Iterator[str]:
    context = multiprocessing.get_context("fork")
    finished = context.Event()

    def run() -> None:
        try:
            action()
        finally:
            finished.set()

    child = context.Process(target=run)
    child.start()
    limits = watch(child.pid, seconds, megabytes)
    while child.is_alive() and not next(limits):
        child.join(0.02)
    status = child.exitcode
    child.kill()
    if status is None:
        yield f"the pass needs over {seconds:g} s, or over {megabytes} MB"
    elif not finished.is_set():
        yield f"the pass ended its process with status {status}"


def fails_or_aborts(run: Callable[[], Any]) -> Iterator[str]:
    """As a runtime may."""
    yield from does_not_survive(run, 600, 16384)
    try:
        run()
    except Exception as error:
        yield repr(error)
