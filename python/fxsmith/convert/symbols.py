"""Symbolic sizes: the engine's polynomials against sympy expressions in a real ShapeEnv."""

from __future__ import annotations

import ast
import itertools
import re
from typing import Any

import sympy
import torch
from torch.fx.experimental.sym_node import SymNode
from torch.fx.experimental.symbolic_shapes import ShapeEnv, ValueRangesSLoc
from torch.utils._sympy import functions
from torch.utils._sympy.numbers import int_oo
from torch.utils._sympy.value_ranges import ValueRanges
from torch.utils._traceback import CapturedTraceback

from fxsmith import ir, releases
from fxsmith.errors import Unsupported

_FUNCTIONS = {
    "floor_div": functions.FloorDiv,
    "mod": functions.Mod,
    "max": functions.Max,
    "min": functions.Min,
}
_ATOM_KINDS = {
    **{function: kind for kind, function in _FUNCTIONS.items()},
    functions.PythonMod: "mod",
    functions.CleanDiv: "floor_div",
    sympy.Max: "max",
    sympy.Min: "min",
}
_ARITHMETIC = {
    ast.Add: sympy.Add,
    ast.Sub: lambda left, right: left - right,
    ast.Mult: sympy.Mul,
    ast.FloorDiv: functions.FloorDiv,
}


class SymbolBuilder:
    """A ShapeEnv in the state that export leaves for a program with these symbols."""

    def __init__(self, ranges: dict[str, ir.SymbolRange]) -> None:
        self.shape_env = ShapeEnv()
        # PyTorch tells a symbol's kind by its name, so others are renamed, and later named back.
        self.shape_env.engine_names = {}
        self._ranges = ranges
        self._symbols: dict[str, Any] = {}
        self._sizes: dict[ir.Size, Any] = {}
        for name, known in ranges.items():
            if name.isidentifier():
                self._symbol(name, known.hint)

    def range_constraints(self) -> dict[Any, Any]:
        return {self._parse(text): _value_range(known) for text, known in self._ranges.items()}

    def size(self, size: int | ir.Size) -> Any:
        if isinstance(size, int):
            return size
        if size not in self._sizes:
            expression = self._expression(size)
            hint = self._hint(expression)
            hint = None if hint is None else int(hint)
            self._sizes[size] = self.shape_env.create_symintnode(expression, hint=hint)
        return self._sizes[size]

    def number(self, number: ir.SymExpr) -> Any:
        expression = self._parse(number.text)
        kind, wrap = (bool, torch.SymBool) if number.kind == "bool" else (float, torch.SymFloat)
        hint = self._hint(expression)
        return wrap(SymNode(expression, self.shape_env, kind, None if hint is None else kind(hint)))

    def _hint(self, expression: Any) -> Any:
        value = sympy.sympify(expression.xreplace(releases.example_sizes(self.shape_env)))
        return None if value.free_symbols else value

    def _symbol(self, name: str, hint: int | None) -> Any:
        if name in self._symbols:
            return self._symbols[name]
        env, known = self.shape_env, self._ranges.get(name, ir.SymbolRange())
        if re.fullmatch(r"zuf\d+", name):
            symbol = sympy.Symbol(name)
            env.var_to_range[symbol] = ValueRanges.unknown()
            releases.reserve_number(env, "unbacked_symfloat_counter", int(name[3:]))
        elif hint is None:
            symbol = sympy.Symbol(self._name_like(name, "u"), integer=True)
            env.var_to_range[symbol] = _value_range(known)
            releases.reserve_number(env, "unbacked_symint_counter", int(symbol.name[1:]))
        else:
            symbol = sympy.Symbol(self._name_like(name, "s"), integer=True, positive=True)
            releases.add_example_size(env, symbol, hint)
            # Export reasons as if no dynamic size were 0 or 1, whatever range it records.
            least = max(known.min or 0, min(hint, 2))
            env.var_to_range[symbol] = _value_range(ir.SymbolRange(least, known.max))
        # A guard that narrows the range notes here where it did.
        env.var_to_range_sloc[symbol] = ValueRangesSLoc(env._get_sloc(), env._get_sloc())
        env.var_to_stack[symbol] = CapturedTraceback(None)  # For the error of a failed guard.
        env.engine_names[symbol.name] = name
        self._symbols[name] = symbol
        return symbol

    def _name_like(self, name: str, prefix: str) -> str:
        if re.fullmatch(prefix + r"\d+", name):
            return name
        taken = {*self._ranges, *self.shape_env.engine_names}
        return next(f"{prefix}{n}" for n in itertools.count() if f"{prefix}{n}" not in taken)

    def _expression(self, size: int | ir.Size) -> Any:
        if isinstance(size, int):
            return sympy.Integer(size)
        products = [sympy.Mul(times, *map(self._atom, atoms)) for times, atoms in size.terms]
        return sympy.Add(size.constant, *products)

    def _atom(self, atom: ir.Atom) -> Any:
        if atom.kind == "symbol":
            return self._symbol(atom.name, atom.hint)
        if atom.kind == "opaque":
            return self._parse(atom.name)
        return _FUNCTIONS[atom.kind](*map(self._expression, atom.operands))

    def _parse(self, text: str) -> Any:
        """Reads `srepr` text or the engine's arithmetic. It comes from files, so is never run."""
        try:
            return sympy.sympify(self._evaluate(ast.parse(text, mode="eval").body), strict=True)
        except (SyntaxError, ValueError, TypeError, LookupError, AttributeError) as error:
            raise Unsupported(f"cannot read the symbolic expression {text}") from error

    def _evaluate(self, tree: ast.expr) -> Any:
        match tree:
            case ast.Call(func=ast.Name(id="Symbol"), args=[ast.Constant(value=str(name))]):
                return self._symbol(name, None)
            case ast.Call(func=ast.Name(id="Float"), args=[number]):
                return sympy.Float(float(ast.literal_eval(number)))
            case ast.Call(func=ast.Name(id=name), args=operands):
                kind = getattr(functions, name, None) or getattr(sympy, name)
                if not issubclass(kind, sympy.Basic):
                    raise TypeError(name)
                return kind(*map(self._evaluate, operands))
            case ast.Name(id="true" | "false" | "oo" as name):
                return getattr(sympy, name)
            case ast.Name(id=name):
                return self._symbol(name, None)
            case ast.BinOp(left=left, op=op, right=right):
                return _ARITHMETIC[type(op)](self._evaluate(left), self._evaluate(right))
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return -self._evaluate(operand)
            case ast.Constant(value=int(number)):
                return sympy.Integer(number)
        raise ValueError(ast.dump(tree))


def _value_range(known: ir.SymbolRange) -> Any:
    least = -int_oo if known.min is None else known.min
    return ValueRanges(least, int_oo if known.max is None else known.max)


def read_symbolic(number: Any) -> Any:
    """The engine's form of a SymInt, SymBool or SymFloat."""
    expression, env = number.node.expr, number.node.shape_env
    if isinstance(number, torch.SymInt):
        return _read_size(expression, env)
    kind = bool if isinstance(number, torch.SymBool) else float
    if not expression.free_symbols:
        return kind(expression)
    return ir.SymExpr(kind.__name__, *_text_and_symbols(expression, env))


def read_ranges(constraints: dict[Any, Any], env: Any) -> dict[str, ir.SymbolRange]:
    def bound(limit: Any) -> int | None:
        return int(limit) if isinstance(limit, sympy.Integer) and abs(limit) < 2**63 else None

    return {
        str(_named_back(size, env)): ir.SymbolRange(
            bound(known.lower), bound(known.upper), _hint_of(size, env)
        )
        for size, known in constraints.items()
        if getattr(size, "free_symbols", None)
    }


def _named_back(expression: Any, env: Any) -> Any:
    names = getattr(env, "engine_names", {})
    renamed = [s for s in expression.free_symbols if names.get(s.name, s.name) != s.name]
    return expression.xreplace({s: sympy.Symbol(names[s.name], **s.assumptions0) for s in renamed})


def _text_and_symbols(expression: Any, env: Any) -> tuple[str, tuple[str, ...]]:
    named = _named_back(expression, env)
    return sympy.srepr(named), tuple(sorted(symbol.name for symbol in named.free_symbols))


def _hint_of(expression: Any, env: Any) -> int | None:
    value = expression.xreplace(releases.example_sizes(env)) if env is not None else None
    return int(value) if isinstance(value, int | sympy.Integer) else None


def _read_size(expression: Any, env: Any) -> int | ir.Size:
    constant, terms = 0, []
    for term in sympy.Add.make_args(expression):
        coefficient, product = term.as_coeff_Mul()
        if not coefficient.is_Integer:
            return ir.Size(0, ((1, (_read_opaque(expression, env),)),))
        if product == 1:
            constant += int(coefficient)
            continue
        factors = [factor.as_base_exp() for factor in sympy.Mul.make_args(product)]
        if not all(power.is_Integer and power > 0 for _, power in factors):
            return ir.Size(0, ((1, (_read_opaque(expression, env),)),))
        atoms = [_read_atom(base, env) for base, power in factors for _ in range(power)]
        terms.append((int(coefficient), tuple(atoms)))
    return ir.Size(constant, tuple(terms)) if terms else constant


def _read_atom(factor: Any, env: Any) -> ir.Atom:
    hint = _hint_of(factor, env)
    if factor.is_Symbol:
        return ir.Atom("symbol", _named_back(factor, env).name, (), hint)
    if factor.is_Add:  # The engine multiplies out, and a sum divided by one is an atom to send.
        return ir.Atom("floor_div", "", (_read_size(factor, env), 1), hint)
    if type(factor) in _ATOM_KINDS and len(factor.args) == 2:
        operands = tuple(_read_size(operand, env) for operand in factor.args)
        return ir.Atom(_ATOM_KINDS[type(factor)], "", operands, hint)
    return _read_opaque(factor, env)


def _read_opaque(expression: Any, env: Any) -> ir.Atom:
    text, names = _text_and_symbols(expression, env)
    symbols = tuple(ir.Size(0, ((1, (ir.Atom("symbol", name),)),)) for name in names)
    return ir.Atom("opaque", text, symbols, _hint_of(expression, env))
