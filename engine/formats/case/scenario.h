// What a conformance case does besides running passes, and what it expects.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/checks/contract.h"
#include "engine/ir/program.h"

namespace fxsmith {

// Something that a case says, with the line on which it says so.
template <class T>
struct Stated {
  T value;
  int line = 0;
};
template <class T>
using MaybeStated = std::optional<Stated<T>>;

// A Value has no named tuples, so a case holds one as a dict with its type's name under this key.
inline constexpr std::string_view kNamedTupleKey = "__namedtuple__";

// One line of `calls`: `function(arguments) -> result`, or `... raises KIND "words"`.
struct UtilityCall {
  struct Error {
    std::string kind;
    std::vector<std::string> words;  // Each occurs in the message.
  };
  std::string function;
  std::vector<Value> args;
  NamedValues kwargs;
  std::string result_name;  // Later calls may use it for the node that this one returns.
  std::optional<Value> result;
  std::optional<Error> error;
  int line = 0;
};

// A pass that does what the case tells it to, for showing the rules on before against after.
struct ScriptedPass {
  enum class Fault : uint8_t { None, Throws, Aborts, Hangs, Swells, Varies, KeepsState };
  // What it gives for the case's program, then for that, and so on. It leaves the last alone.
  std::vector<Program> results;
  bool says_modified = true;
  Fault fault = Fault::None;
  Promises promises;
};

// An input spec in which what is left out is not compared.
struct InputPattern {
  InputKind kind = InputKind::User;
  std::string name;
  std::optional<std::string> target;
  std::optional<bool> persistent;
  std::optional<std::string> class_name;
  std::optional<Value> literal;
};

struct ExpectedDiagnostic {
  std::string rule;
  std::string node;
  std::string message;  // A part of it.
};

struct Expectations {
  MaybeStated<std::vector<ExpectedDiagnostic>> diagnostics;
  MaybeStated<std::vector<std::string>> error;  // Words of the refusal.
  MaybeStated<bool> changed;
  MaybeStated<std::vector<InputPattern>> inputs;
  MaybeStated<std::vector<OutputSpec>> outputs;
  // With only the types that are written. The top-level graph has the empty path.
  NameMap<Stated<std::vector<Node>>> graphs;
  // By kind of node, operator or packet. `no_nodes` gives zeros.
  NameMap<Stated<size_t>> node_counts;
  // Whole tables. A TensorType stands for any tensor of that type.
  MaybeStated<NameMap<Value>> state_dict;
  MaybeStated<NameMap<Value>> constants;
  MaybeStated<NameMap<Attribute>> attributes;            // Subgraphs aside.
  MaybeStated<std::vector<std::vector<Value>>> results;  // The user outputs of successive calls.
};

struct Scenario {
  // Tensors and objects that the case names. In what it expects, they compare by identity.
  NameMap<Value> shared;
  std::vector<UtilityCall> calls;
  std::optional<ScriptedPass> scripted_pass;
  Expectations expect;
};

}  // namespace fxsmith
