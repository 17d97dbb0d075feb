# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# deep_copy breaks signature/input-name: expected input spec 0 to name 'input_1', found 'input'
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import copy
import torch


class Model(torch.nn.Module):
    def forward(self, input):
        return input


def placeholders(program):
    return [node for node in program.graph.nodes if node.op == "placeholder"]


def stale_input_specs(program):
    specs = [spec.arg.name for spec in program.graph_signature.input_specs]
    names = [node.name for node in placeholders(program)]
    if specs != names:
        yield f"the input specs are {specs}, and the placeholders {names}"


input = torch.tensor([0])
program = torch.export.export(Model(), (input,)).run_decompositions()
assert not any(stale_input_specs(program))
program = copy.deepcopy(program)
for problem in stale_input_specs(program):
    print("FAULT signature/input-name", problem, sep="\n")
    sys.exit(1)
