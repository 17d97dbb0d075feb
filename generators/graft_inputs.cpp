#include "generators/graft_inputs.h"

#include <algorithm>

#include "engine/ir/errors.h"
#include "generators/sources.h"
#include "generators/values.h"

namespace fxsmith {
namespace {

// By convention the batch size of a motif, and the one size of it that may stay dynamic.
constexpr std::string_view kBatchSymbol = "n";

}  // namespace

GraftInputs::GraftInputs(Workbench& bench, const Program& donor, const GraftPlan& plan)
    : bench_(bench), donor_(donor), plan_(plan) {
  if (plan.as_motif) float_dtype_ = draw_dtype(bench, kFloats);
  if (plan.float_becomes) float_dtype_ = *plan.float_becomes;
}

SymInt GraftInputs::size_for(const std::string& symbol) {
  if (const auto known = sizes_.find(symbol); known != sizes_.end()) return known->second;
  const auto range = donor_.symbols.find(symbol);
  if (range == donor_.symbols.end() || !range->second.hint) {
    throw Unsupported("a size depends on data");
  }
  const SymbolRange& given = range->second;
  SymInt size = *given.hint;
  if (!plan_.as_motif) {
    const bool agrees = bench_.symbols.emplace(symbol, given).first->second == given;
    if (agrees) size = SymInt::symbol(symbol, given.hint);
  } else if (bench_.dynamic && symbol == kBatchSymbol) {
    size = draw_symbolic_size(bench_);
  } else {
    size = std::min(draw_extent(bench_, std::max<int64_t>(1, given.min.value_or(1))),
                    given.max.value_or(INT64_MAX));
  }
  return sizes_[symbol] = size;
}

TensorType GraftInputs::translate(const TensorType& type) {
  TensorType here = type.is_static() ? type : type.substitute([&](const std::string& symbol) {
    return std::optional(size_for(symbol));
  });
  here.dtype = translate(type.dtype);
  return here;
}

bool GraftInputs::attaches(const TensorType& pattern, SlotId candidate) {
  const TensorType& type = bench_[candidate].type();
  const bool other_float = plan_.as_motif && pattern.dtype == DType::F32 && is_floating(type.dtype);
  if (type.rank() != pattern.rank() || (type.dtype != pattern.dtype && !other_float)) return false;
  NameMap<SymInt> bound = sizes_;
  for (size_t dim = 0; dim < type.rank(); ++dim) {
    const SymInt& size = type.sizes[dim];
    const std::optional<std::string> symbol = pattern.sizes[dim].symbol_name();
    if (!symbol || !plan_.as_motif) {
      if (!size.is_static() || size != pattern.sizes[dim]) return false;
      continue;
    }
    const auto range = donor_.symbols.find(*symbol);
    const int64_t least = range == donor_.symbols.end() ? 1 : range->second.min.value_or(1);
    if ((!size.is_static() && *symbol != kBatchSymbol) || size < std::max<int64_t>(1, least) ||
        bound.emplace(*symbol, size).first->second != size) {
      return false;
    }
  }
  sizes_ = std::move(bound);
  if (other_float) float_dtype_ = type.dtype;
  return true;
}

const Tensor* GraftInputs::small_value(const Node& node, const InputSpec* spec) const {
  const Value* value = nullptr;
  if (spec != nullptr && spec->is_state()) {
    value = donor_.stored(spec->target);
  } else if (const auto given = donor_.example_inputs.find(node.name);
             given != donor_.example_inputs.end()) {
    value = &given->second;
  } else if (const Attribute* attribute = donor_.graph.attribute(node.target)) {
    value = &attribute->value;
  }
  const Tensor* tensor = value != nullptr ? value->get_if<Tensor>() : nullptr;
  const bool usable = tensor != nullptr && !tensor->is_fake() &&
                      static_cast<int64_t>(tensor->storage()->size()) <= 16 * bench_.element_limit;
  return usable ? tensor : nullptr;
}

SlotId GraftInputs::stand_in(const Node& node) {
  const TensorType* recorded = node.tensor_type();
  if (recorded == nullptr || recorded->layout != Layout::Strided || recorded->device != "cpu" ||
      !(kReals | DTypeSet{DType::C64}).contains(recorded->dtype)) {
    throw Unsupported("it is no plain tensor");
  }
  const InputSpec* spec =
      node.kind == NodeKind::Placeholder ? donor_.signature.input(node.name) : nullptr;
  const bool is_state = node.kind == NodeKind::GetAttr || (spec != nullptr && spec->is_state());
  if (!is_state && std::exchange(is_first_, false) && plan_.attach) {
    const std::optional<SlotId> latest = bench_.latest();
    if (latest && attaches(*recorded, *latest)) return *latest;
  }
  const TensorType type = translate(*recorded);
  const Tensor* value = small_value(node, spec);
  const bool as_it_is = value != nullptr && !plan_.as_motif && type == *recorded &&
                        value->numel() <= bench_.element_limit &&
                        type.at_example().strides == value->type().strides;
  if (as_it_is && !bench_.choices().chance(plan_.near_miss / 2)) {
    const InputSpec kept{.kind = spec != nullptr ? spec->kind : InputKind::Constant,
                         .persistent = spec == nullptr || spec->persistent};
    return add_source(bench_, kept, type, copier_.copy(*value));
  }
  SourceRequest request{.dtype = type.dtype,
                        .sizes = type.sizes,
                        .domain = domain_like(value, recorded->dtype),
                        .weight = is_state};
  if (plan_.as_motif && !recorded->is_contiguous() && recorded->is_dense())
    request.dim_order = recorded->dim_order();
  if (spec != nullptr && spec->kind == InputKind::Buffer && type.is_static()) {
    request.kind = InputKind::Buffer;
  }
  const SlotId id = add_source(bench_, request);
  if (request.domain.low > 0) bench_.rely_on(id);
  return id;
}

}  // namespace fxsmith
