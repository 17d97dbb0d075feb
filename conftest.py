import gc
import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).parent
os.environ.setdefault("FXSMITH_BINARY", str(ROOT / "build" / "fxsmith"))
os.environ.setdefault("FXSMITH_PYTHON", sys.executable)
gc.set_threshold(50_000)  # PyTorch brings a million objects, and each full collection visits them.


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def fxsmith():
    """Runs the built command. `status` is the exit status to insist on, or None for any."""

    def run(*arguments, status=0, **options):
        command = [os.environ["FXSMITH_BINARY"], *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
        assert status in (None, done.returncode), done.stdout + done.stderr
        return done

    return run


@pytest.fixture(scope="session")
def built():
    """The path of another program of the build that the command comes from."""
    return lambda name: Path(os.environ["FXSMITH_BINARY"]).resolve().with_name(name)


@pytest.fixture(scope="session")
def fuzzer():
    """The path of a libFuzzer target, which `make fuzzers` builds."""
    return lambda name: ROOT / "build" / "fuzz" / name


@pytest.fixture(scope="session")
def hosted():
    """Runs the command with this process serving it, which saves importing PyTorch each time."""
    from fxsmith.host import run_command

    def run(*arguments, status=0):
        done = run_command(*arguments)
        assert status in (None, done.returncode), done.stdout + done.stderr
        return done.stdout + done.stderr

    return run


@pytest.fixture
def case(tmp_path):
    """Writes a case file for a graph, with further keys of its program."""

    def write(graph, extra="", name="case"):
        lines = textwrap.indent(textwrap.dedent(graph).strip(), "    ")
        path = tmp_path / f"{name}.yaml"
        path.write_text(f"name: {name}\nprogram:\n  {extra}\n  graph: |\n{lines}\n")
        return path

    return write
