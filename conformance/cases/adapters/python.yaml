# What the adapters stand on. Upstream runs these on `inspect`, PyTorch's pytrees and view_as_real.
name: binding <what>
system: adapters
calls: |
  bind("<signature>", <args>, <kwargs>) <outcome>
table:
  - what: fills in defaults, in parameter order
    signature: a, b=2, c=None
    args: (1,)
    kwargs: '{"c": 3}'
    outcome: '-> {"a": 1, "b": 2, "c": 3}'
  - what: puts keywords in parameter order
    signature: a, b
    args: ()
    kwargs: '{"b": 2, "a": 1}'
    outcome: '-> {"a": 1, "b": 2}'
  - what: collects what is left over
    signature: a, *rest, c=0, **more
    args: (1, 2, 3)
    kwargs: '{"z": 4}'
    outcome: '-> {"a": 1, "rest": (2, 3), "c": 0, "more": {"z": 4}}'
  - {what: needs every argument, signature: "a, b", args: "(1,)", kwargs: "{}", outcome: raises error "'b'"}
  - {what: takes no extra argument, signature: a, args: "(1, 2)", kwargs: "{}", outcome: raises error "too many"}
  - {what: takes no argument twice, signature: a, args: "(1,)", kwargs: '{"a": 2}', outcome: raises error "'a'"}
  - {what: takes no unknown keyword, signature: a, args: "(1,)", kwargs: '{"z": 2}', outcome: raises error "'z'"}
  - {what: keeps a positional-only parameter so, signature: "a, /", args: (), kwargs: '{"a": 2}', outcome: raises error}
---
name: the leaves of <what>
system: adapters
shared: {t: "f32[2]"}
calls: |
  tree_leaves(<tree>) -> <leaves>
table:
  - {what: nested tuples and lists, tree: "($t, [1, (2.5,)], [])", leaves: "[$t, 1, 2.5]"}
  - {what: a dict are in order of insertion, tree: '{"b": 1, "a": $t}', leaves: "[1, $t]"}
  - {what: a named tuple, tree: 'namedtuple("Point", y=1, x=[$t])', leaves: "[1, $t]"}
  - {what: "a tree include None, bools and strings", tree: '[None, True, "ab"]', leaves: '[None, True, "ab"]'}
---
name: tree specs tell kinds and keys apart, but not leaves
system: adapters
calls: |
  same_tree_spec((1, [2]), ("a", [None])) -> True
  same_tree_spec((1, 2), [1, 2]) -> False
  same_tree_spec({"a": 1}, {"b": 1}) -> False
  same_tree_spec({"a": 1, "b": 2}, {"b": 2, "a": 1}) -> False
  same_tree_spec(namedtuple("Point", x=1), (1,)) -> False
---
name: a <complex> tensor as real has a last dimension of 2
system: adapters
calls: |
  view_as_real(<complex>[2](complex(1, 2), complex(3, -4))) -> <real>[2,2](1, 2, 3, -4)
table: [{complex: c64, real: f32}, {complex: c128, real: f64}]
