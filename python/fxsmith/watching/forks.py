"""Makes a fork of the script's process fit to serve the engine, and harmless to its files."""

from __future__ import annotations

import builtins
import contextvars
import gc
import io
import logging
import os
import signal
import socket
import tempfile
import threading
from typing import Any

import torch


def serve_apart(engine: socket.socket, folder: str) -> None:
    """A new thread has none of the modes that the script was in, such as fake tensors."""
    from fxsmith.worker.supervisor import serve

    gc.freeze()  # The script's garbage may have finalisers that flush or remove files.
    for number in signal.SIGALRM, signal.SIGCHLD, signal.SIGTERM:
        signal.signal(number, signal.SIG_DFL)
    tempfile.tempdir = tempfile.mkdtemp(dir=folder)
    _discard_writes_outside(tempfile.tempdir)
    server = threading.Thread(target=contextvars.copy_context().run, args=(serve, engine))
    server.start()
    server.join()


def _discard_writes_outside(folder: str) -> None:
    """A pass that is run again may save its graph, over what the script has saved."""

    def is_outside(file: Any) -> bool:
        return isinstance(file, str | os.PathLike) and not os.path.abspath(file).startswith(folder)

    real_open = builtins.open

    def open_inside(file: Any, mode: str = "r", *args: Any, **kwargs: Any) -> Any:
        if set(mode) & set("wax+") and is_outside(file):
            file, mode = os.devnull, mode.replace("x", "w")
        return real_open(file, mode, *args, **kwargs)

    def save_inside(save: Any) -> Any:
        return lambda what, f, *rest, **named: (
            None if is_outside(f) else save(what, f, *rest, **named)
        )

    builtins.open = io.open = open_inside
    torch.save, torch.export.save = save_inside(torch.save), save_inside(torch.export.save)
    logging.disable()
