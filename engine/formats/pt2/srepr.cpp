#include "engine/formats/pt2/srepr.h"

#include <algorithm>

#include <fmt/core.h>

#include <cctype>
#include <charconv>

#include "engine/ir/errors.h"
#include "engine/ir/limits.h"

namespace fxsmith::pt2 {
namespace {

constexpr int64_t kLargestPower = 16;
constexpr std::string_view kOpening = "Symbol('";

std::string_view leading_word(std::string_view text) {
  size_t end = 0;
  while (end < text.size() &&
         (std::isalnum(static_cast<unsigned char>(text[end])) != 0 || text[end] == '_')) {
    ++end;
  }
  return text.substr(0, end);
}

// Throws Unsupported for what it does not understand.
class SreprParser {
 public:
  SreprParser(std::string_view text, const NameMap<int64_t>& hints) : rest_(text), hints_(hints) {}

  SymInt whole() {
    SymInt size = expression(0);
    require(rest_.empty());
    return size;
  }

 private:
  static void require(bool understood) {
    if (!understood) throw Unsupported("not a polynomial");
  }

  bool take(std::string_view token) {
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  std::string_view word() {
    const std::string_view found = leading_word(rest_);
    require(!found.empty());
    rest_.remove_prefix(found.size());
    return found;
  }

  SymInt integer() {
    int64_t value = 0;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    require(error == std::errc{});
    rest_.remove_prefix(static_cast<size_t>(end - rest_.data()));
    return value;
  }

  SymInt symbol() {
    require(take("'"));
    const std::string_view name = word();
    require(take("'"));
    rest_.remove_prefix(std::min(rest_.find(')'), rest_.size()));  // Its assumptions.
    const auto hint = hints_.find(name);
    return SymInt::symbol(std::string(name),
                          hint == hints_.end() ? std::nullopt : std::optional(hint->second));
  }

  static SymInt power(const SymInt& base, const SymInt& exponent) {
    require(exponent.is_static() && exponent >= 0 && exponent <= kLargestPower);
    SymInt product = 1;
    for (int64_t i = 0; i < exponent.value(); ++i) product *= base;
    return product;
  }

  static SymInt combine(std::string_view function, const SymInt& left, const SymInt& right) {
    if (function == "Add") return left + right;
    if (function == "Mul") return left * right;
    if (function == "Max") return sym_max(left, right);
    if (function == "Min") return sym_min(left, right);
    if (function == "FloorDiv" || function == "CleanDiv") return floor_div(left, right);
    if (function == "Mod" || function == "PythonMod") return floor_mod(left, right);
    require(function == "Pow" || function == "PowByNatural");
    return power(left, right);
  }

  SymInt application(std::string_view function, int depth) {
    SymInt size = expression(depth);
    if (function == "Identity") return size;
    require(rest_.starts_with(", "));
    while (take(", ")) size = combine(function, size, expression(depth));
    return size;
  }

  SymInt expression(int depth) {
    require(depth < limits::kNesting);
    const std::string_view function = word();
    require(take("("));
    SymInt size = function == "Integer"  ? integer()
                  : function == "Symbol" ? symbol()
                                         : application(function, depth + 1);
    require(take(")"));
    return size;
  }

  std::string_view rest_;
  const NameMap<int64_t>& hints_;
};

std::string srepr_call(std::string_view function, const std::vector<std::string>& operands) {
  if (operands.size() == 1) return operands.front();
  std::string text;
  for (const std::string& operand : operands) text += (text.empty() ? "" : ", ") + operand;
  return fmt::format("{}({})", function, text);
}

std::string atom_srepr(const SizeAtom& atom) {
  if (atom.kind == SizeAtom::Kind::Opaque) return atom.name;
  if (atom.kind == SizeAtom::Kind::Symbol) return symbol_srepr(atom.name, atom.hint.has_value());
  static constexpr auto kFunctions =
      std::to_array<std::string_view>({"", "FloorDiv", "PythonMod", "Max", "Min"});
  return srepr_call(kFunctions.at(static_cast<size_t>(atom.kind)),
                    {srepr(atom.operands.at(0)), srepr(atom.operands.at(1))});
}

}  // namespace

std::optional<SymInt> parse_srepr(std::string_view text, const NameMap<int64_t>& hints) {
  try {
    return SreprParser(text, hints).whole();
  } catch (const Unsupported&) {
    return std::nullopt;
  } catch (const InvalidCall&) {
    return std::nullopt;
  }
}

std::vector<std::string> srepr_symbols(std::string_view text) {
  std::set<std::string> names;
  for (size_t at = text.find(kOpening); at != std::string_view::npos; at = text.find(kOpening)) {
    text.remove_prefix(at + kOpening.size());
    if (const std::string_view name = leading_word(text); !name.empty()) names.emplace(name);
  }
  return {names.begin(), names.end()};
}

std::string symbol_srepr(std::string_view name, bool positive) {
  return fmt::format("{}{}', {}integer=True)", kOpening, name, positive ? "positive=True, " : "");
}

std::string replace_srepr_symbols(std::string_view text, const NameMap<std::string>& symbols) {
  std::string replaced;
  for (size_t at = text.find(kOpening); at != std::string_view::npos; at = text.find(kOpening)) {
    const size_t length = std::min(text.find(')', at), text.size() - 1) + 1 - at;
    const auto found = symbols.find(leading_word(text.substr(at + kOpening.size())));
    replaced += text.substr(0, at);
    replaced += found != symbols.end() ? found->second : text.substr(at, length);
    text.remove_prefix(at + length);
  }
  return replaced.append(text);
}

std::string srepr(const SymInt& size) {
  std::vector<std::string> terms;
  for (const SizeTerm& term : size.terms()) {
    std::vector<std::string> factors;
    if (term.coefficient != 1) factors.push_back(srepr(term.coefficient));
    for (const auto& atom : term.factors) factors.push_back(atom_srepr(*atom));
    terms.push_back(srepr_call("Mul", factors));
  }
  if (size.constant_term() != 0 || terms.empty()) {
    terms.push_back(fmt::format("Integer({})", size.constant_term()));
  }
  return srepr_call("Add", terms);
}

}  // namespace fxsmith::pt2
