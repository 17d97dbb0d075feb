// What a case runs on: fxsmith's own systems, or upstream's.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "bridge/subjects.h"
#include "engine/formats/case.h"
#include "engine/formats/case/scenario.h"

namespace fxsmith {

struct CallOutcome {
  Value result;
  std::string error_kind;  // Empty if the call returned.
  std::string message;
};

// What came of a case's `calls`.
struct Performance {
  std::vector<CallOutcome> outcomes;
  std::optional<Program> program;
  // The case's shared values, with the identity that they have among the results.
  NameMap<Value> shared;
};

using CallResults = std::vector<std::vector<Value>>;

// Each member throws Unsupported, with the reason, for a case that cannot apply.
class Implementation {
 public:
  virtual ~Implementation() = default;

  virtual std::string name() const = 0;
  // Cases spell out fxsmith's error messages, so another implementation need only raise.
  virtual bool words_errors_as_we_do() const = 0;
  virtual NameMap<std::string> versions() const { return {}; }

  virtual void admit(const Case& /*candidate*/) {}
  virtual Performance perform(const Case& source) = 0;
  // The case's passes. The subject lasts until the next call of this.
  virtual Subject& subject(const Case& source) = 0;
  // The user outputs of `count` successive calls, each on its own copy of `inputs`.
  virtual CallResults run(const Program& program, const std::vector<Value>& inputs,
                          size_t count) = 0;
};

std::unique_ptr<Implementation> native_implementation(const SubjectOptions& options);
// The installed PyTorch and ExecuTorch. Throws InputError if Python cannot load them.
std::unique_ptr<Implementation> torch_implementation(const SubjectOptions& options);

}  // namespace fxsmith
