"""`with fxsmith.watch():`"""

from __future__ import annotations

import contextlib
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from fxsmith.errors import InputError
from fxsmith.host import find_command
from fxsmith.watching.session import Session

Folder = str | os.PathLike[str]


@contextlib.contextmanager
def watch(
    out: Folder | None = None,
    *,
    baseline: Folder | None = None,
    fuzz: float = 0,
    strict: bool = False,
) -> Iterator[dict[str, Any]]:
    """Judges each pass and lowering that the block runs, as `fxsmith watch` does for a script.

    It raises AssertionError for a finding, or if nothing was judged. What it yields holds
    report.json once the block has ended. Without `out`, only a finding's files are kept.
    """
    __tracebackhide__ = True
    folder = Path(out or tempfile.mkdtemp(prefix="fxsmith-watch-")).absolute()
    options = ["--out", folder, "--python", sys.executable, *["--strict"] * strict]
    options += [*(["--baseline", baseline] if baseline else []), *["--fuzz", fuzz] * bool(fuzz)]
    report: dict[str, Any] = {}
    ours, theirs = socket.socketpair()
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as said, ours:
        with theirs:
            words = [find_command(), "watch", "--attach", theirs.fileno(), *options]
            engine = subprocess.Popen(
                list(map(str, words)), pass_fds=[theirs.fileno()], stderr=said
            )

        def last_words() -> str:
            engine.wait()
            said.seek(0)
            return said.read()

        try:
            session = Session(ours, has_programs=True)
        except (EOFError, ConnectionError):
            raise InputError(last_words().strip()) from None
        has_failed = True
        try:
            yield report
            has_failed = False
        finally:
            session.finish(has_failed)
            text = last_words()
            if engine.returncode != 1 or has_failed:
                print(text, end="", file=sys.stderr)
            with contextlib.suppress(FileNotFoundError):
                report.update(json.loads((folder / "report.json").read_text(encoding="utf-8")))
            if out is None and not report.get("findings"):
                shutil.rmtree(folder)
    if engine.returncode != 0:
        raise AssertionError(text if engine.returncode == 1 else text.strip().splitlines()[-1])
