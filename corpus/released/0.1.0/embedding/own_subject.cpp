// An embedder that calls the libraries itself. It exits 0 if each gives what the release's gave.
#include <cstdio>
#include <cstdlib>

#include "bridge/front_end.h"
#include "engine/checks/check.h"
#include "engine/formats/case.h"
#include "engine/passes/pass.h"
#include "engine/trial/native_subject.h"
#include "engine/trial/trial.h"
#include "fuzz/campaign/campaign.h"
#include "fuzz/reducer.h"

using namespace fxsmith;

static void expect(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "expected %s\n", what);
  std::exit(1);
}

static bool cos_for_sin(Program& program) {
  bool modified = false;
  for (Node& node : program.graph.nodes) {
    if (!node.calls("aten.sin.default")) continue;
    node.target = "aten.cos.default";
    modified = true;
  }
  return modified;
}

class OwnSubject final : public Subject {
 public:
  int comparisons = 0;

  std::string name() const override { return "own"; }
  const std::vector<Stage>& stages() const override { return stages_; }
  SubjectFacts facts() override { return {.dialects = {Dialect::Core}, .emits = false}; }
  void use_dialect(Dialect) override {}
  std::optional<Program> prepare(const Program& source) override { return as_exported(source); }
  Application apply(size_t, const Program& before) override {
    Application application{.after = before};
    application.modified = cos_for_sin(*application.after);
    return application;
  }
  Diagnostics compare(size_t stage, const Program& before, const Program& after) override {
    ++comparisons;
    return compare_behaviour(before, after, stages_[stage].contract.changes);
  }
  Confirmation confirm(const Program& source, const Verdict& verdict) override {
    return Subject::confirm(source, verdict);
  }

 private:
  std::vector<Stage> stages_{{"own", Contract{}}};
};

int main(int, char** argv) {
  const Program program = parse_program(
      "x: f32[2,3] = input\n"
      "a = aten.neg.default(x)\n"
      "b = aten.sin.default(a)\n"
      "c = aten.add.Tensor(b, x)\n"
      "return c");
  expect(compare_behaviour(program, program, Changes{}).empty(), "a program to equal itself");

  OwnSubject subject;
  const Verdict verdict = run_trial(program, subject, Scope::AllRules);
  expect(verdict.outcome == Outcome::Finding && verdict.rule() == "result/values", "a finding");
  expect(verdict.changed && verdict.stage == "own" && verdict.emitted.empty(), "its stage");
  expect(subject.comparisons > 0, "the subject's own comparison to be asked");

  Reduction reduction = reduce_finding(program, verdict, subject, gives_up_after(Seconds(60)));
  confirm(reduction, subject);
  expect(reduction.program.graph.call_count() == 1, "one call");
  expect(reduction.verdict.same_failure(verdict), "the same failure");
  expect(reduction.confirmation.confirmed, "a confirmation");

  Pass pass{"cos-for-sin", "a mistake", Contract{}, [] { return cos_for_sin; }};
  pass.contract.requirements.any_operator = {"aten.sin.default"};
  register_pass(pass);
  NativeSubject native = NativeSubject::named("cos-for-sin");
  expect(run_trial(program, native).rule() == "result/values", "the pass to fail");

  CampaignOptions options{.subjects = {"cos-for-sin"}, .runs = 100, .seed = 1, .out = argv[1]};
  options.generator.policy.mutation = 0;
  std::atomic<bool> interrupted = false;
  const Report report = run_campaign(options, interrupted);
  expect(!report.findings.empty() && report.findings.front().confirmed, "a campaign's finding");
}
