// Padding. The amounts come in pairs, from the last dimension backwards, and negative ones crop.
#include <fmt/core.h>

#include <algorithm>

#include "engine/ops/structure/layouts.h"
#include "engine/ops/structure/picks.h"
#include "engine/ops/structure/places.h"
#include "engine/ops/structure/records.h"

namespace fxsmith::structure {
namespace {

enum class Border : uint8_t { Constant, Reflect, Replicate, Circular };

Sizes pad_amounts(const Arguments& args) { return args.sizes(args.schema().parameters[1].name); }

Border border_of(const Arguments& args, Border fixed) {
  if (!args.has("mode")) return fixed;
  const std::string& mode = args.text("mode");
  if (mode == "constant") return Border::Constant;
  if (mode == "reflect") return Border::Reflect;
  if (mode == "replicate") return Border::Replicate;
  if (mode == "circular") return Border::Circular;
  throw InvalidCall(fmt::format("there is no padding mode '{}'", mode));
}

void require_source_for(Border border, const SymInt& amount, const SymInt& size) {
  if (border == Border::Constant) return;
  require(!known_equal(size, 0), "an empty dimension has nothing to pad with");
  const SymInt most = border == Border::Reflect ? size - 1 : size;
  require(border == Border::Replicate || !known_less(most, amount),
          "the padding is too wide for the dimension");
}

Value infer_pad(const Arguments& args, Border border) {
  const TensorType& self = args.type("self");
  const Sizes amounts = pad_amounts(args);
  const size_t padded = amounts.size() / 2;
  require(amounts.size() % 2 == 0 && padded <= self.rank(),
          "there must be two amounts for each padded dimension");
  const size_t declared = args.schema().parameters[1].fixed_length;
  require(declared == 0 || declared == amounts.size(), "the padding has the wrong length");
  require(border == Border::Constant || self.rank() == padded + 1 || self.rank() == padded + 2,
          "one or two dimensions must come before the padded ones");
  Sizes sizes = self.sizes;
  for (size_t i = 0; i < amounts.size(); ++i) {
    const size_t dim = self.rank() - 1 - (i / 2);
    require_source_for(border, amounts[i], self.sizes[dim]);
    sizes[dim] += amounts[i];
  }
  const auto grows = [](const SymInt& amount) { return !known_less(amount, 1); };
  if (border == Border::Constant && std::ranges::none_of(amounts, grows)) {
    // Cropping alone clones a view.
    TensorType cropped = self;
    cropped.sizes = TensorType::contiguous(self.dtype, sizes).sizes;
    return type_like(cropped, self.dtype);
  }
  const bool keeps_format = border == Border::Constant ||
                            (border != Border::Circular && padded > 1 && self.rank() == padded + 2);
  return TensorType::dense(self.dtype, sizes,
                           keeps_format ? suggested_format(self) : MemoryFormat::Contiguous);
}

int64_t source_position(Border border, int64_t at, int64_t size) {
  if (at >= 0 && at < size) return at;
  switch (border) {
    case Border::Constant: return kNowhere;
    case Border::Reflect: return checked_index(at < 0 ? -at : (2 * (size - 1)) - at, size);
    case Border::Replicate: return std::clamp<int64_t>(at, 0, size - 1);
    case Border::Circular: break;
  }
  return floor_mod(at, size).value();
}

void pad(const Arguments& args, const Tensor& result, Border border) {
  const Tensor& self = args.tensor("self");
  const Shape amounts = args.integers(args.schema().parameters[1].name);
  if (args.has("value")) fill_with(result, args["value"]);
  const auto source = [&](size_t dim, int64_t i) {
    const size_t pair = 2 * (self.rank() - 1 - dim);
    return pair < amounts.size() ? source_position(border, i - amounts[pair], self.shape()[dim])
                                 : i;
  };
  take_places(self, mapped_places(self.shape(), result.shape(), source), result);
}

OperatorRecord padding(OperatorRecord record, Border fixed) {
  record.infer = [fixed](const Arguments& args) { return infer_pad(args, border_of(args, fixed)); };
  record.kernel = [fixed](const Arguments& args, Results results) {
    pad(args, results[0], border_of(args, fixed));
  };
  return record;
}

NamedValues pick_constant_pad(Picker& picker) {
  const Operand self = any_operand(picker, 1);
  Shape amounts(
      2 * (1 + picker.choices().index(std::min<size_t>(self.rank(), picker.unusual() ? 5 : 2))));
  const bool pads = !picker.unusual() || !picker.unusual();
  for (size_t i = 0; pads && i < amounts.size(); ++i) {
    const SymInt& size = self.type.sizes[self.rank() - 1 - (i / 2)];
    const bool crops = size.is_static() && size > 2 && picker.unusual();
    amounts[i] = crops ? -1 : picker.choices().one_of({1, 0, 2});
  }
  NamedValues args{{"self", self.ref}, {"pad", amounts}};
  if (picker.choices().chance(0.4)) args.push_back({"value", fill_value(picker, self.dtype())});
  return args;
}

// The 3-d CPU kernels give an unbatched channels-last operand other strides than export records.
NamedValues pick_border(Picker& picker, Border border, size_t padded, const char* parameter) {
  const Operand self = picker.tensor({.dtypes = kFloats,
                                      .min_rank = padded + 1,
                                      .max_rank = padded + 2,
                                      .min_size = 1,
                                      .contiguous = padded == 3});
  Shape amounts(2 * padded);
  for (size_t i = 0; i < amounts.size(); ++i) {
    const int64_t size = self.shape()[self.rank() - 1 - (i / 2)];
    const int64_t most = border == Border::Replicate ? 2 : std::min<int64_t>(size - 1, 2);
    amounts[i] = picker.choices().between(0, most);
  }
  return {{"self", self.ref}, {parameter, amounts}};
}

NamedValues pick_pad(Picker& picker) {
  const size_t mode = picker.choices().weighted({3, 1, 1, 1});
  if (mode == 0) {
    NamedValues args = pick_constant_pad(picker);
    if (args.back().name == "value") args.back().value = args.back().value.real();
    return args;
  }
  NamedValues args =
      pick_border(picker, static_cast<Border>(mode), 1 + picker.choices().index(2), "pad");
  args.push_back({"mode", std::array{"reflect", "replicate", "circular"}.at(mode - 1)});
  return args;
}

}  // namespace

void add_pads(OperatorRegistry& registry) {
  registry.add(with_out(padding({.name = "aten.constant_pad_nd.default",
                                 .schema = "self: Tensor, pad: int[], value: Scalar = 0",
                                 .traits = kCoreExact,
                                 .pick = pick_constant_pad},
                                Border::Constant)));
  registry.add(
      padding({.name = "aten.pad.default",
               .schema = "self: Tensor, pad: int[], mode: str = 'constant', value: float? = None",
               .traits = Trait::Exact | Trait::LooseLayout,
               .pick = pick_pad},
              Border::Constant));
  for (const Border border : {Border::Reflect, Border::Replicate}) {
    for (size_t padded = 1; padded <= 3; ++padded) {
      const char* kind = border == Border::Reflect ? "reflection" : "replication";
      const bool tagged = border == Border::Reflect || padded > 1;
      registry.add(with_out(padding(
          {.name = fmt::format("aten.{}_pad{}d.default", kind, padded),
           .schema = fmt::format("self: Tensor, padding: int[{}]", 2 * padded),
           .traits = (tagged ? kCoreExact : Trait::Exact) | Trait::LooseLayout,
           .pick = [=](Picker& picker) { return pick_border(picker, border, padded, "padding"); }},
          border)));
    }
  }
}

}  // namespace fxsmith::structure
