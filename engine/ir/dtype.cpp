#include "engine/ir/dtype.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "engine/ir/errors.h"

namespace fxsmith {
namespace {

struct DTypeFacts {
  std::string_view name;
  std::string_view torch_name;
  size_t bytes;
  Category category;
  double epsilon = 0;
};

constexpr std::array<DTypeFacts, kDTypeCount> kDTypeFacts{{
    {"bool", "bool", 1, Category::Bool},
    {"u8", "uint8", 1, Category::Integer},
    {"i8", "int8", 1, Category::Integer},
    {"i16", "int16", 2, Category::Integer},
    {"i32", "int32", 4, Category::Integer},
    {"i64", "int64", 8, Category::Integer},
    {"f16", "float16", 2, Category::Floating, 0x1p-10},
    {"bf16", "bfloat16", 2, Category::Floating, 0x1p-7},
    {"f32", "float32", 4, Category::Floating, 0x1p-23},
    {"f64", "float64", 8, Category::Floating, 0x1p-52},
    {"c32", "complex32", 4, Category::Complex, 0x1p-10},
    {"c64", "complex64", 8, Category::Complex, 0x1p-23},
    {"c128", "complex128", 16, Category::Complex, 0x1p-52},
    {"u16", "uint16", 2, Category::Integer},
    {"u32", "uint32", 4, Category::Integer},
    {"u64", "uint64", 8, Category::Integer},
    {"f8e4m3fn", "float8_e4m3fn", 1, Category::Floating, 0x1p-3},
    {"f8e5m2", "float8_e5m2", 1, Category::Floating, 0x1p-2},
    {"f8e4m3fnuz", "float8_e4m3fnuz", 1, Category::Floating, 0x1p-3},
    {"f8e5m2fnuz", "float8_e5m2fnuz", 1, Category::Floating, 0x1p-2},
    {"f8e8m0fnu", "float8_e8m0fnu", 1, Category::Floating, 1},
}};

const DTypeFacts& facts(DType dtype) { return kDTypeFacts.at(static_cast<size_t>(dtype)); }

DType complex_holding(DType dtype) {
  switch (dtype) {
    case DType::F16: return DType::C32;
    case DType::BF16:
    case DType::F32: return DType::C64;
    case DType::F64: return DType::C128;
    default: return dtype;
  }
}

}  // namespace

std::string_view dtype_name(DType dtype) { return facts(dtype).name; }
std::string_view dtype_torch_name(DType dtype) { return facts(dtype).torch_name; }
size_t element_size(DType dtype) { return facts(dtype).bytes; }
Category category(DType dtype) { return facts(dtype).category; }
double epsilon(DType dtype) { return facts(dtype).epsilon; }

std::optional<DType> parse_dtype(std::string_view name) {
  for (size_t i = 0; i < kDTypeCount; ++i) {
    const auto dtype = static_cast<DType>(i);
    if (dtype_name(dtype) == name || dtype_torch_name(dtype) == name) return dtype;
  }
  return std::nullopt;
}

DType promote_types(DType left, DType right) {
  if (left == right) return left;
  const DType low = std::min(left, right);
  const DType high = std::max(left, right);
  if (high > DType::C128) {
    if (is_integer(high) && is_floating(low)) return low;
    throw Unsupported(fmt::format("no promotion of {} and {}", dtype_name(low), dtype_name(high)));
  }
  if (low == DType::U8 && high == DType::I8) return DType::I16;
  if (low == DType::F16 && high == DType::BF16) return DType::F32;
  return is_complex(high) ? std::max(complex_holding(low), high) : high;
}

std::vector<DType> DTypeSet::members() const {
  std::vector<DType> found;
  for (size_t i = 0; i < kDTypeCount; ++i) {
    if (contains(static_cast<DType>(i))) found.push_back(static_cast<DType>(i));
  }
  return found;
}

}  // namespace fxsmith
