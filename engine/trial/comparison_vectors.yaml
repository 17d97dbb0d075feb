# Rewrites, and the verdict that each must get. comparison_test.cpp runs them on the reference
# interpreter. comparison_test.py runs them on PyTorch, and has each finding confirmed by its script.
#
# `given` holds the lines that both programs begin with, and `keys` their other keys. Where there is
# no `rule`, the rewrite is sound. `open` says that nothing is left to compare.

# Rounding.
- name: reassociated
  given: "x: f32[4,16] = input"
  before: a = aten.add.Tensor(x, 1e7); y = aten.sub.Tensor(a, 1e7); return y
  after: y = aten.clone.default(x); return y
- name: a product as a sum of doubles, where terms cancel
  given: "x: f32[4,64] = input; s = aten.sin.default(x); b = aten.mul.Tensor(s, 1e4); n = aten.sub.Tensor(x, b); c = aten.cat.default([b, n], 1)"
  before: o = aten.ones.default([128]); y = aten.mv.default(c, o); return y
  after: d = aten._to_copy.default(c, dtype=f64); t = aten.sum.dim_IntList(d, [1]); y = aten._to_copy.default(t, dtype=f32); return y
- name: terms that cancel in an in-place call
  given: "n: f32[2] = buffer(n); x: f32[2] = input; y = aten.neg.default(x)"
  keys: {state: {n: "f32[2](1000.0625, 1000.125)"}}
  before: a = aten.add_.Tensor(n, -1000); return y
  after: h = aten.add_.Tensor(n, 100.1); a = aten.add_.Tensor(n, -1100.1); return y
- name: softmax by hand in half precision
  given: "x: f16[4,64] = input; b = aten.mul.Tensor(x, 7.3)"
  before: y = aten._softmax.default(b, 1, False); return y
  after: m = aten.amax.default(b, [1], True); d = aten.sub.Tensor(b, m); e = aten.exp.default(d); t = aten.sum.dim_IntList(e, [1], True); y = aten.div.Tensor(e, t); return y
- name: the tail of gelu
  given: "x: f32[4,64] = input; b = aten.mul.Tensor(x, 4)"
  before: y = aten.gelu.default(b); return y
  after: r = aten.mul.Tensor(b, 0.7071067811865476); e = aten.erf.default(r); p = aten.add.Tensor(e, 1); h = aten.mul.Tensor(b, 0.5); y = aten.mul.Tensor(h, p); return y
- name: gelu approximated
  rule: result/values
  given: "x: f32[4,64] = input"
  before: y = aten.gelu.default(x); return y
  after: y = aten.gelu.default(x, approximate="tanh"); return y
- name: a double's constant rounded
  rule: result/values
  given: "x: f64[8] = input"
  before: y = aten.mul.Tensor(x, 0.1); return y
  after: y = aten.mul.Tensor(x, 0.10000000149011612); return y
- name: one unit where nothing rounds
  rule: result/values
  given: "x: f32[8] = input; r = aten.relu.default(x)"
  before: y = aten.clone.default(r); return y
  after: y = aten.mul.Tensor(r, 1.0000001192092896); return y
- name: a lossy cast dropped
  rule: result/values
  given: "x: f32[2] = input"
  keys: {examples: {x: "f32[2](0.1, 0.7)"}}
  before: h = aten._to_copy.default(x, dtype=f16); y = aten._to_copy.default(h, dtype=f32); return y
  after: y = aten.clone.default(x); return y
- name: large integers
  rule: result/values
  given: "x: i64[2] = input"
  before: y = aten.add.Tensor(x, 4611686018427387904); return y
  after: y = aten.add.Tensor(x, 4611686018427387905); return y
- name: a small element beside a large one
  rule: result/values
  given: "x: f32[2] = input"
  keys: {examples: {x: "f32[2](1e9, 0.5)"}}
  before: y = aten.mul.Tensor(x, 3); return y
  after: t = aten.mul.Tensor(x, 3); y = aten.add.Tensor(t, 0.01); return y

# Half precision.
- name: one per cent in a product of float16
  rule: result/values
  given: "x: f16[8,32] = input; w: f16[32,8] = input; p = aten.mm.default(x, w)"
  before: return p
  after: y = aten.mul.Tensor(p, 1.01); return y
- name: one per cent in a product of bfloat16
  rule: result/values
  given: "x: bf16[8,32] = input; w: bf16[32,8] = input; p = aten.mm.default(x, w)"
  before: return p
  after: y = aten.mul.Tensor(p, 1.01); return y
- name: a product of bfloat16 in two halves
  given: "x: bf16[8,32] = input; w: bf16[32,8] = input"
  before: y = aten.mm.default(x, w); return y
  after: a = aten.slice.Tensor(x, 1, 0, 16); b = aten.slice.Tensor(w, 0, 0, 16); c = aten.slice.Tensor(x, 1, 16); d = aten.slice.Tensor(w, 0, 16); p = aten.mm.default(a, b); q = aten.mm.default(c, d); y = aten.add.Tensor(p, q); return y

# Jumps and ties.
- name: a jump after rounding
  given: "x: f64[3] = input"
  keys: {examples: {x: "f64[3](49, 98, 60)"}}
  before: q = aten.div.Tensor(x, 49); y = aten.floor.default(q); return y
  after: q = aten.mul.Tensor(x, 0.02040816326530612); y = aten.floor.default(q); return y
- name: a jump excuses no other element
  rule: result/values
  given: "x: f64[3] = input; q = aten.div.Tensor(x, 49)"
  keys: {examples: {x: "f64[3](49, 98, 90)"}}
  before: y = aten.floor.default(q); return y
  after: y = aten.round.default(q); return y
- name: a jump where integers are divided by a number that rounds
  given: "x: i64[3] = input"
  keys: {examples: {x: "i64[3](-3, 4, 1)"}}
  before: y = aten.div.Tensor_mode(x, -0.6, rounding_mode="floor"); return y
  after: q = aten.div.Tensor(x, -0.6); y = aten.floor.default(q); return y
- name: a number that does not round excuses no jump
  rule: result/values
  given: "x: i64[2] = input"
  keys: {examples: {x: "i64[2](3, 6)"}}
  before: y = aten.div.Tensor_mode(x, 1.5, rounding_mode="floor"); return y
  after: q = aten.div.Tensor(x, 1.5); c = aten.ceil.default(q); y = aten.sub.Tensor(c, 1); return y
- name: halves rounded up
  rule: result/values
  given: "x: f32[2] = input"
  keys: {examples: {x: "f32[2](0.5, 1.5)"}}
  before: y = aten.round.default(x); return y
  after: a = aten.add.Tensor(x, 0.5); y = aten.floor.default(a); return y
- name: tied indices
  given: "x: i64[4] = input"
  keys: {examples: {x: "i64[4](1, 3, 3, 3)"}}
  before: t = aten.topk.default(x, 1); v = getitem(t, 0); i = getitem(t, 1); return v, i
  after: f = aten.flip.default(x, [0]); t = aten.topk.default(f, 1); v = getitem(t, 0); j = getitem(t, 1); i = aten.rsub.Scalar(j, 3); return v, i
- name: a tie excuses no other row
  rule: result/values
  given: "x: f32[2,3] = input; t = aten.topk.default(x, 1); i = getitem(t, 1)"
  keys: {examples: {x: "f32[2,3](3, 3, 3, 1, 2, 5)"}}
  before: return i
  after: y = aten.clamp.default(i, 0, 1); return y

# Infinity and NaN.
- name: a mask of infinities does not excuse NaN
  rule: result/values
  given: "x: f32[4,4] = input; o = aten.ones.default([4, 4], dtype=bool); m = aten.triu.default(o, 1)"
  before: f = aten.masked_fill.Scalar(x, m, -inf); y = aten._softmax.default(f, 1, False); return y
  after: i = aten.mul.Tensor(m, -inf); f = aten.add.Tensor(x, i); y = aten._softmax.default(f, 1, False); return y
- name: a mask of the least float does not excuse an error
  rule: result/values
  given: "x: f32[4,4] = input; o = aten.ones.default([4, 4]); m = aten.triu.default(o, 1); i = aten.mul.Tensor(m, -3.4028234663852886e38)"
  before: f = aten.add.Tensor(x, i); y = aten._softmax.default(f, 1, False); return y
  after: s = aten.mul.Tensor(x, 1.001); f = aten.add.Tensor(s, i); y = aten._softmax.default(f, 1, False); return y
- name: a mask applied in another way
  given: "x: f32[4,4] = input; o = aten.ones.default([4, 4], dtype=bool); m = aten.triu.default(o, 1)"
  before: f = aten.masked_fill.Scalar(x, m, -inf); y = aten._softmax.default(f, 1, False); return y
  after: e = aten.exp.default(x); z = aten.masked_fill.Scalar(e, m, 0); t = aten.sum.dim_IntList(z, [1], True); y = aten.div.Tensor(z, t); return y
- name: softmax without its maximum
  rule: result/values
  given: "x: f32[2] = input"
  keys: {examples: {x: "f32[2](100, 99)"}}
  before: y = aten._softmax.default(x, 0, False); return y
  after: e = aten.exp.default(x); t = aten.sum.default(e); y = aten.div.Tensor(e, t); return y
- name: NaN from nowhere
  rule: result/values
  given: "x: f32[8] = input"
  before: y = aten.mul.Tensor(x, x); return y
  after: l = aten.log.default(x); d = aten.mul.Tensor(l, 2); y = aten.exp.default(d); return y
- name: an infinity lost
  rule: result/values
  given: "x: f32[2] = input"
  keys: {examples: {x: "f32[2](inf, -inf)"}}
  before: y = aten.clone.default(x); return y
  after: y = aten.clamp.default(x, -1e9, 1e9); return y
- name: an overflow avoided
  given: "x: f32[4] = input"
  keys: {examples: {x: "f32[4](3e38, 1, nan, 1e-45)"}}
  before: d = aten.mul.Tensor(x, 2); y = aten.sub.Tensor(d, x); return y
  after: y = aten.clone.default(x); return y
- name: an overflow excuses no other element
  rule: result/values
  given: "x: f32[2] = input"
  keys: {examples: {x: "f32[2](3e38, 1)"}}
  before: y = aten.mul.Tensor(x, 2); return y
  after: y = aten.mul.Tensor(x, 3); return y
- name: within rounding of overflow
  given: "x: f16[2] = input"
  keys: {examples: {x: "f16[2](65504, 1)"}}
  before: y = aten.mul.Tensor(x, 1.0001); return y
  after: y = aten.mul.Tensor(x, 1.0004); return y
- name: nothing but NaN
  open: true
  given: "x: f32[2] = input"
  keys: {examples: {x: "f32[2](-1, -2)"}}
  before: y = aten.log.default(x); return y
  after: y = aten.sqrt.default(x); return y

# Chance.
- name: draws in another order
  given: "x: f32[1] = input"
  before: a = aten.rand.default([3]); b = aten.rand.default([4]); return a, b
  after: b = aten.rand.default([4]); a = aten.rand.default([3]); return a, b
- name: draws merged
  rule: result/random
  given: "x: f32[1] = input; a = aten.rand.default([3])"
  before: b = aten.rand.default([3]); return a, b
  after: b = aten.clone.default(a); return a, b
- name: another distribution
  rule: result/random
  given: "x: f32[1] = input"
  before: y = aten.rand.default([64]); return y
  after: y = aten.randn.default([64]); return y
- name: dropout by hand
  given: "x: f32[256] = input"
  before: t = aten.native_dropout.default(x, 0.25, True); y = getitem(t, 0); return y
  after: r = aten.rand.default([256]); k = aten.ge.Scalar(r, 0.25); p = aten.mul.Tensor(x, k); y = aten.div.Tensor(p, 0.75); return y
- name: dropout at another rate
  rule: result/random
  given: "x: f32[256] = input"
  before: t = aten.native_dropout.default(x, 0.25, True); y = getitem(t, 0); return y
  after: r = aten.rand.default([256]); k = aten.ge.Scalar(r, 0.75); p = aten.mul.Tensor(x, k); y = aten.div.Tensor(p, 0.75); return y

# State and sizes.
- name: state that goes wrong in the seventh call
  rule: result/state
  given: "n: f32[1] = buffer(n); x: f32[1] = input; m = aten.add_.Tensor(n, 1); y = aten.neg.default(x)"
  keys: {state: {n: "f32[1](0)"}}
  before: return y
  after: c = aten.clamp_.default(m, None, 6); return y
- name: an input left as it was
  rule: result/input-mutation
  given: "x: f32[4] = input"
  before: a = aten.add_.Tensor(x, 1); y = aten.sum.default(a); return y
  after: a = aten.add.Tensor(x, 1); y = aten.sum.default(a); return y
- name: wrong at the lower bound
  rule: result/shape
  given: "x: f32[s0,3] = input"
  keys: {symbols: {s0: {min: 1, max: 8, hint: 4}}}
  before: y = aten.relu.default(x); return y
  after: s = aten.squeeze.dims(x, [0]); y = aten.relu.default(s); return y
- name: wrong at the upper bound
  rule: result/values
  given: "x: f32[s0,3] = input; n = aten.sym_size.int(x, 0); i = aten.arange.default(n)"
  keys: {symbols: {s0: {min: 2, max: 40, hint: 4}}}
  before: y = aten.index_select.default(x, 0, i); return y
  after: j = aten.clamp.default(i, None, 31); y = aten.index_select.default(x, 0, j); return y
- name: an index out of range
  rule: result/fails-to-run
  given: "x: i64[3] = input"
  keys: {examples: {x: "i64[3](0, 1, 2)"}}
  before: y = aten.index_select.default(x, 0, x); return y
  after: j = aten.add.Tensor(x, 5); y = aten.index_select.default(x, 0, j); return y

# A declared tolerance is a share of the largest result.
- name: within the tolerance
  tolerance: 0.05
  given: "x: f32[64] = input"
  before: y = aten.clone.default(x); return y
  after: e = aten.mul.Tensor(x, 8); r = aten.round.default(e); y = aten.div.Tensor(r, 8); return y
- name: past the tolerance
  rule: result/values
  tolerance: 0.001
  given: "x: f32[64] = input"
  before: y = aten.clone.default(x); return y
  after: e = aten.mul.Tensor(x, 8); r = aten.round.default(e); y = aten.div.Tensor(r, 8); return y
