"""An ExportPass traces the whole graph again, though it mostly changes nothing.

On a graph that such a trace has made, the pass is first shown each call with its recorded value.
If it hands every one back as it is, the graph is its result. Otherwise it runs as ever.
"""

from __future__ import annotations

import copy
from typing import Any

import torch
from torch.fx.node import map_aggregate, map_arg
from torch.fx.passes.infra.pass_base import PassResult

from fxsmith.probes.patching import wrap
from fxsmith.shortcuts.graphs import Outline, is_plain

_MARK = "_fxsmith_traced"
# A pass that has one of these of its own does more than the rehearsal shows it.
_NOT_REHEARSED = ("placeholder", "output", "_fx", "ExportTracer")


class _Changes(BaseException):
    pass


class _NoTracer:
    def __getattr__(self, name: str) -> Any:
        raise _Changes


def _leaves(arguments: Any) -> list[Any]:
    found: list[Any] = []
    map_aggregate(arguments, found.append)
    return found


def _hands_all_back(the_pass: Any, module: Any, pass_base: Any) -> bool:
    values: dict[Any, Any] = {}
    interpreter = the_pass.ExportInterpreter(the_pass, module)
    call: Any = None

    def emit(_: str, target: Any, args: Any, kwargs: Any, meta: Any) -> Any:
        node = interpreter.node
        was, now = [*_leaves(call), *node.meta.values()], _leaves((args, kwargs))
        now += meta.data.values()
        is_same = target is node.target and node not in values and len(was) == len(now)
        is_same = is_same and len(args) == len(node.args) and list(kwargs) == list(node.kwargs)
        if not is_same or any(a is not b for a, b in zip(was, now, strict=True)):
            raise _Changes
        values[node] = pass_base.ProxyValue(node.meta["val"], torch.fx.Proxy(node))
        return values[node]

    the_pass._fx, the_pass.tracer, the_pass.interpreter = emit, _NoTracer(), _NoTracer()
    for node in module.graph.nodes:
        if node.op == "placeholder":
            values[node] = pass_base.ProxyValue(node.meta["val"], torch.fx.Proxy(node))
        elif node.op == "call_function":
            interpreter.node, call = node, map_arg((node.args, node.kwargs), values.__getitem__)
            if interpreter.call_function(node.target, *call) is not values.get(node, _Changes):
                return False
    return True


def _is_idle(the_pass: Any, module: Any, pass_base: Any) -> bool:
    own = vars(the_pass)
    first = dict(own)
    own.update({k: copy.copy(v) for k, v in own.items() if type(v) in (dict, list, set)})
    try:
        return _hands_all_back(the_pass, module, pass_base)
    except (_Changes, Exception):
        return False
    finally:
        own.clear()
        own.update(first)


def idle_retraces(pass_base: Any) -> None:
    usual = {name: getattr(pass_base.ExportPass, name) for name in _NOT_REHEARSED}

    def call_submodule(original: Any, the_pass: Any, module: Any, inputs: Any) -> Any:
        outline = vars(module).get(_MARK)
        is_usual = all(getattr(type(the_pass), name) is it for name, it in usual.items())
        if outline and is_usual and outline.fits(module):
            recorded = [node.meta["val"] for node in module.graph.find_nodes(op="placeholder")]
            is_fed_those = list(map(id, inputs)) == list(map(id, recorded))
            if is_fed_those and _is_idle(the_pass, module, pass_base):
                return PassResult(module, True)
        result = original(the_pass, module, inputs)
        if is_usual and is_plain(result.graph_module):
            vars(result.graph_module)[_MARK] = Outline(result.graph_module)
        return result

    wrap(pass_base._ExportPassBase, "call_submodule", call_submodule)
