name: flatten gives the leaves of the outputs
system: adapters
shared: {t: "f32[2]"}
calls: |
  output_step.flatten()
  adapt_outputs({"logits": $t, "rest": (1, [None])}) -> [$t, 1, None]
  adapt_outputs($t) -> [$t]
  adapt_outputs(()) -> []
---
name: complex to real changes complex outputs only
system: adapters
shared: {t: "f32[2]"}
calls: |
  output_step.flatten()
  output_step.complex_to_real()
  adapt_outputs(($t, [c128[1](complex(1, 2))])) -> [$t, f64[1,2](1, 2)]
---
name: tree specs agree when <what>
system: adapters
calls: |
  output_step.flatten_and_validate()
  adapt_outputs(<first>) -> [1, 2]
  adapt_outputs(<second>) -> [3, 4]
table:
  - {what: they are equal, first: '{"a": 1, "b": 2}', second: '{"a": 3, "b": 4}'}
  - {what: tuples are read as lists, first: "(1, [2])", second: "[3, (4,)]"}
  - {what: the first is opened, first: "[(1, 2)]", second: "(3, 4)"}
  - {what: the second is opened, first: '{"a": 1, "b": 2}', second: '[{"a": 3, "b": 4}]'}
---
name: tree specs disagree when <what>, and the error shows both
system: adapters
calls: |
  output_step.flatten_and_validate()
  adapt_outputs(<first>)
  adapt_outputs(<second>) raises error <shown>
table:
  - {what: their lengths differ, first: "(1, 2)", second: "(1, 2, 3)", shown: '"(*, *)" "(*, *, *)"'}
  - {what: their keys differ, first: '{"a": 1}', second: '{"b": 1}', shown: '"a" "b"'}
  - {what: a list of one is not at the top, first: "(1, [2])", second: "(1, 2)", shown: '"(*, [*])" "(*, *)"'}
  - {what: one would be opened twice, first: "[[1]]", second: "1", shown: '"[[*]]"'}
---
name: mutated buffers come first, in signature order, from either table
system: adapters
program:
  shared: {kept: "f32[2]", cache: "f32[2]", idle: "f32[2]"}
  graph: |
    kept = buffer
    cache = buffer(cache, persistent=False)
    idle = buffer
    x: f32[2] = input
    y = aten.neg.default(x)
    return y as buffer_mutation(cache), y as buffer_mutation(kept), y as input_mutation(x), y
  state: {kept: $kept, cache: $cache, idle: $idle}
calls: |
  output_step.flatten()
  output_step.prepend_mutated_buffers()
  adapt_outputs((1, [2])) -> [$cache, $kept, 1, 2]
---
name: complex to real resolves a conjugation
system: adapters
program: |
  x: c64[2] = input
  y = aten._conj.default(x)
  return y
calls: |
  results = call_graph(c64[2](complex(1, 2), complex(3, -4)))
  output_step.flatten()
  output_step.complex_to_real()
  adapt_outputs(results) -> [f32[2,2](1, -2, 3, 4)]
