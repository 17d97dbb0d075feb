"""The driver's --out. It is that of any campaign, so a run resumes with Ray or without."""

import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from fxsmith.cluster.stretch import Files, News
from fxsmith.errors import InputError

_BAD_INPUT = 2


def _write(path: Path, content: bytes) -> None:
    draft = path.with_name(f"{path.name}.fxsmith-part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(content)
        draft.replace(path)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from error


def _files_of(report: dict[str, Any]) -> set[str]:
    """With the weights that a case may have."""
    names = {name for each in report["findings"] for name in (each["case"], each["script"]) if name}
    return names | {name.replace(".yaml", ".safetensors") for name in names}


class Results:
    def __init__(self, command: str, out: Path) -> None:
        self._command, self._out = command, out
        self.merged: subprocess.CompletedProcess[str] | None = None

    def keep(self, shard: int, files: Files) -> dict[str, str]:
        """Saves what a worker has sent, and tells where each finding went.

        Findings wait in a folder of their shard's until a report has them.
        """
        places = {}
        for name, content in files.items():
            if name.startswith("findings/"):
                places[name] = f"findings/shard-{shard}/{Path(name).name}"
            if name != "report.json":
                _write(self._out / places.get(name, name), content)
        return places

    def add_stretch(self, files: Files, places: dict[str, str], end: News, start: float) -> None:
        """`files` is the worker's --out, and `places` has our copies of its new findings."""
        report = json.loads(files["report.json"])
        for timed in (report, *report["findings"]):
            timed["seconds"] += start
        with tempfile.TemporaryDirectory(prefix="fxsmith") as folder:
            _write(Path(folder, "report.json"), json.dumps(report).encode())
            for name in _files_of(report) & files.keys():
                _write(Path(folder, name), files[name])
            self._merge(folder)
        settled = _files_of(report) | end.removed
        settled |= {place for name, place in places.items() if name in settled}
        for name in settled - _files_of(json.loads((self._out / "report.json").read_bytes())):
            (self._out / name).unlink(missing_ok=True)
        for waiting in self._out.glob("findings/shard-*"):
            if not any(waiting.iterdir()):
                waiting.rmdir()

    def _merge(self, run: str) -> None:
        if self.merged is None:  # As in any resumed run, counts start from zero.
            (self._out / "report.json").unlink(missing_ok=True)
        runs = [run] if self.merged is None else [self._out.absolute(), run]
        self.merged = subprocess.run(
            [self._command, "report", *runs, f"--out={self._out}"],
            capture_output=True,
            text=True,
            errors="replace",
            start_new_session=True,  # Out of reach of Ctrl-C.
        )
        if self.merged.returncode == _BAD_INPUT:
            raise InputError(self.merged.stderr.removeprefix("fxsmith: ").strip())
