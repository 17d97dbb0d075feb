"""A pass is called as its own pipeline calls it, by the catalogue or by the user's own file."""

import json
import textwrap

import executorch.exir  # noqa: F401  Once here, and not in every fork.
import pytest
import yaml
from fxsmith.subject.catalogue import Entry, entries_for
from fxsmith.subject.loading import Located, locate
from fxsmith.subject.stage import Stage

GRAPH = """
    x: f32[2] = input
    y = aten.neg.default(x)
    return y
"""
PASSES = """
import contextlib
import torch
from executorch.exir.dialects._ops import ops

INSIDE = []

@contextlib.contextmanager
def surroundings(program):
    INSIDE.append(program)
    yield
    INSIDE.pop()

def manager(the_pass, program):
    the_pass.program = program
    return the_pass(program.graph_module)

def node_count(program):
    return len(program.graph.nodes)

def neg_to_mul(ep):
    for node in ep.graph.find_nodes(op="call_function", target=torch.ops.aten.neg.default):
        node.target, node.args = torch.ops.aten.mul.Scalar, (*node.args, -1)
    return ep

def breaks_metadata(ep):
    ep.graph.output_node().args[0][0].meta["val"] = torch.empty(7, device="meta")
    return ep

def raises(ep):
    raise KeyError("early")

def has_no_neg(program):
    return "a neg" if "neg" in str(program.graph) else None

class Rescale:
    def __init__(self, factor, nodes):
        assert INSIDE and nodes == len(INSIDE[0].graph.nodes)
        self.factor = factor

    def __call__(self, graph_module):
        assert INSIDE and self.program.graph_module is graph_module
        for node in graph_module.graph.nodes:
            if node.target is torch.ops.aten.mul.Scalar:
                node.args = node.args[0], node.args[1] * self.factor
        return graph_module

def on_edge(ep):
    assert not ep.graph.find_nodes(op="call_function", target=ops.edge.aten.neg.default)
    return ep

def no_nodes(program):
    return []
"""
RESCALE = """
    earlier: [pipeline.py:neg_to_mul]
    context: pipeline.py:surroundings
    adapter: pipeline.py:manager
    arguments: {factor: %s, nodes: pipeline.py:node_count}
    dialect: core
"""


@pytest.fixture
def declared(tmp_path):
    """Gives the subject `name`, declared in a file beside it."""

    def write(name, declaration):
        (tmp_path / "pipeline.py").write_text(PASSES)
        entry = textwrap.indent(textwrap.dedent(declaration).strip(), "    ")
        (tmp_path / "fxsmith.yaml").write_text(f"passes:\n  {name}:\n{entry}\n")
        return f"{tmp_path}/pipeline.py:{name}"

    return write


def test_a_pass_gets_its_earlier_passes_context_adapter_and_arguments(hosted, case, declared):
    text = hosted("repro", case(GRAPH), "--subject", declared("Rescale", RESCALE % 1))
    assert text.endswith(": held, with nothing changed\n")


def test_so_does_the_script_of_its_finding(hosted, case, declared, tmp_path):
    subject = declared("Rescale", RESCALE % 2)
    text = hosted("reduce", case(GRAPH), subject, "-o", tmp_path / "small.yaml", status=1)
    assert "breaks result/values" in text


@pytest.mark.parametrize(
    ("declaration", "reason"),
    [
        ("earlier: pipeline.py:raises", "raises, before it, raises KeyError"),
        ("earlier: pipeline.py:breaks_metadata", "a pass before it breaks meta/"),
        ("requires: {checks: [pipeline.py:has_no_neg]}", "a neg"),
    ],
)
def test_what_its_pipeline_would_not_hand_over_is_refused(
    hosted, case, declared, declaration, reason
):
    text = hosted("repro", case(GRAPH), "--subject", declared("neg_to_mul", declaration))
    assert f"refused: {reason}" in text


def test_a_partitioner_decides_only_on_the_operators_that_the_pass_names(hosted, case, declared):
    subject = declared("on_edge", "requires: {partitioner: pipeline.py:no_nodes}")
    assert "does not take this call of aten.neg" in hosted(
        "repro", case(GRAPH), "--subject", subject
    )
    assert "held" in hosted("repro", case(GRAPH.replace("neg", "sin")), "--subject", subject)


def test_a_partitioner_decides_on_random_calls_too(hosted, case, declared):
    subject = declared("on_edge", "requires: {partitioner: pipeline.py:no_nodes}")
    drawn = case(GRAPH.replace("neg", "rand_like"))
    assert "does not take this call of aten.rand_like" in hosted(
        "repro", drawn, "--subject", subject
    )


def test_a_partitioner_decides_on_a_call_that_an_earlier_pass_renames(hosted, case):
    passes = "executorch.backends.xnnpack._passes"
    subject = f"{passes}.remove_redundant_copy_pass:RemoveRedundantCopyPass"
    cast = """
    x: i64[2] = input
    y = aten._to_copy.default(x, dtype=f32)
    return y
"""
    assert "partitioner does not take" in hosted("repro", case(cast), "--subject", subject)


@pytest.mark.parametrize(
    ("declaration", "message"),
    [
        ("context: pipeline.py:nothing", "fxsmith.yaml:3: context: pipeline.py has no 'nothing'"),
        ("arguments: {factor: two}", "fxsmith.yaml:3: arguments.factor: expected a Python literal"),
    ],
)
def test_a_wrong_entry_is_named_with_its_line(hosted, case, declared, declaration, message):
    subject = declared("Rescale", declaration)
    assert message in hosted("repro", case(GRAPH), "--subject", subject, status=2)


def test_a_wrong_result_is_found_behind_a_fault_in_every_rewrite(hosted, tmp_path):
    (tmp_path / "two_faults.py").write_text(
        textwrap.dedent("""
            import torch

            def drop_alpha(ep):
                add = torch.ops.aten.add.Tensor
                for node in ep.graph.find_nodes(op="call_function", target=add):
                    node.kwargs = {}
                    node.meta["val"] = node.meta["val"][None]
                return ep
        """)
    )
    subject = f"{tmp_path}/two_faults.py:drop_alpha"
    budget = "--runs", 400, "--max-findings", 2, "--seed", 1
    hosted("fuzz", subject, *budget, "--out", tmp_path / "out", status=1)
    findings = json.loads((tmp_path / "out" / "report.json").read_text())["findings"]
    cases = {finding["rule"]: finding["case"] for finding in findings if finding["confirmed"]}
    assert set(cases) == {"meta/shape", "result/values"}
    assert "result/values" in hosted("repro", tmp_path / "out" / cases["result/values"], status=1)


def test_a_wrong_value_first_seen_in_a_buffer_is_reported_as_an_output(hosted, case, declared):
    graph = """
        total: f32[2] = buffer
        x: f32[2] = input
        y = aten.neg.default(x)
        return y as buffer_mutation(total)
    """
    seed, subject = case(graph, "dialect: core"), declared("Rescale", RESCALE % 2)
    text = hosted(
        "fuzz", subject, "--corpus", seed, "--runs", 1, "--out", seed.parent / "out", status=1
    )
    assert "breaks result/values" in text
    assert "breaks result/state" in hosted("repro", seed, "--subject", subject, status=1)


class Base:
    def __init__(self, spec, verbose=False):
        self.spec = spec


class Derived(Base):
    pass


def test_defaults_come_first_and_a_base_hands_down_only_what_it_does():
    def entry(key, built_on=False, **declared):
        return Entry(key, "catalogue.yaml", declared, {}, built_on)

    catalogue = [
        entry(f"{__name__}:Derived", dialect="edge"),
        entry(f"{__name__}:Base", dialect="aten", changes={"values": "true"}),
        entry(f"{__name__}.*", arguments={"spec": "1", "verbose": "True", "other": "2"}),
        entry(__name__, built_on=True, refusals=["KeyError"]),
        entry("elsewhere.*", dialect="core"),
        entry("elsewhere", built_on=True, dialect="core"),
    ]
    stage = Stage("Derived", Located(Derived, "Derived", __name__))
    assert [found.declared for found in entries_for(stage.located, stage.reach, catalogue)] == [
        {"refusals": ["KeyError"]},
        {"arguments": {"spec": "1"}},
        {"changes": {"values": "true"}},
        {"dialect": "edge"},
    ]


class _AnyLine(dict):
    def __missing__(self, path):
        return path


def test_every_entry_names_a_pass_of_the_pinned_releases_and_is_valid(fxsmith, root):
    catalogue = [
        Entry(key, str(file), declared, _AnyLine(), section == "built_on")
        for file in (root / "python" / "fxsmith" / "catalogue").glob("*.yaml")
        for section in ("built_on", "passes")
        for key, declared in yaml.load(file.read_text(), yaml.BaseLoader).get(section, {}).items()
    ]
    names = fxsmith("list", "subjects").stdout.split()
    assert len(set(names)) == len(names) >= 80
    for name in names:
        stage = Stage(name, locate(name, root))
        stage.declare(catalogue, [])
        assert name in [entry.key for entry in entries_for(stage.located, stage.reach, catalogue)]
