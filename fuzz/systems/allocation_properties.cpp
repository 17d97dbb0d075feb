#include <fmt/core.h>

#include "engine/passes/graph_builder.h"
#include "fuzz/systems/properties.h"

namespace fxsmith {
namespace {

Violation out_variants_keep_results(Choices& choices, const Systems& systems) {
  return violation_in_trial(any_program(choices, true),
                            {implemented_by(to_out_variant_pass(), systems.to_out_variant)});
}

struct AllocRequest {
  Value val;
  Value tensor_meta;
  Value spec;  // Worked out from the choices, and not by the engine's bounds.
};

// Each size is `factor * symbol + extra`, and `largest` is the symbol's upper bound.
AllocRequest any_tensor_request(Choices& choices, const SymInt& symbol, int64_t largest) {
  Sizes sizes;
  Shape bounds;
  for (int64_t rank = choices.between(0, 3); rank > 0; --rank) {
    const int64_t factor = choices.between(0, 2);
    const int64_t extra = choices.between(0, 3);
    sizes.push_back((symbol * factor) + extra);
    bounds.push_back((largest * factor) + extra);
  }
  const DType dtype = choices.one_of(kReals.members());
  const Value type = TensorType::contiguous(dtype, sizes);
  const Value spec = Value::tuple({bounds, dtype});
  switch (choices.index(3)) {
    case 0: return {type, {}, spec};
    case 1: return {{}, type, spec};
    default: return {type, TensorType::contiguous(DType::C64, {7}), spec};  // `val` wins.
  }
}

Violation an_alloc_has_room_for_the_largest(Choices& choices, const Systems& systems) {
  GraphBuilder builder;
  const int64_t largest = choices.between(2, 9);
  const SymInt symbol = builder.symbol("s0", {.min = 2, .max = largest, .hint = 2});
  AllocRequest request = any_tensor_request(choices, symbol, largest);
  if (choices.chance(0.5)) {
    request = {Value::list({}), Value::list({}), Value::list({})};
    for (int64_t count = choices.between(0, 3); count > 0; --count) {
      const AllocRequest item = any_tensor_request(choices, symbol, largest);
      request.val.get_if<Sequence>()->items.push_back(item.val);
      request.tensor_meta.get_if<Sequence>()->items.push_back(item.tensor_meta);
      request.spec.get_if<Sequence>()->items.push_back(item.spec);
    }
  }
  Program program = builder.finish();
  GraphEditor editor(program);
  const Node& alloc = systems.make_alloc_node(editor, request.val, request.tensor_meta);
  if (alloc.args != std::vector{request.spec}) {
    return fmt::format("expected the spec {} for {}, found {}", request.spec.str(),
                       request.val.str(), Value::tuple(alloc.args).str());
  }
  const bool recorded = alloc.meta.val.value_or(Value()) == request.val &&
                        alloc.meta.tensor_meta.value_or(Value()) == request.tensor_meta;
  return recorded ? Violation() : "the alloc does not record both values";
}

}  // namespace

std::vector<SystemProperty> allocation_properties() {
  return {{"out variants keep results", out_variants_keep_results},
          {"an alloc has room for the largest size", an_alloc_has_room_for_the_largest}};
}

}  // namespace fxsmith
