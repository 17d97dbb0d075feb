#include "engine/ir/tensor.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "engine/ir/element_codec.h"
#include "engine/ir/errors.h"
#include "engine/ir/limits.h"

namespace fxsmith {
namespace {

void require_interpretable(int64_t elements, const TensorType& type) {
  if (elements > limits::kInterpretedElements) {
    throw Unsupported(fmt::format("{} is past the limit of {} elements to interpret", type.str(),
                                  limits::kInterpretedElements));
  }
}

}  // namespace

size_t storage_bytes_needed(const TensorType& type) {
  const auto negative = [](const SymInt& size) { return size < 0; };
  if (std::ranges::any_of(type.sizes, negative) || std::ranges::any_of(type.strides, negative) ||
      negative(type.offset) || type.sizes.size() != type.strides.size()) {
    throw InvalidCall(fmt::format("no tensor can have the type {}", type.str()));
  }
  SymInt last = type.offset.value();
  for (size_t dim = 0; dim < type.rank(); ++dim) {
    if (type.sizes[dim].value() == 0) return 0;
    last += SymInt(type.sizes[dim].value() - 1) * type.strides[dim].value();
  }
  return static_cast<size_t>(((last + 1) * static_cast<int64_t>(element_size(type.dtype))).value());
}

Tensor::Tensor(const TensorType& type, std::shared_ptr<Storage> storage, std::string fake_name) {
  Shape shape = type.shape();
  const int64_t numel = element_count(shape);
  impl_ = std::make_shared<const Impl>(Impl{std::make_shared<const TensorType>(type.at_example()),
                                            std::move(shape), numel, std::move(storage),
                                            std::move(fake_name)});
}

Tensor Tensor::zeros(const TensorType& type) {
  const size_t bytes = storage_bytes_needed(type);
  require_interpretable(static_cast<int64_t>(bytes / element_size(type.dtype)), type);
  return {type, std::make_shared<Storage>(std::vector<std::byte>(bytes)), ""};
}

Tensor Tensor::zeros(DType dtype, const Shape& shape) {
  return zeros(TensorType::contiguous(dtype, to_sizes(shape)));
}

Tensor Tensor::over(std::shared_ptr<Storage> storage, const TensorType& type) {
  if (const size_t needed = storage_bytes_needed(type); needed > storage->size()) {
    throw InvalidCall(fmt::format("{} needs {} bytes of a storage that has {}", type.str(), needed,
                                  storage->size()));
  }
  return {type, std::move(storage), ""};
}

Tensor Tensor::fake(const TensorType& type, std::string name) {
  return {type, nullptr, std::move(name)};
}

std::byte* Tensor::data() const {
  if (is_fake()) throw InvalidCall(fmt::format("the fake tensor '{}' has no data", fake_name()));
  return impl_->storage->bytes().data();
}

std::vector<int64_t> Tensor::positions() const {
  require_interpretable(numel(), type());
  std::vector<int64_t> positions(static_cast<size_t>(numel()));
  if (positions.empty()) return positions;
  positions[0] = type().offset.value();
  // Each dimension, from the innermost, repeats the block that the inner ones have filled.
  size_t block = 1;
  for (size_t dim = rank(); dim-- > 0;) {
    const int64_t stride = type().strides[dim].value();
    const size_t grown = block * static_cast<size_t>(shape()[dim]);
    for (size_t i = block; i < grown; ++i) positions[i] = positions[i - block] + stride;
    block = grown;
  }
  return positions;
}

template <Element T>
std::vector<T> Tensor::elements() const {
  const std::byte* bytes = data();
  const std::vector<int64_t> places = positions();
  std::vector<T> values(places.size());
  codec::with_format(dtype(), [&]<class Format>(Format) {
    for (size_t i = 0; i < places.size(); ++i) values[i] = codec::load<Format, T>(bytes, places[i]);
  });
  return values;
}

template <Element T>
void Tensor::assign(const std::vector<T>& elements) const {
  std::byte* bytes = data();
  const std::vector<int64_t> places = positions();
  if (places.size() != elements.size()) {
    throw InternalError(fmt::format("{} values for {}", elements.size(), type().str()));
  }
  codec::with_format(dtype(), [&]<class Format>(Format) {
    for (size_t i = 0; i < places.size(); ++i) codec::store<Format>(bytes, places[i], elements[i]);
  });
}

template std::vector<int64_t> Tensor::elements() const;
template std::vector<double> Tensor::elements() const;
template std::vector<Complex> Tensor::elements() const;
template void Tensor::assign(const std::vector<int64_t>&) const;
template void Tensor::assign(const std::vector<double>&) const;
template void Tensor::assign(const std::vector<Complex>&) const;

std::vector<std::byte> Tensor::packed_bytes() const {
  const std::byte* bytes = data();
  const size_t width = element_size(dtype());
  const std::vector<int64_t> places = positions();
  std::vector<std::byte> packed(places.size() * width);
  for (size_t i = 0; i < places.size(); ++i) {
    std::memcpy(&packed[i * width], bytes + (static_cast<size_t>(places[i]) * width), width);
  }
  return packed;
}

void Tensor::assign_packed(std::span<const std::byte> bytes) const {
  std::byte* target = data();
  const size_t width = element_size(dtype());
  const std::vector<int64_t> places = positions();
  if (bytes.size() != places.size() * width) {
    throw InternalError(fmt::format("{} bytes for {}", bytes.size(), type().str()));
  }
  for (size_t i = 0; i < places.size(); ++i) {
    std::memcpy(target + (static_cast<size_t>(places[i]) * width), &bytes[i * width], width);
  }
}

void Tensor::copy_from(const Tensor& source) const {
  const Tensor spread = source.broadcast_to(shape());
  if (source.dtype() == dtype()) {
    assign_packed(spread.packed_bytes());
  } else if (is_complex(source.dtype())) {
    assign(spread.elements<Complex>());
  } else if (is_floating(source.dtype())) {
    assign(spread.elements<double>());
  } else {
    assign(spread.elements<int64_t>());
  }
}

Tensor Tensor::view(const TensorType& type) const {
  return is_fake() ? fake(type, fake_name()) : over(storage(), type);
}

Tensor Tensor::broadcast_to(const Shape& shape) const {
  if (shape == this->shape()) return *this;
  TensorType spread = type();
  spread.sizes = to_sizes(shape);
  if (broadcast_sizes(type().sizes, spread.sizes) != spread.sizes) {
    throw InvalidCall(fmt::format("{} does not broadcast to {}", sizes_text(type().sizes),
                                  sizes_text(spread.sizes)));
  }
  const size_t added = shape.size() - rank();
  spread.strides.assign(shape.size(), 0);
  for (size_t dim = 0; dim < rank(); ++dim) {
    if (this->shape()[dim] != 1) spread.strides[added + dim] = type().strides[dim];
  }
  return view(spread);
}

Tensor Tensor::to(DType dtype) const {
  Tensor converted = zeros(dtype, shape());
  converted.copy_from(*this);
  return converted;
}

Tensor Tensor::clone() const {
  Tensor copy = zeros(TensorType::dense(dtype(), type().sizes, type().dim_order()));
  copy.copy_from(*this);
  return copy;
}

double round_to(DType dtype, double value) {
  return codec::with_format(dtype, [&]<class Format>(Format) {
    std::array<std::byte, sizeof(Complex)> element{};
    codec::store<Format>(element.data(), 0, value);
    return codec::load<Format, double>(element.data(), 0);
  });
}

}  // namespace fxsmith
