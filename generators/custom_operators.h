// Operators that the engine has no record of, such as those of `torch.library`. They are generated
// from their schemas, and the subject's own runtime says which calls are valid and what they give.
#pragma once

#include <deque>
#include <functional>

#include "engine/ir/graph.h"
#include "engine/ops/operator.h"

namespace fxsmith {

class CustomOperators {
 public:
  // As Subject::custom_schemas and Subject::call_custom. A call that throws Refusal has ended the
  // runtime, and its operator is not called again.
  using Schemas = std::function<NameMap<std::string>(const std::string&)>;
  using Caller = std::function<Value(const Node&)>;

  CustomOperators(Schemas schemas, Caller caller)
      : schemas_(std::move(schemas)), caller_(std::move(caller)) {}

  // The overloads that a name stands for, in full or as a packet, and that the engine lacks.
  const std::vector<const Operator*>& named(std::string_view name);

 private:
  const Operator& add(const std::string& name, const std::string& schema);

  Schemas schemas_;
  Caller caller_;
  std::deque<Operator> operators_;
  NameMap<std::vector<const Operator*>> by_name_;
  std::set<std::string> dangerous_;
};

}  // namespace fxsmith
