// The installed PyTorch and ExecuTorch, in a process of their own: python/fxsmith/conformance.
#pragma once

#include <optional>

#include "bridge/child_process.h"
#include "conformance/implementation.h"

namespace fxsmith {

// Its members throw Unsupported for what upstream does not have.
class Upstream {
 public:
  // Throws InputError if Python cannot load them.
  explicit Upstream(SubjectOptions options);

  const NameMap<std::string>& versions() const { return versions_; }
  // The built-in passes that have a counterpart.
  const std::vector<std::string>& passes() const { return passes_; }
  // Whatever upstream raises is a refusal.
  Application apply(const std::string& pass, const Program& before);
  Performance perform(const Case& source);
  CallResults run(const Program& program, const std::vector<Value>& inputs, size_t count);

 private:
  // The answer, which expect_success has passed.
  std::string ask(std::string_view what, NamedValues asked, const Program* program);

  SubjectOptions options_;
  std::optional<ChildProcess> python_;
  NameMap<std::string> versions_;
  std::vector<std::string> passes_;
};

}  // namespace fxsmith
