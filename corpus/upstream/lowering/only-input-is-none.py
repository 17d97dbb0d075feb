# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
#
# to_executorch breaks crash/exception: AssertionError: graph_input_allocated not set
# Exits with 1 while the fault stands, with 0 once it is gone, and with 2 if it cannot tell.
import sys
import traceback

sys.excepthook = lambda *error: (traceback.print_exception(*error), sys.exit(2))

import dataclasses
from executorch import exir
import torch


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.permute_1 = torch.tensor([1.25])

    def forward(self, option):
        return self.permute_1


def example_inputs():
    return (None,), {}


DYNAMIC_SHAPES = None


def to_executorch():
    from executorch.exir import ExecutorchBackendConfig

    return ExecutorchBackendConfig()


def store_first_values(module):
    """ExecuTorch stores a mutable buffer's first value only on request."""
    from torch.fx.passes.infra.pass_base import PassResult

    for node in module.graph.find_nodes(op="placeholder"):
        node.meta["et_init_buffer"] = True
    return PassResult(module, False)


def emit(program, subject):
    """`subject` is a backend config, a memory planner or a partitioner."""
    from executorch import exir

    config = exir.ExecutorchBackendConfig()
    unverified = exir.EdgeCompileConfig(_check_ir_validity=False)
    if hasattr(subject, "partition"):
        edge = exir.to_edge_transform_and_lower(program, None, [subject], None, unverified)
    else:
        edge = exir.EdgeProgramManager(program, compile_config=unverified)
        is_config = isinstance(subject, exir.ExecutorchBackendConfig)
        config = (
            subject if is_config else exir.ExecutorchBackendConfig(memory_planning_pass=subject)
        )
    passes = [*config.passes, store_first_values]
    return edge.to_executorch(
        dataclasses.replace(config, passes=passes, emit_mutable_buffer_names=True)
    )


def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
    config = exir.EdgeCompileConfig(_check_ir_validity=False)
    program = exir.to_edge(program, compile_config=config).exported_program()
    return program


def run_pass(program):
    return emit(program, to_executorch())


def problems(run_pass):
    program = export()
    try:
        run_pass(program)
    except BaseException as error:
        traceback.print_exc()
        while error.__cause__:
            error = error.__cause__
        if type(error).__name__ != "AssertionError":
            raise
        yield repr(error)


for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
for problem in problems(run_pass):
    print("FAULT crash/exception", problem, sep="\n")
    sys.exit(1)
