#include "fuzz/watch/same_computation.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/ir/equality.h"
#include "engine/ops/registry.h"

namespace fxsmith {
namespace {

// Gives equal numbers to the nodes of both programs that are sure to have equal values.
class ValueNumbering {
 public:
  // Those of its results, with what each is written to. Nothing if a node cannot be numbered.
  std::optional<std::vector<std::string>> results_of(const Program& program, bool may_add) {
    NameMap<std::string> numbers;
    size_t users = 0;
    for (const InputSpec& spec : program.signature.inputs) {
      const Value* stored = spec.is_state() ? program.stored(spec.target) : nullptr;
      if (stored == nullptr) {
        numbers[spec.name] = fmt::format("input {}", users++);
        continue;
      }
      const Value& first = state_.try_emplace(spec.target, *stored).first->second;
      if (!same_content(first, *stored)) return std::nullopt;
      numbers[spec.name] = "state " + spec.target;
    }
    for (Node node : program.graph.nodes) {
      if (node.kind == NodeKind::Placeholder || node.kind == NodeKind::Output) continue;
      const Operator* op = node.is_call() ? find_operator(node.target) : nullptr;
      if (op == nullptr || op->writes_argument() ||
          op->has(Trait::Random | Trait::Undefined | Trait::ReadsLayout))
        return std::nullopt;
      for_each_use(node, [&](Value& use) { use = NodeRef{numbers[*use.node_name()]}; });
      if (op->form == Operator::Form::Copy) op = op->base;
      const std::string call =
          op->name + Value::list(node.args).str() + Value(Dict{node.kwargs}).str();
      if (!may_add && !calls_.contains(call)) return std::nullopt;
      numbers[node.name] = std::to_string(calls_.try_emplace(call, calls_.size()).first->second);
    }
    std::vector<std::string> results;
    for (const OutputSpec& spec : program.signature.outputs) {
      const std::string* name = spec.value.node_name();
      results.push_back(fmt::format(
          "{} {}", name != nullptr ? "%" + numbers[*name] : spec.value.str(), spec.target));
    }
    return results;
  }

 private:
  NameMap<Value> state_;
  NameMap<size_t> calls_;
};

}  // namespace

bool is_same_computation(const Program& before, const Program& after) {
  ValueNumbering numbering;
  const auto gave = numbering.results_of(before, true);
  return gave && gave == numbering.results_of(after, false);
}

}  // namespace fxsmith
