#include "engine/ops/reference.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "engine/ops/registry.h"

namespace fxsmith {
namespace {

struct TraitText {
  Trait trait;
  std::string_view word;
  std::string_view meaning;
};

constexpr auto kTraitTexts = std::to_array<TraitText>({
    {Trait::Core, "core", "`run_decompositions` leaves it."},
    {Trait::LoweredOnly, "lowered", "It appears only in the edge dialect, or after lowering."},
    {Trait::View, "view", "Its results share the first argument's storage."},
    {Trait::MayAlias, "may-alias", "Its result shares an argument's storage where that will do."},
    {Trait::Exact, "exact", "It never rounds."},
    {Trait::Discontinuous, "discontinuous", "A rounding error in an input can make it jump."},
    {Trait::Random, "random", "It can draw random numbers."},
    {Trait::Undefined, "undefined", "Its result is left uninitialised."},
    {Trait::Effect, "effect", "It stays although nothing reads its result."},
    {Trait::Symbolic, "symbolic", "It computes on sizes and Python values."},
    {Trait::HigherOrder, "higher-order", "It takes subgraphs."},
    {Trait::ReadsLayout, "reads-layout", "Its result depends on its argument's strides or offset."},
    {Trait::LooseLayout, "loose-layout", "The dim order of its result is not checked."},
    {Trait::RelativeError, "relative-error",
     "Its rounding error is a share of its terms, however small."},
    {Trait::Converts, "converts", "It rounds only where it casts to a narrower dtype."},
    {Trait::OpenTies, "open-ties", "Which of several equal elements it takes first is left open."},
});

constexpr std::string_view kIntroduction = R"(# Operators

fxsmith infers the metadata of these operators and interprets them. Any other operator stays opaque:
the structural rules still apply, and its nodes are counted as unchecked. `edge.NAME` is read as `NAME`.
`fxsmith list ops` prints the same operators, one a line.

This page is written from the records in `engine/ops`. To bring it up to date, run `engine_tests` with
`FXSMITH_UPDATE_DOCS=1`.

Among the parameters, an `Operand` is a tensor or a Python number, `T?` may be None, `T[]` is a list,
and `Tensor!` is written to.

| trait | meaning |
|---|---|
| generated | Its record picks valid arguments, so the generator can call it. |
)";

std::string trait_words(const Operator& op) {
  std::string words = op.pick ? "generated" : "";
  for (const TraitText& text : kTraitTexts) {
    if (op.has(text.trait)) words += fmt::format("{}{}", words.empty() ? "" : " ", text.word);
  }
  return words;
}

std::vector<const Operator*> derived_forms(const Operator& op) {
  const Operator& copying = op.copy_form != nullptr ? *op.copy_form : op;
  std::vector<const Operator*> forms{op.in_place, op.copy_form, copying.out_variant};
  std::erase(forms, nullptr);
  return forms;
}

std::string table_row(const Operator& op) {
  std::string forms;
  for (const Operator* form : derived_forms(op)) {
    forms += fmt::format("{}`{}`", forms.empty() ? "" : " ", form->name);
  }
  return fmt::format("| `{}` | `{}` | {} | {} |\n", op.name, op.schema.str(), trait_words(op),
                     forms);
}

}  // namespace

std::string operator_line(const Operator& op) {
  std::string line = fmt::format("{:<44} ({})", op.name, op.schema.str());
  if (const std::string words = trait_words(op); !words.empty()) line += " " + words;
  for (const auto& [label, other] :
       {std::pair("from", op.base), std::pair("in-place", op.in_place),
        std::pair("copy", op.copy_form), std::pair("out", op.out_variant)}) {
    if (other != nullptr) line += fmt::format(" {}={}", label, other->name);
  }
  return line;
}

std::string operator_reference() {
  std::string page(kIntroduction);
  for (const TraitText& text : kTraitTexts) {
    page += fmt::format("| {} | {} |\n", text.word, text.meaning);
  }
  std::vector<const Operator*> records;
  for (const Operator& op : operators().all()) {
    if (op.base == nullptr) records.push_back(&op);
  }
  std::ranges::sort(records, {}, &Operator::name);
  page += fmt::format("\nThere are {} operators, or {} with their in-place, copy and out forms.\n",
                      records.size(), operators().all().size());
  page += "\n| operator | parameters | traits | other forms |\n|---|---|---|---|\n";
  for (const Operator* op : records) page += table_row(*op);
  return page;
}

}  // namespace fxsmith
