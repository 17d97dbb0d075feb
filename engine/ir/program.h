// An ExportedProgram. It is a plain value: a copy is independent, and shares only the weights.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/ir/graph.h"
#include "engine/ir/tree_spec.h"

namespace fxsmith {

// The numbering of the enums here is part of the wire format.
enum class Dialect : uint8_t { Aten, Core, Edge };
enum class InputKind : uint8_t { User, Parameter, Buffer, Constant, CustomObject, Token };
// clang-format off
enum class OutputKind : uint8_t {
  User, BufferMutation, ParameterMutation, InputMutation, Token, Loss, ParameterGradient,
  InputGradient,
};
// clang-format on

std::string_view dialect_name(Dialect dialect);
std::optional<Dialect> parse_dialect(std::string_view name);
std::string_view input_kind_name(InputKind kind);    // user, parameter, buffer, constant, object
std::string_view output_kind_name(OutputKind kind);  // user, buffer_mutation, input_mutation

struct InputSpec {
  InputKind kind = InputKind::User;
  std::string name;        // Of the placeholder.
  std::string target;      // The fully qualified name under which it is stored.
  bool persistent = true;  // False only for a non-persistent buffer.
  std::string class_name;  // Of a custom object.
  // A user input that export has specialised: None, a number or a string.
  std::optional<Value> literal;

  bool is_state() const { return kind != InputKind::User && kind != InputKind::Token; }
  // Whether it belongs in `state_dict`; other state belongs in `constants`.
  bool in_state_dict() const {
    return kind == InputKind::Parameter || (kind == InputKind::Buffer && persistent);
  }
  bool operator==(const InputSpec&) const = default;
};

struct OutputSpec {
  OutputKind kind = OutputKind::User;
  Value value;  // A NodeRef, or the literal that is returned.
  // What is mutated: a buffer's or parameter's qualified name, or a user input's placeholder.
  std::string target;

  bool is_mutation() const {
    return kind == OutputKind::BufferMutation || kind == OutputKind::ParameterMutation ||
           kind == OutputKind::InputMutation;
  }
  bool operator==(const OutputSpec&) const = default;
};

struct Signature {
  std::vector<InputSpec> inputs;
  std::vector<OutputSpec> outputs;

  std::vector<const InputSpec*> user_inputs() const;
  std::vector<const OutputSpec*> user_outputs() const;
  // By placeholder name, or null. This searches.
  const InputSpec* input(std::string_view name) const;
  bool operator==(const Signature&) const = default;
};

// How a module is called from Python.
struct CallSpec {
  TreeSpec inputs = TreeSpec::positional_call(0);  // Of `(args, kwargs)`.
  TreeSpec outputs = TreeSpec::tuple_of_leaves(0);
  std::vector<std::string> argument_names;  // Those of `forward`, where known.

  // Positional inputs; one result bare, any other number in a tuple.
  static CallSpec flat(size_t inputs, size_t outputs);
  bool operator==(const CallSpec&) const = default;
};

// An entry of the module call graph, below the root.
struct ModuleCall {
  std::string path;
  // These three are there only where export was asked to preserve the module's signature.
  std::optional<CallSpec> spec;
  std::vector<Value> inputs;
  std::vector<Value> outputs;
  bool operator==(const ModuleCall&) const = default;
};

struct Program {
  Graph graph;
  Signature signature;
  NameMap<Value> state_dict;
  NameMap<Value> constants;
  CallSpec call_spec;
  std::vector<ModuleCall> module_calls;
  SymbolRanges symbols;
  Dialect dialect = Dialect::Core;
  // When false, the top-level graph may read tensors and objects with get_attr, and placeholders
  // need not come first. It may have lifted inputs all the same.
  bool lifted = true;
  // Values for user inputs, by placeholder name. Those left out are seeded from their names.
  NameMap<Value> example_inputs;
  // Text that only passes through, such as the release that wrote the file.
  NameMap<std::string> annotations;

  // The stored value of a lifted input, from whichever table has it, or null.
  const Value* stored(std::string_view target) const;
  // The table in which `spec` belongs.
  NameMap<Value>& table_for(const InputSpec& spec) {
    return spec.in_state_dict() ? state_dict : constants;
  }
};

// Replaces uses in the top-level graph, the output specs and the module call graph.
void replace_uses(Program& program, const Replacements& replacements);

// Copies tensors with their storage, and keeps among the copies the identity and the sharing that
// the originals had.
class TensorCopier {
 public:
  Tensor copy(const Tensor& tensor);
  // Replaces each tensor in `value`, those of subgraphs too.
  void copy_within(Value& value);

 private:
  std::unordered_map<const void*, Tensor> tensors_;
  std::unordered_map<const Storage*, std::shared_ptr<Storage>> storages_;
  std::vector<Tensor> originals_;  // Kept alive, so that their addresses are not reused.
};

// A copy that shares nothing that can be written.
Program with_own_weights(Program program);

}  // namespace fxsmith
