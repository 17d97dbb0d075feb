// The fully qualified names under which a module holds each of its constants.
#pragma once

#include <list>
#include <string>
#include <unordered_map>
#include <vector>

#include "engine/ir/value.h"

namespace fxsmith {

// Keys are tensors and custom objects, compared by identity. Any other key is a type error, for
// which each member throws InvalidCall.
class ConstantMap {
 public:
  struct Entry {
    Value key;
    std::vector<std::string> names;
  };

  ConstantMap() = default;
  ConstantMap(const ConstantMap&) = delete;
  ConstantMap& operator=(const ConstantMap&) = delete;
  ConstantMap(ConstantMap&&) = default;
  ConstantMap& operator=(ConstantMap&&) = default;
  ~ConstantMap() = default;

  // Appends to the key's names.
  void add(const Value& key, std::string name);
  // Null if the key is not there.
  const std::vector<std::string>* find(const Value& key) const;
  bool contains(const Value& key) const { return find(key) != nullptr; }
  // Says whether the key was there.
  bool erase(const Value& key);
  size_t size() const { return entries_.size(); }
  // In order of insertion.
  std::list<Entry>::const_iterator begin() const { return entries_.begin(); }
  std::list<Entry>::const_iterator end() const { return entries_.end(); }

 private:
  std::list<Entry> entries_;
  std::unordered_map<const void*, std::list<Entry>::iterator> by_identity_;
};

}  // namespace fxsmith
