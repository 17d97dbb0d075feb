// The `pytree` family: the call specs against the signature.
#include <fmt/core.h>

#include <algorithm>

#include "engine/checks/graph_check.h"

namespace fxsmith {
namespace {

bool is_args_and_kwargs(const TreeSpec& spec) {
  using Kind = TreeSpec::Kind;
  return spec.kind == Kind::Tuple && spec.children.size() == 2 &&
         spec.children[0].kind != Kind::Leaf && spec.children[1].kind != Kind::Leaf;
}

bool has_key_for_each_child(const TreeSpec& spec) {
  return (spec.kind != TreeSpec::Kind::Dict || spec.keys.size() == spec.children.size()) &&
         std::ranges::all_of(spec.children, has_key_for_each_child);
}

void check_tree(GraphCheck& top, const TreeSpec& spec, std::string_view side, size_t wanted) {
  if (const size_t leaves = spec.leaf_count(); leaves != wanted) {
    top.report(fmt::format("pytree/{}-leaves", side), nullptr,
               fmt::format("expected a leaf for each of {} user {}s, found {} in {}", wanted, side,
                           leaves, spec.str()));
  } else if (!has_key_for_each_child(spec)) {
    top.report("pytree/form", nullptr,
               fmt::format("expected a key for each entry of a dict, found {}", spec.str()));
  } else if (side == "input" && !is_args_and_kwargs(spec)) {
    top.report("pytree/form", nullptr,
               fmt::format("expected the inputs as (args, kwargs), found {}", spec.str()));
  }
}

}  // namespace

void check_pytrees(GraphCheck& top) {
  const Signature& signature = top.program.signature;
  check_tree(top, top.program.call_spec.inputs, "input", signature.user_inputs().size());
  // The loss of a joint graph is one of the results that `forward` returns.
  const auto returned = std::ranges::count_if(signature.outputs, [](const OutputSpec& spec) {
    return spec.kind == OutputKind::User || spec.kind == OutputKind::Loss;
  });
  check_tree(top, top.program.call_spec.outputs, "output", static_cast<size_t>(returned));
}

}  // namespace fxsmith
