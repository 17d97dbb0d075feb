"""Two calls for pytest. Each raises AssertionError with the reduced program, or returns."""

from __future__ import annotations

import json
import os
import re
import sys
import tempfile
from pathlib import Path
from typing import Any

from fxsmith.convert import ProgramReader
from fxsmith.convert.blocks import view_of
from fxsmith.errors import InputError
from fxsmith.flows.flow import Flow
from fxsmith.host import run_command
from fxsmith.standalone.harness import export_as
from fxsmith.subject.loading import Located, locate, name_of_object
from fxsmith.subject.stage import Stage
from fxsmith.wire import Writer

_HELD, _FAILED, _BAD_USAGE = 0, 1, 2
Folder = str | os.PathLike[str]


def fuzz(
    the_pass: Any,
    *,
    seconds: float = 10,
    runs: int | None = None,
    seed: int | None = None,
    dialect: str | None = None,
    findings: Folder | None = None,
) -> dict[str, Any]:
    """Tests a pass on generated programs, and gives the contents of report.json.

    `the_pass` is a class, a function, an object, `file.py:name`, a flow, or a list of those. A
    finding is saved in `findings`, by default `fxsmith_findings` beside the test, and replayed
    from then on.
    """
    __tracebackhide__ = True
    subject = _Subject(the_pass, findings, Path(sys._getframe(1).f_code.co_filename))
    subject.replay_saved_findings()
    options = ["--time", seconds] if runs is None else ["--runs", runs]
    options += [] if seed is None else ["--seed", seed]
    options += [] if dialect is None else ["--dialect", dialect]
    with tempfile.TemporaryDirectory(prefix="fxsmith") as out:
        status, text = _run("fuzz", subject.name, *options, "--max-findings", 1, "--out", out)
        report = json.loads(Path(out, "report.json").read_text(encoding="utf-8"))
        for finding in (each for each in report["findings"] if each["confirmed"]):
            case = Path(out, finding["case"])
            # Saved anew, since a finding names the pass's file from where it lies.
            _run("reduce", case, subject.name, "--time", 1, "-o", subject.folder / case.name)
            text = text.replace(str(case.parent), str(subject.folder))
    if status != _HELD:
        raise AssertionError("\n".join(line for line in text.splitlines() if out not in line))
    return report


def check(
    the_pass: Any,
    model: Any,
    args: tuple[Any, ...] = (),
    kwargs: dict[str, Any] | None = None,
    *,
    dynamic_shapes: Any = None,
    dialect: str | None = None,
    must_change: bool = True,
    seconds: float = 120,
    findings: Folder | None = None,
) -> None:
    """Tests a pass on one nn.Module, and if it fails reduces the model, for `seconds` at most."""
    __tracebackhide__ = True
    subject = _Subject(the_pass, findings, Path(sys._getframe(1).f_code.co_filename))
    subject.replay_saved_findings()
    form = "aten" if (dialect or subject.likeliest_dialect()) == "aten" else "core"
    options = [] if dialect is None else ["--dialect", dialect]
    with tempfile.TemporaryDirectory(prefix="fxsmith") as folder:
        file = Path(folder, type(model).__name__)
        _save(export_as(form, model, args, kwargs, dynamic_shapes), subject.name, file)
        case = subject.folder / f"{file.name}.yaml"
        _, text = _run("reduce", file, *options, "--time", seconds, "-o", case)
    said = "(?:there is no failure to reduce|it could not be tested)"
    ending = re.search(f"{re.escape(str(file))}: {said}: (.*)", text, re.DOTALL)
    if not ending:
        raise AssertionError(text)
    outcome = ending[1]
    if outcome.strip() != "held" and (must_change or not outcome.startswith(("held", "refused"))):
        raise AssertionError(f"nothing was shown on {file.name}: {outcome}")


def _save(program: Any, subject: str, file: Path) -> None:
    reader = ProgramReader(view_of)  # It keeps the storages alive.
    file.write_bytes(Writer().text(subject).program(reader.program(program)).buffer)


def _is_flows_name(given: Any) -> bool:
    return isinstance(given, str) and ":" not in given


class _Subject:
    def __init__(self, the_pass: Any, findings: Folder | None, caller: Path) -> None:
        passes = the_pass if isinstance(the_pass, list | tuple) else [the_pass]
        self._located: list[Located] = [
            locate(each, caller.parent) if isinstance(each, str) else name_of_object(each)
            for each in passes
        ]
        self.name = ",".join(
            given if _is_flows_name(given) else f"{each.module or each.file}:{each.attribute}"
            for given, each in zip(passes, self._located, strict=True)
        )
        # Local passes of one name, in two tests, must not replay each other's findings.
        names = [
            given if _is_flows_name(given) else getattr(each.value, "__qualname__", each.attribute)
            for given, each in zip(passes, self._located, strict=True)
        ]
        own_folder = re.sub(r"[^\w.+-]+", "", "+".join(names).replace("<locals>.", ""))
        self.folder = Path(findings or caller.parent / "fxsmith_findings" / own_folder)

    def likeliest_dialect(self) -> str:
        if isinstance(self._located[0].value, Flow):
            return "aten"
        first = Stage(self.name, self._located[0])
        first.declare([], [])
        return first.dialects()[0]

    def replay_saved_findings(self) -> None:
        __tracebackhide__ = True
        if cases := sorted(self.folder.glob("*.yaml")):
            status, text = _run("repro", *cases, "--subject", self.name)
            if status == _FAILED:
                raise AssertionError(f"a saved finding still stands\n{text}")


def _run(*arguments: Any) -> tuple[int, str]:
    done = run_command(*arguments)
    if done.returncode == _BAD_USAGE or done.returncode < 0:
        raise InputError(done.stderr.strip() or f"fxsmith ended with status {done.returncode}")
    return done.returncode, done.stdout
