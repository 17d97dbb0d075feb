// Reads the values of graph text: literals, types, tensors, and `$name` for one that is shared.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "engine/formats/case/scanner.h"
#include "engine/ir/graph.h"

namespace fxsmith::cases {

// What the values of one case can refer to.
struct Scope {
  Budget& budget;
  SymbolRanges symbols;
  NameMap<Value> shared;
  // The tensor under a key of the weights file. Empty for text that is in no file.
  std::function<Tensor(const std::string&)> weight;

  // Reads a `shared` mapping. An entry may use those before it.
  void share(const Yaml& values);
  // Also holds the value to the limit on nesting.
  void pay_for_copy(const Value& value, int line, int depth = 0) const;
  Tensor seeded(const TensorType& type, const std::string& name, int line) const;
};

class ValueParser {
 public:
  // With a `seed`, a bare type stands for the tensor that this name seeds.
  ValueParser(Scanner& in, const Scope& scope, std::optional<std::string> seed = std::nullopt)
      : in_(in), scope_(scope), seed_(std::move(seed)) {}

  Value value();
  // Up to and with the closing bracket.
  void arguments(std::vector<Value>& args, NamedValues& kwargs);

  // Lets a node be called `1e3`.
  std::function<bool(const std::string&)> is_node;

 private:
  Value sequence(bool is_tuple);
  Value dict();
  Value shared();
  Value word();
  Value constructed(const std::string& constructor);
  Value tensor_or_type(DType dtype);
  TensorType type();
  Tensor elements(const TensorType& type);
  Tensor from_base64(const TensorType& type);
  Tensor from_weights(const TensorType& type);
  std::string next_seed();

  Scanner& in_;
  const Scope& scope_;
  std::optional<std::string> seed_;
  size_t seeded_ = 0;
};

// The one value that a scalar holds.
Value parse_value(const Yaml& scalar, const Scope& scope,
                  std::optional<std::string> seed = std::nullopt);
// The same where it cannot be a node's name, so that YAML's own `null`, `TRUE` and `0x10` count.
Value parse_data(const Yaml& scalar, const Scope& scope,
                 std::optional<std::string> seed = std::nullopt);

// The constructors of Opaque values, in the order of their kinds.
const Words& opaque_words();

}  // namespace fxsmith::cases
