import pytest
from torch.fx.experimental.symbolic_shapes import GuardOnDataDependentSymNode

from fxsmith import ir
from fxsmith.convert.symbols import SymbolBuilder


def test_a_guard_can_narrow_a_symbols_range():
    builder = SymbolBuilder({"s0": ir.SymbolRange(2, 64, 3)})
    size = builder.size(ir.Size(0, ((1, (ir.Atom("symbol", "s0", (), 3),)),)))
    assert size < 16
    assert builder.shape_env.var_to_range[size.node.expr].upper == 15


def test_a_guard_on_a_data_dependent_size_raises_as_after_export():
    builder = SymbolBuilder({"u0": ir.SymbolRange(0, 64)})
    with pytest.raises(GuardOnDataDependentSymNode):
        bool(builder.size(ir.Size(0, ((1, (ir.Atom("symbol", "u0"),)),))) == 1)
