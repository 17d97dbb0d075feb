#include "generators/call_traits.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "engine/ops/registry.h"

namespace fxsmith {
namespace {

constexpr int64_t kLargeExtent = 16;

std::string class_of_number(double number) {
  if (!std::isfinite(number)) return "not finite";
  if (number < 0) return "negative";
  if (number == 0) return "zero";
  if (number != std::floor(number)) return "fraction";
  return number == 1 ? "one" : "above one";
}

class CallReader {
 public:
  CallReader(const Program& program, const NodeIndex& index, const Node& call, const Operator& op)
      : program_(program), index_(index), call_(call), traits_{.op = op.name} {
    const std::vector<Value> bound = op.schema.bind(call.args, call.kwargs);
    for (size_t at = 0; at < op.schema.parameters.size(); ++at) {
      const Parameter& parameter = op.schema.parameters[at];
      if (bound[at] != parameter.default_value) read(parameter, bound[at]);
    }
    if (const TensorType* result = call.tensor_type(); result != nullptr && result->numel() == 0)
      traits_.unusual.emplace("result:empty");
  }

  CallTraits traits() && { return std::move(traits_); }

 private:
  void read(const Parameter& parameter, const Value& given) {
    const auto note = [&](const std::string& kind) {
      // A size or a stride is bound to be some number.
      const bool is_plain = !parameter.default_value && !parameter.optional &&
                            (kind == "zero" || kind == "one" || kind == "False" || kind == "None");
      (is_plain ? traits_.usual : traits_.unusual).insert(parameter.name + "=" + kind);
    };
    if (given.is_sequence() && given.items().empty()) note("[]");
    for_each_leaf(given, [&](const Value& leaf) {
      if (const Node* operand = index_.resolve(leaf)) return read_operand(parameter.name, *operand);
      const bool is_number = leaf.is<int64_t>() || leaf.is<double>();
      note(is_number ? class_of_number(leaf.real()) : leaf.is<Complex>() ? "complex" : leaf.str());
    });
  }

  void read_operand(const std::string& name, const Node& operand) {
    const auto unusual = [&](bool holds, std::string_view trait) {
      if (holds) traits_.unusual.insert(fmt::format("{}:{}", name, trait));
    };
    const TensorType* recorded = operand.tensor_type();
    if (recorded == nullptr || !recorded->numel().hint()) return unusual(true, "symbolic");
    const TensorType type = recorded->at_example();
    // By its strides, which a size of 1 can make both.
    const bool is_channels_last =
        type.rank() == 4 &&
        type.strides != TensorType::contiguous(type.dtype, type.sizes).strides &&
        type.strides ==
            TensorType::dense(type.dtype, type.sizes, MemoryFormat::ChannelsLast).strides;
    unusual(type.dtype != DType::F32, dtype_name(type.dtype));
    unusual(!recorded->is_static(), "dynamic");
    unusual(type.rank() == 0, "0-d");
    unusual(type.numel() == 0, "empty");
    unusual(is_channels_last, "channels-last");
    unusual(!is_channels_last && !type.is_contiguous(), "strided");
    unusual(std::ranges::any_of(type.shape(), [](int64_t size) { return size >= kLargeExtent; }),
            "large");
    unusual(has_twin_reading(operand), "shared");
    unusual(operand.target == call_.target, "chained");
    unusual(first_ && first_->rank() == type.rank() && first_->sizes != type.sizes &&
                std::ranges::count(type.sizes, SymInt(1)) > 0,
            "size 1");
    if (!first_) first_ = type;
    const auto spec = std::ranges::find(program_.signature.inputs, operand.name, &InputSpec::name);
    const bool is_stored = spec != program_.signature.inputs.end() && spec->is_state();
    // A backend packs weights ahead of time, so it treats these in quite another way.
    unusual(!is_stored && (name == "weight" || name == "bias"), "not stored");
    traits_.usual.insert(name + (is_stored           ? ":stored"
                                 : operand.is_call() ? ":computed"
                                                     : ":input"));
    traits_.usual.insert(fmt::format("{}:rank {}", name, type.rank()));
  }

  // Another call of this operator, with other arguments.
  bool has_twin_reading(const Node& operand) const {
    return std::ranges::any_of(program_.graph.nodes, [&](const Node& other) {
      bool reads = false;
      if (other.target == call_.target &&
          (other.args != call_.args || other.kwargs != call_.kwargs))
        for_each_use(other, [&](const Value& use) { reads |= *use.node_name() == operand.name; });
      return reads;
    });
  }

  const Program& program_;
  const NodeIndex& index_;
  const Node& call_;
  CallTraits traits_;
  std::optional<TensorType> first_;
};

}  // namespace

std::vector<std::string> CallTraits::combinations() const {
  std::vector<std::string> all{op};
  for (const std::string& trait : usual) all.push_back(op + " " + trait);
  for (auto trait = unusual.begin(); trait != unusual.end(); ++trait) {
    const std::string single = all.emplace_back(op + " " + *trait);
    for (auto other = std::next(trait); other != unusual.end(); ++other)
      all.push_back(single + " & " + *other);
  }
  return all;
}

bool CallTraits::covers(const CallTraits& other) const {
  return op == other.op && std::ranges::includes(unusual, other.unusual);
}

size_t count_among(const Triggers& triggers, const std::vector<CallTraits>& calls) {
  const auto is_among_calls = [&](const CallTraits& needed) {
    return std::ranges::any_of(calls, [&](const CallTraits& call) { return call.covers(needed); });
  };
  return static_cast<size_t>(std::ranges::count_if(
      triggers, [&](const auto& trigger) { return std::ranges::all_of(trigger, is_among_calls); }));
}

std::string kind_of_operand(const std::string& trait) {
  const size_t colon = trait.find(':');
  if (colon == std::string::npos) return "";
  // An option may have the name of a kind, as `dynamic` has.
  return trait.starts_with(kOptionTrait) ? trait : trait.substr(colon);
}

bool is_rare_operand(const std::string& trait) {
  const std::string kind = kind_of_operand(trait);
  return !kind.empty() && !trait.starts_with(kOptionTrait) && kind != ":channels-last" &&
         kind != ":shared" && kind != ":size 1";
}

std::vector<CallTraits> traits_of_calls(const Program& program) {
  const NodeIndex index(program.graph);
  std::vector<CallTraits> calls;
  for (const Node& node : program.graph.nodes) {
    const Operator* op =
        node.is_call() && !node.calls(kGetItem) ? find_operator(node.target) : nullptr;
    if (op != nullptr && !op->has(Trait::HigherOrder | Trait::Symbolic | Trait::Effect))
      calls.push_back(CallReader(program, index, node, *op).traits());
  }
  return calls;
}

}  // namespace fxsmith
