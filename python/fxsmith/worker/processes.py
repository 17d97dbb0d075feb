"""Forks that answer messages, watched for hangs, signals and memory."""

from __future__ import annotations

import contextlib
import ctypes
import os
import select
import signal
import socket
import sys
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from fxsmith.protocol.messages import receive, send
from fxsmith.standalone.survival import watch

_WATCH_SECONDS = 0.025
_PR_SET_PDEATHSIG = 1


class Ended(Exception):
    """A fork ended, or was ended, where an answer was due."""

    def __init__(self, cause: str, description: str) -> None:
        super().__init__(description)
        self.cause = cause  # "signal", "timeout" or "memory"


def fork_that_dies_with_us() -> int:
    """As os.fork. A pass that loops would otherwise outlive a campaign that is killed."""
    parent, pid = os.getpid(), os.fork()
    if pid == 0:
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        if os.getppid() != parent:
            os._exit(1)
    return pid


def finish_fork(body: Callable[[], int | None]) -> NoReturn:
    """A fork must never return into its parent's code, nor run its exit handlers."""
    status: int | None = 1
    try:
        status = body()
    except EOFError:
        status = 0
    except BaseException:
        traceback.print_exc()
    finally:
        for stream in sys.stdout, sys.stderr:
            with contextlib.suppress(Exception):
                stream.flush()
        os._exit(status or 0)


def _heap_megabytes(pid: int) -> float:
    """Leaves out mapped files, whose pages a fork does not inherit."""
    resident, mapped = map(int, Path(f"/proc/{pid}/statm").read_text().split()[1:3])
    return (resident - mapped) * os.sysconf("SC_PAGE_SIZE") / 2**20


class Fork:
    """Answers each message with `respond`. It keeps none of the `others` channels open."""

    def __init__(self, respond: Callable[[bytes], bytes], others: list[socket.socket]) -> None:
        self.channel, theirs = socket.socketpair()
        self._others = others
        self.pid = fork_that_dies_with_us()
        if self.pid == 0:

            def serve() -> None:
                for channel in self.channel, *others:
                    channel.close()
                while True:
                    send(theirs, respond(receive(theirs)))

            finish_fork(serve)
        theirs.close()
        self._status: int | None = None
        self._born, self._megabytes_at_birth = time.monotonic(), _heap_megabytes(os.getpid())

    def age(self) -> float:
        return time.monotonic() - self._born

    def megabytes_gained(self) -> float:
        return _heap_megabytes(self.pid) - self._megabytes_at_birth

    def ask(self, message: bytes, seconds: float, megabytes: int) -> bytes:
        """Raises Ended, after which this is of no more use. It gives up if the engine goes."""
        start, limits = time.monotonic(), watch(self.pid, seconds, megabytes)
        try:
            send(self.channel, message)
            while True:
                ready = select.select([self.channel, *self._others[:1]], [], [], _WATCH_SECONDS)[0]
                if self.channel in ready:
                    return receive(self.channel)
                if ready or self._has_ended():
                    break
                if cause := next(limits):
                    self.end()
                    if cause == "memory":
                        raise Ended(cause, f"took over {megabytes} MB of memory")
                    raise Ended(cause, f"did not finish in {seconds:g} s")
        except (EOFError, ConnectionError):
            # It has closed its channel, and is on its way out.
            while not self._has_ended() and time.monotonic() - start < seconds:
                time.sleep(0.001)
        status = self.end()
        if status < 0:
            raise Ended("signal", f"was ended by signal {-status} ({signal.strsignal(-status)})")
        raise Ended("signal", f"ended its process with status {status}")

    def end(self) -> int:
        if not self._has_ended():
            os.kill(self.pid, signal.SIGKILL)
            self._status = os.waitpid(self.pid, 0)[1]
        self.channel.close()
        return os.waitstatus_to_exitcode(self._status or 0)

    def _has_ended(self) -> bool:
        if self._status is None:
            pid, status = os.waitpid(self.pid, os.WNOHANG)
            self._status = status if pid else None
        return self._status is not None
