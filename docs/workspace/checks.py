def keeps_debug_handles(before, after):
    return len(after.graph.nodes) <= len(before.graph.nodes)
