#include "engine/ops/operator.h"

#include <algorithm>

namespace fxsmith {

bool Operator::writes_argument() const {
  return std::ranges::any_of(schema.parameters, &Parameter::written);
}

std::vector<const Parameter*> Operator::out_parameters() const {
  std::vector<const Parameter*> outs;
  for (const Parameter& parameter : schema.parameters) {
    if (parameter.written && parameter.keyword_only) outs.push_back(&parameter);
  }
  return outs;
}

Value invoke(const Operator& op, std::vector<Value> args, NamedValues kwargs, Runtime* runtime) {
  std::vector<Value> bound = op.schema.bind(std::move(args), std::move(kwargs));
  op.schema.check_types(bound);
  const Arguments arguments(op.schema, std::move(bound), runtime);
  return runtime != nullptr ? op.evaluate(arguments) : op.infer(arguments);
}

}  // namespace fxsmith
