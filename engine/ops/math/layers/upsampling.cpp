// Resizing by interpolation, one axis after another.
#include <fmt/core.h>

#include <algorithm>

#include "engine/ops/math/families.h"
#include "engine/ops/math/lanes.h"
#include "engine/ops/math/layers/interpolation.h"
#include "engine/ops/math/layers/spatial.h"
#include "engine/ops/math/picking.h"
#include "engine/ops/math/promotion.h"
#include "engine/ops/math/result_layout.h"

namespace fxsmith::math {
namespace {

enum class Filter : uint8_t { Nearest, NearestExact, Linear, Cubic, SmoothLinear, SmoothCubic };

std::vector<std::string> scale_names(size_t axes) {
  if (axes == 1) return {"scales"};
  const std::vector<std::string> names{"scales_d", "scales_h", "scales_w"};
  return {names.end() - static_cast<std::ptrdiff_t>(axes), names.end()};
}

// 0 where the call states none.
double stated_scale(const Arguments& args, size_t axis, size_t axes) {
  if (args.has("scale_factors")) return args["scale_factors"].items().at(axis).real();
  const std::string name = scale_names(axes)[axis];
  return args.has(name) ? args.real(name) : 0;
}

SymInt scaled_size(const SymInt& size, double scale) {
  require(scale > 0 && scale < 0x1p31, "a scale factor must be positive");
  if (scale == std::floor(scale)) return size * static_cast<int64_t>(scale);
  if (!size.is_static() || size > INT32_MAX)
    throw Unsupported("a symbolic size is scaled by a fraction");
  return static_cast<int64_t>(static_cast<double>(size.value()) * scale);
}

Value infer_upsampling(const Arguments& args, size_t axes) {
  const TensorType& input = args.at(0).type();
  require_rank(input, axes + 2, axes + 2, "the input");
  require(args.has("output_size") != args.has("scale_factors"),
          "it takes one of output_size and scale_factors");
  Sizes sizes = args.has("output_size") ? args.sizes("output_size")
                                        : Sizes(args["scale_factors"].items().size());
  require(sizes.size() == axes, "it needs a size or a scale factor for each axis");
  for (size_t axis = 0; axis < axes; ++axis) {
    if (args.has("scale_factors"))
      sizes[axis] = scaled_size(input.sizes[axis + 2], stated_scale(args, axis, axes));
    require_at_least(input.sizes[axis + 2], 1, "the input's size");
    require_at_least(sizes[axis], 1, "the output's size");
  }
  return resized_type(input, sizes, axes > 1);
}

struct ResampledAxis {
  Filter filter;
  int64_t from;
  int64_t to;
  bool aligns_corners;
  double step;  // Through the input, for one step through the output.

  // Averages over as many samples as the step spans.
  Taps smoothing_taps(double centre) const {
    const double width = std::max(step, 1.0);
    const double reach = width * (filter == Filter::SmoothCubic ? 2 : 1);
    Taps taps;
    double total = 0;
    for (auto index = static_cast<int64_t>(std::max(centre - reach, 0.0)); index < from; ++index) {
      const double distance = (static_cast<double>(index) + 0.5 - centre) / width;
      if (distance > 2) break;
      taps.push_back({index, filter == Filter::SmoothCubic ? cubic_weight(distance, -0.5)
                                                           : linear_weight(distance)});
      total += taps.back().weight;
    }
    for (Tap& tap : taps) tap.weight /= total;
    return taps;
  }

  Taps taps(int64_t position) const {
    const double edge = step * static_cast<double>(position);
    const double centre = edge + (step / 2);
    if (filter >= Filter::SmoothLinear)
      return from == to ? Taps{{position, 1}} : smoothing_taps(centre);
    Taps taps;
    if (filter <= Filter::NearestExact) {
      // Which sample is nearest is decided in single precision.
      taps = {
          {static_cast<int64_t>(round_to(DType::F32, filter == Filter::Nearest ? edge : centre)),
           1}};
    } else if (filter == Filter::Linear && from == to) {
      taps = {{position, 1}};
    } else {
      taps = taps_around(aligns_corners ? edge : centre - 0.5, filter == Filter::Cubic);
    }
    for (Tap& tap : taps) tap.index = std::clamp<int64_t>(tap.index, 0, from - 1);
    return taps;
  }
};

void upsample(const Arguments& args, size_t axes, Filter filter, const Tensor& result) {
  if (result.numel() == 0) return;
  if (!is_floating(result.dtype()) &&
      (filter > Filter::NearestExact || result.dtype() != DType::U8)) {
    throw Unsupported(fmt::format("no kernel for {}", dtype_name(result.dtype())));
  }
  Tensor values = args.at(0).as<Tensor>();
  for (size_t dim = 2; dim < axes + 2; ++dim) {
    ResampledAxis axis{filter, values.shape()[dim], result.shape()[dim],
                       args.has("align_corners") && args.flag("align_corners")};
    const auto from = static_cast<double>(axis.from);
    const auto to = static_cast<double>(axis.to);
    const double scale = stated_scale(args, dim - 2, axes);
    axis.step = axis.aligns_corners ? (to > 1 ? (from - 1) / (to - 1) : 0)
                : scale > 0         ? 1 / scale
                                    : from / to;
    axis.step =
        round_to(working_dtype(at_least_float(result.dtype())), std::min(axis.step, 0x1p31));
    std::vector<Taps> all_taps;
    all_taps.reserve(static_cast<size_t>(axis.to));
    for (int64_t position = 0; position < axis.to; ++position)
      all_taps.push_back(axis.taps(position));
    values = remap_lanes<double>(
        values, dim, axis.to, [&](std::span<double> input, std::span<double> output) {
          for (size_t i = 0; i < output.size(); ++i) {
            output[i] = -0.0;  // Adding to it keeps the sign of a zero.
            for (const Tap tap : all_taps[i])
              output[i] += tap.weight * input[static_cast<size_t>(tap.index)];
          }
        });
  }
  result.copy_from(values);
}

void pick_upsampling(Picked& call, size_t axes, Filter filter) {
  const Operand input = call.tensor("input", {.dtypes = kWideFloats,
                                              .min_rank = axes + 2,
                                              .max_rank = axes + 2,
                                              .min_size = 1,
                                              .contiguous = axes == 1});
  const bool by_size = call.choices().chance(0.4);
  Shape sizes = last_sizes(input.example, axes);
  std::vector<Value> scales;
  for (int64_t& size : sizes) {
    const int64_t scale = size > 8 ? 1 : call.picker().unusual() ? 3 : 2;
    // A size that is not whole is cut off, while the samples are still spaced by the factor.
    const bool is_fraction = filter > Filter::NearestExact && input.type.is_static() && size > 1 &&
                             size <= 8 && call.picker().unusual();
    scales.emplace_back(is_fraction ? call.choices().one_of({0.5, 0.75, 1.5, 1.75, 2.5})
                                    : static_cast<double>(scale));
    // At other ratios than whole ones, rounding could decide which sample is nearest.
    size = filter > Filter::NearestExact && call.picker().unusual() ? call.picker().extent(1)
                                                                    : size * scale;
  }
  call.set("output_size", by_size ? Value(sizes) : Value());
  call.set("scale_factors", by_size ? Value() : Value::list(scales));
  if (filter > Filter::NearestExact) call.usually("align_corners", false, {true});
}

// Export records the `vec` overload, and decompositions may leave either.
enum class Left : uint8_t { Neither, Plain, Vec, Both };

void add_upsampler(OperatorRegistry& registry, const std::string& name, size_t axes, Filter filter,
                   Left left) {
  const auto traits = [&](Left overload) {
    const Trait core = left == overload || left == Left::Both ? Trait::Core : Trait::None;
    // Over one axis, fake tensors take the strides that indexing gives.
    const Trait layout = axes == 1 ? Trait::LooseLayout : Trait::None;
    return core | layout | (filter <= Filter::NearestExact ? Trait::Exact : Trait::None);
  };
  const std::string corners = filter > Filter::NearestExact ? ", align_corners: bool" : "";
  OperatorRecord record{
      .name = name + ".default",
      .schema = fmt::format("self: Tensor, output_size: int[{}]{}", axes, corners),
      .traits = traits(Left::Plain),
      .infer = [=](const Arguments& args) { return infer_upsampling(args, axes); },
      .kernel = [=](const Arguments& args,
                    Results results) { upsample(args, axes, filter, results[0]); },
      .out = name + ".out"};
  for (const std::string& scale : scale_names(axes))
    record.schema += ", " + scale + ": float? = None";
  registry.add(record);
  record.name = name + ".vec";
  record.schema = "input: Tensor, output_size: int[]?" + corners + ", scale_factors: float[]?";
  record.traits = traits(Left::Vec);
  record.out = left >= Left::Vec ? name + ".vec_out" : "";
  if (filter < Filter::SmoothLinear)
    record.pick = picking([=](Picked& call) { pick_upsampling(call, axes, filter); });
  registry.add(record);
}

}  // namespace

void add_upsampling(OperatorRegistry& registry) {
  for (const size_t axes : {1U, 2U, 3U}) {
    add_upsampler(registry, fmt::format("aten.upsample_nearest{}d", axes), axes, Filter::Nearest,
                  axes == 2 ? Left::Vec : Left::Neither);
    add_upsampler(registry, fmt::format("aten._upsample_nearest_exact{}d", axes), axes,
                  Filter::NearestExact, Left::Neither);
  }
  add_upsampler(registry, "aten.upsample_linear1d", 1, Filter::Linear, Left::Neither);
  add_upsampler(registry, "aten.upsample_bilinear2d", 2, Filter::Linear, Left::Both);
  add_upsampler(registry, "aten.upsample_trilinear3d", 3, Filter::Linear, Left::Plain);
  add_upsampler(registry, "aten.upsample_bicubic2d", 2, Filter::Cubic, Left::Plain);
  add_upsampler(registry, "aten._upsample_bilinear2d_aa", 2, Filter::SmoothLinear, Left::Plain);
  add_upsampler(registry, "aten._upsample_bicubic2d_aa", 2, Filter::SmoothCubic, Left::Plain);
}

}  // namespace fxsmith::math
