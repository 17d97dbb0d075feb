// Python's calling convention: signatures, and how arguments are bound to them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/adapters/pytree.h"

namespace fxsmith {

struct Keyword {
  std::string name;
  PyTree value;
  bool operator==(const Keyword&) const = default;
};

struct CallArguments {
  std::vector<PyTree> args;
  std::vector<Keyword> kwargs;

  // The tuple `(args, kwargs)`.
  PyTree tree() const;
  bool operator==(const CallArguments&) const = default;
};

struct PyParameter {
  // In the order in which a signature has them.
  enum class Kind : uint8_t { PositionalOnly, Ordinary, VarPositional, KeywordOnly, VarKeyword };
  std::string name;
  Kind kind = Kind::Ordinary;
  std::optional<PyTree> default_value;
};

class PySignature {
 public:
  // Throws InvalidCall for what Python would not compile: kinds out of order, a name used twice,
  // a required positional parameter after an optional one.
  explicit PySignature(std::vector<PyParameter> parameters);

  const std::vector<PyParameter>& parameters() const { return parameters_; }
  // `(a, /, b=1, *rest, c, **more)`
  std::string str() const;
  // One value for each parameter, in their order, with defaults filled in: a tuple for `*rest`
  // and a dict for `**more`. Throws InvalidCall where Python raises TypeError.
  std::vector<Keyword> bind(CallArguments call) const;

 private:
  std::vector<PyParameter> parameters_;
};

}  // namespace fxsmith
