// im2col lays an image's sliding patches out as columns, and col2im adds them up again.
#include <algorithm>

#include "engine/ops/structure/layouts.h"
#include "engine/ops/structure/picks.h"
#include "engine/ops/structure/places.h"
#include "engine/ops/structure/records.h"

namespace fxsmith::structure {
namespace {

struct PatchAxis {
  int64_t kernel;
  int64_t dilation;
  int64_t padding;
  int64_t stride;

  int64_t span() const { return (dilation * (kernel - 1)) + 1; }
  SymInt patches(const SymInt& size) const {
    const SymInt count = floor_div(size + (2 * padding) - span(), stride) + 1;
    require(!known_less(count, 1), "no patch fits the image");
    return count;
  }
  // The position in the image, or kNowhere in the padding.
  int64_t position(int64_t patch, int64_t tap, int64_t size) const {
    const int64_t at = (patch * stride) + (tap * dilation) - padding;
    return at >= 0 && at < size ? at : kNowhere;
  }
};

PatchAxis patch_axis(const Arguments& args, size_t axis) {
  const auto read = [&](std::string_view name, int64_t lowest) {
    const Shape pair = args.integers(name);
    require(pair.size() == 2 && pair[axis] >= lowest, "a patch's parameters are out of range");
    return pair[axis];
  };
  return {read("kernel_size", 1), read("dilation", 1), read("padding", 0), read("stride", 1)};
}

// For each element of the columns, its place in an image of this shape.
Shape patch_places(const Arguments& args, const Tensor& image) {
  const PatchAxis down = patch_axis(args, 0);
  const PatchAxis across = patch_axis(args, 1);
  const int64_t height = image.size(-2);
  const int64_t width = image.size(-1);
  if (image.numel() == 0) return {};
  Shape plane;
  for (int64_t tap = 0; tap < down.kernel * across.kernel; ++tap) {
    Shape rows = progression(down.patches(height).value());
    Shape columns = progression(across.patches(width).value());
    for (int64_t& row : rows) {
      row = down.position(row, tap / across.kernel, height);
      if (row != kNowhere) row *= width;
    }
    for (int64_t& column : columns) column = across.position(column, tap % across.kernel, width);
    for (const int64_t place : outer_sums({rows, columns})) plane.push_back(place);
  }
  return outer_sums({progression(image.numel() / (height * width), height * width), plane});
}

Sizes column_sizes(const Arguments& args, const Sizes& image) {
  const PatchAxis down = patch_axis(args, 0);
  const PatchAxis across = patch_axis(args, 1);
  const size_t channels = image.size() - 3;
  return joined(sizes_between(image, 0, channels),
                {image[channels] * down.kernel * across.kernel,
                 down.patches(image[channels + 1]) * across.patches(image[channels + 2])});
}

Value infer_im2col(const Arguments& args) {
  const TensorType& self = args.type("self");
  require(self.rank() == 3 || self.rank() == 4, "an image has 3 or 4 dimensions");
  return TensorType::contiguous(self.dtype, column_sizes(args, self.sizes));
}

Value infer_col2im(const Arguments& args) {
  const TensorType& self = args.type("self");
  require(self.rank() == 2 || self.rank() == 3, "columns have 2 or 3 dimensions");
  require(args.sizes("output_size").size() == 2, "output_size must have 2 items");
  Sizes sizes = sizes_between(self.sizes, 0, self.rank() - 1);
  sizes.back() = floor_div(sizes.back(), patch_axis(args, 0).kernel * patch_axis(args, 1).kernel);
  sizes = joined(sizes, args.sizes("output_size"));
  require_sizes(self.sizes, column_sizes(args, sizes), "the tensor of columns");
  return TensorType::contiguous(self.dtype, sizes);
}

// Gives the image's height and width, then the taps and the patches in all.
Shape pick_patches(Picker& picker, NamedValues& args) {
  const auto axis = [&] {
    return PatchAxis{picker.choices().between(1, 2), picker.unusual() ? 2 : 1,
                     picker.unusual() ? 1 : 0, picker.choices().between(1, 2)};
  };
  const PatchAxis down = axis();
  const PatchAxis across = axis();
  args.push_back({"kernel_size", Shape{down.kernel, across.kernel}});
  args.push_back({"dilation", Shape{down.dilation, across.dilation}});
  args.push_back({"padding", Shape{down.padding, across.padding}});
  args.push_back({"stride", Shape{down.stride, across.stride}});
  const int64_t height = down.span() + picker.choices().between(0, 2);
  const int64_t width = across.span() + picker.choices().between(0, 2);
  return {height, width, down.kernel * across.kernel,
          (down.patches(height) * across.patches(width)).value()};
}

Pick pick_patched(bool folds) {
  return [folds](Picker& picker) {
    NamedValues args;
    const Shape patches = pick_patches(picker, args);
    const int64_t channels = picker.choices().between(1, 2);
    Sizes sizes =
        folds ? Sizes{channels * patches[2], patches[3]} : Sizes{channels, patches[0], patches[1]};
    if (!picker.unusual()) sizes = joined({picker.choices().between(1, 2)}, sizes);
    args.push_back({"self", sized_operand(picker, picker.dtype(kFloats), sizes, kSmallValues).ref});
    if (folds) args.push_back({"output_size", Shape{patches[0], patches[1]}});
    return args;
  };
}

void im2col(const Arguments& args, Results results) {
  if (results[0].numel() == 0) return;
  take_places(args.tensor("self"), patch_places(args, args.tensor("self")), results[0]);
}

void col2im(const Arguments& args, Results results) {
  put_places(args.tensor("self"), patch_places(args, results[0]), results[0], Combine::Sum);
}

}  // namespace

void add_patches(OperatorRegistry& registry) {
  const std::string patches =
      "kernel_size: int[2], dilation: int[2], padding: int[2], stride: int[2]";
  registry.add(with_out({.name = "aten.im2col.default",
                         .schema = "self: Tensor, " + patches,
                         .traits = Trait::Exact,
                         .infer = infer_im2col,
                         .kernel = im2col,
                         .pick = pick_patched(false)}));
  registry.add(with_out({.name = "aten.col2im.default",
                         .schema = "self: Tensor, output_size: int[2], " + patches,
                         .traits = Trait::Core,
                         .infer = infer_col2im,
                         .kernel = col2im,
                         .pick = pick_patched(true)}));
}

}  // namespace fxsmith::structure
