// A copy of a tensor with one view of it replaced: what a write to a view is made functional as.
#include "engine/ops/structure/picks.h"
#include "engine/ops/structure/places.h"
#include "engine/ops/structure/records.h"
#include "engine/ops/structure/view_types.h"

namespace fxsmith::structure {
namespace {

using ViewOf = TensorType (*)(const TensorType&, const Arguments&);

// PyTorch clones the whole storage, so the result keeps gaps and the offset. It cannot keep
// overlap.
TensorType with_same_strides(const TensorType& self) {
  for (size_t dim = 0; dim < self.rank(); ++dim) {
    if (self.strides[dim] == 0 && known_less(1, self.sizes[dim]))
      return type_like(self, self.dtype);
  }
  return aliased(self);
}

OperatorRecord view_scatter(OperatorRecord record, ViewOf view_of) {
  record.schema = "self: Tensor, src: Tensor, " + record.schema;
  record.traits = record.traits | kCoreExact;
  record.infer = [view_of](const Arguments& args) {
    require_sizes(args.type("src").sizes, view_of(args.type("self"), args).sizes, "src");
    return with_same_strides(args.type("self"));
  };
  record.kernel = [view_of](const Arguments& args, Results results) {
    copy_self(args, results);
    results[0].view(view_of(results[0].type(), args)).copy_from(args.tensor("src"));
  };
  return with_out(std::move(record));
}

Pick pick_replaced(Sizes (*pick_view)(Picker&, const Operand&, NamedValues&), const Want& want) {
  return [=](Picker& picker) {
    const Operand self = picker.tensor(want);
    NamedValues args{{"self", self.ref}};
    const Sizes sizes = pick_view(picker, self, args);
    args.push_back({"src", sized_operand(picker, self.dtype(), sizes).ref});
    return args;
  };
}

}  // namespace

void add_view_scatters(OperatorRegistry& registry) {
  const Want any{.min_rank = 1, .min_size = 1, .dynamic = true};
  registry.add(
      view_scatter({.name = "aten.slice_scatter.default",
                    .schema = "dim: int = 0, start: int? = None, end: int? = None, step: int = 1",
                    .pick = pick_replaced(pick_slice, any)},
                   slice_of));
  registry.add(view_scatter({.name = "aten.select_scatter.default",
                             .schema = "dim: int, index: int",
                             .pick = pick_replaced(pick_select, any)},
                            select_of));
  registry.add(view_scatter({.name = "aten.diagonal_scatter.default",
                             .schema = "offset: int = 0, dim1: int = 0, dim2: int = 1",
                             .pick = pick_replaced(pick_diagonal, {.min_rank = 2, .min_size = 1})},
                            diagonal_of));
  registry.add(view_scatter({.name = "aten.as_strided_scatter.default",
                             .schema = "size: int[], stride: int[], storage_offset: int? = None",
                             .traits = Trait::ReadsLayout},
                            as_strided_of));
}

}  // namespace fxsmith::structure
