"""Traces one run of a pass. This rewrites the pass and patches PyTorch, so it has its own fork."""

from __future__ import annotations

import contextlib
import functools
import sys
from collections.abc import Callable
from typing import Any

import torch
from torch._export import utils as export_utils
from torch.fx.passes.utils.matcher_utils import SubgraphMatcher

from fxsmith import ir
from fxsmith.errors import Unsupported
from fxsmith.protocol.requests import PassTrace
from fxsmith.standalone.identity import describe
from fxsmith.subject.recompiling import recompile
from fxsmith.subject.stage import Stage
from fxsmith.tracing import origins, patterns
from fxsmith.tracing.rewriting import TRACER, Rewriter
from fxsmith.tracing.terms import register_as_containers
from fxsmith.tracing.tracer import FUNCTIONS, Tracer

_HELPERS: Any = (
    export_utils.is_param,
    export_utils.is_buffer,
    export_utils.is_lifted_tensor_constant,
)
_MOST_PATTERNS = 400


class Tracing:
    def __init__(self, stages: list[Stage]) -> None:
        rewriter = Rewriter(origins.ATTRIBUTES, FUNCTIONS)
        self._sites = rewriter.sites
        self._tracer = Tracer(self._sites)
        self._patterns: dict[int, Callable[[], ir.Graph]] = {}
        functions = {f: None for stage in stages for f in (*stage.reach.functions, *_HELPERS)}
        self._instrument = lambda: recompile(functions, rewriter.edit, {TRACER: self._tracer})
        self._is_patched = False

    def trace(self, stage: Stage, program: Any, with_patterns: bool) -> PassTrace:
        tracer = self._tracer
        tracer.begin(program)
        if not self._is_patched:
            self._patch()
        self._patterns.clear()
        untouched = describe(program)
        has_fired = has_failed = False
        try:
            has_fired = describe(stage.run(stage.make(program), program)[0]) != untouched
        except BaseException as error:
            has_failed = not stage.refuses_with(error)
        graphs = []
        for read in list(self._patterns.values())[: _MOST_PATTERNS if with_patterns else 0]:
            with contextlib.suppress(Unsupported):
                graphs.append(read())
        sites = {str(c.site): self._sites[c.site] for c in tracer.conditions}
        places = {number: (site.file, site.line, site.text) for number, site in sites.items()}
        return PassTrace(has_fired, has_failed, list(map(tuple, tracer.conditions)), places, graphs)

    def _patch(self) -> None:
        self._is_patched = True
        self._instrument()
        register_as_containers()
        _wrap(torch.fx.Interpreter, "run_node", self._run_node)
        _wrap(torch.fx.Interpreter, "fetch_args_kwargs_from_env", self._fetch_arguments)
        _wrap(SubgraphMatcher, "match", self._match_subgraph)
        if inductor := sys.modules.get("torch._inductor.pattern_matcher"):
            _wrap(inductor.PatternMatcherPass, "apply", self._match_expressions)

    def _run_node(self, run: Any, interpreter: Any, node: Any) -> Any:
        with self._tracer.at(node):
            result = run(interpreter, node)
        if name := self._tracer.origins.node_of(node):
            self._tracer.origins.stands_for(name, result)
        return result

    def _fetch_arguments(self, fetch: Any, interpreter: Any, node: Any) -> Any:
        args, kwargs = fetch(interpreter, node)
        if node.op != "call_function":
            return args, kwargs
        read = self._tracer.origins.read
        read(node, "target", node.target)
        return read(node, "args", args), read(node, "kwargs", kwargs)

    def _match_subgraph(self, match: Any, matcher: Any, *args: Any, **kwargs: Any) -> Any:
        graph = matcher.pattern
        self._patterns[id(graph)] = functools.partial(patterns.of_graph, graph)
        return match(matcher, *args, **kwargs)

    def _match_expressions(self, apply: Any, matcher: Any, *args: Any, **kwargs: Any) -> Any:
        for entries in matcher.patterns.values():
            for each in (entry.pattern for entry in entries):
                self._patterns[id(each)] = functools.partial(patterns.of_expression, each)
        return apply(matcher, *args, **kwargs)


def _wrap(owner: type, method: str, wrapper: Any) -> None:
    original = getattr(owner, method)
    setattr(owner, method, lambda *args, **kwargs: wrapper(original, *args, **kwargs))
