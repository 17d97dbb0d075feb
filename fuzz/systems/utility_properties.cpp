#include <fmt/core.h>

#include <cmath>

#include "engine/checks/check.h"
#include "engine/interpreter/interpreter.h"
#include "engine/passes/edits.h"
#include "engine/passes/graph_builder.h"
#include "fuzz/systems/properties.h"

namespace fxsmith {
namespace {

QuantParams any_quant_params(Choices& choices) {
  QuantParams params = choices.one_of<QuantParams>({{.quant_min = -128, .quant_max = 127},
                                                    {.quant_min = -8, .quant_max = 7},
                                                    {0, 0, 0, 255, DType::U8},
                                                    {0, 0, -32768, 32767, DType::I16}});
  params.scale = static_cast<double>(choices.between(1, 1000)) / 256;
  params.zero_point = choices.between(params.quant_min, params.quant_max);
  return params;
}

std::vector<double> any_values_in_range(Choices& choices, const QuantParams& params) {
  std::vector<double> values(choices.index(6) + 1);
  for (double& value : values) {
    const int64_t eighths = choices.between(8 * params.quant_min, 8 * params.quant_max);
    const double steps = static_cast<double>(eighths - (8 * params.zero_point)) / 8;
    value = round_to(DType::F32, steps * params.scale);
  }
  return values;
}

Violation a_pair_moves_no_value_far(Choices& choices, const Systems& systems) {
  const QuantParams params = any_quant_params(choices);
  const std::vector<double> values = any_values_in_range(choices, params);
  const Tensor given = Tensor::of(DType::F32, {static_cast<int64_t>(values.size())}, values);
  GraphBuilder builder;
  Value anchor = builder.input("x", given);
  builder.input("y", given);
  if (choices.chance(0.5)) anchor = builder.call("aten.clone.default", {anchor});
  builder.output(anchor);
  builder.output(builder.call("aten.alias.default", {anchor}));
  Program program = builder.finish();
  {
    GraphEditor editor(program);
    systems.insert_q_dq_pair(editor, editor.node(*anchor.node_name()), params);
  }
  const Diagnostics broken = check_program(program).diagnostics;
  if (!broken.empty()) return broken.front().str();
  if (count_uses(program).at(*anchor.node_name()) != 1) return "a user still reads the anchor";
  for (const Value& output : Instance(program).call({given, given})) {
    const std::vector<double> results = output.as<Tensor>().elements<double>();
    for (size_t i = 0; i < values.size(); ++i) {
      if (std::abs(results[i] - values[i]) <= params.scale) continue;
      return fmt::format("{} became {} at a scale of {}", values[i], results[i], params.scale);
    }
  }
  return {};
}

std::vector<Tensor> param_tensors_of(const Program& program) {
  std::vector<Tensor> tensors;
  for (const Node& node : program.graph.nodes) {
    if (is_param_node(program, node) && node.tensor_type() != nullptr) {
      tensors.push_back(*get_param_tensor(program, &node));
    }
  }
  return tensors;
}

Violation params_are_found_lifted_or_not(Choices& choices, const Systems& systems) {
  const Program lifted = any_program(choices, false);
  Program unlifted = lifted;
  systems.unlift(unlifted);
  if (param_tensors_of(lifted) == param_tensors_of(unlifted)) return {};
  return "get_param_tensor gives other tensors once the program is unlifted";
}

}  // namespace

std::vector<SystemProperty> utility_properties() {
  return {{"a q/dq pair moves no value in range by more than its scale", a_pair_moves_no_value_far},
          {"params are found whether lifted or not", params_are_found_lifted_or_not}};
}

}  // namespace fxsmith
