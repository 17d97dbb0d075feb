// Reads and writes single elements of each dtype, converting as Tensor.to does.
#pragma once

#include <fmt/core.h>

#include <bit>
#include <cmath>
#include <cstring>
#include <limits>

#include "engine/ir/errors.h"
#include "engine/ir/tensor.h"

namespace fxsmith::codec {

// Each format names the bits as stored, the wide type that holds them exactly, and the way
// between the two.
template <class StoredType, class WideType>
struct Plain {
  using Stored = StoredType;
  using Wide = WideType;
  static Wide widen(Stored stored) { return static_cast<Wide>(stored); }
  static Stored narrow(Wide wide) { return static_cast<Stored>(wide); }
};

struct Boolean {
  using Stored = uint8_t;
  using Wide = bool;
  static bool widen(uint8_t stored) { return stored != 0; }
  static uint8_t narrow(bool wide) { return wide ? 1 : 0; }
};

// PyTorch reaches both 16-bit formats through float32, so they round twice.
struct Half {
  using Stored = _Float16;
  using Wide = double;
  static double widen(_Float16 stored) { return static_cast<double>(stored); }
  static _Float16 narrow(double wide) { return static_cast<_Float16>(static_cast<float>(wide)); }
};

struct BrainFloat {
  using Stored = uint16_t;
  using Wide = double;
  static double widen(uint16_t stored) { return std::bit_cast<float>(uint32_t{stored} << 16U); }
  static uint16_t narrow(double wide) {
    if (std::isnan(wide)) return 0x7fc0;
    const auto bits = std::bit_cast<uint32_t>(static_cast<float>(wide));
    const uint32_t to_even = (bits >> 16U) & 1U;
    return static_cast<uint16_t>((bits + 0x7fffU + to_even) >> 16U);
  }
};

template <class To, class From>
To convert(From value) {
  if constexpr (std::same_as<To, From>) {
    return value;
  } else if constexpr (std::same_as<To, bool>) {
    return value != From{};
  } else if constexpr (std::same_as<From, Complex>) {
    return convert<To>(value.real());
  } else if constexpr (std::same_as<To, Complex>) {
    return Complex(static_cast<double>(value));
  } else if constexpr (std::same_as<To, int64_t> && std::same_as<From, double>) {
    // Out of range is undefined in C++; this is what x86 gives PyTorch.
    return std::abs(value) < 0x1p63 ? static_cast<int64_t>(value)
                                    : std::numeric_limits<int64_t>::min();
  } else {
    return static_cast<To>(value);
  }
}

template <class Format, class T>
T load(const std::byte* data, int64_t position) {
  typename Format::Stored stored{};
  std::memcpy(&stored, data + (static_cast<size_t>(position) * sizeof stored), sizeof stored);
  return convert<T>(Format::widen(stored));
}

template <class Format, class T>
void store(std::byte* data, int64_t position, T value) {
  const typename Format::Stored stored = Format::narrow(convert<typename Format::Wide>(value));
  std::memcpy(data + (static_cast<size_t>(position) * sizeof stored), &stored, sizeof stored);
}

// Calls `action` with a value of the format that stores `dtype`.
template <class Action>
auto with_format(DType dtype, Action action) {
  switch (dtype) {
    case DType::Bool: return action(Boolean{});
    case DType::U8: return action(Plain<uint8_t, int64_t>{});
    case DType::I8: return action(Plain<int8_t, int64_t>{});
    case DType::I16: return action(Plain<int16_t, int64_t>{});
    case DType::U16: return action(Plain<uint16_t, int64_t>{});
    case DType::I32: return action(Plain<int32_t, int64_t>{});
    case DType::U32: return action(Plain<uint32_t, int64_t>{});
    case DType::I64:
    case DType::U64: return action(Plain<int64_t, int64_t>{});
    case DType::F16: return action(Half{});
    case DType::BF16: return action(BrainFloat{});
    case DType::F32: return action(Plain<float, double>{});
    case DType::F64: return action(Plain<double, double>{});
    case DType::C64: return action(Plain<std::complex<float>, Complex>{});
    case DType::C128: return action(Plain<Complex, Complex>{});
    default: throw Unsupported(fmt::format("fxsmith does not compute in {}", dtype_name(dtype)));
  }
}

}  // namespace fxsmith::codec
