"""Files that ExecuTorch writes: sound ones pass, and moving a tensor shows on the real runtime."""

import json
import math
import random
import xml.etree.ElementTree as ET

import pytest
import torch
from executorch import exir
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.exir._serialize._program import deserialize_pte_binary, serialize_pte_binary
from executorch.exir.passes import MemoryPlanningPass
from executorch.extension.pybindings import portable_lib


class Accumulator(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.fc = torch.nn.Linear(4, 4).requires_grad_(False)
        self.register_buffer("total", torch.ones(4))

    def forward(self, x):
        y = self.fc(x).cumsum(0).view(-1).flip(0).view(-1, 4)
        self.total.add_(y.sum(0))
        return y * self.total + x, x.sin() * x.cos()


def export(**options):
    return torch.export.export(Accumulator(), (torch.ones(3, 4),), **options)


def diagnostics(fxsmith, paths):
    files = json.loads(fxsmith("check", "--json", *paths, status=None).stdout)["files"]
    assert len(files) == len(paths)
    return [[found["rule"] for found in file["diagnostics"]] for file in files]


def test_sound_files_pass_however_they_are_lowered(fxsmith, tmp_path):
    config = exir.ExecutorchBackendConfig
    unplanned = MemoryPlanningPass(alloc_graph_input=False, alloc_graph_output=False)
    shared = MemoryPlanningPass(share_mutable_buffers=True)
    rows = torch.export.Dim("rows", min=2, max=8)
    lowered = {
        "weights elsewhere": exir.to_edge(export()).to_executorch(config(external_constants=True)),
        "dynamic": exir.to_edge(export(dynamic_shapes=[{0: rows}])).to_executorch(
            config(memory_planning_pass=unplanned)
        ),
        "méthodes": exir.to_edge({"a": export(), "b": export()}, {"size": 3}).to_executorch(
            config(memory_planning_pass=shared, emit_mutable_buffer_names=True)
        ),
        "delegated": exir.to_edge_transform_and_lower(
            export(), partitioner=[XnnpackPartitioner()]
        ).to_executorch(),
    }
    for name, program in lowered.items():
        (tmp_path / f"{name}.PTE").write_bytes(program.buffer)
    assert diagnostics(fxsmith, sorted(tmp_path.iterdir())) == [[]] * len(lowered)
    assert ", 0 unchecked" not in fxsmith("check", tmp_path / "delegated.PTE").stdout


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("two_conds", "memory/overwritten"),
        ("view_of_cond", "memory/unwritten"),
        ("write_back_lost", "memory/state-not-written"),
    ],
)
def test_faults_of_executorch_are_reported(fxsmith, root, name, rule):
    assert rule in fxsmith("check", root / "corpus" / "pte" / f"{name}.pte", status=1).stdout


def run(data):
    torch.manual_seed(0)
    loaded = portable_lib._load_program_from_buffer(data)
    method = loaded.load_method("forward")
    meta = method.method_meta()
    inputs = [torch.rand(meta.input_tensor_meta(i).sizes()) for i in range(meta.num_inputs())]
    return [output.tolist() for _ in range(2) for output in method(inputs)]


@pytest.mark.parametrize("name", ["map", "scan", "delegate"])
def test_a_moved_tensor_that_changes_a_result_is_reported(fxsmith, root, tmp_path, name):
    original = (root / "corpus" / "pte" / f"{name}.pte").read_bytes()
    expected, choose, paths, wrong = run(original), random.Random(0), [], []
    file = deserialize_pte_binary(original)
    plan = file.program.execution_plan[0]
    placed = [value.val for value in plan.values if getattr(value.val, "allocation_info", None)]
    for number in range(30):
        tensor = choose.choice(placed)
        place, room = tensor.allocation_info, plan.non_const_buffer_sizes[1]
        offset = place.memory_offset_low
        place.memory_offset_low = choose.randrange(0, room - 4 * math.prod(tensor.sizes) + 1, 4)
        data = bytes(serialize_pte_binary(file, extract_delegate_segments=True))
        place.memory_offset_low = offset
        paths.append(tmp_path / f"{number}.pte")
        paths[-1].write_bytes(data)
        wrong.append(run(data) != expected)
    reported = [bool(found) for found in diagnostics(fxsmith, paths)]
    assert [path for path, w, r in zip(paths, wrong, reported, strict=True) if w and not r] == []
    assert any(wrong) and not all(reported)


@pytest.mark.parametrize(("size", "cause"), [(0, "not an ExecuTorch"), (900, "cut"), (-1, "cut")])
def test_a_cut_file_is_refused_by_name(fxsmith, root, tmp_path, size, cause):
    path = tmp_path / "cut.pte"
    path.write_bytes((root / "corpus" / "pte" / "state.pte").read_bytes()[:size])
    message = fxsmith("check", path, status=2).stderr
    assert f"{path}: it is {cause}" in message


def test_a_foreign_file_is_refused_by_name(fxsmith, root, tmp_path):
    path = tmp_path / "model.pte"
    path.write_bytes((root / "corpus" / "seeds" / "mlp.core.pt2").read_bytes())
    assert f"{path}: it is not an ExecuTorch program" in fxsmith("show", path, status=2).stderr


def test_the_picture_marks_conflicts_and_keeps_names_as_text(fxsmith, root, tmp_path):
    data = (root / "corpus" / "pte" / "two_conds.pte").read_bytes()
    (tmp_path / "model.pte").write_bytes(data.replace(b"forward", b"<a>&\x01\xff'"))
    fxsmith("show", tmp_path / "model.pte", "-o", tmp_path / "plan.svg")
    picture = ET.parse(tmp_path / "plan.svg").getroot()
    texts = [element.text for element in picture.iterfind("{*}text")]
    assert "<a>&\\x01\ufffd', arena 1: 80 bytes, peak 65, lower bound 48" in texts
    marks = [title.text for title in picture.iterfind("{*}rect[@class='conflict']/{*}title")]
    assert len(marks) == 1 and "bytes [0, 16) of arena 1" in marks[0]
