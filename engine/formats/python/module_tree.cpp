#include "engine/formats/python/module_tree.h"

#include <algorithm>

#include <fmt/core.h>

#include "engine/ir/limits.h"
#include "engine/ir/quoting.h"

namespace fxsmith::python {
namespace {

// What every nn.Module has already.
constexpr std::string_view kModuleMembers =
    " T_destination _apply _buffers _call_impl _modules _parameters add_module apply bfloat16 "
    "buffers call_super_init children compile cpu cuda double dump_patches eval extra_repr float "
    "forward get_buffer get_extra_state get_parameter get_submodule half ipu load_state_dict "
    "modules mtia named_buffers named_children named_modules named_parameters parameters "
    "register_buffer register_module register_parameter requires_grad_ set_extra_state "
    "set_submodule share_memory state_dict to to_empty train training type xpu zero_grad ";

struct HeldTensor {
  std::string path;
  Tensor value;
  AttributeRole role;
};

AttributeRole role_of(const InputSpec& spec) {
  if (spec.kind == InputKind::Parameter) return AttributeRole::Parameter;
  if (spec.kind != InputKind::Buffer) return AttributeRole::Plain;
  return spec.persistent ? AttributeRole::Buffer : AttributeRole::NonPersistentBuffer;
}

// In signature order, which is the order of registering.
std::vector<HeldTensor> held_tensors(const Program& program) {
  std::vector<HeldTensor> held;
  for (const InputSpec& spec : program.signature.inputs) {
    if (spec.kind == InputKind::Token) refuse("an effect token");
    if (spec.kind == InputKind::CustomObject) refuse("a custom object");
    if (!spec.is_state()) continue;
    const Value* stored = program.stored(spec.target);
    if (stored == nullptr || !stored->is<Tensor>()) {
      refuse(quote(spec.target) + ", which is no stored tensor");
    }
    held.push_back({spec.target, stored->as<Tensor>(), role_of(spec)});
  }
  for_each_graph(program.graph, [&](const Graph& graph, const std::string& prefix) {
    for (const auto& [path, attribute] : graph.attributes) {
      if (const auto* tensor = attribute.value.get_if<Tensor>()) {
        held.push_back({prefix + path, *tensor, attribute.role});
      }
    }
  });
  return held;
}

// Export records a module only for the operators that run within its `forward`.
const std::string* innermost_module(const Node& node) {
  const std::vector<ModuleFrame>& stack = node.meta.module_stack;
  if (stack.empty() || stack.back().path.empty()) return nullptr;
  const bool on_tensors =
      node.meta.val && (node.meta.val->is_tensor() || node.meta.val->is_sequence());
  const bool is_operator =
      node.kind == NodeKind::CallFunction && node.target != kGetItem && node.target != kAlloc;
  return on_tensors && is_operator ? &stack.back().path : nullptr;
}

// `torch.nn.Linear` for that class, and nothing for one that is no layer of PyTorch's.
std::string layer_named(std::string_view class_name) {
  const std::string_view name = class_name.substr(class_name.rfind('.') + 1);
  const bool is_layer = class_name.starts_with("torch.nn.modules.") && is_plain_name(name) &&
                        class_name.find("NonDynamically") == std::string_view::npos &&
                        !name.starts_with('_') &&
                        !is_among(" Module ModuleDict ModuleList Sequential ", name);
  return is_layer ? fmt::format("torch.nn.{}", name) : "";
}

}  // namespace

bool ModuleTree::has_layers() const {
  return std::ranges::any_of(scopes_, [](const auto& scope) { return !scope.second.empty(); });
}

ModuleTree::ModuleTree(const Program& program, Names& names, MappedFiles* files) {
  for (const Node& node : program.graph.nodes) {
    if (const std::string* path = innermost_module(node))
      scopes_.emplace(*path, layer_named(node.meta.module_stack.back().class_name));
  }
  const std::vector<HeldTensor> held = held_tensors(program);
  std::vector<Tensor> values;
  values.reserve(held.size());
  for (const HeldTensor& tensor : held) values.push_back(tensor.value);
  TensorWriter writer(values, names, lines_, files);
  for (const HeldTensor& tensor : held) add_tensor(tensor.path, tensor.value, tensor.role, writer);
  for (const auto& [path, layer] : scopes_) module_at(path);
}

const std::string& ModuleTree::tensor(const std::string& path) const {
  const auto found = tensors_.find(path);
  if (found == tensors_.end()) refuse(quote(path) + ", which is no tensor or subgraph");
  return found->second;
}

const std::string* ModuleTree::scope_of(const Node& call) const {
  const std::string* path = innermost_module(call);
  return path == nullptr ? nullptr : &modules_.at(*path);
}

// A name that nn.Module would not take, or that is in use, gets a final underscore.
ModuleTree::Place ModuleTree::claim(const std::string& path) {
  if (std::ranges::count(path, '.') > limits::kNesting) {
    refuse(fmt::format("modules nested more than {} deep", limits::kNesting));
  }
  const size_t dot = path.rfind('.');
  const bool nested = dot != std::string::npos;
  Place place{module_at(nested ? path.substr(0, dot) : ""), nested ? path.substr(dot + 1) : path};
  if (place.name.starts_with("__") && place.name.ends_with("__")) place.name += '_';
  while (place.name.empty() || is_among(kModuleMembers, place.name) ||
         !claimed_.insert(member_of(place.owner, place.name)).second) {
    place.name += '_';
  }
  return place;
}

const std::string& ModuleTree::module_at(const std::string& path) {
  if (const auto found = modules_.find(path); found != modules_.end()) return found->second;
  const auto [owner, name] = claim(path);
  std::string made = "torch.nn.Module()";
  if (scopes_.contains(path))
    made = scopes_.at(path).empty() ? "Scope()" : fmt::format("scope_like({})", scopes_.at(path));
  lines_.add(is_plain_name(name) ? fmt::format("{}.{} = {}", owner, name, made)
                                 : fmt::format("{}.add_module({}, {})", owner, quote(name), made));
  return modules_[path] = member_of(owner, name);
}

void ModuleTree::add_tensor(const std::string& path, const Tensor& value, AttributeRole role,
                            TensorWriter& writer) {
  if (tensors_.contains(path)) return;
  const auto [owner, name] = claim(path);
  const bool parameter = role == AttributeRole::Parameter;

  std::string made;
  if (const auto tied = first_uses_.find({value.identity(), parameter});
      tied != first_uses_.end()) {
    made = tied->second;
  } else {
    const auto other = first_uses_.find({value.identity(), !parameter});
    made = other == first_uses_.end() ? writer.expression(value) : other->second + ".data";
    if (parameter) {
      const bool trained = value.type().requires_grad && !is_discrete(value.dtype());
      made = fmt::format("torch.nn.Parameter({}{})", made, trained ? "" : ", requires_grad=False");
    }
  }

  if (role == AttributeRole::Buffer || role == AttributeRole::NonPersistentBuffer) {
    lines_.add(fmt::format("{}.register_buffer({}, {}{})", owner, quote(name), made,
                           role == AttributeRole::Buffer ? "" : ", persistent=False"));
  } else if (is_plain_name(name)) {
    lines_.add(fmt::format("{}.{} = {}", owner, name, made));
  } else {
    lines_.add(fmt::format("setattr({}, {}, {})", owner, quote(name), made));
  }
  first_uses_.try_emplace({value.identity(), parameter}, tensors_[path] = member_of(owner, name));
}

}  // namespace fxsmith::python
