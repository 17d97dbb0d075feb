"""What export makes of indexing, dynamic sizes and control flow checks clean and runs right."""

import json

import pytest
import torch
import torch.nn.functional as F
from safetensors.torch import load_file, save_file
from torch._higher_order_ops.map import map as map_rows
from torch._higher_order_ops.while_loop import while_loop
from torch.utils._pytree import tree_leaves

torch.manual_seed(0)
LAYERS = torch.nn.ModuleList(
    [
        torch.nn.LSTM(4, 3, 2, bidirectional=True, proj_size=2),
        torch.nn.GRU(4, 3, batch_first=True, bias=False),
        torch.nn.RNN(4, 3, nonlinearity="relu"),
        torch.nn.utils.parametrizations.weight_norm(torch.nn.Linear(4, 3)),
    ]
)


def views(x):
    rows, columns, _ = x.shape
    return (
        x.flatten(0, 1).unflatten(0, (rows, -1)).mT,
        x.transpose(0, 2).reshape(-1, rows * 2),
        x[1:, ::2, -3:].movedim(0, -1),
        x[:, None, -1, :100].expand(-1, columns, -1).squeeze((0, 2)),
        x.narrow(1, 1, columns - 2).diagonal(1, 1, 2),
        x.unfold(1, 2, 2),
        x.chunk(3, 2),
        x.split([1, columns - 1], 1),
        x.view(torch.int16),
        torch.view_as_complex(x.reshape(rows, columns, 2, 2)).imag,
    )


def writes(x):
    y = x.clone()
    y[0] = 1
    y[:, 1:3] *= 2
    y[y > 1] = 0.5
    y[torch.tensor([2, 0]), :, 1] = x[:2, :, 0]
    y.diagonal(0, 1, 2).zero_()
    y.index_add_(2, torch.tensor([1, 1]), x[..., :2], alpha=2)
    y.scatter_(2, torch.zeros_like(x, dtype=torch.int64)[..., :1], -1.0)
    y.unsqueeze_(0).transpose_(1, 2)
    return y


def copies(x):
    image = x[None].contiguous(memory_format=torch.channels_last)
    return (
        [F.pad(image, (1, 2, 0, 1), mode) for mode in ("constant", "reflect", "circular")],
        torch.cat([image, image.double()], 1).to(torch.int32),
        torch.stack([x, x.flip(0).roll(1, 2)], -1).tril(1),
        x.repeat(2, 1, 1).repeat_interleave(2, 1),
        F.pixel_shuffle(x.permute(2, 0, 1), 2),
    )


def sizes(x):
    rows, columns, _ = x.shape
    return (
        torch.arange(1, rows * columns, 3),
        torch.full((rows + 1, columns // 2), rows % 2),
        x.new_ones(torch.sym_max(rows, columns), torch.sym_int(columns * 1.5)),
        x * (rows / columns) + 2**rows + columns**2,
        torch.eye(rows, columns),
    )


def data_dependent(x):
    count = (x > 0).sum().item()
    torch._check(count >= 2)
    found = (x > 0).nonzero()
    return (
        x[x > 0].view(-1, 1).expand(-1, 2).clone(),
        torch.cat([found, found]).t().flip(0),
        torch.zeros(count, 2)[1:],
        torch.arange(count) * x.max().item(),
        torch.where(x[0] > 0),
    )


def bags(x):
    table, indices, offsets = x[0, :4], torch.tensor([1, 0, 3, 3]), torch.tensor([0, 1, 1])
    return [
        F.embedding_bag(indices, table, offsets, mode=mode, padding_idx=padding)
        for mode, padding in (("sum", None), ("mean", 0), ("max", None))
    ]


def recurrent(x):
    return [layer(x) for layer in LAYERS]


def control_flow(x):
    with torch.no_grad():
        y = x.sin()
    return (
        torch.cond(x.sum() > 0, lambda a: (a + 1, a[0] * 2), lambda a: (a - 1, a[1] * 3), (y,)),
        torch.cond(x.shape[0] > 3, lambda a: a[:1] + 1, lambda a: a[:2] + 2, (x,)),
        map_rows(lambda row, other: row * other.sum(), x, y),
        while_loop(lambda i, a: i < 3, lambda i, a: (i + 1, a * 2), (torch.tensor(0), x)),
    )


class Calls(torch.nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, x):
        return [result.clone() for result in tree_leaves(self.function(x))]


def sample(*shape):
    return torch.randn(shape, generator=torch.Generator().manual_seed(0))


def assert_right(fxsmith, model, exported, samples, folder):
    program, inputs, results = (folder / name for name in ("p.pt2", "in", "out"))
    torch.export.save(exported, program)
    (report,) = json.loads(fxsmith("check", program, "--json").stdout)["files"]
    assert report["unchecked"] == 0
    for x in samples:
        save_file({"input.0": x}, inputs)
        fxsmith("run", program, "--inputs", inputs, "-o", results)
        expected = {f"output.{i}": result for i, result in enumerate(model(x))}
        torch.testing.assert_close(load_file(results), expected)


@pytest.mark.parametrize(
    "function", [views, writes, copies, sizes, data_dependent, bags, control_flow]
)
def test_checks_clean_and_runs_at_other_sizes(fxsmith, function, tmp_path):
    model, samples = Calls(function), (sample(3, 7, 4), sample(5, 9, 4))
    dynamic = {0: torch.export.Dim.AUTO, 1: torch.export.Dim.AUTO}
    aten = torch.export.export(model, samples[:1], dynamic_shapes=(dynamic,))
    assert_right(fxsmith, model, aten, samples, tmp_path)
    assert_right(fxsmith, model, aten.run_decompositions(), samples, tmp_path)


def test_layers_that_export_keeps_whole(fxsmith, tmp_path):
    model, samples = Calls(recurrent), (sample(3, 2, 4),)
    model.layers = LAYERS
    assert_right(fxsmith, model, torch.export.export(model, samples), samples, tmp_path)


def test_an_autocast_region_raises_no_alarm(fxsmith, tmp_path):
    def product(x):
        with torch.autocast("cpu", torch.bfloat16):
            return (x @ x.T).relu()

    torch.export.save(torch.export.export(Calls(product), (sample(3, 4),)), tmp_path / "p.pt2")
    fxsmith("check", tmp_path / "p.pt2")
