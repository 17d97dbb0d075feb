"""One run of the command on a worker. Ray is sent this module's code, and no other of ours."""

import ctypes
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

Files = dict[str, bytes]  # By their paths from --out.

_PR_SET_PDEATHSIG = 1
_LOOK_INTERVAL = 0.05
_LONGEST_WAIT = 0.5


@dataclass
class News:
    files: Files = field(default_factory=dict)  # New findings; at the end, all that has changed.
    printed: str = ""
    status: int | None = None  # Once the command has ended.
    removed: set[str] = field(default_factory=set)


def read_files(folder: Path, *patterns: str) -> Files:
    files = {}
    for path in (path for pattern in patterns for path in folder.glob(pattern)):
        try:
            files[path.relative_to(folder).as_posix()] = path.read_bytes()
        except FileNotFoundError:
            continue  # A smaller case has just taken its place.
    return files


def read_findings(folder: Path) -> Files:
    return read_files(folder, *(f"findings/**/*.{kind}" for kind in ("yaml", "py", "safetensors")))


def read_campaign(folder: Path) -> Files:
    return read_findings(folder) | read_files(folder, "corpus/*/*.fxs")


class Stretch:
    """A Ray actor. Its command starts at the first request for news."""

    def __init__(
        self, words: list[str], files: Files, environment: dict[str, str], driver_folder: str
    ) -> None:
        self._words, self._sent, self._driver_folder = words, files, driver_folder
        self._environment = os.environ | environment | {"FXSMITH_PYTHON": sys.executable}
        self._command: subprocess.Popen[bytes] | None = None
        self._is_winding_up = False
        # In Ray's copy of the working folder, so what a dead worker leaves goes with that.
        self._out = Path(tempfile.mkdtemp(prefix=".fxsmith", dir=Path.cwd()))
        self._log = (self._out / "log").open("a+b")
        self._log_read = 0

    def news(self, wind_up: bool) -> News:
        if self._command is None and wind_up:
            return News(status=0)
        command = self._command = self._command or self._start()
        if wind_up and not self._is_winding_up:
            self._is_winding_up = True
            command.terminate()
        deadline = time.monotonic() + _LONGEST_WAIT
        while command.poll() is None:
            found = self._unsent(read_findings(self._out))
            if found or time.monotonic() > deadline:
                return News(found, self._printed())
            time.sleep(_LOOK_INTERVAL)
        left = read_campaign(self._out) | read_files(self._out, "report.json")
        news = News(self._unsent(left), self._printed(), command.returncode)
        news.removed = self._sent.keys() - left.keys()
        shutil.rmtree(self._out)
        return news

    def _start(self) -> subprocess.Popen[bytes]:
        for name, content in self._sent.items():
            (self._out / name).parent.mkdir(parents=True, exist_ok=True)
            (self._out / name).write_bytes(content)
        places = (self._words[0], f"{Path(sys.executable).parent}/fxsmith", "fxsmith")
        program = next(filter(None, map(shutil.which, places)), None)
        if program is None:
            raise FileNotFoundError(f"fxsmith is not installed on {os.uname().nodename}")
        prctl = ctypes.CDLL(None).prctl
        return subprocess.Popen(
            [program, "fuzz", f"--out={self._out}", *self._words[1:]],
            stdout=subprocess.DEVNULL,
            stderr=self._log,
            env=self._environment,
            preexec_fn=lambda: prctl(_PR_SET_PDEATHSIG, signal.SIGKILL),
        )

    def _unsent(self, files: Files) -> Files:
        fresh = {
            name: content for name, content in files.items() if self._sent.get(name) != content
        }
        self._sent |= fresh
        return {name: self._relocated(name, content) for name, content in fresh.items()}

    def _relocated(self, name: str, content: bytes) -> bytes:
        """Scripts and reports must name the user's files, and not Ray's copy of them."""
        if name.endswith(".py"):
            # Both quotes are escaped, since the literal may be in either.
            escaped = repr(self._driver_folder + "'\"")[1:-4].replace('"', '\\"')
        elif name.endswith(".json"):
            escaped = json.dumps(self._driver_folder)[1:-1]
        else:
            return content
        return content.replace(os.getcwdb(), escaped.encode())

    def _printed(self) -> str:
        size = os.fstat(self._log.fileno()).st_size
        fresh = os.pread(self._log.fileno(), size - self._log_read, self._log_read)
        lines = fresh[: fresh.rfind(b"\n") + 1]
        self._log_read += len(lines)
        return lines.decode(errors="replace")
