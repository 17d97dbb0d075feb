"""Puts a finding's script together: the model, the pass, and the test of one rule."""

from __future__ import annotations

import importlib.metadata
import inspect
import sys
import textwrap
from pathlib import Path
from typing import Any

import torch

from fxsmith import local
from fxsmith.declarations import declaration_of
from fxsmith.protocol.requests import WriteScript
from fxsmith.scripts import rule_tests
from fxsmith.scripts.excerpts import Excerpts
from fxsmith.subject.loading import Located, name_of_object
from fxsmith.subject.stage import Stage

_OPENING = """\
# Exits with 1 while the fault stands, with 0 once it is gone, and with 2 if it cannot tell.
import sys
import traceback

sys.excepthook = lambda *error: (traceback.print_exception(*error), sys.exit(2))
"""
_EXPORT = """\
def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
"""
_TO_DIALECT = {
    "aten": "",
    "core": "    program = program.run_decompositions()\n",
    "edge": "    config = exir.EdgeCompileConfig(_check_ir_validity=False{})\n"
    "    program = exir.to_edge(program, compile_config=config).exported_program()\n",
}
_CONTROL = """\
for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
"""
_ENDING = """\
for problem in problems(run_pass):
    print({fault!r}, problem, sep="\\n")
    sys.exit(1)
"""


def write_script(stages: list[Stage], finding: WriteScript) -> str:
    """The last of the stages is the guilty one."""
    return _Script(stages, finding).text()


class _Script:
    def __init__(self, stages: list[Stage], finding: WriteScript) -> None:
        self._stages, self._finding = stages, finding
        self._excerpts = Excerpts()
        self._loading: dict[str, None] = {}
        self._files: dict[str, str] = {}

    def text(self) -> str:
        finding, guilty = self._finding, self._stages[-1]
        test = rule_tests.test_body(finding, guilty)
        preserved = ", ".join(f"torch.ops.{name}" for name in finding.preserved)
        options = f", preserve_ops=[{preserved}]" if preserved else ""
        export = _EXPORT + _TO_DIALECT[finding.dialect].format(options)
        export += "    program = with_users_reversed(program)\n" * finding.reverses_users
        parts = []
        for number, stage in enumerate(self._stages[:-1], 1):
            parts.append(self._runner(f"run_earlier_pass_{number}", stage, False))
            export += f"    program = run_earlier_pass_{number}(program)\n"
        if guilty.form.artifact_format and len(self._stages) > 1 and test.count("export()") == 1:
            # To quantise is slow, and the test without the lowering leaves the program as it is.
            export = f"@functools.cache\n{export}"
        parts += [
            export + "    return program\n",
            self._runner("run_pass", guilty, "RESULTS" in test),
        ]
        if "CHECKS" in test:
            checks = [self._check(check) for check in guilty.declaration["checks"]]
            self._loading[f"CHECKS = [{', '.join(checks)}]"] = None
        parts.append("def problems(run_pass):\n" + textwrap.indent(test, "    "))
        control = "export().validate()\n" if finding.is_promise else _CONTROL
        parts.append(control + _ENDING.format(fault=f"FAULT {finding.rule}"))
        loading = "".join(f"{line}\n" for line in self._loading)
        self._excerpts.add_those_named_in("\n".join([loading, *parts]))
        imports = self._excerpts.imports - {"import sys", *finding.source.splitlines()}
        if finding.dialect == "edge":
            imports.add("from executorch import exir")
        opening = (
            self._summary()
            + _OPENING
            + "\n"
            + "".join(
                f"{line}\n" for line in sorted(imports, key=lambda line: (line[0] == "f", line))
            )
        )
        blocks = [opening + finding.source, *self._excerpts.functions.values(), loading, *parts]
        return "\n\n".join(block.strip("\n") + "\n" for block in blocks if block)

    def _summary(self) -> str:
        finding = self._finding
        versions = f"PyTorch {torch.__version__}"
        if "executorch" in sys.modules:
            versions += f" and ExecuTorch {importlib.metadata.version('executorch')}"
        summary = f"{self._stages[-1].located.attribute} breaks {finding.rule}: {finding.message}"
        printable = "".join(letter if letter.isprintable() else " " for letter in summary)
        # Not in the first two lines, where Python would take `coding:` for the file's encoding.
        lines = [f"Seen with {versions}.", "", *textwrap.wrap(printable, 98)]
        return "".join(f"# {line}".rstrip() + "\n" for line in lines)

    def _runner(self, name: str, stage: Stage, keeps_result: bool) -> str:
        form, calling, the_pass = stage.form, stage.calling, self._making(stage)
        if name == "run_pass" and self._finding.rule == "contract/state-carried":
            self._loading[
                f"\n\ndef new_pass():\n    return {the_pass}\n\n\nPASS = [new_pass()]"
            ] = None
            the_pass = "PASS[0]"
        given = {"module": "program.graph_module", "graph": "program.graph"}.get(
            form.takes, "program"
        )
        lowering = {"out variants": "lower", "emission": "emit", "partition": "emit"}.get(
            form.takes
        )
        if form.takes_config and not self._finding.as_shipped:
            the_pass += ", with_state=bool(program.graph_signature.buffers_to_mutate)"
        call = f"{lowering}(program, {the_pass})" if lowering else f"{the_pass}({given})"
        if form.is_of_flow and form.artifact_format == "pte" and self._finding.shows_state:
            call = f"lowered_with_state({the_pass}, program)"
        if form.artifact_format == "callable":
            call = f"on_flat_inputs(program, {call})"
        if calling.adapter and form.takes == "adapter":
            call = f"{self._reference(calling.adapter)}({the_pass}, program)"
        lines = [f"def {name}(program):"]
        # A flow has many, and a script that meets one need only say that it cannot tell.
        if not form.is_of_flow and (refusals := stage.declaration.get("refusals")):
            lines.insert(0, f"@gone_if_refused({refusals!r})")
        if self._finding.rule in ("contract/nondeterministic", "contract/state-carried"):
            lines.append("    torch.manual_seed(1)")
        if form.artifact_format and not calling.context:
            return "\n".join([*lines, f"    return {call}\n"])
        if form.returns_program and not calling.context and not keeps_result:
            return "\n".join([*lines, f"    return {call} or program\n"])
        if calling.context:
            lines.append(f"    with {self._reference(calling.context)}(program):")
            lines.append(f"        result = {call}")
        else:
            lines.append(f"    result = {call}")
        if keeps_result:
            self._loading["RESULTS = []"] = None
            lines.append("    RESULTS.append(result)")
        adopted = "result" if form.artifact_format else f"{form.adopt.__name__}(program, result)"
        return "\n".join([*lines, f"    return {adopted}\n"])

    def _making(self, stage: Stage) -> str:
        """An expression for the pass, ready to be called."""
        form, subject = stage.form, self._reference(stage.located)
        arguments = [
            f"{name}={self._reference(given)}(program)"
            if isinstance(given, Located)
            else f"{name}={given!r}"
            for name, given in stage.calling.arguments.items()
        ]
        if form.made_from:
            arguments.insert(0, f"{form.made_from}=program" if form.by_keyword else "program")
        if form.made:
            return f"{subject}({', '.join(arguments)})"
        if not arguments:
            return subject
        self._excerpts.imports.add("import functools")
        return f"functools.partial({subject}, {', '.join(arguments)})"

    def _check(self, check: Any) -> str:
        if isinstance(check, Located):
            return self._reference(check)
        return self._reference(name_of_object(check), declared_in=self._stages[-1].located)

    def _reference(self, located: Located, declared_in: Located | None = None) -> str:
        """An expression for the object, once the lines that load it have run."""
        name = located.attribute.partition(".")[0]
        if (
            located.module == local.__name__
            and declared_in
            and declared_in.module != local.__name__
        ):
            place = declaration_of(declared_in.value)["checks"].index(located.value)
            return f"{self._reference(declared_in)}.__fxsmith_declaration__['checks'][{place}]"
        if located.module == local.__name__:
            self._loading[f"# {name} is local to a test. Define or import it here."] = None
        elif located.module.startswith("fxsmith."):
            self._excerpts.add_function(located.value)
        else:
            if _imports_fxsmith(located):
                root = str(Path(local.__file__).parents[1])
                self._loading[f"sys.path.append({root!r})  # For the pass's own imports."] = None
            if located.root:
                self._loading[f"sys.path.append({located.root!r})"] = None
            # Under another name, so that it cannot hide one of the script's own.
            alias = f"{name}_under_test" if name.islower() or name == "Model" else name
            if not located.module:
                # Once for each file, since a pass may share state with its context or its checks.
                module = self._files.setdefault(located.file, f"file_{len(self._files) + 1}")
                self._loading[f"{module} = load_file({located.file!r})"] = None
                self._loading[f"{alias} = {module}.{name}"] = None
            else:
                renamed = f" as {alias}" if alias != name else ""
                self._loading[f"from {located.module} import {name}{renamed}"] = None
            return alias + located.attribute.removeprefix(name)
        return located.attribute


def _imports_fxsmith(located: Located) -> bool:
    module = inspect.getmodule(located.value)
    values = vars(module).values() if module else ()
    names = [
        v.__name__ if inspect.ismodule(v) else v.__module__
        for v in values
        if inspect.ismodule(v) or inspect.isfunction(v)
    ]
    return bool(declaration_of(located.value)) or any(n.startswith("fxsmith") for n in names if n)
