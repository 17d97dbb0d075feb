// The body of `__init__`: submodules, and the tensors that they hold.
#pragma once

#include <string>
#include <vector>

#include "engine/formats/python/literals.h"
#include "engine/ir/program.h"

namespace fxsmith::python {

class ModuleTree {
 public:
  ModuleTree(const Program& program, Names& names, MappedFiles* files = nullptr);

  // The expression that reads a lifted input's target, or a get_attr's: `self.fc.weight`.
  const std::string& tensor(const std::string& path) const;

  // The Scope through which to make a top-level call, or null if the root makes it.
  const std::string* scope_of(const Node& call) const;
  bool has_scopes() const { return !scopes_.empty(); }
  bool has_layers() const;
  const std::string& text() const { return lines_.text(); }

 private:
  struct Place {
    std::string owner;
    std::string name;
  };
  void add_tensor(const std::string& path, const Tensor& value, AttributeRole role,
                  TensorWriter& writer);
  const std::string& module_at(const std::string& path);
  Place claim(const std::string& path);

  Lines lines_{2};
  NameMap<std::string> scopes_;  // By path, with the layer that each stands for, if any.

  std::set<std::string> claimed_;  // Expressions.
  NameMap<std::string> modules_{{"", "self"}};
  NameMap<std::string> tensors_;
  std::map<std::pair<const void*, bool>, std::string> first_uses_;  // As a parameter, or not.
};

}  // namespace fxsmith::python
