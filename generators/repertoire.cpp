#include "generators/repertoire.h"

#include <algorithm>
#include <array>

#include "engine/ops/registry.h"
#include "generators/custom_operators.h"
#include "generators/motifs.h"

namespace fxsmith {
namespace {

// What `to_edge` makes of other operators.
constexpr auto kEdgeOrigins = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"dim_order_ops._to_dim_order_copy", "aten._to_copy"},
    {"dim_order_ops._clone_dim_order", "aten.clone"},
});

// The calls beside which export puts its assertions.
constexpr auto kAssertedCalls = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"aten._assert_scalar", "aten.nonzero"},
    {"aten.sym_constrain_range", "aten.nonzero"},
    {"aten.sym_constrain_range_for_size", "aten.nonzero"},
    {"aten._assert_tensor_metadata", "aten.to"},
});

constexpr auto kEverydayPackets = std::to_array<std::string_view>(
    {"aten.add",    "aten.mul",     "aten.sub",         "aten.div",       "aten.relu",
     "aten.view",   "aten.permute", "aten.clone",       "aten._to_copy",  "aten.cat",
     "aten.slice",  "aten.select",  "aten.expand",      "aten.unsqueeze", "aten.squeeze",
     "aten.mm",     "aten.addmm",   "aten.convolution", "aten.full",      "aten.mean",
     "aten.linear", "aten.reshape", "aten.transpose",   "aten.to"});

// What `forward` of the layers and activations of `torch.nn` exports to.
constexpr auto kLayerPackets =
    std::to_array<std::string_view>({"aten.conv1d",
                                     "aten.conv2d",
                                     "aten.conv_transpose1d",
                                     "aten.conv_transpose2d",
                                     "aten.linear",
                                     "aten.embedding",
                                     "aten.batch_norm",
                                     "aten.layer_norm",
                                     "aten.group_norm",
                                     "aten.instance_norm",
                                     "aten.rms_norm",
                                     "aten.max_pool1d",
                                     "aten.max_pool2d",
                                     "aten.avg_pool1d",
                                     "aten.avg_pool2d",
                                     "aten.adaptive_avg_pool1d",
                                     "aten.adaptive_avg_pool2d",
                                     "aten.upsample_nearest2d.vec",
                                     "aten.upsample_bilinear2d.vec",
                                     "aten.upsample_bicubic2d.vec",
                                     "aten.pad",
                                     "aten.flatten",
                                     "aten.pixel_shuffle",
                                     "aten.pixel_unshuffle",
                                     "aten.softmax",
                                     "aten.log_softmax",
                                     "aten.hardtanh",
                                     "aten.leaky_relu",
                                     "aten.elu",
                                     "aten.gelu",
                                     "aten.silu",
                                     "aten.sigmoid",
                                     "aten.tanh",
                                     "aten.hardswish",
                                     "aten.hardsigmoid",
                                     "aten.prelu",
                                     "aten.softplus",
                                     "aten.glu",
                                     "aten.matmul",
                                     "aten.scaled_dot_product_attention"});

constexpr auto kDecomposedAlthoughCore = std::to_array<std::string_view>(
    {"aten.col2im.default", "aten.fill.Scalar", "aten.reflection_pad1d.default",
     "aten.reflection_pad2d.default", "aten.reflection_pad3d.default",
     "aten.replication_pad2d.default", "aten.replication_pad3d.default",
     "aten.select_scatter.default", "aten.squeeze.dim"});

bool is_in_packet(std::string_view overload, std::string_view name) {
  return overload.starts_with(name) &&
         (overload.size() == name.size() || overload[name.size()] == '.');
}

bool is_among(const std::vector<std::string>& names, const Operator& op) {
  return std::ranges::any_of(names,
                             [&](const std::string& name) { return names_operator(name, op); });
}

std::vector<const Operator*> called_operators(const Program& program) {
  std::vector<const Operator*> called;
  for (const Node& node : program.graph.nodes) {
    const Operator* op = node.is_call() ? find_operator(node.target) : nullptr;
    if (op != nullptr && !node.calls(kGetItem) && std::ranges::count(called, op) == 0) {
      called.push_back(op);
    }
  }
  return called;
}

}  // namespace

bool is_decomposed_although_core(std::string_view name) {
  return std::ranges::count(kDecomposedAlthoughCore, name) > 0;
}

bool is_of_layer(const Operator& op) {
  return std::ranges::any_of(kLayerPackets, [&](auto name) { return is_in_packet(op.name, name); });
}

bool names_operator(std::string_view name, const Operator& op) {
  if (name.starts_with(kEdgePrefix)) name.remove_prefix(kEdgePrefix.size());
  for (const auto& [lowered, origin] : kEdgeOrigins) {
    if (is_in_packet(name, lowered)) name = origin;
  }
  for (const auto& [assertion, cause] : kAssertedCalls) {
    if (is_in_packet(name, assertion)) name = cause;
  }
  return std::ranges::any_of(
      std::array{&op, op.copy_form, op.in_place, op.out_variant},
      [&](const Operator* form) { return form != nullptr && is_in_packet(form->name, name); });
}

NamedValues without_dim_order(NamedValues kwargs) {
  const auto order = std::ranges::find(kwargs, "dim_order", &NamedValue::name);
  if (order == kwargs.end()) return kwargs;
  if (order->value == Value(Shape{0, 2, 3, 1})) {
    *order = {"memory_format", MemoryFormat::ChannelsLast};
  } else {
    kwargs.erase(order);
  }
  return kwargs;
}

const Repertoire& plain_repertoire(Dialect dialect) {
  static const Repertoire kAten(GeneratorOptions{.dialect = Dialect::Aten});
  static const Repertoire kCore(GeneratorOptions{.dialect = Dialect::Core});
  return dialect == Dialect::Aten ? kAten : kCore;
}

bool Repertoire::is_in_dialect(const Operator& op) const {
  return is_aten_ || op.has(Trait::Core | Trait::Symbolic | Trait::HigherOrder) ||
         std::ranges::count(preserved_, op.name) > 0;
}

const Operator* Repertoire::operator_for(std::string_view target) const {
  if (target.starts_with(kEdgePrefix)) target.remove_prefix(kEdgePrefix.size());
  std::string name(target);
  for (const auto& [lowered, origin] : kEdgeOrigins) {
    if (is_in_packet(target, lowered)) name = std::string(origin) + ".default";
  }
  const Operator* op = find_operator(name);
  if (op == nullptr && custom_ && std::ranges::count(name, '.') == 2 &&
      !custom_->named(name).empty())
    op = custom_->named(name).front();
  if (op != nullptr && op->form == Operator::Form::Copy) op = op->base;
  if (op == nullptr || op->has(Trait::LoweredOnly | Trait::Effect | Trait::Undefined))
    return nullptr;
  return is_in_dialect(*op) && !is_among(avoid_, *op) ? op : nullptr;
}

std::vector<const Operator*> Repertoire::operators_named(std::string_view name) const {
  std::vector<const Operator*> named;
  if (name == kGetItem || name == "*getitem") return {&operator_named(kGetItem)};
  const bool is_part = name.starts_with('*');
  std::string text(name.substr(is_part ? 1 : 0));
  if (const size_t colons = text.find("::"); colons != std::string::npos)
    text.replace(colons, 2, ".");
  for (const std::vector<const Operator*>* among : {&operators, &random, &in_place}) {
    std::ranges::copy_if(*among, std::back_inserter(named), [&](const Operator* op) {
      const bool is_written = text.find("_.") != std::string::npos || text.ends_with('_');
      if (op->writes_argument() != is_written) return false;
      const auto holds_text = [&](const Operator* form) {
        return form != nullptr && form->name.find(text) != std::string::npos;
      };
      return names_operator(text, *op) ||
             (is_part && (holds_text(op) || holds_text(op->copy_form)));
    });
  }
  // `quantize_per_tensor` is a part of `dequantize_per_tensor` too, but is not meant as one.
  const auto starts_so = [&](const Operator* op) {
    return op->name.find("." + text) != std::string::npos;
  };
  if (std::ranges::any_of(named, starts_so)) std::erase_if(named, std::not_fn(starts_so));
  if (named.empty() && custom_ && text.find('.') != std::string::npos) named = custom_->named(text);
  return named;
}

Repertoire::Repertoire(const GeneratorOptions& options)
    : is_aten_(options.dialect == Dialect::Aten),
      avoid_(options.avoid),
      preserved_(options.preserved),
      custom_(options.custom) {
  std::vector<const Operator*> usable;
  for (const Operator& op : fxsmith::operators().all()) {
    if (!op.pick || op.has(Trait::LoweredOnly | Trait::Undefined) || op.writes_argument() ||
        !is_in_dialect(op) || (options.reproducible && op.has(Trait::Random))) {
      continue;
    }
    if (!is_aten_ && is_decomposed_although_core(op.name) &&
        std::ranges::count(preserved_, op.name) == 0)
      continue;
    if (is_among(options.avoid, op)) continue;
    usable.push_back(&op);
    (op.has(Trait::Random) ? random : operators).push_back(&op);
    if (is_aten_ && op.in_place != nullptr && !op.has(Trait::Random | Trait::View)) {
      in_place.push_back(op.in_place);
    }
    if (std::ranges::any_of(kEverydayPackets,
                            [&](auto name) { return is_in_packet(op.name, name); })) {
      everyday.push_back(&op);
    }
  }
  for (const std::string& name : options.focus) {
    std::vector<const Operator*> named;
    std::ranges::copy_if(usable, std::back_inserter(named),
                         [&](const Operator* op) { return names_operator(name, *op); });
    if (!named.empty()) focus.push_back(std::move(named));
    focus_has_control_flow = focus_has_control_flow || name.starts_with("higher_order.");
    focus_has_sizes = focus_has_sizes || name.find("sym_") != std::string::npos;
  }
  for (const std::vector<Program>* source : {&built_in_motifs(), &options.motifs}) {
    for (const Program& motif : *source) {
      const std::vector<const Operator*> called = called_operators(motif);
      const auto is_avoided = [&](const Operator* op) { return is_among(options.avoid, *op); };
      if (!options.hindsight && is_from_hindsight(motif)) continue;
      if ((!is_aten_ && motif.dialect == Dialect::Aten) || std::ranges::any_of(called, is_avoided))
        continue;
      motifs.push_back(&motif);
      if (!focus.empty() && std::ranges::any_of(motif.graph.nodes, is_free_call))
        focused_motifs.push_back(&motif);
      const auto named = static_cast<size_t>(std::ranges::count_if(
          called, [&](const Operator* op) { return is_among(options.focus, *op); }));
      focused_motifs.insert(focused_motifs.end(), named * named, &motif);
    }
  }
}

}  // namespace fxsmith
