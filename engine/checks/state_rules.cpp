// The `state` family: lifted inputs against the tables that store them. It reads types only.
#include <fmt/core.h>

#include "engine/checks/graph_check.h"

namespace fxsmith {
namespace {

std::string_view table_name(bool state_dict) { return state_dict ? "state_dict" : "constants"; }

// A nested region's constants are listed as buffers of its subgraph, which stores them itself.
bool belongs_to_subgraph(const Graph& graph, std::string_view target) {
  const Attribute* owner = graph.attribute(target.substr(0, target.find('.')));
  return owner != nullptr && owner->value.is<GraphRef>();
}

void check_stored_value(GraphCheck& top, const InputSpec& spec, const Node& node,
                        const Value& stored) {
  if (stored.is<Opaque>()) return;  // Pickled, and never opened.
  const auto differs = [&](const std::string& expected) {
    top.report(
        "state/type", &node,
        fmt::format("expected {} stored as '{}', found {}", expected, spec.target, stored.str()));
  };
  const TensorType* recorded = node.tensor_type();
  if (spec.kind == InputKind::CustomObject) {
    const auto* object = stored.get_if<ObjectRef>();
    const bool both_named =
        object != nullptr && !spec.class_name.empty() && !(*object)->class_name.empty();
    if (object == nullptr || (both_named && (*object)->class_name != spec.class_name)) {
      differs("an object of class " + spec.class_name);
    }
  } else if (!stored.is_tensor()) {
    differs("a tensor");
  } else if (recorded != nullptr && !same_dtype_and_sizes(*recorded, stored.type())) {
    differs(recorded->str());
  } else if (!stored.is<Tensor>() ||
             (stored.as<Tensor>().is_fake() && stored.type().device != "meta")) {
    top.report("state/fake", &node,
               fmt::format("expected data in '{}', found a fake tensor", spec.target));
  }
}

void check_lifted_input(GraphCheck& top, const InputSpec& spec, const Node& node) {
  const Program& program = top.program;
  const bool in_state_dict = spec.in_state_dict();
  const NameMap<Value>& right = in_state_dict ? program.state_dict : program.constants;
  const NameMap<Value>& wrong = in_state_dict ? program.constants : program.state_dict;
  const auto stored = right.find(spec.target);
  const bool found = stored != right.end();
  const bool non_persistent = spec.kind == InputKind::Buffer && !spec.persistent;
  const std::string_view kind =
      non_persistent ? "non-persistent buffer" : input_kind_name(spec.kind);
  if (!found && belongs_to_subgraph(top.graph, spec.target)) return;
  if ((!found || non_persistent) && wrong.contains(spec.target)) {
    top.report("state/wrong-table", &node,
               fmt::format("expected the {} '{}' in {} only, found it in {}", kind, spec.target,
                           table_name(in_state_dict), table_name(!in_state_dict)));
  } else if (!found) {
    top.report("state/missing", &node,
               fmt::format("expected the {} '{}' in {}, found no such entry", kind, spec.target,
                           table_name(in_state_dict)));
  } else {
    check_stored_value(top, spec, node, stored->second);
  }
}

}  // namespace

void check_state(GraphCheck& top) {
  for (const InputSpec& spec : top.program.signature.inputs) {
    if (spec.is_state()) check_lifted_input(top, spec, *top.index.find(spec.name));
  }
}

}  // namespace fxsmith
