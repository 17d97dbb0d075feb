# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# ConstPropPass breaks symbol/no-source: its metadata has the symbol s93, which no input and no
# data-dependent call brings
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.exir.passes.const_prop_pass import ConstPropPass


class Model(torch.nn.Module):
    def forward(self, x, y):
        full = torch.ops.aten.full.default([2, 3], 0.0)
        x.copy_(y)
        return full


def placeholders(program):
    return [node for node in program.graph.nodes if node.op == "placeholder"]


def unexplained_symbols(program):
    from torch.fx.experimental.symbolic_shapes import free_symbols

    def symbols(node):
        values = torch.utils._pytree.tree_leaves(node.meta.get("val"))
        sizes = [n for v in values for n in (v.shape if torch.is_tensor(v) else [v])]
        return set(free_symbols([size for size in sizes if isinstance(size, torch.SymInt)]))

    from_inputs = {symbol for node in placeholders(program) for symbol in symbols(node)}
    for node in program.graph.nodes:
        for symbol in symbols(node) if node.op != "output" else ():
            if symbol not in program.range_constraints:
                yield f"{symbol}, of {node}, has no range"
            elif symbol not in from_inputs and str(symbol).startswith("s"):
                yield f"{symbol}, of {node}, comes from no input"


x = torch.tensor([1], dtype=torch.int8)
y = torch.tensor([1], dtype=torch.int8)
program = torch.export.export(Model(), (x, y))
edge = exir.to_edge(program)
program = edge.exported_program()
assert not any(unexplained_symbols(program))
program = edge.transform([ConstPropPass()]).exported_program()
for problem in unexplained_symbols(program):
    print("FAULT symbol/no-source", problem, sep="\n")
    sys.exit(1)
