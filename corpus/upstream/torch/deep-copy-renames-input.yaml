version: 1
name: "Copying a graph renames a placeholder that is named like a builtin, and the copied signature keeps the old name."
passes: [fxsmith.upstream:deep_copy]
dialect: core
finding:
  pass: "fxsmith.upstream:deep_copy"
  reported: "https://github.com/pytorch/pytorch/pull/133269"
  rule: signature/input-name
  reach: unknown
  node: input_1
  message: expected input spec 0 to name 'input_1', found 'input'
  seed: 3
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    input: i64[1] = input
    return input
  examples:
    input: i64[1]
