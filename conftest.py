import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent
os.environ.setdefault("FXSMITH_BINARY", str(ROOT / "build" / "fxsmith"))
os.environ.setdefault("FXSMITH_PYTHON", sys.executable)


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
