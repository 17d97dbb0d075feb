// Pools: the mean or the greatest value of each window, which slides or adapts to a wanted size.
#include <fmt/core.h>

#include "engine/ops/math/families.h"
#include "engine/ops/math/layers/spatial.h"
#include "engine/ops/math/numbers.h"
#include "engine/ops/math/picking.h"
#include "engine/ops/math/result_layout.h"

namespace fxsmith::math {
namespace {

// The part of one axis that a window covers.
struct Extent {
  int64_t begin;
  int64_t end;
  int64_t step = 1;
  int64_t weight = 0;  // Its factor in the divisor of a mean.
};

struct Sliding {
  Shape kernel;
  Shape stride;
  Shape padding;
  Shape dilation;
  bool rounds_up;
  bool counts_padding;

  Sliding(const Arguments& args, size_t axes)
      : kernel(per_axis(args, "kernel_size", axes, 1)),
        stride(args.integers("stride").empty() ? kernel : per_axis(args, "stride", axes, 1)),
        padding(per_axis(args, "padding", axes, 0)),
        dilation(args.has("dilation") ? per_axis(args, "dilation", axes, 1) : Shape(axes, 1)),
        rounds_up(args.flag("ceil_mode")),
        counts_padding(args.has("count_include_pad") && args.flag("count_include_pad")) {}

  int64_t reach(size_t axis) const { return ((kernel[axis] - 1) * dilation[axis]) + 1; }

  SymInt count(size_t axis, const SymInt& size) const {
    require(padding[axis] <= kernel[axis] / 2, "padding must be at most half of the kernel's size");
    const SymInt room = size + (2 * padding[axis]) - reach(axis);
    SymInt last = floor_div(room + (rounds_up ? stride[axis] - 1 : 0), stride[axis]);
    // No window may start in the padding at the end.
    if (rounds_up && last * stride[axis] >= size + padding[axis]) last = last - 1;
    require_at_least(last + 1, 1, "the output's size");
    return last + 1;
  }

  Extent extent(size_t axis, int64_t number, int64_t size) const {
    const int64_t start = (number * stride[axis]) - padding[axis];
    const int64_t stop = std::min(start + reach(axis), size + padding[axis]);
    const int64_t step = dilation[axis];
    Extent inside{start < 0 ? floor_mod(start, step).value() : start, std::min(stop, size), step};
    inside.weight = counts_padding ? stop - start : inside.end - inside.begin;
    return inside;
  }
};

Sizes pooled_sizes(const Arguments& args, size_t axes) {
  const TensorType& self = args.type("self");
  require_rank(self, axes + 1, axes + 2, "self");
  const std::span spatial = std::span(self.sizes).last(axes);
  for (const SymInt& size : spatial) require_at_least(size, 1, "the size of a pooled dimension");
  if (args.has("output_size")) {
    require(args.sizes("output_size").size() == axes, "output_size needs a value for each axis");
    return args.sizes("output_size");
  }
  require(!args.has("divisor_override") || args.integer("divisor_override") != 0,
          "the divisor is zero");
  const Sliding sliding(args, axes);
  Sizes sizes;
  for (size_t axis = 0; axis < axes; ++axis) sizes.push_back(sliding.count(axis, spatial[axis]));
  return sizes;
}

// The elements under each position of one channel of the result.
struct Window {
  Shape offsets{0};
  double divisor = 1;
};

std::vector<Window> windows_of(const Arguments& args, const Shape& input, const Shape& output) {
  std::optional<Sliding> sliding;
  if (!args.has("output_size")) sliding.emplace(args, input.size());
  std::vector<Window> windows(1);
  for (size_t axis = 0; axis < input.size(); ++axis) {
    const int64_t size = input[axis];
    const int64_t count = output[axis];
    std::vector<Window> wider;
    for (const Window& window : windows) {
      for (int64_t number = 0; number < count; ++number) {
        Extent extent{number * size / count, (((number + 1) * size) + count - 1) / count};
        extent.weight = extent.end - extent.begin;
        if (sliding) extent = sliding->extent(axis, number, size);
        Window& next =
            wider.emplace_back(Window{{}, window.divisor * static_cast<double>(extent.weight)});
        for (const int64_t offset : window.offsets) {
          for (int64_t i = extent.begin; i < extent.end; i += extent.step)
            next.offsets.push_back((offset * size) + i);
        }
      }
    }
    windows = std::move(wider);
  }
  return windows;
}

// Fills the first result with what `pool` gives for each channel and window.
template <class Pool>
void pool_windows(const Arguments& args, size_t axes, const Tensor& result, Pool pool) {
  if (result.numel() == 0) return;
  const Shape input_shape = last_sizes(args.tensor("self"), axes);
  const int64_t area = element_count(input_shape);
  with_real_type(result.dtype(), [&]<class T>(T) {
    const std::vector<T> input = args.tensor("self").elements<T>();
    const std::vector<Window> windows = windows_of(args, input_shape, last_sizes(result, axes));
    std::vector<T> output;
    for (int64_t start = 0; start < std::ssize(input); start += area) {
      for (const Window& window : windows) output.push_back(pool(input.data() + start, window));
    }
    result.assign(output);
  });
}

void average_windows(const Arguments& args, size_t axes, Results results) {
  const double stated = args.has("divisor_override") ? args.real("divisor_override") : 0;
  pool_windows(args, axes, results[0], [&]<class T>(const T* channel, const Window& window) {
    T total{};
    for (const int64_t offset : window.offsets) total = plus(total, channel[offset]);
    const T divisor = number_as<T>(stated != 0 ? stated : window.divisor);
    return window.offsets.empty() ? T{} : divisor == -1 ? times(total, divisor) : total / divisor;
  });
}

// The first of equal values wins, and the last NaN. Gives the indices too, if there is a second
// result.
void greatest_of_windows(const Arguments& args, size_t axes, Results results) {
  std::vector<int64_t> indices;
  pool_windows(args, axes, results[0], [&]<class T>(const T* channel, const Window& window) {
    if (window.offsets.empty()) throw Unsupported("a window lies wholly in the padding");
    int64_t best = window.offsets.front();
    for (const int64_t offset : window.offsets) {
      if (channel[offset] > channel[best] || is_nan(channel[offset])) best = offset;
    }
    indices.push_back(best);
    return channel[best];
  });
  if (results.size() > 1) results[1].assign(indices);
}

void pick_sliding(Picked& call, const Shape& spatial, bool averages) {
  Picker& picker = call.picker();
  Shape kernel, stride, padding, dilation;
  for (const int64_t size : spatial) {
    dilation.push_back(!averages && picker.unusual() ? 2 : 1);
    kernel.push_back(
        call.choices().between(1, std::min<int64_t>(3, ((size - 1) / dilation.back()) + 1)));
    stride.push_back(call.choices().between(1, 2));
    padding.push_back(picker.unusual() ? kernel.back() / 2 : 0);
  }
  call.set("kernel_size", kernel);
  if (!picker.unusual()) call.set("stride", stride);
  if (padding != Shape(spatial.size(), 0)) call.set("padding", padding);
  if (dilation != Shape(spatial.size(), 1)) call.set("dilation", dilation);
  call.sometimes("ceil_mode", {true});
  if (averages) call.sometimes("count_include_pad", {false});
  if (averages && spatial.size() > 1) call.sometimes("divisor_override", {2, 3});
}

enum class Pooled : uint8_t { Mean, Greatest, GreatestAndIndex };

void pick_pool(Picked& call, size_t axes, Pooled kind, bool adapts) {
  const size_t rank = axes + (axes < 3 && call.picker().unusual() ? 1 : 2);
  // PyTorch has no kernel for 16-bit means over three axes.
  const Operand self = call.tensor("self", {.dtypes = axes == 3 ? kWideFloats : kFloats,
                                            .min_rank = rank,
                                            .max_rank = rank,
                                            .min_size = 1,
                                            .contiguous = axes != 2});
  if (!adapts) return pick_sliding(call, last_sizes(self.example, axes), kind == Pooled::Mean);
  call.set("output_size",
           call.choices().chance(0.6) ? call.picker().shape(axes, 1) : Shape(axes, 1));
}

// `{0}` in a name or the settings stands for the number of axes.
void add_pool(OperatorRegistry& registry, size_t axes, Pooled kind, const std::string& name,
              const std::string& settings, bool core, const std::string& out) {
  const auto spelt = [&](const std::string& text) { return fmt::format(fmt::runtime(text), axes); };
  Trait traits = core ? Trait::Core : Trait::None;
  traits = traits | (kind == Pooled::Mean ? Trait::RelativeError : Trait::Exact);
  if (kind == Pooled::GreatestAndIndex) traits = traits | Trait::Discontinuous;
  const bool adapts = settings.starts_with("output_size");
  const bool keeps_format = axes < 3 || (kind != Pooled::Mean && !adapts);
  registry.add(
      {.name = spelt("aten." + name + ".default"),
       .schema = spelt("self: Tensor, " + settings),
       .traits = traits,
       .infer = [=](const Arguments& args) -> Value {
         TensorType type = resized_type(args.type("self"), pooled_sizes(args, axes), keeps_format);
         if (kind != Pooled::GreatestAndIndex) return type;
         return Value::tuple({type, type_like(type, DType::I64)});
       },
       .kernel =
           [=](const Arguments& args, Results results) {
             (kind == Pooled::Mean ? average_windows : greatest_of_windows)(args, axes, results);
           },
       .pick = picking([=](Picked& call) { pick_pool(call, axes, kind, adapts); }),
       .out = out.empty() ? "" : spelt("aten." + name + "." + out)});
}

}  // namespace

void add_pools(OperatorRegistry& registry) {
  for (const size_t axes : {1U, 2U, 3U}) {
    // Those over one axis are decomposed into those over two.
    const bool core = axes > 1;
    const std::string window =
        std::string("kernel_size: int[{0}], stride: int[{0}] = [], padding: int[{0}] = ") +
        (core ? "0" : "[0]");
    const std::string dilated =
        window + ", dilation: int[{0}] = " + (core ? "1" : "[1]") + ", ceil_mode: bool = False";
    const std::string counted = window +
                                ", ceil_mode: bool = False, count_include_pad: bool = True" +
                                (core ? ", divisor_override: int? = None" : "");
    const std::string adaptive = "output_size: int[{0}]";
    const std::string both_outs = core ? "out(out, indices)" : "";
    add_pool(registry, axes, Pooled::Mean, "avg_pool{0}d", counted, core, "out");
    add_pool(registry, axes, Pooled::Mean, "adaptive_avg_pool{0}d", adaptive, false, "out");
    if (core)
      add_pool(registry, axes, Pooled::Mean, "_adaptive_avg_pool{0}d", adaptive, true, "out");
    add_pool(registry, axes, Pooled::Greatest, "max_pool{0}d", dilated, false, "");
    add_pool(registry, axes, Pooled::GreatestAndIndex, "max_pool{0}d_with_indices", dilated, core,
             both_outs);
    add_pool(registry, axes, Pooled::GreatestAndIndex, "adaptive_max_pool{0}d", adaptive, core,
             both_outs);
  }
}

}  // namespace fxsmith::math
