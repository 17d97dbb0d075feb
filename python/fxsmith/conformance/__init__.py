"""Runs conformance cases on the installed PyTorch and ExecuTorch. See conformance/upstream.h."""

import importlib.util
import os
import socket
import sys

from fxsmith.launch import ENGINE_DESCRIPTOR


def main() -> None:
    if importlib.util.find_spec("torch") is None or importlib.util.find_spec("executorch") is None:
        sys.exit(f"run `{sys.executable} -m pip install executorch`, or give another --python")
    os.environ["OMP_NUM_THREADS"] = "1"
    from fxsmith.conformance.server import Server
    from fxsmith.protocol.messages import receive, send
    from fxsmith.worker.processes import finish_fork

    def serve() -> None:
        engine, server = socket.socket(fileno=ENGINE_DESCRIPTOR), Server()
        while True:
            send(engine, server.answer(receive(engine)))

    finish_fork(serve)
