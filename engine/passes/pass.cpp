#include "engine/passes/pass.h"

#include <algorithm>

#include "engine/ir/errors.h"
#include "engine/passes/fold_constants.h"
#include "engine/passes/insert_qdq.h"
#include "engine/passes/lift_constants.h"
#include "engine/passes/plan_memory.h"
#include "engine/passes/remove_dead_code.h"
#include "engine/passes/to_out_variant.h"
#include "engine/passes/unlift.h"
#include "engine/passes/write_back.h"

namespace fxsmith {
namespace {

std::vector<Pass>& pass_table() {
  // clang-format off
  static std::vector<Pass> table{
      lift_constants_pass(),
      unlift_pass(),          //
      to_out_variant_pass(),
      write_back_pass(),
      plan_memory_pass(),
      remove_dead_code_pass(),
      fold_constants_pass(),
      insert_qdq_pass(),
  };
  // clang-format on
  return table;
}

}  // namespace

const std::vector<Pass>& passes() { return pass_table(); }

void register_pass(Pass pass) {
  if (find_pass(pass.name) != nullptr) throw InternalError(pass.name + " is registered twice");
  pass_table().push_back(std::move(pass));
}

const Pass* find_pass(std::string_view name) {
  const auto found = std::ranges::find(passes(), name, &Pass::name);
  return found == passes().end() ? nullptr : &*found;
}

}  // namespace fxsmith
