"""The `fxsmith` command of an installed wheel."""

import os
import sys
from pathlib import Path

INSTALLED_COMMAND = Path(__file__).with_name("_installed") / "bin" / "fxsmith"


def main() -> None:
    # Passes are tested in the environment that fxsmith was installed into, active or not.
    os.environ.setdefault("FXSMITH_PYTHON", sys.executable)
    os.execv(INSTALLED_COMMAND, ["fxsmith", *sys.argv[1:]])
