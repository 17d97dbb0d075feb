version: 1
name: program_00001
program:
  graph: |
    b_total: f16[1,2] = buffer(total)
    c_table: f32[1] = constant(table)
    option = input(0.5)
    add: f32[1] = input
    z: f32[3] = input
    output_1: f32[4] = input
    type: f32[2] = input
    hardtanh = aten.hardtanh.default(b_total, 0.0, 6.0)
    le = aten.le.Tensor(hardtanh, hardtanh)
    div = aten.div.Scalar_mode(c_table, 2, rounding_mode="floor")
    cat = aten.cat.default([div, z], 0) @ block
    logical_or = aten.logical_or.default(cat, output_1) @ block
    lt = aten.lt.Tensor(logical_or, logical_or) @ block
    full = aten.full.default([], 0.0, dtype=f16, device=device("cpu"), pin_memory=False)
    div_1 = aten.div.Scalar_mode(type, 0.5, rounding_mode="floor")
    var_mean = aten.var_mean.correction(div_1, [0], correction=1)
    getitem = getitem(var_mean, 1)
    getitem_1 = getitem(var_mean, 0)
    mul = aten.mul.Tensor(getitem_1, 0.0) @ layers.0.attn
    return c_table as input_mutation(add), le, lt, getitem
  output_tree: ([*, *, *],)
  state:
    total: f16[1,2](-1.953125, -1.8144531)
    table: f32[1](-0.9375)
  examples:
    add: f32[1](-0.889)
    output_1: f32[4](0.744, -0.429, 1.2, -1.055)
    type: f32[2](1)
    z: f32[3](0.903, -0.054, -1.773)
