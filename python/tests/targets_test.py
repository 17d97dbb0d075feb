import torch
from fxsmith.subject.dialects import focus_of
from fxsmith.subject.reach import Reach
from fxsmith.subject.targets import sought_operators

aten = torch.ops.aten


class Decompose:
    targets = (aten.gelu.default, aten.silu.default)

    def __call__(self, graph):
        for node in graph.find_nodes(op="call_function", target=aten.sinh.default):
            node.target = aten.exp.default
        tangents = (aten.tan.default,)
        for node in graph.nodes:
            if node.target in self.targets or node.target in tangents:
                node.target = aten.sigmoid.default


def test_what_is_compared_with_is_sought_and_what_is_emitted_is_not():
    sought = sought_operators(Decompose, Reach(Decompose, __name__).functions)
    assert sought == {f"aten.{name}.default" for name in ("gelu", "silu", "sinh", "tan")}


def test_what_is_sought_gets_most_of_the_focus_and_the_rest_stays():
    named = {f"aten.{name}.default": True for name in ("sinh", "exp", "neg", "abs", "cos")}
    focus = focus_of(named, {"aten.sinh.default"})
    assert set(focus) == set(named)
    assert focus.count("aten.sinh.default") > 2 * len(focus) / 3
    assert focus_of(named, set()) == focus_of(named, set(named)) == list(named)
