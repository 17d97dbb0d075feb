// The `quant` family. Parameters that are tensors are weights, and are not read.
#include <fmt/core.h>

#include <cmath>

#include "engine/checks/graph_check.h"

namespace fxsmith {
namespace {

// The arguments that all overloads share, by position or by keyword.
class QuantCall {
 public:
  // Nothing unless it is a quantise or dequantise call, per tensor or per channel.
  static std::optional<QuantCall> of(const Node* node) {
    constexpr std::string_view kNamespace = "quantized_decomposed.";
    if (node == nullptr || node->kind != NodeKind::CallFunction) return std::nullopt;
    std::string_view name = without_edge_prefix(node->target);
    if (!name.starts_with(kNamespace)) return std::nullopt;
    name.remove_prefix(kNamespace.size());
    const bool dequantises = name.starts_with("de");
    if (dequantises) name.remove_prefix(2);
    const bool per_channel = name.starts_with("quantize_per_channel.");
    if (!per_channel && !name.starts_with("quantize_per_tensor.")) return std::nullopt;
    return QuantCall{*node, dequantises, per_channel};
  }

  const Value& operator[](std::string_view name) const {
    static const std::vector<std::string_view> per_tensor_names{
        "input", "scale", "zero_point", "quant_min", "quant_max", "dtype"};
    static const std::vector<std::string_view> per_channel_names{
        "input", "scales", "zero_points", "axis", "quant_min", "quant_max", "dtype"};
    static const Value absent;
    const auto& names = per_channel ? per_channel_names : per_tensor_names;
    for (size_t i = 0; i < names.size() && i < node.args.size(); ++i) {
      if (names[i] == name) return node.args[i];
    }
    const Value* keyword = find_named(node.kwargs, name);
    return keyword != nullptr ? *keyword : absent;
  }

  std::optional<double> number(std::string_view name) const {
    const Value& value = (*this)[name];
    return value.is<int64_t>() || value.is<double>() ? std::optional(value.real()) : std::nullopt;
  }

  const Node& node;
  bool dequantises;
  bool per_channel;
};

std::pair<double, double> range_of_dtype(const Value& argument) {
  const auto* dtype = argument.get_if<DType>();
  if (dtype == nullptr || !is_integer(*dtype)) return {-HUGE_VAL, HUGE_VAL};
  const double count = std::ldexp(1.0, static_cast<int>(8 * element_size(*dtype)));
  if (dtype_name(*dtype).starts_with('u')) return {0, count - 1};
  return {-count / 2, (count / 2) - 1};
}

void check_quant_parameters(GraphCheck& check, const QuantCall& call) {
  const std::optional<double> scale = call.number("scale");
  const std::optional<double> zero = call.number("zero_point");
  const std::optional<double> low = call.number("quant_min");
  const std::optional<double> high = call.number("quant_max");
  const auto [least, most] = range_of_dtype(call["dtype"]);
  const auto range = [&] {
    return fmt::format("[{}, {}]", call["quant_min"].str(), call["quant_max"].str());
  };
  if (scale && (*scale <= 0 || !std::isfinite(*scale))) {
    check.report("quant/scale", &call.node,
                 fmt::format("expected a positive, finite scale, found {}", call["scale"].str()));
  } else if (low && high && (*low > *high || *low < least || *high > most)) {
    check.report("quant/range", &call.node,
                 fmt::format("expected a range within {}, found {}", call["dtype"].str(), range()));
  } else if (zero && low && high && (*zero < *low || *zero > *high)) {
    check.report("quant/zero-point", &call.node,
                 fmt::format("expected a zero point within {}, found {}", range(),
                             call["zero_point"].str()));
  }
}

bool quant_parameter_differs(const QuantCall& q, const QuantCall& dq, std::string_view name) {
  if (name == "dtype") return q[name].is<DType>() && dq[name].is<DType>() && q[name] != dq[name];
  const std::optional<double> ours = q.number(name);
  const std::optional<double> theirs = dq.number(name);
  if (!ours || !theirs || (name == "axis" && (*ours < 0) != (*theirs < 0))) return false;
  // A scale is used as a float, and may have been through one.
  return std::abs(*ours - *theirs) > (name == "scale" ? epsilon(DType::F32) * *ours : 0);
}

void check_quant_pair(GraphCheck& check, const QuantCall& dq) {
  const std::optional<QuantCall> q = QuantCall::of(check.index.resolve(dq["input"]));
  if (!q || q->dequantises || check.is_faulty(q->node)) return;
  for (const char* name : {"scale", "zero_point", "axis", "quant_min", "quant_max", "dtype"}) {
    if (!quant_parameter_differs(*q, dq, name)) continue;
    check.report("quant/mismatch", &dq.node,
                 fmt::format("expected {} {}, found {}", name, (*q)[name].str(), dq[name].str()),
                 fmt::format("quantised by '{}'", q->node.name));
    return;
  }
}

}  // namespace

void check_quantisation(GraphCheck& check) {
  for (const Node& node : check.graph.nodes) {
    const std::optional<QuantCall> call = QuantCall::of(&node);
    if (!call) continue;
    // A pair that shares one wrong parameter has one fault.
    const std::optional<QuantCall> source = QuantCall::of(check.index.resolve((*call)["input"]));
    if (call->dequantises && source && check.is_faulty(source->node)) continue;
    check_quant_parameters(check, *call);
    if (call->dequantises && !check.is_faulty(node)) check_quant_pair(check, *call);
  }
}

}  // namespace fxsmith
