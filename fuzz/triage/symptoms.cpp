#include "fuzz/triage/symptoms.h"

#include <algorithm>

#include "engine/ops/registry.h"
#include "generators/features.h"

namespace fxsmith {
namespace {

// Left out are the traits that shrinking brings about, or that follow from the operators.
std::string need_of_trait(const std::string& trait) {
  static const NameMap<std::string> needs{{"0-d tensor", "0-d"},
                                          {"channels-last", "layout"},
                                          {"zero stride", "layout"},
                                          {"sliced weight", "layout"},
                                          {"control flow", "control flow"},
                                          {"data-dependent size", "dynamic size"},
                                          {"dynamic size", "dynamic size"},
                                          {"empty tensor", "empty"},
                                          {"in-place call", "mutation"},
                                          {"mutated buffer", "mutation"},
                                          {"mutated input", "mutation"},
                                          {"random", "random"},
                                          {"second user", "sharing"},
                                          {"tied weights", "sharing"}};
  const auto found = needs.find(trait);
  return found == needs.end() ? "" : found->second;
}

bool is_unusual(const Parameter& parameter, const Value& given) {
  if (parameter.type == Parameter::Type::Tensor || given.is_none()) return false;
  if (parameter.default_value) return !given.is_sequence() && given != *parameter.default_value;
  return parameter.type == Parameter::Type::Bool && given == true;
}

std::set<std::string> needs_of(const Program& program, const Features& features) {
  std::set<std::string> needs;
  for (const std::string& trait : features.traits) needs.insert(need_of_trait(trait));
  needs.erase("");
  for (const Node& node : program.graph.nodes) {
    if (const TensorType* type = node.tensor_type(); type != nullptr && !node.is_call()) {
      if (is_discrete(type->dtype)) needs.insert("integers");
      if (!is_discrete(type->dtype) && type->dtype != DType::F32) needs.insert("precision");
    }
    const Operator* op = node.is_call() ? find_operator(node.target) : nullptr;
    if (op == nullptr || op->has(Trait::HigherOrder)) continue;
    const std::vector<Value> bound = op->schema.bind(node.args, node.kwargs);
    for (size_t i = 0; i < op->schema.parameters.size(); ++i) {
      const Parameter& parameter = op->schema.parameters[i];
      if (is_unusual(parameter, bound[i])) needs.insert(parameter.name + "=");
    }
  }
  return needs;
}

// `aten.view`, for each overload and for the copy that the edge dialect has in its place.
std::string packet_of(const std::string& name) {
  std::string packet = name.substr(0, name.find('.', name.find('.') + 1));
  const Operator* op = find_operator(name);
  const bool is_copy = op != nullptr ? op->form == Operator::Form::Copy : packet.ends_with("_copy");
  return is_copy ? packet.substr(0, packet.rfind("_copy")) : packet;
}

}  // namespace

Symptoms symptoms_of(const Program& program, const Verdict& verdict) {
  Features features = features_of(program);
  Symptoms symptoms{.stage = verdict.stage,
                    .rule = verdict.rule(),
                    .site = verdict.site,
                    .needs = needs_of(program, features),
                    .was_hidden = verdict.scope == Scope::Results};
  symptoms.operators = std::move(features.operators);
  for (const Diagnostic& diagnostic : verdict.diagnostics) symptoms.rules.insert(diagnostic.rule);
  return symptoms;
}

Symptoms symptoms_of(const Reduction& reduction, const SubjectFacts& facts) {
  Symptoms symptoms = symptoms_of(reduction.program, reduction.verdict);
  symptoms.told_by_operators = facts.emits || (facts.lines.empty() && !facts.takes_unlifted);
  std::set<std::string> named;
  for (const std::string& name : facts.named_operators) named.insert(packet_of(name));
  for (const std::string& name : symptoms.operators) {
    if (named.contains(packet_of(name))) symptoms.named_operators.insert(packet_of(name));
  }
  return symptoms;
}

bool explains(const Symptoms& reduced, const Symptoms& hit) {
  if (reduced.stage != hit.stage || reduced.rule != hit.rule || reduced.site != hit.site)
    return false;
  return !hit.site.empty() || (std::ranges::includes(hit.operators, reduced.operators) &&
                               std::ranges::includes(hit.needs, reduced.needs));
}

}  // namespace fxsmith
