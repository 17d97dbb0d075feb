#include "conformance/runner.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "conformance/comparison.h"
#include "conformance/native_calls.h"
#include "conformance/scripted_subject.h"
#include "engine/checks/check.h"
#include "engine/formats/case/errors.h"
#include "engine/ir/equality.h"
#include "engine/ir/seeded.h"

namespace fxsmith {
namespace {

class CaseRun {
 public:
  CaseRun(const Case& source, Implementation& implementation)
      : source_(source),
        scenario_(source.scenario ? *source.scenario : kNoScenario),
        expect_(scenario_.expect),
        implementation_(implementation),
        program_(source.program) {}

  // Throws Unsupported if nothing differs, and yet the case could not be judged.
  Differences run() {
    implementation_.admit(source_);
    if (!scenario_.calls.empty()) {
      Performance performance = implementation_.perform(source_);
      compare_calls(scenario_, performance, implementation_.words_errors_as_we_do(), differences_);
      program_ = std::move(performance.program);
    }
    if (program_) {
      diagnostics_ = check_program(*program_).diagnostics;
      if (diagnostics_.empty()) run_passes();
    }
    compare_diagnostics(expect_, source_.line, diagnostics_, differences_);
    compare_refusal();
    if (program_ && !refusal_) compare_program();
    if (!program_ && !refusal_ && diagnostics_.empty() && expects_a_program()) {
      differences_.add(source_.line, "there is no program to hold to these expectations");
    }
    if (differences_.empty() && !unchecked_.empty()) throw Unsupported(unchecked_);
    return differences_;
  }

 private:
  static inline const Scenario kNoScenario;

  void run_passes() {
    if (source_.passes.empty() && !scenario_.scripted_pass) return;
    const std::unique_ptr<Subject> scripted =
        scenario_.scripted_pass ? scripted_subject(*scenario_.scripted_pass, *program_) : nullptr;
    const auto is_of_hygiene = [](const auto& expected) { return is_hygiene(expected.rule); };
    const bool is_strict =
        expect_.diagnostics && std::ranges::any_of(expect_.diagnostics->value, is_of_hygiene);
    Verdict verdict = run_trial(*program_, scripted ? *scripted : implementation_.subject(source_),
                                is_strict ? Scope::Strict : Scope::AllRules);
    if (verdict.outcome == Outcome::Unchecked) unchecked_ = "unchecked: " + verdict.reason;
    if (verdict.outcome == Outcome::Unchecked && !verdict.after) throw Unsupported(unchecked_);
    if (verdict.outcome == Outcome::Refused) refusal_ = verdict.reason;
    if (verdict.outcome == Outcome::ToolError) differences_.add(source_.line, verdict.str());
    diagnostics_ = std::move(verdict.diagnostics);
    program_ = std::move(verdict.after);
    passes_changed_ = verdict.changed;
  }

  void compare_refusal() {
    const std::string found = refusal_ ? "a refusal: " + *refusal_ : "none";
    if (!expect_.error) {
      if (refusal_) differences_.add(source_.line, "expected a result, found " + found);
      return;
    }
    if (!refusal_) return differences_.add(expect_.error->line, "expected an error, found none");
    if (!implementation_.words_errors_as_we_do()) return;
    for (const std::string& words : expect_.error->value) {
      if (refusal_->find(words) != std::string::npos) continue;
      differences_.add(expect_.error->line,
                       fmt::format("expected an error that says '{}', found {}", words, found));
    }
  }

  bool expects_a_program() const {
    return expect_.changed || expect_.inputs || expect_.outputs || !expect_.graphs.empty() ||
           !expect_.node_counts.empty() || expect_.state_dict || expect_.constants ||
           expect_.attributes || expect_.results;
  }

  void compare_program() {
    compare_structure(expect_, *program_, differences_);
    const bool changed =
        passes_changed_.value_or(!source_.program || !same_program(*source_.program, *program_));
    if (expect_.changed && expect_.changed->value != changed) {
      differences_.add(expect_.changed->line, changed
                                                  ? "expected no change, and the program changed"
                                                  : "expected a change, found none");
    }
    if (!expect_.results) return;
    try {
      const std::vector<Value> inputs = example_arguments(source_.program.value_or(*program_));
      const size_t calls = expect_.results->value.size();
      compare_results(*expect_.results, implementation_.run(*program_, inputs, calls),
                      differences_);
    } catch (const Unsupported& limit) {
      unchecked_ = std::string("its results are unchecked: ") + limit.what();
    } catch (const std::runtime_error& error) {
      differences_.add(expect_.results->line, std::string("it fails to run: ") + error.what());
    }
  }

  const Case& source_;
  const Scenario& scenario_;
  const Expectations& expect_;
  Implementation& implementation_;
  std::optional<Program> program_;
  Diagnostics diagnostics_;
  std::optional<std::string> refusal_;
  std::optional<bool> passes_changed_;
  std::string unchecked_;
  Differences differences_;
};

// An operator of another namespace than ATen's may be one that only the pass knows.
void check_node_name(const Case& source, const std::string& name, int line) {
  const bool is_custom =
      name.find('.') != std::string::npos && name.find("aten") == std::string::npos;
  if (is_custom || (source.program && count_nodes(*source.program, name) > 0)) return;
  cases::Words known = cases::operator_names();
  known.insert(known.end(), node_kind_words().begin(), node_kind_words().end());
  const auto is_named = [&](std::string_view each) {
    return target_is(std::string(kEdgePrefix) + std::string(each), name);
  };
  if (!std::ranges::any_of(known, is_named)) {
    throw cases::TextError(line, cases::unknown_word("operator or kind of node", name, known));
  }
}

}  // namespace

void check_names(const Case& source) {
  if (!source.scenario) return;
  const Expectations& expect = source.scenario->expect;
  cases::in_file(source.file, [&] {
    for (const UtilityCall& call : source.scenario->calls) check_call_form(call);
    for (const auto& [name, count] : expect.node_counts) {
      if (count.value == 0) check_node_name(source, name, count.line);
    }
    if (!expect.diagnostics) return;
    cases::Words ids;
    for (const Rule& rule : rules()) ids.push_back(rule.id);
    for (const ExpectedDiagnostic& expected : expect.diagnostics->value) {
      cases::choose_word("rule", expected.rule, ids, expect.diagnostics->line);
    }
  });
}

CaseReport run_case(const Case& source, Implementation& implementation) {
  check_names(source);
  const auto start = std::chrono::steady_clock::now();
  CaseReport report{.name = source.name,
                    .file = source.file,
                    .line = source.line,
                    .system = source.system.empty() ? "other" : source.system,
                    .implementation = implementation.name()};
  try {
    report.detail = CaseRun(source, implementation).run().text();
    if (!report.detail.empty()) report.status = CaseReport::Status::Failed;
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}:{}: {}", source.file, source.line, error.what()));
  } catch (const Unsupported& reason) {
    report.status = CaseReport::Status::Skipped;
    report.detail = reason.what();
  } catch (const std::exception& error) {
    report.status = CaseReport::Status::Failed;
    report.detail = fmt::format("tool error: {}\n", error.what());
  }
  report.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return report;
}

CaseReport run_case(const Case& source, const SubjectOptions& options) {
  return run_case(source, *native_implementation(options));
}

}  // namespace fxsmith
