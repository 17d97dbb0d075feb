// What the programs that a subject changed had, and what none of them had.
#include <fmt/core.h>

#include "engine/ops/registry.h"
#include "generators/features.h"
#include "reports/html/sections.h"
#include "reports/text.h"

namespace fxsmith::html {
namespace {

using PossibleNames = std::set<std::string_view>;

PossibleNames generated_operators(const SubjectReport& subject) {
  const bool as_exported = subject.dialects.contains(dialect_name(Dialect::Aten));
  PossibleNames names;
  for (const Operator& op : operators().all()) {
    if (op.pick && !op.has(Trait::LoweredOnly) && (as_exported || op.has(Trait::Core))) {
      names.insert(op.name);
    }
  }
  return names;
}

PossibleNames computed_dtypes() {
  PossibleNames names;
  for (const DType dtype :
       {DType::Bool, DType::U8, DType::I8, DType::I16, DType::I32, DType::I64, DType::F16,
        DType::BF16, DType::F32, DType::F64, DType::C64, DType::C128}) {
    names.insert(dtype_name(dtype));
  }
  return names;
}

void add_tally(pugi::xml_node parent, std::string_view what, const Tally& seen,
               PossibleNames missing) {
  for (const auto& [name, programs] : seen) missing.erase(name);
  const pugi::xml_node fold =
      add_fold(parent, fmt::format("{}: {} seen, {} never", what, seen.size(), missing.size()));
  const auto add_name = [](pugi::xml_node list, std::string_view name) {
    add_words(list, " ");
    add_element(list, "code", {}, name);
  };
  const pugi::xml_node never =
      add_element(fold, "p", {{"class", "names never doubt"}}, missing.empty() ? "" : "Never:");
  for (const std::string_view name : missing) add_name(never, name);
  const pugi::xml_node had =
      add_element(fold, "p", {{"class", "names"}}, seen.empty() ? "" : "Seen:");
  for (const auto& [name, programs] : seen) add_name(had, fmt::format("{} ×{}", name, programs));
}

void add_subject_exercise(pugi::xml_node page, const SubjectReport& subject) {
  const pugi::xml_node article = add_element(page, "article", {{"class", "exercise"}});
  add_element(article, "h3", {}, subject.name);
  std::string facts = counted(subject.changed, "changed program");
  for (const auto& [dialect, trials] : subject.dialects) {
    facts += fmt::format(" · {} in {}", counted(trials, "trial"), dialect);
  }
  add_element(article, "p", {{"class", "quiet"}}, facts);
  if (subject.line_count > 0) add_element(article, "p", {}, "It " + lines_text(subject) + ".");
  add_tally(article, "Operators", subject.operators, generated_operators(subject));
  add_tally(article, "Dtypes", subject.dtypes, computed_dtypes());
  add_tally(article, "Features", subject.features, {all_traits().begin(), all_traits().end()});
  if (subject.reasons.empty()) return;
  std::string reasons;
  for (const auto& [reason, times] : subject.reasons)
    reasons += fmt::format("{} × {}\n", times, reason);
  add_element(add_fold(article, "Why trials were refused, unchecked or tool errors"), "pre", {},
              reasons);
}

}  // namespace

void add_exercise(pugi::xml_node page, const Report& report) {
  if (report.subjects.empty()) return;
  add_element(page, "h2", {}, "What was exercised, and what was not");
  add_element(page, "p", {{"class", "quiet"}},
              "Operators, dtypes and features count the programs that the subject changed.");
  for (const SubjectReport& subject : report.subjects) add_subject_exercise(page, subject);
}

}  // namespace fxsmith::html
