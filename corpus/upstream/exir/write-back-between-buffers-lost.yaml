version: 1
name: "insert_write_back_for_buffers_pass takes a new value that is any buffer for one written in place, so a copy from one buffer to another is never made."
tags: [silent]
passes: [executorch.exir.passes.insert_write_back_for_buffers_pass:insert_write_back_for_buffers_pass]
dialect: edge
finding:
  rule: contract/user-check
  message: "writes_each_target: nothing writes to b_cache"
  seed: 21
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    b_cache: i64[1] = buffer(cache)
    b_total: i64[1] = buffer(total)
    return b_total as buffer_mutation(cache)
