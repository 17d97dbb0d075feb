// Element types, and PyTorch's rules for combining them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <vector>

namespace fxsmith {

// The numbering is part of the wire format: append only.
// clang-format off
enum class DType : uint8_t {
  Bool, U8, I8, I16, I32, I64, F16, BF16, F32, F64, C32, C64, C128, U16, U32, U64,
  F8E4M3FN, F8E5M2, F8E4M3FNUZ, F8E5M2FNUZ, F8E8M0FNU,
};
// clang-format on
inline constexpr size_t kDTypeCount = static_cast<size_t>(DType::F8E8M0FNU) + 1;

// Ordered as promotion ranks them.
enum class Category : uint8_t { Bool, Integer, Floating, Complex };

std::string_view dtype_name(DType dtype);                 // f32
std::string_view dtype_torch_name(DType dtype);           // float32
std::optional<DType> parse_dtype(std::string_view name);  // Takes either spelling.
size_t element_size(DType dtype);
Category category(DType dtype);
// The distance from 1 to the next value; 0 for bool and integers.
double epsilon(DType dtype);

inline bool is_integer(DType dtype) { return category(dtype) == Category::Integer; }
inline bool is_floating(DType dtype) { return category(dtype) == Category::Floating; }
inline bool is_complex(DType dtype) { return category(dtype) == Category::Complex; }
inline bool is_discrete(DType dtype) { return category(dtype) <= Category::Integer; }

// torch.promote_types. Throws Unsupported for the 8-bit floats and the wide unsigned types.
DType promote_types(DType left, DType right);
// torch.can_cast: whether an in-place or out call may store `from` in `to`.
inline bool can_cast(DType from, DType to) { return category(from) <= category(to); }

class DTypeSet {
 public:
  constexpr DTypeSet(std::initializer_list<DType> dtypes) {
    for (const DType dtype : dtypes) bits_ |= bit(dtype);
  }
  constexpr bool contains(DType dtype) const { return (bits_ & bit(dtype)) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr DTypeSet operator|(DTypeSet other) const { return DTypeSet(bits_ | other.bits_); }
  constexpr DTypeSet operator&(DTypeSet other) const { return DTypeSet(bits_ & other.bits_); }
  constexpr DTypeSet operator-(DTypeSet other) const { return DTypeSet(bits_ & ~other.bits_); }
  std::vector<DType> members() const;

 private:
  constexpr explicit DTypeSet(uint32_t bits) : bits_(bits) {}
  static constexpr uint32_t bit(DType dtype) { return 1U << static_cast<unsigned>(dtype); }
  uint32_t bits_ = 0;
};

inline constexpr DTypeSet kBool{DType::Bool};
inline constexpr DTypeSet kIntegers{DType::U8, DType::I8, DType::I16, DType::I32, DType::I64};
inline constexpr DTypeSet kWideFloats{DType::F32, DType::F64};
inline constexpr DTypeSet kFloats = kWideFloats | DTypeSet{DType::F16, DType::BF16};
inline constexpr DTypeSet kNumbers = kIntegers | kFloats;
inline constexpr DTypeSet kReals = kNumbers | kBool;

}  // namespace fxsmith
