# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# UnsqueezeScalarPlaceholdersPass breaks state/wrong-table: expected the non-persistent buffer
# 'cache' in constants only, found it in state_dict
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.arm._passes.unsqueeze_scalar_placeholders_pass import UnsqueezeScalarPlaceholdersPass


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("cache", torch.tensor(0, dtype=torch.int16), persistent=False)

    def forward(self):
        return self.cache


def misplaced_state(program):
    for spec in program.graph_signature.input_specs:
        saved = spec.kind.name == "PARAMETER" or (spec.kind.name == "BUFFER" and spec.persistent)
        if spec.target and spec.target not in (program.state_dict if saved else program.constants):
            yield f"{spec.target} is not in {'state_dict' if saved else 'constants'}"
        elif spec.persistent is False and spec.target in program.state_dict:
            yield f"the non-persistent buffer {spec.target} is in state_dict"


def is_edge(program):
    return bool(program.dialect == "EDGE")


def keep_scalar_outputs(program, values_before):
    """Arm's scalars have shape [1], and a delegate writes them into outputs of the old shape."""
    from executorch.exir.dialects._ops import ops

    output = program.graph.output_node()
    nodes = list(output.args[0])
    for number, (node, before) in enumerate(zip(nodes, values_before, strict=False)):
        after = getattr(node, "meta", {}).get("val")
        if not (torch.is_tensor(before) and torch.is_tensor(after) and before.dim() < after.dim()):
            continue
        if {str(size) for size in (*before.shape, *after.shape)} == {"1"}:
            with program.graph.inserting_before(output):
                arguments = (node, list(before.shape))
                nodes[number] = program.graph.call_function(
                    ops.edge.aten.view_copy.default, arguments
                )
            nodes[number].meta["val"] = after.reshape(before.shape)
            program.graph_signature.output_specs[number].arg.name = nodes[number].name
    output.args = (tuple(nodes),)


def as_arms_manager(the_pass, program):
    """An edge program goes the backend's way, and any other that of the annotation pipeline."""
    from executorch.backends.arm._passes.arm_pass_manager import _ExportedProgramGraphPassAdapter

    if not is_edge(program):
        the_pass.is_tfa_pass = True  # What `tfa_pass=True` does, which not every class takes.
        return the_pass(program.graph_module)
    outputs = [getattr(node, "meta", {}).get("val") for node in program.graph.output_node().args[0]]
    result = _ExportedProgramGraphPassAdapter(the_pass)(program)
    if result.modified:
        keep_scalar_outputs(result.exported_program, outputs)
    return result


program = torch.export.export(Model(), ())
program = exir.to_edge(program).exported_program()
assert not any(misplaced_state(program))
program = as_arms_manager(UnsqueezeScalarPlaceholdersPass(program), program).exported_program
for problem in misplaced_state(program):
    print("FAULT state/wrong-table", problem, sep="\n")
    sys.exit(1)
