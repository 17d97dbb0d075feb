#pragma once

#include <string_view>
#include <vector>

#include "engine/formats/pipeline_name.h"
#include "engine/passes/pass.h"
#include "engine/trial/subject.h"

namespace fxsmith {

// C++ passes, run in this process. A signal in one of them ends the process, which is what
// libFuzzer wants; everything else wraps it in an IsolatedSubject.
class NativeSubject final : public Subject {
 public:
  explicit NativeSubject(std::vector<Pass> pipeline);
  // From names with commas between them. Throws InputError for one that is unknown.
  static NativeSubject named(std::string_view pipeline);

  std::string name() const override;
  const std::vector<Stage>& stages() const override { return stages_; }
  SubjectFacts facts() override;
  Application apply(size_t stage, const Program& before) override;
  Executor* executor() override { return &reference_executor(); }
  std::unique_ptr<Subject> part(const std::vector<size_t>& stages) override;
  NativeSubject with_only(const std::vector<size_t>& stages) const;

 private:
  std::vector<Pass> pipeline_;
  std::vector<Stage> stages_;
};

}  // namespace fxsmith
