// Other names for the same operators, which export keeps as the model wrote them.
#include "engine/ops/math/families.h"

namespace fxsmith::math {
namespace {

void add_synonym(OperatorRegistry& registry, const std::string& name, const std::string& meant) {
  const Operator* op = registry.find("aten." + meant);
  if (op == nullptr) throw InternalError("there is no operator aten." + meant);
  registry.add({.name = "aten." + name,
                .schema = op->schema.str(),
                .traits = without_core(op->traits),
                .infer = op->infer,
                .evaluate = op->evaluate});
}

}  // namespace

void add_synonyms(OperatorRegistry& registry) {
  using Names = std::initializer_list<std::pair<std::string, std::string>>;
  for (const auto& [name, meant] : Names{{"absolute", "abs"},
                                         {"negative", "neg"},
                                         {"fix", "trunc"},
                                         {"arcsin", "asin"},
                                         {"arccos", "acos"},
                                         {"arctan", "atan"},
                                         {"arctan2", "atan2"},
                                         {"special_erf", "erf"},
                                         {"special_expit", "sigmoid"},
                                         {"linalg_matmul", "matmul"}}) {
    add_synonym(registry, name + ".default", meant + ".default");
  }
  for (const auto& [name, meant] : Names{{"subtract", "sub"},
                                         {"multiply", "mul"},
                                         {"divide", "div"},
                                         {"true_divide", "div"},
                                         {"greater", "gt"},
                                         {"greater_equal", "ge"},
                                         {"less", "lt"},
                                         {"less_equal", "le"},
                                         {"not_equal", "ne"}}) {
    for (const char* overload : {".Tensor", ".Scalar"})
      add_synonym(registry, name + overload, meant + overload);
  }
}

}  // namespace fxsmith::math
