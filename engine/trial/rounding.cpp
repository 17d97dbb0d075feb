#include "engine/trial/rounding.h"

#include <algorithm>
#include <cfloat>

#include "engine/ops/registry.h"

namespace fxsmith {
namespace {

bool has_floats(const std::optional<Value>& recorded) {
  bool found = !recorded;
  if (recorded) {
    for_each_leaf(*recorded, [&](const Value& leaf) {
      found = found || (leaf.is_tensor() && !is_discrete(leaf.type().dtype));
    });
  }
  return found;
}

// A flag or a mode, such as `accumulate`, `reduce` or `stable`.
bool is_switched_on(const Operator& op, const Node& call, std::string_view setting) {
  const std::optional<size_t> position = op.schema.position(setting);
  if (!position) return false;
  const Value given = op.schema.bind(call.args, call.kwargs).at(*position);
  return !given.is_none() && given != false;
}

// One whose types are unknown may.
bool narrows(const Node& operand, const Node& cast) {
  const TensorType* from = operand.tensor_type();
  const TensorType* to = cast.tensor_type();
  return from == nullptr || to == nullptr ||
         (!is_discrete(from->dtype) && epsilon(to->dtype) > epsilon(from->dtype));
}

class RoundingFinder {
 public:
  RoundingFinder(const Graph& graph, bool has_noisy_inputs, Noise& noise)
      : index_(graph), noise_(noise) {
    for (const Node& node : graph.nodes) {
      const Rounding rounding = node.is_call() ? rounding_of(node) : Rounding::Exact;
      bool noisy = rounding != Rounding::Exact || node.kind == NodeKind::GetAttr ||
                   (has_noisy_inputs && !node.is_call());
      for_each_use(node, [&](const Value& use) { noisy = noisy || is_noisy(use); });
      if (noisy) noisy_.insert(node.name);
      if (rounding != Rounding::Exact)
        noise.calls[node.name] = std::max(noise.calls[node.name], rounding);
    }
  }

 private:
  bool is_noisy(const Value& use) const { return noisy_.contains(*use.node_name()); }

  Rounding rounding_of(const Node& call) const {
    const Operator* op = find_operator(call.target);
    if (op == nullptr) return Rounding::Absolute;
    if (op->has(Trait::View | Trait::HigherOrder | Trait::Symbolic | Trait::Effect) ||
        call.calls(kGetItem) || call.target.starts_with("memory.")) {
      return Rounding::Exact;
    }
    if (op->has(Trait::Undefined)) return Rounding::Undefined;
    if (op->has(Trait::OpenTies) && !is_switched_on(*op, call, "stable")) return Rounding::OpenTies;
    const Rounding inexact = op->has(Trait::RelativeError | Trait::Exact | Trait::Converts)
                                 ? Rounding::Relative
                                 : Rounding::Absolute;
    if (noise_.least_error > 0 && !op->has(Trait::MayAlias)) return inexact;
    if (op->has(Trait::Converts)) return narrows_noise(call) ? Rounding::Narrows : Rounding::Exact;
    const bool only_places =
        op->schema.position("accumulate").has_value() && !is_switched_on(*op, call, "accumulate");
    if (op->has(Trait::Exact) || only_places) return Rounding::Exact;
    bool sees_floats = has_floats(call.meta.val);
    for_each_use(call, [&](const Value& use) {
      sees_floats = sees_floats || has_floats(index_.resolve(use)->meta.val);
    });
    return sees_floats ? inexact : Rounding::Exact;
  }

  bool narrows_noise(const Node& cast) const {
    bool found = false;
    for_each_use(cast, [&](const Value& use) {
      found = found || (is_noisy(use) && narrows(*index_.resolve(use), cast));
    });
    return found;
  }

  NodeIndex index_;
  Noise& noise_;
  std::set<std::string_view> noisy_;
};

}  // namespace

Noise noise_for(const Program& program, double least_error) {
  Noise noise{.least_error = least_error};
  const bool keeps_state = std::ranges::count(program.signature.outputs, OutputKind::BufferMutation,
                                              &OutputSpec::kind) > 0;
  for_each_graph(program.graph, [&](const Graph& graph, const std::string& prefix) {
    RoundingFinder(graph, keeps_state || !prefix.empty(), noise);
  });
  return noise;
}

void add_skipped_casts(const Program& program, Noise& noise) {
  for_each_graph(program.graph, [&](const Graph& graph, const std::string& /*prefix*/) {
    const NodeIndex index(graph);
    const auto note_if_narrowing = [&](const Value& read) {
      const Node& cast = *index.resolve(read);
      const Operator* op = cast.is_call() ? find_operator(cast.target) : nullptr;
      if (op == nullptr || !op->has(Trait::Converts)) return;
      for_each_use(cast, [&](const Value& use) {
        if (narrows(*index.resolve(use), cast)) noise.calls.emplace(cast.name, Rounding::Narrows);
      });
    };
    for (const Node& node : graph.nodes) {
      if (node.is_call()) for_each_use(node, note_if_narrowing);
    }
  });
}

void add_quantisation_steps(const Program& program, Noise& noise) {
  std::set<std::string_view> left_to_backend;
  for (const Node& node : program.graph.nodes) {
    bool follows = false;
    for_each_use(node, [&](const Value& use) {
      follows = follows || left_to_backend.contains(*use.node_name());
    });
    const auto is = [&](const char* start) {
      return node.target.find(std::string("quantized_decomposed.") + start) != std::string::npos;
    };
    if (follows && is("quantize_per_")) noise.calls[node.name] = Rounding::Step;
    // Stored integers under a zero point that is chosen again, and may round the other way.
    if (follows && is("dequantize_per_") && !node.args.empty() &&
        node.args.front().node_name() != nullptr &&
        !left_to_backend.contains(*node.args.front().node_name()))
      noise.calls[node.name] = Rounding::Unquantised;
    if (follows || is("dequantize_per_") || is("choose_qparams")) left_to_backend.insert(node.name);
  }
}

void undo_quantisations(const Program& program, Noise& noise) {
  for_each_graph(program.graph, [&](const Graph& graph, const std::string& /*prefix*/) {
    for (const Node& node : graph.nodes) {
      if (node.target.starts_with("quantized_decomposed.") &&
          node.target.find("quantize_per_") != std::string::npos)
        noise.calls[node.name] = Rounding::Unquantised;
    }
  });
}

FloatLimits float_limits(DType dtype) {
  switch (dtype) {
    case DType::F32:
    case DType::C64: return {FLT_MAX, FLT_MIN};
    case DType::F16:
    case DType::C32: return {65504, 0x1p-14};
    case DType::BF16: return {0x1.fep127, FLT_MIN};
    case DType::F8E4M3FN: return {448, 0x1p-6};
    case DType::F8E4M3FNUZ: return {240, 0x1p-7};
    case DType::F8E5M2: return {57344, 0x1p-14};
    case DType::F8E5M2FNUZ: return {57344, 0x1p-15};
    case DType::F8E8M0FNU: return {0x1p127, 0x1p-127};
    default: return {DBL_MAX, DBL_MIN};
  }
}

std::vector<Complex> numbers_in(const Value& value) {
  if (const auto* tensor = value.get_if<Tensor>()) return tensor->elements<Complex>();
  return value.is_number() ? std::vector{value.complex()} : std::vector<Complex>{};
}

}  // namespace fxsmith
