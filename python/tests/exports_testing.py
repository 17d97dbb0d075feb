import torch
from fxsmith.standalone.harness import export_as


class Model(torch.nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, x):
        return self.function(x)


def exported(function, x, dialect="edge", dynamic_shapes=None):
    return export_as(dialect, Model(function), (x,), {}, dynamic_shapes)
