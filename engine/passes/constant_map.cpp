#include "engine/passes/constant_map.h"

#include "engine/ir/errors.h"

namespace fxsmith {
namespace {

const void* identity_of_key(const Value& key) {
  if (const auto* tensor = key.get_if<Tensor>()) return tensor->identity();
  if (const auto* object = key.get_if<ObjectRef>()) return object->get();
  throw InvalidCall("type error: expected a tensor or a custom object as a key, found " +
                    key.str());
}

}  // namespace

void ConstantMap::add(const Value& key, std::string name) {
  const auto [found, is_new] = by_identity_.try_emplace(identity_of_key(key));
  if (is_new) found->second = entries_.insert(entries_.end(), {key, {}});
  found->second->names.push_back(std::move(name));
}

const std::vector<std::string>* ConstantMap::find(const Value& key) const {
  const auto found = by_identity_.find(identity_of_key(key));
  return found == by_identity_.end() ? nullptr : &found->second->names;
}

bool ConstantMap::erase(const Value& key) {
  const auto removed = by_identity_.extract(identity_of_key(key));
  if (removed) entries_.erase(removed.mapped());
  return !removed.empty();
}

}  // namespace fxsmith
