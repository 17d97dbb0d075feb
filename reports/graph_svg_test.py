"""`show -o`, which draws a graph as index.html does."""

import itertools
import re
from xml.etree import ElementTree

import pytest


@pytest.fixture
def drawn(fxsmith, tmp_path):
    def draw(file):
        fxsmith("show", file, "-o", tmp_path / "graph.svg")
        return ElementTree.parse(tmp_path / "graph.svg").getroot()

    return draw


def boxes_of(svg):
    """By name: left, right, top and the classes."""
    boxes = {}
    for group in svg.iterfind("{*}g"):
        x, y = map(float, re.findall(r"[-\d.]+", group.get("transform")))
        half = float(group.find("{*}rect").get("width")) / 2
        boxes[group.findtext(".//{*}tspan")] = (x - half, x + half, y, group.get("class").split())
    return boxes


def write_graph(folder, lines):
    (folder / "graph.yaml").write_text("name: g\nprogram: |\n" + "".join(f"  {x}\n" for x in lines))
    return folder / "graph.yaml"


def test_boxes_lie_apart_and_below_their_operands(fxsmith, drawn, tmp_path):
    fxsmith("gen", "--seed", 1, "--count", 12, "--calls", 25, "-o", tmp_path / "programs")
    for file in (tmp_path / "programs").iterdir():
        svg = drawn(file)
        boxes = boxes_of(svg)
        assert all(box[0] + 0.2 >= 0 and box[1] < float(svg.get("width")) for box in boxes.values())
        for a, b in itertools.combinations(boxes.values(), 2):
            assert a[2] != b[2] or a[1] < b[0] or b[1] < a[0]
        calls = re.findall(r"^(\w+).* = aten\.[\w.]+\((\w+)", fxsmith("show", file).stdout, re.M)
        pairs = [(boxes[user], boxes[operand]) for user, operand in calls if operand in boxes]
        assert pairs and all(user[2] > operand[2] for user, operand in pairs)


def test_each_use_has_an_arrow(drawn, tmp_path):
    lines = [
        "x: f32[2] = input",
        "a = aten.neg.default(x)",
        "b = aten.add.Tensor(a, x)",
        "return b, x",
    ]
    arrows = drawn(write_graph(tmp_path, lines)).find("{*}path[@class='arrows']")
    assert arrows.get("d").count("z") == 5


def test_subgraphs_lead_to_their_call(drawn, root):
    boxes = boxes_of(drawn(root / "corpus/seeds/cond.core.pt2"))
    assert boxes["true_graph_0.output"][2] < boxes["true_graph_0"][2] < boxes["cond"][2]


def test_a_wrong_program_is_drawn_with_its_fault_marked(drawn, root):
    for name in ("use_before_definition", "use_of_erased_node", "stale_dtype"):
        svg = drawn(root / f"corpus/broken/{name}.pt2")
        classes = [group.get("class") for group in svg.iterfind("{*}g")]
        assert any("wrong" in each for each in classes)
        assert any("undefined" in each for each in classes) == name.startswith("use")


def test_of_a_large_program_the_part_around_the_fault_is_drawn(drawn, tmp_path):
    lines = [f"x{i + 1} = aten.neg.default(x{i})" for i in range(3000)]
    lines[9] = "x10: f64[2] = aten.neg.default(x9)"
    svg = drawn(write_graph(tmp_path, ["x0: f32[2] = input", *lines, "return x3000"]))
    assert "wrong" in boxes_of(svg)["x10"][3]
    assert svg.findtext("{*}text") == "1002 more nodes are not drawn"
