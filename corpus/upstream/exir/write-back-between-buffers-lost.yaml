version: 1
name: "insert_write_back_for_buffers_pass takes a new value that is any buffer for one written in place, so a copy from one buffer to another is never made."
passes: [portable]
finding:
  pass: "executorch.exir.passes.insert_write_back_for_buffers_pass:insert_write_back_for_buffers_pass"
  rule: result/state
  reach: wrong-result
  message: expected 'cache' after the call to have 1 at element 0, found 0; 1 of 1 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_cache: i64[1] = buffer(cache)
    b_total: i64[1] = buffer(total)
    return b_total as buffer_mutation(cache)
