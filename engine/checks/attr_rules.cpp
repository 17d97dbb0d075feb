// The `attr` family: what get_attr may read.
#include <fmt/core.h>

#include "engine/checks/graph_check.h"

namespace fxsmith {

void check_attributes(GraphCheck& check) {
  const bool lifted = check.program.lifted && check.is_top_level();
  for (const Node& node : check.graph.nodes) {
    if (node.kind != NodeKind::GetAttr) continue;
    const Attribute* attribute = check.graph.attribute(node.target);
    if (attribute == nullptr) {
      check.report("attr/dangling", &node,
                   fmt::format("reads '{}', and the module has no such attribute", node.target));
      continue;
    }
    const Value& value = attribute->value;
    if (lifted && !value.is<GraphRef>() && !value.is<Opaque>()) {
      check.report("attr/not-lifted", &node,
                   fmt::format("expected a subgraph or a lowered module in a lifted program, "
                               "found '{}', which is {}",
                               node.target, value.str()));
    } else if (value.is<Tensor>() && value.as<Tensor>().is_fake()) {
      check.report("state/fake", &node,
                   fmt::format("expected data in '{}', found a fake tensor", node.target));
    }
  }
}

}  // namespace fxsmith
