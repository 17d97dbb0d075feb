#include "engine/ops/math/promotion.h"

#include <fmt/core.h>

#include <array>

#include "engine/ir/errors.h"

namespace fxsmith::math {
namespace {

DType dtype_of_number(const Value& number) {
  if (const auto* symbolic = number.get_if<SymExpr>()) {
    return symbolic->kind == SymExpr::Kind::Bool ? DType::Bool : DType::F32;
  }
  if (number.is<bool>()) return DType::Bool;
  if (number.is<double>()) return DType::F32;
  return number.is<Complex>() ? DType::C64 : DType::I64;
}

DType outranking(DType greater, DType lesser) {
  if (category(lesser) <= category(greater)) return greater;
  return is_floating(greater) ? complex_dtype(greater) : lesser;
}

}  // namespace

DType result_dtype(std::span<const Value> operands) {
  std::array<std::optional<DType>, 3> by_rank;  // Numbers, 0-d tensors, other tensors.
  for (const Value& operand : operands) {
    if (operand.is_none()) continue;
    const bool is_tensor = operand.is_tensor();
    const DType dtype = is_tensor ? operand.type().dtype : dtype_of_number(operand);
    std::optional<DType>& peers = by_rank[!is_tensor ? 0 : operand.type().rank() == 0 ? 1 : 2];
    peers = peers ? promote_types(*peers, dtype) : dtype;
  }
  DType result = DType::Bool;
  for (const std::optional<DType>& peers : by_rank) {
    if (peers) result = outranking(*peers, result);
  }
  return result;
}

DType working_dtype(DType dtype) {
  if (dtype == DType::C32) return DType::C64;
  return is_floating(dtype) && dtype != DType::F64 ? DType::F32 : dtype;
}

DType real_dtype(DType dtype) {
  switch (dtype) {
    case DType::C32: return DType::F16;
    case DType::C64: return DType::F32;
    case DType::C128: return DType::F64;
    default: return dtype;
  }
}

DType complex_dtype(DType dtype) {
  if (is_complex(dtype)) return dtype;
  if (dtype == DType::F16) return DType::C32;
  return dtype == DType::F64 ? DType::C128 : DType::C64;
}

void require_inexact(DType dtype) {
  if (!is_complex(dtype)) require_floating(dtype);
}

void require_floating(DType dtype) {
  if (!is_floating(dtype)) {
    throw InvalidCall(fmt::format("it takes floating-point tensors, not {}", dtype_name(dtype)));
  }
}

void require_same_dtype(const TensorType& left, const TensorType& right) {
  if (left.dtype != right.dtype) {
    throw InvalidCall(fmt::format("{} and {} must have one dtype", left.str(), right.str()));
  }
}

}  // namespace fxsmith::math
