"""On generated programs, the front end gives what export, decomposition and `to_edge` give.

FXSMITH_AGREEMENT_COUNT sets how many are tried.
"""

import collections
import os
import subprocess

import executorch.exir  # noqa: F401  It registers the edge dialect's operators.
import pytest
from fxsmith.convert import to_exported
from fxsmith.standalone.behaviour import graph_modules
from fxsmith.standalone.harness import export_as
from fxsmith.wire import Reader

from .listing_testing import listing

COUNT = int(os.environ.get("FXSMITH_AGREEMENT_COUNT", "200"))
PROGRAMS = {"aten": COUNT * 3 // 5, "core": COUNT // 5, "edge": COUNT // 5}


def samples_of(command, dialect, seed, count, folder):
    """Those that a pass would get directly, each with the source of its model."""
    subprocess.run([command, dialect, str(seed), str(count), folder], check=True)
    for file in sorted(folder.glob("*.wire")):
        sample = Reader(file.read_bytes())
        source, route = sample.text(), sample.text()
        if route.startswith("direct"):
            yield file.stem, source, sample.program(), route == "direct"


def by_real_route(source, dialect):
    scope = {"__name__": "model", "__file__": "model.py"}
    exec(source, scope)
    return export_as(dialect, scope["Model"](), *scope["example_inputs"](), scope["DYNAMIC_SHAPES"])


def contents(program, with_strides):
    signature = program.graph_signature
    specs = [spec.kind.name for spec in (*signature.input_specs, *signature.output_specs)]
    nodes = [line for module in graph_modules(program) for line in listing(module, with_strides)]
    return collections.Counter(specs + nodes)


def disagreement(source, program, with_strides, dialect):
    """None if upstream fails on the model, which its own faults make it do on a few."""
    ours = contents(to_exported(program), with_strides)
    try:
        exported = by_real_route(source, dialect)
    except Exception:
        return None
    real = contents(exported, with_strides)
    return "" if ours == real else f"only ours: {list(ours - real)}, only real: {list(real - ours)}"


@pytest.mark.parametrize("dialect", PROGRAMS)
def test_both_routes_agree(built, tmp_path, dialect):
    wanted = PROGRAMS[dialect]
    samples = list(samples_of(built("front_end_samples"), dialect, 1, 2 * wanted, tmp_path))
    found = {name: disagreement(*sample, dialect) for name, *sample in samples[:wanted]}
    assert {name: text for name, text in found.items() if text} == {}
    assert list(found.values()).count("") >= 0.96 * wanted
