// Interval arithmetic over symbolic sizes.
#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "engine/ir/sym_int.h"

namespace fxsmith {
namespace {

// A long double holds every 64-bit integer exactly, and has the infinities that open ranges need.
using Bound = long double;
constexpr Bound kUnbounded = std::numeric_limits<Bound>::infinity();

struct Interval {
  Bound low = -kUnbounded;
  Bound high = kUnbounded;
};

template <class Combine>
Interval over_corners(Interval left, Interval right, Combine combine) {
  const std::array corners{combine(left.low, right.low), combine(left.low, right.high),
                           combine(left.high, right.low), combine(left.high, right.high)};
  return {std::ranges::min(corners), std::ranges::max(corners)};
}

Interval declared_interval(const std::string& text, const SymbolRanges& ranges) {
  Interval interval;
  if (const auto found = ranges.find(text); found != ranges.end()) {
    const SymbolRange& range = found->second;
    if (range.min) interval.low = static_cast<Bound>(*range.min);
    if (range.max) interval.high = static_cast<Bound>(*range.max);
  }
  return interval;
}

Interval size_interval(const SymInt& size, const SymbolRanges& ranges);

Interval atom_interval(const SizeAtom& atom, const SymbolRanges& ranges) {
  using Kind = SizeAtom::Kind;
  if (atom.kind == Kind::Symbol) return declared_interval(atom.name, ranges);
  if (atom.kind == Kind::Opaque) return {};
  const Interval left = size_interval(atom.operands.at(0), ranges);
  const Interval right = size_interval(atom.operands.at(1), ranges);
  if (atom.kind == Kind::Max) {
    return {std::max(left.low, right.low), std::max(left.high, right.high)};
  }
  if (atom.kind == Kind::Min) {
    return {std::min(left.low, right.low), std::min(left.high, right.high)};
  }
  if (right.low <= 0) return {};
  if (atom.kind == Kind::Mod) return {0, right.high - 1};
  return over_corners(left, right, [](Bound a, Bound b) {
    if (std::isinf(a)) return a;
    return std::isinf(b) ? Bound(a < 0 ? -1 : 0) : std::floor(a / b);
  });
}

Interval size_interval(const SymInt& size, const SymbolRanges& ranges) {
  const auto constant = static_cast<Bound>(size.constant_term());
  Interval total{constant, constant};
  for (const SizeTerm& term : size.terms()) {
    const auto coefficient = static_cast<Bound>(term.coefficient);
    Interval product{coefficient, coefficient};
    for (const auto& atom : term.factors) {
      product = over_corners(product, atom_interval(*atom, ranges),
                             [](Bound a, Bound b) { return a == 0 || b == 0 ? 0 : a * b; });
    }
    total = {total.low + product.low, total.high + product.high};
  }
  return total;
}

std::optional<int64_t> finite_bound(Bound bound) {
  if (std::abs(bound) < 0x1p63L) return static_cast<int64_t>(bound);
  return std::nullopt;
}

}  // namespace

SymbolRange SymInt::bounds(const SymbolRanges& ranges) const {
  const Interval computed = size_interval(*this, ranges);
  const Interval declared = is_static() ? Interval{} : declared_interval(str(), ranges);
  return {finite_bound(std::max(computed.low, declared.low)),
          finite_bound(std::min(computed.high, declared.high)), std::nullopt};
}

}  // namespace fxsmith
