"""The script that a person would have written for a finding that is already confirmed.

It replaces the thorough script if it shows the fault too.
"""

from __future__ import annotations

import re
import textwrap
from collections.abc import Callable
from typing import Any

from fxsmith.errors import Unsupported
from fxsmith.protocol.requests import WriteScript
from fxsmith.scripts import routes
from fxsmith.scripts.excerpts import Excerpts
from fxsmith.scripts.inlining import inlined
from fxsmith.scripts.layout import laid_out
from fxsmith.scripts.references import References
from fxsmith.scripts.short_model import ShortModel
from fxsmith.scripts.short_tests import ShortTest, effects_of
from fxsmith.scripts.stand_ins import stand_ins_for
from fxsmith.subject.stage import Stage

_OWN_NAMES = {
    *("program", "edge", "exir", "config", "module", "result", "lowered", "loaded", "method"),
    *("expected", "actual", "error", "problem", "stale", "run", "child", "Model", "F", "up"),
    *("traceback", "mode", "draws", "drawn", "other", "seed", "the_pass", "tree_leaves", "Runtime"),
}
_DEFINITION = re.compile(r"^def .*\n(?: .*\n)+", re.MULTILINE)
_EXAMPLE_AS_CALL = "*program.example_inputs[0], **program.example_inputs[1]"
_EXAMPLE = "*program.example_inputs"
# From the number of stages that have worked on it, a new program.
NewProgram = Callable[[int], Any]


def short_script(stages: list[Stage], finding: WriteScript, new: NewProgram, file: str) -> str:
    """The last of the stages is the guilty one. Raises Unsupported if it has no short form."""
    is_of_types = finding.rule.endswith(("/dtype", "/shape", "/dim-order", "/fails-to-run"))
    needs_values = bool(finding.difference) and not is_of_types
    model, origin, guilty = ShortModel(finding.source, file, needs_values), new(0), stages[-1]
    taken = _OWN_NAMES | routes.SCOPE.keys()
    if model.names & taken:
        raise Unsupported("an input has a name that the script needs")
    test = ShortTest(finding, model, origin, guilty)
    test.around("")  # Before the routes are tried, for a rule that has no short test.
    references = References(taken | model.names, is_inlined=True)
    chosen = [_route(stages, number, finding, new) for number in range(len(stages))]
    *earlier, last = (
        it.written(stage, references) for it, stage in zip(chosen, stages, strict=True)
    )
    if guilty.own_refusals and not guilty.form.is_of_flow:
        last = f"with gone_if_refused({guilty.own_refusals!r}):\n{textwrap.indent(last, '    ')}"
    body = "\n".join([_exporting(finding, model, origin, chosen[0]), *earlier, test.around(last)])
    stand_ins = stand_ins_for(model.shapes == "None", effects_of(origin).writes)
    excerpts, kept = Excerpts(), model.names | {"expected", "program"}
    scope = {k: v for k, v in (routes.SCOPE | references.own).items() if k not in _OWN_NAMES}
    body = inlined(body, scope, stand_ins, kept, excerpts)
    body = _DEFINITION.sub(r"\n\n\g<0>\n\n", re.sub(r"\n\n+", "\n", body))
    if not (finding.difference and finding.difference.shapes):
        body = body.replace(_EXAMPLE_AS_CALL, model.arguments(str)).replace(
            _EXAMPLE, model.example()
        )
    return laid_out(
        finding, guilty, references, excerpts, model.classes, [f"{model.inputs}\n{body}"]
    )


def _route(stages: list[Stage], number: int, finding: WriteScript, new: NewProgram) -> routes.Route:
    stage, is_guilty = stages[number], number == len(stages) - 1
    has_manager = number == 0 and finding.dialect == "edge" and not finding.reverses_users
    form = stage.form
    if form.artifact_format or form.is_of_flow or (is_guilty and finding.rule == "crash/signal"):
        has_state = form.takes_config and bool(new(0).graph_signature.buffers_to_mutate)
        with_state = finding.shows_state or (has_state and not finding.as_shipped)
        return routes.untried_route(stage, new(0), has_manager, with_state)
    minds_names = not is_guilty or finding.rule.startswith(("signature/", "mutation/", "contract/"))
    return routes.plainest_route(stage, lambda: new(number), has_manager, minds_names)


def _exporting(finding: WriteScript, model: ShortModel, origin: Any, first: routes.Route) -> str:
    lines = [
        f"program = {model.exported()}" + ".run_decompositions()" * (finding.dialect == "core")
    ]
    if finding.dialect == "edge":
        settings = []
        if first.skips_verifier or not routes.is_verified(origin):
            settings.append("_check_ir_validity=False")
        if finding.preserved:
            settings.append(
                f"preserve_ops=[{', '.join(f'torch.ops.{n}' for n in finding.preserved)}]"
            )
        config = f", compile_config=exir.EdgeCompileConfig({', '.join(settings)})" * bool(settings)
        edge = f"exir.to_edge(program{config})"
        lines.append("from executorch import exir")
        if "edge." in first.lines:
            lines += [f"edge = {edge}", "program = edge.exported_program()"]
        else:
            lines += [f"program = {edge}.exported_program()"]
    return "\n".join(lines + ["with_users_reversed(program)"] * finding.reverses_users)
