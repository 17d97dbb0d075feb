// The arguments of one call, bound to the operator's schema and read by parameter name.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/ops/schema.h"

namespace fxsmith {

// What a kernel may ask of whoever runs it.
class Runtime {
 public:
  virtual ~Runtime() = default;
  // The subgraph's results as a tuple, or its one bare result.
  virtual Value call_graph(const Graph& graph, std::vector<Value> inputs) = 0;
  // The next number in [0, 1) of the run's seeded stream.
  virtual double uniform() = 0;
};

class Arguments {
 public:
  // Without a runtime the call is being inferred, and its tensors are only types.
  Arguments(const Schema& schema, std::vector<Value> bound, Runtime* runtime)
      : schema_(&schema), values_(std::move(bound)), runtime_(runtime) {}

  const Value& operator[](std::string_view name) const;
  const Value& at(size_t position) const { return values_.at(position); }
  const std::vector<Value>& values() const { return values_; }
  const Schema& schema() const { return *schema_; }
  // Whether there is such a parameter, and it is not None.
  bool has(std::string_view name) const;

  const TensorType& type(std::string_view name) const { return (*this)[name].type(); }
  const Tensor& tensor(std::string_view name) const { return (*this)[name].as<Tensor>(); }
  // For what may be symbolic or huge. `int[2]` given one int, bare or in a list, repeats it.
  SymInt size(std::string_view name) const;
  Sizes sizes(std::string_view name) const;
  // For dims, strides and the like. Past 31 bits they throw Unsupported, so that plain arithmetic
  // on two of them cannot overflow.
  int64_t integer(std::string_view name) const;
  Shape integers(std::string_view name) const;
  double real(std::string_view name) const;
  bool flag(std::string_view name) const { return real(name) != 0; }
  const std::string& text(std::string_view name) const { return (*this)[name].as<std::string>(); }
  // Nothing where `has` is false.
  template <class T>
  std::optional<T> optional(std::string_view name) const {
    return has(name) ? std::optional<T>((*this)[name].as<T>()) : std::nullopt;
  }

  bool is_running() const { return runtime_ != nullptr; }
  Runtime& runtime() const;
  // Infers another operator while this one is inferred, and runs it while this one runs. So one
  // function can be both the inference and the kernel of a composite operator.
  Value call(std::string_view target, std::vector<Value> args, NamedValues kwargs = {}) const;

 private:
  const Schema* schema_;
  std::vector<Value> values_;
  Runtime* runtime_;
};

// Throws InvalidCall with `message` unless the condition holds.
void require(bool condition, std::string_view message);

}  // namespace fxsmith
