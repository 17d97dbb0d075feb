// compare_behaviour on generated programs: it must let another rounding pass, and no more.
#include <gtest/gtest.h>

#include "engine/checks/aliasing.h"
#include "engine/checks/check.h"
#include "engine/formats/case.h"
#include "engine/ops/registry.h"
#include "fuzz/systems/properties.h"
#include "generators/choice_sources.h"

namespace fxsmith {
namespace {

// Scales each rounded result by so many epsilons of its dtype.
bool scale_rounded_results(Program& program, double epsilons) {
  std::vector<std::string> rounded;
  const Aliasing aliasing(program.graph, &program);
  for (size_t i = 0; i < program.graph.nodes.size(); ++i) {
    const Node& node = program.graph.nodes[i];
    const Operator* op = node.is_call() ? find_operator(node.target) : nullptr;
    const TensorType* type = node.tensor_type();
    if (op == nullptr || type == nullptr || !is_floating(type->dtype) || aliasing.is_written(i) ||
        op->has(Trait::Exact | Trait::View | Trait::MayAlias | Trait::HigherOrder) ||
        op->name.find("copy") != std::string::npos) {
      continue;
    }
    rounded.push_back(node.name);
  }
  GraphEditor editor(program);
  for (const std::string& name : rounded) {
    const Node& node = editor.node(name);
    const double factor = 1 + (epsilons * epsilon(node.tensor_type()->dtype));
    editor.insert_after(node);
    const Node& scaled = create_node(editor, {"aten.mul.Tensor", {node.ref(), factor}});
    editor.replace_uses(node, scaled, &scaled);
  }
  return !rounded.empty();
}

TEST(Tolerance, LetsOneEpsilonPassAndReportsThousands) {
  SeededChoices choices(1);
  const Changes any_order{.dim_order = Changes::DimOrder::Free};
  int scaled = 0;
  int reported = 0;
  while (scaled < 15) {
    const Program before = any_program(choices, false);
    Program close = before;
    Program far = before;
    if (!scale_rounded_results(close, 1)) continue;
    scale_rounded_results(far, 2000);
    ++scaled;
    for (const Diagnostic& alarm : compare_behaviour(before, close, any_order)) {
      ADD_FAILURE() << alarm.str() << "\n" << graph_text(before);
    }
    reported += compare_behaviour(before, far, any_order).empty() ? 0 : 1;
  }
  // The rest end in a comparison, a zero or a dead node.
  EXPECT_GT(reported, scaled / 2);
}

}  // namespace
}  // namespace fxsmith
