"""The memory of a campaign over time: of the command, and of the processes under it together.

It is the proportional set size, since forks share most of their pages. Arguments are `fuzz`'s.
"""

import contextlib
import subprocess
import sys
import time
from pathlib import Path

from fxsmith.host import find_command

_SAMPLE_SECONDS = 5
_SAMPLES_IN_A_ROW = 36


def megabytes_of(pid: int) -> float:
    with contextlib.suppress(OSError):
        for line in Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines():
            if line.startswith("Pss:"):
                return int(line.split()[1]) / 1024
    return 0


def descendants_of(pid: int) -> list[int]:
    children: list[int] = []
    with contextlib.suppress(OSError):
        for listing in Path(f"/proc/{pid}/task").glob("*/children"):
            children += map(int, listing.read_text().split())
    return [each for child in children for each in (child, *descendants_of(child))]


def main() -> None:
    campaign = subprocess.Popen([find_command(), "fuzz", *sys.argv[1:]], stderr=subprocess.DEVNULL)
    start = time.monotonic()
    print("minute: the most megabytes of the command; the least and the most of its workers")
    while campaign.poll() is None:
        own, workers = [], []
        while campaign.poll() is None and len(own) < _SAMPLES_IN_A_ROW:
            own.append(megabytes_of(campaign.pid))
            workers.append(sum(map(megabytes_of, descendants_of(campaign.pid))))
            time.sleep(_SAMPLE_SECONDS)
        minute = (time.monotonic() - start) / 60
        print(f"{minute:.0f}: {max(own):.0f}; {min(workers):.0f}, {max(workers):.0f}", flush=True)


if __name__ == "__main__":
    main()
