"""Runs the scripts of findings.

Starting Python and importing PyTorch would take most of the time. So the runner is forked before
any pass is loaded, holds only what a script imports first anyway, and forks again for each script.
"""

from __future__ import annotations

import functools
import importlib
import os
import signal
import sys
import tempfile
import traceback
from pathlib import Path
from typing import Any

import torch

from fxsmith import local
from fxsmith.flows.xnnpack import lower_to_xnnpack
from fxsmith.protocol.requests import Answer, Envelope, RunScript, ScriptRun
from fxsmith.subject.loading import import_for_dialect
from fxsmith.worker.processes import finish_fork, fork_that_dies_with_us

_OUTPUT_KEPT = 4000
# By the text that shows a script to need it.
_SLOW_TO_IMPORT = {
    "from executorch.exir import": "executorch.exir",
    "from executorch import exir": "executorch.exir",
    "import XnnpackPartitioner": "executorch.backends.xnnpack.partition.xnnpack_partitioner",
    "import xnnpack_quantizer": "executorch.backends.xnnpack.quantizer.xnnpack_quantizer",
    "import TosaReferenceModelDispatch": "executorch.backends.arm.test.runner_utils",
    "import TOSAQuantizer": "executorch.backends.arm.quantizer",
    "torch.onnx.export": "onnxscript.function_libs.torch_lib.ops",
    "torch.compile(": "torch._inductor.compile_fx",
}


class ScriptRunner:
    def run_script(self, asked: RunScript, envelope: Envelope) -> Answer:
        import_for_dialect(envelope.dialect)
        source = Path(asked.path).read_text(encoding="utf-8", errors="surrogateescape")
        prepare_for(source)
        with tempfile.TemporaryFile() as output:
            pid = fork_that_dies_with_us()
            if pid == 0:
                os.dup2(output.fileno(), 1)
                os.dup2(output.fileno(), 2)
                signal.alarm(int(envelope.seconds * 0.9) + 1)
                finish_fork(lambda: run_as_main(source, asked.path))
            status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
            output.seek(0)
            lines = output.read().decode(errors="replace").splitlines()
        shown = status == 1 and f"FAULT {asked.rule}" in lines
        return Answer(ScriptRun(shown, status, "\n".join(lines)[-_OUTPUT_KEPT:]))


def prepare_for(source: str) -> None:
    """Leaves upstream as it is in any process that has had a model before."""
    for text, module in _SLOW_TO_IMPORT.items():
        if text in source:
            importlib.import_module(module)
            _first_program()
    if "import XnnpackPartitioner" in source:
        _lower_to_xnnpack_once()


@functools.cache
def _first_program() -> Any:
    """The first export of a process imports much more."""
    return torch.export.export(torch.nn.Linear(1, 1), (torch.ones(1, 1),)).run_decompositions()


@functools.cache
def _lower_to_xnnpack_once() -> None:
    """Its passes export their patterns on first use, which takes as long as a whole script."""
    lower_to_xnnpack(_first_program())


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
