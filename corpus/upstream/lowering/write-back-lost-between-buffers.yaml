version: 1
name: "insert_write_back_for_buffers_pass takes any buffer for the mutated one itself, so it emits no copy where one buffer is assigned to another."
tags: [silent]
passes: [fxsmith.upstream:to_executorch]
dialect: edge
finding:
  rule: result/state
  node: b_a_b_total_19
  message: "state a.b.total_18 after call 1: expected True at [0, 0], found False"
  seed: 4
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    b_a_b_total_18: bool[2,1] = buffer(a.b.total_18)
    b_a_b_total_19: bool[2,1] = buffer(a.b.total_19, persistent=False)
    return b_a_b_total_19 as buffer_mutation(a.b.total_18)
  state:
    a.b.total_19: bool[2,1](1)
