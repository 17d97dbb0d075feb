import re

import torch


def listing(module, with_strides=True):
    """Each node by what it calls, on what and giving what. Names and order may differ."""

    def shown(value):
        if isinstance(value, list | tuple):
            return f"[{', '.join(map(shown, value))}]"
        if isinstance(value, torch.SymInt | torch.SymBool | torch.SymFloat):
            return f"~{value.node.hint}" if value.node.expr.free_symbols else str(value)
        if not torch.is_tensor(value):
            return repr(value)
        sizes = list(map(shown, value.shape))
        strides = [n for size, n in zip(sizes, value.stride(), strict=True) if size != "1"]
        has_order = with_strides and "0" not in sizes
        return f"{value.dtype}{shown(value.shape)}{shown(strides) if has_order else ''}"

    def called(node):
        return getattr(node.target, "__name__", node.op)

    def arguments(node):
        text = str(torch.fx.node.map_arg((node.args, sorted(node.kwargs.items())), called))
        return re.sub(r"expression u\d+| on node '\w+'", "", text)

    return [
        called(n) + arguments(n) + (shown(n.meta.get("val")) if n.op != "output" else "")
        for n in module.graph.nodes
    ]
