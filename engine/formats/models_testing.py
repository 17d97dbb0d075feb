"""Small models that between them use every part of the .pt2 schema, and ways to compare them."""

import collections
import copy
import dataclasses

import torch
import torch.ao.quantization.fx._decomposed
from torch import nn
from torch.export import Dim
from torch.utils import _pytree as pytree

Point = collections.namedtuple("Point", ["x", "y"])
pytree._register_namedtuple(Point, serialized_type_name="samples.Point")


@dataclasses.dataclass
class Batch:
    image: torch.Tensor
    label: torch.Tensor | None = None


torch.export.register_dataclass(Batch, serialized_type_name="samples.Batch")


@torch.library.custom_op("samples::scale", mutates_args=())
def scale(values: torch.Tensor, factor: float, offsets: list[int]) -> torch.Tensor:
    return values * factor + sum(offsets)


scale.register_fake(lambda values, factor, offsets: torch.empty_like(values))


@dataclasses.dataclass
class Sample:
    model: nn.Module
    args: tuple
    kwargs: dict = dataclasses.field(default_factory=dict)
    options: dict = dataclasses.field(default_factory=dict)

    def inputs(self):
        return copy.deepcopy((self.args, self.kwargs))

    def export(self, dialect):
        model = copy.deepcopy(self.model)
        return in_dialect(torch.export.export(model, *self.inputs(), **self.options), dialect)


def in_dialect(program, dialect):
    return program.run_decompositions() if dialect == "core" else program


def module(forward, **members):
    model = type("Sample", (nn.Module,), {"forward": forward})()
    for name, member in members.items():
        setattr(model, name, member)
    return model


def training_mode():
    layers = nn.Sequential(nn.Conv2d(2, 3, 1), nn.BatchNorm2d(3), nn.ReLU(inplace=True))
    layers.to(memory_format=torch.channels_last)
    return Sample(layers, (torch.randn(2, 2, 3, 3).to(memory_format=torch.channels_last),))


def shared_state():
    def forward(self, x):
        self.count.add_(1)
        x.mul_(self.table)
        return (
            x @ self.first @ self.tied + self.rows + self.columns.t() * self.count + self.none.sum()
        )

    base = torch.randn(4, 4)
    weight = nn.Parameter(torch.randn(2, 2).t())
    model = module(
        forward,
        first=weight,
        tied=weight,
        rows=nn.Buffer(base[1:3, :2]),
        columns=nn.Buffer(base[:2, 2:]),
        count=nn.Buffer(torch.tensor(3), persistent=False),
        table=torch.tensor([0.1]).expand(2),
        none=nn.Parameter(torch.empty(0, 3), requires_grad=False),
    )
    return Sample(model, (torch.randn(2, 2),))


def odd_names():
    def forward(self, input, größe):
        for layer in self.layers.values():
            input = layer(input)
        return {'a "b"\n': input.sum(), "é": größe.abs().max()}

    names = ["0", "print", "größe", "a b", "it's"]
    layers = nn.ModuleDict({name: nn.Linear(2, 2, bias=False) for name in names})
    return Sample(module(forward, layers=layers), (torch.randn(2), torch.randn(3)))


def pytrees():
    def forward(self, point, table, mode, unused, *, bias, flag):
        total = point.x * point.y + table[1] + table[2][0] + bias["b"]
        return Point(total, [None, 3, 2.5]), collections.OrderedDict(y=point.y)

    x = [torch.randn(2) for _ in range(6)]
    args = (Point(x[0], x[1]), {1: x[2], 2: [x[3], None, 4]}, "mean", x[4])
    return Sample(module(forward), args, {"flag": True, "bias": {"b": x[5]}})


def user_classes():
    def forward(self, batch, table):
        return Batch(batch.image + table["a"])

    table = collections.defaultdict(list, a=torch.randn(2))
    return Sample(module(forward), (Batch(torch.randn(2)), table))


def derived_sizes():
    def forward(self, x, y, count):
        flat = torch.cat([x, y]).reshape(-1)[::2]
        return flat + count, x.shape[0] * 2, torch.ones(y.shape[0] // 2) * (x.shape[0] / 3)

    rows = Dim("rows", min=2, max=9)
    shapes = ({0: rows}, {0: 2 * rows + 1}, Dim.DYNAMIC)
    args = (torch.randn(3, 2), torch.randn(7, 2), 5)
    return Sample(module(forward), args, options={"dynamic_shapes": shapes})


def data_dependent_sizes():
    def forward(self, x, count):
        length = count.item()
        torch._check(length >= 1)
        torch._check(length <= 4)
        return torch.nonzero(x > 0).sum(0), x.new_ones(length) * x.sum().item()

    return Sample(module(forward), (torch.randn(2, 3), torch.tensor(2)))


def control_flow():
    def forward(self, x):
        chosen = torch.cond(x.sum() > 0, lambda v: v.sin() * self.w, lambda v: v.cos(), (x,))
        mapped = torch._higher_order_ops.map(lambda row, w: row * w, chosen, self.w)
        return torch.while_loop(
            lambda i, v: i < 3, lambda i, v: (i + 1, v * self.w), (torch.tensor(0), mapped)
        )

    return Sample(module(forward, w=nn.Buffer(torch.randn(3))), (torch.randn(2, 3),))


def grad_and_autocast():
    def forward(self, x):
        with torch.no_grad():
            y = self.fc(x)
        with torch.autocast("cpu", dtype=torch.bfloat16):
            z = y @ y
        return z.float() + y

    return Sample(module(forward, fc=nn.Linear(2, 2)), (torch.randn(2, 2),))


def argument_kinds():
    def forward(self, x, index):
        first, _, third = x.split(1)
        masked = x.masked_fill(x > 0, float("-inf")).clamp(min=-3.5)
        grown = nn.functional.interpolate(x[None, None], scale_factor=(1.5, 2.0))
        divided = torch.div(first, third, rounding_mode="floor")
        made = torch.ones_like(x, dtype=torch.float64, memory_format=torch.contiguous_format)
        return masked, grown, divided, made, x[:, index] * 2j, x.max(1).indices, scale(x, 0.1, [1])

    return Sample(module(forward), (torch.randn(3, 2), torch.tensor([1, 0])))


def rare_values():
    def forward(self, x):
        return [x.clone(), *(buffer.clone() for buffer in self.buffers())]

    edge = [float("nan"), float("inf"), -0.0, 1e-40, 0.1, 1 / 3, 65504.0]
    floats = [torch.float16, torch.bfloat16, torch.float32, torch.float64, torch.complex128]
    values = [torch.tensor(edge, dtype=dtype) for dtype in floats] + [
        torch.tensor([-(2**63), 2**63 - 1]),
        torch.tensor([[True], [False]]),
        torch.full((3,), torch.finfo(torch.float32).max),
        torch.tensor([1, 60000], dtype=torch.uint16),
        torch.tensor([0.5, -3]).to(torch.float8_e4m3fn),
        torch.randn(70, 70),
    ]
    buffers = {f"b{i}": nn.Buffer(value) for i, value in enumerate(values)}
    return Sample(module(forward, **buffers), (torch.randn(2, dtype=torch.float16),))


def quantised():
    def forward(self, x):
        ops, parameters = torch.ops.quantized_decomposed, (0.05, 3, -128, 127, torch.int8)
        return ops.dequantize_per_tensor(ops.quantize_per_tensor(x, *parameters), *parameters)

    return Sample(module(forward), (torch.randn(4),))


def preserved_signature():
    def forward(self, x):
        return self.block(self.block(x)) + 1

    model = module(forward, block=nn.Sequential(nn.Linear(2, 2), nn.Tanh()))
    return Sample(model, (torch.randn(2),), options={"preserve_module_call_signature": ("block",)})


SAMPLES = [
    training_mode,
    shared_state,
    odd_names,
    pytrees,
    user_classes,
    derived_sizes,
    data_dependent_sizes,
    control_flow,
    grad_and_autocast,
    argument_kinds,
    rare_values,
    quantised,
    preserved_signature,
]


def behaviour(model, inputs):
    """The results of two calls, and the inputs as those calls leave them."""
    args, kwargs = inputs
    with torch.no_grad():
        results = [copy.deepcopy(pytree.tree_leaves(model(*args, **kwargs))) for _ in range(2)]
    return pytree.tree_leaves([results, list(args), sorted(kwargs.items())])


def assert_identical(actual, expected):
    assert len(actual) == len(expected)
    for found, wanted in zip(actual, expected, strict=True):
        if isinstance(wanted, torch.Tensor):
            torch.testing.assert_close(found, wanted, rtol=0, atol=0, equal_nan=True)
        else:
            assert found == wanted


def calls(program):
    """The targets of each graph's calls, assertions and size arithmetic aside."""
    return [
        [
            str(node.target)
            for node in graph.graph.nodes
            if isinstance(node.target, torch._ops.OperatorBase)
            and isinstance(node.meta.get("val"), torch.Tensor | list | tuple)
        ]
        for graph in program.graph_module.modules()
    ]


def stored_layout(program):
    """Each lifted input's kind, name and layout, and the first name that shares its storage."""
    stored = program.state_dict | program.constants
    owners, layout = {}, []
    for spec in program.graph_signature.input_specs:
        if spec.target is not None:
            value = stored[spec.target]
            owner = owners.setdefault(value.untyped_storage()._cdata, spec.target)
            view = (value.dtype, value.shape, value.stride(), value.storage_offset())
            layout.append((spec.kind, spec.target, spec.persistent, view, owner))
    return layout
