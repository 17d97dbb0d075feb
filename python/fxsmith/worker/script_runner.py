"""Runs the scripts of findings.

Starting Python and importing PyTorch would take most of the time. So the runner is forked before
any pass is loaded, holds only what a script imports first anyway, and forks again for each script.
"""

from __future__ import annotations

import importlib
import os
import signal
import sys
import tempfile
import traceback
from typing import Any

from fxsmith import local
from fxsmith.wire import Reader, Writer
from fxsmith.worker.processes import finish_fork

_OUTPUT_KEPT = 4000


class ScriptRunner:
    def run_script(self, asked: dict[str, Any], _: Reader, answer: Writer) -> None:
        if asked["dialect"] == "edge":
            importlib.import_module("executorch.exir")
        with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as output:
            path = os.path.join(folder, "finding.py")
            with open(path, "w", encoding="utf-8") as script:
                script.write(asked["script"])
            pid = os.fork()
            if pid == 0:
                os.dup2(output.fileno(), 1)
                os.dup2(output.fileno(), 2)
                signal.alarm(int(asked["seconds"] * 0.9) + 1)
                finish_fork(lambda: run_as_main(asked["script"], path))
            status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
            output.seek(0)
            lines = output.read().decode(errors="replace").splitlines()
        shown = status == 1 and f"FAULT {asked['rule']}" in lines
        answer.value({"shown": shown, "status": status, "output": "\n".join(lines)[-_OUTPUT_KEPT:]})


def run_as_main(source: str, path: str) -> int:
    main = type(sys)("__main__")
    # A pass that is local to a test can be had in no other way.
    vars(main).update(
        {k: v for k, v in vars(local).items() if not k.startswith("__")}, __file__=path
    )
    sys.modules["__main__"] = main
    try:
        exec(compile(source, path, "exec", dont_inherit=True), vars(main))
    except SystemExit as ending:
        return ending.code if isinstance(ending.code, int) else int(ending.code is not None)
    except BaseException:
        traceback.print_exc()
        return 2
    return 0
