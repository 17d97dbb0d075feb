"""`fxsmith fuzz --ray`: the command has checked its arguments, and becomes this program."""

import argparse
import importlib.util
import sys
import traceback
from pathlib import Path

from fxsmith.cluster.connection import connected
from fxsmith.errors import InputError

_BAD_INPUT = 2


def main() -> None:
    parser = argparse.ArgumentParser()
    for name in ("address", "command"):
        parser.add_argument(f"--{name}")
    for name in ("seed", "jobs", "runs"):
        parser.add_argument(f"--{name}", type=int)
    for name in ("seconds", "stretch"):
        parser.add_argument(f"--{name}", type=float)
    parser.add_argument("--out", type=Path)
    parser.add_argument("--forward", action="append", default=[])
    try:
        sys.exit(_run(parser.parse_args()))
    except (InputError, OSError) as error:
        print(f"fxsmith: {error}", file=sys.stderr)
    except Exception:  # Python's own status would be that of a finding.
        traceback.print_exc()
    sys.exit(_BAD_INPUT)


def _run(options: argparse.Namespace) -> int:
    if importlib.util.find_spec("ray") is None:
        raise InputError(f"--ray needs Ray: run `{sys.executable} -m pip install ray`")
    with connected(options.address, options.out) as environment:
        from fxsmith.cluster.driver import Driver

        return Driver(options, environment).run()
