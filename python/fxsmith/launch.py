"""What the engine runs, with its socket as descriptor 3. It imports PyTorch only if it must."""

import gc
import importlib.util
import os
import socket
import sys

ENGINE_DESCRIPTOR = 3
# Names the socket of a test process that has PyTorch and the pass loaded, and serves in our place.
HOST_VARIABLE = "FXSMITH_HOST"


def main() -> None:
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit(f"a Python pass needs Python 3.10 or later, and {sys.executable} is older")
    engine = socket.socket(fileno=ENGINE_DESCRIPTOR)
    engine.set_inheritable(False)
    if os.environ.get(HOST_VARIABLE):
        host = socket.socket(socket.AF_UNIX)
        host.connect(os.environ[HOST_VARIABLE])
        socket.send_fds(host, [b"."], [engine.fileno(), sys.stdout.fileno()])
        engine.close()
        host.recv(1)
        return
    if importlib.util.find_spec("torch") is None:
        sys.exit(
            f"a Python pass needs PyTorch: run `{sys.executable} -m pip install torch`, "
            "or give --python an interpreter that has it"
        )
    os.environ["OMP_NUM_THREADS"] = "1"
    gc.disable()  # Until the first fork: imports make a million objects, and little garbage.
    from fxsmith import releases

    if releases.TOO_OLD:
        sys.exit(releases.TOO_OLD)
    from fxsmith.worker.supervisor import serve

    serve(engine)
    os._exit(0)
