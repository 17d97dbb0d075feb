"""Runs the fxsmith command with this process serving its Python passes.

The engine starts launch.py as ever, which hands its socket over. So PyTorch is imported only once,
and a pass that exists nowhere but in this process can be tested like any other.
"""

from __future__ import annotations

import faulthandler
import os
import select
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from fxsmith.command import INSTALLED_COMMAND
from fxsmith.errors import InputError
from fxsmith.launch import HOST_VARIABLE
from fxsmith.worker.processes import finish_fork
from fxsmith.worker.supervisor import serve


def find_command() -> str:
    own = (INSTALLED_COMMAND, Path(__file__).parents[2] / "build" / "fxsmith")
    found = os.environ.get("FXSMITH_BINARY") or next(
        (str(command) for command in own if command.is_file()), shutil.which("fxsmith")
    )
    if not found:
        raise InputError("there is no fxsmith command: run `make`, or set FXSMITH_BINARY")
    return found


def run_command(*arguments: Any, shown: bool = False) -> subprocess.CompletedProcess[str]:
    """What the command prints is `shown` as it comes, or else kept in the result."""
    with (
        tempfile.TemporaryDirectory(prefix="fxsmith") as folder,
        socket.socket(socket.AF_UNIX) as listener,
        open(f"{folder}/out", "w+", encoding="utf-8", errors="replace") as stdout,
        open(f"{folder}/err", "w+", encoding="utf-8", errors="replace") as stderr,
    ):
        listener.bind(f"{folder}/host")
        listener.listen()
        settings = {HOST_VARIABLE: f"{folder}/host", "FXSMITH_PYTHON": sys.executable}
        words = [find_command(), *map(str, arguments)]
        streams: dict[str, Any] = {} if shown else {"stdout": stdout, "stderr": stderr}
        command = subprocess.Popen(words, env=os.environ | settings, **streams)
        supervisors = []
        try:
            while command.poll() is None:
                if select.select([listener], [], [], 0.01)[0]:
                    supervisors.append(start_supervisor(listener, serve))
        except KeyboardInterrupt:
            command.wait()  # It had the signal too, and is writing its reports.
            raise
        finally:
            command.kill()
            command.wait()
            for pid in supervisors:
                os.killpg(pid, signal.SIGKILL)
                os.waitpid(pid, 0)
        stdout.seek(0)
        stderr.seek(0)
        return subprocess.CompletedProcess(words, command.returncode, stdout.read(), stderr.read())


def start_supervisor(listener: socket.socket, serve: Callable[[socket.socket], None]) -> int:
    """Forks for the engine that is calling on `listener`, and gives the process group."""
    with listener.accept()[0] as launcher:
        engine, output = socket.recv_fds(launcher, 1, 2)[1]
        pid = os.fork()
        if pid == 0:
            finish_fork(lambda: serve(_as_launched(engine, output)))
        os.setpgid(pid, pid)
        os.close(engine)
        os.close(output)
    return pid


def _as_launched(engine: int, output: int) -> socket.socket:
    os.setpgid(0, 0)
    os.dup2(output, 1)
    os.dup2(output, 2)
    # A test runner has put its own streams here, and reports a pass's abort as its own.
    sys.stdout = sys.stderr = open(1, "w", buffering=1, errors="replace", closefd=False)  # noqa: SIM115
    faulthandler.disable()
    return socket.socket(fileno=engine)
