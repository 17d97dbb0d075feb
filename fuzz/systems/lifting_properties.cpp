#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "engine/formats/case.h"
#include "engine/ir/equality.h"
#include "engine/passes/edits.h"
#include "fuzz/systems/properties.h"

namespace fxsmith {
namespace {

Violation lifting_then_unlifting_keeps_results(Choices& choices, const Systems& systems) {
  const Pass lift = implemented_by(lift_constants_pass(), systems.lift_constants);
  return violation_in_trial(any_program(choices, true),
                            {lift, implemented_by(unlift_pass(), systems.unlift), lift});
}

Violation lifting_twice_equals_lifting_once(Choices& choices, const Systems& systems) {
  Program once = any_program(choices, true);
  systems.lift_constants(once);
  Program twice = once;
  if (systems.lift_constants(twice)) return "the second lifting says that it modified";
  if (same_program(once, twice)) return {};
  return fmt::format("once:\n{}twice:\n{}", graph_text(once), graph_text(twice));
}

const void* identity_of_constant(const Value& value) {
  if (value.is<Tensor>()) return value.as<Tensor>().identity();
  return value.is<ObjectRef>() ? value.as<ObjectRef>().get() : nullptr;
}

Violation each_object_gives_one_placeholder(Choices& choices, const Systems& systems) {
  const Program before = any_program(choices, true);
  const UseCounts uses = count_uses(before);
  std::set<const void*> read;
  for (const Node& node : before.graph.nodes) {
    if (node.kind != NodeKind::GetAttr || !uses.contains(node.name)) continue;
    const Attribute& attribute = *before.graph.attribute(node.target);
    if (attribute.role == AttributeRole::Plain) read.insert(identity_of_constant(attribute.value));
  }
  read.erase(nullptr);
  Program after = before;
  systems.lift_constants(after);
  std::multiset<const void*> lifted;
  for (const InputSpec& spec : after.signature.inputs) {
    const bool is_constant =
        spec.kind == InputKind::Constant || spec.kind == InputKind::CustomObject;
    if (is_constant && before.signature.input(spec.name) == nullptr) {
      lifted.insert(identity_of_constant(after.constants.at(spec.target)));
    }
  }
  if (std::ranges::equal(read, lifted)) return {};
  return fmt::format("{} objects are read, and {} lifted:\n{}", read.size(), lifted.size(),
                     graph_text(before));
}

// Against a plain list. The keys are all equal in value.
Violation the_constant_map_goes_by_identity(Choices& choices, const Systems& /*systems*/) {
  const auto object = [] { return Value(std::make_shared<const CustomObject>()); };
  const std::vector<Value> keys{Tensor::zeros(DType::F32, {2}), Tensor::zeros(DType::F32, {2}),
                                object(), object()};
  ConstantMap map;
  std::vector<ConstantMap::Entry> model;
  for (int64_t step = choices.between(0, 12); step > 0; --step) {
    const Value key = choices.one_of(keys);
    auto entry = std::ranges::find(model, key, &ConstantMap::Entry::key);
    if (map.contains(key) != (entry != model.end())) return "membership is wrong";
    if (choices.chance(0.3)) {
      if (map.erase(key) != (entry != model.end())) return "erase gives the wrong answer";
      if (entry != model.end()) model.erase(entry);
    } else {
      if (entry == model.end()) entry = model.insert(entry, {key, {}});
      entry->names.push_back(std::to_string(step));
      map.add(key, std::to_string(step));
    }
  }
  const auto same = [](const auto& a, const auto& b) {
    return a.key == b.key && a.names == b.names;
  };
  if (map.size() == model.size() && std::equal(model.begin(), model.end(), map.begin(), same))
    return {};
  return "the entries are not those that were added, in that order";
}

}  // namespace

std::vector<SystemProperty> lifting_properties() {
  return {{"lifting then unlifting keeps results", lifting_then_unlifting_keeps_results},
          {"lifting twice equals lifting once", lifting_twice_equals_lifting_once},
          {"each object gives one placeholder", each_object_gives_one_placeholder},
          {"the constant map goes by identity", the_constant_map_goes_by_identity}};
}

}  // namespace fxsmith
