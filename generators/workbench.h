// A program under construction, with the value of every node on the example inputs. It admits
// only calls whose results are finite, defined and steady, and can take a step back.
#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "engine/ir/name_scope.h"
#include "engine/ir/program.h"
#include "engine/ops/operator.h"
#include "generators/policy.h"

namespace fxsmith {

using SlotId = size_t;

struct Slot {
  Node node;
  Value value;  // Now, so after any in-place call.
  // Of a placeholder: what it is, and its value before the program runs.
  std::optional<InputSpec> spec;
  Value initial;

  SlotId root = 0;  // The slot that owns its storage.
  size_t users = 0;
  double magnitude = 0;
  // Its value differs from call to call, so nothing may rely on it to be an index or a divisor.
  bool unstable = false;
  // Something relies on its value, so it must not become unstable.
  bool pinned = false;
  bool rounded = false;  // Another correct implementation may give slightly other values.
  bool offered = true;   // It may be an operand.
  bool mutated = false;

  bool is_tensor() const { return value.is<Tensor>(); }
  const Tensor& tensor() const { return value.as<Tensor>(); }
  const TensorType& type() const { return node.meta.val->type(); }
};

// Whether its one Scalar argument is a value that it writes into its result.
bool is_filling(const Operator& op);

class Workbench {
 public:
  // A subgraph's bench is closed: it takes no inputs but those that it starts with.
  Workbench(Choices& choices, const Policy& policy, Dialect dialect, bool closed = false)
      : element_limit(policy.max_elements),
        choices_(&choices),
        policy_(&policy),
        dialect_(dialect),
        closed_(closed) {}

  Choices& choices() const { return *choices_; }
  const Policy& policy() const { return *policy_; }
  // Whether to do what has these odds in the policy.
  bool roll(double Policy::* odds) const { return choices_->chance(policy_->*odds); }
  Dialect dialect() const { return dialect_; }
  bool closed() const { return closed_; }

  const std::vector<Slot>& slots() const { return slots_; }
  const Slot& operator[](SlotId id) const { return slots_.at(id); }
  Value ref(SlotId id) const { return slots_.at(id).node.ref(); }
  SlotId slot_of(const Value& ref) const { return ids_.at(*ref.node_name()); }
  size_t call_count() const { return calls_; }
  // The newest result of a call that may be an operand.
  std::optional<SlotId> latest() const;
  // The slots that hold the tensors of a call: itself, or its getitems.
  std::vector<SlotId> results_of(SlotId call) const;

  SlotId add_placeholder(InputSpec spec, Value val, Value value);
  SlotId add_subgraph(std::string_view name, GraphRef graph);
  // Adds a getitem for each of several results, the first of them last. Throws InvalidCall or
  // Unsupported if the call is not admitted.
  SlotId add_call(const Operator& op, std::vector<Value> args, NamedValues kwargs = {});
  SlotId add_call(std::string_view target, std::vector<Value> args, NamedValues kwargs = {});
  // Makes `value` the content of the placeholder `target` after the program has run.
  void add_write_back(SlotId target, SlotId value);

  // Throws Unsupported if the value is unstable.
  void rely_on(SlotId id);
  void mark_unstable(SlotId id);
  void withhold(SlotId id) { slots_.at(id).offered = false; }
  bool may_mutate(SlotId id) const;

  // Runs `step`. If that throws InvalidCall or Unsupported, as a call past the limit does,
  // takes back what it added. A step writes to a tensor only as the last thing that it does.
  bool attempt(const std::function<void()>& step);
  void limit_calls(size_t max_calls) { max_calls_ = max_calls; }
  size_t calls_left() const { return max_calls_ - calls_; }

  // The program with these user outputs, and a flat call spec.
  Program assemble(const std::vector<Value>& outputs) const;

  std::string module_path;  // Of the calls and the state that are added next.
  SymbolRanges symbols;     // Those that no placeholder uses are left out in the end.
  bool dynamic = false;     // Whether new user inputs may get symbolic sizes.
  int64_t element_limit;    // Of a tensor.
  size_t large_sizes_left = 0;

 private:
  SlotId push(Slot slot);
  std::vector<SlotId> operands_of(const Node& node) const;
  Value evaluate(const Operator& op, const Node& call, const std::vector<SlotId>& operands) const;
  void write_in_place(const Node& call, const std::vector<SlotId>& operands, const Value& result);
  SlotId push_result(Node node, Value value, const Slot& traits);

  Choices* choices_;
  const Policy* policy_;
  Dialect dialect_;
  bool closed_;
  std::vector<Slot> slots_;
  std::unordered_map<std::string, SlotId> ids_;
  NameScope names_;
  Graph subgraphs_;  // Only its attributes are used.
  std::vector<std::pair<SlotId, SlotId>> write_backs_;
  size_t calls_ = 0;
  size_t max_calls_ = SIZE_MAX;
};

}  // namespace fxsmith
