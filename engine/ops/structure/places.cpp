#include "engine/ops/structure/places.h"

#include <fmt/core.h>

#include <cmath>
#include <cstring>

#include "engine/ir/limits.h"

namespace fxsmith::structure {
namespace {

void require_few_places(const SymInt& count) {
  if (count > limits::kInterpretedElements) throw Unsupported("too many elements to interpret");
}

void move_element(const std::vector<std::byte>& from, size_t from_place, std::vector<std::byte>& to,
                  size_t to_place, size_t width) {
  std::memcpy(&to.at(to_place * width), &from.at(from_place * width), width);
}

template <Element T>
T combined(Combine combine, T kept, T value) {
  if (combine == Combine::Max || combine == Combine::Min) {
    if constexpr (std::same_as<T, Complex>) {
      throw InvalidCall("complex numbers have no order");
    } else {
      return std::isnan(value) || (combine == Combine::Max ? value > kept : value < kept) ? value
                                                                                          : kept;
    }
  }
  if constexpr (std::same_as<T, int64_t>) {
    const auto left = static_cast<uint64_t>(kept);
    const auto right = static_cast<uint64_t>(value);
    return static_cast<int64_t>(combine == Combine::Product ? left * right : left + right);
  } else {
    return combine == Combine::Product ? kept * value : kept + value;
  }
}

template <Element T>
void combine_places(const Tensor& values, const Shape& places, const Tensor& result,
                    Combine combine, bool include_self) {
  const std::vector<T> given = values.elements<T>();
  std::vector<T> kept = result.elements<T>();
  Shape counts(kept.size(), include_self ? 1 : 0);
  for (size_t i = 0; i < places.size(); ++i) {
    if (places[i] == kNowhere) continue;
    const auto place = static_cast<size_t>(places[i]);
    kept.at(place) =
        counts.at(place)++ == 0 ? given.at(i) : combined(combine, kept[place], given[i]);
  }
  result.assign(kept);
  if (combine != Combine::Mean) return;
  // PyTorch divides the sums as the dtype holds them.
  kept = result.elements<T>();
  for (size_t place = 0; place < kept.size(); ++place) {
    if (counts[place] < 2) continue;
    if constexpr (std::same_as<T, int64_t>) {
      kept[place] = floor_div(kept[place], counts[place]).value();
    } else {
      kept[place] /= static_cast<double>(counts[place]);
    }
  }
  result.assign(kept);
}

template <Element T>
void fill_all(const Tensor& result, T value) {
  result.assign(std::vector<T>(static_cast<size_t>(result.numel()), value));
}

}  // namespace

Shape place_steps(const Shape& shape) {
  return to_shape(TensorType::contiguous(DType::U8, to_sizes(shape)).strides);
}

Shape progression(int64_t count, int64_t step, int64_t start) {
  require_few_places(count);
  Shape numbers(static_cast<size_t>(count));
  for (int64_t i = 0; i < count; ++i) numbers[static_cast<size_t>(i)] = start + (i * step);
  return numbers;
}

Shape outer_sums(const std::vector<Shape>& tables) {
  SymInt count = 1;
  for (const Shape& table : tables) count *= static_cast<int64_t>(table.size());
  if (count == 0) return {};
  require_few_places(count);
  Shape sums{0};
  for (const Shape& table : tables) {
    Shape longer;
    longer.reserve(sums.size() * table.size());
    for (const int64_t sum : sums) {
      for (const int64_t entry : table) {
        longer.push_back(sum == kNowhere || entry == kNowhere ? kNowhere : sum + entry);
      }
    }
    sums = std::move(longer);
  }
  return sums;
}

Shape mapped_places(const Shape& from, const Shape& to,
                    const std::function<int64_t(size_t, int64_t)>& source_index) {
  if (element_count(to) == 0) return {};
  const Shape steps = place_steps(from);
  std::vector<Shape> tables;
  for (size_t dim = 0; dim < to.size(); ++dim) {
    for (int64_t& entry : tables.emplace_back(progression(to[dim]))) {
      const int64_t index = source_index(dim, entry);
      entry = index == kNowhere ? kNowhere : index * steps[dim];
    }
  }
  return outer_sums(tables);
}

int64_t checked_index(int64_t index, int64_t size) {
  if (index < 0 || index >= size) {
    throw InvalidCall(fmt::format("the index {} is out of range for size {}", index, size));
  }
  return index;
}

void take_places(const Tensor& source, const Shape& places, const Tensor& result) {
  const size_t width = element_size(result.dtype());
  const std::vector<std::byte> from = source.packed_bytes();
  std::vector<std::byte> to = result.packed_bytes();
  for (size_t i = 0; i < places.size(); ++i) {
    if (places[i] != kNowhere) move_element(from, static_cast<size_t>(places[i]), to, i, width);
  }
  result.assign_packed(to);
}

void put_places(const Tensor& values, const Shape& places, const Tensor& result, Combine combine,
                bool include_self) {
  if (combine == Combine::Replace) {
    Shape sources(static_cast<size_t>(result.numel()), kNowhere);
    for (size_t i = 0; i < places.size(); ++i) {
      sources.at(static_cast<size_t>(places[i])) = static_cast<int64_t>(i);
    }
    take_places(values, sources, result);
  } else if (is_discrete(result.dtype())) {
    combine_places<int64_t>(values, places, result, combine, include_self);
  } else if (is_floating(result.dtype())) {
    combine_places<double>(values, places, result, combine, include_self);
  } else {
    combine_places<Complex>(values, places, result, combine, include_self);
  }
}

void fill_with(const Tensor& result, const Value& value) {
  if (value.is<Tensor>()) {
    result.copy_from(value.as<Tensor>());
  } else if (value.is<Complex>()) {
    fill_all(result, value.complex());
  } else if (value.is<double>()) {
    // PyTorch wraps a negative integer round, and refuses a negative float.
    require(result.dtype() != DType::U8 || value.real() >= 0, "the value does not fit in u8");
    fill_all(result, value.real());
  } else {
    fill_all(result, value.integer());
  }
}

void copy_self(const Arguments& args, Results results) {
  results[0].copy_from(args.at(0).as<Tensor>());
}

}  // namespace fxsmith::structure
