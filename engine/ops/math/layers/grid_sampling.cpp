// Reads an image or a volume at the places that a grid gives, each coordinate from -1 to 1.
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

// Both are numbered as the arguments are.
enum class Sampling : uint8_t { Linear, Nearest, Cubic };
enum class Outside : uint8_t { Zeros, Border, Reflection };

struct Sampler {
  Sampling sampling;
  Outside outside;
  bool aligns_corners;
  DType precision;

  double brought_inside(double place, double size) const {
    if (outside == Outside::Zeros) return place;
    const double start = aligns_corners ? 0 : -0.5;
    const double span = aligns_corners ? size - 1 : size;
    if (outside == Outside::Reflection && span > 0) {
      place = start + std::abs(std::remainder(place - start, 2 * span));
    }
    return std::clamp(place, 0.0, size - 1);
  }

  Taps taps(double coordinate, int64_t extent) const {
    if (!(std::abs(coordinate) < 0x1p30))
      throw Unsupported("the grid is not finite, or lies far outside");
    const auto size = static_cast<double>(extent);
    const double along = round_to(precision, coordinate + 1) / 2;
    double place = round_to(precision, aligns_corners ? along * (size - 1) : (along * size) - 0.5);
    if (sampling != Sampling::Cubic) place = brought_inside(place, size);
    Taps found = sampling == Sampling::Nearest ? Taps{{std::llrint(place), 1}}
                                               : taps_around(place, sampling == Sampling::Cubic);
    if (sampling == Sampling::Cubic) {
      for (Tap& tap : found)
        tap.index = std::llrint(brought_inside(static_cast<double>(tap.index), size));
    }
    std::erase_if(found, [&](const Tap& tap) { return tap.index < 0 || tap.index >= extent; });
    return found;
  }

  // The point's coordinates come innermost first.
  Taps taps(std::span<double> point, const Shape& shape) const {
    Taps all{{0, 1}};
    for (size_t axis = 0; axis < shape.size(); ++axis) {
      Taps finer;
      for (const Tap inner : taps(point[shape.size() - 1 - axis], shape[axis])) {
        for (const Tap outer : all)
          finer.push_back({(outer.index * shape[axis]) + inner.index, outer.weight * inner.weight});
      }
      all = std::move(finer);
    }
    return all;
  }
};

Value infer_grid_sampling(const Arguments& args, size_t min_rank, size_t max_rank) {
  const TensorType& input = args.type("input");
  const TensorType& grid = args.type("grid");
  require_floating(input.dtype);
  require_rank(input, min_rank, max_rank, "input");
  require_rank(grid, input.rank(), input.rank(), "grid");
  require_size(grid.sizes[0], input.sizes[0], "the grid's batch size");
  require_size(grid.size(-1), std::ssize(input.sizes) - 2, "the grid's last size");
  for (const char* name : {"interpolation_mode", "padding_mode"}) {
    require(args.integer(name) >= 0 && args.integer(name) <= 2, "a mode must be 0, 1 or 2");
  }
  for (const SymInt& size : std::span(input.sizes).subspan(2))
    require_at_least(size, 1, "the input's size");
  return resized_type(input, {grid.sizes.begin() + 1, grid.sizes.end() - 1}, false);
}

void sample_grid(const Arguments& args, Results results) {
  const Tensor& input = args.tensor("input");
  if (results[0].numel() == 0) return;
  const Sampler sampler{static_cast<Sampling>(args.integer("interpolation_mode")),
                        static_cast<Outside>(args.integer("padding_mode")),
                        args.flag("align_corners"), working_dtype(input.dtype())};
  const Shape shape = last_sizes(input, input.rank() - 2);
  Lanes<double> planes(input, dims_from(2, input.rank()));
  Lanes<double> points(args.tensor("grid"), {input.rank() - 1});
  Lanes<double> samples(results[0], {1});
  const size_t per_batch = points.count() / static_cast<size_t>(input.size(0));
  samples.for_each([&](std::span<double> channels, size_t point) {
    for (const Tap tap : sampler.taps(points[point], shape)) {
      for (size_t channel = 0; channel < channels.size(); ++channel) {
        channels[channel] +=
            tap.weight *
            planes[(point / per_batch * channels.size()) + channel][static_cast<size_t>(tap.index)];
      }
    }
  });
  samples.store(results[0]);
}

void pick_grid_sampling(Picked& call) {
  const Operand input = call.tensor(
      "input",
      {.dtypes = kWideFloats, .min_rank = 4, .max_rank = 4, .min_size = 1, .domain = kSmall});
  const Sizes grid{input.shape()[0], call.picker().extent(1), call.picker().extent(1), 2};
  call.tensor("grid",
              {.dtypes = {input.dtype()}, .sizes = grid, .domain = {.low = -1.5, .high = 1.5}});
  call.usually("interpolation_mode", 0, {2});  // Nearest would make it discontinuous.
  call.usually("padding_mode", 0, {1, 2});
  call.usually("align_corners", false, {true});
}

}  // namespace

void add_grid_sampling(OperatorRegistry& registry) {
  const auto add = [&](const std::string& name, size_t min_rank, size_t max_rank) {
    const bool core = min_rank == max_rank;
    registry.add(
        {.name = name + ".default",
         .schema = "input: Tensor, grid: Tensor, interpolation_mode: int, padding_mode: int, "
                   "align_corners: bool",
         .traits = core ? Trait::Core : Trait::None,
         .infer =
             [=](const Arguments& args) { return infer_grid_sampling(args, min_rank, max_rank); },
         .kernel = sample_grid,
         .pick = min_rank == 4 ? picking(pick_grid_sampling) : nullptr,
         .out = core ? name + ".out" : ""});
  };
  add("aten.grid_sampler", 4, 5);
  add("aten.grid_sampler_2d", 4, 4);
  add("aten.grid_sampler_3d", 5, 5);
}

}  // namespace fxsmith::math
