#include "generators/sources.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "engine/ir/errors.h"
#include "generators/values.h"

namespace fxsmith {
namespace {

// No name of state is also the name of a module, so no path is a prefix of another.
std::string draw_state_name(Workbench& bench, InputKind kind) {
  Choices& choices = bench.choices();
  if (bench.roll(&Policy::odd_name)) {
    return choices.one_of({"7", "lifted_tensor_0", "lifted_tensor_1", "b_w", "W", "w", "sum", "x"});
  }
  if (kind == InputKind::Parameter) return choices.one_of({"weight", "bias"});
  return kind == InputKind::Buffer ? choices.one_of({"cache", "total"}) : "table";
}

std::string unused_target(Workbench& bench, InputKind kind) {
  const std::vector<std::string>& own = bench.policy().state_names;
  const bool is_passes = !own.empty() && bench.roll(&Policy::name_of_the_pass);
  const std::string prefix = is_passes || bench.module_path.empty() ? "" : bench.module_path + ".";
  const std::string stem =
      is_passes ? bench.choices().one_of(own) + std::to_string(bench.choices().index(3))
                : prefix + draw_state_name(bench, kind);
  const auto taken = [&](const std::string& target) {
    return std::ranges::any_of(
        bench.slots(), [&](const Slot& slot) { return slot.spec && slot.spec->target == target; });
  };
  return taken(stem) ? fmt::format("{}_{}", stem, bench.slots().size() + 1) : stem;
}

std::string draw_input_name(Workbench& bench) {
  if (bench.roll(&Policy::odd_name)) {
    std::string name =
        bench.choices().one_of({"input", "add", "getitem", "p_weight", "type", "_0", "output_1"});
    // Only once: FX's generated code would overwrite an `input_1` with `input`.
    const auto has_name = [&](const Slot& slot) { return slot.spec && slot.spec->name == name; };
    if (std::ranges::none_of(bench.slots(), has_name)) return name;
  }
  const auto earlier = std::ranges::count_if(
      bench.slots(), [](const Slot& slot) { return slot.spec && !slot.spec->is_state(); });
  return std::string(1, "xyz"[earlier % 3]);
}

InputKind draw_kind(Workbench& bench, const SourceRequest& request) {
  const bool is_static = std::ranges::all_of(request.sizes, &SymInt::is_static);
  const bool state =
      request.weight ? !bench.roll(&Policy::weight_as_input) : bench.roll(&Policy::state);
  if (!is_static || !state) return InputKind::User;
  const InputKind kind =
      bench.choices().one_of({InputKind::Parameter, InputKind::Buffer, InputKind::Constant,
                              request.weight ? InputKind::Parameter : InputKind::Buffer});
  return kind == InputKind::Parameter && !is_floating(request.dtype) ? InputKind::Buffer : kind;
}

// Channels-last or transposed; for state also a slice of a larger tensor, or a broadcast one.
TensorType draw_layout(Workbench& bench, const TensorType& plain, bool is_state) {
  Choices& choices = bench.choices();
  if (plain.rank() == 0 || plain.numel().value() == 0) return plain;
  if (is_state && bench.roll(&Policy::strided_state)) {
    TensorType type = plain;
    if (bench.roll(&Policy::broadcast_state)) {
      type.strides[choices.index(type.rank())] = 0;
    } else {
      const int64_t step = choices.between(1, 2);
      for (SymInt& stride : type.strides) stride *= step;
      type.offset = choices.between(0, 3);
    }
    return type;
  }
  if (plain.rank() == 4 && !bench.roll(&Policy::any_dim_order)) {
    return TensorType::dense(plain.dtype, plain.sizes, MemoryFormat::ChannelsLast);
  }
  DimOrder order(plain.rank());
  std::iota(order.begin(), order.end(), 0);
  choices.shuffle(order);
  return TensorType::dense(plain.dtype, plain.sizes, order);
}

// A second name for a weight that is there, or a copy of it that is equal and no more.
std::optional<SlotId> add_twin(Workbench& bench, const TensorType& type, const Domain& domain) {
  for (SlotId id = 0; id < bench.slots().size(); ++id) {
    const Slot& slot = bench[id];
    if (!slot.spec || !slot.spec->is_state() || slot.unstable || !slot.offered ||
        slot.type().dtype != type.dtype || slot.type().sizes != type.sizes ||
        !slot.type().is_contiguous() || !lies_in(slot.tensor(), domain)) {
      continue;
    }
    const bool shared = bench.roll(&Policy::shared_storage);
    const Tensor value = shared ? slot.tensor() : TensorCopier().copy(slot.tensor());
    const InputSpec spec{.kind = slot.spec->kind, .persistent = slot.spec->persistent};
    return add_source(bench, spec, value.type(), value);
  }
  return std::nullopt;
}

// What torch.export.Dim can say: a symbol, or `a*s + b` of one that an earlier input has.
void declare_size(Workbench& bench, const SymInt& size) {
  if (size.is_static()) return;
  if (size.symbol_name() && size.hint() && bench.symbols.contains(size.str())) return;
  const std::vector<SizeTerm>& terms = size.terms();
  if (terms.size() != 1 || terms[0].factors.size() != 1 || terms[0].coefficient < 1 ||
      size.constant_term() < 0 || !source_of_symbol(bench, terms[0].factors[0]->text)) {
    throw Unsupported("no input can declare such a size");
  }
  SymbolRange range = size.bounds(bench.symbols);
  range.hint = size.hint();
  bench.symbols.emplace(size.str(), range);
}

}  // namespace

SlotId add_source(Workbench& bench, InputSpec spec, const TensorType& recorded,
                  const Tensor& value) {
  if (bench.closed()) throw Unsupported("a subgraph takes no new input");
  for (const SymInt& size : recorded.sizes) declare_size(bench, size);
  if (spec.is_state()) {
    spec.target = unused_target(bench, spec.kind);
    const bool is_buffer = spec.kind == InputKind::Buffer;
    spec.name = (spec.kind == InputKind::Parameter ? "p_" : is_buffer ? "b_" : "c_") + spec.target;
  } else {
    spec.name = draw_input_name(bench);
  }
  // A write to one of two tensors over one storage, or to one with gaps, has no functional form.
  bool writable = recorded.is_dense() && recorded.offset == 0;
  for (SlotId other = 0; other < bench.slots().size(); ++other) {
    if (bench[other].spec && bench[other].is_tensor() &&
        bench[other].tensor().storage() == value.storage()) {
      bench.rely_on(other);
      writable = false;
    }
  }
  const SlotId id = bench.add_placeholder(std::move(spec), recorded, value);
  if (!writable) bench.rely_on(id);
  return id;
}

SlotId add_source(Workbench& bench, const SourceRequest& request) {
  if (bench.closed()) throw Unsupported("a subgraph takes no new input");
  InputSpec spec{.kind = request.kind ? *request.kind : draw_kind(bench, request)};
  TensorType type = TensorType::contiguous(request.dtype, request.sizes);
  if (type.numel().value() > bench.element_limit) throw Unsupported("it is too large");
  if (spec.is_state() && !request.kind && bench.roll(&Policy::tied)) {
    if (const std::optional<SlotId> twin = add_twin(bench, type, request.domain)) return *twin;
  }
  if (request.dim_order && bench.policy().other_layout > 0) {
    type = TensorType::dense(type.dtype, type.sizes, *request.dim_order);
  } else if (!request.contiguous && !request.domain.distinct) {
    const double odds = type.rank() == 4 ? bench.policy().image_layout_factor : 1;
    if (bench.choices().chance(std::min(odds * bench.policy().other_layout, 1.0)))
      type = draw_layout(bench, type, spec.is_state() && !request.kind);
  }
  type.requires_grad = spec.kind == InputKind::Parameter;
  spec.persistent = spec.kind != InputKind::Buffer || !bench.roll(&Policy::non_persistent);
  return add_source(bench, std::move(spec), type,
                    draw_tensor(bench.choices(), bench.policy(), type, request.domain));
}

SlotId add_literal_input(Workbench& bench, const Value& literal) {
  return bench.add_placeholder({.name = "option", .literal = literal}, literal, literal);
}

DType draw_dtype(Workbench& bench, DTypeSet among) {
  const Policy& policy = bench.policy();
  if (!bench.roll(&Policy::other_dtype)) {
    for (const DType usual : {policy.main_dtype, DType::F32, DType::I64}) {
      if (among.contains(usual) && policy.dtypes.contains(usual)) return usual;
    }
  }
  const DTypeSet allowed = among & policy.dtypes;
  if (among.empty()) throw Unsupported("no dtype will do");
  return bench.choices().one_of((allowed.empty() ? among : allowed).members());
}

int64_t draw_extent(Workbench& bench, int64_t at_least) {
  if (bench.large_sizes_left > 0 && bench.roll(&Policy::large_size)) {
    --bench.large_sizes_left;
    return std::max(at_least, bench.choices().one_of(bench.policy().large_sizes));
  }
  if (at_least <= 0 && bench.roll(&Policy::empty)) return 0;
  if (at_least <= 1 && bench.roll(&Policy::size_one)) return 1;
  const int64_t low = std::max(at_least, std::min<int64_t>(2, bench.policy().max_size));
  return bench.choices().between(low,
                                 std::max(low + (at_least > 2 ? 1 : 0), bench.policy().max_size));
}

std::optional<std::pair<SlotId, size_t>> source_of_symbol(const Workbench& bench,
                                                          const std::string& symbol) {
  for (SlotId id = 0; id < bench.slots().size(); ++id) {
    if (!bench[id].spec || !bench[id].is_tensor()) continue;
    const Sizes& sizes = bench[id].type().sizes;
    const auto found = std::ranges::find(sizes, symbol, &SymInt::symbol_name);
    if (found != sizes.end()) return std::pair(id, static_cast<size_t>(found - sizes.begin()));
  }
  return std::nullopt;
}

SymInt draw_symbolic_size(Workbench& bench) {
  Choices& choices = bench.choices();
  const std::string name = bench.roll(&Policy::second_symbol) ? "s1" : "s0";
  SymbolRange range{.min = 2, .hint = choices.between(2, 4)};
  if (!bench.roll(&Policy::unbounded_size)) range.max = 8;
  if (bench.roll(&Policy::size_from_one)) range.min = 1;
  SymInt symbol = SymInt::symbol(name, bench.symbols.emplace(name, range).first->second.hint);
  if (!source_of_symbol(bench, name) || !bench.roll(&Policy::derived_size)) return symbol;
  return choices.one_of({symbol + 1, symbol * 2, (symbol * 2) + 1});
}

std::string draw_module_path(Workbench& bench) {
  if (bench.roll(&Policy::odd_name)) {
    return bench.choices().one_of({"0", "input", "a.b", "a_b", "layers.10", "Block"});
  }
  return bench.choices().one_of({"", "", "", "block", "layers.0", "layers.1", "layers.0.attn"});
}

}  // namespace fxsmith
