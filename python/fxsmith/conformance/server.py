"""Answers the requests of conformance/upstream.cpp, one method each."""

from __future__ import annotations

import importlib.metadata
from typing import Any

from fxsmith import ir
from fxsmith.conformance.passes import PASSES
from fxsmith.conformance.programs import ObjectReader, builder_for, upstream_error_text
from fxsmith.errors import Unsupported
from fxsmith.protocol.messages import written_answer
from fxsmith.standalone.behaviour import results_of
from fxsmith.wire import Reader, Writer

_ERROR_KINDS = {"TypeError": "type_error", "InternalError": "internal_error"}


class Server:
    def answer(self, message: bytes) -> bytes:
        """By the method that the request names."""
        request = Reader(message)
        method = getattr(self, request.text())
        return written_answer(lambda answer: method(request.value(), request, answer))

    def describe(self, _: dict[str, Any], __: Reader, answer: Writer) -> None:
        versions = {name: importlib.metadata.version(name) for name in ("torch", "executorch")}
        answer.value({"passes": list(PASSES), "versions": versions})

    def apply(self, asked: dict[str, Any], request: Reader, answer: Writer) -> None:
        program = request.program()
        ep = builder_for(program).exported()
        try:
            PASSES[asked["pass"]](ep, program)
        except Exception as error:
            answer.text(upstream_error_text(error))
        else:
            answer.text("").program(ObjectReader().program(ep, program))

    def run(self, asked: dict[str, Any], request: Reader, answer: Writer) -> None:
        program, calls = request.program(), []
        for count in range(1, asked["count"] + 1):
            builder = builder_for(program)  # Afresh, since an unlifted one keeps its own state.
            inputs = builder.values.value(asked["inputs"])
            calls.append(results_of(builder.exported(), inputs, count).outputs)
        answer.value(ObjectReader().value(calls))

    def perform(self, asked: dict[str, Any], request: Reader, answer: Writer) -> None:
        from fxsmith.conformance.calls import Calls, read_result

        has_program = not request.at_end()
        program = request.program() if has_program else _no_program()
        builder, reader = builder_for(program), ObjectReader()
        calls = Calls(builder.exported() if has_program else None, program)
        named: dict[str, Any] = {}

        def node_named(name: str) -> Any:
            if name in named:
                return named[name]
            path, _, own_name = name.rpartition(".")
            nodes = calls.ep.graph_module.get_submodule(path).graph.nodes
            return {node.name: node for node in nodes}[own_name]

        outcomes = []
        for function, args, kwargs, result_name in asked["calls"]:
            method = getattr(calls, function.replace(".", "_"), None) or _absent(function)
            args, kwargs = builder.values.value((args, kwargs), node_named)
            try:
                result = named[result_name] = method(*args, **kwargs)
            except Exception as error:
                kind = _ERROR_KINDS.get(type(error).__name__, "error")
                outcomes.append((None, kind, upstream_error_text(error)))
            else:
                outcomes.append((read_result(reader, result), "", ""))
        shared = reader.value(builder.values.value(asked["shared"]))
        answer.value({"outcomes": outcomes, "shared": shared})
        if has_program:
            answer.program(reader.program(calls.ep, program))


def _absent(function: str) -> Any:
    if function.startswith("builder."):
        raise Unsupported("upstream's graph builder is in its tests, and is not installed")
    raise Unsupported("PyTorch no longer has the adapters")


def _no_program() -> ir.Program:
    trees = ir.CallSpec(ir.TreeSpec(), ir.TreeSpec(), [])
    return ir.Program("core", True, {}, ir.Graph([]), [], [], {}, {}, trees, [], {}, {})
