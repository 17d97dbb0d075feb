// What the families of rules share while they look at one graph.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/ir/diagnostic.h"
#include "engine/ir/program.h"
#include "engine/ops/operator.h"

namespace fxsmith {

// How far a node's metadata can be relied on.
enum class Standing : uint8_t {
  Sound,
  DataDependent,  // Sound, and the node may bring a new symbol.
  Unchecked,
  Faulty,  // Reported already. No later rule looks at it, so that one cause is reported once.
};

class GraphCheck {
 public:
  GraphCheck(const Program& whole, const Graph& part, std::string prefix, Diagnostics& found);

  const Program& program;
  const Graph& graph;
  const NodeIndex index;

  bool is_top_level() const { return prefix_.empty(); }
  const std::string& prefix() const { return prefix_; }
  // The operator that a node of this graph calls, or null.
  const Operator* op(const Node& node) const { return operators_[position(node)]; }
  Standing standing(const Node& node) const { return standings_[position(node)]; }
  void set_standing(const Node& node, Standing standing) { standings_[position(node)] = standing; }
  bool is_faulty(const Node& node) const { return standing(node) == Standing::Faulty; }
  // The first operand of that standing, or null.
  const Node* operand_that_is(const Node& node, Standing wanted) const;

  // `node` may be null. Otherwise it becomes faulty.
  void report(std::string_view rule, const Node* node, std::string message, std::string note = "");
  size_t report_count() const { return found_->size(); }

 private:
  size_t position(const Node& node) const {
    return static_cast<size_t>(&node - graph.nodes.data());
  }

  std::string prefix_;
  Diagnostics* found_;
  std::vector<const Operator*> operators_;
  std::vector<Standing> standings_;
};

// The families, in the order in which they run. All but the first rely on a sound `graph` family.
void check_graph_form(GraphCheck& check);
void check_attributes(GraphCheck& check);
void check_signature(GraphCheck& top);
void check_state(GraphCheck& top);  // Relies on a sound signature, as do mutations and pytrees.
void check_quantisation(GraphCheck& check);
// The `op` family: what the node's `val` should be, or nothing if that cannot be told.
std::optional<Value> check_arguments(GraphCheck& check, const Node& node);
// Runs check_arguments too. `infer` is false where operators do not give their usual types.
void check_metadata(GraphCheck& check, bool infer);
void check_allocations(GraphCheck& check);
void check_mutations(GraphCheck& top);
void check_pytrees(GraphCheck& top);
void check_symbols(std::span<GraphCheck> graphs);
void check_dialect(GraphCheck& check);

// The node's `val`, else its `tensor_meta`, else null.
const Value* recorded_metadata(const Node& node);
// Whether the dtypes are equal, and the sizes are so in the example.
bool same_dtype_and_sizes(const TensorType& left, const TensorType& right);
std::string_view without_edge_prefix(std::string_view target);

}  // namespace fxsmith
