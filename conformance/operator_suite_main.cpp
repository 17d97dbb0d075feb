// Writes conformance/operators: for each operator, the few one-call programs that between them show
// the most traits. The files are kept, so that names stay when the generator changes, and an
// operator that has a file is left alone.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "engine/formats/case.h"
#include "engine/formats/files.h"
#include "engine/ops/registry.h"
#include "generators/boundary.h"
#include "generators/call_traits.h"
#include "generators/choice_sources.h"
#include "generators/operand_picker.h"
#include "generators/repertoire.h"

namespace fxsmith {
namespace {

constexpr size_t kCandidates = 400;
constexpr size_t kLeastCases = 3;
constexpr size_t kMostOfArguments = 3;
constexpr int64_t kHandySize = 12;  // Elements.

struct Candidate {
  Program program;
  std::set<std::string> arguments;  // Its unusual ones.
  std::set<std::string> kinds;      // Of operands: `f16`, `channels-last`, `edge values`.
};

std::optional<Candidate> one_call_of(const Operator& op, Choices& choices) try {
  Policy policy;
  policy.odd_name = policy.tied = policy.unusual_interface = policy.dead_code = 0;
  policy.extra_output = policy.computed_operand = policy.non_persistent = policy.reuse = 0;
  policy.any_dim_order = policy.strided_state = policy.infinite = policy.consumed = 0;
  policy.other_dtype = policy.other_layout = 0.3;
  policy.unusual_argument = 0.5;
  policy.state = 0;
  policy.empty = 0.03;
  const bool has_edge_values = choices.chance(0.3);
  policy.edge_values = has_edge_values ? 1 : 0;
  Workbench bench(choices, policy, Dialect::Aten);
  const SlotId call = add_picked_call(bench, op);
  Program program = finish_program(bench, bench.results_of(call));
  for (Node& node : program.graph.nodes)
    node.meta = {
        .val = node.meta.val,
        .module_stack = node.is_call() ? module_stack_for("") : decltype(node.meta.module_stack)()};
  program.module_calls.clear();
  const std::vector<CallTraits> calls = traits_of_calls(program);
  if (calls.empty() || calls.back().op != op.name) return std::nullopt;
  Candidate made{std::move(program)};
  for (const std::string& trait : calls.back().unusual) {
    const size_t colon = trait.find(':');
    if (colon == std::string::npos || trait.ends_with(":size 1")) {
      made.arguments.insert(trait);
    } else {
      made.kinds.insert(trait.substr(colon + 1));
    }
  }
  if (has_edge_values) made.kinds.emplace("edge values");
  if (made.kinds.contains("strided")) return std::nullopt;  // No runtime is fed those.
  return made;
} catch (const std::runtime_error&) {
  return std::nullopt;
}

// Below 1. A tensor of one element hides most mistakes, and a large one is hard to read.
double unhandiness(const Program& program) {
  const TensorType* first = program.graph.nodes.front().tensor_type();
  const int64_t size = first != nullptr ? first->numel().hint().value_or(0) : kHandySize;
  const double factor = std::abs(std::log2(static_cast<double>(size + 1) / (kHandySize + 1)));
  return (factor + static_cast<double>(program.graph.call_count())) / 20;
}

// A case with an unusual dtype or layout may fail on that alone, and so hide what its arguments do.
// So the plainest call comes first, then the arguments on plain operands, then other operands.
class CaseChooser {
 public:
  std::string cases_for(const Operator& op) {
    SeededChoices choices(stable_hash(op.name));
    candidates_.clear();
    chosen_.clear();
    for (size_t drawn = 0; drawn < kCandidates; ++drawn) {
      if (std::optional<Candidate> made = one_call_of(op, choices))
        candidates_.push_back(std::move(*made));
    }
    if (candidates_.empty()) return "";
    take([](const Candidate& it) {
      return -static_cast<double>((9 * it.kinds.size()) + it.arguments.size());
    });
    const std::set<std::string> needed = chosen_.front().kinds;
    const auto new_arguments = [&](const Candidate& it) {
      return it.kinds == needed ? count_new(it, &Candidate::arguments) : 0;
    };
    while (chosen_.size() <= kMostOfArguments &&
           std::ranges::any_of(candidates_,
                               [&](const Candidate& it) { return new_arguments(it) > 0; }))
      take(new_arguments);
    const size_t count = std::max(chosen_.size() + 1, kLeastCases);
    while (chosen_.size() < count && !candidates_.empty()) {
      take([&](const Candidate& it) { return rarity_of_one_new_kind(it); });
      for (const std::string& kind : chosen_.back().kinds) ++times_in_suite_[kind];
    }
    std::vector<std::string> texts;
    texts.reserve(chosen_.size());
    for (const Candidate& it : chosen_) {
      texts.push_back(case_text({.name = fmt::format("{} {}", op.name, texts.size() + 1),
                                 .program = it.program,
                                 .system = "operators",
                                 .tags = {"operators"}}));
    }
    return fmt::format("{}", fmt::join(texts, "---\n"));
  }

 private:
  void take(const std::function<double(const Candidate&)>& merit) {
    const auto best = std::ranges::max_element(
        candidates_, {}, [&](const Candidate& it) { return merit(it) - unhandiness(it.program); });
    chosen_.push_back(std::move(*best));
    candidates_.erase(best);
  }

  double count_new(const Candidate& candidate, std::set<std::string> Candidate::* traits) const {
    return static_cast<double>(std::ranges::count_if(candidate.*traits, [&](const auto& trait) {
      return std::ranges::none_of(
          chosen_, [&](const Candidate& it) { return (it.*traits).contains(trait); });
    }));
  }

  double rarity_of_one_new_kind(const Candidate& candidate) {
    if (count_new(candidate, &Candidate::kinds) != 1) return -HUGE_VAL;
    double times = 0;
    for (const std::string& kind : candidate.kinds) times = std::max(times, times_in_suite_[kind]);
    return -times;
  }

  std::vector<Candidate> candidates_;
  std::vector<Candidate> chosen_;
  NameMap<double> times_in_suite_;
};

}  // namespace
}  // namespace fxsmith

int main(int count, char** words) try {
  using namespace fxsmith;
  if (count != 2) throw std::invalid_argument("usage: operator_suite FOLDER");
  const Repertoire& all = plain_repertoire(Dialect::Aten);
  CaseChooser chooser;
  for (const auto* among : {&all.operators, &all.random}) {
    for (const Operator* op : *among) {
      const std::filesystem::path file = std::filesystem::path(words[1]) / (op->name + ".yaml");
      if (std::filesystem::exists(file)) continue;
      const std::string text = chooser.cases_for(*op);
      if (text.empty()) fmt::print("no case of {}\n", op->name);
      if (!text.empty()) write_file(file, text);
    }
  }
} catch (const std::exception& error) {
  return std::fputs(error.what(), stderr) >= 0 ? 2 : 3;
}
