// A handle to a tensor. Copies of a handle are the same tensor; views are other tensors over the
// same storage. As with a pointer, a const handle still allows writing the elements.
#pragma once

#include <complex>
#include <concepts>
#include <memory>
#include <string>
#include <vector>

#include "engine/ir/storage.h"
#include "engine/ir/tensor_type.h"

namespace fxsmith {

using Complex = std::complex<double>;

// Kernels compute in one of three wide types, and round when they store.
template <class T>
concept Element = std::same_as<T, int64_t> || std::same_as<T, double> || std::same_as<T, Complex>;

class Tensor {
 public:
  // With new, zeroed storage. Throws Unsupported past limits::kInterpretedElements.
  static Tensor zeros(const TensorType& type);
  static Tensor zeros(DType dtype, const Shape& shape);
  template <Element T>
  static Tensor of(DType dtype, const Shape& shape, const std::vector<T>& elements) {
    Tensor tensor = zeros(dtype, shape);
    tensor.assign(elements);
    return tensor;
  }
  // Throws InvalidCall if `type` reaches outside the storage.
  static Tensor over(std::shared_ptr<Storage> storage, const TensorType& type);
  // Has a type and no data. Reading it throws InvalidCall, with `name` in the message.
  static Tensor fake(const TensorType& type, std::string name);

  // Always static: symbolic sizes are taken at their value in the example.
  const TensorType& type() const { return *impl_->type; }
  const std::shared_ptr<const TensorType>& shared_type() const { return impl_->type; }
  DType dtype() const { return type().dtype; }
  const Shape& shape() const { return impl_->shape; }
  size_t rank() const { return shape().size(); }
  int64_t size(int64_t dim) const { return type().size(dim).value(); }
  int64_t numel() const { return impl_->numel; }

  bool is_fake() const { return impl_->storage == nullptr; }
  const std::string& fake_name() const { return impl_->fake_name; }
  const std::shared_ptr<Storage>& storage() const { return impl_->storage; }
  const void* identity() const { return impl_.get(); }
  // Identity, not value.
  bool operator==(const Tensor&) const = default;

  // In row-major order whatever the strides, converted as Tensor.to converts.
  template <Element T>
  std::vector<T> elements() const;
  template <Element T>
  void assign(const std::vector<T>& elements) const;
  // The elements' own bytes, in row-major order.
  std::vector<std::byte> packed_bytes() const;
  void assign_packed(std::span<const std::byte> bytes) const;
  // Tensor.copy_: broadcasts and converts, and is safe when the two overlap.
  void copy_from(const Tensor& source) const;

  Tensor view(const TensorType& type) const;
  Tensor broadcast_to(const Shape& shape) const;
  // Always new storage. `to` is contiguous; `clone` keeps the dim order.
  Tensor to(DType dtype) const;
  Tensor clone() const;

 private:
  struct Impl {
    std::shared_ptr<const TensorType> type;
    Shape shape;
    int64_t numel;
    std::shared_ptr<Storage> storage;
    std::string fake_name;
  };
  Tensor(const TensorType& type, std::shared_ptr<Storage> storage, std::string fake_name);
  std::byte* data() const;
  // Each element's place in the storage, in row-major order.
  std::vector<int64_t> positions() const;

  std::shared_ptr<const Impl> impl_;
};

// The bytes of storage that a tensor of this type reaches into, its offset included.
size_t storage_bytes_needed(const TensorType& type);

// What `value` becomes when it is stored in `dtype` and read back.
double round_to(DType dtype, double value);

}  // namespace fxsmith
