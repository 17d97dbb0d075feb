version: 1
name: "insert_write_back_for_buffers_pass keeps buffers and user inputs in one table by name, so a buffer's new value is written to the input that has its name."
passes: [executorch.exir.passes.insert_write_back_for_buffers_pass:insert_write_back_for_buffers_pass]
dialect: edge
finding:
  pass: "executorch.exir.passes.insert_write_back_for_buffers_pass:insert_write_back_for_buffers_pass"
  rule: result/input-mutation
  reach: isolated
  node: copy__default
  message: expected user input 0 after the call to have 1.0 at element 0, found 1.75; 1 of 1 elements differ
  seed: 2
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_x: f32[1] = buffer(x)
    x: f32[1] = input
    y: f32[1] = input
    return y as buffer_mutation(x)
  examples:
    x: f32[1]
    y: f32[1]
