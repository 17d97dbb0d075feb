version: 1
name: "Rank0ToRank1Pass reads the shape of every input, which a literal does not have."
passes: [executorch.backends.transforms.rank_0_to_rank_1:Rank0ToRank1Pass]
dialect: edge
finding:
  pass: "executorch.backends.transforms.rank_0_to_rank_1:Rank0ToRank1Pass"
  rule: crash/exception
  reach: isolated
  message: "AttributeError: 'bool' object has no attribute 'shape'"
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    option = input(True)
    return True
