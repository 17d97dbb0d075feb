// The `meta` family: each node's recorded metadata against what its operands' metadata gives.
#include <fmt/core.h>

#include <algorithm>

#include "engine/checks/graph_check.h"

namespace fxsmith {
namespace {

bool holds_a_tensor(const Value& value) {
  bool found = false;
  for_each_leaf(value, [&](const Value& leaf) { found = found || leaf.is_tensor(); });
  return found;
}

bool has_size_without_hint(const Value& value) {
  bool found = false;
  for_each_leaf(value, [&](const Value& leaf) {
    const auto unknown = [](const SymInt& size) { return !size.hint(); };
    found = found || leaf.is<SymExpr>() || (leaf.is<SymInt>() && unknown(leaf.size())) ||
            (leaf.is_tensor() && std::ranges::any_of(leaf.type().sizes, unknown));
  });
  return found;
}

class MetadataComparison {
 public:
  MetadataComparison(GraphCheck& check, const Node& node)
      : check_(check), node_(node), op_(check.op(node)) {}

  // Reports the first difference, and says whether there was none.
  bool agrees(const Value& inferred, const Value& recorded) {
    const std::string_view rule = broken_rule(inferred, recorded);
    if (!rule.empty()) {
      check_.report(rule, &node_,
                    fmt::format("expected {}, found {}", inferred.str(), recorded.str()));
    }
    return rule.empty();
  }

 private:
  std::string_view broken_rule(const Value& inferred, const Value& recorded) const {
    if (inferred.is_sequence() && recorded.is_sequence()) {
      if (inferred.items().size() != recorded.items().size()) return "meta/kind";
      for (size_t i = 0; i < inferred.items().size(); ++i) {
        // Writers may drop the metadata of a result that nothing reads.
        if (recorded.items()[i].is_none() || inferred.items()[i].is_none()) continue;
        const std::string_view rule = broken_rule(inferred.items()[i], recorded.items()[i]);
        if (!rule.empty()) return rule;
      }
      return "";
    }
    if (inferred.is_tensor() && recorded.is_tensor()) {
      return broken_tensor_rule(inferred.type(), recorded.type());
    }
    if (recorded.is<Opaque>() || inferred.is<Opaque>() || inferred.is_none()) return "";
    if (holds_a_tensor(inferred) || holds_a_tensor(recorded)) return "meta/kind";
    const auto is_size = [](const Value& value) {
      return value.is<int64_t>() || value.is<SymInt>();
    };
    const bool sizes = is_size(inferred) && is_size(recorded) && !has(Trait::ReadsLayout);
    return sizes && !may_equal(inferred.size(), recorded.size()) ? "meta/shape" : "";
  }

  std::string_view broken_tensor_rule(const TensorType& inferred,
                                      const TensorType& recorded) const {
    if (inferred.dtype != recorded.dtype) return "meta/dtype";
    if (inferred.rank() != recorded.rank()) return "meta/shape";
    for (size_t dim = 0; dim < inferred.rank(); ++dim) {
      const SymInt& size = inferred.sizes[dim];
      if (!may_equal(size, recorded.sizes[dim]) || is_frozen(size, recorded.sizes[dim])) {
        return "meta/shape";
      }
    }
    // Other devices have strides of their own, and an attribute's are whatever is stored.
    const bool fixed_order = op_ != nullptr && !has(Trait::LooseLayout) &&
                             recorded.device == "cpu" && recorded.layout == Layout::Strided;
    return fixed_order && !same_dim_order(inferred, recorded) ? "meta/dim-order" : "";
  }

  // Whether a size that varies is recorded as its value in the example. That is sound where
  // PyTorch may have proved the two equal: against an operand's size, or when it clamps a slice.
  bool is_frozen(const SymInt& inferred, const SymInt& recorded) const {
    if (!recorded.is_static() || inferred.is_static() || op_ == nullptr) return false;
    if (!inferred.is_polynomial() || !inferred.hint() || has(Trait::HigherOrder)) return false;
    const SymbolRange range = inferred.bounds(check_.program.symbols);
    bool provable = has(Trait::View) || op_->base != nullptr || range.min == range.max;
    for_each_use(node_, [&](const Value& use) {
      const TensorType* operand = check_.index.resolve(use)->tensor_type();
      provable =
          provable || (operand != nullptr && std::ranges::count(operand->sizes, recorded) > 0);
    });
    return !provable;
  }

  bool has(Trait trait) const { return op_ != nullptr && op_->has(trait); }

  GraphCheck& check_;
  const Node& node_;
  const Operator* op_;
};

void check_placeholders_recorded(GraphCheck& top) {
  for (const InputSpec& spec : top.program.signature.inputs) {
    const bool is_tensor = spec.kind != InputKind::CustomObject && spec.kind != InputKind::Token;
    const Node* node = is_tensor && !spec.literal ? top.index.find(spec.name) : nullptr;
    if (node != nullptr && recorded_metadata(*node) == nullptr && !top.is_faulty(*node)) {
      top.report("meta/missing", node, "expected the input's type as its `val`, found none");
    }
  }
}

void check_node_metadata(GraphCheck& check, const Node& node, const Value& inferred) {
  const Value* recorded = recorded_metadata(node);
  if (recorded != nullptr) {
    if (!MetadataComparison(check, node).agrees(inferred, *recorded)) return;
  } else if (node.is_call() && holds_a_tensor(inferred)) {
    // Quantisation adds calls without metadata to an unlifted module, and nothing objects.
    if (check.program.lifted) {
      check.report("meta/missing", &node,
                   fmt::format("expected {} as its `val`, found none", inferred.str()));
    }
    return;
  }
  if (node.calls(kGetItem) && check.operand_that_is(node, Standing::Unchecked) != nullptr) return;
  const bool runs_subgraph = node.is_call() && check.op(node)->has(Trait::HigherOrder);
  check.set_standing(node, runs_subgraph || has_size_without_hint(inferred)
                               ? Standing::DataDependent
                               : Standing::Sound);
}

}  // namespace

void check_metadata(GraphCheck& check, bool infer) {
  if (check.is_top_level() && check.program.lifted) check_placeholders_recorded(check);
  if (!infer) return;
  for (const Node& node : check.graph.nodes) {
    const bool inferable = node.kind == NodeKind::GetAttr || node.kind == NodeKind::CallFunction;
    if (!inferable || node.calls(kAlloc) || check.is_faulty(node)) continue;
    const std::optional<Value> inferred = check_arguments(check, node);
    try {
      if (inferred) check_node_metadata(check, node, *inferred);
    } catch (const std::exception&) {
      check.set_standing(node, Standing::Unchecked);  // Its sizes overflow.
    }
  }
}

}  // namespace fxsmith
