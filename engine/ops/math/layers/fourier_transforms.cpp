// Discrete Fourier transforms, straight from the definition, one dimension after another.
#include <numbers>

#include "engine/ops/math/families.h"
#include "engine/ops/math/lanes.h"
#include "engine/ops/math/promotion.h"
#include "engine/ops/math/result_layout.h"

namespace fxsmith::math {
namespace {

// The spectrum of a real signal is symmetric, so half of its last dimension is left out.
enum class Half : uint8_t { Neither, Output, Input };

struct Transform {
  Half half;
  bool forward;
  int64_t normalization;  // The result is divided by the length to this power over 2.
  Dims dims;              // In the order given.
  Sizes lengths;          // Of the signal. The input is cut or padded to fit.

  SymInt output_length(size_t i) const {
    return half == Half::Output && i + 1 == dims.size() ? floor_div(lengths[i], 2) + 1 : lengths[i];
  }
};

void take_dims(Transform& transform, const TensorType& input, const Shape& dims) {
  require(wrapped_dims(dims, input.rank()).size() == dims.size(), "a 0-d tensor has no dimension");
  require(!dims.empty() || transform.half == Half::Neither, "it needs a dimension to transform");
  for (const int64_t dim : dims) {
    transform.dims.push_back(wrap_dim(dim, input.rank()));
    transform.lengths.push_back(input.size(dim));
  }
  if (transform.half == Half::Input) transform.lengths.back() = (transform.lengths.back() - 1) * 2;
}

// `_fft_r2c`, `_fft_c2c` and `_fft_c2r`.
Transform core_transform(const Arguments& args) {
  const bool to_real = args.has("last_dim_size");
  Transform transform{to_real                                         ? Half::Input
                      : args.has("onesided") && args.flag("onesided") ? Half::Output
                                                                      : Half::Neither,
                      args.has("forward") ? args.flag("forward") : !to_real,
                      args.integer("normalization")};
  const DType dtype = args.type("self").dtype;
  require(args.has("onesided") ? is_floating(dtype) : is_complex(dtype),
          "the input is real where it must be complex, or the reverse");
  take_dims(transform, args.type("self"), args.integers("dim"));
  if (to_real) transform.lengths.back() = args.size("last_dim_size");
  return transform;
}

// The functions of torch.fft.
Transform public_transform(const Arguments& args, Half half, bool forward) {
  const TensorType& self = args.type("self");
  require(half != Half::Output || !is_complex(self.dtype), "the input must be real");
  const std::string norm = args.has("norm") ? args.text("norm") : "backward";
  require(norm == "backward" || norm == "forward" || norm == "ortho", "there is no such norm");
  Transform transform{half, forward, norm == "ortho" ? 1 : (norm == "forward") == forward ? 2 : 0};
  const char* lengths_name = args.has("n") ? "n" : "s";
  const Sizes lengths = args.has(lengths_name) ? args.sizes(lengths_name) : Sizes{};
  Shape dims = args.has("dim") ? args.integers("dim") : Shape{};
  for (int64_t dim = -std::ssize(args.has("s") ? lengths : self.sizes); !args.has("dim") && dim < 0;
       ++dim)
    dims.push_back(dim);
  take_dims(transform, self, dims);
  require(lengths.empty() || lengths.size() == dims.size(), "s needs a length for each dimension");
  for (size_t i = 0; i < lengths.size(); ++i) {
    if (lengths[i] != -1) transform.lengths[i] = lengths[i];
  }
  return transform;
}

Value transformed_type(const Transform& transform, const TensorType& input) {
  Sizes sizes = input.sizes;
  for (size_t i = 0; i < transform.dims.size(); ++i) {
    require_at_least(transform.lengths[i], 1, "the length of the signal");
    sizes[transform.dims[i]] = transform.output_length(i);
  }
  const DType dtype = complex_dtype(input.dtype);
  return TensorType::contiguous(transform.half == Half::Input ? real_dtype(dtype) : dtype, sizes);
}

void apply_transform(const Transform& transform, Tensor values, const Tensor& result) {
  if (result.numel() == 0) return;
  for (size_t i = 0; i < transform.dims.size(); ++i) {
    const auto length = static_cast<size_t>(transform.lengths[i].value());
    const double turn =
        (transform.forward ? -2 : 2) * std::numbers::pi / static_cast<double>(length);
    const double scale = std::pow(length, -0.5 * static_cast<double>(transform.normalization));
    std::vector<Complex> roots(length);
    for (size_t k = 0; k < length; ++k) {
      roots[k] = std::polar(1.0, turn * static_cast<double>(k)) * scale;
    }
    const bool mirrored = transform.half == Half::Input && i + 1 == transform.dims.size();
    values = remap_lanes<Complex>(
        values, transform.dims[i], transform.output_length(i).value(),
        [&](std::span<Complex> input, std::span<Complex> output) {
          for (size_t j = 0; j < std::min(input.size(), mirrored ? (length / 2) + 1 : length);
               ++j) {
            // Only the real part is kept, and to that a term and its mirror image add alike.
            const Complex term = mirrored && j != 0 && 2 * j != length ? 2.0 * input[j] : input[j];
            for (size_t k = 0; k < output.size(); ++k) output[k] += term * roots[j * k % length];
          }
        });
  }
  result.copy_from(values);
}

void add_transform(OperatorRegistry& registry, const std::string& name, const std::string& schema,
                   Trait traits, const std::function<Transform(const Arguments&)>& read) {
  registry.add({.name = "aten." + name + ".default",
                .schema = "self: Tensor, " + schema,
                // The strides depend on which FFT library PyTorch was built with.
                .traits = traits | Trait::LooseLayout,
                .infer =
                    [read](const Arguments& args) {
                      return transformed_type(read(args), args.type("self"));
                    },
                .kernel =
                    [read](const Arguments& args, Results results) {
                      apply_transform(read(args), args.tensor("self"), results[0]);
                    },
                .out = "aten." + name + ".out"});
}

}  // namespace

void add_fourier_transforms(OperatorRegistry& registry) {
  const std::string head = "dim: int[], normalization: int, ";
  add_transform(registry, "_fft_r2c", head + "onesided: bool", Trait::Core, core_transform);
  add_transform(registry, "_fft_c2c", head + "forward: bool", Trait::Core, core_transform);
  add_transform(registry, "_fft_c2r", head + "last_dim_size: int", Trait::Core, core_transform);
  const auto add_public = [&](const std::string& name, Half half, bool forward) {
    const auto read = [=](const Arguments& args) { return public_transform(args, half, forward); };
    const std::string norm = ", norm: str? = None";
    add_transform(registry, name, "n: int? = None, dim: int = -1" + norm, Trait::None, read);
    add_transform(registry, name + "2", "s: int[1]? = None, dim: int[1] = [-2, -1]" + norm,
                  Trait::None, read);
    add_transform(registry, name + "n", "s: int[1]? = None, dim: int[1]? = None" + norm,
                  Trait::None, read);
  };
  add_public("fft_fft", Half::Neither, true);
  add_public("fft_ifft", Half::Neither, false);
  add_public("fft_rfft", Half::Output, true);
  add_public("fft_irfft", Half::Input, false);
}

}  // namespace fxsmith::math
