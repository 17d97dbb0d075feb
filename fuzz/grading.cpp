#include "fuzz/grading.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/checks/check.h"
#include "engine/formats/program_file.h"
#include "engine/formats/source_paths.h"
#include "engine/ir/errors.h"
#include "generators/choice_sources.h"
#include "generators/program_generator.h"

namespace fxsmith {
namespace {

using Flows = std::vector<std::string>;

constexpr size_t kVariants = 5;
constexpr size_t kMutationsForVariants = 60;

// A flow starts from a model, which may call core operators as well as any.
Program as_a_model(Program program) {
  if (std::ranges::none_of(program.signature.outputs, &OutputSpec::is_mutation))
    program.dialect = Dialect::Aten;
  return program;
}

class Grader {
 public:
  Grader(const std::filesystem::path& folder, const SubjectOptions& options,
         const GivesUp& gives_up)
      : folder_(folder), options_(options), gives_up_(gives_up) {}

  void grade(FindingReport& finding) {
    Case stored = load_case(folder_ / finding.case_path);
    // No variant makes a wrong result of an error that the pass itself raises.
    const Reach worst =
        family_of(finding.diagnostic.rule) == "crash" ? Reach::Fails : Reach::WrongResult;
    const std::optional<Flows> holders =
        send_through(finding.holders.flows, stored.program.value(), finding, worst);
    // Unless the pass can be seen in the flow, a variant may fail there for any reason.
    if (finding.reach > worst && finding.holders.can_be_probed && holders && !holders->empty() &&
        !gives_up_()) {
      for (const Program& variant : variants_of(stored, finding))
        send_through(*holders, variant, finding, worst);
    }
    if (finding.reach == Reach::Unknown && holders && !finding.holders.is_whole && !gives_up_())
      finding.reach = Reach::Isolated;
    stored.finding.value().reach = finding.reach;
    save_case(stored, folder_ / finding.case_path);
  }

 private:
  Subject* opened(const std::string& name) {
    const auto [place, is_new] = subjects_.try_emplace(name);
    try {
      if (is_new) place->second = open_subject(name, options_);
    } catch (const InputError& missing) {
      fmt::print(stderr, "reach is not graded through {}: {}\n", name, missing.what());
    }
    return place->second.get();
  }

  // Gives those that ran the pass, or might on a program that they take; nothing if none was run.
  std::optional<Flows> send_through(const Flows& flows, const Program& source,
                                    FindingReport& finding, Reach worst) {
    const Program model = as_a_model(source);
    std::optional<Flows> holders;
    for (const std::string& name : flows) {
      Subject* flow = finding.reach > worst && !gives_up_() ? opened(name) : nullptr;
      if (flow == nullptr) continue;
      if (!holders) holders.emplace();
      Reduction shown{model, run_trial_as_a_whole(model, *flow, Scope::Results)};
      const bool meets_pass = runs_pass(*flow, shown.verdict, finding);
      if (meets_pass || !shown.verdict.changed) holders->push_back(name);
      if (!meets_pass || shown.verdict.outcome != Outcome::Finding ||
          reach_in_a_flow(shown.verdict.rule()) >= finding.reach)
        continue;
      confirm(shown, *flow);
      if (shown.confirmation.confirmed && is_to_blame(finding, shown.verdict))
        keep(shown, *flow, finding);
    }
    return holders;
  }

  // Straight after the trial. A function or a whole stage is taken at its declaration's word.
  static bool runs_pass(Subject& flow, const Verdict& verdict, const FindingReport& finding) {
    if (!finding.holders.can_be_probed) return true;
    if (!verdict.before) return false;
    const auto is_the_pass = [&](const InnerStep& step) {
      return name_of_pass(step.name) == name_of_pass(finding.pass);
    };
    try {
      return std::ranges::any_of(flow.inner_steps(verdict.stage_number, *verdict.before),
                                 is_the_pass);
    } catch (const std::runtime_error&) {  // It ends its process.
      return false;
    }
  }

  // A name without a colon is that of a runtime, which is blamed when no pass can be.
  static bool is_to_blame(const FindingReport& finding, const Verdict& verdict) {
    return !finding.holders.can_be_probed || verdict.inner_pass.find(':') == std::string::npos ||
           name_of_pass(verdict.inner_pass) == name_of_pass(finding.pass);
  }

  void keep(const Reduction& shown, Subject& flow, FindingReport& finding) const {
    const Reach reach = reach_in_a_flow(shown.verdict.rule());
    if (reach >= finding.reach) return;
    const FindingOrigin origin{
        .subject = flow.name(), .versions = flow.facts().versions, .holders = {.is_whole = true}};
    const std::filesystem::path file = std::filesystem::path(finding.case_path).filename();
    const FindingReport saved = save_finding(shown, origin, folder_, "flows" / file);
    finding.reach = reach;
    finding.in_flow = {flow.name(), saved.case_path, saved.script_path};
  }

  std::vector<Program> variants_of(const Case& stored, const FindingReport& finding) {
    Subject* alone = opened(finding.subject);
    if (alone == nullptr) return {};
    if (stored.dialect) alone->use_dialect(*stored.dialect);
    const Program& program = stored.program.value();
    GeneratorOptions options{.dialect = program.dialect, .reproducible = true};
    options.policy.other_dtype = options.policy.empty = 0;  // Backends decline those.
    const ProgramGenerator generator(options);
    SeededChoices choices(0);
    std::vector<Program> variants;
    for (size_t tried = 0;
         tried < kMutationsForVariants && variants.size() < kVariants && !gives_up_(); ++tried) {
      Program variant = generator.mutate(program, choices);
      const Verdict verdict = run_trial_as_a_whole(variant, *alone, Scope::AllRules);
      const bool fails_alike = verdict.outcome == Outcome::Finding &&
                               verdict.rule() == finding.diagnostic.rule &&
                               verdict.site == finding.site;
      if (fails_alike && variant.graph.call_count() <= program.graph.call_count() + 2)
        variants.push_back(std::move(variant));
    }
    return variants;
  }

  const std::filesystem::path& folder_;
  const SubjectOptions& options_;
  const GivesUp& gives_up_;
  NameMap<std::unique_ptr<Subject>> subjects_;  // Null for one that cannot be opened.
};

}  // namespace

void grade_findings(std::vector<FindingReport>& findings, const std::filesystem::path& folder,
                    const SubjectOptions& options, const GivesUp& gives_up) {
  Grader grader(folder, options, gives_up);
  for (FindingReport& finding : findings) {
    if (finding.confirmed && !finding.known && finding.reach == Reach::Unknown &&
        !finding.holders.flows.empty() && !gives_up())
      grader.grade(finding);
  }
}

}  // namespace fxsmith
