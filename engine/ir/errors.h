// The ways in which the engine gives up. Each maps to one verdict or exit status.
#pragma once

#include <stdexcept>

namespace fxsmith {

// A file or an option is unusable. The message names the file and the place. Exit status 2.
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// PyTorch would raise here too: arguments that do not fit, an index out of range, a wrong program.
struct InvalidCall : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// fxsmith cannot judge: an unknown operator, a data-dependent size, a tensor past the limits.
struct Unsupported : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A pass declines a program for a reason that it documents.
struct Refusal : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// No model gives such a program.
struct FrontEndRefusal : Refusal {
  using Refusal::Refusal;
};

// A caller broke a precondition of the engine.
struct InternalError : std::logic_error {
  using std::logic_error::logic_error;
};

}  // namespace fxsmith
