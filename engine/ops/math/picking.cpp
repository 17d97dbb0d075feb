#include "engine/ops/math/picking.h"

#include <algorithm>

namespace fxsmith::math {

void Picked::set(std::string name, Value value) {
  named_.push_back({std::move(name), std::move(value)});
}

Operand Picked::tensor(std::string name, const Want& want) {
  Operand operand = picker_.tensor(want);
  set(std::move(name), operand.ref);
  return operand;
}

Operand Picked::weight(std::string name, DType dtype, Sizes sizes, const Domain& domain) {
  return tensor(std::move(name),
                {.dtypes = {dtype}, .sizes = std::move(sizes), .domain = domain, .weight = true});
}

void Picked::optional_weight(std::string name, DType dtype, Sizes sizes) {
  if (picker_.unusual()) {
    set(std::move(name), {});
  } else {
    weight(std::move(name), dtype, std::move(sizes));
  }
}

size_t Picked::dim(std::string name, size_t rank) {
  const size_t chosen = choices().index(std::max<size_t>(rank, 1));
  set(std::move(name), picker_.spell_dim(chosen, rank));
  return chosen;
}

void Picked::sometimes(std::string name, std::initializer_list<Value> options) {
  if (picker_.unusual()) set(std::move(name), choices().one_of(options));
}

void Picked::usually(std::string name, Value usual, std::initializer_list<Value> options) {
  set(std::move(name), picker_.unusual() ? choices().one_of(options) : std::move(usual));
}

std::function<NamedValues(Picker&)> picking(Fill fill) {
  return [fill = std::move(fill)](Picker& picker) {
    Picked call(picker);
    fill(call);
    return call.take();
  };
}

}  // namespace fxsmith::math
