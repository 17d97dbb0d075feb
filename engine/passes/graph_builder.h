// Builds valid programs call by call, for tests and embedders. Metadata and the signature are
// derived, and lifted inputs land in signature order whenever they are added.
//
//   GraphBuilder builder;
//   const Value x = builder.input("x", TensorType::contiguous(DType::F32, {2, 3}));
//   const Value w = builder.parameter("fc.weight", weights);
//   builder.output(builder.call("aten.mul.Tensor", {x, w}, {}, "fc"));
//   const Program program = builder.finish();
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

#include "engine/ir/name_scope.h"
#include "engine/ir/program.h"

namespace fxsmith {

class GraphBuilder {
 public:
  explicit GraphBuilder(Dialect dialect = Dialect::Core);
  // Carries on from a valid program: new calls come after its last, new outputs after its own.
  explicit GraphBuilder(Program program);

  // Each of these gives a NodeRef to what it added. Names are made unique where they are not.
  // `val` is a TensorType, or a Tensor that is also kept as the example input.
  Value input(std::string_view name, const Value& val);
  // A user input that export has specialised to None, a number or a string.
  Value literal_input(std::string_view name, const Value& literal);
  Value parameter(const std::string& target, const Tensor& value);
  Value buffer(const std::string& target, const Tensor& value, bool persistent = true);
  // A tensor or a custom object, as a lifted input.
  Value lifted_constant(const std::string& target, const Value& value);
  // A tensor, a custom object or a subgraph, as an attribute read by get_attr. The first two
  // make the program unlifted.
  Value constant(const std::string& path, const Value& value, std::string_view module_path = "");
  // Throws InvalidCall if the arguments do not fit, and then adds nothing.
  Value call(std::string_view target, std::vector<Value> args, NamedValues kwargs = {},
             std::string_view module_path = "");
  // Adds a node as it is, but for a name in use. Its `val` is inferred unless it has one.
  Value add(Node node);

  SymInt symbol(const std::string& name, const SymbolRange& range);
  void output(const Value& value);
  // Makes `value` the new content of the buffer, parameter or user input that `input` refers to.
  void mutation(const Value& input, const Value& value);

  const Node& node(const Value& ref) const;
  // The program so far, without an output node, and with its nodes in the order of adding.
  const Program& draft() const { return program_; }
  Program finish() const;

 private:
  Value lifted_input(InputSpec spec, std::string_view prefix, const Value& value);
  Value placeholder(InputSpec spec, Value val);

  Program program_;
  NameScope names_;
  std::unordered_map<std::string, size_t> positions_;
};

// Puts placeholders first and both lists of specs in the order that export gives, and rewrites
// the output node from the output specs.
void settle_signature(Program& program);

}  // namespace fxsmith
