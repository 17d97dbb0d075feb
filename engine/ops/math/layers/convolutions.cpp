// Convolutions over any number of axes. A transposed one makes the same connections as an ordinary
// one, and carries values along them the other way.
#include <fmt/core.h>

#include "engine/ops/math/families.h"
#include "engine/ops/math/layers/spatial.h"
#include "engine/ops/math/numbers.h"
#include "engine/ops/math/picking.h"
#include "engine/ops/math/promotion.h"
#include "engine/ops/math/result_layout.h"

namespace fxsmith::math {
namespace {

struct Convolution {
  size_t axes;
  bool transposed;
  int64_t groups;
  Shape stride;
  Shape dilation;
  Shape before;  // Padding.
  Shape after;
  Shape output_padding;

  explicit Convolution(const Arguments& args) {
    const TensorType& weight = args.type("weight");
    require_rank(weight, 3, 5, "weight");
    axes = weight.rank() - 2;
    transposed = args.has("transposed") ? args.flag("transposed") : args.has("output_padding");
    groups = args.integer("groups");
    require_at_least(groups, 1, "groups");
    stride = per_axis(args, "stride", axes, 1);
    dilation = per_axis(args, "dilation", axes, 1);
    // PyTorch checks it even where it has no effect.
    if (args.has("output_padding")) output_padding = per_axis(args, "output_padding", axes, 0);
    if (args["padding"].is<std::string>()) {
      pad_by_name(args.text("padding"), weight);
    } else {
      before = after = per_axis(args, "padding", axes, 0);
    }
  }

  void pad_by_name(const std::string& name, const TensorType& weight) {
    before = after = Shape(axes);
    if (name == "valid") return;
    require(name == "same", "padding must be 'valid' or 'same'");
    for (size_t axis = 0; axis < axes; ++axis) {
      require(stride[axis] == 1, "padding 'same' needs a stride of 1");
      const int64_t total = ((weight.sizes[axis + 2] - 1) * dilation[axis]).value();
      before[axis] = total / 2;
      after[axis] = total - before[axis];
    }
  }

  SymInt output_size(size_t axis, const SymInt& input, const SymInt& kernel) const {
    require_at_least(kernel, 1, "the kernel's size");
    const SymInt reach = ((kernel - 1) * dilation[axis]) + 1 - before[axis] - after[axis];
    if (!transposed) return floor_div(input - reach, stride[axis]) + 1;
    require(output_padding[axis] < std::max(stride[axis], dilation[axis]),
            "output_padding must be less than the stride or the dilation");
    return ((input - 1) * stride[axis]) + reach + output_padding[axis];
  }
};

// A tensor without a batch dimension gets one.
TensorType with_batch(TensorType type, size_t axes) {
  if (type.rank() == axes + 1) {
    type.strides.insert(type.strides.begin(), type.sizes[0] * type.strides[0]);
    type.sizes.insert(type.sizes.begin(), 1);
  }
  return type;
}

bool gives_channels_last(const Arguments& args, const TensorType& input) {
  const TensorType& weight = args.type("weight");
  // Over one axis the input is made contiguous first.
  const bool by_input =
      suggests_channels_last(input) && (input.rank() > 3 || input.is_contiguous());
  const bool by_weight = suggests_channels_last(weight);
  if (input.rank() < 5) return (by_input || by_weight) && input.numel() != 0;
  if (!args.is_running() &&
      ((by_input && !input.is_contiguous()) || (by_weight && !weight.is_contiguous()))) {
    throw Unsupported("the strides of a channels-last 3-d convolution depend on the machine");
  }
  return false;
}

Value infer_convolution(const Arguments& args) {
  const Convolution convolution(args);
  const TensorType& weight = args.type("weight");
  require_rank(args.type("input"), weight.rank() - (args.has("transposed") ? 0 : 1), weight.rank(),
               "input");
  const TensorType input = with_batch(args.type("input"), convolution.axes);
  require_same_dtype(input, weight);
  const SymInt grouped = weight.sizes[1] * convolution.groups;
  require_size(floor_mod(weight.sizes[0], convolution.groups), 0,
               "the remainder of dividing the weight into groups");
  require_size(input.sizes[1], convolution.transposed ? weight.sizes[0] : grouped,
               "the number of input channels");
  Sizes sizes{input.sizes[0], convolution.transposed ? grouped : weight.sizes[0]};
  if (args.has("bias")) {
    require_rank(args.type("bias"), 1, 1, "bias");
    require_size(args.type("bias").sizes[0], sizes[1], "the length of bias");
  }
  for (size_t axis = 0; axis < convolution.axes; ++axis) {
    sizes.push_back(convolution.output_size(axis, input.sizes[axis + 2], weight.sizes[axis + 2]));
    require_at_least(sizes.back(), input.numel() == 0 ? 0 : 1, "the output's size");
  }
  if (input.sizes[1] == 0) sizes[1] = 0;
  TensorType result = batch_of_channels(input.dtype, sizes, gives_channels_last(args, input));
  if (args.type("input").rank() < input.rank()) {
    result.sizes.erase(result.sizes.begin());
    result.strides.erase(result.strides.begin());
  }
  return result;
}

// Positions within one channel of the input and of the result.
struct Link {
  int64_t from;
  int64_t to;
};

// The links that one position in the kernel weighs.
std::vector<Link> links_at(const Convolution& convolution, const Shape& tap, const Shape& input,
                           const Shape& output) {
  std::vector<Link> links{{0, 0}};
  for (size_t axis = 0; axis < convolution.axes; ++axis) {
    const auto [coarse, fine] = convolution.transposed ? std::pair(input[axis], output[axis])
                                                       : std::pair(output[axis], input[axis]);
    const int64_t shift = (tap[axis] * convolution.dilation[axis]) - convolution.before[axis];
    std::vector<Link> longer;
    for (const Link link : links) {
      for (int64_t step = 0; step < coarse; ++step) {
        const int64_t place = (step * convolution.stride[axis]) + shift;
        if (place < 0 || place >= fine) continue;
        longer.push_back({(link.from * input[axis]) + (convolution.transposed ? step : place),
                          (link.to * output[axis]) + (convolution.transposed ? place : step)});
      }
    }
    links = std::move(longer);
  }
  return links;
}

template <Element T>
void accumulate_taps(const Arguments& args, const Shape& output_shape, std::vector<T>& output) {
  const Convolution convolution(args);
  const Tensor& weight = args.tensor("weight");
  const Shape input_shape = last_sizes(args.tensor("input"), convolution.axes);
  const Shape kernel = last_sizes(weight, convolution.axes);
  const std::vector<T> input = args.tensor("input").elements<T>();
  const std::vector<T> weights = weight.elements<T>();
  if (input.empty() || weights.empty()) return;
  const int64_t input_area = element_count(input_shape);
  const int64_t output_area = element_count(output_shape);
  const int64_t taps = element_count(kernel);
  // The weight's rows are the channels of one side, and its columns those of a group on the other.
  const int64_t rows = weight.size(0);
  const int64_t columns = weight.size(1);
  const int64_t all_columns = columns * convolution.groups;
  const int64_t batches =
      std::ssize(input) / input_area / (convolution.transposed ? rows : all_columns);
  Shape tap(convolution.axes);
  for (int64_t tap_number = 0; tap_number < taps; ++tap_number, next_index(tap, kernel)) {
    const std::vector<Link> links = links_at(convolution, tap, input_shape, output_shape);
    for (int64_t plane = 0; plane < batches * rows; ++plane) {
      const int64_t row = plane % rows;
      const int64_t first =
          (plane / rows * all_columns) + (row / (rows / convolution.groups) * columns);
      for (int64_t column = 0; column < columns; ++column) {
        const T factor =
            weights[static_cast<size_t>((((row * columns) + column) * taps) + tap_number)];
        const T* from =
            input.data() + ((convolution.transposed ? plane : first + column) * input_area);
        T* to = output.data() + ((convolution.transposed ? first + column : plane) * output_area);
        for (const Link link : links)
          to[link.to] = plus(to[link.to], times(factor, from[link.from]));
      }
    }
  }
}

void convolve(const Arguments& args, Results results) {
  const Tensor& result = results[0];
  if (result.numel() == 0) return;
  const Shape output_shape = last_sizes(result, args.type("weight").rank() - 2);
  with_element_type(result.dtype(), [&]<class T>(T) {
    std::vector<T> output(static_cast<size_t>(result.numel()));
    if (args.has("bias")) {
      const std::vector<T> bias = args.tensor("bias").elements<T>();
      const auto area = static_cast<size_t>(element_count(output_shape));
      for (size_t i = 0; i < output.size(); ++i) output[i] = bias[i / area % bias.size()];
    }
    accumulate_taps(args, output_shape, output);
    result.assign(output);
  });
}

int64_t pick_groups(Picked& call, int64_t channels) {
  if (!call.picker().unusual()) return 1;
  return channels % 2 == 0 && call.choices().chance(0.5) ? 2 : channels;
}

// `core` is aten.convolution, which takes any number of axes and has no defaults.
void pick_convolution(Picked& call, size_t axes, bool transposed, bool core) {
  Picker& picker = call.picker();
  const Operand input = call.tensor("input", {.dtypes = kWideFloats,
                                              .min_rank = axes + 2,
                                              .max_rank = axes + 2,
                                              .min_size = 1,
                                              .contiguous = axes == 3});
  const int64_t channels = input.shape()[1];
  const int64_t groups = pick_groups(call, channels);
  const int64_t per_group = groups == 1 ? picker.extent(1) : call.choices().between(1, 2);
  Sizes weight =
      transposed ? Sizes{channels, per_group} : Sizes{per_group * groups, channels / groups};
  Shape stride, padding, dilation, output_padding;
  for (size_t axis = 0; axis < axes; ++axis) {
    const int64_t size = input.shape()[axis + 2];
    stride.push_back(picker.unusual() ? 2 : 1);
    dilation.push_back(picker.unusual() ? 2 : 1);
    padding.push_back(call.choices().between(0, 1));
    const int64_t widest = ((size + (2 * padding.back()) - 1) / dilation.back()) + 1;
    // Transposed, padding is cut from the result, and the kernel must make up for it.
    weight.emplace_back(transposed ? call.choices().between(1 + (2 * padding.back()), 3)
                                   : call.choices().between(1, std::min<int64_t>(widest, 3)));
    output_padding.push_back(transposed ? call.choices().between(0, stride.back() - 1) : 0);
  }
  call.tensor(
      "weight",
      {.dtypes = {input.dtype()}, .sizes = weight, .contiguous = axes != 2, .weight = true});
  call.optional_weight("bias", input.dtype(), {per_group * groups});
  call.set("stride", stride);
  call.set("padding", padding);
  call.set("dilation", dilation);
  call.set("groups", groups);
  if (core || transposed) call.set("output_padding", output_padding);
  if (core) call.set("transposed", transposed);
}

void add_convolutions_over(OperatorRegistry& registry, size_t axes) {
  const auto add = [&](const std::string& name, const std::string& settings, Pick pick) {
    registry.add({.name = fmt::format(fmt::runtime(name), axes),
                  .schema = "input: Tensor, weight: Tensor, bias: Tensor? = None, " + settings,
                  .traits = Trait::RelativeError,
                  .infer =
                      [axes](const Arguments& args) {
                        require_rank(args.type("weight"), axes + 2, axes + 2, "weight");
                        return infer_convolution(args);
                      },
                  .kernel = convolve,
                  .pick = std::move(pick)});
  };
  const auto list = [&](const char* name, int value) {
    return fmt::format("{}: int[{}] = {}", name, axes, Value(Shape(axes, value)).str());
  };
  const auto pick = [axes](bool transposed) {
    return picking([=](Picked& call) { pick_convolution(call, axes, transposed, false); });
  };
  const std::string stride = list("stride", 1);
  const std::string padding = list("padding", 0);
  const std::string dilation = list("dilation", 1);
  add("aten.conv{}d.default", fmt::format("{}, {}, {}, groups: int = 1", stride, padding, dilation),
      pick(false));
  add("aten.conv{}d.padding",
      fmt::format("{}, padding: str = 'valid', {}, groups: int = 1", stride, dilation), nullptr);
  add(axes == 1 ? "aten.conv_transpose{}d.default" : "aten.conv_transpose{}d.input",
      fmt::format("{}, {}, {}, groups: int = 1, {}", stride, padding, list("output_padding", 0),
                  dilation),
      pick(true));
}

}  // namespace

void add_convolutions(OperatorRegistry& registry) {
  registry.add({.name = "aten.convolution.default",
                .schema =
                    "input: Tensor, weight: Tensor, bias: Tensor?, stride: int[], padding: int[], "
                    "dilation: int[], transposed: bool, output_padding: int[], groups: int",
                .traits = Trait::Core | Trait::RelativeError,
                .infer = infer_convolution,
                .kernel = convolve,
                .pick = picking([](Picked& call) {
                  const auto axes = call.choices().one_of<size_t>({2, 2, 2, 1, 1, 3});
                  pick_convolution(call, axes, call.picker().unusual(), true);
                }),
                .out = "aten.convolution.out"});
  for (const size_t axes : {1U, 2U, 3U}) add_convolutions_over(registry, axes);
}

}  // namespace fxsmith::math
