# Patterns that passes look for, with free sizes. docs/generator.md describes the conventions.
---
name: convolution, batch norm
program:
  annotations: {hindsight: "yes"}
  symbols: {n: {hint: 2}, c: {hint: 3}, h: {hint: 4}, w: {hint: 5}, k: {hint: 7}}
  graph: |
    weight: f32[<kernel>] = parameter
    bias: f32[c] = parameter
    gamma: f32[c] = parameter
    beta: f32[c] = parameter
    mean: f32[c] = buffer
    var: f32[c] = buffer
    x: f32[<shape>] = input
    conv = aten.convolution.default(x, weight, <bias>, <ones>, <padding>, <ones>, <transposed>, <zeros>, 1)
    norm = aten._native_batch_norm_legit_no_training.default(conv, gamma, beta, mean, var, 0.1, 1e-05)
    y = getitem(norm, 0)
    return y
  state: {var: "f32[3](0.5, 1, 2)"}
table:
  - {shape: "n,k,h,w", kernel: "c,k,3,3", bias: "bias", ones: "[1, 1]", padding: "[1, 1]", zeros: "[0, 0]", transposed: "False"}
  - {shape: "n,k,h,w", kernel: "c,k,1,1", bias: "None", ones: "[1, 1]", padding: "[0, 0]", zeros: "[0, 0]", transposed: "False"}
  - {shape: "n,k,h,w", kernel: "k,c,2,2", bias: "bias", ones: "[1, 1]", padding: "[0, 0]", zeros: "[0, 0]", transposed: "True"}
  - {shape: "n,c,h,w", kernel: "c,c,1,1", bias: "None", ones: "[1, 1]", padding: "[0, 0]", zeros: "[0, 0]", transposed: "True"}
---
name: one-dimensional convolution, batch norm
program:
  symbols: {n: {hint: 2}, c: {hint: 3}, k: {hint: 7}, t: {hint: 8}}
  graph: |
    weight: f32[c,k,1] = parameter
    gamma: f32[c] = parameter
    beta: f32[c] = parameter
    mean: f32[c] = buffer
    var: f32[c] = buffer
    x: f32[n,k,t] = input
    conv = aten.convolution.default(x, weight, None, [1], [0], [1], False, [0], 1)
    norm = aten._native_batch_norm_legit_no_training.default(conv, gamma, beta, mean, var, 0.1, 1e-05)
    y = getitem(norm, 0)
    return y
  state: {var: "f32[3](0.5, 1, 2)"}
---
name: linear, batch norm
program:
  symbols: {n: {hint: 2}, c: {hint: 3}, k: {hint: 7}}
  graph: |
    weight: f32[c,k] = parameter
    bias: f32[c] = parameter
    gamma: f32[c] = parameter
    beta: f32[c] = parameter
    mean: f32[c] = buffer
    var: f32[c] = buffer
    x: f32[n,k] = input
    transposed = aten.permute.default(weight, [1, 0])
    linear = aten.addmm.default(bias, x, transposed)
    norm = aten._native_batch_norm_legit_no_training.default(linear, gamma, beta, mean, var, 0.1, 1e-05)
    y = getitem(norm, 0)
    return y
  state: {var: "f32[3](0.5, 1, 2)"}
---
name: layer, batch norm and activation before decomposition
program:
  symbols: {n: {hint: 2}, c: {hint: 3}, h: {hint: 4}, w: {hint: 5}, k: {hint: 7}}
  graph: |
    weight: f32[<kernel>] = parameter
    bias: f32[c] = parameter
    gamma: f32[c] = parameter
    beta: f32[c] = parameter
    mean: f32[c] = buffer
    var: f32[c] = buffer
    x: f32[n,k,h,w] = input
    conv = aten.<layer>(x, weight, bias)
    norm = aten.batch_norm.default(conv, gamma, beta, mean, var, False, 0.1, 1e-05, False)
    y = aten.relu.default(norm)
    return y
  state: {var: "f32[3](0.5, 1, 2)"}
table:
  - {layer: "conv2d.default", kernel: "c,k,1,1"}
  - {layer: "conv_transpose2d.input", kernel: "k,c,2,2"}
---
name: convolution, activation
program:
  symbols: {n: {hint: 2}, c: {hint: 3}, h: {hint: 4}, w: {hint: 5}, k: {hint: 7}}
  graph: |
    weight: f32[c,k,3,3] = parameter
    bias: f32[c] = parameter
    x: f32[n,k,h,w] = input
    conv = aten.convolution.default(x, weight, bias, [1, 1], [1, 1], [1, 1], False, [0, 0], 1)
    y = aten.<activation>
    return y
table:
  - {activation: "relu.default(conv)"}
  - {activation: "hardtanh.default(conv, 0.0, 6.0)"}
  - {activation: "clamp.default(conv, -1, 1)"}
---
name: depthwise convolution
program:
  symbols: {n: {hint: 2}, c: {hint: 3}, h: {hint: 4}, w: {hint: 5}}
  graph: |
    weight: f32[c,1,3,3] = parameter
    x: f32[n,c,h,w] = input
    channels = aten.sym_size.int(x, 1)
    y = aten.convolution.default(x, weight, None, [1, 1], [1, 1], [1, 1], False, [0, 0], channels)
    return y
---
name: pad, then a window
program:
  symbols: {n: {hint: 2}, c: {hint: 3}, h: {hint: 4}, w: {hint: 5}, k: {hint: 7}}
  graph: |
    weight: f32[c,k,2,2] = parameter
    x: f32[n,k,h,w] = input
    padded = aten.constant_pad_nd.default(x, [1, 1, 0, 1], 0.0)
    y = aten.<window>
    return y
table:
  - {window: "convolution.default(padded, weight, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1)"}
  - {window: "avg_pool2d.default(padded, [2, 2])"}
---
name: linear
program:
  symbols: {n: {hint: 2}, c: {hint: 3}, k: {hint: 7}}
  graph: |
    weight: f32[c,k] = parameter
    bias: f32[c] = parameter
    x: f32[n,k] = input
    transposed = aten.permute.default(weight, [1, 0])
    y = aten.<product>
    return y
table:
  - {product: "addmm.default(bias, x, transposed)"}
  - {product: "addmm.default(bias, x, transposed, beta=2, alpha=0.5)"}
  - {product: "mm.default(x, transposed)"}
---
name: product, then a sum
program:
  symbols: {n: {hint: 2}, c: {hint: 3}, k: {hint: 7}}
  graph: |
    weight: f32[k,c] = parameter
    x: f32[n,k] = input
    addend: f32[<shape>] = input
    product = aten.mm.default(x, weight)
    free = aten.neg.default(addend)
    y = aten.add.Tensor(product, free)
    return y
table:
  - {shape: "c"}
  - {shape: "n,c"}
---
name: linear on a sequence
program:
  symbols: {n: {hint: 2}, c: {hint: 3}, k: {hint: 7}, t: {hint: 8}}
  graph: |
    weight: f32[c,k] = parameter
    bias: f32[c] = parameter
    x: f32[n,t,k] = input
    steps = aten.sym_size.int(x, 1)
    features = aten.sym_size.int(x, 2)
    rows = aten.view.default(x, [-1, features])
    transposed = aten.permute.default(weight, [1, 0])
    linear = aten.addmm.default(bias, rows, transposed)
    width = aten.sym_size.int(linear, 1)
    y = aten.view.default(linear, [-1, steps, width])
    return y
---
name: linear and activation before decomposition
program:
  symbols: {n: {hint: 2}, c: {hint: 3}, k: {hint: 7}, t: {hint: 8}}
  graph: |
    weight: f32[c,k] = parameter
    bias: f32[c] = parameter
    x: f32[n,t,k] = input
    linear = aten.linear.default(x, weight, bias)
    y = aten.<activation>.default(linear)
    return y
table:
  - {activation: "relu"}
  - {activation: "silu"}
---
name: attention
program:
  symbols: {n: {hint: 2}, k: {hint: 7}, t: {hint: 8}, d: {hint: 9}}
  graph: |
    q: f32[n,t,d] = input
    key: f32[n,k,d] = input
    value: f32[n,k,d] = input
    keys = aten.permute.default(key, [0, 2, 1])
    scores = aten.bmm.default(q, keys)
    scaled = aten.mul.Tensor(scores, 0.5)
    weights = aten._softmax.default(scaled, -1, False)
    y = aten.bmm.default(weights, value)
    return y
---
name: attention before decomposition
program:
  symbols: {n: {hint: 2}, h: {hint: 4}, t: {hint: 8}, d: {hint: 9}}
  graph: |
    x: f32[n,t,h,d] = input
    heads = aten.transpose.int(x, 1, 2)
    attended = aten.scaled_dot_product_attention.default(heads, heads, heads, None, 0.0, True)
    y = aten.transpose.int(attended, 1, 2)
    return y
---
name: masked scores
program:
  symbols: {n: {hint: 2}, t: {hint: 8}}
  graph: |
    x: f32[n,t] = input
    mask: bool[n,t] = input
    floor = aten.scalar_tensor.default(-2.0, dtype=f32)
    masked = aten.where.self(mask, floor, x)
    y = aten._softmax.default(masked, -1, False)
    return y
---
name: root mean square norm
program:
  symbols: {n: {hint: 2}, c: {hint: 3}}
  graph: |
    weight: f32[c] = parameter
    x: f32[n,c] = input
    squares = aten.pow.Tensor_Scalar(x, 2)
    mean = aten.mean.dim(squares, [-1], True)
    shifted = aten.add.Tensor(mean, 0.01)
    scale = aten.rsqrt.default(shifted)
    normed = aten.mul.Tensor(x, scale)
    y = aten.mul.Tensor(normed, weight)
    return y
---
name: a norm of values so small that its epsilon counts
program:
  annotations: {hindsight: "yes"}
  symbols: {n: {hint: 2}}
  graph: |
    x: f32[n,4,3] = input
    small = aten.mul.Tensor(x, 0.00390625)
    y = aten.<norm>
    return y
table:
  - {norm: "layer_norm.default(small, [3])"}
  - {norm: "rms_norm.default(small, [3])"}
  - {norm: "group_norm.default(small, 2)"}
  - {norm: "batch_norm.default(small, None, None, None, None, True, 0.1, 1e-05, False)"}
---
name: a decomposed norm of values so small that its epsilon counts
program:
  annotations: {hindsight: "yes"}
  graph: |
    x: f32[2,4,3] = input
    small = aten.mul.Tensor(x, 0.00390625)
    norm = aten.<norm>
    y = getitem(norm, 0)
    return y
table:
  - {norm: "native_layer_norm.default(small, [3], None, None, 1e-05)"}
  - {norm: "native_group_norm.default(small, None, None, 2, 4, 3, 2, 1e-05)"}
---
name: gate
program:
  symbols: {n: {hint: 2}, c: {hint: 3}}
  graph: |
    x: f32[n,c] = input
    gate = aten.sigmoid.default(x)
    y = aten.mul.Tensor(x, gate)
    return y
---
name: global pooling
program:
  symbols: {n: {hint: 2}, c: {hint: 3}, h: {hint: 4}, w: {hint: 5}}
  graph: |
    x: f32[n,c,h,w] = input
    pooled = aten.mean.dim(x, [-1, -2], True)
    channels = aten.sym_size.int(x, 1)
    y = aten.view.default(pooled, [-1, channels])
    return y
---
name: permutes around an operator
program:
  symbols: {n: {hint: 2}, c: {hint: 3}, h: {hint: 4}, w: {hint: 5}, t: {hint: 8}}
  graph: |
    x: f32[<shape>] = input
    there = aten.permute.default(x, [<there>])
    free = aten.relu.default(there)
    back = aten.permute.default(free, [<back>])
    return back
table:
  - {shape: "n,c,h,w", there: "0, 2, 3, 1", back: "0, 3, 1, 2"}
  - {shape: "n,h,w,c", there: "0, 3, 1, 2", back: "0, 2, 3, 1"}
  - {shape: "n,c,t", there: "0, 2, 1", back: "0, 2, 1"}
  - {shape: "n,c", there: "1, 0", back: "1, 0"}
---
name: permutes around a sum
program:
  symbols: {n: {hint: 2}, c: {hint: 3}, h: {hint: 4}, w: {hint: 5}, t: {hint: 8}}
  graph: |
    x: f32[<shape>] = input
    other: f32[<shape>] = input
    left = aten.permute.default(x, [<there>])
    right = aten.permute.default(other, [<there>])
    total = aten.add.Tensor(left, right)
    back = aten.permute.default(total, [<back>])
    return back
table:
  - {shape: "n,c,h,w", there: "0, 2, 3, 1", back: "0, 3, 1, 2"}
  - {shape: "n,c,t", there: "0, 2, 1", back: "0, 2, 1"}
---
name: two permutes
program:
  symbols: {n: {hint: 2}, c: {hint: 3}, h: {hint: 4}, w: {hint: 5}, t: {hint: 8}}
  graph: |
    x: f32[<shape>] = input
    there = aten.permute.default(x, [<there>])
    back = aten.permute.default(there, [<back>])
    return back
table:
  - {shape: "n,c,h,w", there: "0, 2, 3, 1", back: "0, 3, 1, 2"}
  - {shape: "n,c,t", there: "0, 2, 1", back: "0, 2, 1"}
  - {shape: "n,1,h,w", there: "0, 2, 1, 3", back: "3, 1, 2, 0"}
  - {shape: "n,c,1", there: "2, 0, 1", back: "2, 0, 1"}
---
name: a chain of views
program:
  symbols: {n: {hint: 2}, c: {hint: 3}, t: {hint: 8}}
  graph: |
    x: f32[n,c,t] = input
    first = aten.<first>
    second = aten.<second>
    return second
table:
  - {first: "view.default(x, [-1])", second: "view.default(first, [1, -1, 1])"}
  - {first: "unsqueeze.default(x, 1)", second: "squeeze.dims(first, [1])"}
  - {first: "unsqueeze.default(x, 2)", second: "permute.default(first, [0, 2, 1, 3])"}
  - {first: "slice.Tensor(x, 1, 0, 2)", second: "slice.Tensor(first, 1, -1)"}
  - {first: "select.int(x, 1, 0)", second: "unsqueeze.default(first, -1)"}
---
name: views around an operator
program:
  symbols: {n: {hint: 2}, c: {hint: 3}, t: {hint: 8}}
  graph: |
    x: f32[n,c,t] = input
    channels = aten.sym_size.int(x, 1)
    steps = aten.sym_size.int(x, 2)
    rows = aten.view.default(x, [-1, steps])
    free = aten.relu.default(rows)
    back = aten.view.default(free, [-1, channels, steps])
    return back
---
name: flatten behind the batch
program:
  symbols: {n: {hint: 2}, c: {hint: 3}, t: {hint: 8}}
  graph: |
    x: f32[n,c,t] = input
    batch = aten.sym_size.int(x, 0)
    y = aten.view.default(x, [batch, -1])
    return y
---
name: permute, copy, view
program:
  symbols: {n: {hint: 2}, c: {hint: 3}, t: {hint: 8}}
  graph: |
    x: f32[n,c,t] = input
    moved = aten.permute.default(x, [0, 2, 1])
    packed = aten.clone.default(moved, memory_format=contiguous_format)
    y = aten.view.default(packed, [-1])
    return y
---
name: channels-last around an operator
program:
  symbols: {n: {hint: 2}, c: {hint: 3}, h: {hint: 4}, w: {hint: 5}}
  graph: |
    x: f32[n,c,h,w] = input
    last = aten.<copy>.default(x, memory_format=channels_last)
    free = aten.relu.default(last)
    back = aten.<copy>.default(free, memory_format=contiguous_format)
    return back
table:
  - {copy: "clone"}
  - {copy: "_to_copy"}
---
name: an image that comes channels-last
program:
  annotations: {hindsight: "yes"}
  symbols: {n: {hint: 2}, c: {hint: 3, min: 2}, h: {hint: 4, min: 2}, w: {hint: 5}}
  graph: |
    x: f32[n,c,h,w]{c*h*w,1,c*w,c} = input
    planar = aten.<copy>.default(x, memory_format=contiguous_format)
    free = aten.relu.default(planar)
    return free
table:
  - {copy: "clone"}
  - {copy: "_to_copy"}
---
name: casts around an operator
program:
  symbols: {n: {hint: 2}, c: {hint: 3}}
  graph: |
    x: f32[n,c] = input
    cast = aten._to_copy.default(x, dtype=<dtype>)
    free = aten.neg.default(cast)
    back = aten._to_copy.default(free, dtype=f32)
    return back
table:
  - {dtype: "f16"}
  - {dtype: "f64"}
  - {dtype: "i32"}
---
name: quantised operator
program:
  symbols: {n: {hint: 2}, c: {hint: 3}, h: {hint: 4}, w: {hint: 5}, t: {hint: 8}}
  graph: |
    x: f32[<shape>] = input
    q = quantized_decomposed.quantize_per_tensor.default(x, 0.125, <zero>, -128, 127, i8)
    dq = quantized_decomposed.dequantize_per_tensor.default(q, 0.125, <zero>, -128, 127, i8)
    free = aten.relu.default(dq)
    q_out = quantized_decomposed.quantize_per_tensor.default(free, <scale>, <zero>, -128, 127, i8)
    dq_out = quantized_decomposed.dequantize_per_tensor.default(q_out, <scale>, <zero>, -128, 127, i8)
    return dq_out
table:
  - {shape: "n,c", zero: "0", scale: "0.125"}
  - {shape: "n,c,h,w", zero: "-3", scale: "0.125"}
  - {shape: "n,c,t", zero: "5", scale: "0.3"}
---
name: requantisation
program:
  symbols: {n: {hint: 2}, c: {hint: 3}}
  graph: |
    x: i8[n,c] = input
    dq = quantized_decomposed.dequantize_per_tensor.default(x, 0.125, 0, -128, 127, i8)
    q = quantized_decomposed.quantize_per_tensor.default(dq, <scale>, 0, -128, 127, i8)
    return q
table:
  - {scale: "0.125"}
  - {scale: "0.3"}
---
name: quantised linear
program:
  symbols: {n: {hint: 2}, c: {hint: 3}, k: {hint: 7}}
  graph: |
    weight: i8[c,k] = buffer
    x: f32[n,k] = input
    q = quantized_decomposed.quantize_per_tensor.default(x, 0.125, 0, -128, 127, i8)
    dq = quantized_decomposed.dequantize_per_tensor.default(q, 0.125, 0, -128, 127, i8)
    real = quantized_decomposed.dequantize_per_tensor.default(weight, 0.25, 0, -127, 127, i8)
    transposed = aten.permute.default(real, [1, 0])
    y = aten.mm.default(dq, transposed)
    return y
---
name: cache update
program:
  symbols: {c: {hint: 3}, k: {hint: 7}}
  graph: |
    cache: f32[k,c] = buffer
    x: f32[1,c] = input
    position: i64[1] = input
    updated = aten.<write>
    free = aten.relu.default(updated)
    return updated as buffer_mutation(cache), free
  examples: {position: "i64[1](0)"}
table:
  - {write: "index_put.default(cache, [position], x)"}
  - {write: "slice_scatter.default(cache, x, 0, 0, 1)"}
---
name: state that is read, then replaced
program:
  annotations: {hindsight: "yes"}
  symbols: {c: {hint: 3}, k: {hint: 7}}
  graph: |
    total: f32[k,c] = buffer
    x: f32[k,c] = input
    free = aten.neg.default(total)
    y = aten.add.Tensor(x, free)
    return x as buffer_mutation(total), y
---
name: a delay line
program:
  annotations: {hindsight: "yes"}
  symbols: {c: {hint: 3}, k: {hint: 7}}
  graph: |
    older: f32[k,c] = buffer
    newer: f32[k,c] = buffer
    x: f32[k,c] = input
    y = aten.add.Tensor(x, older)
    shifted = aten.copy_.default(older, newer)
    stored = aten.copy_.default(newer, x)
    return y
  dialect: aten
---
name: a write through a view
program:
  symbols: {c: {hint: 3}, k: {hint: 7}}
  graph: |
    cache: f32[k,c] = buffer
    x: f32[c] = input
    row = aten.select.int(cache, 0, 0)
    written = aten.<write>(row, x)
    y = aten.neg.default(cache)
    return y
  dialect: aten
table:
  - {write: "copy_.default"}
  - {write: "add_.Tensor"}
---
name: split, then join
program:
  symbols: {n: {hint: 2}}
  graph: |
    x: f32[n,4] = input
    parts = aten.split_with_sizes.default(x, [2, 2], 1)
    left = getitem(parts, 0)
    right = getitem(parts, 1)
    y = aten.cat.default([<order>], 1)
    return y
table:
  - {order: "left, right"}
  - {order: "right, left"}
---
name: nested joins
program:
  symbols: {n: {hint: 2}, c: {hint: 3}}
  graph: |
    x: f32[n,c] = input
    other: f32[n,c] = input
    inner = aten.cat.default([x, other], 1)
    y = aten.cat.default([inner, x], 1)
    return y
---
name: a constant made in the graph
program:
  annotations: {hindsight: "yes"}
  symbols: {c: {hint: 3}, k: {hint: 7}}
  graph: |
    x: f32[k,c] = input
    width = aten.sym_size.int(x, 1)
    made = aten.<maker>
    free = aten.neg.default(made)
    y = aten.<use>.Tensor(x, free)
    return y
table:
  - {maker: "full.default([width], 1.0, dtype=f32)", use: "mul"}
  - {maker: "arange.start_step(0, width, 1, dtype=f32)", use: "add"}
  - {maker: "rand.default([width], dtype=f32)", use: "add"}
---
name: one call made twice
program:
  symbols: {n: {hint: 2}, c: {hint: 3}}
  graph: |
    x: f32[n,c] = input
    first = aten.<call>
    second = aten.<call>
    y = aten.add.Tensor(first, second)
    return y
table:
  - {call: "sin.default(x)"}
  - {call: "mul.Tensor(x, 2)"}
  - {call: "rand_like.default(x)"}
---
name: a chain of scalar arithmetic
program:
  symbols: {n: {hint: 2}, c: {hint: 3}}
  graph: |
    x: f32[n,c] = input
    first = aten.<first>.Tensor(x, 2)
    second = aten.<second>.Tensor(first, 0.5)
    return second
table:
  - {first: "mul", second: "mul"}
  - {first: "add", second: "sub"}
  - {first: "div", second: "add"}
---
name: two clamps
program:
  symbols: {n: {hint: 2}, c: {hint: 3}}
  graph: |
    x: f32[n,c] = input
    first = aten.<first>
    second = aten.clamp.default(first, -1, 0.5)
    return second
table:
  - {first: "relu.default(x)"}
  - {first: "hardtanh.default(x, 1.0, 2.0)"}
---
name: broadcast by hand
program:
  symbols: {c: {hint: 3}, k: {hint: 7}}
  graph: |
    x: f32[k,c] = input
    row: f32[1,c] = input
    rows = aten.sym_size.int(x, 0)
    wide = aten.expand.default(row, [rows, -1])
    y = aten.mul.Tensor(x, wide)
    return y
---
name: one call with numbers that are equal or nearly so
program:
  annotations: {hindsight: "yes"}
  symbols: {n: {hint: 2}, c: {hint: 3}}
  graph: |
    x: <dtype>[n,c] = input
    first = aten.<call>(x, <first>)
    second = aten.<call>(x, <second>)
    free = aten.neg.default(second)
    y = aten.mul.Tensor(first, free)
    return y
table:
  - {dtype: "i32", call: "add.Tensor", first: "1", second: "1.0"}
  - {dtype: "i64", call: "mul.Scalar", first: "2", second: "2.0"}
  - {dtype: "f32", call: "add.Tensor", first: "x", second: "0"}
---
name: a size used as a number
program:
  annotations: {hindsight: "yes"}
  symbols: {n: {hint: 2}, c: {hint: 3}}
  graph: |
    x: f32[n,c] = input
    rows = aten.sym_size.int(x, 0)
    free = aten.neg.default(x)
    y = aten.<use>.Tensor(free, rows)
    return y
table:
  - {use: "div"}
  - {use: "add"}
---
name: a write into a computed tensor
program:
  annotations: {hindsight: "yes"}
  symbols: {c: {hint: 3}, k: {hint: 7}}
  graph: |
    x: f32[k,c] = input
    row: f32[1,c] = input
    position: i64[1] = input
    free = aten.neg.default(x)
    updated = aten.index_put.default(free, [position], row)
    return updated
  examples: {position: "i64[1](0)"}
---
name: a quantised operator of two operands
program:
  annotations: {hindsight: "yes"}
  symbols: {n: {hint: 2}, c: {hint: 3}}
  graph: |
    x: <dtype>[n,c] = input
    other: <dtype>[n,c] = input
    left = quantized_decomposed.dequantize_per_tensor.default(x, 0.125, <range>, <dtype>)
    right = quantized_decomposed.dequantize_per_tensor.default(other, 0.125, <range>, <dtype>)
    joined = aten.<call>
    q = quantized_decomposed.quantize_per_tensor.default(joined, 0.125, <range>, <dtype>)
    return q
table:
  - {dtype: "u8", range: "3, 0, 255", call: "add.Tensor(left, right)"}
  - {dtype: "u8", range: "0, 0, 255", call: "cat.default([left, right], 1)"}
  - {dtype: "i8", range: "0, -127, 127", call: "cat.default([left, right])"}
---
name: a quantised slice
program:
  annotations: {hindsight: "yes"}
  symbols: {n: {hint: 2}, c: {hint: 3}}
  graph: |
    x: <dtype>[n,c] = input
    dq = quantized_decomposed.dequantize_per_tensor.default(x, 0.125, <range>, <dtype>)
    part = aten.slice.Tensor(dq, 1, 0, <end>)
    q = quantized_decomposed.quantize_per_tensor.default(part, 0.125, <range>, <dtype>)
    return q
table:
  - {dtype: "u8", range: "3, 0, 255", end: "1"}
  - {dtype: "i8", range: "0, -128, 127", end: "9223372036854775807"}
---
name: permutes around an operator with a dimension
program:
  annotations: {hindsight: "yes"}
  symbols: {n: {hint: 2}, c: {hint: 3}, t: {hint: 8}}
  graph: |
    x: f32[n,c,t] = input
    there = aten.permute.default(x, [2, 0, 1])
    inner = aten.<inner>
    back = aten.permute.default(inner, [<back>])
    return back
table:
  - {inner: "mean.dim(there, [1], True)", back: "1, 2, 0"}
  - {inner: "sum.dim_IntList(there, [0, -1], True)", back: "0, 2, 1"}
  - {inner: "slice.Tensor(there, 2, 0, 1)", back: "1, 2, 0"}
  - {inner: "constant_pad_nd.default(there, [1, 0])", back: "1, 2, 0"}
  - {inner: "cat.default([there, there], 1)", back: "1, 2, 0"}
---
name: permutes around a broadcast
program:
  annotations: {hindsight: "yes"}
  symbols: {n: {hint: 2}, c: {hint: 3}, h: {hint: 4}, w: {hint: 5}}
  graph: |
    scale: f32[<shape>] = parameter
    x: f32[n,c,h,w] = input
    there = aten.permute.default(x, [<there>])
    scaled = aten.mul.Tensor(there, scale)
    back = aten.permute.default(scaled, [<back>])
    return back
table:
  - {shape: "c", there: "0, 2, 3, 1", back: "0, 3, 1, 2"}
  - {shape: "w,h", there: "0, 1, 3, 2", back: "0, 1, 3, 2"}
  - {shape: "1,1,w,c", there: "0, 2, 3, 1", back: "0, 3, 1, 2"}
---
name: permutes around a view that adds a dimension
program:
  annotations: {hindsight: "yes"}
  symbols: {n: {hint: 2}, c: {hint: 3}, t: {hint: 8}}
  graph: |
    x: f32[n,c,t] = input
    batch = aten.sym_size.int(x, 0)
    channels = aten.sym_size.int(x, 1)
    steps = aten.sym_size.int(x, 2)
    there = aten.permute.default(x, [<there>])
    wider = aten.view.default(there, [<sizes>])
    back = aten.permute.default(wider, [<back>])
    return back
table:
  - {there: "0, 2, 1", sizes: "batch, steps, 1, channels", back: "0, 3, 2, 1"}
  - {there: "-1, 0, 1", sizes: "1, steps, batch, channels", back: "2, 3, 1, 0"}
---
name: permutes around a view that drops a dimension
program:
  annotations: {hindsight: "yes"}
  symbols: {n: {hint: 2}, c: {hint: 3}, t: {hint: 8}}
  graph: |
    x: f32[n,c,1,t] = input
    batch = aten.sym_size.int(x, 0)
    channels = aten.sym_size.int(x, 1)
    there = aten.permute.default(x, [<there>])
    narrower = aten.view.default(there, [batch, -1, channels])
    back = aten.permute.default(narrower, [0, 2, 1])
    return back
table:
  - {there: "0, 2, 3, 1"}
  - {there: "0, -1, -2, 1"}
---
name: permutes around a repetition
program:
  annotations: {hindsight: "yes"}
  symbols: {n: {hint: 2}, c: {hint: 3}, t: {hint: 8}}
  graph: |
    x: f32[n,1,c] = input
    batch = aten.sym_size.int(x, 0)
    channels = aten.sym_size.int(x, 2)
    there = aten.permute.default(x, [0, 2, 1])
    wider = aten.unsqueeze.default(there, 3)
    twice = aten.expand.default(wider, [-1, -1, -1, 2])
    merged = aten.view.default(twice, [batch, channels, -1])
    back = aten.permute.default(merged, [0, 2, 1])
    return back
---
name: a permute, then global pooling
program:
  annotations: {hindsight: "yes"}
  symbols: {c: {hint: 3}, h: {hint: 4}, w: {hint: 5}}
  graph: |
    x: f32[1,h,w,c] = input
    there = aten.permute.default(x, [0, 3, 1, 2])
    pooled = aten.mean.dim(there, [2, 3], True)
    flat = aten.view.default(pooled, [1, -1])
    free = aten.relu.default(flat)
    return free
---
name: two operands that were moved alike
program:
  annotations: {hindsight: "yes"}
  symbols: {n: {hint: 2}, c: {hint: 3}, t: {hint: 8}}
  graph: |
    x: f32[n,c,t] = input
    other: f32[<shape>] = input
    left = aten.<move>.default(x, [<how>])
    right = aten.<move>.default(other, [<how>])
    y = aten.<join>
    return y
table:
  - {shape: "n,c,t", move: "permute", how: "2, 0, 1", join: "cat.default([left, right], 1)"}
  - {shape: "n,c,t", move: "permute", how: "0, 2, 1", join: "cat.default([left, right, left], -1)"}
  - {shape: "n,c,t", move: "view", how: "1, -1", join: "cat.default([left, right], 1)"}
  - {shape: "n,t,c", move: "view", how: "-1", join: "add.Tensor(left, right)"}
  - {shape: "n,1,t", move: "permute", how: "1, 2, 0", join: "mul.Tensor(left, right)"}
---
name: a join, then a permute
program:
  annotations: {hindsight: "yes"}
  symbols: {n: {hint: 2}, c: {hint: 3}}
  graph: |
    x: f32[n,1,c] = input
    other: f32[n,1,c] = input
    joined = aten.cat.default([<parts>], 1)
    y = aten.permute.default(joined, [0, 2, 1])
    return y
table:
  - {parts: "x, other"}
  - {parts: "x, other, x"}
---
name: a view beside an operator with a dimension
program:
  annotations: {hindsight: "yes"}
  symbols: {n: {hint: 2}, c: {hint: 3}, t: {hint: 8}}
  graph: |
    x: f32[n,c,t] = input
    steps = aten.sym_size.int(x, 2)
    first = aten.<first>
    second = aten.<second>
    return second
table:
  - {first: "view.default(x, [-1, steps])", second: "sum.dim_IntList(first, [1], True)"}
  - {first: "view.default(x, [-1, steps])", second: "slice.Tensor(first, 0, 0, 1)"}
  - {first: "mean.dim(x, [2], True)", second: "view.default(first, [-1, 1])"}
  - {first: "slice.Tensor(x, 2, 0, 1)", second: "view.default(first, [-1, 1])"}
---
name: one convolution used twice, with a batch norm each
program:
  annotations: {hindsight: "yes"}
  symbols: {n: {hint: 2}, c: {hint: 3}, k: {hint: 7}, t: {hint: 8}}
  graph: |
    weight: f32[c,k,1] = parameter
    gamma: f32[c] = parameter
    beta: f32[c] = parameter
    other_gamma: f32[c] = parameter
    mean: f32[c] = buffer
    var: f32[c] = buffer
    other_mean: f32[c] = buffer
    x: f32[n,k,t] = input
    other: f32[n,k,t] = input
    conv = aten.convolution.default(x, weight, None, [1], [0], [1], False, [0], 1)
    norm = aten._native_batch_norm_legit_no_training.default(conv, gamma, beta, mean, var, 0.1, 1e-05)
    y = getitem(norm, 0)
    again = aten.convolution.default(other, weight, None, [1], [0], [1], False, [0], 1)
    other_norm = aten._native_batch_norm_legit_no_training.default(again, <gamma>, beta, other_mean, var, 0.1, 1e-05)
    z = getitem(other_norm, 0)
    return y, z
  state: {var: "f32[3](0.5, 1, 2)"}
table:
  - {gamma: "gamma"}
  - {gamma: "other_gamma"}
---
name: grouped convolution, batch norm
program:
  annotations: {hindsight: "yes"}
  symbols: {n: {hint: 2}, h: {hint: 4}, w: {hint: 5}}
  graph: |
    weight: f32[4,2,1,1] = parameter
    gamma: f32[4] = parameter
    beta: f32[4] = parameter
    mean: f32[4] = buffer
    var: f32[4] = buffer
    x: f32[n,4,h,w] = input
    conv = aten.convolution.default(x, weight, None, [1, 1], [0, 0], [1, 1], <transposed>, [0, 0], 2)
    norm = aten._native_batch_norm_legit_no_training.default(conv, gamma, beta, mean, var, 0.1, 1e-05)
    y = getitem(norm, 0)
    return y
  state: {var: "f32[4](0.5, 1, 2, 4)"}
table:
  - {transposed: "False"}
  - {transposed: "True"}
---
name: arithmetic, then two activations
program:
  annotations: {hindsight: "yes"}
  symbols: {n: {hint: 2}, c: {hint: 3}}
  graph: |
    x: f32[n,c] = input
    other: f32[n,c] = input
    total = aten.add.Tensor(x, other)
    limited = aten.hardtanh.default(total, -0.5, 0.5)
    y = aten.relu.default(limited)
    return y
---
name: a join of many
program:
  annotations: {hindsight: "yes"}
  symbols: {n: {hint: 2}, c: {hint: 3}}
  graph: |
    x: <dtype>[n,c] = input
    other: <dtype>[n,c] = input
    first = <read>(x<parameters>)
    second = <read>(other<parameters>)
    joined = aten.cat.default([first, second, second, first, second, first, first], 1)
    y = <write>(joined<parameters>)
    return y
table:
  - {dtype: "f32", read: "aten.neg.default", write: "aten.neg.default", parameters: ""}
  - dtype: "i8"
    read: "quantized_decomposed.dequantize_per_tensor.default"
    write: "quantized_decomposed.quantize_per_tensor.default"
    parameters: ", 0.125, 0, -128, 127, i8"
---
name: quantised convolution
program:
  annotations: {hindsight: "yes"}
  symbols: {n: {hint: 2}, c: {hint: 3}, h: {hint: 4}, k: {hint: 7}, t: {hint: 8}}
  graph: |
    weight: i8[c,k,<kernel>] = buffer
    x: i8[n,k,<space>] = input
    dq = quantized_decomposed.dequantize_per_tensor.default(x, 0.125, -3, -128, 127, i8)
    real = quantized_decomposed.dequantize_per_tensor.default(weight, 0.0078125, 0, -127, 127, i8)
    conv = aten.convolution.default(dq, real, None, <ones>, <zeros>, <ones>, False, <zeros>, 1)
    q = quantized_decomposed.quantize_per_tensor.default(conv, 0.3, 0, -128, 127, i8)
    return q
table:
  - {kernel: "1", space: "t", ones: "[1]", zeros: "[0]"}
  - {kernel: "1,1", space: "h,t", ones: "[1, 1]", zeros: "[0, 0]"}
---
name: quantised pad, then a convolution
program:
  annotations: {hindsight: "yes"}
  symbols: {n: {hint: 2}, c: {hint: 3}, h: {hint: 4}, k: {hint: 7}, t: {hint: 8}}
  graph: |
    weight: i8[c,k,1,2] = buffer
    x: i8[n,k,h,t] = input
    dq = quantized_decomposed.dequantize_per_tensor.default(x, 0.125, -3, -128, 127, i8)
    real = quantized_decomposed.dequantize_per_tensor.default(weight, 0.0078125, 0, -127, 127, i8)
    padded = aten.constant_pad_nd.default(dq, [0, 1], 0.0)
    conv = aten.convolution.default(padded, real, None, [1, 1], [0, 0], [1, 1], False, [0, 0], 1)
    q = quantized_decomposed.quantize_per_tensor.default(conv, 0.3, 0, -128, 127, i8)
    return q
---
name: linear and batch norm before decomposition
program:
  annotations: {hindsight: "yes"}
  symbols: {n: {hint: 2, min: 2}, c: {hint: 3}, k: {hint: 7}}
  graph: |
    weight: f32[c,k] = parameter
    bias: f32[c] = parameter
    gamma: f32[c] = parameter
    beta: f32[c] = parameter
    mean: f32[c] = buffer
    var: f32[c] = buffer
    x: f32[n,k] = input
    linear = aten.linear.default(x, weight, <bias>)
    y = aten.batch_norm.default(linear, gamma, beta, mean, var, False, 0.1, 1e-05, False)
    return y
  state: {var: "f32[3](0.5, 1, 2)"}
table:
  - {bias: "bias"}
  - {bias: "None"}
---
name: one layer used twice before decomposition
program:
  annotations: {hindsight: "yes"}
  symbols: {n: {hint: 2}, c: {hint: 3}, t: {hint: 8}}
  graph: |
    weight: f32[<kernel>] = parameter
    gamma: f32[c] = parameter
    beta: f32[c] = parameter
    mean: f32[c] = buffer
    var: f32[c] = buffer
    x: f32[<shape>] = input
    first = aten.<layer>.default(x, weight)
    norm = aten.batch_norm.default(first, gamma, beta, mean, var, False, 0.1, 1e-05, False)
    second = aten.<layer>.default(norm, weight)
    y = aten.batch_norm.default(second, beta, gamma, mean, var, False, 0.1, 1e-05, False)
    return y
  state: {var: "f32[3](0.5, 1, 2)"}
table:
  - {layer: "linear", kernel: "c,c", shape: "n,c"}
  - {layer: "conv1d", kernel: "c,c,1", shape: "n,c,t"}
---
name: a join that starts from an empty tensor
program:
  annotations: {hindsight: "yes"}
  graph: |
    nothing: f32[0] = input
    x: <type> = input
    y = aten.cat.default([nothing, x])
    return y
table:
  - {type: "f32[2,3]"}
  - {type: "i64[3]"}
  - {type: "f32[0,2]"}
---
name: convolution, then a scale
program:
  annotations: {hindsight: "yes"}
  symbols: {n: {hint: 2}, c: {hint: 2}, k: {hint: 3}, h: {hint: 3}}
  graph: |
    weight: f32[k,c,1,1] = parameter
    bias: f32[k] = parameter
    scale: <scale> = parameter
    x: f32[n,c,h,k] = input
    conv = aten.convolution.default(x, weight, bias, [1, 1], [0, 0], [1, 1], False, [0, 0], 1)
    y = aten.mul.Tensor(conv, scale)
    return y
table:
  - {scale: "f32[k,1,1]"}
  - {scale: "f32[k]"}
  - {scale: "f32[1]"}
---
name: arithmetic on a counter or a scale
program:
  annotations: {hindsight: "yes"}
  graph: |
    x: <dtype>[] = input
    first = aten.<first>.Tensor(x, <number>)
    second = aten.<second>.Tensor(first, 1)
    return second
table:
  - {dtype: "i32", first: "mul", number: "2", second: "add"}
  - {dtype: "i64", first: "add", number: "1", second: "mul"}
  - {dtype: "i16", first: "sub", number: "1", second: "mul"}
  - {dtype: "f16", first: "mul", number: "0.5", second: "add"}
  - {dtype: "bf16", first: "div", number: "2.0", second: "sub"}
  - {dtype: "f32", first: "mul", number: "0.1", second: "sub"}
---
name: a tensor passed by keyword
program:
  symbols: {n: {hint: 2}, k: {hint: 3}}
  graph: |
    table: f32[k] = <kind>
    x: f32[n] = input
    sorted = aten.sort.default(table)
    order = getitem(sorted, 1)
    places = aten.searchsorted.Tensor(table, x, sorter=order)
    return places
table:
  - {kind: "input"}
  - {kind: "constant"}
---
name: results that are absent
program:
  symbols: {n: {hint: 2}}
  graph: |
    weight: f32[4] = parameter
    bias: f32[4] = parameter
    x: f32[n,4] = input
    gradient: f32[n,4] = input
    norm = aten.native_layer_norm.default(x, [4], weight, bias, 1e-05)
    mean = getitem(norm, 1)
    rstd = getitem(norm, 2)
    all = aten.native_layer_norm_backward.default(gradient, x, [4], mean, rstd, weight, bias, <wanted>)
    y = getitem(all, <result>)
    return y
table:
  - {wanted: "[True, False, False]", result: "0"}
  - {wanted: "[False, True, True]", result: "1"}
