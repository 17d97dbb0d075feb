#include "conformance/comparison.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "engine/formats/case/scanner.h"
#include "engine/formats/case/value_printer.h"
#include "engine/ir/equality.h"

namespace fxsmith {
namespace {

bool same_elements(const Tensor& expected, const Tensor& found) {
  if (expected.is_fake() || found.is_fake()) return expected.is_fake() == found.is_fake();
  if (is_discrete(found.dtype())) return expected.elements<int64_t>() == found.elements<int64_t>();
  const double tolerance = 4 * epsilon(found.dtype());
  const auto close = [&](double wanted, double got) {
    if (std::isnan(wanted)) return std::isnan(got);
    return wanted == got ||
           (std::isfinite(wanted) && std::abs(wanted - got) <= tolerance * std::abs(wanted));
  };
  return std::ranges::equal(expected.elements<Complex>(), found.elements<Complex>(),
                            [&](const Complex& wanted, const Complex& got) {
                              return close(wanted.real(), got.real()) &&
                                     close(wanted.imag(), got.imag());
                            });
}

bool tensor_matches(const Value& expected, const Value& found) {
  const TensorType& wanted = expected.type();
  if (wanted.dtype != found.type().dtype || wanted.sizes != found.type().sizes) return false;
  const auto* tensor = expected.get_if<Tensor>();
  const bool layout_counts = tensor == nullptr || !wanted.is_contiguous();
  if (layout_counts && !same_dim_order(wanted, found.type())) return false;
  return tensor == nullptr || (found.is<Tensor>() && same_elements(*tensor, found.as<Tensor>()));
}

std::vector<Value> leaves_in(const Value& value) {
  std::vector<Value> leaves;
  for_each_leaf(value, [&](const Value& leaf) { leaves.push_back(leaf); });
  return leaves;
}

// The name of a shared tensor or object that `found` only equals, where it should be the same.
std::optional<std::string> lost_identity(const Value& expected, const Value& found,
                                         const NameMap<Value>& named, const NameMap<Value>& same) {
  const std::vector<Value> wanted = leaves_in(expected);
  const std::vector<Value> got = leaves_in(found);
  for (size_t i = 0; i < wanted.size(); ++i) {
    if (!wanted[i].is<Tensor>() && !wanted[i].is<ObjectRef>()) continue;
    for (const auto& [name, value] : named) {
      if (value == wanted[i] && got.at(i) != same.at(name)) return name;
    }
  }
  return std::nullopt;
}

bool error_matches(const UtilityCall::Error& expected, const CallOutcome& outcome,
                   bool with_words) {
  const auto said = [&](const std::string& words) {
    return !with_words || outcome.message.find(words) != std::string::npos;
  };
  return (expected.kind == "error" || expected.kind == outcome.error_kind) &&
         std::ranges::all_of(expected.words, said);
}

std::string expectation_text(const UtilityCall& call) {
  if (!call.error) return call.result ? shown_value(*call.result) : "a result";
  std::string text = call.error->kind;
  for (const std::string& words : call.error->words) text += " " + cases::string_text(words);
  return text;
}

}  // namespace

void Differences::add(int line, const std::string& text) {
  text_ += fmt::format("line {}: {}\n", line, text);
}

void Differences::add(int line, std::string_view what, const std::vector<std::string>& expected,
                      const std::vector<std::string>& found) {
  add(fmt::format("line {}: {} (- expected, + found)", line, what), expected, found);
}

void Differences::add(std::string_view heading, const std::vector<std::string>& expected,
                      const std::vector<std::string>& found) {
  if (expected == found) return;
  text_ += fmt::format("{}\n", heading);
  std::multiset<std::string_view> to_come(found.begin(), found.end());
  auto next = found.begin();
  const auto show_next = [&](char mark) {
    text_ += fmt::format("  {} {}\n", mark, *next);
    to_come.erase(to_come.find(*next++));
  };
  for (const std::string& wanted : expected) {
    if (!to_come.contains(wanted)) {
      text_ += fmt::format("  - {}\n", wanted);
      continue;
    }
    while (*next != wanted) show_next('+');
    show_next(' ');
  }
  while (next != found.end()) show_next('+');
}

bool value_matches(const Value& expected, const Value& found) {
  if (expected.is_tensor()) return found.is_tensor() && tensor_matches(expected, found);
  if (expected.is_sequence()) {
    return found.is_sequence() &&
           std::ranges::equal(expected.items(), found.items(), value_matches);
  }
  if (expected.is<Dict>() && found.is<Dict>()) {
    return std::ranges::equal(expected.as<Dict>().entries, found.as<Dict>().entries,
                              [](const NamedValue& wanted, const NamedValue& got) {
                                return wanted.name == got.name &&
                                       value_matches(wanted.value, got.value);
                              });
  }
  if (expected.is<ObjectRef>() && found.is<ObjectRef>()) {
    return expected.as<ObjectRef>()->class_name == found.as<ObjectRef>()->class_name;
  }
  return same_content(expected, found);
}

std::string shown_value(const Value& value) {
  Value shown = value;
  for_each_leaf(shown, [](Value& leaf) {
    const auto* tensor = leaf.get_if<Tensor>();
    if (tensor == nullptr || tensor->is_fake()) return;
    const Tensor whole = *tensor;
    leaf = whole.numel() > 64 ? metadata_of(leaf) : Value(whole.clone());
  });
  const Program no_sharing;
  return cases::ValuePrinter(no_sharing).text(shown);
}

std::vector<std::string> lines_in(std::string_view text) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    lines.emplace_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
  }
  return lines;
}

void compare_diagnostics(const Expectations& expect, int case_line, const Diagnostics& found,
                         Differences& differences) {
  const int line = expect.diagnostics ? expect.diagnostics->line : case_line;
  Diagnostics extra = found;
  if (expect.diagnostics) {
    for (const ExpectedDiagnostic& wanted : expect.diagnostics->value) {
      const auto match = std::ranges::find_if(extra, [&](const Diagnostic& each) {
        return each.rule == wanted.rule && each.node == wanted.node &&
               each.str().find(wanted.message) != std::string::npos;
      });
      if (match != extra.end()) {
        extra.erase(match);
      } else {
        const Diagnostic missing{wanted.rule, wanted.node, "..." + wanted.message};
        differences.add(line, "missing diagnostic " + missing.str());
      }
    }
  }
  for (const Diagnostic& each : extra) differences.add(line, "extra diagnostic " + each.str());
}

void compare_calls(const Scenario& scenario, const Performance& performance, bool with_words,
                   Differences& differences) {
  for (size_t i = 0; i < scenario.calls.size(); ++i) {
    const UtilityCall& call = scenario.calls[i];
    const CallOutcome& outcome = performance.outcomes.at(i);
    const bool raised = !outcome.error_kind.empty();
    const bool holds =
        raised ? call.error && error_matches(*call.error, outcome, with_words)
               : !call.error && (!call.result || value_matches(*call.result, outcome.result));
    if (!holds) {
      differences.add(call.line, fmt::format("{}\n  expected {}\n  found    {}", call.function,
                                             expectation_text(call),
                                             raised ? outcome.error_kind + ": " + outcome.message
                                                    : shown_value(outcome.result)));
    } else if (call.result) {
      if (auto name =
              lost_identity(*call.result, outcome.result, scenario.shared, performance.shared)) {
        differences.add(call.line,
                        fmt::format("{}\n  expected ${} itself\n  found    one that equals it",
                                    call.function, *name));
      }
    }
  }
}

void compare_results(const Stated<CallResults>& expected, const CallResults& found,
                     Differences& differences) {
  for (size_t call = 0; call < expected.value.size(); ++call) {
    const Value wanted = Value::list(expected.value[call]);
    const Value got = Value::list(found.at(call));
    if (value_matches(wanted, got)) continue;
    differences.add(expected.line,
                    fmt::format("the results of call {}\n  expected {}\n  found    {}", call + 1,
                                shown_value(wanted), shown_value(got)));
  }
}

}  // namespace fxsmith
