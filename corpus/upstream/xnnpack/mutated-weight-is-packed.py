# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# xnnpack breaks result/values: expected output 0 of a second call to have -7.9140625 at element 2,
# found -6.2265625; 3 of 3 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import copy
import dataclasses
import torch
from executorch.runtime import Runtime


aten = torch.ops.aten


class Scope(torch.nn.Module):
    """Calls an operator, so that export records this submodule in its nn_module_stack."""

    def forward(self, function, /, *args, **kwargs):
        return function(*args, **kwargs)


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layers = torch.nn.Module()
        self.layers.add_module("1", Scope())
        getattr(self.layers, "1").register_buffer(
            "total", torch.tensor([[[[1.875, -0.25]], [[1.8125, 0.1875]]]])
        )

    def forward(self, x, y):
        conv2d = getattr(self.layers, "1")(
            aten.conv2d.default, y, getattr(self.layers, "1").total, None, [2, 1], [0, 1]
        )
        getattr(self.layers, "1")(aten.add_.Tensor, getattr(self.layers, "1").total, x, alpha=0.5)
        return conv2d


def store_first_values(module):
    """ExecuTorch stores a mutable buffer's first value only on request."""
    from torch.fx.passes.infra.pass_base import PassResult

    for node in module.graph.find_nodes(op="placeholder"):
        node.meta["et_init_buffer"] = True
    return PassResult(module, False)


def showing_state(config):
    passes = [*config.passes, store_first_values]
    return dataclasses.replace(config, passes=passes, emit_mutable_buffer_names=True)


def lowered_with_state(flow, program):
    """Wherever the flow calls `to_executorch`."""
    from unittest import mock

    from executorch import exir

    usual = exir.EdgeProgramManager.to_executorch

    def with_state(edge, config=None):
        return usual(edge, showing_state(config or exir.ExecutorchBackendConfig()))

    with mock.patch.object(exir.EdgeProgramManager, "to_executorch", with_state):
        return flow(program)


def lower_to_xnnpack(program):
    from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
    from executorch.exir import to_edge_transform_and_lower

    return to_edge_transform_and_lower(program, partitioner=[XnnpackPartitioner()]).to_executorch()


x = torch.tensor([[[[1.0, 0.6875]]]])
y = torch.tensor([[[[1.75, -1.75], [2.0, 0.25]], [[-0.125, -1.625], [0.3125, 0.75]]]])
program = torch.export.export(Model(), (x, y))
module = copy.deepcopy(program.module())
module(x.clone(), y.clone())
expected = module(x.clone(), y.clone())
lowered = lowered_with_state(lower_to_xnnpack, program)
loaded = Runtime.get().load_program(lowered.buffer)
method = loaded.load_method("forward")
method.execute([x.clone(), y.clone()])
actual = method.execute([x.clone(), y.clone()])[-1]
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=2.4e-05, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
