#include "engine/ops/math/reductions/reduction.h"

#include <algorithm>

#include "engine/ops/math/result_layout.h"

namespace fxsmith::math {
namespace {

Dims dims_to_reduce(const Reduction& op, const Arguments& args) {
  const bool none = op.no_dims_is_none && args.has("dim") && args.integers("dim").empty();
  return none ? Dims{} : named_dims(args);
}

Value infer_reduction(const Reduction& op, const Arguments& args) {
  const Sizes& sizes = args.type("self").sizes;
  const Dims dims = dims_to_reduce(op, args);
  if (op.needs_elements) {
    for (const size_t dim : dims)
      require_at_least(sizes[dim], 1, "the size of a reduced dimension");
  }
  std::vector<Value> results;
  for (const DType dtype : op.dtypes(stated_dtype(args), args)) {
    results.emplace_back(
        reduced_type(dtype, sizes, dims, args.has("keepdim") && args.flag("keepdim")));
  }
  return results.size() == 1 ? results.front() : Value::tuple(std::move(results));
}

Shape pick_dim_list(Picker& picker, size_t rank) {
  Dims dims = dims_from(0, std::max<size_t>(rank, 1));
  // Models mostly reduce their last dimensions.
  if (picker.choices().chance(0.5)) picker.choices().shuffle(dims);
  const size_t count = picker.choices().chance(0.4) ? 1 + picker.choices().index(dims.size()) : 1;
  Shape spelt;
  for (const size_t dim : std::span(dims).last(count)) spelt.push_back(picker.spell_dim(dim, rank));
  return spelt;
}

void pick_reduction(const Reduction& op, const Schema& schema, Picked& call) {
  Picker& picker = call.picker();
  Want want = op.want;
  if (op.needs_elements) want.min_size = std::max<int64_t>(want.min_size, 1);
  want.dynamic = true;
  const Operand self = call.tensor("self", want);
  if (const std::optional<size_t> position = schema.position("dim")) {
    const Parameter& dim = schema.parameters[*position];
    if (dim.optional && picker.unusual()) {
      call.set("dim", {});
    } else if (dim.is_list) {
      call.set("dim", pick_dim_list(picker, self.rank()));
    } else {
      call.dim("dim", self.rank());
    }
  }
  if (schema.position("keepdim") && call.choices().chance(0.5)) call.set("keepdim", true);
  if (schema.position("dtype")) {
    call.sometimes("dtype", {DType::F64, self.dtype() == DType::F64 ? DType::F64 : DType::F32});
  }
  if (op.pick_settings != nullptr) op.pick_settings(call);
}

}  // namespace

DType stated_dtype(const Arguments& args) {
  return args.optional<DType>("dtype").value_or(args.type("self").dtype);
}

void add_reduction(OperatorRegistry& registry, const std::string& name, const std::string& schema,
                   const std::string& out, const Reduction& op, Trait traits) {
  OperatorRecord record{
      .name = "aten." + name,
      .schema = schema.empty() ? "self: Tensor" : "self: Tensor, " + schema,
      .traits = op.traits | traits,
      .infer = [op](const Arguments& args) { return infer_reduction(op, args); },
      .kernel = [op](const Arguments& args,
                     Results results) { op.kernel(args, dims_to_reduce(op, args), results); },
      .out = out.empty() ? "" : "aten." + out};
  if (!op.want.dtypes.empty()) {
    record.pick = picking([op, parsed = Schema::parse(record.schema)](Picked& call) {
      pick_reduction(op, parsed, call);
    });
  }
  registry.add(std::move(record));
}

}  // namespace fxsmith::math
