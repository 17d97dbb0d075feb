# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# portable_in_place breaks result/values: expected output 0 to have 1.25 at element 0, found 1.0; 1
# of 1 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import copy
import dataclasses
import torch
from executorch.runtime import Runtime


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("total", torch.tensor([-1.5]), persistent=False)

    def forward(self, x, y, z):
        index_put = torch.index_put(self.total, [y], z)
        self.total.copy_(x)
        return index_put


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


def to_edge(exported_program):
    from executorch.exir import to_edge as convert

    return convert(exported_program).exported_program()


def portable_in_place(exported_program):
    from executorch.exir import ExecutorchBackendConfig, to_edge

    config = ExecutorchBackendConfig(run_reinplace_pass=True)
    return to_edge(exported_program).to_executorch(config)


x = torch.tensor([1.0])
y = torch.tensor([0])
z = torch.tensor([1.25])
program = torch.export.export(Model(), (x, y, z)).run_decompositions()
module = copy.deepcopy(program.module())
expected = module(x.clone(), y.clone(), z.clone())
lowered = lowered_with_state(portable_in_place, program)
loaded = Runtime.get().load_program(lowered.buffer)
method = loaded.load_method("forward")
actual = method.execute([x.clone(), y.clone(), z.clone()])[-1]
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
