# Seen with PyTorch 2.14.1+cu130 and ExecuTorch 1.5.1.
# Exits with 1 while the fault stands, 0 once it is gone, and 2 if it cannot tell.
# tosa-fp breaks result/values: expected output 0 to have -2.063568353652954 at element 18, found
# -1.7962483167648315; 10 of 48 elements differ
import sys
sys.excepthook = lambda *error: (sys.__excepthook__(*error), sys.exit(2))
import torch
from executorch import exir
from executorch.backends.arm.test.runner_utils import TosaReferenceModelDispatch
from executorch.backends.arm.tosa.compile_spec import TosaCompileSpec
from executorch.backends.arm.tosa.partitioner import TOSAPartitioner


class Model(torch.nn.Module):
    def forward(self, x):
        return torch.log1p(x)


x = torch.tensor(
    [
        [
            [[1.086], [0.702], [-0.549]], [[1.046], [0.346], [-0.78]],
            [[-0.381], [-0.71], [0.934]], [[0.664], [1.071], [-0.445]]
        ],
        [
            [[1.536], [0.334], [-0.851]], [[0.292], [1.308], [0.273]],
            [[-0.873], [-0.097], [1.343]], [[-0.026], [1.554], [-0.596]]
        ],
        [
            [[1.27], [1.147], [1.344]], [[1.195], [0.48], [0.349]], [[-0.649], [1.78], [1.82]],
            [[-0.735], [0.251], [0.034]]
        ],
        [
            [[-0.728], [0.042], [0.504]], [[1.171], [0.913], [-0.742]],
            [[0.991], [0.359], [1.158]], [[0.986], [1.526], [-0.18]]
        ]
    ]
)
program = torch.export.export(Model(), (x,))
expected = program.module()(x)
partitioner = TOSAPartitioner(TosaCompileSpec("TOSA-1.0+FP"))
config = exir.EdgeCompileConfig(_check_ir_validity=False)
edge = exir.to_edge_transform_and_lower(program, None, [partitioner], compile_config=config)
lowered = edge.exported_program().module()
with TosaReferenceModelDispatch() as mode:
    mode.ran_tosa_dispatch = True
    actual = lowered(x)
try:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0.0075, equal_nan=True)
except AssertionError as error:
    print("FAULT result/values", error, sep="\n")
    sys.exit(1)
