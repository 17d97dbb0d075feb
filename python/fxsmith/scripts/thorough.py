"""The script that confirms a finding: it calls the pass and tests the rule just as a trial does."""

from __future__ import annotations

import re
import textwrap
from typing import Any

from fxsmith import local
from fxsmith.declarations import declaration_of
from fxsmith.protocol.requests import WriteScript
from fxsmith.scripts import rule_tests
from fxsmith.scripts.excerpts import STANDALONE, Excerpts
from fxsmith.scripts.layout import laid_out
from fxsmith.scripts.references import References
from fxsmith.subject.loading import Located, name_of_object
from fxsmith.subject.stage import Stage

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


def thorough_script(stages: list[Stage], finding: WriteScript) -> str:
    """The last of the stages is the guilty one."""
    return _Script(stages, finding).text()


class _Script:
    def __init__(self, stages: list[Stage], finding: WriteScript) -> None:
        self._stages, self._finding = stages, finding
        own_names = re.findall(r"\w+", _EXPORT + _CONTROL + _ENDING + finding.test + finding.source)
        self._references = References({*STANDALONE, *own_names, "result", "config", "exir"})
        self._globals: list[str] = []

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
            self._globals.append(f"CHECKS = [{', '.join(checks)}]")
        parts.append("def problems(run_pass):\n" + textwrap.indent(test, "    "))
        control = "export().validate()\n" if finding.is_promise else _CONTROL
        parts.append(control + _ENDING.format(fault=f"FAULT {finding.rule}"))
        excerpts = Excerpts()
        for function in self._references.own.values():
            excerpts.add_function(function)
        if finding.dialect == "edge":
            excerpts.imports.add("from executorch import exir")
        if "traceback" in test:
            excerpts.imports.add("import traceback")
        body = ["\n".join(self._globals), *parts]
        return laid_out(finding, guilty, self._references, excerpts, finding.source, body)

    def _runner(self, name: str, stage: Stage, keeps_result: bool) -> str:
        form, calling, the_pass = stage.form, stage.calling, self._references.to_pass(stage)
        if name == "run_pass" and self._finding.rule == "contract/state-carried":
            self._globals.append(f"def new_pass():\n    return {the_pass}\n\n\nPASS = [new_pass()]")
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
            call = f"{self._references.to(calling.adapter)}({the_pass}, program)"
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
            lines.append(f"    with {self._references.to(calling.context)}(program):")
            lines.append(f"        result = {call}")
        else:
            lines.append(f"    result = {call}")
        if keeps_result:
            self._globals.append("RESULTS = []")
            lines.append("    RESULTS.append(result)")
        adopted = "result" if form.artifact_format else f"{form.adopt.__name__}(program, result)"
        return "\n".join([*lines, f"    return {adopted}\n"])

    def _check(self, check: Any) -> str:
        guilty = self._stages[-1].located
        located = check if isinstance(check, Located) else name_of_object(check)
        if located.module != local.__name__ or guilty.module == local.__name__:
            return self._references.to(located)
        place = declaration_of(guilty.value)["checks"].index(located.value)
        return f"{self._references.to(guilty)}.__fxsmith_declaration__['checks'][{place}]"
