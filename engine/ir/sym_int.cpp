#include "engine/ir/sym_int.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "engine/ir/errors.h"
#include "engine/ir/limits.h"
#include "engine/ir/quoting.h"

namespace fxsmith {
namespace {

using AtomRef = std::shared_ptr<const SizeAtom>;
using AtomKind = SizeAtom::Kind;

constexpr std::string_view kDataDependentName = "?";
// Nested atoms repeat their operands' text, which doubles with each level at worst.
constexpr size_t kLongestAtomText = size_t{1} << 14;

int64_t checked_add(int64_t left, int64_t right) {
  int64_t sum = 0;
  if (__builtin_add_overflow(left, right, &sum)) throw Unsupported("a size overflows 64 bits");
  return sum;
}

int64_t checked_mul(int64_t left, int64_t right) {
  int64_t product = 0;
  if (__builtin_mul_overflow(left, right, &product)) throw Unsupported("a size overflows 64 bits");
  return product;
}

int64_t fold_atom(AtomKind kind, int64_t left, int64_t right) {
  if (kind == AtomKind::Max) return std::max(left, right);
  if (kind == AtomKind::Min) return std::min(left, right);
  if (right == 0) throw InvalidCall("a size is divided by zero");
  if (right == -1) return kind == AtomKind::Mod ? 0 : checked_mul(left, -1);
  const bool rounds_up = left % right != 0 && (left < 0) != (right < 0);
  if (kind == AtomKind::Mod) return (left % right) + (rounds_up ? right : 0);
  return (left / right) - (rounds_up ? 1 : 0);
}

bool atom_before(const AtomRef& left, const AtomRef& right) { return left->text < right->text; }

// Higher degrees first, as people write them.
bool term_before(const SizeTerm& left, const SizeTerm& right) {
  if (left.factors.size() != right.factors.size()) {
    return left.factors.size() > right.factors.size();
  }
  return std::ranges::lexicographical_compare(left.factors, right.factors, atom_before);
}

bool same_factors(const SizeTerm& left, const SizeTerm& right) {
  return std::ranges::equal(left.factors, right.factors,
                            [](const AtomRef& a, const AtomRef& b) { return a->text == b->text; });
}

bool is_infix(AtomKind kind) { return kind == AtomKind::FloorDiv || kind == AtomKind::Mod; }

std::string operand_text(const SymInt& operand) {
  const bool simple = operand.is_static() ? operand >= 0 : operand.symbol_name().has_value();
  return simple ? operand.str() : "(" + operand.str() + ")";
}

std::string atom_text(AtomKind kind, const SymInt& left, const SymInt& right) {
  if (is_infix(kind)) {
    return operand_text(left) + (kind == AtomKind::Mod ? "%" : "//") + operand_text(right);
  }
  return fmt::format("{}({}, {})", kind == AtomKind::Max ? "max" : "min", left.str(), right.str());
}

// The terms with the constant as one more, which has no factors.
std::vector<SizeTerm> all_terms(const SymInt& size) {
  std::vector<SizeTerm> terms = size.terms();
  if (size.constant_term() != 0) terms.push_back({size.constant_term(), {}});
  return terms;
}

std::optional<SizeTerm> divide_term(SizeTerm term, const SizeTerm& divisor) {
  if (fold_atom(AtomKind::Mod, term.coefficient, divisor.coefficient) != 0) return std::nullopt;
  term.coefficient = fold_atom(AtomKind::FloorDiv, term.coefficient, divisor.coefficient);
  for (const AtomRef& factor : divisor.factors) {
    const auto found = std::ranges::find_if(
        term.factors, [&](const AtomRef& atom) { return atom->text == factor->text; });
    if (found == term.factors.end()) return std::nullopt;
    term.factors.erase(found);
  }
  return term;
}

}  // namespace

struct SizeAlgebra {
  static SymInt sum(std::vector<SizeTerm> terms) {
    std::ranges::sort(terms, term_before);
    SymInt result;
    std::vector<SizeTerm> merged;
    size_t factors = 0;
    for (SizeTerm& term : terms) {
      if (term.factors.empty()) {
        result.constant_ = checked_add(result.constant_, term.coefficient);
      } else if (!merged.empty() && same_factors(merged.back(), term)) {
        merged.back().coefficient = checked_add(merged.back().coefficient, term.coefficient);
      } else {
        factors += term.factors.size();
        merged.push_back(std::move(term));
      }
    }
    if (factors > limits::kSizeTerms) throw Unsupported("a symbolic size has too many terms");
    std::erase_if(merged, [](const SizeTerm& term) { return term.coefficient == 0; });
    if (!merged.empty()) {
      result.terms_ = std::make_shared<const std::vector<SizeTerm>>(std::move(merged));
    }
    return result;
  }

  static SymInt of(SizeAtom atom) {
    if (atom.text.size() > kLongestAtomText) throw Unsupported("a symbolic size is too long");
    return sum({{1, {std::make_shared<const SizeAtom>(std::move(atom))}}});
  }

  static SymInt apply(AtomKind kind, const SymInt& left, const SymInt& right) {
    if (left.is_static() && right.is_static()) return fold_atom(kind, left.value(), right.value());
    if (left.is_data_dependent() || right.is_data_dependent()) return SymInt::data_dependent();
    std::optional<int64_t> hint;
    if (left.hint() && right.hint()) hint = fold_atom(kind, left.value(), right.value());
    return of({kind, "", {left, right}, hint, atom_text(kind, left, right)});
  }

  // Splits `left` into quotient * right + rest, term by term.
  static std::pair<SymInt, SymInt> divide(const SymInt& left, const SymInt& right) {
    const std::vector<SizeTerm> divisor = all_terms(right);
    if (divisor.empty()) throw InvalidCall("a size is divided by zero");
    std::vector<SizeTerm> quotient;
    std::vector<SizeTerm> rest;
    for (const SizeTerm& term : all_terms(left)) {
      std::optional<SizeTerm> part = divide_term(term, divisor.front());
      (part ? quotient : rest).push_back(part.value_or(term));
    }
    if (divisor.size() == 1) return {sum(std::move(quotient)), sum(std::move(rest))};
    // A sum divides only when it leaves nothing over.
    std::erase_if(quotient, [&](const SizeTerm& term) {
      return term.factors.size() + divisor.front().factors.size() <
             left.terms().front().factors.size();
    });
    const SymInt exact = sum(std::move(quotient));
    if (exact * right == left) return {exact, 0};
    return {0, left};
  }

  static SymInt extreme(AtomKind kind, const SymInt& left, const SymInt& right) {
    if (left.is_static() && right.is_static()) return fold_atom(kind, left.value(), right.value());
    if (!left.is_static() && !right.is_static()) {
      const SymInt gap = left - right;
      if (gap.is_static()) return (gap >= 0) == (kind == AtomKind::Max) ? left : right;
    }
    return left.str() < right.str() ? apply(kind, left, right) : apply(kind, right, left);
  }
};

SymInt SymInt::symbol(std::string name, std::optional<int64_t> hint) {
  std::string text = name;
  return SizeAlgebra::of({AtomKind::Symbol, std::move(name), {}, hint, std::move(text)});
}

SymInt SymInt::data_dependent() { return symbol(std::string(kDataDependentName), std::nullopt); }

SymInt SymInt::opaque(std::string text, std::vector<std::string> symbols,
                      std::optional<int64_t> hint) {
  SizeAtom atom{AtomKind::Opaque, "", {}, hint, "opaque(" + quote(text) + ")"};
  atom.name = std::move(text);
  for (std::string& name : symbols) atom.operands.push_back(symbol(std::move(name), std::nullopt));
  return SizeAlgebra::of(std::move(atom));
}

const std::vector<SizeTerm>& SymInt::terms() const {
  static const std::vector<SizeTerm> no_terms;
  return terms_ ? *terms_ : no_terms;
}

bool SymInt::is_data_dependent() const {
  return std::ranges::any_of(terms(), [](const SizeTerm& term) {
    return std::ranges::any_of(
        term.factors, [](const AtomRef& atom) { return atom->text == kDataDependentName; });
  });
}

bool SymInt::is_polynomial() const {
  return std::ranges::all_of(terms(), [](const SizeTerm& term) {
    return std::ranges::all_of(term.factors,
                               [](const AtomRef& atom) { return atom->kind == AtomKind::Symbol; });
  });
}

std::optional<std::string> SymInt::symbol_name() const {
  if (constant_ != 0 || terms().size() != 1) return std::nullopt;
  const SizeTerm& term = terms().front();
  if (term.coefficient != 1 || term.factors.size() != 1 || !is_polynomial()) return std::nullopt;
  return term.factors.front()->name;
}

void SymInt::collect_symbols(std::set<std::string>& names) const {
  for (const SizeTerm& term : terms()) {
    for (const AtomRef& atom : term.factors) {
      if (atom->kind == AtomKind::Symbol) names.insert(atom->name);
      for (const SymInt& operand : atom->operands) operand.collect_symbols(names);
    }
  }
}

std::optional<int64_t> SymInt::hint() const {
  int64_t total = constant_;
  for (const SizeTerm& term : terms()) {
    int64_t product = term.coefficient;
    for (const AtomRef& atom : term.factors) {
      const std::optional<int64_t> factor = atom->hint;
      if (!factor) return std::nullopt;
      product = checked_mul(product, *factor);
    }
    total = checked_add(total, product);
  }
  return total;
}

int64_t SymInt::required_hint() const {
  if (const std::optional<int64_t> known = hint()) return *known;
  throw Unsupported(fmt::format("the size {} depends on data", str()));
}

SymInt SymInt::substitute(const Replacement& replacement) const {
  const auto replaced = [&](const SizeAtom& atom) -> SymInt {
    if (atom.kind == AtomKind::Opaque) return SizeAlgebra::of(atom);
    if (atom.kind == AtomKind::Symbol) {
      return replacement(atom.name).value_or(SizeAlgebra::of(atom));
    }
    const SymInt left = atom.operands.at(0).substitute(replacement);
    const SymInt right = atom.operands.at(1).substitute(replacement);
    if (atom.kind == AtomKind::FloorDiv) return floor_div(left, right);
    if (atom.kind == AtomKind::Mod) return floor_mod(left, right);
    return SizeAlgebra::extreme(atom.kind, left, right);
  };
  SymInt total = constant_;
  for (const SizeTerm& term : terms()) {
    SymInt product = term.coefficient;
    for (const AtomRef& atom : term.factors) product *= replaced(*atom);
    total += product;
  }
  return total;
}

std::string SymInt::str() const {
  if (is_static()) return std::to_string(constant_);
  std::string text;
  for (const SizeTerm& term : all_terms(*this)) {
    std::string product = std::to_string(term.coefficient);
    const bool negative = term.coefficient < 0;
    if (negative) product.erase(0, 1);
    if (product == "1" && !term.factors.empty()) product.clear();
    const bool alone = term.coefficient == 1 && term.factors.size() == 1;
    for (const AtomRef& atom : term.factors) {
      if (!product.empty()) product += '*';
      product += is_infix(atom->kind) && !alone ? "(" + atom->text + ")" : atom->text;
    }
    if (text.empty()) {
      text = (negative ? "-" : "") + product;
    } else {
      text += (negative ? " - " : " + ") + product;
    }
  }
  return text;
}

SymInt operator+(const SymInt& left, const SymInt& right) {
  if (left.is_static() && right.is_static()) return checked_add(left.constant_, right.constant_);
  std::vector<SizeTerm> terms = all_terms(left);
  for (SizeTerm& term : all_terms(right)) terms.push_back(std::move(term));
  return SizeAlgebra::sum(std::move(terms));
}

SymInt operator*(const SymInt& left, const SymInt& right) {
  if (left.is_static() && right.is_static()) return checked_mul(left.constant_, right.constant_);
  const std::vector<SizeTerm> right_terms = all_terms(right);
  std::vector<SizeTerm> terms;
  for (const SizeTerm& a : all_terms(left)) {
    for (const SizeTerm& b : right_terms) {
      SizeTerm product{checked_mul(a.coefficient, b.coefficient), {}};
      std::ranges::merge(a.factors, b.factors, std::back_inserter(product.factors), atom_before);
      terms.push_back(std::move(product));
    }
  }
  return SizeAlgebra::sum(std::move(terms));
}

bool operator==(const SymInt& left, const SymInt& right) {
  if (left.constant_ != right.constant_) return false;
  return left.terms_ == right.terms_ ||
         std::ranges::equal(left.terms(), right.terms(), [](const SizeTerm& a, const SizeTerm& b) {
           return a.coefficient == b.coefficient && same_factors(a, b);
         });
}

std::weak_ordering operator<=>(const SymInt& left, const SymInt& right) {
  if (left.is_static() || right.is_static()) return left.value() <=> right.value();
  return (left - right).value() <=> 0;
}

SymInt floor_div(const SymInt& left, const SymInt& right) {
  if (left.is_static())
    return left == 0 && right != 0 ? 0 : SizeAlgebra::apply(AtomKind::FloorDiv, left, right);
  const auto [quotient, rest] = SizeAlgebra::divide(left, right);
  return rest == 0 ? quotient : quotient + SizeAlgebra::apply(AtomKind::FloorDiv, rest, right);
}

SymInt floor_mod(const SymInt& left, const SymInt& right) {
  const SymInt rest = left.is_static() ? left : SizeAlgebra::divide(left, right).second;
  return rest == 0 && right != 0 ? 0 : SizeAlgebra::apply(AtomKind::Mod, rest, right);
}

SymInt sym_max(const SymInt& left, const SymInt& right) {
  return SizeAlgebra::extreme(AtomKind::Max, left, right);
}

SymInt sym_min(const SymInt& left, const SymInt& right) {
  return SizeAlgebra::extreme(AtomKind::Min, left, right);
}

bool may_equal(const SymInt& left, const SymInt& right) {
  if (left.is_static() && right.is_static()) return left == right;
  return (left - right).hint().value_or(0) == 0;
}

}  // namespace fxsmith
