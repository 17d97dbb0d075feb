# Seen with PyTorch 2.14.1+cu130.
#
# deep_copy breaks signature/input-name: expected input spec 0 to name 'input_1', found 'input'
# Exits with 1 while the fault stands, with 0 once it is gone, and with 2 if it cannot tell.
import sys
import traceback

sys.excepthook = lambda *error: (traceback.print_exception(*error), sys.exit(2))

import copy
import torch


class Model(torch.nn.Module):
    def forward(self, input):
        return input


def example_inputs():
    input = torch.tensor([0])
    return (input,), {}


DYNAMIC_SHAPES = None


def deep_copy(exported_program):
    return copy.deepcopy(exported_program)


def placeholders(program):
    return [node for node in program.graph.nodes if node.op == "placeholder"]


def stale_input_specs(program):
    specs = [spec.arg.name for spec in program.graph_signature.input_specs]
    names = [node.name for node in placeholders(program)]
    if specs != names:
        yield f"the input specs are {specs}, and the placeholders {names}"


def export():
    args, kwargs = example_inputs()
    program = torch.export.export(Model(), args, kwargs, dynamic_shapes=DYNAMIC_SHAPES)
    program = program.run_decompositions()
    return program


def run_pass(program):
    return deep_copy(program) or program


def problems(run_pass):
    yield from stale_input_specs(run_pass(export()))


for problem in problems(lambda program: program):
    raise RuntimeError(f"without the pass: {problem}")
for problem in problems(run_pass):
    print("FAULT signature/input-name", problem, sep="\n")
    sys.exit(1)
