#include "engine/ops/arguments.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "engine/ops/registry.h"

namespace fxsmith {
namespace {

// A 0-d tensor in a number's place has a value only while the call runs.
Value plain_number(const Value& value) {
  if (value.is<TypeRef>()) throw Unsupported("a number comes from a tensor's data");
  const auto* tensor = value.get_if<Tensor>();
  if (tensor == nullptr) return value;
  require(tensor->numel() == 1, "a tensor in a number's place must have one element");
  if (is_discrete(tensor->dtype())) return tensor->elements<int64_t>().front();
  return tensor->elements<double>().front();
}

int64_t small_integer(const SymInt& size) {
  constexpr int64_t kLargest = std::numeric_limits<int32_t>::max();
  if (!size.is_static() || size > kLargest || size < -kLargest) {
    throw Unsupported(fmt::format("the argument {} is symbolic or too large", size.str()));
  }
  return size.value();
}

}  // namespace

const Value& Arguments::operator[](std::string_view name) const {
  if (const std::optional<size_t> position = schema_->position(name)) return values_[*position];
  throw InternalError(fmt::format("({}) has no '{}'", schema_->str(), name));
}

bool Arguments::has(std::string_view name) const {
  const std::optional<size_t> position = schema_->position(name);
  return position && !values_[*position].is_none();
}

SymInt Arguments::size(std::string_view name) const { return plain_number((*this)[name]).size(); }

Sizes Arguments::sizes(std::string_view name) const {
  const Value& value = (*this)[name];
  Sizes sizes;
  if (value.is_sequence()) {
    for (const Value& item : value.items()) sizes.push_back(plain_number(item).size());
  } else {
    sizes.push_back(size(name));
  }
  const size_t length = schema_->parameters[schema_->position(name).value_or(0)].fixed_length;
  if (sizes.size() == 1 && length > 1) sizes.resize(length, SymInt(sizes.front()));
  return sizes;
}

int64_t Arguments::integer(std::string_view name) const { return small_integer(size(name)); }

Shape Arguments::integers(std::string_view name) const {
  const Sizes given = sizes(name);
  Shape integers(given.size());
  std::ranges::transform(given, integers.begin(), small_integer);
  return integers;
}

double Arguments::real(std::string_view name) const { return plain_number((*this)[name]).real(); }

Runtime& Arguments::runtime() const {
  if (runtime_ == nullptr) throw InternalError("inference has no runtime");
  return *runtime_;
}

Value Arguments::call(std::string_view target, std::vector<Value> args, NamedValues kwargs) const {
  return invoke(operator_named(target), std::move(args), std::move(kwargs), runtime_);
}

void require(bool condition, std::string_view message) {
  if (!condition) throw InvalidCall(std::string(message));
}

}  // namespace fxsmith
