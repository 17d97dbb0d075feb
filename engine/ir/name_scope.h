#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

#include "engine/ir/graph.h"

namespace fxsmith {

// Hands out node names that are Python identifiers and not in use, as FX does: `add`, `add_1`.
class NameScope {
 public:
  NameScope() = default;
  explicit NameScope(const Graph& graph);

  bool contains(const std::string& name) const { return taken_.contains(name); }
  void reserve(std::string name) { taken_.insert(std::move(name)); }
  void release(const std::string& name) { taken_.erase(name); }
  // `wanted` itself if that is a free identifier, else the nearest that is.
  std::string fresh(std::string_view wanted);
  // A name for a call of `target`: `aten.add.Tensor` gives `add`.
  std::string fresh_for_call(std::string_view target);

 private:
  std::unordered_set<std::string> taken_;
  std::unordered_map<std::string, size_t> last_suffix_;
};

}  // namespace fxsmith
