#include <fmt/core.h>

#include <algorithm>

#include "conformance/upstream.h"
#include "engine/checks/check.h"
#include "engine/ir/errors.h"
#include "engine/trial/native_subject.h"

namespace fxsmith {
namespace {

// Upstream's counterparts of built-in passes, held to the contracts of ours.
class UpstreamSubject final : public Subject {
 public:
  UpstreamSubject(Upstream& upstream, const std::vector<std::string>& names) : upstream_(upstream) {
    for (const std::string& name : names) {
      stages_.push_back({name, find_pass(name)->contract});
      // Upstream runs each once, and its unlifted result is no program to run it on again.
      stages_.back().contract.promises.idempotent = false;
    }
  }

  std::string name() const override { return "upstream"; }
  const std::vector<Stage>& stages() const override { return stages_; }
  SubjectFacts facts() override { return {}; }
  Application apply(size_t stage, const Program& before) override {
    return upstream_.apply(stages_.at(stage).name, before);
  }

 private:
  Upstream& upstream_;
  std::vector<Stage> stages_;
};

class TorchImplementation final : public Implementation {
 public:
  explicit TorchImplementation(const SubjectOptions& options) : upstream_(options) {}

  std::string name() const override { return "torch"; }
  bool words_errors_as_we_do() const override { return false; }
  NameMap<std::string> versions() const override { return upstream_.versions(); }

  void admit(const Case& candidate) override {
    const bool has_calls = candidate.scenario && !candidate.scenario->calls.empty();
    const bool has_results = candidate.scenario && candidate.scenario->expect.results;
    if ((candidate.scenario && candidate.scenario->scripted_pass) ||
        (!has_calls && !has_results && candidate.passes.empty())) {
      throw Unsupported("it tests fxsmith's rules, which upstream does not have");
    }
    for (const std::string& pass : candidate.passes) {
      if (std::ranges::count(upstream_.passes(), pass) > 0) continue;
      if (pass.find(':') == std::string::npos) NativeSubject::named(pass);
      throw Unsupported(fmt::format("upstream has no counterpart of the pass {}", pass));
    }
    if (candidate.program && !check_program(*candidate.program).diagnostics.empty()) {
      throw Unsupported("its program is wrong, and upstream is given valid ones only");
    }
  }

  Performance perform(const Case& source) override { return upstream_.perform(source); }
  Subject& subject(const Case& source) override {
    return subject_.emplace(upstream_, source.passes);
  }
  CallResults run(const Program& program, const std::vector<Value>& inputs, size_t count) override {
    return upstream_.run(program, inputs, count);
  }

 private:
  Upstream upstream_;
  std::optional<UpstreamSubject> subject_;
};

}  // namespace

std::unique_ptr<Implementation> torch_implementation(const SubjectOptions& options) {
  return std::make_unique<TorchImplementation>(options);
}

}  // namespace fxsmith
