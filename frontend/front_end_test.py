"""What a pass is given directly is what the real front end would give it."""

import collections
import json

import executorch.exir  # noqa: F401  Once here, and not in every fork.
import pytest
import torch
from fxsmith.subject.loading import name_of_object

from .listing_testing import listing

REWRITTEN = """
    unused: f32[2] = parameter(unused)
    total: i64[3] = buffer(total)
    x: f32[2,3] = input
    flag: bool[] = input
    none: f32[0,3] = input
    dead = aten.cos.default(x)
    same = aten._to_copy.default(x, dtype=f32)
    shifted = aten.add.Tensor(same, 2, alpha=1)
    mixed = aten.mul.Tensor(shifted, total)
    joined = aten.cat.default([none, mixed], 0)
    turned = aten.permute.default(joined, [1, 0])
    wave = aten.sin.default(turned)
    lifted = aten.unsqueeze.default(wave, 0)
    flat = aten.squeeze.dim(lifted, 0)
    copied = aten.clone.default(flat, memory_format=contiguous_format)
    chosen = aten.where.self(flag, x, mixed)
    pooled = aten.avg_pool2d.default(lifted, 1, 1, 0, True)
    return chosen as input_mutation(x), copied, pooled
"""


@pytest.mark.parametrize("dialect", ["core", "edge"])
def test_the_direct_route_gives_what_export_gives(hosted, case, tmp_path, dialect):
    def record(ep):
        kinds = [spec.kind.name for spec in ep.graph_signature.input_specs]
        (tmp_path / "seen").write_text(json.dumps(kinds + listing(ep.graph_module)))

    located, seen = name_of_object(record), []
    for route in [], ["--through-export"]:
        subject = f"{located.module}:{located.attribute}"
        hosted("repro", case(REWRITTEN), "--subject", subject, "--dialect", dialect, *route)
        seen.append(collections.Counter(json.loads((tmp_path / "seen").read_text())))
    assert seen[0].total() > 15
    assert seen[0] == seen[1]


def test_a_buffer_that_is_its_own_new_value_never_reaches_the_pass(hosted, case, tmp_path):
    def record(ep):
        (tmp_path / "seen").write_text(str(ep.graph_signature))

    graph = """
    total: f32[3] = buffer(total)
    y = aten.neg.default(total)
    return total as buffer_mutation(total), y
"""
    located = name_of_object(record)
    subject = f"{located.module}:{located.attribute}"
    hosted("repro", case(graph), "--subject", subject, "--dialect", "core")
    assert "BUFFER_MUTATION" not in (tmp_path / "seen").read_text()


def test_results_are_unpacked_in_the_order_that_export_gives(hosted, case, tmp_path):
    def record(ep):
        (tmp_path / "seen").write_text(json.dumps(listing(ep.graph_module)))

    graph = """
    x: f32[2,3] = input
    both = aten.max.dim(x, 1)
    where = getitem(both, 1)
    y = aten.neg.default(x)
    most = getitem(both, 0)
    return where, y, most
"""
    located, seen = name_of_object(record), []
    for route in [], ["--through-export"]:
        subject = f"{located.module}:{located.attribute}"
        hosted("repro", case(graph), "--subject", subject, "--dialect", "core", *route)
        seen.append(json.loads((tmp_path / "seen").read_text()))
    assert seen[0] == seen[1]


def test_a_mutated_input_named_as_a_builtin_is_renamed_on_both_routes(hosted, case):
    graph = """
    type: f32[2] = input
    y = aten.neg.default(type)
    return y as input_mutation(type), y
"""
    for route in [], ["--through-export"]:
        options = "--subject", "fxsmith.upstream:unlift", "--dialect", "core", *route
        assert "held" in hosted("repro", case(graph), *options)


def test_a_model_of_constants_alone_is_refused_as_export_fails_on_it(hosted, case):
    model = type("Model", (torch.nn.Module,), {"forward": lambda self: (self.a, self.b)})()
    model.a, model.b = torch.ones(2), torch.zeros(2)
    with pytest.raises(RuntimeError, match="used before it has been defined"):
        torch.export.export(model, ())
    graph = """
    a: f32[2] = constant(a)
    b: f32[2] = constant(b)
    return a, b
"""
    assert "several constants" in hosted(
        "repro", case(graph), "--subject", "fxsmith.upstream:unlift"
    )
