"""The one assertion of a short script, with the lines that lead to it."""

from __future__ import annotations

import itertools
import keyword
import re
import textwrap
from dataclasses import dataclass
from typing import Any

import torch
from torch.utils import _pytree as pytree

from fxsmith.errors import Unsupported
from fxsmith.protocol.requests import Difference, Kind, Place, WriteScript
from fxsmith.scripts.rule_tests import comparison_of
from fxsmith.scripts.short_model import ShortModel
from fxsmith.standalone.structure import all_nodes
from fxsmith.subject.stage import Stage

_ASPECTS = {"dtype": "dtype", "shape": "shape", "dim-order": "squeeze().dim_order()"}
_STALE = """\
def stale(program):
    for node in program.graph.nodes:
        if node.op == "call_function" and torch.is_tensor(node.meta.get("val")):
            args, kwargs = torch.fx.map_arg((node.args, node.kwargs), lambda it: it.meta["val"])
            given, recorded = node.target(*args, **kwargs).{0}, node.meta["val"].{0}
            if given != recorded:
                yield f"{{node}} gives {{given}}, and records {{recorded}}"
"""
_LOADING = {
    "pte": "from executorch.runtime import Runtime\n"
    "loaded = Runtime.get().load_program(lowered.buffer)\n"
    'method = loaded.load_method("forward")',
    "onnx": 'import os\nos.environ["ORT_DISABLE_TELEMETRY"] = "1"',
    "callable": "",
}
_ON_TOSA = """\
from executorch.backends.arm.test.runner_utils import TosaReferenceModelDispatch
with TosaReferenceModelDispatch() as mode:
    mode.ran_tosa_dispatch = True
"""
_TOSA = "tosa-reference-model"


@dataclass
class Effects:
    """What a call of the model does beside returning."""

    writes: bool
    draws: bool


def effects_of(program: Any) -> Effects:
    ops = [node.target for node in all_nodes(program) if hasattr(node.target, "tags")]
    kinds = [spec.kind.name for spec in program.graph_signature.output_specs]
    return Effects(
        writes=any(op._schema.is_mutable for op in ops) or any("MUTATION" in k for k in kinds),
        draws=any(torch.Tag.nondeterministic_seeded in op.tags for op in ops),
    )


class ShortTest:
    def __init__(
        self, finding: WriteScript, model: ShortModel, program: Any, guilty: Stage
    ) -> None:
        runtime = guilty.form.artifact_format
        if runtime and runtime not in _LOADING:
            raise Unsupported(f"no few lines run {runtime}")
        self._finding, self._model, self._program, self._runtime = finding, model, program, runtime
        self._effects = effects_of(program)
        self._runtime_name = guilty.declaration.get("runtime", "")
        self._may_change_dtypes = bool(guilty.changes.get("dtypes"))

    def around(self, the_pass: str) -> str:
        """`the_pass` are the lines of the guilty stage."""
        finding, difference = self._finding, self._finding.difference
        family, _, name = finding.rule.partition("/")
        if finding.rule == "crash/exception":
            return self._raises(the_pass)
        if finding.rule == "crash/signal":
            return self._in_child(the_pass, "not in (0, 1)")
        if family == "meta" and name in _ASPECTS:
            return _STALE.format(_ASPECTS[name]) + self._has_problems("stale", the_pass)
        if finding.test.isidentifier():
            return self._has_problems(finding.test, the_pass)
        if family == "interface" and name != "output-alias":
            lines = ["expected = interface_of(program)", the_pass, "actual = interface_of(program)"]
            return "\n".join([*lines, self._differs("expected", "actual")])
        if family == "op" or finding.rule == "memory/kernel-dim-order":
            return self._fails_to_run(the_pass, Place(0, Kind.OUTPUT, 0))
        if family not in ("result", "layout") or not difference:
            raise Unsupported("the rule has no short test")
        place = Place(*difference.place)
        lines = [self._model.resized(number, shape) for number, shape in difference.shapes]
        if name == "fails-to-run":
            return "\n".join([*lines, self._fails_to_run(the_pass, place)])
        if difference.seeds:
            return "\n".join([*lines, self._draws(the_pass, difference)])
        lines += [*self._observing("expected", "", place), the_pass]
        lines += self._observing("actual", self._runtime, place)
        return "\n".join([*lines, self._comparison(name, difference)])

    def _fault(self, detail: str) -> str:
        return f'    print("FAULT {self._finding.rule}", {detail}, sep="\\n")\n    sys.exit(1)'

    def _raises(self, the_pass: str) -> str:
        # Names and numbers differ between exports, and a pass manager wraps the error.
        kind, _, said = self._finding.message.partition(": ")
        words = " ".join(re.split(r"[^A-Za-z ]", said)[0].split(" ")[:-1][:6]).rstrip()
        expected = f"{kind}: {words}" if words else kind
        lines = [
            f"import traceback\ntry:\n{textwrap.indent(the_pass, '    ')}\nexcept Exception:",
            f"    assert {expected!r} in traceback.format_exc()",
        ]
        return "\n".join([*lines, self._fault("traceback.format_exc()")])

    def _in_child(self, lines: str, condition: str) -> str:
        return "\n".join(
            [
                f"import multiprocessing\ndef run(program):\n{textwrap.indent(lines, '    ')}",
                'child = multiprocessing.get_context("fork").Process(target=run, args=[program])',
                f"child.start()\nchild.join()\nif child.exitcode {condition}:",
                self._fault('f"it ends with status {child.exitcode}"'),
            ]
        )

    def _has_problems(self, test: str, the_pass: str) -> str:
        control = "" if self._finding.is_promise else f"assert not any({test}(program))"
        return "\n".join(
            [control, the_pass, f"for problem in {test}(program):", self._fault("problem")]
        )

    def _fails_to_run(self, the_pass: str, place: Place) -> str:
        if self._runtime:
            self._model.tensors()
            calls = self._calls(self._runtime, place.call + 1)
            return f"{the_pass}\n" + self._in_child(
                "\n".join(self._on_runtime(calls, may_fail=True)), "!= 0"
            )
        calls = [f"    {call}" for call in self._calls("", place.call + 1)]
        lines = [
            the_pass,
            "module = program.module()",
            "try:",
            *calls,
            "except Exception as error:",
        ]
        return "\n".join([*lines, self._fault("repr(error)")])

    def _on_runtime(self, lines: list[str], may_fail: bool = False) -> list[str]:
        if self._runtime_name != _TOSA:
            return [_LOADING[self._runtime], *lines]
        # When it fails it starts gdb, and waits a minute for it.
        without_gdb = ['import os\nos.environ["PATH"] = os.devnull'] * may_fail
        return [*without_gdb, _ON_TOSA + textwrap.indent("\n".join(lines), "    ")]

    def _calls(self, runtime: str, count: int, watched: str = "", into: str = "") -> list[str]:
        """In the last, the input `watched` is given as `into`."""

        def call(is_last: bool) -> str:
            def spell(name: str) -> str:
                is_shared = self._effects.writes or bool(watched)
                return into if is_last and name == watched else name + ".clone()" * is_shared

            if runtime == "pte":
                return f"method.execute([{', '.join(map(spell, self._model.tensors()))}])"
            return f"{'lowered' if runtime else 'module'}({self._model.arguments(spell)})"

        return [call(number == count - 1) for number in range(count)]

    def _observing(self, into: str, runtime: str, place: Place, seed: str = "0") -> list[str]:
        if (runtime and place.kind == Kind.STATE) or (
            runtime == "pte" and place.kind == Kind.INPUT
        ):
            raise Unsupported("the runtime shows that only through a private interface")
        watched = self._model.name_of(int(place.key)) if place.kind == Kind.INPUT else ""
        *calls, last = self._calls(runtime, place.call + 1, watched, into)
        if watched:
            calls += [f"{into} = {watched}.clone()", last]
        elif place.kind == Kind.STATE and self._finding.message.endswith("found it gone"):
            calls += [
                last,
                f"{into} = dict(module.named_buffers()).get({place.key!r}, torch.empty(0))",
            ]
        elif place.kind == Kind.STATE:
            calls += [last, f"{into} = {_attribute('module', str(place.key))}"]
        else:
            calls += [self._output(into, last, runtime, int(place.key))]
        seeding = [f"torch.manual_seed({seed})"] * (self._effects.draws or seed != "0")
        if runtime:
            return self._on_runtime([*seeding, *calls])
        has_state = bool(self._program.state_dict or self._program.constants)
        if has_state and (self._effects.writes or place.call or place.kind == Kind.STATE):
            return ["import copy\nmodule = copy.deepcopy(program.module())", *seeding, *calls]
        return [
            *seeding,
            *(re.sub(r"\bmodule\(", "program.module()(", it, count=1) for it in calls),
        ]

    def _output(self, into: str, call: str, runtime: str, number: int) -> str:
        layout = self._program.call_spec.out_spec
        is_like_the_model = not runtime or self._runtime_name in (_TOSA, "inductor")
        if runtime == "callable" and not is_like_the_model:
            leaf = f"torch.as_tensor(tree_leaves({call})[{number}])"
            return f"from torch.utils._pytree import tree_leaves\n{into} = {leaf}"
        if not is_like_the_model:
            # Mutated inputs come first.
            return f"{into} = {call}[{number - layout.num_leaves * self._effects.writes}]"
        numbered = pytree.tree_unflatten(range(layout.num_leaves), layout)
        return f"{into} = {call}{pytree.keystr(pytree.tree_leaves_with_path(numbered)[number][0])}"

    def _draws(self, the_pass: str, difference: Difference) -> str:
        if self._runtime:
            raise Unsupported("a runtime draws its own numbers")
        places = [Place(*place) for place in (difference.place, difference.tied_to) if place]
        names = ["drawn", "other"][: len(places)]
        seen = [
            self._observing(name, "", at, "seed") for name, at in zip(names, places, strict=True)
        ]
        body = "\n".join([*itertools.chain(*seen), f"yield {', '.join(names)}"])
        loop = f"for seed in range(1, {difference.seeds + 1}):\n{textwrap.indent(body, '    ')}"
        lines = [f"def draws(program):\n{textwrap.indent(loop, '    ')}"]
        lines += ["expected = list(draws(program))", the_pass, "actual = list(draws(program))"]
        return "\n".join(
            [*lines, f"for problem in {comparison_of(difference)}:", self._fault("problem")]
        )

    def _differs(self, expected: str, actual: str) -> str:
        detail = f'f"expected {{{expected}}}, found {{{actual}}}"'
        return f"if {actual} != {expected}:\n{self._fault(detail)}"

    def _comparison(self, name: str, difference: Difference) -> str:
        if difference.drifts:
            return f"for problem in {comparison_of(difference)}:\n{self._fault('problem')}"
        if name in _ASPECTS:
            return self._differs(f"expected.{_ASPECTS[name]}", f"actual.{_ASPECTS[name]}")
        element = "" if difference.element is None else f".flatten()[{difference.element}]"
        settings = f"rtol=0, atol={difference.allowed or 0!r}, equal_nan=True"
        settings += ", check_dtype=False" * self._may_change_dtypes
        assertion = f"torch.testing.assert_close(actual{element}, expected{element}, {settings})"
        return f"try:\n    {assertion}\nexcept AssertionError as error:\n{self._fault('error')}"


def _attribute(owner: str, path: str) -> str:
    for name in path.split("."):
        is_plain = name.isidentifier() and not keyword.iskeyword(name)
        owner = f"{owner}.{name}" if is_plain else f"getattr({owner}, {name!r})"
    return owner
