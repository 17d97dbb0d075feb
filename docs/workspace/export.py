"""The export script that the manual's examples suppose the reader to have."""

import torch
from executorch.exir import to_edge_transform_and_lower
from my_passes import FuseLinear, fuse

model = torch.nn.Sequential(torch.nn.Linear(4, 4), torch.nn.ReLU())
program = torch.export.export(model, (torch.randn(8, 4),))
torch.export.save(program, "model.pt2")
lowered = to_edge_transform_and_lower(program, transform_passes=[fuse, FuseLinear()])
lowered.to_executorch().save("model.pte")
