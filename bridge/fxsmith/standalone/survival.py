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


def does_not_survive(action: Callable[[], Any], seconds: float, megabytes: int) -> Iterator[str]:
    context = multiprocessing.get_context("fork")
    finished = context.Event()

    def run() -> None:
        try:
            action()
        finally:
            finished.set()

    most, end = resident_megabytes(os.getpid()) + megabytes, time.monotonic() + seconds
    child = context.Process(target=run)
    child.start()
    while child.is_alive() and time.monotonic() < end and resident_megabytes(child.pid) < most:
        child.join(0.02)
    status = child.exitcode
    child.kill()
    if status is None:
        yield f"the pass needs over {seconds:g} s, or over {megabytes} MB"
    elif not finished.is_set():
        yield f"the pass ended its process with status {status}"
