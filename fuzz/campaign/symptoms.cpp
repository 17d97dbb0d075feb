#include "fuzz/campaign/symptoms.h"

#include <algorithm>

#include "engine/ops/registry.h"
#include "generators/features.h"

namespace fxsmith {
namespace {

template <class Sorted>
size_t common_count(const Sorted& left, const Sorted& right) {
  std::vector<typename Sorted::value_type> common;
  std::ranges::set_intersection(left, right, std::back_inserter(common));
  return common.size();
}

template <class Sorted>
bool one_holds_the_other(const Sorted& left, const Sorted& right) {
  return common_count(left, right) == std::min(left.size(), right.size());
}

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

// Under other rules any tensor will do, so what the reducer leaves is chance.
bool depends_on_data(const std::string& rule) {
  const std::string family = family_of(rule);
  return family == "result" || family == "layout" || family == "meta";
}

std::string aspect_of(const std::string& rule) { return rule.substr(rule.find('/')); }

// The reducer cannot always be rid of a dtype or a shape, but it can of all else that is needless.
std::set<std::string> firm_needs(std::set<std::string> needs) {
  for (const char* of_type : {"0-d", "empty", "integers", "precision"}) needs.erase(of_type);
  return needs;
}

bool needs_set_apart(const Symptoms& left, const Symptoms& right) {
  if (!depends_on_data(left.rule) && !depends_on_data(right.rule)) return false;
  if (!one_holds_the_other(left.needs, right.needs)) return true;
  const std::set families{family_of(left.rule), family_of(right.rule)};
  // Stale metadata in any program says nothing of a result that fails only with a dynamic size.
  if (families == std::set<std::string>{"meta", "result"}) {
    return aspect_of(left.rule) != aspect_of(right.rule) &&
           firm_needs(left.needs) != firm_needs(right.needs);
  }
  if (families != std::set<std::string>{"result"}) return false;
  // Under two rules even a dtype counts: a wrong promotion says nothing of wrong float values. Nor
  // does one operator's wrong shape of another's values.
  if (left.rule != right.rule)
    return left.needs != right.needs || common_count(left.operators, right.operators) == 0;
  return firm_needs(left.needs) != firm_needs(right.needs);
}

bool same_rewrite(const Symptoms& left, const Symptoms& right) {
  const std::string left_family = family_of(left.rule);
  const std::string right_family = family_of(right.rule);
  const size_t fewer = std::min(left.rewrite_lines.size(), right.rewrite_lines.size());
  if (fewer == 0) {
    return left_family == right_family || common_count(left.rules, right.rules) > 0 ||
           left.operators == right.operators;
  }
  // A broken promise says nothing of how the rewrite went.
  if ((left_family == "contract") != (right_family == "contract")) return false;
  return 4 * common_count(left.rewrite_lines, right.rewrite_lines) >= 3 * fewer;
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

bool same_cause(const Symptoms& left, const Symptoms& right) {
  if (left.stage != right.stage || left.site != right.site) return false;
  // One misplaced tensor shows as an overlap or as an overwrite, by who reads it next.
  if (!left.site.empty()) return left.rule == right.rule || family_of(left.rule) == "memory";
  if (left.told_by_operators) {
    return one_holds_the_other(left.operators, right.operators) &&
           (left.rule == right.rule || left.operators == right.operators);
  }
  // A wrong dtype or shape in the metadata and in the results is one mistake.
  if ((left.was_hidden || right.was_hidden) && family_of(left.rule) != family_of(right.rule) &&
      aspect_of(left.rule) != aspect_of(right.rule))
    return false;
  return !needs_set_apart(left, right) && same_rewrite(left, right);
}

bool explains(const Symptoms& reduced, const Symptoms& hit) {
  if (reduced.stage != hit.stage || reduced.rule != hit.rule || reduced.site != hit.site)
    return false;
  return !hit.site.empty() || (std::ranges::includes(hit.operators, reduced.operators) &&
                               std::ranges::includes(hit.needs, reduced.needs));
}

}  // namespace fxsmith
