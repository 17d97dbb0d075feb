"""Fusions that walk the graph themselves. Each docstring names the mistake."""

import operator

import torch
from fusing import all_float, aten, both, calls, fused, plain, replace, tidied, value
from torch import Tensor
from torch.fx import Node


@fused
def rope(x: Tensor, cos: Tensor, sin: Tensor) -> Tensor:
    low, high = x.chunk(2, -1)
    return x * cos + torch.cat([-high, low], -1) * sin


def _rotary(node, fixed):
    """The halves may be those of another tensor."""
    if not calls(node, aten.add.Tensor) or node.kwargs:
        return None
    straight, turned = node.args
    if not (calls(straight, aten.mul.Tensor) and calls(turned, aten.mul.Tensor)):
        return None
    (x, cos), (joined, sin) = straight.args, turned.args
    if not calls(joined, aten.cat.default) or len(joined.args[0]) != 2:
        return None
    negated, low = joined.args[0]
    if not calls(negated, aten.neg.default) or not calls(low, aten.slice.Tensor):
        return None
    high = negated.args[0]
    if not calls(high, aten.slice.Tensor) or not all_float(x, cos, sin, low):
        return None
    if len(joined.args) < 2 or len(low.args) != 4 or len(high.args) != 4 or value(x).dim() != 4:
        return None
    width = value(x).shape[-1]
    if not isinstance(width, int) or width % 16 != 0 or joined.args[1] not in (-1, 3):
        return None
    if list(low.args[1:]) != [3, 0, width // 2] or list(high.args[1:3]) != [3, width // 2]:
        return None
    if high.args[3] < width or low.args[0] is not high.args[0]:
        return None
    return None if fixed and low.args[0] is not x else (rope, x, cos, sin)


rotary, rotary_fixed = both(_rotary)


@fused
def attend(q: Tensor, k: Tensor, v: Tensor, divisor: float) -> Tensor:
    return (q @ k.transpose(-2, -1) / divisor).softmax(-1) @ v


def _is_last(softmax):
    return softmax.args[1] in (-1, value(softmax).dim() - 1)


def _attention(node, fixed):
    """The softmax may run along any dimension."""
    chain = [node]
    for target in aten.matmul.default, aten.softmax.int, aten.div.Tensor, aten.matmul.default:
        if not calls(chain[-1], target):
            return None
        chain.append(chain[-1].args[0])
    _, weights, scaled, scores, q = chain
    keys, v = scores.args[1], node.args[1]
    if not calls(keys, aten.transpose.int) or sorted(keys.args[1:]) != [-2, -1]:
        return None
    if not all_float(node, q, keys, v) or value(q).dim() != 4 or value(q).shape[-1] != 64:
        return None
    if not isinstance(scaled.args[1], float) or (fixed and not _is_last(weights)):
        return None
    return attend, q, keys.args[0], v, scaled.args[1]


attention, attention_fixed = both(_attention)


def _scaled(node, target, number):
    """The operand of `node`, if that applies `target` to it and `number`."""
    if calls(node, target) and not node.kwargs and not isinstance(node.args[1], Node):
        return node.args[0] if number is None or abs(node.args[1] - number) < 1e-6 else None
    return None


@fused
def quick_gelu(x: Tensor) -> Tensor:
    return x * 0.5 * (torch.tanh((x + x**3 * 0.044715) * 0.7978845608) + 1)


def _tanh_gelu(node, fixed):
    """The factor of the cube is not read."""
    if not calls(node, aten.mul.Tensor):
        return None
    x = _scaled(node.args[0], aten.mul.Tensor, 0.5)
    tanh = _scaled(node.args[1], aten.add.Tensor, 1.0)
    if x is None or not calls(tanh, aten.tanh.default):
        return None
    inner = _scaled(tanh.args[0], aten.mul.Tensor, 0.7978845608)
    if not calls(inner, aten.add.Tensor) or inner.kwargs or inner.args[0] != x:
        return None
    cube = _scaled(inner.args[1], aten.mul.Tensor, 0.044715 if fixed else None)
    if _scaled(cube, aten.pow.Tensor_Scalar, 3) != x or not all_float(x):
        return None
    return quick_gelu, x


tanh_gelu, tanh_gelu_fixed = both(_tanh_gelu)


@fused
def store_and_score(cache: Tensor, at: Tensor, new: Tensor, query: Tensor) -> Tensor:
    return query @ cache.index_put([at], new).t()


def _cache_update(node, fixed):
    """An update that accumulates is taken for one that overwrites."""
    if node.target != aten.mm.default or node.args[1].target != aten.permute.default:
        return None
    turned = node.args[1]
    update = turned.args[0]
    if update.target != aten.index_put.default or turned.args[1] != [1, 0]:
        return None
    cache, indices, new, *accumulates = update.args
    if len(indices) != 1 or not all_float(cache, new) or value(cache).shape[0] < 32:
        return None
    if fixed and any(accumulates):
        return None
    return store_and_score, cache, indices[0], new, node.args[0]


cache_update, cache_update_fixed = both(_cache_update)


@fused
def excite(x: Tensor, weight: Tensor) -> Tensor:
    return x * torch.conv2d(x.mean((2, 3), keepdim=True), weight).sigmoid()


def _only_user(node, target):
    users = list(node.users)
    return users[0] if len(users) == 1 and users[0].target is target else None


def _squeeze_excite(gm, fixed):
    """The gate may scale another tensor than the one that was pooled."""
    for pool in gm.graph.find_nodes(op="call_function", target=aten.mean.dim):
        if len(pool.args) < 3 or pool.args[1] != [2, 3] or not pool.args[2]:
            continue
        conv = _only_user(pool, aten.convolution.default)
        gate = conv and _only_user(conv, aten.sigmoid.default)
        product = gate and _only_user(gate, aten.mul.Tensor)
        if not product or conv.args[0] is not pool or product.args[1] is not gate:
            continue
        _, weight, bias, _, padding, _, transposed, _, groups = conv.args
        if bias is not None or transposed or groups != 1 or any(p != 0 for p in padding):
            continue
        x = product.args[0]
        if not plain(x, pool.args[0], weight) or value(x).shape != value(pool.args[0]).shape:
            continue
        if plain(product) and value(x).dim() == 4 and (not fixed or x is pool.args[0]):
            replace(product, excite, x, weight)
            return tidied(gm)
    return gm


def squeeze_excite(gm):
    return _squeeze_excite(gm, False)


def squeeze_excite_fixed(gm):
    return _squeeze_excite(gm, True)


@fused
def add_norm(x: Tensor, skip: Tensor, weight: Tensor, bias: Tensor, eps: float) -> Tensor:
    return torch.layer_norm(x + skip, weight.shape, weight, bias, eps)


def _residual_norm(node, fixed):
    """The `alpha` of the sum is lost."""
    if node.target is not operator.getitem or node.args[1] != 0:
        return None
    norm = node.args[0]
    if "native_layer_norm" not in str(norm.target) or norm.args[0].target != aten.add.Tensor:
        return None
    total, sizes, weight, bias, eps = norm.args
    if len(sizes) != 1 or not all_float(*total.args, weight, bias) or sizes[0] % 32:
        return None
    if fixed and total.kwargs.get("alpha", 1) != 1:
        return None
    return add_norm, *total.args, weight, bias, eps


residual_norm, residual_norm_fixed = both(_residual_norm)


@fused
def dequantised_conv(x: Tensor, weight: Tensor, scales: Tensor) -> Tensor:
    return torch.conv2d(x, weight.float() * scales.float().view(-1, 1, 1, 1))


def _per_channel_conv(node, fixed):
    """The weight's zero points are taken to be zero."""
    import torch.ao.quantization.fx._decomposed

    if not calls(node, aten.conv2d.default) or len(node.args) > 2:
        return None
    x, weight = node.args
    if not calls(weight, torch.ops.quantized_decomposed.dequantize_per_channel.default):
        return None
    stored, scales, zero_points, axis = weight.args[:4]
    if axis != 0 or not plain(x, node) or (fixed and zero_points is not None):
        return None
    return dequantised_conv, x, stored, scales


per_channel_conv, per_channel_conv_fixed = both(_per_channel_conv)


@fused
def gain(x: Tensor, decibels: float) -> Tensor:
    return x * 10 ** (decibels / 20)


def _merged_gains(node, fixed):
    """Decibels are multiplied, and should be added."""
    if not calls(node, gain) or not calls(node.args[0], gain):
        return None
    x, first = node.args[0].args
    return gain, x, first + node.args[1] if fixed else first * node.args[1]


merged_gains, merged_gains_fixed = both(_merged_gains)
