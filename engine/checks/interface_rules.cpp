// The `interface` family: what a caller can tell apart without running anything. Placeholder
// names are not among that, and the types of results are left to the `result` family.
#include <fmt/core.h>

#include <algorithm>

#include "engine/checks/check.h"

namespace fxsmith {
namespace {

// Symbols may be renamed, and a fixed size may be opened up, but a free one must stay free.
bool takes_size(const SymInt& before, const SymInt& after) {
  if (!before.is_static() && after.is_static()) return false;
  return !before.hint() || !after.hint() || before.hint() == after.hint();
}

bool takes_input(const Value& before, const Value& after) {
  if (before.is_tensor() && after.is_tensor()) {
    return before.type().dtype == after.type().dtype &&
           std::ranges::equal(before.type().sizes, after.type().sizes, takes_size);
  }
  if (before.is<SymInt>() && after.is_number()) return after.is<SymInt>();
  return before.is_tensor() == after.is_tensor();
}

void compare_user_inputs(const Program& before, const Program& after, Diagnostics& found) {
  const std::vector<const InputSpec*> old_specs = before.signature.user_inputs();
  const std::vector<const InputSpec*> new_specs = after.signature.user_inputs();
  if (old_specs.size() != new_specs.size()) {
    found.push_back(
        {"interface/input-count", "",
         fmt::format("expected {} user inputs, found {}", old_specs.size(), new_specs.size())});
    return;
  }
  const NodeIndex old_nodes(before.graph);
  const NodeIndex new_nodes(after.graph);
  const auto described = [](const InputSpec& spec, const NodeIndex& nodes) {
    const Node* node = nodes.find(spec.name);
    return spec.literal || node == nullptr ? spec.literal : node->meta.val;
  };
  for (size_t i = 0; i < old_specs.size(); ++i) {
    const std::optional<Value> was = described(*old_specs[i], old_nodes);
    const std::optional<Value> is = described(*new_specs[i], new_nodes);
    if (!was || !is) continue;
    if (old_specs[i]->literal && new_specs[i]->literal ? *was == *is : takes_input(*was, *is)) {
      continue;
    }
    found.push_back(
        {"interface/input-type", new_specs[i]->name,
         fmt::format("expected user input {} to be {}, found {}", i, was->str(), is->str())});
    return;
  }
  if (before.call_spec.inputs != after.call_spec.inputs) {
    found.push_back({"interface/input-tree", "",
                     fmt::format("expected the inputs as {}, found {}",
                                 before.call_spec.inputs.str(), after.call_spec.inputs.str())});
  }
}

void compare_user_outputs(const Program& before, const Program& after, Diagnostics& found) {
  const size_t was = before.signature.user_outputs().size();
  const size_t is = after.signature.user_outputs().size();
  if (was != is) {
    found.push_back(
        {"interface/output-count", "", fmt::format("expected {} user outputs, found {}", was, is)});
  } else if (before.call_spec.outputs != after.call_spec.outputs) {
    found.push_back({"interface/output-tree", "",
                     fmt::format("expected the outputs as {}, found {}",
                                 before.call_spec.outputs.str(), after.call_spec.outputs.str())});
  }
}

// Whether each buffer, lifted or not, is saved with the model.
std::map<std::string_view, bool> persistence_of_buffers(const Program& program) {
  std::map<std::string_view, bool> buffers;
  for (const InputSpec& spec : program.signature.inputs) {
    if (spec.kind == InputKind::Buffer) buffers.emplace(spec.target, spec.persistent);
  }
  for (const auto& [path, attribute] : program.graph.attributes) {
    const bool persistent = attribute.role == AttributeRole::Buffer;
    if (persistent || attribute.role == AttributeRole::NonPersistentBuffer) {
      buffers.emplace(path, persistent);
    }
  }
  return buffers;
}

void compare_persistence(const Program& before, const Program& after, Diagnostics& found) {
  const std::map<std::string_view, bool> now = persistence_of_buffers(after);
  for (const auto& [name, persistent] : persistence_of_buffers(before)) {
    const auto kept = now.find(name);
    if (kept == now.end() || kept->second == persistent) continue;
    found.push_back({"interface/persistence", "",
                     fmt::format("expected the buffer '{}' to stay {} the state dict", name,
                                 persistent ? "in" : "out of")});
    return;
  }
}

}  // namespace

Diagnostics compare_interfaces(const Program& before, const Program& after,
                               const Changes& changes) {
  Diagnostics found;
  if (changes.interface) return found;
  compare_user_inputs(before, after, found);
  compare_user_outputs(before, after, found);
  compare_persistence(before, after, found);
  return found;
}

}  // namespace fxsmith
