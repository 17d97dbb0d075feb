# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# lift_constants_pass breaks graph/undefined: reads 'lifted_tensor_1', and the graph has no such
# node
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import functools
import torch
from torch._export.passes.lift_constants_pass import ConstantAttrMap
from torch._export.passes.lift_constants_pass import lift_constants_pass


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.block = torch.nn.Module()
        self.block.table_5 = torch.tensor([1], dtype=torch.int8)
        self.detach = torch.tensor([1], dtype=torch.int8)

    def forward(self):
        detach = torch.detach(self.block.table_5)
        return detach, self.detach


def graph_modules(program):
    return [m for m in program.graph_module.modules() if isinstance(m, torch.fx.GraphModule)]


def undefined_uses(program):
    for module in graph_modules(program):
        defined = set()
        for node in module.graph.nodes:
            for used in node.all_input_nodes:
                if used not in defined:
                    yield f"{node} reads {used}, which is not defined before it"
            defined.add(node)


program = torch.export.export(Model(), ())
assert not any(undefined_uses(program))
the_pass = functools.partial(lift_constants_pass, graph_signature=program.graph_signature, constant_attrs=ConstantAttrMap())
graph, specs = (program.graph, program.graph_signature.input_specs)
first_call = next(node for node in graph.nodes if node.op != "placeholder")
inputs = list(zip(specs, graph.find_nodes(op="placeholder"), strict=True))
for number, (spec, node) in enumerate(inputs):
    if spec.kind.name == "CONSTANT_TENSOR":
        name = f"_tensor_constant{number}"
        program.graph_module.register_buffer(name, program.constants.pop(spec.target))
        with graph.inserting_before(first_call):
            read = graph.get_attr(name)
        read.meta = {"nn_module_stack": {}, **node.meta}
        node.replace_all_uses_with(read)
        graph.erase_node(node)
        specs.remove(spec)
        program.graph_signature.replace_all_uses(node.name, read.name)
program.constants.update(the_pass(program.graph_module))
for problem in undefined_uses(program):
    print("FAULT graph/undefined", problem, sep="\n")
    sys.exit(1)
