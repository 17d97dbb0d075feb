"""The socket to the engine. The script waits while a step is judged, and forks for it on demand."""

from __future__ import annotations

import contextlib
import gc
import os
import select
import signal
import socket
import weakref
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from fxsmith.errors import Unsupported
from fxsmith.probes.contents import Contents
from fxsmith.probes.snapshots import Snapshot
from fxsmith.protocol.messages import receive, send
from fxsmith.watching.forks import serve_apart
from fxsmith.wire import Reader, Writer


class Link:
    """See bridge/watched_script.h for the messages."""

    def __init__(self, engine: socket.socket) -> None:
        greeting = Reader(receive(engine)).value()
        self.contents = Contents(greeting["blocks"])
        self._engine, self._listener = engine, socket.socket(socket.AF_UNIX)
        self._listener.bind(greeting["host"])
        self._listener.listen()
        self._folder = os.path.dirname(greeting["host"])  # The engine removes it.
        self._sent: weakref.WeakSet[Snapshot] = weakref.WeakSet()
        self._forgotten: list[int] = []
        self._forks: list[int] = []
        self._has_forked = False
        # Else the engine would not see the script end while a child of its lives.
        os.register_at_fork(after_in_child=self._close_sockets)

    def tell(
        self, event: dict[str, Any], snapshots: Iterable[Snapshot], answer: Callable[[Any], Any]
    ) -> Any:
        """Gives the engine's last word on it. Raises EOFError or OSError if the engine has gone."""
        for snapshot in snapshots:
            if snapshot not in self._sent:
                self._send_snapshot(snapshot)
        self._send(Writer().value(event), is_last=True)
        while True:
            if self._listener in select.select([self._engine, self._listener], [], [])[0]:
                self._fork()
                continue
            said = Reader(receive(self._engine)).value()
            if "kept" in said:
                return said
            send(self._engine, Writer().value(answer(said)).message())

    def scratch_file(self, step: int, extension: str) -> str:
        return f"{self._folder}/step {step}.{extension}"

    def remove_scratch_files(self, but: list[int]) -> None:
        for file in Path(self._folder).glob("step *"):
            if int(file.name.split()[1].partition(".")[0]) not in but:
                file.unlink()

    def close(self) -> None:
        self._close_sockets()
        if self._has_forked:
            gc.unfreeze()
        for pid in self._forks:
            with contextlib.suppress(OSError):
                os.killpg(pid, signal.SIGKILL)
                os.waitpid(pid, 0)

    def _close_sockets(self) -> None:
        self._engine.close()
        self._listener.close()

    def _send_snapshot(self, snapshot: Snapshot) -> None:
        record = {"event": "program", "number": snapshot.number, "problem": snapshot.problem}
        message = Writer().value(record)
        try:
            if snapshot.program is not None:
                message.program(snapshot.program)
        except Unsupported as limit:
            message = Writer().value(record | {"problem": str(limit)})
        self._send(message, is_last=False)
        snapshot.program = None
        self._sent.add(snapshot)
        weakref.finalize(snapshot, self._forgotten.append, snapshot.number)

    def _send(self, message: Writer, is_last: bool) -> None:
        contents = self.contents
        news = {"added": [(block.offset, block.size) for block in _drained(contents.added)]}
        if is_last:
            news |= {
                "released": _drained(contents.released),
                "forgotten": _drained(self._forgotten),
            }
        send(self._engine, Writer().value(news).message())
        send(self._engine, message.message())

    def _fork(self) -> None:
        from fxsmith.host import start_supervisor

        if not self._has_forked:
            # A collection writes to every object, and so would copy the pages that the two share.
            gc.collect()
            gc.freeze()
        self._has_forked = True
        self._forks = [pid for pid in self._forks if not _has_ended(pid)]
        self._forks.append(
            start_supervisor(self._listener, lambda it: serve_apart(it, self._folder))
        )


def _drained(items: list[Any]) -> list[Any]:
    """A finaliser may add to it at any time."""
    return [items.pop() for _ in range(len(items))]


def _has_ended(pid: int) -> bool:
    try:
        return os.waitpid(pid, os.WNOHANG)[0] != 0
    except ChildProcessError:
        return True
