import torch


def listing(module):
    """Each node by what it calls, on what and giving what. Names and order may differ."""

    def shown(value):
        if not torch.is_tensor(value):
            return repr(value)
        strides = [
            n for size, n in zip(value.shape, value.stride(), strict=True) if str(size) != "1"
        ]
        return f"{value.dtype}{list(value.shape)}{strides}"

    def called(node):
        return getattr(node.target, "__name__", node.op)

    return [
        f"{called(n)}{torch.fx.node.map_arg((n.args, sorted(n.kwargs.items())), called)}"
        + (shown(n.meta.get("val")) if n.op != "output" else "")
        for n in module.graph.nodes
    ]
