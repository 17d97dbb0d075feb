#pragma once

#include <chrono>
#include <optional>

#include "bridge/child_process.h"
#include "engine/trial/native_subject.h"

namespace fxsmith {

// C++ passes, applied in a long-lived fork of this process. A signal, a sanitizer's report or a
// hang is a finding, and the next trial gets a new fork.
class IsolatedSubject final : public Subject {
 public:
  IsolatedSubject(NativeSubject native, const ChildLimits& limits);

  std::string name() const override { return native_.name(); }
  const std::vector<Stage>& stages() const override { return native_.stages(); }
  SubjectFacts facts() override { return native_.facts(); }
  Application apply(size_t stage, const Program& before) override;
  Executor* executor() override { return native_.executor(); }
  std::unique_ptr<Subject> part(const std::vector<size_t>& stages) override {
    return std::make_unique<IsolatedSubject>(native_.with_only(stages), limits_);
  }

 private:
  void serve();

  NativeSubject native_;
  ChildLimits limits_;
  std::optional<ChildProcess> child_;
};

}  // namespace fxsmith
