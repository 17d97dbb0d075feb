#include "engine/formats/python/calls.h"

#include <algorithm>

#include <fmt/core.h>

#include "engine/formats/pt2/schema.h"
#include "engine/ir/quoting.h"

namespace fxsmith::python {
namespace {

struct Idiom {
  std::string_view target;
  size_t arguments;
  std::string_view form;
};

// clang-format off
constexpr auto kIdioms = std::to_array<Idiom>({
    {"operator.add", 2, "{} + {}"}, {"operator.sub", 2, "{} - {}"}, {"operator.mul", 2, "{} * {}"},
    {"operator.truediv", 2, "{} / {}"}, {"operator.floordiv", 2, "{} // {}"},
    {"operator.mod", 2, "{} % {}"}, {"operator.pow", 2, "({}) ** {}"},
    {"operator.lshift", 2, "{} << {}"}, {"operator.rshift", 2, "{} >> {}"},
    {"operator.and_", 2, "{} & {}"}, {"operator.or_", 2, "{} | {}"},
    {"operator.eq", 2, "{} == {}"}, {"operator.ne", 2, "{} != {}"}, {"operator.lt", 2, "{} < {}"},
    {"operator.le", 2, "{} <= {}"}, {"operator.gt", 2, "{} > {}"}, {"operator.ge", 2, "{} >= {}"},
    {"operator.neg", 1, "-{}"}, {"operator.pos", 1, "+{}"},
    {"operator.abs", 1, "({}).__abs__()"}, {"operator.not_", 1, "torch.sym_not({})"},
    {"builtins.round", 1, "({}).__round__()"},
    {"aten.sym_size.int", 2, "{}.size({})"}, {"aten.sym_stride.int", 2, "{}.stride({})"},
    {"aten.sym_numel.default", 1, "{}.numel()"},
    {"aten.sym_storage_offset.default", 1, "{}.storage_offset()"},
    {"aten.item.default", 1, "{}.item()"}, {"aten._assert_scalar.default", 2, "torch._check({})"}});
// clang-format on

// The modules that register operators outside `aten`.
constexpr auto kOperatorModules = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"quantized_decomposed", "torch.ao.quantization.fx._decomposed"},
    {"dim_order_ops", "executorch.exir.passes.dim_order_ops_registry"},
    {"torchao", "torchao"},
});

}  // namespace

std::string function_text(std::string_view target, Preamble& preamble) {
  if (target.starts_with(kEdgePrefix)) target.remove_prefix(kEdgePrefix.size());
  const std::vector<std::string> parts = pt2::split_text(target, '.');
  if (parts.size() == 2 && is_plain_name(parts[1]) &&
      (parts[0] == "math" || target.starts_with("torch.sym_") ||
       target.starts_with("torch._sym_"))) {
    preamble.imports.insert(parts[0]);
    return std::string(target);
  }
  if (parts.size() == 4 && is_plain_name(parts[3]) &&
      target.starts_with("torch._functorch.predispatch.")) {
    return std::string(target);
  }
  const bool is_operator = target.starts_with(pt2::kHigherOrderPrefix)
                               ? parts.size() == 2
                               : parts.size() == 3 && pt2::has_operator_schema(target);
  if (!is_operator || parts[0].starts_with("__") || parts.back().starts_with("__")) {
    refuse("a call of " + quote(target));
  }
  for (const auto& [space, module] : kOperatorModules) {
    if (parts[0] == space) preamble.imports.emplace(module);
  }
  if (parts[0] == "aten") preamble.uses_aten = true;
  std::string text = parts[0] == "aten" ? "aten" : member_of("torch.ops", parts[0]);
  for (size_t i = 1; i < parts.size(); ++i) text = member_of(text, parts[i]);
  return text;
}

std::optional<std::string> idiom_for(std::string_view target,
                                     const std::vector<std::string>& args) {
  const auto* idiom = std::ranges::find(kIdioms, target, &Idiom::target);
  if (idiom == kIdioms.end() || args.size() != idiom->arguments) return std::nullopt;
  return fmt::format(fmt::runtime(idiom->form), args.front(), args.back());
}

std::string keyword_argument(const std::string& name, const std::string& value) {
  if (is_plain_name(name)) return fmt::format("{}={}", name, value);
  return fmt::format("**{{{}: {}}}", quote(name), value);
}

}  // namespace fxsmith::python
