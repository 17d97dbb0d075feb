// The functions that give graphs their form: taking one result of several, and allocating.
#include <fmt/core.h>

#include "engine/ir/graph.h"
#include "engine/ops/alloc_spec.h"
#include "engine/ops/registry.h"

namespace fxsmith {
namespace {

Value take_item(const Arguments& args) {
  if (!args["results"].is_sequence()) {
    // Python would index a tensor or a dict too; export never leaves that in a graph.
    throw InvalidCall(fmt::format("{} is not a list of results", args["results"].str()));
  }
  const std::vector<Value>& results = args["results"].items();
  const auto count = static_cast<int64_t>(results.size());
  const int64_t index = args.integer("index");
  if (index < -count || index >= count) {
    throw InvalidCall(fmt::format("there is no result {} among {}", index, count));
  }
  return results[static_cast<size_t>(index < 0 ? index + count : index)];
}

Value infer_alloc(const Arguments& args) {
  allocated_tensors(args);
  return allocated_by(args["spec"]);
}

// The interpreter gives these their memory, and placed allocs theirs.
Value declare_arenas(const Arguments& args) {
  byte_counts(args["sizes"]);
  return {};
}

Value allocate(const Arguments& args) {
  Value tensors = allocated_by(args["spec"]);
  for_each_leaf(tensors, [](Value& type) { type = Tensor::zeros(type.type()); });
  return tensors;
}

}  // namespace

void add_builtin_operators(OperatorRegistry& registry) {
  registry.add({.name = std::string(kGetItem),
                .schema = "results: any, index: int",
                .traits = Trait::Core | Trait::Exact | Trait::MayAlias,
                .infer = take_item,
                .evaluate = take_item});
  registry.add({.name = std::string(kAlloc),
                .schema = "spec: any, *, arena: int = 0, offset: any = None",
                .traits = Trait::LoweredOnly | Trait::Undefined | Trait::LooseLayout,
                .infer = infer_alloc,
                .evaluate = allocate});
  registry.add({.name = std::string(kArenas),
                .schema = "sizes: int[]",
                .traits = Trait::LoweredOnly | Trait::Effect,
                .infer = declare_arenas,
                .evaluate = declare_arenas});
}

}  // namespace fxsmith
