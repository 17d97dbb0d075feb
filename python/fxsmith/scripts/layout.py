"""The parts of a script, in their order."""

from __future__ import annotations

import importlib.metadata
import sys
import textwrap

import torch

from fxsmith.protocol.requests import WriteScript
from fxsmith.scripts.excerpts import Excerpts
from fxsmith.scripts.references import References
from fxsmith.subject.stage import Stage

_OPENING = """\
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
"""


def laid_out(
    finding: WriteScript,
    guilty: Stage,
    references: References,
    excerpts: Excerpts,
    model: str,
    body: list[str],
) -> str:
    """`model` starts with its imports."""
    excerpts.add_those_named_in("\n".join([*references.loading, *body]))
    lines = model.splitlines(keepends=True)
    count = next(number for number, line in enumerate(lines) if not line.startswith("import "))
    imports = {*excerpts.imports, *map(str.strip, lines[:count])} - {"import sys"}
    imports -= {line.partition(".")[0] for line in references.loading}  # These come later.
    opening = sorted(imports, key=lambda line: (line[0] == "f", line))
    loading = list(references.loading)
    functions = list(excerpts.functions.values())
    if "load_from_path" in excerpts.functions:
        blocks = ["\n".join(opening), *functions, "\n".join(loading), "".join(lines[count:])]
    else:
        blocks = ["\n".join(opening + loading), "".join(lines[count:]), *functions]
    text = "\n\n".join(block.strip("\n") + "\n" for block in [*blocks, *body] if block)
    return _summary(finding, guilty) + _OPENING + text


def _summary(finding: WriteScript, guilty: Stage) -> str:
    versions = f"PyTorch {torch.__version__}"
    if "executorch" in sys.modules:
        versions += f" and ExecuTorch {importlib.metadata.version('executorch')}"
    name = guilty.located.attribute if ":" in guilty.name else guilty.name
    summary = f"{name} breaks {finding.rule}: {finding.message}"
    printable = "".join(letter if letter.isprintable() else " " for letter in summary)
    # Not in the first two lines, where Python would take `coding:` for the file's encoding.
    lines = [
        f"Seen with {versions}.",
        "Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.",
        *textwrap.wrap(printable, 98, max_lines=2),
    ]
    return "".join(f"# {line}\n" for line in lines)
