name: a new constant map is empty
system: lifting
shared: {t: "f32[2]"}
calls: |
  constant_map.size() -> 0
  constant_map.keys() -> []
  constant_map.contains($t) -> False
  constant_map.lookup($t) -> None
---
name: add appends to the names of <what>
system: lifting
shared: {key: <key>}
calls: |
  constant_map.add($key, "a")
  constant_map.lookup($key) -> ["a"]
  constant_map.add($key, "inner.b")
  constant_map.lookup($key) -> ["a", "inner.b"]
  constant_map.contains($key) -> True
  constant_map.size() -> 1
table:
  - {what: a tensor, key: "f32[2]"}
  - {what: an object, key: 'object("test.Queue")'}
---
name: equal <what> are different keys
system: lifting
shared: {first: <key>, second: <key>}
calls: |
  constant_map.add($first, "a")
  constant_map.contains($second) -> False
  constant_map.add($second, "b")
  constant_map.size() -> 2
  constant_map.lookup($first) -> ["a"]
  constant_map.lookup($second) -> ["b"]
table:
  - {what: tensors, key: "f32[2](1, 2)"}
  - {what: objects, key: 'object("test.Queue")'}
---
name: a view is another key than its base
system: lifting
shared: {base: "f32[4]", same_elements: "view($base, f32[4])"}
calls: |
  constant_map.add($base, "a")
  constant_map.contains($same_elements) -> False
---
name: <what> as a key is a type error
system: lifting
calls: |
  constant_map.add(<key>, "a") raises type_error
  constant_map.size() -> 0
table:
  - {what: a number, key: "1"}
  - {what: a string, key: '"table"'}
  - {what: a list of tensors, key: "[f32[1](0)]"}
---
name: erase removes a key with all its names
system: lifting
shared: {t: "f32[2]", o: 'object("test.Queue")'}
calls: |
  constant_map.add($t, "a")
  constant_map.add($t, "b")
  constant_map.add($o, "c")
  constant_map.erase($t)
  constant_map.contains($t) -> False
  constant_map.keys() -> [$o]
  constant_map.add($t, "d")
  constant_map.lookup($t) -> ["d"]
---
name: the constant map iterates in order of insertion
system: lifting
shared: {a: "f32[2]", b: 'object("test.Queue")', c: "i64[1]"}
calls: |
  constant_map.add($c, "z")
  constant_map.add($b, "y")
  constant_map.add($a, "x")
  constant_map.add($c, "w")
  constant_map.keys() -> [$c, $b, $a]
---
name: a constant in the map takes its first name and is stored under all
system: lifting
program:
  shared: {t: "f32[2](1, 2)"}
  attributes: {table: $t}
  graph: |
    x: f32[2] = input
    a = get_attr(table) @ elsewhere
    y = aten.add.Tensor(x, a)
    return y
  examples: {x: "f32[2](10, 20)"}
calls: |
  constant_map.add($t, "encoder.table")
  constant_map.add($t, "decoder.table")
  lift_constants()
  stored("encoder.table") -> $t
  stored("decoder.table") -> $t
expect:
  inputs: [constant encoder_table target=encoder.table, user x]
  constants: {encoder.table: $t, decoder.table: $t}
  results: ["f32[2](11, 22)"]
---
name: an object in the map takes its name from there
system: lifting
program:
  shared: {o: 'object("test.Queue")'}
  attributes: {queue: $o}
  graph: |
    x: f32[2] = input
    a = get_attr(queue)
    return x, a
calls: |
  constant_map.add($o, "inner.queue")
  lift_constants()
  stored("inner.queue") -> $o
expect:
  inputs: [object inner_queue target=inner.queue class=test.Queue, user x]
---
name: a constant in the map uses up no number
system: lifting
program:
  shared: {t: "f32[2]"}
  attributes: {known: $t, inline: "f32[2]"}
  graph: |
    x: f32[2] = input
    a = get_attr(known)
    b = get_attr(inline)
    y = aten.add.Tensor(a, b)
    return y
calls: |
  constant_map.add($t, "known")
  lift_constants()
expect:
  inputs: [constant known, constant lifted_tensor_0, user x]
