// Sizes that may depend on symbols, kept as canonical polynomials: `s0 + s0 + 1` is `2*s0 + 1`.
//
// As in PyTorch, a symbol that comes from an input has a hint (its size in the example), and
// ordering is decided on hints. A data-dependent symbol has none, and ordering it throws
// Unsupported. So does arithmetic that overflows.
#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace fxsmith {

struct SymbolRange {
  std::optional<int64_t> min;
  std::optional<int64_t> max;
  std::optional<int64_t> hint;
  bool operator==(const SymbolRange&) const = default;
};
// Keyed by symbol, or by the text of a derived size such as `2*s0 + 1`.
using SymbolRanges = std::map<std::string, SymbolRange, std::less<>>;

struct SizeTerm;

class SymInt {
 public:
  SymInt(int64_t value = 0) : constant_(value) {}  // NOLINT(google-explicit-constructor)

  static SymInt symbol(std::string name, std::optional<int64_t> hint);
  // A size that only running the operator can tell. Whoever records it gives it a symbol.
  static SymInt data_dependent();
  // An expression beyond our algebra, as sympy's `srepr` text, with the symbols that it mentions.
  static SymInt opaque(std::string text, std::vector<std::string> symbols,
                       std::optional<int64_t> hint);

  bool is_static() const { return terms_ == nullptr; }
  bool is_data_dependent() const;
  // Whether it is made of symbols, sums and products alone, so that equal means identical.
  bool is_polynomial() const;
  // The name, if this is one bare symbol.
  std::optional<std::string> symbol_name() const;
  void collect_symbols(std::set<std::string>& names) const;

  // The value in the example.
  std::optional<int64_t> hint() const;
  // The same, or throws Unsupported.
  int64_t value() const { return is_static() ? constant_ : required_hint(); }
  // Bounds over all values of the symbols. The hint of the result is not set.
  SymbolRange bounds(const SymbolRanges& ranges) const;
  // Replaces each symbol for which `replacement` gives a size.
  using Replacement = std::function<std::optional<SymInt>(const std::string&)>;
  SymInt substitute(const Replacement& replacement) const;

  // Python syntax: `2*s0 + 1`, `(s0 + 1)//2`, `max(s0, 2)`, `opaque("...")`.
  std::string str() const;
  // For writers: the size is constant_term() plus the sum of terms().
  int64_t constant_term() const { return constant_; }
  const std::vector<SizeTerm>& terms() const;

  friend SymInt operator+(const SymInt& left, const SymInt& right);
  friend SymInt operator*(const SymInt& left, const SymInt& right);
  friend SymInt operator-(const SymInt& left, const SymInt& right) { return left + (right * -1); }
  SymInt operator-() const { return *this * -1; }
  SymInt& operator+=(const SymInt& other) { return *this = *this + other; }
  SymInt& operator*=(const SymInt& other) { return *this = *this * other; }
  // Identity of expressions: `s0 == 4` is false whatever the hint. See may_equal.
  friend bool operator==(const SymInt& left, const SymInt& right);
  friend std::weak_ordering operator<=>(const SymInt& left, const SymInt& right);

 private:
  friend struct SizeAlgebra;
  int64_t required_hint() const;

  int64_t constant_;
  std::shared_ptr<const std::vector<SizeTerm>> terms_;
};

// A factor that sums and products cannot take apart.
struct SizeAtom {
  enum class Kind : uint8_t { Symbol, FloorDiv, Mod, Max, Min, Opaque };
  Kind kind;
  std::string name;              // Of a symbol, or the text of an opaque expression.
  std::vector<SymInt> operands;  // Two, or the symbols that an opaque expression mentions.
  std::optional<int64_t> hint;
  std::string text;  // Canonical, so it orders and identifies atoms.
};

struct SizeTerm {
  int64_t coefficient;
  std::vector<std::shared_ptr<const SizeAtom>> factors;
};

// These round as Python does. A zero divisor throws InvalidCall.
SymInt floor_div(const SymInt& left, const SymInt& right);
SymInt floor_mod(const SymInt& left, const SymInt& right);
SymInt sym_max(const SymInt& left, const SymInt& right);
SymInt sym_min(const SymInt& left, const SymInt& right);

// What a shape check should ask: false only if the two differ in the example. Without hints
// PyTorch assumes equality and asserts it at run time.
bool may_equal(const SymInt& left, const SymInt& right);

}  // namespace fxsmith
