"""Our flattening against torch.utils._pytree, and our binding against real Python calls."""

import subprocess
from collections import namedtuple

import pytest
from torch.utils import _pytree as pytree

NAMES = {"Point": namedtuple("Point", "x y"), "Boxed": namedtuple("Boxed", "item")}


@pytest.fixture(scope="module")
def samples(built):
    program = built("adapter_samples")
    printed = subprocess.run([program], capture_output=True, text=True, check=True).stdout
    return [line.split("\t") for line in printed.splitlines()]


def evaluate(text):
    return eval(text, dict(NAMES))


def test_flattening_is_that_of_pytorch(samples):
    trees = [fields for kind, *fields in samples if kind == "flatten"]
    assert len(trees) == 2000
    for tree, leaves, spec in trees:
        their_leaves, their_spec = pytree.tree_flatten(evaluate(tree))
        outline = pytree.tree_unflatten([...] * len(their_leaves), their_spec)
        # By repr, because 1 == True and dicts are equal in any order.
        assert repr(evaluate(leaves)) == repr(their_leaves), tree
        assert repr(evaluate(spec.replace("*", "..."))) == repr(outline), tree


def call_in_python(signature, call):
    scope = dict(NAMES)
    exec(f"def function{signature}: return locals()", scope)
    args, kwargs = evaluate(call)
    try:
        return scope["function"](*args, **kwargs)
    except TypeError:
        return TypeError


def test_binding_is_that_of_python(samples):
    calls = [fields for kind, *fields in samples if kind == "bind"]
    refused = 0
    for signature, call, bound in calls:
        ours, theirs = evaluate(bound), call_in_python(signature, call)
        assert ours == theirs, (signature, call)
        if ours is TypeError:
            refused += 1
        else:
            assert all(repr(ours[name]) == repr(theirs[name]) for name in ours), (signature, call)
    assert len(calls) / 4 < refused < len(calls) * 3 / 4
