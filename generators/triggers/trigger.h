// A few calls that a pass looks for, and the conditions that it tests on them. Unlike a program, a
// trigger may have gaps and need not be valid: the solver makes it so.
#pragma once

#include <deque>
#include <optional>
#include <set>

#include "engine/ops/operator.h"
#include "engine/trial/pass_trace.h"
#include "generators/repertoire.h"

namespace fxsmith {

// A call, or a source: an input or a stored tensor.
struct Part {
  std::string name;
  const Operator* op = nullptr;
  std::vector<std::optional<Value>> arguments;  // By parameter. One that is absent is to be picked.
  InputKind kind = InputKind::User;
  std::optional<Tensor> tensor;  // Of a source. If it is absent, its first user picks it.
  Value val;                     // Its metadata when it was last built.
  bool is_returned = false;      // Although another part reads it.

  bool is_source() const { return op == nullptr; }
  bool is_item() const { return op != nullptr && op->name == kGetItem; }
  const TensorType* type() const { return val.is_tensor() ? &val.type() : nullptr; }
  std::vector<std::string> operands() const;  // With repeats.
  std::vector<Value*> uses();                 // The arguments, and items of those, that name them.
  Schema::Call call() const;                  // As export lays it out, without the gaps.
};

// Of the metadata of a call: itself, unless there are several.
Value first_result(const Value& results);

struct Trigger {
  std::deque<Part> parts;  // In order, once it has been tidied. Adding one moves no other.
  std::vector<Condition> conditions;

  Part* find(std::string_view name);
  const Part* find(std::string_view name) const;
  Part& at(std::string_view name);  // Throws Unsupported if there is none.
  std::vector<std::string> users_of(std::string_view name) const;
  bool depends_on(std::string_view user, std::string_view operand) const;

  // Each gives the part's name.
  std::string add(Part part);
  std::string add_call(const Operator& op);
  std::string add_source_like(std::string_view name);

  void replace_uses(std::string_view name, const std::string& replacement);
  // Puts operands before their users, and drops the sources that nothing reads.
  void tidy();
  // Takes away a part that nothing reads any more, with what only it read.
  void drop_if_unread(const std::string& name);
};

// What making and changing triggers draws on.
struct Workshop {
  const Repertoire& repertoire;
  const Policy& policy;
  Dialect dialect;  // Aten or Core.
  Choices& choices;
};

// Of a program with static sizes, in any dialect. What is not among `calls`, where those are given,
// or cannot be generated, becomes a source.
Trigger trigger_of(const Program& program, const Workshop& shop,
                   const std::optional<std::set<std::string>>& calls = std::nullopt);
// Throws Unsupported if the dialect lacks one of its operators.
Trigger trigger_of_pattern(const Graph& pattern, const Workshop& shop);

}  // namespace fxsmith
