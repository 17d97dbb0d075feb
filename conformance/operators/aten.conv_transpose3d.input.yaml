version: 1
name: aten.conv_transpose3d.input 1
system: operators
tags: [operators]
program:
  graph: |
    p_bias: f32[1,1,3,3,1] requires_grad = parameter(bias)
    p_bias_3: f32[1] requires_grad = parameter(bias_3)
    x: f32[4,1,3,4,4] = input
    conv_transpose3d = aten.conv_transpose3d.input(x, p_bias, p_bias_3, [1, 1, 1], [0, 0, 0], [0, 0, 0], 1, [1, 1, 1])
    return conv_transpose3d
  state:
    bias: f32[1,1,3,3,1] requires_grad(0.209, -0.033, -1.407, -1.106, 1.554, 1.177, 1.01, -0.23, -0.093)
    bias_3: f32[1] requires_grad(1.875)
  examples:
    x: 'f32[4,1,3,4,4](base64 "2/k+P0w3qb+0yFY/F9kOPwRWDj+DwLo/JQbBv4/C9b1t57s/Di2yvWZmZj6q8aK/ObSYv0SLzL99P3W/002iPkJgJb9okW2/BFbOvtV4Kb/wp6Y/lkMLP2Q73z3RItu9WmTbv/LS/T/0/VQ+8Kf2P2DlUL0QWLk+z/eTP8/3w78fhUs/bxKzP1YO7T6wcmg/lkMLvpMYtD8AAIA+KVzPPilcD77fT60/8tKtP3E9ir78qXE+1XjpP5huMj/BykE/sHLovkoM8r9qvHS/xSDwvt9PDb5OYjC/i2ynP6ab9L9SuB6+CKwcPocWWT+oxsu/8tJNvw4twr++n4o/oBpPv83MbL85tEi/DAKrPj813r/jpcu/+FMDP+f76b4hsBI/UI2nv7bz/b+gGg8/y6GVP9ejsD85tEi+Ctezv5zEID+oxps/WDmUP3e+3z+WQ2s/MQgsvgIr1z+gGi8/JQZhv+xROL2ynQ8/0SJ7P6JFlr+WQ2u/iUGAP3WT2L+iRRa/7nyPPwwCq77Xo/A/L93kPocWmT6cxKA+arx0vhkENj8AAKC/rkfhP42XLj8Sg5A/F9nOvXE9qr9vEgO92/n+PnNo0T6kcL2/j8LFP2iR7bwhsMI/KVzPPgrXAz9MN5m/rBzaPqabZL/LoeU/Di3SP83MvD/l0KI+hxZZvYXrUT5/ahy/DAKrP28SI78rhxY+fT+Vv3No0b6cxPA/ke3cP6wc6r8EVm6/iUEAP+58zz9zaBG+EoNAPzvfT76F6+G/EoPQP+Oluz9YOVQ/PzV+P6RwvT8Urrc/Di2yvSGw8r+2862/WDnEvyuH1r89Ctc+rByaP3WTyL9I4To/iUHQP5MYlL8QWDk/Aiu3v+Olm74IrIw/XroJP/T9xL/8qRE/hetRPphuUj/NzNy/hxbZvv7U+L4fhWs+FK6HvlCN174CK+c/hxbZvZHt3D/wpwa/qMbLP2DlED/HS6c/4XqUPmDlMD9cj2K/0SK7v1yPgr+283094Xo0P7ByqD6oxpu/")'
---
version: 1
name: aten.conv_transpose3d.input 2
system: operators
tags: [operators]
program:
  graph: |
    p_bias: f32[2,2,1,1,3] requires_grad = parameter(bias)
    c_table: f32[4] = constant(table)
    x: f32[2,2,3,3,2] = input
    conv_transpose3d = aten.conv_transpose3d.input(x, p_bias, c_table, [2, 1, 2], [0, 0, 1], [1, 0, 0], 2, [2, 1, 2])
    return conv_transpose3d
  state:
    bias: f32[2,2,1,1,3] requires_grad(0.625, -2, -1.6875, 0.1875, -0.4375, -0.875, 0.6875, 1.8125, -1.6875, 0.4375, 1.0625, -0.625)
    table: f32[4](0.536, 1.584, 1.236, 0.104)
  examples:
    x: 'f32[2,2,3,3,2](base64 "AABQvwAAAL8AAMC+AADAPwAAuD8AAMg/AACIPwAA6L8AACC/AAAwPwAAwD4AALi/AACYPwAAqL8AAIC+AACwvwAAuD8AAOC/AABAPwAAsD8AAAAAAAD4vwAAwL4AAPA/AADIvwAAAD8AALi/AACwPwAAMD8AAIA/AAAAPgAAAMAAAIC/AADgvgAAUL8AANg/AACgvwAA+L8AAOC+AACAPwAAQL4AAOC+AACgPwAA4D8AAEA+AACAPgAAwL4AAAA+AAAAvgAAoL4AABC/AAAQvwAAgD0AALA/AAAAAAAAUD8AALg/AADovwAAoD8AADC/AADwvwAAiD8AAJA/AAAgPwAAUD8AAABAAABgPwAAAEAAAJg/AADoPwAAgD4AAPA/")'
---
version: 1
name: aten.conv_transpose3d.input 3
system: operators
tags: [operators]
program:
  graph: |
    p_weight: f64[1,3,2,3,1] requires_grad = parameter(weight)
    c_table: f64[3] = constant(table)
    x: f64[1,1,3,3,4] = input
    conv_transpose3d = aten.conv_transpose3d.input(x, p_weight, c_table, [2, 2, 2], [0, 0, 0], [0, 0, 1], 1, [1, 1, 1])
    return conv_transpose3d
  state:
    weight: f64[1,3,2,3,1] requires_grad(-0.368, 0.272, 0.377, -1.809, -0.399, -0.618, 0.018, 1.637, 0.643, 0.595, -0.851, 1.693, 1.87, 0.108, -0.74, -0.826, -1.57, 1.376)
    table: f64[3](0.5, -0.375, 1.625)
  examples:
    x: f64[1,1,3,3,4](-0.016, 0.851, 0.068, 0.962, 1.786, 1.262, -1.637, 0.7, -1.933, 0.8, 0.549, -0.359, -0.423, -1.021, -1.563, 1.182, 1.519, -0.721, 0.848, -0.871, 0.711, 1.143, -0.714, -1.713, 0.362, -1.212, -1.023, -0.246, 1.857, 1.887, -1.886, -1.981, -1.926, 1.884, -1.551, 0.776)
