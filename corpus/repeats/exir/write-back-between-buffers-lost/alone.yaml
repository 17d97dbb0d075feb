version: 1
name: executorch.exir.passes.insert_write_back_for_buffers_pass:insert_write_back_for_buffers_pass breaks contract/user-check
passes: [executorch.exir.passes.insert_write_back_for_buffers_pass:insert_write_back_for_buffers_pass]
dialect: edge
finding:
  rule: contract/user-check
  reach: wrong-result
  message: "writes_each_target: nothing writes to b_cache"
  seed: 21
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_cache: i64[1] = buffer(cache)
    b_total: i64[1] = buffer(total)
    return b_total as buffer_mutation(cache)
